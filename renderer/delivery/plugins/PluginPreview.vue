<script setup lang="ts">
import { computed } from 'vue';
import PathLabel from '#renderer/ui/PathLabel.vue';
import StatusBadge from '#renderer/ui/StatusBadge.vue';
import { AGENTS } from '#shared/delivery/installer/agents.ts';
import type { InstallNote, PluginPreview } from '#shared/delivery/plugins/schemas.ts';
import { noteText, partWord, t } from './words.ts';

const { preview } = defineProps<{ preview: PluginPreview }>();

const changes = computed(() =>
  preview.changes.toSorted((a, b) => Number(!a.conflict) - Number(!b.conflict)),
);

function describe({ code, agent, parts }: InstallNote): string {
  const named = parts.map(({ kind, name }) => (kind ? `${partWord(kind)} ${name}` : name));
  return noteText(code, { agent: agent ? AGENTS[agent].title : '', parts: named.join(', ') });
}

/** A character that reorders or hides text must not disguise a command. */
function visible(text: string): string {
  return text.replace(/[^\P{C}\n\t]/gu, (one) => `\\u{${one.codePointAt(0)?.toString(16) ?? ''}}`);
}
</script>

<template>
  <section v-if="preview.programs.length > 0" class="flex flex-col gap-1.5">
    <h3 class="font-semibold text-warning">{{ t('programs') }}</h3>
    <ul class="rows">
      <li
        v-for="({ kind, name, runs }, index) in preview.programs"
        :key="index"
        class="flex-col items-start! gap-0.5! py-1.5"
      >
        <span class="text-xs text-muted">{{ partWord(kind) }} {{ visible(name) }}</span>
        <code class="text-xs wrap-anywhere whitespace-pre-wrap">{{ visible(runs) }}</code>
      </li>
    </ul>
  </section>
  <ul v-if="preview.notes.length > 0" class="flex list-disc flex-col gap-1 pl-5 wrap-anywhere">
    <li v-for="(note, index) in preview.notes" :key="index">{{ describe(note) }}</li>
  </ul>
  <section class="flex flex-col gap-1.5">
    <h3 class="font-semibold">{{ t('changes') }}</h3>
    <p v-if="changes.length === 0" class="text-muted">{{ t('noChanges') }}</p>
    <ul v-else class="rows">
      <li v-for="{ kind, place, change, conflict } in changes" :key="place" class="min-h-8!">
        <span class="w-14 shrink-0 text-xs">{{ t(`change.${change}`) }}</span>
        <span class="w-24 shrink-0 text-xs text-muted">{{ partWord(kind) }}</span>
        <PathLabel :path="place" class="mr-auto text-xs" />
        <StatusBadge v-if="conflict" tone="warning">{{ t(`conflict.${conflict}`) }}</StatusBadge>
      </li>
    </ul>
  </section>
</template>
