import type { SyntaxNode } from '../parser.ts';
export const isSurelyInvalid = (text: string, errors: SyntaxNode[]): boolean => !text && !errors;
