# Compares the figures of bench.sh (second file) with the recorded ones (first file).
# `builds` and `only` name the builds and the areas that were run; no area means all.

function complain(text) { print $1 ", " $2 ": " text; failed = 1 }

BEGIN { MARGIN = 1.03; split("build row mean worst stack state flash", title, " ") }

FILENAME == ARGV[1] {
    if (index(" " builds " ", " " $1 " ") && (only == "" || index(" " only " ", " " $9 " "))) recorded[$1, $2] = $0
    next
}

seen[$1, $2]++ { complain("two rows have this name"); next }
!(($1, $2) in recorded) { complain("no budget is recorded"); next }

{
    compared++
    split(recorded[$1, $2], was, "\t")
    for (column = 3; column <= 7; column++) {
        # Arm counts come in ticks of 40 instructions, so they may be off by one tick.
        budget = int(was[column] * MARGIN) + (column <= 4 ? 40 : 0)
        if ($column > budget) complain(sprintf("%s is %s, over the budget of %.0f", title[column], $column, budget))
        if ($column == 0 && was[column] > 0) complain(title[column] " is no longer measured")
    }
}

END {
    for (row in recorded) if (!(row in seen)) { $0 = recorded[row]; complain("it has a budget, but was not measured") }
    if (!failed && !compared) { print "Nothing was measured."; failed = 1 }
    if (!failed) printf "\nAll %d rows are within their budgets.\n", compared
    exit failed
}
