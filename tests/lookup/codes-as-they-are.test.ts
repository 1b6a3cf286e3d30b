import { expect, test } from "vitest";
import { lookupOf, oddCodes, oddProject } from "../support/lookup.ts";

const { identify } = lookupOf(oddProject().root);
const found = (text) => identify(text).matches.map(({ code }) => code);

test.each(Object.values(oddCodes).map(({ code }) => code))("%s is found, and no code like it", (code) => {
  const texts = [code, `what is ${code}?`, `x\n${JSON.stringify({ code })}`, `12:00:01 Error: ${code}\n  at main`];
  expect(texts.map(found)).toEqual(texts.map(() => [code]));
});

test.each([
  ["er_dup_entry", "1062"],
  ["ERROR 1062 (23000): Duplicate entry 'a' for key 'PRIMARY'", "1062"],
  ['pymysql.err.IntegrityError: (1062, "Duplicate entry")', "1062"],
  ["{ code: 'ER_DUP_ENTRY',\n errno: 1062 }", "1062"],
  ["FLOOD_WAIT_86", "FLOOD_WAIT_X"],
  ["RPCError 420: FLOOD_WAIT_86 (caused by SendMessage)\n", "FLOOD_WAIT_X"],
  ["-2147024891", "0x80070005"],
  ["setup ended with -2147024891 after 3 s", "0x80070005"],
  ["HResult=2147942405", "0x80070005"],
  ["Firebase: Error (auth/user-not-found).", "auth/user-not-found"],
  ["AUTH/USER-NOT-FOUND", "auth/user-not-found"],
  ["ошибка", "ОШИБКА"],
  ["支付失败：余额不足，请充值", "余额不足"],
  ["write failed with Disk Full on /var", "Disk Full"],
  ["shop.exceptions.CardDeclined: nope", "CardDeclined"],
  ["com.shop.CardDeclined: nope", "CardDeclined"],
  ["failed with ErrorType.CARD_EXPIRED", "CARD_EXPIRED"],
  ["[25299] 23505 ERROR:  duplicate key", "23505"],
  ["2026-01-02 10:00:00 UTC [1001] 23505 bob@shop ERROR:  duplicate key", "23505"],
  ['2026-01-02 10:00:00.1 UTC,"bob","shop",1001,"[local]",1002,ERROR,23505,"duplicate key"', "23505"],
  ['{"error_severity":"ERROR","state_code":"23505","pid":1001}', "23505"],
  ["pid=1001 e=23505 u=bob ERROR:  duplicate key", "23505"],
  ["Npgsql.PostgresException (0x80004005): 23505: duplicate key", "23505"],
  ["More at https://docs.example/docs/errors/21614", "21614"],
])("%s is %s", (text, code) => {
  expect(found(text)).toEqual([code]);
});

test("a printed number ranks above another code's title", () => {
  expect(found("RestException ([HTTP 400] 21614 : Unable to create record")).toEqual(["21614", "20001"]);
});

test.each([
  "zip_code=1001",
  '{"zipCode":1001,"postal-code":"1002"}',
  "ship to zip code 1001",
  "failed: 1002 of 2000",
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
