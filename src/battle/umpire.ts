import { rollOne } from '../dice/dice.js';
import { unspent } from '../gunnery/plan.js';
import type { Factor } from '../rules/ruleset.js';
import { findShip, shipById, type Ship } from '../rules/ship.js';
import { chanceToPass, rollTest, skillTest } from '../rules/skill.js';
import type { GameDice, GameRoll, SkillTest, TestPurpose, TestResult } from '../rules/skill.js';
import type { BattleEvent, EventOf, Throw } from './events.js';
import { apply, workingCopyOf, type WorkingCopy } from './evolve.js';
import { refuse } from './refusal.js';
import type { Battle } from './state.js';

/** Stops an order at a throw that a lucky ship's player has yet to decide on. */
export class LuckUndecided extends Error {
  constructor(
    readonly ship: string,
    readonly thrown: Throw,
  ) {
    super('luck');
  }
}

/** Carries out one order on a copy of the battle, noting each event and each face. */
export class Umpire implements GameDice {
  private readonly draft: WorkingCopy;
  readonly events: BattleEvent[] = [];
  readonly faces: number[] = [];
  private answered = 0;

  constructor(
    battle: Battle,
    private readonly dice: GameDice,
    /** What lucky ships' players have said so far: true to roll again. */
    private readonly answers: readonly boolean[],
  ) {
    this.draft = workingCopyOf(battle);
  }

  /** As it stands after the events so far. */
  get battle(): Battle {
    return this.draft;
  }

  emit(event: BattleEvent): void {
    this.events.push(event);
    apply(this.draft, event);
  }

  ship(id: string): Ship {
    return shipById(this.draft.ships, id);
  }

  /** For an id that comes from a player. */
  named(id: string): Ship {
    return findShip(this.draft.ships, id) ?? refuse('unknown-ship');
  }

  roll(roll: GameRoll): readonly number[] {
    const faces = this.dice.roll(roll);
    for (const face of faces) this.faces.push(face);
    return faces;
  }

  rollFor(ship: string, purpose: EventOf<'rolled'>['purpose'], sides: number): number {
    const face = rollOne(this, { purpose, sides, count: 1, ship });
    this.emit({ type: 'rolled', ship, purpose, face });
    return face;
  }

  /** Throws once, and again if she is lucky, it could go better, and her player says so. */
  withLuck<T extends Throw>(
    ship: string,
    cast: (dice: GameDice) => T,
    couldGoBetter: (thrown: T) => boolean,
  ): T {
    const thrown = cast(this);
    if (unspent(this.draft.rules, this.ship(ship), 'luck') === null || !couldGoBetter(thrown)) return thrown;
    const again = this.answers[this.answered++];
    if (again === undefined) throw new LuckUndecided(ship, thrown);
    if (!again) return thrown;
    this.emit({ type: 'rolledAgain', ship, thrown });
    this.emit({ type: 'spent', ship, oneOff: 'luck' });
    return cast({ roll: (roll) => this.roll({ ...roll, again: true }) });
  }

  /** Luck is not offered for a test that she cannot pass, or that no longer `matters`. */
  take(test: SkillTest, matters = true): TestResult {
    const { result } = this.withLuck(
      test.ship,
      (dice) => ({ kind: 'test', test, result: rollTest(test, dice) }),
      (thrown) => matters && !thrown.result.passed && chanceToPass(test) > 0,
    );
    this.emit({ type: 'tested', ship: test.ship, test, result });
    return result;
  }

  passes(ship: string, purpose: TestPurpose, bonuses: readonly Factor[] = []): boolean {
    return this.take(skillTest(this.draft.rules, this.ship(ship), purpose, bonuses)).passed;
  }
}
