/** A word or number that any text might hold. It is taken for a code only where codes go. */
export const isPlain = (code: string) => /^(-?\d+|[a-z]+|[A-Z][a-z]+|.{1,3})$/.test(code);

/** The prefix, separator and digits of a code such as AB-1234. */
export const numbered = (code: string) => /^(.*[a-z])([-_. ]?)(\d{2,})$/i.exec(code);

/** The first word of the codes, such as "ERR_", if they all have the same. */
export function sharedPrefix(codes: string[]): string {
  const prefix = /^[^_.-]+[_.-]/.exec(codes[0] ?? "")?.[0] ?? "";
  return codes.length > 1 && codes.every((code) => code.startsWith(prefix)) ? prefix : "";
}
