#!/usr/bin/env bash
# usage: tests/fuzz/run.sh NAME [SECONDS]
# Fuzzes tests/fuzz/NAME.cpp with libFuzzer under AddressSanitizer and UndefinedBehaviorSanitizer. Needs clang-19,
# libclang-rt-19-dev and, for the resources, a build in $MUSTER_BUILD, else build/. The file's "// Uses:" line names
# every folder of core that it needs: GCC's objects cannot stand in, since the two compilers lay out JSON differently.
# NAME.dict lists words to try.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/../.."

target=tests/fuzz/${1:?name a file of tests/fuzz, without its extension}
build=${MUSTER_BUILD:-build}
work=$build/fuzz/$1
mkdir -p "$work/corpus"

read -ra folders < <(sed -n 's|^// Uses: ||p' "$target.cpp")
units=()
for folder in "${folders[@]}"; do
    units+=("$work/${folder//\//-}.cpp")
    printf '#include "%s"\n' "$folder"/*.cpp >"${units[-1]}"
done
read -ra qt < <(pkg-config --cflags --libs Qt6Core)
mapfile -t resources < <(find "$build/core" -name 'qrc_*.o')
clang++-19 -std=c++23 -gline-tables-only -fPIC -I. -fsanitize=fuzzer,address,undefined -fno-sanitize-recover=all \
    "$target.cpp" "${units[@]}" "${resources[@]}" "${qt[@]}" -lcmark-gfm-extensions -lcmark-gfm -lyaml-cpp \
    -o "$work/fuzzer"

"$work/fuzzer" -max_total_time="${2:-60}" -timeout=10 -dict="$target.dict" -artifact_prefix="$work/" "$work/corpus"
