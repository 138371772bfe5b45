import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { CAPTAIN_NAMES, type CaptainName } from '../../captain/captains.js';
import { FileError } from '../../files/file-error.js';
import { readRuleset } from '../../files/ruleset.js';
import { LIMITS } from '../../rules/limits.js';
import { DEFAULT_RULESET, type Ruleset } from '../../rules/ruleset.js';
import { captainNames } from '../../text/battle/captain-reasons.js';
import { describeFileError } from '../../text/file-errors.js';
import { fairnessWords } from '../../text/screens/fairness.js';
import { openWords } from '../../text/screens/open.js';
import { useSettings } from '../settings.js';
import { NumberField, optionsOf, Select, TextField } from '../ui/fields.js';
import { bytesOf, OpenButton } from '../ui/files.js';

export interface StudyOptions {
  /** By side, as in the first game. */
  readonly captains: readonly CaptainName[];
  readonly games: number;
  readonly seed: string;
  readonly other: Ruleset | null;
}

const MOST_GAMES = 1_000_000;

interface OptionsFormProps {
  options: StudyOptions;
  /** Something is being priced, and a study makes only one comparison. */
  pricing: boolean;
  onChange: (change: Partial<StudyOptions>) => void;
}

export function OptionsForm({
  options: { captains, games, seed, other },
  pricing,
  onChange,
}: OptionsFormProps): JSX.Element {
  const { language } = useSettings();
  const say = fairnessWords(language);
  const [opened, setOpened] = useState<readonly Ruleset[]>([]);
  const [failed, setFailed] = useState<{ error: unknown; name: string } | null>(null);
  const open = async (file: File): Promise<void> => {
    try {
      const read = readRuleset(await bytesOf(file, LIMITS.fileBytes));
      const ruleset = { ...read, name: read.name || file.name };
      setOpened([ruleset]);
      setFailed(null);
      onChange({ other: ruleset });
    } catch (error) {
      setFailed({ error, name: file.name });
    }
  };
  return (
    <>
      <div class="columns fair-options">
        {captains.map((captain, at) => (
          <Select
            key={at}
            label={say('captain', { number: at + 1 })}
            value={captain}
            options={optionsOf(CAPTAIN_NAMES, captainNames(language))}
            onChange={(name) => onChange({ captains: captains.with(at, name) })}
          />
        ))}
        <NumberField
          label={say('games')}
          value={games}
          min={1}
          max={MOST_GAMES}
          onChange={(to) => onChange({ games: to })}
        />
        <TextField label={say('seed')} value={seed} onChange={(to) => onChange({ seed: to })} />
      </div>
      {!pricing && (
        <div class="columns">
          <Select<Ruleset | null>
            label={say('compare')}
            value={other}
            options={[
              { value: null, label: say('noOther') },
              ...optionsOf([DEFAULT_RULESET, ...opened], ({ name }) => name || say('defaultRules')),
            ]}
            onChange={(to) => onChange({ other: to })}
          />
          <OpenButton label={say('openRules')} onFile={(file) => void open(file)} />
        </div>
      )}
      {failed && (
        <p class="notice bad" role="alert">
          {failed.error instanceof FileError
            ? describeFileError(failed.error, language, failed.name)
            : openWords(language)('notLoaded')}
        </p>
      )}
    </>
  );
}
