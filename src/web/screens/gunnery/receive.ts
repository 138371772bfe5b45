import { readSituation } from '../../../files/situation.js';
import { gunneryWords } from '../../../text/screens/gunnery.js';
import type { Received } from '../../open/received.js';
import { settings } from '../../settings.js';
import { navigate } from '../../shell/router.js';
import { toast } from '../../ui/toast.js';
import { openSituation, restored } from './situation-history.js';

/** A file is read as the command reads it, so that it means the same to everyone: over the default rules. */
export async function receive({ bytes, replace }: Received): Promise<void> {
  const situation = readSituation(bytes);
  await restored;
  openSituation(situation);
  toast(gunneryWords(settings.get().language)('opened'));
  navigate('gunnery', { replace });
}
