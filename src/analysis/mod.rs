//! From the sign matrix and a mapper to statistics.

pub mod aggregation;
pub mod agreement;
pub mod bootstrap;
mod compiled;
pub mod consistency;
pub mod cross_validation;
mod design;
mod effects;
pub mod explanation;
mod fault;
mod interval;
mod learning_curve;
mod left_out;
mod new_users;
mod panel;
pub mod precheck;
pub mod predictor;
mod sampler;
mod vocabulary;

pub use self::compiled::Compiled;
pub use self::design::design_results;
pub use self::sampler::Sampler;
