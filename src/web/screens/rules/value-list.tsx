import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { standingOf, type RulePath, type Ruleset } from '../../../rules/ruleset.js';
import { ruleLabel } from '../../../text/rules/labels.js';
import { terms } from '../../../text/terms.js';
import { useSettings } from '../../settings.js';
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
  const [open, setOpen] = useState<RulePath | null>(null);
  return (
    <>
      <ul class="rule-list">
        {paths.map((path) => {
          const standing = standingOf(ruleset, path);
          return (
            <li key={path} class={`is-${standing}`}>
              <button type="button" aria-haspopup="dialog" onClick={() => setOpen(path)}>
                <span>
                  {ruleLabel(language, path)} <small>{terms(language)(`standing.${standing}`)}</small>
                </span>{' '}
                <RuleValue ruleset={ruleset} path={path} />
              </button>
              {tick?.(path)}
            </li>
          );
        })}
      </ul>
      {open && (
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
