<!-- Writes a persona or a user card. -->
<script setup lang="ts">
import { reactive, ref } from 'vue';
import ConfirmDialog from '#renderer/platform/ConfirmDialog.vue';
import { useKeptFields } from '#renderer/platform/kept-text.ts';
import TextAreaField from '#renderer/ui/TextAreaField.vue';
import TextField from '#renderer/ui/TextField.vue';
import { t } from './words.ts';

const { keptAs, stored, save } = defineProps<{
  /** Tells this dialog's typed text from another's. */
  keptAs: string;
  title: string;
  label: string;
  hint: string;
  stored?: { name: string; text: string };
  save: (name: string, text: string) => unknown;
}>();
const emit = defineEmits<{ close: [] }>();

const [name, text] = [ref(stored?.name ?? ''), ref(stored?.text ?? '')];
useKeptFields(`${keptAs}:${stored?.name ?? ''}`, reactive({ name, text }));
</script>

<template>
  <ConfirmDialog
    :title
    :confirm="t('save')"
    wide
    :action="() => save(name, text)"
    @close="emit('close')"
  >
    <TextField
      v-model.trim="name"
      name="name"
      :label="t('name')"
      data-focus
      required
      maxlength="100"
    />
    <TextAreaField
      v-model="text"
      :name="['prompt', 'description']"
      :label
      :hint
      rows="10"
      required
    />
  </ConfirmDialog>
</template>
