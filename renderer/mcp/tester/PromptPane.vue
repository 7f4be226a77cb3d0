<script setup lang="ts">
import { shallowRef } from 'vue';
import { useAction } from '#renderer/platform/action.ts';
import ErrorNotice from '#renderer/platform/ErrorNotice.vue';
import { isJsonObject, type JsonObject } from '#shared/mcp/servers/schemas.ts';
import { testerApi } from '../servers/server-routes.ts';
import { textIn } from './content.ts';
import ContentBlocks from './ContentBlocks.vue';
import ItemHeading from './ItemHeading.vue';
import RequestForm from './RequestForm.vue';
import { useTester } from './tester.ts';
import { t } from './words.ts';

const { prompt, name } = defineProps<{ prompt: JsonObject; name: string }>();

const tester = useTester();
const parameters = [prompt.arguments].flat().filter(isJsonObject);
const schema = {
  properties: Object.fromEntries(
    parameters.map(({ name, description }) => [textIn(name), { type: 'string', description }]),
  ),
  required: parameters.filter(({ required }) => required).map(({ name }) => name),
};

const messages = shallowRef<JsonObject[]>([]);
const get = useAction(async (given: JsonObject) => {
  messages.value = [];
  const body = { name, arguments: given as Record<string, string> };
  const result = await testerApi(tester.id).getPrompt({ id: tester.id, body });
  messages.value = [result.messages].flat().filter(isJsonObject);
});
</script>

<template>
  <ItemHeading :item="prompt" />
  <RequestForm
    :schema
    :initial="tester.typed.get('prompt', name)"
    :label="t('getPrompt')"
    :busy="get.busy"
    @change="tester.typed.set('prompt', name, $event)"
    @send="get.run"
  />
  <ErrorNotice :error="get.error" />
  <section v-for="({ role, content }, index) in messages" :key="index" class="flex flex-col gap-1">
    <h4 class="text-xs font-semibold">{{ t(role === 'assistant' ? 'assistant' : 'user') }}</h4>
    <ContentBlocks :blocks="content" />
  </section>
</template>
