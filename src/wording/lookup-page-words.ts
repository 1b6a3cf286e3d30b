import { phrases } from "./phrases.ts";

/* What the lookup says only in a browser. `Backticks` mark code. */

export const pageWords = phrases("lookup", {
  prompt: "Paste a log, type a code, or describe the symptom. What you paste stays in this page.",
  placeholder: "A whole log is fine. You can also drop files anywhere on this page.",
  dialogPlaceholder: "A code, a symptom or a whole log",
  title: "Look up an error",
  description: "Paste a log or type an error code, and get its cause and its fix.",
  samples: "Try",
  openFiles: "Open a log file",
  needsScript: "The lookup runs in your browser and needs JavaScript. Every catalog below works without it.",
  matches: "Matches",

  loading: "Loading the lookup…",
  reading: "Reading {{file}}…",
  noScript: "The lookup's script could not be loaded. Check your connection and try again, or reload the page.",
  notStarted: "The lookup's script has not loaded yet. If this stays, check your connection and reload the page.",
  noData: "The lookup's list of codes could not be loaded. Check your connection, and try again.",
  noFullText: "Full-text search could not be started, so some pages may be missing here.",
  retry: "Try again",

  tooLarge:
    "That is over {{megabytes}} MB, too much for this page. The CLI reads any size: errdex explain --file your.log",
  unreadable: "{{file}} cannot be read. If it is a folder, drop the files that are in it.",
  pasted: { one: "the character that you pasted", other: "the {{count}} characters that you pasted" },
  showing: "Showing the answer for {{what}}. Type or paste to start again.",
  recalled: "Showing your last answer. The text itself was not kept. Type or paste to start again.",

  found: { one: "{{count}} code found.", other: "{{count}} codes found." },
  firstOnly: "The first {{count}} are shown.",
  onlyRelated: { one: "No code in that. {{count}} related page:", other: "No code in that. {{count}} related pages:" },
  lastLine: "{{lines}}, last on line {{line}}",
  copy: "Copy as Markdown",

  nearCodes: "Near codes",
  ambiguous: "More than one code is spelled `{{name}}`.",
  noSuchCode: "There is no error code `{{name}}` here.",
  offer: "Were you looking for one of these?",
});
