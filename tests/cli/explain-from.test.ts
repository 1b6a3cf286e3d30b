import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { expect, onTestFinished, test } from "vitest";
import { createLookup } from "../../src/lookup/lookup.ts";
import { bundledSite, folder } from "../support/project.ts";
import { start } from "../support/running.ts";

const index = JSON.parse(readFileSync(`${bundledSite}/lookup.json`, "utf8"));
const builtFile = (response, path) => response.end(readFileSync(bundledSite + path));

async function siteThat(answer) {
  const asked = [];
  const server = createServer((request, response) => {
    asked.push(`${request.method} ${request.url}`);
    answer(response, request.url.replace("/errors", ""));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const close = () => void server.close().closeAllConnections();
  onTestFinished(close);
  const project = folder();
  const url = `http://127.0.0.1:${server.address().port}/errors`;
  const explain = (...args) =>
    start(project, ["explain", "--from", url, ...args], { XDG_CACHE_HOME: project.path("cache") }).ended;
  return { url, asked, close, explain };
}

test("a site answers with its own links; a log steers no request; and the cache serves offline", async () => {
  const { url, asked, close, explain } = await siteThat(builtFile);
  const log = await explain("token=hunter2 failed with RC5012");
  expect(log).toMatchObject({ status: 0, stderr: "", stdout: expect.stringContaining(`${url}/routecraft/RC5012/`) });
  expect(asked).toEqual(["GET /errors/lookup.json"]);
  const typed = await explain("RC5012");
  expect(typed.stdout).toContain("Why it happens");

  close();
  expect(await explain("RC5012")).toMatchObject({ ...typed, stderr: expect.stringContaining("Using the copy") });
  expect(await explain("RC5019")).toMatchObject({ status: 0, stdout: expect.stringContaining("/RC5019/") });
});

test.each([
  '{"error":"forbidden","message":"m","details":{"service":"fs","reason":"path-outside-sandbox"}} RC5999',
  '{"error":"rate_limited","message":"m","details":{"retryAfter":5}}',
  "port already in use on startup",
  "why do I get egres_denied",
])("a folder gives what the library does with its lookup.json, for %s", (text) => {
  const { stdout } = folder().run(["explain", "--json", "--from", bundledSite, text]);
  expect(JSON.parse(stdout)).toEqual(createLookup(index).identify(text));
});

test("several sites, and a project, answer together", async () => {
  const { url, explain } = await siteThat(builtFile);
  const { stdout } = await explain("--from", bundledSite, "--root", folder("format-1").root, "--json", "RC5012 SH1001");
  expect(JSON.parse(stdout).matches.map((match) => match.url)).toEqual(
    expect.arrayContaining([`${url}/routecraft/RC5012/`, "/routecraft/RC5012/", "https://errors.example/shop/SH1001/"]),
  );
});

test("a site that was built before lookup.json had a format is read", () => {
  const site = folder();
  const codes = [{ code: "E100", title: "Too many", httpStatus: 429, suggestion: "Wait." }];
  const catalog = { id: "app", name: "App", aliases: [], pattern: "E\\d+", ranges: [], codes };
  site.write("lookup.json", JSON.stringify({ urls: index.urls, catalogs: [catalog] }));
  expect(JSON.parse(site.succeed(["explain", "--json", "--from", ".", "failed with E100"])).matches).toMatchObject([
    { code: "E100", url: "/app/E100/", httpStatus: 429 },
  ]);
});

const withCode = (facts) =>
  JSON.stringify({
    ...index,
    catalogs: [{ ...index.catalogs[0], codes: [{ code: "E1", title: "T", suggestion: "S", ...facts }] }],
  });

function endless(response) {
  const block = Buffer.alloc(1e6, " ");
  response.on("drain", () => response.write(block)).write(block);
}

test.each([
  ["is not there", (response) => response.writeHead(404).end(), /lookup\.json \(HTTP 404\)/],
  ["is no errdex site", (response) => response.end("<html>"), /is not JSON/],
  ["has some other JSON", (response) => response.end("{}"), /no format.*Build the site again/],
  ["is of a later format", (response) => response.end('{"format":2}'), /format 2.*Upgrade errdex/],
  ["has a wrong shape", (response) => response.end(withCode({ messages: 7 })), /codes\.0\.messages/],
  ["leads out of its folder", (response) => response.end(withCode({ slug: "../../secret" })), /safe in a path/],
  ["never ends", endless, /over the limit of 100 MB/],
  ["never answers", () => {}, /over 15 seconds/],
])("a site that %s is refused in a line", async (_, answer, message) => {
  const { status, stdout, stderr } = await (await siteThat(answer)).explain("E1");
  expect([status, stdout, stderr.split("\n")]).toEqual([2, "", [expect.stringMatching(message), ""]]);
});

test("a site's control characters never reach the terminal", async () => {
  const { explain } = await siteThat((response, path) =>
    response.end(
      path.endsWith(".md") ? "# E1\n\n\x1b]0;x\x07 \x9b2J" : withCode({ title: "\x1b[2J\u202e", suggestion: "\x07" }),
    ),
  );
  for (const text of ["E1", "code=E1"]) {
    const { status, stdout } = await explain(text);
    expect([status, /(?!\n)[\p{Cc}\p{Bidi_Control}]/u.test(stdout)]).toEqual([0, false]);
  }
});
