import fc from 'fast-check';

// A fixed seed keeps failures reproducible; BORDADA_SEED explores further.
export const SEED = Number(process.env.BORDADA_SEED ?? 1805);
fc.configureGlobal({ seed: SEED });
