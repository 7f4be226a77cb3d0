import { accountRoutes } from '../accounts/routes.ts';
import { auditRoutes } from '../audit/routes.ts';
import { draftRoutes } from '../drafts/routes.ts';
import { eventRoutes } from '../events/routes.ts';
import { fileRoutes } from '../files/routes.ts';
import { keyRoutes } from '../keys/routes.ts';
import { libraryRoutes } from '../library/routes.ts';
import { settingsRoutes } from '../settings/routes.ts';
import { skillRoutes } from '../skills/routes.ts';
import { pushRoutes } from '../submissions/push-routes.ts';
import { reviewRoutes } from '../submissions/review-routes.ts';
import { systemRoutes } from './system-routes.ts';

/** The whole HTTP surface, by feature. */
export const routes = {
  pushes: pushRoutes,
  submissions: reviewRoutes,
  skills: skillRoutes,
  library: libraryRoutes,
  drafts: draftRoutes,
  files: fileRoutes,
  keys: keyRoutes,
  audit: auditRoutes,
  settings: settingsRoutes,
  accounts: accountRoutes,
  events: eventRoutes,
  system: systemRoutes,
};
