import type { JSX } from 'preact';
import { standingOf, type RulePath, type Ruleset } from '../../../rules/ruleset.js';
import { groupOf, groupTitle, ruleLabel } from '../../../text/rules/labels.js';
import { terms } from '../../../text/terms.js';
import { useSettings } from '../../settings.js';
import { useDraft } from '../../ui/draft.js';
import { RuleValue } from './passage.js';
import { ValueSheet } from './value-sheet.js';

interface ValueListProps {
  ruleset: Ruleset;
  paths: readonly RulePath[];
  /** While checking against the rulebook: the tick at the end of each row. */
  tick?: (path: RulePath) => JSX.Element;
}

/** Values with their standings. A tap on one opens it to be changed. */
export function ValueList({ ruleset, paths, tick }: ValueListProps): JSX.Element {
  const { language } = useSettings();
  const [open, setOpen] = useDraft<RulePath | null>('rules.open', null);
  const mixed = new Set(paths.map(groupOf)).size > 1;
  return (
    <>
      <ul class="rule-list">
        {paths.map((path) => {
          const standing = standingOf(ruleset, path);
          return (
            <li key={path} class={`is-${standing}`}>
              <button type="button" aria-haspopup="dialog" onClick={() => setOpen(path)}>
                <span>
                  {ruleLabel(language, path)}{' '}
                  <small>
                    {mixed && `${groupTitle(language, groupOf(path))} · `}
                    {terms(language)(`standing.${standing}`)}
                  </small>
                </span>{' '}
                <RuleValue ruleset={ruleset} path={path} />
              </button>
              {tick?.(path)}
            </li>
          );
        })}
      </ul>
      {open && paths.includes(open) && (
        <ValueSheet
          ruleset={ruleset}
          path={open}
          checking={tick !== undefined}
          onClose={() => setOpen(null)}
        />
      )}
    </>
  );
}
