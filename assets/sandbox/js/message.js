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
import { withUserMenu } from "./user-menu.js";

const LOADING = 1 << 7;
const SILENT = 1 << 12;

/** @param {Message} message */
export function drawMessage(message) {
  const embedded = message.embeds.flatMap((embed) => [embed.image?.url, embed.thumbnail?.url]);
  const loose = message.attachments.filter((file) => !embedded.includes(addressOf(file)));
  const embeds = settings.hideEmbeds ? [] : message.embeds;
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
    ...embeds.map((embed) => drawEmbed(embed, message.attachments)),
    ...loose.map((file) =>
      file.filename.endsWith(".png") ? picture(file, file.description) : download(file),
    ),
    ...rows,
    channelById(message.id) &&
      make("span", { className: "mark" }, icon("thread"), placeLink(message.id)),
    message.only_for && privateMark(message),
  );
  const article = make(
    "article",
    { className: "message", tabIndex: -1 },
    withUserMenu(avatar(message.author), message.author),
    heading(message),
    body,
  );
  article.dataset.id = message.id;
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
    withUserMenu(make("b", {}, make("bdi", {}, name)), author),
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
    thumbnail &&
      make("div", { className: "thumbnail" }, picture(thumbnail, embed.thumbnail?.description)),
    embed.description && prose(embed.description),
    fields.length > 0 && make("div", { className: "fields" }, ...fields),
    image && picture(image, embed.image?.description),
    embed.footer && note(embed.footer.text),
  );
  if (embed.color)
    element.style.setProperty("--accent", `#${embed.color.toString(16).padStart(6, "0")}`);
  element.classList.toggle("with-picture", image !== undefined);
  return element;
}

/** @param {Attachment} file */
function addressOf(file) {
  return `attachment://${file.filename}`;
}

/**
 * The style sheet fits it into Discord's limits, from its own width and proportions.
 * @param {Attachment} file
 * @param {string | null | undefined} description
 */
function picture({ id, width, height }, description) {
  const [src, alt] = [`files/${id}`, description ?? say("picture")];
  if (settings.hidePictures) {
    return make("div", { className: "hidden-picture note" }, icon("picture"), alt);
  }
  const onclick = () => enlarge(src, alt);
  const image = make("img", { src, alt });
  const button = make("button", { className: "picture", title: say("enlarge"), onclick }, image);
  if (width && height) {
    button.style.setProperty("--own-width", `${width}px`);
    button.style.setProperty("--ratio", String(width / height));
  }
  return button;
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
