# Says where an image can panic, from its LLVM IR with line tables. A panic is a call that does not
# return. One that lies in `core` or a dependency is followed back to the calls in our own sources.

# field("line", node): the value of that field in a line of metadata.
function field(name, node) {
    if (!match(node, "[( ]" name ": (\"[^\"]*\"|[^,)]*)")) return ""
    node = substr(node, RSTART + length(name) + 3, RLENGTH - length(name) - 3)
    gsub(/"/, "", node)
    return node
}

function first(pattern, skip) { return match($0, pattern) ? substr($0, RSTART + skip, RLENGTH - skip) : "" }

# The places in our sources that were inlined into a call, innermost first.
function our_frames(call,    at, scope, file, text) {
    for (at = location[call]; at in nodes; at = field("inlinedAt", nodes[at])) {
        scope = field("scope", nodes[at])
        file = nodes[field("file", nodes[scope])]
        while (nodes[scope] ~ /DILexicalBlock/) scope = field("scope", nodes[scope])
        if (file ~ /filename: "src\// && file !~ /\/(registry|library)\//)
            text = text sprintf("      %s:%d in %.50s\n", field("filename", file), field("line", nodes[at]), field("name", nodes[scope]))
    }
    return text
}

function explain(call, cause,    owner, text, outer, is_called) {
    owner = caller[call]
    text = our_frames(call)
    if (text == "" && plain[owner] !~ /^<?pocketgrid::/) {
        if (followed[owner]++) return
        for (outer = 1; outer <= calls; outer++)
            if (callee[outer] == owner) { is_called = 1; explain(outer, plain[owner]) }
        if (is_called) return
    }
    text = "  " plain[owner] "\n    can panic in " cause "\n" text
    if (!printed[text]++) printf "%s", text
}

BEGIN { SYMBOL = "@(\"[^\"]*\"|[A-Za-z0-9_.$]+)" }

# rustc writes a function's plain name in a comment above its definition.
/^; / && !/^; (Function Attrs|call )/ { comment = substr($0, 3) }
/^(define|declare) / { symbol = first(SYMBOL, 1); plain[symbol] = comment != "" ? comment : symbol; comment = "" }
/^!/ { nodes[$1] = $0 }
/^  unreachable/ && follows_call { never_returns[calls] = 1 }
{ follows_call = /^  .*call .*@/ && !/@llvm\./ }
# To store a function's address, as `write!` does with each `fmt`, counts as a call.
follows_call || /^  store ptr @/ { caller[++calls] = symbol; callee[calls] = first(SYMBOL, 1); location[calls] = first("!dbg ![0-9]+", 5) }

END {
    MACHINERY = "^core::.*(panic|_fail|_overflow)|rust_begin_unwind"
    for (call = 1; call <= calls; call++)
        if (call in never_returns && plain[caller[call]] !~ MACHINERY && plain[callee[call]] !~ /_rt_main|^main$/)
            explain(call, plain[callee[call]])
}
