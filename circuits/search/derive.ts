/**
 * Finds ways to make a function from wires that exist, with at most two new gates, and draws one
 * of them at random, cheap ones more often. Logic synthesis calls this resubstitution.
 *
 * The function is only partly specified: it must be 1 on the inputs in the set `on`, 0 on those in
 * `off`, and may be anything elsewhere. That freedom is where smaller circuits come from.
 */
import type { Random } from '../../model/random.ts';
import { AND, ANDNOT, CAPACITY, FIRST_INPUT, ONE, OR, XOR, type Network } from './network.ts';

export const NONE = -1;
/** An outer gate that is `inner & ~wire`; ANDNOT itself is `wire & ~inner`. */
const NOTAND = 4;
/** Pairs are tried among this many wires of a kind, so that a step stays short in a large circuit. */
const MOST_OF_A_KIND = 24;
/** How many of the other candidates for an outer gate weigh as much as all XORs together. */
const XOR_SHARE = 4;
const BUCKETS = 256;

class WireList {
  readonly wires: Int32Array;
  length = 0;

  constructor(capacity: number) {
    this.wires = new Int32Array(capacity);
  }

  push(wire: number): void {
    if (this.length < this.wires.length) this.wires[this.length++] = wire;
  }
}

/** A partial function, and the wires that could be an operand of an AND or OR that makes it. */
class Wanted {
  readonly on = new Int32Array(8);
  readonly off = new Int32Array(8);
  /** 1 wherever the function is 1. */
  readonly covering = new WireList(MOST_OF_A_KIND);
  /** 0 wherever the function is 1. */
  readonly avoiding = new WireList(MOST_OF_A_KIND);
  /** 0 wherever the function is 0. */
  readonly within = new WireList(MOST_OF_A_KIND);
}

export class Deriver {
  /** The caller fills in `wanted.on`, `wanted.off` and `available` before `draw`. */
  readonly wanted = new Wanted();
  readonly available = new WireList(CAPACITY);

  private readonly net: Network;
  private readonly random: Random;
  private readonly inner = new Wanted();
  /** The relative chance of a derivation, by its cost. */
  private readonly weights = new Float64Array(64);
  private totalWeight = 0;
  /** The outer gate that is being tried. */
  private outerOp = NONE;
  private outerWire = NONE;
  private readonly drawn = { outerOp: NONE, outerWire: NONE, op: NONE, a: NONE, b: NONE };
  private readonly buckets = new Int16Array(BUCKETS);
  private readonly nextInBucket = new Int16Array(CAPACITY);
  private readonly keys = new Int32Array(CAPACITY);

  constructor(net: Network, random: Random) {
    this.net = net;
    this.random = random;
  }

  /** Each unit of cost makes a derivation `odds` times as likely. */
  setOdds(odds: number): void {
    this.weights[0] = 1;
    for (let cost = 1; cost < this.weights.length; cost++)
      this.weights[cost] = this.weights[cost - 1] * odds;
  }

  /** Draws among all derivations by one gate or none, and those under `tries` random outer gates. */
  draw(tries: number): boolean {
    const { wanted, available, random } = this;
    this.totalWeight = 0;
    this.outerOp = NONE;
    this.offerAll(wanted);
    const { covering, avoiding, within } = wanted;
    const suitable = 2 * covering.length + avoiding.length + within.length;
    const first = this.net.linear ? FIRST_INPUT : ONE;
    for (let i = 0; i < tries; i++) {
      // Any wire can feed an outer XOR. Few can feed the other gates, but those lead on more often.
      let pick = random.below(suitable + XOR_SHARE);
      if (pick < 2 * covering.length)
        this.tryOuter(pick & 1 ? AND : ANDNOT, covering.wires[pick >> 1]);
      else if ((pick -= 2 * covering.length) < avoiding.length)
        this.tryOuter(NOTAND, avoiding.wires[pick]);
      else if ((pick -= avoiding.length) < within.length) this.tryOuter(OR, within.wires[pick]);
      else this.tryOuter(XOR, available.wires[first + random.below(available.length - first)]);
    }
    return this.totalWeight > 0;
  }

  /** Whether the derivation drawn is the one that `gate` has. */
  drewSameAs(gate: number): boolean {
    const { net } = this;
    const { outerOp, op, a, b } = this.drawn;
    if (outerOp !== NONE || op !== net.op[gate]) return false;
    return (
      (a === net.left[gate] && b === net.right[gate]) ||
      (op !== ANDNOT && b === net.left[gate] && a === net.right[gate])
    );
  }

  /** Adds the gates of the derivation drawn, and returns its wire. */
  build(): number {
    const { outerOp, outerWire, op, a, b } = this.drawn;
    const inner = op === NONE ? a : this.net.add(op, a, b);
    if (outerOp === NONE) return inner;
    return outerOp === NOTAND
      ? this.net.add(ANDNOT, inner, outerWire)
      : this.net.add(outerOp, outerWire, inner);
  }

