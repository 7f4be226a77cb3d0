import type { Finding } from '#shared/registry/findings/finding.ts';
import { placesOf } from '#shared/registry/findings/repeats.ts';
import type { Flow } from './find-flows.ts';

/** Of the lines that one finding spans. */
const MAX_LINES = 50;

/**
 * Keeps one finding of a code at a place, and none where a text check said as much. A danger is
 * added to a text check's warning, unless that check had a reason to say no more.
 */
export function withoutRepeats(flows: Flow[], reported: Finding[]): Finding[] {
  const said = new Map<string, Finding[]>();
  const keyOf = (code: string, path?: string, line?: number) => [code, line, path].join();

  function note(found: Finding): void {
    for (const { path, line = 0, endLine = line } of placesOf(found)) {
      for (let at = line; at <= Math.min(endLine, line + MAX_LINES); at++) {
        const key = keyOf(found.code, path, at);
        said.set(key, [
          ...(said.get(key) ?? []).filter(({ reason }) => reason !== found.reason),
          found,
        ]);
      }
    }
  }

  reported.forEach(note);
  return flows.flatMap((flow) => {
    const earlier = flow.places.flatMap(
      ({ path, line }) => said.get(keyOf(flow.found.code, path, line)) ?? [],
    );
    if (earlier.some((one) => covers(one, flow))) return [];
    note(flow.found);
    return flow.found;
  });
}

function covers({ level, reason }: Finding, { found, inDocument = false }: Flow): boolean {
  const isExcused = reason === 'package' || (reason === 'forbidden' && inDocument);
  return level === 'danger' || level === found.level || isExcused;
}
