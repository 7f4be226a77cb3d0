import type { SkillFile } from '#shared/platform/files/manifest.ts';
import { distinctCapabilities } from '#shared/registry/capabilities/compare.ts';
import type { Capability, UnreadCode } from '#shared/registry/capabilities/schemas.ts';
import type { Finding } from '#shared/registry/findings/finding.ts';
import { describeCode, languageOf, readFacts, type FileFacts } from '../capabilities/analyze.ts';
import { withFingerprints } from '../findings/fingerprint.ts';
import { readCardParts } from '../plugins/card-parts.ts';
import { readLicenceWithParts } from '../plugins/licence.ts';
import { readPlain } from '../readers/read.ts';
import type { Analysis } from './analysis.ts';

/** The most capabilities that one skill's card lists. */
const MAX_ENTRIES = 1000;

type Source = SkillFile & { text: string };
export type FactsReader = (file: Source, language: string) => Promise<FileFacts | undefined>;

/**
 * Works out what a skill's files do. `reportedIn` gives the other checks' findings, which are not
 * repeated, for at least the files that it is asked about. This needs no database, so
 * `skilldesk check` and the registry share it.
 */
export async function analyzeFiles(
  files: (SkillFile & { bytes: Buffer })[],
  reportedIn: (paths: Set<string>) => Finding[],
  factsOf: FactsReader = readFacts,
): Promise<Analysis> {
  const { parts, languages } = readCardParts(files);
  const read = await readSources(files, factsOf, languages);
  const { capabilities, unread, understood, findings } = describeCode(read, reportedIn);
  const binaries = new Set(files.flatMap(({ path, binary }) => (binary ? path : [])));
  const texts = new Map(read.map(({ path, text }) => [path, text]));
  return {
    ...withinLimits(capabilities, [...unread, ...packedScripts(reportedIn(binaries))]),
    licence: await readLicenceWithParts(files, (path) => texts.get(path), parts),
    parts,
    understood,
    findings: withFingerprints(findings, read),
  };
}

/** The checks scan the text of scripts inside an archive, but nothing parses them. */
function packedScripts(reported: Finding[]): UnreadCode[] {
  return reported.flatMap(({ code, reason, path }) =>
    code === 'binary' && reason === 'packed-scripts' && path ? { path, reason: 'packed' } : [],
  );
}

/** Gives each file its text and its facts, where it has any. */
export async function readSources(
  files: (SkillFile & { bytes: Buffer })[],
  factsOf: FactsReader,
  languages?: Map<string, string>,
) {
  const read = [];
  for (const file of files) {
    const text = textOf(file);
    const facts =
      text === undefined
        ? undefined
        : await tryToRead({ ...file, text }, factsOf, languages?.get(file.path));
    read.push({ ...file, text, facts });
  }
  return read;
}

/** A script saved as UTF-16 or Latin-1 counts as binary, and is still read. */
function textOf(file: SkillFile & { bytes: Buffer }): string | undefined {
  if (file.binary && !file.shebang && !languageOf({ path: file.path, text: '' })) return undefined;
  const { text, isScraps, obstacle } = readPlain(file);
  return (isScraps ?? obstacle) ? undefined : text;
}

/** A file that defeats a parser is listed as unread, and does not fail its push or the inbox. */
async function tryToRead(
  file: Source,
  factsOf: FactsReader,
  language = languageOf(file),
): Promise<FileFacts | undefined> {
  if (!language) return undefined;
  try {
    return await factsOf(file, language);
  } catch {
    return { language, effects: [{ kind: 'unread', reason: 'syntax', language, line: 1 }] };
  }
}

/**
 * Keeps a card small enough to send. Further places of one capability go first. If that is not
 * enough, the files whose capabilities were cut are listed as unread.
 */
function withinLimits(all: Capability[], unread: UnreadCode[]) {
  const distinct = distinctCapabilities(all);
  const kept = new Set(distinct.slice(0, MAX_ENTRIES));
  for (const one of all) if (kept.size < MAX_ENTRIES) kept.add(one);
  const cut = [...new Set(distinct.slice(MAX_ENTRIES).map(({ path }) => path))];
  // Each file's first unread place stays, so that no file passes for understood.
  const named = new Set<string>();
  const listed = unread.filter(({ path }, index) => {
    const isFirst = !named.has(path);
    named.add(path);
    return isFirst || index < MAX_ENTRIES;
  });
  return {
    capabilities: all.filter((one) => kept.has(one)),
    unreadCode: [...listed, ...cut.map((path) => ({ path, reason: 'too-large' as const }))],
  };
}
