import { homedir } from 'node:os';
import { isAbsolute, join, resolve } from 'node:path';
import { LaterDatabase } from '../../server/store/migrations.js';
import { SqliteUnavailable } from '../../server/store/sqlite-driver.js';
import { GameStore } from '../../server/store/store.js';
import { serveCommandWords } from '../../text/cli/serve.js';
import { diskWords } from '../../text/cli/common.js';
import type { KeyOf, Language } from '../../text/wording.js';
import { Failure } from '../failure.js';

/** Where each system has programs keep a user's data. */
export function usualFolder(env = process.env, platform = process.platform, home = homedir()): string {
  if (platform === 'win32') return join(env['LOCALAPPDATA'] || join(home, 'AppData', 'Local'), 'bordada');
  if (platform === 'darwin') return join(home, 'Library', 'Application Support', 'bordada');
  const base = env['XDG_DATA_HOME'] ?? '';
  return join(isAbsolute(base) ? base : join(home, '.local', 'share'), 'bordada');
}

function whyNot(error: unknown, language: Language, file = ''): string {
  const { code = '', message } = error as NodeJS.ErrnoException;
  if (error instanceof LaterDatabase) {
    throw new Failure(
      serveCommandWords(language)('laterDatabase', { found: error.found, known: error.known }),
    );
  }
  if (code === 'EEXIST' || code === 'SQLITE_NOTADB' || code === 'SQLITE_CORRUPT') {
    return serveCommandWords(language)(code, { file });
  }
  const known = Object.hasOwn(diskWords.catalogue, code);
  return known ? diskWords(language)(code as KeyOf<typeof diskWords.catalogue>) : message || code;
}

export interface OpenedStore {
  /** Null where SQLite does not run. */
  readonly store: GameStore | null;
  /** Tells where games are kept, or why they are not. It gives no password away. */
  readonly notice: string;
}

/** A folder that is asked for outranks DATABASE_URL. */
export async function openStore(data: string | undefined, language: Language): Promise<OpenedStore> {
  const say = serveCommandWords(language);
  const url = process.env['DATABASE_URL'];
  if (url && data === undefined) {
    if (!/^postgres(ql)?:\/\//.test(url)) throw new Failure(say('badDatabaseUrl'));
    const { openPostgres } = await import('../../server/store/postgres.js');
    const { settleTls } = await import('../../server/store/postgres-tls.js');
    try {
      const store = await GameStore.open(openPostgres(await settleTls(url)));
      return { store, notice: say('keptIn', { place: 'PostgreSQL (DATABASE_URL)' }) };
    } catch (error) {
      throw new Failure(say('badDatabase', { why: whyNot(error, language) }));
    }
  }
  const folder = resolve(data || usualFolder());
  const { DATABASE_FILE, openSqlite } = await import('../../server/store/sqlite.js');
  try {
    return {
      store: await GameStore.open(await openSqlite(folder)),
      notice: say('keptIn', { place: folder }),
    };
  } catch (error) {
    if (error instanceof SqliteUnavailable) {
      const [why = ''] = error.message.split('\n');
      return { store: null, notice: say('noSqlite', { system: `${process.platform} ${process.arch}`, why }) };
    }
    throw new Failure(say('badFolder', { folder, why: whyNot(error, language, DATABASE_FILE) }));
  }
}
