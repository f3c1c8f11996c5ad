//! Positions and chains in the text that players exchange.
