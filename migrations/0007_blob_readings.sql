CREATE TABLE `blob_readings` (
	`sha256` text PRIMARY KEY NOT NULL,
	`revision` integer NOT NULL,
	`timed_out` integer NOT NULL,
	`packed` blob NOT NULL,
	FOREIGN KEY (`sha256`) REFERENCES `blobs`(`sha256`) ON UPDATE no action ON DELETE cascade
);
