<!-- The ways by which skills come in for review. -->
<script setup lang="ts">
import { Plus } from '@lucide/vue';
import { computed } from 'vue';
import { RouterLink, useRouter } from 'vue-router';
import KeyList from '#renderer/identity/keys/KeyList.vue';
import { useViewer } from '#renderer/identity/viewer.ts';
import { useUrlValue } from '#renderer/platform/url-state.ts';
import AppButton from '#renderer/ui/AppButton.vue';
import SegmentedControl from '#renderer/ui/SegmentedControl.vue';
import { useShortcuts } from '#renderer/ui/shortcuts.ts';
import { useOpenRequestCount } from './queries.ts';
import RequestList from './requests/RequestList.vue';
import SourceList from './SourceList.vue';
import { t } from './words.ts';

defineProps<{ id?: string }>();

const [router, viewer, wantedTab] = [useRouter(), useViewer(), useUrlValue('tab')];
const tab = computed({
  get: () => (['requests', 'keys'].includes(wantedTab.value) ? wantedTab.value : ''),
  set: (name) => void router.push({ path: '/sources', query: name ? { tab: name } : {} }),
});

const count = useOpenRequestCount();
const tabs = computed(() => {
  const label = count.value ? t('tab.openRequests', { count: count.value }) : t('tab.requests');
  const hasRequests = viewer.hasTeam || count.value || tab.value === 'requests';
  return [
    { value: '', label: t('tab.followed') },
    ...(hasRequests ? [{ value: 'requests', label }] : []),
    { value: 'keys', label: t('tab.keys') },
  ];
});

const add = () => router.push('/sources/new');
useShortcuts({ n: () => tab.value === 'keys' || add() });
</script>

<template>
  <div class="toolbar px-4">
    <h1 class="mr-2 text-base font-semibold">{{ t('title') }}</h1>
    <SegmentedControl v-model="tab" :label="t('title')" :options="tabs" class="mr-auto" />
    <RouterLink to="/device" class="link mr-2">{{ t('confirmCode') }}</RouterLink>
    <AppButton :variant="tab ? 'plain' : 'primary'" :icon="Plus" @click="add">{{
      t('add')
    }}</AppButton>
  </div>
  <KeyList v-if="tab === 'keys'" />
  <RequestList v-else-if="tab === 'requests'" />
  <SourceList v-else :id />
</template>
