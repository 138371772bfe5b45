import type { JSX } from 'preact';
import { sharingWords } from '../../text/screens/sharing.js';
import { useSay } from '../settings.js';
import { CopyLink } from '../ui/files.js';
import { QrCode } from '../ui/qr.js';
import { isLocalAddress, outsideLink } from './outside-address.js';
import { useServer } from './use-server.js';

/** Says that other devices cannot open a link to this page, and what to do. */
export function LocalOnlyWarning({ served }: { served: boolean }): JSX.Element {
  const say = useSay(sharingWords);
  if (!served) return <p class="notice">{say('localOnly.host')}</p>;
  return (
    <p class="notice">
      {say('localOnly.server')}
      <br />
      <code>bordada serve --host</code>
      <br />
      <code>npm start -- --host</code>
    </p>
  );
}

interface ShareLinkProps {
  link: string;
  /** Whether to show a QR code too; a string is its label. */
  qr?: boolean | string;
}

function LinkAndCode({ link, qr = false }: ShareLinkProps): JSX.Element {
  return (
    <>
      <CopyLink key={link} link={link} />
      {qr !== false && <QrCode text={link} label={qr === true ? undefined : qr} />}
    </>
  );
}

function LinkFromHost({ link, qr }: ShareLinkProps): JSX.Element {
  const say = useSay(sharingWords);
  const [server] = useServer();
  if (server === null) return <p role="status">{say('looking')}</p>;
  const info = 'error' in server ? null : server;
  const outside = outsideLink(link, info);
  return (
    <>
      {outside === null && <LocalOnlyWarning served={info !== null} />}
      <LinkAndCode link={outside ?? link} qr={qr} />
    </>
  );
}

/** A link for someone else. On the hosting computer it takes the server's network address, or comes with a warning. */
export function ShareLink(props: ShareLinkProps): JSX.Element {
  return isLocalAddress(props.link) ? <LinkFromHost {...props} /> : <LinkAndCode {...props} />;
}
