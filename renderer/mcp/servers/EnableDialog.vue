<script setup lang="ts">
import ConfirmDialog from '#renderer/platform/ConfirmDialog.vue';
import ErrorNotice from '#renderer/platform/ErrorNotice.vue';
import FindingList from '#renderer/registry/findings/FindingList.vue';
import AppNotice from '#renderer/ui/AppNotice.vue';
import { revealControls } from '#renderer/ui/format.ts';
import { isOwnServer, type McpServer } from '#shared/mcp/servers/schemas.ts';
import { addressOf } from '#shared/mcp/servers/target.ts';
import { useToolReview } from './review.ts';
import { serverApi } from './server-routes.ts';
import { t } from './words.ts';

const { server } = defineProps<{ server: McpServer }>();
const emit = defineEmits<{ close: []; review: [] }>();

const review = useToolReview(server.id);
const enable = () =>
  serverApi(server.id).update({
    id: server.id,
    body: { enabled: true, digest: review.shown?.digest },
  });

function readFirst() {
  emit('close');
  emit('review');
}
</script>

<template>
  <ConfirmDialog
    v-if="review.shown || review.error"
    :title="t('enableTitle', { name: server.name })"
    :confirm="t('confirmEnable')"
    :disabled="!review.shown"
    :action="enable"
    @close="emit('close')"
  >
    <p v-if="isOwnServer(server.id)">{{ t('enableOwnText') }}</p>
    <template v-else>
      <p>{{ t('enableText') }}</p>
      <p>{{ t('enableShows') }}</p>
      <p class="text-block font-mono">{{ revealControls(addressOf(server)) }}</p>
    </template>
    <AppNotice v-if="!server.lastSyncedAt" tone="warning">{{ t('enableUnsynced') }}</AppNotice>
    <template v-else-if="review.shown && !review.shown.comparing">
      <p>
        {{ t('enableAccepts', { count: review.shown.files.length }) }}
        <button type="button" class="link" @click="readFirst">{{ t('readFirst') }}</button>
      </p>
      <FindingList :findings="review.shown.checks" :files="[]" class="-mx-4" />
    </template>
    <ErrorNotice :error="review.error" />
  </ConfirmDialog>
</template>
