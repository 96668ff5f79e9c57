//! Whether two treebanks hold the same text.

use unicode_normalization::UnicodeNormalization;

use crate::Result;
use crate::treebank::Treebank;

/// Fails at the first place where the sentences or their lengths differ. Forms may differ, since
/// some parsers rewrite them, but not most of a sentence's.
pub(super) fn check(gold: &Treebank, system: &Treebank) -> Result<()> {
    let (golds, systems) = (gold.sentences(), system.sentences());
    for (number, (gold, system)) in (1..).zip(golds.iter().zip(systems)) {
        let (expected, found) = (gold.words(), system.words());
        let place = || gold.place_of(&expected[0]);
        if expected.len() != found.len() {
            let (expected, length) = (expected.len(), found.len());
            let cause =
                format!("sentence {number} has {length} words here, but {expected} at {}", place());
            return Err(system.error_at(&found[0], cause));
        }
        let differing =
            expected.iter().zip(found).filter(|(gold, system)| differ(gold.form(), system.form()));
        if differing.count() * 2 > found.len() {
            return Err(system
                .error_at(&found[0], format!("sentence {number} has other words at {}", place())));
        }
    }
    let shared = golds.len().min(systems.len());
    golds.get(shared).or(systems.get(shared)).map_or(Ok(()), |extra| {
        let cause = format!("the other file ends after {shared} sentences, but this one goes on");
        Err(extra.error_at(&extra.words()[0], cause))
    })
}

/// Blanks and numbers are what parsers rewrite.
fn differ(gold: &str, system: &str) -> bool {
    gold != system
        && system != "_"
        && !gold.contains(char::is_numeric)
        && gold.nfc().ne(system.nfc())
}
