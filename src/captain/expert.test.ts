import { describe, expect, test } from 'vitest';
import { blue, chart, FAR, red } from '../../test/support/battle.js';
import { playActivation, playOut } from '../../test/support/captains.js';
import { shotsOf } from '../battle/shots.js';
import { distance } from '../geometry/point.js';
import { expertCaptain } from './expert.js';

const expert = expertCaptain();
const anchored = { sails: 'anchored' };
const first = (ships, terms) => playActivation(chart(ships, terms).battle, expert);
const salvos = ({ given }) =>
  given.flatMap(({ events }) => events.flatMap((event) => event.plan?.salvo ?? []));
const codes = ({ given }) => given.map(({ why }) => why.code);

describe('her guns', () => {
  test('takes a stern rake that is on offer', () => {
    const played = first([blue('A', 40, 40), red('B', 47, 50, { heading: 90, ...anchored })]);
    expect(salvos(played)).toContainEqual(expect.objectContaining({ rake: 'stern', timing: 'planned' }));
    expect(codes(played)).toEqual(expect.arrayContaining(['for-stern-rake', 'stern-rake']));
  });

  test('stops part-way along a leg for a rake that its end would miss', () => {
    const played = first([
      blue('A', 40, 47.5, { rudderJammed: true }),
      red('B', 47, 50, { heading: 90, ...anchored }),
    ]);
    expect(salvos(played)).toMatchObject([{ rake: 'stern', timing: 'opportunity' }]);
  });

  test('closes to point blank when the rules give nothing for a rake', () => {
    const rules = { 'multipliers.sternRake': 1, 'multipliers.bowRake': 1 };
    const played = first([blue('A', 40, 40), red('B', 47, 50, { heading: 90, ...anchored })], { rules });
    expect(salvos(played)).toContainEqual(
      expect.objectContaining({ band: 'point-blank', position: 'starboard' }),
    );
  });

  test('does not spend a broadside before her first leg when a planned shot is to come', () => {
    const played = first([blue('A', 40, 49), red('B', 48, 51, anchored)]);
    expect(salvos(played).filter(({ position }) => position === 'starboard')).toMatchObject([
      { timing: 'planned' },
    ]);
  });

  test('saves a broadside from a reply for her own move, but replies once that is over', () => {
    const ships = [red('B', 40, 40), blue('A', 48, 50)];
    const waiting = chart(ships).sail('B').sail('B').end('B');
    expect(expert.choose(waiting.battle)).toMatchObject({
      order: { type: 'end' },
      why: { code: 'save-broadside', at: 'B' },
    });
    const done = { ...waiting.battle, order: ['A', 'B'], current: 1 };
    expect(expert.order(done)).toMatchObject({ type: 'fire', from: 'port', at: 'B' });
  });

  test('of two enemies, fires at the one who is about to break', () => {
    const fort = blue('A', 40, 50, { class: 'martello-tower' });
    for (const [north, south, at] of [
      [36, 14, 'S'],
      [14, 36, 'N'],
    ]) {
      const ships = [fort, red('N', 41, 58, { points: north }), red('S', 41.1, 42, { points: south })].map(
        (each) => (each.id === 'A' ? each : { ...each, fullPoints: 36 }),
      );
      expect(expert.order(chart(ships).battle)).toMatchObject({ type: 'fire', at });
    }
  });

  test('keeps a mortar off a friend', () => {
    const mortar = blue('A', 40, 50, { class: 'shore-mortar-emplacement', heading: 90 });
    const target = red('B', 58, 50, { class: 'brig' });
    const friend = blue('F', 46, 50, { class: '1st-rate', heading: 90 });
    expect(expert.order(chart([mortar, target]).battle)).toMatchObject({ type: 'fire', at: 'B' });
    expect(expert.order(chart([mortar, target, friend]).battle)).toMatchObject({ type: 'end' });
  });
});

