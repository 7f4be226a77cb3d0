import { describeCode, readFacts } from '#core/registry/capabilities/analyze.ts';

/** Describes a skill from its files' texts. The facts go through JSON, as stored ones do. */
export async function describeFiles(texts) {
  const files = [];
  for (const [path, text] of Object.entries(texts)) {
    const facts = await readFacts({ path, text });
    files.push({ path, facts: facts && JSON.parse(JSON.stringify(facts)) });
  }
  return describeCode(files);
}

/** A file's capabilities of some kinds, each once, as `kind target` with `sends` or `pinned`. */
export async function capabilitiesIn(path, text, kinds) {
  const { capabilities } = await describeFiles({ [path]: text });
  const lines = capabilities
    .filter(({ kind }) => kinds.test(kind))
    .map(({ kind, target = '?', sends, pinned }) =>
      [kind, target, sends && 'sends', pinned && 'pinned'].filter(Boolean).join(' '),
    );
  return [...new Set(lines)].sort().join(', ');
}

export const ALL_KINDS = /./;
export const BEYOND_PROGRAMS = /^(?!process)/;
