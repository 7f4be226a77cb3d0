CREATE TABLE `llm_profile_binding` (
	`account_id` text NOT NULL,
	`scope_id` text NOT NULL,
	`instance_slot` text NOT NULL,
	`updated_at` integer NOT NULL,
	`kind` text NOT NULL,
	`profile_id` text,
	PRIMARY KEY(`account_id`, `scope_id`, `instance_slot`),
	FOREIGN KEY (`account_id`) REFERENCES `account`(`id`) ON UPDATE no action ON DELETE cascade,
	FOREIGN KEY (`profile_id`) REFERENCES `llm_profile`(`id`) ON UPDATE no action ON DELETE set null
);
--> statement-breakpoint
CREATE TABLE `llm_instance_config` (
	`account_id` text NOT NULL,
	`scope_id` text NOT NULL,
	`instance_slot` text NOT NULL,
	`updated_at` integer NOT NULL,
	`params_json` text NOT NULL,
	PRIMARY KEY(`account_id`, `scope_id`, `instance_slot`),
	FOREIGN KEY (`account_id`) REFERENCES `account`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE TABLE `llm_profile` (
	`id` text PRIMARY KEY NOT NULL,
	`preset_name` text NOT NULL,
	`name_key` text NOT NULL,
	`provider` text NOT NULL,
	`kind` text NOT NULL,
	`model_id` text NOT NULL,
	`base_url` text NOT NULL,
	`api_key_encrypted` text,
	`api_key_masked` text NOT NULL,
	`status` text DEFAULT 'active' NOT NULL,
	`for_members` integer DEFAULT false NOT NULL,
	`last_used_at` integer,
	`created_at` integer NOT NULL,
	`updated_at` integer NOT NULL
);
--> statement-breakpoint
CREATE UNIQUE INDEX `llm_profile_nameKey_unique` ON `llm_profile` (`name_key`);--> statement-breakpoint
CREATE TABLE `account_user` (
	`id` text PRIMARY KEY NOT NULL,
	`account_id` text NOT NULL,
	`name` text NOT NULL,
	`name_key` text NOT NULL,
	`created_at` integer NOT NULL,
	`updated_at` integer NOT NULL,
	`description` text NOT NULL,
	FOREIGN KEY (`account_id`) REFERENCES `account`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE UNIQUE INDEX `account_user_account_name_uq` ON `account_user` (`account_id`,`name_key`);--> statement-breakpoint
CREATE TABLE `character_version` (
	`character_id` text NOT NULL,
	`version_no` integer NOT NULL,
	`created_at` integer NOT NULL,
	`prompt` text NOT NULL,
	PRIMARY KEY(`character_id`, `version_no`),
	FOREIGN KEY (`character_id`) REFERENCES `character`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE TABLE `character` (
	`id` text PRIMARY KEY NOT NULL,
	`account_id` text NOT NULL,
	`name` text NOT NULL,
	`name_key` text NOT NULL,
	`created_at` integer NOT NULL,
	`updated_at` integer NOT NULL,
	`latest_version` integer NOT NULL,
	`deleted_at` integer,
	FOREIGN KEY (`account_id`) REFERENCES `account`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE UNIQUE INDEX `character_account_name_uq` ON `character` (`account_id`,`name_key`) WHERE deleted_at is null;--> statement-breakpoint
CREATE TABLE `session` (
	`id` text PRIMARY KEY NOT NULL,
	`account_id` text NOT NULL,
	`title` text,
	`status` text DEFAULT 'active' NOT NULL,
	`branch_id` text NOT NULL,
	`character_id` text,
	`character_version_no` integer,
	`character_sync_policy` text DEFAULT 'pin' NOT NULL,
	`user_id` text,
	`created_at` integer NOT NULL,
	`updated_at` integer NOT NULL,
	`skills_json` text DEFAULT '[]' NOT NULL,
	`comparison_json` text,
	`server_ids_json` text,
	`user_snapshot_json` text,
	FOREIGN KEY (`account_id`) REFERENCES `account`(`id`) ON UPDATE no action ON DELETE cascade,
	FOREIGN KEY (`character_id`) REFERENCES `character`(`id`) ON UPDATE no action ON DELETE set null,
	FOREIGN KEY (`user_id`) REFERENCES `account_user`(`id`) ON UPDATE no action ON DELETE set null
);
--> statement-breakpoint
CREATE INDEX `session_account_idx` ON `session` (`account_id`,`status`,`updated_at`);--> statement-breakpoint
CREATE TABLE `message` (
	`page_id` text NOT NULL,
	`seq` integer NOT NULL,
	`role` text NOT NULL,
	`created_at` integer NOT NULL,
	`content` text NOT NULL,
	`reasoning` text DEFAULT '' NOT NULL,
	`parts_json` text,
	PRIMARY KEY(`page_id`, `seq`),
	FOREIGN KEY (`page_id`) REFERENCES `message_page`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE TABLE `message_page` (
	`id` text PRIMARY KEY NOT NULL,
	`floor_id` text NOT NULL,
	`side` text NOT NULL,
	`version` integer NOT NULL,
	`is_active` integer NOT NULL,
	`status` text DEFAULT 'generating' NOT NULL,
	`token_in` integer DEFAULT 0 NOT NULL,
	`token_out` integer DEFAULT 0 NOT NULL,
	`image` text,
	`image_type` text,
	`created_at` integer NOT NULL,
	`updated_at` integer NOT NULL,
	`failure_json` text,
	`model_json` text NOT NULL,
	`skills_json` text NOT NULL,
	FOREIGN KEY (`floor_id`) REFERENCES `floor`(`id`) ON UPDATE no action ON DELETE cascade,
	FOREIGN KEY (`image`) REFERENCES `blobs`(`sha256`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
CREATE UNIQUE INDEX `message_page_floor_side_version_uq` ON `message_page` (`floor_id`,`side`,`version`);--> statement-breakpoint
CREATE UNIQUE INDEX `message_page_floor_side_active_uq` ON `message_page` (`floor_id`,`side`) WHERE is_active = 1;--> statement-breakpoint
CREATE INDEX `message_page_generating_idx` ON `message_page` (`status`) WHERE status = 'generating';--> statement-breakpoint
CREATE INDEX `message_page_image_idx` ON `message_page` (`image`);--> statement-breakpoint
CREATE TABLE `prompt_snapshot` (
	`page_id` text PRIMARY KEY NOT NULL,
	`prompt_digest` text NOT NULL,
	`token_estimate` integer NOT NULL,
	`history_json` text NOT NULL,
	`ingredients_json` text NOT NULL,
	FOREIGN KEY (`page_id`) REFERENCES `message_page`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE TABLE `floor` (
	`id` text PRIMARY KEY NOT NULL,
	`session_id` text NOT NULL,
	`floor_no` integer NOT NULL,
	`branch_id` text NOT NULL,
	`parent_floor_id` text,
	`state` text DEFAULT 'draft' NOT NULL,
	`created_at` integer NOT NULL,
	`updated_at` integer NOT NULL,
	`image_json` text,
	`text` text NOT NULL,
	FOREIGN KEY (`session_id`) REFERENCES `session`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE UNIQUE INDEX `floor_session_branch_no_uq` ON `floor` (`session_id`,`branch_id`,`floor_no`);--> statement-breakpoint
CREATE TABLE `variable` (
	`id` text PRIMARY KEY NOT NULL,
	`account_id` text NOT NULL,
	`session_id` text,
	`scope` text NOT NULL,
	`scope_id` text NOT NULL,
	`key` text NOT NULL,
	`updated_at` integer NOT NULL,
	`value` text NOT NULL,
	FOREIGN KEY (`account_id`) REFERENCES `account`(`id`) ON UPDATE no action ON DELETE cascade,
	FOREIGN KEY (`session_id`) REFERENCES `session`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE UNIQUE INDEX `variable_scope_key_uq` ON `variable` (`account_id`,`scope_id`,`key`);--> statement-breakpoint
CREATE INDEX `variable_session_idx` ON `variable` (`session_id`);--> statement-breakpoint
CREATE TABLE `skill_trigger_cases` (
	`skill_name` text PRIMARY KEY NOT NULL,
	`revision` integer NOT NULL,
	`updated_at` integer NOT NULL,
	`cases_json` text NOT NULL
);
--> statement-breakpoint
CREATE TABLE `skill_trigger_runs` (
	`id` text PRIMARY KEY NOT NULL,
	`skill_name` text NOT NULL,
	`digest` text NOT NULL,
	`account_id` text,
	`job_id` text,
	`with_catalog` integer NOT NULL,
	`tokens_in` integer DEFAULT 0 NOT NULL,
	`tokens_out` integer DEFAULT 0 NOT NULL,
	`created_at` integer NOT NULL,
	`model_json` text NOT NULL,
	`params_json` text NOT NULL,
	`failure_json` text,
	`results_json` text NOT NULL,
	`instructions` text NOT NULL,
	FOREIGN KEY (`account_id`) REFERENCES `account`(`id`) ON UPDATE no action ON DELETE set null,
	FOREIGN KEY (`job_id`) REFERENCES `runtime_job`(`id`) ON UPDATE no action ON DELETE set null
);
--> statement-breakpoint
CREATE INDEX `skill_trigger_runs_skill_idx` ON `skill_trigger_runs` (`skill_name`,`digest`);--> statement-breakpoint
CREATE INDEX `skill_trigger_runs_job_idx` ON `skill_trigger_runs` (`job_id`);--> statement-breakpoint
ALTER TABLE `tool_execution_record` ADD `page_id` text REFERENCES message_page(id) ON DELETE cascade;--> statement-breakpoint
ALTER TABLE `tool_execution_record` ADD `step` integer DEFAULT 0 NOT NULL;--> statement-breakpoint
ALTER TABLE `tool_execution_record` ADD `tool_call_id` text DEFAULT '' NOT NULL;--> statement-breakpoint
ALTER TABLE `tool_execution_record` ADD `provider_name` text DEFAULT '' NOT NULL;--> statement-breakpoint
ALTER TABLE `tool_execution_record` ADD `output` text;--> statement-breakpoint
CREATE INDEX `tool_execution_record_page_idx` ON `tool_execution_record` (`page_id`);--> statement-breakpoint
CREATE INDEX `skills_catalog_idx` ON `skills` (`trashed_at`,`enabled`,`sort_order`,`published_version`);