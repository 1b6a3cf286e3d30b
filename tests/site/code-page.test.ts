import * as fc from "fast-check";
import { expect, test } from "vitest";
import { hostRepository, namedRepository } from "../../src/catalog/repository.ts";
import { changedLines } from "../../src/site/node/render/changed-lines.ts";
import { serve, useBrowser, useHost } from "../support/browser.ts";
import { bundledSite, folder } from "../support/project.ts";

const open = useBrowser();
const host = useHost(bundledSite);

test("a page shows its messages with their variable parts marked, and a long list opens without a script", async () => {
  const page = await open(`${host.url}routecraft/RC5004/`, { javaScriptEnabled: false });
  const message = page.locator("samp", { hasText: "not found in registry" });
  expect([await message.innerText(), await message.locator("var").count()]).toEqual([
    "Agent … not found in registry",
    1,
  ]);
  expect(await (await fetch(`${host.url}routecraft/RC5004.md`)).text()).toContain("- Agent … not found in registry");

  await page.goto(`${host.url}routecraft/RC5001/`);
  expect(await page.locator("samp:visible").count()).toBe(4);
  await page.getByText(/^\d+ more$/).click();
  expect(await page.locator("samp:visible").allTextContents()).toContain("MCP client: tool name required");
});

test("the lines that a repair changes have a sign, which neither Copy nor a selection takes", async () => {
  const page = await open(`${host.url}routecraft/RC5004/`);
  const marked = await page
    .locator("pre :is(del, ins)")
    .evaluateAll((lines) => lines.map((line) => [getComputedStyle(line, "::before").content, line.textContent.trim()]));
  expect(marked).toEqual([
    ['"−"', '.to(direct("sendInvoice")),'],
    ['"+"', '.to(direct("send-invoice")),'],
  ]);
  const [, repair] = /```ts fixed\n(.*?)\n```/s.exec(await (await fetch(`${host.url}routecraft/RC5004.md`)).text());
  await page.getByRole("button", { name: "Copy code" }).last().click();
  expect(await page.clipboard()).toBe(repair);
  await page.locator("pre").last().selectText();
  expect(await page.evaluate(() => String(getSelection()))).toBe(repair);
});

const blocksOf = (...blocks) => blocks.map(([mark, lang, code, title], line) => ({ mark, lang, code, title, line }));

test("what is left unmarked is the same in a failing example and its repair", async () => {
  const lines = fc.array(fc.constantFrom("a", "b", "c", "  a", ""), { minLength: 1 });
  await fc.assert(
    fc.property(lines, lines, (before, after) => {
      const texts = [before, after];
      const changed = changedLines(
        blocksOf(["fails", "ts", texts[0].join("\n")], ["fixed", "ts", texts[1].join("\n")]),
      );
      const [failing, repaired] = texts.map((text, block) => text.filter((_, line) => !changed.get(block).has(line)));
      expect(failing).toEqual(repaired);
    }),
  );
});

test("a repair is set beside the failing block of its own language and caption", () => {
  const changed = changedLines(
    blocksOf(
      ["fails", "ts", "a\nb", "one.ts"],
      ["fails", "ts", "c\nd", "two.ts"],
      [undefined, "http", "HTTP/1.1 400"],
      ["fixed", "ts", "a\nB", "one.ts"],
      ["fixed", "ts", "C\nd", "two.ts"],
      ["fixed", "sh", "run"],
    ),
  );
  expect(Object.fromEntries([...changed].map(([block, lines]) => [block, [...lines]]))).toEqual({
    0: [1],
    3: [1],
    1: [0],
    4: [0],
  });
});

test.each([
  [1280, 600],
  [375, 600],
])(
  "the current code is in view in the sidebar at %i × %i, and the page itself has not moved",
  async (width, height) => {
    const page = await open(host.url, { viewport: { width, height } });
    for (const path of ["routecraft/OS1004/", "openwop/workspace_too_large/", "openwop/ssrf_blocked/"]) {
      await page.goto(host.url + path);
      if (width < 800) await page.getByRole("button", { name: "Menu" }).click();
      const isInView = (link) =>
        link.getBoundingClientRect().top > 56 && link.getBoundingClientRect().bottom <= innerHeight;
      await expect.poll(() => page.locator("nav [aria-current=page]").evaluate(isInView), { message: path }).toBe(true);
      expect(await page.evaluate(() => scrollY)).toBe(0);
    }
  },
);

