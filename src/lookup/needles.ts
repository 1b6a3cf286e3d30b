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
const slotOf = (value: number) => Math.imul(value, 0x9e3779b1) >>> (32 - slotBits);

/** The next place whose gram is in some needle. Nearly all of the time goes here, so it is kept small. */
function skip(bytes: DataView, used: Uint8Array, from: number, last: number, stride: number): number {
  let at = from;
  while (at <= last && used[slotOf(gramAt(bytes, at))] === 0) at += stride;
  return at;
}

function standsAt(bytes: DataView, grams: Int32Array, start: number): boolean {
  for (let at = grams.length - 1; at > 0; at -= gram) if (gramAt(bytes, start + at) !== grams[at]) return false;
  return gramAt(bytes, start) === grams[0];
}

/** Where the run of `length` costs with the least sum starts. */
function cheapestRun(costs: number[], length: number): number {
  let [best, lowest, sum] = [0, Infinity, 0];
  for (const [last, cost] of costs.entries()) {
    sum += cost - (costs[last - length] ?? 0);
    if (last >= length - 1 && sum < lowest) [best, lowest] = [last - length + 1, sum];
  }
  return best;
}

interface Candidate<T> extends Needle<T> {
  offset: number;
  next: Candidate<T> | undefined;
}

type Needle<T> = { value: T; grams: Int32Array };

/** Any run of `stride` grams stands for a needle. Each gets the run that is rarest in `sample` and least shared. */
function buildTable<T>(needles: Needle<T>[], stride: number, sample: DataView) {
  const costs = new Uint16Array(1 << slotBits);
  const count = (slot: number) => {
    costs[slot] = (costs[slot] ?? 0) + 1;
  };
  for (let at = 0; at + gram <= sample.byteLength; at++) count(slotOf(gramAt(sample, at)));
  const used = new Uint8Array(1 << slotBits);
  const slots = new Map<number, Candidate<T>>();
  for (const { value, grams } of needles) {
    const own = Array.from(grams, slotOf);
    const first = cheapestRun(
      own.map((slot) => costs[slot] ?? 0),
      stride,
    );
    for (const [step, slot] of own.slice(first, first + stride).entries()) {
      count(slot);
      used[slot] = 1;
      slots.set(slot, { value, grams, offset: first + step, next: slots.get(slot) });
    }
  }
  return { used, slots, sampled: sample.byteLength };
}

const fairSample = 50_000;

/**
 * A search for thousands of literals at once. It reports each place in [from, to) where one may start, ignoring case.
 * If the shortest has n characters, reading one four-character gram in every n - 3 cannot miss any,
 * which makes it many times quicker than one regular expression of them all.
 */
export function needleSearch<T>(literals: { text: string; value: T }[]) {
  const stride = literals.reduce((least, { text }) => Math.min(least, text.length), longestWindow) - gram + 1;
  const reach = literals.reduce((most, { text }) => Math.max(most, text.length), 0);
  const needles = literals.map(({ text, value }) => {
    const bytes = asBytes(text);
    return { value, grams: new Int32Array(text.length - gram + 1).map((_, at) => gramAt(bytes, at)) };
  });
  let table: ReturnType<typeof buildTable<T>> | undefined;
  let buffer = new Uint8Array(0);

  return (text: string, from: number, to: number, found: (value: T, start: number) => void) => {
    if (buffer.length < text.length) buffer = new Uint8Array(2 * text.length);
    const bytes = asBytes(text, buffer);
    if (!table || (table.sampled < fairSample && text.length >= fairSample)) table = buildTable(needles, stride, bytes);
    const { used, slots } = table;
    const end = text.length - gram;
    const last = Math.min(end, to + reach);
    for (let at = from; ; at += stride) {
      at = skip(bytes, used, at, last, stride);
      if (at > last) return;
      for (let needle = slots.get(slotOf(gramAt(bytes, at))); needle; needle = needle.next) {
        const start = at - needle.offset;
        const inside = start >= from && start < to && start + needle.grams.length - 1 <= end;
        if (inside && standsAt(bytes, needle.grams, start)) found(needle.value, start);
      }
    }
  };
}
