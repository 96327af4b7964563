// Modes of operation, batching and partial batches, for every kernel. The caller fills the three
// buffers and calls `run`; a long message passes through in pieces.
#include "counting.h"

enum { MAX_MESSAGES = 1024, DATA_BYTES = 128 << 10, SLACK = 64 };
// The batches from which counting on slices repays its start.
enum { FEWEST_COUNTED = 4 };
typedef enum { ECB, CBC, CTR } mode;

struct job job;

// A partial group reads keys for all its lanes, hence the room after the last.
static _Alignas(64) uint8_t keys[(MAX_MESSAGES + MAX_LANES) * MAX_BYTES + SLACK];
static _Alignas(64) uint8_t ivs[MAX_MESSAGES * MAX_BYTES + SLACK];
// Where two addresses differ by 1 to 31 in their last 12 bits, a Zen 3 copies between them eight
// times slower. Large arrays begin near the start of a page, so this one begins in the middle.
static _Alignas(4096) uint8_t pages[2048 + DATA_BYTES + SLACK];
static uint8_t *const data = pages + 2048;
static _Alignas(64) uint8_t batch[MAX_LANES * MAX_BYTES + SLACK];

EXPORT("key_buffer") uint8_t *key_buffer(void) { return keys; }
EXPORT("iv_buffer") uint8_t *iv_buffer(void) { return ivs; }
EXPORT("data_buffer") uint8_t *data_buffer(void) { return data; }
EXPORT("data_capacity") int data_capacity(void) { return DATA_BYTES; }
EXPORT("message_capacity") int message_capacity(void) { return MAX_MESSAGES; }
EXPORT("lanes") int lanes_of(const kernel *k) { return k->lanes; }

EXPORT("select") void select_job(int key_bytes, int block_bytes, bool decrypting) {
  REQUIRE(key_bytes <= MAX_BYTES && block_bytes <= MAX_BYTES);
  job = (struct job){key_bytes, block_bytes, decrypting};
}

// to = a, or a ^ b where there is a b. Wasm's own memory.copy is a call into the engine, which
// costs more than these few bytes do.
INLINE void combine(uint8_t *to, const uint8_t *a, const uint8_t *b, bool with_b, int length) {
  int i = 0;
  for (; i + 128 <= length; i += 128) { // V8 checks for interrupts on every turn of a loop
    const uint8_t *next_a = opaque(a + i), *next_b = opaque(b + i);
    uint8_t *next_to = (uint8_t *)opaque(to + i);
    UNROLL
    for (unsigned j = 0; j < 128; j += 16) {
      const v128_t x = wasm_v128_load(next_a + j);
      wasm_v128_store(next_to + j, with_b ? x ^ wasm_v128_load(next_b + j) : x);
    }
  }
  for (; i + 16 <= length; i += 16) {
    const v128_t x = wasm_v128_load(a + i);
    wasm_v128_store(to + i, with_b ? x ^ wasm_v128_load(b + i) : x);
  }
  if (i + 8 <= length) {
    const v128_t x = wasm_v128_load64_zero(a + i);
    wasm_v128_store64_lane(to + i, with_b ? x ^ wasm_v128_load64_zero(b + i) : x, 0);
    i += 8;
  }
  if (i + 4 <= length) {
    const v128_t x = wasm_v128_load32_zero(a + i);
    wasm_v128_store32_lane(to + i, with_b ? x ^ wasm_v128_load32_zero(b + i) : x, 0);
    i += 4;
  }
  for (; i < length; i++) to[i] = with_b ? a[i] ^ b[i] : a[i];
}
INLINE void copy(uint8_t *to, const uint8_t *from, int length) {
  combine(to, from, from, false, length);
}
INLINE void add(uint8_t *to, const uint8_t *a, const uint8_t *b, int length) {
  combine(to, a, b, true, length);
}

