/** Parses expressions, for the assembler and for `#if`, which rank their operators differently. */
import { Refusal, quote } from './diagnostics.ts';
import { hintForFunction } from './hints.ts';

export type Expression =
  | { kind: 'atom'; text: string }
  | { kind: 'number'; value: bigint }
  | { kind: 'unary'; operator: string; operand: Expression }
  | { kind: 'binary'; operator: string; left: Expression; right: Expression }
  | { kind: 'choice'; test: Expression; yes: Expression; no: Expression };

/** Each binary operator's rank: the higher, the tighter it binds. */
export type Ranks = ReadonlyMap<string, number>;

export function ranksOf(...loosestFirst: string[]): Ranks {
  return new Map(loosestFirst.flatMap((row, rank) => row.split(' ').map((op) => [op, rank])));
}

const TOKEN = /[\w.]+|<<|>>|<=|>=|<>|==|!=|&&|\|\||\S/g;
const NUMBER = /^(0x[\da-f]+|0b[01]+|0[0-7]*|[1-9]\d*)$/i;
/** Parsing and evaluation recurse, so this keeps them within the stack. */
const MOST_TOKENS = 2000;

export function parseExpression(text: string, ranks: Ranks): Expression {
  const tokens: string[] = text.match(TOKEN) ?? [];
  if (tokens.length === 0) throw new Refusal('a value is missing');
  if (tokens.length > MOST_TOKENS) {
    throw new Refusal(`an expression may have at most ${MOST_TOKENS} parts`);
  }
  let at = 0;

  const unexpected = (expected: string): Refusal => {
    const found = at < tokens.length ? `found ${quote(tokens[at])} in` : 'reached the end of';
    return new Refusal(`expected ${expected}, but ${found} ${quote(text)}`);
  };
  const expect = (token: string): void => {
    if (tokens[at] !== token) throw unexpected(quote(token));
    at++;
  };

  function operand(): Expression {
    const token = tokens[at] ?? '';
    if (!/^[\w.(+~!-]/.test(token) || token === '!=') throw unexpected('a value');
    at++;
    if ('+-~!'.includes(token)) return { kind: 'unary', operator: token, operand: operand() };
    if (token === '(') {
      const inner = binary(0);
      expect(')');
      return inner;
    }
    if (NUMBER.test(token)) return { kind: 'number', value: parseNumber(token) };
    if (tokens[at] === '(') throw new Refusal(hintForFunction(token));
    return { kind: 'atom', text: token };
  }

  function binary(loosest: number): Expression {
    let left = operand();
    for (;;) {
      let operator = tokens[at];
      const rank = ranks.get(operator);
      if (rank === undefined || rank < loosest) return left;
      at++;
      // Between two values, GNU as reads `!!` as exclusive or.
      if (operator === '!' && tokens[at] === '!') [operator, at] = ['^', at + 1];
      if (operator === '?') {
        const yes = binary(0);
        expect(':');
        left = { kind: 'choice', test: left, yes, no: binary(rank) };
      } else {
        left = { kind: 'binary', operator, left, right: binary(rank + 1) };
      }
    }
  }

  const whole = binary(0);
  if (at < tokens.length) throw unexpected('an operator or a comma');
  return whole;
}

function parseNumber(token: string): bigint {
  const value = token.length > 100 ? undefined : BigInt(token.replace(/^0(?=\d)/, '0o'));
  if (value === undefined || value >> 64n) throw new Refusal(`${quote(token)} exceeds 64 bits`);
  return BigInt.asIntN(64, value);
}

/** Signed 64-bit arithmetic as GNU as does it: `>>` shifts in zeros, and a true comparison is −1. */
export function calculate(operator: string, a: bigint, b: bigint): bigint {
  if (b === 0n && (operator === '/' || operator === '%')) throw new Refusal('division by zero');
  if ((operator === '<<' || operator === '>>') && (b < 0n || b > 63n)) {
    throw new Refusal(`a shift count is 0 to 63; this is ${b}`);
  }
  return BigInt.asIntN(64, OPERATIONS[operator](a, b));
}

const truth = (holds: boolean): bigint => (holds ? -1n : 0n);

const OPERATIONS: Record<string, (a: bigint, b: bigint) => bigint> = {
  '+': (a, b) => a + b,
  '-': (a, b) => a - b,
  '*': (a, b) => a * b,
  '/': (a, b) => a / b,
  '%': (a, b) => a % b,
  '<<': (a, b) => a << b,
  '>>': (a, b) => BigInt.asUintN(64, a) >> b,
  '&': (a, b) => a & b,
  '|': (a, b) => a | b,
  '^': (a, b) => a ^ b,
  '!': (a, b) => a | ~b,
  '==': (a, b) => truth(a === b),
  '!=': (a, b) => truth(a !== b),
  '<>': (a, b) => truth(a !== b),
  '<': (a, b) => truth(a < b),
  '>': (a, b) => truth(a > b),
  '<=': (a, b) => truth(a <= b),
  '>=': (a, b) => truth(a >= b),
  '&&': (a, b) => BigInt(a !== 0n && b !== 0n),
  '||': (a, b) => BigInt(a !== 0n || b !== 0n),
};

export function calculateUnary(operator: string, a: bigint): bigint {
  if (operator === '!') return BigInt(a === 0n);
  if (operator === '~') return ~a;
  return operator === '-' ? BigInt.asIntN(64, -a) : a;
}

export function isComparison(operator: string): boolean {
  return /^(==|!=|<>|[<>]=?)$/.test(operator);
}
