<script setup lang="ts">
import type { CatalogDetail } from '#shared/registry/catalog/routes.ts';
import UseIt from './UseIt.vue';

defineProps<{ skill: CatalogDetail }>();
</script>

<template>
  <UseIt :name="skill.name" :kind="skill.kind" is-served />
</template>