// Writes counter blocks for `length` bytes, and leaves `counter` at the next. It may write up to
// 64 bytes more. Counting happens in a little-endian copy; what carries out of the block is
// dropped.
INLINE void write_counters(uint8_t *to, uint8_t *counter, int length, int size) {
  static const uint8_t DESCENDING[32] = {15, 14, 13, 12, 11, 10, 9,  8,  7, 6, 5,
                                         4,  3,  2,  1,  0,  7,  6,  5,  4, 3, 2,
                                         1,  0,  15, 14, 13, 12, 11, 10, 9, 8};
  const v128_t reverse =
      wasm_v128_load(opaque(size == 8 ? DESCENDING + 16 : DESCENDING + 16 - size));
  v128_t value = wasm_i8x16_swizzle(
      size == 8 ? wasm_v128_load64_splat(counter) : wasm_v128_load(counter), reverse);
  const v128_t one = pinned(wasm_u64x2_const(1, 0));
  if (size == 8) { // two blocks a register
    const v128_t two = pinned(wasm_u64x2_const(2, 2));
    v128_t pair = wasm_i64x2_add(value, wasm_u64x2_const(0, 1));
    for (int i = 0; i < length; i += 64) {
      uint8_t *next = (uint8_t *)opaque(to + i);
      UNROLL
      for (unsigned j = 0; j < 64; j += 16, pair = wasm_i64x2_add(pair, two))
        wasm_v128_store(next + j, wasm_i8x16_swizzle(pair, reverse));
    }
    value = wasm_i64x2_add(value, wasm_u64x2_splat((unsigned)(length + 7) / 8));
  } else {
    const v128_t zero = wasm_u64x2_const(0, 0);
    for (int i = 0; i < length; i += size) {
      wasm_v128_store(to + i, wasm_i8x16_swizzle(value, reverse));
      value = wasm_i64x2_add(value, one);
      if (size == 16)
        value = wasm_i64x2_sub(value, wasm_i64x2_shuffle(zero, wasm_i64x2_eq(value, zero), 0, 2));
    }
  }
  uint8_t next[16];
  wasm_v128_store(next, wasm_i8x16_swizzle(value, reverse));
  copy(counter, next, size);
}

// The same for blocks that no register holds.
OUTLINE void write_wide_counters(uint8_t *to, uint8_t *counter, int length, int size) {
  for (int i = 0; i < length; i += size) {
    copy(to + i, counter, size);
    for (int j = size - 1, carry = 1; j >= 0; j--, carry >>= 8)
      counter[j] = (uint8_t)(carry += counter[j]);
  }
}

// Messages that share the lanes of a batch, each with its own key.
typedef struct {
  int messages;
  int length; // of each, in bytes
  int share;  // the lanes that each gets
  const uint8_t *keys;
  uint8_t *ivs, *data;
} group;

static void schedule(const kernel *k, const group *g) {
  const uint8_t *lane_keys = g->keys;
  if (g->share > 1) {
    // 16 bytes at a time, the last first: what they spill into the next lane is then written over.
    for (int at = (job.key_bytes - 1) & ~15; at >= 0; at -= 16) {
      uint8_t *lane = batch + at;
      for (int m = 0; m < g->messages; m++) {
        const v128_t piece = wasm_v128_load(g->keys + m * job.key_bytes + at);
        for (int i = 0; i < g->share; i++, lane += job.key_bytes) wasm_v128_store(lane, piece);
      }
    }
    lane_keys = batch;
  }
  k->pack_keys(lane_keys);
  k->expand_keys();
}

// What goes into a message's lanes, for its next `length` bytes.
INLINE void fill(mode how, uint8_t *lanes, const uint8_t *text, uint8_t *iv, int length, int size) {
  if (how == CTR && size > 16)
    write_wide_counters(lanes, iv, length, size);
  else if (how == CTR)
    write_counters(lanes, iv, length, size);
  else if (how == CBC && !job.decrypting)
    add(lanes, text, iv, size);
  else
    copy(lanes, text, length);
}

// What becomes of those bytes, once the lanes have been through the cipher.
INLINE void drain(mode how, uint8_t *lanes, uint8_t *text, uint8_t *iv, int length, int size) {
  if (how == CTR) {
    add(text, text, lanes, length);
    return;
  }
  if (how == CBC && job.decrypting) {
    add(lanes, lanes, iv, size);
    add(lanes + size, lanes + size, text, length - size);
    copy(iv, text + length - size, size);
  } else if (how == CBC) {
    copy(iv, lanes, size);
  }
  copy(text, lanes, length);
}

