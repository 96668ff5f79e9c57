//! A form and its tag together.

use super::attribute::{ABSENT, ATTRIBUTES, Attribute, FORM_ATTRIBUTES};
use super::form::Form;
use super::tag::Tag;

/// A word as a parser sees it. A sentence is a slice of these that starts with [`TaggedWord::ROOT`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct TaggedWord {
    values: [u32; ATTRIBUTES],
    /// A hash of each of the first letters, or 0 where there is none.
    pub(crate) initials: [u8; 4],
    /// The UPOS as a number below [`Tag::CLASSES`].
    pub(crate) class: u8,
}

impl TaggedWord {
    /// Stands at position 0.
    pub(crate) const ROOT: Self =
        Self { values: [1; ATTRIBUTES], initials: [0; 4], class: Tag::ROOT_CLASS };
    /// Stands for any position outside the sentence.
    pub(crate) const NONE: Self =
        Self { values: [2; ATTRIBUTES], initials: [0; 4], class: Tag::ROOT_CLASS };

    /// The words of some sentences. Delexicalized words know nothing of their forms.
    pub(crate) fn sentences(
        forms: &[Vec<Form>],
        tags: &[Vec<Tag>],
        delexicalized: bool,
    ) -> Vec<Vec<Self>> {
        forms
            .iter()
            .zip(tags)
            .map(|(forms, tags)| Self::sentence(forms, tags, delexicalized))
            .collect()
    }

    fn sentence(forms: &[Form], tags: &[Tag], delexicalized: bool) -> Vec<Self> {
        let words = forms.iter().zip(tags).map(|(form, tag)| {
            let (mut values, mut initials) = ([ABSENT; ATTRIBUTES], [0; 4]);
            if !delexicalized {
                values[..FORM_ATTRIBUTES].copy_from_slice(&form.values);
                initials = form.initials;
            }
            values[FORM_ATTRIBUTES..].copy_from_slice(&tag.values);
            Self { values, initials, class: tag.class }
        });
        std::iter::once(Self::ROOT).chain(words).collect()
    }

    #[inline]
    pub(crate) fn get(&self, attribute: Attribute) -> u32 {
        self.values[attribute as usize]
    }

    pub(crate) fn hide(&mut self, attribute: Attribute) {
        self.values[attribute as usize] = ABSENT;
    }
}
