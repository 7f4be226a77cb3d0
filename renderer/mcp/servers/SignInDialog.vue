<script setup lang="ts">
import { ref, watch } from 'vue';
import { useAction } from '#renderer/platform/action.ts';
import ErrorNotice from '#renderer/platform/ErrorNotice.vue';
import ExternalLink from '#renderer/platform/ExternalLink.vue';
import AppDialog from '#renderer/ui/AppDialog.vue';
import { isOwnServer, type McpServer } from '#shared/mcp/servers/schemas.ts';
import { useTester } from '../tester/tester.ts';
import { testerApi } from './server-routes.ts';
import { t } from './words.ts';

const { server } = defineProps<{ server: McpServer }>();
const emit = defineEmits<{ close: [] }>();

const tester = useTester();
const page = ref<URL>();
const begin = useAction(async () => {
  page.value = new URL((await testerApi(server.id).signIn({ id: server.id })).authorizationUrl);
});
void begin.run();

watch(
  () => server.updatedAt,
  () => {
    if (!server.signedIn) return;
    void tester.connect.run();
    emit('close');
  },
);
</script>

<template>
  <AppDialog :title="t('signInTitle', { name: server.name })" @close="emit('close')">
    <ErrorNotice v-if="begin.error" :error="begin.error" />
    <template v-else-if="page">
      <p>{{ t(isOwnServer(server.id) ? 'signInOwnText' : 'signInText') }}</p>
      <p class="text-base font-medium">
        <ExternalLink :href="page.href">{{ t('signInAt', { host: page.host }) }}</ExternalLink>
      </p>
    </template>
    <p v-else class="text-muted">{{ t('signInLooking') }}</p>
  </AppDialog>
</template>
