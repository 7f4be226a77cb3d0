import { extensionOf } from '#shared/platform/files/manifest.ts';
import type { Capability, UnreadCode } from '#shared/registry/capabilities/schemas.ts';
import { isScript } from '#shared/registry/checks/script.ts';
import { finding, type Finding } from '#shared/registry/findings/finding.ts';
import { listCapabilities } from './capabilities.ts';
import type { FileFacts } from './effects.ts';
import { findFlows } from './flows/find-flows.ts';
import { joinFiles } from './join-files.ts';
import { withoutRepeats } from './flows/repeats.ts';
import { joinSourcedFiles } from './shell/join-sourced-files.ts';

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

/** A template is filled in before it runs, so its placeholders are no errors. */
const TEMPLATE = /(?:^|[/._-])templates?[/._-]/i;

/**
 * Joins the facts of one skill's files. Give it every file, with or without facts. `reportedIn`
 * gives the text checks' findings in some of the files, which are not repeated.
 */
export function describeCode(
  files: DescribedFile[],
  reportedIn: (paths: Set<string>) => Finding[] = () => [],
): SkillDescription {
  const effects = joinFiles(joinSourcedFiles(files));
  const unread = [
    ...files.flatMap(unreadFile),
    ...effects.flatMap((effect): UnreadCode[] => {
      if (effect.kind !== 'unread') return [];
      return [
        { path: effect.file, line: effect.line, reason: effect.reason, language: effect.language },
      ];
    }),
  ];
  const unreadPaths = new Set(unread.map(({ path }) => path));
  const invalid = files.flatMap(({ path, facts }) =>
    facts?.isInvalid && !TEMPLATE.test(path)
      ? finding('syntax.invalid', { path, line: facts.unparsedLine }, { path })
      : [],
  );
  const flows = findFlows(effects);
  const reported = reportedIn(
    new Set(flows.flatMap(({ places }) => places.map(({ path }) => path))),
  );
  return {
    capabilities: listCapabilities(effects),
    unread,
    understood: files.flatMap(({ path, facts }) => (facts && !unreadPaths.has(path) ? path : [])),
    findings: [...withoutRepeats(flows, reported), ...invalid],
  };
}

function unreadFile({
  path,
  facts,
  shebang = false,
  executable = false,
}: DescribedFile): UnreadCode[] {
  if (facts) {
    const { unparsedLine: line, language } = facts;
    return line ? [{ path, line, reason: 'syntax', language }] : [];
  }
  const isCode = isScript({ path, shebang, executable, size: 0, binary: false });
  return isCode ? [{ path, reason: 'language', language: extensionOf(path) || undefined }] : [];
}
