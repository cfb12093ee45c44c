#!/usr/bin/env bash
# common_licences.sh FOLDER adds the texts that the licences in FOLDER refer to, since Debian keeps
# the best-known ones apart.
set -euo pipefail

for common in /usr/share/common-licenses/*; do
    if grep -qsE "$common([^-.0-9]|\.[^0-9]|\.?$)" "$1"/*.txt; then cp "$common" "$1/common-${common##*/}.txt"; fi
done
