import type { JSX } from 'preact';
import { battleAt, type Game } from '../../../battle/record.js';
import { Fields } from '../../../drawing/fields.js';
import { ShotMarks } from '../../../drawing/shot.js';
import { aimShot } from '../../../gunnery/aim.js';
import { useBattleNarrator } from '../../game/narrator.js';
import type { Lesson } from './syllabus.js';

/** What a lesson is about, kept on the chart: the enemy's fields, or the measuring of the shot just fired. */
export function LessonMarks({ lesson, game }: { lesson: Lesson; game: Game }): JSX.Element | null {
  const { record, battle } = game;
  const narrator = useBattleNarrator(record);
  const enemy = battle.ships[1];
  if (lesson.topic === 'timing') return enemy ? <Fields narrator={narrator} ship={enemy} /> : null;
  const order = record.entries.at(-1)?.order;
  if (order?.type !== 'fire') return null;
  const scene = battleAt(record, record.entries.length - 1);
  const shot = { ...order, by: order.ship };
  return <ShotMarks narrator={narrator} scene={scene} shot={shot} ruling={aimShot(scene, shot)} />;
}
