/** @file The shapes that the stand-in sends to the page. Ids are strings of digits. */

/**
 * What one person sees while looking at one channel.
 * @typedef {object} View
 * @property {string} user
 * @property {string} channel
 * @property {DefaultIds} ids
 * @property {User[]} users
 * @property {Guild[]} guilds
 * @property {Channel[]} channels
 * @property {Message[]} messages
 * @property {Command[]} commands
 * @property {{name: string, label: string}[]} user_commands
 * @property {Record<string, string>} emoji The names of the application's emoji, by id.
 * @property {Ping[]} pings Everyone's, oldest first.
 * @property {number} seconds_ahead
 * @property {boolean} bot_online
 */

/**
 * @typedef {object} DefaultIds
 * @property {string} bot
 * @property {string} guild
 * @property {string} channel
 * @property {[string, string]} players
 * @property {string} spectator
 * @property {string} administrator
 */

/**
 * @typedef {object} User
 * @property {string} id
 * @property {string} name
 * @property {string} locale
 * @property {boolean} bot
 * @property {boolean} [accepts_direct_messages]
 * @property {boolean} [has_installed_app]
 */

/**
 * A server.
 * @typedef {object} Guild
 * @property {string} id
 * @property {string} name
 * @property {string[]} members
 * @property {{id: string, name: string}[]} roles
 */

/** @typedef {{user: string, channel: string, message: string}} Ping */

/**
 * @typedef {object} Channel
 * @property {string} id
 * @property {"text" | "thread" | "forum" | "direct" | "group"} kind
 * @property {string} name
 * @property {string | null} guild
 * @property {string[]} members Of a thread or a group.
 * @property {string | null} parent
 * @property {boolean} archived
 */

/**
 * @typedef {object} Message
 * @property {string} id
 * @property {string} author
 * @property {string} content
 * @property {Embed[]} embeds
 * @property {{components: Control[]}[]} rows
 * @property {Attachment[]} attachments
 * @property {number} flags
 * @property {string | null} only_for
 * @property {{user: string, command: string} | null} invocation
 * @property {string[]} pings
 * @property {number} posted_at
 * @property {number} edits
 */

/**
 * @typedef {object} Attachment
 * @property {string} id
 * @property {string} filename
 * @property {string | null} description
 * @property {number} size
 * @property {number | null} width
 * @property {number | null} height
 */

/** @typedef {{url: string, description?: string}} Picture */
/** @typedef {{id?: string, name: string}} Emoji */

/**
 * @typedef {object} Embed
 * @property {string | null} title
 * @property {string | null} description
 * @property {number | null} color
 * @property {{name: string} | null} author
 * @property {{name: string, value: string, inline: boolean}[]} fields
 * @property {Picture | null} image
 * @property {Picture | null} thumbnail
 * @property {{text: string} | null} footer
 */

/**
 * A button or a menu.
 * @typedef {object} Control
 * @property {number} type
 * @property {string} [custom_id]
 * @property {number} [style]
 * @property {string} [url]
 * @property {string | null} label
 * @property {Emoji | null} emoji
 * @property {boolean} disabled
 * @property {string | null} placeholder
 * @property {Choice[]} options
 * @property {number | null} min_values
 * @property {number | null} max_values
 * @property {number[]} [channel_types]
 * @property {{id: string}[]} [default_values]
 */

/**
 * @typedef {object} Choice
 * @property {string} label
 * @property {string} value
 * @property {string | null} [description]
 * @property {Emoji | null} [emoji]
 * @property {boolean} [default]
 */

/**
 * @typedef {object} Command
 * @property {string} id That of the top-level command.
 * @property {string} path As registered, such as "duel start".
 * @property {string} label The path in the user's language.
 * @property {string} description
 * @property {CommandOption[]} options
 */

/**
 * @typedef {object} CommandOption
 * @property {string} name
 * @property {string} label
 * @property {string} description
 * @property {number} type
 * @property {boolean} required
 * @property {boolean} autocomplete
 * @property {Choice[]} choices
 * @property {number[]} channel_types
 * @property {number | null} min_value
 * @property {number | null} max_value
 * @property {number | null} max_length
 */

export {};
