import fc from 'fast-check';

// A fixed seed keeps failures reproducible; BORDADA_SEED explores further.
fc.configureGlobal({ seed: Number(process.env.BORDADA_SEED ?? 1805) });
