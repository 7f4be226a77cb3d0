import { createHash, randomUUID } from 'node:crypto';
import { serveScripted } from './scripted.js';

/** An MCP server that is its own OAuth provider: registration, PKCE, and refresh tokens that work once. */
export async function serveWithOauth({
  registers = true,
  metadata = 'oauth-authorization-server',
  namesItself = true,
} = {}) {
  const provider = { issued: [], grants: [], access: undefined, refresh: undefined };
  const challenges = new Map();

  function routes(origin, query, body) {
    return {
      '/.well-known/oauth-protected-resource/mcp': () => [
        200,
        { resource: `${origin}/mcp`, authorization_servers: [origin] },
      ],
      [`/.well-known/${metadata}`]: () => [
        200,
        {
          issuer: origin,
          authorization_endpoint: `${origin}/authorize`,
          token_endpoint: `${origin}/token`,
          registration_endpoint: registers ? `${origin}/register` : undefined,
          response_types_supported: ['code'],
          code_challenge_methods_supported: ['S256'],
          authorization_response_iss_parameter_supported: namesItself,
          jwks_uri: `${origin}/keys`,
          subject_types_supported: ['public'],
          id_token_signing_alg_values_supported: ['RS256'],
        },
      ],
      '/register'() {
        // As an OpenID provider does, it takes a client for `web`, which may not use a loopback address.
        const client = JSON.parse(body);
        return client.application_type === 'native'
          ? [201, { ...client, client_id: 'registered' }]
          : [400, { error: 'invalid_redirect_uri' }];
      },
      '/authorize'() {
        const code = randomUUID();
        challenges.set(code, query.get('code_challenge'));
        const back = new URLSearchParams({ code, state: query.get('state') });
        if (namesItself) back.set('iss', origin);
        return [302, {}, { location: `${query.get('redirect_uri')}?${back}` }];
      },
      '/token'() {
        const form = Object.fromEntries(new URLSearchParams(body));
        const isValid = form.code
          ? challenges.get(form.code) ===
            createHash('sha256').update(form.code_verifier).digest('base64url')
          : form.refresh_token === provider.refresh;
        if (!isValid) return [400, { error: 'invalid_grant' }];
        Object.assign(provider, { access: randomUUID(), refresh: randomUUID() });
        provider.issued.push(provider.access, provider.refresh);
        provider.grants.push(form.grant_type);
        return [
          200,
          { token_type: 'Bearer', access_token: provider.access, refresh_token: provider.refresh },
        ];
      },
    };
  }

  const server = await serveScripted({
    gate(request, response, body) {
      const { origin, pathname, searchParams } = new URL(
        request.url,
        `http://${request.headers.host}`,
      );
      const route = routes(origin, searchParams, body)[pathname];
      if (
        !route &&
        provider.access &&
        request.headers.authorization === `Bearer ${provider.access}`
      ) {
        return false;
      }
      const challenge = `Bearer resource_metadata="${origin}/.well-known/oauth-protected-resource/mcp"`;
      const [status, content, headers] = route?.() ?? [401, {}, { 'www-authenticate': challenge }];
      return response
        .writeHead(status, { 'content-type': 'application/json', ...headers })
        .end(JSON.stringify(content));
    },
  });
  return Object.assign(provider, server);
}
