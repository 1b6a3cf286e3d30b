/** The HTML of the parts that many pages share, by a key that says all that each depends on. */
export const rendered = new Map<string, Promise<string>>();
