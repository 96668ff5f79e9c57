//! Arguments from JavaScript.
//!
//! `serde_wasm_bindgen` reads each plain value. It asks an object only for the keys that it expects,
//! so that no misspelt one would ever be seen. Objects and lists are therefore walked here.

use std::fmt::Display;
use std::ops::Deref;

use js_sys::{Array, Object};
use serde::de::value::{EnumAccessDeserializer, MapDeserializer, SeqDeserializer};
use serde::de::{self, DeserializeOwned, DeserializeSeed, Error as _, IntoDeserializer, Visitor};
use serde::{Deserialize, Deserializer};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::support::error::{Error, Result};

#[wasm_bindgen(typescript_custom_section)]
const KINDS: &str = r#"
/** Turns each `{ name: Fields }` of a union into `{ kind: "name" } & Fields`. */
export type ByKind<Variant> = Variant extends unknown
    ? { [Kind in keyof Variant]: { kind: Kind } & Variant[Kind] }[keyof Variant]
    : never;
"#;

/// These are data and not options, so callers may keep keys of their own anywhere in them.
const OPEN_STRUCTS: [&str; 8] = [
    "InputFile",
    "ResultFile",
    "Annotation",
    "Sentence",
    "TracedSentence",
    "SweepSummary",
    "CurveSummary",
    "TransferSummary",
];

/// In characters. A whole treebank may be passed where a name belongs.
const LONGEST_QUOTATION: usize = 40;
const LONGEST_MESSAGE: usize = 300;

/// The content of a file.
#[derive(Tsify)]
#[tsify(type = "Uint8Array")]
pub struct Bytes(Vec<u8>);

impl Deref for Bytes {
    type Target = [u8];

    fn deref(&self) -> &[u8] {
        &self.0
    }
}

impl<'de> Deserialize<'de> for Bytes {
    fn deserialize<D: Deserializer<'de>>(value: D) -> std::result::Result<Self, D::Error> {
        let bytes = serde_bytes::deserialize(value);
        bytes.map(Self).map_err(|_| D::Error::custom("a file's bytes must be a Uint8Array"))
    }
}

pub(super) fn from_js<T: Tsify<JsType: Clone> + DeserializeOwned>(value: &Ts<T>) -> Result<T> {
    from_untyped_js(&value.js_value())
}

pub(super) fn from_untyped_js<T: DeserializeOwned>(value: &JsValue) -> Result<T> {
    Ok(T::deserialize(Argument::of(value))?)
}

/// Reads `{ kind, ...fields }` as the variant of that name.
pub(super) fn by_kind<T: DeserializeOwned>(value: &JsValue) -> Result<T> {
    let (kinds, fields): (Vec<_>, Vec<_>) =
        Argument::of(value).entries().into_iter().partition(|(key, _)| key == "kind");
    let kind = kinds.into_iter().next().ok_or_else(|| Fault::missing_field("kind"))?.1;
    let rest = Object::new();
    for (key, field) in fields {
        js_sys::Reflect::set(&rest, &key.into(), &field.value).expect("this is an object");
    }
    Ok(T::deserialize(EnumAccessDeserializer::new(Variant { kind, fields: Argument::of(&rest) }))?)
}

/// What is wrong with an argument.
#[derive(Debug, thiserror::Error)]
#[error("{cause}")]
struct Fault {
    cause: String,
    /// The innermost key on the way to the fault.
    key: Option<String>,
}

impl de::Error for Fault {
    fn custom<T: Display>(cause: T) -> Self {
        Self { cause: cause.to_string(), key: None }
    }

    fn unknown_variant(name: &str, known: &[&str]) -> Self {
        Self::unknown("variant", name, known)
    }
}

impl Fault {
    fn unknown(what: &str, name: &str, known: &[&str]) -> Self {
        let likeness = |other: &str| strsim::jaro(&name.to_lowercase(), other);
        let nearest = known.iter().max_by(|a, b| likeness(a).total_cmp(&likeness(b)));
        let expected = match nearest.filter(|nearest| likeness(nearest) > 0.8) {
            Some(nearest) => format!("`{nearest}`"),
            None => format!("one of `{}`", known.join("`, `")),
        };
        let name = shortened(name, LONGEST_QUOTATION);
        Self::custom(format!("unknown {what} `{name}`, expected {expected}"))
    }
}

