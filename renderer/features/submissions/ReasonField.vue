<script setup lang="ts">
import FormField from '#renderer/ui/FormField.vue';
import { MAX_REASON_LENGTH } from '#shared/limits.ts';
import { t } from './words.ts';

const reason = defineModel<string>({ required: true });
</script>

<template>
  <FormField :label="t('reason')" :hint="t('reasonHint')">
    <textarea
      v-model="reason"
      data-focus
      required
      rows="4"
      :maxlength="MAX_REASON_LENGTH"
      class="control py-1.5"
    />
  </FormField>
</template>
