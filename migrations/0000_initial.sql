CREATE TABLE `account_tokens` (
	`id` text PRIMARY KEY NOT NULL,
	`account_id` text NOT NULL,
	`kind` text NOT NULL,
	`name` text DEFAULT '' NOT NULL,
	`token_hash` text NOT NULL,
	`issuer_id` text,
	`expires_at` integer,
	`last_used_at` integer,
	`created_at` integer NOT NULL,
	FOREIGN KEY (`account_id`) REFERENCES `account`(`id`) ON UPDATE no action ON DELETE cascade,
	FOREIGN KEY (`issuer_id`) REFERENCES `account`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE UNIQUE INDEX `account_tokens_tokenHash_unique` ON `account_tokens` (`token_hash`);--> statement-breakpoint
CREATE INDEX `account_tokens_account_idx` ON `account_tokens` (`account_id`);--> statement-breakpoint
CREATE TABLE `account` (
	`id` text PRIMARY KEY NOT NULL,
	`name` text NOT NULL,
	`name_key` text NOT NULL,
	`role` text DEFAULT 'user' NOT NULL,
	`status` text DEFAULT 'active' NOT NULL,
	`is_default` integer DEFAULT false NOT NULL,
	`password_hash` text,
	`created_at` integer NOT NULL,
	`updated_at` integer NOT NULL
);
--> statement-breakpoint
CREATE UNIQUE INDEX `account_nameKey_unique` ON `account` (`name_key`);--> statement-breakpoint
CREATE UNIQUE INDEX `account_default_uq` ON `account` (`is_default`) WHERE is_default = 1;--> statement-breakpoint
CREATE TABLE `account_invites` (
	`id` text PRIMARY KEY NOT NULL,
	`code_hash` text NOT NULL,
	`name` text NOT NULL,
	`role` text NOT NULL,
	`issuer_id` text NOT NULL,
	`expires_at` integer NOT NULL,
	`created_at` integer NOT NULL,
	FOREIGN KEY (`issuer_id`) REFERENCES `account`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE UNIQUE INDEX `account_invites_codeHash_unique` ON `account_invites` (`code_hash`);--> statement-breakpoint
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
CREATE TABLE `computer_folders` (
	`id` text PRIMARY KEY NOT NULL,
	`path` text NOT NULL,
	`created_at` integer NOT NULL
);
--> statement-breakpoint
CREATE UNIQUE INDEX `computer_folders_path_unique` ON `computer_folders` (`path`);--> statement-breakpoint
CREATE TABLE `device_grants` (
	`id` text PRIMARY KEY NOT NULL,
	`device_code_hash` text NOT NULL,
	`user_code` text NOT NULL,
	`machine` text NOT NULL,
	`person` text NOT NULL,
	`address` text NOT NULL,
	`status` text NOT NULL,
	`approver_id` text,
	`account_id` text,
	`polled_at` integer,
	`expires_at` integer NOT NULL,
	`created_at` integer NOT NULL,
	FOREIGN KEY (`approver_id`) REFERENCES `account`(`id`) ON UPDATE no action ON DELETE cascade,
	FOREIGN KEY (`account_id`) REFERENCES `account`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE UNIQUE INDEX `device_grants_deviceCodeHash_unique` ON `device_grants` (`device_code_hash`);--> statement-breakpoint
CREATE UNIQUE INDEX `device_grants_userCode_unique` ON `device_grants` (`user_code`);--> statement-breakpoint
CREATE TABLE `skill_archives` (
	`manifest` text PRIMARY KEY NOT NULL,
	`sha256` text NOT NULL,
	`bytes` blob NOT NULL,
	FOREIGN KEY (`manifest`) REFERENCES `manifests`(`digest`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE TABLE `skill_installs` (
	`id` text PRIMARY KEY NOT NULL,
	`reporter_id` text NOT NULL,
	`holder` text NOT NULL,
	`machine` text NOT NULL,
	`place` text NOT NULL,
	`skill_id` text NOT NULL,
	`version` integer NOT NULL,
	`reported_at` integer NOT NULL,
	FOREIGN KEY (`skill_id`) REFERENCES `skills`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE INDEX `skill_installs_reporter_idx` ON `skill_installs` (`reporter_id`);--> statement-breakpoint
CREATE INDEX `skill_installs_skill_idx` ON `skill_installs` (`skill_id`,`version`);--> statement-breakpoint
CREATE TABLE `install_tokens` (
	`id` text PRIMARY KEY NOT NULL,
	`name` text NOT NULL,
	`token_hash` text NOT NULL,
	`account_id` text,
	`key_id` text,
	`scopes` text NOT NULL,
	`last_used_at` integer,
	`created_at` integer NOT NULL,
	FOREIGN KEY (`account_id`) REFERENCES `account`(`id`) ON UPDATE no action ON DELETE cascade,
	FOREIGN KEY (`key_id`) REFERENCES `skill_publish_keys`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE UNIQUE INDEX `install_tokens_tokenHash_unique` ON `install_tokens` (`token_hash`);--> statement-breakpoint
CREATE INDEX `install_tokens_account_idx` ON `install_tokens` (`account_id`);--> statement-breakpoint
CREATE INDEX `install_tokens_key_idx` ON `install_tokens` (`key_id`);--> statement-breakpoint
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
	`scope_type` text NOT NULL,
	`scope_key` text NOT NULL,
	`dedupe_key` text,
	`subject` text DEFAULT '' NOT NULL,
	`status` text DEFAULT 'pending' NOT NULL,
	`repeat_ms` integer,
	`attempt_count` integer DEFAULT 0 NOT NULL,
	`max_attempts` integer DEFAULT 5 NOT NULL,
	`available_at` integer NOT NULL,
	`started_at` integer,
	`finished_at` integer,
	`lease_owner` text,
	`lease_until` integer,
	`based_on_revision` integer,
	`progress_current` integer DEFAULT 0 NOT NULL,
	`progress_total` integer,
	`last_error` text,
	`last_error_code` text,
	`created_at` integer NOT NULL,
	`updated_at` integer NOT NULL,
	`result_json` text,
	`payload_json` text DEFAULT '{}' NOT NULL,
	FOREIGN KEY (`account_id`) REFERENCES `account`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE INDEX `runtime_job_due_idx` ON `runtime_job` (`status`,`available_at`);--> statement-breakpoint
CREATE INDEX `runtime_job_scope_idx` ON `runtime_job` (`scope_key`,`created_at`);--> statement-breakpoint
CREATE UNIQUE INDEX `runtime_job_account_type_dedupe_uq` ON `runtime_job` (`account_id`,`job_type`,`dedupe_key`);--> statement-breakpoint
CREATE TABLE `runtime_scope_state` (
	`account_id` text NOT NULL,
	`scope_type` text NOT NULL,
	`scope_key` text NOT NULL,
	`revision` integer DEFAULT 0 NOT NULL,
	`lease_owner` text,
	`lease_until` integer,
	`last_processed_at` integer,
	`last_success_job_id` text,
	`updated_at` integer NOT NULL,
	FOREIGN KEY (`account_id`) REFERENCES `account`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE UNIQUE INDEX `runtime_scope_state_account_scope_uq` ON `runtime_scope_state` (`account_id`,`scope_type`,`scope_key`);--> statement-breakpoint
CREATE INDEX `runtime_scope_state_lease_idx` ON `runtime_scope_state` (`lease_until`);--> statement-breakpoint
CREATE TABLE `skill_publish_keys` (
	`id` text PRIMARY KEY NOT NULL,
	`name` text NOT NULL,
	`description` text DEFAULT '' NOT NULL,
	`key_hash` text NOT NULL,
	`key_prefix` text NOT NULL,
	`account_id` text,
	`enabled` integer DEFAULT true NOT NULL,
	`expires_at` integer,
	`submissions_per_hour` integer,
	`max_pending_items` integer,
	`created_at` integer NOT NULL,
	`last_used_at` integer,
	`last_used_ip` text,
	FOREIGN KEY (`account_id`) REFERENCES `account`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE UNIQUE INDEX `skill_publish_keys_keyHash_unique` ON `skill_publish_keys` (`key_hash`);--> statement-breakpoint
CREATE TABLE `mcp_servers` (
	`id` text PRIMARY KEY NOT NULL,
	`name` text NOT NULL,
	`name_key` text NOT NULL,
	`icon` text DEFAULT '' NOT NULL,
	`description` text DEFAULT '' NOT NULL,
	`target` text NOT NULL,
	`sealed_target` text,
	`sealed_oauth` text,
	`missing_values` text DEFAULT '[]' NOT NULL,
	`command_confirmed` integer DEFAULT false NOT NULL,
	`enabled` integer DEFAULT false NOT NULL,
	`tool_prefix` text DEFAULT '' NOT NULL,
	`connect_timeout_ms` integer NOT NULL,
	`call_timeout_ms` integer NOT NULL,
	`tool_refresh_interval_ms` integer NOT NULL,
	`default_side_effect_level` text NOT NULL,
	`discovered_tools` text DEFAULT '[]' NOT NULL,
	`accepted_tools` text,
	`digest` text DEFAULT '' NOT NULL,
	`held_tools` text DEFAULT '[]' NOT NULL,
	`token_cost` integer DEFAULT 0 NOT NULL,
	`protocol_version` text DEFAULT '' NOT NULL,
	`last_problem` text,
	`warnings` text DEFAULT '[]' NOT NULL,
	`last_synced_at` integer DEFAULT 0 NOT NULL,
	`created_at` integer NOT NULL,
	`updated_at` integer NOT NULL
);
--> statement-breakpoint
CREATE UNIQUE INDEX `mcp_servers_nameKey_unique` ON `mcp_servers` (`name_key`);--> statement-breakpoint
CREATE INDEX `idx_mcp_servers_enabled` ON `mcp_servers` (`enabled`,`name`);--> statement-breakpoint
CREATE TABLE `tool_execution_record` (
	`id` text PRIMARY KEY NOT NULL,
	`run_id` text NOT NULL,
	`account_id` text,
	`caller_slot` text NOT NULL,
	`provider_type` text NOT NULL,
	`provider_id` text NOT NULL,
	`tool_name` text NOT NULL,
	`status` text DEFAULT 'running' NOT NULL,
	`side_effect_level` text NOT NULL,
	`saved_name` text,
	`attempt_no` integer DEFAULT 1 NOT NULL,
	`replay_parent_execution_id` text,
	`duration_ms` integer DEFAULT 0 NOT NULL,
	`started_at` integer NOT NULL,
	`finished_at` integer,
	`problem` text,
	`output_check` text,
	`args_json` text NOT NULL,
	`result_json` text,
	FOREIGN KEY (`account_id`) REFERENCES `account`(`id`) ON UPDATE no action ON DELETE set null
);
--> statement-breakpoint
CREATE INDEX `tool_execution_record_provider_idx` ON `tool_execution_record` (`provider_id`,`started_at`);--> statement-breakpoint
CREATE INDEX `tool_execution_record_run_idx` ON `tool_execution_record` (`run_id`,`started_at`);--> statement-breakpoint
CREATE INDEX `tool_execution_record_tool_name_idx` ON `tool_execution_record` (`tool_name`);--> statement-breakpoint
CREATE TABLE `settings` (
	`name` text PRIMARY KEY NOT NULL,
	`value` text NOT NULL
);
--> statement-breakpoint
CREATE TABLE `skill_releases` (
	`skill_id` text NOT NULL,
	`version` integer NOT NULL,
	`published_at` integer NOT NULL,
	`recalled_at` integer,
	`recall_reason` text,
	PRIMARY KEY(`skill_id`, `version`),
	FOREIGN KEY (`skill_id`) REFERENCES `skills`(`id`) ON UPDATE no action ON DELETE cascade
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
	`starter` integer DEFAULT false NOT NULL,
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
CREATE INDEX `skill_submissions_submitter_idx` ON `skill_submissions` (`submitter_id`,`created_at`);--> statement-breakpoint
CREATE TABLE `webhooks` (
	`id` text PRIMARY KEY NOT NULL,
	`name` text NOT NULL,
	`origin` text NOT NULL,
	`sealed_url` text NOT NULL,
	`sealed_secret` text,
	`format` text NOT NULL,
	`events` text NOT NULL,
	`language` text DEFAULT 'en' NOT NULL,
	`enabled` integer DEFAULT true NOT NULL,
	`created_at` integer NOT NULL
);
--> statement-breakpoint
CREATE TABLE `workspace_members` (
	`workspace_id` text NOT NULL,
	`account_id` text NOT NULL,
	PRIMARY KEY(`workspace_id`, `account_id`),
	FOREIGN KEY (`workspace_id`) REFERENCES `workspaces`(`id`) ON UPDATE no action ON DELETE cascade,
	FOREIGN KEY (`account_id`) REFERENCES `account`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE INDEX `workspace_members_account_idx` ON `workspace_members` (`account_id`);--> statement-breakpoint
CREATE TABLE `workspaces` (
	`id` text PRIMARY KEY NOT NULL,
	`name` text NOT NULL,
	`name_key` text NOT NULL,
	`created_at` integer NOT NULL
);
--> statement-breakpoint
CREATE UNIQUE INDEX `workspaces_nameKey_unique` ON `workspaces` (`name_key`);