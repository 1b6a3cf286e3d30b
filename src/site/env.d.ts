declare namespace App {
  interface Locals {
    /** Set on errdex's own pages. */
    errdex?: { route: string | undefined; code?: import("./views/code.ts").CodeView | undefined };
  }
}

declare module "virtual:starlight/collection-config" {
  type Schema = import("astro/zod").ZodType;
  export const collections:
    | { docs?: { schema?: Schema | ((context: import("astro:content").SchemaContext) => Schema) } }
    | undefined;
}
