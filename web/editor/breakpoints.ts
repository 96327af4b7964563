/** The breakpoint gutter. The page owns the list: the gutter only asks for changes. */
import type { EditorState, Extension } from '@codemirror/state';
import {
  type BlockInfo,
  EditorView,
  gutter,
  GutterMarker,
  keymap,
  lineNumbers,
} from '@codemirror/view';
import { lineSet } from './decorations.ts';

class Dot extends GutterMarker {
  override toDOM(): HTMLElement {
    return Object.assign(document.createElement('div'), { className: 'cm-breakpoint' });
  }
}
const dot = new Dot();

export const breakpoints = lineSet<{ line: number }, GutterMarker>((_, { from }) => [
  dot.range(from),
]);

function linesIn(state: EditorState): number[] {
  const lines = new Set<number>();
  for (const each = state.field(breakpoints.field).iter(); each.value; each.next()) {
    lines.add(state.doc.lineAt(each.from).number);
  }
  return [...lines];
}

/** The dots and the line numbers; a click on either sets or clears a breakpoint. */
export function breakpointGutters(onChange: (lines: number[]) => void): Extension {
  const toggle = ({ state }: EditorView, position: number): boolean => {
    const [lines, { number }] = [linesIn(state), state.doc.lineAt(position)];
    const others = lines.filter((line) => line !== number);
    onChange(others.length < lines.length ? others : [...lines, number].sort((a, b) => a - b));
    return true;
  };
  const domEventHandlers = { click: (view: EditorView, { from }: BlockInfo) => toggle(view, from) };
  return [
    gutter({
      class: 'cm-breakpoints',
      markers: ({ state }) => state.field(breakpoints.field),
      renderEmptyElements: true,
      domEventHandlers,
    }),
    lineNumbers({ domEventHandlers }),
    keymap.of([{ key: 'F9', run: (view) => toggle(view, view.state.selection.main.head) }]),
    EditorView.updateListener.of(({ transactions, startState, state }) => {
      if (!transactions.some((each) => each.docChanged && !each.isUserEvent('page'))) return;
      if (String(linesIn(startState)) !== String(linesIn(state))) onChange(linesIn(state));
    }),
  ];
}
