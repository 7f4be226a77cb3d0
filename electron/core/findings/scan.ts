import { LRUCache } from 'lru-cache';
import { checkContent } from '#shared/checks/checks.ts';
import { extensionOf, SKILL_FILE } from '#shared/files/manifest.ts';
import type { PrintedFinding } from '#shared/findings/schemas.ts';
import { parseSkillMd, type SkillMetadata } from '#shared/skill-md/parse.ts';
import { estimateTokens } from '#shared/skill-md/tokens.ts';
import { oncePerConnection, type Database } from '../database/connection.ts';
import { digestOf } from '../files/content.ts';
import { readBlob } from '../files/read.ts';
import type { FileToStore } from '../files/store.ts';
import { withText } from '../packages/skill.ts';
import { withFingerprints } from './fingerprint.ts';

export interface Scan {
  metadata: SkillMetadata;
  /** All of them, uncapped. */
  findings: PrintedFinding[];
  /** In its Markdown files. */
  tokens: number;
}

/** Counted in findings, of about a kilobyte each. */
const recentOf = oncePerConnection(
  () =>
    new LRUCache<string, Scan>({
      maxSize: 30_000,
      sizeCalculation: ({ findings }) => findings.length + 2,
    }),
);

/** Today's checks on stored files, so that both sides of a comparison meet the same ones. For a worker. */
export function scanFiles(db: Database, files: FileToStore[]): Scan {
  const digest = digestOf(files);
  const known = recentOf(db).get(digest);
  if (known) return known;

  const read = files.map((file) => ({
    ...file,
    ...withText({ ...file, bytes: file.bytes ?? readBlob(db, file.sha256) }),
  }));
  const metadata = parseSkillMd(read.find(({ path }) => path === SKILL_FILE)?.text ?? '');
  const findings = withFingerprints([...metadata.findings, ...checkContent(read)], read);
  const tokens = read
    .filter(({ path }) => extensionOf(path) === 'md')
    .reduce((sum, { text = '' }) => sum + estimateTokens(text), 0);

  // A copy, since a slice of a text would keep all of the text in memory.
  const scan = structuredClone({ metadata, findings, tokens });
  recentOf(db).set(digest, scan);
  return scan;
}
