<script setup lang="ts">
import { computed, ref } from 'vue';
import type { Place } from '#shared/registry/findings/finding.ts';
import { countFindings } from '#shared/registry/findings/levels.ts';
import type { JudgedFinding } from '#shared/registry/findings/schemas.ts';
import { isQuiet, whyQuiet } from './describe.ts';
import FindingCounts from './FindingCounts.vue';
import FindingPlaces from './FindingPlaces.vue';
import FindingRow from './FindingRow.vue';
import { t } from './words.ts';

const { findings, files } = defineProps<{
  findings: JudgedFinding[];
  /** A finding about one of these files links to it. */
  files: { path: string }[];
}>();
const emit = defineEmits<{ open: [place: Place] }>();
defineSlots<{ summary(): unknown; action(props: { finding: JudgedFinding }): unknown }>();

/** In a list longer than this, notes fold away behind the rest. */
const SHORT_LIST = 3;
/** More new hosts than this fold away too. The card names those that the code calls. */
const FEW_HOSTS = 2;

const fresh = computed(() => findings.filter((finding) => !isQuiet(finding)));
const quiet = computed(() => findings.filter(isQuiet));
/** A new host or tool is a change in risk, and stays in view. */
const codesInView = computed(() =>
  fresh.value.filter(({ code }) => code === 'url').length > FEW_HOSTS
    ? ['privilege']
    : ['url', 'privilege'],
);
const notes = computed(() =>
  fresh.value.filter(
    ({ level, code, standing }) =>
      level === 'info' && !(standing && codesInView.value.includes(code)),
  ),
);
const foldsNotes = computed(() => fresh.value.length > SHORT_LIST && notes.value.length > 1);
const [showsNotes, showsQuiet] = [ref(false), ref(false)];

const paths = computed(() => new Set<string | undefined>(files.map(({ path }) => path)));
const rows = computed(() => [
  ...fresh.value.filter(
    (one) => !foldsNotes.value || showsNotes.value || !notes.value.includes(one),
  ),
  ...(showsQuiet.value ? quiet.value : []),
]);
</script>

<template>
  <section :aria-label="t('title')" class="shrink-0 py-1.5">
    <div class="flex flex-wrap items-center gap-x-2 px-4 py-0.5 text-xs">
      <slot name="summary">
        <h3 class="shrink-0 font-semibold">{{ t('title') }}</h3>
        <FindingCounts :counts="countFindings(fresh)" />
      </slot>
      <span v-if="findings.length === 0" class="text-muted">{{ t('none') }}</span>
      <button
        v-if="foldsNotes"
        class="link"
        :aria-expanded="showsNotes"
        @click="showsNotes = !showsNotes"
      >
        {{ showsNotes ? t('hideNotes') : t('showNotes', { count: notes.length }) }}
      </button>
      <button
        v-if="quiet.length > 0"
        class="link"
        :aria-expanded="showsQuiet"
        @click="showsQuiet = !showsQuiet"
      >
        {{ t(showsQuiet ? 'hideQuiet' : 'showQuiet', { count: quiet.length }) }}
      </button>
    </div>
    <ul v-if="rows.length > 0" tabindex="0" class="max-h-[19vh] overflow-y-auto px-2">
      <li
        v-for="(finding, index) in rows"
        :key="finding.fingerprint ? `${finding.fingerprint}${finding.line}` : index"
        class="flex flex-wrap items-start"
      >
        <FindingRow
          :finding
          :leads="paths.has(finding.path)"
          :quiet="whyQuiet(finding)"
          @open="emit('open', finding)"
        />
        <slot name="action" :finding />
        <FindingPlaces
          v-if="finding.occurrences && paths.has(finding.path)"
          :finding
          @open="emit('open', $event)"
        />
      </li>
    </ul>
  </section>
</template>
