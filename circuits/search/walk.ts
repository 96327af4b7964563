/**
 * A random walk over correct circuits. A step takes one gate, works out on which inputs its value
 * reaches an output, and derives it afresh from the other wires so that it is right on those.
 */
import type { Random } from '../../model/random.ts';
import { Deriver } from './derive.ts';
import { applyOp, CAPACITY, type Network } from './network.ts';

const OUTER_TRIES = 3;

export class Walk {
  readonly net: Network;
  readonly deriver: Deriver;
  cost: number;

  private readonly random: Random;
  /** The values that the wires downstream of a gate would have if that gate were inverted. */
  private readonly flipped: Int32Array;
  private readonly isDownstream = new Uint8Array(CAPACITY);
  private readonly downstream = new Int32Array(CAPACITY);
  private downstreamCount = 0;

  /** `build` puts a correct circuit into the empty network, and returns its cost. */
  constructor(net: Network, random: Random, build: (deriver: Deriver) => number) {
    this.random = random;
    this.net = net;
    this.flipped = new Int32Array(net.values.length);
    this.deriver = new Deriver(net, random);
    this.cost = build(this.deriver);
    this.sweep();
  }

  step(): void {
    const { net, deriver } = this;
    if (net.size === net.firstGate) return;
    const place = net.firstGate + this.random.below(net.size - net.firstGate);
    const gate = net.order[place];
    this.invert(place);
    this.specify(gate);
    // While the gate is out, what only it reads is dead, and a derivation that needs it pays.
    const saved =
      net.costOf(net.op[gate]) + net.release(net.left[gate]) + net.release(net.right[gate]);
    if (deriver.draw(OUTER_TRIES) && !deriver.drewSameAs(gate)) {
      this.cost += this.replace(gate) - saved;
    } else {
      net.hold(net.left[gate]);
      net.hold(net.right[gate]);
    }
    for (let i = 0; i < this.downstreamCount; i++) this.isDownstream[this.downstream[i]] = 0;
  }

  /** Simulates the gate at `place` inverted. Wires that do not depend on it become available. */
  private invert(place: number): void {
    const { flipped, isDownstream, downstream } = this;
    const { order, size, words, values, left, right, op } = this.net;
    const available = this.deriver.available.wires;
    const gate = order[place];
    for (let w = gate * words; w < (gate + 1) * words; w++) flipped[w] = ~values[w];
    isDownstream[gate] = 1;
    downstream[0] = gate;
    let count = 1;
    for (let i = 0; i < place; i++) available[i] = order[i];
    for (let i = place + 1; i < size; i++) {
      const wire = order[i];
      const a = left[wire];
      const b = right[wire];
      if ((isDownstream[a] | isDownstream[b]) === 0) {
        available[i - count] = wire;
        continue;
      }
      isDownstream[wire] = 1;
      downstream[count++] = wire;
      const as = isDownstream[a] ? flipped : values;
      const bs = isDownstream[b] ? flipped : values;
      for (let w = 0; w < words; w++)
        flipped[wire * words + w] = applyOp(op[wire], as[a * words + w], bs[b * words + w]);
    }
    this.downstreamCount = count;
    this.deriver.available.length = size - count;
  }

  /** The gate matters on just those inputs where inverting it changed an output. */
  private specify(gate: number): void {
    const { words, values, outputs } = this.net;
    const { on, off } = this.deriver.wanted;
    for (let w = 0; w < words; w++) {
      let care = 0;
      for (let i = 0; i < outputs.length; i++) {
        const at = outputs[i] * words + w;
        if (this.isDownstream[outputs[i]]) care |= values[at] ^ this.flipped[at];
      }
      on[w] = care & values[gate * words + w];
      off[w] = care & ~values[gate * words + w];
    }
  }

  /** Puts the derivation drawn in the place of `gate`, and returns its cost. */
  private replace(gate: number): number {
    const { net, downstream, downstreamCount } = this;
    const { order, left, right, readers, outputs } = net;
    const oldSize = net.size;
    const wire = this.deriver.build();
    const cost = net.hold(wire);
    readers[wire] += readers[gate] - 1;
    readers[gate] = 0;
    for (let i = 0; i < outputs.length; i++) if (outputs[i] === gate) outputs[i] = wire;

    // The new order: what was available, the new gates, then everything downstream.
    const { wires, length } = this.deriver.available;
    let place = net.firstGate;
    for (; place < length; place++) order[place] = wires[place];
    for (let i = oldSize; i < net.size; i++) order[place++] = order[i];
    order[place++] = gate;
    for (let i = 1; i < downstreamCount; i++) {
      const reader = (order[place++] = downstream[i]);
      if (left[reader] === gate) left[reader] = wire;
      if (right[reader] === gate) right[reader] = wire;
      net.simulate(reader);
    }
    this.sweep();
    return cost;
  }

  /** Moves dead gates to the free end of the order. */
  private sweep(): void {
    const { order, readers, size, firstGate } = this.net;
    let kept = firstGate;
    for (let i = firstGate; i < size; i++) {
      const wire = order[i];
      if (readers[wire] === 0) continue;
      order[i] = order[kept];
      order[kept++] = wire;
    }
    this.net.size = kept;
  }
}
