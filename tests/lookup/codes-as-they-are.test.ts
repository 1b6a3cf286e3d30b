import { expect, test } from "vitest";
import { lookupOf, oddCodes, oddProject } from "../support/lookup.ts";

const { identify } = lookupOf(oddProject().root);
const found = (text) => identify(text).matches.map(({ code }) => code);

test.each(Object.values(oddCodes).map(({ code }) => code))("%s is found, and no code like it", (code) => {
  const texts = [code, `what is ${code}?`, `x\n${JSON.stringify({ code })}`, `12:00:01 Error: ${code}\n  at main`];
  expect(texts.map(found)).toEqual(texts.map(() => [code]));
});

const printedAs = {
  1062: [
    "er_dup_entry",
    "ERROR 1062 (23000): Duplicate entry 'a' for key 'PRIMARY'",
    'pymysql.err.IntegrityError: (1062, "Duplicate entry")',
    "{ code: 'ER_DUP_ENTRY',\n errno: 1062 }",
    '{"errorNumber":1062}',
  ],
  FLOOD_WAIT_X: ["FLOOD_WAIT_86", "RPCError 420: FLOOD_WAIT_86 (caused by SendMessage)\n"],
  "0x80070005": ["-2147024891", "setup ended with -2147024891 after 3 s", "HResult=2147942405"],
  "auth/user-not-found": ["Firebase: Error (auth/user-not-found).", "AUTH/USER-NOT-FOUND"],
  ОШИБКА: ["ошибка"],
  余额不足: ["支付失败：余额不足，请充值"],
  "Disk Full": ["write failed with Disk Full on /var"],
  CardDeclined: ["shop.exceptions.CardDeclined: nope", "com.shop.CardDeclined: nope", "App\\Shop\\CardDeclined: nope"],
  CARD_EXPIRED: ["failed with ErrorType.CARD_EXPIRED"],
  23505: [
    "[25299] 23505 ERROR:  duplicate key",
    "2026-01-02 10:00:00 UTC [1001] 23505 bob@shop ERROR:  duplicate key",
    '2026-01-02 10:00:00.1 UTC,"bob","shop",1001,"[local]",1002,ERROR,23505,"duplicate key"',
    '{"error_severity":"ERROR","state_code":"23505","pid":1001}',
    "pid=1001 e=23505 u=bob ERROR:  duplicate key",
    "Npgsql.PostgresException (0x80004005): 23505: duplicate key",
  ],
  21614: ["More at https://docs.example/docs/errors/21614"],
};

test.each(Object.entries(printedAs))("%s is found as real programs print it", (code, texts) => {
  for (const text of texts) expect(found(text), text).toEqual([code]);
});

test("a printed number ranks above another code's title", () => {
  expect(found("RestException ([HTTP 400] 21614 : Unable to create record")).toEqual(["21614", "20001"]);
});

test.each([
  "zip_code=1001",
  '{"zipCode":1001,"postal-code":"1002"}',
  "ship to zip code 1001",
  "failed: 1002 of 2000",
  "error: 1002 rows rejected",
  "passed: 998, failed: 1002",
  "Error: 1002 of 2000 rows were bad",
  "the timeout passed, so we retry the index",
  "FLOOD_WAIT_86x and MY_FLOOD_WAIT_3\n.",
  "12:00:00 ticket #1001 is closed",
])("%s has no code", (text) => {
  expect(identify(text).matches.filter(({ certainty }) => certainty !== "guess")).toEqual([]);
});

test("a page with no Suggestion gives the start of its explanation", () => {
  expect(identify("CARD_EXPIRED").matches[0].suggestion).toBe("The cause of CARD_EXPIRED is known.");
});

test("a number in a sentence is no match, but its page is offered", () => {
  expect(identify("I keep getting 21614 when sending texts")).toMatchObject({
    matches: [],
    related: [{ code: "21614" }],
  });
});