  /** Works out what the other operand of a gate on `wire` must be, and looks for that. */
  private tryOuter(op: number, wire: number): void {
    const { values, words } = this.net;
    const { inner, wanted } = this;
    for (let w = 0; w < words; w++) {
      const v = values[wire * words + w];
      const on = wanted.on[w];
      const off = wanted.off[w];
      if (op === XOR) {
        inner.on[w] = (on & ~v) | (off & v);
        inner.off[w] = (off & ~v) | (on & v);
      } else if (op === ANDNOT) {
        inner.on[w] = off & v;
        inner.off[w] = on;
      } else {
        inner.on[w] = op === OR ? on & ~v : on;
        inner.off[w] = op === OR ? off : off & (op === AND ? v : ~v);
      }
    }
    this.outerOp = op;
    this.outerWire = wire;
    this.offerAll(inner);
  }

  private offerAll(wanted: Wanted): void {
    const { values, words, linear } = this.net;
    const { on, off, covering, avoiding, within } = wanted;
    const { buckets, nextInBucket, keys } = this;
    const { wires, length } = this.available;
    covering.length = avoiding.length = within.length = 0;
    buckets.fill(NONE);
    // A key folds the bits that matter into one word, linearly: if a ^ b is the function, the keys
    // of a and b differ by the function's key. So XORs are found by look-up, not by trying pairs.
    let wantedKey = 0;
    for (let w = 0; w < words; w++) wantedKey = fold(wantedKey, on[w]);
    for (let i = 0; i < length; i++) {
      const wire = wires[i];
      let onMissed = 0;
      let onHit = 0;
      let offHit = 0;
      let key = 0;
      for (let w = 0; w < words; w++) {
        const v = values[wire * words + w];
        onMissed |= on[w] & ~v;
        onHit |= on[w] & v;
        offHit |= off[w] & v;
        key = fold(key, (on[w] | off[w]) & v);
      }
      if ((onMissed | offHit) === 0) {
        // Under an outer gate, a new inner gate would only duplicate this wire.
        if (this.outerOp !== NONE) return;
        this.offer(NONE, wire, wire);
        continue;
      }
      if ((onHit | offHit) === 0) continue;
      if (wire !== ONE && !linear) {
        if (onMissed === 0) covering.push(wire);
        if (onHit === 0) avoiding.push(wire);
        if (offHit === 0) within.push(wire);
      }
      const partner = key ^ wantedKey;
      for (let other = buckets[bucketOf(partner)]; other !== NONE; other = nextInBucket[other]) {
        if (keys[other] === partner && this.xorFits(wanted, other, wire))
          this.offer(XOR, other, wire);
      }
      keys[wire] = key;
      nextInBucket[wire] = buckets[bucketOf(key)];
      buckets[bucketOf(key)] = wire;
    }
    this.offerPairs(AND, covering, covering, off, 0, 0);
    this.offerPairs(ANDNOT, covering, avoiding, off, 0, -1);
    this.offerPairs(OR, within, within, on, -1, -1);
  }

  private xorFits({ on, off }: Wanted, a: number, b: number): boolean {
    const { values, words } = this.net;
    for (let w = 0; w < words; w++) {
      if (((values[a * words + w] ^ values[b * words + w]) & (on[w] | off[w])) !== on[w])
        return false;
    }
    return true;
  }

  /** Offers the pairs whose AND, after each is XORed with its flip, has nothing in `barred`. */
  private offerPairs(
    op: number,
    as: WireList,
    bs: WireList,
    barred: Int32Array,
    flipA: number,
    flipB: number,
  ): void {
    const { values, words } = this.net;
    for (let i = 0; i < as.length; i++) {
      const a = as.wires[i];
      for (let j = as === bs ? i + 1 : 0; j < bs.length; j++) {
        const b = bs.wires[j];
        let w = 0;
        while (
          w < words &&
          ((values[a * words + w] ^ flipA) & (values[b * words + w] ^ flipB) & barred[w]) === 0
        )
          w++;
        if (w === words) this.offer(op, a, b);
      }
    }
  }

  /** Weighted reservoir sampling. A derivation also pays for the dead gates that it needs. */
  private offer(op: number, a: number, b: number): void {
    const { net, outerOp, outerWire, drawn, weights } = this;
    let cost = (op === NONE ? 0 : net.costOf(op)) + net.hold(a) + net.hold(b);
    if (outerOp !== NONE) {
      cost += net.costOf(outerOp) + net.hold(outerWire);
      net.release(outerWire);
    }
    net.release(a);
    net.release(b);
    const weight = weights[Math.min(cost, weights.length - 1)];
    this.totalWeight += weight;
    if (this.random.below(2 ** 30) * this.totalWeight >= weight * 2 ** 30) return;
    drawn.outerOp = outerOp;
    drawn.outerWire = outerWire;
    drawn.op = op;
    drawn.a = a;
    drawn.b = b;
  }
}

function fold(key: number, word: number): number {
  return ((key << 7) | (key >>> 25)) ^ word;
}

function bucketOf(key: number): number {
  return Math.imul(key, 0x9e3779b1) >>> 24;
}
