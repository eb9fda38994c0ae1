//! Writes the images of finished lines. An image has another head, and the same digits renamed, perhaps backwards.

use super::rivals::Rival;
use crate::Piece;
use crate::cpu::Detected;
use crate::line::DIGITS;

/// The images of any tour between two given ends. Their lines, one after another, make a *sheet*.
#[derive(Debug)]
pub(super) struct Images {
    /// A sheet with its heads and newlines in place.
    blank: Vec<u8>,
    forwards: Vec<Image>,
    backwards: Vec<Image>,
    moves: usize,
}

#[derive(Debug)]
struct Image {
    /// Where its moves begin in the sheet.
    at: usize,
    /// What each digit becomes, from `0` on.
    names: [u8; NAMES],
}

const NAMES: usize = (b'z' - b'0' + 1) as usize;

impl Images {
    /// For tours of `moves` moves: each rival with the head of its lines.
    pub(super) fn new<'a>(rivals: impl Iterator<Item = (&'a Rival, Vec<u8>)>, piece: &Piece, moves: usize) -> Images {
        let mut images = Images { blank: Vec::new(), forwards: Vec::new(), backwards: Vec::new(), moves };
        for (rival, head) in rivals {
            let mut image = Image { at: images.blank.len() + head.len(), names: [0; NAMES] };
            for (digit, &number) in DIGITS.iter().zip(&rival.moves) {
                let number = if rival.reverses { piece.opposite(number.into()) } else { number.into() };
                image.names[usize::from(digit - b'0')] = DIGITS[number];
            }
            images.blank.extend(head);
            images.blank.resize(image.at + moves + 1, b'\n');
            if rival.reverses { &mut images.backwards } else { &mut images.forwards }.push(image);
        }
        images
    }

    /// The lines of a sheet.
    pub(super) fn count(&self) -> usize {
        self.forwards.len() + self.backwards.len()
    }

    /// The bytes of a sheet.
    pub(super) fn size(&self) -> usize {
        self.blank.len()
    }

    /// Writes a sheet into `room` for each of `lines`, which are `width` bytes long. There must be an image.
    pub(super) fn write(&self, lines: &[u8], width: usize, room: &mut [u8], _cpu: Detected) {
        let tours = lines.chunks_exact(width).map(|line| &line[width - 1 - self.moves..width - 1]);
        for (digits, sheet) in tours.zip(room.chunks_exact_mut(self.size())) {
            sheet.copy_from_slice(&self.blank);
            #[cfg(all(target_arch = "x86_64", not(rudrata_portable)))]
            if _cpu.level() >= crate::Cpu::Avx2 && self.moves >= 32 && self.is_decimal() {
                // SAFETY: `_cpu` proves that the processor has AVX2.
                unsafe { self.fill_by_shuffles(digits, sheet) };
                continue;
            }
            self.forwards.iter().for_each(|image| image.fill(digits.iter(), sheet));
            self.backwards.iter().for_each(|image| image.fill(digits.iter().rev(), sheet));
        }
    }
}

impl Image {
    fn fill<'a>(&self, digits: impl Iterator<Item = &'a u8>, sheet: &mut [u8]) {
        sheet[self.at..].iter_mut().zip(digits).for_each(|(new, old)| *new = self.names[usize::from(old - b'0')]);
    }
}

#[cfg(all(target_arch = "x86_64", not(rudrata_portable)))]
impl Images {
    /// Whether the piece has no letters among its digits, so that their low four bits tell them apart.
    fn is_decimal(&self) -> bool {
        self.forwards.iter().chain(&self.backwards).take(1).all(|image| image.names[usize::from(b'a' - b'0')] == 0)
    }

    #[target_feature(enable = "avx2")]
    fn fill_by_shuffles(&self, digits: &[u8], sheet: &mut [u8]) {
        use std::arch::x86_64::*;

        use crate::vector::{load_16_twice, load_32, store_32};

        let mirror = load_16_twice(&[15, 14, 13, 12, 11, 10, 9, 8, 7, 6, 5, 4, 3, 2, 1, 0]);
        let last = digits.len() - 32;
        for index in 0..digits.len().div_ceil(32) {
            // The last vector overlaps the one before it.
            let at = last.min(32 * index);
            let reversed =
                _mm256_permute4x64_epi64::<0b01_00_11_10>(_mm256_shuffle_epi8(load_32(&digits[last - at..]), mirror));
            for (images, old) in [(&self.forwards, load_32(&digits[at..])), (&self.backwards, reversed)] {
                let sheet = &mut sheet[at..];
                for image in images {
                    store_32(&mut sheet[image.at..], _mm256_shuffle_epi8(load_16_twice(&image.names), old));
                }
            }
        }
    }
}
