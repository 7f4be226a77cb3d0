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

/** What a server may set off. */
export interface Listener {
  ask(question: Omit<Question, 'id'>, signal: AbortSignal): Promise<Answer>;
  toolsChanged(): void;
}

export const CLIENT_INFO = { name: 'skilldesk', version: VERSION };

/** The same for a sync as for the tester, since a server may list other tools for other clients. */
export const CAPABILITIES = { elicitation: { form: {}, url: {} } };

/** Deadlines come by signal, so the clients' own are put out of reach. */
export const NO_TIMEOUT = { timeout: 2 ** 31 - 1 };
