#!/usr/bin/env bash
# Builds lintel.exe and the Windows player into build/windows, installing what they need first. With
# `test` it then runs the unit tests under wine. With `player` it builds and tries only the player.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."
# shellcheck source=tools/packages.sh
source tools/packages.sh
# shellcheck source=tools/sources.sh
source tools/sources.sh

folder=$PWD/build/windows
cross=(-G Ninja --toolchain "$PWD/cmake/WindowsToolchain.cmake" -DCMAKE_BUILD_TYPE=Release)

# need_library SOURCE_PACKAGE[/FOLDER] [CMAKE OPTION...], for those that have a build of their own.
# cmake/WindowsDependencies.cmake builds the rest.
need_library() {
    local source=$1 name=${1%%/*}
    local work=$folder/libraries/$name
    shift
    [[ ! -e $work.done ]] || return 0
    echo "Building: $name" >&2
    quietly cmake -S "$folder/sources/$source" -B "$work" "${cross[@]}" -DCMAKE_INSTALL_PREFIX="$folder/prefix" \
        -DCMAKE_INSTALL_LIBDIR:PATH=lib -DBUILD_SHARED_LIBS=OFF -DBUILD_TESTING=OFF \
        -DCMAKE_C_FLAGS_RELEASE='-O2 -DNDEBUG -w -std=gnu17 -fpermissive' "${@/#/-D}"
    quietly cmake --build "$work" --target install --parallel "$(nproc)"
    touch "$work.done"
}

need_player_libraries() {
    need_packages "${build_packages[@]}" dpkg-dev=dpkg-source xz-utils=xz \
        mingw-w64-common=/usr/share/doc/mingw-w64-common
    # Debian's MinGW garbles paths that are not ASCII.
    need_conda_package gxx_impl_win-64=15.2.0
    need_sources "$folder/sources" highway libisal libogg libopenmpt libsdl2 libspng libvorbis libzstd lua5.4 \
        pugixml utf8proc
    release=trixie need_sources "$folder/sources" cgif enet zlib
    need_library libsdl2 SDL_{SHARED,TEST,OPENGLES,VULKAN,SENSOR}=OFF SDL2_DISABLE_SDL2MAIN=ON
    need_library libogg INSTALL_DOCS=OFF
    need_library libvorbis
}

need_tool_libraries() {
    need_player_libraries
    need_sources "$folder/sources" flac freetype libjpeg-turbo libsndfile mpg123 opus pcre2
    need_library flac BUILD_{CXXLIBS,PROGRAMS,EXAMPLES,DOCS}=OFF INSTALL_MANPAGES=OFF WITH_{FORTIFY_SOURCE,STACK_PROTECTOR}=OFF
    # Its release lacks this file, which only chooses a default.
    touch "$folder/sources/opus/opus_buildtype.cmake"
    need_library opus OPUS_STACK_PROTECTOR=OFF
    need_library libsndfile BUILD_{PROGRAMS,EXAMPLES}=OFF ENABLE_{MPEG,CPACK}=OFF INSTALL_MANPAGES=OFF \
        CMAKE_C_FLAGS=-DFLAC__NO_DLL
    need_library mpg123/ports/cmake BUILD_{LIBOUT123,PROGRAMS}=OFF
    need_library libjpeg-turbo ENABLE_SHARED=OFF WITH_SIMD=OFF
    need_library freetype FT_DISABLE_{ZLIB,BZIP2,PNG,HARFBUZZ,BROTLI}=ON CMAKE_C_FLAGS=-DFT_CONFIG_OPTION_SYSTEM_ZLIB \
        CMAKE_C_STANDARD_INCLUDE_DIRECTORIES="$folder/sources/zlib"
    need_library pcre2 PCRE2_BUILD_{PCRE2GREP,TESTS}=OFF
}

# build TESTS TARGET
build() {
    local tests=(-DLINTEL_BUILD_TESTS="$1")
    # Once the tests are in the build, they stay.
    [[ $1 == ON || ! -e $folder/CMakeCache.txt ]] || tests=()
    quietly cmake -S . -B "$folder" "${cross[@]}" "${tests[@]}" -DLINTEL_WARNINGS_AS_ERRORS="${CI:-OFF}"
    cmake --build "$folder" --parallel "$(nproc)" --target "$2" >&2
}

# In two halves at once, each with a Windows of its own.
run_unit_tests() {
    local shard jobs=() job status=0
    for shard in 0 1; do
        GTEST_TOTAL_SHARDS=2 GTEST_SHARD_INDEX=$shard WINEPREFIX=$folder/wine-$shard WINEDEBUG=-all \
            WINEDLLOVERRIDES='mscoree,mshtml,winemenubuilder.exe=' LC_ALL=C.UTF-8 DISPLAY='' \
            wine "$folder/tests/lintel_tests.exe" --gtest_brief=1 "$@" >"$folder/tests-$shard.log" 2>&1 &
        jobs+=($!)
    done
    for job in "${jobs[@]}"; do wait "$job" || status=1; done
    cat "$folder"/tests-?.log
    return $status
}

case ${1:-build} in
    build)
        need_tool_libraries
        build OFF lintel
        ;;
    player)
        need_player_libraries
        build OFF lintel_player_folder
        need_packages "${wine_packages[@]}"
        ./dev platforms 'WindowsGame.*'
        ;;
    test)
        need_tool_libraries
        need_packages "${test_packages[@]}" "${wine_packages[@]}"
        build ON lintel_tests
        run_unit_tests "${@:2}"
        ;;
    *)
        echo "Usage: ./dev windows [player | test [GOOGLETEST OPTION...]]" >&2
        exit 2
        ;;
esac
