//! The manual's examples. Each page is followed from the top in a folder that holds only `examples/`.
//!
//! A JSON block names its file after the language, as in `json level.json`; it is written and
//! validated. In a `sh` block, every line that calls `tigen` is run.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use crate::Folder;

/// These pages are written by commands that run what they show.
const GENERATED: [&str; 2] = ["gallery.md", "reference.md"];

#[test]
fn every_example_works() {
    let mut count = 0;
    for page in pages().iter().filter(|page| !GENERATED.iter().any(|name| page.ends_with(name))) {
        let folder = Folder::new();
        let copy = format!("cp -R '{}' .", root().join("examples").display());
        run(&folder, &copy, page);
        for (info, body) in blocks(&fs::read_to_string(page).unwrap()) {
            match info.split(' ').collect::<Vec<_>>()[..] {
                ["json" | "jsonc", "fragment"] => {}
                ["json" | "jsonc", file] => {
                    folder.write(file, body);
                    run(&folder, &format!("tigen validate {file}"), page);
                    count += 1;
                }
                ["json" | "jsonc"] => panic!("{}: name the file of\n{body}", page.display()),
                ["sh"] => {
                    for line in body.lines().filter(|line| line.split(' ').any(|it| it == "tigen"))
                    {
                        run(&folder, line, page);
                        count += 1;
                    }
                }
                _ => {}
            }
        }
    }
    assert!(count > 30, "only {count} examples were found");
}

#[test]
fn every_link_leads_to_a_file_and_a_heading() {
    for page in pages() {
        let text = fs::read_to_string(&page).unwrap();
        let links = text.split("](").skip(1).filter_map(|rest| Some(rest.split_once(')')?.0));
        for link in links.filter(|link| !link.starts_with("http")) {
            let (file, anchor) = link.split_once('#').unwrap_or((link, ""));
            let target = if file.is_empty() { page.clone() } else { page.with_file_name(file) };
            let has_anchor =
                || anchors(&fs::read_to_string(&target).unwrap()).any(|it| it == anchor);
            assert!(
                target.exists() && (anchor.is_empty() || has_anchor()),
                "{}: {link} leads nowhere",
                page.display()
            );
        }
    }
}

fn root() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../..")
}

fn pages() -> Vec<PathBuf> {
    let root = root();
    let docs = fs::read_dir(root.join("docs")).expect("the manual").flatten().map(|it| it.path());
    let docs = docs.filter(|path| path.extension().is_some_and(|extension| extension == "md"));
    docs.chain([root.join("README.md")]).collect()
}

/// Each fenced block's first line, and the rest.
fn blocks(page: &str) -> impl Iterator<Item = (&str, &str)> {
    page.split("\n```").skip(1).step_by(2).filter_map(|block| block.split_once('\n'))
}

fn anchors(page: &str) -> impl Iterator<Item = String> {
    let headings = page.lines().filter_map(|line| line.strip_prefix('#')?.split_once(' '));
    headings.map(|(_, title)| {
        let kept =
            title.chars().filter(|letter| letter.is_alphanumeric() || " -_".contains(*letter));
        kept.collect::<String>().to_lowercase().replace(' ', "-")
    })
}

fn run(folder: &Folder, line: &str, page: &Path) {
    let bin = Path::new(env!("CARGO_BIN_EXE_tigen")).parent().expect("the command's folder");
    let mut shell = Command::new("sh");
    shell.args(["-c", &format!("PATH=\"$0:$PATH\"; {line}")]).arg(bin);
    let output = shell.current_dir(folder.path("")).output().expect("a shell");
    let said = [output.stdout, output.stderr].concat();
    assert!(
        output.status.success(),
        "{}: {line}\n{}",
        page.display(),
        String::from_utf8_lossy(&said)
    );
}
