import { parentPort, workerData } from 'node:worker_threads';
import { serveFile } from './sqlite-file.js';

if (parentPort !== null) serveFile(parentPort, workerData as string);
