import { routes as earlier } from '#shared/identity/contract.ts';
import type { Names } from '#shared/platform/contract-types.ts';
import { catalogRoutes } from './catalog/routes.ts';
import { draftRoutes } from './drafts/routes.ts';
import { ERRORS } from './errors.ts';
import { fileRoutes } from './files/routes.ts';
import { findingRoutes } from './findings/routes.ts';
import { organizeRoutes } from './skills/organize-routes.ts';
import { skillRoutes } from './skills/routes.ts';
import { bulkReviewRoutes } from './submissions/bulk-routes.ts';
import { pushRoutes } from './submissions/push-routes.ts';
import { reviewRoutes } from './submissions/review-routes.ts';
import { threadRoutes } from './submissions/thread-routes.ts';

/** The routes of this domain and of those before it, by feature. */
export const routes = {
  ...earlier,
  pushes: pushRoutes,
  submissions: reviewRoutes,
  threads: threadRoutes,
  bulkReview: bulkReviewRoutes,
  findings: findingRoutes,
  skills: skillRoutes,
  organize: organizeRoutes,
  drafts: draftRoutes,
  files: fileRoutes,
  catalog: catalogRoutes,
};

export const names = {
  errors: ERRORS,
  auditActions: {
    'submission.push': ['Pushed', '推送'],
    'submission.withdraw': ['Withdrew', '撤回'],
    'item.approve': ['Approved', '批准'],
    'item.reject': ['Rejected', '拒绝'],
    'item.delete': ['Deleted a record', '删除提交记录'],
    'finding.accept': ['Accepted a finding', '接受检查结果'],
    'finding.reopen': ['Reopened a finding', '撤销接受检查结果'],
    'skill.save': ['Saved a version', '保存版本'],
    'skill.restore': ['Restored a version', '恢复版本'],
    'skill.publish': ['Published', '发布'],
    'skill.unpublish': ['Unpublished', '取消发布'],
    'skill.recall': ['Recalled a version', '召回版本'],
    'skill.lift-recall': ['Lifted a recall', '撤销召回'],
    'skill.update': ['Changed details', '修改目录信息'],
    'skill.move': ['Reordered', '调整顺序'],
    'skill.trash': ['Moved to trash', '移入回收站'],
    'skill.untrash': ['Put back', '从回收站放回'],
    'skill.purge': ['Deleted for good', '永久删除'],
  },
  jobTypes: ['library.recheck', 'submission.cards'],
  topics: { submissions: 'admins', findings: 'admins', skills: 'members', drafts: 'admins' },
} as const satisfies Names;

declare module '#shared/platform/contract-types.ts' {
  interface NamesByDomain {
    registry: typeof names;
  }
}
