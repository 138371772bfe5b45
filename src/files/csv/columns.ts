import { CREWS, KINDS, NATIONS, RIGS, SIZES, UPGRADES } from '../../rules/terms.js';
import { CLASS_IDS } from '../fleet/names.js';
import { fold, speller, type Synonyms } from '../spelling.js';

export const SHIP_COLUMNS = [
  'name',
  'class',
  'crew',
  'upgrades',
  'cost',
  'size',
  'points',
  'break',
  'knots',
  'turn',
  'bow',
  'broadside',
  'stern',
  'any',
  'kind',
  'rig',
  'type',
  'hullCost',
  'nation',
  'notes',
] as const;
/** What belongs to the whole fleet; it is written on the first row. */
export const FLEET_COLUMNS = [
  'fleet',
  'fleetNation',
  'nationalRules',
  'limit',
  'extraCost',
  'fleetNotes',
] as const;
export type WrittenColumn = (typeof SHIP_COLUMNS)[number] | (typeof FLEET_COLUMNS)[number];
/** These are only read. Bare `Points` may be ship points or a cost, and bare `Guns` a fort's or a broadside. */
export type Column = WrittenColumn | 'count' | 'barePoints' | 'guns';

/** The values that a sheet has in words. */
export const CHOICES = {
  class: CLASS_IDS,
  crew: CREWS,
  upgrades: UPGRADES,
  size: SIZES,
  turn: ['yellow', 'red', 'free'],
  kind: KINDS,
  rig: RIGS,
  nation: NATIONS,
} as const;
export type ChoiceColumn = keyof typeof CHOICES;

/** A sheet in one language. The words come from src/text/, so a sheet says what the page does. */
export interface SheetWords {
  readonly delimiter: ',' | ';';
  readonly heading: (column: WrittenColumn) => string;
  readonly value: { readonly [C in ChoiceColumn]: (value: (typeof CHOICES)[C][number]) => string };
  readonly no: string;
}

/** What clubs' own sheets call the columns. */
const HEADINGS: Synonyms<Column> = {
  name: 'ship|ship name|name of ship|vessel|navio|nome do navio|embarcação',
  class: 'type|rate|ship class|ship type|tipo|classe do navio|tipo de navio',
  crew: 'crew quality|experience|tripulação|experiência',
  upgrades: 'upgrade|melhoramento|melhoria|melhorias',
  cost: 'price|total|total cost|points cost|points value|preço|custo total|custo em pontos',
  size: 'tam',
  points: 'ship points|structure points|hull points|hit points|SP|HP|pontos de navio|pontos de casco',
  break: 'break value|BV|rendição|valor de rendição|quebra|valor de quebra|ponto de quebra',
  knots: 'rate of knots|speed|velocidade',
  turn: 'turn angle|ângulo|ângulo de viragem|manobra',
  broadside: 'broadsides|bordadas|costado',
  rig: 'armação',
  nation: 'country|nationality|navy|país|nacionalidade',
  notes: 'note|comments|remarks|nota|observações|obs|comentários',
  fleet: 'fleet name|esquadra|nome da esquadra|nome da frota',
  count: 'count|quantity|qty|quantidade|qtd|qt',
  barePoints: 'points|pts|pontos',
  guns: 'guns|peças|canhões|artilharia',
};

export interface Vocabulary {
  column(heading: string): Column | undefined;
  /** Whether a heading is one that we write, which outranks another word for the same column. */
  isOwn(heading: string): boolean;
  /** The id of a value in any language; what is not known is left for the schema to read or refuse. */
  value(choice: ChoiceColumn, cell: string): string;
}

/** `Fragata de 5.ª classe` is also `5.ª classe`. */
const shortened = (name: string): string => name.replace(/^\S+ de (?=\d)/, '');

function headingsOf(languages: readonly SheetWords[]): Map<string, Column> {
  const headings = new Map<string, Column>();
  for (const [column, names] of Object.entries(HEADINGS) as [Column, string][]) {
    for (const name of names.split('|')) headings.set(fold(name), column);
  }
  for (const column of [...SHIP_COLUMNS, ...FLEET_COLUMNS]) {
    for (const words of languages) headings.set(fold(words.heading(column)), column);
    if (!headings.has(fold(column))) headings.set(fold(column), column);
  }
  return headings;
}

export function labelOf(words: SheetWords, choice: ChoiceColumn, id: string): string {
  const ids: readonly string[] = CHOICES[choice];
  return ids.includes(id) ? (words.value[choice] as (id: string) => string)(id) : id;
}

export function vocabularyOf(languages: readonly SheetWords[]): Vocabulary {
  const headings = headingsOf(languages);
  const spellers = new Map(
    (Object.keys(CHOICES) as ChoiceColumn[]).map((choice) => {
      const ids: readonly string[] = CHOICES[choice];
      const synonyms = ids.map((id) => {
        const labels = languages.map((words) => labelOf(words, choice, id));
        return [id, [...labels, ...labels.map(shortened)].join('|')] as const;
      });
      return [choice, speller(ids, Object.fromEntries(synonyms))];
    }),
  );
  return {
    // A unit may follow in brackets, as in `Cost (pts)`.
    column: (heading) => headings.get(fold(heading)) ?? headings.get(fold(heading.split(/[([]/, 1).join())),
    isOwn: (heading) =>
      languages.some((words) => SHIP_COLUMNS.some((column) => fold(words.heading(column)) === fold(heading))),
    value: (choice, cell) => spellers.get(choice)?.(cell) ?? cell,
  };
}
