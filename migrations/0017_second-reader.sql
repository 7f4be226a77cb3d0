CREATE TABLE `review_evidence` (
	`digest` text NOT NULL,
	`source` text NOT NULL,
	`concerns` integer NOT NULL,
	`is_unfinished` integer NOT NULL,
	PRIMARY KEY(`digest`, `source`),
	FOREIGN KEY (`digest`) REFERENCES `manifests`(`digest`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE TABLE `model_readings` (
	`id` text PRIMARY KEY NOT NULL,
	`digest` text NOT NULL,
	`base` text,
	`account_id` text,
	`job_id` text,
	`dropped` integer DEFAULT 0 NOT NULL,
	`tokens_in` integer DEFAULT 0 NOT NULL,
	`tokens_out` integer DEFAULT 0 NOT NULL,
	`unasked_tokens` integer DEFAULT 0 NOT NULL,
	`unasked_at` integer DEFAULT 0 NOT NULL,
	`is_cost_estimated` integer DEFAULT false NOT NULL,
	`created_at` integer NOT NULL,
	`model_json` text NOT NULL,
	`failure_json` text,
	`parts_json` text,
	`skipped_json` text DEFAULT '[]' NOT NULL,
	`claims_json` text DEFAULT '[]' NOT NULL,
	FOREIGN KEY (`digest`) REFERENCES `manifests`(`digest`) ON UPDATE no action ON DELETE cascade,
	FOREIGN KEY (`account_id`) REFERENCES `account`(`id`) ON UPDATE no action ON DELETE set null,
	FOREIGN KEY (`job_id`) REFERENCES `runtime_job`(`id`) ON UPDATE no action ON DELETE set null
);
--> statement-breakpoint
CREATE INDEX `model_readings_digest_idx` ON `model_readings` (`digest`);--> statement-breakpoint
CREATE INDEX `model_readings_job_idx` ON `model_readings` (`job_id`);--> statement-breakpoint
CREATE INDEX `model_readings_unasked_idx` ON `model_readings` (`unasked_at`);--> statement-breakpoint
CREATE TABLE `llm_verifier` (
	`profile_id` text,
	`address` text NOT NULL,
	`reads_every_item` integer NOT NULL,
	`daily_tokens` integer NOT NULL,
	`language` text NOT NULL,
	FOREIGN KEY (`profile_id`) REFERENCES `llm_profile`(`id`) ON UPDATE no action ON DELETE set null
);
