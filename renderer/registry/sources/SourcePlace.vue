<!-- The address, folder, branch and commit that a source or a preview was read at. -->
<script setup lang="ts">
import { Folder, GitBranch, GitCommitHorizontal } from '@lucide/vue';
import { computed } from 'vue';
import ExternalLink from '#renderer/platform/ExternalLink.vue';
import { revealControls } from '#renderer/ui/format.ts';
import { linkToCommit } from '#shared/registry/sources/links.ts';
import type { Source } from '#shared/registry/sources/schemas.ts';
import CommitId from './upstream/CommitId.vue';
import { t } from './words.ts';

const { place } = defineProps<{
  place: Pick<Source, 'type' | 'url' | 'link' | 'path' | 'ref' | 'refName' | 'commit'>;
}>();

const followed = computed(() => {
  const { ref, refName } = place;
  return ref && refName && /[*?[]/.test(ref)
    ? t('patternAt', { pattern: ref, tag: refName })
    : refName;
});
</script>

<template>
  <div
    class="flex flex-wrap items-center gap-x-4 gap-y-1 wrap-anywhere text-muted *:flex *:items-center *:gap-1"
  >
    <ExternalLink v-if="place.link" :href="place.link">{{ place.url }}</ExternalLink>
    <span v-else>{{ place.url }}</span>
    <span v-if="place.path"><Folder class="size-3.5" />{{ revealControls(place.path) }}</span>
    <span v-if="followed"><GitBranch class="size-3.5" />{{ revealControls(followed) }}</span>
    <span v-if="place.commit">
      <GitCommitHorizontal class="size-3.5" />
      <CommitId :id="place.commit" :link="linkToCommit(place, place.commit)" />
    </span>
    <slot />
  </div>
</template>
