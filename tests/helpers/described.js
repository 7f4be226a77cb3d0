import { describeCode, readFacts } from '#core/registry/capabilities/analyze.ts';

/** Describes a skill that is given as texts by path, with its facts stored and read back. */
export async function describeTexts(texts, reported = []) {
  const files = [];
  for (const [path, text] of Object.entries(texts)) {
    const facts = await readFacts({ path, text });
    files.push({ path, facts: facts && JSON.parse(JSON.stringify(facts)) });
  }
  return describeCode(files, () => reported);
}

/** What a skill does, as sorted words such as `network a.example sends`, without its imports. */
export async function doings(texts) {
  const { capabilities } = await describeTexts(texts);
  const words = capabilities
    .filter(({ needed }) => !needed)
    .map(({ kind, target = '?', sends }) => `${kind} ${target}${sends ? ' sends' : ''}`);
  return [...new Set(words)].sort();
}
