export const DEFAULT_PORT = 7455;

/** Where a registry hands out its command-line client, as an npm tarball. */
export const CLIENT_PATH = '/client/skilldesk.tgz';

export const PUSH_PATH = '/skills/registry/v1/submissions';

/** The owner's name until they choose one. */
export const OWNER_NAME = 'Owner';
/** How the owner's default name is shown, in English and Chinese. */
export const OWNER_WORDS = [OWNER_NAME, '所有者'] as const;
