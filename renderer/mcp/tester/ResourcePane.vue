<script setup lang="ts">
import { UriTemplate, type Variables } from '@modelcontextprotocol/sdk/shared/uriTemplate.js';
import { shallowRef } from 'vue';
import { useAction } from '#renderer/platform/action.ts';
import ErrorNotice from '#renderer/platform/ErrorNotice.vue';
import { revealControls } from '#renderer/ui/format.ts';
import type { JsonObject } from '#shared/mcp/servers/schemas.ts';
import { testerApi } from '../servers/server-routes.ts';
import ContentBlocks from './ContentBlocks.vue';
import ItemHeading from './ItemHeading.vue';
import RequestForm from './RequestForm.vue';
import { useTester } from './tester.ts';
import { t } from './words.ts';

const { resource, address } = defineProps<{ resource: JsonObject; address: string }>();

const tester = useTester();
const isTemplate = resource.uri === undefined;

function variablesOf(template: string) {
  try {
    return new UriTemplate(template).variableNames;
  } catch {
    // A faulty template has no variables here. Reading it says what is wrong.
    return [];
  }
}
const names = isTemplate ? variablesOf(address) : [];
const schema = { properties: Object.fromEntries(names.map((name) => [name, { type: 'string' }])) };

function expand(variables: JsonObject): string {
  try {
    return new UriTemplate(address).expand(variables as Variables);
  } catch (cause) {
    throw new Error(t('badTemplate'), { cause });
  }
}

const contents = shallowRef<unknown>();
const read = useAction(async (variables: JsonObject) => {
  contents.value = undefined;
  const uri = isTemplate ? expand(variables) : address;
  contents.value = (
    await testerApi(tester.id).readResource({ id: tester.id, body: { uri } })
  ).contents;
});
</script>

<template>
  <ItemHeading :item="resource" />
  <p class="font-mono text-xs wrap-anywhere text-muted">{{ revealControls(address) }}</p>
  <RequestForm
    :schema
    :initial="tester.typed.get('resource', address)"
    :label="t('read')"
    :busy="read.busy"
    @change="tester.typed.set('resource', address, $event)"
    @send="read.run"
  />
  <ErrorNotice :error="read.error" />
  <ContentBlocks :blocks="contents" />
</template>
