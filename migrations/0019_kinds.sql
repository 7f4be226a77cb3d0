DROP INDEX `accepted_findings_uq`;--> statement-breakpoint
ALTER TABLE `accepted_findings` ADD `kind` text DEFAULT 'skill' NOT NULL;--> statement-breakpoint
CREATE UNIQUE INDEX `accepted_findings_uq` ON `accepted_findings` (`skill`,`kind`,`fingerprint`);--> statement-breakpoint
DROP INDEX `skills_name_uq`;--> statement-breakpoint
DROP INDEX `skills_catalog_idx`;--> statement-breakpoint
ALTER TABLE `skills` ADD `kind` text DEFAULT 'skill' NOT NULL;--> statement-breakpoint
CREATE UNIQUE INDEX `skills_name_uq` ON `skills` (lower(trim(name)),`kind`) WHERE trashed_at is null;--> statement-breakpoint
CREATE INDEX `skills_catalog_idx` ON `skills` (`trashed_at`,`enabled`,`sort_order`,`published_version`,`kind`);--> statement-breakpoint
DROP INDEX `skill_submission_items_pending_uq`;--> statement-breakpoint
ALTER TABLE `skill_submission_items` ADD `kind` text DEFAULT 'skill' NOT NULL;--> statement-breakpoint
CREATE UNIQUE INDEX `skill_submission_items_pending_uq` ON `skill_submission_items` (`submitter_id`,`name`,`kind`) WHERE status = 'pending';--> statement-breakpoint
ALTER TABLE `skill_drafts` ADD `kind` text DEFAULT 'skill' NOT NULL;--> statement-breakpoint
ALTER TABLE `skill_recalls` ADD `kind` text DEFAULT 'skill' NOT NULL;