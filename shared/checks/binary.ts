import { finding, type Finding } from '../findings/finding.ts';
import { isScript } from './script.ts';
import type { CheckedFile } from './text-file.ts';

export function checkBinaries(files: CheckedFile[]): Finding[] {
  return files
    .filter(({ binary }) => binary)
    .map((file) => {
      const { path } = file;
      return finding(isScript(file) ? 'binary.script' : 'binary.file', { path }, { path });
    });
}
