import type { Tasks } from '#core/platform/workers/task-types.ts';
import { makeCardBatch, makeCards } from './cards/make.ts';
import { parseSlice, sliceUnparsed } from './cards/parse-ahead.ts';
import { listPublished } from './catalog/published.ts';
import { checkDraft, storeAsVersion } from './drafts/inspect.ts';
import { mergeManifests } from './drafts/merge.ts';
import { storeDraftFiles } from './drafts/store.ts';
import { compareStored } from './files/patches.ts';
import { storeBlob } from './files/store.ts';
import { recheckSkillBatch } from './findings/recheck.ts';
import { recheckItems } from './findings/recheck-items.ts';
import { changeInBulk } from './skills/bulk.ts';
import { listSkills } from './skills/list.ts';
import { recordScan } from './sources/record.ts';
import { reportOnOffers } from './sources/report.ts';
import { listOffers, scanSource } from './sources/scan.ts';
import { submitOffers } from './sources/submit.ts';
import { assessBatch } from './submissions/assess.ts';
import { approveSeveral, planApprovals, rejectSeveral } from './submissions/bulk.ts';
import { compareItem } from './submissions/compare.ts';
import { mergeItem } from './submissions/merge.ts';
import { push, dryRunPush } from './submissions/push.ts';
import { listSubmissions, readSubmission } from './submissions/pusher-view.ts';
import { readRenamed, storeRenamed } from './submissions/rename.ts';

/** This domain's work that runs in a worker thread. */
export const tasks = {
  approveSeveral,
  assessBatch,
  changeInBulk,
  checkDraft,
  compareItem,
  compareStored,
  listOffers,
  listPublished,
  listSkills,
  listSubmissions,
  makeCardBatch,
  makeCards,
  mergeItem,
  mergeManifests,
  parseSlice,
  planApprovals,
  push,
  readRenamed,
  readSubmission,
  recheckItems,
  recheckSkillBatch,
  recordScan,
  dryRunPush,
  rejectSeveral,
  reportOnOffers,
  scanSource,
  sliceUnparsed,
  storeAsVersion,
  storeBlob,
  storeDraftFiles,
  storeRenamed,
  submitOffers,
} satisfies Tasks;
