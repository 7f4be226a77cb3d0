<script setup lang="ts">
import type { SkillDetail } from '#shared/registry/skills/schemas.ts';
import HoldingList from './HoldingList.vue';

defineProps<{ skill: SkillDetail }>();
</script>

<template>
  <HoldingList :of="{ id: skill.id }" />
</template>
