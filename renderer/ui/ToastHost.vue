<script setup lang="ts">
import { CircleAlert, CircleCheck, X } from '@lucide/vue';
import { ToastAction, ToastClose, ToastProvider, ToastRoot, ToastViewport } from 'reka-ui';
import AppButton from './AppButton.vue';
import { currentToast as toast } from './toast.ts';
import { t } from './words.ts';
</script>

<template>
  <ToastProvider :label="t('notifications')">
    <ToastRoot
      v-if="toast"
      :key="toast.id"
      :duration="toast.failed || toast.action ? 12_000 : 4000"
      class="popup flex items-center gap-2 pl-3"
    >
      <CircleAlert v-if="toast.failed" class="text-danger" />
      <CircleCheck v-else class="text-success" />
      <span class="min-w-0 wrap-anywhere">{{ toast.text }}</span>
      <ToastAction v-if="toast.action" :alt-text="toast.action.label" as-child>
        <AppButton @click="toast.action.run()">{{ toast.action.label }}</AppButton>
      </ToastAction>
      <ToastClose as-child><AppButton variant="quiet" :icon="X" :label="t('close')" /></ToastClose>
    </ToastRoot>
    <ToastViewport
      :label="t('notifications')"
      class="fixed right-4 bottom-16 z-50 max-w-md outline-none"
    />
  </ToastProvider>
</template>
