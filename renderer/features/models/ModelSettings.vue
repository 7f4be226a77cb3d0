<script setup lang="ts">
import { Plus } from '@lucide/vue';
import { useQuery } from '@pinia/colada';
import { ref } from 'vue';
import { api } from '#renderer/app/api.ts';
import ErrorNotice from '#renderer/app/ErrorNotice.vue';
import AppButton from '#renderer/ui/AppButton.vue';
import { MAX_PAGE_SIZE } from '#shared/limits.ts';
import ProfileDialog from './ProfileDialog.vue';
import ProfileRow from './ProfileRow.vue';
import { t } from './words.ts';

const { data: page, error } = useQuery({
  key: ['models', 'profiles'],
  query: () => api.models.list({ query: { limit: MAX_PAGE_SIZE } }),
});
const adding = ref(false);
</script>

<template>
  <section class="section">
    <div class="flex items-center justify-between">
      <h2>{{ t('title') }}</h2>
      <AppButton :icon="Plus" @click="adding = true">{{ t('add') }}</AppButton>
    </div>
    <p class="text-muted">{{ t('text') }}</p>
    <ErrorNotice :error />
    <ul v-if="page?.data.length" :aria-label="t('title')" class="rows">
      <ProfileRow v-for="profile in page.data" :key="profile.id" :profile />
    </ul>
  </section>
  <ProfileDialog v-if="adding" @close="adding = false" />
</template>
