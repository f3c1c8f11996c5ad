# shellcheck shell=bash
# For `run.sh --demo`: plays as a person would, by reading the terminal and pressing keys.
shopt -s extglob

# Made by this library's generator. It takes wings, a cycle and forcing chains.
PUZZLE=8...6...1.1.8......621..34......1.34.9.....1.48.2......56..842......4.8.3...7...5
DAY=20000
A=$'\n' B=' '

# An instruction takes 64 ns, as at 16 MHz, so the firmware's times are the same on any computer.
coproc microbit $DAY $PUZZLE -icount shift=6
qemu=$COPROC_PID
exec {uart}< <(sed -u 's/\x1b\[[0-9;?]*[A-Za-z]//g; s/\r//' <&"${COPROC[0]}") {keys}>&"${COPROC[1]}"
trap 'kill $qemu 2>/dev/null || true' EXIT

fail() {
    printf '%s\n' "${screen[@]}" "demo: $*" >&2
    exit 1
}

# press KEYS PATTERN: then reads screens until one's panel matches, and sets `grid` and `panel`.
press() {
    local line deadline=$((SECONDS + 60))
    printf %s "$1" >&"$keys"
    screen=()
    while ((SECONDS < deadline)) && IFS= read -r -t 60 -u "$uart" line; do
        screen+=("$line")
        [[ $line == *'q: quit' ]] || continue
        grid=$(printf '%s\n' "${screen[@]: -20:13}") panel=${screen[*]: -7:5}
        [[ $panel =~ $2 ]] && return
        screen=()
    done
    fail "no screen showed '$2'"
}

# Reads each stage of a hint, and one link of a chain, and applies it.
take_hint() {
    local stage
    press "$B$A" 'A: (more|do it)'
    until [[ $panel == *'A: do it'* ]]; do
        [[ $panel != *'follow the chain'* ]] || { press d 'Link 1/' && ((++chains)); }
        stage=$panel
        press "$A" .
        while [[ $panel == "$stage" ]]; do press '' .; done
    done
    ((++hints))
    tr -s ' ' <<<"hint $hints:${panel%A: do it*}"
    press "$A" 'B: menu|Solved'
}

hints=0 chains=0
press '' 'Diabolical'
echo "$grid"

# A full history makes the longest saves, so put a mark on and off until it is.
press "${A}dd$A" 'Digit'
for _ in {1..256}; do press "$A" Digit; done
press "dd$A$B" 'A: digit'
press "${B}d" '\[Fill marks'
press "$A" 'A: digit'

while ((hints < 20)); do
    before=$grid
    take_hint
done

midway=$grid
press "$B" '\[Hint'
press r 'Diabolical' # Only a reset leaves the menu without B.
[[ $grid == "$midway" ]] || fail "the game did not survive the reset"
press "${B}s$A${B}" 'B: menu'
[[ $grid == "$before" ]] || fail "undo did not survive the reset"
press "${B}ss$A$B" 'B: menu'
[[ $grid == "$midway" ]] || fail "redo did not bring the hint back"
printf '%s\n' "reset, and resumed with undo" "$grid"

until [[ $panel == *Solved* ]]; do
    ((hints < 800)) || fail "the hints do not end"
    take_hint
done
((chains > 0)) || fail "no hint was a chain"
echo "$grid"

# The figures at the end then include the generator's.
press "${A}w${A}w$A" 'Diabolical +[0-9:]+ daily'
echo "dealt a daily puzzle"
printf q >&"$keys"
grep -o 'peak RAM.*' <&"$uart"
wait "$qemu"
echo won
