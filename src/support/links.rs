//! Web and email addresses, which few treebanks have enough of to learn from.

use std::ops::Range;

use linkify::LinkFinder;
use unicode_properties::{GeneralCategoryGroup, UnicodeGeneralCategory};
use unicode_width::UnicodeWidthChar;

/// The bytes of each address in a text without white space. One without a scheme begins with `www.`.
pub(crate) fn links_in(text: &str) -> Vec<Range<usize>> {
    let (mut links, mut start) = (Vec::new(), 0);
    if !text.contains(['@', '/']) && !text.contains("www.") {
        return links;
    }
    for part in text.split_inclusive(ends_link) {
        let found =
            LinkFinder::new().url_must_have_scheme(false).links(part.trim_end_matches(ends_link));
        let is_sure =
            |link: &str| link.contains("://") || link.contains('@') || link.starts_with("www.");
        links.extend(
            found.filter(|it| is_sure(it.as_str())).map(|it| start + it.start()..start + it.end()),
        );
        start += part.len();
    }
    links
}

/// An address may hold any letter, but typographic marks and scripts without spaces only touch it.
fn ends_link(letter: char) -> bool {
    let is_mark = || letter.general_category_group() == GeneralCategoryGroup::Punctuation;
    !letter.is_ascii() && (letter.width() == Some(2) || is_mark())
}

#[test]
fn an_address_ends_before_the_marks_and_the_unspaced_text_around_it() {
    let found =
        |text: &'static str| Vec::from_iter(links_in(text).into_iter().map(|link| &text[link]));
    assert_eq!(found("«https://example.org/Élysée?x=1»."), ["https://example.org/Élysée?x=1"]);
    assert_eq!(
        found("请写a@example.org或www.example.org/a。"),
        ["a@example.org", "www.example.org/a"]
    );
    assert!(found("end.Then/or").is_empty());
}
