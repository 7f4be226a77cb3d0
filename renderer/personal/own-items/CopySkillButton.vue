<script setup lang="ts">
import { computed } from 'vue';
import { SKILL_FILE } from '#shared/platform/files/manifest.ts';
import type { CatalogDetail } from '#shared/registry/catalog/routes.ts';
import CopyButton from './CopyButton.vue';

const { skill } = defineProps<{ skill: CatalogDetail }>();

const leftBehind = computed(() =>
  skill.assets.map(({ path }) => path).filter((path) => path !== SKILL_FILE),
);
</script>

<template>
  <!-- A member's own skill is instructions alone, which a plugin is not. -->
  <CopyButton v-if="skill.kind === 'skill'" kind="skills" :source="skill" :left-behind />
</template>
