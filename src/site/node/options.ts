import { z } from "zod";
import type { Project } from "../../catalog/model.ts";
import { joinPath } from "../../catalog/urls.ts";
import { UserError } from "../../diagnostics/user-error.ts";
import type { ReadProject } from "../../store/read-project.ts";

const callback = <T>() => z.custom<T>((value) => typeof value === "function", "must be a function").optional();

const optionsSchema = z.strictObject({
  /** The folder that holds `registry/` and `content/`, from the Astro project's root. Default: that root. */
  root: z.string("must be a folder's path").default("."),
  /** Where the pages go under the site's base. Default: "errors". */
  path: z
    .string('must be a path, such as "help/errors"')
    .refine((path) => !/[[\]?#:\\\s]|(^|\/)\.+(\/|$)/.test(path), 'must be a path, such as "help/errors"')
    .transform((path) => joinPath(path).slice(1, -1))
    .default("errors"),
  /** Whether the site's own pages list errdex's at the end of their sidebar. Default: true. */
  sidebar: z.boolean("must be true or false").default(true),
  /** Values for the site's own frontmatter fields, if its components need them on errdex's pages. */
  frontmatter: z.record(z.string(), z.unknown(), "must be an object").default({}),
  /** Set by `standalone()`: the site has no pages but errdex's. */
  standalone: z.boolean("must be true or false").default(false),
  /** Set by `errdex build`, which reads the files on another core while Astro loads. */
  read: z.custom<Promise<ReadProject>>().optional(),
  /** Set by `errdex build`, which records the published codes itself, once the site is in place. */
  onBuilt: callback<(project: Project) => void>(),
  /** Where progress goes. Default: Astro's log. */
  log: callback<(message: string) => void>(),
});

export type ErrdexOptions = z.input<typeof optionsSchema>;

export type Options = z.output<typeof optionsSchema>;

export function readOptions(given: ErrdexOptions): Options {
  const { data, error } = optionsSchema.safeParse(given);
  if (data) return data;
  const faults = error.issues.map((issue) => {
    if (issue.code === "unrecognized_keys") {
      return `errdex() has no option ${issue.keys.join(" or ")}. Its options are path, root, sidebar and frontmatter.`;
    }
    return issue.path.length
      ? `errdex()'s option ${issue.path.join(".")} ${issue.message}.`
      : 'errdex() takes an object, such as { path: "help/errors" }.';
  });
  throw new UserError(faults.join("\n"));
}
