//! What no user's call can show: that each method gives the same answers, and that the verifier refuses wrong ones.

mod methods;
mod sample;
mod verifier;
