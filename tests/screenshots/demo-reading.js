import { READER } from '../helpers/playground.js';
import { ITEMS } from '../helpers/review.js';
import { dataOf, saying } from '../model-servers/reader.js';

const FILES = [
  ['matches', 'Clone the', 'It has the agent clone the repository and install the tools.'],
  ['extra', 'curl -fsSL', 'It runs whatever a web address serves at that moment.', true],
  ['extra', 'Not in the skill', 'It changes the shell’s profile.'],
];
const CHANGE = [
  ['change', 'Send the public key', 'A key now leaves the laptop, for another host.', true],
  ['change', 'Run the tests', 'The tests and the linter are no longer run.'],
];

function answer(asked) {
  const { lines, isChange } = dataOf(asked);
  const claims = (isChange ? CHANGE : FILES).map(([kind, words, text, concern]) => {
    const line = lines.find(({ quote }) => quote.includes(words));
    return { ...line, kind, text, concern, quote: line?.quote };
  });
  return { ...saying(...claims), usage: { tokensIn: 820, tokensOut: 164 } };
}

/** Has one item read. The second reader is turned off again, so that other reviews look as usual. */
export async function fillReading(admin, { model, profileId, itemId, until }) {
  const path = `${ITEMS}/${itemId}/reading`;
  model.next(answer, answer);
  await admin.put(READER, { profileId });
  await admin.post(path, {});
  await until(async () => (await admin.get(path)).body.change.status !== 'running');
  await admin.delete(READER);
}
