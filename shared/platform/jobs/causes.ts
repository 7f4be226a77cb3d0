import { fillTemplate, shortenValues, type TemplateArguments } from '../template.ts';

/** Why an attempt failed, where no request could fail for the same reason. */
export const JOB_CAUSES = {
  interrupted: 'Skilldesk stopped while this was running.',
  timeout: '{host} did not answer in {seconds} s.',
  unreachable: '{host} cannot be reached. {why}',
  refused: '{host} answered {status}: {answer}',
} as const;

export type JobCauseCode = keyof typeof JOB_CAUSES;

export function jobCause<Code extends JobCauseCode>(
  code: Code,
  ...[values]: TemplateArguments<(typeof JOB_CAUSES)[Code]>
) {
  const details = shortenValues(values ?? {});
  return { code, message: fillTemplate(JOB_CAUSES[code], details).trim(), details };
}
