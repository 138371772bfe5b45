import type { ServerInfo } from '../../protocol/messages.js';

/** Whether an address means "this very device", to whichever device reads it. */
export function isLocalAddress(address: string): boolean {
  return /^((.+\.)?localhost\.?|127\.[\d.]+|0\.0\.0\.0|\[::1?\])$/.test(new URL(address).hostname);
}

/** A link to this page as other devices can open it; null if there is none. */
export function outsideLink(link: string, server: ServerInfo | null): string | null {
  if (!isLocalAddress(link)) return link;
  const address = server?.address ?? null;
  return address === null || isLocalAddress(address) ? null : address + new URL(link).hash;
}
