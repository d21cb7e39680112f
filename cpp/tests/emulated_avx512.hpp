// AVX-512 intrinsics in portable code, from SIMDe.
#pragma once

#define SIMDE_ENABLE_NATIVE_ALIASES
#include <simde/x86/avx512.h>
#include <simde/x86/gfni.h>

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
