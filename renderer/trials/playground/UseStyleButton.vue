<!-- Opens a new conversation that makes images in one style. -->
<script setup lang="ts">
import { FlaskConical } from '@lucide/vue';
import { ref } from 'vue';
import { RouterLink, useRouter } from 'vue-router';
import { useViewer } from '#renderer/identity/viewer.ts';
import { useQuickAction } from '#renderer/platform/action.ts';
import { loadAll } from '#renderer/platform/pages.ts';
import AppButton from '#renderer/ui/AppButton.vue';
import AppDialog from '#renderer/ui/AppDialog.vue';
import { api } from '../api.ts';
import { t } from './words.ts';

const { styleId } = defineProps<{ styleId: string }>();

const [router, viewer] = [useRouter(), useViewer()];
const lacksModel = ref(false);
const opening = useQuickAction(async () => {
  const models = await loadAll((query) => api.models.listUsable({ query }));
  lacksModel.value = !models.some(({ kind }) => kind === 'image');
  if (lacksModel.value) return;
  const { id } = await api.conversations.create({ body: {} });
  await router.push({ path: `/playground/${id}`, query: { style: styleId } });
});
</script>

<template>
  <AppButton variant="primary" :icon="FlaskConical" :busy="opening.busy" @click="opening.run()">{{
    t('useStyle')
  }}</AppButton>
  <AppDialog v-if="lacksModel" :title="t('noImageModel')" @close="lacksModel = false">
    <p>{{ t(viewer.isAdmin ? 'noImageModelForAdmins' : 'noImageModelForMembers') }}</p>
    <RouterLink v-if="viewer.isAdmin" to="/settings/models" class="link">{{
      t('goToModels')
    }}</RouterLink>
  </AppDialog>
</template>
