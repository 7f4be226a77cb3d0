<!-- Shows what the address in the URL holds. A token is never in the URL, so a reload asks for it again. -->
<script setup lang="ts">
import { FolderSearch } from '@lucide/vue';
import { useQuery } from '@pinia/colada';
import { computed, reactive, ref, watch } from 'vue';
import { RouterLink } from 'vue-router';
import { useKeptFields } from '#renderer/platform/kept-text.ts';
import { useUrlUpdate, useUrlValue } from '#renderer/platform/url-state.ts';
import EmptyState from '#renderer/ui/EmptyState.vue';
import LoadingBar from '#renderer/ui/LoadingBar.vue';
import { api } from '../../api.ts';
import { placeError } from '../field-errors.ts';
import { t as sourceWords } from '../words.ts';
import AddressExamples from './AddressExamples.vue';
import AddressForm from './AddressForm.vue';
import NewSourceChoice from './NewSourceChoice.vue';
import { isSameHost, liftSecrets, splitSecret, takeHandedToken } from './secrets.ts';
import { t } from './words.ts';

const [url, gitRef, plugins] = [useUrlValue('url'), useUrlValue('ref'), useUrlValue('plugins')];
const updateUrl = useUrlUpdate();
const inUrl = () => ({ url: url.value, ref: gitRef.value, plugins: plugins.value });

const fields = reactive({ ...inUrl(), token: takeHandedToken() });
liftSecrets(fields);
useKeptFields('new source', fields, ['token']);
watch([url, gitRef, plugins], () => Object.assign(fields, inUrl()));

/** A token is sent only to the address that stood beside it, also after going back in the history. */
const granted = ref({ url: url.value, token: fields.token });
const request = computed(() => ({
  url: url.value,
  ref: gitRef.value || undefined,
  plugins: plugins.value === '',
  token: (granted.value.url === url.value && granted.value.token) || undefined,
}));
const looks = ref(0);

// This query has no topic, since a reading of a repository is too slow to repeat after every change.
const {
  data: preview,
  error,
  isLoading,
} = useQuery({
  key: () => ['source-preview', inUrl(), looks.value],
  query: ({ signal }) => api.sources.preview({ body: { ...request.value, cardsFor: [] }, signal }),
  enabled: () => url.value !== '',
  staleTime: Infinity,
  gcTime: 0,
});

async function look() {
  fields.url = splitSecret(fields.url).url;
  const isLeftOver = fields.token === granted.value.token && granted.value.url !== '';
  if (isLeftOver && !isSameHost(fields.url, granted.value.url)) fields.token = '';
  granted.value = { url: fields.url, token: fields.token };
  if (!isEdited.value) return void (looks.value += 1);
  // What was picked from one address says nothing of another.
  const dropped =
    fields.url === url.value ? {} : { take: undefined, open: undefined, q: undefined };
  await updateUrl({ url: fields.url, ref: fields.ref, plugins: fields.plugins, ...dropped });
}

const isEdited = computed(
  () => fields.url !== url.value || fields.ref !== gitRef.value || fields.plugins !== plugins.value,
);
const errors = computed(() => placeError(error.value));
const refs = computed(() => [...(preview.value?.branches ?? []), ...(preview.value?.tags ?? [])]);
</script>

<template>
  <div class="toolbar px-4">
    <RouterLink to="/sources" class="text-base text-muted hover:underline">{{
      sourceWords('title')
    }}</RouterLink>
    <span aria-hidden="true" class="text-muted">›</span>
    <h1 class="text-base font-semibold">{{ sourceWords('add') }}</h1>
  </div>
  <AddressForm
    :model-value="fields"
    :errors
    :refs
    :busy="isLoading && !isEdited"
    :is-next="!preview || isEdited"
    @look="look"
  />
  <NewSourceChoice
    v-if="preview"
    :key="JSON.stringify([inUrl(), looks])"
    :preview
    :request
    :is-outdated="isEdited"
  />
  <EmptyState
    v-else-if="isLoading"
    :icon="FolderSearch"
    :title="t('reading', { name: url })"
    :text="t('readingText')"
    class="relative"
  >
    <LoadingBar />
  </EmptyState>
  <AddressExamples v-else />
</template>
