ALTER TABLE `skill_releases` ADD `rolled_back_at` integer;--> statement-breakpoint
-- The audit log shows which versions had an earlier one published over them since they were last published.
UPDATE `skill_releases` SET `rolled_back_at` = (
	SELECT min(later.created_at) FROM audit_entries AS later
	WHERE later.target_id = skill_releases.skill_id AND later.action = 'skill.publish'
		AND later.details ->> 'version' < skill_releases.version
		AND later.rowid > (
			SELECT max(own.rowid) FROM audit_entries AS own
			WHERE own.target_id = skill_releases.skill_id AND own.action = 'skill.publish'
				AND own.details ->> 'version' = skill_releases.version
		)
);--> statement-breakpoint
DELETE FROM `skill_submission_assessments`;
