UPDATE `audit_entries`
SET `details` = json_set(`details`, '$.submitterId', `item`.`submitter_id`)
FROM `skill_submission_items` AS `item`
WHERE `item`.`id` = `target_id` AND `action` IN ('item.approve', 'item.reject');
