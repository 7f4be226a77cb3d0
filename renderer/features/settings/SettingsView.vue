<script setup lang="ts">
import { language } from '#renderer/app/appearance.ts';
import CopyBlock from '#renderer/ui/CopyBlock.vue';
import SegmentedControl from '#renderer/ui/SegmentedControl.vue';
import { theme } from '#renderer/ui/theme.ts';
import { THEMES } from '#shared/app/desktop-bridge.ts';
import { VERSION } from '#shared/app/version.ts';
import PushLimitsForm from './PushLimitsForm.vue';
import { t } from './words.ts';

const { origin } = location;
</script>

<template>
  <div class="toolbar px-4">
    <h1 class="text-base font-semibold">{{ t('title') }}</h1>
  </div>
  <div class="overflow-y-auto px-6">
    <div class="mx-auto max-w-xl divide-y *:flex *:flex-col *:gap-3 *:py-6">
      <section>
        <h2 class="text-base font-semibold">{{ t('appearance') }}</h2>
        <div class="flex items-center justify-between">
          {{ t('theme') }}
          <SegmentedControl
            v-model="theme"
            :label="t('theme')"
            :options="THEMES.map((value) => ({ value, label: t(value) }))"
          />
        </div>
        <div class="flex items-center justify-between">
          {{ t('language') }}
          <SegmentedControl
            v-model="language"
            :label="t('language')"
            :options="[
              { value: 'en', label: 'English' },
              { value: 'zh', label: '简体中文' },
            ]"
          />
        </div>
      </section>
      <section>
        <h2 class="text-base font-semibold">{{ t('limits') }}</h2>
        <PushLimitsForm />
      </section>
      <section>
        <h2 class="text-base font-semibold">{{ t('about') }}</h2>
        <p class="text-muted">{{ t('version', { version: VERSION }) }}</p>
        <CopyBlock :label="t('address')" :text="origin" />
      </section>
    </div>
  </div>
</template>
