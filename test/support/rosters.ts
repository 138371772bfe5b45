// Lists as BattleScribe and New Recruit write them, made up for tests.
import { strToU8, zipSync } from 'fflate';

export type Node = { [key: string]: string | number | boolean | Node[] | undefined };

const costs = (value: number | string) => [{ name: 'pts', typeId: 'pts', value }];

const BRIG = {
  Size: 'S',
  Broadsides: '2H',
  Stern: '-',
  Bow: '-',
  'Ship Points': 20,
  'Turn Angle': 'Red',
  'Rate of Knots': 5,
  'Break Value': 7,
};

export function profile(
  name: string,
  figures: Record<string, string | number | undefined> = {},
  more: Node = {},
): Node {
  const all = Object.entries(more.typeName ? figures : { ...BRIG, ...figures }).filter(
    ([, text]) => text !== undefined,
  );
  return {
    name,
    hidden: false,
    typeName: 'Ship',
    characteristics: all.map(([name, $text]) => ({ name, $text })),
    ...more,
  };
}

export function choice(name: string, cost: number | string = 0, more: Node = {}): Node {
  return { name, number: 1, type: 'upgrade', costs: cost === 0 ? undefined : costs(cost), ...more };
}

/** A ship with her hull, and whatever else was chosen for her. */
export function unit(name: string, hull: number, more: Node = {}, ...chosen: Node[]): Node {
  return {
    name,
    number: 1,
    type: 'unit',
    profiles: [profile(name)],
    selections: [choice(name, hull), ...chosen],
    ...more,
  };
}

export function roster(selections: Node[], force: Node = {}, more: Node = {}): Node {
  const forces = [{ name: 'Core', catalogueName: 'Portugal', selections, ...force }];
  return {
    name: 'A list',
    gameSystemId: '51c2-042a-5d64-71ec',
    gameSystemName: 'Black Seas by Warlord Games',
    forces,
    ...more,
  };
}

const escaped = (value: unknown) => String(value).replace(/[&<>"]/g, (char) => `&#${char.charCodeAt(0)};`);

function element(tag: string, { $text = '', ...node }: Node): string {
  let [attributes, inside] = ['', escaped($text)];
  for (const [key, value] of Object.entries(node)) {
    if (Array.isArray(value))
      inside += `<${key}>${value.map((each) => element(key.slice(0, -1), each)).join('')}</${key}>`;
    else if (key === 'description' || key === 'customNotes') inside += `<${key}>${escaped(value)}</${key}>`;
    else if (value !== undefined) attributes += ` ${key}="${escaped(value)}"`;
  }
  return `<${tag}${attributes}>${inside}</${tag}>`;
}

export const asXml = (list: Node) => `<?xml version="1.0" encoding="UTF-8"?>\n${element('roster', list)}`;
export const asJson = (list: Node) => JSON.stringify({ roster: list });
export const asZip = (list: Node) => zipSync({ 'list.ros': strToU8(asXml(list)) }, { mtime: '2020-01-01' });
