export interface Figure {
  readonly value: number;
  /** `s` is shown in whichever of ns, µs, ms and s suits it. */
  readonly unit: string;
}

export type Target =
  /** Against a peer, whose figure is in the same unit. */
  | { readonly peer: string; readonly theirs: number; readonly timesAsFast: number }
  | { readonly peer: string; readonly theirs: number; readonly timesAsMuch: number }
  /** For comparison only. */
  | { readonly peer: string; readonly theirs: number }
  | { readonly atMost: number }
  | { readonly atLeast: number };

const SCALES = [
  ['s', 1],
  ['ms', 1e-3],
  ['µs', 1e-6],
  ['ns', 1e-9],
] as const;

const rounded = (value: number) => value.toLocaleString('en-GB', { maximumSignificantDigits: 3 });

function shown(value: number, unit: string) {
  const [name, size] = (unit === 's' && SCALES.find(([, size]) => value >= size)) || [unit, 1];
  return `${rounded(value / size)} ${name}`;
}

function judged({ value, unit }: Figure, target: Target): [text: string, met: boolean | null] {
  if ('atMost' in target) return [`target at most ${shown(target.atMost, unit)}`, value <= target.atMost];
  if ('atLeast' in target) return [`target at least ${shown(target.atLeast, unit)}`, value >= target.atLeast];
  const peer = `${target.peer} ${shown(target.theirs, unit)}`;
  if ('timesAsFast' in target) {
    const times = target.theirs / value;
    return [
      `${peer} | ${rounded(times)}× as fast, target at least ${target.timesAsFast}×`,
      times >= target.timesAsFast,
    ];
  }
  if (!('timesAsMuch' in target)) return [`${peer} | ${rounded(target.theirs / value)}× as fast`, null];
  const times = value / target.theirs;
  return [
    `${peer} | ${rounded(times)}× as much, target at most ${target.timesAsMuch}×`,
    times <= target.timesAsMuch,
  ];
}

/** Prints one line of the bench. A miss fails the run, once every line is printed. */
export function report(what: string, figure: Figure, target: Target) {
  const [text, met] = judged(figure, target);
  const verdict = met === null ? 'no target' : met ? 'met' : 'MISSED';
  console.log(`${what}: ${shown(figure.value, figure.unit)} | ${text} | ${verdict}`);
  if (met === false) process.exitCode = 1;
}
