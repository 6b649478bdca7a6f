-- Why Discord last refused the post. It is cleared when the post is shown.
ALTER TABLE outbox ADD COLUMN obstacle TEXT;

-- The real time at which the post was marked, with its fraction of a second, for the lag metric.
ALTER TABLE outbox ADD COLUMN queued_at REAL;

-- When Discord last said that it has limited this server's uploads. It is cleared when one works.
ALTER TABLE guilds ADD COLUMN uploads_refused_at INTEGER;
