import multipart from '@fastify/multipart';
import rateLimit from '@fastify/rate-limit';
import Fastify, { type FastifyBaseLogger, type FastifyInstance } from 'fastify';
import type { Services } from '#core/data-folder/open.ts';
import { MINUTE_MS } from '#shared/limits.ts';
import { controlAccess } from './access.ts';
import { AttemptStore } from './attempt-store.ts';
import { ignoreBlanks } from './blanks.ts';
import { guardBrowsers } from './browser-guard.ts';
import type { ProgramFiles } from './configuration.ts';
import { manageConnections } from './connections.ts';
import { answerErrors, sendError } from './errors.ts';
import type { Listener } from './listener.ts';
import { ZOD_COMPILERS } from './route-schema.ts';
import { accountHandlers } from './routes/accounts.ts';
import { auditHandlers } from './routes/audit.ts';
import { backupHandlers } from './routes/backups.ts';
import { catalogHandlers } from './routes/catalog.ts';
import { channelHandlers } from './routes/channels.ts';
import { computerHandlers } from './routes/computer.ts';
import { deviceHandlers } from './routes/devices.ts';
import { distributionHandlers } from './routes/distribution.ts';
import { draftHandlers } from './routes/drafts.ts';
import { eventHandlers } from './routes/events.ts';
import { fileHandlers } from './routes/files.ts';
import { findingHandlers } from './routes/findings.ts';
import { imageStyleHandlers } from './routes/image-styles.ts';
import { jobHandlers } from './routes/jobs.ts';
import { keyHandlers } from './routes/keys.ts';
import { libraryHandlers } from './routes/library.ts';
import { mcpTesterHandlers } from './routes/mcp-tester.ts';
import { mcpHandlers } from './routes/mcp.ts';
import { modelHandlers } from './routes/models.ts';
import { ownLibraryHandlers } from './routes/own-library.ts';
import { ownHandlers } from './routes/own.ts';
import { personaHandlers } from './routes/personas.ts';
import { playgroundHandlers } from './routes/playground.ts';
import { promptHandlers } from './routes/prompts.ts';
import { pushHandlers } from './routes/pushes.ts';
import { serveRenderer } from './routes/renderer.ts';
import { settingsHandlers } from './routes/settings.ts';
import { sharingHandlers } from './routes/sharing.ts';
import { signInHandlers } from './routes/sign-in.ts';
import { skillHandlers } from './routes/skills.ts';
import { submissionHandlers } from './routes/submissions.ts';
import { systemHandlers } from './routes/system.ts';
import { triggerHandlers } from './routes/triggers.ts';
import { webhookHandlers } from './routes/webhooks.ts';
import { workspaceHandlers } from './routes/workspaces.ts';
import type { SharingControl } from './sharing/control.ts';
import { limitUnreadAnswers } from './transfers/answers.ts';
import { watchTransfers } from './transfers/watch.ts';
import { takeTurns } from './turns.ts';

interface AppOptions extends ProgramFiles {
  log: FastifyBaseLogger;
  listener: Listener;
  sharing: SharingControl;
  adminToken?: string;
  transferTickMs?: number;
}

/** Time for the largest zip over a slow link, after a wait in the upload queue. */
const REQUEST_TIMEOUT_MS = 10 * MINUTE_MS;

const FEATURES = [
  accountHandlers,
  auditHandlers,
  backupHandlers,
  catalogHandlers,
  channelHandlers,
  computerHandlers,
  deviceHandlers,
  distributionHandlers,
  draftHandlers,
  eventHandlers,
  fileHandlers,
  findingHandlers,
  imageStyleHandlers,
  jobHandlers,
  keyHandlers,
  libraryHandlers,
  mcpHandlers,
  mcpTesterHandlers,
  modelHandlers,
  ownHandlers,
  ownLibraryHandlers,
  personaHandlers,
  playgroundHandlers,
  promptHandlers,
  pushHandlers,
  settingsHandlers,
  sharingHandlers,
  signInHandlers,
  skillHandlers,
  submissionHandlers,
  systemHandlers,
  triggerHandlers,
  webhookHandlers,
  workspaceHandlers,
];

export async function createApp(services: Services, options: AppOptions): Promise<FastifyInstance> {
  const { listener } = options;
  const app = Fastify({
    ...(listener.tls && { https: listener.tls }),
    trustProxy: listener.trustedProxies?.length ? listener.trustedProxies : false,
    loggerInstance: options.log,
    requestTimeout: REQUEST_TIMEOUT_MS,
    frameworkErrors: sendError,
    return503OnClosing: false,
    schemaController: ZOD_COMPILERS,
    // Otherwise each route sets a timer while it is added.
    pluginTimeout: 0,
  });
  app.decorate('listener', listener);

  answerErrors(app);
  watchTransfers(app, services.events, options.transferTickMs);
  limitUnreadAnswers(app);
  takeTurns(app);
  manageConnections(app);
  guardBrowsers(app);
  controlAccess(app, services, options.adminToken);
  ignoreBlanks(app);
  await app.register(multipart);
  await app.register(rateLimit, { global: false, store: AttemptStore });

  for (const addHandlers of FEATURES) addHandlers(app, services, options.sharing);
  serveRenderer(app, options);
  return app;
}
