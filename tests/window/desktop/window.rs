//! Input to the game's window, and checks on what it shows.

use std::fs;
use std::io::Read;
use std::process::ExitStatus;
use std::thread::sleep;
use std::time::Duration;

use image::RgbImage;

use super::{Driver, Geometry, Process, eventually};

/// A point from the window's top left corner.
type Point = (u32, u32);

pub struct Window<'a> {
    driver: &'a dyn Driver,
    process: Process,
    id: String,
}

impl<'a> Window<'a> {
    /// Waits until a process shows its window, and gives that the focus.
    pub(super) fn open(driver: &'a dyn Driver, mut process: Process) -> Self {
        let mut id = None;
        eventually("a window opens", || {
            assert_eq!(process.0.try_wait().unwrap(), None, "it ended with no window");
            id = driver.find_window(process.0.id());
            id.is_some()
        });
        let window = Self { driver, process, id: id.unwrap() };
        window.focus();
        eventually("it is painted", || {
            let picture = window.picture();
            picture.pixels().any(|pixel| pixel != picture.get_pixel(0, 0))
        });
        window
    }

    pub fn pid(&self) -> u32 {
        self.process.0.id()
    }

    pub fn application_id(&self) -> String {
        self.driver.application_id(&self.id)
    }

    pub fn geometry(&self) -> Geometry {
        self.driver.geometry(&self.id)
    }

    pub fn size(&self) -> [i32; 2] {
        let Geometry { width, height, .. } = self.geometry();
        [width, height]
    }

    pub fn resize(&self, size @ [width, height]: [i32; 2]) {
        self.driver.resize(&self.id, width, height);
        eventually("it has its new size", || self.size() == size);
    }

    pub fn focus(&self) {
        self.driver.focus(&self.id);
    }

    /// X's key codes or its names for symbols, with spaces between: `Left ctrl+q 25`.
    pub fn keys(&self, keys: &str) {
        self.driver.keys(keys, Duration::from_millis(10));
    }

    pub fn keys_without_pause(&self, keys: &str) {
        self.driver.keys(keys, Duration::ZERO);
    }

    pub fn point_at(&self, (x, y): Point) {
        let corner = self.geometry();
        self.driver.move_pointer(corner.x + x as i32, corner.y + y as i32);
    }

    pub fn click(&self, point: Point) {
        self.drag(point, point);
    }

    pub fn drag(&self, from: Point, to: Point) {
        self.point_at(from);
        self.driver.set_button(true);
        self.point_at(to);
        self.driver.set_button(false);
    }

    /// Scrolls along one axis, by pixels.
    pub fn scroll(&self, right: i32, down: i32) {
        self.driver.scroll(right, down);
    }

    pub fn picture(&self) -> RgbImage {
        self.driver.picture(&self.id)
    }

    /// What the window shows once it has nothing left to do.
    pub fn still_picture(&self) -> RgbImage {
        self.expect_rest(Duration::from_millis(120));
        self.picture()
    }

    /// The pixels of one colour, from the top.
    pub fn find(&self, color: u32) -> Vec<Point> {
        let picture = self.picture();
        let matches =
            picture.enumerate_pixels().filter(|(.., pixel)| pixel.0 == color.to_be_bytes()[1..]);
        matches.map(|(x, y, _)| (x, y)).collect()
    }

    #[track_caller]
    pub fn expect_color(&self, color: u32) {
        eventually(&format!("#{color:06x} is shown"), || self.find(color).len() > 500);
    }

    /// Finds a notice by its edge: daylight's text colour, or white on a dark page. Nothing else
    /// has a long run of either.
    pub fn shows_notice(&self) -> bool {
        let is_notice = |run: &[u8]| {
            [[0x40, 0x37, 0x2f], [0xff; 3]]
                .iter()
                .any(|ink| run.chunks(3).all(|pixel| pixel == ink))
        };
        // The tutorial's card has that colour too, but lies on the board.
        let picture = self.picture();
        let rows = picture.chunks(3 * picture.width() as usize).enumerate();
        let mut rows = rows.filter(|(y, _)| *y > picture.height() as usize - 100);
        rows.any(|(_, row)| row.chunks_exact(3 * 60).any(is_notice))
    }

