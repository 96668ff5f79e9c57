use proptest::prelude::*;

use super::*;
use crate::support::random::Seed;
use crate::support::testing::seeded;
use crate::treebank::{LONGEST_SENTENCE, Sentence, Token, Treebank, is_space};

/// A treebank with a sentence on each line. `+` parts tokens that touch, `~` is a space within a
/// token, and `du=de=le` is a multiword token.
fn treebank(lines: &str) -> Treebank {
    let sentence = |line: &str| {
        let parts = Vec::from_iter(line.trim().split_inclusive([' ', '+']));
        let texts = Vec::from_iter(
            parts.iter().map(|it| it.trim_end_matches([' ', '+']).replace('~', " ")),
        );
        let tokens = Vec::from_iter(texts.iter().zip(&parts).map(|(text, part)| {
            let mut forms = text.split('=');
            let (text, spaces_after) =
                (forms.next().unwrap(), if part.ends_with('+') { "" } else { " " });
            Token { text, words: forms.map(str::to_owned).collect(), spaces_after }
        }));
        Sentence::of_tokens(1, false, tokens.iter())
    };
    lines.lines().map(sentence).collect()
}

/// Trains on a pattern, with each of some words in the place of its `*`.
fn trained(pattern: &str, words: &str) -> Tokenizer {
    let lines = Vec::from_iter(words.split(' ').map(|word| pattern.replace('*', word)));
    Tokenizer::train(&treebank(&lines.join("\n")), Seed::new(1))
}

const NOUNS: &str = "cat dog bird fish horse cow goat hen fox wolf bear deer mouse frog duck swan";

fn split_in_parts(tokenizer: &Tokenizer, layout: TextLayout, parts: &[&str]) -> Treebank {
    let mut splitter = Splitter::new(layout);
    let settled = Vec::from_iter(parts.iter().flat_map(|part| splitter.push(tokenizer, part)));
    settled.into_iter().chain(splitter.finish(tokenizer)).collect()
}

fn split(tokenizer: &Tokenizer, text: &str) -> Treebank {
    split_in_parts(tokenizer, TextLayout::Running, &[text])
}

/// The words of each sentence, between `|`.
fn words(tokenizer: &Tokenizer, text: &str) -> Vec<String> {
    let forms = split(tokenizer, text).map_words(|word| word.form().to_owned());
    forms.iter().map(|forms| forms.join("|")).collect()
}

/// The text, from the forms and MISC alone.
fn restored(treebank: &Treebank) -> String {
    let unescaped = |value: &str| {
        let json = value.replace(r"\\", r"\u005C").replace(r"\s", " ").replace(r"\p", "|");
        serde_json::from_str::<String>(&format!("\"{}\"", json.replace('"', "\\\""))).unwrap()
    };
    let mut text = String::new();
    for sentence in treebank.sentences() {
        let mut position = 1;
        for token in sentence.tokens() {
            let multiword = sentence.multiword_tokens().find(|it| *it.words().start() == position);
            let word = &sentence.words()[position - 1];
            let misc = multiword.map_or(word.misc_attributes(), |it| it.misc_attributes());
            text += &misc.get("SpacesInToken").map_or(token.text.into(), unescaped);
            let plain = if misc.get("SpaceAfter") == Some("No") { "" } else { " " };
            text += &misc.get("SpacesAfter").map_or(plain.into(), unescaped);
            position += token.word_count();
        }
    }
    text.trim_end().into()
}

#[test]
fn without_training_unicode_decides() {
    let found = words(&Tokenizer::default(), "“Pay 3.50,” she said. It isn't\nmuch! 你好。再见");
    assert_eq!(found, ["“|Pay|3.50|,|”|she|said|.", "It|isn't|much|!", "你|好|。", "再|见"]);
}

#[test]
fn links_emoji_and_list_numbers_stay_whole() {
    let text = "1. Write to a.b@example.org (or https://example.org/a-b?c=1). 👩‍👩‍👧 Soft\u{ad}ware";
    let expected =
        ["1|.|Write|to|a.b@example.org|(|or|https://example.org/a-b?c=1|)|.", "👩‍👩‍👧|Soft\u{ad}ware"];
    assert_eq!(words(&Tokenizer::default(), text), expected);
}

