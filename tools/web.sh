#!/usr/bin/env bash
# Builds the web player into build/web/player, installing what it needs first. With `test` it then
# plays packed games in Chromium, and tests the Tiled extension; with `lint` it checks the source of
# both instead. With `bench` it times the player beside the native program. With `browsers` it
# runs the page's tests in Firefox and WebKit.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."
# shellcheck source=tools/packages.sh
source tools/packages.sh
# shellcheck source=tools/sources.sh
source tools/sources.sh

tools=$PWD/build/tools
folder=$PWD/build/web

usage() {
    echo "Usage: ./dev web [test [NODE OPTION...] | browsers [firefox|webkit] [NODE OPTION...] | bench | lint [--write]]" >&2
    exit 2
}

# Debian's Emscripten is too old for C++20.
need_toolchain() {
    need_conda_package emscripten=4.0.9
    # The one that comes with it is too old for it.
    need_conda_package binaryen=121
    emscripten=$tools/emscripten/lib/emscripten-4.0.9
    export EM_CONFIG=$folder/emscripten.config EMSDK_PYTHON=$tools/emscripten/bin/python3
    mkdir -p "$folder"
    cat >"$EM_CONFIG" <<END
LLVM_ROOT = '$tools/emscripten/bin'
NODE_JS = '$tools/emscripten/bin/node'
BINARYEN_ROOT = '$tools/binaryen'
CACHE = '$folder/cache'
END
}

build() {
    need_packages cmake=cmake ninja-build=ninja dpkg-dev=dpkg-source xz-utils=xz \
        libexpected-dev=h:tl/expected.hpp libfmt-dev=pc:fmt libhwy-dev=pc:libhwy \
        libtomlplusplus-dev=pc:tomlplusplus libxxhash-dev=pc:libxxhash
    need_sources "$folder/sources" lua5.4 libogg libvorbis libzstd utf8proc
    need_toolchain
    quietly cmake -S . -B "$folder" -G Ninja --toolchain "$emscripten/cmake/Modules/Platform/Emscripten.cmake" \
        -DCMAKE_BUILD_TYPE=Release -DCMAKE_{C,CXX}_FLAGS_RELEASE='-O3 -DNDEBUG' \
        -DLINTEL_BUILD_TESTS=OFF -DLINTEL_WARNINGS_AS_ERRORS="${CI:-OFF}"
    cmake --build "$folder" --parallel "$(nproc)" >&2
}

# Node.js comes with Emscripten.
need_node_packages() {
    need_toolchain
    mkdir -p "$folder/bin"
    ln -sf "$tools"/emscripten/bin/{node,npm} "$folder/bin"
    PATH=$PWD/tests/web/node_modules/.bin:$folder/bin:$PATH
    [[ ! tests/web/node_modules/.package-lock.json -nt tests/web/package.json ]] || return 0
    (cd tests/web && npm install --no-package-lock --no-audit --no-fund --ignore-scripts --loglevel=error >&2)
}

# run_tests BROWSER [ARGUMENT OF `node --test`...]. LINTEL, CHROMIUM and FIREFOX may name those programs.
run_tests() {
    local display=()
    export LINTEL_BROWSER=$1
    shift
    export LINTEL=${LINTEL:-$PWD/build/release/lintel} LINTEL_PLAYERS=$folder/players
    if [[ ! -x $LINTEL ]]; then
        echo "There is no program at $LINTEL to pack games with; run ./dev test first." >&2
        exit 1
    fi
    case $LINTEL_BROWSER in
        chromium)
            [[ -n ${CHROMIUM:-} ]] || need_packages chromium=chromium
            export CHROMIUM=${CHROMIUM:-$(command -v chromium)}
            ;;
        firefox) [[ -n ${FIREFOX:-} ]] || need_packages "${firefox_packages[@]}" ;;
        webkit)
            need_packages "${webkit_packages[@]}"
            display=(xvfb-run --auto-servernum --server-args='-screen 0 1920x1200x24')
            ;;
        *) usage ;;
    esac
    build
    need_node_packages
    mkdir -p "$LINTEL_PLAYERS"
    ln -sfn ../player "$LINTEL_PLAYERS/web"
    "${display[@]}" node --test --test-concurrency=1 --test-timeout=180000 "$@"
}

# browsers [BROWSER] [NODE OPTION...]
browsers() {
    local names=(firefox webkit) name files
    if [[ $# -gt 0 && $1 != -* ]]; then
        names=("$1")
        shift
    fi
    mapfile -t files < <(grep -l support/tab.js tests/web/*_test.js)
    for name in "${names[@]}"; do
        echo "In $name:"
        run_tests "$name" "$@" "${files[@]}"
    done
}

# Its arguments go to Biome, which formats with --write.
lint() {
    need_packages clang-tidy=clang-tidy libexpected-dev=h:tl/expected.hpp libfmt-dev=pc:fmt
    need_node_packages
    echo "tsc"
    tsc --project tests/web
    tsc --project tests/web/tsconfig.tiled.json
    tsc --project tests/web/tsconfig.worker.json
    echo "biome"
    biome check --error-on-warnings --indent-style=space --line-width=100 "$@" \
        src/apps/web/page/*.{js,ts,css} tests/web
    # Tiled's JavaScript may be too old for `?.`.
    biome check --error-on-warnings --indent-style=space --line-width=100 "$@" \
        --skip=complexity/useOptionalChain assets/starter/extensions
    # As one file and for this machine, since clang-tidy cannot read Emscripten's newer standard library.
    echo "clang-tidy"
    printf '#include "%s"\n' "$PWD"/src/apps/web/*.cpp >"$folder/lint.cpp"
    rm -rf "$folder/lint-headers"
    mkdir "$folder/lint-headers"
    cp -r "$emscripten/system/include/emscripten" "$folder/lint-headers"
    # Here int64_t is long, which is bound already; and the compiler is older.
    sed -i -e '/^EMSCRIPTEN_DEFINE_NATIVE_BINDING_TYPE(u\?int64_t)/d' -e 's/\([( ]\)nullptr_t/\1std::nullptr_t/' \
        -e 's/= \(internal::\)\?GetReturnValuePolicy</= typename \1GetReturnValuePolicy</' \
        "$folder"/lint-headers/emscripten/{bind,val,wire}.h
    clang-tidy --quiet --config-file=.clang-tidy --header-filter='/src/apps/web/' "$folder/lint.cpp" -- \
        -std=c++20 -Iinclude -Isrc -isystem "$folder/lint-headers" -include string.h 2>&1 |
        sed '/^[0-9]* warnings\{0,1\} generated\.$/d'
}

command=${1:-build}
shift || true
case $command in
    build) build ;;
    test) run_tests chromium "$@" tests/web/*_test.js ;;
    browsers) browsers "$@" ;;
    bench)
        ./dev bench scene >/dev/null
        LINTEL_CROWD=$PWD/build/release/bench/scenes/for-the-web/crowd.tmx run_tests chromium tests/web/bench.js
        ;;
    lint) lint "$@" ;;
    *) usage ;;
esac
