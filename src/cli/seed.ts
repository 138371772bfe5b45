const SEEDS = 1e9;

/** Short enough to type again. These dice guard no secret, and node:crypto is slow to load. */
export function freshSeed(): string {
  return String(Math.floor(Math.random() * SEEDS));
}
