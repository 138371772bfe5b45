import type { JSX } from 'preact';
import { alliesOf, groupSides, withAlly, type Alliances } from '../../battle/alliances.js';
import { formatList } from '../../text/figures.js';
import { gameWords } from '../../text/screens/game.js';
import { useSettings } from '../settings.js';
import { Select } from '../ui/fields.js';

interface AllyFieldProps<Side> {
  side: Side;
  sides: readonly Side[];
  alliances: Alliances<Side> | undefined;
  nameOf: (side: Side) => string;
  onChange: (alliances: Alliances<Side> | undefined) => void;
}

/** Whom a side fights beside. It takes three sides to have an ally and an enemy. */
export function AllyField<Side>({
  side,
  sides,
  alliances,
  nameOf,
  onChange,
}: AllyFieldProps<Side>): JSX.Element | null {
  const { language } = useSettings();
  const say = gameWords(language);
  if (sides.length < 3) return null;
  const others = groupSides(
    sides.filter((each) => each !== side),
    alliances,
  );
  const allies = alliesOf(alliances, side);
  return (
    <Select<Side | null>
      label={say('alliedWith')}
      value={sides.find((each) => allies.includes(each)) ?? null}
      options={[
        { value: null, label: say('noAlly') },
        ...others.map((group) => ({
          value: group[0],
          label: formatList(language, group.map(nameOf)),
          disabled: others.length === 1,
        })),
      ]}
      onChange={(ally) => onChange(withAlly(sides, alliances, side, ally))}
    />
  );
}
