import { expect, test } from "vitest";
import { createLookup } from "../../src/lookup/lookup.ts";
import { lookupOf } from "../support/lookup.ts";

const { identify, index } = lookupOf();
const codes = (pages) => pages.map(({ code }) => code);
const story = "We moved the service to a new machine last week, and since then it has been giving us trouble. ";

test.each([
  "port already in use on startup",
  "port already in use\non startup",
  "port already in use on startup, status=401",
  `${story.repeat(3)}It says that the port is already in use on startup.`,
])("the symptom %j finds its page, apart from the matches", (text) => {
  const { matches, related } = identify(text);
  expect(matches).toEqual([]);
  expect(related[0]).toEqual({
    catalog: "routecraft",
    code: "RC5019",
    url: expect.stringMatching(/\/routecraft\/RC5019\/$/),
    title: expect.any(String),
  });
});

test.each(["why do I get egres_denied when calling the api", `${story.repeat(2)}\nThen I get egres_denied.`])(
  "the typo in %j gets a guess",
  (text) => {
    expect(identify(text).matches).toMatchObject([{ code: "egress_denied", certainty: "guess" }]);
  },
);

test("a log gets no guess, but its unknown codes get near ones", () => {
  expect(identify('{"level":"error","error":"egres_denied"}')).toMatchObject({
    matches: [],
    unknown: ["egres_denied"],
    related: expect.arrayContaining([expect.objectContaining({ code: "egress_denied" })]),
  });
});

test.each(["job_not_found", '{"error":"job_not_found","message":"No such job."}', "why do I get job_not_found"])(
  "%s offers not_found",
  (text) => {
    const { matches, related } = identify(text);
    expect([matches, related[0].code]).toEqual([[], "not_found"]);
  },
);

test.each([
  '{"rc":"RC5045","suggestion":"Unlike \\"RC5044\\" this passes.","retryable":true}',
  JSON.stringify({ log: '{"suggestion":"Unlike RC5044 this passes.","rc":"RC5045"}' }),
  "rc: 'RC5045',\n  meta: {\n    suggestion: 'Unlike RC5044 this passes.',",
  "error[RC5045]: busy\n  = help: unlike RC5044 this passes",
  "[RC5045] busy\nSuggestion, Unlike RC5044 this passes.\nDocs, https://docs.example/errors#rc-5045",
])("a code named only in the advice of %j is related, not a match", (text) => {
  const { matches, related } = identify(text);
  expect([codes(matches), codes(related)]).toEqual([["RC5045"], ["RC5044"]]);
});

test("advice ends where its field does", () => {
  const text = '{"suggestion":null,"rc":"RC5045"}\nhint=none rc=RC5044\nHint: wait.\nRC5012';
  expect(codes(identify(text).matches)).toEqual(["RC5045", "RC5044", "RC5012"]);
});

test.each([
  "xqzzyw giraffe pancake constructor",
  "10:00:00 INFO started\n10:00:01 INFO listening on port 8080",
  '{"level":"error","code":"","message":"","route":""}',
])("%j has no related pages", (text) => {
  expect(identify(text).related).toEqual([]);
});

test.each([
  [{ ...index, format: 2 }, /has format 2.*Upgrade errdex/],
  [{ ...index, format: undefined }, /no format.*Build the site again/],
  [null, /no format/],
])("an index of another format is refused", (other, message) => {
  expect(() => createLookup(other)).toThrow(message);
});
