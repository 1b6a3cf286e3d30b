declare namespace App {
  interface Locals {
    /** Set on errdex's own pages. */
    errdex?: {
      site: import("../node/site-model.ts").SiteModel;
      route: string | undefined;
      code?: import("../node/views/code-view.ts").CodeView | undefined;
    };
  }
}

declare module "virtual:errdex/mounts" {
  export const mounts: import("../mount.ts").Mount[];
}

declare module "virtual:starlight/collection-config" {
  type Schema = import("astro/zod").ZodType;
  export const collections:
    | { docs?: { schema?: Schema | ((context: import("astro:content").SchemaContext) => Schema) } }
    | undefined;
}
