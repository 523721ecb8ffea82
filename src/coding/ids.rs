//! The numbers by which a coded study knows things. Each follows from names alone, never from the order of rows or
//! statements.

/// An index into `CodedStudy::referents`.
pub type ReferentId = usize;
/// An index into `Participants::all`.
pub type ParticipantId = usize;
/// An index into a `SignSet`.
pub type SignId = usize;
