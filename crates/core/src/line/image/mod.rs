//! Writes the images of finished lines. An image has another head, and the same digits renamed, perhaps backwards.

#[cfg(all(target_arch = "x86_64", not(rudrata_portable)))]
mod avx2;

use super::DIGITS;
use crate::Piece;
use crate::cpu::Detected;

const NAMES: usize = (b'z' - b'0' + 1) as usize;

/// How one symmetry changes the line of any tour between two given ends.
#[derive(Debug)]
pub(crate) struct Image {
    head: Vec<u8>,
    moves: usize,
    /// What each digit becomes, from `0` on.
    names: [u8; NAMES],
    reverses: bool,
}

impl Image {
    /// For tours of `moves` moves. Move number `n` becomes `numbers[n]`, and the new lines begin with `head`.
    pub(crate) fn new(head: Vec<u8>, moves: usize, piece: &Piece, numbers: &[u8], reverses: bool) -> Image {
        let mut names = [0; NAMES];
        for (digit, &number) in DIGITS.iter().zip(numbers) {
            let number = if reverses { piece.opposite(number.into()) } else { number.into() };
            names[usize::from(digit - b'0')] = DIGITS[number];
        }
        Image { head, moves, names, reverses }
    }

    /// The length of its lines.
    pub(crate) fn width(&self) -> usize {
        self.head.len() + self.moves + 1
    }

    /// Writes the images of `lines`, which are `width` bytes long, to the start of `room`.
    pub(crate) fn write(&self, lines: &[u8], width: usize, room: &mut [u8], _cpu: Detected) {
        #[cfg(all(target_arch = "x86_64", not(rudrata_portable)))]
        if _cpu.level() >= crate::Cpu::Avx2 && avx2::suits(self) {
            // SAFETY: `_cpu` proves that the processor has AVX2.
            return unsafe { avx2::write(self, lines, width, room) };
        }
        for (old, new) in lines.chunks_exact(width).zip(room.chunks_exact_mut(self.width())) {
            let (old, (head, new)) = (&old[width - 1 - self.moves..width - 1], new.split_at_mut(self.head.len()));
            let rename = |(new, old): (&mut u8, &u8)| *new = self.names[usize::from(old - b'0')];
            head.copy_from_slice(&self.head);
            match self.reverses {
                true => new.iter_mut().zip(old.iter().rev()).for_each(rename),
                false => new.iter_mut().zip(old).for_each(rename),
            }
            new[self.moves] = b'\n';
        }
    }
}
