import { type Catalog, registered } from "../../catalog/model.ts";
import { inSpan, overlap, rangeOf, type Span, spanLabel } from "../../catalog/ranges.ts";
import { type Diagnostic, type Location, problem } from "../../diagnostics/diagnostic.ts";

function* checkSpans(spans: Span[], at: (index: number) => Location, within?: Span): Generator<Diagnostic> {
  for (const [index, span] of spans.entries()) {
    const label = spanLabel(span);
    const other = spans.slice(0, index).find((other) => overlap(other, span));
    if (!inSpan(span, span.to)) {
      const fix = "Give both ends the same prefix, with the lower number first.";
      yield problem(at(index), "invalid-range", `The range ${label} holds no code.`, fix);
    } else if (other) {
      const fix = "Narrow one of them, so that each code has one range.";
      yield problem(at(index), "range-overlap", `The range ${label} overlaps ${spanLabel(other)}.`, fix);
    } else if (within && !(inSpan(within, span.from) && inSpan(within, span.to))) {
      const message = `The block ${label} reaches outside its range ${spanLabel(within)}.`;
      yield problem(at(index), "invalid-range", message, "Narrow the block, or make it a range of its own.");
    }
  }
}

function* checkTaken(catalog: Catalog): Generator<Diagnostic> {
  const { taken, origin } = catalog;
  yield* checkSpans(taken, (index) => origin.locate("taken", index));
  for (const entry of registered(catalog).filter(({ code }) => rangeOf(taken, code))) {
    const fix = `Give it another number or, if this is that code, take it off taken in ${origin.file}.`;
    yield problem(entry.origin.locate("code"), "taken", `${entry.code} is listed as taken elsewhere.`, fix);
  }
}

/** Ranges do not overlap, and each code lies in one that its owner has claimed, at a number that no one else has. */
export function* checkRanges(catalog: Catalog): Generator<Diagnostic> {
  const { ranges, origin } = catalog;
  yield* checkTaken(catalog);
  if (!ranges.length) return;
  yield* checkSpans(ranges, (index) => origin.locate("ranges", index));
  for (const [outer, range] of ranges.entries()) {
    yield* checkSpans(range.blocks, (index) => origin.locate("ranges", outer, "blocks", index), range);
  }

  for (const entry of registered(catalog)) {
    const { code, owner } = entry;
    const range = rangeOf(ranges, code);
    if (!range) {
      const fix = `Claim a range for it in ${origin.file}, or take a code in ${ranges.map(spanLabel).join(", ")}.`;
      yield problem(entry.origin.locate("code"), "unclaimed-range", `${code} lies in no claimed range.`, fix);
    } else if (range.owner !== owner) {
      const message = `${code} belongs to ${owner}, but lies in ${spanLabel(range)}, which ${range.owner} owns.`;
      yield problem(entry.origin.locate("owner"), "foreign-range", message, `Take a code in a range of ${owner}.`);
    }
  }
}
