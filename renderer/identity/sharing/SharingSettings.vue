<script setup lang="ts">
import { UserPlus } from '@lucide/vue';
import { SwitchRoot, SwitchThumb } from 'reka-ui';
import { ref } from 'vue';
import { useAction } from '#renderer/platform/action.ts';
import { desktop } from '#renderer/platform/desktop.ts';
import ErrorNotice from '#renderer/platform/ErrorNotice.vue';
import AppButton from '#renderer/ui/AppButton.vue';
import CheckboxField from '#renderer/ui/CheckboxField.vue';
import CopyBlock from '#renderer/ui/CopyBlock.vue';
import type { SharingSettings } from '#shared/identity/sharing/routes.ts';
import InviteDialog from '../accounts/InviteDialog.vue';
import { api } from '../api.ts';
import AddressForm from './AddressForm.vue';
import EncryptionStatus from './EncryptionStatus.vue';
import { faultOf, useSharing } from './state.ts';
import { t } from './words.ts';

const { data: sharing, error } = useSharing();
const change = useAction((body: Partial<SharingSettings>) => api.sharing.update({ body }));
const isInviting = ref(false);
</script>

<template>
  <ErrorNotice :error class="my-6" />
  <template v-if="sharing">
    <section class="section">
      <div class="flex items-center justify-between">
        <h2 id="sharing-switch">{{ t('share') }}</h2>
        <SwitchRoot
          :model-value="sharing.enabled"
          aria-labelledby="sharing-switch"
          class="h-5 w-9 rounded-full bg-muted p-0.5 outline-offset-2 aria-checked:bg-accent-fill"
          @update:model-value="change.run({ enabled: $event })"
        >
          <SwitchThumb
            class="block size-4 rounded-full bg-on-fill transition-transform data-[state=checked]:translate-x-4"
          />
        </SwitchRoot>
      </div>
      <p class="text-muted">{{ t('shareText') }}</p>
      <ErrorNotice :error="change.error ?? faultOf(sharing)" />
      <template v-if="sharing.url">
        <div class="flex items-center gap-2">
          <CopyBlock :label="t('sharedAddress')" :text="sharing.url" class="flex-1" />
          <AppButton variant="primary" :icon="UserPlus" @click="isInviting = true">{{
            t('invite')
          }}</AppButton>
        </div>
        <p v-if="/\/\/[\d.]+(:|$)/.test(sharing.url)" class="text-xs text-muted">
          {{ t('byAddress') }}
        </p>
        <EncryptionStatus
          :sharing
          :url="sharing.url"
          @announced="change.run({ announcedFingerprint: $event })"
        />
      </template>
      <template v-if="sharing.enabled && desktop">
        <CheckboxField
          v-for="name in ['keepAwake', 'startAtLogin'] as const"
          :key="name"
          :model-value="sharing[name]"
          :label="t(name)"
          @update:model-value="change.run({ [name]: $event })"
        />
        <p class="text-xs text-muted">{{ t('tray') }}</p>
      </template>
    </section>
    <AddressForm :sharing />
  </template>
  <InviteDialog v-if="isInviting" @close="isInviting = false" />
</template>
