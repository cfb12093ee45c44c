#!/usr/bin/env bash
# Builds all that a release consists of, and leaves it in build/dist.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."
# shellcheck source=tools/packages.sh
source tools/packages.sh

dist=$PWD/build/dist
stage=$PWD/build/stage
lintel=build/release/lintel

# stage_for_windows FOLDER
stage_for_windows() {
    local installed=$stage/installed
    quietly cmake --install build/release --prefix "$installed"
    mkdir -p "$1/players"
    cp -RL "$installed"/share/doc/lintel/* build/windows/lintel.exe packaging/windows/README.txt "$1"
    cp -R "$installed"/share/lintel/{lantern,brolly} "$1/games"
    cp -R "$installed"/lib/lintel/* "$installed/share/lintel/web" "$1/players"
    packaging/windows/licences.sh tool "$1/licenses"
}

# make_installer FOLDER OUTPUT
make_installer() {
    # shellcheck disable=SC2016
    find "$1" -depth -type f -printf 'Delete "$INSTDIR/%P"\n' -o -printf 'RMDir "$INSTDIR/%P"\n' |
        tr / "\\\\" >"$stage/removals.nsh"
    LC_ALL=C.UTF-8 quietly makensis -WX -DVERSION="$version" -DOUTPUT="$2" -DFILES="$1" -DREMOVALS="$stage/removals.nsh" \
        packaging/windows/installer.nsi
}

need_packages nsis=makensis zip=zip
./dev package
version=$("$lintel" --version | cut -d ' ' -f 2)
rm -rf "$dist" "$stage"
mkdir -p "$dist" "$stage"
cp build/release/lintel_"$version"_*.deb "$dist"

name=lintel-$version-windows
stage_for_windows "$stage/$name"
(cd "$stage" && zip --quiet --recurse-paths "$dist/$name.zip" "$name")
make_installer "$stage/$name" "$dist/$name-setup.exe"

for game in games/*/; do
    for player in "$stage/$name"/players/*; do
        packed=$(basename "$game")-${player##*/}
        quietly "$lintel" pack "$game" --target "${player##*/}" --zip -o "$stage/$packed"
        mv "$stage/$packed.zip" "$dist"
    done
done

(cd "$dist" && sha256sum -- * >"$stage/SHA256SUMS")
mv "$stage/SHA256SUMS" "$dist"
rm -rf "$stage"
ls -sh1 "$dist"
