/** @file The page's own words. What the bot says comes from the bot. */

const english = {
  sandbox: "sandbox",
  menu: "Channels and settings",
  actingAs: "Act as",
  player: "Player",
  spectator: "Spectator",
  administrator: "Administrator",
  withoutBot: "{0} (no bot)",
  directMessages: "Direct messages",
  archived: "archived",
  unreadPings: "Unread pings: {0}",
  displayName: "Display name",
  language: "Language",
  acceptsDirect: "Accepts direct messages",
  hasInstalled: "Has the app on their account",
  memberOf: "Member of {0}",
  view: "View",
  followPings: "Switch to the player who is pinged",
  phoneWidth: "Phone width",
  hidePictures: "Hide pictures",
  hideEmbeds: "Embeds off",
  members: "Members",
  apps: "Apps: {0}",
  spoiler: "Spoiler",
  clock: "Clock",
  realTime: "Move it on to see reminders and deadlines.",
  ahead: "{0} ahead of real time",
  plusHour: "+1 hour",
  plusDay: "+1 day",
  newGame: "New game",
  startDuel: "Start a duel: {0} vs {1}",
  startComputer: "Play the computer",
  startCourse: "New to the game? Learn it in 10 minutes",
  online: "Bot online",
  connecting: "The bot is connecting…",
  stopped: "The sandbox has stopped",
  welcome: "Play 7 Wonders Duel",
  welcomeLead:
    "This is the real bot, in a chat that stands in for Discord. It all runs on your computer and needs no account.",
  stepStart: "Start a game below, or type / to see every command.",
  stepMove: "A move is two taps: the button of a card, then what to do with it.",
  stepSwitch: "You play both sides. The page switches to whoever's turn it is.",
  noMessages: "No messages here yet. Type / to see the commands.",
  messages: "Messages",
  bot: "bot",
  used: "{0} used /{1}",
  edited: "edited",
  thinking: "Thinking…",
  onlyYou: "Only you can see this",
  dismiss: "Dismiss",
  pinged: "Ping: {0}",
  pingedSilently: "Silent ping: {0}",
  nowActing: "Ping for {0}. You now act as {0}.",
  pingIn: "Ping for {0} in {1}",
  picture: "Picture",
  enlarge: "Enlarge the picture",
  unknown: "unknown",
  select: "Make a selection",
  done: "Done",
  close: "Close",
  prompt: "Type / for commands",
  commands: "Commands",
  suggestions: "Suggestions",
  noCommand: "There is no command {0} here.",
  noOptions: "Nothing can follow /{0}.",
  noChoice: "{0} is not one of the choices.",
  optional: "optional",
  yes: "Yes",
  no: "No",
  send: "Send",
  cancel: "Cancel",
  failed: "That did not work: {0}.",
  noAnswer: "The bot did not answer in time.",
};

/** @type {typeof english} */
const polish = {
  sandbox: "piaskownica",
  menu: "Kanały i ustawienia",
  actingAs: "Działasz jako",
  player: "Gracz",
  spectator: "Widz",
  administrator: "Administrator",
  withoutBot: "{0} (bez bota)",
  directMessages: "Wiadomości prywatne",
  archived: "w archiwum",
  unreadPings: "Nieprzeczytane wzmianki: {0}",
  displayName: "Wyświetlana nazwa",
  language: "Język",
  acceptsDirect: "Przyjmuje wiadomości prywatne",
  hasInstalled: "Ma aplikację na swoim koncie",
  memberOf: "Na serwerze {0}",
  view: "Widok",
  followPings: "Przełączaj na wywołanego gracza",
  phoneWidth: "Szerokość telefonu",
  hidePictures: "Ukryj obrazki",
  hideEmbeds: "Bez osadzonych treści",
  members: "Członkowie",
  apps: "Aplikacje: {0}",
  spoiler: "Spoiler",
  clock: "Zegar",
  realTime: "Przesuń go, aby zobaczyć przypomnienia i terminy.",
  ahead: "Przesunięty o {0}",
  plusHour: "+1 godzina",
  plusDay: "+1 dzień",
  newGame: "Nowa gra",
  startDuel: "Zacznij pojedynek: {0} kontra {1}",
  startComputer: "Zagraj z komputerem",
  startCourse: "Nie znasz gry? Naucz się jej w 10 minut",
  online: "Bot działa",
  connecting: "Bot się łączy…",
  stopped: "Piaskownica jest wyłączona",
  welcome: "7 Cudów Świata: Pojedynek",
  welcomeLead:
    "To prawdziwy bot, a ten czat zastępuje mu Discorda. Wszystko działa na Twoim komputerze i nie wymaga konta.",
  stepStart: "Zacznij grę poniżej albo wpisz /, aby zobaczyć wszystkie polecenia.",
  stepMove: "Ruch to dwa kliknięcia: przycisk karty, a potem to, co z nią zrobić.",
  stepSwitch: "Grasz za obie strony. Czat sam przełącza się na osobę, która ma ruch.",
  noMessages: "Nie ma tu jeszcze wiadomości. Wpisz /, aby zobaczyć polecenia.",
  messages: "Wiadomości",
  bot: "bot",
  used: "{0} używa /{1}",
  edited: "edytowano",
  thinking: "Myśli…",
  onlyYou: "Tylko Ty to widzisz",
  dismiss: "Ukryj",
  pinged: "Wzmianka: {0}",
  pingedSilently: "Cicha wzmianka: {0}",
  nowActing: "Wzmianka: {0}. Grasz teraz jako {0}.",
  pingIn: "Wzmianka: {0} ({1})",
  picture: "Obrazek",
  enlarge: "Powiększ obrazek",
  unknown: "nieznany",
  select: "Wybierz",
  done: "Gotowe",
  close: "Zamknij",
  prompt: "Wpisz /, aby wybrać polecenie",
  commands: "Polecenia",
  suggestions: "Podpowiedzi",
  noCommand: "Nie ma tu polecenia {0}.",
  noOptions: "Po /{0} nie wpisuje się nic więcej.",
  noChoice: "Na liście nie ma: {0}.",
  optional: "opcjonalnie",
  yes: "Tak",
  no: "Nie",
  send: "Wyślij",
  cancel: "Anuluj",
  failed: "Nie udało się: {0}.",
  noAnswer: "Bot nie odpowiedział na czas.",
};

/** @typedef {keyof typeof english} Key */

/** The page speaks the language of the person whom the visitor acts as. */
export function language() {
  return document.documentElement.lang;
}

/**
 * @param {Key} key
 * @param {string[]} values What stands for {0}, {1} and so on. Each is isolated, so that a
 *   right-to-left name does not reorder the words around it.
 */
export function say(key, ...values) {
  const text = (language() === "pl" ? polish : english)[key];
  return text.replace(/\{(\d)\}/g, (_, index) => `\u2068${values[Number(index)] ?? ""}\u2069`);
}

/**
 * Sets the language, and fills in the texts and labels that index.html names.
 * @param {string} locale
 */
export function speak(locale) {
  document.documentElement.lang = locale === "pl" ? "pl" : "en";
  for (const element of document.querySelectorAll("[data-text]")) {
    element.textContent = say(/** @type {Key} */ (element.getAttribute("data-text")));
  }
  for (const element of document.querySelectorAll("[data-label]")) {
    element.ariaLabel = say(/** @type {Key} */ (element.getAttribute("data-label")));
  }
}
