<!-- Says so if a version was rolled back or recalled. The slot adds what that means here. -->
<script setup lang="ts">
import { computed } from 'vue';
import AppNotice from '#renderer/ui/AppNotice.vue';
import type { SkillDetail } from '#shared/registry/skills/schemas.ts';
import { withdrawalOf } from '#shared/registry/skills/versions.ts';
import { t } from './words.ts';

const { skill, version } = defineProps<{ skill: SkillDetail; version: number }>();

const how = computed(() => withdrawalOf(skill, version));
</script>

<template>
  <AppNotice v-if="how" tone="warning">{{ t(`was.${how}`, { version }) }} <slot /></AppNotice>
</template>
