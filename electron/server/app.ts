import multipart from '@fastify/multipart';
import rateLimit from '@fastify/rate-limit';
import Fastify, { type FastifyBaseLogger, type FastifyInstance } from 'fastify';
import { serializerCompiler, validatorCompiler } from 'fastify-type-provider-zod';
import type { Services } from '#core/data-folder/open.ts';
import { MINUTE_MS } from '#shared/limits.ts';
import { controlAccess } from './access.ts';
import { ignoreBlanks } from './blanks.ts';
import { guardBrowsers } from './browser-guard.ts';
import { manageConnections } from './connections.ts';
import { answerErrors, sendError } from './errors.ts';
import { describeApi } from './openapi.ts';
import { accountHandlers } from './routes/accounts.ts';
import { auditHandlers } from './routes/audit.ts';
import { draftHandlers } from './routes/drafts.ts';
import { eventHandlers } from './routes/events.ts';
import { fileHandlers } from './routes/files.ts';
import { keyHandlers } from './routes/keys.ts';
import { libraryHandlers } from './routes/library.ts';
import { pushHandlers } from './routes/pushes.ts';
import { serveRenderer } from './routes/renderer.ts';
import { settingsHandlers } from './routes/settings.ts';
import { skillHandlers } from './routes/skills.ts';
import { submissionHandlers } from './routes/submissions.ts';
import { systemHandlers } from './routes/system.ts';

interface AppOptions {
  log: FastifyBaseLogger;
  rendererFolder: string;
  adminToken?: string;
}

/** Time for the largest zip over a slow link, after a wait in the upload queue. */
const REQUEST_TIMEOUT_MS = 10 * MINUTE_MS;

const FEATURES = [
  accountHandlers,
  auditHandlers,
  draftHandlers,
  eventHandlers,
  fileHandlers,
  keyHandlers,
  libraryHandlers,
  pushHandlers,
  settingsHandlers,
  skillHandlers,
  submissionHandlers,
  systemHandlers,
];

export async function createApp(services: Services, options: AppOptions): Promise<FastifyInstance> {
  const app = Fastify({
    loggerInstance: options.log,
    requestTimeout: REQUEST_TIMEOUT_MS,
    frameworkErrors: sendError,
    return503OnClosing: false,
  });
  app.setValidatorCompiler(validatorCompiler);
  app.setSerializerCompiler(serializerCompiler);

  answerErrors(app);
  manageConnections(app);
  await guardBrowsers(app);
  controlAccess(app, services, options.adminToken);
  ignoreBlanks(app);
  await describeApi(app);
  await app.register(multipart);
  await app.register(rateLimit, { global: false });

  for (const addHandlers of FEATURES) addHandlers(app, services);
  await serveRenderer(app, options.rendererFolder);
  return app;
}
