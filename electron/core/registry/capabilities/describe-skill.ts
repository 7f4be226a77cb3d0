import { extensionOf } from '#shared/platform/files/manifest.ts';
import type { Capability, UnreadCode } from '#shared/registry/capabilities/schemas.ts';
import { isScript } from '#shared/registry/checks/script.ts';
import type { Finding } from '#shared/registry/findings/finding.ts';
import { capabilityOf } from './capabilities.ts';
import type { FileFacts } from './effects.ts';

export interface DescribedFile {
  path: string;
  facts?: FileFacts | undefined;
  shebang?: boolean;
  executable?: boolean;
}

export interface SkillDescription {
  capabilities: Capability[];
  unread: UnreadCode[];
  /** The paths of the files that were read in full. */
  understood: string[];
  findings: Finding[];
}

/**
 * Joins the facts of one skill's files. Give it every file, with or without facts. `reported` are
 * the text checks' findings, which are not repeated.
 */
export function describeSkill(files: DescribedFile[], reported: Finding[] = []): SkillDescription {
  const capabilities = new Map<string, Capability>();
  const unread: UnreadCode[] = [];
  const understood: string[] = [];
  for (const { path, facts, shebang = false, executable = false } of files) {
    if (!facts) {
      if (isScript({ path, shebang, executable, size: 0 } as Parameters<typeof isScript>[0])) {
        unread.push({ path, reason: 'language', language: extensionOf(path) || undefined });
      }
      continue;
    }
    const before = unread.length;
    const { language, unparsedLine } = facts;
    if (unparsedLine) unread.push({ path, line: unparsedLine, reason: 'syntax', language });
    for (const effect of facts.effects.flatMap((one) =>
      one.kind === 'code' ? (one.effects ?? []) : one,
    )) {
      const { line, inDocument } = effect;
      if (effect.kind === 'unread') {
        unread.push({ path, line, reason: effect.reason, language: effect.language });
      }
      const described = capabilityOf(effect);
      if (!described) continue;
      const capability = { ...described, path, line, ...(inDocument && { inDocument }) };
      capabilities.set(JSON.stringify(capability), capability);
    }
    if (unread.length === before) understood.push(path);
  }
  void reported;
  return { capabilities: [...capabilities.values()], unread, understood, findings: [] };
}
