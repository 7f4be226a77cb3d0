<!-- The files and lines behind one line of a card. -->
<script setup lang="ts">
import PathLabel from '#renderer/ui/PathLabel.vue';
import type { Place } from '#shared/registry/findings/finding.ts';
import type { EvidenceRow } from './evidence.ts';
import { t } from './words.ts';

defineProps<{
  rows: EvidenceRow[];
  /** Whether a click goes to a place in this file. */
  leads: (path: string) => boolean;
  note?: string;
}>();
const emit = defineEmits<{ open: [place: Place] }>();
</script>

<template>
  <div
    role="group"
    :aria-label="t('evidence')"
    tabindex="0"
    class="mx-4 my-1 grid max-h-[12vh] grid-cols-[fit-content(40%)_minmax(0,1fr)] gap-x-4 gap-y-0.5 overflow-y-auto rounded-md border bg-panel px-3 py-1.5 text-xs leading-5"
  >
    <p v-if="note" class="col-span-2 text-muted">{{ note }}</p>
    <template v-for="{ label, isName, files } in rows" :key="label">
      <bdi v-if="label" class="wrap-anywhere" :class="isName ? 'font-mono' : 'text-muted'">{{
        label
      }}</bdi>
      <div class="flex flex-wrap content-start gap-x-4 font-mono" :class="{ 'col-span-2': !label }">
        <span v-for="{ path, lines } in files" :key="path" class="flex min-w-0 flex-wrap gap-x-2">
          <component
            :is="leads(path) ? 'button' : 'span'"
            v-for="(line, index) in lines.length > 0 ? lines : [undefined]"
            :key="index"
            class="flex min-w-0"
            :class="leads(path) ? 'cursor-pointer text-accent hover:underline' : 'text-muted'"
            :aria-label="leads(path) && line ? `${path}:${line}` : undefined"
            @click="leads(path) && emit('open', { path, line })"
          >
            <PathLabel v-if="index === 0" :path="line ? `${path}:${line}` : path" />
            <template v-else>:{{ line }}</template>
          </component>
        </span>
      </div>
    </template>
  </div>
</template>
