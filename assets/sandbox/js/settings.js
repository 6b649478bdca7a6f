/** @file What the browser remembers between visits. */

const KEY = "duelbot-sandbox";

const defaults = {
  /** @type {string | null} */
  user: null,
  /** @type {string | null} */
  channel: null,
  followPings: true,
  phoneWidth: false,
  hidePictures: false,
  hideEmbeds: false,
  /**
   * The last ping that each person has read in each channel.
   * @type {Record<string, string>}
   */
  read: {},
};

/** @returns {typeof defaults} */
function load() {
  try {
    return { ...defaults, ...JSON.parse(localStorage.getItem(KEY) ?? "{}") };
  } catch {
    return { ...defaults };
  }
}

export const settings = load();

/** @param {Partial<typeof defaults>} changes */
export function remember(changes) {
  Object.assign(settings, changes);
  try {
    localStorage.setItem(KEY, JSON.stringify(settings));
  } catch {
    // Where storage is off, the settings last for this visit.
  }
}
