<!-- An editor serves one draft for its whole life, so that nothing typed can land in another. -->
<script setup lang="ts">
import DraftEditor from './DraftEditor.vue';

defineProps<{ id: string }>();
</script>

<template>
  <DraftEditor :id :key="id" />
</template>
