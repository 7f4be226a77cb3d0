-- The search indexes, of the latest versions and of the published ones, with a row for each skill
-- under its serial. The indexed columns hold text as shared/search/terms.ts prepares it, and are
-- not kept. `original` keeps the instructions as they were written, for snippets. Short prefixes
-- have indexes of their own, since each stands for thousands of words.
CREATE VIRTUAL TABLE `skill_search` USING fts5(
	name, tags, descriptions, instructions, original UNINDEXED,
	content = '', contentless_delete = 1, contentless_unindexed = 1,
	tokenize = 'unicode61 remove_diacritics 2', prefix = '1 2 3'
);
--> statement-breakpoint
CREATE VIRTUAL TABLE `catalog_search` USING fts5(
	name, tags, descriptions, instructions, original UNINDEXED,
	content = '', contentless_delete = 1, contentless_unindexed = 1,
	tokenize = 'unicode61 remove_diacritics 2', prefix = '1 2 3'
);
