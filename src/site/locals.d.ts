declare namespace App {
  interface Locals {
    /** Set on errdex's own pages. */
    errdex?: { route: string | undefined; code?: import("./views/code.ts").CodeView | undefined };
  }
}
