<!-- Where a browser ends up after an OAuth sign-in to a server. -->
<script setup lang="ts">
import { useUrlValue } from '#renderer/app/url-state.ts';
import AccessCard from '../accounts/AccessCard.vue';
import { t } from './words.ts';

const [error, detail] = [useUrlValue('error'), useUrlValue('detail')];
</script>

<template>
  <AccessCard :title="t(error ? 'signInFailed' : 'signInDone')">
    <p v-if="detail" class="line-clamp-4 font-mono text-xs wrap-anywhere text-muted">
      {{ detail }}
    </p>
    <p>{{ t(error ? 'signInFailedText' : 'signInDoneText') }}</p>
  </AccessCard>
</template>
