// These loops wait on memory, so SSE2, which every x86-64 CPU has, serves all the kernels. Other
// CPUs run the plain loops that finish each job.
#include "simd/narrow.hpp"

#if defined(__SSE2__) || defined(_M_X64)
#define SHOWHAND_SSE2
#include <emmintrin.h>
#endif

#include <algorithm>
#include <span>

#include "lanes/blocks.hpp"

namespace showhand {
namespace {

using simd::kMostRows;

// In bytes: a cache line, what one stream reads in its turn, how far before that it asks for
// memory, and the least that is worth a stream.
constexpr std::size_t kLine = 64, kTurn = 256, kAhead = 512, kPage = 4000;
constexpr std::size_t kMostStreams = 8;
constexpr std::ptrdiff_t kMostSpan = 16;  // values from row to row that are worth narrowing whole

template <class T>
Card to_byte(T value) {
  return Card(value) | Card(value >> 7 ? 0x80 : 0);
}

#ifdef SHOWHAND_SSE2
// A vector of values of Size bytes, each in a lane of Lane bytes. Packing saturates, so what
// is out of range stays so, even where the halves of a 64-bit value are packed as two values.
template <std::size_t Size, std::size_t Lane = 1>
SHOWHAND_INLINE __m128i packed(const char* from) {
  if constexpr (Lane == Size) {
    return _mm_loadu_si128(reinterpret_cast<const __m128i*>(from));
  } else {
    const __m128i low = packed<Size, 2 * Lane>(from);
    const __m128i high = packed<Size, 2 * Lane>(from + 8 * Size / Lane);
    return Lane == 1 ? _mm_packs_epi16(low, high) : _mm_packs_epi32(low, high);
  }
}
#endif

// Values that follow each other. Memory is asked for `ahead` bytes before it is read.
template <class T>
SHOWHAND_INLINE void narrow_run(const char* from, std::size_t count, std::size_t ahead,
                                Card* __restrict out) {
  std::size_t i = 0;
#ifdef SHOWHAND_SSE2
  for (; i + 16 <= count; i += 16) {
    const char* const at = from + i * sizeof(T);
    for (std::size_t line = 0; line < 16 * sizeof(T); line += kLine) {
      simd::prefetch(at, ahead + line);
    }
    _mm_storeu_si128(reinterpret_cast<__m128i*>(out + i), packed<sizeof(T)>(at));
  }
#else
  for (std::size_t line = 0; line < count * sizeof(T); line += kLine) {
    simd::prefetch(from, ahead + line);
  }
#endif
  for (; i < count; ++i) {
    T value;
    std::memcpy(&value, from + i * sizeof(T), sizeof value);
    out[i] = to_byte(value);
  }
}

SHOWHAND_INLINE void narrow_run(int size, const char* from, std::size_t count, std::size_t ahead,
                                Card* out) {
  with_unsigned(size, [&]<class T>(T) { narrow_run<T>(from, count, ahead, out); });
}

struct Run {
  const char* from;
  int item_size;
  Card* out;
};

// Takes turns, because memory serves several streams faster than one. In the next block each run
// goes on `leap` bytes past its end.
void narrow_together(std::span<const Run> runs, std::size_t count, std::size_t leap) {
  int widest = 1;
  for (const Run& run : runs) widest = std::max(widest, run.item_size);
  const std::size_t turn = kTurn / widest;
  for (std::size_t done = 0; done < count; done += turn) {
    for (const Run& run : runs) {
      const std::size_t size = std::size_t(run.item_size);
      const std::size_t ahead = kAhead + ((count - done) * size <= kAhead ? leap : 0);
      narrow_run(run.item_size, run.from + done * size, std::min(turn, count - done), ahead,
                 run.out + done);
    }
  }
}

// One long run, as a stream for each page or so.
void narrow_in_parts(int size, const char* from, std::size_t count, Card* out) {
  const std::size_t ways = std::clamp<std::size_t>(count * size / kPage, 1, kMostStreams);
  const std::size_t part = count / ways / 16 * 16, done = ways * part;
  Run runs[kMostStreams];
  for (std::size_t i = 0; i < ways; ++i) runs[i] = {from + i * part * size, size, out + i * part};
  narrow_together({runs, ways}, part, (count - part) * size);
  narrow_run(size, from + done * size, count - done, 0, out + done);
}

// Rows of bytes, with any strides. A row that has enough others after it in memory is moved whole,
// with bytes to spare that the next one overwrites.
template <std::size_t Width>
void gather(const char* from, std::ptrdiff_t row_stride, std::ptrdiff_t column_stride,
            std::size_t count, Card* __restrict out) {
  const std::size_t ahead = std::size_t(row_stride) * (row_stride < 16 ? kMostRows : 64);
  const auto start = [&](std::size_t row) { return from + std::ptrdiff_t(row) * row_stride; };
  std::size_t row = 0;
  const auto all_but = [&](std::size_t last, auto copy) {
    for (; row + 4 + last <= count; row += 4) {
      simd::prefetch(start(row), ahead);
      for (std::size_t i = row; i < row + 4; ++i) copy(start(i), out + i * Width);
    }
  };
  const auto bytewise = [&](const char* at, Card* to) {
    for (std::size_t i = 0; i < Width; ++i) to[i] = Card(at[std::ptrdiff_t(i) * column_stride]);
  };
  const bool rising = row_stride >= 4;
  if (column_stride == 1 && rising) {
    all_but(4, [](const char* at, Card* to) { std::memcpy(to, at, std::bit_ceil(Width)); });
  } else if (column_stride == 1) {
    all_but(0, [](const char* at, Card* to) { std::memcpy(to, at, Width); });
#ifdef SHOWHAND_SSE2
  } else if (column_stride == 2 && rising) {  // one of two hands that were dealt in turn
    all_but(4, [](const char* at, Card* to) {
      const __m128i even = _mm_and_si128(packed<1>(at), _mm_set1_epi16(0xFF));
      _mm_storel_epi64(reinterpret_cast<__m128i*>(to), _mm_packus_epi16(even, even));
    });
#endif
  } else {
    all_but(0, bytewise);
  }
  for (; row < count; ++row) bytewise(start(row), out + row * Width);
}

constexpr decltype(&gather<1>) kGather[kMostNarrowed] = {gather<1>, gather<2>, gather<3>, gather<4>,
                                                         gather<5>, gather<6>, gather<7>};

// From a line of bytes for each column to rows.
void transpose(const Card (*lines)[kMostRows], std::size_t width, std::size_t count, Card* out) {
  std::size_t row = 0;
#ifdef SHOWHAND_SSE2
  // Three perfect shuffles interleave eight vectors. Each row overwrites the spare end of the last.
  for (; row + 16 <= count; row += 16) {
    __m128i x[8], y[8];
    for (std::size_t i = 0; i < 8; ++i) {
      x[i] = _mm_loadu_si128(reinterpret_cast<const __m128i*>(lines[i < width ? i : 0] + row));
    }
    const auto shuffle = [](const __m128i* from, __m128i* to) {
      for (int i = 0; i < 4; ++i) {
        to[2 * i] = _mm_unpacklo_epi8(from[i], from[i + 4]);
        to[2 * i + 1] = _mm_unpackhi_epi8(from[i], from[i + 4]);
      }
    };
    shuffle(x, y), shuffle(y, x), shuffle(x, y);
    Card* to = out + row * width;
    for (int i = 0; i < 8; ++i, to += 2 * width) {
      _mm_storel_epi64(reinterpret_cast<__m128i*>(to), y[i]);
      _mm_storel_epi64(reinterpret_cast<__m128i*>(to + width), _mm_srli_si128(y[i], 8));
    }
  }
#endif
  if (row == count) return;
  kGather[width - 1](reinterpret_cast<const char*>(lines) + row, 1, kMostRows, count - row,
                     out + row * width);
}

void narrow_by_columns(const Matrix& matrix, std::size_t first, std::size_t count, Card* out) {
  Card lines[kMostNarrowed][kMostRows];
  Run runs[kMostNarrowed];
  std::size_t run_count = 0;
  for (std::size_t i = 0; i < matrix.columns; ++i) {
    const Matrix column = matrix.column(i);
    if (column.is_packed()) {
      runs[run_count++] = {column.row_start(first), column.item_size, lines[i]};
      continue;
    }
    with_unsigned(column.item_size, [&]<class T>(T) {
      for (std::size_t row = 0; row < count; ++row) {
        lines[i][row] = to_byte(column.bits<T>(first + row));
      }
    });
  }
  narrow_together({runs, run_count}, count, 0);
  transpose(lines, matrix.columns, count, out);
}

// Whether the rows are a slice of a slightly wider array's.
bool is_close_slice(const Matrix& matrix) {
  const std::ptrdiff_t size = matrix.item_size, across = matrix.column_stride;
  return across > 0 && across % size == 0 && matrix.row_stride % size == 0 &&
         across * std::ptrdiff_t(matrix.columns - 1) < matrix.row_stride &&
         matrix.row_stride <= kMostSpan * size;
}

}  // namespace

void narrow_rows(const Matrix& matrix, std::size_t first, std::size_t count, Card* out) {
  const std::size_t width = matrix.columns;
  const int size = matrix.item_size;
  if (width == 0) return;
  if (matrix.apart || matrix.is_swapped) return narrow_by_columns(matrix, first, count, out);
  const char* const start = matrix.row_start(first);
  if (matrix.is_packed()) return narrow_in_parts(size, start, count * width, out);
  if (size == 1 && matrix.row_stride != 1) {
    return kGather[width - 1](start, matrix.row_stride, matrix.column_stride, count, out);
  }
  if (!is_close_slice(matrix)) return narrow_by_columns(matrix, first, count, out);

  // Vectors narrow the values between the rows sooner than single loads would skip them.
  const std::ptrdiff_t down = matrix.row_stride / size, across = matrix.column_stride / size;
  Card span[kMostRows * kMostSpan];
  narrow_in_parts(size, start, (count - 1) * down + (width - 1) * across + 1, span);
  kGather[width - 1](reinterpret_cast<const char*>(span), down, across, count, out);
}

}  // namespace showhand
