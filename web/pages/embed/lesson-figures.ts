import { figureNames, loadFigure, type LessonFigure } from '../../lesson-figures/registry.ts';

export type NamedLessonFigure = LessonFigure & { readonly name: string };

let loading: Promise<NamedLessonFigure[]> | undefined;

/** Every figure of the lessons. The promise is always the same one, as React's `use` requires. */
export function allLessonFigures(): Promise<NamedLessonFigure[]> {
  return (loading ??= Promise.all(
    figureNames.map(async (name) => ({ ...(await loadFigure(name)), name })),
  ));
}
