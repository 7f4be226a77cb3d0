CREATE TABLE `skill_recalls` (
	`digest` text PRIMARY KEY NOT NULL,
	`skill_id` text NOT NULL,
	`name` text NOT NULL,
	`version` integer NOT NULL,
	`reason` text NOT NULL,
	`recalled_at` integer NOT NULL
);
--> statement-breakpoint
-- A restore gives the same files a second number, and the highest stands for them all.
INSERT INTO `skill_recalls` (`digest`, `skill_id`, `name`, `version`, `reason`, `recalled_at`)
SELECT versions.manifest, skills.id, skills.name, max(releases.version), ifnull(releases.recall_reason, ''), releases.recalled_at
FROM skill_releases AS releases
JOIN skill_versions AS versions USING (skill_id, version)
JOIN skills ON skills.id = releases.skill_id
WHERE releases.recalled_at IS NOT NULL
GROUP BY versions.manifest;--> statement-breakpoint
-- A new skill could publish the files that were recalled from one in the trash.
UPDATE `skills` SET `published_version` = NULL WHERE EXISTS (
	SELECT 1 FROM skill_versions AS versions JOIN skill_recalls ON skill_recalls.digest = versions.manifest
	WHERE versions.skill_id = skills.id AND versions.version = skills.published_version
);--> statement-breakpoint
DELETE FROM `catalog_search` WHERE rowid IN (SELECT serial FROM skills WHERE published_version IS NULL);--> statement-breakpoint
CREATE TABLE `__new_skill_installs` (
	`id` text PRIMARY KEY NOT NULL,
	`reporter_id` text NOT NULL,
	`holder` text NOT NULL,
	`machine` text NOT NULL,
	`place` text NOT NULL,
	`digest` text NOT NULL,
	`version` integer NOT NULL,
	`reported_at` integer NOT NULL
);
--> statement-breakpoint
INSERT INTO `__new_skill_installs`("id", "reporter_id", "holder", "machine", "place", "digest", "version", "reported_at") SELECT "id", "reporter_id", "holder", "machine", "place", "manifest", "version", "reported_at" FROM `skill_installs` JOIN `skill_versions` USING (`skill_id`, `version`) ORDER BY `skill_installs`.rowid;--> statement-breakpoint
DROP TABLE `skill_installs`;--> statement-breakpoint
ALTER TABLE `__new_skill_installs` RENAME TO `skill_installs`;--> statement-breakpoint
CREATE INDEX `skill_installs_reporter_idx` ON `skill_installs` (`reporter_id`);--> statement-breakpoint
CREATE INDEX `skill_installs_digest_idx` ON `skill_installs` (`digest`);--> statement-breakpoint
ALTER TABLE `skill_releases` DROP COLUMN `recalled_at`;--> statement-breakpoint
ALTER TABLE `skill_releases` DROP COLUMN `recall_reason`;