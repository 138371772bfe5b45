import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { shipById } from '../../../../rules/ship.js';
import { AIMS } from '../../../../rules/terms.js';
import { orderName } from '../../../../text/battle/orders.js';
import { formatChance, formatDistance, formatNumber } from '../../../../text/figures.js';
import { battleWords } from '../../../../text/screens/battle.js';
import * as words from '../../../../text/shot/summary.js';
import { terms } from '../../../../text/terms.js';
import { Button, IconButton } from '../../../ui/button.js';
import { optionsOf, Segmented, Toggle } from '../../../ui/fields.js';
import { ICONS } from '../../../ui/icon.js';
import { OddsCard, useOdds } from '../../../ui/odds.js';
import { StandingLegend } from '../../../ui/standing.js';
import { ToHit } from '../../../ui/to-hit.js';
import { gunsName } from '../choices/next-step.js';
import type { Commanding } from '../choices/commanding.js';
import { endangersFriends, ordersOf, SLIDE_STEP, type Offer } from '../choices/shot-offers.js';
import { betterLater, type Choices } from '../choices/choices.js';
import { Slider } from './slider.js';

interface ShotListProps {
  narrator: words.Narrator;
  outlook: Choices;
  conduct: Commanding;
}

type OfferProps = ShotListProps & { offer: Offer };

function Particulars({ narrator, offer, conduct: { draft, amend } }: OfferProps): JSX.Element {
  const { language, unit } = narrator;
  const say = battleWords(language);
  const { battle, stretch } = offer;
  const { plan, choice, raking, measure } = offer.aimed;
  const target = shipById(battle.ships, plan.target);
  const odds = useOdds(battle.rules, plan, target);
  const findings = [
    choice && words.explainTest(narrator, choice.test),
    words.explainRake(narrator, plan, raking),
    words.explainSight(narrator, plan, measure),
    ...words.explainFalls(narrator, plan),
    plan.muskets && words.explainTest(narrator, plan.muskets),
  ];
  const items = words.explainToHit(narrator, plan).flatMap((table) => table.items);
  return (
    <div class="stack offer-particulars">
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
      {plan.salvo?.direct && (
        <Segmented
          label={say('aim')}
          unlabelled
          value={draft.aim}
          options={optionsOf(AIMS, (aim) => terms(language)(`aim.${aim}`))}
          onChange={(aim) => amend({ aim })}
        />
      )}
      {offer.musketsBear && (
        <Toggle label={say('withMuskets')} value={draft.muskets} onChange={(muskets) => amend({ muskets })} />
      )}
      <ToHit narrator={narrator} plan={plan} />
      <StandingLegend standings={items.map(({ standing }) => standing)} />
      <OddsCard narrator={narrator} plan={plan} odds={odds} target={target} />
      {findings.map(
        (line, index) =>
          line && (
            <p key={index} class="muted">
              {line}
            </p>
          ),
      )}
    </div>
  );
}

function OfferCard(props: OfferProps): JSX.Element {
  const { narrator, outlook, offer, conduct } = props;
  const { language, nameOf } = narrator;
  const say = battleWords(language);
  const term = terms(language);
  const { battle, order, when } = offer;
  const { plan, choice } = offer.aimed;
  const { salvo } = plan;
  const odds = useOdds(battle.rules, plan, shipById(battle.ships, plan.target));
  const open = conduct.draft.picked === offer.key;
  const later = betterLater(outlook.helm, offer);
  const facts = [
    when !== 'here' && say(`when.${when}`),
    salvo && term(`timing.${salvo.timing}`),
    say('hitChance', { chance: formatChance(language, odds.hit, 0) }),
    salvo?.aim === 'high' && salvo.direct && term('aim.high'),
    order.muskets && say('withMuskets'),
    choice && say('needsTest'),
    later && say('laterToo', { leg: later.leg, mean: formatNumber(language, later.mean, 1) }),
  ].filter(Boolean);
  return (
    <li class={offer === outlook.due ? 'offer due' : 'offer'}>
      <button
        type="button"
        class="offer-head"
        aria-expanded={open}
        onClick={() => conduct.amend({ picked: open ? null : offer.key, along: null })}
      >
        <span>
          <b>
            {gunsName(narrator, offer)} → {nameOf(order.at)}
          </b>{' '}
          {salvo && salvo.multiplier > 1 && (
            <mark>
              {term(salvo.rake === 'none' ? `band.${salvo.band}` : `rake.${salvo.rake}`)} ×{salvo.multiplier}
            </mark>
          )}
          {endangersFriends(offer) && <mark class="bad">{say('friends')}</mark>}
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
        onClick={() => conduct.give(ordersOf(offer))}
      />
      {open && <Particulars {...props} />}
    </li>
  );
}

const SHOWN_AT_FIRST = 3;

/** In a crowd there may be a dozen. The first are shown, and the rest are a tap away. */
export function ShotList(props: ShotListProps): JSX.Element | null {
  const say = battleWords(props.narrator.language);
  const { offers, due } = props.outlook;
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
