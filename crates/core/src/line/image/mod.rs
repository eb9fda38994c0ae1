//! Writes the images of finished lines. An image has another head, and the same digits renamed,
//! perhaps backwards.

#[cfg(all(target_arch = "x86_64", not(rudrata_portable)))]
mod avx2;
mod renaming;

pub(crate) use self::renaming::Image;
use crate::cpu::Detected;

impl Image {
    /// Writes the images of `lines`, which are `width` bytes long, to the start of `room`.
    pub(crate) fn write(&self, lines: &[u8], width: usize, room: &mut [u8], _cpu: Detected) {
        #[cfg(all(target_arch = "x86_64", not(rudrata_portable)))]
        if _cpu.level() >= crate::Cpu::Avx2 && avx2::suits(self) {
            // SAFETY: `_cpu` proves that the processor has AVX2.
            return unsafe { avx2::write(self, lines, width, room) };
        }
        for (old, new) in lines
            .chunks_exact(width)
            .zip(room.chunks_exact_mut(self.width()))
        {
            let old = &old[width - 1 - self.moves..width - 1];
            let (head, new) = new.split_at_mut(self.head.len());
            head.copy_from_slice(&self.head);
            let rename = |digit: &u8| self.names[usize::from(digit - b'0')];
            if self.reverses {
                for (new, old) in new.iter_mut().zip(old.iter().rev()) {
                    *new = rename(old);
                }
            } else {
                for (new, old) in new.iter_mut().zip(old) {
                    *new = rename(old);
                }
            }
            new[self.moves] = b'\n';
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Piece;
    use crate::line::DIGITS;
    use crate::random::stream;

    #[test]
    fn every_processor_renames_and_reverses_the_digits() {
        let cases = [1, 31, 32, 33, 64, 65, 95, 96, 99, 128, 129]
            .map(|moves| [(moves, 9), (moves, 32), (moves, 33)]);
        for (seed, &(moves, head)) in (0..).zip(cases.as_flattened()) {
            for (piece, reverses) in [
                ("knight", false),
                ("knight", true),
                ("0,1+1,2", false),
                ("0,1+1,2", true),
                ("hex", true),
            ] {
                let piece: Piece = piece.parse().unwrap();
                let mut rng = stream(12, seed);
                let count = piece.moves().len();
                let turned: Vec<u8> = (0..count)
                    .map(|number| ((number + 1) % count) as u8)
                    .collect();
                let mut lines = Vec::new();
                let mut expected = Vec::new();
                for _ in 0..3 {
                    let mut numbers: Vec<usize> = (0..moves)
                        .map(|_| rng.u32(..count as u32) as usize)
                        .collect();
                    lines.extend(
                        b"old head "
                            .iter()
                            .chain(numbers.iter().map(|&n| &DIGITS[n]))
                            .chain(b"\n"),
                    );
                    if reverses {
                        numbers = numbers
                            .iter()
                            .rev()
                            .map(|&number| piece.opposite(number))
                            .collect();
                    }
                    expected.extend(
                        vec![b'h'; head]
                            .iter()
                            .chain(numbers.iter().map(|&n| &DIGITS[(n + 1) % count])),
                    );
                    expected.push(b'\n');
                }
                let image = Image::new(vec![b'h'; head], moves, &piece, &turned, reverses);
                for cpu in Detected::all() {
                    let mut written = vec![0; expected.len()];
                    image.write(&lines, lines.len() / 3, &mut written, cpu);
                    assert_eq!(
                        written, expected,
                        "{moves} moves of {piece} after {head} bytes, {cpu:?}"
                    );
                }
            }
        }
    }
}
