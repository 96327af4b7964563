/** The orders that `npm run tune` has found. Each family keeps its own, by the shape of the program. */
import { createHash } from 'node:crypto';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import type { Program } from './program.ts';

export type Orders = Map<string, number[]>;

/** Programs with the same wiring share an order, whatever their gates and places. */
export function shapeOf({ values }: Program): string {
  const wiring = values.map(({ args, place }) => [args, place !== undefined]);
  return createHash('sha256').update(JSON.stringify(wiring)).digest('hex').slice(0, 8);
}

const fileOf = (family: string): URL => new URL(`../${family}/tuned.orders.json`, import.meta.url);

export function readOrders(family: string): Orders {
  if (!existsSync(fileOf(family))) return new Map();
  const lines = JSON.parse(readFileSync(fileOf(family), 'utf8')) as Record<string, string>;
  return new Map(
    Object.entries(lines).map(([shape, line]) => [shape, line.split(' ').map(Number)]),
  );
}

export function writeOrders(family: string, orders: Orders): void {
  const lines = Object.fromEntries([...orders].map(([shape, order]) => [shape, order.join(' ')]));
  writeFileSync(fileOf(family), `${JSON.stringify(lines, null, 2)}\n`);
}
