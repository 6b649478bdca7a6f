-- The expansions in use: 'base', or their ids joined by '+', as in 'pantheon+promos'. The version
-- of the rules is fixed only when a game is dealt, and is in `deals`.
ALTER TABLE games ADD COLUMN rule_set TEXT NOT NULL DEFAULT 'base';
ALTER TABLE invitations ADD COLUMN rule_set TEXT NOT NULL DEFAULT 'base';
ALTER TABLE leagues ADD COLUMN rule_set TEXT NOT NULL DEFAULT 'base';
ALTER TABLE seeks ADD COLUMN rule_set TEXT NOT NULL DEFAULT 'base';

DROP INDEX seeks_by_rating;
DROP INDEX seeks_by_age;
CREATE INDEX seeks_by_rating ON seeks (pace, rated, rule_set, rating) WHERE state = 'waiting';
CREATE INDEX seeks_by_age ON seeks (pace, rated, rule_set, made_at) WHERE state = 'waiting';
