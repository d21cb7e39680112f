#include <atomic>
#include <cstdlib>

#if defined(SHOWHAND_X86) && defined(_MSC_VER)
#include <intrin.h>
#endif

#include "base/errors.hpp"
#include "simd/kernel.hpp"

namespace showhand::simd {

namespace baseline {
extern const Kernel kKernel;
}
namespace neon {
extern const Kernel kKernel;
}
namespace sse4 {
extern const Kernel kKernel;
}
namespace avx2 {
extern const Kernel kKernel;
}
namespace avx512 {
extern const Kernel kKernel;
}
namespace avx512icl {
extern const Kernel kKernel;
}

namespace {

std::vector<const Kernel*> detect() {
  std::vector<const Kernel*> kernels{&baseline::kKernel};
#if defined(SHOWHAND_NEON)
  kernels.push_back(&neon::kKernel);
#elif defined(SHOWHAND_X86)
#if defined(_MSC_VER)
  int basic[4], extended[4];
  __cpuid(basic, 1);
  __cpuidex(extended, 7, 0);
  const bool has_sse4 = basic[2] >> 9 & 1 && basic[2] >> 19 & 1;
  // The instructions count only if the operating system saves their registers.
  const unsigned long long saved = basic[2] >> 27 & 1 ? _xgetbv(0) : 0;
  const bool has_avx2 = (saved & 0x06) == 0x06 && extended[1] >> 5 & 1;
  const bool has_avx512 = (saved & 0xE6) == 0xE6 && extended[1] >> 16 & 1 && extended[1] >> 30 & 1;
  const bool has_icl = extended[2] >> 12 & 1 && extended[2] >> 1 & 1 && extended[2] >> 8 & 1;
#else
  const bool has_sse4 = __builtin_cpu_supports("ssse3") && __builtin_cpu_supports("sse4.1");
  const bool has_avx2 = __builtin_cpu_supports("avx2");
  const bool has_avx512 = __builtin_cpu_supports("avx512f") && __builtin_cpu_supports("avx512bw");
  const bool has_icl = __builtin_cpu_supports("avx512bitalg") &&
                       __builtin_cpu_supports("avx512vbmi") && __builtin_cpu_supports("gfni");
#endif
  if (has_sse4) kernels.push_back(&sse4::kKernel);
  if (has_avx2) kernels.push_back(&avx2::kKernel);
  if (has_avx2 && has_avx512) kernels.push_back(&avx512::kKernel);
  if (has_avx2 && has_avx512 && has_icl) kernels.push_back(&avx512icl::kKernel);
#endif
  return kernels;
}

const Kernel* named(std::string_view name) {
  std::string names;
  for (const Kernel* kernel : usable_kernels()) {
    if (kernel->name == name) return kernel;
    names += (names.empty() ? "" : ", ") + std::string(kernel->name);
  }
  throw ShowhandError("SHOWHAND_KERNEL is '" + std::string(name) + "', but this CPU runs only " +
                      names);
}

// While the variable names no usable kernel, every call throws.
std::atomic<const Kernel*>& active() {
  static std::atomic<const Kernel*> kernel = [] {
    const char* forced = std::getenv("SHOWHAND_KERNEL");
    return forced && *forced ? named(forced) : usable_kernels().back();
  }();
  return kernel;
}

}  // namespace

const std::vector<const Kernel*>& usable_kernels() {
  static const std::vector<const Kernel*> kernels = detect();
  return kernels;
}

const Kernel& active_kernel() { return *active().load(std::memory_order_relaxed); }

void use_kernel(const Kernel& kernel) { active() = &kernel; }

void use_kernel(std::string_view name) { active() = named(name); }

}  // namespace showhand::simd
