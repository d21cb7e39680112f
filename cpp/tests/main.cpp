// Runs the tests whose names contain the first argument, or all of them. SHOWHAND_KERNEL
// keeps them to one kernel.
#include <cstdio>
#include <cstdlib>
#include <cstring>

#include "tests/check.hpp"

namespace showhand::simd::avx512_emulated {
extern const Kernel kKernel;
}
namespace showhand::simd::avx512icl_emulated {
extern const Kernel kKernel;
}

namespace showhand::tests {

std::vector<const Test*>& Test::all() {
  static std::vector<const Test*> tests;
  return tests;
}

std::vector<const simd::Kernel*> kernels_to_test() {
  if (const char* forced = std::getenv("SHOWHAND_KERNEL"); forced && *forced) {
    return {&simd::active_kernel()};
  }
  std::vector<const simd::Kernel*> kernels = simd::usable_kernels();
#if defined(SHOWHAND_EMULATED_KERNEL)
  kernels.push_back(&simd::avx512_emulated::kKernel);
  kernels.push_back(&simd::avx512icl_emulated::kKernel);
#endif
  return kernels;
}

}  // namespace showhand::tests

int main(int count, char** arguments) {
  using namespace showhand;
  for (const simd::Kernel* kernel : tests::kernels_to_test())
    std::printf("kernel %s\n", kernel->name);
  int passed = 0, failed = 0;
  for (const tests::Test* test : tests::Test::all()) {
    if (count > 1 && !std::strstr(test->name, arguments[1])) continue;
    try {
      test->body();
      ++passed;
    } catch (const std::exception& error) {
      std::printf("%s failed on %s: %s\n", test->name, simd::active_kernel().name, error.what());
      ++failed;
    }
  }
  std::printf("%d passed, %d failed\n", passed, failed);
  return failed || !passed;
}
