import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { Fleet } from '../../../rules/fleet.js';
import { fleetName } from '../../../text/fleet/fleet.js';
import { fleetsWords } from '../../../text/screens/fleets.js';
import { useSettings } from '../../settings.js';
import { ShareLink } from '../../share/share-link.js';
import { linkTo } from '../../shell/router.js';
import { Button } from '../../ui/button.js';
import { saveFile } from '../../ui/files.js';
import { ICONS } from '../../ui/icon.js';
import { Sheet } from '../../ui/sheet.js';
import type * as Formats from './formats.js';

export function Share({ fleet, onClose }: { fleet: Fleet; onClose: () => void }): JSX.Element {
  const { language } = useSettings();
  const say = fleetsWords(language);
  const [formats, setFormats] = useState<typeof Formats | 'reading' | 'unreadable'>('reading');
  useEffect(() => {
    import('./formats.js').then(setFormats, () => setFormats('unreadable'));
  }, []);
  const name = fleetName(language, fleet);
  const link = typeof formats === 'string' ? '' : linkTo(`fleets/link/${formats.fleetToLink(fleet)}`);
  return (
    <Sheet title={say('share')} onClose={onClose}>
      {typeof formats === 'string' ? (
        <p role="status">{say(formats)}</p>
      ) : (
        <div class="stack">
          <p>{say('byLink')}</p>
          <ShareLink link={link} qr />
          <div class="columns">
            <Button
              icon={ICONS.save}
              onClick={() => saveFile(`${name}.yaml`, formats.writeFleet(fleet), 'application/yaml')}
            >
              {say('fleetFile')}
            </Button>
            <Button
              icon={ICONS.save}
              onClick={() => saveFile(`${name}.csv`, formats.toSheet(fleet, language), 'text/csv')}
            >
              {say('spreadsheet')}
            </Button>
          </div>
        </div>
      )}
    </Sheet>
  );
}
