import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { packageFile } from "../package.ts";
import { listFiles } from "./list-files.ts";

/** Changes with errdex's own code. The version would not do: an install from git changes the code and not the number. */
export function codeDigest(): string {
  const digest = createHash("sha1");
  for (const file of listFiles(packageFile("lib"), "").filter((name) => name.endsWith(".js"))) {
    digest.update(readFileSync(packageFile(`lib/${file}`)));
  }
  return digest.digest("hex");
}
