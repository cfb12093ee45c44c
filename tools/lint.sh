#!/usr/bin/env bash
# Runs the linters on the whole tree; given files, runs clang-tidy on only those.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."

list() {
    git ls-files --cached --others --exclude-standard -- "$@"
}

echo "shellcheck"
list dev .ci/run '*.sh' | xargs shellcheck --external-sources

echo "clang-format"
list '*.cpp' '*.hpp' | xargs clang-format --dry-run --Werror

# A build folder of its own, because clang-tidy cannot read another compiler's precompiled headers.
echo "clang-tidy"
cmake -S . -B build/lint -G Ninja -DCMAKE_CXX_COMPILER=clang++ -DCMAKE_EXPORT_COMPILE_COMMANDS=ON \
    -DCMAKE_DISABLE_PRECOMPILE_HEADERS=ON -DLINTEL_UNITY_BUILD=OFF -DLINTEL_BUILD_FUZZERS=ON >/dev/null
list "${@:-*.cpp}" | xargs -n 1 -P "$(nproc)" clang-tidy -p build/lint --quiet 2>&1 |
    sed '/^[0-9]* warnings\{0,1\} generated\.$/d'
