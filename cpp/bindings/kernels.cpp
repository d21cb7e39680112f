// Which batch kernel runs.
#include <pybind11/stl.h>

#include "bindings/python.hpp"
#include "simd/kernel.hpp"

namespace showhand::bindings::for_kernels {

void bind(py::module_& module) {
  module.def("kernel", [] { return simd::active_kernel().name; });
  module.def("use_kernel", [](std::string_view name) { simd::use_kernel(name); });
  module.def("kernels", [] {
    std::vector<std::string> names;
    for (const simd::Kernel* kernel : simd::usable_kernels()) names.push_back(kernel->name);
    return names;
  });
}

}  // namespace showhand::bindings::for_kernels
