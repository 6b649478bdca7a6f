/** @file Draws one message. */

/** @import { Attachment, Embed, Message } from "./types.js" */
import { drawControl } from "./controls.js";
import { enlarge } from "./dialogs.js";
import { avatar, channelById, userById } from "./directory.js";
import { icon, make, note } from "./dom.js";
import { inline, placeLink, prose } from "./markdown.js";
import { request, view } from "./server.js";
import { settings } from "./settings.js";
import { language, say } from "./strings.js";
import { formatTime } from "./time.js";

const LOADING = 1 << 7;
const SILENT = 1 << 12;

/** @param {Message} message */
export function drawMessage(message) {
  const embedded = message.embeds.flatMap((embed) => [embed.image?.url, embed.thumbnail?.url]);
  const loose = message.attachments.filter((file) => !embedded.includes(addressOf(file)));
  const rows = message.rows.map(({ components }) =>
    make(
      "div",
      { className: "row" },
      ...components.map((control) => drawControl(control, message.id)),
    ),
  );
  const body = make(
    "div",
    { className: "body" },
    Boolean(message.flags & LOADING) && note(say("thinking")),
    message.content && prose(message.content),
    ...message.embeds.flatMap((embed) => drawEmbed(embed, message.attachments)),
    ...loose.map((file) => (file.filename.endsWith(".png") ? picture(file) : download(file))),
    ...rows,
    channelById(message.id) &&
      make("span", { className: "mark" }, icon("thread"), placeLink(message.id)),
    message.only_for && privateMark(message),
  );
  const article = make(
    "article",
    { className: "message", tabIndex: -1 },
    avatar(message.author),
    heading(message),
    body,
  );
  article.classList.toggle("private", message.only_for !== null);
  article.classList.toggle("pings-me", message.pings.includes(view.user));
  return article;
}

/** @param {Message} message */
function heading({ author, posted_at, invocation, edits, pings, flags }) {
  const { name, bot } = userById(author);
  const details = [
    formatTime(posted_at, "brief"),
    invocation && say("used", userById(invocation.user).name, invocation.command),
    edits > 0 && say("edited"),
  ];
  const pinged = pings.map((user) => userById(user).name).join(", ");
  const ping = say(flags & SILENT ? "pingedSilently" : "pinged", pinged);
  return make(
    "header",
    {},
    make("b", {}, make("bdi", {}, name)),
    bot && make("span", { className: "tag" }, say("bot")),
    note(details.filter(Boolean).join(" · ")),
    pinged && make("span", { className: "mark ping" }, icon("bell"), ping),
  );
}

/** @param {Message} message */
function privateMark({ id }) {
  const onclick = () => request({ do: "dismiss", message: id });
  const dismiss = make("button", { className: "link", onclick }, say("dismiss"));
  return make("span", { className: "mark" }, icon("eye"), `${say("onlyYou")} ·`, dismiss);
}

/**
 * The embed, and then its picture, which the layout may put beside it.
 * @param {Embed} embed
 * @param {Attachment[]} files
 */
function drawEmbed(embed, files) {
  const image = files.find((file) => addressOf(file) === embed.image?.url);
  const thumbnail = files.find((file) => addressOf(file) === embed.thumbnail?.url);
  const fields = embed.fields.map((field) => {
    const name = make("div", { className: "name" }, ...inline(field.name));
    return make("div", { className: field.inline ? "inline" : "" }, name, prose(field.value));
  });
  const element = make(
    "div",
    { className: "embed" },
    embed.author && make("b", {}, embed.author.name),
    embed.title && make("div", { className: "title" }, ...inline(embed.title)),
    thumbnail && make("div", { className: "thumbnail" }, picture(thumbnail)),
    embed.description && prose(embed.description),
    fields.length > 0 && make("div", { className: "fields" }, ...fields),
    embed.footer && note(embed.footer.text),
  );
  if (embed.color)
    element.style.setProperty("--accent", `#${embed.color.toString(16).padStart(6, "0")}`);
  return [element.hasChildNodes() && element, image && picture(image)];
}

/** @param {Attachment} file */
function addressOf(file) {
  return `attachment://${file.filename}`;
}

/** @param {Attachment} file */
function picture(file) {
  const [src, alt] = [`files/${file.id}`, file.description ?? say("picture")];
  if (settings.hidePictures)
    return make("div", { className: "hidden-picture note" }, icon("picture"), alt);
  const onclick = () => enlarge(src, alt);
  return make(
    "button",
    { className: "picture", title: say("enlarge"), onclick },
    make("img", { src, alt }),
  );
}

/** @param {Attachment} file */
function download({ id, filename, size }) {
  const kilobytes = Math.ceil(size / 1000).toLocaleString(language(), {
    style: "unit",
    unit: "kilobyte",
  });
  const properties = { className: "file", href: `files/${id}`, download: filename };
  return make("a", properties, icon("download"), filename, note(kilobytes));
}
