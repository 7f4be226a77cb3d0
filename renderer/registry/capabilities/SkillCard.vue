<!-- What a skill does, in a few lines that each open their evidence. A plugin's parts come first. -->
<script setup lang="ts">
import { LoaderCircle } from '@lucide/vue';
import { computed, nextTick, ref, useTemplateRef } from 'vue';
import type { Card, UpdateCard } from '#shared/registry/capabilities/card.ts';
import { isQuietCard, summarizeCard } from '#shared/registry/capabilities/summary.ts';
import { inLanguage, WORDS } from '#shared/registry/capabilities/words.ts';
import type { Finding, Place } from '#shared/registry/findings/finding.ts';
import { isUnread } from '#shared/registry/findings/levels.ts';
import PluginParts from '../plugins/PluginParts.vue';
import CardEvidence from './CardEvidence.vue';
import CardLicence from './CardLicence.vue';
import CardLineButton from './CardLineButton.vue';
import { isScriptNote, language } from './describe.ts';
import { evidenceRows } from './evidence.ts';
import { TOPIC_STYLES } from './topic-styles.ts';
import { t } from './words.ts';

const {
  card,
  files = [],
  publishedFiles = [],
  findings = [],
} = defineProps<{
  card: Card & Partial<UpdateCard>;
  /** Evidence in one of these files links to it. */
  files?: { path: string }[];
  /** The same for what is gone, if the old side of the diff is the published version. */
  publishedFiles?: { path: string }[];
  /** Of these, the notes on new scripts are shown here. */
  findings?: Finding[];
  title?: string;
  /** The card grows upwards, so its evidence goes above the lines, which then keep their place. */
  atBottom?: boolean;
}>();
const emit = defineEmits<{ open: [place: Place & { removedLine?: number }] }>();
defineSlots<{ unready(): unknown }>();

/** A card with nothing but examples shows so many at first. Any other shows those that stand out. */
const FIRST_EXAMPLES = 4;
/** An update with more lines than this shows what changed and what stands out, and folds the rest. */
const SHORT_UPDATE = 8;
const SCRIPTS = 'scripts';

const lines = computed(() =>
  summarizeCard(card, language.value).map((line) => ({
    ...line,
    key: [line.change, line.inExamples, line.topic].join(),
  })),
);
const examples = computed(() => lines.value.filter((line) => line.inExamples && !line.change));
const main = computed(() => lines.value.filter((line) => !examples.value.includes(line)));
const showsUnchanged = ref(false);
const foldable = computed(() =>
  main.value.length > SHORT_UPDATE && main.value.some(({ change }) => change)
    ? main.value.filter(({ change, topic }) => !change && !TOPIC_STYLES[topic].standsOut)
    : [],
);
const shownMain = computed(() =>
  main.value.filter((line) => showsUnchanged.value || !foldable.value.includes(line)),
);
const showsAll = ref(false);
const firstExamples = computed(() =>
  main.value.length > 0
    ? examples.value.filter(({ topic }) => TOPIC_STYLES[topic].standsOut)
    : examples.value.slice(0, FIRST_EXAMPLES),
);
const shownExamples = computed(() => (showsAll.value ? examples : firstExamples).value);
/** Code that was not read, or that lies in an archive, may do anything. */
const hasUnread = computed(
  () =>
    card.unreadCode.length > 0 ||
    findings.some((one) => isUnread(one) || one.reason === 'packed-scripts'),
);
const isUnchanged = computed(
  () =>
    card.capabilityChange &&
    !hasUnread.value &&
    lines.value.length > 0 &&
    !lines.value.some(({ change }) => change),
);
const scripts = computed(() =>
  findings.filter(isScriptNote).map(({ path = '' }) => ({ path, lines: [] })),
);

const openKey = ref<string>();
const openLine = computed(() => lines.value.find(({ key }) => key === openKey.value));
const isGone = computed(() => openLine.value?.change === 'lost');
const rows = computed(() => {
  if (openLine.value) return evidenceRows(openLine.value);
  const showsScripts = openKey.value === SCRIPTS && scripts.value.length > 0;
  return showsScripts ? [{ label: '', files: scripts.value }] : undefined;
});

