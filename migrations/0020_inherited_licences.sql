CREATE TABLE `inherited_licences` (
	`manifest` text NOT NULL,
	`submitter_id` text NOT NULL,
	`licence` text NOT NULL,
	PRIMARY KEY(`manifest`, `submitter_id`),
	FOREIGN KEY (`manifest`) REFERENCES `manifests`(`digest`) ON UPDATE no action ON DELETE cascade
);
