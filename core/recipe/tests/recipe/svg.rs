//! An SVG file is judged by what a browser would show of it.

use crate::art::assert_shape;
use crate::inputs::TRIANGLE;
use crate::support::{assert_refused, doubts, load_art, svg};

const MARKER: &str = "<marker id='m'><path d='M0 0 9 1 0 9Z'/></marker>";

fn beside_a_triangle(body: &str) -> String {
    svg(&format!("{body}<path d='{TRIANGLE}'/>"))
}

#[test]
fn what_never_shows_is_no_fault() {
    for body in [
        "<defs><text id='t'>Hi</text><image href='a.png'/></defs>",
        "<symbol><text>Hi</text></symbol>",
        "<g visibility='hidden'><text>Hi</text></g>",
        "<style>#a { opacity: 0 }</style><g id='a'><image href='a.png'/></g>",
        "<text fill='none'>Hi</text><text> </text>",
        "<g transform='translate(0 -200)'><text><tspan x='9' y='9'>A note</tspan></text></g>",
        "<image href='a.png' x='120' width='50' height='50'/><image href='a.png' width='0'/>",
        "<switch><foreignObject requiredExtensions='ai'><p/></foreignObject><g/><text>Hi</text></switch>",
        "<path d='M0 0 L oops' display='none'/>",
        "<path d='M50 50 H51 V51' vector-effect='non-scaling-stroke' transform='scale(1.1)'/>",
        "<g style='display:none;clip-path:circle(9%)'><use href='b.svg#a'/></g>",
        "<style>@media (prefers-color-scheme: dark) { path { fill: #fff } }</style>",
        &format!("{MARKER}<g marker-end='url(#m)'><path d='M50 50 H51' style='marker:none'/></g>"),
        &format!("{MARKER}<path d='M0 0 H9' marker-end='url(#m)' opacity='0'/>"),
    ] {
        println!("{body}");
        let recipe = load_art(beside_a_triangle(body)).unwrap();
        assert_shape(&recipe, TRIANGLE);
        assert_eq!(doubts(&recipe), [""; 0]);
    }
}

#[test]
fn text_bitmaps_and_markers_are_refused_however_they_come_to_show() {
    for (body, thing) in [
        (
            "<defs><text id='t' x='-99' y='9'>Hi</text></defs><use href='#t' x='99'/>",
            "text",
        ),
        (
            "<g visibility='hidden'><text visibility='visible'>Hi</text></g>",
            "text",
        ),
        (
            "<style>text { display: inline }</style><text display='none'>Hi</text>",
            "text",
        ),
        (
            "<mask id='k'><image href='a.png'/></mask><circle r='9' mask='url(#k)'/>",
            "a bitmap",
        ),
        (
            "<filter id='f'><feImage href='a.png'/></filter><circle r='9' filter='url(#f)'/>",
            "a bitmap",
        ),
        (
            "<pattern id='p'><image href='a.png'/></pattern><g fill='url(#p)'><circle r='9'/></g>",
            "a bitmap",
        ),
        (
            &format!("{MARKER}<style>g {{ marker: url(#m) }}</style><g><path d='M0 0 H9'/></g>"),
            "markers",
        ),
        ("<path d='M0 0 L oops'/>", "malformed path data"),
    ] {
        assert_refused(
            load_art(beside_a_triangle(body)),
            &format!("its line 1 has {thing}"),
        );
    }
}

#[test]
fn what_else_is_left_out_is_a_warning_that_names_it() {
    for (body, thing) in [
        (
            "<style>.a { clip-path: inset(9px) }</style><circle class='a' r='9'/>",
            "clip-path: inset",
        ),
        ("<circle r='9' mask='url(b.svg#k)'/>", "mask: url(b.svg#k)"),
        (
            "<circle r='9' stroke='color-mix(in srgb, red, blue)'/>",
            "stroke: color-mix",
        ),
        ("<circle style='r: 9px'/>", "r: 9px"),
        ("<circle r='9' style='scale: 2'/>", "scale: 2"),
        (
            "<circle r='9' style='transform-box: fill-box; transform: scale(2)'/>",
            "transform-box",
        ),
        (
            "<circle r='9' style='stroke-width: calc(1px * (2 + 1)); stroke: red'/>",
            "stroke",
        ),
        (
            "<circle r='9'><set attributeName='r' to='30'/></circle>",
            "an animation",
        ),
        ("<style>@import 'b.css';</style>", "@import"),
        ("<style>path:nth-child(9) { fill: none }</style>", ":nth-"),
        (
            "<g style='--a:red'/><circle r='9' style='--a:none' stroke='var(--a)'/>",
            "stroke: var(--a)",
        ),
    ] {
        let recipe = load_art(beside_a_triangle(body)).unwrap();
        let doubts = doubts(&recipe);
        assert!(
            matches!(doubts[..], [doubt] if doubt.contains(thing)),
            "{body}: {doubts:?}"
        );
    }
    assert_refused(
        load_art(svg("<use href='b.svg#a'/>")),
        "a `use` of another file",
    );
}

#[test]
fn variables_patterns_and_filters_are_drawn() {
    let bar = "M0 40 H100 V60 H0";
    for body in [
        "<style>:root { --w: var(--x, 20); --c: rgb(0, 0, 0) }</style>\
         <path d='M0 50 H100' style='--unused: 1; stroke: var(--c); stroke-width: var(--w, 1)'/>",
        "<pattern id='p' width='1' height='1'><rect y='40' width='100' height='20'/></pattern>\
         <rect width='100' height='100' fill='url(#p)'/>",
        "<filter id='f' y='-9' height='19'><feMorphology operator='dilate' radius='5'/></filter>\
         <path d='M0 45 H100 V55 H0' filter='url(#f)'/>",
    ] {
        println!("{body}");
        let recipe = load_art(svg(body)).unwrap();
        assert_shape(&recipe, bar);
        assert_eq!(doubts(&recipe), [""; 0]);
    }
}

#[test]
fn a_file_as_illustrator_saves_it_is_drawn() {
    let text = format!(
        r#"<?xml version="1.0" encoding="iso-8859-1"?>
<!DOCTYPE svg PUBLIC "-//W3C//DTD SVG 1.1//EN" "svg11.dtd" [
    <!ENTITY ns_ai "http://ns.adobe.com/AdobeIllustrator/10.0/">
    <!ENTITY st0 "fill:none;">
]>
<svg xmlns="http://www.w3.org/2000/svg" xmlns:i="&ns_ai;" viewBox="0 0 100 100">
<switch>
    <foreignObject requiredExtensions="&ns_ai;" width="1" height="1"><i:pgfRef/></foreignObject>
    <g i:extraneous="self"><rect style="&st0;" width="99" height="99"/><path d="{TRIANGLE}"/></g>
</switch>
</svg>"#
    );
    let recipe = load_art([text.as_bytes(), b"<!-- caf\xe9 -->"].concat()).unwrap();
    assert_shape(&recipe, TRIANGLE);
    assert_eq!(doubts(&recipe), [""; 0]);
}
