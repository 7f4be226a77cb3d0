<!-- One thing that happened upstream, with the choices. Whatever takes something away is confirmed. -->
<script setup lang="ts">
import { computed, ref } from 'vue';
import { useQuickAction } from '#renderer/platform/action.ts';
import AppButton from '#renderer/ui/AppButton.vue';
import AppNotice from '#renderer/ui/AppNotice.vue';
import { DECISION_CHOICES, type SourceDecision } from '#shared/registry/sources/schemas.ts';
import { api } from '../../api.ts';
import DecisionDialog, { type Consequence } from './DecisionDialog.vue';
import DecisionText from './DecisionText.vue';
import { t } from './words.ts';

const { decision } = defineProps<{ decision: SourceDecision; linksSkills: boolean }>();

const isPublished = computed(() =>
  decision.skills.some(({ publishedVersion }) => publishedVersion !== null),
);
const consequences = computed(() =>
  [...DECISION_CHOICES[decision.details.type]]
    .filter((choice) => choice !== 'keep')
    .filter((choice) => choice !== 'unpublish' || isPublished.value),
);

const keeping = useQuickAction(() =>
  api.sources.decide({ id: decision.id, body: { choice: 'keep' } }),
);
const confirming = ref<Consequence>();
</script>

<template>
  <AppNotice tone="warning">
    <DecisionText :decision :is-published :links-skills />
    <DecisionDialog
      v-if="confirming"
      :decision
      :choice="confirming"
      @close="confirming = undefined"
    />
    <template #action>
      <AppButton :busy="keeping.busy" @click="keeping.run()">{{
        t(`keep.${decision.details.type}`)
      }}</AppButton>
      <AppButton v-for="choice in consequences" :key="choice" @click="confirming = choice">{{
        t(`button.${choice}`)
      }}</AppButton>
    </template>
  </AppNotice>
</template>
