<!-- The frame of the pages that stand outside the shell. -->
<script setup lang="ts">
import { language } from '#renderer/platform/appearance.ts';
import iconUrl from '#renderer/platform/icon.svg';

defineProps<{ title: string }>();
</script>

<template>
  <main
    class="flex h-full flex-col items-center justify-center-safe gap-4 overflow-y-auto bg-panel p-6"
  >
    <div class="flex w-full max-w-sm flex-col gap-3 rounded-xl border bg-page p-6 shadow-sm">
      <img :src="iconUrl" alt="" class="size-8" />
      <h1 class="text-lg font-semibold wrap-anywhere">{{ title }}</h1>
      <slot />
    </div>
    <button class="link text-xs" @click="language = language === 'zh' ? 'en' : 'zh'">
      {{ language === 'zh' ? 'English' : '简体中文' }}
    </button>
  </main>
</template>
