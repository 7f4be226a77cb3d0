/** What the API shows for a secret. Sent back, it stands for the secret as it is. */
export const MASK = '********';
