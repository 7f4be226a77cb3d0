<!-- Leads to the quickest way to install a skill: the agents grid for the owner, and one command for anyone else. -->
<script setup lang="ts">
import { PackagePlus } from '@lucide/vue';
import { defineAsyncComponent, ref } from 'vue';
import { useRouter } from 'vue-router';
import { useViewer } from '#renderer/identity/viewer.ts';
import AppButton from '#renderer/ui/AppButton.vue';
import type { Kind } from '#shared/registry/kinds/kind.ts';
import { installPageOf } from './install-page.ts';
import { t } from './words.ts';

const InstallDialog = defineAsyncComponent(() => import('./InstallDialog.vue'));

const { name, kind } = defineProps<{
  name: string;
  kind: Kind;
  variant?: 'primary';
  disabled?: boolean;
}>();

const [router, viewer] = [useRouter(), useViewer()];
const isOpen = ref(false);

function install() {
  if (viewer.isOwner) void router.push(installPageOf({ kind, name }));
  else isOpen.value = true;
}
</script>

<template>
  <AppButton :variant :disabled :icon="PackagePlus" @click="install">{{ t('install') }}</AppButton>
  <InstallDialog v-if="isOpen" :name :kind @close="isOpen = false" />
</template>
