//! A tutor together with its latest lesson, which C reads in later calls.

use core::mem::transmute;
use core::ptr;

use pocketgrid::sudoku::{Lesson, Step, Tutor};

/// All zeros when new. Load the tutor only then.
pub(crate) struct Teaching {
    pub(crate) tutor: Tutor,
    /// Borrows the tutor that lay at `home`.
    lesson: Option<Lesson<'static>>,
    home: *const Self,
}

impl Teaching {
    pub(crate) fn step(&mut self, budget: u32) -> Step<()> {
        (self.lesson, self.home) = (None, ptr::from_ref(self));
        match self.tutor.step(budget) {
            Step::Pending => Step::Pending,
            Step::Done => Step::Done,
            Step::Solution(lesson) => {
                // SAFETY: it is dropped before the tutor changes, and not used if that has moved.
                self.lesson = Some(unsafe { transmute::<Lesson<'_>, Lesson<'static>>(lesson) });
                Step::Solution(())
            }
        }
    }

    pub(crate) fn lesson(&self) -> Option<Lesson<'_>> {
        self.lesson.filter(|_| ptr::eq(self.home, self))
    }
}
