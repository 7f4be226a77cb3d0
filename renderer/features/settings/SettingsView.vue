<script setup lang="ts">
import { computed } from 'vue';
import { useRouter } from 'vue-router';
import { useViewer } from '#renderer/app/viewer.ts';
import SegmentedControl from '#renderer/ui/SegmentedControl.vue';
import AccountSettings from '../accounts/AccountSettings.vue';
import BackupSettings from '../backups/BackupSettings.vue';
import CheckSettings from '../findings/CheckSettings.vue';
import JobSettings from '../jobs/JobSettings.vue';
import ModelSettings from '../models/ModelSettings.vue';
import SharingSettings from '../sharing/SharingSettings.vue';
import WebhookSettings from '../webhooks/WebhookSettings.vue';
import GeneralSettings from './GeneralSettings.vue';
import { t } from './words.ts';

const { section } = defineProps<{ section?: string }>();

const [router, viewer] = [useRouter(), useViewer()];
const sections = computed(() =>
  (
    [
      { name: 'general', content: GeneralSettings, isShown: true },
      { name: 'access', content: AccountSettings, isShown: true },
      { name: 'sharing', content: SharingSettings, isShown: viewer.isOwner },
      { name: 'backups', content: BackupSettings, isShown: viewer.isOwner },
      { name: 'checks', content: CheckSettings, isShown: viewer.isAdmin },
      { name: 'models', content: ModelSettings, isShown: viewer.isAdmin },
      { name: 'webhooks', content: WebhookSettings, isShown: viewer.isAdmin },
      { name: 'jobs', content: JobSettings, isShown: viewer.isAdmin },
    ] as const
  ).filter(({ isShown }) => isShown),
);
const open = computed(
  () => sections.value.find(({ name }) => name === section) ?? sections.value[0],
);
</script>

<template>
  <div class="toolbar px-4">
    <h1 class="mr-2 text-base font-semibold">{{ t('title') }}</h1>
    <SegmentedControl
      :model-value="open?.name ?? 'general'"
      :label="t('title')"
      :options="sections.map(({ name }) => ({ value: name, label: t(`section.${name}`) }))"
      @update:model-value="router.replace(`/settings/${$event}`)"
    />
  </div>
  <div class="overflow-y-auto px-6">
    <div class="mx-auto max-w-2xl divide-y"><component :is="open?.content" /></div>
  </div>
</template>
