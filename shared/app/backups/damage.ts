import { fillTemplate } from '#shared/platform/template.ts';
import type { Damage } from './routes.ts';

const ENGLISH = {
  part_unreadable: 'A part of the database cannot be read: {cause}.',
  page_damaged: 'SQLite finds: {cause}.',
  rows_missing: 'Rows of {table} refer to rows of {parent} that are missing ({count}).',
  blob_missing: 'The file {id} is missing.',
  blob_changed: 'The file {id} does not match its hash.',
  blob_unreadable: 'The file {id} cannot be read.',
  manifest_changed: 'The list of files {id} does not match its digest.',
  version_missing: 'The skill {name} lacks one of its versions.',

  blobUsers: ' It is {users}.',
  manifestUsers: ' It belongs to {users}.',
  version: '{name} v{version}',
  item: 'the submitted item {name}',
  draft: 'a draft of {name}',
  within: '{path} in {user}',
  more: 'and {count} more',
  comma: ', ',
};

export type DamageWords = typeof ENGLISH;

export function describeDamage(
  damage: Omit<Damage, 'message'>,
  words: DamageWords = ENGLISH,
): string {
  const { id, code, details, users, userCount } = damage;
  const told = fillTemplate(words[code], { ...details, id });
  if (users.length === 0) return told;

  const named = users.map(({ kind, name, version, path }) => {
    const user = fillTemplate(words[kind], { name, version: version ?? '' });
    return path === null ? user : fillTemplate(words.within, { path, user });
  });
  const count = userCount - users.length;
  if (count > 0) named.push(fillTemplate(words.more, { count }));
  const sentence = code === 'manifest_changed' ? words.manifestUsers : words.blobUsers;
  return told + fillTemplate(sentence, { users: named.join(words.comma) });
}
