/** @file The page's connection to the sandbox: it receives views, and sends what the visitor does. */

/** @import { Choice, View } from "./types.js" */
import { remember, settings } from "./settings.js";
import { say } from "./strings.js";
import { toast } from "./toast.js";

const RECONNECT_MILLISECONDS = 1000;
const GATEWAY_TIMEOUT = 504;

/** @type {WebSocket | undefined} */
let socket;

/**
 * The latest view. Nothing is drawn, and so nothing reads it, before the first has come.
 * @type {View}
 */
export let view;

/**
 * Stays connected, also across a restart of the sandbox.
 * @param {() => void} onView
 * @param {() => void} onLost
 */
export function connect(onView, onLost) {
  socket = new WebSocket(`ws://${location.host}/page/view`);
  socket.onopen = () => look({});
  socket.onmessage = (event) => {
    view = JSON.parse(event.data);
    onView();
  };
  socket.onclose = () => {
    onLost();
    setTimeout(() => connect(onView, onLost), RECONNECT_MILLISECONDS);
  };
}

/**
 * Changes who is looking, or where.
 * @param {{user?: string, channel?: string}} viewpoint
 */
export function look(viewpoint) {
  remember(viewpoint);
  if (socket?.readyState === WebSocket.OPEN) {
    socket.send(JSON.stringify({ user: settings.user, channel: settings.channel }));
  }
}

/**
 * Does something as the present person in the present channel, unless `action` names others.
 * A failure is shown, and gives null.
 * @param {{do: string} & Record<string, unknown>} action
 * @returns {Promise<{choices: Choice[]} | null>}
 */
export async function request(action) {
  try {
    const response = await fetch("page/do", {
      method: "POST",
      headers: { "Content-Type": "application/json" },
      body: JSON.stringify({ user: view.user, channel: view.channel, ...action }),
    });
    const answer = await response.json();
    if (response.ok) return answer;
    const isLate = response.status === GATEWAY_TIMEOUT;
    toast("failure", isLate ? say("noAnswer") : say("failed", answer.error));
  } catch {
    toast("failure", say("stopped"));
  }
  return null;
}
