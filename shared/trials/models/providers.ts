export const PROVIDERS = [
  'openai',
  'anthropic',
  'google',
  'deepseek',
  'xai',
  'openai-compatible',
] as const;

export type Provider = (typeof PROVIDERS)[number];

/** Where a profile with no `baseUrl` goes, and whether the provider has image models. */
export const PROVIDER_FACTS: Record<Provider, { label: string; address: string; draws: boolean }> =
  {
    openai: { label: 'OpenAI', address: 'https://api.openai.com/v1/responses', draws: true },
    anthropic: { label: 'Anthropic', address: 'https://api.anthropic.com/v1', draws: false },
    google: {
      label: 'Google',
      address: 'https://generativelanguage.googleapis.com/v1beta',
      draws: true,
    },
    deepseek: { label: 'DeepSeek', address: 'https://api.deepseek.com', draws: false },
    xai: { label: 'xAI', address: 'https://api.x.ai/v1', draws: true },
    'openai-compatible': { label: 'OpenAI-compatible', address: '', draws: true },
  };

/** Manuals give whole endpoints, and people paste them. The SDK adds this part itself. */
const ENDPOINT = /\/(?:chat\/completions|responses|messages|images\/generations)$/;

export function addressOf({ provider, baseUrl }: { provider: Provider; baseUrl: string }) {
  const given = (baseUrl || PROVIDER_FACTS[provider].address).replace(/\/+$/, '');
  return { base: given.replace(ENDPOINT, ''), wantsResponses: given.endsWith('/responses') };
}
