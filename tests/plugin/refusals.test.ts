import { existsSync } from "node:fs";
import { expect, test } from "vitest";
import errdex from "../../src/index.ts";
import { useStarlightSites } from "../support/host.ts";

const newSite = useStarlightSites();

test.each([
  [{ pth: "help" }, "errdex() has no option pth. Its options are path, root, sidebar and frontmatter."],
  [{ path: "../up" }, `errdex()'s option path must be a path, such as "help/errors".`],
  [{ sidebar: "no" }, "errdex()'s option sidebar must be true or false."],
  ["help", 'errdex() takes an object, such as { path: "help/errors" }.'],
])("the options %j are refused", (options, message) => {
  expect(() => errdex(options)).toThrow(message);
});

const moveIt = `and one of errdex's pages are both at /errors. Move errdex's with its path option`;

test.each([
  ["src/content/docs/errors.md", "---\ntitle: Errors\nteam: docs\n---", `src/content/docs/errors.md ${moveIt}`],
  ["src/pages/errors.astro", "<p>Ours</p>", `src/pages/errors.astro ${moveIt}`],
  [
    "errors/content/shop/guides/more.md",
    "# More\n\n[gone](/gone/)",
    "more.md:3  dead-link  The link /gone/ leads nowhere.",
  ],
  ["errors/content/shop/SH1001.md", "", "SH1001"],
])("a host's build fails with this %s, and publishes nothing", (file, text, message) => {
  const site = newSite();
  site.configure({ plugins: 'errdex({ root: "errors" })' });
  site.remove("errors/registry/shop/published");
  site.write(file, text);
  expect(site.tryBuild()).toEqual({ status: 1, output: expect.stringContaining(message) });
  expect(existsSync(site.path("errors/registry/shop/published"))).toBe(false);
});

test("two uses of the plugin cannot share a path", () => {
  const site = newSite();
  site.configure({ plugins: 'errdex({ root: "errors" }), errdex({ root: "errors", path: "/errors/" })' });
  expect(site.tryBuild().output).toContain('Two errdex() plugins have the path "errors".');
});
