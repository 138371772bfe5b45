import { run, type CaptainJob } from './errands.js';

addEventListener('message', ({ data, ports: [port] }: MessageEvent<CaptainJob>) =>
  port?.postMessage(run(data)),
);