impl From<Fault> for Error {
    fn from(Fault { cause, key }: Fault) -> Self {
        // An unknown key tells its own place.
        let key = key.filter(|_| !cause.starts_with("unknown field"));
        let message = key.map_or_else(|| cause.clone(), |key| format!("{key}: {cause}"));
        Self::Setting(shortened(&message, LONGEST_MESSAGE))
    }
}

/// The start of the first line.
fn shortened(text: &str, most: usize) -> String {
    let start: String = text.chars().take_while(|&c| c != '\n' && c != '\r').take(most).collect();
    if start.len() < text.len() { start + "…" } else { start }
}

type Read<T> = std::result::Result<T, Fault>;

/// A value, with the key that it stands under.
struct Argument {
    key: Option<String>,
    value: JsValue,
    /// Whether unknown keys are passed over.
    is_open: bool,
}

impl Argument {
    fn of(value: &JsValue) -> Self {
        Self { key: None, value: value.clone(), is_open: false }
    }

    fn name(&self) -> Read<String> {
        self.value.as_string().ok_or_else(|| self.not("a name"))
    }

    fn is_record(&self) -> bool {
        self.value.is_object() && js_sys::try_iter(&self.value).is_ok_and(|items| items.is_none())
    }

    /// An object's keys and values. One that is `undefined` counts as left out.
    fn entries(&self) -> Vec<(String, Self)> {
        let Some(object) = Object::try_from(&self.value) else { return Vec::new() };
        let entry = |pair: JsValue| {
            let pair = pair.unchecked_into::<Array>();
            let (key, value) = (pair.get(0).as_string()?, pair.get(1));
            let part = Self { key: Some(key.clone()), value, is_open: self.is_open };
            (!part.value.is_undefined()).then_some((key, part))
        };
        Object::entries(object).iter().filter_map(entry).collect()
    }

    /// The entries that a struct knows. Fails on any other, unless the struct is open.
    fn fields(&mut self, name: &str, known: &[&str]) -> Read<Vec<(String, Self)>> {
        if !self.is_record() {
            let is_file = known.contains(&"bytes");
            return Err(self.not(if is_file { "a file, as { name, bytes }" } else { "an object" }));
        }
        self.is_open |= OPEN_STRUCTS.contains(&name);
        let (fields, others): (Vec<_>, Vec<_>) =
            self.entries().into_iter().partition(|(key, _)| known.contains(&key.as_str()));
        match others.first() {
            Some((key, _)) if !self.is_open => Err(Fault::unknown("field", key, known)),
            _ => Ok(fields),
        }
    }

    /// Puts the key into a fault, and only the start of a long string.
    fn blame(&self, Fault { mut cause, key }: Fault) -> Fault {
        if let Some(text) = self.value.as_string() {
            let start = shortened(&text, LONGEST_QUOTATION);
            cause = cause.replace(&format!("{text:?}"), &format!("{start:?}"));
            cause = cause.replace(&text, &start);
        }
        Fault { cause, key: key.or_else(|| self.key.clone()) }
    }

    fn plain<T>(
        &self,
        read: impl FnOnce(
            serde_wasm_bindgen::Deserializer,
        ) -> std::result::Result<T, serde_wasm_bindgen::Error>,
    ) -> Read<T> {
        let fault = |error: serde_wasm_bindgen::Error| {
            Fault::custom(error.to_string().trim_start_matches("Error: "))
        };
        read(self.value.clone().into()).map_err(|error| self.blame(fault(error)))
    }

    fn not(&self, expected: impl Display) -> Fault {
        let found = match &self.value {
            value if value.is_null() => "null".into(),
            value if value.is_object() && !self.is_record() => "list".into(),
            value => value.js_typeof().as_string().unwrap_or_default(),
        };
        self.blame(Fault::custom(format!("invalid type: {found}, expected {expected}")))
    }
}

