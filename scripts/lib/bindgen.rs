//! `bindgen WASM FOLDER` does what `wasm-bindgen --target web --remove-name-section` does.
//!
//! That command brings a web server and an HTTP client for its test runner, which take longer to
//! compile than all that this program needs.

use std::env;
use std::error::Error;

use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<(), Box<dyn Error>> {
    let [_, wasm, folder] = &Vec::from_iter(env::args_os())[..] else {
        return Err("usage: bindgen WASM FOLDER".into());
    };
    Bindgen::new()
        .input_path(wasm)
        .web(true)?
        .typescript(true)
        .omit_default_module_path(false)
        .remove_name_section(true)
        .generate(folder)?;
    Ok(())
}