describe('her course', () => {
  test('ends out of the field of an enemy who could reply', () => {
    const { battle } = first([
      blue('A', 40, 40, { class: 'brig' }),
      red('B', 45, 50, { class: '1st-rate', ...anchored }),
    ]);
    const [brig, firstRate] = battle.ships;
    expect(shotsOf(battle, firstRate, 'opportunity', brig).filter(({ from }) => from === 'port')).toEqual([]);
  });

  test('closes with a distant enemy from the start', () => {
    const { battle } = first([blue('A', 10, 50, { heading: 90 }), red('B', 90, 50, anchored)]);
    expect(distance(battle.ships[0], battle.ships[1])).toBeLessThanOrEqual(70);
  });

  test('rounds an island', () => {
    const terms = { islands: [{ x: 32, y: 50, radius: 5 }], lastTurn: 5 };
    const { given } = playOut(
      chart([blue('A', 15, 50, { heading: 90 }), red('B', 55, 50, anchored)], terms).battle,
      expert,
    );
    expect(
      given
        .flatMap(({ events }) => events)
        .filter(({ type }) => type === 'stopped')
        .map(({ stop }) => stop),
    ).not.toContain('land');
    expect(salvos({ given }).length).toBeGreaterThan(0);
  });

  test('runs for the goal and leaves by its edge', () => {
    const { battle } = chart([blue('A', 20, 60, { heading: 90 }), FAR], {
      goal: { ship: 'A', edge: 'north' },
    });
    const played = playOut(battle, expert);
    expect(played.battle).toMatchObject({ result: { winner: 'blue', ending: 'goal' } });
    expect(played.battle.turn).toBeLessThanOrEqual(4);
  });
});

describe('her crew', () => {
  const rake = red('B', 47, 50, { heading: 90, ...anchored });

  test('all go to a fire, unless there is a better use for the guns', () => {
    const burning = blue('A', 40, 40, { burning: true });
    expect(expert.order(chart([burning, FAR]).battle)).toMatchObject({ type: 'fightFire', allHands: true });
    expect(expert.order(chart([burning, rake]).battle)).toMatchObject({ type: 'fightFire', allHands: false });
  });

  test('repair, unless there is a better use for the guns', () => {
    const hurt = (other) => {
      const sea = chart([blue('A', 40, 40), other]).order({
        type: 'correct',
        ship: 'A',
        changes: { points: 20 },
      });
      return expert.order(sea.battle).type;
    };
    expect(hurt(FAR)).toBe('repair');
    expect(hurt(rake)).not.toBe('repair');
  });

  test('board when the fight favours them, and not when the guns do', () => {
    const alongside = (sketch, other) => {
      const sea = chart([blue('A', 40, 40, sketch), red('B', 43, 50, { ...anchored, ...other })])
        .sail('A')
        .sail('A');
      return playActivation(sea.battle, expert).given.at(-1).order.type;
    };
    const boarders = { guns: '-', crew: 'veteran', upgrades: ['grenades', 'trainedMarines'] };
    expect(alongside(boarders, { class: 'brig' })).toBe('grapple');
    expect(alongside({ class: 'brig' }, { class: '1st-rate', guns: '-' })).not.toBe('grapple');
  });

  test('break free of a fight that they would lose', () => {
    const tied = (mine, hers) => [
      blue('A', 40, 40, { class: mine, grappled: ['B'] }),
      red('B', 43, 40, { class: hers, grappled: ['A'], guns: '-' }),
    ];
    expect(expert.order(chart(tied('brig', '1st-rate')).battle).type).toBe('breakFree');
  });

  test('spend their luck on a failed test to strike', () => {
    const broken = blue('A', 40, 40, { upgrades: ['lucky'], points: 5 });
    expect(expert.order(chart([broken, FAR], {}, [1]).battle)).toEqual({
      type: 'luck',
      ship: 'A',
      again: true,
    });
  });
});
