<script setup lang="ts">
import HostList from '#renderer/platform/settings/HostList.vue';
import AcceptedFindings from './AcceptedFindings.vue';
import LibraryFindings from './LibraryFindings.vue';
</script>

<template>
  <HostList setting="trustedHosts" />
  <LibraryFindings />
  <AcceptedFindings />
</template>
