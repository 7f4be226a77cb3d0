import { locale } from '#renderer/ui/translate.ts';
import type { JobCauseCode } from '#shared/platform/jobs/causes.ts';
import type { Job } from '#shared/platform/jobs/routes.ts';
import { fillTemplate } from '#shared/platform/template.ts';
import { describeFailure, inChinese } from '../errors.ts';
import { problemExplainers } from '../extension-points.ts';

const CHINESE_CAUSES: Partial<Record<string, string>> = {
  interrupted: 'Skilldesk 在此作业运行期间停止了。',
  timeout: '{host} 在 {seconds} 秒内没有响应。',
  unreachable: '无法连接 {host}。{why}',
  refused: '{host} 返回了 {status}：{answer}',
} satisfies Record<JobCauseCode, string>;

/** Says why the job's last attempt failed, in the viewer's language. */
export function describeCause(job: Job): string {
  const code = job.lastErrorCode ?? '';
  const message = job.lastError ?? '';
  const details = job.lastErrorDetails ?? undefined;
  // An MCP problem may have the same code as a job's own cause.
  const [explain] = problemExplainers.all();
  if (details?.problem === code && explain) return explain({ code, message, details }).cause;
  const template = locale.value === 'zh' && CHINESE_CAUSES[code];
  return template && details
    ? fillTemplate(template, inChinese(details))
    : describeFailure({ code, message, details });
}
