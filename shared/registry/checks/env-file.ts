import { fileNameOf } from '#shared/platform/files/manifest.ts';
import { finding, type Finding } from '../findings/finding.ts';
import { isBlank } from './secret-formats.ts';
import type { TextFile } from './text-file.ts';

const ENV_FILE = /^\.env(?:\.|$)|\.env$/i;
const FOR_COPYING = /example|sample|template|tmpl|dist|defaults?|schema/i;
const SETTING = /^[ \t\ufeff]{0,8}(?:export )?([A-Za-z_][\w.]{0,100})[ \t]{0,8}=(.*)/gm;
const NAMES_SHOWN = 5;

/** Reports a `.env` file that has values, whatever they look like, by its names alone. */
export function checkEnvFile({ path, text }: TextFile): Finding[] {
  const fileName = fileNameOf(path);
  if (!ENV_FILE.test(fileName) || FOR_COPYING.test(fileName)) return [];
  const names = new Set<string>();
  for (const [, name = '', written = ''] of text.matchAll(SETTING)) {
    const value = written.replace(/(?:^|\s)#.*|["']/g, '').trim();
    if (!isBlank(value) && names.add(name).size > NAMES_SHOWN) break;
  }
  if (names.size === 0) return [];
  const shown = [...names].map((name, index) => (index < NAMES_SHOWN ? name : '…'));
  return [finding('secret.env-file', { path }, { path, names: shown.join(', ') })];
}
