/** `url` is the local address, since the owner signs in nowhere else. */
export const ownerLinkOf = (url: string, code: string) => `${url}/#/sign-in?code=${code}`;
