import { expect, test } from 'vitest';
const modules = import.meta.glob(['./**/*.ts', '!./**/*.test.ts'], { eager: true });
const sources = import.meta.glob(['./**/*.ts', '!./**/*.test.ts'], {
  eager: true,
  query: '?raw',
  import: 'default',
});

const cataloguesOf = (exports) =>
  Object.entries(exports).filter(([, value]) => value?.catalogue !== undefined);
const catalogues = Object.entries(modules).flatMap(([file, exports]) =>
  cataloguesOf(exports).map(([name, { catalogue }]) => [`${name} in ${file}`, catalogue]),
);

const placeholders = (text) => [...new Set(text.match(/\{\{.*?\}\}/g))].sort();
const BRAZILIAN =
  /(?<!\p{L})(arquivos?|telas?|salvar|compartilh\p{L}+|usuários?|aplicativos?|celular|deletar|baixe|registros?|equipes?|você)(?!\p{L})/iu;

test('every catalogue is exported, so that it is checked here', () => {
  expect(catalogues.length).toBeGreaterThan(0);
  for (const [file, source] of Object.entries(sources)) {
    const made = source.match(/= wording[(<]/g) ?? [];
    expect(cataloguesOf(modules[file]).length, file).toBeGreaterThanOrEqual(made.length);
  }
});

test.each(catalogues)('%s has every text in both languages, with the same placeholders', (_, catalogue) => {
  for (const [key, pair] of Object.entries(catalogue)) {
    expect(pair, key).toEqual([expect.stringMatching(/\S/), expect.stringMatching(/\S/)]);
    const [en, pt] = pair;
    expect(placeholders(pt), key).toEqual(placeholders(en));
    expect(pt, key).not.toMatch(BRAZILIAN);
    if (key.endsWith('_one')) expect(Object.keys(catalogue)).toContain(key.replace(/_one$/, '_other'));
    if (key.endsWith('_other')) expect(Object.keys(catalogue)).toContain(key.replace(/_other$/, '_one'));
  }
});
