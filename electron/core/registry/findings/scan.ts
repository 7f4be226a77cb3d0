import { LRUCache } from 'lru-cache';
import { oncePerConnection, type Database } from '#core/platform/database/connection.ts';
import { digestOf } from '#core/platform/files/content.ts';
import { readBlob } from '#core/platform/files/read.ts';
import { extensionOf } from '#shared/platform/files/manifest.ts';
import { READ_LIMITS } from '#shared/platform/limits.ts';
import { checkContent } from '#shared/registry/checks/checks.ts';
import type { PrintedFinding } from '#shared/registry/findings/schemas.ts';
import type { Kind } from '#shared/registry/kinds/kind.ts';
import { KIND_READERS, type InnerSkill } from '#shared/registry/kinds/readers.ts';
import { pluginFilesOf } from '#shared/registry/plugins/files.ts';
import type { SkillMetadata } from '#shared/registry/skill-md/parse.ts';
import { estimateTokens } from '#shared/registry/skill-md/tokens.ts';
import { findReading, listReadings } from '../files/readings.ts';
import type { FileToStore } from '../files/store.ts';
import { readFileContent } from '../readers/read.ts';
import { withFingerprints } from './fingerprint.ts';

export interface Scan {
  metadata: SkillMetadata;
  /** The skill itself, or those in a plugin. */
  skills: InnerSkill[];
  /** All the findings, uncapped. */
  findings: PrintedFinding[];
  /** The estimated tokens in the skill's Markdown files. */
  tokens: number;
}

/** The cache of recent scans is bounded by its number of findings, which take about a kilobyte each. */
const recentOf = oncePerConnection(
  () =>
    new LRUCache<string, Scan>({
      maxSize: 30_000,
      sizeCalculation: ({ findings }) => findings.length + 2,
    }),
);

/**
 * Runs today's checks on stored files, so that both sides of a comparison meet the same checks. It
 * opens nothing: an archive or a document with no stored reading is reported as not read. Only a
 * worker calls it.
 */
export function scanFiles(db: Database, files: FileToStore[], kind: Kind): Scan {
  const readings = listReadings(db, files);
  // A reading can come later than its file, and a scan without it is then out of date.
  const key = kind + digestOf(files) + JSON.stringify(readings);
  const known = recentOf(db).get(key);
  if (known) return known;

  const hasReading = new Set(readings.map(({ sha256 }) => sha256));
  let room: number = READ_LIMITS.pushBytes;
  const read = files.map((file) => {
    const { sha256, binary, bytes = readBlob(db, sha256) } = file;
    const opened = room > 0 && hasReading.has(sha256) ? findReading(db, sha256) : undefined;
    room -= opened?.weight ?? 0;
    return { ...file, ...readFileContent({ bytes, binary }, opened) };
  });
  const [reader, texts] = [KIND_READERS[kind], pluginFilesOf(read)];
  const metadata = reader.metadataOf(texts);
  const skills = reader.skillsOf(texts, metadata);
  const findings = withFingerprints([...metadata.findings, ...checkContent(read, kind)], read);
  const tokens = read
    .filter(({ path }) => extensionOf(path) === 'md')
    .reduce((sum, { text = '' }) => sum + estimateTokens(text), 0);

  // The scan is cloned, since a slice of a text would keep all of the text in memory.
  const scan = structuredClone({ metadata, skills, findings, tokens });
  recentOf(db).set(key, scan);
  return scan;
}
