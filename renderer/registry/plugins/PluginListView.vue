<script setup lang="ts">
import SkillListView from '../skill-list/SkillListView.vue';

defineProps<{ id?: string }>();
</script>

<template>
  <SkillListView :id kind="plugin" />
</template>
