import Negotiator from 'negotiator';
import { curlOptions } from '#shared/identity/sharing/curl-options.ts';
import { AUTHORITY_PATH, type Address } from '#shared/platform/fingerprint.ts';
import { HELP_WORDS } from './help-words.ts';

type Words = (typeof HELP_WORDS)['en'];

const STYLE = `
:root { color-scheme: light dark; font: 15px/1.55 system-ui, sans-serif }
body { max-width: 44rem; margin: 2rem auto; padding: 0 1rem }
nav { display: flex; gap: 1rem; justify-content: end }
section + section { margin-top: 3rem; border-top: 1px solid #8886 }
h1 { font-size: 1.5rem } h2 { font-size: 1.1rem; margin-top: 1.75rem }
summary { cursor: pointer; padding: .25rem 0 }
pre { padding: .75rem; border-radius: 6px; background: #8882; font-size: 13px; white-space: pre-wrap; word-break: break-all; user-select: all }`;

const CHECK_FILE =
  'openssl x509 -in skilldesk.crt -pubkey -noout | openssl pkey -pubin -outform der | openssl dgst -sha256 -binary | openssl base64';

/**
 * The only page that plain http serves. It is in every language, the browser's first, and has no
 * script and no form.
 */
export function helpPage(publicAddress: Address, acceptLanguage?: string): string {
  const browser = new Negotiator({ headers: { 'accept-language': acceptLanguage } });
  const first = browser.language(['en', 'zh']) === 'zh' ? 'zh-CN' : 'en';
  const languages = Object.entries({ [first]: HELP_WORDS[first], ...HELP_WORDS });
  const links = languages.map(
    ([tag, { language }]) => `<a href="#${tag}" lang="${tag}">${language}</a>`,
  );
  const sections = languages.map(
    ([tag, words]) =>
      `<section id="${tag}" lang="${tag}">${explanation(publicAddress, words)}</section>`,
  );
  return `<!doctype html>
<html lang="${first}">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Skilldesk</title>
<style>${STYLE}</style>
<nav>${links.join('')}</nav>
<main>${sections.join('\n')}</main>
</html>`;
}

function explanation({ url, fingerprint }: Address, words: Words): string {
  const link = `<a href="${escape(url)}">${escape(url)}</a>`;
  const opening = `<h1>${words.title}</h1><p>${words.moved} ${link}</p>`;
  if (!fingerprint) return opening;

  const commands = trustCommands(url, fingerprint);
  const block = (text: string) => `<pre>${escape(text)}</pre>`;
  const choice = (title: string, content: string) =>
    `<details><summary>${title}</summary>${content}</details>`;
  const byHand = `<p><a href="${AUTHORITY_PATH}">${words.download}</a></p>
<p>${words.check}</p>${block(CHECK_FILE)}
<ul>${words.otherSteps.map((step) => `<li>${escape(step)}</li>`).join('')}</ul>`;
  return `${opening}
<h2>${words.warningTitle}</h2><p>${words.warning}</p>
<h2>${words.compareTitle}</h2><p>${words.compare}</p>${block(fingerprint)}
<h2>${words.trustTitle}</h2><p>${words.trust}</p>
${choice(words.windows, block(commands.windows))}
${choice(words.macos, block(commands.macos))}
${choice(words.linux, `${block(commands.linux)}<p>${words.linuxNote}</p>`)}
${choice(words.other, byHand)}
<h2>${words.finishTitle}</h2><p>${words.finish} ${link}</p>`;
}

function trustCommands(url: string, fingerprint: string) {
  const options = curlOptions({ url, fingerprint }).join(' ');
  const download = `-fsS ${options} -o skilldesk.crt ${url}${AUTHORITY_PATH}`;
  const name = `Skilldesk ${fingerprint.slice(0, 8)}`;
  return {
    windows: `curl.exe ${download}; if ($?) { certutil -user -addstore Root skilldesk.crt }`,
    macos: `curl ${download} && security add-trusted-cert -p ssl -k ~/Library/Keychains/login.keychain-db skilldesk.crt`,
    // Chromium has moved its store, but keeps to the old folder where there is one.
    linux: `d=~/.pki/nssdb; [ -d "$d" ] || d=~/.local/share/pki/nssdb; curl ${download} && certutil -d "sql:$d" -A -t C,, -n '${name}' -i skilldesk.crt`,
  };
}

function escape(text: string): string {
  return text.replace(/[&<>"]/g, (character) => `&#${character.charCodeAt(0)};`);
}
