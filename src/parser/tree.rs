//! A tree that can be walked both ways, as oracles need it.

/// Each word's head, and each position's children in order.
#[derive(Debug)]
pub(crate) struct Tree<'a> {
    heads: &'a [u32],
    /// Where each position's children start in `children`, and then where the last one's end.
    starts: Vec<u32>,
    children: Vec<u32>,
}

impl<'a> Tree<'a> {
    pub(super) fn new(heads: &'a [u32]) -> Self {
        let mut starts = vec![0; heads.len() + 1];
        heads[1..].iter().for_each(|&head| starts[head as usize] += 1);
        (1..starts.len()).for_each(|head| starts[head] += starts[head - 1]);
        let mut children = vec![0; heads.len() - 1];
        for word in (1..heads.len()).rev() {
            let start = &mut starts[heads[word] as usize];
            *start -= 1;
            children[*start as usize] = word as u32;
        }
        Self { heads, starts, children }
    }

    #[inline]
    pub(super) fn head(&self, word: u32) -> u32 {
        self.heads[word as usize]
    }

    #[inline]
    pub(super) fn children(&self, head: u32) -> &[u32] {
        let head = head as usize;
        &self.children[self.starts[head] as usize..self.starts[head + 1] as usize]
    }

    /// The positions under `top`, itself included, level by level and from left to right.
    pub(super) fn breadth_first(&self, top: u32) -> Vec<u32> {
        let mut order = vec![top];
        let mut next = 0;
        while let Some(&head) = order.get(next) {
            order.extend(self.children(head));
            next += 1;
        }
        order
    }
}
