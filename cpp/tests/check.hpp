// The little that the native tests need: named tests and a check that says where it failed.
#pragma once

#include <stdexcept>
#include <string>
#include <vector>

#include "simd/kernel.hpp"

namespace showhand::tests {

struct Test {
  Test(const char* test_name, void (*test_body)()) : name(test_name), body(test_body) {
    all().push_back(this);
  }
  static std::vector<const Test*>& all();

  const char* name;
  void (*body)();
};

// The kernels that this CPU runs, and AVX-512 in emulation where the build has it; or the one
// that SHOWHAND_KERNEL names.
std::vector<const simd::Kernel*> kernels_to_test();

}  // namespace showhand::tests

#define TEST(name)                                              \
  static void name();                                           \
  static const showhand::tests::Test name##_entry(#name, name); \
  static void name()

#define CHECK(...)                                                                         \
  do {                                                                                     \
    if (!(__VA_ARGS__)) {                                                                  \
      throw std::logic_error(__FILE__ ":" + std::to_string(__LINE__) + ": " #__VA_ARGS__); \
    }                                                                                      \
  } while (false)
