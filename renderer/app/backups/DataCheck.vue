<script setup lang="ts">
import { shallowRef } from 'vue';
import { useAction } from '#renderer/platform/action.ts';
import ErrorNotice from '#renderer/platform/ErrorNotice.vue';
import AppButton from '#renderer/ui/AppButton.vue';
import AppNotice from '#renderer/ui/AppNotice.vue';
import { formatNumber } from '#renderer/ui/format.ts';
import { locale } from '#renderer/ui/translate.ts';
import { describeDamage } from '#shared/app/backups/damage.ts';
import { CHINESE_DAMAGE } from '#shared/app/backups/damage.zh.ts';
import type { Damage, Report } from '#shared/app/backups/routes.ts';
import { api } from '../api.ts';
import { t } from './words.ts';

const report = shallowRef<Report>();
const check = useAction(async () => {
  report.value = undefined;
  report.value = await api.backups.verify({});
});
const describe = (damage: Damage) =>
  locale.value === 'zh' ? describeDamage(damage, CHINESE_DAMAGE) : damage.message;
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
      <pre class="text-block">{{ report.damage.map(describe).join('\n') }}</pre>
    </template>
  </section>
</template>
