#!/usr/bin/env bash
# header.sh OLD_HEADER NEW_HEADER ANNOUNCED: fails if a C program written against the first would
# break with the second, unless it uses one of the names in the file ANNOUNCED. The compiler judges,
# so comments, layout and the names of parameters do not count.
set -euo pipefail
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

# The old header's declarations, one a line, and its constants.
declarations=$(grep -v '^#include' "$1" | cc -std=c11 -E -P -x c - | tr '\n' ' ' |
    perl -pe 's/\s+/ /g; s/\s*((?:[^{;]|\{[^}]*\})+;)/$1\n/g')
constants=$(grep -v '^ *//' "$1" | grep -oP '\bPG_\w+' | sort -u)
while read -r name; do
    constants=$(grep -vxF -- "$name" <<<"$constants")
    declarations=$(grep -vP "\b\Q$name\E(\(|;$)" <<<"$declarations")
done < <(grep -iP '^pg_?\w+$' "$3")
functions=$(grep -P '\bpg_\w+\(' <<<"$declarations")

{
    echo '#include <stdio.h>'
    echo '#include HEADER'
    echo '#define SHOW(value) printf("%s = %lld\n", #value, (long long)(value));'
    echo '#define SHOW_TYPE(value) SHOW(sizeof(value)) SHOW(_Generic((value), bool: 1, int8_t: 2, int16_t: 2, int32_t: 2, default: 0))'
    echo 'int main(void) {'
    for name in $constants; do
        # Sizes, the alignment and the number of techniques may grow, so they only have to be there.
        if [[ $name =~ _SIZE$|^PG_(ALIGN|TECHNIQUE_COUNT)$ && $name != PG_SAVE_SIZE ]]; then echo "(void)$name;"; else echo "SHOW($name)"; fi
    done
    grep -oP '\bpg_\w+(?=\()' <<<"$functions" | sed 's/.*/(void)sizeof(\&&);/'
    while read -r line; do
        type=$(grep -oP '\w+(?=;$)' <<<"$line")
        case $line in
        *opaque*) echo "(void)sizeof($type);" ;;
        'typedef struct'*)
            echo "SHOW(sizeof($type))"
            grep -oP '\w+(?=(\[[^]]*\])?; )' <<<"$line" | sed "s/.*/SHOW(offsetof($type, &)) SHOW_TYPE(($type){0}.&)/"
            ;;
        *) echo "SHOW_TYPE(($type)0)" ;;
        esac
    done < <(grep '^typedef' <<<"$declarations")
    echo '}'
    # Declaring a function again with other types is an error.
    echo "$functions"
} >"$work/probe.c"

facts() { cc -std=c11 -Werror -DHEADER="\"$(realpath "$1")\"" "$work/probe.c" -o "$work/probe" && "$work/probe"; }
facts "$1" >"$work/released"
facts "$2" >"$work/now"
(cd "$work" && diff -U0 released now)
echo "the header keeps the release's $(wc -l <<<"$functions") functions, $(wc -l <<<"$constants") constants and its types"
