import {
  extensionOf,
  fileNameOf,
  type FileChange,
  type SkillFile,
} from '#shared/platform/files/manifest.ts';
import { finding, type Finding } from '../findings/finding.ts';

const SCRIPT_EXTENSIONS = new Set(
  `sh bash zsh fish ksh command ps1 psm1 bat cmd vbs py pyw ipynb js mjs cjs jsx ts mts cts tsx
   rb pl php lua r tcl awk applescript scpt groovy kts swift go
   c cc cpp rs java kt scala cs dart exs jl nu`.split(/\s+/),
);
const SCRIPT_NAMES = new Set(['makefile', 'justfile', 'dockerfile', 'rakefile']);
/** Zips made on a Windows drive under WSL mark every file executable, documents included. */
const DOCUMENT_EXTENSIONS = new Set(
  'md txt json yaml yml toml csv tsv xml html css svg png jpg jpeg gif webp pdf'.split(' '),
);

export function isScript({ path, shebang, executable }: Omit<SkillFile, 'sha256'>): boolean {
  const extension = extensionOf(path);
  return (
    shebang ||
    SCRIPT_EXTENSIONS.has(extension) ||
    SCRIPT_NAMES.has(fileNameOf(path).toLowerCase()) ||
    (executable && !DOCUMENT_EXTENSIONS.has(extension))
  );
}

export function checkScripts(changes: FileChange[]): Finding[] {
  return changes.flatMap(({ path, change, before, after }) => {
    const wasScript = before !== null && isScript(before);
    if (change === 'unchanged') return [];
    if (!after) return wasScript ? finding('script.removed', { path }, { path }) : [];
    if (wasScript) return finding('script.changed', { path }, { path });
    return isScript(after) ? finding('script.added', { path }, { path }) : [];
  });
}
