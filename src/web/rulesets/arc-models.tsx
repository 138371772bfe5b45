import type { JSX } from 'preact';
import { ARC_MODELS } from '../../rules/gunnery-settings.js';
import { arcModelOf, type ArcModel, type Changes, type Rules } from '../../rules/ruleset.js';
import { MOUNTS } from '../../rules/terms.js';
import { shotPanelWords } from '../../text/screens/shot-panel.js';
import { useSay } from '../settings.js';
import { Segmented } from '../ui/fields.js';

/** The club's three models of the fields of fire. */
export function ArcModels(props: { rules: Rules; onChange: (changes: Changes) => void }): JSX.Element {
  const say = useSay(shotPanelWords);
  const options = (Object.keys(ARC_MODELS) as ArcModel[]).map((value) => ({
    value,
    label: say(`arcs.${value}`),
    hint: MOUNTS.map((mount) => `${ARC_MODELS[value][mount]}°`).join(' · '),
  }));
  const choose = (model: ArcModel | undefined): void =>
    model &&
    props.onChange(Object.fromEntries(MOUNTS.map((mount) => [`arcs.${mount}`, ARC_MODELS[model][mount]])));
  return (
    <Segmented label={say('arcs')} value={arcModelOf(props.rules)} options={options} onChange={choose} />
  );
}
