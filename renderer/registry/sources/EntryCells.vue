<script setup lang="ts">
import { computed } from 'vue';
import { RouterLink } from 'vue-router';
import ExternalLink from '#renderer/platform/ExternalLink.vue';
import { revealControls } from '#renderer/ui/format.ts';
import PathLabel from '#renderer/ui/PathLabel.vue';
import type { SourceEntry } from '#shared/registry/sources/schemas.ts';
import KindBadge from '../kinds/KindBadge.vue';
import ItemStatusBadge from '../submissions/ItemStatusBadge.vue';
import { isSkipped } from './entry-state.ts';
import { t } from './words.ts';

const { entry } = defineProps<{ entry: SourceEntry; isSyncing: boolean }>();

/** An item that went into the library is told by the skill that it became. */
const item = computed(() => {
  const isIn = entry.skill && ['approved', 'unchanged'].includes(entry.item?.status ?? '');
  return isIn || !entry.followed ? null : entry.item;
});
</script>

<template>
  <div role="cell">
    <p class="flex items-center gap-2">
      <bdi class="truncate font-medium">{{ revealControls(entry.name) }}</bdi>
      <KindBadge :kind="entry.kind" />
    </p>
    <p class="truncate text-xs text-muted" :title="entry.description">{{ entry.description }}</p>
  </div>
  <div role="cell" class="flex text-xs text-muted">
    <ExternalLink v-if="entry.link" :href="entry.link" class="flex min-w-0"
      ><PathLabel :path="entry.path || t('topFolder')"
    /></ExternalLink>
    <PathLabel v-else :path="entry.path || t('topFolder')" />
  </div>
  <div role="cell" class="flex flex-col items-start text-xs *:max-w-full *:truncate">
    <RouterLink
      v-if="item"
      :to="`/${item.status === 'pending' ? 'inbox' : 'processed'}/${item.id}`"
      class="flex min-h-6 items-center hover:underline"
    >
      <ItemStatusBadge :status="item.status" />
    </RouterLink>
    <span v-else-if="entry.news" class="font-medium text-accent">{{
      t(`entry.${entry.news}`)
    }}</span>
    <span v-else-if="!entry.followed" class="text-muted">{{ t('entry.unticked') }}</span>
    <span v-else-if="isSkipped(entry)" class="text-muted">{{
      t(isSyncing ? 'entry.coming' : 'entry.skipped')
    }}</span>
    <RouterLink v-if="entry.skill" :to="`/skills/${entry.skill.id}`" class="link leading-6">
      {{
        entry.skill.publishedVersion
          ? t('entry.published', { version: entry.skill.publishedVersion })
          : t('entry.unpublished')
      }}
      <template v-if="entry.skill.name !== entry.name">{{
        t('entry.as', { name: entry.skill.name })
      }}</template>
    </RouterLink>
  </div>
</template>
