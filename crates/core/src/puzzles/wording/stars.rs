//! The deductions of a Star Battle in words. A region is named by its first square, since a printed
//! puzzle has no letters.

use super::{Wording, list};
use crate::engine::deduce::{Demand, Family, Line, Part, StarCause, Units};

impl Wording<'_> {
    /// Why a square has a star, or why some have none.
    pub(super) fn star_reason(&self, cause: StarCause) -> String {
        match cause {
            StarCause::Needed(demand) => match (demand.part, demand.stars) {
                (Part::Whole(unit), 1) => format!("{} has no other free square", self.units(unit)),
                (Part::Whole(unit), count) => format!(
                    "{} lacks {count} stars, and they would not fit without that square",
                    self.units(unit)
                ),
                (_, 1) => format!("{}, where no other square is free", self.demand(demand)),
                _ => format!(
                    "{}, and they would not fit without that square",
                    self.demand(demand)
                ),
            },
            StarCause::Crowds(demand) => match (demand.part, demand.stars) {
                (Part::Whole(unit), 1) => {
                    format!(
                        "a star there would rule out every free square of {}",
                        self.units(unit)
                    )
                }
                (Part::Whole(unit), count) => format!(
                    "{} lacks {count} stars, and they would not fit with a star there",
                    self.units(unit)
                ),
                _ => format!(
                    "{}, and a star on a square to be crossed out would leave too little room for that",
                    self.demand(demand)
                ),
            },
            StarCause::UsesUp(demand, unit) => {
                format!(
                    "{}, and that is all that {} lacks",
                    self.demand(demand),
                    self.units(unit)
                )
            }
            StarCause::Confined { outer, inner } => format!(
                "the free squares of {} all lie in {}, which {} no star to spare for others",
                self.units(inner),
                self.units(outer),
                agreeing(outer, "has", "have")
            ),
            StarCause::Forces { stars, count, unit } => {
                let forced = stars[..count.into()]
                    .iter()
                    .map(|&star| self.square(star.into()));
                format!(
                    "a star there would force one on {}, and leave {} too little room",
                    Vec::from_iter(forced).join(", then on "),
                    self.units(unit)
                )
            }
        }
    }

    /// Why a part must get stars.
    fn demand(&self, Demand { part, stars: count }: Demand) -> String {
        let lack = |units, count| {
            let verb = agreeing(units, "lacks", "lack");
            format!("{} {verb} {}", self.units(units), stars(count))
        };
        match part {
            Part::Whole(unit) => lack(unit, count),
            Part::Rest {
                outer,
                inner,
                lacks,
            } => format!(
                "{}; {} must get {} of them, having no free square elsewhere; so {} on the other \
                 squares of {}",
                lack(outer, lacks),
                self.units(inner),
                lacks - count,
                go(count),
                self.units(outer)
            ),
            Part::Block {
                lines,
                corners,
                lacks,
            } => {
                let [first, last] = corners.map(|corner| self.square(corner.into()));
                format!(
                    "{}, and a block of 2x2 holds only one, so there is too little room unless \
                     one goes in the block from {first} to {last}",
                    lack(lines, lacks)
                )
            }
            Part::Inside { unit, band, lacks } => format!(
                "{}, and the other {} have room there for only {}, so {} where {} crosses {}",
                lack(band, lacks),
                plural(unit.family()),
                lacks - count,
                go(count),
                self.units(unit),
                agreeing(band, "it", "them")
            ),
            Part::Outside {
                unit,
                band,
                lacks,
                others,
            } => format!(
                "{}, and the other {} must put at least {others} there for want of room, so {} \
                 in the part of {} outside {}",
                lack(band, lacks),
                plural(unit.family()),
                go(count),
                self.units(unit),
                agreeing(band, "it", "them")
            ),
        }
    }

    /// `rows 2 and 3`, `the region at r1c1`
    pub(super) fn units(&self, units: Units) -> String {
        let name = |number| match units.family() {
            Family::Rows => self.line(Line::Row(number)),
            Family::Columns => self.line(Line::Column(number)),
            Family::Regions => self.region(number),
        };
        let names: Vec<String> = units.members().map(name).collect();
        let s = agreeing(units, "", "s");
        if units.family() == Family::Regions {
            return format!("the region{s} at {}", list(names));
        }
        let split = names.iter().filter_map(|name| name.split_once(' '));
        let (nouns, numbers): (Vec<&str>, Vec<&str>) = split.unzip();
        format!(
            "{}{s} {}",
            nouns[0],
            list(numbers.into_iter().map(String::from))
        )
    }

    /// The name of its first square.
    fn region(&self, number: usize) -> String {
        let squares = self.squares.iter().zip(self.regions);
        let own = squares.filter(|&(_, &region)| usize::from(region) == number);
        let own: Vec<_> = own.map(|(&square, _)| square).collect();
        self.mention(own.iter().copied());
        self.name(own[0])
    }
}

fn agreeing<'a>(units: Units, one: &'a str, several: &'a str) -> &'a str {
    if units.count() == 1 { one } else { several }
}

fn plural(family: Family) -> &'static str {
    match family {
        Family::Rows => "rows",
        Family::Columns => "columns",
        Family::Regions => "regions",
    }
}

fn stars(count: u8) -> String {
    match count {
        1 => "one star".to_owned(),
        _ => format!("{count} stars"),
    }
}

fn go(count: u8) -> String {
    format!(
        "{} {}",
        stars(count),
        if count == 1 { "goes" } else { "go" }
    )
}
