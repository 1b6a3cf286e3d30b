import { statSync } from "node:fs";
import { routeOf } from "../../lookup/match.ts";
import { packageFile } from "../../package.ts";
import { listFiles } from "../../store/list-files.ts";
import { counted } from "../../text/counted.ts";
import { cacheOf, hashOf } from "./cache.ts";
import type { Snapshot } from "./snapshot.ts";
import type { CodeSource } from "./sources.ts";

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
  return hashOf(stamps.join("\n"));
}

/** A project's codes. Reading every file takes ten times as long as answering, so each part of them is cached. */
export async function projectSource(root: string): Promise<CodeSource> {
  const stamp = fingerprint(root);
  const cacheFor = <Part extends keyof Snapshot>(part: Part) =>
    cacheOf<{ stamp: string; value: Snapshot[Part] }>(`${part} ${root}`);
  let snapshot: Snapshot | undefined;

  async function get<Part extends keyof Snapshot>(part: Part): Promise<Snapshot[Part]> {
    const cached = snapshot ? undefined : cacheFor(part).read();
    if (cached?.stamp === stamp) return cached.value;
    if (!snapshot) {
      snapshot = (await import("./snapshot.ts")).takeSnapshot(root);
      for (const name of Object.keys(snapshot) as Part[]) cacheFor(name).write({ stamp, value: snapshot[name] });
    }
    return snapshot[part];
  }

  const { index, unreadable } = await get("codes");
  if (unreadable)
    console.error(`The registry has ${counted(unreadable, "problem")}, so codes may be missed. See \`errdex check\`.`);
  return { index, isRemote: false, page: async (known, form) => (await get(form))[routeOf(known)] ?? "" };
}
