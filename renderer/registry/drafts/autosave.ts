import { useQuery } from '@pinia/colada';
import { useIntervalFn, watchDebounced } from '@vueuse/core';
import { computed, provide, reactive, ref, shallowRef, watch } from 'vue';
import { ApiError } from '#renderer/platform/errors.ts';
import { useKeptFields } from '#renderer/platform/kept-text.ts';
import { HAS_RESTORED_TEXT } from '#renderer/ui/restored-text.ts';
import {
  compareManifests,
  type FileChange,
  type SkillFile,
} from '#shared/platform/files/manifest.ts';
import type { Draft } from '#shared/registry/drafts/schemas.ts';
import { api } from '../api.ts';
import type { WorkingCopy } from './working-copy.ts';

/** A crash loses no more than the typing of `maxWait`, and of the request under way. */
const TIMING = { debounce: 300, maxWait: 1500 };
const RETRY_MS = 3000;

const isUnchanged = ({ change }: FileChange) => change === 'unchanged';

export type Autosave = ReturnType<typeof useAutosave>;

/** Keeps a working copy and its stored draft the same, in both directions. */
export function useAutosave(id: string, copy: WorkingCopy) {
  /** The draft as it was last written, or read from the server. */
  const draft = shallowRef<Draft>();
  const storedCount = ref(0);
  const isStored = computed(() => storedCount.value === copy.changeCount);
  /**
   * Editing is locked while the server is changing the draft, and for good once the draft has
   * ended.
   */
  const isLocked = ref(false);
  const error = shallowRef<unknown>();

  const remote = useQuery({
    key: ['drafts', 'one', id],
    query: () => api.drafts.get({ id }),
    enabled: () => !isLocked.value,
    gcTime: 0,
  });

  function adopt(stored: Draft) {
    draft.value = stored;
    copy.adopt(stored.files);
    storedCount.value = copy.changeCount;
    error.value = undefined;
  }

  // Changes from another window are taken over, unless there are some here: then writing is refused.
  watch(
    [remote.data, isStored],
    ([stored]) => {
      if (stored && isStored.value && stored.revision > (draft.value?.revision ?? 0)) adopt(stored);
    },
    { immediate: true },
  );

  /**
   * The files of a request whose answer never came. If it did arrive, the newer revision is our
   * own.
   */
  const unanswered = shallowRef<SkillFile[]>();

  async function store() {
    if (isStored.value || !draft.value) return;
    if (unanswered.value) {
      const stored = await api.drafts.get({ id });
      if (compareManifests(unanswered.value, stored.files).every(isUnchanged)) {
        draft.value = stored;
      }
    }
    const count = copy.changeCount;
    const files = (await copy.upload()).map((file) => ({ ...file }));
    unanswered.value = files;
    draft.value = await api.drafts.update({ id, body: { revision: draft.value.revision, files } });
    unanswered.value = undefined;
    storedCount.value = count;
    error.value = undefined;
  }

  let queue = Promise.resolve();
  /** Resolves once all changes so far are stored, or `error` says why not. */
  function flush(): Promise<void> {
    queue = queue.then(store).catch((thrown: unknown) => void (error.value = thrown));
    return queue;
  }
  watchDebounced(() => copy.changeCount, flush, TIMING);

  // The draft's revision is kept with the changes, so that they never write over a later one.
  const unstored = computed({
    get: () =>
      !isStored.value && {
        draft: draft.value,
        unanswered: unanswered.value,
        files: copy.snapshot(),
      },
    set(kept) {
      if (!kept) return;
      [draft.value, unanswered.value] = [kept.draft, kept.unanswered];
      copy.restore(kept.files);
    },
  });
  useKeptFields(`draft:${id}`, reactive({ unstored }));
  // The editor's dialogs open empty, whatever was restored behind them.
  provide(HAS_RESTORED_TEXT, false);

  const mayPass = () =>
    error.value instanceof ApiError && (error.value.status === 0 || error.value.status >= 500);
  useIntervalFn(() => mayPass() && void flush(), RETRY_MS);

  /** Resolves to the stored draft with every change in it, and rejects if that cannot be had. */
  async function settled(): Promise<Draft> {
    await flush();
    if (error.value || !draft.value) throw error.value;
    return draft.value;
  }

  /** Has the server change the draft, and takes over the result. Nothing can be typed meanwhile. */
  async function rewrite<Result extends Draft>(change: (current: Draft) => Promise<Result>) {
    isLocked.value = true;
    try {
      const result = await change(await settled());
      adopt(result);
      return result;
    } finally {
      isLocked.value = false;
    }
  }

  /** Has the server save or discard the draft, after which there is nothing to store or read. */
  async function end<Result>(request: () => Promise<Result>): Promise<Result> {
    isLocked.value = true;
    try {
      const result = await request();
      storedCount.value = copy.changeCount;
      return result;
    } catch (thrown) {
      isLocked.value = false;
      throw thrown;
    }
  }

  return reactive({
    end,
    isLocked,
    rewrite,
    draft,
    latest: remote.data,
    /** A read that was on its way when the draft ended finds nothing, which is no fault. */
    loadError: computed(() => (isLocked.value ? null : remote.error.value)),
    isStored,
    error,
    adopt,
    flush,
    settled,
  });
}
