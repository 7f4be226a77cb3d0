import { stringify } from 'yaml';
import type { PickedFile } from '#renderer/ui/dropped-files.ts';
import { SKILL_FILE } from '#shared/platform/files/manifest.ts';
import { isMainFile } from '#shared/registry/kinds/kind.ts';
import { KIND_READERS } from '#shared/registry/kinds/readers.ts';
import { pluginFromRules } from '#shared/registry/plugins/from-rules.ts';
import type { Skill } from '#shared/registry/skills/schemas.ts';
import { workingNumberOf } from '#shared/registry/skills/versions.ts';
import { api } from '../api.ts';
import { textOf } from '../files/content.ts';
import { t } from './words.ts';

export function editorPath({ id }: { id: string }): string {
  return `/skills/drafts/${id}`;
}

export async function startFromTemplate(name: string, description: string) {
  const frontmatter = stringify({ name, description }, { lineWidth: 0, compat: 'yaml-1.1' });
  const title = name.replaceAll('-', ' ').replace(/^./, (letter) => letter.toUpperCase());
  const files = [
    await storeFile(SKILL_FILE, `---\n${frontmatter}---\n\n# ${title}\n\n${t('template')}\n`),
  ];
  return api.drafts.create({ body: { files } });
}

/** Starts a plugin from some rules, or with none from one rule to fill in. */
export async function startPlugin(name: string, description: string, rules: PickedFile[]) {
  const given =
    rules.length > 0
      ? rules
      : [{ path: `rules/${name}.md`, content: new Blob([`${t('ruleTemplate')}\n`]) }];
  const plugin = pluginFromRules(given, name, description);
  const files = [];
  for (const [path, { content }] of plugin?.files ?? []) files.push(await storeFile(path, content));
  for (const [path, text] of plugin?.written ?? []) files.push(await storeFile(path, text));
  return api.drafts.create({ body: { kind: 'plugin', files } });
}

export async function startFromCopy(name: string, skill: Skill) {
  const [{ id, kind }, version] = [skill, workingNumberOf(skill)];
  const original = await api.skills.version({ id, version: String(version) });
  const files = original.files.map(async (file) => {
    const { path } = file;
    if (!isMainFile(kind, path)) return file;
    const text = await textOf(await api.skills.file({ id, query: { path, version } }));
    return { ...file, ...(await storeFile(path, KIND_READERS[kind].rename(text, name))) };
  });
  return api.drafts.create({ body: { kind, files: await Promise.all(files) } });
}

async function storeFile(path: string, content: string | Blob) {
  const { sha256 } = await api.files.store({ body: new Blob([content]) });
  return { path, sha256 };
}
