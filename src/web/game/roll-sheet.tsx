// Before a test or a fight: the questions that bear on it, the players' own modifier, and the odds that follow.
import type { JSX } from 'preact';
import { partyOf } from '../../battle/boarding.js';
import type { Party } from '../../battle/events.js';
import { questionsOf } from '../../battle/fact-questions.js';
import { withOrderFacts } from '../../battle/free-hand.js';
import { meanHits } from '../../battle/luck.js';
import type { FightOrder, ToldOrder } from '../../battle/orders.js';
import type { Game } from '../../battle/record.js';
import type { Battle } from '../../battle/state.js';
import { attackTestOf, testAhead } from '../../battle/tests-ahead.js';
import { rulesOf, standingOf, type Citation } from '../../rules/ruleset.js';
import { shipById } from '../../rules/ship.js';
import type { BattleNarrator } from '../../text/battle/narrator.js';
import { formatNumber } from '../../text/figures.js';
import { freeHandWords } from '../../text/screens/free-hand.js';
import { describeOrder } from '../../text/screens/waiting.js';
import { testRules } from '../../text/shot/standings.js';
import { useSay } from '../settings.js';
import { FactorList } from '../shot/factor-list.js';
import { ModifierRow } from '../shot/free-hand.js';
import { TestNotice } from '../shot/preview.js';
import { Button } from '../ui/button.js';
import { keyOnScreen, useDraft } from '../ui/draft.js';
import { Sheet } from '../ui/sheet.js';
import { StandingLegend } from '../ui/standing.js';
import { answersTo, FactQuestions } from './fact-questions.js';
import { useBattleNarrator } from './narrator.js';

type Additions = Pick<FightOrder, 'facts' | 'modifier' | 'enemyModifier' | 'strikeModifier'>;

interface PartProps<T> {
  narrator: BattleNarrator;
  battle: Battle;
  order: T;
  onChange: (more: Additions) => void;
}

function Legend({ narrator, rules }: { narrator: BattleNarrator; rules: readonly Citation[] }): JSX.Element {
  return <StandingLegend standings={rules.map((rule) => standingOf(narrator.ruleset, rule))} />;
}

function TestOdds({ narrator, battle, order, onChange }: PartProps<ToldOrder>): JSX.Element | null {
  const say = freeHandWords(narrator.language);
  const test = testAhead(battle, order);
  const attack = attackTestOf(battle, order);
  if (test === null) return attack && <TestNotice narrator={narrator} test={attack} />;
  return (
    <>
      {attack && <TestNotice narrator={narrator} test={attack} />}
      <div class="card free-hand">
        <ModifierRow
          label={say('modifier')}
          value={order.modifier}
          onChange={(modifier) => onChange({ modifier })}
        />
        <small>{say('once')}</small>
      </div>
      <div class="stack" aria-live="polite">
        <TestNotice narrator={narrator} test={test} />
        <FactorList narrator={narrator} factors={[test.crew, ...test.bonuses]} />
      </div>
      <Legend narrator={narrator} rules={testRules(test)} />
    </>
  );
}

function FightOdds({ narrator, battle, order, onChange }: PartProps<FightOrder>): JSX.Element {
  const { language, nameOf } = narrator;
  const say = freeHandWords(language);
  const told = withOrderFacts(battle, order);
  const [ship, enemy] = [shipById(battle.ships, order.ship), shipById(battle.ships, order.at)];
  const ours = partyOf(told, ship, enemy, true, order.modifier);
  const theirs = partyOf(told, enemy, ship, false, order.enemyModifier);
  const row = (key: Exclude<keyof Additions, 'facts'>, label: string): JSX.Element => (
    <ModifierRow label={label} value={order[key]} onChange={(value) => onChange({ [key]: value })} />
  );
  const odds = (party: Party): JSX.Element => (
    <>
      <p class="notice" aria-live="polite">
        {say('party', {
          ship: nameOf(party.ship),
          dice: party.dice,
          number: formatNumber(language, party.number),
          mean: formatNumber(language, meanHits(party), 1),
        })}
      </p>
      <FactorList narrator={narrator} factors={party.factors} />
    </>
  );
  return (
    <>
      <div class="card free-hand">
        {row('modifier', say('toHitOf', { ship: nameOf(ship.id) }))}
        {row('enemyModifier', say('toHitOf', { ship: nameOf(enemy.id) }))}
        {battle.rules.striking && row('strikeModifier', say('strike', { ship: nameOf(enemy.id) }))}
        <small>{say('once')}</small>
      </div>
      {odds(ours)}
      {odds(theirs)}
      <Legend narrator={narrator} rules={rulesOf([...ours.factors, ...theirs.factors])} />
    </>
  );
}

interface RollSheetProps {
  game: Game;
  order: ToldOrder;
  /** With the order as the players would have it; with null if they give it up. */
  onClose: (order: ToldOrder | null) => void;
}

export function RollSheet({ game: { record, battle }, order: bare, onClose }: RollSheetProps): JSX.Element {
  const narrator = useBattleNarrator(record);
  const say = freeHandWords(narrator.language);
  const [added, setAdded, discard] = useDraft<Additions>(keyOnScreen('roll', bare), {});
  const order = { ...bare, ...added };
  const questions = questionsOf(battle, order);
  const onChange = (more: Additions): void => setAdded((earlier) => ({ ...earlier, ...more }));
  const close = (told: ToldOrder | null): void => {
    discard();
    onClose(told);
  };
  const parts = { narrator, battle, onChange };
  return (
    <Sheet
      title={describeOrder(narrator, bare)}
      onClose={() => close(null)}
      actions={
        <>
          <Button onClick={() => close(null)}>{say('cancel')}</Button>
          <Button kind="primary" onClick={() => close({ ...order, facts: answersTo(questions) })}>
            {say('go')}
          </Button>
        </>
      }
    >
      <div class="stack roll-sheet">
        <FactQuestions
          narrator={narrator}
          questions={questions}
          facts={order.facts}
          onChange={(facts) => onChange({ facts })}
        />
        {order.type === 'fight' ? (
          <FightOdds {...parts} order={order} />
        ) : (
          <TestOdds {...parts} order={order} />
        )}
      </div>
    </Sheet>
  );
}

/** Beside a button that gives a test or a fight at once, this one goes by way of the sheet. */
export function ModifierButton({ onClick }: { onClick: () => void }): JSX.Element {
  const label = useSay(freeHandWords)('openFor');
  return (
    <Button class="modifier-button" aria-label={label} onClick={onClick}>
      ±
    </Button>
  );
}
