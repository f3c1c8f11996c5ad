#!/usr/bin/env bash
# Builds the game's .uf2 file, and runs it in the rp2040js emulator.
#
#   run.sh --demo    win a puzzle on the board's keys, with a power cut midway
#   run.sh --waits   measure what a player waits for
set -euo pipefail
cd "$(dirname "$0")"

if [[ $* != --demo && $* != --waits ]]; then
    sed -n '2,/^[^#]/s/^# \?//p' run.sh >&2
    exit 2
fi

source ../firmware/tools.sh
need_command node nodejs
need_command npm npm
image=$(./build.sh)

# The emulator is installed and compiled beside the image, which keeps the sources clean.
folder=${image%/*}/emulator
mkdir -p "$folder"
rm -f "$folder"/*.ts
cp emulator/* "$folder"
cd "$folder"
if ! cmp -s package-lock.json node_modules/installed; then
    npm ci --include=dev --ignore-scripts --no-audit --no-fund >&2
    cp package-lock.json node_modules/installed
fi
node_modules/.bin/tsc >&2
exec node "${1#--}.js" "$image"
