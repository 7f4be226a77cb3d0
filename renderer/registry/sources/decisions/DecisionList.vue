<!-- The open decisions of one source, or about one skill. With none it draws nothing. -->
<script setup lang="ts">
import { computed } from 'vue';
import type { SourceDecision } from '#shared/registry/sources/schemas.ts';
import { useDecisions } from '../queries.ts';
import DecisionNotice from './DecisionNotice.vue';
import { t } from './words.ts';

const { sourceId, skillId, only } = defineProps<{
  sourceId?: string;
  skillId?: string;
  only?: (decision: SourceDecision) => boolean;
}>();

const { data } = useDecisions(() => ({ sourceId, skillId }));
const decisions = computed(() => data.value?.filter((one) => only?.(one) ?? true) ?? []);
</script>

<template>
  <section
    v-if="decisions.length > 0"
    :aria-label="t('title')"
    class="flex shrink-0 flex-col gap-2 overflow-y-auto"
  >
    <DecisionNotice
      v-for="decision in decisions"
      :key="decision.id"
      :decision
      :links-skills="!skillId"
    />
  </section>
</template>
