CREATE TABLE `llm_allowance` (
	`account_id` text PRIMARY KEY NOT NULL,
	`daily_tokens` integer NOT NULL,
	FOREIGN KEY (`account_id`) REFERENCES `account`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE TABLE `llm_usage` (
	`account_id` text NOT NULL,
	`day` text NOT NULL,
	`tokens` integer NOT NULL,
	`excused` integer DEFAULT 0 NOT NULL,
	PRIMARY KEY(`day`, `account_id`),
	FOREIGN KEY (`account_id`) REFERENCES `account`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE TABLE `__new_account_tokens` (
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
	FOREIGN KEY (`issuer_id`) REFERENCES `account`(`id`) ON UPDATE no action ON DELETE set null
);
--> statement-breakpoint
INSERT INTO `__new_account_tokens`("id", "account_id", "kind", "name", "token_hash", "issuer_id", "expires_at", "last_used_at", "created_at") SELECT "id", "account_id", "kind", "name", "token_hash", "issuer_id", "expires_at", "last_used_at", "created_at" FROM `account_tokens`;--> statement-breakpoint
DROP TABLE `account_tokens`;--> statement-breakpoint
ALTER TABLE `__new_account_tokens` RENAME TO `account_tokens`;--> statement-breakpoint
CREATE UNIQUE INDEX `account_tokens_tokenHash_unique` ON `account_tokens` (`token_hash`);--> statement-breakpoint
CREATE INDEX `account_tokens_account_idx` ON `account_tokens` (`account_id`);--> statement-breakpoint
ALTER TABLE `install_tokens` ADD `issuer_id` text REFERENCES account(id) ON DELETE set null;--> statement-breakpoint
ALTER TABLE `install_tokens` ADD `skill` text;--> statement-breakpoint
ALTER TABLE `install_tokens` ADD `expires_at` integer;--> statement-breakpoint
ALTER TABLE `skill_publish_keys` ADD `issuer_id` text REFERENCES account(id) ON DELETE set null;--> statement-breakpoint
ALTER TABLE `mcp_servers` ADD `shares_credentials` integer DEFAULT false NOT NULL;--> statement-breakpoint
-- The audit log says who made each existing key and token.
UPDATE `skill_publish_keys` SET `issuer_id` = (
	SELECT `account`.`id` FROM `audit_entries` INDEXED BY `audit_entries_target_idx`
	JOIN `account` ON `account`.`id` = `actor_id`
	WHERE `target_id` = `skill_publish_keys`.`id` AND `action` = 'key.create'
);--> statement-breakpoint
UPDATE `install_tokens` SET `issuer_id` = (
	SELECT `account`.`id` FROM `audit_entries` INDEXED BY `audit_entries_target_idx`
	JOIN `account` ON `account`.`id` = `actor_id`
	WHERE `target_id` = `install_tokens`.`id` AND `action` = 'install-token.create'
);--> statement-breakpoint
UPDATE `account_tokens` SET `issuer_id` = (
	SELECT `account`.`id` FROM `audit_entries` INDEXED BY `audit_entries_target_idx`
	JOIN `account` ON `account`.`id` = `actor_id`
	WHERE `target_id` = `account_tokens`.`id` AND `action` = 'token.create'
) WHERE `kind` = 'api';--> statement-breakpoint
-- These links do not work now, and must not work again when an account is enabled or promoted.
DELETE FROM `account_tokens` WHERE `kind` = 'reset' AND (
	`account_id` IN (SELECT `id` FROM `account` WHERE `status` = 'disabled')
	OR `issuer_id` NOT IN (SELECT `id` FROM `account` WHERE `role` = 'admin' AND `status` = 'active')
);--> statement-breakpoint
DELETE FROM `account_invites`
WHERE `issuer_id` NOT IN (SELECT `id` FROM `account` WHERE `role` = 'admin' AND `status` = 'active');
