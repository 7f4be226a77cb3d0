import { names as delivery } from '#shared/delivery/contract.ts';
import { names as identity } from '#shared/identity/contract.ts';
import { names as mcp } from '#shared/mcp/contract.ts';
import { names as personal } from '#shared/personal/contract.ts';
import { names as platform } from '#shared/platform/contract.ts';
import type { AuditAction, Label, Names } from '#shared/platform/contract-types.ts';
import { jobRoutesFor } from '#shared/platform/jobs/routes.ts';
import { mergeAll } from '#shared/platform/merge-all.ts';
import { names as registry } from '#shared/registry/contract.ts';
import { names as trials, routes as earlier } from '#shared/trials/contract.ts';
import { auditRoutesFor } from './audit/routes.ts';
import { FIELD_WORDS } from './audit/words.ts';
import { backupRoutes } from './backups/routes.ts';
import { ERRORS as OWN_ERRORS } from './errors.ts';
import { systemRoutes } from './system-routes.ts';

export const names = {
  errors: OWN_ERRORS,
  auditActions: {
    'backup.create': ['Asked for a backup', '发起备份'],
    'backup.update': ['Changed the backup settings', '修改备份设置'],
    'backup.restore': ['Restored a backup', '从备份恢复'],
    'backup.export': ['Exported everything', '导出全部内容'],
  },
  jobTypes: ['backup.create'],
  topics: {},
} as const satisfies Names;

declare module '#shared/platform/contract-types.ts' {
  interface NamesByDomain {
    app: typeof names;
  }
}

const ALL = [platform, identity, registry, mcp, delivery, personal, trials, names];

export const ERRORS = mergeAll(ALL.map(({ errors }) => errors));
export const TOPICS = mergeAll(ALL.map(({ topics }) => topics));
export const AUDIT_ACTIONS = mergeAll(ALL.map(({ auditActions }) => auditActions));
export const AUDIT_DETAILS = mergeAll<Record<string, Label>>([
  FIELD_WORDS,
  ...ALL.map(({ auditDetails }: Names) => auditDetails ?? {}),
]);

/** The whole HTTP surface, by feature. */
export const routes = {
  ...earlier,
  audit: auditRoutesFor(Object.keys(AUDIT_ACTIONS) as AuditAction[]),
  jobs: jobRoutesFor(ALL.flatMap(({ jobTypes }) => jobTypes)),
  backups: backupRoutes,
  system: systemRoutes,
};
