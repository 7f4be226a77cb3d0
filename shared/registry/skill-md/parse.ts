import { isScalar } from 'yaml';
import { LIMITS } from '#shared/platform/limits.ts';
import { shorten } from '#shared/platform/template.ts';
import { finding, type Finding, type Place } from '../findings/finding.ts';
import { nodeOf, readFrontmatter, textOf, type Frontmatter } from './frontmatter.ts';
import { isKnownKey } from './known-keys.ts';
import { isValidName, suggestName } from './name.ts';

export interface SkillMetadata {
  /** The name as written, valid or not. It is empty if there is none. */
  name: string;
  description: string;
  declaredVersion: string | null;
  /** Where each of these values is declared. */
  namePlace?: Place;
  descriptionPlace?: Place;
  versionPlace?: Place;
  findings: Finding[];
}

/** Keeps a paragraph given as a name or version from filling every list that shows it. */
export const MAX_LABEL_LENGTH = 200;

export function parseSkillMd(text: string): SkillMetadata {
  const frontmatter = readFrontmatter(text);
  if ('level' in frontmatter) return unreadableSkill(frontmatter);

  const name = readRequired(frontmatter, 'name', checkName);
  const description = readRequired(frontmatter, 'description', checkDescription);
  const placeOf = (key: string) => frontmatter.placeOf(nodeOf(frontmatter.map, key)?.range[0] ?? 0);
  return {
    name: shorten(name.text, MAX_LABEL_LENGTH),
    namePlace: placeOf('name'),
    description: description.text.trim(),
    descriptionPlace: placeOf('description'),
    ...readVersion(frontmatter),
    findings: [...name.findings, ...description.findings, ...findUnknownKeys(frontmatter)],
  };
}

export function unreadableSkill(...findings: Finding[]): SkillMetadata {
  return { name: '', description: '', declaredVersion: null, findings };
}

function readRequired(
  frontmatter: Frontmatter,
  field: string,
  check: (text: string, place: Place) => Finding[],
): { text: string; findings: Finding[] } {
  const node = nodeOf(frontmatter.map, field);
  const place = frontmatter.placeOf(node?.range[0] ?? 0);
  const text = textOf(node, frontmatter.document);
  if (text === null) {
    return { text: '', findings: [finding('structure.field-not-text', place, { field })] };
  }
  if (text.trim() === '') {
    return { text: '', findings: [finding('structure.field-missing', place, { field })] };
  }
  return { text, findings: check(text, place) };
}

function checkName(name: string, place: Place): Finding[] {
  if (isValidName(name)) return [];
  const values = { name, limit: LIMITS.nameLength, suggestion: suggestName(name) };
  return [finding('structure.name-invalid', place, values)];
}

function checkDescription(description: string, place: Place): Finding[] {
  const { length } = Array.from(description.trim());
  const limit = LIMITS.descriptionLength;
  return length > limit ? [finding('frontmatter.long-description', place, { length, limit })] : [];
}

function readVersion(frontmatter: Frontmatter) {
  const { map, document } = frontmatter;
  for (const node of [nodeOf(map, 'version'), nodeOf(nodeOf(map, 'metadata'), 'version')]) {
    const version = textOf(node, document)?.trim();
    if (node && version) {
      const versionPlace = frontmatter.placeOf(node.range[0]);
      return { declaredVersion: shorten(version, MAX_LABEL_LENGTH), versionPlace };
    }
  }
  return { declaredVersion: null };
}

function findUnknownKeys(frontmatter: Frontmatter): Finding[] {
  return frontmatter.map.items
    .map(({ key }) => key)
    .filter((key) => isScalar(key))
    .filter((key) => !isKnownKey(key.source))
    .slice(0, LIMITS.findingsPerCode)
    .map((key) =>
      finding('frontmatter.unknown-key', frontmatter.placeOf(key.range[0]), { key: key.source }),
    );
}
