#!/usr/bin/env bash
# Checks that every page's links lead somewhere, and that its Rust is tested.
set -euo pipefail
cd "$(dirname "$0")/.."

complaints() {
    local page=$1 link
    if [[ $page == README.md || $page == docs/* ]] || grep -q '^ *```rust' "$page"; then
        grep -qP "^ *#\[doc = include_str!\(\"\.\./\Q$page\E\"\)\]" src/lib.rs ||
            echo "$page is missing from the doctests in src/lib.rs"
    fi
    [[ $page != docs/* ]] || grep -qF "| [" <(grep -F "]($page)" README.md) ||
        echo "$page is missing from the README's table of pages"

    awk '/^ *```/ && (is_open = !is_open) && (/``` *$/ || /ignore|no_run|```rs/) {
        print FILENAME ":" FNR ": a fence names its language, and Rust is marked `rust` and runs"
    }' "$page"

    for link in $(awk '/^ *```/ { is_open = !is_open } !is_open' "$page" | grep -oP '\]\(\K[^)#: ]+(?=[)#])'); do
        [[ -e $(dirname "$page")/$link ]] || echo "$page links to $link, which is not there"
    done
}

pages=$(find README.md docs examples tests \( -name target -o -name node_modules \) -prune -o -name '*.md' -print)
found=$(for page in $pages; do complaints "$page"; done)
echo "${found:-$(wc -l <<<"$pages") pages are in order}"
[[ -z $found ]]
