/** The lessons, found from their files. */
import type { LessonCard } from './lesson.ts';

export interface Lesson extends LessonCard {
  /** Its name in links: `#/learn/<id>`. */
  readonly id: string;
  readonly number: number;
  /** Its files' name, without an ending. */
  readonly file: string;
}

const cards = import.meta.glob<LessonCard>(['./lessons/*.ts', '!./lessons/*.*.ts'], {
  eager: true,
  import: 'lesson',
});

export const lessons: readonly Lesson[] = Object.entries(cards)
  .map(([path, card]) => {
    const [, file, number, id] = /\/((\d+)-(.+))\.ts$/.exec(path)!;
    return { ...card, id, number: Number(number), file };
  })
  .sort((a, b) => a.number - b.number);

/** Each part runs up to the next. */
export const PARTS = [
  { from: 1, title: 'One evening', about: 'How bitslicing works, and what it competes with.' },
  { from: 8, title: 'The rest of two weeks', about: 'When it wins, and how to do it yourself.' },
];
