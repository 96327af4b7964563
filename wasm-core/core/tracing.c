// The traced build's side of wasm-core/tracing/.
#include "kernel.h"

#ifdef TRACED
// What a layout holds for the value with only this bit set (-1: for zero). These fix an affine map.
EXPORT("probe") const uint128_t *probe(const layout *of, int bit, int round) {
  static uint128_t held;
  held = of->holds(bit < 0 ? 0 : (uint128_t)1 << bit, round);
  return &held;
}

// Values are never freed. A run needs far less than half of this, and the recorder starts a new
// instance when half is used.
enum { MOST_VALUES = 1 << 18 };
static struct {
  _Alignas(16) uint8_t bits[16];
  int made_by;
} values[MOST_VALUES];
static int kept;

const void *keep_value(const void *bits, int bytes, int made_by) {
  if (kept == MOST_VALUES) __builtin_trap();
  __builtin_memcpy(values[kept].bits, bits, bytes);
  values[kept].made_by = made_by;
  return values[kept++].bits;
}

EXPORT("half_full") bool half_full(void) { return kept > MOST_VALUES / 2; }
#endif
