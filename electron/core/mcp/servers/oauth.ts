import {
  auth,
  extractWWWAuthenticateParams,
  type OAuthClientProvider,
} from '@modelcontextprotocol/sdk/client/auth.js';
import type {
  OAuthClientInformationMixed,
  OAuthTokens,
} from '@modelcontextprotocol/sdk/shared/auth.js';
import type { FetchLike } from '@modelcontextprotocol/sdk/shared/transport.js';
import { commit } from '#core/platform/commit.ts';
import { codeOf } from '#core/platform/http/code-of.ts';
import { readBodyStart } from '#core/platform/http/body-start.ts';
import { Fault, fault } from '#shared/mcp/servers/problems.ts';
import type { Target } from '#shared/mcp/servers/schemas.ts';
import { MB } from '#shared/platform/limits.ts';
import type { Authorizer } from '../client/http.ts';
import { networkFault } from '../client/network-fault.ts';
import { Redactor } from '../client/redactor.ts';
import type { Context } from '../context.ts';
import { networkPolicyFor } from './network-policy.ts';
import { changeServer, findServer } from './queries.ts';
import { openTarget } from './secrets.ts';
import type { ServerRow } from './tables.ts';

/** What is stored, encrypted, of a sign-in. Stored data depends on this form. */
export interface Grant {
  redirectUrl: string;
  client?: OAuthClientInformationMixed;
  tokens?: OAuthTokens;
  discovery?: Parameters<NonNullable<OAuthClientProvider['saveDiscoveryState']>>[0];
}

const PROMISES_ISSUER = /"authorization_response_iss_parameter_supported"\s*:\s*true/;

function metadataFor(redirectUrl: string) {
  const isLoopback = /^(?:localhost|127(?:\.\d+){3}|\[::1\])$/.test(new URL(redirectUrl).hostname);
  return {
    client_name: 'Skilldesk',
    // Without an application type an OpenID provider assumes `web`, and may refuse an address on
    // this computer.
    application_type: isLoopback ? 'native' : 'web',
    redirect_uris: [redirectUrl],
    grant_types: ['authorization_code', 'refresh_token'],
    response_types: ['code'],
    token_endpoint_auth_method: 'none',
  };
}

/** One run of the SDK's OAuth flow over a grant, which it fills in. */
export class Flow {
  readonly grant: Grant;
  authorizationUrl?: URL;
  /** Whether the provider says that it names itself in each answer. The SDK drops this from OpenID metadata. */
  promisesIssuer = false;
  readonly #scope?: string;
  readonly #target: Target;
  readonly #provider: OAuthClientProvider;
  readonly #fetch: FetchLike;

