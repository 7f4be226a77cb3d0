<!--
  A link that opens in the user's browser. An address that is not a web page's is shown as plain
  text.
-->
<script setup lang="ts">
import { isWebAddress } from '#shared/platform/desktop-bridge.ts';
import { desktop } from './desktop.ts';

const { href } = defineProps<{ href: string }>();

function open(event: Event) {
  if (!desktop) return;
  event.preventDefault();
  desktop.openExternal(href);
}
</script>

<template>
  <a
    v-if="isWebAddress(href)"
    :href
    target="_blank"
    rel="noopener noreferrer"
    class="link"
    @click="open"
    ><slot>{{ href }}</slot></a
  >
  <span v-else>{{ href }}</span>
</template>
