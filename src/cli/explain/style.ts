import { stripVTControlCharacters } from "node:util";

const sgr = (on: number, off: number) => (text: string) => `\x1b[${on}m${text}\x1b[${off}m`;

/** Text is always styled, so that it can be cached; `forOutput` takes the styles off where they are unwanted. */
export const style = {
  bold: sgr(1, 22),
  dim: sgr(2, 22),
  red: sgr(31, 39),
  green: sgr(32, 39),
  yellow: sgr(33, 39),
  code: sgr(36, 39),
};

export function forOutput(text: string): string {
  const { NO_COLOR, FORCE_COLOR, TERM } = process.env;
  const wanted = FORCE_COLOR ? FORCE_COLOR !== "0" : process.stdout.isTTY && TERM !== "dumb";
  return wanted && !NO_COLOR ? text : stripVTControlCharacters(text);
}
