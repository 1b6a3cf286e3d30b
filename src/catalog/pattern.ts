const compiled = new Map<string, RegExp>();

/** Whether the whole of `code` matches a catalog's pattern. */
export function fits(pattern: string, code: string): boolean {
  const whole = compiled.get(pattern) ?? new RegExp(`^(?:${pattern})$`);
  compiled.set(pattern, whole);
  return whole.test(code);
}

export const escapeRegExp = (text: string) => text.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&");
