import { readSituation } from '../../../files/situation.js';
import { gunneryWords } from '../../../text/screens/gunnery.js';
import type { Received } from '../../open/received.js';
import { settings } from '../../settings.js';
import { navigate } from '../../shell/router.js';
import { toast } from '../../ui/toast.js';
import { shotFrom } from './formats.js';
import { openLinked, openSituation, restored } from './situation-history.js';

export async function receive({ bytes, replace: fromLink, suffix }: Received): Promise<void> {
  const situation = readSituation(bytes);
  const fired = suffix ? shotFrom(situation, suffix) : undefined;
  await restored;
  if (fromLink) await openLinked(situation, fired);
  else {
    openSituation(situation);
    toast(gunneryWords(settings.get().language)('opened'));
  }
  navigate('gunnery', { replace: fromLink });
}