test("with a repository, a page links to its own file and to the line that declares its code", async () => {
  const project = folder("format-1");
  const declaration = 'export enum Code {\n  CartEmpty = "SH1001",\n  Busy = "SH1002",\n}\n';
  project.write("src/error codes.ts", declaration);
  project.succeed(["import", "src/error codes.ts", "--catalog", "shop"]);
  project.edit("registry/shop/codes/SH1001.yaml", "has no items", "has no <b>items</b>");
  project.succeed(["build"]);
  const { url } = await serve(project.path("dist"));
  const page = await open(url);
  async function linksOn(path) {
    await page.goto(url + path);
    const links = page.getByRole("link", { name: /^(Edit this page|Declaration)$/ });
    return links.evaluateAll((all) => all.map(({ href }) => href.replace("https://github.com/acme/shop/", "")));
  }
  expect(await linksOn("shop/SH1001/")).toEqual([]);
  expect(await page.locator("samp").innerText()).toBe("cart … has no <b>items</b>");

  project.edit("registry/site.yaml", "url:", "repository: https://github.com/acme/shop/tree/trunk/errors\nurl:");
  project.succeed(["build"]);
  expect(await linksOn("shop/SH1002/")).toEqual([
    "blob/trunk/errors/src/error%20codes.ts#L3",
    "edit/trunk/errors/content/shop/SH1002.md",
  ]);
  expect(await linksOn("shop/SH1005/")).toEqual(["edit/trunk/errors/registry/shop/migrations/2.0.yaml"]);
  expect(await linksOn("api/guides/reading/")).toEqual(["edit/trunk/errors/content/api/guides/reading.md"]);
  expect(await linksOn("")).toEqual([]);

  project.write("src/error codes.ts", `\n\n${declaration}`);
  project.succeed(["build"]);
  expect(await linksOn("shop/SH1002/")).toContain("blob/trunk/errors/src/error%20codes.ts#L5");
});

test.each([
  ["https://github.com/a/b", "https://github.com/a/b/edit/main/", "https://github.com/a/b/blob/main/"],
  [
    "https://github.com/edit/src.git",
    "https://github.com/edit/src/edit/main/",
    "https://github.com/edit/src/blob/main/",
  ],
  ["https://gitlab.com/a/b/c/", "https://gitlab.com/a/b/c/-/edit/main/", "https://gitlab.com/a/b/c/-/blob/main/"],
  [
    "https://git.example/a/b/-/tree/v2/tree?ref_type=heads",
    "https://git.example/a/b/-/edit/v2/tree/",
    "https://git.example/a/b/-/blob/v2/tree/",
  ],
  ["https://codeberg.org/a/b/src/branch/main", ...Array(2).fill("https://codeberg.org/a/b/src/branch/main/")],
])("the repository %s is edited at %s", (address, ...expected) => {
  expect(Object.values(namedRepository(address)).map(String)).toEqual(expected);
});

test("a host's edit link leads from the host's root to the project", () => {
  expect(Object.values(hostRepository("https://github.com/a/b/edit/main/docs", "../errors")).map(String)).toEqual([
    "https://github.com/a/b/edit/main/errors/",
    "https://github.com/a/b/blob/main/errors/",
  ]);
});

test("pages that share a header and a sidebar each mark their own link, and a phone can choose the theme", async () => {
  const page = await open(host.url, { viewport: { width: 375, height: 700 } });
  for (const [path, label] of [
    ["routecraft/RC5001/", "RC5001"],
    ["routecraft/RC5004/", "RC5004"],
    ["routecraft/retry/", "Retry"],
    ["routecraft/", "All codes"],
  ]) {
    await page.goto(host.url + path);
    expect(await page.locator("nav [aria-current]").allTextContents()).toEqual([label]);
  }
  await page.getByLabel("Select theme").selectOption("dark");
  await page.reload();
  expect(await page.locator("html").getAttribute("data-theme")).toBe("dark");
});
