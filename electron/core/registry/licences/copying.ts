import type { Licence } from '#shared/registry/capabilities/card.ts';

type Copying = Licence['copying'];

/** Terms that were not recognised may say anything, so only a clear "no" is stricter. */
const STRICTNESS: Record<Copying, number> = {
  allowed: 0,
  conditional: 1,
  unknown: 2,
  forbidden: 3,
};

/** The SPDX licences that ask for no more than keeping their notice. */
const PERMISSIVE =
  /^(?:MIT(?:-0)?|X11|ISC|0BSD|BSD-[123]-Clause|Apache-2\.0|Zlib|BSL-1\.0|Unlicense|CC0-1\.0|CC-BY-\d\.\d|WTFPL|UPL-1\.0|BlueOak-1\.0\.0|PSF-2\.0|Python-2\.0|PostgreSQL|MulanPSL-\d\.\d)$/;

/** Every licence on the SPDX list allows copying on some terms. A `LicenseRef-` is not on it. */
export function copyingUnder(id: string): Copying {
  if (id.includes('LicenseRef-')) return /proprietary/i.test(id) ? 'forbidden' : 'unknown';
  return PERMISSIVE.test(id) ? 'allowed' : 'conditional';
}

const byStrictness = (a: Licence, b: Licence) => STRICTNESS[a.copying] - STRICTNESS[b.copying];

/** Of equally strict ones, the first is taken. */
export function strictestOf(licences: Licence[]): Licence | undefined {
  return licences.toSorted((a, b) => byStrictness(b, a))[0];
}

export function mildestOf(licences: Licence[]): Licence | undefined {
  return licences.toSorted(byStrictness)[0];
}
