<script setup lang="ts">
import { useQuery } from '@pinia/colada';
import { defineAsyncComponent, ref } from 'vue';
import { api } from '../api.ts';
import { t } from './words.ts';

const RecallsDialog = defineAsyncComponent(() => import('./RecallsDialog.vue'));

const { data: count } = useQuery({
  key: ['skills', 'recall-count'],
  query: async () => (await api.rollout.recalls({ query: { limit: 1 } })).meta.total,
});
const isOpen = ref(false);
</script>

<template>
  <button v-if="count" class="link" @click="isOpen = true">
    {{ t('recallsLink', { count }) }}
  </button>
  <RecallsDialog v-if="isOpen" @close="isOpen = false" />
</template>
