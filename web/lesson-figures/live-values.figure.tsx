import { useState, type ReactNode } from 'react';
import { lastUses, liveCounts } from '../../circuits/analysis.ts';
import { sboxOrders } from '../../content/course/sbox-orders.ts';
import { Segmented } from '../controls/Segmented.tsx';
import styles from './parts/drawing.module.css';
import { Drawing, Label, Tile } from './parts/Drawing.tsx';
import { Reading, Stack } from './parts/layout.tsx';
import { defineFigure } from './registry.ts';

type Order = keyof typeof sboxOrders;
const ORDERS = Object.keys(sboxOrders) as Order[];
const [TOP, ROW] = [24, 13];

function Body(): ReactNode {
  const [order, setOrder] = useState<Order>('careless');
  const circuit = sboxOrders[order];
  const [last, counts] = [lastUses(circuit), liveCounts(circuit)];
  const peak = Math.max(...counts);
  const bottom = TOP + last.length * ROW + 4;
  const story = `In the ${order} order, at most ${peak} values are alive at once, so it needs ${peak} registers.`;

  function draw(width: number): ReactNode {
    // Gate g runs on the line between columns g and g + 1.
    const pitch = width / counts.length;
    return (
      <>
        <Label y={13}>a bar for each value; time runs to the right</Label>
        {counts.map((count, column) => (
          <g key={column}>
            {count === peak && (
              <rect
                className={styles.band}
                x={column * pitch}
                y={TOP - 2}
                width={pitch}
                height={bottom - TOP}
              />
            )}
            <Tile
              {...{ x: column * pitch + 1, y: bottom, width: pitch - 2, height: 24, text: count }}
              look={count === peak ? 'strong' : 'faint'}
            />
          </g>
        ))}
        {last.map((use, wire) => {
          const born = Math.max(0, wire - circuit.inputs + 1);
          const dies = Math.min(use + 1, counts.length);
          const role = wire < circuit.inputs ? 'pack' : use === Infinity ? 'sbox' : 'linear';
          return (
            <rect
              key={wire}
              data-role={role}
              className={styles.cell}
              data-set={1}
              {...{
                x: born * pitch,
                y: TOP + wire * ROW,
                width: (dies - born) * pitch,
                height: ROW - 4,
              }}
              rx={3}
            />
          );
        })}
      </>
    );
  }

  return (
    <Stack>
      <Segmented
        label="Order of the gates"
        options={ORDERS.map((value) => ({ value, label: value }))}
        value={order}
        onChange={setOrder}
      />
      <Drawing label={story} height={bottom + 26}>
        {draw}
      </Drawing>
      <Reading>{story}</Reading>
    </Stack>
  );
}

export const figure = defineFigure({
  title: 'How long each value lives',
  caption:
    'The same gates of PRESENT’s S-box each time. A bar runs from the gate that makes a value to the last one that reads it; the four outputs run to the end. The bottom row counts the bars above it.',
  Body,
});
