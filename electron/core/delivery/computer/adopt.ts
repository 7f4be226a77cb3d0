import { createHash } from 'node:crypto';
import { THIS_COMPUTER, type Acting } from '#core/platform/audit/record.ts';
import type { Database, Transaction } from '#core/platform/database/connection.ts';
import { write } from '#core/platform/database/write.ts';
import { explainFaults } from '#core/platform/disk/file-errors.ts';
import { isWithin } from '#core/platform/disk/paths.ts';
import { readBlob, readManifest } from '#core/platform/files/read.ts';
import { storeManifests } from '#core/registry/files/store.ts';
import { traceLineage } from '#core/registry/lineage/trace.ts';
import { inspectSkill } from '#core/registry/packages/skill.ts';
import { findRelease, setPublished } from '#core/registry/skills/publishing.ts';
import { findSkillByName, requireSkill } from '#core/registry/skills/queries.ts';
import { noteRecordedSource } from '#core/registry/sources/adopted.ts';
import { approveItem } from '#core/registry/submissions/approve.ts';
import { incomingFilesOf } from '#core/registry/submissions/arrival.ts';
import { requireItem } from '#core/registry/submissions/items.ts';
import { planStep } from '#core/registry/submissions/plan.ts';
import { recordSubmission } from '#core/registry/submissions/record.ts';
import type { Adopted, Adoption } from '#shared/delivery/computer/adoption.ts';
import { failure } from '#shared/delivery/errors.ts';
import { SKILL_FILE } from '#shared/platform/files/manifest.ts';
import { asProblem } from '#shared/registry/findings/as-problem.ts';
import { nameSkillMd } from '#shared/registry/skill-md/rename.ts';
import { writeBasedOn } from '#shared/registry/submissions/based-on.ts';
import type { Home } from '../installer/home.ts';
import { executablesOf, readReceipt, setReceipt } from '../installer/receipts.ts';
import { listScopes } from './folders.ts';
import { openSkillsCliLocks } from './skills-cli-locks.ts';
import { findVersionOf } from './version-lookup.ts';

type Request = Adoption & { home: Home; actor: Acting; now: number };
type Chosen = Awaited<ReturnType<typeof prepare>>;

/**
 * Adopts local skills into the registry, in a worker. No skill's folder is written to: only the
 * database and the receipts change.
 */
export async function adopt(db: Database, request: Request): Promise<Adopted> {
  const chosen: Chosen[] = [];
  for (const choice of request.skills) chosen.push(await prepare(db, choice, request.now));

  const submitted = await write(db, (tx) => {
    const outcome = submitAndApprove(tx, request, chosen);
    if (request.publish) for (const one of chosen) publishIfNone(tx, request, one);
    return outcome;
  });
  const scopes = listScopes(db, request.home).map(({ path }) => path);
  const waiting = new Set(submitted.pending.map(({ name }) => name));
  const skills = chosen
    .filter(({ name }) => !waiting.has(name))
    .flatMap((one) => explainFaults(() => recordInstalls(db, request.home, scopes, one)));
  return { ...submitted, skills };
}

/** Gives the stored files their name, and checks them as a push is checked. */
async function prepare(db: Database, choice: Adoption['skills'][number], now: number) {
  const { name } = choice;
  const entries = readManifest(db, choice.digest).map((file) => {
    const stored = readBlob(db, file.sha256);
    const isNamed = file.path === SKILL_FILE && !file.binary;
    const bytes = isNamed ? Buffer.from(nameSkillMd(stored.toString(), name)) : stored;
    return { ...file, size: bytes.length, special: false, read: () => Promise.resolve(bytes) };
  });
  if (entries.length === 0) throw failure('adoption_expired');

  const inspected = await inspectSkill({ prefix: `${name}/`, entries, skipped: [] }, () => []);
  const { digest, findings } = inspected;
  const problem = findings.find(({ level }) => level === 'error');
  if (problem || !digest) {
    throw failure('adoption_invalid', {
      name,
      ...(problem ? asProblem(problem) : { problem: '' }),
    });
  }
  await storeManifests(db, [inspected.files], now);
  return { ...choice, skill: { ...inspected, digest, files: readManifest(db, digest) } };
}