const paths = computed(() => new Set<string | undefined>(files.map(({ path }) => path)));
const oldPaths = computed(() => new Set(publishedFiles.map(({ path }) => path)));
const leads = (path: string) => (isGone.value ? oldPaths : paths).value.has(path);
const open = ({ path, line }: Place) =>
  emit('open', isGone.value ? { path, removedLine: line } : { path, line });

const root = useTemplateRef('root');
const focusOn = (selector: string) => root.value?.querySelector<HTMLElement>(selector)?.focus();

/** The evidence follows all the lines, so the keyboard is taken to it. A key's click has no `detail`. */
async function toggle(key: string, { detail }: MouseEvent) {
  openKey.value = openKey.value === key ? undefined : key;
  await nextTick();
  if (detail === 0) focusOn('[role=group] button');
}

function close(event: KeyboardEvent) {
  if (!rows.value) return;
  event.stopPropagation();
  focusOn('[data-opens][aria-expanded=true]');
  openKey.value = undefined;
}

defineExpose({ focus: () => focusOn(lines.value.length > 0 ? 'li button' : 'button') });
</script>

<template>
  <section
    ref="root"
    :aria-label="title ?? t('title')"
    class="@container flex shrink-0 flex-col py-1.5"
    @keydown.esc="close"
  >
    <PluginParts
      v-if="card.parts"
      :parts="card.parts"
      :published-parts="card.publishedParts"
      :paths
      :published-paths="oldPaths"
      :folded="atBottom"
      class="-mt-1.5 mb-1.5 border-b"
      @open="emit('open', $event)"
    />
    <div class="flex flex-wrap items-center gap-x-3 px-4 py-0.5 text-xs">
      <h3 class="text-sm font-semibold">{{ title ?? t('title') }}</h3>
      <span v-if="!card.cardReady" role="status" class="flex items-center gap-1.5 text-warning">
        <slot name="unready">
          <LoaderCircle class="size-3.5 motion-safe:animate-spin" />{{ t('reading') }}
        </slot>
      </span>
      <span v-else-if="isUnchanged" class="text-muted">{{ t('unchanged') }}</span>
      <button
        v-if="scripts.length > 0"
        class="link"
        data-opens
        :aria-expanded="openKey === SCRIPTS"
        @click="toggle(SCRIPTS, $event)"
      >
        {{ t('scripts', { count: scripts.length }) }}
      </button>
      <button
        v-if="foldable.length > 0"
        class="link"
        :aria-expanded="showsUnchanged"
        @click="showsUnchanged = !showsUnchanged"
      >
        {{ showsUnchanged ? t('showFewer') : t('showUnchanged', { count: foldable.length }) }}
      </button>
      <CardLicence
        v-if="card.licence"
        :licence="card.licence"
        :leads="!card.licence.inherited && paths.has(card.licence.path)"
        class="ml-auto"
        @open="emit('open', card.licence)"
      />
    </div>
    <p v-if="isQuietCard(card) && !hasUnread" class="px-4 text-xs text-muted">
      {{ inLanguage(WORDS.nothing, language) }}
    </p>
    <div v-if="lines.length > 0" class="max-h-[22vh] overflow-y-auto px-2">
      <template v-for="(group, isExamples) in [shownMain, shownExamples]" :key="isExamples">
        <p v-if="isExamples && examples.length > 0" class="flex gap-3 px-2 pt-1 text-xs text-muted">
          {{ t('examples') }}
          <button
            v-if="examples.length > firstExamples.length"
            type="button"
            class="link"
            :aria-expanded="showsAll"
            @click="showsAll = !showsAll"
          >
            {{ showsAll ? t('showFewer') : t('showAll', { count: examples.length }) }}
          </button>
        </p>
        <ul v-if="group.length > 0" class="gap-x-2" :class="{ '@2xl:columns-2': group.length > 2 }">
          <li v-for="line in group" :key="line.key" class="break-inside-avoid">
            <CardLineButton
              :line
              :expanded="line.key === openKey"
              data-opens
              @click="toggle(line.key, $event)"
            />
          </li>
        </ul>
      </template>
    </div>
    <CardEvidence
      v-if="rows"
      :key="openKey"
      :rows
      :leads
      :note="isGone ? t('inPublished') : undefined"
      :class="{ '-order-1': atBottom }"
      @open="open"
    />
  </section>
</template>
