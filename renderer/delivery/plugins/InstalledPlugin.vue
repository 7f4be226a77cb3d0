<!-- One place in which a plugin is installed, with its parts. -->
<script setup lang="ts">
import { Trash2 } from '@lucide/vue';
import { computed } from 'vue';
import AppButton from '#renderer/ui/AppButton.vue';
import AppNotice from '#renderer/ui/AppNotice.vue';
import PathLabel from '#renderer/ui/PathLabel.vue';
import StatusBadge from '#renderer/ui/StatusBadge.vue';
import { AGENTS } from '#shared/delivery/installer/agents.ts';
import type { InstalledPlugin } from '#shared/delivery/plugins/schemas.ts';
import { statusOf } from './status.ts';
import { partWord, t } from './words.ts';

const { install } = defineProps<{ install: InstalledPlugin }>();
defineEmits<{ change: []; remove: [] }>();

const place = computed(() => install.label || t('everyProject'));
const status = computed(() => statusOf([install]));
const agents = computed(() => install.agents.map((id) => AGENTS[id].title).join(', '));
</script>

<template>
  <section :aria-label="place" class="flex shrink-0 flex-col gap-2">
    <div class="flex flex-wrap items-center gap-2">
      <h3 class="flex min-w-0 font-semibold">
        <PathLabel v-if="install.label" :path="install.label" />
        <template v-else>{{ place }}</template>
      </h3>
      <span class="text-muted">v{{ install.version }} · {{ agents }}</span>
      <StatusBadge :tone="status.tone" class="mr-auto">{{ status.label }}</StatusBadge>
      <template v-if="!install.followsLock">
        <AppButton v-if="install.servedVersion" @click="$emit('change')">
          {{ install.isOutdated ? t('updateTo', { version: install.servedVersion }) : t('change') }}
        </AppButton>
        <AppButton
          variant="quiet"
          :icon="Trash2"
          :label="t('removeFrom', { place })"
          @click="$emit('remove')"
        />
      </template>
    </div>
    <AppNotice v-if="install.recallReason !== null" tone="danger">
      {{ t('recalledText', { version: install.version, reason: install.recallReason }) }}
    </AppNotice>
    <p v-if="install.followsLock" class="text-muted">{{ t('followsLock') }}</p>
    <ul v-if="install.parts.length > 0" :aria-label="t('parts')" class="rows">
      <li v-for="part in install.parts" :key="part.place" class="min-h-8!">
        <span class="w-24 shrink-0 text-xs text-muted">{{ partWord(part.kind) }}</span>
        <PathLabel :path="part.place" class="mr-auto text-xs" />
        <StatusBadge v-if="part.state !== 'installed'" tone="warning">{{
          t(`state.${part.state}`)
        }}</StatusBadge>
      </li>
    </ul>
  </section>
</template>