impl<'de> Deserializer<'de> for Argument {
    type Error = Fault;

    fn deserialize_any<V: Visitor<'de>>(self, visitor: V) -> Read<V::Value> {
        let read = if let Some(list) = self.value.dyn_ref::<Array>() {
            let item = |value| Self { key: self.key.clone(), value, is_open: self.is_open };
            SeqDeserializer::new(list.iter().map(item)).deserialize_any(visitor)
        } else if self.is_record() {
            visitor.visit_map(MapDeserializer::new(self.entries().into_iter()))
        } else if let Some(number) = self.value.as_f64().filter(|number| !number.is_finite()) {
            Err(Fault::custom(format!("invalid value: {number}, expected a finite number")))
        } else if self.value.is_object() {
            Err(self.not(&visitor as &dyn de::Expected))
        } else {
            return self.plain(|value| value.deserialize_any(visitor));
        };
        read.map_err(|fault| self.blame(fault))
    }

    fn deserialize_struct<V: Visitor<'de>>(
        mut self,
        name: &'static str,
        fields: &'static [&'static str],
        visitor: V,
    ) -> Read<V::Value> {
        let entries = self.fields(name, fields)?;
        visitor
            .visit_map(MapDeserializer::new(entries.into_iter()))
            .map_err(|fault| self.blame(fault))
    }

    fn deserialize_enum<V: Visitor<'de>>(
        self,
        _name: &'static str,
        _variants: &'static [&'static str],
        visitor: V,
    ) -> Read<V::Value> {
        visitor.visit_enum(self.name()?.into_deserializer()).map_err(|fault| self.blame(fault))
    }

    fn deserialize_option<V: Visitor<'de>>(self, visitor: V) -> Read<V::Value> {
        if self.value.is_null_or_undefined() {
            visitor.visit_none()
        } else {
            visitor.visit_some(self)
        }
    }

    fn deserialize_newtype_struct<V: Visitor<'de>>(self, _: &str, visitor: V) -> Read<V::Value> {
        visitor.visit_newtype_struct(self)
    }

    fn deserialize_byte_buf<V: Visitor<'de>>(self, visitor: V) -> Read<V::Value> {
        self.plain(|value| value.deserialize_byte_buf(visitor))
    }

    serde::forward_to_deserialize_any! {
        bool i8 i16 i32 i64 u8 u16 u32 u64 f32 f64 char str string bytes unit unit_struct seq tuple
        tuple_struct map identifier ignored_any
    }
}

impl IntoDeserializer<'_, Fault> for Argument {
    type Deserializer = Self;

    fn into_deserializer(self) -> Self {
        self
    }
}

/// An object's `kind`, and the rest of it.
struct Variant {
    kind: Argument,
    fields: Argument,
}

impl<'de> de::EnumAccess<'de> for Variant {
    type Error = Fault;
    type Variant = Argument;

    fn variant_seed<S: DeserializeSeed<'de>>(self, seed: S) -> Read<(S::Value, Argument)> {
        let kind = seed.deserialize(self.kind.name()?.into_deserializer());
        Ok((kind.map_err(|fault| self.kind.blame(fault))?, self.fields))
    }
}

impl<'de> de::VariantAccess<'de> for Argument {
    type Error = Fault;

    fn unit_variant(mut self) -> Read<()> {
        self.fields("", &[]).map(drop)
    }

    fn newtype_variant_seed<S: DeserializeSeed<'de>>(self, seed: S) -> Read<S::Value> {
        seed.deserialize(self)
    }

    fn tuple_variant<V: Visitor<'de>>(self, _length: usize, visitor: V) -> Read<V::Value> {
        self.deserialize_any(visitor)
    }

    fn struct_variant<V: Visitor<'de>>(
        self,
        fields: &'static [&'static str],
        visitor: V,
    ) -> Read<V::Value> {
        self.deserialize_struct("", fields, visitor)
    }
}
