/** Splits registry text into plain runs (even places) and `code` runs (odd places). */
export const splitTicks = (text: string) => text.split(/`([^`]+)`/);

export const withoutTicks = (text: string) => splitTicks(text).join("");
