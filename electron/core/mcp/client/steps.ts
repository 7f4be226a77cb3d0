import { STEPS, type Diagnosis, type StepName } from '#shared/mcp/tester/schemas.ts';

/** The steps of connecting. Each begins when the one before it ends. */
export class Steps {
  readonly list: Diagnosis['steps'];
  readonly #onChange: () => void;
  #since = performance.now();

  constructor(skipped: StepName[], onChange: () => void) {
    this.list = STEPS.map((name) => ({
      name,
      status: skipped.includes(name) ? 'skipped' : 'waiting',
      durationMs: null,
      detail: '',
    }));
    this.#onChange = onChange;
    this.#beginNext();
  }

  get current(): StepName | undefined {
    return this.#running?.name;
  }

  pass(detail = '', at = performance.now()): void {
    this.#end('passed', detail, at);
    this.#beginNext();
  }

  /** Skips a step, whose time goes to the next one. */
  skip(): void {
    Object.assign(this.#running ?? {}, { status: 'skipped' });
    this.#beginNext();
  }

  fail(): void {
    this.#end('failed', '', performance.now());
    this.#onChange();
  }

  get #running() {
    return this.list.find(({ status }) => status === 'running');
  }

  #end(status: 'passed' | 'failed', detail: string, at: number) {
    Object.assign(this.#running ?? {}, {
      status,
      detail,
      durationMs: Math.max(0, Math.round(at - this.#since)),
    });
    this.#since = at;
  }

  #beginNext() {
    Object.assign(this.list.find(({ status }) => status === 'waiting') ?? {}, {
      status: 'running',
    });
    this.#onChange();
  }
}
