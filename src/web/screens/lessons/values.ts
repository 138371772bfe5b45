import type { BattleRecord } from '../../../battle/record.js';
import { formatLimit, formatSigned, type DistanceUnit } from '../../../text/figures.js';
import { battleWords } from '../../../text/screens/battle.js';
import { terms } from '../../../text/terms.js';
import type { Language, Values } from '../../../text/wording.js';
import { shotsIn } from './progress.js';
import { RAKING_TURN } from './syllabus.js';

/** What a lesson's texts quote: its ships, the controls' own labels, the ruleset's figures and the first shot. */
export function valuesOf(language: Language, unit: DistanceUnit, record: BattleRecord): Values {
  const [ship = '', enemy = '', friend = ''] = record.setup.ships.map(({ name }) => name);
  const { toHit, multipliers, bands, muskets } = record.ruleset.rules;
  const label = battleWords(language);
  const [shot] = shotsIn(record.entries);
  const face = shot?.outcome.volleys[0]?.faces[0] ?? 0;
  return {
    ship,
    enemy,
    friend,
    sail: label('sail'),
    sailOn: label('sailOn'),
    done: label('done'),
    fire: label('fire.here'),
    fireAlong: label('fire.along'),
    broadside: `${terms(language)('position.starboard')} → ${enemy}`,
    bow: `${terms(language)('position.bow')} → ${enemy}`,
    degrees: RAKING_TURN,
    opportunity: formatSigned(toHit.opportunity),
    closeBonus: formatSigned(toHit.pointBlank),
    lobbed: formatSigned(toHit.lobbed),
    aimHigh: formatSigned(toHit.aimHigh),
    ...multipliers,
    closeRange: formatLimit(language, bands.pointBlank, unit),
    musketRange: formatLimit(language, muskets.range, unit),
    musketDamage: muskets.damage,
    number: shot?.plan.salvo?.direct?.number ?? 0,
    hits: shot?.outcome.guns ?? 0,
    multiplied: shot?.outcome.multiplied ?? 0,
    damage: shot?.outcome.damage.reduce((sum, { points }) => sum + points, 0) ?? 0,
    face,
    fall: formatLimit(language, face, unit),
  };
}
