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
