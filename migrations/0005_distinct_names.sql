-- No two players of a server have the same name, so a new name is looked up before it is stored.
CREATE INDEX members_by_name ON members (guild, name COLLATE NOCASE);

-- Those who share a name already are numbered. Their next tap replaces the number by their username.
UPDATE members SET name = members.name || ' (' || namesakes.number || ')'
FROM (
    SELECT player, guild,
        row_number() OVER (PARTITION BY guild, name COLLATE NOCASE ORDER BY player) AS number
    FROM members WHERE guild != 0
) AS namesakes
WHERE (members.player, members.guild) = (namesakes.player, namesakes.guild) AND number > 1;
