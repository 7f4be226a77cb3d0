import type { Diagnosis, InspectedTool, StepName } from '#shared/mcp/tester/schemas.ts';
import { color, countOf, plain, print } from '../platform/output.ts';

interface Report extends Diagnosis {
  tools: Pick<InspectedTool, 'name' | 'warnings'>[];
  tokenCost: number;
}

const STEP_NAMES: Record<StepName, string> = {
  address: 'Address',
  connection: 'Connection',
  tls: 'TLS',
  authorization: 'Authorization',
  protocol: 'Protocol version',
  listing: 'Listing',
};
const GENERATION_NAMES = { stateless: 'Stateless', handshake: 'Handshake' };
const [YES, NO, CAUTION] = [color.green('✓'), color.red('✗'), color.yellow('!')];

export function printDiagnosis(report: Report): void {
  for (const { name, status, durationMs, detail } of report.steps) {
    if (status !== 'passed' && status !== 'failed') continue;
    const said = name === 'listing' && detail ? countOf(Number(detail), 'tool') : plain(detail);
    print(
      `${status === 'passed' ? YES : NO} ${STEP_NAMES[name].padEnd(16)} ${color.dim(`${durationMs ?? 0} ms`.padStart(9))}  ${said}`.trimEnd(),
    );
  }
  print();
  if (report.problem) {
    print(color.bold(plain(report.problem.cause)));
    print(report.problem.fix);
    if (report.stderr) print(`\n${color.dim('stderr:')}`);
    for (const line of report.stderr.split('\n').filter(Boolean)) print(`  ${plain(line)}`);
  } else printServer(report);
  for (const { cause, fix } of report.warnings) print(`${CAUTION} ${plain(cause)} ${fix}`);
}

function printServer({ serverInfo, generations, tools, tokenCost }: Report): void {
  const title = plain(
    `${serverInfo?.name ?? ''} ${serverInfo?.version ?? ''}`.trim() || 'The server',
  );
  print(
    `${color.bold(title)} works: ${countOf(tools.length, 'tool')}, about ${tokenCost.toLocaleString('en')} tokens.`,
  );
  for (const { name, works, protocolVersion } of generations) {
    print(
      `${works ? YES : color.dim('-')} ${GENERATION_NAMES[name]} generation: ${works ? plain(protocolVersion ?? '') : 'not spoken'}`,
    );
  }
  for (const { name, warnings } of tools) {
    for (const { message } of warnings) print(`${CAUTION} ${plain(`${name}: ${message}`)}`);
  }
}
