//! Why a square has a star, or has none.

use crate::word::bits;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Family {
    Rows,
    Columns,
    Regions,
}

impl Family {
    pub(super) const ALL: [Family; 3] = [Family::Rows, Family::Columns, Family::Regions];
}

/// Some rows, some columns or some regions: a bit each, below the number of their family.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Units(u64);

impl Units {
    const FAMILY_SHIFT: u32 = 62;

    pub(super) fn new(family: Family, members: u64) -> Units {
        Units((family as u64) << Units::FAMILY_SHIFT | members)
    }

    pub(super) fn one(family: Family, number: usize) -> Units {
        Units::new(family, 1 << number)
    }

    pub(crate) fn family(self) -> Family {
        Family::ALL[(self.0 >> Units::FAMILY_SHIFT) as usize]
    }

    /// Their numbers, ascending.
    pub(crate) fn members(self) -> impl Iterator<Item = usize> {
        bits(self.0 & !(u64::MAX << Units::FAMILY_SHIFT))
    }

    pub(crate) fn count(self) -> usize {
        self.members().count()
    }
}

/// Some squares, and the argument that they must get stars. It begins with what `outer`, the
/// `lines` or the `band` `lacks`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Part {
    /// One unit.
    Whole(Units),
    /// What is left of `outer` beside `inner`, which lies within it and needs fewer stars.
    Rest {
        outer: Units,
        inner: Units,
        lacks: u8,
    },
    /// A block of two `lines` side by side, between two corners. The rest of the lines has room for
    /// one star too few.
    Block {
        lines: Units,
        corners: [u16; 2],
        lacks: u8,
    },
    /// Where `unit` crosses `band`. The other units of its family cannot give the band enough.
    Inside { unit: Units, band: Units, lacks: u8 },
    /// Where it does not. The rest must give the band so many, `others`, that few are left for it.
    Outside {
        unit: Units,
        band: Units,
        lacks: u8,
        others: u8,
    },
}

/// That a part must get at least so many more stars.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Demand {
    pub(crate) part: Part,
    pub(crate) stars: u8,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum StarCause {
    /// Without the square, the stars of the demand do not fit.
    Needed(Demand),
    /// They do not fit with a star there.
    Crowds(Demand),
    /// They all lie in the unit, and are all that it needs.
    UsesUp(Demand, Units),
    /// `inner` lies within `outer`, and needs as many stars.
    Confined { outer: Units, inner: Units },
    /// A star there would force these in turn, and leave the unit too little room.
    Forces {
        forced: [Option<Forced>; 3],
        unit: Units,
    },
}

/// A star without which a unit has too little room.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Forced {
    pub(crate) square: u16,
    pub(super) family: Family,
    pub(super) number: u8,
}

impl Forced {
    pub(crate) fn unit(self) -> Units {
        Units::one(self.family, self.number.into())
    }
}

impl StarCause {
    /// About how many things one has to look at to check it.
    pub(crate) fn effort(self) -> usize {
        match self {
            StarCause::Needed(demand) | StarCause::UsesUp(demand, _) => demand.effort(),
            StarCause::Crowds(demand) => 1 + demand.effort(),
            StarCause::Confined { outer, inner } => 3 + outer.count() + inner.count(),
            StarCause::Forces { forced, .. } => 10 + 8 * forced.iter().flatten().count(),
        }
    }
}

impl Demand {
    fn effort(self) -> usize {
        let of_part = match self.part {
            Part::Whole(_) => 0,
            Part::Block { .. } => 10,
            Part::Rest { outer, inner, .. } => 10 + outer.count() + inner.count(),
            Part::Inside { band, .. } | Part::Outside { band, .. } => 16 + 2 * band.count(),
        };
        of_part + usize::from(self.stars)
    }
}
