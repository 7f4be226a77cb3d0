<script setup lang="ts">
import { ref } from 'vue';
import ExternalLink from '#renderer/platform/ExternalLink.vue';
import AppButton from '#renderer/ui/AppButton.vue';
import { joinedTeam, rememberTeam } from './joined-team.ts';
import JoinTeamDialog from './JoinTeamDialog.vue';
import { t } from './words.ts';

const isJoining = ref(false);
</script>

<template>
  <section class="section">
    <h2>{{ t('anotherTeam') }}</h2>
    <div class="flex items-center justify-between gap-3">
      <ExternalLink v-if="joinedTeam" :href="joinedTeam" class="truncate" />
      <p v-else class="text-muted">{{ t('anotherTeamText') }}</p>
      <AppButton v-if="joinedTeam" @click="rememberTeam('')">{{ t('forget') }}</AppButton>
      <AppButton v-else @click="isJoining = true">{{ t('joinTitle') }}</AppButton>
    </div>
    <JoinTeamDialog v-if="isJoining" @close="isJoining = false" />
  </section>
</template>
