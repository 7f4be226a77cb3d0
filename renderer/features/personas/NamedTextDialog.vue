<!-- Writes a persona or a user card. -->
<script setup lang="ts">
import { ref } from 'vue';
import ConfirmDialog from '#renderer/app/ConfirmDialog.vue';
import FormField from '#renderer/ui/FormField.vue';
import { t } from './words.ts';

const { stored, save } = defineProps<{
  title: string;
  label: string;
  hint: string;
  stored?: { name: string; text: string };
  save: (name: string, text: string) => unknown;
}>();
const emit = defineEmits<{ close: [] }>();

const [name, text] = [ref(stored?.name ?? ''), ref(stored?.text ?? '')];
</script>

<template>
  <ConfirmDialog
    :title
    :confirm="t('save')"
    wide
    :action="() => save(name, text)"
    @close="emit('close')"
  >
    <FormField :label="t('name')">
      <input v-model.trim="name" data-focus required maxlength="100" class="control" />
    </FormField>
    <FormField :label :hint>
      <textarea v-model="text" rows="10" required class="control" />
    </FormField>
  </ConfirmDialog>
</template>
