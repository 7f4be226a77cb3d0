<script setup lang="ts">
import { shallowRef } from 'vue';
import type { FollowOffer } from '#shared/registry/sources/adding.ts';
import FollowOffersDialog from './FollowOffersDialog.vue';
import { useFollowOffers } from './offers.ts';
import { t } from './words.ts';

defineOptions({ inheritAttrs: false });

const { data: offers } = useFollowOffers();
const shown = shallowRef<FollowOffer[]>();
</script>

<template>
  <button v-if="offers?.length" v-bind="$attrs" class="link" @click="shown = offers">
    {{ t('offersLink', { count: offers.length }) }}
  </button>
  <FollowOffersDialog v-if="shown" :offers="shown" @close="shown = undefined" />
</template>
