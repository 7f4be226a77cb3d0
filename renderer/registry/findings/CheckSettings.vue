<script setup lang="ts">
import HostList from '#renderer/platform/settings/HostList.vue';
import AcceptedFindings from './AcceptedFindings.vue';
import PublishedFindings from './PublishedFindings.vue';
</script>

<template>
  <HostList setting="trustedHosts" />
  <PublishedFindings />
  <AcceptedFindings />
</template>
