import type { Shape } from "./schemas/catalog.ts";
import type { Code } from "./schemas/code.ts";

export type Fields = Record<string, unknown>;

/** An error as it was seen, in an example or a log. What was not seen is left out. */
export interface Sighting {
  body: Fields;
  shape: Shape;
  status?: number | undefined;
  headers?: string | undefined;
  /** Some of its fields were left out, so none can be called missing. */
  partial?: boolean;
}

export type WireFacts = Pick<Code, "code" | "retryAfter" | "details"> & { httpStatuses?: number[] | undefined };

export const isFields = (value: unknown): value is Fields =>
  typeof value === "object" && value !== null && !Array.isArray(value);
