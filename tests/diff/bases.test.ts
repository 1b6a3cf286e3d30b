import { execFile } from "node:child_process";
import { mkdirSync, symlinkSync } from "node:fs";
import { promisify } from "node:util";
import { expect, test } from "vitest";
import { serve } from "../support/browser.ts";
import { committed } from "../support/history.ts";
import { bundledSite, cli, folder, page, repository } from "../support/project.ts";

const busy = "registry/shop/codes/SH1002.yaml";
const flipped = ["SH1002 retryable true false !"];
const refusal = (project, ...args) => {
  const { status, stdout, stderr } = project.run(["diff", ...args]);
  expect([status, stdout]).toEqual([2, ""]);
  return stderr;
};

test("a project in a subfolder is compared with a tag, and git's own files stay as they were", () => {
  const project = committed();
  mkdirSync(project.path("docs/error codes"), { recursive: true });
  project.git("mv", "registry", "content", "docs/error codes");
  project.commit();
  project.git("tag", "--annotate", "--message", "One", "v1");
  project.edit(`docs/error codes/${busy}`, "true", "false");
  project.git("add", "--all");
  const before = [project.contents(".git"), project.contents()];
  expect(project.changes("v1", "--root", "docs/error codes")).toEqual(flipped);
  expect([project.contents(".git"), project.contents()]).toEqual(before);
  expect(project.succeed(["diff", "HEAD~1", "--root", "docs/error codes"])).toMatch(
    /SH1002 .*HEAD~1 has no registry in this project's folder, so every code counts as new/s,
  );
});

test("a base that has moved on is said to have, and three dots leave its commits out", () => {
  const project = committed();
  project.git("branch", "work");
  project.write("registry/shop/codes/SH1003.yaml", "code: SH1003\ntitle: Later\n");
  project.write("content/shop/SH1003.md", page());
  project.commit();
  project.git("switch", "work");
  expect(project.run(["diff", "main"]).stdout).toMatch(/SH1003 +Removed.*compare with main\.\.\./s);
  expect(project.changes("main...")).toEqual([]);
});

test("what cannot be read is never called unchanged", () => {
  const project = committed();
  expect(refusal(project, "nowhere")).toContain('There is no git revision "nowhere"');
  expect(refusal(project, "--", "--all")).toContain('There is no git revision "--all"');
  expect(refusal(project, "")).toContain("There is no git revision");
  expect(refusal(project, "content")).toContain("no built site there");
  expect(refusal(folder("format-1"))).toContain("git cannot read the history");

  project.append(busy, "title: [");
  expect(project.run(["diff"])).toMatchObject({ status: 1, stdout: "", stderr: expect.stringContaining(busy) });
  project.commit();
  project.git("revert", "--no-edit", "HEAD");
  expect(refusal(project, "HEAD~1")).toMatch(/cannot be read at HEAD~1.*SH1002.yaml:\d+ +invalid-yaml/s);

  const clone = folder();
  project.git("clone", "--depth", "1", `file://${project.root}`, clone.root);
  expect(refusal(clone, "HEAD~2")).toMatch(/shallow clone.*fetch-depth: 0/);

  project.git("mv", "registry/shop", "shop");
  symlinkSync(project.path("shop"), project.path("registry/shop"));
  project.commit();
  expect(refusal(project)).toContain("registry/shop is a link to something that the commit does not hold");
});

test("links are followed to what they led to at the revision", () => {
  const project = committed();
  mkdirSync(project.path("docs"));
  project.git("mv", "registry", "content", "docs");
  for (const [path, moved, link] of [
    [`docs/${busy}`, "busy.yaml", "../../../../busy.yaml"],
    ["docs/content", "pages", "../pages"],
    ["pages/shop", "shop-pages", "../shop-pages"],
  ]) {
    project.git("mv", path, moved);
    symlinkSync(link, project.path(path));
  }
  symlinkSync("../../nowhere.png", project.path("shop-pages/logo.png"));
  project.commit();
  expect(project.changes("--root", "docs")).toEqual([]);
  project.edit("busy.yaml", "true", "false");
  project.append("shop-pages/SH1001.md", "\nMore.\n");
  expect(project.changes("--root", "docs")).toEqual(["SH1001 page null null", ...flipped]);
});

test("a site has no changes against the project that it was built from, by URL or by folder", async () => {
  const { url } = await serve(bundledSite, "/errors/");
  for (const base of [url, bundledSite]) {
    const { stdout } = await promisify(execFile)(process.execPath, [cli, "diff", base], { cwd: repository });
    expect(stdout).toBe(`No code has changed since ${base}.\n`);
  }
});

test("a site from before the newer keys gives true changes only, and a damaged one is refused", () => {
  const project = committed();
  project.edit("registry/shop/catalog.yaml", "SH\\d{4}", "SH\\d{4}|0x\\w+");
  project.write("registry/shop/codes/0x80070005.yaml", 'code: "0x80070005"\ntitle: Denied\n');
  project.write("content/shop/0x80070005.md", page());
  project.edit("registry/shop/catalog.yaml", /^namespaces:.*(?=^lookup:)/ms, "");
  project.write("registry/shop/codes/SH1005.yaml", "code: SH1005\ntitle: Reused\nreused: true\n");
  project.write("content/shop/SH1005.md", page());
  project.succeed(["build"]);
  const released =
    "code title url retired retryable httpStatus replacedBy summary group category owner since vendor notice retryNote details related".split(
      " ",
    );
  for (const file of ["dist/api/codes.json", "dist/shop/codes.json"]) {
    const codes = JSON.parse(project.read(file)).codes.map((record) =>
      Object.fromEntries(released.map((key) => [key, record[key]])),
    );
    project.write(file, JSON.stringify({ codes }));
  }
  expect(project.changes("dist")).toEqual([]);
  project.edit(busy, "true", "false");
  expect(project.changes("dist")).toEqual(flipped);

  project.edit("dist/shop/codes.json", '"retired":false', '"retired":"no"');
  expect(refusal(project, "dist")).toContain("shop/codes.json of dist is not as errdex writes it (at codes.0.retired)");
  project.edit("dist/lookup.json", '"id":"api"', '"id":"../api"');
  expect(refusal(project, "dist")).toContain("(at catalogs.0.id)");
});
