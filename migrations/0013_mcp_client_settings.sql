ALTER TABLE `mcp_servers` ADD `oauth_scopes` text DEFAULT '[]' NOT NULL;--> statement-breakpoint
ALTER TABLE `mcp_servers` ADD `include_tools` text;--> statement-breakpoint
ALTER TABLE `mcp_servers` ADD `exclude_tools` text DEFAULT '[]' NOT NULL;--> statement-breakpoint
ALTER TABLE `mcp_servers` ADD `as_imported` text DEFAULT '{}' NOT NULL;--> statement-breakpoint
ALTER TABLE `user_mcp_servers` ADD `oauth_scopes` text DEFAULT '[]' NOT NULL;--> statement-breakpoint
ALTER TABLE `user_mcp_servers` ADD `include_tools` text;--> statement-breakpoint
ALTER TABLE `user_mcp_servers` ADD `exclude_tools` text DEFAULT '[]' NOT NULL;--> statement-breakpoint
ALTER TABLE `user_mcp_servers` ADD `as_imported` text DEFAULT '{}' NOT NULL;