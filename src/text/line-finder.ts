import { LineCounter } from "yaml";

/** Gives the line of any offset in `text`, without reading it all each time. */
export function lineFinder(text: string): (offset: number) => number {
  const counter = new LineCounter();
  for (let at = 0; at >= 0; at = text.indexOf("\n", at) + 1 || -1) counter.addNewLine(at);
  return (offset) => counter.linePos(offset).line;
}
