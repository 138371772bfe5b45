// Apart from the captains themselves, so that reading a record does not load them.
export const CAPTAIN_NAMES = ['random', 'plain', 'expert', 'sitter'] as const;
export type CaptainName = (typeof CAPTAIN_NAMES)[number];
