# Prints a page (second file) with the recorded figures (first file) in its table. The page chooses
# the rows: to publish another, add a line that names it.
#
#   | NAME | …                       below the line of OPENING, as in docs/performance.md
#   | WORDS <!-- NAME --> | …        anywhere: the next cells get the `columns`, and the rest stay
#   <!-- columns: m0:z flash, … -->  other columns for the rest of the page: mean, worst, ram or flash

function figure(build, row, column,    cells) {
    if (!((build, row) in recorded)) {
        if (!named[row]++) printf "%s: no row '%s' is recorded for %s\n", FILENAME, row, build >"/dev/stderr"
        failed = 1
    }
    split(recorded[build, row], cells, "\t")
    return cells[column]
}

# A column such as "m4:3 mean", as it is written.
function written(column, row,    part) {
    split(column, part, " ")
    if (part[2] == "ram") return kib(figure(part[1], row, STACK) + figure(part[1], row, STATE)) " KiB"
    if (part[2] == "flash") return kib(figure(part[1], row, FLASH)) " KiB"
    return rounded(figure(part[1], row, part[2] == "mean" ? MEAN : WORST))
}

function costs(build, row) {
    return rounded(figure(build, row, MEAN)) " | " rounded(figure(build, row, WORST))
}

BEGIN {
    MEAN = 3; WORST = 4; STACK = 5; STATE = 6; FLASH = 7
    OPENING = "^<!-- bench.sh"
    column_count = split("m4:3 mean, m4:3 ram, m4:3 flash", columns, ", ")
}

FILENAME == ARGV[1] { recorded[$1, $2] = $0; next }

/^<!-- columns: .* -->$/ { column_count = split(substr($0, 15, length($0) - 18), columns, ", ") }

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
    cell_count = split($0, cell, / *\| */)
    row = cell[2]
    gsub(/.*<!-- | -->.*/, "", row)
    for (nth = 1; nth <= column_count; nth++) cell[nth + 2] = written(columns[nth], row)
    $0 = "|"
    for (nth = 2; nth < cell_count; nth++) $0 = $0 " " cell[nth] " |"
}

{ print }

END { exit failed }
