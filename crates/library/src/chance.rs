//! The randomness and start times behind new games and their ids.

use std::cell::{Cell, RefCell};
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicI64};

use jiff::Timestamp;
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

static IS_REPEATABLE: AtomicBool = AtomicBool::new(false);
/// Each thread's games start after those of every earlier thread, as a restarted window's would.
static NEXT_THREAD_START: AtomicI64 = AtomicI64::new(1_800_000_000);

thread_local! {
    static NUMBERS: RefCell<Xoshiro256PlusPlus> = RefCell::new(Xoshiro256PlusPlus::seed_from_u64(0));
    static SECONDS: Cell<i64> = Cell::new(NEXT_THREAD_START.fetch_add(10_000, Relaxed));
}

pub fn random() -> u32 {
    match IS_REPEATABLE.load(Relaxed) {
        true => NUMBERS.with_borrow_mut(|numbers| numbers.random()),
        false => rand::random(),
    }
}

pub fn start_time() -> Timestamp {
    match IS_REPEATABLE.load(Relaxed) {
        true => Timestamp::from_second(SECONDS.replace(SECONDS.get() + 1)).unwrap_or_default(),
        false => Timestamp::now(),
    }
}

/// For tests: from now on each thread draws the same numbers, and starts its games a second apart.
pub fn make_repeatable() {
    IS_REPEATABLE.store(true, Relaxed);
}

/// For tests: makes this thread's seeds and game ids depend on `seed` alone.
pub fn reseed(seed: u64) {
    make_repeatable();
    NUMBERS.set(Xoshiro256PlusPlus::seed_from_u64(seed));
    SECONDS.set(1_700_000_000);
}
