import { membersOf, type Team } from '../battle/alliances.js';
import type { Estimate } from '../simulation/statistics.js';
import type { Difference, Figures, Summary } from '../simulation/summary.js';
import { writeRows } from './spreadsheet/csv.js';

const FIELDS = ['rules', 'measure', 'subject', 'count', 'value', 'low', 'high'];
const DECIMALS = 6;

type Row = readonly [
  measure: string,
  subject: string,
  count: number | null,
  estimate?: Partial<Estimate> | null,
];

const captainAt = ({ byCaptain }: Figures, at: number): string => `${at + 1}:${byCaptain[at]?.captain}`;

function figureRows(figures: Figures): Row[] {
  const { games } = figures;
  const aGame = (measure: string, subject: string, count: number): Row => [
    measure,
    subject,
    count,
    { value: count / (games || 1) },
  ];
  return [
    ['games', '', games],
    aGame('orders', '', figures.orders),
    ...figures.byCaptain.map(({ wins, share }, at): Row => [
      'captain-wins',
      captainAt(figures, at),
      wins,
      share,
    ]),
    ...figures.bySide.map((team): Row => ['side-wins', teamKey(team), team.wins, team.share]),
    ['draws', '', figures.draws, figures.drawShare],
    ['turns', '', null, { value: figures.turns.mean }],
    ...figures.turns.games.flatMap((count, turn) =>
      count > 0 ? [aGame('last-turn', String(turn), count)] : [],
    ),
    ...figures.endings.map(({ ending, games: count }) => aGame('ending', ending, count)),
    ...figures.losses.map(({ how, cause, ships }) =>
      aGame('loss', cause === null ? how : `${how}:${cause}`, ships),
    ),
    ...(['dealt', 'taken', 'lost'] as const).flatMap((key) =>
      figures.ships.map((ship) => aGame(`ship-${key}`, ship.id, ship[key])),
    ),
  ];
}

function teamKey(team: Team): string {
  return membersOf(team).join(' + ');
}

function differenceRows(figures: Figures, { byCaptain, bySide, draws, turns }: Difference): Row[] {
  return [
    ...byCaptain.map((change, at): Row => ['captain-wins', captainAt(figures, at), null, change]),
    ...figures.bySide.map((team, at): Row => ['side-wins', teamKey(team), null, bySide[at]]),
    ['draws', '', null, draws],
    ['turns', '', null, turns],
  ];
}

/** One figure a row, the same in every language. A name that a spreadsheet would run is marked as text. */
export function summaryCsv(summary: Summary): string {
  const { against, difference } = summary;
  const parts = {
    base: figureRows(summary),
    against: against ? figureRows(against) : [],
    difference: difference ? differenceRows(summary, difference) : [],
  };
  const data = Object.entries(parts).flatMap(([rules, rows]) =>
    rows.map(([measure, subject, count, estimate]) => [
      rules,
      measure,
      subject,
      count ?? '',
      ...[estimate?.value, estimate?.low, estimate?.high].map((each) =>
        each === undefined ? '' : Number(each.toFixed(DECIMALS)),
      ),
    ]),
  );
  // It goes down a pipe as often as into a spreadsheet, and there a byte order mark would spoil the first heading.
  return writeRows([FIELDS, ...data], ',')
    .replace('\ufeff', '')
    .trimEnd();
}
