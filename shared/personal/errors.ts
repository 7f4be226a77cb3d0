import { failure as earlier } from '#shared/delivery/errors.ts';

/** This domain's failures: each stable code, with its HTTP status and English message. */
export const ERRORS = {
  prompt_not_found: [404, 'There is no such prompt. It may have been deleted.'],
  prompt_name_taken: [409, 'A prompt is already named {name}. Choose another name.'],
  image_style_not_found: [404, 'There is no such image style. It may have been deleted.'],
  image_style_name_taken: [409, 'An image style is already named {name}. Choose another name.'],
  image_not_found: [404, 'This style has no example image.'],
  image_unsupported: [
    422,
    'That is not a PNG, JPEG, GIF, WebP or AVIF image. Give the image itself, not a page that shows it.',
  ],
  image_too_large: [413, 'The image is over the limit of {limit} MB. Use a smaller one.'],
  image_unreachable: [
    422,
    'The image cannot be fetched. {why} Check the address, or upload the file.',
  ],
  library_name_taken: [409, 'There is already one named {name} there. Choose another name.'],
  library_full: [
    409,
    'A person or a workspace can have up to {limit} of this kind. Delete one first.',
  ],
  already_copied: [
    409,
    'There is already a copy of this there, named {name}. Open or update that one.',
  ],
  copy_too_large: [
    413,
    '{name} is longer than a private skill may be: {limit} characters of instructions, and {triggerLimit} of description. Install it instead.',
  ],
  copy_is_program: [
    409,
    '{name} is a program, and a server of your own must be reached over HTTP. Use its configuration instead.',
  ],
  source_not_found: [404, 'This is not a copy of anything that is in the catalog now.'],
  copy_update_invalid: [422, 'The updated copy cannot be saved, because of its {field}. {problem}'],
  source_update_changed: [
    409,
    'The copy or its source has changed since you looked. Compare them again.',
  ],
  author_required: [403, 'Only {author}, who added it, can move it.'],
  proposal_pending: [
    409,
    '{name} has proposed this already. Wait for that verdict, or ask them to withdraw.',
  ],
  proposal_limit_reached: [
    429,
    'You have proposed as much as the push limits allow. Wait for a review or for the hour to pass, or ask an admin to raise them in Settings.',
  ],
} as const;

/** Makes one of these failures, or one of an earlier domain's. */
export const failure = earlier.with(ERRORS);
