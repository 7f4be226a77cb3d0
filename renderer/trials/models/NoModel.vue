<script setup lang="ts">
import { Cpu, Plus } from '@lucide/vue';
import { ref } from 'vue';
import { useViewer } from '#renderer/identity/viewer.ts';
import AppButton from '#renderer/ui/AppButton.vue';
import EmptyState from '#renderer/ui/EmptyState.vue';
import ProfileDialog from './ProfileDialog.vue';
import { t } from './words.ts';

const viewer = useViewer();
const adding = ref(false);
</script>

<template>
  <EmptyState
    :icon="Cpu"
    :title="t('none')"
    :text="t(viewer.isAdmin ? 'noneForAdmins' : 'noneForMembers')"
  >
    <AppButton v-if="viewer.isAdmin" variant="primary" :icon="Plus" @click="adding = true">{{
      t('add')
    }}</AppButton>
    <ProfileDialog v-if="adding" @close="adding = false" />
  </EmptyState>
</template>
