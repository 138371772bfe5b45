/** One of the page's addresses, found in a pasted text. */
export interface FoundLink {
  /** What follows `#/`. */
  readonly path: string;
  /** The page that it must be opened on, if that is not this one. */
  readonly elsewhere: string | null;
}

const PATH =
  /#\/((?:shared|fleets|scenarios|rules|gunnery|battle|table|lessons)(?:\/[\w./?=-]*[\w-])?)(?![\w-])/;

function folderOf(page: string): string {
  return page.replace(/[?#].*/s, '').replace(/\/(index\.html)?$/, '');
}

/** A fleet, a scenario or a ruleset is all in its link, and opens here. A shared game is on its own server. */
export function linkIn(text: string, here: string): FoundLink | null {
  const found = PATH.exec(text);
  const path = found?.[1];
  if (!found || path === undefined) return null;
  const before = text.slice(0, found.index).split(/\s/).at(-1) ?? '';
  const page = /https?:\/\/.+/.exec(before)?.[0];
  const isElsewhere = path.startsWith('shared/') && page !== undefined && folderOf(page) !== folderOf(here);
  return { path, elsewhere: isElsewhere ? page : null };
}
