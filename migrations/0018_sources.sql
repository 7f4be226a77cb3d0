CREATE TABLE `source_item_upstreams` (
	`item_id` text PRIMARY KEY NOT NULL,
	`upstream` text NOT NULL,
	`unmerged_manifest` text,
	FOREIGN KEY (`item_id`) REFERENCES `skill_submission_items`(`id`) ON UPDATE no action ON DELETE cascade,
	FOREIGN KEY (`unmerged_manifest`) REFERENCES `manifests`(`digest`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
CREATE INDEX `source_item_upstreams_manifest_idx` ON `source_item_upstreams` (`unmerged_manifest`);--> statement-breakpoint
CREATE TABLE `source_decisions` (
	`id` text PRIMARY KEY NOT NULL,
	`source_id` text NOT NULL,
	`details` text NOT NULL,
	`skill_ids` text NOT NULL,
	`created_at` integer NOT NULL,
	FOREIGN KEY (`source_id`) REFERENCES `sources`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE TABLE `source_entries` (
	`source_id` text NOT NULL,
	`name` text NOT NULL,
	`kind` text NOT NULL,
	`path` text NOT NULL,
	`description` text NOT NULL,
	`licence` text NOT NULL,
	`followed` integer NOT NULL,
	`fingerprint` text NOT NULL,
	`handled` text,
	`seen` text,
	`changes` text,
	`item_id` text,
	`skill_id` text,
	PRIMARY KEY(`source_id`, `kind`, `name`),
	FOREIGN KEY (`source_id`) REFERENCES `sources`(`id`) ON UPDATE no action ON DELETE cascade,
	FOREIGN KEY (`item_id`) REFERENCES `skill_submission_items`(`id`) ON UPDATE no action ON DELETE set null,
	FOREIGN KEY (`skill_id`) REFERENCES `skills`(`id`) ON UPDATE no action ON DELETE set null
);
--> statement-breakpoint
CREATE INDEX `source_entries_item_idx` ON `source_entries` (`item_id`);--> statement-breakpoint
CREATE INDEX `source_entries_skill_idx` ON `source_entries` (`skill_id`);--> statement-breakpoint
CREATE TABLE `source_requests` (
	`id` text PRIMARY KEY NOT NULL,
	`url` text NOT NULL,
	`ref` text,
	`include` text,
	`plugins` integer NOT NULL,
	`note` text NOT NULL,
	`requester` text NOT NULL,
	`account_id` text,
	`status` text DEFAULT 'open' NOT NULL,
	`answer` text DEFAULT '' NOT NULL,
	`source_id` text,
	`created_at` integer NOT NULL,
	FOREIGN KEY (`account_id`) REFERENCES `account`(`id`) ON UPDATE no action ON DELETE cascade,
	FOREIGN KEY (`source_id`) REFERENCES `sources`(`id`) ON UPDATE no action ON DELETE set null
);
--> statement-breakpoint
CREATE TABLE `sources` (
	`id` text PRIMARY KEY NOT NULL,
	`name` text NOT NULL,
	`type` text NOT NULL,
	`url` text NOT NULL,
	`ref` text,
	`path` text NOT NULL,
	`include` text,
	`plugins` integer NOT NULL,
	`sealed_token` text,
	`uses_host` integer NOT NULL,
	`enabled` integer DEFAULT true NOT NULL,
	`interval_hours` integer NOT NULL,
	`revision` text,
	`full_ref` text,
	`progress` text,
	`notices` text NOT NULL,
	`error` text,
	`checked_at` integer,
	`changed_at` integer,
	`created_by` text NOT NULL,
	`created_at` integer NOT NULL
);
