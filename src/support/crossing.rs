//! Which arcs of a tree are non-projective.

/// For each word, whether some word between it and its head does not descend from that head.
pub(crate) fn non_projective_arcs(heads: &[u32]) -> Vec<bool> {
    let (entered, left) = walk(heads);
    let is_non_projective = |(word, &head): (usize, &u32)| {
        let head = head as usize;
        let descendants = entered[head]..left[head];
        (word.min(head) + 1..word.max(head)).any(|inner| !descendants.contains(&entered[inner]))
    };
    heads.iter().enumerate().map(is_non_projective).collect()
}

/// How many words a depth-first walk has met on entering each word, and on leaving it.
fn walk(heads: &[u32]) -> (Vec<usize>, Vec<usize>) {
    // The root is nobody's child, so 0 ends a list.
    let [mut next_child, mut sibling, mut entered, mut left] =
        [(); 4].map(|()| vec![0; heads.len()]);
    for (word, &head) in heads.iter().enumerate().skip(1) {
        sibling[word] = std::mem::replace(&mut next_child[head as usize], word);
    }
    let (mut word, mut met) = (0, 1);
    loop {
        let child = next_child[word];
        if child != 0 {
            next_child[word] = sibling[child];
            entered[child] = met;
            (word, met) = (child, met + 1);
            continue;
        }
        left[word] = met;
        if word == 0 {
            return (entered, left);
        }
        word = heads[word] as usize;
    }
}
