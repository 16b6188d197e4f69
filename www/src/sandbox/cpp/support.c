// Linked into every C and C++ program: the checks that stop it at a bug, and the hooks whose calls
// the probe puts into the student's functions.
#include <stdint.h>
#include <string.h>

#define EXPORT(name) __attribute__((export_name(#name)))
#define IMPORT(name) __attribute__((import_module("boardcover"), import_name(#name)))

// Ends the run with a note of this kind. The detail may hold {name} and {number}.
IMPORT(fail) _Noreturn void boardcover_fail(const char *kind, const char *detail, const char *name, int number);
IMPORT(check_limits) void boardcover_check_limits(void);

IMPORT(step) void boardcover_record_step(int function, int line, int address, int kind, int frame);
IMPORT(bind) void boardcover_record_bind(int local, int address);
IMPORT(give) void boardcover_record_give(int64_t value);

// Hooks

enum { HOOKS_PER_CHECK = 2000, MOST_FUNCTIONS = 16384 };
// Fills the memory on both sides of each array from `new` or malloc, and the first of all.
static const uint32_t GUARD = 0xB7C0FE5D;
enum { GUARD_WORDS = 16, NULL_WORDS = 256 };

int boardcover_line, boardcover_fuel = HOOKS_PER_CHECK;
static struct { uint32_t calls, depth, is_recursive; } functions[MOST_FUNCTIONS];

EXPORT(refuel) void boardcover_refuel(void) {
  boardcover_fuel = HOOKS_PER_CHECK;
  boardcover_check_limits();
}

EXPORT(overrun) void boardcover_overrun(uintptr_t address) {
  boardcover_fail(address < 4 * NULL_WORDS ? "null" : "index", "", "", 0);
}

EXPORT(enter) void boardcover_enter(int function) {
  functions[function].calls++;
  if (functions[function].depth++) functions[function].is_recursive = 1;
}

EXPORT(leave) void boardcover_leave(int function) { functions[function].depth--; }

// The probe can call only what the module exports.
EXPORT(step) void boardcover_step(int function, int line, int address, int kind, int frame) {
  boardcover_record_step(function, line, address, kind, frame);
}
EXPORT(bind) void boardcover_bind(int local, int address) { boardcover_record_bind(local, address); }
EXPORT(give) void boardcover_give(int64_t value) { boardcover_record_give(value); }

EXPORT(line) int boardcover_last_line(void) { return boardcover_line; }

EXPORT(recursive_calls) uint32_t boardcover_recursive_calls(int function) {
  return functions[function].is_recursive ? functions[function].calls : 0;
}

// Memory

void *__real_malloc(size_t size);
void __real_free(void *block);

static void fill(volatile uint32_t *words, int count, uint32_t value) {
  while (count--) *words++ = value;
}

__attribute__((constructor(101))) static void guard_null(void) {
  uint32_t *volatile null = 0;
  fill(null, NULL_WORDS, GUARD);
}

// A block is its size, a guard, the array, and a guard.
static uint32_t *block_of(void *array) { return (uint32_t *)array - GUARD_WORDS; }

static void set_guards(uint32_t *block, uint32_t value) {
  fill(block + 1, GUARD_WORDS - 1, value);
  fill(block + GUARD_WORDS + (block[0] + 3) / 4, GUARD_WORDS, value);
}

void *__wrap_malloc(size_t size) {
  if (size > INT32_MAX) boardcover_fail("exception", "an array's size is negative, or far too large", "", 0);
  uint32_t *block = __real_malloc(size + 3 + 8 * GUARD_WORDS);
  if (!block) boardcover_fail("memory", "", "", 0);
  block[0] = size;
  set_guards(block, GUARD);
  return block + GUARD_WORDS;
}

void __wrap_free(void *array) {
  // The library makes some blocks of its own, with no guards.
  if (!array || ((uint32_t *)array)[-1] != GUARD) return __real_free(array);
  set_guards(block_of(array), 0);
  __real_free(block_of(array));
}

void *__wrap_calloc(size_t count, size_t size) {
  size_t bytes = size && count > SIZE_MAX / size ? SIZE_MAX : count * size;
  return memset(__wrap_malloc(bytes), 0, bytes);
}

void *__wrap_realloc(void *old, size_t size) {
  void *array = __wrap_malloc(size);
  if (old) memcpy(array, old, *block_of(old) < size ? *block_of(old) : size);
  __wrap_free(old);
  return array;
}

// The compiler's checks, and the library's

struct place { const char *file; uint32_t line, column; };
struct type { uint16_t kind, log_bits_and_sign; char name[]; };
struct bounds { struct place place; struct type *array, *index; };

void __ubsan_handle_out_of_bounds_abort(struct bounds *bounds, uintptr_t index) {
  // An index that is wider than a pointer comes by its address.
  int number = bounds->index->log_bits_and_sign >> 1 > 5 ? *(int *)index : (int)index;
  boardcover_fail("index", "index {number} of {name}", bounds->array->name, number);
}

void __ubsan_handle_divrem_overflow_abort(void *place, uintptr_t left, uintptr_t right) {
  boardcover_fail("division", "", "", 0);
}

void __ubsan_handle_missing_return(void *place) { boardcover_fail("noReturn", "", "", 0); }

_Noreturn void boardcover_assertion(const char *message) {
  const char *cause = strstr(message, "failed: ");
  boardcover_fail(strstr(message, "index") ? "index" : "exception", "{name}", cause ? cause + 8 : message, 0);
}

// The library is built without exceptions, so to throw one is to end the run.

struct type_info { void *methods; const char *name; };

void *__cxa_allocate_exception(size_t size) { return __real_malloc(size); }
void __cxa_free_exception(void *exception) {}

void __cxa_throw(void *exception, struct type_info *type, void *destructor) {
  boardcover_fail("thrown", "{name}", type->name, 0);
}

__attribute__((weak)) int system(const char *command) { return 0; }
