//! The examples of `docs/validate.md`.

use rudrata_dev::{root, sh};

/// An example is a `console` block: commands after `$ `, perhaps with a here-document, then all that they print.
#[test]
fn every_example_prints_what_the_page_shows() {
    let page = std::fs::read_to_string(root().join("docs/validate.md")).unwrap();
    let blocks = page.split("```console\n").skip(1).filter_map(|rest| rest.split("```").next());
    let examples: Vec<&str> = blocks.flat_map(|block| block.strip_prefix("$ ").unwrap().split("\n$ ")).collect();
    assert!(examples.len() > 15);
    for example in examples {
        let (command, shown) =
            example.split_at(example.find("\nEND\n").map_or_else(|| example.find('\n').unwrap(), |end| end + 4));
        let printed = sh(&format!("exec 2>&1\n{command}")).stdout;
        assert_eq!(printed.trim(), shown.trim(), "{command}");
    }
}
