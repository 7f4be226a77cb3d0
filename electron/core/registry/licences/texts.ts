import type { Licence } from '#shared/registry/capabilities/card.ts';
import { copyingUnder } from './copying.ts';

/** The longest of the usual licences has 35,000 characters. */
const MAX_LENGTH = 100_000;
/** Licences name each other in their terms, so a title counts only near the top. */
const TITLE_LENGTH = 400;

/** By their titles, in lower case and without punctuation. The first that fits is taken. */
const TITLES: [name: string, title: string][] = [
  ['AGPL-3.0', 'gnu affero general public license version 3'],
  ['LGPL-3.0', 'gnu lesser general public license version 3'],
  ['LGPL-2.1', 'gnu lesser general public license version 2 1'],
  ['GPL-3.0', 'gnu general public license version 3'],
  ['GPL-2.0', 'gnu general public license version 2'],
  ['MPL-2.0', 'mozilla public license version 2 0'],
  ['EPL-2.0', 'eclipse public license v 2 0'],
  ['BUSL-1.1', 'business source license 1 1'],
  ['Elastic-2.0', 'elastic license 2 0'],
  ['CC-BY-NC-SA-4.0', 'attribution noncommercial sharealike 4 0'],
  ['CC-BY-NC-ND-4.0', 'attribution noncommercial noderivatives 4 0'],
  ['CC-BY-NC-4.0', 'attribution noncommercial 4 0'],
  ['CC-BY-ND-4.0', 'attribution noderivatives 4 0'],
  ['CC-BY-SA-4.0', 'attribution sharealike 4 0'],
  ['CC-BY-4.0', 'attribution 4 0 international'],
  ['CC0-1.0', 'cc0 1 0 universal'],
  ['Apache-2.0', 'apache license version 2 0'],
];

/** These often have no title, and are known by what they grant. */
const GRANTS: [name: string, ...phrases: string[]][] = [
  ['MIT', 'permission is hereby granted free of charge', 'in the software without restriction'],
  ['BSD-4-Clause', 'use in source and binary forms', 'all advertising materials'],
  ['BSD-3-Clause', 'use in source and binary forms', 'endorse or promote'],
  ['BSD-2-Clause', 'use in source and binary forms', 'are permitted provided that'],
  [
    'ISC',
    'distribute this software for any purpose with or without fee is hereby granted provided',
  ],
  ['0BSD', 'distribute this software for any purpose with or without fee is hereby granted'],
  ['Unlicense', 'free and unencumbered software released into the public domain'],
];

/** What people add to a permissive licence to narrow it. */
const RIDER =
  /commons clause|additional (?:restrictions|conditions:)|non-?commercial|(?:may|must|shall) not be (?:sold|used for)|不得用于商业|禁止商用/i;
const REFUSAL =
  /all rights reserved|(?<!non-|not )proprietary|^unlicensed$|internal use only|(?:may not|do not|must not) (?:be )?(?:cop(?:y|ied)|(?:re)?distribut)|保留所有权利|保留一切权利|(?:禁止|不得)(?:复制|转载|分发)/i;
/** Open licences speak of proprietary programs and of reserved rights too. */
const PERMISSION = /permitted to copy|permission is (?:hereby )?granted|royalty-free/i;

/** Recognises a licence by its text. MIT and BSD texts often say "All rights reserved" too. */
export function readLicenceText(whole: string): Licence {
  const text = whole.slice(0, MAX_LENGTH).replace(/\s+/g, ' ');
  const plain = text.toLowerCase().replace(/[^a-z\d]+/g, ' ');
  const top = plain.slice(0, TITLE_LENGTH);
  const [name] =
    TITLES.find(([, title]) => top.includes(title)) ??
    GRANTS.find(([, ...phrases]) => phrases.every((phrase) => plain.includes(phrase))) ??
    [];
  if (!name) {
    return { copying: REFUSAL.test(text) && !PERMISSION.test(text) ? 'forbidden' : 'unknown' };
  }

  // These two dedications speak of non-commercial use in order to allow it.
  const isNarrowed = !['Unlicense', 'CC0-1.0'].includes(name) && RIDER.test(text);
  return { name, copying: isNarrowed ? 'conditional' : copyingUnder(name) };
}
