export const NO_SIMD =
  'This browser has no WebAssembly SIMD, which the cipher kernels need. A current Chrome, Edge, Firefox or Safari has it, unless a setting such as Lockdown Mode turns it off.';

/** `(module (func (param v128)))`: valid only where the vector type is known. */
// prettier-ignore
const PROBE = Uint8Array.of(
  0x00, 0x61, 0x73, 0x6d, 1, 0, 0, 0, // magic and version
  1, 5, 1, 0x60, 1, 0x7b, 0,          // one type: (v128) → ()
  3, 2, 1, 0,                         // one function of that type
  10, 4, 1, 2, 0, 0x0b,               // its empty body
);

export function hasWasmSimd(): boolean {
  return typeof WebAssembly === 'object' && WebAssembly.validate(PROBE);
}
