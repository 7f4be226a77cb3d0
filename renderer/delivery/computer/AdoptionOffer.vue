<script setup lang="ts">
import { useQuery } from '@pinia/colada';
import { computed } from 'vue';
import { useRouter } from 'vue-router';
import { useQuickAction } from '#renderer/platform/action.ts';
import AppButton from '#renderer/ui/AppButton.vue';
import AppNotice from '#renderer/ui/AppNotice.vue';
import { isAdoptable } from '#shared/delivery/computer/adoptable.ts';
import { api } from '../api.ts';
import { adoptionOf } from './scan.ts';
import { t } from './words.ts';

const router = useRouter();
// The computer is scanned once and not after every change, since a scan reads every skill on it.
const { data: computer, refetch } = useQuery({
  key: ['offer'],
  query: () => api.computer.scan({ query: { watch: false } }),
  gcTime: 0,
  refetchOnWindowFocus: false,
});
const count = computed(() =>
  computer.value?.offerDismissed ? 0 : computer.value?.copies.filter(isAdoptable).length,
);
const dismissing = useQuickAction(async () => {
  await api.computer.configure({ body: { offerDismissed: true } });
  await refetch();
});
</script>

<template>
  <AppNotice v-if="count" tone="accent" class="w-full max-w-2xl text-left">
    {{ t('offer', { count }) }}
    <template #action>
      <AppButton variant="quiet" @click="dismissing.run()">{{ t('notNow') }}</AppButton>
      <AppButton variant="primary" @click="router.push(adoptionOf([]))">{{ t('adopt') }}</AppButton>
    </template>
  </AppNotice>
</template>
