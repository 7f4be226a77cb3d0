<script setup lang="ts">
import { useQuery, useQueryCache } from '@pinia/colada';
import { computed, ref, useTemplateRef, watch } from 'vue';
import { RouterLink } from 'vue-router';
import ErrorNotice from '#renderer/platform/ErrorNotice.vue';
import LeaveGuard from '#renderer/platform/LeaveGuard.vue';
import { useUrlValue } from '#renderer/platform/url-state.ts';
import LoadingBar from '#renderer/ui/LoadingBar.vue';
import SplitPanes from '#renderer/ui/SplitPanes.vue';
import { mainFileOf, type Kind } from '#shared/registry/kinds/kind.ts';
import { api } from '../api.ts';
import { isScriptNote } from '../capabilities/describe.ts';
import SkillCard from '../capabilities/SkillCard.vue';
import { t as cardWords } from '../capabilities/words.ts';
import { useOpenPlace } from '../files/open-place.ts';
import FindingList from '../findings/FindingList.vue';
import { provideKind } from '../kinds/shown-kind.ts';
import { useAutosave } from './autosave.ts';
import DraftChanges from './DraftChanges.vue';
import DraftFile from './DraftFile.vue';
import DraftHeader from './DraftHeader.vue';
import DraftNotices from './DraftNotices.vue';
import DraftTree from './DraftTree.vue';
import TokenCost from './TokenCost.vue';
import { t } from './words.ts';
import { useWorkingCopy } from './working-copy.ts';

const { id } = defineProps<{ id: string }>();

const kind = provideKind((): Kind => draft.value?.kind ?? 'skill');
const copy = useWorkingCopy(kind);
const autosave = useAutosave(id, copy);
const draft = computed(() => autosave.draft);

const { data: judged } = useQuery({
  key: () => ['skills', 'draft-checks', id, draft.value?.revision ?? 0],
  query: ({ signal }) => api.drafts.checks({ id, signal }),
  enabled: () => draft.value !== undefined && !autosave.loadError && !autosave.isLocked,
  placeholderData: (previous) => previous,
  gcTime: 0,
});
// A browser queues requests for one address, so a waiting check could be sent after the draft is gone.
const cache = useQueryCache();
watch(
  () => autosave.isLocked,
  (isLocked) => {
    if (isLocked) cache.cancelQueries({ key: ['skills', 'draft-checks', id] });
  },
);
const findings = computed(() => judged.value?.checks ?? []);

const tab = useUrlValue('tab');
const place = useOpenPlace();
const fileAt = (wanted: string) => copy.files.find(({ path }) => path === wanted);
const file = computed(
  () => fileAt(place.path.value) ?? fileAt(mainFileOf(kind(), copy.files) ?? ''),
);
const open = (path: string) => fileAt(path) && place.open({ path });
const dropZone = useTemplateRef('dropZone');

/** The file that takes the keyboard as soon as it shows. */
const focusPath = ref<string>();
async function edit(path: string) {
  await open(path);
  focusPath.value = path;
}
</script>

<template>
  <template v-if="draft && file">
    <DraftHeader v-model:tab="tab" :draft :autosave :findings />
    <DraftNotices :draft :autosave :copy @open="open" />
    <div v-if="tab === 'changes'" class="flex min-h-0 flex-1 flex-col">
      <DraftChanges :draft :findings />
    </div>
    <div
      v-show="tab !== 'changes'"
      ref="dropZone"
      :inert="autosave.isLocked"
      class="flex min-h-0 flex-1 flex-col"
    >
      <SplitPanes name="editor" :first-percent="20">
        <template #first>
          <DraftTree
            :draft
            :copy
            :open-path="file.path"
            :findings
            :drop-zone
            @open="open"
            @edit="edit"
          />
        </template>
        <DraftFile
          v-model:focus-path="focusPath"
          :copy
          :file
          :findings
          :line="place.line.value"
          @open="open"
        />
      </SplitPanes>
    </div>
    <template v-if="judged">
      <SkillCard
        :card="judged"
        :files="copy.files"
        :findings
        at-bottom
        class="border-t"
        @open="place.open"
      >
        <template #unready>{{ cardWords('hasErrors') }}</template>
      </SkillCard>
      <FindingList
        :findings="findings.filter((one) => !isScriptNote(one))"
        :files="copy.files"
        class="border-t"
        @open="place.open"
      />
      <TokenCost :tokens="judged.tokens" />
    </template>
  </template>
  <ErrorNotice v-else-if="autosave.loadError" :error="autosave.loadError" class="m-3">
    <RouterLink to="/skills" class="link">{{ t('back') }}</RouterLink>
  </ErrorNotice>
  <LoadingBar v-else />
  <LeaveGuard :edits="autosave" :text="t('leaveText')" />
</template>
