import { useState, type ReactNode } from 'react';
import { presentSbox } from '../../content/course/present.ts';
import { TruthTable } from '../circuit-figures/TruthTable.tsx';
import { defineFigure } from './registry.ts';

function Body(): ReactNode {
  const [input, onInput] = useState(6);
  return <TruthTable table={presentSbox} {...{ input, onInput }} />;
}

export const figure = defineFigure({
  title: 'PRESENT’s S-box, written in bits',
  caption:
    'A column is one entry of the table. A row is a slice, with all 16 possible inputs in its lanes.',
  Body,
});