#[test]
fn the_output_notes_paragraphs_ids_the_text_and_its_spacing() {
    let expected = "# newpar\n# sent_id = 1\n# text = Up and  away!\n\
        1\tUp\t_\t_\t_\t_\t_\t_\t_\tSpacesAfter=\\n\n\
        2\tand\t_\t_\t_\t_\t_\t_\t_\tSpacesAfter=\\s\\s\n\
        3\taway\t_\t_\t_\t_\t_\t_\t_\tSpaceAfter=No\n\
        4\t!\t_\t_\t_\t_\t_\t_\t_\t_\n\n\
        # sent_id = 2\n# text = Go\n1\tGo\t_\t_\t_\t_\t_\t_\t_\tSpacesAfter=\\n\\s\\n\n\n\
        # newpar\n# sent_id = 3\n# text = now\n1\tnow\t_\t_\t_\t_\t_\t_\t_\t_\n\n";
    let text = "\n Up\r\nand  away! Go\n \nnow\n\n";
    assert_eq!(split(&Tokenizer::default(), text).to_string(), expected);
}

#[test]
fn a_line_is_one_sentence_and_comes_out_when_it_ends() {
    let (tokenizer, mut splitter) = (Tokenizer::default(), Splitter::new(TextLayout::Lines));
    let mut push = |text| {
        let sentences = splitter.push(&tokenizer, text).into_iter();
        Vec::from_iter(sentences.map(|it| (it.words().len(), it.to_string().contains("newpar"))))
    };
    assert_eq!(push("One. Two.\r"), [(4, true)]);
    assert_eq!(push("\nthree\n\nfour"), [(1, false)]);
    assert_eq!(push(" five\n"), [(2, true)]);
}

#[test]
fn abbreviations_elisions_and_apostrophes_that_are_letters_are_learnt() {
    let tokenizer = trained("Dr. Ra'a saw l'+* there+.\nThe *'o ran+.", NOUNS);
    let found = words(&tokenizer, "Dr. Lee saw l’otter there. The seal'o ran.");
    assert_eq!(found, ["Dr.|Lee|saw|l’|otter|there|.", "The|seal'o|ran|."]);
}

#[test]
fn splits_between_letters_and_spaces_within_words_are_learnt() {
    let tokenizer = trained("The * does+n't eat 50~000 seeds+.\nA * has 3 legs+.", NOUNS);
    let text = "The seal doesn't eat 20\u{a0}000 seeds.";
    assert_eq!(words(&tokenizer, text), ["The|seal|does|n't|eat|20 000|seeds|."]);
    assert_eq!(restored(&split(&tokenizer, text)), text);
    assert_eq!(words(&tokenizer, "12 13 or 2019 300"), ["12|13|or|2019|300"]);
}

#[test]
fn full_stops_after_words_teach_nothing_about_those_within_them() {
    let tokenizer = trained("The * is 3+, or 4+.\nWe saw a *+.", NOUNS);
    assert_eq!(
        words(&tokenizer, "The cat.pdf is 3.14, or 1,000."),
        ["The|cat.pdf|is|3.14|,|or|1,000|."]
    );
}

#[test]
fn invisible_characters_go_with_a_word_that_they_touch() {
    let found = words(&Tokenizer::default(), "\u{200e}was good\u{200e}. \u{200b}");
    assert_eq!(found.concat().replace('|', ""), "\u{200e}wasgood\u{200e}.\u{200b}");
    assert!(found[0].starts_with("\u{200e}was|good\u{200e}|."), "{found:?}");
}

#[test]
fn multiword_tokens_are_expanded_with_their_capitals_and_by_productive_rules() {
    let tokenizer = trained("Vedo del=di=il * solo+.\nVoglio *arlo=*ar=lo ora+.", NOUNS);
    let found = words(&tokenizer, "Del cat solo. Voglio sealarlo ora.\n\nDEL cat");
    assert_eq!(found, ["Di|il|cat|solo|.", "Voglio|sealar|lo|ora|.", "DI|IL|cat"]);
}

#[test]
fn the_context_decides_whether_an_ambiguous_token_is_expanded() {
    let tokenizer = trained("Le cri des=de=les *+.\nJe vois des *+.", NOUNS);
    let found = words(&tokenizer, "Je vois des seal. Le cri des seal.");
    assert_eq!(found, ["Je|vois|des|seal|.", "Le|cri|de|les|seal|."]);
}

