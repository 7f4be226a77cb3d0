<!-- Tells a reviewer that decisions wait, since a removal brings no item to the inbox. -->
<script setup lang="ts">
import { RouterLink } from 'vue-router';
import AppNotice from '#renderer/ui/AppNotice.vue';
import { useDecisions } from '../queries.ts';
import { t } from './words.ts';

const { data: decisions } = useDecisions();
</script>

<template>
  <AppNotice v-if="decisions?.[0]" tone="warning">
    {{ t('waiting', { count: decisions.length }) }}
    <RouterLink :to="`/sources/${decisions[0].source.id}`" class="link whitespace-nowrap">{{
      t('decide')
    }}</RouterLink>
  </AppNotice>
</template>
