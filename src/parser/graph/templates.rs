//! The feature templates of the graph-based parsers.

/// The templates of single arcs, by what their features are joined with.
pub(super) struct ArcTemplateTexts {
    /// The arc's direction, and its direction and length.
    pub(super) plain: &'static [&'static str],
    /// Each of the span's counts.
    pub(super) counted: &'static [&'static str],
    /// Each class of tag under the arc.
    pub(super) between: &'static [&'static str],
}

/// Few enough to score every pair of words.
pub(super) const PRUNER: ArcTemplateTexts = ArcTemplateTexts {
    plain: &[
        "h.upos d.upos",
        "h.upos h+1.upos d.upos",
        "h-1.upos h.upos d.upos",
        "h.upos d.upos d+1.upos",
        "h.upos d-1.upos d.upos",
        "h.suffix2 h.upos d.upos",
        "h.upos d.suffix2 d.upos",
    ],
    counted: &["h.upos d.upos"],
    between: &[],
};

/// After McDonald et al. (2005), with affixes, word shape and morphology.
pub(super) const ARCS: ArcTemplateTexts = ArcTemplateTexts {
    plain: &[
        "h.upos",
        "d.upos",
        "h.form",
        "d.form",
        "h.upos d.upos",
        "h.form d.upos",
        "h.upos d.form",
        "h.form d.form",
        "h.prefix d.upos",
        "h.upos d.prefix",
        "h.suffix1 h.upos d.upos",
        "h.upos d.suffix1 d.upos",
        "h.suffix2 d.upos",
        "h.upos d.suffix2",
        "h.suffix3 d.upos",
        "h.upos d.suffix3",
        "h.suffix4 d.upos",
        "h.upos d.suffix4",
        "h.suffix1 d.suffix1",
        "h.suffix2 d.suffix2",
        "h.shape h.upos d.shape d.upos",
        "h.upos h+1.upos d.upos",
        "h-1.upos h.upos d.upos",
        "h.upos d.upos d+1.upos",
        "h.upos d-1.upos d.upos",
        "h.upos h+1.upos d-1.upos d.upos",
        "h-1.upos h.upos d-1.upos d.upos",
        "h.upos h+1.upos d.upos d+1.upos",
        "h-1.upos h.upos d.upos d+1.upos",
        "h.upos d-1.form d.upos",
        "h.upos d.upos d+1.form",
        "h-1.form h.upos d.upos",
        "h.upos h+1.form d.upos",
        "h.xpos d.xpos",
        "h.xpos d.upos",
        "h.upos d.xpos",
        "h.feats h.upos d.upos",
        "h.upos d.feats d.upos",
        "h.feats d.feats",
        "h.case h.upos d.case d.upos",
        "h.upos d.case d.upos",
    ],
    counted: &["h.upos d.upos", "h.upos d.suffix2", "h.suffix2 d.upos"],
    between: &["h.upos d.upos"],
};

/// Templates by the kind of part.
pub(super) struct StepTemplateTexts {
    pub(super) siblings: &'static [&'static str],
    pub(super) grandparents: &'static [&'static str],
    pub(super) grand_siblings: &'static [&'static str],
}

pub(super) const SECOND_ORDER: StepTemplateTexts = StepTemplateTexts {
    siblings: &[
        "h.upos s.upos d.upos",
        "s.upos d.upos",
        "h.form s.upos d.upos",
        "h.upos s.form d.upos",
        "h.upos s.upos d.form",
        "h.upos s.suffix2 d.upos",
        "h.upos s.upos d.suffix2",
        "h.suffix2 s.upos d.upos",
        "h.upos s.case s.upos d.case d.upos",
    ],
    grandparents: &[
        "g.upos h.upos d.upos",
        "g.upos d.upos",
        "g.upos h.upos d.form",
        "g.form h.upos d.upos",
        "g.upos h.suffix2 d.upos",
        "g.prefix d.form",
        "g.case g.upos h.case h.upos d.upos",
    ],
    grand_siblings: &[],
};

pub(super) const THIRD_ORDER: StepTemplateTexts = StepTemplateTexts {
    grand_siblings: &["g.upos h.upos s.upos d.upos", "g.upos s.upos d.upos"],
    ..SECOND_ORDER
};
