# Turns the figures of bench.sh into one Markdown table a build.

BEGIN { chip["m4"] = "Cortex-M4"; chip["m0"] = "Cortex-M0"; chip["riscv"] = "RISC-V" }

$1 != build {
    build = $1
    split(build, part, ":")
    printf "\n### %s, opt-level %s\n\n", chip[part[1]], part[2]
    print "| job | mean instructions | worst | stack | state | flash |"
    print "|---|--:|--:|--:|--:|--:|"
}

{
    ratio = $8 ? sprintf(" (%.0f× ours)", $3 / $8) : ""
    printf "| %s | %s%s | %s | %s | %s | %s |\n", $2, grouped($3), ratio, grouped($4), grouped($5), grouped($6), grouped($7)
}
