//! Graph-based parsers: score the parts that a tree may have, then search for the best tree.

mod arc_features;
mod arc_templates;
mod first_order;
mod pruner;
mod span;

pub(super) use first_order::FirstOrder;
