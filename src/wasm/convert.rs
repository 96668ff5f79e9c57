//! Results and errors, as JavaScript values.

use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::JsValue;

use crate::support::error::Error;

/// A JavaScript `Error` named `InputError`, with `file` and `line` where they are known.
pub struct Thrown(Error);

impl From<Error> for Thrown {
    fn from(error: Error) -> Self {
        Self(error)
    }
}

impl From<serde_wasm_bindgen::Error> for Thrown {
    fn from(error: serde_wasm_bindgen::Error) -> Self {
        Self(Error::Setting(error.to_string().trim_start_matches("Error: ").to_owned()))
    }
}

impl From<Thrown> for JsValue {
    fn from(Thrown(error): Thrown) -> Self {
        let thrown = js_sys::Error::new(&error.to_string());
        thrown.set_name("InputError");
        if let Error::Line { file, line, .. } = error {
            for (key, value) in [("file", Self::from(file)), ("line", Self::from(line))] {
                js_sys::Reflect::set(&thrown, &key.into(), &value).expect("an Error is an object");
            }
        }
        thrown.into()
    }
}

pub(super) fn to_js<T: Tsify + Serialize>(value: &T) -> Result<Ts<T>, Thrown> {
    Ok(Ts::new_unchecked(to_untyped_js(value)?))
}

pub(super) fn to_untyped_js(value: &impl Serialize) -> Result<JsValue, Thrown> {
    Ok(value.serialize(&serde_wasm_bindgen::Serializer::new().serialize_maps_as_objects(true))?)
}
