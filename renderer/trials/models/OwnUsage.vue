<script setup lang="ts">
import { formatNumber, formatTime } from '#renderer/ui/format.ts';
import { useOwnUsage } from './queries.ts';
import UsageBars from './UsageBars.vue';
import { t } from './words.ts';

const usage = useOwnUsage();
</script>

<template>
  <section v-if="usage">
    <h3>{{ t('ownAllowance') }}</h3>
    <p>
      {{
        t('usedToday', {
          used: formatNumber(usage.usedToday),
          all: formatNumber(usage.dailyTokens),
        })
      }}
    </p>
    <UsageBars :days="usage.days" :allowance="usage.dailyTokens" />
    <p class="text-xs text-muted">{{ t('renews', { time: formatTime(usage.renewsAt) }) }}</p>
  </section>
</template>
