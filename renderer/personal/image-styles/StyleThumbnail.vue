<script setup lang="ts">
import StyleImage from './StyleImage.vue';

/** While another kind's rows make way for the styles, an entry has no image. */
defineProps<{ entry: { id: string; name: string; exampleImageUrl?: string } }>();
</script>

<template>
  <StyleImage :image-style="{ exampleImageUrl: '', ...entry }" small />
</template>
