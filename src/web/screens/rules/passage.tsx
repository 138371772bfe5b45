// Prose and tables, with the values of a ruleset set into them.
import type { JSX } from 'preact';
import { standingOf, valueAt, type RulePath, type Ruleset } from '../../../rules/ruleset.js';
import { formatSetting } from '../../../text/rules/labels.js';
import { isOff, piecesOf, type Chapter, type Passage } from '../../../text/rules/book.js';
import type { ProsePart, RuleTableData } from '../../../text/rules/tables.js';
import { rulesWords } from '../../../text/screens/rules.js';
import { useSettings } from '../../settings.js';
import { StandingMark } from '../../ui/standing.js';

export function RuleValue({ ruleset, path }: { ruleset: Ruleset; path: RulePath }): JSX.Element {
  const { language, unit } = useSettings();
  return (
    <b class="rule-value" data-rule={path}>
      {formatSetting(language, path, valueAt(ruleset.rules, path), unit)}
      <StandingMark standing={standingOf(ruleset, path)} />
    </b>
  );
}

function Pieces({ ruleset, pieces }: { ruleset: Ruleset; pieces: readonly ProsePart[] }): JSX.Element {
  return (
    <>
      {pieces.map((piece, index) => {
        if (typeof piece === 'string') return piece;
        return 'path' in piece ? (
          <RuleValue key={index} ruleset={ruleset} path={piece.path} />
        ) : (
          <StandingMark key={index} standing={piece.standing} />
        );
      })}
    </>
  );
}

export function Prose({
  ruleset,
  passages,
}: {
  ruleset: Ruleset;
  passages: readonly Passage[];
}): JSX.Element {
  const { language } = useSettings();
  return (
    <>
      {passages.map((passage) => (
        <p key={passage}>
          <Pieces ruleset={ruleset} pieces={piecesOf(language, passage)} />{' '}
        </p>
      ))}
    </>
  );
}

/** Says whether an optional rule is in play. */
export function OptionNote({ ruleset, chapter }: { ruleset: Ruleset; chapter: Chapter }): JSX.Element | null {
  const say = rulesWords(useSettings().language);
  if (chapter.option === undefined) return null;
  const off = isOff(ruleset.rules, chapter);
  return (
    <p class={off ? 'notice' : 'muted'}>
      {say(off ? 'off' : 'optional')}
      <StandingMark standing={standingOf(ruleset, chapter.option)} />
    </p>
  );
}

export function RuleTable({
  ruleset,
  name,
  table,
}: {
  ruleset: Ruleset;
  name: string;
  table: RuleTableData;
}): JSX.Element {
  return (
    <table class={`rule-table of-${name}`}>
      {table.head.length > 0 && (
        <thead>
          <tr>
            {table.head.map((title) => (
              <th key={title} scope="col">
                {title}
              </th>
            ))}
          </tr>
        </thead>
      )}
      <tbody>
        {table.rows.map(([heading = [], ...cells], row) => (
          <tr key={row}>
            <th scope="row">
              <Pieces ruleset={ruleset} pieces={heading} />
            </th>
            {cells.map((cell, column) => (
              <td key={column}>
                <Pieces ruleset={ruleset} pieces={cell} />
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
