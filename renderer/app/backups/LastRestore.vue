<!-- What the latest restore kept from the data that it replaced. -->
<script setup lang="ts">
import AppNotice from '#renderer/ui/AppNotice.vue';
import { formatTime } from '#renderer/ui/format.ts';
import type { BackupOverview } from '#shared/app/backups/routes.ts';
import { t } from './words.ts';

defineProps<{ restore: NonNullable<BackupOverview['lastRestore']> }>();
</script>

<template>
  <section class="section">
    <h2>{{ t('lastRestore') }}</h2>
    <p class="wrap-anywhere text-muted">
      {{ t('restored', { name: restore.name, time: formatTime(restore.createdAt) }) }}
      {{ t(restore.carriedOver.length > 0 ? 'carriedOver' : 'nothingCarried') }}
    </p>
    <AppNotice v-if="restore.incomplete" tone="warning">{{ t('incomplete') }}</AppNotice>
    <ul v-if="restore.carriedOver.length > 0" :aria-label="t('lastRestore')" class="rows">
      <li v-for="{ kind, count, names } in restore.carriedOver" :key="kind">
        <span class="shrink-0 font-medium">{{ t(`carried.${kind}`) }}</span>
        <span v-if="count > 1 || (kind === 'links' && !names)" class="text-xs text-muted">{{
          count
        }}</span>
        <span class="ml-auto text-right text-xs wrap-anywhere text-muted">{{ names }}</span>
      </li>
    </ul>
  </section>
</template>
