<script setup lang="ts">
import TextAreaField from '#renderer/ui/TextAreaField.vue';
import { MAX_REASON_LENGTH } from '#shared/platform/limits.ts';
import { t } from './words.ts';

const reason = defineModel<string>({ required: true });
</script>

<template>
  <TextAreaField
    v-model="reason"
    name="reason"
    :label="t('reason')"
    :hint="t('reasonHint')"
    data-focus
    required
    rows="4"
    :maxlength="MAX_REASON_LENGTH"
  />
</template>
