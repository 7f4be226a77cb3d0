<script setup lang="ts">
import { shallowRef } from 'vue';
import ConfirmDialog from '#renderer/platform/ConfirmDialog.vue';
import { personName } from '#renderer/platform/person-name.ts';
import AppButton from '#renderer/ui/AppButton.vue';
import type { Workspace } from '#shared/identity/workspaces/routes.ts';
import { api } from '../api.ts';
import { useOwnWorkspaces } from './own-workspaces.ts';
import { t } from './words.ts';

const workspaces = useOwnWorkspaces();
const leaving = shallowRef<Workspace>();
const leave = () => api.workspaces.leave({ id: leaving.value?.id ?? '' });
</script>

<template>
  <template v-if="workspaces?.length">
    <h3 class="font-medium">{{ t('title') }}</h3>
    <ul :aria-label="t('title')" class="rows">
      <li v-for="workspace in workspaces" :key="workspace.id">
        <span class="max-w-1/2 shrink-0 truncate font-medium">{{ workspace.name }}</span>
        <span class="mr-auto truncate text-xs text-muted">{{
          workspace.members.map(personName).join(', ')
        }}</span>
        <AppButton @click="leaving = workspace">{{ t('leave') }}</AppButton>
      </li>
    </ul>
  </template>
  <ConfirmDialog
    v-if="leaving"
    :title="t('leaveTitle', { name: leaving.name })"
    :confirm="t('confirmLeave')"
    destructive
    :action="leave"
    @close="leaving = undefined"
  >
    <p>{{ t('leaveText') }}</p>
  </ConfirmDialog>
</template>
