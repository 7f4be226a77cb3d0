<script setup lang="ts">
import {
  CirclePause,
  CirclePlay,
  ImageIcon,
  Lock,
  MessageSquare,
  Pencil,
  Trash2,
  Users,
} from '@lucide/vue';
import { computed, ref, shallowRef, watch } from 'vue';
import { useViewer } from '#renderer/identity/viewer.ts';
import { useQuickAction } from '#renderer/platform/action.ts';
import ConfirmDialog from '#renderer/platform/ConfirmDialog.vue';
import AppButton from '#renderer/ui/AppButton.vue';
import MenuButton from '#renderer/ui/MenuButton.vue';
import StatusBadge from '#renderer/ui/StatusBadge.vue';
import { PROVIDER_FACTS } from '#shared/trials/models/providers.ts';
import type { ConnectionTest, Profile } from '#shared/trials/models/schemas.ts';
import { api } from '../api.ts';
import ProfileDialog from './ProfileDialog.vue';
import TestOutcome from './TestOutcome.vue';
import { t } from './words.ts';

const { profile } = defineProps<{ profile: Profile }>();

const viewer = useViewer();
const outcome = shallowRef<ConnectionTest>();
watch(
  () => profile.updatedAt,
  () => (outcome.value = undefined),
);
const test = useQuickAction(async () => {
  outcome.value = undefined;
  outcome.value = await api.models.test({ id: profile.id });
});

const isActive = computed(() => profile.status === 'active');
const toggle = useQuickAction(() =>
  api.models.update({ id: profile.id, body: { status: isActive.value ? 'disabled' : 'active' } }),
);
const dialog = ref<'edit' | 'remove'>();
const entries = computed(() => [
  { label: t('edit'), icon: Pencil, run: () => (dialog.value = 'edit') },
  {
    label: t(isActive.value ? 'disable' : 'enable'),
    icon: isActive.value ? CirclePause : CirclePlay,
    run: toggle.run,
  },
  { label: t('remove'), icon: Trash2, run: () => (dialog.value = 'remove'), destructive: true },
]);
const facts = computed(() => {
  const { provider, modelId, baseUrl, apiKeyMasked } = profile;
  return [baseUrl || PROVIDER_FACTS[provider].label, modelId, apiKeyMasked]
    .filter(Boolean)
    .join(' · ');
});
</script>

<template>
  <li class="flex-wrap gap-y-1.5!">
    <component :is="profile.kind === 'image' ? ImageIcon : MessageSquare" class="text-muted" />
    <div class="min-w-0 flex-1">
      <p class="truncate font-medium">{{ profile.presetName }}</p>
      <p class="truncate text-xs text-muted">{{ facts }}</p>
    </div>
    <StatusBadge v-if="!isActive" :icon="CirclePause">{{ t('disabled') }}</StatusBadge>
    <StatusBadge v-else-if="viewer.hasTeam" :icon="profile.forMembers ? Users : Lock">
      {{ t(profile.forMembers ? 'members' : 'admins') }}
    </StatusBadge>
    <AppButton :busy="test.busy" @click="test.run()">{{
      t(profile.kind === 'image' ? 'testImage' : 'test')
    }}</AppButton>
    <MenuButton :label="t('actionsFor', { name: profile.presetName })" :entries />
    <TestOutcome v-if="outcome" :outcome class="w-full" />

    <ProfileDialog v-if="dialog === 'edit'" :existing="profile" @close="dialog = undefined" />
    <ConfirmDialog
      v-if="dialog === 'remove'"
      :title="t('removeTitle', { name: profile.presetName })"
      :confirm="t('confirmRemove')"
      destructive
      :action="() => api.models.remove({ id: profile.id })"
      @close="dialog = undefined"
    >
      <p>{{ t('removeText') }}</p>
    </ConfirmDialog>
  </li>
</template>
