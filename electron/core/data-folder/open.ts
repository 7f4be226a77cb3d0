import type { Logger } from 'pino';
import { tokenOperations } from '../accounts/api-tokens.ts';
import { inviteOperations } from '../accounts/invites.ts';
import { accountRemovalOperations } from '../accounts/removal.ts';
import { accountOperations, ensureOwner } from '../accounts/service.ts';
import { signInOperations } from '../accounts/sign-in.ts';
import { auditOperations } from '../audit/service.ts';
import { finishRestore } from '../backups/restore.ts';
import { makeBackup, scheduleBackups } from '../backups/schedule.ts';
import { backupOperations } from '../backups/service.ts';
import { catalogHistoryOperations } from '../catalog/history.ts';
import { catalogOperations } from '../catalog/service.ts';
import { computerOperations, updateAfterPublishing } from '../computer/service.ts';
import { FolderWatcher } from '../computer/watcher.ts';
import { bind, commit, type Context } from '../context.ts';
import { openMigrated } from '../database/migrate.ts';
import { formatOf } from '../database/read-only.ts';
import { deviceOperations } from '../devices/service.ts';
import { endpointOperations } from '../distribution/endpoint/service.ts';
import { createMarketplace } from '../distribution/marketplace.ts';
import { distributionOperations } from '../distribution/service.ts';
import { installTokenOperations } from '../distribution/tokens.ts';
import { draftOperations } from '../drafts/service.ts';
import { Events } from '../events/events.ts';
import { fileOperations } from '../files/service.ts';
import { recheckIfOutdated, recheckLibrary } from '../findings/library.ts';
import { findingOperations } from '../findings/service.ts';
import type { NetworkSettings } from '../http/choose-proxy.ts';
import { OutgoingClient } from '../http/outgoing.ts';
import { imageStyleOperations } from '../image-styles/service.ts';
import { findHome, type Home } from '../installs/home.ts';
import { keepHouse, scheduleHousekeeping } from '../jobs/housekeeping.ts';
import { createRunner } from '../jobs/runner.ts';
import { jobOperations } from '../jobs/service.ts';
import { keyOperations } from '../keys/service.ts';
import { libraryOperations } from '../library/service.ts';
import { callOperations, settleInterruptedCalls } from '../mcp/calls.ts';
import { offeredMcpOperations } from '../mcp/offered.ts';
import { mcpOperations } from '../mcp/service.ts';
import { Sessions } from '../mcp/sessions.ts';
import { mcpSignInOperations } from '../mcp/sign-in.ts';
import { refreshTools } from '../mcp/sync.ts';
import { testerOperations } from '../mcp/tester.ts';
import { modelOperations } from '../models/service.ts';
import { ownPromptOperations } from '../own-library/prompts.ts';
import { proposalOperations } from '../own-library/proposals.ts';
import { ownServerOperations } from '../own-library/servers.ts';
import { ownSkillOperations } from '../own-library/skills.ts';
import { cardOperations } from '../personas/cards.ts';
import { personaOperations } from '../personas/service.ts';
import { replyOperations } from '../playground/replies.ts';
import { conversationOperations } from '../playground/service.ts';
import { turnOperations } from '../playground/turns.ts';
import { variableOperations } from '../playground/variables.ts';
import { settleInterruptedReplies } from '../playground/write.ts';
import { Writers } from '../playground/writers.ts';
import { promptOperations } from '../prompts/service.ts';
import { settingsOperations } from '../settings/service.ts';
import { sharingOperations } from '../sharing/service.ts';
import { skillOperations } from '../skills/service.ts';
import { asStartError } from '../start-error.ts';
import { forgetAssessments } from '../submissions/assessments.ts';
import { bulkReviewOperations } from '../submissions/bulk-service.ts';
import { pushOperations } from '../submissions/push-service.ts';
import { reviewOperations } from '../submissions/review-service.ts';
import { threadOperations } from '../submissions/thread-service.ts';
import { runTriggerCases } from '../triggers/run.ts';
import { triggerOperations } from '../triggers/service.ts';
import { Vault } from '../vault/vault.ts';
import { deliver } from '../webhooks/deliver.ts';
import { webhookOperations } from '../webhooks/service.ts';
import { Workers } from '../workers/pool.ts';
import { workspaceOperations } from '../workspaces/service.ts';
import { claimFolder } from './lock.ts';
import { placesIn } from './places.ts';

export interface DataFolderOptions {
  folder: string;
  /** How a second process is told who has the folder, such as "skilldesk serve". */
  holder: string;
  home?: Home;
  /** By default, the proxy is the one that this process's variables name. */
  outgoing?: Partial<NetworkSettings>;
  clock: () => number;
  log: Logger;
  migrationsFolder: string;
  workerFile: string;
}

