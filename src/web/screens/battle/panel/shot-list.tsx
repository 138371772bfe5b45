import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { questionsOf } from '../../../../battle/fact-questions.js';
import { attackTestOf } from '../../../../battle/tests-ahead.js';
import { shipById } from '../../../../rules/ship.js';
import type { BattleNarrator } from '../../../../text/battle/narrator.js';
import { orderName } from '../../../../text/battle/orders.js';
import { formatChance, formatDistance, formatNumber } from '../../../../text/figures.js';
import { ammunitionName } from '../../../../text/rules/names.js';
import { battleWords } from '../../../../text/screens/battle.js';
import { terms } from '../../../../text/terms.js';
import { reminderNotes } from '../../../game/ability-lines.js';
import { FactQuestions } from '../../../game/fact-questions.js';
import { ShotChoiceChips } from '../../../shot/choice-chips.js';
import { MultiplierBadge, ShotPreview } from '../../../shot/preview.js';
import { Button, IconButton } from '../../../ui/button.js';
import { ICONS } from '../../../ui/icon.js';
import { useOdds } from '../../../ui/odds.js';
import { gunsName } from '../choices/next-step.js';
import type { Controls } from '../choices/controls.js';
import { endangersFriends, ordersOf, SLIDE_STEP, type Offer } from '../choices/shot-offers.js';
import { betterLater, type Choices } from '../choices/choices.js';
import { Slider } from './slider.js';

interface ShotListProps {
  narrator: BattleNarrator;
  choices: Choices;
  controls: Controls;
}

type OfferProps = ShotListProps & { offer: Offer };

function OfferDetails({ narrator, offer, controls: { draft, amend } }: OfferProps): JSX.Element {
  const { language, unit } = narrator;
  const say = battleWords(language);
  const { battle, ship, order, stretch } = offer;
  return (
    <div class="stack offer-details">
      {stretch && stretch.to > stretch.from && (
        <Slider
          label={say('slide')}
          text={say('fireFrom', { distance: formatDistance(language, stretch.at, unit) })}
          value={stretch.at}
          min={stretch.from}
          max={stretch.to}
          step={SLIDE_STEP}
          onChange={(along) => amend({ along })}
        />
      )}
      <ShotChoiceChips
        narrator={narrator}
        firer={ship}
        from={order.from}
        target={order.at}
        muskets={offer.musketsBear ? 'ready' : 'unavailable'}
        choices={draft.shot}
        onChange={(shot) => amend({ shot })}
      />
      <FactQuestions
        narrator={narrator}
        questions={questionsOf(battle, order)}
        facts={draft.shot.facts}
        onChange={(facts) => amend({ shot: { ...draft.shot, facts } })}
      />
      <ShotPreview
        narrator={narrator}
        ships={battle.ships}
        shot={offer.aimed}
        attack={attackTestOf(battle, order)}
        notes={reminderNotes(narrator, battle.ships, offer.aimed.plan)}
      />
    </div>
  );
}

function OfferCard(props: OfferProps): JSX.Element {
  const { narrator, choices, offer, controls } = props;
  const { language, nameOf } = narrator;
  const say = battleWords(language);
  const term = terms(language);
  const { battle, order, when } = offer;
  const { plan, choice } = offer.aimed;
  const { salvo } = plan;
  const odds = useOdds(battle.rules, plan, shipById(battle.ships, plan.target));
  const open = controls.draft.picked === offer.key;
  const later = betterLater(choices.steering, offer);
  const facts = [
    when !== 'here' && say(`when.${when}`),
    salvo && term(`timing.${salvo.timing}`),
    say('hitChance', { chance: formatChance(language, odds.hit, 0) }),
    salvo?.aim === 'high' && salvo.direct && term('aim.high'),
    salvo?.ammunition && ammunitionName(language, battle.rules, salvo.ammunition),
    order.muskets && say('withMuskets'),
    choice && say('needsTest'),
    attackTestOf(battle, order) && term('test.attack'),
    later && say('laterToo', { leg: later.leg, mean: formatNumber(language, later.mean, 1) }),
  ].filter(Boolean);
  return (
    <li class={offer === choices.due ? 'offer due' : 'offer'}>
      <button
        type="button"
        class="offer-head"
        aria-expanded={open}
        onClick={() => controls.amend({ picked: open ? null : offer.key, along: null })}
      >
        <span>
          <b>
            {gunsName(narrator, offer)} → {nameOf(order.at)}
          </b>{' '}
          <MultiplierBadge narrator={narrator} plan={plan} />
          {endangersFriends(offer) && <mark class="badge bad">{say('friends')}</mark>}
          <small>{facts.join(' · ')}</small>
        </span>
        <span class="offer-mean">
          {formatNumber(language, offer.mean, 1)} <small>{say('meanDamage')}</small>
        </span>
      </button>
      <IconButton
        kind="plain"
        icon={ICONS.cannon}
        label={[orderName(narrator, order), ...(when === 'here' ? [] : [say(`when.${when}`)])].join(': ')}
        onClick={() => controls.give(ordersOf(offer))}
      />
      {open && <OfferDetails {...props} />}
    </li>
  );
}

const SHOWN_AT_FIRST = 3;

/** In a crowd there may be a dozen. The first are shown, and the rest are a tap away. */
export function ShotList(props: ShotListProps): JSX.Element | null {
  const say = battleWords(props.narrator.language);
  const { offers, due } = props.choices;
  const [all, showAll] = useState(false);
  if (offers.length === 0) return null;
  const untested = offers.filter(({ aimed }) => aimed.choice === null);
  const best = untested.slice(0, SHOWN_AT_FIRST);
  const shown =
    all || offers.length <= SHOWN_AT_FIRST
      ? offers
      : offers.filter((offer) => offer === due || best.includes(offer));
  return (
    <ul class="offers" aria-label={say('shots')}>
      {shown.map((offer) => (
        <OfferCard key={offer.key} {...props} offer={offer} />
      ))}
      {shown.length < offers.length && (
        <li>
          <Button kind="quiet" icon={ICONS.down} onClick={() => showAll(true)}>
            {say('moreShots', { count: offers.length - shown.length })}
          </Button>
        </li>
      )}
    </ul>
  );
}
