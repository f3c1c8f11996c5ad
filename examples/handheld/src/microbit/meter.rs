//! What `check.sh` holds against the limits. A real handheld needs none of this.

/// The statics, and as much of the stack as has lost the paint that it got at start-up.
pub fn peak_ram() -> usize {
    unsafe extern "C" {
        static _ram_start: u32;
        static _stack_end: u32;
        static _stack_start: u32;
    }
    // SAFETY: this reads the stack from its far end, up to the first word that was ever used.
    let is_painted = |&word: &usize| unsafe { (&raw const _stack_end).add(word).read_volatile() } == cortex_m_rt::STACK_PAINT_VALUE;
    let unused = (0..).take_while(is_painted).count() * size_of::<u32>();
    (&raw const _stack_start).addr() - (&raw const _ram_start).addr() - unused
}