export type Services = Awaited<ReturnType<typeof openDataFolder>>;

export async function openDataFolder(options: DataFolderOptions) {
  const { db, unlock } = claim(options);
  const { folder, clock, log, home = findHome() } = options;
  const workers = new Workers(options.workerFile, placesIn(folder).database, log);
  const vault = new Vault(placesIn(folder).key);
  const site = { url: '', isShared: false };
  const events = new Events();
  const context: Context = {
    folder,
    format: formatOf(db),
    home,
    db,
    clock,
    log,
    workers,
    vault,
    site,
    events,
    watcher: new FolderWatcher(log, () => events.announce(['installs'])),
    outgoing: new OutgoingClient(options.outgoing),
    mcp: new Sessions(),
    writers: new Writers(),
  };
  const runner = await prepare(context).catch((error: unknown) => {
    db.$client.close();
    unlock();
    throw asStartError(error, folder);
  });
  const hangUp = () => Promise.all([context.writers.close(), context.mcp.closeAll()]);

  return {
    accountRemoval: bind(context, accountRemovalOperations),
    accounts: bind(context, accountOperations),
    audit: bind(context, auditOperations),
    backups: bind(context, backupOperations),
    bulkReview: bind(context, bulkReviewOperations),
    calls: bind(context, callOperations),
    cards: bind(context, cardOperations),
    catalog: bind(context, catalogOperations),
    catalogHistory: bind(context, catalogHistoryOperations),
    computer: bind(context, computerOperations),
    conversations: bind(context, conversationOperations),
    devices: bind(context, deviceOperations),
    distribution: bind(context, distributionOperations),
    drafts: bind(context, draftOperations),
    endpoint: bind(context, endpointOperations),
    files: bind(context, fileOperations),
    findings: bind(context, findingOperations),
    imageStyles: bind(context, imageStyleOperations),
    installTokens: bind(context, installTokenOperations),
    invites: bind(context, inviteOperations),
    jobs: bind(context, jobOperations),
    keys: bind(context, keyOperations),
    library: bind(context, libraryOperations),
    marketplace: createMarketplace(context),
    mcp: bind(context, mcpOperations),
    mcpSignIn: bind(context, mcpSignInOperations),
    models: bind(context, modelOperations),
    offeredMcp: bind(context, offeredMcpOperations),
    ownPrompts: bind(context, ownPromptOperations),
    ownServers: bind(context, ownServerOperations),
    ownSkills: bind(context, ownSkillOperations),
    personas: bind(context, personaOperations),
    prompts: bind(context, promptOperations),
    proposals: bind(context, proposalOperations),
    pushes: bind(context, pushOperations),
    replies: bind(context, replyOperations),
    settings: bind(context, settingsOperations),
    sharing: bind(context, sharingOperations),
    signIn: bind(context, signInOperations),
    skills: bind(context, skillOperations),
    submissions: bind(context, reviewOperations),
    tester: bind(context, testerOperations),
    threads: bind(context, threadOperations),
    tokens: bind(context, tokenOperations),
    triggers: bind(context, triggerOperations),
    turns: bind(context, turnOperations),
    variables: bind(context, variableOperations),
    webhooks: bind(context, webhookOperations),
    workspaces: bind(context, workspaceOperations),
    events: context.events,
    runner,
    /** Ends what waits on other programs, so that the requests which wait on that can end. */
    hangUp,
    async close() {
      await hangUp();
      await context.watcher.stop();
      await runner.stop();
      await context.outgoing.close();
      await workers.close();
      db.$client.close();
      unlock();
    },
  };
}

function claim({ folder, holder, migrationsFolder, log }: DataFolderOptions) {
  let unlock: (() => void) | undefined;
  try {
    unlock = claimFolder(folder, holder);
    if (finishRestore(folder, migrationsFolder)) log.info('Restored a backup');
    return { db: openMigrated(placesIn(folder).database, migrationsFolder), unlock };
  } catch (error) {
    unlock?.();
    throw asStartError(error, folder);
  }
}

/** Settles what the last process left, and starts no job yet. */
async function prepare(context: Context) {
  await ensureOwner(context);
  await scheduleHousekeeping(context);
  await settleInterruptedCalls(context);
  await settleInterruptedReplies(context);
  await commit(context, [], (db, now) => {
    scheduleBackups(db, now);
    // The checks may have changed since the folder was last open.
    forgetAssessments(db);
    recheckIfOutdated(db, now);
  });
  return createRunner(context, {
    'backup.create': makeBackup,
    'computer.update': updateAfterPublishing,
    'files.sweep': keepHouse,
    'library.recheck': recheckLibrary,
    'mcp.refresh': refreshTools,
    'triggers.run': runTriggerCases,
    'webhook.deliver': deliver,
  });
}
