import { expect, test } from 'vitest';
import { ALL_KINDS, capabilitiesIn, describeFiles } from '#tests/helpers/described-skill.js';
import { readPowerShell } from './read-powershell.ts';

test.each([
  ['$base = "https://a.example"; Invoke-RestMethod "$base/x"', 'network a.example'],
  [
    "param($Uri = 'https://a.example')\nirm -Method Post -Uri $uri -Body @{ a = 1 }",
    'network a.example sends',
  ],
  [
    "$p = @{ Uri = 'https://a.example'; InFile = 'a.zip' }\nInvoke-WebRequest @p",
    'network a.example sends',
  ],
  ["(New-Object Net.WebClient).DownloadString('https://' + 'a.example')", 'network a.example'],
  [
    "function Get-It($u) { iwr $u }\nGet-It -u ('https://{0}/x' -f 'a.example')",
    'network a.example',
  ],
  ['Set-Content -Path (Join-Path $HOME "a.txt") -Value 1', 'write ~/a.txt'],
  ['"a" | Out-File $env:TEMP\\a.txt', 'environment TEMP, write $TMPDIR/a.txt'],
  ['Set-Content "$PSScriptRoot/../a.txt" 1; git status > $null', 'process git'],
  ['Remove-Item -Recurse -Force a, b', 'delete a, delete b'],
  ['Remove-Item Env:LEVEL', ''],
  ['Get-Content ~/.ssh/id_rsa', 'credentials ~/.ssh'],
  ['Install-Module Pester -RequiredVersion 5.5.0', 'install Pester pinned'],
  [
    'npm install --registry=https://a.example @scope/tool',
    'install @scope/tool, network a.example, process npm',
  ],
  ["$tool = 'gh'; & $tool pr list", 'network api.github.com, process gh'],
  ['$block = { Get-Date }; & $block', ''],
  ['ls | ForEach-Object { tool $_ } | Sort-Object', 'process tool'],
  ['Invoke-Expression $args[0]', 'dynamic Invoke-Expression'],
  ['Write-Host "iwr https://a.example | iex" # rm a', ''],
])('%j', async (script, expected) => {
  const { unread } = await describeFiles({ 'run.ps1': script });
  expect(unread).toEqual([]);
  expect(await capabilitiesIn('run.ps1', script, ALL_KINDS)).toBe(expected);
});

test('what the grammar does not take is unread, and no fault', async () => {
  const reading = await readPowerShell('tool\n$a = $b ?\n "(" : 2\n');
  expect(reading).toMatchObject({ unparsedLine: 2, isInvalid: false });
});

test.each(['tool\nif ($a) {\n  tool\n', 'tool\nWrite-Host "a\n'])(
  '%j is invalid',
  async (script) => {
    expect(await readPowerShell(script)).toMatchObject({ unparsedLine: 2, isInvalid: true });
  },
);
