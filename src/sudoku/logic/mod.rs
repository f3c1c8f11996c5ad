//! Candidates, hints and grades.
