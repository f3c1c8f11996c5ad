#!/usr/bin/env bash
# Runs the demo against the limits, a puzzle that is refused, the firmware's lints, and the host tests.
set -euo pipefail
cd "$(dirname "$0")"

RAM=$((16 * 1024))
FLASH=$((112 * 1024))
SLICE=100000

target=thumbv6m-none-eabi
demo=$(./run.sh --demo)
[[ $demo == *$'\n'won ]]

read -r _ _ ram _ _ _ microseconds _ < <(grep '^peak RAM' <<<"$demo")
slice=$((microseconds * 1000 / 64)) # In the demo, an instruction takes 64 ns.
flash=$(size "${CARGO_TARGET_DIR:-target}/$target/release/handheld" | awk 'NR == 2 { print $1 + $2 }')
echo "RAM $ram of $RAM bytes, flash $flash of $FLASH bytes, longest slice $slice of $SLICE instructions"
# A stack that has used all the RAM may have gone further.
((ram < RAM && flash <= FLASH && slice <= SLICE))

refusal=$(timeout 60 ./run.sh "99$(printf '%079d' 0)" </dev/null) || status=$?
[[ ${status-0} == 2 && $refusal == *'9 is twice in row 1'* ]]

cargo clippy --quiet --locked --target $target -- -D warnings
cargo test --quiet --locked
