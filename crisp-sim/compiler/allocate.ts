/**
 * The register allocator that every case study and variant goes through. When registers run out,
 * the value that is next read furthest ahead gives up its own (Belady's rule).
 */
import { REGISTERS } from '../instructions.ts';
import {
  isLoop,
  operationsOf,
  UNUSED,
  type Block,
  type Line,
  type Loop,
  type Operation,
  type Recipes,
  type Value,
} from './code.ts';
import { BEYOND_LOOP, findNextUses, type Needs, type NextUses } from './next-use.ts';
import { RegisterFile } from './register-file.ts';

class Allocator {
  file: RegisterFile;
  private readonly uses: NextUses;
  private readonly written = new Map<Value, number>();
  private readonly lastRead = new Map<Value, number>();
  /** For each register, the value that it should hold when the current loop starts again. */
  private promised: (Value | undefined)[] = [];
  private now = 0;
  private readonly times: Map<Operation, number>;

  constructor(program: Block, recipes: Recipes) {
    this.file = new RegisterFile(recipes);
    this.uses = findNextUses(program);
    this.times = new Map(operationsOf(program).map((operation, time) => [operation, time]));
    for (const [{ targets, sources }, time] of this.times) {
      for (const value of targets) this.written.set(value, time);
      for (const value of sources) this.lastRead.set(value, time);
    }
  }

  block(block: Block): void {
    for (const node of block) {
      if (isLoop(node)) this.loop(node);
      else this.operation(node);
    }
  }

  private operation(operation: Operation): void {
    this.now = this.times.get(operation)!;
    const needs = this.uses.after.get(operation)!;
    const sources = this.read(operation.sources, needs);
    this.file.keepOnly((value) => needs.has(value));
    const targets: number[] = [];
    for (const value of operation.targets) {
      // A second result that nothing reads goes under the first.
      const isHidden = targets.length > 0 && !needs.has(value);
      const register = isHidden ? targets[0] : this.claim(value, needs, operation.targets);
      if (!isHidden) this.file.held[register] = value;
      targets.push(register);
    }
    this.file.lines.push({ ...operation, targets, sources });
  }

  private read(values: Value[], needs: Needs): number[] {
    this.file.keepOnly((value) => needs.has(value) || values.includes(value));
    return values.map((value) => {
      if (!this.file.held.includes(value)) this.file.fetch(value, this.claim(value, needs, values));
      return this.file.held.indexOf(value);
    });
  }

  /** A free register for the value, if need be at the expense of one that is not `pinned`. */
  private claim(value: Value, needs: Needs, pinned: Value[]): number {
    const { file } = this;
    if (file.free().length === 0) {
      // Dropping a value that needs no store costs half as much.
      const slack = (v: Value): number => (needs.get(v)! + 1) * (file.isSafe(v) ? 2 : 1);
      const others = (file.held as Value[]).filter((other) => !pinned.includes(other));
      file.evict(others.reduce((a, b) => (slack(b) > slack(a) ? b : a)));
    }
    return file.free().reduce((a, b) => (this.fit(value, b) > this.fit(value, a) ? b : a));
  }

  /**
   * A value suits the register promised to it, and does not suit one that another needs while it
   * lives: either saves a move at the loop's end. Beyond that, the register that has rested longest
   * leaves the most freedom to reorder.
   */
  private fit(value: Value, register: number): number {
    const owner = this.promised[register];
    if (owner === value) return Infinity;
    const due = (owner !== undefined && this.written.get(owner)) || -1;
    const end = this.promised.includes(value) ? Infinity : (this.lastRead.get(value) ?? 0);
    if (value !== UNUSED && due >= this.now && due < end) return -1 / (1 + due);
    const recent = this.file.lines.slice(-4).reverse();
    const rest = recent.findIndex(
      (line) => 'mnemonic' in line && [...line.targets, ...line.sources].includes(register),
    );
    return (rest < 0 ? recent.length : rest) + (due >= this.now ? 0.5 : 0);
  }

  /** Keeps in registers, all through the loop, as many outer values as never have to leave them. */
  private loop(loop: Loop): void {
    const { top } = this.uses.loops.get(loop)!;
    const [before, promised] = [this.file, this.promised];
    const outer = [...top.keys()].filter((v) => loop.carried.every(({ inside }) => inside !== v));
    let kept = outer
      .filter((value) => top.get(value)! < BEYOND_LOOP || before.held.includes(value))
      .sort((a, b) => top.get(a)! - top.get(b)!)
      .slice(0, REGISTERS - loop.carried.length);
    for (;;) {
      this.file = before.copy();
      this.file.evicted.clear();
      for (const value of outer)
        if (!kept.includes(value) && before.held.includes(value)) this.file.evict(value);
      this.tryLoop(loop, kept);
      const stayed = kept.filter((value) => !this.file.evicted.has(value));
      if (stayed.length === kept.length) break;
      kept = stayed;
    }
    before.evicted.forEach((value) => this.file.evicted.add(value));
    this.promised = promised;
  }

  private tryLoop(loop: Loop, kept: Value[]): void {
    const carried = [...kept.map((v) => ({ initial: v, inside: v, next: v })), ...loop.carried];
    const homes = new Array<(typeof carried)[number] | undefined>(REGISTERS).fill(undefined);
    const homeless = carried.filter((one) => {
      const register = this.file.held.indexOf(one.initial);
      if (register < 0 || homes[register]) return true;
      homes[register] = one;
    });
    for (const one of homeless) homes[homes.indexOf(undefined)] = one;
    const wanted = (when: 'initial' | 'inside' | 'next'): (Value | undefined)[] =>
      homes.map((one) => one?.[when]);

    const number = this.uses.loops.size - [...this.uses.loops.keys()].indexOf(loop);
    const [again, done] = [`loop${number}`, `done${number}`];
    this.file.arrange(wanted('initial'));
    this.file.held = wanted('inside');
    this.file.lines.push({ label: again });
    this.promised = wanted('next');
    this.block(loop.head);
    const sources = this.read(loop.exit, this.uses.loops.get(loop)!.tested);
    const { held, saved, lines } = this.file.copy();
    this.block(loop.tail);
    this.file.arrange(wanted('next'));

    const tail = this.file.lines.splice(lines.length);
    const branch = { targets: [], sources, immediate: 0 };
    if (tail.length === 0) this.file.lines.push({ ...branch, mnemonic: 'bne', symbol: again });
    else {
      const back: Line = { ...branch, mnemonic: 'jmp', sources: [], symbol: again };
      this.file.lines.push({ ...branch, mnemonic: 'beq', symbol: done }, ...tail, back);
      this.file.lines.push({ label: done });
    }
    Object.assign(this.file, { held, saved });
  }
}

/** The program on CRISP's registers, and the bytes that its spills need. */
export function allocate(program: Block, recipes: Recipes): { lines: Line[]; spillBytes: number } {
  const allocator = new Allocator(program, recipes);
  allocator.block(program);
  return { lines: allocator.file.lines, spillBytes: 4 * allocator.file.slots.size };
}
