import { shallowReactive } from 'vue';
import type { Delta, Reply, Step } from '#shared/trials/playground/turn-schemas.ts';

/** This is more runs than can be written at once. Older ones were stored, and read again, long ago. */
const RUNS_KEPT = 60;

/** Each run of text that the event stream has brought, joined into one delta. */
const runs = shallowReactive(new Map<string, Delta>());

export function addDelta(delta: Delta): void {
  const key = [delta.replyId, delta.step, delta.part].join();
  const run = runs.get(key);
  const goesOn = run && run.offset + run.text.length === delta.offset;
  runs.set(key, goesOn ? { ...run, text: run.text + delta.text } : delta);
  for (const old of [...runs.keys()].slice(0, -RUNS_KEPT)) runs.delete(old);
}

/** Returns a reply's steps, with what has been written since it was read. */
export function stepsOf({ id, status, steps }: Reply): Step[] {
  if (status !== 'generating') return steps;
  const byNumber = new Map(steps.map((step) => [step.number, { ...step }]));
  for (const { replyId, step: number, part, offset, text } of runs.values()) {
    if (replyId !== id) continue;
    const step = byNumber.get(number) ?? { number, text: '', reasoning: '', calls: [] };
    if (offset <= step[part].length) step[part] += text.slice(step[part].length - offset);
    byNumber.set(number, step);
  }
  return [...byNumber.values()].sort((a, b) => a.number - b.number);
}
