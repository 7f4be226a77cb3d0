/**
 * Lines that every editor shows in other words in Chinese, such as conflict markers. Only the view
 * changes: the text that is saved and parsed is the same in every language.
 */
export const chineseLines = new Map<string, string>();
