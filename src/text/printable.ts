/** Text from a file or a log, with nothing left in it that a terminal would obey. */
export const printable = (text: string) => text.replace(/(?![\n\t])[\p{Cc}\p{Bidi_Control}]/gu, "\uFFFD");

/** JSON.stringify leaves C1 controls and direction overrides as they are. */
export function printableJson(value: unknown, indent = 2): string {
  const escaped = (char: string) => `\\u${char.charCodeAt(0).toString(16).padStart(4, "0")}`;
  return JSON.stringify(value, null, indent).replace(/[\x7f-\x9f\p{Bidi_Control}]/gu, escaped);
}
