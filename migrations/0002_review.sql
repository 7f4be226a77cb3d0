CREATE TABLE `accepted_findings` (
	`id` text PRIMARY KEY NOT NULL,
	`skill` text NOT NULL,
	`fingerprint` text NOT NULL,
	`finding` text NOT NULL,
	`note` text NOT NULL,
	`reviewer` text NOT NULL,
	`created_at` integer NOT NULL
);
--> statement-breakpoint
CREATE UNIQUE INDEX `accepted_findings_uq` ON `accepted_findings` (`skill`,`fingerprint`);--> statement-breakpoint
CREATE TABLE `library_findings` (
	`skill_id` text NOT NULL,
	`fingerprint` text NOT NULL,
	`version` integer NOT NULL,
	`rank` integer NOT NULL,
	`finding` text NOT NULL,
	PRIMARY KEY(`skill_id`, `fingerprint`),
	FOREIGN KEY (`skill_id`) REFERENCES `skills`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE TABLE `skill_submission_assessments` (
	`item_id` text PRIMARY KEY NOT NULL,
	`skill_name` text NOT NULL,
	`score` integer NOT NULL,
	`risk` text NOT NULL,
	`overlaps` text NOT NULL,
	FOREIGN KEY (`item_id`) REFERENCES `skill_submission_items`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE INDEX `skill_submission_assessments_skill_idx` ON `skill_submission_assessments` (`skill_name`);--> statement-breakpoint
CREATE TABLE `skill_submission_comments` (
	`id` text PRIMARY KEY NOT NULL,
	`item_id` text NOT NULL,
	`path` text NOT NULL,
	`line` integer,
	`text` text NOT NULL,
	`author` text NOT NULL,
	`created_at` integer NOT NULL,
	FOREIGN KEY (`item_id`) REFERENCES `skill_submission_items`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE INDEX `skill_submission_comments_item_idx` ON `skill_submission_comments` (`item_id`);--> statement-breakpoint
CREATE TABLE `viewed_files` (
	`account_id` text NOT NULL,
	`name` text NOT NULL,
	`path` text NOT NULL,
	`sha256` text NOT NULL,
	`executable` integer NOT NULL,
	PRIMARY KEY(`account_id`, `name`, `path`, `sha256`, `executable`),
	FOREIGN KEY (`account_id`) REFERENCES `account`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
ALTER TABLE `skill_versions` ADD `pushed_manifest` text REFERENCES manifests(digest);--> statement-breakpoint
CREATE INDEX `skill_versions_pushed_idx` ON `skill_versions` (`pushed_manifest`);