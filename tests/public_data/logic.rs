//! Hints and grades.
