/** A catalog's own pages. Each may have prose of the same name in its content folder. */
export const catalogPages = ["index", "ranges", "retry"] as const;

const reservedInCatalog = [...catalogPages, "migrations", "guides", "codes.json"];

export const isDeviceName = (name: string) => /^(con|prn|aux|nul|com\d|lpt\d)(\.|$)/i.test(name);

/** Whether every disk and host takes this as a name, and no page or file of the site has it. */
const isSafe = (name: string) =>
  /^-?\w([\w.-]*\w)?$/.test(name) &&
  !isDeviceName(name) &&
  !reservedInCatalog.includes(name.toLowerCase()) &&
  !/\.(md|html)$/i.test(name);

/** The name of a code's files and the last part of its URL: the code itself, wherever that is safe. */
export function slugOf(code: string): string {
  if (isSafe(code)) return code;
  const words = code.normalize("NFKD").replace(/\p{M}/gu, "").match(/\w+/g) ?? ["code"];
  const joined = words.join("-");
  return isSafe(joined) ? joined : `${joined}-code`;
}

/** Codes that differ only by case or punctuation would share a slug, so the later ones are numbered. */
export function isSlugOf(code: string, name: string): boolean {
  const slug = slugOf(code);
  return name.startsWith(slug) && /^(-[1-9]\d*)?$/.test(name.slice(slug.length));
}

/** Gives slugs that differ from `used`, and from each other, by more than case. */
export function slugDealer(used: Iterable<string>): (code: string) => string {
  const taken = new Set([...used].map((slug) => slug.toLowerCase()));
  const lastNumbers = new Map<string, number>();
  return (code) => {
    const first = slugOf(code);
    let slug = first;
    for (let number = (lastNumbers.get(first) ?? 1) + 1; taken.has(slug.toLowerCase()); number++) {
      slug = `${first}-${number}`;
      lastNumbers.set(first, number);
    }
    taken.add(slug.toLowerCase());
    return slug;
  };
}
