CREATE TABLE `image_styles` (
	`id` text PRIMARY KEY NOT NULL,
	`name` text NOT NULL,
	`name_key` text NOT NULL,
	`enabled` integer DEFAULT true NOT NULL,
	`sort_order` integer DEFAULT 0 NOT NULL,
	`revision` integer DEFAULT 1 NOT NULL,
	`created_at` integer NOT NULL,
	`updated_at` integer NOT NULL,
	`example_image_url` text DEFAULT '' NOT NULL,
	`example_image` text,
	`example_image_type` text,
	`hidden_prompt` text DEFAULT '' NOT NULL,
	FOREIGN KEY (`example_image`) REFERENCES `blobs`(`sha256`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
CREATE UNIQUE INDEX `image_styles_nameKey_unique` ON `image_styles` (`name_key`);--> statement-breakpoint
CREATE INDEX `idx_image_styles_sort` ON `image_styles` (`sort_order`);--> statement-breakpoint
CREATE TABLE `user_prompts` (
	`id` text PRIMARY KEY NOT NULL,
	`user_id` text NOT NULL,
	`workspace_id` text DEFAULT '' NOT NULL,
	`name` text NOT NULL,
	`name_key` text NOT NULL,
	`source_prompt_id` text,
	`revision` integer DEFAULT 1 NOT NULL,
	`created_at` integer NOT NULL,
	`updated_at` integer NOT NULL,
	`skipped_source` text,
	`source_fields` text,
	`description` text DEFAULT '' NOT NULL,
	`content` text NOT NULL,
	FOREIGN KEY (`user_id`) REFERENCES `account`(`id`) ON UPDATE no action ON DELETE cascade,
	FOREIGN KEY (`source_prompt_id`) REFERENCES `prompts`(`id`) ON UPDATE no action ON DELETE set null
);
--> statement-breakpoint
CREATE INDEX `idx_user_prompts_user` ON `user_prompts` (`user_id`,`updated_at`);--> statement-breakpoint
CREATE INDEX `idx_user_prompts_workspace` ON `user_prompts` (`workspace_id`,`updated_at`);--> statement-breakpoint
CREATE INDEX `idx_user_prompts_source` ON `user_prompts` (`source_prompt_id`);--> statement-breakpoint
CREATE UNIQUE INDEX `user_prompts_personal_name_uq` ON `user_prompts` (`user_id`,`name_key`) WHERE workspace_id = '';--> statement-breakpoint
CREATE UNIQUE INDEX `user_prompts_workspace_name_uq` ON `user_prompts` (`workspace_id`,`name_key`) WHERE workspace_id <> '';--> statement-breakpoint
CREATE UNIQUE INDEX `user_prompts_personal_source_uq` ON `user_prompts` (`user_id`,`source_prompt_id`) WHERE workspace_id = '';--> statement-breakpoint
CREATE UNIQUE INDEX `user_prompts_workspace_source_uq` ON `user_prompts` (`workspace_id`,`source_prompt_id`) WHERE workspace_id <> '';--> statement-breakpoint
CREATE TABLE `user_mcp_servers` (
	`id` text PRIMARY KEY NOT NULL,
	`user_id` text NOT NULL,
	`workspace_id` text DEFAULT '' NOT NULL,
	`name` text NOT NULL,
	`name_key` text NOT NULL,
	`source_server_id` text,
	`revision` integer DEFAULT 1 NOT NULL,
	`created_at` integer NOT NULL,
	`updated_at` integer NOT NULL,
	`skipped_source` text,
	`source_fields` text,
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
	FOREIGN KEY (`user_id`) REFERENCES `account`(`id`) ON UPDATE no action ON DELETE cascade,
	FOREIGN KEY (`source_server_id`) REFERENCES `mcp_servers`(`id`) ON UPDATE no action ON DELETE set null
);
--> statement-breakpoint
CREATE INDEX `idx_user_mcp_servers_user` ON `user_mcp_servers` (`user_id`,`updated_at`);--> statement-breakpoint
CREATE INDEX `idx_user_mcp_servers_workspace` ON `user_mcp_servers` (`workspace_id`,`updated_at`);--> statement-breakpoint
CREATE INDEX `idx_user_mcp_servers_source` ON `user_mcp_servers` (`source_server_id`);--> statement-breakpoint
CREATE UNIQUE INDEX `user_mcp_servers_personal_name_uq` ON `user_mcp_servers` (`user_id`,`name_key`) WHERE workspace_id = '';--> statement-breakpoint
CREATE UNIQUE INDEX `user_mcp_servers_workspace_name_uq` ON `user_mcp_servers` (`workspace_id`,`name_key`) WHERE workspace_id <> '';--> statement-breakpoint
CREATE UNIQUE INDEX `user_mcp_servers_personal_source_uq` ON `user_mcp_servers` (`user_id`,`source_server_id`) WHERE workspace_id = '';--> statement-breakpoint
CREATE UNIQUE INDEX `user_mcp_servers_workspace_source_uq` ON `user_mcp_servers` (`workspace_id`,`source_server_id`) WHERE workspace_id <> '';--> statement-breakpoint
CREATE TABLE `user_skills` (
	`id` text PRIMARY KEY NOT NULL,
	`user_id` text NOT NULL,
	`workspace_id` text DEFAULT '' NOT NULL,
	`name` text NOT NULL,
	`name_key` text NOT NULL,
	`source_skill_id` text,
	`revision` integer DEFAULT 1 NOT NULL,
	`created_at` integer NOT NULL,
	`updated_at` integer NOT NULL,
	`skipped_source` text,
	`source_fields` text,
	`description` text NOT NULL,
	`icon` text DEFAULT '' NOT NULL,
	`proposed_item_id` text,
	`instructions` text NOT NULL,
	FOREIGN KEY (`user_id`) REFERENCES `account`(`id`) ON UPDATE no action ON DELETE cascade,
	FOREIGN KEY (`source_skill_id`) REFERENCES `skills`(`id`) ON UPDATE no action ON DELETE set null,
	FOREIGN KEY (`proposed_item_id`) REFERENCES `skill_submission_items`(`id`) ON UPDATE no action ON DELETE set null
);
--> statement-breakpoint
CREATE INDEX `idx_user_skills_user` ON `user_skills` (`user_id`,`updated_at`);--> statement-breakpoint
CREATE INDEX `idx_user_skills_workspace` ON `user_skills` (`workspace_id`,`updated_at`);--> statement-breakpoint
CREATE INDEX `idx_user_skills_source` ON `user_skills` (`source_skill_id`);--> statement-breakpoint
CREATE UNIQUE INDEX `user_skills_personal_name_uq` ON `user_skills` (`user_id`,`name_key`) WHERE workspace_id = '';--> statement-breakpoint
CREATE UNIQUE INDEX `user_skills_workspace_name_uq` ON `user_skills` (`workspace_id`,`name_key`) WHERE workspace_id <> '';--> statement-breakpoint
CREATE UNIQUE INDEX `user_skills_personal_source_uq` ON `user_skills` (`user_id`,`source_skill_id`) WHERE workspace_id = '';--> statement-breakpoint
CREATE UNIQUE INDEX `user_skills_workspace_source_uq` ON `user_skills` (`workspace_id`,`source_skill_id`) WHERE workspace_id <> '';--> statement-breakpoint
CREATE INDEX `idx_user_skills_proposal` ON `user_skills` (`proposed_item_id`);--> statement-breakpoint
CREATE TABLE `prompts` (
	`id` text PRIMARY KEY NOT NULL,
	`name` text NOT NULL,
	`name_key` text NOT NULL,
	`enabled` integer DEFAULT true NOT NULL,
	`sort_order` integer DEFAULT 0 NOT NULL,
	`revision` integer DEFAULT 1 NOT NULL,
	`created_at` integer NOT NULL,
	`updated_at` integer NOT NULL,
	`description` text DEFAULT '' NOT NULL,
	`icon` text DEFAULT '' NOT NULL,
	`content` text NOT NULL
);
--> statement-breakpoint
CREATE UNIQUE INDEX `prompts_nameKey_unique` ON `prompts` (`name_key`);--> statement-breakpoint
ALTER TABLE `mcp_servers` ADD `sort_order` integer DEFAULT 0 NOT NULL;--> statement-breakpoint
UPDATE `mcp_servers` SET `sort_order` = (SELECT count(*) FROM `mcp_servers` AS `other` WHERE `other`.`name_key` <= `mcp_servers`.`name_key`);
