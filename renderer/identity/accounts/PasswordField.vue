<script setup lang="ts">
import { computed } from 'vue';
import TextField from '#renderer/ui/TextField.vue';
import { PASSWORD_LENGTH } from '#shared/platform/limits.ts';
import { t } from './words.ts';

const { isNew, name = 'password' } = defineProps<{
  label: string;
  name?: string;
  isNew?: boolean;
  focus?: boolean;
}>();
const password = defineModel<string>({ required: true });

const isExposed = !isSecureContext;
const hint = computed(() =>
  isNew
    ? [t('passwordHint', { count: PASSWORD_LENGTH.min }), isExposed ? t('plainHttp') : ''].join(' ')
    : undefined,
);
</script>

<template>
  <TextField
    v-model="password"
    :name
    :label
    :hint
    type="password"
    required
    :data-focus="focus || undefined"
    :minlength="isNew ? PASSWORD_LENGTH.min : 1"
    :maxlength="PASSWORD_LENGTH.max"
    :autocomplete="isNew ? 'new-password' : 'current-password'"
  />
</template>
