<!-- Asks the server for a list, once the viewer is connected: only looking must not start a program. -->
<script setup lang="ts">
import { PlugZap, SearchX } from '@lucide/vue';
import { useQuery } from '@pinia/colada';
import { computed } from 'vue';
import ErrorNotice from '#renderer/platform/ErrorNotice.vue';
import AppButton from '#renderer/ui/AppButton.vue';
import EmptyState from '#renderer/ui/EmptyState.vue';
import LoadingBar from '#renderer/ui/LoadingBar.vue';
import type { JsonObject } from '#shared/mcp/servers/schemas.ts';
import ProblemNotice from '../servers/ProblemNotice.vue';
import { testerApi } from '../servers/server-routes.ts';
import { useTester } from './tester.ts';
import { t } from './words.ts';

const { lists, extra = [] } = defineProps<{
  lists: ('resources' | 'templates' | 'prompts')[];
  /** Items to show even though the server does not list them. */
  extra?: JsonObject[];
  emptyTitle: string;
}>();
defineSlots<{ default(props: { items: JsonObject[] }): unknown }>();

const tester = useTester();
const { data, error } = useQuery({
  // This query has no topic, since asking is itself announced as a change to the log.
  key: ['listed', tester.id, ...lists],
  query: () => Promise.all(lists.map((name) => testerApi(tester.id)[name]({ id: tester.id }))),
  enabled: () => tester.state === 'connected' || tester.state === 'failing',
  staleTime: 0,
  refetchOnWindowFocus: false,
});
const items = computed(() => {
  const listed = data.value?.flatMap((list) => list.items) ?? [];
  return [
    ...listed,
    ...extra.filter(
      ({ uri }) => !listed.some((item) => item.uri === uri || item.uriTemplate === uri),
    ),
  ];
});
</script>

<template>
  <EmptyState
    v-if="tester.state === 'disconnected'"
    :icon="PlugZap"
    :title="t('state.disconnected')"
  >
    <ErrorNotice :error="tester.connect.error" class="w-full text-left" />
    <ProblemNotice
      v-if="tester.diagnosis?.problem"
      :problem="tester.diagnosis.problem"
      class="w-full text-left"
    />
    <AppButton variant="primary" :busy="tester.connect.busy" @click="tester.connect.run()">{{
      t('connect')
    }}</AppButton>
  </EmptyState>
  <ErrorNotice v-else-if="error" :error class="m-3" />
  <LoadingBar v-else-if="!data" />
  <template v-else>
    <ProblemNotice
      v-for="(problem, index) in data.flatMap(({ warnings }) => warnings)"
      :key="index"
      :problem
      tone="warning"
      class="m-2"
    />
    <slot v-if="items.length > 0" :items />
    <EmptyState v-else :icon="SearchX" :title="emptyTitle" />
  </template>
</template>
