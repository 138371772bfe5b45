// The effects that change a ship's card, before any die.
import type { Profile } from '../classes.js';
import type { Rules } from '../ruleset.js';
import { holdingsOf, type Held, type Traits } from './holdings.js';

export const FIGURE_HOOKS = ['points', 'heavy', 'light', 'carronade'] as const;
export type FigureHook = (typeof FIGURE_HOOKS)[number];

export const sumOfValues = (effects: readonly { readonly value: number }[] = []): number =>
  effects.reduce((sum, { value }) => sum + value, 0);

/** A list's figures count what is bought for the ship herself, and not what her nation or the battle brings. */
export function isOnList({ upgrades, abilities }: Traits, { source }: Held): boolean {
  return abilities.includes(source) || upgrades.some((upgrade) => upgrade === source);
}

/** What her upgrades and abilities add to one of her figures. */
export function addedOnList(rules: Rules, ship: Traits, hook: FigureHook): number {
  return sumOfValues(holdingsOf(rules, ship).own[hook]?.filter((held) => isOnList(ship, held)));
}

export function withFigures<T extends Pick<Profile, 'points' | 'guns'>>(
  profile: T,
  added: (hook: FigureHook) => number,
): T {
  const old = profile.guns.broadside;
  const moved = (weapon: Exclude<FigureHook, 'points'>): number => Math.max(0, old[weapon] + added(weapon));
  const broadside = { ...old, light: moved('light'), heavy: moved('heavy'), carronade: moved('carronade') };
  return {
    ...profile,
    points: Math.max(1, profile.points + added('points')),
    guns: { ...profile.guns, broadside },
  };
}
