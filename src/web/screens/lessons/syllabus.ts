// The lessons: where the ships lie, what the learner is to do, and what is to be drawn from it.
import type { ShotEvent } from '../../../battle/events.js';
import type { RulePath } from '../../../rules/ruleset.js';
import type { Standing } from '../../../rules/setting.js';
import type { ShipSpec } from '../../../rules/ship.js';
import type { LessonName, Conclusion, StepName } from '../../../text/lessons/lessons.js';

/** What an order comes to. */
export type OrderKind = 'leg' | 'partWay' | 'shot' | 'end' | 'turn' | 'sails' | 'other';

export interface LessonStep {
  readonly name: StepName;
  readonly kind: OrderKind;
  /** What may come first, on the way to it. */
  readonly after?: OrderKind;
  /** The learner must pick the shot from the list, which then comes first in the panel. */
  readonly picks?: boolean;
  /** Not every shot will do. */
  readonly only?: { readonly if: (shot: ShotEvent) => boolean; readonly mistake: 'noRake' | 'notBoth' };
}

export interface Lesson {
  readonly name: LessonName;
  readonly topic: (typeof TOPICS)[number];
  readonly wind: number;
  /** The learner's first, then the enemy's, then any friend. */
  readonly ships: readonly ShipSpec[];
  readonly steps: readonly LessonStep[];
  /** Each with the rule whose figure it quotes, or else the standing of the reading itself. */
  readonly conclusions: readonly (readonly [Conclusion, { rule: RulePath } | Standing])[];
}

export const TOPICS = ['timing', 'raking', 'close'] as const;

/** How far the learner turns for the stern rake, in degrees. */
export const RAKING_TURN = 30;

const minerva: ShipSpec = {
  id: 'minerva',
  name: 'Minerva',
  side: 'blue',
  class: '5th-rate',
  x: 10,
  y: 14,
  heading: 90,
};

function sirene(x: number, y: number, heading: number): ShipSpec {
  return { id: 'sirene', name: 'Sirène', side: 'red', class: '4th-rate', sails: 'anchored', x, y, heading };
}

const firstLeg: LessonStep = { name: 'firstLeg', kind: 'leg' };
const secondLeg: LessonStep = { name: 'secondLeg', kind: 'leg' };
const fire: LessonStep = { name: 'fire', kind: 'shot' };
const fireBetween: LessonStep = { name: 'fireBetween', kind: 'shot' };
const done: LessonStep = { name: 'done', kind: 'end' };
const reply: LessonStep = { name: 'reply', kind: 'shot' };

const timing = { topic: 'timing', wind: 0 } as const;
const raking = { topic: 'raking', wind: 0 } as const;
const penalty = ['penalty', { rule: 'toHit.opportunity' }] as const;
const pictured = ['pictured', 'assumed'] as const;

export const LESSONS: readonly Lesson[] = [
  {
    name: 'planned-shot',
    ...timing,
    ships: [minerva, sirene(20, 8, 135)],
    steps: [firstLeg, secondLeg, fire, done],
    conclusions: [
      ['rollLow', 'club'],
      ['planned', 'club'],
      ['noField', 'club'],
    ],
  },
  {
    name: 'reply',
    ...timing,
    ships: [minerva, sirene(20, 8, 90)],
    steps: [firstLeg, secondLeg, fire, done, reply],
    conclusions: [['replied', 'club'], penalty, ['ownFirst', 'reported']],
  },
  {
    name: 'before-sailing',
    ...timing,
    ships: [minerva, sirene(10, 8, 270)],
    steps: [{ name: 'fireAtOnce', kind: 'shot', picks: true }, firstLeg, secondLeg, done],
    conclusions: [['beforeSailing', 'club'], penalty, ['sailedClear', 'club'], pictured],
  },
  {
    name: 'between-legs',
    ...timing,
    ships: [minerva, sirene(15, 8, 270)],
    steps: [firstLeg, fireBetween, secondLeg, done],
    conclusions: [['between', 'club'], ['sailedClear', 'club'], pictured],
  },
  {
    name: 'into-her-field',
    ...timing,
    ships: [minerva, sirene(15, 8, 310)],
    steps: [firstLeg, fireBetween, secondLeg, done, reply],
    conclusions: [
      ['between', 'club'],
      ['replied', 'club'],
      ['onceATurn', 'assumed'],
    ],
  },
  {
    name: 'as-she-bears',
    ...timing,
    // A sloop's leg is long enough to pass a frigate with neither end of it abreast of her.
    ships: [{ ...minerva, id: 'andorinha', name: 'Andorinha', class: 'sloop' }, sirene(13, 8, 270)],
    steps: [
      { name: 'fireAlong', kind: 'shot', after: 'partWay', picks: true },
      { name: 'toTheMark', kind: 'leg' },
      secondLeg,
      done,
    ],
    conclusions: [['mark', 'club'], ['along', 'assumed'], penalty, ['sailedClear', 'club'], pictured],
  },
  {
    name: 'bow-rake',
    ...raking,
    ships: [minerva, sirene(20, 8, 0)],
    steps: [firstLeg, secondLeg, fire],
    conclusions: [
      ['tee', 'club'],
      ['bowRake', { rule: 'multipliers.bowRake' }],
      ['broadsidesOnly', 'assumed'],
    ],
  },
  {
    name: 'stern-rake',
    ...raking,
    ships: [{ ...minerva, sails: 'light' }, sirene(12, 8.804, 180 + RAKING_TURN)],
    steps: [
      { name: 'onlyLeg', kind: 'leg' },
      {
        name: 'turnAndFire',
        kind: 'shot',
        after: 'turn',
        only: { if: ({ plan }) => plan.salvo?.rake === 'stern', mistake: 'noRake' },
      },
    ],
    conclusions: [
      ['sternRake', { rule: 'multipliers.sternRake' }],
      ['turnFirst', 'assumed'],
    ],
  },
  {
    name: 'not-a-t',
    ...raking,
    ships: [minerva, sirene(20, 7, 20)],
    steps: [firstLeg, secondLeg, fire],
    conclusions: [
      ['slanted', 'club'],
      ['unmultiplied', 'club'],
    ],
  },
  {
    name: 'point-blank',
    topic: 'close',
    wind: 0,
    ships: [minerva, sirene(20, 10.5, 90)],
    steps: [
      firstLeg,
      secondLeg,
      {
        name: 'fireAll',
        kind: 'shot',
        only: { if: ({ plan }) => plan.salvo !== null && plan.muskets !== null, mistake: 'notBoth' },
      },
    ],
    conclusions: [
      ['pointBlank', { rule: 'multipliers.pointBlank' }],
      ['easier', { rule: 'toHit.pointBlank' }],
      ['muskets', { rule: 'muskets.damage' }],
      ['rollHigh', { rule: 'skill.regular' }],
    ],
  },
  {
    name: 'mortar',
    topic: 'close',
    wind: 270,
    ships: [
      { ...minerva, id: 'vulcano', name: 'Vulcano', class: 'bomb-ketch', sails: 'anchored', y: 11 },
      sirene(22, 11, 0),
      {
        id: 'gaivota',
        name: 'Gaivota',
        side: 'blue',
        class: 'brig',
        sails: 'anchored',
        x: 17,
        y: 11,
        heading: 0,
      },
    ],
    steps: [{ name: 'lob', kind: 'shot', picks: true }],
    conclusions: [
      ['lobbed', { rule: 'toHit.lobbed' }],
      ['fell', { rule: 'scatter' }],
      ['lineOfFire', 'assumed'],
    ],
  },
];
