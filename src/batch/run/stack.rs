/// Runs `work` in a stack frame of its own. Inlined, its locals would lie under all else that the
/// caller does, and a job, an answer and a solver's locals each take hundreds of bytes.
#[inline(never)]
pub(super) fn apart<T>(work: impl FnOnce() -> T) -> T {
    work()
}
