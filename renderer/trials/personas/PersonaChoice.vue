<script setup lang="ts">
import { Pencil, Plus, Trash2 } from '@lucide/vue';
import { useQuery } from '@pinia/colada';
import { computed, ref, shallowRef } from 'vue';
import { useQuickAction } from '#renderer/platform/action.ts';
import ConfirmDialog from '#renderer/platform/ConfirmDialog.vue';
import { loadAll } from '#renderer/platform/pages.ts';
import AppButton from '#renderer/ui/AppButton.vue';
import MenuButton from '#renderer/ui/MenuButton.vue';
import SelectField from '#renderer/ui/SelectField.vue';
import {
  PERSONA_SYNCS,
  type Conversation,
  type ConversationFields,
} from '#shared/trials/playground/schemas.ts';
import { api } from '../api.ts';
import NamedTextDialog from './NamedTextDialog.vue';
import { t } from './words.ts';

const { conversation } = defineProps<{ conversation: Conversation }>();

const { data: personas } = useQuery({
  key: ['personas', 'list'],
  query: () => loadAll((query) => api.personas.list({ query })),
});
const persona = computed(() => conversation.persona);
const bind = (chosen: ConversationFields['persona']) =>
  api.conversations.update({ id: conversation.id, body: { persona: chosen } });
const choose = useQuickAction(bind);
const update = useQuickAction(() => api.conversations.updatePersona({ id: conversation.id }));

const id = computed({
  get: () => persona.value?.id ?? '',
  set: (chosen) => void choose.run(chosen ? { id: chosen, sync: 'manual' } : null),
});
const sync = computed({
  get: () => persona.value?.sync ?? 'manual',
  set: (chosen) => void choose.run({ id: id.value, sync: chosen, version: version.value }),
});
const version = computed({
  get: (): number | undefined => persona.value?.version,
  set: (chosen) => void choose.run({ id: id.value, sync: sync.value, version: chosen }),
});

const [editing, removing] = [shallowRef<{ stored?: { name: string; text: string } }>(), ref(false)];
const edit = useQuickAction(async () => {
  const { name, prompt: text } = await api.personas.get({ id: id.value });
  editing.value = { stored: { name, text } };
});
async function save(name: string, prompt: string) {
  const body = { name, prompt };
  if (editing.value?.stored) await api.personas.update({ id: id.value, body });
  else await bind({ id: (await api.personas.create({ body })).id, sync: 'manual' });
}
const entries = computed(() => {
  const isLive = persona.value?.deleted === false;
  return [
    { label: t('addPersona'), icon: Plus, run: () => (editing.value = {}) },
    isLive && { label: t('editPersona'), icon: Pencil, run: edit.run },
    isLive && {
      label: t('removePersona'),
      icon: Trash2,
      run: () => (removing.value = true),
      destructive: true,
    },
  ];
});
</script>

<template>
  <p v-if="!persona" class="text-xs text-muted">{{ t('personaHint') }}</p>
  <div class="flex gap-1">
    <SelectField v-model="id" :label="t('persona')" label-is="hidden" class="flex-1">
      <option value="">{{ t('none') }}</option>
      <option v-if="persona?.deleted" :value="persona.id">
        {{ t('deleted', { name: persona.name }) }}
      </option>
      <option v-for="one in personas" :key="one.id" :value="one.id">{{ one.name }}</option>
    </SelectField>
    <MenuButton :label="t('personaActions')" :entries />
  </div>
  <template v-if="persona">
    <div class="flex gap-2">
      <SelectField v-model="sync" :label="t('sync')" label-is="hidden" class="flex-1">
        <option v-for="one in PERSONA_SYNCS" :key="one" :value="one">{{ t(`sync.${one}`) }}</option>
      </SelectField>
      <SelectField
        v-model="version"
        :label="t('version')"
        label-is="hidden"
        :disabled="sync === 'follow'"
      >
        <option v-for="number in persona.latestVersion" :key="number" :value="number">
          v{{ number }}
        </option>
      </SelectField>
    </div>
    <AppButton
      v-if="sync === 'manual' && persona.version < persona.latestVersion"
      @click="update.run()"
    >
      {{ t('update', { version: persona.latestVersion }) }}
    </AppButton>
  </template>

  <NamedTextDialog
    v-if="editing"
    kept-as="persona"
    :title="t(editing.stored ? 'editPersona' : 'addPersona')"
    :label="t('prompt')"
    :hint="t('promptHint', { example: '{{name}}' })"
    :stored="editing.stored"
    :save
    @close="editing = undefined"
  />
  <ConfirmDialog
    v-if="removing && persona"
    :title="t('removeTitle', { name: persona.name })"
    :confirm="t('confirmRemove')"
    destructive
    :action="() => api.personas.remove({ id }).then(() => bind(null))"
    @close="removing = false"
  >
    <p>{{ t('removeText') }}</p>
  </ConfirmDialog>
</template>
