import { createHash, randomBytes, randomInt } from 'node:crypto';
import type { Dice } from '../../dice/dice.js';

/** 144 bits. */
export const freshToken = (): string => randomBytes(18).toString('base64url');

export const freshId = (): string => randomBytes(9).toString('base64url');

/** A token is too long to guess, so it needs neither salt nor a slow hash. */
export const hashOf = (token: string): string => createHash('sha256').update(token).digest('hex');

export const SERVER_DICE: Dice = {
  roll: ({ sides, count }) => Array.from({ length: count }, () => randomInt(1, sides + 1)),
};
