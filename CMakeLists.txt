cmake_minimum_required(VERSION 3.20...4.0)
project(showhand LANGUAGES CXX)

option(SHOWHAND_PYTHON "Build the Python extension" ON)
option(SHOWHAND_TESTS "Build the native tests" OFF)
option(SHOWHAND_UNITY "Compile the bindings as one unit; off, an edit to one rebuilds sooner" ON)
option(SHOWHAND_WERROR "Treat warnings as errors" OFF)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_CXX_VISIBILITY_PRESET hidden)
set(CMAKE_VISIBILITY_INLINES_HIDDEN ON)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
# Link-time optimisation could move a kernel's instructions into code that every CPU runs.
set(CMAKE_INTERPROCEDURAL_OPTIMIZATION OFF)

if(MSVC)
  add_compile_options(/W3 /utf-8 $<$<BOOL:${SHOWHAND_WERROR}>:/WX>)
else()
  # No fused multiply-add, so that every CPU rounds alike.
  add_compile_options(-Wall -Wextra -Wshadow -ffp-contract=off
                      $<$<BOOL:${SHOWHAND_WERROR}>:-Werror>)
endif()
include_directories(cpp)
find_package(Threads REQUIRED)

file(GLOB core_sources CONFIGURE_DEPENDS cpp/base/*.cpp cpp/random/*.cpp cpp/rankings/*.cpp
     cpp/simd/*.cpp)
list(FILTER core_sources EXCLUDE REGEX "/simd/kernel\\.cpp$")
add_library(showhand_core STATIC ${core_sources})
target_link_libraries(showhand_core PUBLIC Threads::Threads $<$<PLATFORM_ID:Windows>:bcrypt>)

# Compiles the one kernel source for an instruction set, into a namespace of that name.
function(add_kernel name)
  add_library(kernel_${name} OBJECT cpp/simd/kernel.cpp)
  target_compile_definitions(kernel_${name} PRIVATE SHOWHAND_KERNEL=${name}
                             SHOWHAND_LANES="lanes/${name}.hpp")
  target_compile_options(kernel_${name} PRIVATE ${ARGN})
  target_sources(showhand_core PRIVATE $<TARGET_OBJECTS:kernel_${name}>)
endfunction()

add_kernel(baseline)
include(CheckCXXSourceCompiles)
check_cxx_source_compiles("
  #if !defined(__x86_64__) && !defined(_M_X64)
  #error
  #endif
  int main() {}" SHOWHAND_X86)
if(SHOWHAND_X86)
  target_compile_definitions(showhand_core PRIVATE SHOWHAND_X86)
  if(MSVC)
    add_kernel(sse4)
    add_kernel(avx2 /arch:AVX2)
    add_kernel(avx512 /arch:AVX512)
    add_kernel(avx512icl /arch:AVX512)
  else()
    add_kernel(sse4 -msse4.1)
    add_kernel(avx2 -mavx2)
    add_kernel(avx512 -mavx512f -mavx512bw)
    add_kernel(avx512icl -mavx512f -mavx512bw -mavx512bitalg -mavx512vbmi -mgfni)
  endif()
else()
  check_cxx_source_compiles("
    #if !defined(__AARCH64EL__) || !defined(__ARM_NEON) || !defined(__GNUC__)
    #error
    #endif
    int main() {}" SHOWHAND_NEON)
  if(SHOWHAND_NEON)
    target_compile_definitions(showhand_core PRIVATE SHOWHAND_NEON)
    add_kernel(neon)
  endif()
endif()

if(SHOWHAND_PYTHON)
  find_package(Python 3.11 REQUIRED COMPONENTS Interpreter Development.Module)
  find_package(pybind11 CONFIG REQUIRED)
  # The native tests reach no higher than the kernels.
  file(GLOB upper_sources CONFIGURE_DEPENDS cpp/odds/*.cpp cpp/games/*/*.cpp cpp/envs/*.cpp
       cpp/search/*.cpp cpp/solver/*.cpp)
  target_sources(showhand_core PRIVATE ${upper_sources})
  file(GLOB binding_sources CONFIGURE_DEPENDS cpp/bindings/*.cpp)
  pybind11_add_module(_core ${binding_sources})
  # Each unit would compile pybind11's own functions again, which is most of its time. The kernels
  # are targets of their own, so no instruction set's code joins this one.
  set_target_properties(_core PROPERTIES UNITY_BUILD ${SHOWHAND_UNITY} UNITY_BUILD_BATCH_SIZE 0)
  target_link_libraries(_core PRIVATE showhand_core)
  target_include_directories(_core PRIVATE python/showhand/include)
  target_compile_definitions(_core PRIVATE SHOWHAND_VERSION="${SKBUILD_PROJECT_VERSION}")
  target_compile_options(_core PRIVATE $<$<PLATFORM_ID:Linux>:-fno-plt>)
  target_link_options(
    _core PRIVATE
    "$<$<PLATFORM_ID:Linux>:LINKER:--version-script=${PROJECT_SOURCE_DIR}/cpp/bindings/exports.map>"
    "$<$<PLATFORM_ID:Darwin>:LINKER:-exported_symbols_list,${PROJECT_SOURCE_DIR}/cpp/bindings/exports.txt>")
  install(TARGETS _core DESTINATION showhand)
  # A GPU's kernels are compiled from these, where they are used.
  install(DIRECTORY cpp/base cpp/gpu cpp/random cpp/rankings DESTINATION showhand/_cuda/headers
          FILES_MATCHING PATTERN *.hpp)
  install(FILES cpp/lanes/cuda.hpp cpp/lanes/lanes.hpp DESTINATION showhand/_cuda/headers/lanes)
  install(FILES cpp/odds/winners.hpp DESTINATION showhand/_cuda/headers/odds)
endif()

if(SHOWHAND_TESTS)
  enable_testing()
  add_subdirectory(cpp/tests)
endif()
