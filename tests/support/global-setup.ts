import { execFileSync } from "node:child_process";
import { mkdtempSync, realpathSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

/** One temporary folder for the whole run, with the bundled catalogs built in it. */
export default function setUp() {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), "errdex-tests-")));
  process.env.ERRDEX_TESTS = folder;
  execFileSync(process.execPath, [join(import.meta.dirname, "../../bin/errdex.js"), "build"], { cwd: folder });
  const caches = join(import.meta.dirname, "../../node_modules/.cache/errdex");
  return () => {
    for (const path of [folder, caches]) rmSync(path, { recursive: true, force: true });
  };
}
