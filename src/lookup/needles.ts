/** Needles must be at least this long. */
export const gram = 4;
const longestWindow = 12;

// Setting bit 5 folds ASCII letters to lower case, and does no harm to the rest: hits are compared in full.
const gramAt = (text: string, at: number) =>
  text.charCodeAt(at) |
  (text.charCodeAt(at + 1) << 8) |
  (text.charCodeAt(at + 2) << 16) |
  (text.charCodeAt(at + 3) << 24) |
  0x20202020;

const slotOf = (value: number) => Math.imul(value, 0x9e3779b1) >>> 14;

function standsAt(text: string, needle: string, start: number): boolean {
  for (let i = 0; i < needle.length; i++) {
    if ((text.charCodeAt(start + i) | 0x20) !== (needle.charCodeAt(i) | 0x20)) return false;
  }
  return true;
}

/** Roughly how often a character turns up in logs. */
const commonness = (char: string) => (/[\d etaoinrs:/.]/i.test(char) ? 3 : /[lcdpum",=-]/i.test(char) ? 2 : 1);

const weights = Array.from({ length: 128 }, (_, code) => commonness(String.fromCharCode(code)));

type Needle<T> = { text: string; value: T };
type Found<T> = (value: T, start: number) => void;

/**
 * A search for thousands of literals at once, ignoring ASCII case. It reports each that starts in [from, to).
 * If the shortest has n characters, reading one four-character gram in every n - 3 cannot miss any,
 * which makes it several times quicker than one regular expression of them all.
 */
export function needleSearch<T>(needles: Needle<T>[]) {
  const window = needles.reduce((least, { text }) => Math.min(least, text.length), longestWindow);
  const reach = needles.reduce((most, { text }) => Math.max(most, text.length), 0);
  const stride = window - gram + 1;
  const seen = new Uint8Array(1 << 18);
  const buckets = new Map<number, (Needle<T> & { offset: number })[]>();

  for (const needle of needles) {
    // Any run of `stride` grams will do. Take the one that is rarest in logs and least shared with other needles.
    const costs = Array.from({ length: needle.text.length - gram + 1 }, (_, offset) => {
      let cost = 1;
      for (let i = 0; i < gram; i++) cost *= weights[needle.text.charCodeAt(offset + i)] ?? 1;
      return cost * (1 + (buckets.get(slotOf(gramAt(needle.text, offset)))?.length ?? 0));
    });
    let [best, lowest, sum] = [0, Infinity, 0];
    for (let last = 0; last < costs.length; last++) {
      sum += (costs[last] ?? 0) - (costs[last - stride] ?? 0);
      if (last >= stride - 1 && sum < lowest) [best, lowest] = [last - stride + 1, sum];
    }
    for (let offset = best; offset < best + stride; offset++) {
      const slot = slotOf(gramAt(needle.text, offset));
      seen[slot] = 1;
      if (!buckets.has(slot)) buckets.set(slot, []);
      buckets.get(slot)?.push({ text: needle.text, value: needle.value, offset });
    }
  }

  return (text: string, from: number, to: number, found: Found<T>) => {
    const last = Math.min(text.length - gram, to + reach);
    for (let at = from; at <= last; at += stride) {
      const slot = slotOf(gramAt(text, at));
      if (seen[slot] === 0) continue;
      for (const needle of buckets.get(slot) ?? []) {
        const start = at - needle.offset;
        const inside = start >= from && start < to && start + needle.text.length <= text.length;
        if (inside && standsAt(text, needle.text, start)) found(needle.value, start);
      }
    }
  };
}
