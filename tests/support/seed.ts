import * as fc from "fast-check";

fc.configureGlobal({ seed: Number(process.env.SEED ?? 228), numRuns: Number(process.env.RUNS ?? 200) });
