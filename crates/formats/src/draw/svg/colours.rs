//! The colours of a sheet.

pub const PAPER: &str = "#fff";
pub const LIGHT: &str = "#faf5ea";
pub const DARK: &str = "#e9dec7";
pub const EDGE: &str = "#b8ab90";
pub const TEXT: &str = "#23262e";
pub const FAINT: &str = "#666b76";
/// For what follows a fault.
pub const GREY: &str = "#918e87";
pub const RED: &str = "#d1281c";

// Puzzles are printed without colour.
pub const BLACK: &str = "#000";
pub const DARK_GREY: &str = "#777";
pub const MID_GREY: &str = "#999";
pub const LIGHT_GREY: &str = "#e8e8e8";

/// The colour of a route, from green at 0 through blue to violet at 1.
pub fn route_colour(share: f64) -> String {
    const STOPS: [[f64; 3]; 3] = [
        [10.0, 135.0, 95.0],
        [30.0, 100.0, 190.0],
        [125.0, 45.0, 160.0],
    ];
    let [from, to] = if share < 0.5 {
        [STOPS[0], STOPS[1]]
    } else {
        [STOPS[1], STOPS[2]]
    };
    let progress = if share < 0.5 {
        2.0 * share
    } else {
        2.0 * share - 1.0
    };
    let [red, green, blue] = [0, 1, 2].map(|i| (from[i] + progress * (to[i] - from[i])) as u8);
    format!("#{red:02x}{green:02x}{blue:02x}")
}
