<!--
  A bar along the top of its positioned parent, which shows only once the wait is long enough to
  notice.
-->
<script setup lang="ts">
import { t } from './words.ts';
</script>

<template>
  <div
    role="progressbar"
    :aria-label="t('loading')"
    class="absolute inset-x-0 top-0 z-10 h-0.5 animate-pulse bg-accent transition-transform delay-300 starting:scale-y-0"
  />
</template>
