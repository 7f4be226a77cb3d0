import { useQueryCache } from '@pinia/colada';
import { promiseTimeout, useThrottleFn } from '@vueuse/core';
import { EventSourceParserStream } from 'eventsource-parser/stream';
import { onScopeDispose, ref } from 'vue';
import { TOPICS, type Announcement, type Topic } from '#shared/events/routes.ts';
import { api } from './api.ts';
import { addDelta } from './deltas.ts';

const RECONNECT_MS = 2000;
/** A burst of changes is read again once. */
const SETTLE_MS = 100;

/**
 * What is installed is judged against the skills. A library shows its sources, workspaces and verdicts,
 * and a conversation its skills and servers.
 */
const DEPENDENTS: Partial<Record<Topic, Topic[]>> = {
  skills: ['installs', 'own-library', 'conversations'],
  prompts: ['own-library'],
  mcp: ['own-library', 'conversations'],
  'own-library': ['conversations'],
  drafts: ['conversations'],
  accounts: ['own-library'],
  submissions: ['own-library', 'conversations'],
};

/** Reads again every query whose key starts with one of the topics. */
export function useRefresh() {
  const cache = useQueryCache();
  // A query that fails holds its own error.
  return (topics: Iterable<Topic> = TOPICS) =>
    Promise.allSettled([...topics].map((topic) => cache.invalidateQueries({ key: [topic] })));
}

/** Follows the server's events while the calling component lives. Returns whether that works. */
export function useLiveUpdates() {
  const [cache, refresh] = [useQueryCache(), useRefresh()];
  const connected = ref(true);
  const changed = new Set<Topic>();
  const stop = new AbortController();
  onScopeDispose(() => stop.abort());

  const refreshChanged = useThrottleFn(
    () => {
      void refresh(new Set([...changed].flatMap((topic) => [topic, ...(DEPENDENTS[topic] ?? [])])));
      changed.clear();
    },
    SETTLE_MS,
    true,
  );

  /** Whatever happened before the stream opened was missed. An answer on its way is shown first. */
  function catchUp() {
    for (const { key, pending } of TOPICS.flatMap((topic) => cache.getEntries({ key: [topic] }))) {
      void Promise.allSettled([pending?.refreshCall])
        .then(() => cache.invalidateQueries({ key, exact: true }))
        .catch(() => undefined);
    }
  }

  async function follow() {
    const { body } = await api.events.stream({ signal: stop.signal });
    connected.value = true;
    catchUp();
    const write = ({ data }: { data: string }) => {
      const { topics, delta } = JSON.parse(data) as Announcement;
      if (delta) addDelta(delta);
      for (const topic of topics) changed.add(topic);
      void refreshChanged();
    };
    await body
      ?.pipeThrough(new TextDecoderStream())
      .pipeThrough(new EventSourceParserStream())
      .pipeTo(new WritableStream({ write }));
  }

  async function keepFollowing() {
    while (!stop.signal.aborted) {
      // The server ends the stream when the sign-in ends, which trying again at once brings to light.
      await follow()
        .then(follow)
        .catch(() => (connected.value = false));
      await promiseTimeout(RECONNECT_MS);
    }
  }
  void keepFollowing();
  return connected;
}
