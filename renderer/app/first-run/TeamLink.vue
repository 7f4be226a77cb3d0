<!-- Opens the team that was joined from this app in the browser. It is in the sidebar. -->
<script setup lang="ts">
import { ArrowUpRight, Users } from '@lucide/vue';
import { desktop } from '#renderer/platform/desktop.ts';
import { joinedTeam } from './joined-team.ts';
import { t } from './words.ts';

defineProps<{ labelClass: string }>();
</script>

<template>
  <button
    v-if="joinedTeam"
    :title="t('openTeam', { url: joinedTeam })"
    @click="desktop?.openExternal(joinedTeam)"
  >
    <Users />
    <span :class="labelClass">{{ t('yourTeam') }}</span>
    <ArrowUpRight class="max-xl:hidden" />
  </button>
</template>
