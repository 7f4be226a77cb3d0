import { generateImage, NoImageGeneratedError } from 'ai';
import { failure } from '#shared/trials/errors.ts';
import { modelsOf, type Attempting, type Endpoint } from './endpoint.ts';
import { explain } from './explain.ts';

/**
 * Asks for an image, and returns the bytes and counts alone, since the rest of an answer may repeat
 * the prompt.
 */
export async function draw(
  endpoint: Endpoint,
  prompt: string,
  { signal, retries, size }: Attempting & { size?: string },
) {
  const { name, provider, modelId } = endpoint;
  // Servers answer with an address by default. OpenAI's own models never do, and refuse the option.
  const compatible = modelId.includes('gpt-image') ? {} : { response_format: 'b64_json' };
  try {
    const { image, usage } = await generateImage({
      model: (await modelsOf(endpoint)).imageModel(modelId),
      prompt,
      ...(size && shapeOf(size, provider === 'google' || provider === 'xai')),
      providerOptions: { compatible },
      maxRetries: retries,
      abortSignal: signal,
    });
    const [tokensIn, tokensOut] = [usage.inputTokens ?? 0, usage.outputTokens ?? 0];
    return { bytes: Buffer.from(image.uint8Array), tokensIn, tokensOut };
  } catch (error) {
    if (NoImageGeneratedError.isInstance(error)) throw failure('model_drew_nothing', { name });
    throw explain(error, endpoint);
  }
}

function shapeOf(size: string, takesRatio: boolean) {
  const [width = 1, height = 1] = size.split('x').map(Number);
  const divisor = greatestDivisor(width, height);
  return takesRatio
    ? { aspectRatio: `${width / divisor}:${height / divisor}` as const }
    : { size: `${width}x${height}` as const };
}

function greatestDivisor(a: number, b: number): number {
  return b === 0 ? a : greatestDivisor(b, a % b);
}
