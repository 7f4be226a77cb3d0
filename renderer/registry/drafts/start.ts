import { stringify } from 'yaml';
import { SKILL_FILE } from '#shared/platform/files/manifest.ts';
import { renameSkillMd } from '#shared/registry/skill-md/rename.ts';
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
  const files = [await storeSkillMd(`---\n${frontmatter}---\n\n# ${title}\n\n${t('template')}\n`)];
  return api.drafts.create({ body: { files } });
}

export async function startFromCopy(name: string, skill: Skill) {
  const [id, version] = [skill.id, workingNumberOf(skill)];
  const original = await api.skills.version({ id, version: String(version) });
  const text = await textOf(await api.skills.file({ id, query: { path: SKILL_FILE, version } }));
  const renamed = await storeSkillMd(renameSkillMd(text, name));
  const files = original.files.map((file) =>
    file.path === SKILL_FILE ? { ...file, ...renamed } : file,
  );
  return api.drafts.create({ body: { files } });
}

async function storeSkillMd(text: string) {
  const { sha256 } = await api.files.store({ body: new Blob([text]) });
  return { path: SKILL_FILE, sha256 };
}
