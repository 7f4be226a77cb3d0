/**
 * The header in which the answer to a change lists the topics that it touched, with commas between
 * them.
 */
export const CHANGED_TOPICS_HEADER = 'Skilldesk-Changed';
