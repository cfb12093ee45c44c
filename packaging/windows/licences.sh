#!/usr/bin/env bash
# licences.sh player|tool FOLDER gathers the licence of everything that is linked into that program.
set -euo pipefail
folder=$(realpath -m "$2")
cd "$(dirname "${BASH_SOURCE[0]}")/../.."

sources=(cgif enet highway libisal libogg libsdl2 libvorbis libzstd lua5.4 utf8proc)
# The last has the terms of the C runtime's start-up code and of its threads.
packages=(libcli11-dev libexpected-dev libfmt-dev libtomlplusplus-dev libxxhash-dev nlohmann-json3-dev
    mingw-w64-common)
if [[ $1 == tool ]]; then
    sources+=(flac freetype libjpeg-turbo libopenmpt libsndfile libspng mpg123 opus pcre2 pugixml zlib)
    packages+=(libstb-dev)
fi

rm -rf "$folder"
mkdir -p "$folder"
for name in "${sources[@]}"; do cp "build/windows/sources/$name/debian/copyright" "$folder/$name.txt"; done
for name in "${packages[@]}"; do cp "/usr/share/doc/$name/copyright" "$folder/${name%-dev}.txt"; done
cp build/tools/gxx_impl_win-64/share/licenses/gcc/RUNTIME.LIBRARY.EXCEPTION "$folder/gcc-runtime.txt"
packaging/common_licences.sh "$folder"
cp LICENSE "$folder/lintel.txt"