#[test]
fn a_script_without_spaces_is_learnt_whether_or_not_the_treebank_records_that() {
    for pattern in ["我们+喜欢+*+。+", "我们 喜欢 * 。"] {
        let tokenizer = trained(pattern, "苹果 香蕉 学校 老师 朋友 音乐 电影 天气 中文 咖啡");
        assert_eq!(
            words(&tokenizer, "老师喜欢音乐。我们喜欢学校。"),
            ["老师|喜欢|音乐|。", "我们|喜欢|学校|。"]
        );
    }
}

#[test]
fn a_treebank_without_spacing_still_teaches_its_abbreviations() {
    let tokenizer =
        trained("The * ( a so-called Ltd. Inc. ) said , \" no \" .\nIt saw a * .", NOUNS);
    let found = words(&tokenizer, "The so-called seal (Ltd. Inc.) said, \"yes\". The end.");
    assert_eq!(found, ["The|so-called|seal|(|Ltd.|Inc.|)|said|,|\"|yes|\"|.", "The|end|."]);
}

#[test]
fn one_sentence_of_training_leaves_unicodes_rules_standing() {
    let text = "Well, is it 3.5 (or 4)? It is: we agree. Good!";
    assert_eq!(words(&trained("A * sleeps+.", "cat"), text), words(&Tokenizer::default(), text));
}

#[test]
fn both_ways_to_type_an_accent_split_alike() {
    let tokenizer = trained("Il va là-bas où l'+* dû=dé=ù+.", NOUNS);
    let decomposed = String::from_iter(crate::support::unicode::decomposed("là-bas où l'été dû."));
    let found = words(&tokenizer, &decomposed).concat();
    assert_eq!(crate::support::unicode::composed(&found), "là-bas|où|l'|été|dé|ù|.");
}

#[test]
fn endless_sentences_words_and_spaces_are_cut() {
    let tokenizer = Tokenizer::default();
    let lengths = |text: &str| split(&tokenizer, text).map_words(|word| word.form().len());
    assert_eq!(lengths(&"word ".repeat(100_000)), vec![vec![4; LONGEST_SENTENCE]; 50]);
    assert_eq!(lengths(&"é".repeat(70_000)), [[65_536], [65_536], [8_928]]);
    assert_eq!(lengths(&format!("Ab.{}Cde.", " ".repeat(300_000))), [[2, 1], [3, 1]]);
    assert_eq!(
        lengths(&format!("A.{}", ")".repeat(199_998))),
        vec![vec![1; LONGEST_SENTENCE]; 100]
    );
}

#[test]
fn a_paragraph_longer_than_the_window_is_split_as_a_short_one_is() {
    let (tokenizer, text) =
        (trained("Dr. Lee saw l'+*+.", NOUNS), "Dr. Lee saw l'été. ".repeat(10_000));
    assert_eq!(words(&tokenizer, &text), vec!["Dr.|Lee|saw|l'|été|."; 10_000]);
    let lines = Vec::from_iter(text.split_inclusive('L'));
    let in_parts = split_in_parts(&tokenizer, TextLayout::Running, &lines);
    assert_eq!(restored(&in_parts), text.trim_end());
    assert_eq!(in_parts.to_string(), split(&tokenizer, &text).to_string());
}

#[test]
fn any_text_is_restored_exactly_and_split_alike_however_it_arrives() {
    let tokenizer = trained("Dr. A does+n't see l'+* del=di=il 50~000 *lo=*=lo+.", NOUNS);
    let part = prop_oneof![
        "\\PC{0,4}",
        any::<char>().prop_map(String::from),
        "[ \t\r\n\u{a0}\u{0}\u{85}\u{2028}\u{200b}\u{feff}\u{301}]{1,3}",
        "Dr\\.|doesn't|l'|del|DEL|50 000|50\n000|catlo|[.?!|\\\\#_=\"]| | ",
    ];
    proptest!(seeded(1000), |(parts in prop::collection::vec(part, 0..20))| {
        let (text, parts) = (parts.concat(), Vec::from_iter(parts.iter().map(String::as_str)));
        let whole = split(&tokenizer, &text);
        let expected = text.replace("\r\n", "\n").replace('\r', "\n");
        prop_assert_eq!(restored(&whole), expected.trim_matches(is_space));

        for layout in [TextLayout::Running, TextLayout::Lines] {
            let conllu = split_in_parts(&tokenizer, layout, &[&text]).to_string();
            prop_assert_eq!(&split_in_parts(&tokenizer, layout, &parts).to_string(), &conllu);
            if !conllu.is_empty() {
                prop_assert_eq!(Treebank::read("out.conllu", conllu.as_bytes())?.to_string(), conllu);
            }
        }
    });
}
