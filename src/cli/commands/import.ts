import type { Gap } from "../../catalog/schemas/code.ts";
import { type ImportOptions, importCodes } from "../../import/import-codes.ts";
import { cellOf, constantLabel } from "../../import/table.ts";
import { counted, some } from "../../text/counted.ts";
import { printable } from "../../text/printable.ts";
import { mergeReport, usesReport } from "../merge-report.ts";
import { fromHere, nearestRoot, type RootOption } from "../root.ts";

export async function run(file: string, options: RootOption & ImportOptions): Promise<number> {
  const root = options.root ?? nearestRoot() ?? ".";
  const imported = await importCodes(root, ".", file, options);
  const { codes, added, misnamed, gaps, omitted, declared, alias, undeclared, unexplained } = imported;
  const unread = codes.unread?.map((item) => `${cellOf(item, constantLabel)} (line ${item.at.line})`) ?? [];
  const drafts = new Set(unexplained);
  const haveMessages = codes.rows.some(({ code, messages }) => drafts.has(code) && messages.length);
  const labels = ["why", "message"].flatMap((use) =>
    [...codes.uses].filter(([, own]) => own[0] === use).map(([label]) => label),
  );
  const lacking = (gap: Gap) => gaps.filter((other) => other === gap).length.toLocaleString("en");
  const lines = [
    `Read ${counted(codes.rows.length, "code")} from ${codes.from} in ${file}, into ${options.catalog}${fromHere(root) && ` (under ${fromHere(root)})`}.`,
    ...usesReport(codes),
    ...codes.skipped,
    unread.length && `Left out, as no value could be read: ${some(unread)}.`,
    omitted.length && `Left out ${counted(omitted.length, "code")} that nothing explains: ${omitted.join(", ")}.`,
    ...mergeReport(imported),
    haveMessages && `If their messages say why, import again with --map "why=${labels.join("|")}".`,
    unexplained.length && !declared && "To leave such codes out, import again with --skip-undocumented.",
    gaps.length &&
      `Listed as gaps: ${lacking("suggestion")} with no Suggestion, ${lacking("example")} with no Example.`,
    alias && `${alias}#<code> now forwards to each code's page.`,
    declared && `Every check and build now holds ${options.catalog} to ${declared.file}.`,
    declared &&
      added.length > 0 &&
      added.length < codes.rows.length &&
      `Declared, and new to ${options.catalog}: ${some(added)}.`,
    misnamed.length &&
      `Some pages may be about another error, as this file and the catalog differ: ${misnamed.slice(0, 8).join("; ")}.`,
    undeclared.length && `No declared file has ${some(undeclared)}. If another file declares them, import that too.`,
    "Next, `errdex build` builds the site, or names what stands in its way.",
  ];
  console.log(printable(lines.filter(Boolean).join("\n")));
  return 0;
}
