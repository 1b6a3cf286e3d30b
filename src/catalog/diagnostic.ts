export interface Location {
  /** Relative to the project's root, with forward slashes. */
  file: string;
  line: number;
}

export interface Diagnostic extends Location {
  rule: string;
  message: string;
  fix: string;
  /** Reported, but not a failure. */
  warning?: true;
}

export function problem({ file, line }: Location, rule: string, message: string, fix: string): Diagnostic {
  return { file, line, rule, message, fix };
}

/** A user's mistake: shown as its message, with no stack trace. */
export class UserError extends Error {
  /** 2 for a command that was misused, 1 for input that has problems. */
  readonly exitCode: 1 | 2;

  constructor(message: string, exitCode: 1 | 2 = 2) {
    super(message);
    this.exitCode = exitCode;
    this.stack = "";
  }
}

export function counted(count: number, noun: string, plural = `${noun}s`): string {
  return `${count.toLocaleString("en")} ${count === 1 ? noun : plural}`;
}
