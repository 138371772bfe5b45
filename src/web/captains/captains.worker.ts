import { run, type Errand } from './errands.js';

addEventListener('message', ({ data, ports: [port] }: MessageEvent<Errand>) => port?.postMessage(run(data)));
