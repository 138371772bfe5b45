// The kinds of value that a hook or a condition takes. Files, sentences and pick-lists all go by these.
import type { Guns } from '../guns.js';
import type { Rate } from '../terms.js';
import type { Unit } from '../setting.js';

/** The tables of a ruleset whose ids an effect may name. */
export type Reference = 'ability' | 'nation' | 'class' | 'ammunition';

/** So many enemies at most, of this rate or a greater, within so many UD. */
export interface EnemyCount {
  readonly most: number;
  readonly rate: Rate;
  readonly within: number;
}

export interface NumberType {
  readonly kind: 'number';
  readonly unit: Unit | 'percent';
  readonly min: number;
  readonly max: number;
  readonly whole: boolean;
}

export interface ChoiceType<T extends string = string> {
  readonly kind: 'choice';
  readonly choices: readonly T[];
}

export interface ReferenceType {
  readonly kind: 'reference';
  readonly to: Reference;
}

/** Any one of several. */
export interface ListType<T extends ChoiceType | ReferenceType = ChoiceType | ReferenceType> {
  readonly kind: 'list';
  readonly of: T;
}

/** `flag` is only ever true; `switch` is true or false. */
export type ValueType =
  | NumberType
  | ChoiceType
  | ReferenceType
  | ListType
  | { readonly kind: 'flag' | 'switch' | 'guns' | 'text' | 'enemies' };

interface PlainValues {
  number: number;
  reference: string;
  flag: true;
  switch: boolean;
  guns: Guns;
  text: string;
  enemies: EnemyCount;
}

export type ValueOf<T> =
  T extends ListType<infer Item>
    ? readonly ValueOf<Item>[]
    : T extends ChoiceType<infer Choice>
      ? Choice
      : T extends { readonly kind: infer Kind extends keyof PlainValues }
        ? PlainValues[Kind]
        : never;

export function amount(unit: NumberType['unit'], min: number, max: number): NumberType {
  return { kind: 'number', unit, min, max, whole: unit !== 'distance' };
}

export function choiceOf<const T extends string>(choices: readonly T[]): ChoiceType<T> {
  return { kind: 'choice', choices };
}

export function idOf(to: Reference): ReferenceType {
  return { kind: 'reference', to };
}

export function anyOf<T extends ChoiceType | ReferenceType>(of: T): ListType<T> {
  return { kind: 'list', of };
}

export const MODIFIER = amount('modifier', -10, 10);
export const FLAG = { kind: 'flag' } as const;
export const SWITCH = { kind: 'switch' } as const;
