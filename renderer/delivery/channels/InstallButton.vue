<!-- Leads to the quickest way to install a skill: the agents grid for the owner, and one command for anyone else. -->
<script setup lang="ts">
import { PackagePlus } from '@lucide/vue';
import { defineAsyncComponent, ref } from 'vue';
import { useRouter } from 'vue-router';
import { useViewer } from '#renderer/identity/viewer.ts';
import AppButton from '#renderer/ui/AppButton.vue';
import { t } from './words.ts';

const InstallDialog = defineAsyncComponent(() => import('./InstallDialog.vue'));

const { name } = defineProps<{ name: string; variant?: 'primary'; disabled?: boolean }>();

const [router, viewer] = [useRouter(), useViewer()];
const isOpen = ref(false);

function install() {
  if (viewer.isOwner) void router.push({ path: '/computer', query: { tab: 'agents', q: name } });
  else isOpen.value = true;
}
</script>

<template>
  <AppButton :variant :disabled :icon="PackagePlus" @click="install">{{ t('install') }}</AppButton>
  <InstallDialog v-if="isOpen" :name @close="isOpen = false" />
</template>
