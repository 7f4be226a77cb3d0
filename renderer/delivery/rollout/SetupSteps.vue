<!-- From a machine with nothing on it to one whose agents have the published skills. -->
<script setup lang="ts">
import { useQuery } from '@pinia/colada';
import { RouterLink } from 'vue-router';
import ClientSetup from '#renderer/identity/devices/ClientSetup.vue';
import { shell } from '#renderer/identity/keys/shell.ts';
import ErrorNotice from '#renderer/platform/ErrorNotice.vue';
import { rowsOf } from '#renderer/platform/pages.ts';
import CopyBlock from '#renderer/ui/CopyBlock.vue';
import { api } from '../api.ts';
import { t } from './words.ts';

/** A skill of the starter set, or failing that any published one. */
async function findExample() {
  let first = null;
  for await (const skill of rowsOf((query) => api.catalog.list({ query }))) {
    if (skill.starter) return skill;
    first ??= skill;
  }
  return first;
}
const { data: example, error } = useQuery({ key: ['skills', 'example'], query: findExample });

// By default Windows PowerShell refuses the program's .ps1 twin.
const commandFor = (what: string) =>
  `skilldesk${shell.value === 'bash' ? '' : '.cmd'} install ${what} --global`;

const STEP = 'flex flex-col gap-2';
</script>

<template>
  <ol class="flex w-full max-w-2xl flex-col gap-6 text-left">
    <li :class="STEP">
      <h3 class="font-semibold">1. {{ t('connect') }}</h3>
      <ClientSetup>
        {{ t('confirmCode') }}
        <RouterLink to="/device" class="link">{{ t('enterCode') }}</RouterLink>
      </ClientSetup>
    </li>
    <li :class="STEP">
      <h3 class="font-semibold">2. {{ t('install') }}</h3>
      <ErrorNotice :error />
      <p v-if="example === null" class="text-muted">{{ t('nothingPublished') }}</p>
      <template v-else-if="example">
        <p>{{ t(example.starter ? 'installStarter' : 'installOne') }}</p>
        <CopyBlock
          :label="t('installCommand')"
          :text="commandFor(example.starter ? '--starter' : example.name)"
        />
        <p class="text-muted">
          {{ t('stayCurrent') }}
          <RouterLink to="/library" class="link">{{ t('browse') }}</RouterLink>
        </p>
      </template>
    </li>
  </ol>
</template>
