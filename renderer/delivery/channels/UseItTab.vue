<script setup lang="ts">
import type { SkillDetail } from '#shared/registry/skills/schemas.ts';
import UseIt from './UseIt.vue';

defineProps<{ skill: SkillDetail }>();
</script>

<template>
  <UseIt
    :name="skill.name"
    :kind="skill.kind"
    :is-served="skill.enabled && !skill.trashedAt && skill.publishedVersion !== null"
  />
</template>
