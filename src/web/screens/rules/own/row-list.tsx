// The rows of one table, each with its sentence and its standing.
import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { fold } from '../../../../files/spelling.js';
import { rowOf, type DefinitionTable, type RowKey } from '../../../../rules/abilities/definitions.js';
import { ABILITY_KINDS } from '../../../../rules/abilities/grammar.js';
import { amend, valueAt } from '../../../../rules/ruleset.js';
import type { RulesReader } from '../../../../text/rules/describe.js';
import { abilityKindLabels } from '../../../../text/rules/pick-words.js';
import { describeRow, rowStanding, rowTitle, tableTitles } from '../../../../text/rules/rows.js';
import { ownRulesWords } from '../../../../text/screens/own-rules.js';
import { rulesWords } from '../../../../text/screens/rules.js';
import { terms } from '../../../../text/terms.js';
import { hrefOf } from '../../../shell/router.js';
import { Button } from '../../../ui/button.js';
import { useDraft, writeDraft } from '../../../ui/draft.js';
import { TextField, Toggle } from '../../../ui/fields.js';
import { Icon, ICONS } from '../../../ui/icon.js';
import { RulesFoot } from '../foot.js';
import { changeInForce } from '../in-force.js';
import { blankEntry, entryOf, isOwn, keysOf } from './entries.js';
import { rowDraftKey, RowSheet } from './row-sheet.js';

/** The setting that puts a table in play, and its label. */
const SWITCHES = {
  ammunition: ['ammunition.enabled', 'chooseAmmunition'],
  nations: ['nationalRules', 'nationalRules'],
} as const;

/** A longer list gets a search. */
const MOST_UNSEARCHED = 16;

interface RowGroup {
  readonly title: string;
  readonly keys: readonly RowKey[];
}

function groupsOf(
  { language, ruleset }: RulesReader,
  table: DefinitionTable,
  keys: readonly RowKey[],
): RowGroup[] {
  const say = ownRulesWords(language);
  if (table === 'criticals') return [{ title: '', keys }];
  const builtIn = keys.filter((key) => !isOwn(ruleset, key));
  const byKind = ABILITY_KINDS.map((kind) => ({
    title: abilityKindLabels(language)(kind),
    keys: builtIn.filter(({ id }) => rowOf(ruleset.rules.definitions, 'abilities', id)?.kind === kind),
  }));
  return [
    { title: say('yours'), keys: keys.filter((key) => !builtIn.includes(key)) },
    ...(table === 'abilities' ? byKind : [{ title: say('builtIn'), keys: builtIn }]),
  ].filter((group) => group.keys.length > 0);
}

export function RowList({ reader, table }: { reader: RulesReader; table: DefinitionTable }): JSX.Element {
  const { language, unit, ruleset } = reader;
  const say = ownRulesWords(language);
  const [search, setSearch] = useState('');
  const [open, setOpen] = useDraft<string | null>(`rules.openRow.${table}`, null);
  const all = keysOf(ruleset, table);
  const sentences = useMemo(
    () => new Map(all.map((key) => [key.id, describeRow(reader, key)])),
    [ruleset, language, unit],
  );
  const found = all.filter((key) =>
    fold(`${rowTitle(reader, key)} ${sentences.get(key.id) ?? ''}`).includes(fold(search)),
  );
  const opened =
    open === null
      ? undefined
      : open === '' && table !== 'criticals'
        ? blankEntry(table)
        : entryOf(ruleset, { table, id: open });
  const inPlay = table === 'ammunition' || table === 'nations' ? SWITCHES[table] : null;
  return (
    <>
      <div class="row own-heading">
        <a class="button square quiet" href={hrefOf('rules/own')} aria-label={say('title')}>
          <Icon path={ICONS.back} />
        </a>
        <h2>{tableTitles(language)(table)}</h2>
      </div>
      <p>{say(`about.${table}`)}</p>
      {inPlay && (
        <Toggle
          label={say(inPlay[1])}
          value={valueAt(ruleset.rules, inPlay[0]) === true}
          onChange={(on) => changeInForce((now) => amend(now, { [inPlay[0]]: on }))}
        />
      )}
      {all.length > MOST_UNSEARCHED && (
        <TextField optional label={say('find')} value={search} onChange={setSearch} />
      )}
      {groupsOf(reader, table, found).map(({ title, keys }) => (
        <section key={title} class="stack">
          {title !== '' && <h3 class="ruled">{title}</h3>}
          <ul class="rule-list of-rows">
            {keys.map((key) => {
              const standing = rowStanding(ruleset, key);
              return (
                <li key={key.id} class={`is-${standing}`}>
                  <button type="button" aria-haspopup="dialog" onClick={() => setOpen(key.id)}>
                    <span>
                      <b>{rowTitle(reader, key)}</b> <i>{terms(language)(`standing.${standing}`)}</i>{' '}
                      <small>{sentences.get(key.id)}</small>
                    </span>
                  </button>
                </li>
              );
            })}
          </ul>
        </section>
      ))}
      {found.length === 0 && (
        <p role="status">{all.length === 0 ? say('none') : rulesWords(language)('noneFound')}</p>
      )}
      {table === 'abilities' && <a href={hrefOf('rules/edit/upgrades')}>{say('upgrades')}</a>}
      <RulesFoot>
        {table !== 'criticals' && (
          <Button kind="primary" icon={ICONS.plus} onClick={() => setOpen('')}>
            {say(`new.${table}`)}
          </Button>
        )}
      </RulesFoot>
      {opened && (
        <RowSheet
          key={open}
          reader={reader}
          saved={opened}
          title={
            open === '' && table !== 'criticals'
              ? say(`new.${table}`)
              : rowTitle(reader, { table, id: opened.row.id })
          }
          onCopy={(copy) => {
            writeDraft(rowDraftKey(table, ''), copy);
            setOpen('');
          }}
          onClose={() => setOpen(null)}
        />
      )}
    </>
  );
}
