//! Lines on their way to a sink.

/// Whole lines, in a buffer that is used again and again.
#[derive(Debug, Default)]
pub(crate) struct Batch {
    /// Only the first `length` bytes count. The rest is kept so that it need not be zeroed again.
    buffer: Vec<u8>,
    length: usize,
    lines: u64,
}

impl Batch {
    /// Spare bytes after any room, so that a writer may copy in whole vectors.
    pub(crate) const SLACK: usize = 64;

    pub(crate) fn bytes(&self) -> &[u8] {
        &self.buffer[..self.length]
    }

    pub(crate) fn line_count(&self) -> u64 {
        self.lines
    }

    pub(crate) fn clear(&mut self) {
        (self.length, self.lines) = (0, 0);
    }

    /// Adds a line that ends in its newline.
    pub(crate) fn push(&mut self, line: &[u8]) {
        self.room(line.len()).1[..line.len()].copy_from_slice(line);
        self.commit(1, line.len());
    }

    /// The lines so far, and at least `size + SLACK` bytes after them to write in.
    pub(crate) fn room(&mut self, size: usize) -> (&[u8], &mut [u8]) {
        let end = self.length + size + Batch::SLACK;
        if self.buffer.len() < end {
            self.buffer.resize(end, 0);
        }
        let (written, room) = self.buffer.split_at_mut(self.length);
        (written, room)
    }

    /// Keeps only the first of equal lines among the few from byte `start` on.
    pub(crate) fn drop_repeats_from(&mut self, start: usize) {
        let text = self.bytes()[start..].to_vec();
        let lines: Vec<&[u8]> = text.split_inclusive(|&byte| byte == b'\n').collect();
        (self.length, self.lines) = (start, self.lines - lines.len() as u64);
        for (index, line) in lines.iter().enumerate() {
            if !lines[..index].contains(line) {
                self.push(line);
            }
        }
    }

    /// Counts the lines that were written into the first `size` bytes of the room.
    pub(crate) fn commit(&mut self, lines: usize, size: usize) {
        self.length += size;
        self.lines += lines as u64;
    }
}
