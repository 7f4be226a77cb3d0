<script setup lang="ts">
import { FolderGit2 } from '@lucide/vue';
import { computed } from 'vue';
import { useViewer } from '#renderer/identity/viewer.ts';
import EmptyState from '#renderer/ui/EmptyState.vue';
import { t } from './words.ts';

const FOR_ADMINS = [
  ['short', 'owner/repo'],
  ['https', 'https://git.example.com/team/skills.git'],
  ['folder', 'https://github.com/owner/repo/tree/main/skills/pdf'],
  ['command', 'npx skills add owner/repo --skill pdf'],
  ['index', 'https://docs.example.com'],
] as const;
const FOR_OWNER = [
  ['ssh', 'git@github.com:owner/repo.git'],
  ['local', '~/code/skills'],
] as const;

const viewer = useViewer();
const forms = computed(() => [...FOR_ADMINS, ...(viewer.isOwner ? FOR_OWNER : [])]);
</script>

<template>
  <EmptyState :icon="FolderGit2" :title="t('start')">
    <dl class="facts items-baseline text-left">
      <template v-for="[name, example] in forms" :key="name">
        <dt>{{ t(`form.${name}`) }}</dt>
        <dd class="font-mono text-xs">{{ example }}</dd>
      </template>
    </dl>
  </EmptyState>
</template>
