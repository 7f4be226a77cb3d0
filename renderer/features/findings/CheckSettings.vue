<script setup lang="ts">
import AcceptedFindings from './AcceptedFindings.vue';
import LibraryFindings from './LibraryFindings.vue';
import TrustedHosts from './TrustedHosts.vue';
</script>

<template>
  <TrustedHosts />
  <LibraryFindings />
  <AcceptedFindings />
</template>
