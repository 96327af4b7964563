/** Puts in the CLUTs that the ULUTs need, and no others. */
import { isLoop, operationsOf, UNUSED, type Block, type Operation } from './code.ts';

/** What LUT0 and LUT1 are known to hold. */
export class LoadedTables {
  tables: (number | undefined)[] = [undefined, undefined];
  private older = 0;

  copy(): LoadedTables {
    return Object.assign(new LoadedTables(), { tables: [...this.tables], older: this.older });
  }

  /** Finds one or two tables a LUT each. `loads` are the LUTs that did not hold theirs yet. */
  place(wanted: readonly number[]): { luts: number[]; loads: number[] } {
    const missing = (luts: number[]): number[] =>
      luts.filter((l, i) => this.tables[l] !== wanted[i]);
    const first = wanted.length === 2 ? 0 : this.older;
    const one = wanted.map((_, i) => first ^ i);
    const other = one.map((lut) => lut ^ 1);
    const luts = missing(other).length < missing(one).length ? other : one;
    const loads = missing(luts);
    luts.forEach((lut, i) => (this.tables[lut] = wanted[i]));
    this.older = luts.at(-1)! ^ 1;
    return { luts, loads };
  }
}

function clut(lut: number, immediate: number): Operation {
  return { mnemonic: lut === 0 ? 'clut0' : 'clut1', targets: [], sources: [], immediate };
}

export function loadTables(block: Block, loaded = new LoadedTables()): Block {
  return block.flatMap((node): Block => {
    if (!isLoop(node)) {
      if (!node.tables) return [node];
      const { luts, loads } = loaded.place(node.tables);
      const targets = [0, 1].map((lut) => node.targets[luts.indexOf(lut)] ?? UNUSED);
      const [first, ...rest] = [
        ...loads.map((lut) => clut(lut, loaded.tables[lut]!)),
        { ...node, targets, note: undefined },
      ];
      return [{ ...first, note: node.note }, ...rest];
    }
    const body = (state: LoadedTables): { head: Block; tail: Block; atExit: LoadedTables } => {
      const head = loadTables(node.head, state);
      return { head, atExit: state.copy(), tail: loadTables(node.tail, state) };
    };
    // If a second pass would load nothing, what the first leaves is loaded before the loop.
    const left = new LoadedTables();
    const cold = body(left);
    const warm = body(left.copy());
    const loads = operationsOf([...warm.head, ...warm.tail]).filter((o) =>
      /^clut/.test(o.mnemonic),
    );
    if (loads.length > 0) {
      loaded.tables = cold.atExit.tables;
      return [{ ...node, head: cold.head, tail: cold.tail }];
    }
    const before = left.tables.flatMap((table, lut) => {
      if (table === undefined || table === loaded.tables[lut]) return [];
      loaded.tables[lut] = table;
      return clut(lut, table);
    });
    return [...before, { ...node, head: warm.head, tail: warm.tail }];
  });
}
