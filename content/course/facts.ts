/** The numbers of a lesson's prose. They run kernels, so only jobs and tests import this. */
import type { Fact, Facts } from './lesson.ts';

const files = import.meta.glob<Facts>('./lessons/*.facts.ts', { import: 'facts' });

export async function factsOf(file: string): Promise<Record<string, Fact>> {
  const facts = await files[`./lessons/${file}.facts.ts`]?.();
  return facts?.() ?? {};
}
