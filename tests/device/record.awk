# Prints the new budgets from three files: the failures, the old budgets and the figures.
# What was not run keeps its budgets (see budgets.awk), and so does an area that failed.

BEGIN { print "# build\trow\tmean\tworst\tstack\tstate\tflash\tour mean\tarea" }

FILENAME == ARGV[1] { failed[$1, $2] = 1; next }
/^#/ { next }

{
    was_run = index(" " builds " ", " " $1 " ") && (only == "" || index(" " only " ", " " $9 " "))
    is_replaced = was_run && !(($1, $9) in failed)
    if (FILENAME == ARGV[2] ? !is_replaced : is_replaced) print
}
