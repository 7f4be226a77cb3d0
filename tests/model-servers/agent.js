const wordsOf = (text) => text.toLowerCase().match(/\p{L}{5,}/gu) ?? [];

/**
 * Stands in for a model, and goes only by what it is sent. It loads a skill whose description
 * shares a long word with the message, and then repeats what it was given.
 */
export function answerAsAgent({ system, messages }) {
  const { role, text } = messages.at(-1);
  if (role === 'tool') return { text: `Following: ${text}` };
  const skill = [...system.matchAll(/^- ([\w-]+): (.*)$/gm)].find(([, , description]) =>
    wordsOf(description).some((word) => wordsOf(text).includes(word)),
  );
  return skill ? { calls: [['load_skill', { name: skill[1] }]] } : { text: `You said: ${text}` };
}
