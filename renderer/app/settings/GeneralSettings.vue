<script setup lang="ts">
import { nextTick } from 'vue';
import { RouterLink } from 'vue-router';
import { useViewer } from '#renderer/identity/viewer.ts';
import { language } from '#renderer/platform/appearance.ts';
import { desktop } from '#renderer/platform/desktop.ts';
import HostList from '#renderer/platform/settings/HostList.vue';
import PushLimitsForm from '#renderer/platform/settings/PushLimitsForm.vue';
import { t } from '#renderer/platform/settings/words.ts';
import CopyBlock from '#renderer/ui/CopyBlock.vue';
import { isMonacoInOtherLanguage } from '#renderer/ui/monaco/lazy.ts';
import SegmentedControl from '#renderer/ui/SegmentedControl.vue';
import { theme } from '#renderer/ui/theme.ts';
import { THEMES } from '#shared/platform/desktop-bridge.ts';
import { VERSION } from '#shared/platform/version.ts';
import TeamSettings from '../first-run/TeamSettings.vue';

const viewer = useViewer();

async function reloadForEditor() {
  // By then the choice is stored.
  await nextTick();
  if (isMonacoInOtherLanguage()) location.reload();
}
</script>

<template>
  <section class="section">
    <h2>{{ t('appearance') }}</h2>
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
        @update:model-value="reloadForEditor"
      />
    </div>
  </section>
  <section v-if="viewer.isAdmin" class="section">
    <h2>{{ t('limits') }}</h2>
    <PushLimitsForm />
  </section>
  <HostList v-if="viewer.isAdmin" setting="memberHosts" />
  <TeamSettings v-if="desktop" />
  <section class="section">
    <h2>{{ t('about') }}</h2>
    <p class="text-muted">{{ t('version', { version: VERSION }) }}</p>
    <CopyBlock :label="t('address')" :text="viewer.address.url" />
    <RouterLink to="/api" class="link self-start">{{ t('reference') }}</RouterLink>
  </section>
</template>
