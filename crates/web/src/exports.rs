//! What a script can call. It writes a request where `reserve` says, calls `respond`, and finds
//! `length` bytes of JSON where that says.

use std::cell::RefCell;

thread_local! {
    /// The request, and then the answer.
    static BUFFER: RefCell<Vec<u8>> = const { RefCell::new(Vec::new()) };
}

// SAFETY, for all three: the module has no other symbols of these names.

#[unsafe(no_mangle)]
extern "C" fn reserve(length: usize) -> *mut u8 {
    BUFFER.set(vec![0; length]);
    BUFFER.with_borrow_mut(|buffer| buffer.as_mut_ptr())
}

#[unsafe(no_mangle)]
extern "C" fn respond() -> *const u8 {
    BUFFER.set(crate::respond(&BUFFER.take()).into_bytes());
    BUFFER.with_borrow(|buffer| buffer.as_ptr())
}

#[unsafe(no_mangle)]
extern "C" fn length() -> usize {
    BUFFER.with_borrow(Vec::len)
}
