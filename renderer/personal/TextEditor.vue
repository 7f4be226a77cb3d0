<!-- Edits a prompt or a private skill. `save` gets the fields that changed; the slot is for more fields. -->
<script setup lang="ts">
import { refDebounced } from '@vueuse/core';
import { computed, onMounted, reactive, ref, useTemplateRef, watchEffect } from 'vue';
import { useRoute } from 'vue-router';
import { useAction } from '#renderer/platform/action.ts';
import ErrorNotice from '#renderer/platform/ErrorNotice.vue';
import LeaveGuard from '#renderer/platform/LeaveGuard.vue';
import { useEdits, type Changes, type StoredEntry } from '#renderer/registry/entries/edits.ts';
import { t } from '#renderer/registry/entries/words.ts';
import MarkdownPreview from '#renderer/registry/files/MarkdownPreview.vue';
import { marksOn } from '#renderer/registry/findings/describe.ts';
import { faultInName } from '#renderer/registry/skills/name-problem.ts';
import AppButton from '#renderer/ui/AppButton.vue';
import AppNotice from '#renderer/ui/AppNotice.vue';
import { provideFieldScope } from '#renderer/ui/field-scope.ts';
import FormField from '#renderer/ui/FormField.vue';
import { CodeEditor } from '#renderer/ui/monaco/lazy.ts';
import { useShortcuts } from '#renderer/ui/shortcuts.ts';
import TextAreaField from '#renderer/ui/TextAreaField.vue';
import TextField from '#renderer/ui/TextField.vue';
import { variablesOf } from '#shared/personal/prompts/variables.ts';
import { ENTRY_LIMITS, SKILL_LIMITS } from '#shared/platform/limits.ts';
import { bodyOf } from '#shared/registry/skill-md/frontmatter.ts';
import { parseSkillMd } from '#shared/registry/skill-md/parse.ts';
import { repairSkillMd } from '#shared/registry/skill-md/repair.ts';

const { kind, stored, save, isGone } = defineProps<{
  kind: 'prompt' | 'skill';
  stored: StoredEntry;
  /** It was deleted, or is out of reach now. */
  isGone?: boolean;
  save: (changes: Changes) => Promise<{ id: string }>;
}>();
const emit = defineEmits<{ saved: [id: string]; cancel: [] }>();

const EXAMPLE = '{{topic}}';

provideFieldScope();

const edits = useEdits(() => stored, `${kind}:${useRoute().path}`);
const { typed } = edits;
const settled = refDebounced(
  computed(() => typed.text),
  100,
);
const variables = computed(() => variablesOf(settled.value));
const pasted = computed(() =>
  kind === 'skill' ? parseSkillMd(repairSkillMd(settled.value).text) : undefined,
);
const nameProblem = computed(() => (kind === 'skill' && typed.name ? faultInName(typed.name) : ''));
const scrolledShare = ref<number>();

function takePasted() {
  Object.assign(typed, { name: pasted.value?.name, description: pasted.value?.description });
  edits.replaceText(bodyOf(repairSkillMd(typed.text).text).trimStart());
}

const isSaved = ref(false);
const guarded = reactive({ isStored: computed(() => isSaved.value || !edits.isChanged) });
const saving = useAction(async () => {
  if (!typed.text.trim()) throw new Error(t(`empty.${kind}`));
  if (edits.conflicts.length > 0) throw new Error(t('conflicted'));
  const { id } = await save(edits.changes());
  isSaved.value = true;
  emit('saved', id);
});

function catchUp() {
  edits.catchUp();
  saving.error = undefined;
}
watchEffect(() => isGone && !edits.isChanged && emit('cancel'));

const form = useTemplateRef('form');
useShortcuts({ 'mod+s': () => form.value?.requestSubmit() });
onMounted(() => typed.name || form.value?.querySelector<HTMLElement>('input[required]')?.focus());
</script>

<template>
  <form
    ref="form"
    class="flex shrink-0 flex-col gap-2 border-b px-4 py-2.5"
    @submit.prevent="saving.busy || saving.run()"
  >
    <div class="flex items-start gap-2 [&>button]:mt-5.5">
      <TextField
        v-if="typed.icon !== undefined"
        v-model="typed.icon"
        name="icon"
        :label="t('icon')"
        :maxlength="SKILL_LIMITS.iconLength"
        class="w-12"
        control-class="w-full text-center"
      />
      <TextField
        v-model.trim="typed.name"
        name="name"
        :label="t('name')"
        required
        maxlength="100"
        :error="nameProblem"
        class="flex-1"
        control-class="w-full"
      />
      <slot />
      <AppButton @click="emit('cancel')">{{ t('cancel') }}</AppButton>
      <AppButton
        type="submit"
        variant="primary"
        :busy="saving.busy"
        :disabled="isGone || Boolean(nameProblem)"
        >{{ t('save') }}</AppButton
      >
    </div>
    <TextAreaField
      v-model="typed.description"
      name="description"
      :label="t(`description.${kind}`)"
      rows="1"
      :required="kind === 'skill'"
      :maxlength="
        kind === 'skill' ? ENTRY_LIMITS.triggerLength : SKILL_LIMITS.displayDescriptionLength
      "
      control-class="field-sizing-content max-h-24 resize-none"
    />
    <AppNotice v-if="edits.isOutdated && !isSaved && !saving.busy" tone="warning">
      {{ t('outdated') }}
      <template #action
        ><AppButton @click="catchUp">{{ t('catchUp') }}</AppButton></template
      >
    </AppNotice>
    <AppNotice v-if="pasted?.name">
      {{ t('pasted') }}
      <template #action
        ><AppButton @click="takePasted">{{ t('takePasted') }}</AppButton></template
      >
    </AppNotice>
    <AppNotice v-for="text in edits.overridden" :key="text" tone="warning">{{
      t('overridden', { text })
    }}</AppNotice>
    <AppNotice v-if="isGone" tone="warning">{{ t('gone') }}</AppNotice>
    <ErrorNotice v-else :error="saving.error" />
  </form>

  <div
    class="grid shrink-0 grid-cols-2 divide-x border-b bg-panel text-xs font-medium *:px-4 *:py-1"
  >
    <FormField :name="['content', 'instructions']" :label="t(`text.${kind}`)" /><span>{{
      t('preview')
    }}</span>
  </div>
  <div class="grid min-h-0 flex-1 grid-cols-2 grid-rows-1 divide-x">
    <CodeEditor
      :document-id="edits.documentId"
      :path="`${kind}.md`"
      :text="typed.text"
      :marks="marksOn('', edits.conflicts)"
      @change="(_id, text) => (typed.text = text)"
      @scrolled="scrolledShare = $event"
    />
    <MarkdownPreview :path="`${kind}.md`" :text="settled" :scrolled-share class="min-w-0" />
  </div>
  <footer
    class="flex shrink-0 flex-wrap items-center gap-1 border-t px-4 py-1.5 text-xs text-muted"
  >
    <template v-if="kind === 'skill'">{{ t('instructionsHint') }}</template>
    <template v-else-if="variables.length === 0">{{
      t('variablesHint', { example: EXAMPLE })
    }}</template>
    <template v-else>
      {{ t('variables') }}
      <span v-for="name in variables" :key="name" class="chip">{{ name }}</span>
    </template>
  </footer>
  <LeaveGuard :edits="guarded" :text="t('leaveText')" />
</template>
