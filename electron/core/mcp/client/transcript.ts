import { MCP_LIMITS } from '#shared/mcp/servers/limits.ts';
import type { LogEntry } from '#shared/mcp/tester/schemas.ts';
import { shorten } from '#shared/platform/template.ts';
import { Redactor } from './redactor.ts';

const SUMMARY_LENGTH = 200;

/** The latest messages that passed over a connection, without secrets. */
export class Transcript {
  readonly redactor = new Redactor();
  readonly entries: LogEntry[] = [];
  readonly #onChange: () => void;
  #lastId = 0;

  constructor(onChange: () => void) {
    this.#onChange = onChange;
  }

  add(kind: LogEntry['kind'], summary: string, text = ''): void {
    this.entries.push({
      id: ++this.#lastId,
      kind,
      summary: this.excerpt(summary, SUMMARY_LENGTH),
      text: this.excerpt(text, MCP_LIMITS.logEntryLength),
      createdAt: Date.now(),
    });
    if (this.entries.length > MCP_LIMITS.logEntries) this.entries.shift();
    this.#onChange();
  }

  /**
   * Secrets are masked before the text is cut, or half of one could be left. The copy frees the
   * long original.
   */
  excerpt(text: string, length = SUMMARY_LENGTH): string {
    return structuredClone(shorten(this.redactor.text(text), length));
  }
}
