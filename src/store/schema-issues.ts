import { z } from "zod";
import { type Diagnostic, type Location, problem } from "../diagnostics/diagnostic.ts";
import { didYouMean } from "../text/spelling.ts";

type Path = readonly PropertyKey[];

interface JsonSchema {
  properties?: Record<string, JsonSchema>;
  items?: JsonSchema;
  additionalProperties?: JsonSchema;
}

function keysAt(schema: z.ZodType, path: Path): string[] {
  let node = z.toJSONSchema(schema, { io: "input" }) as JsonSchema | undefined;
  for (const key of path) node = node?.properties?.[String(key)] ?? node?.items ?? node?.additionalProperties;
  return Object.keys(node?.properties ?? {});
}

const mostUnknownKeys = 20;

const typeNames: Record<string, string> = {
  string: "text",
  boolean: "true or false",
  array: "a list",
  object: "a set of keys and values",
  record: "a set of keys and values",
  number: "a number",
  int: "a whole number",
};

/** A zod issue in a user's words. `locate` finds the line of a path. */
export function explainIssue(
  issue: z.core.$ZodIssue,
  schema: z.ZodType,
  locate: (...path: Path) => Location,
): Diagnostic[] {
  const name = issue.path.join(".") || "The file";
  if (issue.code === "unrecognized_keys") {
    const known = keysAt(schema, issue.path);
    return issue.keys
      .slice(0, mostUnknownKeys)
      .map((key) =>
        problem(
          locate(...issue.path, key),
          "unknown-key",
          `Unknown key "${key}".`,
          `${didYouMean(key, known)}The keys here are ${known.join(", ")}.`,
        ),
      );
  }
  const at = locate(...issue.path);
  const found = JSON.stringify(issue.input)?.slice(0, 80);
  if (found === undefined) return [problem(at, "invalid-value", `${name} is missing.`, `Add ${name}.`)];
  if (issue.code === "invalid_type") {
    const expected = typeNames[issue.expected] ?? issue.expected;
    const fix = `Change it to ${expected}${issue.expected === "string" ? ", in quotes if need be" : ""}.`;
    return [problem(at, "invalid-value", `${name} must be ${expected}, not ${found}.`, fix)];
  }
  const reason = /^[a-z]/.test(issue.message) ? `which ${issue.message}` : `(${issue.message})`;
  return [problem(at, "invalid-value", `${name} is ${found}, ${reason}.`, `Correct ${name}.`)];
}
