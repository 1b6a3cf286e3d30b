import { cpSync } from "node:fs";
import { expect, test } from "vitest";
import { useBrowser } from "../support/browser.ts";
import { startServer } from "../support/host.ts";
import { cli, env, folder, repository } from "../support/project.ts";

const open = useBrowser();

async function dev(project) {
  const url = await startServer([cli, "dev", "--port", "0"], { cwd: project.root, env });
  const text = async (path) => (await fetch(url + path)).text();
  const banner = async (path) => /<details class="errdex-notice".*?<\/details>/s.exec(await text(path))?.[0] ?? "none";
  return { url, text, banner };
}

test("dev serves drafts and the rest, identifies codes, and shows each page its own problems", async () => {
  const project = folder("format-1");
  project.edit("registry/site.yaml", "errors.example", "errors.example/help/");
  project.succeed(["new", "--range", "SH1xxx", "--title", "A draft"]);
  const { url, text, banner } = await dev(project);

  expect(await text("shop/SH1006/")).toMatch(/This page is a draft.*only a placeholder/s);
  expect(await text("shop/SH1001.md")).toContain("# SH1001: Cart is empty");
  const home = await open(`${url}?q=sh-1002`);
  await expect.poll(() => home.matches().catch(() => [])).toEqual(["SH1002"]);

  await home.goto(`${url}shop/SH1001/`);
  project.edit("content/shop/SH1001.md", "nothing in the cart", "an edited cart");
  await home.getByText("an edited cart").waitFor();
  // Each edit below would reload it, and Chromium can hang on closing a page in the middle of that.
  await home.goto("about:blank");
  for (let number = 10; number < 40; number++)
    project.write(`registry/shop/codes/SH10${number}.yaml`, `code: SH10${number}\ntitle: Brand new`);
  await expect.poll(() => text("shop/SH1039/")).toMatch(/Brand new.*SH1039 has no page/s);

  project.write("registry/shop/codes/SH1038.yaml", "code: SH1038\ntitle: a: b");
  await expect
    .poll(() => banner("shop/SH1038/"))
    .toMatch(/ open>.*<ul><li><code>registry\/shop\/codes\/SH1038.yaml:2<\/code> Invalid YAML[^<]*<\/li><\/ul>/s);
  expect(await text("shop/SH1001/")).toMatch(/SH1038.yaml:2.*an edited cart/s);
  project.edit("registry/shop/catalog.yaml", "name:", "nmae:");
  for (const path of ["shop/SH1001/", "shop/SH1005/", "shop/"])
    await expect.poll(() => banner(path)).toMatch(/is a draft.*registry\/shop\/catalog.yaml:\d/s);
});

test("dev follows folders that are deleted and made again, public/, and the files that a catalog declares its codes in", async () => {
  const project = folder("format-1");
  project.write("public/old.txt", "");
  const { text, banner } = await dev(project);
  expect(await banner("")).toBe("none");
  for (const name of ["registry", "content", "public"]) project.remove(name);
  await expect.poll(() => banner("")).toContain("There is no catalog here");
  cpSync(`${repository}/tests/fixtures/format-1`, project.root, { recursive: true });
  await expect.poll(() => banner("shop/SH1001/")).toBe("none");

  project.edit("content/shop/SH1001.md", "## Example", "![A cart](/shots/cart.svg)\n\n## Example");
  await expect.poll(() => banner("shop/SH1001/")).toContain("/shots/cart.svg leads nowhere");
  project.write("public/shots/cart.svg", "<svg/>");
  await expect.poll(() => banner("shop/SH1001/")).toBe("none");
  await expect.poll(async () => (await text("shots/cart.svg")).slice(0, 20)).toBe("<svg/>");

  project.write(
    "registry/api/catalog.yaml",
    `${project.read("registry/api/catalog.yaml")}\ndeclared: [lib/deep/codes.csv]`,
  );
  await expect.poll(() => banner("")).toContain("codes.csv");
  project.write("lib/deep/codes.csv", "code,title\nERR_POOL_CLOSED,Closed\n");
  await expect.poll(() => banner("")).toBe("none");
  project.edit("lib/deep/codes.csv", "Closed\n", "Closed\nERR_NEW_ONE,New\n");
  await expect.poll(() => banner("")).toContain("ERR_NEW_ONE is declared");
});
