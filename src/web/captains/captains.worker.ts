import { run, type CaptainJob } from './jobs.js';

addEventListener('message', ({ data, ports: [port] }: MessageEvent<CaptainJob>) =>
  port?.postMessage(run(data)),
);
