import type { AgentId } from '#shared/delivery/installer/agents.ts';
import { fillPlace, PART_NAME } from '#shared/delivery/plugins/places.ts';
import { KB } from '#shared/platform/limits.ts';
import type { PromptPart } from '#shared/registry/plugins/part-types.ts';
import { suggestName } from '#shared/registry/skill-md/name.ts';
import { slotKey } from '../parts/part.ts';
import { asBlockText } from '../shared-files/markdown.ts';
import { readDocument, writeDocument } from './document.ts';
import { withReferences } from './references.ts';
import { textOf, type RenderedPart, type Rendering } from './rendering.ts';

interface Rule {
  name: string;
  body: string;
  description: string;
  /** The files that it is for. With none, it is for all. */
  globs: string[];
  /** Cursor's kind of rule that applies only when its description fits, or when it is named. */
  isOnRequest: boolean;
}

const CODEX_RULE_BYTES = 32 * KB;
const EVERY_FILE = ['**', '**/*', '*'];

const RULE_FILES: Partial<Record<AgentId, (rule: Rule) => string>> = {
  'claude-code': (rule) =>
    writeDocument({
      fields: { paths: rule.globs.length > 0 ? rule.globs : undefined },
      body: withCondition({ ...rule, globs: [] }),
    }),
  // Cursor reads this header by lines, and would take quotes for a part of the pattern.
  cursor: ({ body, description, globs, isOnRequest }) =>
    [
      '---',
      `description: ${description}`.trimEnd(),
      `globs: ${globs.join(',')}`.trimEnd(),
      `alwaysApply: ${String(globs.length === 0 && !isOnRequest)}`,
      `---\n\n${body}\n`,
    ].join('\n'),
  'github-copilot': ({ body, description, globs, isOnRequest }) =>
    writeDocument({
      fields: {
        description: description || undefined,
        applyTo: isOnRequest ? undefined : globs.join(',') || '**',
      },
      body,
    }),
};

/** An agent gets a file for each rule or, if it reads just one file, all of them in one block there. */
export function renderRules(rendering: Rendering, place: string, parts: PromptPart[]) {
  const { plugin, agent } = rendering;
  const [rules, write] = [parts.map((part) => readRule(rendering, part)), RULE_FILES[agent]];
  if (!place.includes('*') || !write) {
    const value = asBlockText(rules.map(withCondition).join('\n\n'));
    if (agent === 'codex' && Buffer.byteLength(value) > CODEX_RULE_BYTES) {
      rendering.note('too-long', { kind: 'rule', name: plugin });
    }
    const key = slotKey(place, { keys: [plugin] });
    return value ? [{ kind: 'rule', name: plugin, key, content: { value } } as const] : [];
  }
  const taken = new Set<string>();
  return rules.map((rule): RenderedPart => {
    // Nothing calls a rule by its name, so it can always have the plugin's in front.
    const base = ['agents', plugin].includes(rule.name) ? plugin : `${plugin}-${rule.name}`;
    let name = base;
    for (let number = 2; taken.has(name); number++) name = `${base}-${number}`;
    taken.add(name);
    return { kind: 'rule', name, key: fillPlace(place, name), content: { value: write(rule) } };
  });
}

function readRule(rendering: Rendering, { path, name, description, globs }: PromptPart): Rule {
  const text = withReferences(rendering, { path, text: textOf(rendering, path), isInvoked: false });
  const { fields, body } = readDocument(path, text);
  const isForAll = fields.alwaysApply === true || globs.some((glob) => EVERY_FILE.includes(glob));
  return {
    name: PART_NAME.test(name) ? name.toLowerCase() : suggestName(name),
    body,
    description: description.replace(/\s+/g, ' '),
    globs: isForAll ? [] : globs,
    isOnRequest: fields.alwaysApply === false && globs.length === 0,
  };
}

/** Says in words when a rule applies, for an agent that has no setting for it. */
function withCondition({ name, body, description, globs, isOnRequest }: Rule): string {
  const files = globs.map((glob) => `\`${glob}\``).join(', ');
  if (files) return `For files that match ${files}:\n\n${body}`;
  if (!isOnRequest) return body;
  return `${description ? `Only where this fits: ${description}` : `Only when asked for "${name}":`}\n\n${body}`;
}
