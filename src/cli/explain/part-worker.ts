import { parentPort, workerData } from "node:worker_threads";
import { createLookup } from "../../lookup/lookup.ts";
import { scanPart } from "./read-log.ts";

const { index, file, middle, size } = workerData;
parentPort?.postMessage(scanPart(createLookup(JSON.parse(index)), file, middle, size));
