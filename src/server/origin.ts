import type { IncomingHttpHeaders } from 'node:http';
import { isIP } from 'node:net';

/** Where the server is meant to be reached. */
export interface Exposure {
  /** Whether it listens beyond this computer. */
  readonly open: boolean;
  /** The address of a proxy in front of it. */
  readonly publicUrl: URL | null;
}

/** A name that no other site can point at this computer. */
function isFixed(hostname: string): boolean {
  return /(^|\.)localhost$/.test(hostname) || isIP(hostname.replace(/^\[|\]$/g, '')) !== 0;
}

/** Whether a request comes from our own page, or from a program, which sends no Origin. */
export function isOwnOrigin({ origin, host }: IncomingHttpHeaders, { open, publicUrl }: Exposure): boolean {
  if (origin === undefined || origin === publicUrl?.origin) return true;
  if (!URL.canParse(origin)) return false;
  const url = new URL(origin);
  return url.host === host?.toLowerCase() && (open || isFixed(url.hostname));
}
