import { spawn } from "node:child_process";
import { once } from "node:events";
import { chmodSync, existsSync, statSync } from "node:fs";
import { expect, test } from "vitest";
import { cli, env, folder, page } from "../support/project.ts";

test("a build fails on an undocumented code, and neither that nor an interrupt harms the last site", async () => {
  const project = folder("format-1");
  expect(project.run(["build"]).stderr).toContain("Checked 3 codes, with no gaps.");
  const site = project.contents("dist");
  project.write("registry/shop/codes/SH1003.yaml", "code: SH1003\ntitle: New");
  const { status, stderr } = project.run(["build"]);
  expect(stderr).toContain("SH1003.yaml:1  undocumented  SH1003 has no page.");
  expect([status, /\n\s+at /.test(stderr)]).toEqual([1, false]);

  project.write("content/shop/SH1003.md", page());
  const build = spawn(process.execPath, [cli, "build"], { cwd: project.root, env });
  await once(build.stderr, "data");
  build.kill("SIGINT");
  await once(build, "exit");
  expect(project.contents("dist")).toEqual(site);

  project.succeed(["build"]);
  project.remove("registry/shop/codes/SH1003.yaml");
  project.remove("content/shop/SH1003.md");
  expect(project.run(["build"]).stderr).toContain("SH1003 was published, and is gone");
});

test("--out never destroys a file that errdex did not write", () => {
  const project = folder("format-1");
  project.write("mine/notes.txt", "mine");
  for (const out of ["mine", ".", "mine/notes.txt", "public/site", "content/site"])
    expect(project.run(["build", "--out", out]).status).toBe(2);

  project.succeed(["build", "--out", "site"]);
  for (const file of ["CNAME", "sitemap-1.xml", ".git/HEAD", "shop/SH1001/extra.txt"])
    project.write(`site/${file}`, "mine");
  project.remove("content/api/guides");
  chmodSync(project.path("site"), 0o2750);
  const folderItself = () => [statSync(project.path("site"))].map(({ ino, mode }) => ({ ino, mode }));
  const before = folderItself();
  const written = () => statSync(project.path("site/favicon.svg")).mtimeMs;
  const firstWritten = written();
  project.succeed(["build", "--out", "site"]);
  expect(written(), "a file that has not changed is left alone").toBe(firstWritten);
  for (const file of [
    "mine/notes.txt",
    "site/CNAME",
    "site/sitemap-1.xml",
    "site/.git/HEAD",
    "site/shop/SH1001/extra.txt",
  ])
    expect(project.read(file)).toBe("mine");
  expect([existsSync(project.path("site/api/guides")), folderItself()]).toEqual([false, before]);

  project.write("public/CNAME", "theirs");
  project.remove("registry/shop/published");
  expect(project.run(["build", "--out", "site"]).stderr).toContain("would overwrite");
  expect([project.read("site/CNAME"), project.contents("registry/shop/published")]).toEqual(["mine", {}]);
  project.write("public/CNAME", "mine");
  project.succeed(["build", "--out", "site"]);
});

test("a rebuild after each kind of edit gives the same site as a cold build", () => {
  const project = folder("format-1");
  project.write("public/shop/SH1001/shot.txt", "To be deleted.");
  project.write("registry/shop/codes/SH1003.yaml", "code: SH1003\ntitle: To be deleted\n");
  project.write("content/shop/SH1003.md", page());
  project.succeed(["build"]);
  for (const change of [
    () => project.edit("content/shop/SH1001.md", "checkout([])", "checkout([], true)"),
    () => project.edit("registry/shop/codes/SH1002.yaml", "is busy", "is slow"),
    () => project.edit("content/shop/SH1001.md", "## Suggestion", "See CART_BUSY.\n\n## Suggestion"),
    // That mention becomes a link, on a page whose own files have not changed.
    () => project.edit("registry/shop/codes/SH1002.yaml", "title:", "aliases: [CART_BUSY]\ntitle:"),
    () => {
      project.remove("public");
      for (const file of [
        "registry/shop/codes/SH1003.yaml",
        "registry/shop/published/SH1003",
        "content/shop/SH1003.md",
      ])
        project.remove(file);
    },
    () => project.edit("registry/site.yaml", "Shop errors", "Store errors"),
    () => project.edit("registry/site.yaml", "errors.example", "other.example\nbuildFormat: file"),
  ]) {
    change();
    // Each output folder has a cache of its own, so a new one is built cold.
    const cold = `cold-${crypto.randomUUID()}`;
    project.succeed(["build"]);
    project.succeed(["build", "--out", cold]);
    expect(project.contents("dist")).toEqual(project.contents(cold));
  }
}, 300_000);
