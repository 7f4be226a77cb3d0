import { curlOptions } from '#shared/identity/sharing/curl-options.ts';
import { PUSH_PATH } from '#shared/platform/defaults.ts';
import type { Address } from '#shared/platform/fingerprint.ts';
import { quotedAddress, type Shell } from './shell.ts';

/** A command that zips the current folder and pushes it. Nothing in it was typed by a user. */
export function pushCommand(shell: Shell, key: string, { url, fingerprint }: Address): string {
  const target = [...curlOptions({ url, fingerprint }), url + PUSH_PATH].join(' ');
  const lines = {
    bash: [
      `export AGENT_SKILLS_TOKEN=${key}`,
      `zip -qry - . -x '.git/*' '*node_modules/*' | curl -sS --fail-with-body \\`,
      `  -H "Authorization: Bearer $AGENT_SKILLS_TOKEN" \\`,
      `  -F 'file=@-;filename=skills.zip' -F 'message=Pushed by hand' \\`,
      `  ${target}`,
    ],
    powershell: [
      `$env:AGENT_SKILLS_TOKEN = '${key}'`,
      `$zip = Join-Path ([IO.Path]::GetTempPath()) 'skills.zip'`,
      `Compress-Archive -Path * -DestinationPath $zip -Force`,
      `curl.exe -sS --fail-with-body -H "Authorization: Bearer $env:AGENT_SKILLS_TOKEN" \``,
      `  -F "file=@$zip" -F 'message=Pushed by hand' ${target}`,
    ],
  };
  return lines[shell].join('\n');
}

/** The same for someone who has the `skilldesk` command, which then waits for the verdict. */
export function clientCommand(shell: Shell, key: string, { url, fingerprint }: Address): string {
  const lines = {
    bash: [
      `export AGENT_SKILLS_SERVER=${quotedAddress(url)} AGENT_SKILLS_TOKEN=${key}`,
      ...(fingerprint ? [`export AGENT_SKILLS_FINGERPRINT=${fingerprint}`] : []),
      'skilldesk push --wait',
    ],
    powershell: [
      `$env:AGENT_SKILLS_SERVER = '${url}'`,
      ...(fingerprint ? [`$env:AGENT_SKILLS_FINGERPRINT = '${fingerprint}'`] : []),
      `$env:AGENT_SKILLS_TOKEN = '${key}'`,
      'skilldesk.cmd push --wait',
    ],
  };
  return lines[shell].join('\n');
}
