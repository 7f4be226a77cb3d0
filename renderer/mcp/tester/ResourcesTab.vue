<script setup lang="ts">
import { useUrlValue } from '#renderer/platform/url-state.ts';
import type { JsonObject, McpServer } from '#shared/mcp/servers/schemas.ts';
import { t as common } from '../servers/words.ts';
import { textIn } from './content.ts';
import ItemBrowser from './ItemBrowser.vue';
import ResourcePane from './ResourcePane.vue';
import ServerList from './ServerList.vue';
import { t } from './words.ts';

defineProps<{ server: McpServer }>();

// A result may link to a resource that no list holds.
const uri = useUrlValue('item').value;
const linked = uri ? [{ uri, name: uri }] : [];

function describe({ uri, uriTemplate, name }: JsonObject) {
  const id = textIn(uri ?? uriTemplate);
  return { id, title: textIn(name), detail: id };
}
</script>

<template>
  <ServerList
    v-slot="{ items }"
    :lists="['resources', 'templates']"
    :extra="linked"
    :empty-title="t('noResources')"
  >
    <ItemBrowser :label="common('tab.resources')" :items :describe>
      <template #badge="{ item }"
        ><span v-if="item.uriTemplate" class="chip">{{ t('template') }}</span></template
      >
      <template #default="{ item, id }"><ResourcePane :resource="item" :address="id" /></template>
    </ItemBrowser>
  </ServerList>
</template>
