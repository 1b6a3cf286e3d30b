import { parentPort, workerData } from "node:worker_threads";
import { type Script, scriptFault } from "./script-syntax.ts";

parentPort?.postMessage((workerData as Script[]).map(scriptFault));
