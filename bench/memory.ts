import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';

/** Linux knows the most that a process has held; elsewhere, it is what it holds now. */
export function megabytesOf(pid: number) {
  const kibibytes =
    process.platform === 'linux'
      ? /VmHWM:\s*(\d+)/.exec(readFileSync(`/proc/${pid}/status`, 'utf8'))![1]
      : execFileSync('ps', ['-o', 'rss=', '-p', String(pid)], { encoding: 'utf8' });
  return (Number(kibibytes) * 1024) / 1e6;
}
