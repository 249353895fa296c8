//! Checks for free memory before work that needs much, because running out ends the program.

use std::io::{self, ErrorKind};
use std::path::Path;
use std::{fs, hint};

use i18n::tr;

/// glibc may reserve 64 MiB of address space for a thread at any moment. Under `ulimit -v` that
/// would use up what [`check`] has just found free, so there the threads share one heap.
#[cfg(all(target_os = "linux", target_env = "gnu"))]
pub fn share_heap_if_limited() {
    let mut limit = libc::rlimit { rlim_cur: libc::RLIM_INFINITY, rlim_max: libc::RLIM_INFINITY };
    // SAFETY: the first call writes only to `limit`, and the second takes only numbers.
    unsafe {
        libc::getrlimit(libc::RLIMIT_AS, &mut limit);
        if limit.rlim_cur != libc::RLIM_INFINITY {
            libc::mallopt(libc::M_ARENA_MAX, 1);
        }
    }
}

/// Fails unless `bytes` can be allocated now, with some to spare for the program's other threads.
pub fn check(bytes: u64) -> io::Result<()> {
    let wanted = bytes + bytes / 8 + (8 << 20);
    // Linux overcommits: it grants more memory than it has, and kills the program that uses it.
    let is_free = !cfg!(target_os = "linux") || wanted <= free_on_linux(Path::new("/"));
    let mut trial = Vec::<u8>::new();
    let is_granted =
        is_free && usize::try_from(wanted).is_ok_and(|len| trial.try_reserve_exact(len).is_ok());
    // An unused allocation may be optimised away.
    hint::black_box(trial);
    if is_granted { Ok(()) } else { Err(shortage(wanted)) }
}

pub fn shortage(bytes: u64) -> io::Error {
    let reason = tr!("cause-no-memory", mib = bytes.div_ceil(1 << 20));
    io::Error::new(ErrorKind::OutOfMemory, reason)
}

/// The machine's free memory and swap, or the limit of a container if that is less.
fn free_on_linux(root: &Path) -> u64 {
    let read = |file: &Path| fs::read_to_string(root.join(file)).unwrap_or_default();
    let machine = read(Path::new("proc/meminfo"));
    let field = |name: &str| {
        let kib = machine.lines().find_map(|line| line.strip_prefix(name)?.strip_suffix("kB"))?;
        Some(kib.trim().parse::<u64>().ok()? << 10)
    };
    let free = field("MemAvailable:").map(|free| free + field("SwapFree:").unwrap_or(0));

    let groups = read(Path::new("proc/self/cgroup"));
    let group = groups.lines().find_map(|line| line.strip_prefix("0::/")).unwrap_or_default();
    let limits = Path::new(group).ancestors().filter_map(|group| {
        read(&Path::new("sys/fs/cgroup").join(group).join("memory.max")).trim().parse().ok()
    });
    limits.chain(free).min().unwrap_or(u64::MAX)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_tightest_of_the_machine_and_its_containers_counts() {
        let root = tempfile::tempdir().unwrap();
        let free_with = |file: &str, text: &str| {
            crate::write(&root.path().join(file), text.as_bytes()).unwrap();
            free_on_linux(root.path())
        };
        assert_eq!(free_with("proc/self/cgroup", "0::/user/game\n"), u64::MAX);
        let machine = "MemFree: 1 kB\nMemAvailable:   30 kB\nSwapFree:  2 kB\n";
        assert_eq!(free_with("proc/meminfo", machine), 32 << 10);
        assert_eq!(free_with("sys/fs/cgroup/user/game/memory.max", "max\n"), 32 << 10);
        assert_eq!(free_with("sys/fs/cgroup/user/memory.max", "4096\n"), 4096);
    }
}
