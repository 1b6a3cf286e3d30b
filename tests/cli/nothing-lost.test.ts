import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import { syncBuiltinESMExports } from "node:module";
import { expect, onTestFinished, test, vi } from "vitest";
import { replaceSite } from "../../src/site/node/build/replace-site.ts";
import { cli, env, folder } from "../support/project.ts";

const onFullDisk = (project, args) =>
  spawnSync("sh", ["-c", 'ulimit -f 0; exec "$@"', "sh", process.execPath, cli, ...args], {
    cwd: project.root,
    env,
    encoding: "utf8",
  });

test.each([
  ["import", "format-1", ["import", "t.csv", "--catalog", "shop"]],
  ["new", "format-1", ["new", "--range", "SH1xxx"]],
  ["types", "format-1", ["types", "--out", "codes.ts"]],
  ["init", undefined, ["init"]],
])("on a full disk %s changes no file, and running it again finishes the job", (_, fixture, args) => {
  const [project, undisturbed] = [folder(fixture), folder(fixture)];
  for (const each of [project, undisturbed])
    each.write("t.csv", "code,title,why\nSH1002,New title,\nSH1009,Added,It broke.");
  const before = project.contents();
  expect(onFullDisk(project, args)).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(/^Cannot write .* as it was\. [^\n]*\n$/),
  });
  expect(project.contents()).toEqual(before);
  for (const each of [project, undisturbed]) each.succeed(args);
  expect(project.contents()).toEqual(undisturbed.contents());
});

test("an import that is killed half way leaves whole files, and running it again finishes the job", async () => {
  const [project, undisturbed] = [folder(), folder()];
  const rows = Array.from({ length: 1500 }, (_, n) => `E${1000 + n},It broke.,g${n % 3}`);
  for (const each of [project, undisturbed]) each.write("t.csv", ["code,why,group", ...rows].join("\n"));
  const args = ["import", "t.csv", "--catalog", "db"];
  const child = spawn(process.execPath, [cli, ...args], { cwd: project.root, env });
  const exit = once(child, "exit");
  await vi.waitUntil(() => fs.existsSync(project.path("content/db/E1010.md")), { interval: 1, timeout: 60_000 });
  child.kill("SIGKILL");
  await exit;
  undisturbed.succeed(args);
  expect(undisturbed.contents()).toMatchObject(project.contents());
  project.succeed(args);
  expect(project.contents()).toEqual(undisturbed.contents());
});

test("import changes the bytes of a changed value and no others, and keeps a link and a mode", () => {
  const project = folder();
  project.write("t.csv", "code,title,why\n01003,T,It broke.\n01008,Old,It broke.");
  project.succeed(["import", "t.csv", "--catalog", "db"]);
  const mine =
    "\uFEFF# Mine\r\ncode: 01008\r\ntitle:  Old # why\r\nrelated: [01003] # see\r\naddedBy: 0228\r\ngaps: [suggestion, example]\r\n# end";
  project.write("mine.yaml", mine);
  fs.chmodSync(project.path("mine.yaml"), 0o640);
  project.remove("registry/db/codes/01008.yaml");
  fs.symlinkSync(project.path("mine.yaml"), project.path("registry/db/codes/01008.yaml"));
  project.edit("t.csv", "Old", "New");
  project.succeed(["import", "t.csv", "--catalog", "db"]);
  expect([project.read("mine.yaml"), fs.statSync(project.path("mine.yaml")).mode & 0o777]).toEqual([
    mine.replace("Old", "New"),
    0o640,
  ]);
});

test.each([
  ["index.html", "the lookup's page"],
  ["shop/SH1001/index.html", "the page /shop/SH1001, made from content/shop/SH1001.md"],
  ["shop/SH1001.md", "the site's own shop/SH1001.md"],
  ["404.html", "the page that forwards"],
])("public/%s is refused, with what it would replace", (file, what) => {
  const project = folder("format-1");
  project.write(`public/${file}`, "mine");
  const { status, stderr } = project.run(["build"]);
  expect([status, stderr]).toEqual([
    1,
    expect.stringContaining(`public/${file}:1  route-collision  This file has the same address as ${what}`),
  ]);
});

test("whichever rename fails, every file is the old or the new one, and the next build finishes", () => {
  const site = (word, ...names) =>
    Object.fromEntries(["index.html", "a/b/index.html", ...names].map((name) => [name, word]));
  const [old, fresh] = [site("old", "gone/x.html", "c"), site("new", "added/y.html", "c/d")];
  const { renameSync } = fs;
  onTestFinished(() => {
    vi.restoreAllMocks();
    syncBuiltinESMExports();
  });
  for (let failing = 2; failing <= 7; failing++) {
    const project = folder();
    const build = (files) => {
      for (const [name, text] of Object.entries(files)) project.write(`built/${name}`, text);
      replaceSite(project.path("built"), project.path("out"));
    };
    build(old);
    project.write("out/a/mine.txt", "mine");
    let count = 0;
    vi.spyOn(fs, "renameSync").mockImplementation((...args) =>
      renameSync(++count === failing ? project.path("nothing") : args[0], args[1]),
    );
    syncBuiltinESMExports();
    expect(() => build(fresh)).toThrow("ENOENT");
    expect(project.contents("out")).toMatchObject({
      "index.html": expect.stringMatching(/old|new/),
      "a/mine.txt": "mine",
    });
    build(fresh);
    expect([project.contents("out"), fs.readdirSync(project.path("out")).sort()]).toEqual([
      { ...fresh, "a/mine.txt": "mine" },
      [".errdex-files", "a", "added", "c", "index.html"],
    ]);
  }
});

test("of two builds at once, the second is refused in a line", async () => {
  const project = folder("format-1");
  const first = spawn(process.execPath, [cli, "build"], { cwd: project.root, env });
  await once(first.stderr, "data");
  first.kill("SIGSTOP");
  const second = project.run(["build"]);
  first.kill("SIGCONT");
  expect(second).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(/^Another build of .* is running[^\n]*\n$/),
  });
  expect(await once(first, "exit")).toEqual([0, null]);
});

test("types writes only TypeScript, init says what it kept, and a logo must be an image", () => {
  const project = folder();
  project.write("content/app/APP1001.md", "mine");
  expect(project.succeed(["init"])).toContain("Kept content/app/APP1001.md");
  expect(project.read("content/app/APP1001.md")).toBe("mine");
  expect(project.run(["types", "--out", "codes.go"])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("no TypeScript"),
  });
  for (const logo of ["logo.png", "logo.svg", "logo.txt"]) {
    project.write(`registry/${logo}`, "words");
    project.write("registry/site.yaml", `logo: ${logo}`);
    expect(project.run(["build"])).toMatchObject({
      status: 1,
      stderr: expect.stringContaining(`The logo ${logo} is missing, or is no image.`),
    });
  }
});
