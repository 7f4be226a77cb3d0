<!-- Shows all that decides what a stdio server will run, before it first does. -->
<script setup lang="ts">
import { Play } from '@lucide/vue';
import { useAction } from '#renderer/platform/action.ts';
import ErrorNotice from '#renderer/platform/ErrorNotice.vue';
import AppButton from '#renderer/ui/AppButton.vue';
import { revealControls } from '#renderer/ui/format.ts';
import type { McpServer } from '#shared/mcp/servers/schemas.ts';
import { commandLineOf } from '#shared/mcp/servers/target.ts';
import { api } from '../api.ts';
import { useTester } from './tester.ts';
import { t } from './words.ts';

const { server } = defineProps<{ server: McpServer }>();

const tester = useTester();
const allow = useAction(async () => {
  const { id, command, args } = server;
  await api.mcp.confirmCommand({ id, body: { command, args } });
  void tester.connect.run();
});
</script>

<template>
  <section class="flex max-w-3xl flex-col gap-3">
    <h3 class="text-base font-semibold">{{ t('consentTitle') }}</h3>
    <p>{{ t('consentText') }}</p>
    <pre class="text-block">{{ revealControls(commandLineOf(server)) }}</pre>
    <dl class="facts">
      <dt>{{ t('folder') }}</dt>
      <dd>{{ server.cwd || t('homeFolder') }}</dd>
      <dt>{{ t('variables') }}</dt>
      <dd>{{ Object.keys(server.env).join(', ') || t('none') }}</dd>
    </dl>
    <ErrorNotice :error="allow.error" />
    <AppButton
      variant="primary"
      :icon="Play"
      :busy="allow.busy"
      class="self-start"
      @click="allow.run()"
    >
      {{ t('allow') }}
    </AppButton>
  </section>
</template>
