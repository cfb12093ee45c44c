#!/usr/bin/env bash
# Builds the player for Linux on ARM64 into build/arm64, installing what it needs first. With `test`
# it then compares its NEON kernels with the scalar reference, under qemu.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."
# shellcheck source=tools/packages.sh
source tools/packages.sh
# shellcheck source=tools/sources.sh
source tools/sources.sh

folder=$PWD/build/arm64
sysroot=$folder/sysroot

# Debian's libraries for ARM64, unpacked and not installed, so that the system is left as it is.
need_sysroot() {
    local apt=$folder/apt wanted deb link name
    mapfile -t wanted < <(printf '%s\n' "${build_packages[@]%%=*}" libstdc++6 libgtest-dev libgmock-dev | grep -E '^lib|-dev$')
    [[ ! -e $sysroot/wanted || $(<"$sysroot/wanted") != "${wanted[*]}" ]] || return 0
    echo "Fetching Debian's libraries for ARM64" >&2
    rm -rf "$apt" "$sysroot"
    mkdir -p "$apt/lists/partial" "$apt/cache" "$sysroot"/{contents,usr/lib}
    ln -s usr/lib "$sysroot/lib"
    list_source_archives | sed 's/^deb-src/deb/' >"$apt/sources.list"
    local foreign=(-o APT::Architecture=arm64 -o APT::Architectures=arm64 -o Dir::State::status=/dev/null)
    private_apt "$apt" apt-get "${foreign[@]}" update >&2 || true
    private_apt "$apt" apt-get "${foreign[@]}" -o Debug::NoLocking=true install --yes --download-only \
        --no-install-recommends "${wanted[@]}" >&2
    for deb in "$apt"/cache/archives/*.deb; do
        name=${deb##*/}
        dpkg-deb --fsys-tarfile "$deb" | tar -xv --keep-directory-symlink -C "$sysroot" >"$sysroot/contents/${name%%_*}"
    done
    find "$sysroot/usr/lib" -type l -lname '/*' | while read -r link; do
        ln -sfnr "$sysroot$(readlink "$link")" "$link"
    done
    rm -rf "$apt"
    echo "${wanted[*]}" >"$sysroot/wanted"
}

# build TARGET...
build() {
    need_packages cmake=cmake ninja-build=ninja pkg-config=pkg-config binutils=objdump \
        g++-aarch64-linux-gnu=aarch64-linux-gnu-g++
    need_sysroot
    quietly cmake -S . -B "$folder" -G Ninja --toolchain "$PWD/cmake/Arm64Toolchain.cmake" \
        -DCMAKE_BUILD_TYPE=Release -DLINTEL_WARNINGS_AS_ERRORS="${CI:-OFF}"
    cmake --build "$folder" --parallel "$(nproc)" --target "$@" >&2
}

case ${1:-build} in
    build) build lintel_player_folder ;;
    test)
        build lintel_player_folder lintel_kernel_tests
        need_packages qemu-user=qemu-aarch64
        qemu-aarch64 -L "$sysroot" -cpu cortex-a53 "$folder/tests/lintel_kernel_tests" --gtest_brief=1
        ;;
    *)
        echo "Usage: ./dev arm64 [test]" >&2
        exit 2
        ;;
esac
