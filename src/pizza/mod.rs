//! The ways to cut a pizza.
