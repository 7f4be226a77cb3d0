import { eq } from 'drizzle-orm';
import { toolExecutions as calls } from '#core/mcp/servers/tables.ts';
import type { Database } from '#core/platform/database/connection.ts';
import { wasPrevented } from '#shared/trials/playground/call-outcome.ts';
import type { Conversation } from '#shared/trials/playground/schemas.ts';
import type { Reply, ToolUse, Turn } from '#shared/trials/playground/turn-schemas.ts';

const ENDINGS: Partial<Record<Reply['status'], string>> = {
  generating: 'Still being written.',
  stopped: 'Stopped.',
  length_limit: 'Cut off at the token limit.',
  step_limit: 'Ended at the step limit.',
  filtered: 'Withheld by the provider.',
};

/** Renders the present branch, with the active reply of each side. */
export function asMarkdown(db: Database, { title, turns }: Conversation): string {
  const sent = turns.filter(({ state }) => state !== 'draft');
  const blocks = [
    `# ${plain(title ?? 'Conversation')}`,
    ...sent.flatMap((turn) => turnBlocks(db, turn)),
  ];
  return `${blocks.join('\n\n')}\n`;
}

function turnBlocks(db: Database, { text, image, replies }: Turn): string[] {
  const active = replies
    .filter((reply) => reply.active)
    .sort((a, b) => a.side.localeCompare(b.side));
  return [
    image?.styleName ? `## You (style: ${plain(image.styleName)})` : '## You',
    fenced(text),
    ...active.flatMap((reply) => replyBlocks(db, reply, active.length > 1)),
  ];
}

function replyBlocks(db: Database, reply: Reply, isCompared: boolean): string[] {
  const { side, model, skills, steps, failure, status, tokensIn, tokensOut } = reply;
  const offered = skills.map(
    ({ name, version, source, loaded }) =>
      `${name} (${version ? `version ${version}` : source.kind}, ${loaded ? 'loaded' : 'not loaded'})`,
  );
  const notes = [
    reply.imageUrl && 'An image, which this file does not hold.',
    failure?.message ?? ENDINGS[status],
    offered.length > 0 && `Skills: ${offered.join(', ')}.`,
    `Tokens: ${tokensIn} in, ${tokensOut} out.`,
  ];
  return [
    `## ${isCompared ? `${side.toUpperCase()}: ` : ''}${plain(model.presetName)} (${plain(model.modelId)})`,
    ...steps.flatMap((step) => [
      ...(step.text.trim() ? [quoted(step.text)] : []),
      ...step.calls.flatMap((call) => callBlocks(db, call)),
    ]),
    plain(notes.filter(Boolean).join(' ')),
  ];
}

function callBlocks(db: Database, call: ToolUse): string[] {
  const { id, toolName, arguments: args } = call;
  const status = wasPrevented(call) ? 'not called' : call.status;
  const output = db
    .select({ output: calls.output })
    .from(calls)
    .where(eq(calls.id, id))
    .get()?.output;
  const blocks = [
    `Tool call: ${plain(toolName)} (${status})`,
    fenced(JSON.stringify(args, null, 2), 'json'),
  ];
  return output ? [...blocks, fenced(output)] : blocks;
}

function plain(text: string): string {
  return text.replace(/\s+/g, ' ').replace(/[\\`*_[\]<>&#|~]/g, '\\$&');
}

function fenced(text: string, language = 'text'): string {
  const longest = (text.match(/`+/g) ?? ['']).reduce((most, run) => Math.max(most, run.length), 2);
  const fence = '`'.repeat(longest + 1);
  return `${fence}${language}\n${text}\n${fence}`;
}

/** A reply is Markdown. In a quotation, a fence that it leaves open ends with it. */
function quoted(text: string): string {
  return text
    .trim()
    .split(/\r\n|[\r\n]/)
    .map((line) => `> ${line}`.trimEnd())
    .join('\n');
}
