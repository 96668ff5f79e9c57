//! The feature templates of the graph-based parsers.

/// The templates of single arcs, by what their features are joined with.
pub(super) struct ArcTemplateTexts {
    /// The arc's direction, and its direction and length. These apply to either word alone.
    pub(super) words: &'static [&'static str],
    /// The arc's direction.
    pub(super) directed: &'static [&'static str],
    /// The arc's direction, and its direction and length.
    pub(super) plain: &'static [&'static str],
    /// Each of the span's counts.
    pub(super) counted: &'static [&'static str],
    /// Each class of tag under the arc.
    pub(super) between: &'static [&'static str],
}

/// Few enough to score every pair of words.
pub(super) const PRUNER: ArcTemplateTexts = ArcTemplateTexts {
    words: &[],
    directed: &[
        "h.upos h+1.upos d.class",
        "h-1.upos h.upos d.class",
        "h.suffix2 h.upos d.class",
        "h.class d.suffix2 d.upos",
    ],
    plain: &["h.upos d.upos", "h.upos d.upos d+1.upos", "h.upos d-1.upos d.upos"],
    counted: &["h.upos d.upos"],
    between: &[],
};

/// After McDonald et al. (2005), with affixes, word shape and morphology.
pub(super) const ARCS: ArcTemplateTexts = ArcTemplateTexts {
    words: &[
        "w.upos",
        "w.form",
        "w.prefix",
        "w.suffix1",
        "w.suffix2",
        "w.suffix3",
        "w.shape w.upos",
        "w-1.shape w.shape w+1.shape",
        "w-1.upos w.upos w+1.upos",
        "w-2.upos w-1.upos w.upos",
        "w.upos w+1.upos w+2.upos",
        "w-2.form",
        "w-1.form",
        "w+1.form",
        "w+2.form",
        "w-1.suffix2",
        "w+1.suffix2",
        "w.xpos",
        "w.feats w.upos",
    ],
    directed: &[
        "h.form d.class",
        "h.class d.form",
        "h.form d.form",
        "h.prefix d.class",
        "h.class d.prefix",
        "h.suffix2 d.class",
        "h.class d.suffix2",
        "h.suffix3 d.class",
        "h.class d.suffix3",
        "h.suffix2 d.suffix2",
        "h.class d-1.form d.upos",
        "h.class d.upos d+1.form",
        "h-1.form h.upos d.class",
        "h.upos h+1.form d.class",
        "h.feats h.upos d.class",
        "h.class d.feats d.upos",
        "h.feats d.feats",
    ],
    plain: &[
        "h.upos d.upos",
        "h.upos d.suffix1 d.upos",
        "h.shape h.upos d.shape d.upos",
        "h.upos h+1.upos d.upos",
        "h-1.upos h.upos d.upos",
        "h.upos d.upos d+1.upos",
        "h.upos d-1.upos d.upos",
        "h.upos h+1.upos d-1.upos d.upos",
        "h-1.upos h.upos d-1.upos d.upos",
        "h.upos h+1.upos d.upos d+1.upos",
        "h-1.upos h.upos d.upos d+1.upos",
        "h.xpos d.xpos",
        "h.xpos d.upos",
        "h.upos d.xpos",
        "h.case h.upos d.case d.upos",
        "h.upos d.case d.upos",
    ],
    counted: &["h.upos d.upos", "h.upos d.suffix2", "h.suffix2 d.upos"],
    between: &["h.upos d.upos", "h.upos", "d.upos"],
};

/// Templates by the kind of part.
pub(super) struct StepTemplateTexts {
    pub(super) siblings: &'static [&'static str],
    /// These are joined with the distance between the siblings.
    pub(super) spaced_siblings: &'static [&'static str],
    pub(super) grandparents: &'static [&'static str],
    pub(super) grand_siblings: &'static [&'static str],
}

pub(super) const SECOND_ORDER: StepTemplateTexts = StepTemplateTexts {
    siblings: &[
        "h.upos s.class d.upos",
        "h.upos s.form d.class",
        "h.upos s.class d.form",
        "h.upos s.class d.suffix2",
        "h.upos s.case s.upos d.case d.upos",
    ],
    spaced_siblings: &["h.upos s.class d.upos", "s.class d.upos"],
    grandparents: &[
        "g.class h.upos d.upos",
        "g.class h.upos d.form",
        "g.form h.upos d.class",
        "g.prefix d.form",
        "g.case g.upos h.case h.upos d.upos",
    ],
    grand_siblings: &[],
};

pub(super) const THIRD_ORDER: StepTemplateTexts = StepTemplateTexts {
    siblings: SECOND_ORDER.siblings,
    spaced_siblings: &[
        "h.upos s.class d.upos",
        "s.class d.upos",
        "h.upos s.class d.upos d-1.upos",
        "s.class d.upos d+1.upos",
        "s.upos s+1.upos d.class",
    ],
    grandparents: &[
        "g.class h.upos d.upos",
        "g.class h.upos d.form",
        "g.form h.upos d.class",
        "g.prefix d.form",
        "g.class h.upos h+1.upos d.upos",
        "g.class h-1.upos h.upos d.upos",
        "g.class h.upos d.suffix2",
        "g.case g.upos h.case h.upos d.upos",
    ],
    grand_siblings: &["g.class h.upos s.upos d.upos", "g.class s.upos d.upos"],
};
