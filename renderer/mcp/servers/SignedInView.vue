<!-- Where a browser ends up after an OAuth sign-in to a server. -->
<script setup lang="ts">
import { computed } from 'vue';
import AccessCard from '#renderer/identity/accounts/AccessCard.vue';
import { useUrlValue } from '#renderer/platform/url-state.ts';
import { describeProblem } from './problems.ts';
import { t } from './words.ts';

const [error, detail] = [useUrlValue('error'), useUrlValue('detail')];
const [code, host] = [useUrlValue('problem'), useUrlValue('host')];

/** The address holds the English sentence and, of its values, only the host. */
const cause = computed(() => {
  const told = { code: code.value, cause: detail.value, fix: '', values: { host: host.value } };
  const translated = describeProblem(told).cause;
  return /\{\w+\}/.test(translated) ? detail.value : translated;
});
</script>

<template>
  <AccessCard :title="t(error ? 'signInFailed' : 'signInDone')">
    <p v-if="detail" class="line-clamp-4 wrap-anywhere text-muted">
      {{ cause }}
    </p>
    <p>{{ t(error ? 'signInFailedText' : 'signInDoneText') }}</p>
  </AccessCard>
</template>
