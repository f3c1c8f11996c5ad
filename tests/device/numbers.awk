# How figures are written. A figure of 0 was not measured.

function grouped(number,    tail) {
    if (number == 0) return "–"
    for (tail = ""; length(number) > 3; number = substr(number, 1, length(number) - 3))
        tail = "," substr(number, length(number) - 2) tail
    return number tail
}

# To three digits: 7,710 or 2.09 M.
function rounded(number) {
    number = sprintf("%.3g", number) + 0
    return number >= 1e6 ? number / 1e6 " M" : grouped(sprintf("%d", number))
}

function kib(bytes) { return bytes == 0 ? "–" : sprintf("%.1f", bytes / 1024) }
