import { readScenario } from '../../../files/scenario.js';
import type { Received } from '../../open/received.js';
import { scenarios } from '../../scenarios/store.js';
import { navigate } from '../../shell/router.js';

export function receive({ bytes, replace }: Received): void {
  navigate(`scenarios/edit/${scenarios.saveOnce(readScenario(bytes)).id}`, { replace });
}
