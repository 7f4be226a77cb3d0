// The entry of the thread that reads PDFs. It answers each file's bytes with a PdfContent.
import { parentPort } from 'node:worker_threads';
import { getDocumentProxy, getResolvedPDFJS } from 'unpdf';
import type { Obstacle } from '#shared/registry/checks/reading.ts';
import { joinReadings } from './text.ts';
import './node20.ts';

export interface PdfContent {
  pages: string[];
  /** The title, the author, bookmarks and the like. */
  properties: string;
  /** Attachments and scripts. */
  files: { path: string; bytes: Uint8Array }[];
  obstacle?: Obstacle;
}

export interface PdfRequest {
  data: Uint8Array;
  maxBytes: number;
}

type Document = Awaited<ReturnType<typeof getDocumentProxy>>;
type Page = Awaited<ReturnType<Document['getPage']>>;
type Actions = Map<unknown, unknown> | null | undefined;

interface Annotation {
  contentsObj?: { str: string };
  unsafeUrl?: string;
  fieldValue?: unknown;
  alternativeText?: string;
  actions?: Actions;
  fileId?: string;
  file?: { filename: string; content?: Uint8Array | null };
}

/** A gap between glyphs that is wider than this, in thousandths of a letter's height, is a space. */
const WORD_GAP = 150;

parentPort?.on('message', (request: PdfRequest) => {
  void readPdf(request).then((content) => parentPort?.postMessage(content));
});

async function readPdf({ data, maxBytes }: PdfRequest): Promise<PdfContent> {
  const content: PdfContent = { pages: [], properties: '', files: [] };
  /**
   * PDF.js asks this class for the tables of fonts that a file does not carry, and skips their
   * text.
   */
  class BinaryDataFactory {
    fetch({ kind }: { kind: string }) {
      if (kind === 'cMapUrl') content.obstacle = 'pdf-font';
      return Promise.reject(new Error('Not bundled'));
    }
  }
  let document: Document | undefined;
  try {
    const options = { verbosity: 0, maxImageSize: 0, disableFontFace: true, useWorkerFetch: false };
    document = await getDocumentProxy(data, { ...options, BinaryDataFactory });
    await readDocument(document, content, maxBytes);
  } catch (error) {
    content.obstacle = (error as Error).name === 'PasswordException' ? 'encrypted' : 'damaged';
  }
  await document?.loadingTask.destroy();
  return content;
}

async function readDocument(document: Document, content: PdfContent, maxBytes: number) {
  let [room, hasText] = [maxBytes, false];
  const addFile = (path: string, bytes?: Uint8Array | null) => {
    room -= bytes?.length ?? 0;
    if (bytes && room >= 0) content.files.push({ path, bytes });
  };
  const addScripts = (actions: Actions) => {
    for (const script of [...(actions?.values() ?? [])].flat()) {
      addFile('script.js', Buffer.from(String(script)));
    }
  };

  for (let number = 1; number <= document.numPages && room >= 0; number++) {
    const page = await document.getPage(number);
    const [text, annotations] = [
      await textOf(page),
      (await page.getAnnotations({ intent: 'any' })) as Annotation[],
    ];
    hasText ||= text.trim() !== '';
    const whole = joinReadings([text, ...annotations.flatMap(notesOf)]);
    room -= whole.length;
    if (room >= 0) content.pages.push(whole);
    addScripts(await page.getJSActions());
    for (const { actions, file, fileId } of annotations) {
      addScripts(actions);
      if (file) {
        addFile(file.filename, file.content ?? (await document.getAttachmentContent(fileId ?? '')));
      }
    }
    page.cleanup();
  }
  addScripts(await document.getJSActions());
  for (const [id, file] of (await document.getAttachments()) ?? []) {
    addFile(file.filename, file.content ?? (await document.getAttachmentContent(id)));
  }
  content.properties = (await propertiesOf(document)).slice(0, maxBytes);
  if (room < 0) content.obstacle = 'too-large';
  else if (!hasText) content.obstacle ??= 'no-text';
}

async function textOf(page: Page): Promise<string> {
  const { items } = await page.getTextContent();
  const shown = items
    .map((item) => ('str' in item ? item.str + (item.hasEOL ? '\n' : '') : ''))
    .join('');
  // PDF.js leaves out what lies beyond the page's edge, which other programs extract.
  const drawn = await drawnTextOf(page);
  const lettersIn = (text: string) => text.normalize('NFKC').replace(/[^\p{L}\p{N}]/gu, '').length;
  return lettersIn(drawn) > lettersIn(shown) ? joinReadings([shown, drawn]) : shown;
}

async function drawnTextOf(page: Page): Promise<string> {
  const { OPS, AnnotationMode } = await getResolvedPDFJS();
  const { fnArray, argsArray } = await page.getOperatorList({
    annotationMode: AnnotationMode.DISABLE,
  });
  const pieces = fnArray.map((operator, index) => {
    const [first, second] = (argsArray[index] ?? []) as unknown[];
    const isNewLine =
      operator === OPS.moveText || operator === OPS.setLeadingMoveText
        ? second !== 0
        : operator === OPS.endText || operator === OPS.nextLine;
    if (operator !== OPS.showText) return isNewLine ? '\n' : '';
    return (first as (number | { unicode: string })[])
      .map((glyph) => (typeof glyph === 'number' ? (glyph < -WORD_GAP ? ' ' : '') : glyph.unicode))
      .join('');
  });
  return pieces.join('');
}

function notesOf({ contentsObj, unsafeUrl, fieldValue, alternativeText }: Annotation): string[] {
  return [contentsObj?.str, unsafeUrl, fieldValue, alternativeText].flat().filter(isString);
}

async function propertiesOf(document: Document): Promise<string> {
  const { Custom: custom, ...info } = (await document.getMetadata()).info as {
    Custom?: Map<string, unknown> | object;
  };
  const customValues: unknown[] =
    custom instanceof Map ? [...custom.values()] : Object.values(custom ?? {});
  // PDF.js gives null for a file with no bookmarks, whatever its types say.
  const bookmarks = [...(((await document.getOutline()) as Bookmark[] | null) ?? [])];
  for (const { items } of bookmarks) bookmarks.push(...items);
  return [...Object.values(info), ...customValues, ...bookmarks.map(({ title }) => title)]
    .filter(isString)
    .join('\n');
}

interface Bookmark {
  title: string;
  items: Bookmark[];
}

function isString(value: unknown): value is string {
  return typeof value === 'string';
}
