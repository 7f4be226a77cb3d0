<script setup lang="ts">
import type { JsonObject, McpServer } from '#shared/mcp/servers/schemas.ts';
import { t as common } from '../servers/words.ts';
import { textIn } from './content.ts';
import ItemBrowser from './ItemBrowser.vue';
import PromptPane from './PromptPane.vue';
import ServerList from './ServerList.vue';
import { t } from './words.ts';

defineProps<{ server: McpServer }>();

const describe = ({ name, description }: JsonObject) => ({
  id: textIn(name),
  title: textIn(name),
  detail: textIn(description),
});
</script>

<template>
  <ServerList v-slot="{ items }" :lists="['prompts']" :empty-title="t('noPrompts')">
    <ItemBrowser v-slot="{ item, id }" :label="common('tab.prompts')" :items :describe>
      <PromptPane :prompt="item" :name="id" />
    </ItemBrowser>
  </ServerList>
</template>
