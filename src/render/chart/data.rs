//! What a chart shows.

/// Its texts are already translated, and may hold any name.
#[derive(Clone, Debug, PartialEq)]
pub struct Chart {
    pub title: String,
    pub subtitle: String,
    pub scale: ChartScale,
    /// From left to right.
    pub points: Vec<ChartPoint>,
    /// Written under the plot, such as dates or move numbers. Those that would touch are left out.
    pub ticks: Vec<ChartLabel>,
    /// Where each period, such as an age, begins.
    pub periods: Vec<ChartLabel>,
    /// Discs on the line, each with a number of one or two digits.
    pub marks: Vec<ChartLabel>,
}

/// What the vertical axis measures.
#[derive(Clone, Debug, PartialEq)]
pub enum ChartScale {
    /// Fitted to the points.
    Rating,
    /// From 0 to 100.
    OutOfHundred,
    /// The chance, from 0 to 1, that the player named at the top wins.
    Chances { top: String, bottom: String },
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct ChartPoint {
    /// In any unit, such as days or moves.
    pub x: f64,
    pub y: f64,
    /// How far the band of uncertainty reaches to either side of a rating.
    pub spread: f64,
}

#[derive(Clone, Debug, PartialEq)]
pub struct ChartLabel {
    pub x: f64,
    pub text: String,
}
