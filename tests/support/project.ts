import { spawnSync } from "node:child_process";
import { cpSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { listFiles } from "../../src/store/list-files.ts";

export const repository = join(import.meta.dirname, "../..");
export const cli = join(repository, "bin/errdex.js");
export const bundledSite = join(process.env.ERRDEX_TESTS, "dist");
export const env = {
  ...process.env,
  XDG_CACHE_HOME: join(process.env.ERRDEX_TESTS, "cache"),
  FORCE_COLOR: "0",
  NO_COLOR: undefined,
};

/** A temporary folder: empty, or a copy of a fixture. */
export function folder(fixture, parent = process.env.ERRDEX_TESTS) {
  const root = mkdtempSync(join(parent, "project-"));
  if (fixture) cpSync(join(repository, "tests/fixtures", fixture), root, { recursive: true });
  const self = {
    root,
    path: (file) => join(root, file),
    read: (file) => readFileSync(join(root, file), "utf8"),
    remove: (file) => rmSync(join(root, file), { recursive: true }),
    write(file, text) {
      mkdirSync(dirname(join(root, file)), { recursive: true });
      writeFileSync(join(root, file), text);
    },
    edit(file, from, to) {
      const edited = self.read(file).replace(from, () => to);
      if (edited === self.read(file)) throw new Error(`${file} does not have ${from}.`);
      self.write(file, edited);
    },
    /** Every file under a folder, with its bytes. */
    contents: (under = "") =>
      Object.fromEntries(listFiles(root, under).map((file) => [file, readFileSync(join(root, under, file), "latin1")])),
    run: (args, options = {}) =>
      spawnSync(process.execPath, [cli, ...args], { cwd: root, env, encoding: "utf8", maxBuffer: 1e8, ...options }),
    succeed(args, options) {
      const result = self.run(args, options);
      if (result.status !== 0) throw new Error(`errdex ${args.join(" ")} failed:\n${result.stdout}${result.stderr}`);
      return result.stdout;
    },
  };
  return self;
}

export const page = (why = "It broke.", suggestion = "Mend it.", example = "```text\nbroken\n```") =>
  `## Why it happens\n\n${why}\n\n## Suggestion\n\n${suggestion}\n\n## Example\n\n${example}\n`;
