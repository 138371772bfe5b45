// localStorage throws when it is blocked or full, even on being looked at; the page must carry on.

/** The version of the stored format is part of the key. */
export type StorageKey = `bordada.${string}.v${number}`;

export function readStored(key: StorageKey): string | null {
  try {
    return localStorage.getItem(key);
  } catch {
    return null;
  }
}

/** False if it could not be kept. */
export function writeStored(key: StorageKey, text: string): boolean {
  try {
    localStorage.setItem(key, text);
    return true;
  } catch {
    return false;
  }
}
