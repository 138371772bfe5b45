// Writing one row. Nothing is in force until it is saved.
import type { FunctionComponent, JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import type { DefinitionTable } from '../../../../rules/abilities/definitions.js';
import { LIMITS } from '../../../../rules/limits.js';
import type { Ruleset } from '../../../../rules/ruleset.js';
import { inLanguage } from '../../../../text/rules/built-in-words.js';
import type { RulesReader } from '../../../../text/rules/describe.js';
import { describeRow, rowStanding, rowTitle, tableTitles } from '../../../../text/rules/rows.js';
import { ownRulesWords } from '../../../../text/screens/own-rules.js';
import { rulesWords } from '../../../../text/screens/rules.js';
import { terms } from '../../../../text/terms.js';
import { Button } from '../../../ui/button.js';
import { useDraft } from '../../../ui/draft.js';
import { TextField, Toggle } from '../../../ui/fields.js';
import { ICONS } from '../../../ui/icon.js';
import { Sheet } from '../../../ui/sheet.js';
import { toast } from '../../../ui/toast.js';
import { changeInForce } from '../in-force.js';
import { DeleteQuestion } from './delete-question.js';
import { isBuiltIn, isOwn, withoutEntry, type RowEntry } from './entries.js';
import type { FormProps } from './form-props.js';
import { FORMS } from './forms.js';
import { isNameTaken, outcomeOf, soundOrWhy } from './outcome.js';
import { SampleCard } from './sample-card.js';
import { sampleShot } from './sample.js';

/** A new row's id is empty. */
export function rowDraftKey(table: DefinitionTable, id: string): string {
  return JSON.stringify(['rules.row', table, id]);
}

function copyOf(reader: RulesReader, { table, row }: RowEntry): RowEntry {
  const stem = inLanguage(reader.language, row.name ?? '').slice(
    0,
    LIMITS.nameLength - ` ${LIMITS.ships}`.length,
  );
  let number = 2;
  while (isNameTaken(reader, { table, id: '' }, `${stem} ${number}`)) number++;
  return { table, row: { ...row, id: '', name: `${stem} ${number}`, standing: 'house' } } as RowEntry;
}

interface RowSheetProps {
  reader: RulesReader;
  /** As it is in the ruleset, or blank. */
  saved: RowEntry;
  title: string;
  onCopy: (copy: RowEntry) => void;
  onClose: () => void;
}

export function RowSheet({ reader, saved, title, onCopy, onClose }: RowSheetProps): JSX.Element {
  const { language, ruleset } = reader;
  const [say, word] = [ownRulesWords(language), rulesWords(language)];
  const { table } = saved;
  const key = { table, id: saved.row.id };
  const [draft, setDraft, discard] = useDraft<RowEntry | null>(rowDraftKey(table, key.id), null);
  const [deleting, setDeleting] = useState(false);
  const [refused, setRefused] = useState(false);
  const entry = draft ?? saved;
  const { row } = entry;
  const outcome = useMemo(() => outcomeOf(reader, entry), [row, ruleset, language]);
  const sample = useMemo(() => outcome.ruleset && sampleShot(outcome.ruleset, outcome.key), [outcome]);
  const after = outcome.ruleset && { ...reader, ruleset: outcome.ruleset };
  const set = (change: object): void =>
    setDraft((now) => ({ table, row: { ...(now ?? saved).row, ...change } }) as RowEntry);
  const close = (): void => {
    discard();
    onClose();
  };
  const finish = (changed: Ruleset, message: string): void => {
    close();
    changeInForce(() => changed);
    toast(message);
  };
  const save = (): void => {
    if (draft === null && key.id !== '') return close();
    if (!after || outcome.problem !== null) return setRefused(true);
    const switchedOn = after.ruleset.rules.ammunition.enabled !== ruleset.rules.ammunition.enabled;
    finish(
      after.ruleset,
      say(switchedOn ? 'savedAmmunition' : 'saved', { name: rowTitle(after, outcome.key) }),
    );
  };
  const remove = (): void => {
    const left = soundOrWhy(language, withoutEntry(ruleset, key));
    if (typeof left === 'string') toast(left);
    else finish(left, say(isBuiltIn(key) ? 'wasPutBack' : 'deleted', { name: title }));
  };
  const copy = (): void => {
    discard();
    onCopy(copyOf(reader, entry));
  };
  const Form = FORMS[table] as FunctionComponent<FormProps<DefinitionTable>>;
  const standing = after ? rowStanding(after.ruleset, outcome.key) : row.standing;
  // A new row is not told off for having no name before the player has had the chance to give one.
  const problem = refused || row.name !== '' || !after ? outcome.problem : null;
  return (
    <Sheet
      title={title}
      subtitle={`${tableTitles(language)(table)} · ${terms(language)(`standing.${standing}`)}`}
      onClose={close}
      onLeave={onClose}
      unsaved={draft !== null}
      actions={
        <>
          <Button onClick={close}>{word('cancel')}</Button>
          <Button kind="primary" onClick={save}>
            {word('save')}
          </Button>
        </>
      }
    >
      <div class="row-editor">
        <section class="read-back" aria-label={say('readBack')} tabIndex={0}>
          {problem !== null && (
            <p class="notice bad" role="alert">
              {problem}
            </p>
          )}
          <p class="row-sentence" role="status">
            {after && describeRow(after, outcome.key)}
          </p>
          {after && sample && <SampleCard reader={after} sample={sample} />}
        </section>
        <div class="stack">
          <TextField
            optional
            label={say(table === 'criticals' ? 'criticalName' : 'name')}
            value={inLanguage(language, row.name ?? '')}
            onChange={(name) => set({ name: table === 'criticals' ? name || undefined : name })}
          />
          <Form reader={reader} row={row} set={set} />
          <Toggle
            label={word('fromBook')}
            value={row.standing === 'confirmed'}
            onChange={(ticked) => set({ standing: ticked ? 'confirmed' : 'house' })}
          />
          {key.id !== '' && (
            <div class="row">
              {table !== 'criticals' && (
                <Button icon={ICONS.copy} onClick={copy}>
                  {say('copy')}
                </Button>
              )}
              {isBuiltIn(key) ? (
                isOwn(ruleset, key) && (
                  <Button icon={ICONS.undo} onClick={remove}>
                    {say('putBack')}
                  </Button>
                )
              ) : (
                <Button kind="danger" icon={ICONS.remove} onClick={() => setDeleting(true)}>
                  {word('delete')}
                </Button>
              )}
            </div>
          )}
        </div>
      </div>
      {deleting && (
        <DeleteQuestion reader={reader} row={key} onYes={remove} onClose={() => setDeleting(false)} />
      )}
    </Sheet>
  );
}
