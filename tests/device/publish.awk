# Prints a page (second file) with the recorded figures (first file) in its table. The page chooses
# the rows: to publish another, add a line that names it.
#
#   | NAME | …                       below the line of OPENING, as in docs/performance.md
#   | WORDS <!-- NAME --> | | | | …   anywhere, as in README.md; the cells after these three stay

function figure(build, row, column,    cells) {
    if (!((build, row) in recorded)) {
        if (!named[row]++) printf "%s: no row '%s' is recorded for %s\n", FILENAME, row, build >"/dev/stderr"
        failed = 1
    }
    split(recorded[build, row], cells, "\t")
    return cells[column]
}

function ram(build, row) { return figure(build, row, STACK) + figure(build, row, STATE) }

function costs(build, row) {
    return rounded(figure(build, row, MEAN)) " | " rounded(figure(build, row, WORST))
}

BEGIN { MEAN = 3; WORST = 4; STACK = 5; STATE = 6; FLASH = 7; OPENING = "^<!-- bench.sh" }

FILENAME == ARGV[1] { recorded[$1, $2] = $0; next }

$0 ~ OPENING { table_line = 0; is_below = 1 }
table_line && !/^\|/ { is_below = 0 }

is_below && /^\|/ && ++table_line > 2 {
    split($0, cell, / *\| */)
    row = cell[2]
    flash = kib(figure("m4:3", row, FLASH)) " | " kib(figure("m0:s", row, FLASH)) " | " kib(figure("m0:z", row, FLASH))
    $0 = "| " row " | " costs("m4:3", row) " | " costs("m0:s", row) " | " costs("m0:z", row)
    $0 = $0 " | " grouped(figure("m0:s", row, STACK)) " | " grouped(figure("m0:s", row, STATE)) " | " flash " |"
}

/^\|[^|]*<!-- .* -->/ {
    split($0, cell, / *\| */)
    row = cell[2]
    gsub(/.*<!-- | -->.*/, "", row)
    $0 = sprintf("| %s | %s | %s KiB | %s KiB | %s |", cell[2], rounded(figure("m4:3", row, MEAN)), \
        kib(ram("m4:3", row)), kib(figure("m4:3", row, FLASH)), cell[6])
}

{ print }

END { exit failed }
