import type { AUDIT_ACTIONS, AUDIT_DETAILS, ERRORS } from '#shared/app/contract.ts';

// The build puts these in, since importing the contract would make the page build every route's schema.
declare const __AUDIT_ACTIONS__: typeof AUDIT_ACTIONS;
declare const __AUDIT_DETAILS__: typeof AUDIT_DETAILS;
declare const __ERRORS__: typeof ERRORS;

export const auditActions = __AUDIT_ACTIONS__;
export const auditDetails = __AUDIT_DETAILS__;
export const errorTable = __ERRORS__;
