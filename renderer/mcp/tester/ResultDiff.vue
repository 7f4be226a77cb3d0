<!-- How a call's outcome differs from that of the call which it repeats. -->
<script setup lang="ts">
import { useQuery } from '@pinia/colada';
import { computed } from 'vue';
import ErrorNotice from '#renderer/platform/ErrorNotice.vue';
import { LARGE_TEXT_BYTES } from '#renderer/registry/files/content.ts';
import AppNotice from '#renderer/ui/AppNotice.vue';
import { DiffView } from '#renderer/ui/monaco/lazy.ts';
import type { ToolCall } from '#shared/mcp/tester/schemas.ts';
import { testerApi } from '../servers/server-routes.ts';
import { asYaml } from './content.ts';
import { useTester } from './tester.ts';
import { t } from './words.ts';

const { call, earlierId } = defineProps<{ call: ToolCall; earlierId: string }>();

const tester = useTester();
const { data: earlier, error } = useQuery({
  key: ['content', 'call', earlierId],
  query: () => testerApi(tester.id).getCall({ id: tester.id, callId: earlierId }),
  gcTime: 0,
});
const textOf = ({ result, problem }: ToolCall) => asYaml(result ?? problem?.cause ?? '');
const before = computed(() => earlier.value && textOf(earlier.value));
const after = computed(() => textOf(call));
</script>

<template>
  <ErrorNotice v-if="error" :error />
  <AppNotice v-else-if="before === after" tone="success">{{ t('sameResult') }}</AppNotice>
  <template v-else-if="before !== undefined">
    <AppNotice tone="warning">{{ t('otherResult') }}</AppNotice>
    <div
      v-if="before.length + after.length < LARGE_TEXT_BYTES"
      class="flex h-56 flex-col overflow-hidden rounded-md border"
    >
      <DiffView path="result.yaml" :before :after :split="false" :marks="[]" />
    </div>
  </template>
</template>
