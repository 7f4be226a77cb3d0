import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { z } from 'zod';
import { findHome, realPathOf, type Home, type Scope } from '#core/installs/home.ts';
import { writeJson } from '#core/installs/state-file.ts';
import { sha256Schema } from '#shared/files/manifest.ts';
import { agentSchema } from '#shared/installs/agents.ts';
import { skillNameSchema } from '#shared/skill-md/name.ts';
import { credentialsFile } from '../client/credentials.ts';
import { Failure } from '../client/failure.ts';
import { readJsonFile } from '../client/json-file.ts';

export const LOCK_FILE = 'agent-skills.lock.json';

const agentsSchema = z.array(agentSchema).min(1);

const entrySchema = z.looseObject({
  version: z.int().min(1),
  digest: sha256Schema,
  agents: agentsSchema,
  /** It was asked for by version, so `update` leaves it. */
  pinned: z.boolean().optional(),
  /** It came with the starter set, and goes when it leaves that. */
  starter: z.boolean().optional(),
});

/** Loose, so that what a later version adds survives being saved by this one. */
export const lockSchema = z.looseObject({
  lockVersion: z.literal(1),
  starter: z
    .looseObject({ agents: agentsSchema, without: z.array(z.string()).default([]) })
    .optional(),
  skills: z.record(skillNameSchema, entrySchema),
});

export type Lock = z.output<typeof lockSchema>;
export type Entry = z.output<typeof entrySchema>;

/** Where a command works. */
export interface Site {
  home: Home;
  scope: Scope;
  file: string;
  lock: Lock;
}

export function openSite(global: boolean | undefined): Site {
  const home = findHome();
  const here = realPathOf(process.cwd());
  const project = projectAbove(here, home) ?? here;
  // A project's folders in the home folder would be the user's own.
  const scope = global || project === home.folder ? '' : project;
  const file = join(scope || dirname(credentialsFile()), LOCK_FILE);
  const lock = existsSync(file)
    ? readJsonFile(file, lockSchema)
    : { lockVersion: 1 as const, skills: {} };
  return { home, scope, file, lock };
}

function projectAbove(folder: string, home: Home): string | undefined {
  if (folder === home.folder || dirname(folder) === folder) return undefined;
  const isTop = [LOCK_FILE, '.git'].some((name) => existsSync(join(folder, name)));
  return isTop ? folder : projectAbove(dirname(folder), home);
}

/** A skill may be named `constructor`. */
export function entryOf({ skills }: Lock, name: string): Entry | undefined {
  return Object.hasOwn(skills, name) ? skills[name] : undefined;
}

export function assertInstalled({ lock, file }: Site, names: string[]): void {
  const unknown = names.filter((name) => !entryOf(lock, name));
  if (unknown.length === 0) return;
  throw new Failure('invalid', 'not_installed', `${file} does not list ${unknown.join(', ')}.`);
}

/** Sorted, so that a change makes a small diff. */
export function writeLock(file: string, lock: Lock): void {
  const skills = Object.entries(lock.skills).sort(([a], [b]) => (a < b ? -1 : 1));
  // Under one name, so that the next run takes away what a killed one left in the project.
  writeJson(file, { ...lock, skills: Object.fromEntries(skills) }, `${file}.partial`);
}
