//! Writes the images of finished lines. An image has another head, and the same digits renamed, perhaps backwards.

use super::rivals::Rival;
use crate::Piece;
use crate::cpu::Detected;
use crate::line::DIGITS;

#[derive(Debug)]
pub(super) struct Image {
    head: Vec<u8>,
    reverses: bool,
    /// What each byte of the moves becomes.
    renamed: [u8; 256],
    /// Whether all of the piece's digits lie in `0-9`, so that their low four bits tell them apart.
    is_decimal: bool,
}

/// Lines of one width, each ending in `moves` digits and a newline.
#[derive(Clone, Copy)]
pub(super) struct Lines<'a> {
    pub(super) bytes: &'a [u8],
    pub(super) width: usize,
    pub(super) moves: usize,
}

impl<'a> Lines<'a> {
    fn digits(self) -> impl Iterator<Item = &'a [u8]> {
        self.bytes.chunks_exact(self.width).map(move |line| &line[self.width - 1 - self.moves..][..self.moves])
    }
}

impl Image {
    pub(super) fn new(head: Vec<u8>, rival: &Rival, piece: &Piece) -> Image {
        let mut renamed = [0; 256];
        for (digit, &image) in DIGITS.iter().zip(&rival.moves) {
            let number = if rival.reverses { piece.opposite(image.into()) } else { image.into() };
            renamed[usize::from(*digit)] = DIGITS[number];
        }
        Image { head, reverses: rival.reverses, renamed, is_decimal: rival.moves.len() <= 10 }
    }

    pub(super) fn width(&self, moves: usize) -> usize {
        self.head.len() + moves + 1
    }

    /// Writes the image of each line into `room`.
    pub(super) fn write(&self, lines: Lines<'_>, room: &mut [u8], cpu: Detected) {
        #[cfg(all(target_arch = "x86_64", not(rudrata_portable)))]
        if cpu.level() >= crate::Cpu::Avx2 && self.is_decimal && lines.moves >= 32 {
            // SAFETY: `cpu` proves that the processor has AVX2.
            return unsafe { self.write_avx2(lines, room) };
        }
        let _ = (cpu, self.is_decimal);
        for (digits, line) in lines.digits().zip(room.chunks_exact_mut(self.width(lines.moves))) {
            let (head, rest) = line.split_at_mut(self.head.len());
            let rename = |(new, &old): (&mut u8, &u8)| *new = self.renamed[usize::from(old)];
            head.copy_from_slice(&self.head);
            match self.reverses {
                true => rest.iter_mut().zip(digits.iter().rev()).for_each(rename),
                false => rest.iter_mut().zip(digits).for_each(rename),
            }
            rest[lines.moves] = b'\n';
        }
    }

    #[cfg(all(target_arch = "x86_64", not(rudrata_portable)))]
    #[target_feature(enable = "avx2")]
    fn write_avx2(&self, lines: Lines<'_>, room: &mut [u8]) {
        use std::arch::x86_64::*;

        use crate::vector::{load_32, store_32};

        let names = load_32(&self.renamed[usize::from(b'0')..]);
        let names = _mm256_permute4x64_epi64::<0b01_00_01_00>(names);
        let backwards = load_32(&std::array::from_fn::<u8, 32, _>(|i| 15 - i as u8 % 16));
        let short_head = load_32(&std::array::from_fn::<u8, 32, _>(|i| *self.head.get(i).unwrap_or(&0)));
        let last = lines.moves - 32;
        for (digits, line) in lines.digits().zip(room.chunks_exact_mut(self.width(lines.moves))) {
            if self.head.len() <= 32 {
                store_32(line, short_head)
            } else {
                line[..self.head.len()].copy_from_slice(&self.head)
            }
            let new = &mut line[self.head.len()..];
            let mut shuffle = |at: usize| {
                let old = match self.reverses {
                    true => _mm256_permute4x64_epi64::<0b01_00_11_10>(_mm256_shuffle_epi8(
                        load_32(&digits[last - at..]),
                        backwards,
                    )),
                    false => load_32(&digits[at..]),
                };
                store_32(&mut new[at..], _mm256_shuffle_epi8(names, old));
            };
            // The last vector overlaps the one before it.
            (0..last.div_ceil(32)).for_each(|index| shuffle(32 * index));
            shuffle(last);
            new[lines.moves] = b'\n';
        }
    }
}
