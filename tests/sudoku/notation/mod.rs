//! Positions and chains as text, against writers and a checker that share no code with the library.

mod chain_checker;
mod eureka;
mod positions;
mod refusals;
