//! Published answers.
