#!/usr/bin/env bash
# usage: tests/fuzz/run.sh NAME [SECONDS]
# Fuzzes tests/fuzz/NAME.cpp with libFuzzer under AddressSanitizer and UndefinedBehaviorSanitizer. Needs clang-19,
# libclang-rt-19-dev and a build in $MUSTER_BUILD, else build/. The folder that the file's "// Instruments:" line names
# is compiled again with the sanitizers, and the rest of core comes from the build. NAME.dict lists words to try.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/../.."

target=tests/fuzz/${1:?name a file of tests/fuzz, without its extension}
build=${MUSTER_BUILD:-build}
work=$build/fuzz/$1
mkdir -p "$work/corpus"

folder=$(sed -n 's|^// Instruments: ||p' "$target.cpp")
printf '#include "%s"\n' "$folder"/*.cpp "$target.cpp" >"$work/unit.cpp"
read -ra qt <<<"$(pkg-config --cflags --libs Qt6Core)"
mapfile -t resources < <(find "$build/core" -name 'qrc_*.o')
clang++-19 -std=c++23 -O1 -g -fPIC -I. -fsanitize=fuzzer,address,undefined -fno-sanitize-recover=all \
    "$work/unit.cpp" "${resources[@]}" "$build/core/libmuster_core.a" "${qt[@]}" \
    -lcmark-gfm-extensions -lcmark-gfm -lyaml-cpp -o "$work/fuzzer"

"$work/fuzzer" -max_total_time="${2:-60}" -timeout=10 -dict="$target.dict" -artifact_prefix="$work/" "$work/corpus"
