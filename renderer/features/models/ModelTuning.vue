<!-- Sets one level of the model and its parameters. An empty field shows what it comes to now. -->
<script setup lang="ts">
import { computed, ref } from 'vue';
import { useAction } from '#renderer/app/action.ts';
import { api } from '#renderer/app/api.ts';
import ErrorNotice from '#renderer/app/ErrorNotice.vue';
import {
  SLOTS,
  type ModelParameters,
  type SettingChange,
  type Slot,
} from '#shared/models/schemas.ts';
import { DEFAULT_STEPS, PLAYGROUND_LIMITS } from '#shared/playground/limits.ts';
import { useModels, useModelSettings } from './queries.ts';
import { t } from './words.ts';

const { conversationId } = defineProps<{ conversationId: string }>();

const FIELDS = [
  { name: 'temperature', kind: 'chat', input: { type: 'number', min: 0, max: 2, step: 'any' } },
  { name: 'topP', kind: 'chat', input: { type: 'number', min: 0, max: 1, step: 'any' } },
  { name: 'maxOutputTokens', kind: 'chat', input: { type: 'number', min: 16 } },
  {
    name: 'maxSteps',
    kind: 'chat',
    input: { type: 'number', min: 1, max: PLAYGROUND_LIMITS.steps },
  },
  { name: 'imageSize', kind: 'image', input: { pattern: '\\d+x\\d+', title: '1024x1024' } },
] as const;
const DEFAULTS: ModelParameters = { maxSteps: DEFAULT_STEPS };

const [models, settings] = [useModels(), useModelSettings(conversationId)];
const [scope, slot] = [ref<'conversation' | 'global'>('conversation'), ref<Slot>('chat')];
const level = computed(() =>
  settings.value?.levels.find((one) => one.scope === scope.value && one.slot === slot.value),
);
const fields = computed(() =>
  FIELDS.filter(({ kind }) => slot.value === '*' || kind === slot.value),
);

const change = useAction((changes: Pick<SettingChange, 'profileId' | 'parameters'>) => {
  const place = scope.value === 'global' ? {} : { conversationId };
  return api.models.changeSetting({ body: { ...place, slot: slot.value, ...changes } });
});
const profileId = computed({
  get: () => level.value?.profileId ?? '',
  set: (id) => void change.run({ profileId: id || null }),
});

function setParameter(name: keyof ModelParameters, { target }: Event) {
  const input = target as HTMLInputElement;
  if (!input.reportValidity()) return;
  const typed = input.type === 'number' ? input.valueAsNumber : input.value;
  void change.run({
    parameters: { ...level.value?.parameters, [name]: input.value ? typed : undefined },
  });
}
</script>

<template>
  <div class="flex gap-2">
    <select v-model="scope" :aria-label="t('scope')" class="control min-w-0 flex-1">
      <option value="conversation">{{ t('scope.conversation') }}</option>
      <option value="global">{{ t('scope.global') }}</option>
    </select>
    <select
      v-if="models.of('image').length > 0"
      v-model="slot"
      :aria-label="t('kind')"
      class="control"
    >
      <option v-for="one in SLOTS" :key="one" :value="one">
        {{ t(one === '*' ? 'kind.any' : `kind.${one}`) }}
      </option>
    </select>
  </div>
  <select v-model="profileId" :aria-label="t('model')" class="control">
    <option value="">{{ t('inherited') }}</option>
    <option v-for="{ id, presetName } in models.of(slot)" :key="id" :value="id">
      {{ presetName }}
    </option>
  </select>
  <label
    v-for="{ name, kind, input } in fields"
    :key="scope + slot + name"
    class="flex items-center justify-between gap-2"
  >
    {{ t(`parameter.${name}`) }}
    <input
      v-bind="input"
      :value.attr="level?.parameters[name]"
      :placeholder="String(settings?.[kind].parameters[name] ?? DEFAULTS[name] ?? '')"
      class="control w-24"
      @change="setParameter(name, $event)"
    />
  </label>
  <ErrorNotice :error="change.error" />
</template>
