//! The publications that a report can cite.

/// A publication. Works sort by their authors, and then by year.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Work {
    /// As a sentence names them.
    pub authors: &'static str,
    pub year: u16,
    pub bibtex: &'static str,
}

pub const ANTHONY_2013: Work = Work {
    authors: "Anthony, Vatavu and Wobbrock",
    year: 2013,
    bibtex: "@inproceedings{anthony2013,
  author = {Anthony, Lisa and Vatavu, Radu-Daniel and Wobbrock, Jacob O.},
  title = {Understanding the Consistency of Users' Pen and Finger Stroke Gesture Articulation},
  booktitle = {Proceedings of Graphics Interface (GI '13)},
  year = {2013}
}",
};

pub const BRENNAN_1981: Work = Work {
    authors: "Brennan and Prediger",
    year: 1981,
    bibtex: "@article{brennan1981,
  author = {Brennan, Robert L. and Prediger, Dale J.},
  title = {Coefficient Kappa: Some Uses, Misuses, and Alternatives},
  journal = {Educational and Psychological Measurement},
  year = {1981}, volume = {41}, number = {3}, pages = {687--699},
  doi = {10.1177/001316448104100307}
}",
};

pub const EFRON_1979: Work = Work {
    authors: "Efron",
    year: 1979,
    bibtex: "@article{efron1979,
  author = {Efron, Bradley},
  title = {Bootstrap Methods: Another Look at the Jackknife},
  journal = {The Annals of Statistics},
  year = {1979}, volume = {7}, number = {1}, pages = {1--26},
  doi = {10.1214/aos/1176344552}
}",
};

pub const FLEISS_1971: Work = Work {
    authors: "Fleiss",
    year: 1971,
    bibtex: "@article{fleiss1971,
  author = {Fleiss, Joseph L.},
  title = {Measuring Nominal Scale Agreement among Many Raters},
  journal = {Psychological Bulletin},
  year = {1971}, volume = {76}, number = {5}, pages = {378--382},
  doi = {10.1037/h0031619}
}",
};

pub const KRIPPENDORFF_2004: Work = Work {
    authors: "Krippendorff",
    year: 2004,
    bibtex: "@book{krippendorff2004,
  author = {Krippendorff, Klaus},
  title = {Content Analysis: An Introduction to Its Methodology},
  publisher = {Sage}, edition = {2nd}, year = {2004}
}",
};

pub const KUHN_1955: Work = Work {
    authors: "Kuhn",
    year: 1955,
    bibtex: "@article{kuhn1955,
  author = {Kuhn, Harold W.},
  title = {The {Hungarian} Method for the Assignment Problem},
  journal = {Naval Research Logistics Quarterly},
  year = {1955}, volume = {2}, number = {1--2}, pages = {83--97},
  doi = {10.1002/nav.3800020109}
}",
};

pub const MORRIS_2012: Work = Work {
    authors: "Morris",
    year: 2012,
    bibtex: "@inproceedings{morris2012,
  author = {Morris, Meredith Ringel},
  title = {Web on the Wall: Insights from a Multimodal Interaction Elicitation Study},
  booktitle = {Proceedings of Interactive Tabletops and Surfaces (ITS '12)},
  publisher = {ACM}, year = {2012}, pages = {95--104}
}",
};

pub const TSANDILAS_2018: Work = Work {
    authors: "Tsandilas",
    year: 2018,
    bibtex: "@article{tsandilas2018,
  author = {Tsandilas, Theophanis},
  title = {Fallacies of Agreement: A Critical Review of Consensus Assessment Methods for
           Gesture Elicitation},
  journal = {ACM Transactions on Computer-Human Interaction},
  year = {2018}, volume = {25}, number = {3}, articleno = {18},
  doi = {10.1145/3182168}
}",
};

pub const TSANDILAS_2022: Work = Work {
    authors: "Tsandilas and Dragicevic",
    year: 2022,
    bibtex: "@inproceedings{tsandilas2022,
  author = {Tsandilas, Theophanis and Dragicevic, Pierre},
  title = {Gesture Elicitation as a Computational Optimization Problem},
  booktitle = {CHI Conference on Human Factors in Computing Systems (CHI '22)},
  publisher = {ACM}, year = {2022},
  doi = {10.1145/3491102.3501942}
}",
};

pub const VATAVU_2015: Work = Work {
    authors: "Vatavu and Wobbrock",
    year: 2015,
    bibtex: "@inproceedings{vatavu2015,
  author = {Vatavu, Radu-Daniel and Wobbrock, Jacob O.},
  title = {Formalizing Agreement Analysis for Elicitation Studies: New Measures,
           Significance Test, and Toolkit},
  booktitle = {Proceedings of Human Factors in Computing Systems (CHI '15)},
  publisher = {ACM}, year = {2015}, pages = {1325--1334}
}",
};

pub const WILSON_1927: Work = Work {
    authors: "Wilson",
    year: 1927,
    bibtex: "@article{wilson1927,
  author = {Wilson, Edwin B.},
  title = {Probable Inference, the Law of Succession, and Statistical Inference},
  journal = {Journal of the American Statistical Association},
  year = {1927}, volume = {22}, number = {158}, pages = {209--212},
  doi = {10.1080/01621459.1927.10502953}
}",
};

pub const WOBBROCK_2005: Work = Work {
    authors: "Wobbrock et al.",
    year: 2005,
    bibtex: "@inproceedings{wobbrock2005,
  author = {Wobbrock, Jacob O. and Aung, Htet Htet and Rothrock, Brandon and Myers, Brad A.},
  title = {Maximizing the Guessability of Symbolic Input},
  booktitle = {CHI '05 Extended Abstracts on Human Factors in Computing Systems},
  publisher = {ACM}, year = {2005}, pages = {1869--1872}
}",
};

pub const ZOU_2008: Work = Work {
    authors: "Zou and Donner",
    year: 2008,
    bibtex: "@article{zou2008,
  author = {Zou, G. Y. and Donner, A.},
  title = {Construction of Confidence Limits about Effect Measures: A General Approach},
  journal = {Statistics in Medicine},
  year = {2008}, volume = {27}, number = {10}, pages = {1693--1702},
  doi = {10.1002/sim.3095}
}",
};
