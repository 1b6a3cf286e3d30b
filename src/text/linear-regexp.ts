import { type AST, RegExpParser } from "@eslint-community/regexpp";

/*
 * The built-in engine can take years over a pattern such as ([A-Z]+_?)+, and RE2 has no lookarounds, which catalogs
 * use. So a user's pattern becomes an automaton that is tried once per state and place.
 */

/** Where reading goes on after this step, or -1 if it does not hold at `at`. */
type Step = (text: string, at: number) => number;

interface State {
  id: number;
  step: Step;
  next: State[];
}

const mostStates = 20_000;
const stay: Step = (_, at) => at;

/** One character or one boundary, which the built-in engine tests without backtracking. */
function nativeStep(source: string): Step {
  const pattern = new RegExp(source, "y");
  return (text, at) => {
    pattern.lastIndex = at;
    return pattern.test(text) ? pattern.lastIndex : -1;
  };
}

/** Whether some path leads from `start`, at one of `places`, to the end of the automaton at a place that `accepts`. */
function reaches(start: State, text: string, places: number[], accepts: (at: number) => boolean): boolean {
  const tried = new Set<number>();
  const open = places.map((at): [State, number] => [start, at]);
  for (let item = open.pop(); item; item = open.pop()) {
    const [{ id, step, next }, from] = item;
    const key = from * mostStates + id;
    const at = tried.has(key) ? -1 : step(text, from);
    if (at < 0) continue;
    if (next.length > 1) tried.add(key);
    if (!next.length && accepts(at)) return true;
    for (const state of next) open.push([state, at]);
  }
  return false;
}

const placesUpTo = (last: number) => Array.from({ length: last + 1 }, (_, at) => at);

function lookaround({ kind, negate }: AST.LookaroundAssertion, inner: State): Step {
  let known = { text: "", holds: new Map<number, boolean>() };
  const holds = (text: string, at: number) =>
    kind === "lookahead"
      ? reaches(inner, text, [at], () => true)
      : reaches(inner, text, placesUpTo(at), (end) => end === at);
  return (text, at) => {
    if (known.text !== text) known = { text, holds: new Map() };
    if (!known.holds.has(at)) known.holds.set(at, holds(text, at));
    return known.holds.get(at) === negate ? -1 : at;
  };
}

function automaton(source: string): State {
  let count = 0;
  function state(step: Step, ...next: State[]): State {
    if (count === mostStates) throw new RangeError("The pattern repeats too much.");
    return { id: count++, step, next };
  }

  const choice = (alternatives: AST.Alternative[], then: State) =>
    state(stay, ...alternatives.map(({ elements }) => elements.reduceRight((rest, node) => compile(node, rest), then)));

  function repeat({ element, min, max }: AST.Quantifier, then: State): State {
    let rest = then;
    if (max === Infinity) {
      rest = state(stay, then);
      rest.next.push(compile(element, rest));
    } else for (let turn = min; turn < max; turn++) rest = state(stay, then, compile(element, rest));
    for (let turn = 0; turn < min; turn++) rest = compile(element, rest);
    return rest;
  }

  function compile(node: AST.Element, then: State): State {
    if (node.type === "Quantifier") return repeat(node, then);
    if (node.type === "Group" || node.type === "CapturingGroup") return choice(node.alternatives, then);
    // No automaton can tell what a group took, so anything that the group could take will do.
    if (node.type === "Backreference")
      return choice(
        [node.resolved].flat().flatMap((group) => group.alternatives),
        then,
      );
    if ("alternatives" in node) return state(lookaround(node, choice(node.alternatives, state(stay))), then);
    return state(
      nativeStep(node.type === "Character" ? `\\u${node.value.toString(16).padStart(4, "0")}` : node.raw),
      then,
    );
  }

  return choice(new RegExpParser().parsePattern(source).alternatives, state(stay));
}

const automata = new Map<string, State>();

/** Whether the whole of `text` matches. It throws on a pattern that is invalid, or too large. */
export function fits(pattern: string, text: string): boolean {
  const start = automata.get(pattern) ?? automaton(pattern);
  automata.set(pattern, start);
  return reaches(start, text, [0], (at) => at === text.length);
}

/** Whether any part of `text` matches. */
export const contains = (pattern: string, text: string) => fits(`[^]*(?:${pattern})[^]*`, text);