  constructor(context: Context, server: ServerRow, grant: Grant, state = '') {
    const [target, network] = [
      openTarget(context.vault, server),
      networkPolicyFor(context, server.id),
    ];
    const { oauthClientId: client_id, oauthClientSecret } = target;
    let verifier = '';
    if (client_id) {
      grant.client = { ...grant.client, client_id, client_secret: oauthClientSecret || undefined };
    }
    this.grant = grant;
    this.#target = target;
    this.#scope = server.oauthScopes.join(' ') || undefined;
    this.#provider = {
      redirectUrl: grant.redirectUrl,
      clientMetadata: metadataFor(grant.redirectUrl),
      state: () => state,
      clientInformation: () => grant.client,
      saveClientInformation: (client) => void (grant.client = client),
      tokens: () => grant.tokens,
      saveTokens: (tokens) => void (grant.tokens = tokens),
      discoveryState: () => grant.discovery,
      saveDiscoveryState: (discovery) => void (grant.discovery = discovery),
      codeVerifier: () => verifier,
      saveCodeVerifier: (made) => void (verifier = made),
      redirectToAuthorization: (url) => void (this.authorizationUrl = url),
    };
    this.#fetch = async (url, init) => {
      const signal = AbortSignal.timeout(server.connectTimeoutMs);
      const response = await network.fetch(url, { ...init, signal }).catch((error: unknown) => {
        // The SDK takes a failed `fetch` for a document that is not there, and guesses on.
        if (error instanceof Fault) throw error;
        throw signal.aborted
          ? fault('timeout', { seconds: server.connectTimeoutMs / 1000 })
          : networkFault(new URL(url), error);
      });
      const isRefusedCall =
        response.status === 401 || !response.headers.get('content-type')?.includes('event-stream');
      const body = isRefusedCall ? await readBodyStart(response, ({ length }) => length > MB) : '';
      this.promisesIssuer ||= response.ok && PROMISES_ISSUER.test(body);
      return new Response(body || null, response);
    };
  }

  /** Asks the server itself where its provider is, and for which scopes. */
  async begin(): Promise<void> {
    await this.#explained(async () => {
      const headers = {
        accept: 'application/json, text/event-stream',
        'content-type': 'application/json',
      };
      const ping = {
        method: 'POST',
        body: JSON.stringify({ jsonrpc: '2.0', id: 0, method: 'ping' }),
      };
      const refusal = await this.#fetch(this.#target.url, {
        headers,
        ...(this.#target.transport === 'http' && ping),
      });
      const challenge = extractWWWAuthenticateParams(refusal);
      await auth(this.#provider, {
        ...challenge,
        scope: this.#scope ?? challenge.scope,
        serverUrl: this.#target.url,
        fetchFn: this.#fetch,
      });
    });
  }

  /** Gets tokens with a code, or else with the refresh token. */
  async getTokens(authorizationCode?: string): Promise<void> {
    await this.#explained(() =>
      auth(this.#provider, {
        serverUrl: this.#target.url,
        authorizationCode,
        fetchFn: this.#fetch,
      }),
    );
  }

  async #explained(work: () => Promise<unknown>) {
    await work().catch((error: unknown) => {
      if (error instanceof Fault) throw error;
      if (error instanceof TypeError && error.cause) {
        throw networkFault(new URL(this.#target.url), error);
      }
      const { client, tokens } = this.grant;
      const redactor = new Redactor();
      redactor.add(client?.client_secret ?? '', tokens?.refresh_token ?? '');
      const { errorCode = '' } = error as { errorCode?: string };
      throw fault('sign_in_failed', {
        detail: redactor.text(`${errorCode} ${codeOf(error)}`.trim()),
      });
    });
  }
}

export function authorizerOf(
  context: Context,
  { id, sealedOauth, target }: ServerRow,
): Authorizer | undefined {
  if (sealedOauth === null) return undefined;
  const { db, vault, mcp } = context;
  vault.open(sealedOauth);

  // The grant is read each time, since another connection may have renewed it. It is never used for
  // another address.
  function read() {
    const row = findServer(db, id);
    if (!row?.sealedOauth || row.target.url !== target.url) return undefined;
    return { row, grant: JSON.parse(vault.open(row.sealedOauth)) as Grant };
  }

  async function renew(refused: string) {
    const { row, grant } = read() ?? {};
    if (!row || !grant?.tokens || grant.tokens.access_token !== refused) {
      return grant?.tokens?.access_token;
    }
    if (!grant.tokens.refresh_token) return undefined;
    await new Flow(context, row, grant).getTokens().catch(() => undefined);
    if (grant.tokens.access_token === refused) return undefined;
    await commit(context, (tx) => {
      if (findServer(tx, id)?.sealedOauth === row.sealedOauth) {
        changeServer(tx, id, { sealedOauth: vault.seal(JSON.stringify(grant)) });
      }
    });
    return grant.tokens.access_token;
  }

  return {
    token: () => read()?.grant.tokens?.access_token,
    renew(refused) {
      const renewal = mcp.renewals.get(id) ?? renew(refused).finally(() => mcp.renewals.delete(id));
      mcp.renewals.set(id, renewal);
      return renewal;
    },
  };
}
