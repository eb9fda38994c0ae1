//! Fills in the HTML of a page, and joins its styles and its modules.

use crate::draw::svg::shapes::CROWN;
use crate::draw::svg::stars::STAR;
use crate::draw::text::{base64, escaped};

const COMMON_STYLE: &str = include_str!("common/base.css");
const COMMON_MODULES: &[&str] = &[
    include_str!("common/numbers.js"),
    include_str!("common/dom.js"),
    include_str!("common/address.js"),
    include_str!("common/storage.js"),
    include_str!("common/module.js"),
];

pub struct Template {
    pub html: &'static str,
    pub styles: &'static [&'static str],
    /// Each after those that it imports.
    pub modules: &'static [&'static str],
}

impl Template {
    /// What stands before the records or the puzzles. The words of `fills` are put in before the
    /// title, which may look like a place for one.
    pub fn head(&self, title: &str, fills: &[(&str, &str)]) -> String {
        let style = COMMON_STYLE.to_owned() + &self.styles.concat();
        let common = [
            ("{{crown}}", CROWN.trim_end()),
            ("{{star}}", STAR),
            ("/*{{style}}*/", &style),
        ];
        let mut head = self.halves().0.to_owned();
        for (place, words) in common.iter().chain(fills) {
            head = head.replace(place, words);
        }
        head.replace("{{title}}", &escaped(title))
    }

    /// What stands after them. `compiled` is the WebAssembly, in gzip.
    pub fn tail(&self, notice: &str, compiled: &[u8]) -> String {
        let modules = COMMON_MODULES.iter().chain(self.modules);
        let script: String = modules.map(|module| without_imports(module)).collect();
        self.halves()
            .1
            .replace("{{notice}}", notice)
            .replace("/*{{script}}*/", &script)
            .replace("{{module}}", &base64(compiled))
    }

    fn halves(&self) -> (&'static str, &'static str) {
        self.html
            .split_once("{{entries}}")
            .expect("the template has a place for its entries")
    }
}

/// The modules of a page share one scope, so their imports go.
fn without_imports(module: &str) -> String {
    let mut kept = String::new();
    let mut is_in_import = false;
    for line in module.split_inclusive('\n') {
        if is_in_import || line.starts_with("import ") {
            is_in_import = !line.trim_end().ends_with(';');
        } else {
            kept += line;
        }
    }
    kept
}
