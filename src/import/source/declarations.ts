import { isIdLabel } from "../code-column.ts";
import type { ReadContext } from "../table.ts";
import { armsIn, predicatesIn } from "./arms.ts";
import { boundIn } from "./bindings.ts";
import { commentFinder } from "./comments.ts";
import { enumsIn } from "./enums.ts";
import type { SyntaxNode } from "./grammars.ts";
import { parametersIn } from "./literals.ts";
import { macrosIn } from "./macros.ts";
import { unboundIn } from "./sets.ts";

/** Everything in a source file that could declare a set of codes, or say something of each. */
export function declarationsIn(root: SyntaxNode, text: string, { fields, known }: ReadContext) {
  const file = {
    root,
    known,
    isField: (key: string) => fields.of(key).length > 0 || isIdLabel(key),
    scope: { parameters: parametersIn(root), constants: new Map() },
    commentOf: commentFinder(root, text),
  };
  const all = [
    ...boundIn(file),
    ...enumsIn(file),
    ...macrosIn(file),
    ...unboundIn(file),
    ...armsIn(file),
    ...predicatesIn(file),
  ];
  return { declarations: all.filter(({ members }) => members.length), scope: file.scope };
}
