CREATE TABLE `skill_submission_item_messages` (
	`item_id` text PRIMARY KEY NOT NULL,
	`message` text NOT NULL,
	FOREIGN KEY (`item_id`) REFERENCES `skill_submission_items`(`id`) ON UPDATE no action ON DELETE cascade
);
