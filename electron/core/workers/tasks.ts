import type { ErrorCode } from '#shared/errors/catalog.ts';
import type { TemplateValues } from '#shared/template.ts';
import { auditAsCsv } from '../audit/csv.ts';
import { searchAudit } from '../audit/list.ts';
import { exportEverything } from '../backups/export.ts';
import { stageRestore } from '../backups/restore.ts';
import { verifyFile } from '../backups/verify.ts';
import { writeBackup } from '../backups/write.ts';
import { listPublished } from '../catalog/published.ts';
import { adopt } from '../computer/adopt.ts';
import { findCandidates } from '../computer/candidates.ts';
import { changeFolder, updateFolders } from '../computer/changes.ts';
import { listFolder, readFolderFile, settleKept } from '../computer/contents.ts';
import { reportComputer } from '../computer/report.ts';
import { scanComputer } from '../computer/scan.ts';
import { changeAgent } from '../computer/whole-agent.ts';
import { checkpoint, type Database } from '../database/connection.ts';
import { storeArchives } from '../distribution/archives.ts';
import { buildMarketplace } from '../distribution/marketplace-repository.ts';
import { checkDraft, storeAsVersion } from '../drafts/inspect.ts';
import { mergeManifests } from '../drafts/merge.ts';
import { storeDraftFiles } from '../drafts/store.ts';
import { buildArchive } from '../files/archive.ts';
import { compareStored } from '../files/patches.ts';
import { storeBlob } from '../files/store.ts';
import { sweep } from '../files/sweep.ts';
import { recheckItems } from '../findings/recheck-items.ts';
import { recheckSome } from '../findings/recheck.ts';
import { changeInBulk } from '../library/bulk.ts';
import { checkOutput } from '../mcp/check-output.ts';
import { parseConfig } from '../mcp/config/parse.ts';
import { reviewTools } from '../mcp/review.ts';
import { mergeFields } from '../own-library/merge.ts';
import { submitPrivateSkill } from '../own-library/submit.ts';
import { listSkills } from '../skills/list.ts';
import { assessSome } from '../submissions/assess.ts';
import { approveSeveral, planApprovals, rejectSeveral } from '../submissions/bulk.ts';
import { compareItem } from '../submissions/compare.ts';
import { mergeItem } from '../submissions/merge.ts';
import { push, rehearsePush } from '../submissions/push.ts';
import { listSubmissions, readSubmission } from '../submissions/pusher-view.ts';
import { readRenamedSkillMd, storeRenamed } from '../submissions/rename.ts';

/** For work that opens a file of its own, as the command line has it do too. */
function onItsOwn<Input, Output>(work: (input: Input) => Output) {
  return (_db: Database, input: Input) => work(input);
}

/** What a worker can do. Each task takes the worker's own connection and one cloneable input. */
export const tasks = {
  adopt,
  approveSeveral,
  assessSome,
  auditAsCsv,
  buildArchive,
  buildMarketplace,
  changeAgent,
  changeFolder,
  changeInBulk,
  checkDraft,
  checkOutput,
  checkpoint,
  compareItem,
  compareStored,
  exportEverything: onItsOwn(exportEverything),
  findCandidates,
  listFolder,
  listPublished,
  listSkills,
  listSubmissions,
  mergeFields,
  mergeItem,
  mergeManifests,
  parseConfig,
  planApprovals,
  push,
  readFolderFile,
  readRenamedSkillMd,
  readSubmission,
  recheckItems,
  recheckSome,
  rehearsePush,
  rejectSeveral,
  reportComputer,
  reviewTools,
  scanComputer,
  searchAudit,
  settleKept,
  stageRestore: onItsOwn(stageRestore),
  storeArchives,
  storeAsVersion,
  storeBlob,
  storeDraftFiles,
  storeRenamed,
  submitPrivateSkill,
  sweep,
  updateFolders,
  verifyFile: onItsOwn(verifyFile),
  writeBackup: onItsOwn(writeBackup),
};

export type TaskName = keyof typeof tasks;
export type TaskInput<Name extends TaskName> = Parameters<(typeof tasks)[Name]>[1];
export type TaskOutput<Name extends TaskName> = Awaited<ReturnType<(typeof tasks)[Name]>>;

/** An error loses its class between threads, so an AppError travels as a value. */
export type Outcome = { value: unknown } | { code: ErrorCode; details?: TemplateValues };
