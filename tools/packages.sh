# shellcheck shell=bash disable=SC2034
# What Lintel needs, as DEBIAN_PACKAGE=PROOF. On other systems the proof tells whether it is
# there: a program, a file, a pkg-config module (pc:NAME) or a header (h:PATH).

build_packages=(
    'g++=c++' cmake=cmake ninja-build=ninja pkg-config=pkg-config
    libcgif-dev=pc:cgif libenet-dev=pc:libenet libcli11-dev=h:CLI/CLI.hpp
    libexpected-dev=h:tl/expected.hpp libfmt-dev=pc:fmt libhwy-dev=pc:libhwy
    libfreetype-dev=pc:freetype2 liblua5.4-dev=pc:lua5.4-c++
    libpugixml-dev=pc:pugixml libsdl2-dev=pc:sdl2 libspng-dev=pc:spng libstb-dev=pc:stb
    libtomlplusplus-dev=pc:tomlplusplus libxxhash-dev=pc:libxxhash libzstd-dev=pc:libzstd
    libpcre2-dev=pc:libpcre2-8 libturbojpeg0-dev=pc:libturbojpeg libutf8proc-dev=pc:libutf8proc
    libisal-dev=pc:libisal zlib1g-dev=pc:zlib nlohmann-json3-dev=h:nlohmann/json.hpp
    libsndfile1-dev=pc:sndfile libvorbis-dev=pc:vorbisfile
    libmpg123-dev=pc:libmpg123 libopenmpt-dev=pc:libopenmpt libminizip-dev=pc:minizip
)
test_packages=(
    libgtest-dev=pc:gtest libgmock-dev=pc:gmock libpixman-1-dev=pc:pixman-1
    libbox2d-dev=h:box2d/box2d.h
    locales=/usr/share/i18n/locales/de_DE fonts-dejavu-core=/usr/share/fonts python3=python3 lua5.4=lua5.4 bsdutils=script xvfb=Xvfb xdotool=xdotool
    x11-utils=xprop x11-xkb-utils=setxkbmap
)
lint_packages=(
    clang=clang++ clang-format=clang-format clang-tidy=clang-tidy git=git shellcheck=shellcheck
    lua-check=luacheck mypy=mypy g++-mingw-w64-x86-64-posix=x86_64-w64-mingw32-g++-posix
)

wine_packages=(wine=wine wine64=/usr/lib/wine/wine64 xvfb=Xvfb xauth=xauth)
platform_packages=(weston=weston unzip=unzip)
deb_packages=(dpkg-dev=dpkg-shlibdeps)
firefox_packages=(firefox-esr=firefox-esr)
webkit_packages=(webkit2gtk-driver=WebKitWebDriver xvfb=Xvfb xauth=xauth xdotool=xdotool)
bench_packages=(love=love tiled=tmxrasterizer)
fuzz_packages=(clang=clang++ libclang-rt-dev=h:fuzzer/FuzzedDataProvider.h)

# quietly COMMAND... shows its output only if it fails.
quietly() {
    local log
    log=$("$@" 2>&1) && return 0
    printf '%s\n' "$log" >&2
    exit 1
}

has_apt() {
    command -v apt-get >/dev/null && command -v dpkg-query >/dev/null
}

is_installed() {
    local package=${1%%=*} proof=${1#*=}
    if has_apt && [[ $(dpkg-query -W -f '${db:Status-Status}\n' "$package" 2>/dev/null) =~ (^|$'\n')installed ]]; then
        return 0
    fi
    case $proof in
        pc:*) pkg-config --exists "${proof#pc:}" 2>/dev/null ;;
        h:*) c++ -std=c++20 -E -x c++ - <<<"#include <${proof#h:}>" >/dev/null 2>&1 ;;
        /*) [[ -e $proof ]] ;;
        *) command -v "$proof" >/dev/null ;;
    esac
}

need_packages() {
    local entry missing=() as_root=()
    for entry in "$@"; do
        is_installed "$entry" || missing+=("${entry%%=*}")
    done
    [[ ${#missing[@]} -gt 0 ]] || return 0

    if ! has_apt; then
        echo "Install your system's equivalents of these Debian packages, then try again:" >&2
        echo "  ${missing[*]}" >&2
        exit 1
    fi
    if [[ $EUID -ne 0 ]]; then
        if ! command -v sudo >/dev/null; then
            echo "As root, run this, then try again:" >&2
            echo "  apt-get install ${missing[*]}" >&2
            exit 1
        fi
        as_root=(sudo)
    fi
    echo "Installing: ${missing[*]}" >&2
    # One unreachable source should not stop an install that the others can serve.
    "${as_root[@]}" apt-get update -qq >&2 || true
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
        apt-get install -y -qq -o Dpkg::Use-Pty=0 --no-install-recommends "${missing[@]}" >&2
}

# conda_install FOLDER PACKAGE
conda_install() {
    if ! command -v micromamba >/dev/null; then
        echo "Install micromamba, which fetches $2 from conda-forge, then try again." >&2
        exit 1
    fi
    echo "Installing: $2" >&2
    rm -rf "$1"
    need_packages ca-certificates=/etc/ssl/certs/ca-certificates.crt
    quietly micromamba create --yes --prefix "$1" --override-channels --channel conda-forge "$2"
}

# need_conda_program NAME FOLDER, for what Debian lacks. Prints the program's path.
need_conda_program() {
    local name=$1 folder=$2
    if command -v "$name"; then return 0; fi
    [[ -x $folder/bin/$name ]] || conda_install "$folder" "$name"
    echo "$folder/bin/$name"
}

# need_conda_package NAME=VERSION installs it in build/tools/NAME.
need_conda_package() {
    local prefix=$PWD/build/tools/${1%=*}
    compgen -G "$prefix/conda-meta/${1/=/-}-*.json" >/dev/null || conda_install "$prefix" "$1"
}
