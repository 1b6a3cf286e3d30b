export const retryLabel = (retryable: boolean) => (retryable ? "Retryable" : "Not retryable");

/** Splits registry text into plain runs (even places) and `code` runs (odd places). */
export const splitTicks = (text: string) => text.split(/`([^`]+)`/);

export const withoutTicks = (text: string) => splitTicks(text).join("");

export interface Badge {
  text: string;
  tone: "retry" | "no-retry" | "notice" | "plain";
}

interface Badged {
  retryable?: boolean | null | undefined;
  httpStatus?: number | null | undefined;
}

/** The badges that go with a code wherever it is shown. */
export function wireBadges({ retryable, httpStatus }: Badged): Badge[] {
  const badges: Badge[] = [];
  if (typeof retryable === "boolean")
    badges.push({ text: retryLabel(retryable), tone: retryable ? "retry" : "no-retry" });
  if (httpStatus) badges.push({ text: `HTTP ${httpStatus}`, tone: "plain" });
  return badges;
}

/** How a match that is not certain is labelled. */
export const certaintyLabels = { exact: undefined, message: "Recognised by its message", guess: "A guess" };

export const linesLabel = ({ count, firstLine }: { count: number; firstLine: number }) =>
  count > 1 ? `On ${count.toLocaleString("en")} lines, first on line ${firstLine}` : `Only on line ${firstLine}`;

export const markLabels = { fails: "Fails", fixed: "Fixed", old: "Old answer", wrong: "Wrong answer" };
