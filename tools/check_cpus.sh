#!/usr/bin/env bash
# Checks python/showhand/checksum.txt against the reference, this CPU's kernels and emulated CPUs.
#
#   tools/check_cpus.sh PYTHON X86_CXX ARM_CXX
#   tools/check_cpus.sh python g++ aarch64-linux-gnu-g++
#
# Runs on x86-64 Linux, with CMake and qemu-user. PYTHON must have showhand installed.
# With EXHAUSTIVE=1, neon gets all the native tests, and so every hand of five to seven cards.
set -euo pipefail
[ $# = 3 ] || { echo "usage: $0 PYTHON X86_CXX ARM_CXX" >&2; exit 2; }
python=$1 x86_cxx=$2 arm_cxx=$3
root=$(cd "$(dirname "$0")/.." && pwd)
expected=$(xargs <"$root/python/showhand/checksum.txt")
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

build() { # CPU CXX TARGET...; static, so that the emulator needs no libraries
  cmake -S "$root" -B "$work/$1" -DCMAKE_BUILD_TYPE=Release -DCMAKE_CXX_COMPILER="$2" \
    -DCMAKE_SYSTEM_NAME=Linux -DCMAKE_SYSTEM_PROCESSOR="$1" -DCMAKE_EXE_LINKER_FLAGS=-static \
    -DSHOWHAND_PYTHON=OFF -DSHOWHAND_TESTS=ON -DSHOWHAND_WERROR=ON >/dev/null
  cmake --build "$work/$1" --target "${@:3}" >"$work/log" 2>&1 || { cat "$work/log"; exit 1; }
}

run() { # TITLE LAST_KERNEL COMMAND...; the kernel shows that the CPU is the one that was meant
  echo "== $1"
  "${@:3}" | tee "$work/log"
  tail -n 1 "$work/log" | grep -q " $2" || { echo "the best kernel should be $2" >&2; exit 1; }
}

run "The reference" reference "$python" "$root/tools/checksum.py" --reference
run "The extension on this CPU" "" "$python" "$root/tools/checksum.py"
# NumPy's wheels need SSE4.2, so Python can go no further back. OpenBLAS must detect that CPU.
executable=$("$python" -c 'import sys; print(sys.executable)')
run "The extension on Nehalem (no AVX)" sse4 \
  qemu-x86_64 -cpu Nehalem -U OPENBLAS_CORETYPE "$executable" "$root/tools/checksum.py"

build x86_64 "$x86_cxx" checksum
run "The core on the first Opteron (SSE2)" baseline \
  qemu-x86_64 -cpu Opteron_G1 "$work/x86_64/cpp/tests/checksum" "$expected"
run "The core on Penryn (SSE4.1)" sse4 \
  qemu-x86_64 -cpu Penryn "$work/x86_64/cpp/tests/checksum" "$expected"
run "The core on AVX2 without AVX-512" avx2 \
  qemu-x86_64 -cpu Nehalem,+xsave,+avx,+avx2 "$work/x86_64/cpp/tests/checksum" "$expected"

build aarch64 "$arm_cxx" checksum native_tests
run "The core on Cortex-A53 (aarch64)" neon \
  qemu-aarch64 -cpu cortex-a53 "$work/aarch64/cpp/tests/checksum" "$expected"

tests=(all_five_card_hands rows_of_cards a_bad_card)
[ -z "${EXHAUSTIVE:-}" ] || tests=("")
for name in "${tests[@]}"; do
  SHOWHAND_KERNEL=neon qemu-aarch64 -cpu cortex-a53 "$work/aarch64/cpp/tests/native_tests" "$name"
done
