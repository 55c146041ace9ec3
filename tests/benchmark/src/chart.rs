//! A bar chart of times, as SVG.

const WIDTH: f64 = 760.0;
const LABELS: f64 = 320.0;
const ROW: f64 = 26.0;
/// The scale is logarithmic, and runs from 0.1 ms.
const DECADE: f64 = 112.0;

pub(crate) fn chart<'a>(times: impl Iterator<Item = (&'a str, f64)>) -> String {
    let x = |ms: f64| LABELS + DECADE * (ms.log10() + 1.0).max(0.0);
    let (mut bars, mut y) = (String::new(), 36.0);
    for (name, ms) in times {
        let color = if name.starts_with("multiplane") {
            "#d8607c"
        } else {
            "#8890a8"
        };
        let (end, text) = (x(ms), y + 14.0);
        bars += &format!(
            "<text x='{}' y='{text}' text-anchor='end'>{name}</text>\n\
             <rect x='{LABELS}' y='{y}' width='{:.1}' height='18' fill='{color}'/>\n\
             <text x='{:.1}' y='{text}'>{ms:.2}</text>\n",
            LABELS - 8.0,
            end - LABELS,
            end + 6.0,
        );
        y += ROW;
    }
    let grid = [0.1, 1.0, 10.0, 100.0].map(|ms| {
        format!("<path d='M{0} 28V{y}' stroke='#ddd'/><text x='{0}' y='20' text-anchor='middle'>{ms} ms</text>\n", x(ms))
    });
    format!(
        "<svg xmlns='http://www.w3.org/2000/svg' width='{WIDTH}' height='{}' font-family='sans-serif' font-size='13'>\n\
         <rect width='100%' height='100%' fill='#fff'/>\n{}{bars}</svg>\n",
        y + 8.0,
        grid.concat(),
    )
}
