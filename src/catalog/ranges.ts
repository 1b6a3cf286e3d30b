import type { CatalogFacts, Range } from "./schemas/catalog.ts";

export interface Span {
  from: string;
  to: string;
}

export function splitNumber(code: string): { prefix: string; digits: string; number: number } {
  const digits = /(?<!\d)\d*$/.exec(code)?.[0] ?? "";
  return { prefix: code.slice(0, code.length - digits.length), digits, number: digits ? Number(digits) : NaN };
}

export function inSpan(span: Span, code: string): boolean {
  const [from, to, it] = [splitNumber(span.from), splitNumber(span.to), splitNumber(code)];
  return it.prefix === from.prefix && it.number >= from.number && it.number <= to.number;
}

export function rangeOf<T extends Span>(ranges: T[], code: string): T | undefined {
  return ranges.find((range) => inSpan(range, code));
}

/** Who owns a code by its prefix alone. */
export function namespaceOwner({ namespaces }: CatalogFacts, code: string): string | undefined {
  return namespaces.filter(({ prefix }) => code.startsWith(prefix)).sort((a, b) => b.prefix.length - a.prefix.length)[0]
    ?.owner;
}

/** "AB1xxx" where the span is a whole decade, hundred or thousand; else both of its ends. */
export function spanLabel({ from, to }: Span): string {
  for (let open = splitNumber(from).digits.length; open > 0; open--) {
    const head = from.slice(0, -open);
    if (from === head + "0".repeat(open) && to === head + "9".repeat(open)) return head + "x".repeat(open);
  }
  return from === to ? from : `${from}–${to}`;
}

export const overlap = (a: Span, b: Span) => inSpan(a, b.from) || inSpan(b, a.from);

/** The spans that codes are numbered in: a range's blocks, or the range itself. */
export const numberedSpans = (range: Range) => (range.blocks.length ? range.blocks : [range]);

export interface Allocation {
  size: number;
  /** Offsets from the start of the span, in order. */
  used: number[];
  gaps: Span[];
  /** Past the highest number ever used, since a gap may be a code that someone's logs still hold, and not taken. */
  next: string | undefined;
}

export function allocation(span: Span, codes: Iterable<string>, taken: Span[] = []): Allocation {
  const { prefix, digits, number: start } = splitNumber(span.from);
  const size = splitNumber(span.to).number - start + 1;
  const name = (offset: number) => prefix + String(start + offset).padStart(digits.length, "0");
  const used = [...codes]
    .filter((code) => inSpan(span, code))
    .map((code) => splitNumber(code).number - start)
    .sort((a, b) => a - b);
  const gaps = used.flatMap((offset, index) => {
    const before = used[index - 1] ?? offset;
    return offset - before > 1 ? [{ from: name(before + 1), to: name(offset - 1) }] : [];
  });
  let next = (used.at(-1) ?? (start % 10 === 0 && size > 1 ? 0 : -1)) + 1;
  for (let run = rangeOf(taken, name(next)); run; run = rangeOf(taken, name(next))) {
    next = splitNumber(run.to).number - start + 1;
  }
  return { size, used, gaps, next: next < size ? name(next) : undefined };
}
