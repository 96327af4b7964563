import type { ReactNode } from 'react';
import type { Answer } from '../../../content/compare.ts';
import { Figure } from '../../controls/Figure.tsx';
import { CostTable } from './CostTable.tsx';

interface Props {
  cipher: string;
  blocks: number;
  answers: readonly Answer[];
  blockBytes: number;
  block: number;
}

export function KernelFigure({ answers, blockBytes, block }: Props): ReactNode {
  return (
    <Figure title="Cycles per byte in this browser">
      <CostTable noun="Kernel" rows={answers} blockBytes={blockBytes} block={block} />
    </Figure>
  );
}
