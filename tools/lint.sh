#!/usr/bin/env bash
# Runs the linters on the whole tree; given files, runs clang-tidy on only those.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."

list() {
    git ls-files --cached --others --exclude-standard -- "$@"
}

echo "shellcheck"
list dev .ci/run '*.sh' | xargs shellcheck --external-sources

echo "luacheck"
list '*.lua' | xargs luacheck --quiet --no-color

echo "lua-language-server"
# shellcheck source=tools/packages.sh
source tools/packages.sh
checker=$(need_conda_program lua-language-server "$PWD/build/lua-checker")
mkdir -p build
# Each is a program of its own, with its own globals.
for program in src/script/lua assets/starter games/* tools; do
    sed "s|ROOT|$PWD|" tools/luarc.json >build/luarc.json
    "$checker" --check="$program" --checklevel=Warning --configpath="$PWD/build/luarc.json" \
        --logpath="$PWD/build/lua-log" --metapath="$PWD/build/lua-meta" | tr '\r' '\n' | sed '/^[ >=]*[0-9/]*$/d; /^Initializing/d'
done

echo "mypy"
list '*.py' | xargs mypy --strict --cache-dir=build/mypy

echo "clang-format"
list '*.cpp' '*.hpp' | xargs clang-format --dry-run --Werror

# Most of its time goes on library headers, so the whole tree is checked a folder at a time. The build
# folder is its own, because clang-tidy cannot read another compiler's precompiled headers. Parsing
# only the templates that are used skips a quarter of the work.
echo "clang-tidy"
folder=build/lint-folders unity=ON
[[ $# -eq 0 ]] || folder=build/lint-files unity=OFF
cmake -S . -B $folder -G Ninja -DCMAKE_CXX_COMPILER=clang++ -DCMAKE_EXPORT_COMPILE_COMMANDS=ON \
    -DCMAKE_DISABLE_PRECOMPILE_HEADERS=ON -DLINTEL_UNITY_BUILD=$unity -DLINTEL_BUILD_FUZZERS=ON >/dev/null
units() {
    sed -n 's/^ *"file": "\(.*\)",\{0,1\}$/\1/p' $folder/compile_commands.json | grep -v "/$folder/.*\.cpp$" | sort -u
}
without_counts() {
    sed '/^[0-9]* warnings\{0,1\} generated\.$/d'
}
if [[ $# -eq 0 ]]; then units; else list "$@" ':!src/platform/windows'; fi |
    xargs -r -d '\n' -n 1 -P "$(nproc)" clang-tidy -p $folder --quiet --extra-arg=-fdelayed-template-parsing 2>&1 |
    without_counts

# With the headers of Debian's MinGW, since clang-tidy cannot read a newer standard library.
echo "clang-tidy, for Windows"
printf '#include "%s"\n' "$PWD"/src/platform/windows/*.cpp >build/lint-windows.cpp
mingw=(/usr/lib/gcc/x86_64-w64-mingw32/*-posix/include/c++)
clang-tidy --quiet --config-file=.clang-tidy --header-filter=/src/platform/windows/ build/lint-windows.cpp -- \
    --target=x86_64-w64-mingw32 -std=c++20 -Iinclude -Isrc -nostdinc++ -isystem "${mingw[0]}" \
    -isystem "${mingw[0]}/x86_64-w64-mingw32" -idirafter /usr/include 2>&1 | without_counts
