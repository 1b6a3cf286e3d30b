import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { userCache } from "../../../bin/current-node.js";
import { writeCache } from "../../store/write-files.ts";

export const hashOf = (text: string) => createHash("sha1").update(text).digest("hex");

/** One value in the user's cache. It holds what a registry or a site says, never a log. */
export function cacheOf<T>(key: string) {
  const file = join(userCache, `explain-${hashOf(key)}.json`);
  return {
    read(): T | undefined {
      try {
        return JSON.parse(readFileSync(file, "utf8"));
      } catch {
        return undefined;
      }
    },
    write(value: T): void {
      try {
        writeCache(file, value);
      } catch {
        // Where nothing can be written, each run reads its source again: slower, and just as right.
      }
    },
  };
}
