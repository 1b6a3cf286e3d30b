import { chmodSync, renameSync } from "node:fs";
import { expect, test } from "vitest";
import { env, folder } from "../support/project.ts";

/** Runs `errdex build` where Node claims to be old, with a stand-in for micromamba that downloads nothing. */
function buildOnOldNode(settings) {
  const project = folder("format-1");
  project.write("old.cjs", 'Object.defineProperty(process.versions, "node", { value: "20.0.0" });');
  project.write("bin/micromamba", '#!/bin/sh\n[ "$1" != create ] || echo "micromamba ran" >&2');
  chmodSync(project.path("bin/micromamba"), 0o755);
  const own = { PATH: project.path("bin"), XDG_CACHE_HOME: project.path("cache"), NODE_OPTIONS: "--require ./old.cjs" };
  return project.run(["build"], { env: { ...env, ...own, ...settings } });
}

test("on an old Node, a download is announced before it starts", () => {
  expect(buildOnOldNode({}).stderr).toMatch(
    /this is 20.0.0. Downloading Node 24.*MB.*micromamba ran.*download failed/s,
  );
});

test("ERRDEX_NO_DOWNLOAD forbids it", () => {
  const { status, stderr } = buildOnOldNode({ ERRDEX_NO_DOWNLOAD: "1" });
  expect([status, stderr]).toEqual([1, expect.stringMatching(/^[^\n]*Install a later Node[^\n]*\n$/)]);
});

test("Yarn's Plug'n'Play is refused in a line", () => {
  const project = folder("format-1");
  project.write("pnp.cjs", 'process.versions.pnp = "3";');
  const { status, stderr } = project.run(["build"], { env: { ...env, NODE_OPTIONS: "--require ./pnp.cjs" } });
  expect([status, stderr]).toEqual([2, expect.stringMatching(/^[^\n]*nodeLinker: node-modules[^\n]*\n$/)]);
});

test("the check refuses a name that Windows cannot hold", () => {
  const project = folder("format-1");
  for (const top of ["registry", "content"]) renameSync(project.path(`${top}/api`), project.path(`${top}/nul`));
  project.write("content/shop/guides/aux.md", "# Auxiliary\n\nMore.");
  expect(project.run(["check"]).stdout.match(/^\S+(?=:\d+ +invalid-name +Windows)/gm)).toEqual([
    "content/shop/guides/aux.md",
    "registry/nul/catalog.yaml",
  ]);
});
