#!/usr/bin/env bash
# Makes the shedding games' weights.bin anew, by self-play, in about seven minutes on one core.
# The flags are for speed, so another CPU or compiler gives other weights that play as well.
set -euo pipefail
cd "$(dirname "$0")/.."
mkdir -p build
g++ -std=c++20 -O3 -march=native -mprefer-vector-width=512 -ffast-math -fno-loop-unroll-and-jam -flto -Icpp \
  tools/train_bots.cpp cpp/search/{network,shedding_plan}.cpp cpp/envs/shedding_games.cpp \
  cpp/games/{paodekuai/plays,_shared/hints}.cpp -o build/train_bots
for run in doudizhu:800000 guandan:250000 big_two:600000 paodekuai:400000; do
  build/train_bots "${run%:*}" "${run#*:}" "python/showhand/games/${run%:*}/weights.bin"
done
