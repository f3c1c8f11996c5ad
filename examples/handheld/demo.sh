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
exec {uart}< <(sed -u 's/\x1b\[[0-9;]*[A-Za-z]//g; s/\r//' <&"${COPROC[0]}") {keys}>&"${COPROC[1]}"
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
        grid=$(printf '%s\n' "${screen[@]: -18:13}") panel=${screen[*]: -5:3}
        [[ $panel =~ $2 ]] && return
        screen=()
    done
    fail "no screen showed '$2'"
}

# Reads a little of the reason, and applies the hint.
take_hint() {
    press "$B$A" 'A: apply'
    ((++hints))
    tr -s ' ' <<<"hint $hints:${panel/ A: apply?(  >: why)/}"
    press "dd$A" 'B: menu'
}

hints=0
press '' 'Diabolical'
echo "$grid"

# A full history makes the longest saves, so put a mark on and off until it is.
press "${A}s" 'Mark +\[1]'
for _ in {1..256}; do press "$A" Mark; done
press "$B" 'B: menu'

while ((hints < 20)); do
    before=$grid
    take_hint
done

midway=$grid
press "$B" 'A: choose'
press r 'Diabolical' # Only a reset leaves the menu without B.
[[ $grid == "$midway" ]] || fail "the game did not survive the reset"
press "${B}d" '\[Undo'
press "$A" '\[Undo'
[[ $grid == "$before" ]] || fail "undo did not survive the reset"
press "d$A$B" 'B: menu'
[[ $grid == "$midway" ]] || fail "redo did not bring the hint back"
printf '%s\n' "reset, and resumed with undo" "$grid"

until [[ $panel == *'You have won'* ]]; do
    ((hints < 800)) || fail "the hints do not end"
    take_hint
done
echo "$grid"

# The figures at the end then include the generator's.
press "${A}s$A" 'Diabolical, daily'
echo "dealt a daily puzzle"
printf q >&"$keys"
grep -o 'peak RAM.*' <&"$uart"
wait "$qemu"
echo won
