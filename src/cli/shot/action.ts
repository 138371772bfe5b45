import { seededDice } from '../../dice/seeded.js';
import { rulingData } from '../../files/ruling.js';
import { ruleOnSituation, situationFrom } from '../../files/situation.js';
import { openSource } from '../../files/source.js';
import type { Ruling, Situation } from '../../gunnery/ruling.js';
import type { Ruleset } from '../../rules/ruleset.js';
import type { GameDice } from '../../rules/skill.js';
import { shotCommandWords } from '../../text/cli/shot.js';
import type { Language } from '../../text/wording.js';
import { fileName, load, loadRuleset, save, warnOfContradictions } from '../disk.js';
import { Failure, report } from '../failure.js';
import { freshSeed } from '../seed.js';
import { print, printJson, screenOf } from '../terminal.js';

export interface ShotOptions {
  readonly json?: boolean;
  readonly seed?: string;
  readonly rules?: string;
  readonly svg?: string;
}

export interface Ruled {
  readonly situation: Situation;
  readonly ruling: Ruling;
  /** Null if the file gave every die that was needed. */
  readonly seed: string | null;
}

/** Each file starts from the seed afresh, so its place in the list does not change its dice. */
function ruleOnFile(bytes: Uint8Array, base: Ruleset, seed: string): Ruled {
  const source = openSource(bytes);
  const situation = situationFrom(source, base);
  const seeded = seededDice(seed);
  let rolls = 0;
  const dice: GameDice = {
    roll(roll) {
      rolls++;
      return seeded.roll(roll);
    },
  };
  const ruling = ruleOnSituation(situation, dice, source);
  return { situation, ruling, seed: rolls > 0 ? seed : null };
}

function checkSvg(svg: string, files: readonly string[], language: Language): void {
  const say = shotCommandWords(language);
  // With its value forgotten, `--svg` takes the next word, and would write over a situation.
  if (/^-|^$|\.(?:ya?ml|json)$/i.test(svg) || files.includes(svg))
    throw new Failure(say('svgName', { file: svg }));
  if (files.length > 1) throw new Failure(say('svgOfSeveral', { files: files.length }));
}

export async function shot(
  files: readonly string[],
  options: ShotOptions,
  language: Language,
): Promise<void> {
  if (options.svg !== undefined) checkSvg(options.svg, files, language);
  const base = await loadRuleset(language, options.rules);
  const text = options.json ? null : await import('./report.js');
  let first = true;
  for (const file of files) {
    try {
      const ruled = await load(language, file, (bytes) =>
        ruleOnFile(bytes, base, options.seed ?? freshSeed()),
      );
      await warnOfContradictions(language, file, ruled.situation.ruleset.rules, base.rules);
      if (text === null) printJson(rulingData(ruled.ruling));
      else {
        const heading = files.length > 1 ? fileName(language, file) : null;
        print([...(first ? [] : ['']), ...text.shotReport(screenOf(), language, ruled, heading)]);
      }
      first = false;
      if (options.svg !== undefined) {
        const { diagramSvg } = await import('../../drawing/diagram.js');
        save(language, options.svg, diagramSvg(ruled.situation, ruled.ruling, language));
      }
    } catch (error) {
      if (!(error instanceof Failure)) throw error;
      report(error);
    }
  }
}
