<!-- Open to anyone, since whoever holds only a publish key has no account. -->
<script setup lang="ts">
import { ArrowLeft, Printer } from '@lucide/vue';
import { useQuery } from '@pinia/colada';
import { computed, ref } from 'vue';
import { useRouter } from 'vue-router';
import SharingIndicator from '#renderer/identity/sharing/SharingIndicator.vue';
import { useQuickAction } from '#renderer/platform/action.ts';
import { desktop, useMenuCommands } from '#renderer/platform/desktop.ts';
import ErrorNotice from '#renderer/platform/ErrorNotice.vue';
import { chineseErrorOf } from '#renderer/platform/errors.ts';
import { labelOf } from '#renderer/platform/registered-domains.ts';
import AppButton from '#renderer/ui/AppButton.vue';
import { saveFile } from '#renderer/ui/save-file.ts';
import TextField from '#renderer/ui/TextField.vue';
import { api } from '../api.ts';
import { pathOf } from '../places.ts';
import { errorTable } from '../names.ts';
import FieldTable from './FieldTable.vue';
import { operationsOf, type OpenApi } from './openapi.ts';
import OperationCard from './OperationCard.vue';
import { t } from './words.ts';

const router = useRouter();
useMenuCommands((command) => void router.push(pathOf(command)));

const { data: document, error } = useQuery({
  key: ['openapi'],
  query: async () => (await api.system.openApi({})) as OpenApi,
});
const features = computed(() => {
  const operations = document.value ? operationsOf(document.value) : [];
  return (document.value?.tags ?? []).map(({ name }) => ({
    name,
    operations: operations.filter(({ feature }) => feature === name),
  }));
});
const errors = computed(() =>
  Object.entries(errorTable).map(([name, [status, english]]) => ({
    name,
    type: String(status),
    description: chineseErrorOf(name) ?? english,
    depth: 0,
    isRequired: false,
  })),
);

// The tags are the names of the route groups, so a group without words fails the type check.
const headingOf = (name: string) =>
  name === 'errors' ? t('section.errors') : labelOf('routeGroups', name);

const publishKey = ref('');
const print = useQuickAction(async () => {
  if (desktop) saveFile(new Blob([await desktop.printToPdf()]), 'skilldesk-api.pdf');
  else window.print();
});
const goTo = (name: string) => window.document.getElementById(`api-${name}`)?.scrollIntoView();
</script>

<template>
  <div class="flex h-full print:block">
    <nav class="flex w-46 shrink-0 flex-col overflow-y-auto border-r bg-panel p-2 print:hidden">
      <AppButton
        variant="quiet"
        :icon="ArrowLeft"
        class="mb-2 self-start"
        @click="router.push('/settings')"
        >Skilldesk</AppButton
      >
      <button
        v-for="name in [...features.map((feature) => feature.name), 'errors']"
        :key="name"
        class="rounded-md px-2 py-1 text-left text-muted hover:bg-hover hover:text-ink"
        @click="goTo(name)"
      >
        {{ headingOf(name) }}
      </button>
      <SharingIndicator
        v-if="desktop"
        class="mt-auto flex h-8 shrink-0 items-center gap-2 rounded-md px-2"
        label-class="truncate"
      />
    </nav>
    <main tabindex="0" class="flex-1 overflow-y-auto px-8 py-6 print:overflow-visible">
      <div class="mx-auto max-w-3xl">
        <div class="flex items-center justify-between">
          <h1 class="text-xl font-semibold">
            {{ t('title') }}
            <span class="text-sm font-normal text-muted">{{ document?.info.version }}</span>
          </h1>
          <AppButton :icon="Printer" :busy="print.busy" class="print:hidden" @click="print.run()">{{
            t(desktop ? 'savePdf' : 'print')
          }}</AppButton>
        </div>
        <p class="my-3 text-muted">{{ t('intro') }}</p>
        <TextField
          v-model.trim="publishKey"
          :label="t('key')"
          :hint="t('keyHint')"
          type="password"
          autocomplete="off"
          placeholder="sk_pub_…"
          class="print:hidden"
        />
        <ErrorNotice :error class="my-3" />
        <section
          v-for="{ name, operations } in features"
          :id="`api-${name}`"
          :key="name"
          class="pt-6"
        >
          <h2 class="mb-2 break-after-avoid text-lg font-semibold">{{ headingOf(name) }}</h2>
          <OperationCard
            v-for="operation in operations"
            :key="operation.method + operation.path"
            :operation
            :publish-key
          />
        </section>
        <section id="api-errors" class="pt-6">
          <h2 class="mb-2 text-lg font-semibold">{{ headingOf('errors') }}</h2>
          <FieldTable :caption="t('errors')" :fields="errors" />
        </section>
      </div>
    </main>
  </div>
</template>
