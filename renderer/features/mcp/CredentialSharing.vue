<!-- The admin's choice of whether members' Playground calls use a catalog server's credentials. -->
<script setup lang="ts">
import { ref, watchEffect } from 'vue';
import { useQuickAction } from '#renderer/app/action.ts';
import { api } from '#renderer/app/api.ts';
import type { McpServer } from '#shared/mcp/schemas.ts';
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
  <label class="flex items-start gap-2">
    <input v-model="isShared" type="checkbox" class="mt-1" @change="save.run()" />
    <span>
      {{ t('shareCredentials') }}
      <span class="block text-xs text-muted">{{
        t(isShared ? 'sharedHint' : 'notSharedHint')
      }}</span>
    </span>
  </label>
</template>
