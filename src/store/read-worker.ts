import { parentPort, workerData } from "node:worker_threads";
import { readProject } from "./read-project.ts";

parentPort?.postMessage(readProject(workerData));
