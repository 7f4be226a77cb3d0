<script setup lang="ts">
import { LogIn } from '@lucide/vue';
import { watchImmediate } from '@vueuse/core';
import { useRouter } from 'vue-router';
import { useAction } from '#renderer/app/action.ts';
import { api } from '#renderer/app/api.ts';
import ErrorNotice from '#renderer/app/ErrorNotice.vue';
import { token } from '#renderer/app/session.ts';
import { useUrlValue } from '#renderer/app/url-state.ts';
import EmptyState from '#renderer/ui/EmptyState.vue';
import { t } from './words.ts';

const router = useRouter();

const signIn = useAction(async (code: string) => {
  try {
    if (code) token.value = (await api.accounts.redeemLink({ body: { code } })).token;
  } finally {
    // A used link is no obstacle to a browser that is still signed in.
    if (token.value) await router.replace('/inbox');
  }
});
watchImmediate(useUrlValue('code'), signIn.run);
</script>

<template>
  <main class="h-full">
    <h1 class="sr-only">Skilldesk</h1>
    <EmptyState :icon="LogIn" :title="t('title')" :text="t(signIn.busy ? 'signingIn' : 'text')">
      <ErrorNotice :error="signIn.error" />
    </EmptyState>
  </main>
</template>
