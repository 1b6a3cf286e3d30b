import { stemsOf } from "./terms.ts";

/** Words that people use for one another when they say what went wrong, whatever the software. */
const groups = [
  "big large huge oversized size",
  "timeout deadline slow hang stuck",
  "wrong invalid bad incorrect malformed broken corrupt",
  "missing absent forgot lack without",
  "denied refused rejected blocked declined forbidden",
  "crash throw fail exception",
  "expired old late stale",
  "twice duplicate same again",
  "down unavailable unreachable offline outage",
  "parallel concurrent simultaneous",
  "folder directory",
  "loop cycle circular circle forever endless",
  "password credential login secret",
  "cap limit quota maximum",
  "stop cancel abort kill",
  "allowed permitted permission",
  "another other different",
  "delete remove purge",
  "start startup boot launch",
  "past exceed over beyond",
];

let byStem: Map<string, string[]> | undefined;

export function synonymsOf(stem: string): string[] {
  byStem ??= new Map(
    groups.map(stemsOf).flatMap((stems) => stems.map((one) => [one, stems.filter((other) => other !== one)])),
  );
  return byStem.get(stem) ?? [];
}
