import { watch } from 'vue';
import { MASK } from '#shared/platform/api/mask.ts';
import { parseAddress } from '#shared/registry/sources/address.ts';
import { splitAddress } from '#shared/registry/sources/links.ts';

const LOGIN = /(?<=https?:\/\/)[^/\s]*@/i;
const QUERY = /\?[^#\s]*/;

function tokenIn(pasted: string): string | undefined {
  try {
    return parseAddress(pasted).token;
  } catch {
    // The server says what is wrong with it, once it is sent.
    return undefined;
  }
}

/** Splits a pasted address into what may be kept in the page's URL, and the token that may not. */
export function splitSecret(pasted: string): { url: string; token?: string } {
  const token = tokenIn(pasted);
  const isWeb = /https?:\/\//i.test(pasted);
  const url = isWeb ? pasted.replace(LOGIN, '').replace(QUERY, '') : pasted;
  return { url: token ? url.replace(`/t/${token}`, `/t/${MASK}`) : url, token };
}

/** Moves a token out of the address as soon as it is there, before anything can store it. */
export function liftSecrets(fields: { url: string; token: string }): void {
  watch(
    () => fields.url,
    (pasted) => {
      const { url, token } = splitSecret(pasted);
      if (token) Object.assign(fields, { url, token });
    },
    { flush: 'sync' },
  );
}

/** Whether two pasted addresses lead to one host, so that a token for one may go to the other. */
export function isSameHost(...pasted: [string, string]): boolean {
  try {
    const [one, other] = pasted.map((text) => splitAddress(parseAddress(text).url).host);
    return one === other;
  } catch {
    return false;
  }
}

/** A token on its way from one view to the next, which cannot go by the URL. */
let handed = '';

export function handOverToken(token = ''): void {
  handed = token;
}

export function takeHandedToken(): string {
  const token = handed;
  handed = '';
  return token;
}
