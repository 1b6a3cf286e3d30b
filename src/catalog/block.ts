import type { Element } from "hast";
import { lineOf, textOf } from "../text/parse-markdown.ts";

/** Words in a fence's info string. `old` and `wrong` exempt a block from the envelope's rules. */
const marks = ["fails", "fixed", "old", "wrong"] as const;

export interface Block {
  lang: string;
  code: string;
  mark: (typeof marks)[number] | undefined;
  /** A sketch, which need not parse. */
  unchecked: boolean;
  title: string | undefined;
  line: number;
}

export function blockOf(pre: Element): Block {
  const { lang, meta } = (pre.children[0]?.data ?? {}) as { lang?: string; meta?: string };
  const title = /title="([^"]*)"/.exec(meta ?? "");
  const words = (meta ?? "")
    .replace(title?.[0] ?? "", "")
    .toLowerCase()
    .split(/\s+/);
  return {
    lang: lang?.toLowerCase() ?? "text",
    code: textOf(pre).replace(/\n$/, ""),
    mark: marks.find((mark) => words.includes(mark)),
    unchecked: words.includes("unchecked"),
    title: title?.[1],
    line: lineOf(pre),
  };
}
