import { computed, reactive, ref, shallowRef, watch } from 'vue';
import { useKeptFields } from '#renderer/platform/kept-text.ts';
import { restoreEndings, withoutEndings } from '#shared/platform/files/endings.ts';
import { checkConflicts } from '#shared/registry/merge/markers.ts';
import { mergeText } from '#shared/registry/merge/text.ts';
import type { TextEntry } from './entry.ts';

export type StoredEntry = TextEntry & { revision?: number };
export type Changes = Partial<TextEntry> & { expectedRevision?: number };

const FIELDS = ['name', 'description', 'icon', 'text'] as const;

const differences = (from: TextEntry, to: TextEntry) =>
  FIELDS.filter((field) => from[field] !== to[field]);

/** Someone's changes to an entry, which others may change meanwhile. They are kept under `key`. */
export function useEdits(stored: () => StoredEntry, key: string) {
  const base = shallowRef(stored());
  /** The text has LF endings, as the editor wants. */
  const typed = reactive({ ...base.value, text: withoutEndings(base.value.text) });
  /** Rises when the text is replaced from outside the editor. */
  const documentId = ref(0);
  /** The text as the last merge with conflicts gave it. */
  const marked = ref<string>();

  /** What someone else wrote in the fields that were changed here too. */
  const overridden = ref<string[]>([]);

  const current = computed(() => ({ ...typed, text: restoreEndings(base.value.text, typed.text) }));
  const changed = computed(() => differences(base.value, current.value));
  const isOutdated = computed(() => differences(base.value, stored()).length > 0);
  watch(stored, (latest) => {
    if (!isOutdated.value) base.value = latest;
  });

  // The base is kept too, so that what others saved meanwhile is merged and not written over.
  const unsaved = computed({
    get: () => changed.value.length > 0 && { base: base.value, typed, marked: marked.value },
    set(kept) {
      if (!kept) return;
      [base.value, marked.value] = [kept.base, kept.marked];
      Object.assign(typed, kept.typed);
      if (!isOutdated.value) base.value = stored();
    },
  });
  useKeptFields(key, reactive({ unsaved }));

  function replaceText(text: string) {
    typed.text = withoutEndings(text);
    documentId.value++;
  }

  /** Lines that both changed are marked. In the other fields, what was typed here stays. */
  function catchUp() {
    const latest = stored();
    const theirs = FIELDS.filter((field) => field !== 'text' && !changed.value.includes(field));
    overridden.value = differences(base.value, latest)
      .filter(
        (field) => field !== 'text' && !theirs.includes(field) && latest[field] !== typed[field],
      )
      .map((field) => latest[field] ?? '');
    const merged = mergeText(base.value.text, current.value.text, latest.text, 'draft');
    if (merged.conflicted) marked.value = merged.text;
    replaceText(merged.text);
    Object.assign(typed, Object.fromEntries(theirs.map((field) => [field, latest[field]])));
    base.value = latest;
  }

  const changes = (): Changes => ({
    ...Object.fromEntries(changed.value.map((field) => [field, current.value[field]])),
    expectedRevision: base.value.revision,
  });

  return reactive({
    typed,
    documentId,
    isChanged: computed(() => changed.value.length > 0),
    isOutdated,
    overridden,
    conflicts: computed(() =>
      checkConflicts({ path: '', text: typed.text }, 'draft', marked.value),
    ),
    replaceText,
    catchUp,
    changes,
  });
}
