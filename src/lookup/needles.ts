/** Needles must be at least this long. */
export const gram = 4;
const longestWindow = 12;

/** The low byte of each character, so that places in the bytes are places in the text. */
function asBytes(text: string, buffer = new Uint8Array(text.length)): DataView {
  // Node has this copy built in, at fifty times the speed.
  if (typeof Buffer === "function") Buffer.from(buffer.buffer).write(text, "latin1");
  else for (let at = 0; at < text.length; at++) buffer[at] = text.charCodeAt(at);
  return new DataView(buffer.buffer, 0, text.length);
}

// Setting bit 5 folds letters to lower case. It also joins a few other characters, which callers tell apart.
const gramAt = (bytes: DataView, at: number) => bytes.getInt32(at, true) | 0x20202020;

const slotBits = 18;
const slotAt = (bytes: DataView, at: number) => Math.imul(gramAt(bytes, at), 0x9e3779b1) >>> (32 - slotBits);

/** The next place whose gram is in some needle. Nearly all of the time goes here, so it is kept small. */
function skip(bytes: DataView, used: Uint8Array, from: number, last: number, stride: number): number {
  let at = from;
  while (at <= last && used[slotAt(bytes, at)] === 0) at += stride;
  return at;
}

/** A needle, as a stretch of the bytes of them all. */
interface Literal<T> {
  value: T;
  start: number;
  /** Where its last gram starts, from its own start. */
  last: number;
}

/** A needle that has some gram, `offset` characters into it. */
interface Candidate<T> {
  needle: Literal<T>;
  offset: number;
  next: Candidate<T> | undefined;
}

function standsAt<T>(needle: Literal<T>, all: DataView, bytes: DataView, start: number): boolean {
  for (let at = needle.last; at > 0; at -= gram)
    if (gramAt(bytes, start + at) !== gramAt(all, needle.start + at)) return false;
  return gramAt(bytes, start) === gramAt(all, needle.start);
}

/** How far into a needle the run of `length` grams with the least cost starts. */
function cheapestRun<T>({ start, last }: Literal<T>, all: DataView, costs: Uint16Array, length: number): number {
  let best = 0;
  for (let at = 0, sum = 0, lowest = Infinity; at <= last; at++) {
    const first = at - length + 1;
    sum += costs[slotAt(all, start + at)] ?? 0;
    if (first < 0) continue;
    if (sum < lowest) [best, lowest] = [first, sum];
    sum -= costs[slotAt(all, start + first)] ?? 0;
  }
  return best;
}

/** This much of a text shows which grams are common in it. */
const fairSample = 20_000;

/** Any run of `stride` grams stands for a needle. Each gets the run that is rarest in `sample` and least shared. */
function buildTable<T>(needles: Literal<T>[], all: DataView, stride: number, sample: DataView) {
  const sampled = Math.min(sample.byteLength, fairSample);
  const costs = new Uint16Array(1 << slotBits);
  const count = (slot: number) => {
    costs[slot] = (costs[slot] ?? 0) + 1;
  };
  for (let at = 0; at + gram <= sampled; at++) count(slotAt(sample, at));
  const used = new Uint8Array(1 << slotBits);
  const slots = new Map<number, Candidate<T>>();
  for (const needle of needles) {
    const first = cheapestRun(needle, all, costs, stride);
    for (let offset = first; offset < first + stride; offset++) {
      const slot = slotAt(all, needle.start + offset);
      count(slot);
      used[slot] = 1;
      slots.set(slot, { needle, offset, next: slots.get(slot) });
    }
  }
  return { used, slots, sampled };
}

/**
 * A search for thousands of literals at once. It reports each place in [from, to) where one may start, ignoring case.
 * If the shortest has n characters, reading one four-character gram in every n - 3 cannot miss any,
 * which makes it many times quicker than one regular expression of them all.
 */
export function needleSearch<T>(literals: { text: string; value: T }[]) {
  const stride = literals.reduce((least, { text }) => Math.min(least, text.length), longestWindow) - gram + 1;
  const reach = literals.reduce((most, { text }) => Math.max(most, text.length), 0);
  const all = asBytes(literals.map(({ text }) => text).join(""));
  let next = 0;
  const needles = literals.map(({ text, value }) => {
    const start = next;
    next += text.length;
    return { value, start, last: text.length - gram };
  });
  let table: ReturnType<typeof buildTable<T>> | undefined;
  let buffer = new Uint8Array(0);

  return (text: string, from: number, to: number, found: (value: T, start: number) => void) => {
    if (buffer.length < text.length) buffer = new Uint8Array(2 * text.length);
    const bytes = asBytes(text, buffer);
    if (!table || (table.sampled < fairSample && text.length >= fairSample))
      table = buildTable(needles, all, stride, bytes);
    const { used, slots } = table;
    const end = text.length - gram;
    const last = Math.min(end, to + reach);
    for (let at = from; ; at += stride) {
      at = skip(bytes, used, at, last, stride);
      if (at > last) return;
      for (let candidate = slots.get(slotAt(bytes, at)); candidate; candidate = candidate.next) {
        const { needle, offset } = candidate;
        const start = at - offset;
        const inside = start >= from && start < to && start + needle.last <= end;
        if (inside && standsAt(needle, all, bytes, start)) found(needle.value, start);
      }
    }
  };
}
