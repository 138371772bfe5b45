// What is not automated becomes a reminder, in the list's own words.
import { fold } from '../spelling.js';
import { amountOf, characteristicsOf, nameOf, partsOf, textOf, type Part } from './tree.js';

const titled = (title: string, text: string): string => [title, text].filter(Boolean).join(': ');

export function profileNote(profile: Part): string {
  const figures = characteristicsOf(profile).filter(([, text]) => text !== '');
  return titled(nameOf(profile), figures.map(([name, text]) => `${name} ${text}`).join(', '));
}

export function ruleNote(rule: Part): string {
  return titled(nameOf(rule), textOf(rule, 'description'));
}

/** A selection with its cost, and the text of the rule that bears its name. */
export function selectionNote(selection: Part, ships = 1): { note: string; rule: Part | undefined } {
  const name = nameOf(selection);
  const rule = partsOf(selection, 'rules').find((each) => fold(nameOf(each)) === fold(name));
  const [custom, cost] = [textOf(selection, 'customName'), amountOf(selection, 'costs') / ships];
  const count = Number(textOf(selection, 'number')) / ships;
  const title = [
    count > 1 && `${count}×`,
    custom && custom !== name ? `${custom} (${name})` : name,
    cost !== 0 && `[${Number(cost.toFixed(2))} pts]`,
  ];
  return { note: titled(title.filter(Boolean).join(' '), rule ? textOf(rule, 'description') : ''), rule };
}

/** No blanks, and none twice. */
export function tidyNotes(notes: readonly string[]): string[] {
  return [...new Set(notes)].filter(Boolean);
}
