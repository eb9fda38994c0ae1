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
                (_, 1) => format!("no other square is free for {}", self.demand(demand)),
                _ => format!(
                    "without that square there is too little room for {}",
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
                _ => format!(
                    "a star there would leave too little room for {}",
                    self.demand(demand)
                ),
            },
            StarCause::UsesUp(
                Demand {
                    part: Part::Whole(inner),
                    ..
                },
                outer,
            )
            | StarCause::Confined { outer, inner } => format!(
                "the free squares of {} all lie in {}, which {} no star to spare for other squares",
                self.units(inner),
                self.units(outer),
                agreeing(outer, "has", "have")
            ),
            StarCause::UsesUp(demand, unit) => {
                format!("{} lacks only {}", self.units(unit), self.demand(demand))
            }
            StarCause::Forces { forced, unit } => {
                let forced = forced.into_iter().flatten().map(|it| {
                    format!(
                        "{} (for {})",
                        self.square(it.square.into()),
                        self.units(it.unit())
                    )
                });
                format!(
                    "a star there would force one on {}, and leave {} too little room",
                    Vec::from_iter(forced).join(", then on "),
                    self.units(unit)
                )
            }
        }
    }

    /// The stars of a demand, where they must go, and why.
    fn demand(&self, Demand { part, stars: count }: Demand) -> String {
        let the_stars = if count == 1 {
            "the star".to_owned()
        } else {
            format!("the {count} stars")
        };
        let lack = |units, count| {
            let verb = agreeing(units, "lacks", "lack");
            format!("{} {verb} {count}", self.units(units))
        };
        let (place, why) = match part {
            Part::Whole(unit) => return format!("{the_stars} that {} lacks", self.units(unit)),
            Part::Rest {
                outer,
                inner,
                lacks,
            } => (
                format!("in {} outside {}", self.units(outer), self.units(inner)),
                format!(
                    "{}, and {}, with no free square elsewhere, only {}",
                    lack(outer, lacks),
                    self.units(inner),
                    lacks - count
                ),
            ),
            Part::Block {
                lines,
                corners,
                lacks,
            } => {
                let [first, last] = corners.map(|corner| self.square(corner.into()));
                let why = format!(
                    "{}, and have room for only {} outside it, with at most one in any 2x2",
                    lack(lines, lacks),
                    lacks - count
                );
                (format!("in the block from {first} to {last}"), why)
            }
            Part::Inside { unit, band, lacks } => (
                format!("where {} crosses {}", self.units(unit), self.units(band)),
                format!(
                    "{}, and the other {} have room there for only {}",
                    lack(band, lacks),
                    plural(unit.family()),
                    lacks - count
                ),
            ),
            Part::Outside {
                unit,
                band,
                lacks,
                others,
            } => (
                format!("in {} outside {}", self.units(unit), self.units(band)),
                format!(
                    "{}, and the other {} must put {others} there, for want of room elsewhere",
                    lack(band, lacks),
                    plural(unit.family())
                ),
            ),
        };
        format!("{the_stars} that must go {place}, since {why}")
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
