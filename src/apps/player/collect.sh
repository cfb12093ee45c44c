#!/usr/bin/env bash
# collect.sh PLAYER LICENCE FOLDER [SYSROOT] gathers the player, the libraries that it needs and
# their licences into FOLDER. SYSROOT is as tools/arm64.sh makes it.
set -euo pipefail
player=$1 own_licence=$2 folder=$3 sysroot=${4:-}

# Every desktop has these, and its own are the ones that work with it.
of_the_desktop='^(ld-linux|lib(c|m|dl|rt|pthread|stdc\+\+|gcc_s|X11|Xext|asound|pulse|pulse-simple)\.so)'
# Graphics drivers load it too, and may need a newer one.
of_drivers='^libzstd\.so'
# These are all headers, and so leave no trace in the program.
compiled_in=(libcli11-dev libexpected-dev nlohmann-json3-dev)

needed_by() {
    objdump -p "$1" | awk '$1 == "NEEDED" { print $2 }' | { grep -Ev "$of_the_desktop" || true; }
}

path_of() {
    if [[ -n $sysroot ]]; then
        find "$sysroot/usr/lib" -name "$1" -print -quit
    else
        sed -n "s|^\s*$1 => \(/.*\) (0x.*|\1|p" <<<"$paths"
    fi
}

package_of() {
    local file
    file=$(realpath "$1")
    if [[ -n $sysroot ]]; then
        grep -l "/${file##*/}$" "$sysroot"/contents/* | sed -n '1s|.*/||p'
    elif command -v dpkg-query >/dev/null; then
        # With a merged /usr, a package may know its file by either path.
        { dpkg-query -S "$file" "${file#/usr}" 2>/dev/null || true; } | sed -n '1s/[:,].*//p'
    elif command -v rpm >/dev/null; then
        rpm -qf --qf '%{NAME}' "$file" || true
    elif command -v pacman >/dev/null; then
        pacman -Qqo "$file" || true
    fi
}

# take_licence PACKAGE NAME
take_licence() {
    local package=$1 name=$2
    if [[ -n $package && -f $sysroot/usr/share/doc/$package/copyright ]]; then
        cp "$sysroot/usr/share/doc/$package/copyright" "$folder/licenses/$package.txt"
    elif [[ -n $package && -d /usr/share/licenses/$package ]]; then
        cp -RL "/usr/share/licenses/$package" "$folder/licenses/"
    else
        echo "warning: this system has no licence for $name; add one to any game that you pack" >&2
        echo "$name" >>"$folder/licenses/MISSING.txt"
    fi
}

# take_libraries FILE PLACE
take_libraries() {
    local name path place found=()
    for name in $(needed_by "$1"); do
        [[ ! -e $folder/lib/$name && ! -e $folder/lib/spare/$name ]] || continue
        path=$(path_of "$name")
        place=$2
        [[ ! $name =~ $of_drivers ]] || place=lib/spare
        install -m 644 "$path" "$folder/$place/$name"
        take_licence "$(package_of "$path")" "$name"
        found+=("$path")
    done
    for path in "${found[@]}"; do take_libraries "$path" lib/spare; done
}

rm -rf "$folder"
mkdir -p "$folder/lib/spare" "$folder/licenses"
[[ -n $sysroot ]] || paths=$(ldd "$player")
take_libraries "$player" lib
for package in "${compiled_in[@]}"; do take_licence "$package" "${package%-dev}"; done
"$(dirname "${BASH_SOURCE[0]}")/../../../packaging/common_licences.sh" "$folder/licenses"
cp "$own_licence" "$folder/licenses/lintel.txt"
install -m 755 "$player" "$folder/player"
