//! Stands in for parts of the generator and the saves until they are there.

use crate::sudoku::{Generator, Puzzle, Symmetry, Technique, TechniqueSet, Tutor};

#[derive(Clone)]
pub(super) struct Practice;

impl Practice {
    pub(super) const TECHNIQUES: TechniqueSet = TechniqueSet::RATED;

    pub(super) const fn new() -> Self {
        Self
    }

    pub(super) fn load(&mut self, _: u64, _: Technique, _: Symmetry) -> Result<(), ()> {
        Err(())
    }

    pub(super) fn step(
        &mut self,
        _: &mut Generator,
        _: &mut Tutor,
        _: u32,
    ) -> Option<Result<Puzzle, ()>> {
        Some(Err(()))
    }
}

pub(super) fn crc(bytes: &[u8]) -> [u8; 4] {
    static CRC: crc::Crc<u32> = crc::Crc::<u32>::new(&crc::CRC_32_ISO_HDLC);
    CRC.checksum(bytes).to_le_bytes()
}
