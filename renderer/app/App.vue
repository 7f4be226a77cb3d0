<script setup lang="ts">
import { useQueryCache } from '@pinia/colada';
import { watch } from 'vue';
import { RouterView, useRoute, useRouter } from 'vue-router';
import SignInView from '#renderer/identity/accounts/SignInView.vue';
import { desktop } from '#renderer/platform/desktop.ts';
import { token } from '#renderer/platform/session.ts';
import { useSingleActionClicks } from '#renderer/ui/double-clicks.ts';
import ToastHost from '#renderer/ui/ToastHost.vue';
import AppShell from './AppShell.vue';

const [route, router] = [useRoute(), useRouter()];
desktop?.onNavigate((path) => void router.push(path));
useSingleActionClicks();

// What one account read must not show to the next.
const cache = useQueryCache();
watch(token, () => {
  if (!desktop) for (const entry of cache.getEntries()) cache.remove(entry);
});
</script>

<template>
  <RouterView v-if="route.meta.openTo === 'anyone'" />
  <AppShell v-else-if="token" :key="desktop ? '' : token" />
  <SignInView v-else />
  <ToastHost />
</template>
