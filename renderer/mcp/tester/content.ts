import { stringify } from 'yaml';
import { isJsonObject } from '#shared/mcp/servers/schemas.ts';
import { withBigInts } from '#shared/platform/long-integers.ts';

/** How to show one piece of a result, a resource or a prompt. */
export type Piece =
  | { kind: 'text'; caption: string; text: string }
  | { kind: 'image' | 'file'; caption: string; bytes: Blob }
  | { kind: 'link'; caption: string; uri: string };

/** SVG is left out, since it can hold scripts. */
const IMAGE_TYPE = /^image\/(?:png|jpe?g|gif|webp|bmp|avif)$/i;

export const textIn = (value: unknown) => (typeof value === 'string' ? value : '');
export const asJson = (value: unknown) => JSON.stringify(value, null, 2);

/** Unlike JSON, YAML shows the lines of a text as lines. */
export function asYaml(value: unknown): string {
  return stringify(value, withBigInts, { lineWidth: 0, blockQuote: 'literal' }).trimEnd();
}

/** A server may send anything. What is of no known kind is shown as the data that it is. */
export function pieceOf(block: unknown): Piece {
  const whole = isJsonObject(block) ? block : {};
  const { type, uri, name, mimeType, text, data, blob } = isJsonObject(whole.resource)
    ? whole.resource
    : whole;
  const caption = [name, uri, mimeType].map(textIn).filter(Boolean).join(' · ');

  if (typeof text === 'string') return { kind: 'text', caption, text };
  if (type === 'resource_link' && typeof uri === 'string') return { kind: 'link', caption, uri };
  const bytes = decode(data ?? blob);
  if (bytes) return { kind: IMAGE_TYPE.test(textIn(mimeType)) ? 'image' : 'file', caption, bytes };
  return { kind: 'text', caption, text: asYaml(block ?? null) };
}

/** The blob gets no media type, so that no browser will ever take it for a page. */
function decode(base64: unknown): Blob | undefined {
  if (typeof base64 !== 'string') return undefined;
  try {
    return new Blob([Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0))]);
  } catch {
    return undefined;
  }
}
