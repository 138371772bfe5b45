import { languageOf, type Language } from '../text/wording.js';

/** `pt`, `EN` or `pt-PT`; null for a language that Bordada does not speak. */
export function spoken(tag: string): Language | null {
  return /^(?:pt|en)(?![a-z])/i.test(tag) ? languageOf(tag) : null;
}

/** Found before the command line is parsed, since the help and the parser's own errors are in it. */
export function languageFor(args: readonly string[], env: NodeJS.ProcessEnv): Language {
  const flags = args.includes('--') ? args.slice(0, args.indexOf('--')) : args;
  const asked = flags.flatMap(
    (arg, at) => (arg === '--lang' ? flags[at + 1] : /^--lang=(.*)/.exec(arg)?.[1]) ?? [],
  );
  // Only Windows has a locale and none of these variables; elsewhere Intl would just cost time.
  const system = (): string | undefined =>
    process.platform === 'win32' ? Intl.DateTimeFormat().resolvedOptions().locale : undefined;
  return (
    spoken(asked.at(-1) ?? '') ?? languageOf(env['LC_ALL'] || env['LC_MESSAGES'] || env['LANG'] || system())
  );
}
