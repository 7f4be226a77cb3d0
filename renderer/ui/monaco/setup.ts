import { editor, languages } from 'monaco-editor/editor';
import EditorWorker from 'monaco-editor/editor/editor.worker?worker';
import { effectScope, watchEffect } from 'vue';
import { isDark } from '../theme.ts';
import { translateLines } from './translate-lines.ts';
// Monaco fixes its services at first use, so those for editing must load with those for reading.
import 'monaco-editor/features/bracketMatching/register';
import 'monaco-editor/features/clipboard/register';
import 'monaco-editor/features/codeEditor/register';
import 'monaco-editor/features/codicon/register';
import 'monaco-editor/features/comment/register';
import 'monaco-editor/features/diffEditor/register';
import 'monaco-editor/features/find/register';
import 'monaco-editor/features/hover/register';
import 'monaco-editor/features/linesOperations/register';
import 'monaco-editor/features/multicursor/register';
// The suggest feature's own entry leaves out the list of suggestions.
import 'monaco-editor/editor/contrib/suggest/browser/suggestController';
import 'monaco-editor/features/toggleTabFocusMode/register';
import 'monaco-editor/features/unicodeHighlighter/register';
import 'monaco-editor/features/wordOperations/register';
import 'monaco-editor/languages/definitions/register.all';

self.MonacoEnvironment = { getWorker: () => new EditorWorker() };

/** Monaco takes no CSS variables, so these themes repeat the page's colours. */
const THEMES = {
  light: { base: 'vs', page: '#ffffff', muted: '#5a6272', added: '#2da44e', removed: '#e5484d' },
  dark: {
    base: 'vs-dark',
    page: '#16181d',
    muted: '#9fa7b6',
    added: '#3fb950',
    removed: '#f85149',
  },
} as const;

for (const [name, { base, page, muted, added, removed }] of Object.entries(THEMES)) {
  const colors = {
    'editor.background': page,
    'editorLineNumber.foreground': muted,
    'diffEditor.insertedLineBackground': `${added}1c`,
    'diffEditor.insertedTextBackground': `${added}33`,
    'diffEditor.removedLineBackground': `${removed}1c`,
    'diffEditor.removedTextBackground': `${removed}33`,
  };
  editor.defineTheme(name, { base, inherit: true, rules: [], colors });
}
effectScope(true).run(() => watchEffect(() => editor.setTheme(isDark.value ? 'dark' : 'light')));

export const COMMON_OPTIONS: editor.IEditorOptions = {
  automaticLayout: true,
  fontFamily: getComputedStyle(document.documentElement).getPropertyValue('--font-mono'),
  fontSize: 12.5,
  lineHeight: 20,
  lineNumbersMinChars: 3,
  lineDecorationsWidth: 18,
  glyphMargin: true,
  hideCursorInOverviewRuler: true,
  minimap: { enabled: false },
  padding: { top: 8, bottom: 8 },
  scrollBeyondLastLine: false,
  scrollbar: { verticalScrollbarSize: 10, useShadows: false },
  overviewRulerBorder: false,
  renderLineHighlight: 'none',
  fixedOverflowWidgets: true,
  // Nothing may hide off to the right of a long line.
  wordWrap: 'on',
  stopRenderingLineAfter: -1,
  // Invisible and look-alike characters are boxed, but not everyday Chinese punctuation.
  unicodeHighlight: {
    nonBasicASCII: false,
    includeComments: true,
    allowedLocales: { 'zh-hans': true, 'zh-hant': true },
  },
};

/** Extensions that Monaco has no grammar for, with the nearest one that it has. */
const STAND_INS: Record<string, string> = {
  '.json': 'javascript',
  '.toml': 'ini',
  '.env': 'ini',
  '.zsh': 'shell',
};

export function languageOf(path: string, text: string): string {
  const extension = /\.[^./]+$/.exec(path)?.[0].toLowerCase() ?? '';
  const known = languages.getLanguages().find(({ extensions }) => extensions?.includes(extension));
  const byShebang = /^#!.*python/.test(text)
    ? 'python'
    : text.startsWith('#!')
      ? 'shell'
      : 'plaintext';
  return known?.id ?? STAND_INS[extension] ?? byShebang;
}

export function createModel(path: string, text: string): editor.ITextModel {
  const model = editor.createModel(text, languageOf(path, text));
  translateLines(model);
  return model;
}

/** Monaco would break the line at a stray CR, and number the rest unlike findings and comments do. */
export function createReadOnlyModel(path: string, text: string): editor.ITextModel {
  return createModel(path, text.includes('\n') ? text.replace(/\r(?!\n)/g, '␍') : text);
}
