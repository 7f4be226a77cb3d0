CREATE TABLE `account_tokens` (
	`id` text PRIMARY KEY NOT NULL,
	`account_id` text NOT NULL,
	`kind` text NOT NULL,
	`token_hash` text NOT NULL,
	`expires_at` integer NOT NULL,
	`created_at` integer NOT NULL,
	FOREIGN KEY (`account_id`) REFERENCES `account`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE UNIQUE INDEX `account_tokens_tokenHash_unique` ON `account_tokens` (`token_hash`);--> statement-breakpoint
CREATE INDEX `account_tokens_account_idx` ON `account_tokens` (`account_id`);--> statement-breakpoint
CREATE TABLE `account` (
	`id` text PRIMARY KEY NOT NULL,
	`name` text NOT NULL,
	`role` text DEFAULT 'user' NOT NULL,
	`status` text DEFAULT 'active' NOT NULL,
	`is_default` integer DEFAULT false NOT NULL,
	`created_at` integer NOT NULL,
	`updated_at` integer NOT NULL
);
--> statement-breakpoint
CREATE UNIQUE INDEX `account_default_uq` ON `account` (`is_default`) WHERE is_default = 1;--> statement-breakpoint
CREATE TABLE `audit_entries` (
	`id` text PRIMARY KEY NOT NULL,
	`action` text NOT NULL,
	`actor_kind` text NOT NULL,
	`actor_id` text NOT NULL,
	`actor_name` text NOT NULL,
	`address` text,
	`target_id` text NOT NULL,
	`target_name` text NOT NULL,
	`details` text NOT NULL,
	`created_at` integer NOT NULL
);
--> statement-breakpoint
CREATE INDEX `audit_entries_created_idx` ON `audit_entries` (`created_at`);--> statement-breakpoint
CREATE INDEX `audit_entries_action_idx` ON `audit_entries` (`action`,`created_at`);--> statement-breakpoint
CREATE INDEX `audit_entries_actor_idx` ON `audit_entries` (`actor_id`,`action`,`created_at`);--> statement-breakpoint
CREATE INDEX `audit_entries_target_idx` ON `audit_entries` (`target_id`);--> statement-breakpoint
CREATE TABLE `skill_drafts` (
	`id` text PRIMARY KEY NOT NULL,
	`account_id` text NOT NULL,
	`skill_id` text,
	`base_version` integer,
	`name` text NOT NULL,
	`manifest` text NOT NULL,
	`edited` integer NOT NULL,
	`revision` integer NOT NULL,
	`created_at` integer NOT NULL,
	`updated_at` integer NOT NULL,
	FOREIGN KEY (`account_id`) REFERENCES `account`(`id`) ON UPDATE no action ON DELETE cascade,
	FOREIGN KEY (`skill_id`) REFERENCES `skills`(`id`) ON UPDATE no action ON DELETE cascade,
	FOREIGN KEY (`manifest`) REFERENCES `manifests`(`digest`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
CREATE INDEX `skill_drafts_skill_idx` ON `skill_drafts` (`skill_id`);--> statement-breakpoint
CREATE INDEX `skill_drafts_manifest_idx` ON `skill_drafts` (`manifest`);--> statement-breakpoint
CREATE TABLE `blob_contents` (
	`sha256` text PRIMARY KEY NOT NULL,
	`bytes` blob NOT NULL,
	FOREIGN KEY (`sha256`) REFERENCES `blobs`(`sha256`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE TABLE `blobs` (
	`sha256` text PRIMARY KEY NOT NULL,
	`size` integer NOT NULL,
	`binary` integer NOT NULL,
	`shebang` integer NOT NULL,
	`stored_at` integer NOT NULL
);
--> statement-breakpoint
CREATE TABLE `manifest_entries` (
	`manifest` text NOT NULL,
	`path` text NOT NULL,
	`sha256` text NOT NULL,
	`executable` integer NOT NULL,
	PRIMARY KEY(`manifest`, `path`),
	FOREIGN KEY (`manifest`) REFERENCES `manifests`(`digest`) ON UPDATE no action ON DELETE cascade,
	FOREIGN KEY (`sha256`) REFERENCES `blobs`(`sha256`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
CREATE INDEX `manifest_entries_blob_idx` ON `manifest_entries` (`sha256`);--> statement-breakpoint
CREATE TABLE `manifests` (
	`digest` text PRIMARY KEY NOT NULL,
	`stored_at` integer NOT NULL
);
--> statement-breakpoint
CREATE TABLE `runtime_job` (
	`id` text PRIMARY KEY NOT NULL,
	`job_type` text NOT NULL,
	`account_id` text NOT NULL,
	`dedupe_key` text,
	`status` text NOT NULL,
	`attempt_count` integer DEFAULT 0 NOT NULL,
	`available_at` integer NOT NULL,
	`started_at` integer,
	`finished_at` integer,
	`result_json` text,
	`last_error` text,
	`created_at` integer NOT NULL,
	`updated_at` integer NOT NULL,
	FOREIGN KEY (`account_id`) REFERENCES `account`(`id`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
CREATE INDEX `runtime_job_due_idx` ON `runtime_job` (`status`,`available_at`);--> statement-breakpoint
CREATE UNIQUE INDEX `runtime_job_account_type_dedupe_uq` ON `runtime_job` (`account_id`,`job_type`,`dedupe_key`);--> statement-breakpoint
CREATE TABLE `skill_publish_keys` (
	`id` text PRIMARY KEY NOT NULL,
	`name` text NOT NULL,
	`description` text DEFAULT '' NOT NULL,
	`key_hash` text NOT NULL,
	`key_prefix` text NOT NULL,
	`enabled` integer DEFAULT true NOT NULL,
	`expires_at` integer,
	`submissions_per_hour` integer,
	`max_pending_items` integer,
	`created_at` integer NOT NULL,
	`last_used_at` integer,
	`last_used_ip` text
);
--> statement-breakpoint
CREATE UNIQUE INDEX `skill_publish_keys_keyHash_unique` ON `skill_publish_keys` (`key_hash`);--> statement-breakpoint
CREATE TABLE `settings` (
	`name` text PRIMARY KEY NOT NULL,
	`value` text NOT NULL
);
--> statement-breakpoint
CREATE TABLE `skill_tags` (
	`skill_serial` integer NOT NULL,
	`tag` text NOT NULL,
	PRIMARY KEY(`skill_serial`, `tag`),
	FOREIGN KEY (`skill_serial`) REFERENCES `skills`(`serial`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE INDEX `skill_tags_tag_idx` ON `skill_tags` (`tag`,`skill_serial`);--> statement-breakpoint
CREATE TABLE `skill_versions` (
	`skill_id` text NOT NULL,
	`version` integer NOT NULL,
	`manifest` text NOT NULL,
	`description` text NOT NULL,
	`declared_version` text,
	`origin` text NOT NULL,
	`note` text DEFAULT '' NOT NULL,
	`author` text NOT NULL,
	`created_at` integer NOT NULL,
	PRIMARY KEY(`skill_id`, `version`),
	FOREIGN KEY (`skill_id`) REFERENCES `skills`(`id`) ON UPDATE no action ON DELETE cascade,
	FOREIGN KEY (`manifest`) REFERENCES `manifests`(`digest`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
CREATE INDEX `skill_versions_manifest_idx` ON `skill_versions` (`manifest`);--> statement-breakpoint
CREATE TABLE `skills` (
	`serial` integer PRIMARY KEY NOT NULL,
	`id` text NOT NULL,
	`name` text NOT NULL,
	`latest_version` integer NOT NULL,
	`published_version` integer,
	`enabled` integer DEFAULT true NOT NULL,
	`sort_order` integer NOT NULL,
	`created_at` integer NOT NULL,
	`updated_at` integer NOT NULL,
	`trashed_at` integer,
	`icon` text DEFAULT '' NOT NULL,
	`display_description` text DEFAULT '' NOT NULL
);
--> statement-breakpoint
CREATE UNIQUE INDEX `skills_id_unique` ON `skills` (`id`);--> statement-breakpoint
CREATE UNIQUE INDEX `skills_name_uq` ON `skills` (lower(trim(name))) WHERE trashed_at is null;--> statement-breakpoint
CREATE INDEX `skills_order_idx` ON `skills` (`sort_order`,`trashed_at`);--> statement-breakpoint
CREATE INDEX `skills_name_idx` ON `skills` (`trashed_at`,`name`);--> statement-breakpoint
CREATE INDEX `skills_updated_idx` ON `skills` (`trashed_at`,`updated_at`);--> statement-breakpoint
CREATE INDEX `skills_created_idx` ON `skills` (`trashed_at`,`created_at`);--> statement-breakpoint
CREATE TABLE `skill_submission_items` (
	`id` text PRIMARY KEY NOT NULL,
	`submission_id` text NOT NULL,
	`submitter_id` text NOT NULL,
	`name` text NOT NULL,
	`status` text NOT NULL,
	`manifest` text,
	`description` text NOT NULL,
	`declared_version` text,
	`finding_counts` text NOT NULL,
	`result` text,
	`review_note` text,
	`reviewed_at` integer,
	`reviewer` text,
	`superseded_by` text,
	`created_at` integer NOT NULL,
	`updated_at` integer NOT NULL,
	`checks` text NOT NULL,
	FOREIGN KEY (`submission_id`) REFERENCES `skill_submissions`(`id`) ON UPDATE no action ON DELETE no action,
	FOREIGN KEY (`manifest`) REFERENCES `manifests`(`digest`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
CREATE UNIQUE INDEX `skill_submission_items_pending_uq` ON `skill_submission_items` (`submitter_id`,`name`) WHERE status = 'pending';--> statement-breakpoint
CREATE INDEX `skill_submission_items_submitter_idx` ON `skill_submission_items` (`submitter_id`,`status`,`name`);--> statement-breakpoint
CREATE INDEX `skill_submission_items_status_idx` ON `skill_submission_items` (`status`,`created_at`);--> statement-breakpoint
CREATE INDEX `skill_submission_items_submission_idx` ON `skill_submission_items` (`submission_id`);--> statement-breakpoint
CREATE INDEX `skill_submission_items_manifest_idx` ON `skill_submission_items` (`manifest`);--> statement-breakpoint
CREATE TABLE `skill_submission_listings` (
	`submission_id` text NOT NULL,
	`position` integer NOT NULL,
	`item_id` text NOT NULL,
	PRIMARY KEY(`submission_id`, `position`),
	FOREIGN KEY (`submission_id`) REFERENCES `skill_submissions`(`id`) ON UPDATE no action ON DELETE cascade,
	FOREIGN KEY (`item_id`) REFERENCES `skill_submission_items`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE INDEX `skill_submission_listings_item_idx` ON `skill_submission_listings` (`item_id`);--> statement-breakpoint
CREATE TABLE `skill_submissions` (
	`id` text PRIMARY KEY NOT NULL,
	`submitter_kind` text NOT NULL,
	`submitter_id` text NOT NULL,
	`submitter_name` text NOT NULL,
	`message` text NOT NULL,
	`meta` text NOT NULL,
	`package_sha` text NOT NULL,
	`package_size` integer NOT NULL,
	`created_at` integer NOT NULL,
	`checks` text NOT NULL
);
--> statement-breakpoint
CREATE INDEX `skill_submissions_submitter_idx` ON `skill_submissions` (`submitter_id`,`created_at`);