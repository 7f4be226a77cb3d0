<script setup lang="ts">
import PathLabel from '#renderer/ui/PathLabel.vue';
import { TONE_TEXT } from '#renderer/ui/tone.ts';
import type { Finding } from '#shared/registry/findings/finding.ts';
import { describeFinding } from './describe.ts';
import { LEVEL_STYLES } from './levels.ts';
import { t } from './words.ts';

defineProps<{
  finding: Finding;
  /** Whether a click goes to the finding's place. */
  leads: boolean;
  /** Why the finding needs no attention, if it needs none. */
  quiet?: string;
}>();
const emit = defineEmits<{ open: [] }>();
</script>

<template>
  <component
    :is="leads ? 'button' : 'div'"
    class="flex min-w-0 flex-1 items-start gap-2 rounded px-2 py-0.75 text-left"
    :class="{ 'hover:bg-hover': leads, 'text-muted': quiet }"
    @click="leads && emit('open')"
  >
    <component
      :is="LEVEL_STYLES[finding.level].icon"
      class="mt-0.5 size-3.5"
      :class="!quiet && TONE_TEXT[LEVEL_STYLES[finding.level].tone]"
    />
    <span class="sr-only">{{ t(finding.level) }}</span>
    <span
      class="min-w-0 flex-1 wrap-anywhere"
      :class="!quiet && LEVEL_STYLES[finding.level].tone === 'danger' && 'font-medium text-danger'"
    >
      {{ describeFinding(finding) }}
      <em v-if="quiet">{{ quiet }}</em>
    </span>
    <PathLabel
      v-if="leads"
      :path="[finding.path, finding.line].filter(Boolean).join(':')"
      class="mt-px max-w-2/5 font-mono text-xs text-muted"
    />
  </component>
</template>
