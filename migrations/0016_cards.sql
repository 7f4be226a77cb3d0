CREATE TABLE `blob_facts` (
	`sha256` text NOT NULL,
	`language` text NOT NULL,
	`revision` integer NOT NULL,
	`packed` blob NOT NULL,
	PRIMARY KEY(`sha256`, `language`),
	FOREIGN KEY (`sha256`) REFERENCES `blobs`(`sha256`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE TABLE `manifest_cards` (
	`manifest` text PRIMARY KEY NOT NULL,
	`revision` integer NOT NULL,
	`analysis` text NOT NULL,
	FOREIGN KEY (`manifest`) REFERENCES `manifests`(`digest`) ON UPDATE no action ON DELETE cascade
);
