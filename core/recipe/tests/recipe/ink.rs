//! Paper is told from a cut-out by the whole picture, and a doubt is spoken.

use std::fs;

use multiplane_recipe::Recipe;

use crate::art::assert_shape;
use crate::inputs::TRIANGLE;
use crate::support::{doubts, fixture, load, load_art, picture, showcase, svg};

fn with_keys(body: &str, keys: &str) -> Recipe {
    let recipe = showcase(&format!("{{ file = 'a', {keys} }}"));
    load(recipe, &[("a", svg(body).as_bytes())]).unwrap()
}

fn on(paper: &str, ink: &str) -> String {
    format!("{paper}<path d='{TRIANGLE}' fill='{ink}'/>")
}

#[test]
fn paper_is_cleared_whatever_its_tone_and_its_flaws() {
    for body in [
        on("<path d='M3 0 H100 V100 H0 V3' fill='#fff'/>", "#000"),
        on("<path d='M1 1 H99 V99 H1' fill='#f4ecd8'/>", "#532"),
        on(
            "<path d='M0 0 H100 V100 H0 Z M3 3 V9 H9 V3' fill='#000'/>",
            "#fff",
        ),
        on(
            "<path d='M0 0 H100 V100 H0' fill='#fff' opacity='.995'/>",
            "#000",
        ),
        // A highlight does not turn dark paper into ink, or pale paper into a veil.
        on(
            "<path d='M0 0 H100 V100 H0' fill='#666'/><circle cx='9' cy='9' r='2' fill='#fff'/>",
            "#000",
        ),
        on(
            "<path d='M0 0 H100 V100 H0' fill='#bbb'/><circle cx='9' cy='9' r='2' fill='#fff'/>",
            "#000",
        ),
    ] {
        println!("{body}");
        let recipe = load_art(svg(&body)).unwrap();
        assert_shape(&recipe, TRIANGLE);
        assert_eq!(doubts(&recipe), [""; 0]);
    }
    let photo = load_art(fs::read(fixture("art/triangle.jpg")).unwrap()).unwrap();
    assert_shape(&photo, TRIANGLE);
    assert_eq!(picture(&photo).pixel(9, 9).unwrap().alpha(), 0);
}

#[test]
fn cut_outs_keep_their_details_solid() {
    for body in [
        on("<circle cx='50' cy='50' r='50'/>", "#fff"),
        on(
            "<circle cx='50' cy='50' r='50' fill='#fff' stroke='#000'/>",
            "#c33",
        ),
        on(
            "<rect x='5' y='5' width='90' height='90' rx='15' fill='#36c'/>",
            "#fff",
        ),
        on(
            "<path d='M0 100 V30 L50 0 L100 30 V100' fill='#eee'/>",
            "#840",
        ),
        "<path d='M35 0 H65 V100 H35'/><path d='M45 9 h9 v9 h-9' fill='#fff'/>".into(),
        "<path d='M0 0 H100 V100 H0' fill='#fff' opacity='.3'/><circle r='40'/>".into(),
    ] {
        let guessed = load_art(svg(&body)).unwrap();
        assert!(
            picture(&guessed) == picture(&with_keys(&body, "ink = 'alpha'")),
            "{body}"
        );
        assert_eq!(doubts(&guessed), [""; 0], "{body}");
    }
}

#[test]
fn a_close_call_says_what_was_chosen_until_ink_is_set() {
    let both = "<path d='M0 0 H100 V100 H0' fill='#888'/><path d='M5 9 H35 V70 H5' fill='#fff'/>";
    for (body, chosen, rival) in [
        (
            on("<path d='M9 0 H91 V100 H9' fill='#fff'/>", "#000"),
            "dark",
            "alpha",
        ),
        (
            on("<path d='M9 9 H91 V91 H9' fill='#fff'/>", "#000"),
            "alpha",
            "dark",
        ),
        (on("<path d='M9 0 H91 V100 H9'/>", "#fff"), "alpha", "light"),
        (on(both, "#000"), "dark", "light"),
    ] {
        let guessed = load_art(svg(&body)).unwrap();
        let advice = format!("set `ink = {chosen:?}` to keep it so, or `ink = {rival:?}`");
        assert!(
            matches!(doubts(&guessed)[..], [doubt] if doubt.ends_with(&advice)),
            "{body}: {guessed:?}"
        );
        let settled = with_keys(&body, &format!("ink = '{chosen}'"));
        assert!(picture(&guessed) == picture(&settled), "{body}");
        assert_eq!(doubts(&settled), [""; 0]);
    }
}

#[test]
fn a_mask_that_is_nearly_a_full_box_is_pointed_out() {
    let icon = on("<rect width='100' height='100' rx='9'/>", "#fff");
    for recipe in [
        load_art(svg(&icon)).unwrap(),
        with_keys(&icon, "ink = 'alpha'"),
    ] {
        assert!(matches!(doubts(&recipe)[..], [doubt] if doubt.contains("nearly a full box")));
    }
    assert_eq!(doubts(&with_keys(&icon, "allow = ['full-box']")), [""; 0]);
}
