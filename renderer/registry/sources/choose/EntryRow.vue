<script setup lang="ts">
import { computed } from 'vue';
import type { RouteLocationRaw } from 'vue-router';
import ListRow from '#renderer/platform/ListRow.vue';
import { revealControls } from '#renderer/ui/format.ts';
import TickBox from '#renderer/ui/TickBox.vue';
import { isExample } from '#shared/registry/capabilities/summary.ts';
import type { SourceEntry } from '#shared/registry/sources/schemas.ts';
import { describeGains } from '../../capabilities/describe.ts';
import FindingCounts from '../../findings/FindingCounts.vue';
import KindBadge from '../../kinds/KindBadge.vue';
import type { PreviewEntry, Report } from './cards.ts';
import { t } from './words.ts';

const { report } = defineProps<{
  entry: PreviewEntry;
  report?: Report | null;
  news?: SourceEntry['news'];
  to: RouteLocationRaw;
  open: boolean;
  ticked: boolean;
}>();
const emit = defineEmits<{ tick: [] }>();

const does = computed(() => {
  const gains = (report?.capabilities ?? [])
    .filter((one) => !isExample(one))
    .map(({ kind }) => kind);
  return describeGains({ gains: [...new Set(gains)], publishedVersion: null });
});
</script>

<template>
  <div class="relative">
    <TickBox
      :checked="ticked"
      :label="t('tickOne', { name: entry.name })"
      :tabindex="open ? 0 : -1"
      class="absolute top-4.75 left-3"
      @change="emit('tick')"
    />
    <ListRow :to :open replace class="flex h-13 flex-col justify-center border-b pl-9">
      <span class="flex items-center gap-2">
        <bdi class="truncate font-medium">{{ revealControls(entry.name) }}</bdi>
        <KindBadge :kind="entry.kind" />
        <span v-if="news" class="shrink-0 text-xs font-medium text-accent">{{
          t(`news.${news}`)
        }}</span>
        <span v-else-if="entry.inLibrary" class="shrink-0 text-xs text-muted">{{
          t('inLibrary')
        }}</span>
        <span v-if="report" class="ml-auto flex gap-2"
          ><FindingCounts :counts="report.findingCounts"
        /></span>
      </span>
      <span class="truncate text-xs text-muted"
        ><span v-if="does" class="text-ink">{{ does }} · </span>{{ entry.description }}</span
      >
    </ListRow>
  </div>
</template>
