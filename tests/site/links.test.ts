import { expect, test } from "vitest";
import { serve, useBrowser, useHost } from "../support/browser.ts";
import { crawl } from "../support/crawl.ts";
import { oddCodes, oddProject } from "../support/lookup.ts";
import { bundledSite, env, folder } from "../support/project.ts";

const open = useBrowser();
const host = useHost(bundledSite);

test("the bundled site has no dead link or anchor", async () => {
  const { dead, paths } = await crawl(host.url);
  expect(dead).toEqual([]);
  expect(paths.filter((path) => path.endsWith(".md"))).toHaveLength(317);
});

test.each([
  "routecraft/RC5012",
  "routecraft/rc5012/",
  "Routecraft/rc-5012",
  "RC5012",
  "routecraft/RC5012).",
  "routecraft/RC5012/%22,",
  "routecraft/RC5012%1B[0m",
  "routecraft/#rc-5012",
  "docs/reference/errors#rc-5012",
  "docs/reference/errors/#RC5012.",
  "openwop/RC5012/",
  "docs/reference/errors/rc-5012",
  "docs/reference/errors%23rc-5012",
  'routecraft/RC5012/","status":401',
  "routecraft/RC5012/&quot;",
  "routecraft/RC5012.html",
  "docs/reference/errors#rc5012-authentication-failed",
  "docs/reference/errors#authentication-failed",
])("/%s arrives", async (path) => {
  const page = await open(host.url + path);
  await expect
    .poll(() =>
      page
        .locator("h1")
        .innerText()
        .catch(() => ""),
    )
    .toContain("Authentication failed");
});

test.each([
  ["routecraft/retry.", "routecraft/retry/"],
  ["routecraft/rc5012#example", "routecraft/RC5012/#example"],
  ["Routecraft).", "routecraft/"],
  ["docs/reference/errors#overview", "routecraft/"],
])("/%s arrives at /%s", async (path, expected) => {
  const page = await open(host.url + path);
  await expect.poll(() => page.url()).toBe(host.url + expected);
});

test("a link made from a code of any shape, or from another of its names, arrives", async () => {
  const project = oddProject();
  project.succeed(["build"]);
  const { url } = await serve(project.path("dist"));
  const page = await open(url);
  const links = Object.entries(oddCodes).flatMap(([slug, { code }]) =>
    [...new Set([`app/${encodeURIComponent(code)}`, `app/${code}`, `docs/errors#${code}`])].map((path) => [path, slug]),
  );
  for (const [path, slug] of [
    ...links,
    ["app/TIMEOUT).", "TIMEOUT-2"],
    ["app/ER_DUP_ENTRY", "1062"],
    ["app/FLOOD_WAIT_86", "FLOOD_WAIT_X"],
    ["app/-2147024891", "0x80070005"],
    ["auth/user-not-found", "auth-user-not-found"],
    ["docs/errors#e100-file-not-found", "E100"],
    ["docs/errors#1-file-not-found-e100", "E100"],
    ["docs/errors#authuser-not-found", "auth-user-not-found"],
  ]) {
    await page.goto(url + path, { waitUntil: "commit" });
    await expect.poll(() => page.path().replace(/\/$/, ""), { message: path }).toBe(`/app/${slug}`);
  }
  await page.goto(`${url}app/timeout`);
  await expect.poll(() => page.locator("errdex-forward").innerText()).toContain("More than one code");
});

test.each(["routecraft/RC5067/", "routecraft/RC50011", "routecraft/#rc-5067", "openwop/egres_denied"])(
  "/%s offers near codes and does not forward",
  async (path) => {
    const page = await open(host.url + path);
    await page.getByRole("list", { name: "Near codes" }).getByRole("listitem").first().waitFor();
    expect(await page.locator("errdex-forward").innerText()).toMatch(/is unknown|There is no error code/);
    expect(page.url()).toBe(host.url + path);
  },
);

const styles = ["directory", "file", "preserve"].flatMap((format) =>
  ["always", "never", "ignore"].map((slash) => [format, slash]),
);

test.each(styles)(
  "links, search and forwarding hold under a base, with %s and trailing slashes %s",
  async (format, slash) => {
    const project = folder("format-1");
    project.write("registry/site.yaml", `buildFormat: ${format}\ntrailingSlash: ${slash}`);
    project.succeed(["build", "--site", "https://errors.example", "--base", "/a/b"], {
      env: { ...env, NODE_ENV: "test" },
    });
    const { url, origin } = await serve(project.path("dist"), "/a/b/");
    expect((await crawl(url)).dead).toEqual([]);

    const page = await open(`${url}?q=closed`);
    const engine = await fetch(origin + (await page.locator("[rel=search]").getAttribute("href")));
    expect(await engine.text()).toContain("https://errors.example/a/b/?q={searchTerms}");
    const title = () =>
      page
        .locator("h1")
        .innerText()
        .catch(() => "");
    await page.getByRole("list", { name: "Related pages" }).getByRole("link").first().click();
    await expect.poll(title).toContain("ERR_POOL_CLOSED");
    const { codes } = await (await fetch(`${url}api/codes.json`)).json();
    expect(page.url()).toBe(codes[0].url.replace("https://errors.example", origin));
    expect(await page.locator("[rel=canonical]").getAttribute("href")).toBe(codes[0].url);

    for (const path of [
      "shop/SH1001",
      "shop/SH1001/",
      "shop/sh-1001.",
      "sh1001",
      "shop/#sh-1001",
      "docs/errors#sh-1001",
      "docs/errors/#sh-1001",
    ]) {
      await page.goto(url + path, { waitUntil: "commit" });
      await expect.poll(title, { message: path }).toContain("Cart is empty");
    }
  },
);
