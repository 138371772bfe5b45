/** The expert's judgement, found by self-play. None is a rule; all count in ship points, or are shares of them. */
export const WEIGHTS = {
  /** A ship's guns are worth this many turns of their fire, while so many are left. */
  gunTurns: 4,
  /** The share of a ship's prize that is won by wearing her down, before she breaks. */
  wear: 0.35,
  /** The goal's ship is worth this many times her points. */
  goal: 3,
  /** The share that counts of: a reply to her move; */
  reply: 0.85,
  /** the best shot that an enemy can find before she moves again; */
  threat: 0.55,
  /** that shot, taken off, as far as a friend would suffer it anyway; */
  shared: 0.85,
  /** her best shot next turn at an enemy who cannot move first; */
  prospect: 0.55,
  /** her best shot next turn at an enemy who can; */
  guess: 0.3,
  /** her answer to the nearest enemy's best move. */
  answer: 0.5,
  /** By the last turn she fears danger this share more if her side leads, and this share less if not. */
  clock: 0.2,
  /** She holds a reply when this share of the planned shot is still worth more. */
  patience: 1,
  /** The share that counts of the guns that a grapple silences. */
  silence: 0.5,
  /** The rest are in broadsides of her own: for each leg that she is from the fight; */
  closing: 0.15,
  /** for having her guns ready to reply; */
  ready: 0.05,
  /** for each leg that she is from her goal; */
  running: 1.5,
  /** for having no water ahead; */
  shore: 0.4,
  /** for a tack that is sure to fail; */
  irons: 0.3,
  /** for each level of sail below battle sails; */
  slow: 0.08,
  /** for lying at anchor with nothing to fire at; */
  idle: 0.5,
  /** for a forced stop at land, the edge or another ship. */
  mishap: 0.7,
};

export type Weights = Readonly<typeof WEIGHTS>;
