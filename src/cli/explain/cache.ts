import { createHash } from "node:crypto";
import { readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { userCache } from "../../../bin/current-node.js";
import type { Match } from "../../lookup/lookup.ts";
import { packageFile } from "../../package.ts";
import { listFiles } from "../../store/list-files.ts";
import { writeCache } from "../../store/write-files.ts";
import { counted } from "../../text/counted.ts";
import type { Snapshot } from "./snapshot.ts";

/** Changes with any file of the project, and with errdex itself. */
function fingerprint(root: string): string {
  const sources = ["registry", "content"].flatMap((folder) =>
    listFiles(root, folder)
      .filter((file) => file.split("/")[1] !== "published")
      .map((file) => `${root}/${folder}/${file}`),
  );
  const stamps = [...sources, packageFile("lib/.tsbuildinfo"), packageFile("package.json")].map((file) => {
    const stats = statSync(file, { throwIfNoEntry: false });
    return `${file} ${stats?.size} ${stats?.ctimeMs}`;
  });
  return createHash("sha1").update(stamps.join("\n")).digest("hex");
}

function read(file: string, stamp: string): Snapshot | undefined {
  try {
    const cached = JSON.parse(readFileSync(file, "utf8"));
    return cached.stamp === stamp ? cached.snapshot : undefined;
  } catch {
    return undefined;
  }
}

function write(file: string, stamp: string, snapshot: Snapshot): void {
  try {
    writeCache(file, { stamp, snapshot });
  } catch {
    // Where nothing can be written, each run reads the project again: slower, and just as right.
  }
}

/** What `explain` needs of a project. Reading every file takes ten times as long as answering, so it is cached. */
export async function cachedProject(root: string) {
  const file = join(userCache, `explain-${createHash("sha1").update(root).digest("hex")}.json`);
  const stamp = fingerprint(root);
  const cached = read(file, stamp);
  const snapshot = cached ?? (await import("./snapshot.ts")).takeSnapshot(root);
  if (!cached) write(file, stamp, snapshot);
  const { index, pages, unreadable } = snapshot;
  if (unreadable)
    console.error(`The registry has ${counted(unreadable, "problem")}, so codes may be missed. See \`errdex check\`.`);
  return { index, pageOf: ({ catalog, code }: Match) => pages[`${catalog}/${code}`] ?? "" };
}
