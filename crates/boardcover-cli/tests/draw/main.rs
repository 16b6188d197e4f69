//! `boardcover draw`. The browser tests compare its pictures with the page's.

use assert_cmd::{Command, assert::Assert};

fn draw(link: &str) -> Assert {
    let mut command = Command::new(env!("CARGO_BIN_EXE_boardcover"));
    command.args(["draw", link, "--format", "text"]).assert()
}

#[test]
fn a_link_is_read_however_it_was_copied() {
    for link in [
        "n=3&m=1",
        "#n=3&m=1",
        "?M=1&N=3%C3%973",
        " <https://example.org/a=b/index.html#puzzle=queens&n=3&m=1>\n",
        "index.html?n=5&m=1&utm_source=mail#n=3",
        "n=3&amp;m=1",
    ] {
        draw(link).success().stdout(". . .\n. Q .\n. . .\n").stderr("");
    }
}

#[test]
fn a_bare_address_shows_the_first_screen() {
    let first_screen = draw("n=8&m=5").get_output().stdout.clone();
    draw("https://example.org/boardcover/").success().stdout(first_screen);
}

#[test]
fn bad_input_is_named() {
    for (link, name) in
        [("n=0", "bad n"), ("n=3 m=1", "bad n"), ("8", "bad link"), ("size=8", "bad link")]
    {
        let refusal = draw(link).code(2).stdout("");
        assert!(String::from_utf8_lossy(&refusal.get_output().stderr).contains(name), "{link}");
    }
}
