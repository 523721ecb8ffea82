//! How popular each sign is, whatever the referent (Tsandilas, 2018).

use rand::RngExt;

use crate::random::Stream;

/// How the popularity of signs falls with their rank.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Shape {
    /// As 1 / (rank + b)², with a long tail of rare signs.
    ZipfMandelbrot,
    /// As one side of a bell curve, with few rare signs.
    HalfNormal,
}

impl Shape {
    /// The popularity of a sign whose rank is `distance` times the distribution's width.
    fn weight(self, distance: f64) -> f64 {
        match self {
            Self::ZipfMandelbrot => 1.0 / ((1.0 + distance) * (1.0 + distance)),
            Self::HalfNormal => libm::exp(-distance * distance / 2.0),
        }
    }
}

/// A distribution over the ranks of signs.
#[derive(Debug, Clone)]
pub struct Bias {
    cumulative: Vec<f64>,
}

impl Bias {
    /// The distribution under which two draws agree with probability `chance`, or the flattest if none does.
    pub fn new(shape: Shape, signs: usize, chance: f64) -> Self {
        let weights = |width: f64| (0..signs).map(move |rank| shape.weight(rank as f64 / width));
        let width = width_for(chance, |width| {
            let (mut sum, mut squares) = (0.0, 0.0);
            for weight in weights(width) {
                sum += weight;
                squares += weight * weight;
            }
            squares / (sum * sum)
        });
        let (mut cumulative, mut sum) = (Vec::new(), 0.0);
        for weight in weights(width) {
            sum += weight;
            cumulative.push(sum);
        }
        Self { cumulative }
    }

    pub fn draw(&self, stream: &mut Stream) -> usize {
        let Some((total, earlier)) = self.cumulative.split_last() else { return 0 };
        let point = stream.random::<f64>() * total;
        earlier.partition_point(|&sum| sum <= point)
    }
}

/// The width at which a distribution has this agreement. The wider it is, the less it agrees.
pub fn width_for(agreement: f64, agreement_at: impl Fn(f64) -> f64) -> f64 {
    let (mut narrow, mut wide) = (1e-4_f64, 1e6_f64);
    for _ in 0..20 {
        let middle = (narrow * wide).sqrt();
        if agreement_at(middle) > agreement { narrow = middle } else { wide = middle }
    }
    (narrow * wide).sqrt()
}
