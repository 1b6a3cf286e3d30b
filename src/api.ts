export type { Catalog, Entry, Migration, Project } from "./catalog/model.ts";
export { check } from "./check/check.ts";
export type { Diagnostic } from "./diagnostics/diagnostic.ts";
export { UserError } from "./diagnostics/user-error.ts";
export { type Change, type Comparison, diff } from "./diff/comparison.ts";
export { buildIndex } from "./lookup/build-index.ts";
export { type Scanned, type SourceScanOptions, scan } from "./scan/scan.ts";
export { loadProject } from "./store/load.ts";
