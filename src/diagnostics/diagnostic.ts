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

/** Where some facts were stated. */
export interface Origin {
  file: string;
  /** The place of the value at `path`, or of the nearest thing that encloses it. */
  locate(...path: PropertyKey[]): Location;
}
