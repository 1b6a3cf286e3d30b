import { spawnSync } from "node:child_process";
import { mkdirSync, symlinkSync } from "node:fs";
import { expect, test } from "vitest";
import { folder, repository } from "./support/project.ts";

test("a program of its own can load, check and scan a project and look a code up, with types and in silence", () => {
  const project = folder("format-1");
  mkdirSync(project.path("node_modules"));
  symlinkSync(repository, project.path("node_modules/errdex"));
  project.remove("content/shop/SH1001.md");
  project.write("src/a.js", 'throw "SH1777";');
  project.write(
    "use.mts",
    `import { buildIndex, check, type Diagnostic, loadProject, scan } from "errdex/api";
    import { createLookup } from "errdex/lookup";
    const project = loadProject(".");
    const found: Diagnostic[] = [...(await check(project)), ...(await scan(project, ["src"])).diagnostics];
    const url: string | undefined = createLookup(buildIndex(project)).identify("rc=SH1002").matches[0]?.url;
    console.log(found.map(({ rule }) => rule).join(), url);`,
  );
  const node = (...args) => spawnSync(process.execPath, args, { cwd: project.root, encoding: "utf8" });
  expect(node("use.mts")).toMatchObject({
    stdout: "undocumented,unregistered https://errors.example/shop/SH1002/\n",
    stderr: "",
  });
  const tsc = [
    `${repository}/node_modules/typescript/bin/tsc`,
    "--noEmit",
    "--strict",
    "--skipLibCheck",
    "--module",
    "nodenext",
  ];
  expect(node(...tsc, "use.mts")).toMatchObject({ status: 0, stdout: "" });
});
