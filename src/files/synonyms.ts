// Other words that a file may use for a value: the club's Portuguese, and what cards and lists print.
import type { ClassId } from '../rules/classes.js';
import type { Aim, Crew, Kind, Nation, Position, Rig, Sails, Size, Timing } from '../rules/terms.js';
import type { Synonyms } from './spelling.js';

export const SIZE_WORDS: Synonyms<Size> = {
  T: 'tiny|minúsculo',
  S: 'small|pequeno',
  M: 'medium|médio',
  L: 'large|grande',
  XL: 'extra large|muito grande',
};

export const CREW_WORDS: Synonyms<Crew> = {
  inexperienced: 'inexperiente',
  regular: 'normal',
  veteran: 'veterans|veterana|veterano',
};

export const SAILS_WORDS: Synonyms<Sails> = {
  anchored: 'anchor|at anchor|ancorado|ancorada|fundeado|fundeada',
  light: 'light sails|ligeiras|velas ligeiras|leves|velas leves|reduzidas|velas reduzidas',
  battle: 'battle sails|combate|velas de combate',
  full: 'full sails|todo o pano|a todo o pano|cheias|velas cheias',
};

export const POSITION_WORDS: Synonyms<Position> = {
  bow: 'proa',
  port: 'larboard|bombordo',
  starboard: 'estibordo',
  stern: 'popa',
};

export const AIM_WORDS: Synonyms<Aim> = {
  low: 'baixo|baixa|casco|ao casco|hull',
  high: 'alto|alta|velas|às velas|sails',
};

export const TIMING_WORDS: Synonyms<Timing> = {
  planned: 'programado|tiro programado',
  opportunity: 'oportunidade|tiro de oportunidade',
};

export const KIND_WORDS: Synonyms<Kind> = { ship: 'navio', merchant: 'mercante', fort: 'forte' };

export const RIG_WORDS: Synonyms<Rig> = {
  square: 'redondo|pano redondo',
  'fore-and-aft': 'latino|pano latino',
  none: 'nenhum',
};

export const NATION_WORDS: Synonyms<Nation> = {
  britain: 'british|great britain|united kingdom|uk|royal navy|grã-bretanha|reino unido',
  france: 'french|frança',
  spain: 'spanish|espanha',
  usa: 'us|united states|united states of america|american|eua|estados unidos',
  portugal: 'portuguese',
};

export const CLASS_WORDS: Synonyms<ClassId> = {
  '1st-rate': 'first rate',
  '2nd-rate': 'second rate',
  '3rd-rate-large': 'large 3rd rate|third rate large',
  '3rd-rate-small': 'small 3rd rate|third rate small',
  '4th-rate': 'fourth rate',
  '5th-rate': 'fifth rate',
  '6th-rate': 'sixth rate',
  barque: 'barca',
  brig: 'brigue',
  cutter: 'cúter',
  fireship: 'brulote',
  galleon: 'galeão',
  schooner: 'escuna',
  sloop: 'chalupa',
};

export const SWITCH_WORDS: Synonyms<'true' | 'false'> = {
  true: 'yes|y|on|1|sim|verdadeiro',
  false: 'no|n|off|0|não|falso',
};
