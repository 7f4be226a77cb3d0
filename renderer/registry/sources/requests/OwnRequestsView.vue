<!-- Where a member asks for a source, and reads the answers. -->
<script setup lang="ts">
import { computed, reactive } from 'vue';
import { RouterLink } from 'vue-router';
import { useAction, useQuickAction } from '#renderer/platform/action.ts';
import ErrorNotice from '#renderer/platform/ErrorNotice.vue';
import { useKeptFields } from '#renderer/platform/kept-text.ts';
import { usePagedList } from '#renderer/platform/paged-list.ts';
import AppButton from '#renderer/ui/AppButton.vue';
import AppForm from '#renderer/ui/AppForm.vue';
import TextField from '#renderer/ui/TextField.vue';
import { toast } from '#renderer/ui/toast.ts';
import VirtualList from '#renderer/ui/VirtualList.vue';
import { MAX_REASON_LENGTH } from '#shared/platform/limits.ts';
import { api } from '../../api.ts';
import { liftSecrets } from '../choose/secrets.ts';
import { t as choiceWords } from '../choose/words.ts';
import { placeError } from '../field-errors.ts';
import { t as sourceWords } from '../words.ts';
import RequestSummary from './RequestSummary.vue';
import { t } from './words.ts';

const list = usePagedList(
  () => ['source-requests', 'own'],
  (query) => api.sourceRequests.listOwn({ query }),
);

// A request holds no token, so one that is pasted with the address is dropped.
const BLANK = { url: '', names: '', note: '', token: '' };
const fields = reactive({ ...BLANK });
liftSecrets(fields);
useKeptFields('source request', fields, ['token']);

const sending = useAction(async () => {
  const { url, names, note } = fields;
  await api.sourceRequests.create({ body: { url, note, include: names.match(/[^\s,，、]+/g) } });
  Object.assign(fields, BLANK);
  toast(t('sent'));
});
const errors = computed(() => placeError(sending.error));
const withdrawing = useQuickAction((id: string) => api.sourceRequests.withdraw({ id }));
</script>

<template>
  <div class="toolbar px-4">
    <RouterLink to="/library" class="text-base text-muted hover:underline">{{
      t('library')
    }}</RouterLink>
    <span aria-hidden="true" class="text-muted">›</span>
    <h1 class="text-base font-semibold">{{ t('ownTitle') }}</h1>
  </div>
  <div class="mx-auto flex min-h-0 w-full max-w-3xl flex-1 flex-col">
    <AppForm class="flex flex-col gap-3 px-4 py-5" @submit="sending.run()">
      <p class="text-muted">{{ t('ownText') }}</p>
      <TextField
        v-model.trim="fields.url"
        name="url"
        :label="sourceWords('address')"
        :placeholder="choiceWords('addressExample')"
        :error="errors.url ?? errors.ref"
        required
        maxlength="2000"
        spellcheck="false"
      />
      <div class="grid grid-cols-[1fr_2fr] gap-3">
        <TextField
          v-model.trim="fields.names"
          name="include"
          :label="t('names')"
          :hint="t('namesHint')"
          spellcheck="false"
        />
        <TextField
          v-model.trim="fields.note"
          name="note"
          :label="t('note')"
          :maxlength="MAX_REASON_LENGTH"
        />
      </div>
      <ErrorNotice :error="errors.general" />
      <AppButton type="submit" variant="primary" :busy="sending.busy" class="self-end">{{
        t('send')
      }}</AppButton>
    </AppForm>
    <ErrorNotice :error="list.error" class="m-3" />
    <template v-if="list.total > 0">
      <h2 class="border-b px-4 pb-2 text-base font-semibold">{{ t('yours') }}</h2>
      <VirtualList v-slot="{ row }" :source="list" :label="t('yours')" :row-height="84">
        <RequestSummary :request="row" is-own>
          <AppButton @click="withdrawing.run(row.id)">{{
            t(row.status === 'open' ? 'withdraw' : 'clear')
          }}</AppButton>
        </RequestSummary>
      </VirtualList>
    </template>
  </div>
</template>
