import { isJsonObject } from '#shared/mcp/servers/schemas.ts';
import { MASK } from '#shared/platform/api/mask.ts';
import { LongInteger } from '#shared/platform/long-integers.ts';

const inJson = (text: string) => JSON.stringify(text).slice(1, -1);

/** Strikes known secrets from what a server says, since servers echo them in errors and results. */
export class Redactor {
  #forms: string[] = [];

  add(...secrets: string[]): void {
    const forms = secrets.flatMap((secret) => [
      secret,
      inJson(secret),
      // A result's text is often JSON, which the log holds inside JSON.
      inJson(inJson(secret)),
      encodeURIComponent(secret.toWellFormed()),
      // A key in PEM form reaches stderr one line at a time.
      ...secret.split(/\r?\n/).filter((line) => line.length >= 16),
    ]);
    this.#forms = [...new Set([...this.#forms, ...forms])]
      .filter(Boolean)
      .sort((a, b) => b.length - a.length);
  }

  text(text: string): string {
    return this.#forms.reduce((result, form) => result.replaceAll(form, MASK), text);
  }

  value<Value>(value: Value): Value {
    if (this.#forms.length === 0) return value;
    if (typeof value === 'string') return this.text(value) as Value;
    if (value instanceof LongInteger) {
      const shown = this.text(value.digits);
      return shown === value.digits ? value : (shown as Value);
    }
    if (Array.isArray(value)) return value.map((item: unknown) => this.value(item)) as Value;
    if (!isJsonObject(value)) return value;
    const entries = Object.entries(value).map(([key, item]) => [this.text(key), this.value(item)]);
    return Object.fromEntries(entries) as Value;
  }
}
