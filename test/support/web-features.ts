// Finds the features that a built page uses, by name, in MDN's table of what browsers support.
import { createRequire } from 'node:module';

const { api, css, javascript } = createRequire(import.meta.url)('@mdn/browser-compat-data');

const own = (group, name) => (group && Object.hasOwn(group, name) ? group[name] : undefined);

function* styleFeatures(text: string) {
  for (const [, name] of text.matchAll(/@([a-z-]+)/g)) yield [`@${name}`, own(css['at-rules'], name)];
  for (const [selector] of text.matchAll(/(?<=^|[{};])[^{};@]+(?=\{)/g)) {
    for (const [, name] of selector.matchAll(/:([a-z-]+)/g)) yield [`:${name}`, own(css.selectors, name)];
  }
  for (const [, name, value] of text.matchAll(/(?<=[{;])([a-z-]+):([^{};]+)(?=[;}])/g)) {
    yield [name, own(css.properties, name)];
    yield [`${name}: ${value}`, own(own(css.properties, name), value)];
    for (const [, called] of value.matchAll(/([a-z-]+)\(/g))
      yield [`${called}()`, own(css.types, called) ?? own(css.types.color, called)];
  }
}

/** A script does not say whose method it calls, so a name is looked up on these. */
const OWNERS = [
  javascript.builtins.Array,
  javascript.builtins.String,
  javascript.builtins.Set,
  api.Element,
  api.HTMLElement,
  api.HTMLInputElement,
  api.HTMLDialogElement,
  api.Blob,
];
const INSTANCES = {
  navigator: api.Navigator,
  document: api.Document,
  crypto: api.Crypto,
  window: api.Window,
};

function* scriptFeatures(text: string) {
  for (const [, name] of text.matchAll(/\bnew ([A-Z]\w{3,})\(/g))
    yield [name, own(javascript.builtins, name) ?? own(api, name)];
  for (const [whole, owner, name] of text.matchAll(/(?<![\w.$])(\w{3,})\.(\w+)/g)) {
    const member = own(own(javascript.builtins, owner) ?? own(INSTANCES, owner), name);
    yield [whole, member ?? own(own(api, owner), `${name}_static`)];
  }
  for (const [, name] of text.matchAll(/\.(\w+)\(/g))
    yield [`.${name}()`, OWNERS.map((owner) => own(owner, name)).find(Boolean)];
}

/** The first version of a browser from which on it has a feature, if only in part. Infinity if it has not. */
function firstVersion(feature, browser: string) {
  const versions = [feature.__compat.support[browser]]
    .flat()
    .filter(({ flags, prefix, alternative_name }) => !flags && !prefix && !alternative_name)
    .map(({ version_added }) => parseFloat(String(version_added).replace('≤', '')) || Infinity);
  return Math.min(...versions);
}

/** Each feature in a style sheet or a script that one of these browsers lacks, with the versions that bring it. */
export function laterFeatures(file: string, text: string, oldest: Record<string, number>) {
  const found = new Map<string, string>();
  for (const [name, feature] of file.endsWith('.css') ? styleFeatures(text) : scriptFeatures(text)) {
    if (!feature?.__compat) continue;
    const later = Object.keys(oldest).filter((browser) => firstVersion(feature, browser) > oldest[browser]);
    if (later.length > 0)
      found.set(name, later.map((each) => `${each} ${firstVersion(feature, each)}`).join(', '));
  }
  return found;
}
