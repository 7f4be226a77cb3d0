import type {
  FetchLike,
  Transport as SdkTransport,
} from '@modelcontextprotocol/sdk/shared/transport.js';
import type { JsonObject, Tool } from '#shared/mcp/servers/schemas.ts';
import type { Answer, Progress, Question } from '#shared/mcp/tester/schemas.ts';
import { VERSION } from '#shared/platform/version.ts';

/** All that Skilldesk needs of a protocol generation. */
export interface ProtocolAdapter {
  httpTransport(url: URL, fetch: FetchLike, isLegacySse: boolean): SdkTransport;
  connect(transport: SdkTransport, listener: Listener): Promise<McpClient>;
}

export interface McpClient {
  protocolVersion: string;
  serverInfo: { name: string; version: string } | undefined;
  capabilities: object;
  instructions: string;
  /** The result comes as it was sent, unchecked, so that a faulty one can be shown. */
  request(method: string, params: JsonObject, options: RequestOptions): Promise<JsonObject>;
}

export interface RequestOptions {
  signal: AbortSignal;
  onprogress?: (progress: Progress) => void;
  /** The definition of the tool that is called. */
  tool?: Tool;
}

/** The callbacks for what a server sends without being asked. */
export interface Listener {
  ask(question: Omit<Question, 'id'>, signal: AbortSignal): Promise<Answer>;
  toolsChanged(): void;
}

export const CLIENT_INFO = { name: 'skilldesk', version: VERSION };

/**
 * A sync and the tester declare the same capabilities, since a server may list other tools for
 * other clients.
 */
export const CAPABILITIES = { elicitation: { form: {}, url: {} } };

/** The SDKs' own timeouts are set too long to fire, since deadlines come by signal. */
export const NO_TIMEOUT = { timeout: 2 ** 31 - 1 };
