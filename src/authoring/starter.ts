import { existsSync, readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { type Page, readPage } from "../catalog/page.ts";
import { UserError } from "../diagnostics/user-error.ts";
import { packageFile } from "../package.ts";
import { listFiles } from "../store/list-files.ts";
import { writeFiles } from "../store/write-files.ts";

/** Writes a small working catalog, or the rest of one that was cut short. A file that is there is kept. */
export function writeStarter(root: string): { written: string[]; kept: string[] } {
  const templates = packageFile("templates");
  const files = listFiles(templates, "");
  const written = files.filter((file) => !existsSync(join(root, file)));
  const hasOtherCodes = listFiles(root, "registry").some((file) => !files.includes(`registry/${file}`));
  const isUntouched = (file: string) => readFileSync(join(root, file)).equals(readFileSync(join(templates, file)));
  const kept = files.filter((file) => !written.includes(file));
  if (!written.length || hasOtherCodes || !kept.filter((file) => file.startsWith("registry/app/")).every(isUntouched)) {
    throw new UserError(`${resolve(root)} already has a registry. Add to it with \`errdex new\` or \`errdex import\`.`);
  }
  writeFiles(
    root,
    written.map((file) => [file, () => readFileSync(join(templates, file))]),
  );
  return { written, kept };
}

/** The one page that `init` writes, and the code that it is about. */
export function starterPage(): { code: string; page: Page } {
  const text = readFileSync(packageFile("templates/content/app/APP1001.md"), "utf8");
  return { code: "APP1001", page: readPage({ file: "", text }) };
}
