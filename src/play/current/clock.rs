//! The current game's clock. Time is counted between the player's actions, so it needs no timer.

use std::sync::LazyLock;
use std::time::{Duration, Instant, SystemTime};

use library::record::{Moment, Record};

/// A longer pause is not counted, because the player was away.
const IDLE_TIMEOUT: Duration = Duration::from_secs(60);

/// The clock by which a move is timed.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Timing {
    /// A clock that never pauses.
    Run,
    PlayTime,
}

#[derive(Debug, Clone, Copy)]
pub struct PlayClock {
    last_action: Option<Instant>,
    /// Play time that has not yet been assigned to a move.
    unassigned_ms: u64,
    /// Whether the player sees a clock. If so, a run's play time equals the clock's reading.
    pub is_shown: bool,
    pub moment: fn() -> Moment,
}

impl Default for PlayClock {
    fn default() -> Self {
        Self { last_action: None, unassigned_ms: 0, is_shown: false, moment }
    }
}

impl PlayClock {
    /// Counts the time up to a change of the game. With a `new_move`, that move is timed too.
    pub fn count(&mut self, record: &mut Record, now: Instant, new_move: Option<Timing>) {
        let thinking_ms = self.ms_since_last_action(now).unwrap_or(0);
        (self.last_action, self.unassigned_ms) = (Some(now), self.unassigned_ms + thinking_ms);
        let times = &mut record.clock.times;
        times.played_ms = times.played_ms.saturating_add(thinking_ms);
        times.target_ms.take_if(|_| !record.game.has_target());
        new_move.into_iter().for_each(|timing| self.time_move(record, timing));
        if self.is_shown && record.is_run() {
            record.clock.times.played_ms = record.clock.times.elapsed_ms;
        }
    }

    fn time_move(&mut self, record: &mut Record, timing: Timing) {
        let (game, unassigned_ms) = (&record.game, std::mem::take(&mut self.unassigned_ms));
        let index = game.moves() - 1;
        if timing == Timing::Run {
            let is_new = |&tile: &_| game.first_move_with(tile) == Some(index + 1);
            let made = game.board().top_tile().filter(is_new);
            return record.clock.note_in_run(index, (self.moment)(), made);
        }
        let elapsed_ms = record.clock.times.elapsed_ms.saturating_add(unassigned_ms);
        record.clock.note(index, elapsed_ms.max(record.clock.times.played_ms));
    }

    /// The milliseconds to show, and whether the clock is running.
    pub fn reading(&self, record: &Record, now: Instant) -> (u64, bool) {
        match self.ms_since_last_action(now) {
            _ if record.is_finished() || record.game.moves() == 0 => (record.time_ms(), false),
            _ if record.is_run() => (record.clock.times.reading((self.moment)()), true),
            thinking_ms => {
                let counted = record.clock.times.elapsed_ms.saturating_add(self.unassigned_ms);
                (
                    counted.max(record.time_ms()).saturating_add(thinking_ms.unwrap_or(0)),
                    thinking_ms.is_some(),
                )
            }
        }
    }

    pub fn stop(&mut self) {
        self.last_action = None;
    }

    /// Called when another game is opened.
    pub fn reset(&mut self) {
        (self.last_action, self.unassigned_ms) = (None, 0);
    }

    fn ms_since_last_action(&self, now: Instant) -> Option<u64> {
        let pause = now.saturating_duration_since(self.last_action?);
        (pause <= IDLE_TIMEOUT).then_some(pause.as_millis() as u64)
    }
}

/// Reads both of the system's clocks.
pub fn moment() -> Moment {
    let wall = SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default();
    Moment { wall_ms: wall.as_millis() as u64, uptime_ms: uptime_ms(), boot: Some(*BOOT) }
}

/// Identifies the machine's current boot. Linux has a boot id. Elsewhere each process picks a
/// random id, since only a running process is sure not to have missed a reboot.
static BOOT: LazyLock<u32> = LazyLock::new(|| {
    let id = std::fs::read_to_string("/proc/sys/kernel/random/boot_id").unwrap_or_default();
    let start = id.split('-').next().unwrap_or_default();
    u32::from_str_radix(start, 16).unwrap_or_else(|_| rand::random())
});

/// Unlike `Instant`, this counts while the machine sleeps, and is comparable between processes.
#[cfg(unix)]
fn uptime_ms() -> u64 {
    #[cfg(target_os = "linux")]
    const CLOCK: libc::clockid_t = libc::CLOCK_BOOTTIME;
    #[cfg(not(target_os = "linux"))]
    const CLOCK: libc::clockid_t = libc::CLOCK_MONOTONIC;
    let mut time = libc::timespec { tv_sec: 0, tv_nsec: 0 };
    // SAFETY: `time` is valid to write to for the length of the call.
    unsafe { libc::clock_gettime(CLOCK, &raw mut time) };
    u64::try_from(time.tv_sec).unwrap_or(0) * 1000
        + u64::try_from(time.tv_nsec).unwrap_or(0) / 1_000_000
}

#[cfg(windows)]
fn uptime_ms() -> u64 {
    // SAFETY: the call takes no arguments, and cannot fail.
    unsafe { windows_sys::Win32::System::SystemInformation::GetTickCount64() }
}

#[cfg(test)]
mod tests {
    use game_core::{Game, Rules};

    use super::*;

    #[test]
    fn time_stops_while_the_player_is_away() {
        let game =
            Game::from_board(Rules::CLASSIC, "256,256,0/0,0,0/0,0,0".parse().unwrap(), 1).unwrap();
        let (mut record, mut clock, start) =
            (Record::from(game), PlayClock::default(), Instant::now());
        let at = |seconds| start + Duration::from_secs(seconds);
        [0, 5, 65, 126, 128]
            .into_iter()
            .for_each(|second| clock.count(&mut record, at(second), None));
        clock.stop();
        clock.count(&mut record, at(150), None);
        assert_eq!(record.clock.times.played_ms, 67_000);
    }
}