/**
 * An item that would undo, bring back or replace something stays pending, where a reviewer can
 * merge it.
 */
function submitAndApprove(
  tx: Transaction,
  { actor, home, publish, now }: Request,
  chosen: Chosen[],
): Omit<Adopted, 'skills'> {
  const isNew = ({ name, expectedVersion, skill: { digest } }: Chosen) =>
    expectedVersion === undefined
      ? !findVersionOf(tx, digest)
      : findSkillByName(tx, name)?.manifest !== digest;
  const byName = Map.groupBy(chosen.filter(isNew), ({ name }) => name);
  for (const [name, copies] of byName) {
    if (new Set(copies.map(({ skill }) => skill.digest)).size > 1) {
      throw failure('adoption_same_name', { name });
    }
  }
  const skills = [...byName.values()].flatMap(([first]) => first?.skill ?? []);
  if (skills.length === 0) return { submissionId: null, pending: [] };

  const basedOn = writeBasedOn(
    [...byName.values()].flat().flatMap((one) => basesOf(tx, home, one)),
  );
  const header = {
    message: '',
    meta: basedOn ? { basedOn } : {},
    checks: [],
    createdAt: now,
    packageSha: createHash('sha256')
      .update(skills.map(({ digest }) => digest).join())
      .digest('hex'),
    packageSize: skills.flatMap(({ files }) => files).reduce((sum, { size }) => sum + size, 0),
  };
  const steps = skills.map((skill) => planStep(tx, THIS_COMPUTER.id, skill, false));
  const { id, itemIds } = recordSubmission(tx, THIS_COMPUTER, undefined, header, steps);

  const pending: Adopted['pending'] = [];
  const recordedSourceOf = openSkillsCliLocks(home);
  for (const item of itemIds.map((itemId) => requireItem(tx, itemId))) {
    if (item.status !== 'pending') continue;
    const { name } = item;
    const [{ expectedVersion, skill, sources }] = byName.get(name) as [Chosen];
    const recorded = sources.map(({ path }) => recordedSourceOf(path)).find(Boolean);
    if (recorded) noteRecordedSource(tx, item.id, recorded);
    const namesake = findSkillByName(tx, name);
    if (namesake && expectedVersion === undefined) throw failure('name_taken', { name });
    if (traceLineage(tx, incomingFilesOf(tx, item, name), namesake).lineage.setbacks.length > 0) {
      pending.push({ itemId: item.id, name });
      continue;
    }
    const destination =
      namesake && expectedVersion !== undefined
        ? { skillId: namesake.id, expectedVersion }
        : { kind: item.kind, name };
    approveItem(tx, actor, item.id, { manifest: skill.digest, destination, publish }, now);
  }
  return { submissionId: id, pending };
}

/** Lists the versions of its skill that the folders' receipts say they were installed or adopted as. */
function basesOf(db: Database, home: Home, { name, sources }: Chosen) {
  return sources
    .flatMap(({ path }) => findVersionOf(db, readReceipt(home, path)?.digest) ?? [])
    .filter((held) => held.name === name);
}

/**
 * Publishes a version that the registry had already, unless another is published: an older copy
 * never displaces that.
 */
function publishIfNone(tx: Transaction, { actor, now }: Request, { skill }: Chosen): void {
  const known = findVersionOf(tx, skill.digest);
  if (!known || requireSkill(tx, known.id).publishedVersion !== null) return;
  if (!findRelease(tx, known.id, known.version)) {
    setPublished(tx, actor, known.id, known.version, now);
  }
}

function recordInstalls(db: Database, home: Home, scopes: string[], { skill, sources }: Chosen) {
  const adopted = findVersionOf(db, skill.digest);
  if (!adopted) return [];
  for (const { path: folder, digest } of sources) {
    if (digest === null) continue;
    const { by = 'app', written = false, scope } = readReceipt(home, folder) ?? {};
    setReceipt(home, folder, {
      folder,
      scope: scope ?? scopes.findLast((path) => path && isWithin(path, folder)) ?? '',
      name: adopted.name,
      version: adopted.version,
      digest: skill.digest,
      executables: executablesOf(skill.files),
      by,
      written,
      sourceDigest: digest === skill.digest ? undefined : digest,
    });
  }
  return adopted;
}
