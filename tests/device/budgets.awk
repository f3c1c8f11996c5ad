# Compares the figures of bench.sh (second file) with the recorded ones (first file).

BEGIN { MARGIN = 1.03; split("build row mean worst stack state flash", title, " ") }

NR == FNR { for (column = 3; column <= 7; column++) recorded[$1, $2, column] = $column; next }

!(($1, $2, 3) in recorded) { printf "%s, %s: no budget is recorded\n", $1, $2; failed = 1; next }

{
    for (column = 3; column <= 7; column++) {
        # Arm counts come in ticks of 40 instructions, so they may be off by one tick.
        budget = int(recorded[$1, $2, column] * MARGIN) + (column <= 4 ? 40 : 0)
        if ($column > budget) {
            printf "%s, %s: %s is %d, over the budget of %d\n", $1, $2, title[column], $column, budget
            failed = 1
        }
    }
}

END { if (!failed) print "\nEvery figure is within its budget."; exit failed }
