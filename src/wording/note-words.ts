import { phrases } from "./phrases.ts";

/** The lookup's remarks on what it found. A translated site's lookup.json carries them. `Backticks` mark code. */
export const noteWords = phrases("note", {
  unregistered: "`{{code}}` is unknown: the {{catalog}} catalog does not have it.",
  inRange: "It lies in {{range}}, which {{owner}} owns.",
  foreign: "`{{code}}` is unknown: no catalog here has it, so it may be another program's.",
  vendor: "`{{code}}` is a vendor code, which {{catalog}} does not register.",
  retiredVendor: "This is a vendor code, not a registered one.",
  reused: 'In {{version}} logs this code means "{{title}}".',
  reusedAndReplaced: 'In {{version}} logs this code means "{{title}}", now {{codes}}.',
  cause: "With these details, it is what {{version}} called {{names}}.",
  or: " or ",
  fault: {
    notAllowed: "`{{field}}` is not allowed.",
    belongsInHeader: "`{{field}}` is not allowed; retry timing belongs in the {{header}} header.",
    required: "`{{field}}` is required.",
    misfit: "`{{field}}` does not fit its schema: {{reason}}",
    notObject: "`{{field}}` must be an object.",
    missing: "The {{shape}} needs a `{{field}}`.",
    stray: "The {{shape}} may not have a field `{{field}}`.",
    status: "The status is {{status}}, but `{{code}}` is registered with {{statuses}}.",
    header: "A `{{code}}` response needs a {{header}} header.",
  },
});
