//! Runs the commands of `docs/recipes.md`.

use std::fs;

use rudrata_dev::{root, sh};

/// Each indented `$ command` with the indented lines below it, which show stdout and stderr together.
fn transcripts(page: &str) -> Vec<(&str, String)> {
    let transcript = |block| {
        let mut lines = str::lines(block);
        let command = lines.next().unwrap_or_default();
        let shown = lines.map_while(|line| line.strip_prefix("    ").or(line.is_empty().then_some("")));
        (command, shown.collect::<Vec<_>>().join("\n"))
    };
    page.split("\n    $ ").skip(1).map(transcript).collect()
}

#[test]
fn every_recipe_prints_what_the_page_shows() {
    let page = fs::read_to_string(root().join("docs/recipes.md")).unwrap();
    let transcripts = transcripts(&page);
    assert!(transcripts.len() >= 10);
    for (command, shown) in transcripts {
        assert_eq!(sh(&format!("exec 2>&1; {command}")).stdout.trim_end(), shown.trim_end(), "{command}");
    }
}
