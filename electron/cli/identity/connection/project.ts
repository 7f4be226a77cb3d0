import { existsSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { z } from 'zod';
import { Failure } from '../../platform/failure.ts';
import { readJsonFile } from '../../platform/json-file.ts';
import { checkedFingerprint } from './address.ts';

export const PROJECT_FILE = '.agent-skills.json';

const projectSchema = z.looseObject({
  server: z.string().optional(),
  fingerprint: z.string().optional(),
  skills: z.string().optional(),
});

export interface Project {
  file?: string;
  server?: string;
  fingerprint?: string;
  skillsFolder?: string;
}

/** Reads the settings nearest above a path, within its repository. */
export function readProject(start: string): Project {
  const folder = resolve(start);
  const file = join(folder, PROJECT_FILE);
  if (!existsSync(file)) {
    const isTop = dirname(folder) === folder || existsSync(join(folder, '.git'));
    return isTop ? {} : readProject(dirname(folder));
  }
  const settings = readJsonFile(file, projectSchema);
  if (
    'key' in settings ||
    'token' in settings ||
    /sk_pub_|sd_install_/.test(JSON.stringify(settings))
  ) {
    const advice =
      'Remove it, have the key revoked, and use AGENT_SKILLS_TOKEN or "skilldesk login".';
    throw new Failure(
      'usage',
      'config_holds_key',
      `${file} holds a key, which must never be in a repository. ${advice}`,
    );
  }
  const { server, fingerprint, skills } = settings;
  return {
    file,
    server,
    fingerprint: fingerprint ? checkedFingerprint(fingerprint, file) : undefined,
    skillsFolder: skills === undefined ? undefined : resolve(folder, skills.replaceAll('\\', '/')),
  };
}
