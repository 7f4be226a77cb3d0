<!-- One entry of a preview. Its files are not stored here yet, so it links to them on their host. -->
<script setup lang="ts">
import { computed } from 'vue';
import { openWebPage } from '#renderer/platform/desktop.ts';
import ExternalLink from '#renderer/platform/ExternalLink.vue';
import AppNotice from '#renderer/ui/AppNotice.vue';
import { formatBytes, revealControls } from '#renderer/ui/format.ts';
import PathLabel from '#renderer/ui/PathLabel.vue';
import type { Place } from '#shared/registry/findings/finding.ts';
import { linkToFolder } from '#shared/registry/sources/links.ts';
import type { SourcePreview } from '#shared/registry/sources/schemas.ts';
import { isScriptNote } from '../../capabilities/describe.ts';
import SkillCard from '../../capabilities/SkillCard.vue';
import FindingList from '../../findings/FindingList.vue';
import { t as sourceWords } from '../words.ts';
import type { PreviewEntry, Report } from './cards.ts';
import { t } from './words.ts';

const { entry, preview, report } = defineProps<{
  entry: PreviewEntry;
  preview: SourcePreview;
  /** Undefined while it is on its way, and null if it cannot be had. */
  report?: Report | null;
  isFollowed: boolean;
}>();

const UNREAD_CARD = { cardReady: false, capabilities: [], unreadCode: [] };

const link = computed(() => preview.commit && linkToFolder(preview, preview.commit, entry.path));
const hasErrors = computed(() => Boolean(report?.findingCounts.error));

const files = computed(() => {
  const places =
    link.value && report ? [...report.capabilities, ...report.checks, ...(report.parts ?? [])] : [];
  return places.flatMap(({ path }) => (path ? { path } : []));
});
function open({ path, line }: Place) {
  const href = linkToFolder(preview, preview.commit, [entry.path, path].filter(Boolean).join('/'));
  if (href) openWebPage(line ? `${href}#L${line}` : href);
}
</script>

<template>
  <div tabindex="0" class="min-h-0 flex-1 overflow-y-auto">
    <header class="flex flex-col gap-2 border-b px-4 py-2.5">
      <h2 class="truncate text-lg font-semibold">{{ revealControls(entry.name) }}</h2>
      <p
        class="wrap-anywhere whitespace-pre-line empty:hidden"
        v-text="revealControls(entry.description)"
      />
      <p class="flex items-center gap-4 text-xs text-muted">
        <PathLabel :path="entry.path || sourceWords('topFolder')" />
        <span class="shrink-0">{{
          t('size', { count: entry.fileCount, size: formatBytes(entry.size) })
        }}</span>
        <ExternalLink v-if="link" :href="link" class="shrink-0">{{ t('readFiles') }}</ExternalLink>
      </p>
      <AppNotice v-if="hasErrors" tone="danger">{{ t('hasErrors') }}</AppNotice>
      <AppNotice v-else-if="entry.inLibrary && !isFollowed">{{ t('namesake') }}</AppNotice>
    </header>
    <SkillCard
      v-if="report === undefined || report?.cardReady"
      :card="report ?? UNREAD_CARD"
      :files
      :findings="report?.checks"
      class="border-b"
      @open="open"
    />
    <FindingList
      v-if="report"
      :findings="report.checks.filter((one) => !isScriptNote(one))"
      :files
      class="[&>ul]:max-h-none"
      @open="open"
    />
  </div>
</template>
