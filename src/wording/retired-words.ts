import { phrases } from "./phrases.ts";

/** The page that is made for a retired code. `Backticks` mark code. */
export const retiredWords = phrases("retired", {
  now: "In {{version}} this is {{fate}}.",
  always: "always {{choices}}",
  depends: "{{choices}}, depending on the case",
  briefly: { value: "a result", undecided: "undecided", removed: "gone" },
  case: "When {{condition}}: {{outcome}}.",
  leaning: 'The leaning is "{{leaning}}", which is only a proposal and not a registered code.',

  noThrow: "It no longer throws.",
  noThrowWhen: "It no longer throws when {{condition}}.",
  readResult: "A `catch` written for `{{code}}` will not see that: read the result.",
  lost: "A distinction is lost.",
  merged: {
    one: "In {{version}}, {{names}} both arrive as `{{target}}`, so the code no longer tells them apart.",
    other: "In {{version}}, {{names}} all arrive as `{{target}}`, so the code no longer tells them apart.",
  },
  others: { one: "{{count}} other", other: "{{count}} others" },
  hint: "`{{field}}` is only a hint, not something to branch on.",

  before: "Before",
  after: "After",
  in: "In {{version}}",
  nothingToShow: "{{version}} has no registered code to show.",
  nothingToShowWhen: "{{version}} has no registered code to show, when {{condition}}.",
  test: "One test for {{from}} and {{to}}",
  wider: "In {{version}} this test is wider.",
  otherDetails: "It accepts `{{target}}` with any other {{fields}} too.",
  otherCauses: "It can also accept `{{target}}` from other causes.",
});
