import { expect, test } from "vitest";
import { stringify } from "yaml";
import { blocksOf } from "../../src/catalog/page.ts";
import { check } from "../../src/check/check.ts";
import { loadProject } from "../../src/store/load.ts";
import { folder, page } from "../support/project.ts";

/** The fixture, where 2.0 turns SH1005 into SH1001, and then a version 10.0 that retires SH1001 too. */
function retiredTwice(outcome) {
  const project = folder("format-1");
  const row = { code: "SH1001", title: "Cart is empty", meant: "No items.", outcomes: [outcome] };
  project.remove("registry/shop/codes/SH1001.yaml");
  project.remove("content/shop/SH1001.md");
  project.write("content/shop/SH1002.md", page());
  project.write(
    "registry/shop/migrations/10.0.yaml",
    stringify({ name: "Shop 10", title: "Fewer codes", from: "9.0", to: "10.0", rows: [row] }),
  );
  return project;
}

const toBusy = { kind: "existing", target: "SH1002" };
const explain = (project, code) => JSON.parse(project.succeed(["explain", code, "--json"])).matches[0];
const shop = (project) => loadProject(project.root).catalogs[1];

test("a replacement that was retired in its turn is followed to today's code", () => {
  expect(explain(retiredTwice(toBusy), "SH1005")).toMatchObject({
    replacedBy: ["SH1002"],
    suggestion: "In 2.0 this is `SH1001` (itself retired in 10.0; now `SH1002`).",
  });
  expect(explain(retiredTwice({ kind: "removed" }), "SH1005")).toMatchObject({
    replacedBy: [],
    suggestion: expect.stringContaining("no code took its place"),
  });
});

test("a replacement whose name went to another error is not given as the replacement", () => {
  const project = retiredTwice(toBusy);
  project.write("registry/shop/codes/SH1001.yaml", "code: SH1001\ntitle: Coupon is spent\nreused: true\n");
  project.write("content/shop/SH1001.md", page());
  expect(explain(project, "SH1005").replacedBy).toEqual(["SH1002"]);
  expect(shop(project).entries.get("SH1001").absorbs).toEqual([]);
});

test("two retired codes that lead to each other fail the check", async () => {
  const problems = await check(loadProject(retiredTwice({ kind: "existing", target: "SH1005" }).root));
  expect(problems.map(({ message }) => message)).toContain(
    "SH1005 and SH1001 are both retired, and lead to each other.",
  );
});

test("a retired code's example holds nothing that the registry does not state", () => {
  const [api, shop] = loadProject(folder("format-1").root).catalogs;
  expect(blocksOf(shop.entries.get("SH1005").page).map(({ title, code }) => [title, code])).toEqual([
    ["Before (1.0): Basket is empty", "SH1005"],
    ["After (2.0): Cart is empty", "SH1001"],
  ]);
  const [status, body] = blocksOf(api.entries.get("ERR_NO_READER").page)[1].code.split("\n\n");
  expect([status, JSON.parse(body)]).toEqual([
    "HTTP/1.1 503",
    { error: "ERR_POOL_CLOSED", message: "…", details: { pool: "read" } },
  ]);
});
