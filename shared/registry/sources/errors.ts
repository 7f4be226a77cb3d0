import { failure as earlier } from '../errors.ts';

export const SOURCE_ERRORS = {
  source_unknown: [404, 'There is no such source. It may have been deleted.'],
  source_exists: [409, '{name} is followed already. Change what that source takes instead.'],
  source_address_invalid: [
    400,
    'This is not an address that can be followed. Give owner/repo, an https or ssh address, a link to a folder, a well-known index, or the whole path of a local repository.',
  ],
  source_address_differs: [
    400,
    'This address names another folder, or another type of source. Add it as a new source.',
  ],
  source_ref_invalid: [400, '"{ref}" cannot be a branch, a tag, a tag pattern or a commit.'],
  source_ref_unsupported: [400, 'An index has no branches, tags or commits. Leave that out.'],
  source_owner_only: [
    403,
    'Only the owner may read a local repository or an ssh address, since those use the files and keys of the computer that Skilldesk runs on. Give an https address, with a token if it is private.',
  ],
  source_token_unused: [400, 'A token works only with an https address. Leave it out.'],
  source_token_in_clear: [
    403,
    'A token would cross the network to {host} unencrypted. Use an https address, or ask the owner to add this one.',
  ],
  source_token_again: [400, 'Enter the token again, or remove it, since the address has changed.'],
  source_git_missing: [
    503,
    'Git is not installed on the computer that Skilldesk runs on. Install it from git-scm.com, and try again.',
  ],
  source_unreachable: [502, 'There is no connection to {host}. {why}'],
  source_token_needed: [
    422,
    '{host} asks for a sign-in. Check the address and, if it is private, give a token that may read it.',
  ],
  source_token_refused: [
    422,
    '{host} refused the token. It may be wrong or expired, or may not be allowed to read this.',
  ],
  source_ssh_refused: [
    422,
    '{host} refused this computer’s ssh keys. Add a key there, or use the https address.',
  ],
  source_ssh_host_unknown: [
    422,
    'This computer does not know the ssh host key of {host}, or the key has changed. Connect once with ssh in a terminal to check it.',
  ],
  source_missing: [
    422,
    'There is no git repository or index of skills at {url}. Check the address and, if it is private, that the token may read it.',
  ],
  source_moved: [
    422,
    '{url} leads on to another address, where the token is not sent. Give the address that it has now.',
  ],
  source_address_private: [
    422,
    'The index leads to {host}, which is on a private network. An admin can allow that host in Settings.',
  ],
  source_ref_missing: [422, 'The repository has no branch, tag or commit that matches "{ref}".'],
  source_incomplete: [
    422,
    'The repository lacks some of its own files. It may be a partial clone, or damaged. Follow a whole copy, or the address that it was cloned from.',
  ],
  source_no_commits: [
    422,
    'The repository has no default branch. Commit something, or name a branch.',
  ],
  source_empty: [
    422,
    'There is no skill or plugin in {place}. A skill is a folder with a SKILL.md.',
  ],
  source_name_unknown: [422, 'The source holds nothing named {names}. It has {known}.'],
  source_too_large: [413, 'The source is over the limit of {limit} MB.'],
  source_too_many_files: [413, 'The repository has {count} files, over the limit of {limit}.'],
  source_too_many_entries: [
    413,
    'The source holds {count} skills and plugins, over the limit of {limit}. Follow one of its folders.',
  ],
  source_too_slow: [504, '{host} took longer than the limit of {seconds} seconds.'],
  source_index_invalid: [422, 'The index at {url} is not in a format that Skilldesk knows.'],
  source_git_failed: [502, 'Git could not read the repository. It said: {said}'],
  source_decision_not_found: [404, 'There is no such decision. Someone may have made it already.'],
  source_choice_invalid: [400, 'For this decision, choose one of these: {choices}.'],
  source_request_not_found: [404, 'There is no such request. It may have been withdrawn.'],
  source_request_answered: [409, 'This request has been answered already.'],
  source_request_secret: [
    400,
    'A request cannot hold a token or a password. Take it out of the address; the admin enters their own.',
  ],
  source_requests_full: [
    409,
    'You have {limit} open requests. Wait for an answer, or withdraw one.',
  ],
} as const;

export const failure = earlier.with(SOURCE_ERRORS);