// One message's whole batches in CTR, counted on the kernel's slices. It gives the bytes done.
OUTLINE int count_in_slices(const kernel *k, uint8_t *text, uint8_t *iv, int length) {
  static vec first[128];
  const int size = job.block_bytes, stride = 128 * size, batches = length / stride;
  _Static_assert(DATA_BYTES / 4 <= 1 << COUNTED_BITS, "a run must not count past its low bits");
  write_counters(batch, iv, stride, size);
  k->pack(batch);
  copy((uint8_t *)first, (const uint8_t *)k->slices, 8 * size * (int)sizeof(vec));
  for (int nth = 0; nth < batches; nth++, text += stride) {
    if (k->encrypt_counters) {
      k->encrypt_counters(first, nth);
    } else {
      count_high_bits(k->slices, first, count_low_bits(k->slices, first, nth), 8 * size);
      k->encrypt();
    }
    k->unpack(batch);
    add(text, text, batch, stride);
  }
  for (int j = size - 1, carry = 128 * (batches - 1); j >= 0; j--, carry >>= 8)
    iv[j] = (uint8_t)(carry += iv[j]);
  return batches * stride;
}

INLINE void run_group(const kernel *k, mode how, group g, int size) {
  void (*const rounds)(void) = job.decrypting ? k->decrypt : k->encrypt;
  const int stride = g.share * size;
  int at = 0;
  // Where the next blocks already lie as a full batch, ECB works on them in place.
  if (how == ECB && g.messages * g.share == k->lanes && (g.messages == 1 || g.length == stride)) {
    for (; at + stride <= g.length; at += stride) {
      k->pack(g.data + at);
      rounds();
      k->unpack(g.data + at);
    }
  }
  if (how == CTR && k->slices && g.messages == 1 && g.length >= FEWEST_COUNTED * stride)
    at = count_in_slices(k, g.data, g.ivs, g.length);
  for (; at < g.length; at += stride) {
    const int length = g.length - at < stride ? g.length - at : stride;
    for (int m = 0; m < g.messages; m++)
      fill(how, batch + m * stride, g.data + m * g.length + at, g.ivs + m * size, length, size);
    k->pack(batch);
    rounds();
    k->unpack(batch);
    for (int m = 0; m < g.messages; m++)
      drain(how, batch + m * stride, g.data + m * g.length + at, g.ivs + m * size, length, size);
  }
}

// Encrypts or decrypts `messages` messages of `length` bytes in place, `together` at a time, and
// leaves each IV ready for its message's next piece. For that piece, if there was only one group,
// `keyed` says that the round keys are still there.
EXPORT("run")
void run(const kernel *k, mode how, int messages, int length, int together, bool keyed) {
  REQUIRE(k->lanes <= MAX_LANES);
  // In CBC encryption a block waits for the one before, so lanes can only go to other messages.
  const bool serial = how == CBC && !job.decrypting;
  for (int first = 0; first < messages; first += together) {
    const int count = messages - first < together ? messages - first : together;
    const group g = {count,
                     length,
                     serial ? 1 : k->lanes / count,
                     keys + first * job.key_bytes,
                     ivs + first * job.block_bytes,
                     data + first * length};
    if (!keyed) schedule(k, &g);
    if (job.block_bytes == 8)
      run_group(k, how, g, 8); // compiled apart: the usual size
    else
      run_group(k, how, g, job.block_bytes);
  }
}

// One phase of one batch, `times` over: for traces, and to time the phases apart. The numbers are
// those of PHASES in model/trace.ts.
EXPORT("repeat") void repeat(const kernel *k, int phase, int times) {
  for (int i = 0; i < times; i++) {
    if (phase == 0)
      k->pack_keys(keys);
    else if (phase == 1)
      k->expand_keys();
    else if (phase == 2)
      k->pack(data);
    else if (phase == 3)
      (job.decrypting ? k->decrypt : k->encrypt)();
    else
      k->unpack(data);
  }
}
