import type { Adoption, Candidate } from '#shared/delivery/computer/adoption.ts';
import { LIMITS } from '#shared/platform/limits.ts';
import type { FindingCounts } from '#shared/registry/findings/finding.ts';
import { countFindings } from '#shared/registry/findings/levels.ts';
import { isValidName } from '#shared/registry/skill-md/name.ts';

/** What is to become of one candidate. */
export interface Choice {
  id: string;
  candidate: Candidate;
  counts: FindingCounts;
  name: string;
  isTicked: boolean;
}

export type Outcome = 'invalid' | 'badName' | 'clash' | 'known' | 'nextVersion' | 'new';

/**
 * Every candidate that needs no decision starts out ticked. Those with a dangerous finding are
 * listed first.
 */
export function firstChoices(candidates: Candidate[]): Choice[] {
  const choices = candidates
    .map((candidate, index) => {
      const { name, checks } = candidate;
      return { id: String(index), candidate, counts: countFindings(checks), name, isTicked: false };
    })
    .sort(
      (a, b) =>
        Math.sign(b.counts.danger) - Math.sign(a.counts.danger) || a.name.localeCompare(b.name),
    );

  const taken = new Set<string>();
  for (const choice of choices) {
    const outcome = ownOutcomeOf(choice);
    const isPlain = outcome === 'known' || (outcome === 'new' && !taken.has(choice.name));
    choice.isTicked = isPlain || (outcome === 'nextVersion' && choices.length === 1);
    if (choice.isTicked) taken.add(choice.name);
  }
  return choices;
}

function ownOutcomeOf({ candidate, name }: Choice): Outcome {
  if (!candidate.isValid) return 'invalid';
  if (!isValidName(name)) return 'badName';
  if (name !== candidate.name) return 'new';
  return candidate.isKnown ? 'known' : candidate.namesake ? 'nextVersion' : 'new';
}

/**
 * Lists the other copies that would get the same name. A copy that the registry has already needs
 * no name.
 */
export function rivalsOf(choice: Choice, choices: Choice[]): Choice[] {
  const wantsName = (one: Choice) => ['new', 'nextVersion'].includes(ownOutcomeOf(one));
  if (!wantsName(choice)) return [];
  return choices.filter(
    (other) => other.name === choice.name && other.id !== choice.id && wantsName(other),
  );
}

export function outcomeOf(choice: Choice, choices: Choice[]): Outcome {
  return rivalsOf(choice, choices).some(({ isTicked }) => isTicked)
    ? 'clash'
    : ownOutcomeOf(choice);
}

export function pickOnly(choice: Choice, choices: Choice[]): void {
  for (const rival of rivalsOf(choice, choices)) rival.isTicked = false;
  choice.isTicked = true;
}

export function keepBoth(choice: Choice, choices: Choice[]): void {
  const [rival] = rivalsOf(choice, choices);
  if (
    rival &&
    !rival.candidate.namesake &&
    outcomeOf(
      rival,
      choices.filter((one) => one !== choice),
    ) === 'new'
  ) {
    rival.isTicked = true;
  }
  const stem = choice.name.slice(0, LIMITS.nameLength - 5).replace(/-$/, '');
  let number = 2;
  while (choices.some(({ name }) => name === `${stem}-${number}`)) number += 1;
  Object.assign(choice, { name: `${stem}-${number}`, isTicked: true });
}

export function requestOf(choices: Choice[]): Adoption['skills'] {
  return choices
    .filter(({ isTicked }) => isTicked)
    .map((choice) => {
      const { digest, sources, namesake } = choice.candidate;
      const expectedVersion =
        ownOutcomeOf(choice) === 'nextVersion' ? namesake?.latestVersion : undefined;
      return { digest: digest ?? '', name: choice.name, expectedVersion, sources };
    });
}
