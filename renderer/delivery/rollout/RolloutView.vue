<script setup lang="ts">
import { computed } from 'vue';
import { useRouter } from 'vue-router';
import { useUrlValue } from '#renderer/platform/url-state.ts';
import SegmentedControl from '#renderer/ui/SegmentedControl.vue';
import InstallTokens from '../channels/InstallTokens.vue';
import RecallsLink from '../channels/RecallsLink.vue';
import InstallList from './InstallList.vue';
import { t } from './words.ts';

const [router, wantedTab] = [useRouter(), useUrlValue('tab')];
const tab = computed({
  get: () => (wantedTab.value === 'tokens' ? 'tokens' : ''),
  set: (name) => void router.push({ query: name ? { tab: name } : {} }),
});
</script>

<template>
  <div class="toolbar px-4">
    <h1 class="mr-2 text-base font-semibold">{{ t('title') }}</h1>
    <SegmentedControl
      v-model="tab"
      :label="t('title')"
      :options="[
        { value: '', label: t('machines') },
        { value: 'tokens', label: t('tokens') },
      ]"
      class="mr-auto"
    />
    <RecallsLink />
  </div>
  <div v-if="tab" class="overflow-y-auto px-6">
    <InstallTokens with-others class="mx-auto max-w-2xl" />
  </div>
  <InstallList v-else />
</template>
