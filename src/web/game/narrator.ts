import { useMemo } from 'preact/hooks';
import type { BattleRecord } from '../../battle/record.js';
import { narratorOf, type BattleNarrator } from '../../text/battle/log.js';
import { useSettings } from '../settings.js';

export function useBattleNarrator({
  ruleset,
  setup,
}: Pick<BattleRecord, 'ruleset' | 'setup'>): BattleNarrator {
  const { language, unit } = useSettings();
  return useMemo(() => narratorOf(language, { ruleset, setup }, unit), [language, unit, ruleset, setup]);
}
