ALTER TABLE `skill_drafts` ADD `marked_manifest` text REFERENCES manifests(digest);--> statement-breakpoint
CREATE INDEX `skill_drafts_marked_idx` ON `skill_drafts` (`marked_manifest`);--> statement-breakpoint
ALTER TABLE `user_skills` ADD `source_version` integer;--> statement-breakpoint
ALTER TABLE `user_skills` ADD `source_digest` text;--> statement-breakpoint
ALTER TABLE `user_skills` ADD `proposals` text;--> statement-breakpoint
ALTER TABLE `user_skills` ADD `kept_recall` text;--> statement-breakpoint
-- A copy was made from a published version with its description, and with its instructions after the
-- frontmatter. Of several, it is the last that was published before the copy last changed.
UPDATE `user_skills` SET (`source_version`, `source_digest`) = (
	SELECT `version`, `manifest` FROM (
		SELECT v.`version`, v.`manifest`, r.`published_at`, r.`published_at` <= `user_skills`.`updated_at` AS `was_out`, c.`bytes`,
			CAST(`user_skills`.`source_fields` ->> 'instructions' AS blob) AS `body`
		FROM `skill_versions` v
		JOIN `skill_releases` r ON r.`skill_id` = v.`skill_id` AND r.`version` = v.`version`
		JOIN `manifest_entries` e ON e.`manifest` = v.`manifest` AND e.`path` = 'SKILL.md'
		JOIN `blob_contents` c ON c.`sha256` = e.`sha256`
		WHERE v.`skill_id` = `user_skills`.`source_skill_id` AND v.`description` = `user_skills`.`source_fields` ->> 'description'
	)
	WHERE substr(`bytes`, length(`bytes`) - length(`body`) + 1) = `body`
		AND length(rtrim(CAST(substr(`bytes`, 1, length(`bytes`) - length(`body`)) AS text), char(9, 10, 13, 32))) = instr(CAST(`bytes` AS text), char(10) || '---') + 3
		AND instr(CAST(substr(`bytes`, 1, length(`bytes`) - length(`body`) - 1) AS text), char(10) || '---' || char(10)) = 0
	ORDER BY `was_out` DESC, `published_at` DESC, `version` DESC LIMIT 1
) WHERE `source_skill_id` IS NOT NULL;--> statement-breakpoint
UPDATE `user_skills` SET `proposals` = (
	SELECT json_array(json_object('itemId', i.`id`, 'digest', i.`manifest`))
	FROM `skill_submission_items` i WHERE i.`id` = `user_skills`.`proposed_item_id`
) WHERE `proposed_item_id` IS NOT NULL;
