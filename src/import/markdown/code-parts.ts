import { groupBy } from "../../text/group-by.ts";
import { commonShape, isTelling, shapeOf, speaksOfErrors } from "../shapes.ts";
import { mostly, type ReadContext } from "../table.ts";

import { ancestorsOf, type Part } from "./headings.ts";
import { isSmallNumber } from "./named-code.ts";

/** Headings that any page of docs may have. */
export const commonHeading =
  /^(overview|introduction|intro|contents|index|summary|notes?|usage|references?|related|faq|support|help|versioning|changelog|license|licence|format|errors?|warnings?|codes?|general|other|api|toc|background|conventions|resources|appendix|glossary)$/i;

/**
 * The headings that are codes. Most of a page's codes are spelled alike, so those spelled that way count. Another
 * spelling counts where it stands among them, or where all of its siblings share it and little but a code has it.
 */
export function codeParts(parts: Part[], { fields, known }: ReadContext, subject: string): Part[] {
  const shape = commonShape(parts.flatMap(({ named }) => named?.code ?? []));
  const shapeIn = ({ named }: Part) => named && shapeOf(named.code);
  const isAboutErrors = (part: Part) =>
    speaksOfErrors([subject, ...ancestorsOf(part.parent).map(({ words }) => words)].join(" "));
  // Steps are numbered too, so small numbers are codes only where they outnumber the rest.
  const numbers = parts.filter(({ named }) => isSmallNumber(named?.code)).length;
  const areNumbered = numbers > Math.max(3, parts.filter((part) => shape && shapeIn(part) === shape).length);
  const isUsual = (part: Part) =>
    part.named?.isStated ||
    (areNumbered && isSmallNumber(part.named?.code) && isAboutErrors(part)) ||
    known.has(part.named?.code ?? "") ||
    ((shape ? shapeIn(part) === shape : part.named?.isMarked) &&
      ((isTelling(shape) && shape !== "snake") || isAboutErrors(part)));

  const families = [...groupBy(parts, ({ parent }) => parent).values()];
  const found = families.flatMap((siblings) => {
    const usual = siblings.filter(isUsual);
    const areMarked = mostly(usual, ({ named }) => named?.isMarked);
    const areTitled = mostly(usual, ({ named }) => named?.title);
    const fitsIn = ({ named }: Part) =>
      named &&
      (named.isMarked ||
        isTelling(shapeOf(named.code)) ||
        (!areMarked && !areTitled && !commonHeading.test(named.code) && !fields.of(named.code).length));
    const telling = siblings.filter(({ words }) => !commonHeading.test(words));
    const areAllMarked = telling.every(({ named }) => named?.isMarked);
    if (usual.length && (usual.length * 2 >= telling.length || areAllMarked))
      return siblings.filter((part) => isUsual(part) || fitsIn(part));
    const areAlike = siblings.every(
      (part) => isTelling(shapeIn(part)) && shapeIn(part) !== "number" && isAboutErrors(part),
    );
    if (areAlike && !ancestorsOf(siblings[0]?.parent).some(isUsual)) return siblings;
    // Among many headings that are sentences, the odd one that starts with an identifier is no code.
    const isSure = ({ named }: Part) =>
      named?.isStated ||
      known.has(named?.code ?? "") ||
      (named?.isMarked && !named.title && usual.length > 2) ||
      shape === "numbered" ||
      shape === "constant";
    return isTelling(shape) && usual.length * 4 >= telling.length ? usual : usual.filter(isSure);
  });
  // Codes of no one spelling show by being all that a run of headings says.
  const isName = (part: Part) => part.words === part.named?.code && shapeIn(part) !== "dotted" && isAboutErrors(part);
  const standsOut = (part: Part) => (part.named?.isMarked || shapeIn(part) !== "word") && !fields.of(part.words).length;
  const areNames = (siblings: Part[]) => siblings.length > 2 && siblings.every(isName) && mostly(siblings, standsOut);
  if (!found.length) found.push(...families.filter(areNames).flat());
  // A heading over codes is their group, whatever it looks like.
  const groups = new Set(found.flatMap(({ parent }) => ancestorsOf(parent)));
  return found.filter((part) => !groups.has(part)).sort((a, b) => a.start - b.start);
}
