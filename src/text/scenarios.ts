import type { ScenarioName } from '../files/scenario-names.js';
import { wording, type Language, type Pair } from './wording.js';

export const scenarioWords = wording({
  'brig-duel.title': ['Brig duel', 'Duelo de brigues'],
  'brig-duel.description': [
    'One brig each and open water: the place to learn.',
    'Um brigue para cada lado e mar aberto: o sítio para aprender.',
  ],
  'frigate-duel.title': ['Frigate duel', 'Duelo de fragatas'],
  'frigate-duel.description': [
    'Two frigates, evenly matched. Cross her stern before she crosses yours.',
    'Duas fragatas iguais. Cruze a popa da outra antes que ela cruze a sua.',
  ],
  'convoy.title': ['Convoy', 'Comboio naval'],
  'convoy.description': [
    'Blue must bring a merchant past the raiders and off the east edge.',
    'Os azuis têm de passar um navio mercante pelos corsários e sair com ele pelo lado leste.',
  ],
  'skirmish.title': ['Skirmish', 'Escaramuça'],
  'skirmish.description': [
    'A frigate and three brigs a side, in a fast and tangled fight.',
    'Uma fragata e três brigues de cada lado, num combate rápido e renhido.',
  ],
  'bombardment.title': ['Bombardment', 'Bombardeamento'],
  'bombardment.description': [
    'Bomb ketches and their escort against the forts of an island.',
    'Bombardeiras e a sua escolta contra os fortes de uma ilha.',
  ],
  'line-of-battle.title': ['Line of battle', 'Linha de batalha'],
  'line-of-battle.description': [
    'Six third rates a side, in two lines that race for the wind.',
    'Seis naus de terceira classe de cada lado, em duas linhas que disputam o barlavento.',
  ],
  'trafalgar.title': ['Trafalgar', 'Trafalgar'],
  'trafalgar.description': [
    'Two British columns, 27 ships, bear down on a French and Spanish crescent of 33.',
    'Duas colunas britânicas, com 27 naus, caem sobre um crescente franco-espanhol de 33.',
  ],
} satisfies Record<`${ScenarioName}.${'title' | 'description'}`, Pair>);

export function scenarioTitle(language: Language, name: ScenarioName): string {
  return scenarioWords(language)(`${name}.title`);
}

export function scenarioDescription(language: Language, name: ScenarioName): string {
  return scenarioWords(language)(`${name}.description`);
}
