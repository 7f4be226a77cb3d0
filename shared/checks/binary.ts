import type { SkillFile } from '../files/manifest.ts';
import { finding, type Finding } from '../findings/finding.ts';
import { isScript } from './script.ts';

export function checkBinaries(files: SkillFile[]): Finding[] {
  return files
    .filter(({ binary }) => binary)
    .map((file) => {
      const { path } = file;
      return finding(isScript(file) ? 'binary.script' : 'binary.file', { path }, { path });
    });
}
