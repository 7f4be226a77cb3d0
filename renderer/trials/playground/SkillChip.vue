<!-- An attached skill. A version that is waiting can be published from here. -->
<script setup lang="ts">
import { ArrowUpRight, TriangleAlert } from '@lucide/vue';
import { useQuery } from '@pinia/colada';
import { computed } from 'vue';
import { useRouter } from 'vue-router';
import { useViewer } from '#renderer/identity/viewer.ts';
import { usePublishing } from '#renderer/registry/skills/skill-actions.ts';
import AppButton from '#renderer/ui/AppButton.vue';
import type { MenuEntry } from '#renderer/ui/menu-entry.ts';
import MenuButton from '#renderer/ui/MenuButton.vue';
import type { Attachment } from '#shared/trials/playground/sources.ts';
import { api } from '../api.ts';
import { describeSource, pathOf } from './sources.ts';
import { t } from './words.ts';

const { skill, entries = [] } = defineProps<{
  skill: Attachment;
  side?: string;
  entries?: (MenuEntry | false)[];
}>();

const [router, viewer, publishing] = [useRouter(), useViewer(), usePublishing()];
const open = computed(() => ({
  label: t('open'),
  icon: ArrowUpRight,
  run: () => router.push(pathOf(skill.source, viewer.isAdmin)),
}));

const ending = computed(() =>
  (['superseded', 'rejected', 'withdrawn'] as const).find((one) => one === skill.itemStatus),
);

const { data: stored } = useQuery({
  key: () => ['skills', 'one', skill.source.id],
  query: () => api.skills.get({ id: skill.source.id }),
  enabled: () => viewer.isAdmin && skill.available && skill.source.kind === 'version',
});
const isWaiting = computed(
  () =>
    stored.value?.trashedAt === null &&
    (skill.source.version ?? 0) > (stored.value.publishedVersion ?? 0),
);
</script>

<template>
  <span
    class="flex h-7 min-w-0 items-center gap-1.5 rounded-md border bg-panel pr-1 pl-2"
    :title="skill.description"
  >
    <b v-if="side" class="text-accent">{{ side }}</b>
    <TriangleAlert v-if="!skill.available" class="text-danger" />
    <span class="truncate font-medium">{{ skill.name }}</span>
    <span class="text-xs whitespace-nowrap text-muted">{{
      skill.available ? describeSource(skill) : t('gone')
    }}</span>
    <span v-if="ending" class="text-xs whitespace-nowrap text-warning">{{
      t(`item.${ending}`)
    }}</span>
    <span v-if="skill.byNameOnly" class="truncate text-xs text-warning">{{ t('byNameOnly') }}</span>
    <MenuButton
      small
      :label="t('skillActions', { name: skill.name })"
      :entries="[skill.available && open, ...entries]"
    />
  </span>
  <AppButton v-if="stored && isWaiting" @click="publishing.run(stored, skill.version)">
    {{ t('publish', { version: skill.version ?? '' }) }}
  </AppButton>
</template>
