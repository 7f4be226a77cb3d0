import { ownRoutes } from '../accounts/own-routes.ts';
import { accountRoutes } from '../accounts/routes.ts';
import { signInRoutes } from '../accounts/sign-in-routes.ts';
import { auditRoutes } from '../audit/routes.ts';
import { backupRoutes } from '../backups/routes.ts';
import { catalogRoutes } from '../catalog/routes.ts';
import { computerRoutes } from '../computer/routes.ts';
import { deviceRoutes } from '../devices/routes.ts';
import { channelRoutes } from '../distribution/channel-routes.ts';
import { installerRoutes } from '../distribution/installer-routes.ts';
import { distributionRoutes } from '../distribution/routes.ts';
import { draftRoutes } from '../drafts/routes.ts';
import { eventRoutes } from '../events/routes.ts';
import { fileRoutes } from '../files/routes.ts';
import { findingRoutes } from '../findings/routes.ts';
import { imageStyleRoutes } from '../image-styles/routes.ts';
import { jobRoutes } from '../jobs/routes.ts';
import { keyRoutes } from '../keys/routes.ts';
import { libraryRoutes } from '../library/routes.ts';
import { mcpRoutes, offeredMcpRoutes } from '../mcp/routes.ts';
import { mcpCallbackRoutes, mcpTesterRoutes, ownTesterRoutes } from '../mcp/tester-routes.ts';
import { modelRoutes } from '../models/routes.ts';
import { ownPromptRoutes, ownServerRoutes, ownSkillRoutes } from '../own-library/routes.ts';
import { cardRoutes } from '../personas/card-routes.ts';
import { personaRoutes } from '../personas/routes.ts';
import { conversationRoutes } from '../playground/routes.ts';
import { turnRoutes } from '../playground/turn-routes.ts';
import { variableRoutes } from '../playground/variable-routes.ts';
import { promptRoutes } from '../prompts/routes.ts';
import { settingsRoutes } from '../settings/routes.ts';
import { sharingRoutes } from '../sharing/routes.ts';
import { skillRoutes } from '../skills/routes.ts';
import { bulkReviewRoutes } from '../submissions/bulk-routes.ts';
import { pushRoutes } from '../submissions/push-routes.ts';
import { reviewRoutes } from '../submissions/review-routes.ts';
import { threadRoutes } from '../submissions/thread-routes.ts';
import { triggerRoutes } from '../triggers/routes.ts';
import { webhookRoutes } from '../webhooks/routes.ts';
import { workspaceRoutes } from '../workspaces/routes.ts';
import { systemRoutes } from './system-routes.ts';

/** The whole HTTP surface, by feature. */
export const routes = {
  pushes: pushRoutes,
  devices: deviceRoutes,
  submissions: reviewRoutes,
  threads: threadRoutes,
  bulkReview: bulkReviewRoutes,
  findings: findingRoutes,
  skills: skillRoutes,
  library: libraryRoutes,
  drafts: draftRoutes,
  files: fileRoutes,
  catalog: catalogRoutes,
  distribution: distributionRoutes,
  installer: installerRoutes,
  channels: channelRoutes,
  computer: computerRoutes,
  mcp: mcpRoutes,
  tester: mcpTesterRoutes,
  mcpCallback: mcpCallbackRoutes,
  offeredMcp: offeredMcpRoutes,
  prompts: promptRoutes,
  imageStyles: imageStyleRoutes,
  ownSkills: ownSkillRoutes,
  ownPrompts: ownPromptRoutes,
  ownServers: ownServerRoutes,
  ownTester: ownTesterRoutes,
  models: modelRoutes,
  conversations: conversationRoutes,
  turns: turnRoutes,
  variables: variableRoutes,
  personas: personaRoutes,
  cards: cardRoutes,
  triggers: triggerRoutes,
  keys: keyRoutes,
  signIn: signInRoutes,
  me: ownRoutes,
  accounts: accountRoutes,
  workspaces: workspaceRoutes,
  webhooks: webhookRoutes,
  jobs: jobRoutes,
  audit: auditRoutes,
  settings: settingsRoutes,
  sharing: sharingRoutes,
  backups: backupRoutes,
  events: eventRoutes,
  system: systemRoutes,
};
