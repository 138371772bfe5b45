// Reads `sslmode` as psql does. Left to itself, pg checks the certificate in every mode, and never tries a second way.
import pg from 'pg';

const CONNECT_MS = 5000;

/** The modes to try in turn, for those that accept a connection with or without TLS. */
const EITHER_WAY = new Map([
  ['prefer', ['require', 'disable']],
  ['allow', ['disable', 'require']],
]);

/** The URLs to try, in order. Of two parameters with one name, pg takes the last. */
export function tlsAttempts(url: string, env = process.env): string[] {
  const given = new URLSearchParams(/\?(.*)/.exec(url)?.[1]);
  // pg's own parameter, which psql does not have.
  if (given.has('ssl') && !given.has('sslmode')) return [url];
  const mode = given.get('sslmode') || env['PGSSLMODE'] || 'prefer';
  // With no authority named, pg has only the public ones, and those vouch for anybody's name.
  const lacksAuthority = mode === 'verify-ca' && !given.has('sslrootcert');
  const modes = lacksAuthority ? ['verify-full'] : (EITHER_WAY.get(mode) ?? [mode]);
  return modes.map((each) => {
    const sslmode = each === 'no-verify' ? 'require' : each;
    return `${url}${url.includes('?') ? '&' : '?'}uselibpqcompat=true&sslmode=${sslmode}`;
  });
}

async function tryConnecting(connectionString: string): Promise<void> {
  const client = new pg.Client({ connectionString, connectionTimeoutMillis: CONNECT_MS });
  client.on('error', () => undefined);
  await client.connect();
  await client.end();
}

/** The URL with the way to connect that the server takes. */
export async function settleTls(url: string): Promise<string> {
  const errors: Error[] = [];
  for (const attempt of tlsAttempts(url)) {
    try {
      await tryConnecting(attempt);
      return attempt;
    } catch (error) {
      errors.push(error as Error);
    }
  }
  // Only pg's own errors have no code. The server's or the system's say more.
  throw errors.find((error) => 'code' in error) ?? (errors[0] as Error);
}
