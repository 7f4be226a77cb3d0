import { posix } from 'node:path';
import { describeFile } from '#core/platform/files/content.ts';
import { fillPlace } from '#shared/delivery/plugins/places.ts';
import { SKILL_FILE } from '#shared/platform/files/manifest.ts';
import { asPrefix } from '#shared/registry/plugins/files.ts';
import { MANIFEST_PATHS } from '#shared/registry/plugins/formats.ts';
import type { SkillPart } from '#shared/registry/plugins/part-types.ts';
import { nameSkillMd } from '#shared/registry/skill-md/rename.ts';
import { withReferences } from './references.ts';
import { programsOnUse } from './render-prompts.ts';
import type { RenderedPart, Rendering } from './rendering.ts';

/** A skill's files are copied as they are, apart from the name and the references in SKILL.md. */
export function renderSkills(rendering: Rendering, place: string, skills: SkillPart[]) {
  const names = new Map(skills.map((skill) => [skill, rendering.nameOf('skill', skill.name)]));

  return [...names].map(([skill, name]): RenderedPart => {
    const prefix = asPrefix(skill.folder);
    const siblings = [...names].flatMap(([{ folder }, installedAs]) =>
      folder === posix.join(skill.folder, '..', installedAs) ? `${folder}/` : [],
    );
    const staysNear = (target: string) => siblings.some((one) => target.startsWith(one));
    const given = rendering.files.get(skill.path)?.bytes.toString() ?? '';
    const named = nameSkillMd(given, name);
    const text = withReferences(rendering, { ...skill, text: named, isInvoked: true }, staysNear);

    const files = [...rendering.files.values()]
      .filter(({ path }) => path.startsWith(prefix) && !rendering.withheld.has(path))
      .map((file) => {
        if (file.path !== skill.path) return { ...file, path: file.path.slice(prefix.length) };
        const bytes = text === given ? file.bytes : Buffer.from(text);
        return describeFile(SKILL_FILE, bytes, file.executable);
      })
      // With a manifest in it, Claude Code would load the folder as a plugin, hooks and all.
      .filter(
        ({ path }) =>
          !MANIFEST_PATHS.some((one) => one.startsWith('.') && one === path.toLowerCase()),
      );
    const programs = programsOnUse('skill', name, given);
    return { kind: 'skill', name, key: fillPlace(place, name), content: { files }, programs };
  });
}
