import { markAnswers, type Mark } from '../../../content/classroom/grade.ts';
import type { HandIn } from '../../../content/classroom/hand-in.ts';

export function mark(handIn: HandIn): Promise<Mark[]> {
  return markAnswers(handIn.assignment, handIn);
}
