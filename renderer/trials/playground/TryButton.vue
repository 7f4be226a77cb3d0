<script setup lang="ts">
import { FlaskConical } from '@lucide/vue';
import AppButton from '#renderer/ui/AppButton.vue';
import type { Source } from '#shared/trials/playground/sources.ts';
import { useTrying } from './trying.ts';
import { t } from './words.ts';

defineProps<{
  source: Source;
  /** The button shows only its icon. */
  small?: boolean;
  before?: () => Promise<unknown>;
}>();

const trying = useTrying();
</script>

<template>
  <AppButton
    :icon="FlaskConical"
    :label="small ? t('try') : undefined"
    :busy="trying.busy"
    @click="trying.run(source, before)"
  >
    <template v-if="!small" #default>{{ t('try') }}</template>
  </AppButton>
</template>
