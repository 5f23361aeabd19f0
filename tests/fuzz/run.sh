#!/usr/bin/env bash
# usage: tests/fuzz/run.sh NAME [SECONDS]
# Fuzzes tests/fuzz/NAME.cpp with libFuzzer under AddressSanitizer and UndefinedBehaviorSanitizer. Needs clang-19,
# libclang-rt-19-dev and, for the resources, a build in $MUSTER_BUILD, else build/. NAME.dict lists words to try.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/../.."

target=tests/fuzz/${1:?name a file of tests/fuzz, without its extension}
build=${MUSTER_BUILD:-build}
work=$build/fuzz/$1
mkdir -p "$work/corpus" "$build/fuzz/core"

read -ra qt_headers < <(pkg-config --cflags Qt6Core)
read -ra qt_libraries < <(pkg-config --libs Qt6Core)
compile=(clang++-19 -std=c++23 -gline-tables-only -fPIC -I. "${qt_headers[@]}" -DMUSTER_VERSION='"0"'
    -Wno-deprecated-declarations "-fsanitize=fuzzer-no-link,address,undefined" -fno-sanitize-recover=all)

# All of core is compiled again, since objects from GCC and Clang do not mix. The targets share the result.
objects=()
while read -r folder; do
    objects+=("$build/fuzz/core/${folder//\//-}.o")
    if [[ ! -f ${objects[-1]} || -n $(find core -newer "${objects[-1]}" \( -name '*.h' -o -path "$folder/*" \)) ]]; then
        printf '#include "%s"\n' "$folder"/*.cpp | "${compile[@]}" -x c++ -c - -o "${objects[-1]}"
    fi
done < <(find core -mindepth 1 -type d)

mapfile -t resources < <(find "$build/core" -name 'qrc_*.o')
"${compile[@]}" -fsanitize=fuzzer "$target.cpp" "${objects[@]}" "${resources[@]}" "${qt_libraries[@]}" \
    -lcmark-gfm-extensions -lcmark-gfm -lyaml-cpp -lsimdjson -lstemmer -o "$work/fuzzer"
"$work/fuzzer" -max_total_time="${2:-60}" -timeout=10 -dict="$target.dict" -artifact_prefix="$work/" "$work/corpus"
