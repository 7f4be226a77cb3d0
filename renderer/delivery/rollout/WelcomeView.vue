<!-- Where an invite ends. -->
<script setup lang="ts">
import { useViewer } from '#renderer/identity/viewer.ts';
import { personName } from '#renderer/platform/person-name.ts';
import SetupSteps from './SetupSteps.vue';
import { t } from './words.ts';

const viewer = useViewer();
</script>

<template>
  <div class="flex min-h-0 flex-1 flex-col items-center overflow-y-auto p-6 pt-[10vh]">
    <div class="flex w-full max-w-2xl flex-col gap-6">
      <div class="flex flex-col gap-1">
        <h1 class="text-lg font-semibold wrap-anywhere">
          {{ t('welcome', { name: viewer.account ? personName(viewer.account) : '' }) }}
        </h1>
        <h2 class="text-muted">{{ t('welcomeText') }}</h2>
      </div>
      <SetupSteps />
      <p class="border-t pt-4 text-muted">{{ t('welcomeLater') }}</p>
    </div>
  </div>
</template>
