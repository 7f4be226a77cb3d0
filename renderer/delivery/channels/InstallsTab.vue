<script setup lang="ts">
import type { SkillDetail } from '#shared/registry/skills/schemas.ts';
import ReportedInstallList from './ReportedInstallList.vue';

defineProps<{ skill: SkillDetail }>();
</script>

<template>
  <ReportedInstallList :of="{ id: skill.id }" />
</template>
