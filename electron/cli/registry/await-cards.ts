import { setTimeout as sleep } from 'node:timers/promises';
import { MINUTE_MS } from '#shared/platform/limits.ts';
import { pushRoutes, type Submission } from '#shared/registry/submissions/push-routes.ts';
import { call, type Remote } from '../identity/connection/call.ts';
import { Failure } from '../platform/failure.ts';
import { clearProgress, say, showProgress } from '../platform/output.ts';

const FIRST_PAUSE_MS = 100;
const LONGEST_PAUSE_MS = 1000;
const PATIENCE_MS = 2 * MINUTE_MS;

/** An older registry makes no cards, and leaves `cardReady` out. */
function isBeingRead({ status, cardReady }: { status: string; cardReady?: boolean }): boolean {
  return status === 'pending' && cardReady === false;
}

/**
 * A large push is answered before its code is read. This waits for the rest of the answer. The push
 * has arrived whatever happens here, so nothing here fails it.
 */
export async function awaitCards(remote: Remote, first: Submission): Promise<Submission> {
  const deadline = Date.now() + PATIENCE_MS;
  let [known, pause] = [first, FIRST_PAUSE_MS];
  try {
    while (first.id && known.items.some(isBeingRead) && Date.now() < deadline) {
      showProgress('Reading the code…');
      await sleep(pause);
      pause = Math.min(pause * 1.5, LONGEST_PAUSE_MS);
      known = await call(remote, pushRoutes.get, { params: { id: first.id }, once: true });
    }
  } catch (error) {
    if (!(error instanceof Failure)) throw error;
  }
  clearProgress();
  if (known.items.some(isBeingRead)) {
    say(
      `The registry is still reading the code. To see what it finds: skilldesk status ${first.id ?? ''}`,
    );
  }
  return known;
}
