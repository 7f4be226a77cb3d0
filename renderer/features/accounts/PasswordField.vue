<script setup lang="ts">
import { computed } from 'vue';
import FormField from '#renderer/ui/FormField.vue';
import { PASSWORD_LENGTH } from '#shared/limits.ts';
import { t } from './words.ts';

const { isNew } = defineProps<{ label: string; isNew?: boolean; focus?: boolean }>();
const password = defineModel<string>({ required: true });

const isExposed = !isSecureContext;
const hint = computed(() =>
  isNew
    ? [t('passwordHint', { count: PASSWORD_LENGTH.min }), isExposed ? t('plainHttp') : ''].join(' ')
    : undefined,
);
</script>

<template>
  <FormField :label :hint>
    <input
      v-model="password"
      type="password"
      required
      :data-focus="focus || undefined"
      :minlength="isNew ? PASSWORD_LENGTH.min : 1"
      :maxlength="PASSWORD_LENGTH.max"
      :autocomplete="isNew ? 'new-password' : 'current-password'"
      class="control"
    />
  </FormField>
</template>
