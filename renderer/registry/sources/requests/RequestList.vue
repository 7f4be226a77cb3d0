<!-- Members' requests, as an admin answers them. -->
<script setup lang="ts">
import { MessageSquarePlus } from '@lucide/vue';
import { reactive, shallowRef } from 'vue';
import { RouterLink, useRouter } from 'vue-router';
import ConfirmDialog from '#renderer/platform/ConfirmDialog.vue';
import ErrorNotice from '#renderer/platform/ErrorNotice.vue';
import { usePagedList } from '#renderer/platform/paged-list.ts';
import { personName } from '#renderer/platform/person-name.ts';
import { useUrlValue } from '#renderer/platform/url-state.ts';
import AppButton from '#renderer/ui/AppButton.vue';
import EmptyState from '#renderer/ui/EmptyState.vue';
import SegmentedControl from '#renderer/ui/SegmentedControl.vue';
import TextAreaField from '#renderer/ui/TextAreaField.vue';
import VirtualList from '#renderer/ui/VirtualList.vue';
import { MAX_REASON_LENGTH } from '#shared/platform/limits.ts';
import type { SourceRequest } from '#shared/registry/sources/schemas.ts';
import { api } from '../../api.ts';
import { previewOf } from '../choose/wanted.ts';
import RequestSummary from './RequestSummary.vue';
import { t } from './words.ts';

const [router, shown] = [useRouter(), useUrlValue('show')];
const list = usePagedList(
  () => ['source-requests', 'list', shown.value],
  (page) =>
    api.sourceRequests.list({ query: { ...page, status: shown.value ? undefined : 'open' } }),
);

const declining = shallowRef<SourceRequest>();
const fields = reactive({ reason: '' });
function askToDecline(request: SourceRequest) {
  fields.reason = '';
  declining.value = request;
}
const decline = () => api.sourceRequests.decline({ id: declining.value?.id ?? '', body: fields });
</script>

<template>
  <div class="toolbar px-4">
    <SegmentedControl
      v-model="shown"
      :label="t('shown')"
      :options="[
        { value: '', label: t('onlyOpen') },
        { value: 'all', label: t('all') },
      ]"
    />
  </div>
  <ErrorNotice :error="list.error" class="m-3" />
  <EmptyState
    v-if="list.isEmpty"
    :icon="MessageSquarePlus"
    :title="t('empty')"
    :text="t('emptyText')"
  />
  <VirtualList v-else v-slot="{ row }" :source="list" :label="t('title')" :row-height="84">
    <RequestSummary :request="row">
      <template v-if="row.status === 'open'">
        <AppButton @click="askToDecline(row)">{{ t('decline') }}</AppButton>
        <AppButton
          variant="primary"
          @click="router.push(previewOf({ ...row, requestId: row.id }))"
          >{{ t('look') }}</AppButton
        >
      </template>
      <RouterLink v-else-if="row.sourceId" :to="`/sources/${row.sourceId}`" class="link">{{
        t('openSource')
      }}</RouterLink>
    </RequestSummary>
  </VirtualList>
  <ConfirmDialog
    v-if="declining"
    :title="t('declineTitle', { name: personName(declining.requester) })"
    :confirm="t('confirmDecline')"
    :action="decline"
    :kept="{ key: `decline ${declining.id}`, fields }"
    @close="declining = undefined"
  >
    <p class="text-muted">{{ declining.url }}</p>
    <TextAreaField
      v-model="fields.reason"
      name="reason"
      :label="t('reason')"
      rows="3"
      :maxlength="MAX_REASON_LENGTH"
      data-focus
    />
  </ConfirmDialog>
</template>
