//! Pairing the forms that two versions of a text have in common.

/// The positions of a longest common subsequence. Given the choice, it passes over a form of `one`.
pub(crate) fn common_subsequence(one: &[String], other: &[String]) -> Vec<(usize, usize)> {
    // `longest[i][j]` is the length of that of `one[i..]` and `other[j..]`.
    let mut longest = vec![vec![0_u16; other.len() + 1]; one.len() + 1];
    for i in (0..one.len()).rev() {
        for j in (0..other.len()).rev() {
            longest[i][j] = if one[i] == other[j] {
                longest[i + 1][j + 1] + 1
            } else {
                longest[i + 1][j].max(longest[i][j + 1])
            };
        }
    }
    let (mut pairs, mut i, mut j) = (Vec::new(), 0, 0);
    while longest[i][j] > 0 {
        if one[i] == other[j] {
            pairs.push((i, j));
            (i, j) = (i + 1, j + 1);
        } else if longest[i + 1][j] == longest[i][j] {
            i += 1;
        } else {
            j += 1;
        }
    }
    pairs
}
