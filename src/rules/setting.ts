/** Where a value comes from. The last two are given by a player: one who checked it, or one who changed it. */
export const STANDINGS = ['club', 'reported', 'assumed', 'confirmed', 'house'] as const;
export type Standing = (typeof STANDINGS)[number];

export type Unit = 'distance' | 'degrees' | 'modifier' | 'multiplier' | 'damage' | 'face' | 'count' | 'cost';

export interface NumberSetting {
  readonly kind: 'number';
  readonly value: number;
  readonly standing: Standing;
  readonly unit: Unit;
  readonly min: number;
  readonly max: number;
  readonly whole: boolean;
}

export interface SwitchSetting {
  readonly kind: 'switch';
  readonly value: boolean;
  readonly standing: Standing;
}

export interface ChoiceSetting<T extends string = string> {
  readonly kind: 'choice';
  readonly value: T;
  readonly standing: Standing;
  readonly choices: readonly T[];
}

/** One value of the ruleset: its default, its standing and what it may be changed to. */
export type Setting = NumberSetting | SwitchSetting | ChoiceSetting;
export type Value = Setting['value'];

export interface SettingTree {
  readonly [key: string]: Setting | SettingTree;
}

export type ValuesOf<T> = T extends Setting ? T['value'] : { readonly [K in keyof T]: ValuesOf<T[K]> };

/** The dotted name of every setting in a tree, such as `toHit.longRange`. */
export type PathsOf<T> = {
  [K in keyof T & (string | number)]: T[K] extends Setting ? `${K}` : `${K}.${PathsOf<T[K]>}`;
}[keyof T & (string | number)];

export function isSetting(node: Setting | SettingTree): node is Setting {
  return typeof node.standing === 'string';
}

export function accepts(setting: Setting, value: unknown): value is Value {
  if (setting.kind === 'switch') return typeof value === 'boolean';
  if (setting.kind === 'choice') return typeof value === 'string' && setting.choices.includes(value);
  if (typeof value !== 'number' || (setting.whole && !Number.isInteger(value))) return false;
  return value >= setting.min && value <= setting.max;
}

type NumberMaker = (value: number, standing: Standing) => NumberSetting;

export function numbers(unit: Unit, min: number, max: number, whole = true): NumberMaker {
  return (value, standing) => ({ kind: 'number', value, standing, unit, min, max, whole });
}

export const length = numbers('distance', 0, 200, false);
export const modifier = numbers('modifier', -10, 10);
export const damage = numbers('damage', 0, 100);
export const count = numbers('count', 0, 20);
export const cost = numbers('cost', 0, 10_000);

export function toggle(value: boolean, standing: Standing): SwitchSetting {
  return { kind: 'switch', value, standing };
}

export function choice<T extends string>(
  choices: readonly T[],
  value: NoInfer<T>,
  standing: Standing,
): ChoiceSetting<T> {
  return { kind: 'choice', value, standing, choices };
}
