import { describe, expect, test } from 'vitest';
import type { Order } from '../../../battle/orders.js';
import { play, undo, type Game } from '../../../battle/record.js';
import { awaited } from '../../../battle/state.js';
import { randomCaptain } from '../../../captain/random.js';
import { DEFAULT_RULESET } from '../../../rules/ruleset.js';
import { lessonWords } from '../../../text/lessons/lessons.js';
import { LANGUAGES } from '../../../text/wording.js';
import { begin, LESSON_DICE, progressOf, shotsIn } from './progress.js';
import { LESSONS, RAKING_TURN } from './syllabus.js';
import { valuesOf } from './values.js';

const { multipliers, muskets } = DEFAULT_RULESET.rules;
const lessonNamed = (name: string) => LESSONS.find((each) => each.name === name)!;

const sail = { type: 'sail' };
const fire = { type: 'fire', from: 'starboard' };
const end = { type: 'end' };
const ORDERS = {
  firstLeg: [sail],
  secondLeg: [sail],
  onlyLeg: [sail],
  toTheMark: [sail],
  fire: [fire],
  fireBetween: [fire],
  fireAtOnce: [fire],
  fireAlong: [{ ...sail, distance: 3 }, fire],
  turnAndFire: [{ type: 'turn', degrees: RAKING_TURN }, fire],
  fireAll: [{ ...fire, muskets: true }],
  lob: [{ ...fire, from: 'bow' }],
  done: [end],
};

function give(game: Game, ...orders: object[]) {
  return orders.reduce((now: Game, order) => {
    const { ship } = awaited(now.battle) as { ship: string };
    const played = play(now, { ...order, ship } as Order, LESSON_DICE);
    if (played.status !== 'taken') throw new Error(JSON.stringify([order, played]));
    return played.game;
  }, game);
}

function played(name: string, steps?: number) {
  const lesson = lessonNamed(name);
  const reply = [{ ...fire, from: name === 'reply' ? 'port' : 'starboard' }];
  const orders = lesson.steps
    .slice(0, steps)
    .flatMap((step) => (step.name === 'reply' ? reply : ORDERS[step.name]));
  const game = give(begin(lesson), ...orders);
  return { game, shots: shotsIn(game.record.entries), progress: progressOf(lesson, game.record) };
}

test.each(LESSONS)('$name is finished by doing its steps, and its texts have all their figures', (lesson) => {
  const { game, progress } = played(lesson.name);
  expect(progress).toMatchObject({ done: lesson.steps.length, mistake: null });
  for (const language of LANGUAGES) {
    const say = lessonWords(language);
    const values = valuesOf(language, 'ud', game.record);
    const texts = [
      say(`${lesson.name}.scene`, values),
      ...lesson.steps.map(({ name }) => say(`step.${name}`, values)),
      ...lesson.conclusions.map(([conclusion]) => say(`conclusion.${conclusion}`, values)),
    ];
    expect(texts.join(' ')).not.toMatch(/\{\{|(?<![AO] )\b0\b| {2}/);
  }
});

test.each([
  ['planned-shot', ['planned']],
  ['reply', ['planned', 'opportunity reply']],
  ['before-sailing', ['opportunity']],
  ['between-legs', ['planned']],
  ['into-her-field', ['planned', 'opportunity reply']],
  ['as-she-bears', ['opportunity']],
])('%s has the shots %j, and no other reply is offered', (name, expected) => {
  const { game, shots } = played(name);
  expect(shots.map(({ plan, reply }) => plan.salvo!.timing + (reply ? ' reply' : ''))).toEqual(expected);
  expect(shots.map(({ plan }) => plan.salvo!.multiplier)).toEqual(expected.map(() => 1));
  expect(awaited(game.battle)).toEqual({ kind: 'activation', ship: 'sirene' });
});

test.each([
  ['bow-rake', 'bow', multipliers.bowRake],
  ['stern-rake', 'stern', multipliers.sternRake],
  ['not-a-t', 'none', 1],
])('%s rakes: %s', (name, rake, multiplier) => {
  const { plan, outcome } = played(name).shots[0]!;
  expect(plan.salvo).toMatchObject({ rake, band: 'effective', timing: 'planned' });
  expect(outcome.guns).toBeGreaterThan(0);
  expect(outcome.damage).toMatchObject([{ ship: 'sirene', points: outcome.guns * multiplier }]);
});

test('at point blank the guns are multiplied and the muskets are not', () => {
  const { outcome } = played('point-blank').shots[0]!;
  expect(outcome.guns).toBeGreaterThan(0);
  expect(outcome.damage).toMatchObject([{ points: outcome.guns * multipliers.pointBlank + muskets.damage }]);
});

test('the mortar misses, and its shell falls on the friend', () => {
  const { game, shots } = played('mortar');
  expect(shots[0]!.outcome.hits).toBe(0);
  const hurt = game.battle.ships.filter((ship) => ship.points < ship.fullPoints);
  expect(hurt.map(({ id }) => id)).toEqual(['gaivota']);
});

describe('going astray', () => {
  test.each([
    ['planned-shot', 0, [{ type: 'sails', sails: 'full' }], 'sails'],
    ['planned-shot', 1, [{ type: 'turn', degrees: 15 }], 'turn'],
    ['planned-shot', 1, [{ ...sail, distance: 4 }, fire], 'partWay'],
    ['planned-shot', 2, [end], 'unfired'],
    ['reply', 4, [end], 'unfired'],
    ['between-legs', 1, [sail], 'sailedPast'],
    ['stern-rake', 0, [fire], 'shot'],
    ['stern-rake', 1, [{ type: 'turn', degrees: 15 }, fire], 'noRake'],
    ['point-blank', 2, [fire], 'notBoth'],
    ['point-blank', 2, [{ type: 'grapple', at: 'sirene' }], 'other'],
  ])('in %s after %i steps, %j is told as %s', (name, steps, orders, mistake) => {
    const { game } = played(name, steps);
    const progress = progressOf(lessonNamed(name), give(game, ...orders).record);
    expect(progress).toEqual({ done: steps, mistake, orders: game.record.entries.length });
  });

  test.each(LESSONS)(
    'whatever is ordered in $name, it is soon finished or leads back to the step',
    (lesson) => {
      for (let seed = 0; seed < 20; seed++) {
        const captain = randomCaptain(seed);
        let { game, progress } = played(lesson.name, seed % lesson.steps.length);
        while (progress.mistake === null && progress.done < lesson.steps.length) {
          game = give(game, captain.order(game.battle));
          progress = progressOf(lesson, game.record);
          expect(game.record.entries.length).toBeLessThan(12);
        }
        const back = undo(game, game.record.entries.length - progress.orders);
        expect(progressOf(lesson, back.record)).toEqual({ ...progress, mistake: null });
      }
    },
  );
});

test('the first lesson says that dice must roll low, with the number that its shot needed', () => {
  const [lesson] = LESSONS;
  const values = valuesOf('en', 'ud', played(lesson.name).game.record);
  expect(lessonWords('en')(`conclusion.${lesson.conclusions[0][0]}`, values)).toMatch(
    /must roll low.*here 6 or less/,
  );
});
