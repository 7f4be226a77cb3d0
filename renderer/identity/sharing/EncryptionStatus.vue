<!-- How the shared listener is protected, and what teammates need to know of it. -->
<script setup lang="ts">
import { LockKeyhole } from '@lucide/vue';
import AppButton from '#renderer/ui/AppButton.vue';
import AppNotice from '#renderer/ui/AppNotice.vue';
import CopyBlock from '#renderer/ui/CopyBlock.vue';
import type { Sharing } from '#shared/identity/sharing/routes.ts';
import { helpPageOf } from '#shared/platform/fingerprint.ts';
import { t } from './words.ts';

defineProps<{ sharing: Sharing; url: string }>();
const emit = defineEmits<{ announced: [fingerprint: string] }>();
</script>

<template>
  <AppNotice v-if="url.startsWith('http:')" tone="warning">{{ t('isPlain') }}</AppNotice>
  <p v-else class="flex items-center gap-2">
    <LockKeyhole class="shrink-0 text-success" />
    {{ t(sharing.fingerprint ? 'isAutomatic' : sharing.publicUrl ? 'isProxied' : 'isCertified') }}
  </p>
  <template v-if="sharing.fingerprint">
    <CopyBlock :label="t('fingerprint')" :text="sharing.fingerprint" />
    <AppNotice v-if="sharing.fingerprintIsNew" tone="warning">
      {{ t(`new.${sharing.fingerprintIsNew}`) }}
      <template #action>
        <AppButton @click="emit('announced', sharing.fingerprint)">{{ t('announced') }}</AppButton>
      </template>
    </AppNotice>
    <p class="text-xs text-muted">
      {{ t('browsersWarn', { page: helpPageOf(url) }) }}
      <template v-if="sharing.publicHost">{{
        t('publicHost', { host: sharing.publicHost })
      }}</template>
    </p>
  </template>
</template>
