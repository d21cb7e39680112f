// AVX-512 intrinsics in portable code, from SIMDe.
#pragma once

#define SIMDE_ENABLE_NATIVE_ALIASES
#include <simde/x86/avx512.h>
#include <simde/x86/gfni.h>

#include <cmath>
#include <cstring>

// Older versions of SIMDe lack these.
#if !defined(_mm512_testn_epi16_mask)
#define _mm512_testn_epi16_mask(a, b) simde__mmask32(~simde_mm512_test_epi16_mask(a, b))
#endif
#if !defined(_mm512_cmpgt_epi16_mask)
#define _mm512_cmpgt_epi16_mask(a, b) simde__mmask32(~simde_mm512_cmpge_epi16_mask(b, a))
#endif
#if !defined(_mm512_maskz_loadu_epi8)
inline simde__m512i emulated_maskz_loadu_epi8(simde__mmask64 wanted, const void* from) {
  unsigned char bytes[64]{};
  for (int i = 0; i < 64; ++i) {
    if (wanted >> i & 1) bytes[i] = static_cast<const unsigned char*>(from)[i];
  }
  return simde_mm512_loadu_si512(bytes);
}
#define _mm512_maskz_loadu_epi8 emulated_maskz_loadu_epi8
#endif

// Converts 16 lanes one by one, with the rounding that the CPU does.
template <class To, class From, class Result, class Vector>
Result emulated_conversion(const Vector& vector) {
  From from[16];
  To to[16];
  std::memcpy(from, &vector, sizeof from);
  for (int i = 0; i < 16; ++i) to[i] = To(std::nearbyint(from[i]));
  Result result;
  std::memcpy(&result, to, sizeof to);
  return result;
}
#if !defined(_mm512_cvtepi16_epi32)
#define _mm512_cvtepi16_epi32(a) emulated_conversion<int, short, simde__m512i>(a)
#endif
#if !defined(_mm512_cvtepi32_ps)
#define _mm512_cvtepi32_ps(a) emulated_conversion<float, int, simde__m512>(a)
#endif
#if !defined(_mm512_cvtps_epi32)
#define _mm512_cvtps_epi32(a) emulated_conversion<int, float, simde__m512i>(a)
#endif
