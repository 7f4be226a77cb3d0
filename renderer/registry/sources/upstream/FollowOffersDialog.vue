<!-- Offers to follow where adopted skills came from. No address is contacted until someone says so. -->
<script setup lang="ts">
import { CircleCheck, LoaderCircle } from '@lucide/vue';
import { computed, ref, shallowReactive } from 'vue';
import { RouterLink } from 'vue-router';
import { useAction } from '#renderer/platform/action.ts';
import { describeError } from '#renderer/platform/errors.ts';
import AppDialog from '#renderer/ui/AppDialog.vue';
import CheckboxField from '#renderer/ui/CheckboxField.vue';
import StatusBadge from '#renderer/ui/StatusBadge.vue';
import { toast } from '#renderer/ui/toast.ts';
import type { FollowOffer } from '#shared/registry/sources/adding.ts';
import { api } from '../../api.ts';
import { previewOf } from '../choose/wanted.ts';
import { wantedBy } from './offers.ts';
import { t } from './words.ts';

const { offers } = defineProps<{ offers: FollowOffer[] }>();
const emit = defineEmits<{ close: [] }>();

const ticked = ref(offers.map((_offer, index) => index));
const states = shallowReactive(new Map<number, 'reading' | 'followed' | { error: unknown }>());
const left = computed(() => ticked.value.filter((index) => states.get(index) !== 'followed'));
const failureOf = (index: number) => {
  const state = states.get(index);
  return typeof state === 'object' ? describeError(state.error) : undefined;
};

// One that fails does not stop the others.
const following = useAction(async () => {
  for (const [index, offer] of offers.entries()) {
    if (!left.value.includes(index)) continue;
    states.set(index, 'reading');
    await api.addingSources.add({ body: wantedBy(offer) }).then(
      () => states.set(index, 'followed'),
      (error: unknown) => states.set(index, { error }),
    );
  }
  if (left.value.length > 0) return;
  toast(t('nowFollowed', { count: ticked.value.length }));
  emit('close');
});
</script>

<template>
  <AppDialog
    :title="t('offersTitle')"
    :confirm="t('follow')"
    :busy="following.busy"
    :disabled="left.length === 0"
    wide
    @submit="following.run()"
    @close="emit('close')"
  >
    <p>{{ t('offersText') }}</p>
    <ul class="rows">
      <li v-for="(offer, index) in offers" :key="index">
        <CheckboxField
          v-model="ticked"
          :value="index"
          :label="offer.ref ? `${offer.url} (${offer.ref})` : offer.url"
          :hint="offer.skills.map(({ name }) => name).join(', ')"
          :error="failureOf(index)"
          :disabled="following.busy || states.get(index) === 'followed'"
          class="flex-1"
        />
        <LoaderCircle
          v-if="states.get(index) === 'reading'"
          class="text-muted motion-safe:animate-spin"
        />
        <StatusBadge
          v-else-if="states.get(index) === 'followed'"
          :icon="CircleCheck"
          tone="success"
          >{{ t('followed') }}</StatusBadge
        >
        <RouterLink
          v-else-if="failureOf(index)"
          :to="previewOf(wantedBy(offer))"
          class="link shrink-0"
          >{{ t('seeWhy') }}</RouterLink
        >
      </li>
    </ul>
  </AppDialog>
</template>
