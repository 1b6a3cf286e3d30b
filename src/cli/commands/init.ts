import { cpSync } from "node:fs";
import { resolve } from "node:path";
import { UserError } from "../../diagnostics/user-error.ts";
import { packageFile } from "../../package.ts";
import { listFiles } from "../../store/list-files.ts";
import type { RootOption } from "../root.ts";

export function run({ root = "." }: RootOption): number {
  if (listFiles(root, "registry").length) {
    throw new UserError(`${resolve(root)} already has a registry. Add to it with \`errdex new\` or \`errdex import\`.`);
  }
  cpSync(packageFile("templates"), root, { recursive: true, force: false });
  for (const file of listFiles(packageFile("templates"), "")) console.log(`Wrote ${file}`);
  console.log("See it with `errdex dev`, and add a code with `errdex new`.");
  return 0;
}