    #[track_caller]
    pub fn expect_notice(&self, is_shown: bool) {
        eventually(&format!("notice shown is {is_shown}"), || self.shows_notice() == is_shown);
    }

    /// This frame and the next, which on Wayland is in the other buffer, must be what a whole
    /// repaint gives.
    #[track_caller]
    pub fn expect_no_stale_pixels(&self, after: &str) {
        let shown = self.still_picture();
        // A key that means nothing still brings a frame.
        self.keys("F9");
        let next = self.still_picture();
        // A new size makes the renderer forget every earlier frame.
        let [width, height] = self.size();
        self.resize([width - 2, height]);
        self.expect_pause();
        self.resize([width, height]);
        let repainted = self.still_picture();
        for (picture, when) in [(shown, "after"), (next, "a frame after")] {
            let (count, folder) = (differences(&picture, &repainted), env!("CARGO_TARGET_TMPDIR"));
            if count > 0 {
                picture.save(format!("{folder}/stale.png")).unwrap();
                repainted.save(format!("{folder}/repainted.png")).unwrap();
            }
            assert_eq!(count, 0, "stale pixels {when} {after}: see the pictures in {folder}");
        }
    }

    /// Waits for the frame that is on its way.
    pub fn expect_pause(&self) {
        self.expect_rest(Duration::from_millis(40));
    }

    #[track_caller]
    pub fn expect_sleep(&self) {
        self.expect_rest(Duration::from_secs(2));
    }

    #[track_caller]
    pub fn expect_rest(&self, time: Duration) {
        let activity = || -> String {
            let threads = fs::read_dir(format!("/proc/{}/task", self.pid())).unwrap();
            let reports: String = threads
                .filter_map(|thread| fs::read_to_string(thread.ok()?.path().join("status")).ok())
                .collect();
            let is_activity = |line: &&str| line.contains("switches") || line.starts_with("State");
            reports.lines().filter(is_activity).collect()
        };
        eventually(&format!("no thread runs for {time:?}"), || {
            let before = activity();
            sleep(time);
            !before.contains("running") && before == activity()
        });
    }

    /// Sends a signal, and waits for the end.
    pub fn signal(self, name: &str) {
        self.process.signal(name);
        self.wait();
    }

    /// Closes the window through the window manager, after `keys`.
    pub fn close_after(self, keys: &str) {
        self.keys_without_pause(&format!("{keys} alt+F4"));
        assert!(self.wait());
    }

    /// Whether the process exited with success.
    pub fn wait(self) -> bool {
        self.outcome().0.success()
    }

    /// The exit status, and what the process wrote to a piped standard error.
    pub fn outcome(mut self) -> (ExitStatus, String) {
        eventually("it ends", || self.process.0.try_wait().unwrap().is_some());
        let mut errors = String::new();
        if let Some(pipe) = &mut self.process.0.stderr {
            pipe.read_to_string(&mut errors).unwrap();
        }
        (self.process.0.wait().unwrap(), errors)
    }
}

/// The number of pixels that differ. A curve that is repainted in part may come out a level off.
pub fn differences(one: &RgbImage, other: &RgbImage) -> usize {
    assert_eq!(one.dimensions(), other.dimensions());
    if one.as_raw() == other.as_raw() {
        return 0;
    }
    let pairs = one.chunks(3).zip(other.chunks(3));
    pairs.filter(|(a, b)| a.iter().zip(*b).any(|(a, b)| a.abs_diff(*b) > 1)).count()
}

/// PPM is far quicker to write than PNG: three lines of header, then the pixels.
pub(super) fn decode_ppm(bytes: &[u8]) -> RgbImage {
    let parts: Vec<_> = bytes.splitn(4, |&byte| byte == b'\n').collect();
    let (width, height) = str::from_utf8(parts[1]).unwrap().split_once(' ').unwrap();
    RgbImage::from_raw(width.parse().unwrap(), height.parse().unwrap(), parts[3].to_vec()).unwrap()
}
