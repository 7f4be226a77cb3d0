import { createHash } from 'node:crypto';
import { readFileSync, statSync } from 'node:fs';
import { basename, join } from 'node:path';
import type { Database } from '#core/platform/database/connection.ts';
import { findServed } from '#core/registry/catalog/served.ts';
import { isSkillFile } from '#core/registry/packages/layout.ts';
import { findRelease } from '#core/registry/skills/publishing.ts';
import { findSkillByName } from '#core/registry/skills/queries.ts';
import {
  COPY_REASONS,
  type Copy,
  type CopyReason,
  type Place,
} from '#shared/delivery/computer/schemas.ts';
import { SKILL_FILE } from '#shared/platform/files/manifest.ts';
import { parseSkillMd, type SkillMetadata } from '#shared/registry/skill-md/parse.ts';
import { repairSkillMd } from '#shared/registry/skill-md/repair.ts';
import { alwaysLoadedCost } from '#shared/registry/skill-md/tokens.ts';
import { recallsOf } from '../channels/recall.ts';
import { shortPathOf, type Home } from '../installer/home.ts';
import type { LinkTarget, InstallState } from '../installer/install-state.ts';
import { entriesOf } from '../installer/read-folder.ts';
import { findMergeOf, findVersionOf } from './version-lookup.ts';
import { inspectForApp } from './places.ts';

/** Describes how the folder at a real path compares with the registry's versions. */
export function describeCopy(
  db: Database,
  home: Home,
  path: string,
  places: Place[],
  linkTargets: LinkTarget[],
): Copy {
  const { onDisk, metadata, fault } = look(home, path, linkTargets);
  const receipt = onDisk?.receipt;
  const installed = findVersionOf(db, receipt?.digest);
  const isChanged = !onDisk?.isUnedited;
  // Edits that waited for review may have become a version since, which the receipt does not know.
  const approved = installed && isChanged ? findVersionOf(db, onDisk?.digest) : undefined;
  const wasApproved =
    approved?.id === installed?.id && (approved?.version ?? 0) > (installed?.version ?? 0);
  const [held, heldDigest] = wasApproved
    ? [approved, onDisk?.digest]
    : [installed, receipt?.digest];
  const name = held?.name ?? (metadata?.name || basename(path));
  const description = metadata?.description ?? '';
  const [skill, served] = [findSkillByName(db, name), findServed(db, name)];
  const [recall] = heldDigest ? recallsOf(db, [heldDigest]) : [];
  const problem = metadata?.findings.find(({ level }) => level === 'error') ?? null;

  function explain(): CopyReason {
    if (fault) return fault;
    const isEdited = isChanged && !wasApproved;
    if (onDisk.guard === 'plugin') return isChanged ? 'edited-in-plugin' : 'of-plugin';
    if (recall) return isEdited ? 'edited-recalled' : 'recalled';
    if (!held) {
      if (problem) return 'invalid';
      if (findVersionOf(db, onDisk.digest)) return 'same-as-library';
      return receipt ? 'from-elsewhere' : skill ? 'differs-from-library' : 'not-in-library';
    }
    if (isEdited) return findMergeOf(db, held.id, onDisk.digest) ? 'merged' : 'edited';
    if (!served) return 'not-served';
    if (served.digest === heldDigest) return 'published';
    const wasPublished = findRelease(db, held.id, held.version) !== undefined;
    return held.version > served.version && !wasPublished ? 'ahead-of-published' : 'superseded';
  }

  const reason = explain();
  const isInRoot = places.some((place) => place.path === path && place.agents.length > 0);
  const guard = onDisk?.guard ?? (isInRoot ? null : 'source');
  const followsLock = receipt?.by === 'command';
  const isOutdated = COPY_REASONS[reason] === 'outdated' && served !== undefined;
  return {
    id: createHash('sha256').update(path).digest('hex').slice(0, 16),
    path,
    label: shortPathOf(home, path),
    name,
    description,
    status: COPY_REASONS[reason],
    reason,
    problem: reason === 'invalid' || COPY_REASONS[reason] === 'edited' ? problem : null,
    guard,
    followsLock,
    updatable: isOutdated && onDisk?.isUnedited === true && !guard && !followsLock,
    version: held?.version ?? recall?.version ?? null,
    recallReason: recall?.reason ?? null,
    skill: skill ? { ...skill, servedVersion: served?.version ?? null } : null,
    tokenCost: metadata ? alwaysLoadedCost({ name, description }) : 0,
    places,
  };
}

type Look =
  | { onDisk: InstallState; metadata: SkillMetadata; fault?: undefined }
  | { onDisk?: InstallState; metadata?: undefined; fault: CopyReason };

const FAULTS: Partial<Record<string, CopyReason>> = {
  ELOOP: 'looping-link',
  EACCES: 'not-permitted',
  EPERM: 'not-permitted',
};

function look(home: Home, path: string, linkTargets: LinkTarget[]): Look {
  try {
    if (!statSync(path, { throwIfNoEntry: false })) return { fault: 'dangling-link' };
    const onDisk = inspectForApp(home, path, linkTargets);
    const names = entriesOf(path).map(({ name }) => name);
    const file = names.includes(SKILL_FILE) ? SKILL_FILE : names.find(isSkillFile);
    if (!file) return { onDisk, fault: 'no-skill-file' };
    if (!statSync(join(path, file), { throwIfNoEntry: false })?.isFile()) {
      return { fault: 'skill-file-not-file' };
    }
    const { text } = repairSkillMd(readFileSync(join(path, file), 'utf8'));
    return { onDisk, metadata: parseSkillMd(text) };
  } catch (error) {
    return { fault: FAULTS[(error as NodeJS.ErrnoException).code ?? ''] ?? 'unreadable' };
  }
}
