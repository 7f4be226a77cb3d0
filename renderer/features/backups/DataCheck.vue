<script setup lang="ts">
import { shallowRef } from 'vue';
import { useAction } from '#renderer/app/action.ts';
import { api } from '#renderer/app/api.ts';
import ErrorNotice from '#renderer/app/ErrorNotice.vue';
import AppButton from '#renderer/ui/AppButton.vue';
import AppNotice from '#renderer/ui/AppNotice.vue';
import { formatNumber } from '#renderer/ui/format.ts';
import type { Report } from '#shared/backups/routes.ts';
import { t } from './words.ts';

const report = shallowRef<Report>();
const check = useAction(async () => {
  report.value = undefined;
  report.value = await api.backups.verify({});
});
</script>

<template>
  <section class="section">
    <div class="flex items-center justify-between">
      <h2>{{ t('check') }}</h2>
      <AppButton :busy="check.busy" @click="check.run()">{{ t('checkNow') }}</AppButton>
    </div>
    <p class="text-muted">{{ t('checkText') }}</p>
    <ErrorNotice :error="check.error" />
    <AppNotice v-if="report?.ok" tone="success">{{
      t('whole', { number: formatNumber(report.blobs) })
    }}</AppNotice>
    <template v-else-if="report">
      <AppNotice tone="danger">{{ t('damaged') }}</AppNotice>
      <pre class="text-block">{{ report.damage.map(({ message }) => message).join('\n') }}</pre>
    </template>
  </section>
</template>
