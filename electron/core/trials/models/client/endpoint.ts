import type { ImageModel, LanguageModel } from 'ai';
import type { OutgoingClient } from '#core/platform/http/outgoing.ts';
import { failure } from '#shared/trials/errors.ts';
import { addressOf } from '#shared/trials/models/providers.ts';
import type { ModelAccess } from '#shared/trials/models/schemas.ts';
import { PLAYGROUND_LIMITS } from '#shared/trials/playground/limits.ts';

/** A model with its key in the clear. `name` is what a failure calls it. */
export type Endpoint = ModelAccess & { name: string; outgoing: OutgoingClient };

export interface Attempting {
  signal: AbortSignal;
  /**
   * How often to retry after a 429, a 5xx or no connection. A request is never retried once its
   * answer has begun.
   */
  retries?: number;
}

interface Models {
  languageModel(id: string): LanguageModel;
  imageModel(id: string): ImageModel;
}

/** Address and key are always given, or the SDK would take them from this process's environment. */
export async function modelsOf(endpoint: Endpoint): Promise<Models> {
  const { base, wantsResponses } = addressOf(endpoint);
  const settings = { baseURL: base, apiKey: endpoint.apiKey, fetch: fetchFor(endpoint) };
  switch (endpoint.provider) {
    case 'openai': {
      const openai = (await import('@ai-sdk/openai')).createOpenAI(settings);
      // Most gateways speak only Chat Completions.
      const languageModel = (id: string) =>
        wantsResponses ? openai.responses(id) : openai.chat(id);
      return { languageModel, imageModel: (id) => openai.imageModel(id) };
    }
    case 'anthropic':
      return (await import('@ai-sdk/anthropic')).createAnthropic(settings);
    case 'google':
      return (await import('@ai-sdk/google')).createGoogle(settings);
    case 'deepseek':
      return (await import('@ai-sdk/deepseek')).createDeepSeek(settings);
    case 'xai':
      return (await import('@ai-sdk/xai')).createXai(settings);
    case 'openai-compatible': {
      const { createOpenAICompatible } = await import('@ai-sdk/openai-compatible');
      return createOpenAICompatible({ ...settings, name: 'compatible', includeUsage: true });
    }
  }
}

/** This `fetch` follows no redirect, which would carry a header such as `x-api-key` to another host. */
function fetchFor({ name, kind, outgoing }: Endpoint): typeof globalThis.fetch {
  // The SDK would take a page, or JSON in place of a stream, for a stream that was cut.
  const wrongType = kind === 'chat' ? /^(?:text\/html|application\/json)/ : /^text\/html/;
  return async (address, init) => {
    const response = await outgoing.fetch(address as string | URL, init);
    if (response.ok && wrongType.test(response.headers.get('content-type') ?? '')) {
      await response.body?.cancel();
      throw failure('model_not_understood', { name });
    }
    let room = PLAYGROUND_LIMITS.responseBytes;
    const bounded = new TransformStream<Uint8Array, Uint8Array>({
      transform(chunk, controller) {
        room -= chunk.length;
        if (room < 0) throw failure('model_answer_too_large', { name });
        controller.enqueue(chunk);
      },
    });
    return new Response(response.body?.pipeThrough(bounded), response);
  };
}
