//! One job line in, one answer out.
