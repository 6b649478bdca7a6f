-- How the players met: 'channel', or across servers by 'code' or 'queue'. A game across servers has
-- guild 0 and channel 0, and its players' names are those that `members` has for guild 0.
ALTER TABLE games ADD COLUMN origin TEXT NOT NULL DEFAULT 'channel';

DROP INDEX one_open_game_per_channel;
CREATE UNIQUE INDEX one_open_game_per_channel ON games (channel)
    WHERE ended_at IS NULL AND venue != 'awaiting-thread' AND channel != 0;

-- Where each player of a game across servers has their board. The columns are those of `games`.
-- Channel 0 means that its location has been erased.
CREATE TABLE boards (
    game    INTEGER NOT NULL REFERENCES games,
    seat    INTEGER NOT NULL,
    guild   INTEGER NOT NULL,
    channel INTEGER NOT NULL,
    parent  INTEGER,
    venue   TEXT NOT NULL,
    PRIMARY KEY (game, seat)
) STRICT, WITHOUT ROWID;

CREATE INDEX boards_by_channel ON boards (channel);
CREATE INDEX boards_by_parent ON boards (parent) WHERE parent IS NOT NULL;
CREATE INDEX boards_by_server ON boards (guild) WHERE guild != 0;

-- The server of a thread that holds one player's board. Other threads are on their game's server.
ALTER TABLE game_threads ADD COLUMN board_guild INTEGER;

-- An invitation with a code is not posted, and its location is that of the challenger's board.
-- A rematch across servers has no location, as it is posted under both boards of the last game.
ALTER TABLE invitations ADD COLUMN origin TEXT NOT NULL DEFAULT 'channel';
ALTER TABLE invitations ADD COLUMN code TEXT;
CREATE UNIQUE INDEX invitations_by_code ON invitations (code) WHERE code IS NOT NULL;

-- Whether the player has agreed to have their name shown beyond their servers.
ALTER TABLE players ADD COLUMN shares_name INTEGER NOT NULL DEFAULT 0;
