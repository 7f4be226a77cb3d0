import { failure as earlier } from '#shared/identity/errors.ts';

/** This domain's failures: each stable code, with its HTTP status and English message. */
export const ERRORS = {
  submission_not_found: [
    404,
    'There is no such submission for this key. An admin may have deleted it.',
  ],
  item_not_found: [404, 'There is no such submitted item. It may have been deleted.'],
  skill_not_found: [404, 'There is no such skill. It may have been deleted.'],
  version_not_found: [404, '{name} has no version {version}.'],
  draft_not_found: [404, 'There is no such draft. It may have been saved or discarded.'],
  upload_field_too_large: [413, 'The field "{field}" is over the limit of {limit} KB. Shorten it.'],
  upload_meta_invalid: [
    400,
    'The field "meta" must be a JSON object with values such as repo, branch and commit. Check its quoting.',
  ],
  upload_meta_too_deep: [
    400,
    'The field "meta" is nested past the limit of {limit} levels. Flatten it.',
  ],
  package_too_large: [413, 'The zip is over the limit of {limit} MB. Zip only the skill folders.'],
  package_too_many_entries: [
    413,
    'The zip has {count} entries, over the limit of {limit}. Zip only the skill folders, without .git or node_modules.',
  ],
  package_unpacks_too_large: [
    413,
    'The zip unpacks to {size} MB, over the limit of {limit} MB. Push fewer skills at once.',
  ],
  package_too_many_skills: [
    413,
    'The zip holds {count} skills, over the limit of {limit}. Push fewer at once.',
  ],
  package_unreadable: [
    400,
    'The file is not a zip, or the zip was cut short. Make it again and push it whole.',
  ],
  package_encrypted: [400, '"{path}" is encrypted. Make the zip without a password.'],
  package_compression_unsupported: [
    400,
    '"{path}" uses compression method {method}. Make the zip with Deflate, as "zip -r" does.',
  ],
  package_entry_corrupt: [400, '"{path}" is corrupt and cannot be unpacked. Make the zip again.'],
  package_size_mismatch: [
    400,
    '"{path}" does not unpack to the size of {size} bytes that the zip declares, so the zip is corrupt. Make it again.',
  ],
  package_crc_mismatch: [
    400,
    '"{path}" fails its CRC check, so the zip is corrupt. Make it again.',
  ],
  package_path_escapes: [
    400,
    'The path "{path}" escapes the package. Zip from inside the folder, with no ".." or absolute paths.',
  ],
  package_path_duplicate: [
    400,
    'The zip has a duplicate path: "{path}" is in it twice. Delete the zip and make it again.',
  ],
  package_no_skill: [
    400,
    'The zip holds no SKILL.md. Each skill is a folder with a file of that name. To submit a plugin that has no skills, or to make one of rules, push with --plugins or ?plugins=1.',
  ],
  push_limit_reached: [
    429,
    'This key may push {limit} times an hour, and this push would need {needed}. Try again in {minutes} min, or ask an admin to raise submissionsPerHour in Settings or on the key.',
  ],
  pending_limit_reached: [
    429,
    'This key may have {limit} items pending, and this push would need {needed}. Push fewer skills at once and wait for their reviews, or ask an admin to raise the limit of pending items (maxPendingItems) in Settings or on the key.',
  ],
  attempt_limit_reached: [
    429,
    'This key has used its {limit} dry runs or upload attempts for the hour. Try again in {minutes} min.',
  ],
  item_not_pending: [
    409,
    'This item is no longer pending: it is {status}. Refresh to see what happened.',
  ],
  comment_not_found: [404, 'There is no such comment. It may have been deleted.'],
  acceptance_not_found: [404, 'There is no such accepted finding. It may have been reopened.'],
  comment_line_missing: [
    422,
    '{path} has {lines} lines, so there is no line {line} to comment on.',
  ],
  comment_limit_reached: [409, 'An item takes {limit} comments. Put the rest in the reason.'],
  nothing_to_merge: [
    409,
    '{name} has not changed since the version that this was made from, or there is no such version, so there is nothing to merge.',
  ],
  merge_resolution_invalid: [
    422,
    '{path} has no conflict that can be resolved in this way. Merge again to see the conflicts.',
  ],
  merge_unresolved: [409, 'The conflict in {path} is not resolved yet.'],
  merge_invalid: [422, 'The merged skill is not valid. {problem}'],
  merge_changed: [409, 'The merge no longer gives what was shown. Refresh and look again.'],
  target_changed: [
    409,
    '{name} no longer goes to the version that was shown. Refresh and compare again.',
  ],
  release_changed: [
    409,
    '{name} was published, rolled back or recalled after this comparison was made. Refresh and look again.',
  ],
  review_needed: [
    409,
    '{name} brings a new warning, would undo or bring back a change, was rejected before, or comes from a disabled or deleted submitter, so it must be approved by itself.',
  ],
  item_still_pending: [409, 'A pending item cannot be deleted. Approve or reject it first.'],
  nothing_to_withdraw: [
    409,
    'Nothing in this submission is pending, so there is nothing to withdraw.',
  ],
  kind_mismatch: [
    409,
    'A skill and a plugin cannot replace each other, so this cannot become a version of {name}.',
  ],
  name_taken: [
    409,
    'A skill named {name} already exists. Choose another name, or overwrite that skill.',
  ],
  version_conflict: [
    409,
    '{name} is now at v{actual}, not v{expected}. Refresh and compare again.',
  ],
  rename_impossible: [
    422,
    'The name cannot be changed on its own, since other frontmatter values are aliases of it. Ask for a push with the new name.',
  ],
  skill_trashed: [409, '{name} is in the trash. Put it back first.'],
  skill_not_trashed: [409, '{name} is not in the trash, so it cannot be deleted for good.'],
  trashed_name_taken: [
    409,
    'Another skill is now named {name}. Move that one to the trash first, or export this one.',
  ],
  too_many_tags: [409, '{name} would have more than the limit of {limit} tags. Remove some first.'],
  version_unchanged: [409, 'The files are those of v{version}, so no version was made.'],
  blob_too_large: [413, 'The file is over the limit of {limit} MB for a whole skill.'],
  draft_not_yours: [403, 'This draft is {author}’s. Only they can change, save or discard it.'],
  draft_conflict: [
    409,
    'This draft was changed elsewhere: it is at revision {actual}, not {expected}. Read it again.',
  ],
  draft_base_withdrawn: [
    409,
    'These edits began on v{expected} of {name}, which was rolled back or recalled. Merge them with v{actual}, then save.',
  ],
  draft_displaced: [
    409,
    '{name} gained v{actual} after these edits began on v{expected}. Merge them with it, then save.',
  ],
  draft_files_invalid: [400, 'The draft cannot hold these files. {problem}'],
  draft_has_errors: [422, 'The draft cannot become a version yet. {problem}'],
  skill_not_served: [
    404,
    '{name} is not served here. It may be misspelt, unpublished or recalled.',
  ],
  version_never_published: [
    409,
    'Version {version} of {name} was never published, so nobody has it to recall.',
  ],
  versions_withdrawn: [
    409,
    'Every version of {name} was rolled back or recalled. Save a new version, or choose one in its history.',
  ],
  recall_not_found: [404, 'These files are not recalled. Someone may have lifted the recall.'],
  version_recalled: [
    409,
    'The files of version {version} of {name} are recalled. Lift the recall first, or publish another version.',
  ],
} as const;

/** Makes one of these failures, or one of an earlier domain's. */
export const failure = earlier.with(ERRORS);
