<!-- On a skill's page: what upstream did that needs a decision, or the offer to follow it. -->
<script setup lang="ts">
import { computed, shallowRef } from 'vue';
import type { FollowOffer } from '#shared/registry/sources/adding.ts';
import DecisionList from '../decisions/DecisionList.vue';
import FollowOffersDialog from './FollowOffersDialog.vue';
import { useFollowOffers } from './offers.ts';
import { t } from './words.ts';

const { skillId } = defineProps<{ skillId: string }>();

const { data: offers } = useFollowOffers();
const offer = computed(() =>
  offers.value?.find(({ skills }) => skills.some(({ id }) => id === skillId)),
);
const shown = shallowRef<FollowOffer>();
</script>

<template>
  <DecisionList :skill-id class="border-b px-4 py-2" />
  <p v-if="offer" class="shrink-0 border-b px-4 py-1.5 text-xs wrap-anywhere text-muted">
    {{ t('offer', { name: offer.name }) }}
    <button class="link" @click="shown = offer">{{ t('followIt') }}</button>
  </p>
  <FollowOffersDialog v-if="shown" :offers="[shown]" @close="shown = undefined" />
</template>
