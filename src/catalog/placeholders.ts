const subject =
  "(?:(?:this |the |an? |more |further )?(?:page|section|error|code|error code|docs?|documentation|description|details|explanation|examples?|suggestions?|content|text|info|information) )?";
const written =
  "(?:written|documented|done|added|determined|defined|completed|confirmed|filled in|provided|described|updated)";
const missing = "(?:description|documentation|docs|details|explanation|examples?|suggestions?|information|content)";

/** Whole remarks that say only that nothing is said. */
const fillers = [
  "to ?do|t ?b ?[dca]|fix ?me|wip|x{3,}|n ?a|none|nil|null|nan|undefined|unknown|placeholder|stub|draft|blank|empty|object object",
  `${subject}(?:is |are )?(?:still )?(?:coming(?: soon| later)?|to come|to follow|(?:a )?work in progress|under construction|undocumented|goes here|tbd|todo)`,
  `${subject}(?:is |are |has |have )?not (?:yet )?(?:been )?(?:documented|written)(?: yet)?`,
  `${subject}(?:still |yet )?(?:to|will|needs to) be ${written}(?: soon| later)?`,
  `${missing} (?:pending|needed|missing|not available|unavailable)|needs ${missing}`,
  `no ${missing}(?: available| provided)?(?: yet)?`,
  `(?:add|write|insert|fill in|fill this in|fill me in)(?: an?| the| your)?(?: ${missing}| text| this| me)?(?: here| later)?`,
];
const onlyFiller = new RegExp(`^(?:${fillers.join("|")})?$`);

const spreadsheetError = /^#(?:REF!|N\/A|VALUE!|NAME\?|DIV\/0!|NULL!|NUM!|ERROR!)$/i;

/** "TODO: …" and "TODO write …" are notes to the author. "Todo lists …" and "WIP limits …" are about the product. */
const authorsNote =
  /^[^\p{L}\p{N}]*(?:(?:to ?do|tbd|fixme|wip|xxx)(?: ?[:(.!]| [-–—] | ?$| (?:write|add|explain|describe|document|fill|finish|check|ask|find|later)\b)|lorem ipsum)/iu;

export const isAuthorsNote = (text: string) => authorsNote.test(text.trim());

function isFiller(line: string): boolean {
  const bare = line.replace(/<\/?(?:br|p|div|span|hr)\s?\/?>|&nbsp;/gi, " ").trim();
  const remarks = bare.toLowerCase().split(/[.!;:] (?=\p{L}{2})/u);
  const wordsOf = (remark: string) => remark.match(/[\p{L}\p{N}]+/gu)?.join(" ") ?? "";
  return spreadsheetError.test(bare) || remarks.every((remark) => onlyFiller.test(wordsOf(remark)));
}

/** Whether prose is blank, or says only that it is still to be written. */
export function isPlaceholder(prose: string): boolean {
  // A list after "TODO:" belongs to it.
  const paragraphs = prose.replace(/:\s*\n/g, ": ").split(/\n\s*\n/);
  return paragraphs.every((paragraph) => isAuthorsNote(paragraph) || paragraph.split("\n").every(isFiller));
}

export const isPlaceholderCode = (code: string) => code.split("\n").every(isPlaceholder);
