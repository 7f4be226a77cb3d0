<!-- What the owner sees until the first skill comes in. -->
<script setup lang="ts">
import { ChevronRight, FilePlus, FolderGit2, FolderOpen, Laptop, Users } from '@lucide/vue';
import { useQuery } from '@pinia/colada';
import { computed, defineAsyncComponent, shallowRef, type Component } from 'vue';
import { RouterLink, useRouter } from 'vue-router';
import { adoptionOf } from '#renderer/delivery/computer/scan.ts';
import { desktop } from '#renderer/platform/desktop.ts';
import iconUrl from '#renderer/platform/icon.svg';
import { isAdoptable } from '#shared/delivery/computer/adoptable.ts';
import { api } from '../api.ts';
import { joinedTeam } from './joined-team.ts';
import { t } from './words.ts';

const ImportDialog = defineAsyncComponent(
  () => import('#renderer/delivery/computer/ImportDialog.vue'),
);
const NewSkillDialog = defineAsyncComponent(
  () => import('#renderer/registry/drafts/NewSkillDialog.vue'),
);
const JoinTeamDialog = defineAsyncComponent(() => import('./JoinTeamDialog.vue'));

const router = useRouter();
// Under no topic, since a scan reads every skill on the computer.
const { data: found } = useQuery({
  key: ['first-run'],
  query: async () =>
    (await api.computer.scan({ query: { watch: false } })).copies.filter(isAdoptable).length,
  gcTime: 0,
});

const dialog = shallowRef<Component>();
const opens = (component: Component) => () => (dialog.value = component);
const choices = computed(() => [
  {
    icon: Laptop,
    title: t('computer'),
    text:
      found.value === undefined
        ? t('computerText')
        : t(found.value > 0 ? 'found' : 'foundNone', { count: found.value }),
    choose: () => router.push(found.value === 0 ? '/computer' : adoptionOf([])),
  },
  {
    icon: FolderGit2,
    title: t('repository'),
    text: t('repositoryText'),
    choose: () => router.push('/sources/new'),
  },
  { icon: FolderOpen, title: t('folder'), text: t('folderText'), choose: opens(ImportDialog) },
  {
    icon: Users,
    title: t('team'),
    text: joinedTeam.value ? t('openTeam', { url: joinedTeam.value }) : t('teamText'),
    choose: joinedTeam.value
      ? () => desktop?.openExternal(joinedTeam.value)
      : opens(JoinTeamDialog),
  },
  { icon: FilePlus, title: t('new'), text: t('newText'), choose: opens(NewSkillDialog) },
]);
</script>

<template>
  <div class="flex min-h-0 flex-1 flex-col items-center justify-center-safe overflow-y-auto p-6">
    <div class="flex w-full max-w-lg flex-col gap-2">
      <img :src="iconUrl" alt="" class="size-10" />
      <h1 class="mt-1 text-lg font-semibold">{{ t('title') }}</h1>
      <p class="text-muted">{{ t('text') }}</p>
      <div class="my-3 divide-y overflow-hidden rounded-lg border">
        <button
          v-for="{ icon, title, text, choose } in choices"
          :key="title"
          type="button"
          class="flex w-full items-center gap-3.5 px-4 py-3 text-left hover:bg-hover"
          @click="choose"
        >
          <component :is="icon" class="size-5 text-accent" />
          <span class="min-w-0 flex-1">
            <span class="block font-medium">{{ title }}</span>
            <span class="block text-muted">{{ text }}</span>
          </span>
          <ChevronRight class="text-muted" />
        </button>
      </div>
      <p class="text-muted">
        {{ t('pushText') }}
        <RouterLink to="/keys" class="link">{{ t('push') }}</RouterLink>
      </p>
    </div>
    <component :is="dialog" v-if="dialog" @close="dialog = undefined" />
  </div>
</template>
