/** How soon each value is read again, which decides who gives up a register. */
import { isLoop, type Block, type Loop, type Operation, type Value } from './code.ts';

/** The values that are still needed, and the instructions until each is read. */
export type Needs = Map<Value, number>;

export interface NextUses {
  after: Map<Operation, Needs>;
  /** At the top of the loop, and just after the test that leaves it. */
  loops: Map<Loop, { top: Needs; tested: Needs }>;
}

/** Added to a use beyond the end of a loop, which may run many times first. */
export const BEYOND_LOOP = 10_000;

function earlier(needs: Needs, written: Value[], read: Value[]): Needs {
  const before = new Map([...needs].map(([value, distance]) => [value, distance + 1]));
  for (const value of written) before.delete(value);
  for (const value of read) before.set(value, 0);
  return before;
}

export function findNextUses(program: Block): NextUses {
  const uses: NextUses = { after: new Map(), loops: new Map() };

  const throughLoop = (loop: Loop, after: Needs): Needs => {
    const into = (top: Needs, from: 'initial' | 'next'): Needs =>
      earlier(
        top,
        loop.carried.map(({ inside }) => inside),
        loop.carried.map((carried) => carried[from]),
      );
    let top: Needs = new Map();
    // The second pass sees what the first found to be needed at the top.
    for (let pass = 0; pass < 2; pass++) {
      const tested = through(loop.tail, into(top, 'next'));
      for (const [value, distance] of after)
        if (!tested.has(value)) tested.set(value, distance + BEYOND_LOOP);
      top = through(loop.head, earlier(tested, [], loop.exit));
      uses.loops.set(loop, { top, tested });
    }
    return into(top, 'initial');
  };

  const through = (block: Block, after: Needs): Needs =>
    block.reduceRight((needs, node) => {
      if (isLoop(node)) return throughLoop(node, needs);
      uses.after.set(node, needs);
      return earlier(needs, node.targets, node.sources);
    }, after);

  through(program, new Map());
  return uses;
}
