import { useQueryCache } from '@pinia/colada';
import { promiseTimeout, useThrottleFn } from '@vueuse/core';
import { EventSourceParserStream } from 'eventsource-parser/stream';
import { onScopeDispose, ref } from 'vue';
import type { Topic } from '#shared/platform/contract-types.ts';
import type { Announcement } from '#shared/platform/events/routes.ts';
import { api } from './api.ts';
import { deltaListeners } from './extension-points.ts';
import { domains } from './registered-domains.ts';

const RECONNECT_MS = 2000;
/** A burst of changes within this time causes only one refresh. */
const SETTLE_MS = 100;

/** Reads again the queries of these topics, and those that a domain declares to show their data too. */
export function useRefresh() {
  const cache = useQueryCache();
  return (topics: Iterable<Topic>) => {
    const changed = new Set(topics);
    const stale = allQueries().filter(
      ([key, others]) => changed.has(key as Topic) || others.some((topic) => changed.has(topic)),
    );
    // A query that fails holds its own error.
    return Promise.allSettled(stale.map(([key]) => cache.invalidateQueries({ key: [key] })));
  };
}

function allQueries() {
  return domains.flatMap(({ queries }) => Object.entries(queries));
}

/** Follows the server's events while the calling component is mounted. Returns whether that works. */
export function useLiveUpdates() {
  const [cache, refresh] = [useQueryCache(), useRefresh()];
  const connected = ref(true);
  const changed = new Set<Topic>();
  const stop = new AbortController();
  onScopeDispose(() => stop.abort());

  const refreshChanged = useThrottleFn(
    () => {
      void refresh(changed);
      changed.clear();
    },
    SETTLE_MS,
    true,
  );

  /** Whatever happened before the stream opened was missed. An answer on its way is shown first. */
  function catchUp() {
    const entries = allQueries().flatMap(([topic]) => cache.getEntries({ key: [topic] }));
    for (const { key, pending } of entries) {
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
      if (delta) for (const hear of deltaListeners.all()) hear(delta);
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
