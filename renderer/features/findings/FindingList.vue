<script setup lang="ts">
import { computed, ref } from 'vue';
import PathLabel from '#renderer/ui/PathLabel.vue';
import { TONE_TEXT } from '#renderer/ui/tone.ts';
import { countFindings, type Finding, type Place } from '#shared/findings/finding.ts';
import { describeFinding } from './describe.ts';
import FindingCounts from './FindingCounts.vue';
import { LEVEL_STYLES } from './levels.ts';
import { t } from './words.ts';

const { findings, files } = defineProps<{
  findings: Finding[];
  /** A finding about one of these leads to it. */
  files: { path: string }[];
}>();
const emit = defineEmits<{ open: [place: Place] }>();

/** In a list longer than this, notes fold away behind the rest. */
const SHORT_LIST = 5;

const counts = computed(() => countFindings(findings));
const foldable = computed(() => findings.length > SHORT_LIST && counts.value.info > 1);
const unfolded = ref(false);
const paths = computed(() => new Set<string | undefined>(files.map(({ path }) => path)));
const rows = computed(() =>
  findings
    .filter(({ level }) => level !== 'info' || !foldable.value || unfolded.value)
    .map((finding) => ({
      finding,
      ...LEVEL_STYLES[finding.level],
      leads: paths.value.has(finding.path),
    })),
);
</script>

<template>
  <section :aria-label="t('title')" class="shrink-0 py-1.5">
    <div class="flex items-center gap-2 px-4 py-0.5 text-xs">
      <h3 class="shrink-0 font-semibold">{{ t('title') }}</h3>
      <FindingCounts :counts />
      <span v-if="findings.length === 0" class="text-muted">{{ t('none') }}</span>
      <button v-if="foldable" class="link" :aria-expanded="unfolded" @click="unfolded = !unfolded">
        {{ unfolded ? t('hideNotes') : t('showNotes', { count: counts.info }) }}
      </button>
    </div>
    <ul v-if="rows.length > 0" tabindex="0" class="max-h-[19vh] overflow-y-auto px-2">
      <li v-for="({ finding, icon, tone, leads }, index) in rows" :key="index">
        <component
          :is="leads ? 'button' : 'div'"
          class="flex w-full items-start gap-2 rounded px-2 py-0.75 text-left"
          :class="{ 'hover:bg-hover': leads }"
          @click="leads && emit('open', finding)"
        >
          <component :is="icon" class="mt-0.5 size-3.5" :class="TONE_TEXT[tone]" />
          <span class="sr-only">{{ t(finding.level) }}</span>
          <span
            class="min-w-0 flex-1 wrap-anywhere"
            :class="tone === 'danger' && 'font-medium text-danger'"
          >
            {{ describeFinding(finding) }}
          </span>
          <PathLabel
            v-if="leads"
            :path="[finding.path, finding.line].filter(Boolean).join(':')"
            class="mt-px max-w-2/5 font-mono text-xs text-muted"
          />
        </component>
      </li>
    </ul>
  </section>
</template>
