<!-- Edits a model profile, or without one adds a profile. -->
<script setup lang="ts">
import { computed, reactive, ref, shallowRef, watch } from 'vue';
import { useAction } from '#renderer/app/action.ts';
import { api } from '#renderer/app/api.ts';
import ErrorNotice from '#renderer/app/ErrorNotice.vue';
import { useViewer } from '#renderer/app/viewer.ts';
import AppButton from '#renderer/ui/AppButton.vue';
import AppDialog from '#renderer/ui/AppDialog.vue';
import FormField from '#renderer/ui/FormField.vue';
import { addressOf, PROVIDER_FACTS, PROVIDERS } from '#shared/models/providers.ts';
import { MODEL_KINDS, type ConnectionTest, type Profile } from '#shared/models/schemas.ts';
import TestOutcome from './TestOutcome.vue';
import { t } from './words.ts';

const { existing } = defineProps<{ existing?: Profile }>();
const emit = defineEmits<{ close: [] }>();

const viewer = useViewer();
const access = reactive({
  provider: existing?.provider ?? 'anthropic',
  kind: existing?.kind ?? 'chat',
  modelId: existing?.modelId ?? '',
  baseUrl: existing?.baseUrl ?? '',
  apiKey: existing?.apiKey ?? '',
});
const [name, forMembers] = [ref(existing?.presetName ?? ''), ref(existing?.forMembers ?? false)];
const facts = computed(() => PROVIDER_FACTS[access.provider]);
watch(facts, ({ draws }) => draws || (access.kind = 'chat'));

const outcome = shallowRef<ConnectionTest>();
watch(access, () => (outcome.value = undefined));
const test = useAction(async () => {
  outcome.value = undefined;
  outcome.value = await api.models.testUnsaved({ body: { ...access, id: existing?.id } });
});

const save = useAction(async () => {
  const presetName = name.value || access.modelId.slice(0, 100);
  const body = { ...access, presetName, forMembers: forMembers.value };
  await (existing ? api.models.update({ id: existing.id, body }) : api.models.create({ body }));
  emit('close');
});
</script>

<template>
  <AppDialog
    :title="existing ? t('editTitle', { name: existing.presetName }) : t('add')"
    :confirm="t('save')"
    :busy="save.busy"
    @submit="save.run()"
    @close="emit('close')"
  >
    <div class="flex gap-3">
      <FormField :label="t('provider')" class="flex-1">
        <select v-model="access.provider" data-focus class="control">
          <option v-for="provider in PROVIDERS" :key="provider" :value="provider">
            {{
              provider === 'openai-compatible' ? t('compatible') : PROVIDER_FACTS[provider].label
            }}
          </option>
        </select>
      </FormField>
      <FormField v-if="facts.draws" :label="t('kind')">
        <select v-model="access.kind" class="control">
          <option v-for="kind in MODEL_KINDS" :key="kind" :value="kind">
            {{ t(`kind.${kind}`) }}
          </option>
        </select>
      </FormField>
    </div>
    <div class="grid grid-cols-2 gap-3">
      <FormField :label="t('modelId')" :hint="t('modelIdHint')">
        <input
          v-model.trim="access.modelId"
          required
          maxlength="200"
          spellcheck="false"
          class="control"
        />
      </FormField>
      <FormField :label="t('name')">
        <input v-model.trim="name" maxlength="100" :placeholder="access.modelId" class="control" />
      </FormField>
    </div>
    <FormField :label="t('baseUrl')" :hint="t(facts.address ? 'baseUrlHint' : 'localHint')">
      <input
        v-model.trim="access.baseUrl"
        type="url"
        :required="!facts.address"
        :placeholder="addressOf({ ...access, baseUrl: '' }).base"
        class="control"
      />
    </FormField>
    <FormField :label="t('apiKey')" :hint="t('apiKeyHint')">
      <input
        v-model="access.apiKey"
        type="password"
        autocomplete="off"
        class="control"
        @focus="($event.target as HTMLInputElement).select()"
      />
    </FormField>
    <label v-if="viewer.hasTeam" class="flex items-center gap-2">
      <input v-model="forMembers" type="checkbox" />{{ t('forMembers') }}
    </label>
    <TestOutcome v-if="outcome" :outcome />
    <ErrorNotice :error="save.error ?? test.error" />
    <template #actions>
      <AppButton :busy="test.busy" :disabled="!access.modelId" @click="test.run()">
        {{ t(access.kind === 'image' ? 'testImage' : 'test') }}
      </AppButton>
    </template>
  </AppDialog>
</template>
