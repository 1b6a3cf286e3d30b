import { expect, test } from "vitest";
import { registered } from "../../src/catalog/model.ts";
import { countClaim, oldCodes } from "../../src/catalog/outcomes.ts";
import { blocksOf } from "../../src/catalog/page.ts";
import { check } from "../../src/check/check.ts";
import { loadProject } from "../../src/store/load.ts";
import { repository } from "../support/project.ts";

const project = loadProject(repository);
const [openwop, routecraft] = project.catalogs;

test("the bundled catalogs pass the check, and every code is recorded as published", async () => {
  expect(await check(project)).toEqual([]);
  for (const { entries, published } of project.catalogs) expect(published).toEqual([...entries.keys()].sort());
});

test("Routecraft has its 94 codes, each with a failing and a repaired example", () => {
  const codes = registered(routecraft);
  const count = (prefix) => codes.filter(({ code }) => code.startsWith(prefix)).length;
  expect([count("RC"), count("AI"), count("OS"), codes.filter(({ retryable }) => retryable).length]).toEqual([
    69, 21, 4, 11,
  ]);
  const lacking = codes.filter(({ page }) =>
    ["fails", "fixed"].some((mark) => !blocksOf(page).some((block) => block.mark === mark)),
  );
  expect(lacking.map(({ code }) => code)).toEqual([]);
});

test("OpenWOP has its 127 codes, and the RFC's figures are counted from its 71 rows", () => {
  const [migration] = openwop.migrations;
  const notices = registered(openwop).flatMap(({ notice }) => notice?.label ?? []);
  expect([registered(openwop).length, oldCodes(migration).length, migration.adds.length]).toEqual([127, 71, 9]);
  expect([notices.filter((label) => label.startsWith("Added")).length, notices.length]).toEqual([7, 10]);
  expect(openwop.entries.has("provider_error")).toBe(false);
  const failing = migration.claims.map((claim) => countClaim(migration, claim)).filter(({ holds }) => !holds);
  expect(failing.map(({ found }) => found)).toEqual([39, 64]);
});

test("a retired page warns of what is lost, and has a test for both versions", () => {
  const text = (code) => openwop.entries.get(code).page.text;
  expect(text("secret_revoked")).toContain(
    "`secret_revoked`, `secret_not_found`, and `secret_expired` all arrive as `credential_not_found`",
  );
  expect(text("sql_transaction_aborted")).toContain("It no longer throws.");
  expect(text("mcp_tool_not_found")).toContain("It no longer throws when the server replies");
  expect(text("ssrf_blocked")).toContain("It accepts `egress_denied` with any other `details.reason` too.");
  expect(text("file_too_large")).not.toContain("wider");
  const test = blocksOf(openwop.entries.get("secret_quota_exhausted").page).at(-1).code;
  const matches = new Function(`${test} return matches;`)();
  const errors = [
    { code: "secret_quota_exhausted" },
    { code: "rate_limited", details: { service: "secrets" } },
    { code: "rate_limited" },
  ];
  expect(errors.map(matches)).toEqual([true, true, false]);
});

test("a name that was never an error shows none, and an outcome that never varies has no condition", () => {
  const page = (code) => openwop.entries.get(code).page;
  expect(page("video_safety_filtered").text).not.toMatch(/no longer throws|Before/);
  expect(blocksOf(page("video_safety_filtered")).map(({ code }) => JSON.parse(code))).toEqual([
    { video: { safetyFiltered: true } },
  ]);
  expect(page("agent_binding_unresolvable").text).not.toMatch(/Example|```/);
  expect(page("datasource_not_found").text).toContain("In v2 this is always `not_found`.");
});
