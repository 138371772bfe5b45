import { scenariosWords } from '../../../text/screens/scenarios.js';
import { shipName } from '../../../text/names.js';
import type { Language } from '../../../text/wording.js';
import type { ScenarioFault } from '../../scenarios/faults.js';

export function explainFault(language: Language, { code, ships }: ScenarioFault): string {
  const [ship = '', other = ''] = ships.map(shipName);
  return scenariosWords(language)(`fault.${code}`, { ship, other, count: ships.length });
}
