<!-- Shows the model that a conversation will use, and offers a quick way to choose another. -->
<script setup lang="ts">
import { computed } from 'vue';
import { useQuickAction } from '#renderer/platform/action.ts';
import SelectField from '#renderer/ui/SelectField.vue';
import type { ModelKind } from '#shared/trials/models/schemas.ts';
import { api } from '../api.ts';
import { useModels, useModelSettings } from './queries.ts';
import { t } from './words.ts';

const { conversationId, kind } = defineProps<{ conversationId: string; kind: ModelKind }>();

const [models, settings] = [useModels(), useModelSettings(conversationId)];
const choose = useQuickAction((profileId: string) =>
  api.models.changeSetting({ body: { conversationId, slot: kind, profileId } }),
);
const chosen = computed({
  get: () => settings.value?.[kind].model?.id ?? '',
  set: (id) => void choose.run(id),
});
</script>

<template>
  <SelectField v-model="chosen" :label="t('model')" label-is="hidden" class="max-w-44">
    <option v-if="!chosen" value="" disabled>{{ t('choose') }}</option>
    <option v-for="{ id, presetName } in models.of(kind)" :key="id" :value="id">
      {{ presetName }}
    </option>
  </SelectField>
</template>
