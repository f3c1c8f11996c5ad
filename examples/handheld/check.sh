#!/usr/bin/env bash
# Every check of this package: formatting, lints, host tests, the demo, and its sizes.
set -euo pipefail
cd "$(dirname "$0")"

RAM=$((16 * 1024))
FLASH=$((112 * 1024))
# In microseconds at 16 MHz.
SLICE=20000

target=thumbv6m-none-eabi
demo=$(./run.sh --demo)
[[ $demo == *$'\n'won ]]

cargo fmt --check
cargo clippy --quiet --locked --all-targets -- -D warnings
cargo clippy --quiet --locked --target $target -- -D warnings
cargo test --quiet --locked
[[ ! -f ../../docs/handheld.png ]] || cmp ../../docs/handheld.png tests/pictures/chain.png

read -r _ _ ram _ _ _ slice _ < <(grep '^peak RAM' <<<"$demo")
flash=$(size "${CARGO_TARGET_DIR:-target}/$target/release/handheld" | awk 'NR == 2 { print $1 + $2 }')
echo "RAM $ram of $RAM bytes, flash $flash of $FLASH bytes, longest slice $slice of $SLICE us"
# A stack that has used all the RAM may have gone further.
((ram < RAM && flash <= FLASH && slice <= SLICE))
