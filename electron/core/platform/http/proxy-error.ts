import { PROXY_PROBLEMS, type ProxyCode } from '#shared/platform/errors/proxy.ts';
import { fillTemplate } from '#shared/platform/template.ts';
import { causeChainOf } from './code-of.ts';

/** A request that got no further than the proxy. It never holds the proxy's name and password. */
export class ProxyError extends Error {
  readonly code: ProxyCode;
  readonly details: Record<string, string | number>;

  constructor(code: ProxyCode, details: Record<string, string | number>) {
    super(fillTemplate(PROXY_PROBLEMS[code].join(' '), details));
    this.code = code;
    this.details = details;
  }

  /** Whether another host, or another address of this one, might be let through. */
  get isAboutHost(): boolean {
    return this.code === 'proxy_refused' || this.code === 'proxy_no_route';
  }

  /** Whether the same request may work later, with no setting changed. */
  get isTransient(): boolean {
    return this.code === 'proxy_unreachable' || this.code === 'proxy_no_route';
  }
}

/**
 * Finds a ProxyError among an error's causes, since `fetch` and the SDKs wrap what a connection
 * throws.
 */
export function proxyErrorIn(thrown: unknown): ProxyError | undefined {
  return causeChainOf(thrown).find((link) => link instanceof ProxyError);
}
