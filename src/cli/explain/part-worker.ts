import { parentPort, workerData } from "node:worker_threads";
import { nameTable } from "../../lookup/names.ts";
import { scanner } from "../../lookup/scanner.ts";
import { scanPart } from "./file-part.ts";

const { file, middle, size } = workerData;
const index = JSON.parse(workerData.index);
parentPort?.postMessage(scanPart(scanner(index, nameTable(index)), file, middle, size));
