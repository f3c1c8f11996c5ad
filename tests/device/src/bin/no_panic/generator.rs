//! The generator.

use core::hint::black_box;

use pocketgrid::sudoku::{Generator, Grade, Practice, Puzzle, Technique, Tutor};
use pocketgrid_device::{any, keep, show};

pub fn run() {
    let grade = black_box(Grade::Easy);
    let mut generator = Generator::new();
    black_box(&mut generator).load(any(), grade, any());
    keep(black_box(&mut generator).step(any()));
    keep(black_box(&mut generator).search().step(any()));
    keep(Puzzle::generate(any(), grade, any()));

    let (practice, tutor) = (&mut Practice::new(), &mut Tutor::new());
    let (practice, generator, tutor) = black_box((practice, &mut generator, tutor));
    let refusal = practice.load(any(), black_box(Technique::XWing), any());
    refusal.err().into_iter().for_each(show);
    keep(black_box(practice).step(generator, tutor, any()));
}
