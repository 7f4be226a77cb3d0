<!-- The admin's choice of whether members' Playground calls use a catalog server's credentials. -->
<script setup lang="ts">
import { ref, watchEffect } from 'vue';
import { useQuickAction } from '#renderer/platform/action.ts';
import CheckboxField from '#renderer/ui/CheckboxField.vue';
import type { McpServer } from '#shared/mcp/servers/schemas.ts';
import { api } from '../api.ts';
import { t } from './words.ts';

const { server } = defineProps<{ server: McpServer }>();

const isShared = ref(false);
const showStored = () => (isShared.value = server.sharesCredentials === true);
watchEffect(showStored);
const save = useQuickAction(() =>
  api.mcp
    .update({ id: server.id, body: { sharesCredentials: isShared.value } })
    .catch((error: unknown) => {
      showStored();
      throw error;
    }),
);
</script>

<template>
  <CheckboxField
    v-model="isShared"
    :label="t('shareCredentials')"
    :hint="t(isShared ? 'sharedHint' : 'notSharedHint')"
    @change="save.run()"
  />
</template>
