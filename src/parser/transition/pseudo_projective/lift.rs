//! Lifting arcs until none cross, and lowering them again.

use crate::parser::transition::tree::Tree;

/// Moves dependents up to ancestors of their heads until the tree is projective.
///
/// Heads are visited from the bottom up. Each keeps the children whose subtrees form one unbroken
/// run with it, and hands the others to its own head.
pub(crate) fn lift(heads: &[u32]) -> Vec<u32> {
    let mut lifted = heads.to_vec();
    // At each end of a finished subtree: its top word, and its other end.
    let mut ends: Vec<Option<(usize, usize)>> = vec![None; heads.len() + 1];
    for &head in Tree::new(heads).breadth_first(0)[1..].iter().rev() {
        let child_at = |end: usize| ends[end].filter(|&(top, _)| lifted[top] == head);
        let (mut first, mut last) = (head as usize, head as usize);
        while let Some((_, far_end)) = child_at(first - 1) {
            first = far_end;
        }
        while let Some((_, far_end)) = child_at(last + 1) {
            last = far_end;
        }
        (ends[first], ends[last]) = (Some((head as usize, last)), Some((head as usize, first)));
        for word in (1..first).chain(last + 1..heads.len()) {
            if lifted[word] == head {
                lifted[word] = heads[head as usize];
            }
        }
    }
    lifted
}

/// Moves `word` down to the highest descendant of its head that `fits`, and the nearest of those.
/// Its own subtree is not searched, so the result is a tree.
pub(super) fn lower(heads: &mut [u32], word: u32, fits: impl Fn(u32) -> bool) {
    let tree = Tree::new(heads);
    let mut level = vec![tree.head(word)];
    while !level.is_empty() {
        let children = level.iter().flat_map(|&head| tree.children(head));
        level = children.copied().filter(|&child| child != word).collect();
        let fitting = level.iter().filter(|&&head| fits(head));
        if let Some(&head) = fitting.min_by_key(|head| head.abs_diff(word)) {
            heads[word as usize] = head;
            return;
        }
    }
}
