# shellcheck shell=bash
# Fetches the source of the libraries that other systems' builds link, through apt. It needs neither
# root nor a deb-src line: apt is given a list of its own, made from the system's.

# private_apt FOLDER PROGRAM ARGUMENT...
private_apt() {
    local folder=$1 program=$2
    shift 2
    "$program" -qq -o Dir::Etc::SourceList="$folder/sources.list" -o Dir::Etc::SourceParts=- \
        -o Dir::State::Lists="$folder/lists" -o Dir::Cache="$folder/cache" \
        -o APT::Sandbox::User="$(id -un)" "$@"
}

# list_source_archives [RELEASE]: the distribution's own, without those of other vendors.
list_source_archives() {
    local codename
    codename=$(sed -n 's/^VERSION_CODENAME=//p' /etc/os-release)
    # shellcheck disable=SC2016
    apt-get indextargets --no-release-info --format 'deb-src $(REPO_URI) $(RELEASE) $(COMPONENT)' \
        'Identifier: Packages' |
        grep -E " ($codename|oldstable|stable|testing|unstable|sid)(-updates|-security)? (main|universe)$" |
        sort -u |
        if [[ -n ${1:-} ]]; then sed -n "s/ $codename main$/ $1 main/p"; else cat; fi
}

# unpack_source APT_FOLDER SOURCE_PACKAGE, into the current folder. A mirror may list a version whose
# source it lacks, so each is tried, from the newest.
unpack_source() {
    local apt=$1 name=$2 version
    for version in $(private_apt "$apt" apt-cache showsrc --only-source "$name" |
        sed -n 's/^Version: //p' | sort -urV); do
        private_apt "$apt" apt-get source --only-source "$name=$version" >/dev/null 2>"$apt/log" && return 0
        echo "The source of $name $version could not be fetched." >&2
    done
    [[ ! -e $apt/log ]] || cat "$apt/log" >&2
    echo "apt has no source for $name; check the network, then try again." >&2
    return 1
}

# need_sources FOLDER SOURCE_PACKAGE... leaves each in FOLDER/SOURCE_PACKAGE. They come from the
# system's release, or from the one that `release` names.
need_sources() {
    local folder=$1 name missing=()
    local apt=$folder/apt
    shift
    for name in "$@"; do
        [[ -d $folder/$name ]] || missing+=("$name")
    done
    [[ ${#missing[@]} -gt 0 ]] || return 0

    if ! has_apt; then
        echo "This is built from Debian's source packages; build it on Debian or Ubuntu." >&2
        exit 1
    fi
    echo "Fetching the source of: ${missing[*]}" >&2
    rm -rf "$apt"
    mkdir -p "$apt/lists/partial" "$apt/cache"
    list_source_archives "${release:-}" >"$apt/sources.list"
    # One unreachable archive should not stop what the others can serve.
    private_apt "$apt" apt-get update >&2 || true
    for name in "${missing[@]}"; do
        mkdir "$apt/$name"
        (cd "$apt/$name" && unpack_source "$apt" "$name")
        mv "$apt/$name"/*/ "$folder/$name"
    done
    rm -rf "$apt"
}
