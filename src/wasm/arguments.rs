//! Arguments from JavaScript. They are read as JSON, which leaves out keys that are `undefined`, lets
//! misspelt ones be refused, and shares its compiled reader with the result files.

use std::cell::RefCell;
use std::ops::Deref;

use js_sys::{ArrayBuffer, JSON, JsString, Number, Object, Reflect, Uint8Array};
use serde::de::{DeserializeOwned, Error as _};
use serde::{Deserialize, Deserializer};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::{Error, Result};

#[wasm_bindgen(typescript_custom_section)]
const KINDS: &str = r#"
/** Turns each `{ name: Fields }` of a union into `{ kind: "name" } & Fields`. */
export type ByKind<Variant> = Variant extends unknown
    ? { [Kind in keyof Variant]: { kind: Kind } & Variant[Kind] }[keyof Variant]
    : never;
"#;

thread_local! {
    /// The byte arrays of the argument being read. Its JSON holds their positions here.
    static ARRAYS: RefCell<Vec<Uint8Array>> = const { RefCell::new(Vec::new()) };
}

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
    fn deserialize<D: Deserializer<'de>>(json: D) -> std::result::Result<Self, D::Error> {
        let copy =
            |at| ARRAYS.with_borrow(|arrays| arrays.get::<usize>(at).map(Uint8Array::to_vec));
        let bytes = usize::deserialize(json).ok().and_then(copy);
        bytes.map(Self).ok_or_else(|| D::Error::custom("a file's bytes must be a Uint8Array"))
    }
}

pub(super) fn from_js<T: Tsify<JsType: Clone> + DeserializeOwned>(value: &Ts<T>) -> Result<T> {
    from_untyped_js(&value.js_value())
}

/// Reads `{ kind, ...fields }` as the variant of that name.
pub(super) fn by_kind<T: DeserializeOwned>(value: &JsValue) -> Result<T> {
    let kind = Reflect::get(value, &"kind".into()).ok().filter(JsValue::is_string);
    let kind = kind.ok_or_else(|| Error::Setting("missing field `kind`".into()))?;
    let variant = Object::new();
    Reflect::set(&variant, &kind, value).expect("this is an object");
    from_untyped_js(&variant)
}

pub(super) fn from_untyped_js<T: DeserializeOwned>(value: &JsValue) -> Result<T> {
    let json = to_json(value)?;
    let read = serde_json::from_slice(json.as_bytes());
    ARRAYS.take();
    read.map_err(|error| explain(&error, &json))
}

/// With one value a line, so that an error's line tells its key.
fn to_json(value: &JsValue) -> Result<String> {
    let mut plain = |_key, value| Ok(Some(plain(value)));
    let json = JSON::stringify_with_replacer_func(value, &mut plain, Some(1))
        .map_err(|_| Error::Setting("an argument must be plain data, without cycles".into()))?;
    Ok(json.as_string().unwrap_or_else(|| "null".into()))
}

/// What JSON can hold of a value. Its parts come here in their turn.
fn plain(value: JsValue) -> JsValue {
    let number =
        value.as_f64().or_else(|| u64::try_from(value.clone()).ok().map(|whole| whole as f64));
    if let Some(text) = value.dyn_ref::<JsString>() {
        text.to_well_formed().into()
    } else if let Some(number) = number {
        // JSON would turn NaN into `null`, which passes for a setting left out.
        let is_exact = number.abs() <= Number::MAX_SAFE_INTEGER || !value.is_bigint();
        if number.is_finite() && is_exact { number.into() } else { number.to_string().into() }
    } else if value.is_instance_of::<Uint8Array>() || value.is_instance_of::<ArrayBuffer>() {
        let array = value.dyn_into().unwrap_or_else(|buffer| Uint8Array::new(&buffer));
        ARRAYS.with_borrow_mut(|arrays| {
            arrays.push(array);
            (arrays.len() - 1).into()
        })
    } else if value.is_object() && Reflect::has(&value, &"bytes".into()) == Ok(true) {
        bare_file(&value)
    } else {
        value
    }
}

/// Callers keep things of their own on a file, which need not be plain data.
fn bare_file(file: &JsValue) -> JsValue {
    let bare = Object::new();
    for key in ["name", "bytes", "role", "skip_faulty"].map(JsValue::from) {
        let part = Reflect::get(file, &key).unwrap_or_default();
        let part = if part.is_array() { Uint8Array::new(&part).into() } else { part };
        Reflect::set(&bare, &key, &part).expect("this is an object");
    }
    bare.into()
}

/// The cause, with the key at fault in place of a line of JSON that the caller never saw.
fn explain(error: &serde_json::Error, json: &str) -> Error {
    let message = error.to_string();
    let cause = message.rsplit_once(" at line ").map_or(&*message, |(cause, _)| cause);
    // The JSON is well formed, so this is serde_json's complaint of an enum that is no string.
    let cause = if error.is_syntax() { "invalid type, expected a name" } else { cause };
    let key = key_above(json, error.line()).filter(|_| cause.starts_with("invalid "));
    Error::Setting(key.map_or_else(|| cause.to_owned(), |key| format!("{key}: {cause}")))
}

/// The key on a line, or else that of the list which holds the line.
fn key_above(json: &str, line: usize) -> Option<&str> {
    let lines: Vec<_> = json.lines().take(line).collect();
    let depth = |line: &str| line.len() - line.trim_start().len();
    let deepest = depth(lines.last()?);
    let mut outer = lines.into_iter().rev().filter(|line| depth(line) <= deepest);
    outer.find_map(|line| Some(line.trim_start().strip_prefix('"')?.split_once("\": ")?.0))
}
