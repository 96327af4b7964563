/** What an embed calls one figure of a page. Keys come from the page as drawn, so every figure has one. */

export function titleOf(figure: Element): string {
  return document.getElementById(figure.getAttribute('aria-labelledby') ?? '')?.textContent ?? '';
}

/** The title's first words, less its numbers, which vary. Later figures of one name add `.2`, `.3`. */
function figuresByKey(): Map<string, Element> {
  const figures = new Map<string, Element>();
  for (const figure of document.querySelectorAll('main figure')) {
    const words = titleOf(figure)
      .toLowerCase()
      .match(/\b[a-z][a-z\d]+/g);
    const name = words?.slice(0, 6).join('-') ?? 'untitled';
    let key = name;
    for (let place = 2; figures.has(key); place++) key = `${name}.${place}`;
    figures.set(key, figure);
  }
  return figures;
}

export function keyOf(figure: Element): string | undefined {
  return [...figuresByKey()].find(([, each]) => each === figure)?.[0];
}

/** Keeps `data-embedded` on the figure with this key, as the page changes. Returns the way to stop. */
export function markFigure(page: Element, key: string): () => void {
  let marked: Element | undefined;
  const mark = (): void => {
    // A figure whose own controls have changed its title is still the one.
    const figure = figuresByKey().get(key) ?? marked;
    if (figure === marked) return;
    marked?.removeAttribute('data-embedded');
    figure?.setAttribute('data-embedded', '');
    marked = figure;
  };
  const observer = new MutationObserver(mark);
  observer.observe(page, { childList: true, characterData: true, subtree: true });
  mark();
  return () => {
    observer.disconnect();
    marked?.removeAttribute('data-embedded');
  };
}
