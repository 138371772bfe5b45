import type { FileKind } from '../../files/file-error.js';

export type OpenedKind = FileKind | 'backup';

/** A file or a link on its way to the screen that it belongs to. */
export interface Received {
  readonly bytes: Uint8Array;
  /** The file's name without its ending; empty for a link. */
  readonly name: string;
  /** True for a link, whose address must be replaced so that Back or a reload does not open it again. */
  readonly replace: boolean;
  /** What follows a slash at the end of a link: the dice of a shot that was fired. */
  readonly suffix?: string;
}
