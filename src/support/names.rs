//! Settings that are spelled the same in JSON, in JavaScript and on the command line.

/// Implements `Display` and `FromStr` for an enum of unit variants, by its serde names.
macro_rules! spelled_by_serde {
    ($name:ty) => {
        impl std::fmt::Display for $name {
            fn fmt(&self, out: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                serde::Serialize::serialize(self, out)
            }
        }

        impl std::str::FromStr for $name {
            type Err = crate::support::error::Error;

            fn from_str(text: &str) -> crate::support::error::Result<Self> {
                use serde::de::value::{Error, StrDeserializer};
                let parsed = serde::Deserialize::deserialize(StrDeserializer::<Error>::new(text));
                parsed.map_err(|error| {
                    crate::support::error::Error::Setting(
                        error.to_string().replace("variant", "name"),
                    )
                })
            }
        }
    };
}

pub(crate) use spelled_by_serde;
