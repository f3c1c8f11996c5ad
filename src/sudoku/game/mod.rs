//! Play and saves.
