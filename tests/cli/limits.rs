//! The commands with little memory, or no room for a file.

use std::fs;

use image::{ImageFormat, RgbImage};

use crate::common::{Home, PROGRAM};

const LITTLE_MEMORY: &str = "ulimit -v 400000";
const THEMES: &str = "config/iced-2048/themes";

/// The exit status and the errors of a command that runs after some shell code.
fn run_after(home: &Home, limits: &str, arguments: &str) -> (Option<i32>, String) {
    let script = format!("{limits}; exec \"$0\" {arguments}");
    let run = home.command("sh").args(["-c", &script, PROGRAM]).output().unwrap();
    (run.status.code(), String::from_utf8(run.stderr).unwrap())
}

/// A picture whose header claims 120 megapixels.
fn vast(format: ImageFormat) -> Vec<u8> {
    let mut file = std::io::Cursor::new(Vec::new());
    RgbImage::new(16, 16).write_to(&mut file, format).unwrap();
    let mut file = file.into_inner();
    match format {
        ImageFormat::Png => {
            file[16..24].copy_from_slice(&[12_000u32, 10_000].map(u32::to_be_bytes).concat());
            let sum = crc32fast::hash(&file[12..29]);
            file[29..33].copy_from_slice(&sum.to_be_bytes());
        }
        ImageFormat::Gif => {
            file[6..10].copy_from_slice(&[12_000u16, 10_000].map(u16::to_le_bytes).concat())
        }
        _ => {
            let size: u32 = (12_000 - 1) | (10_000 - 1) << 14;
            file[21..25].copy_from_slice(&size.to_le_bytes());
        }
    }
    file
}

#[test]
fn a_vast_picture_is_refused_for_want_of_memory() {
    for format in [ImageFormat::Png, ImageFormat::Gif, ImageFormat::WebP] {
        let home = Home::new();
        home.write("vast", vast(format));
        home.write("backdrop.toml", "style.backdrop = 'vast'");
        home.write("tile.toml", "tiles.2.image = 'vast'");
        for (arguments, code) in [
            ("theme show backdrop.toml", 0),
            ("theme show tile.toml", 1),
            ("theme import tile.toml", 1),
            ("theme import backdrop.toml", 0),
            ("theme export backdrop a.zip", 0),
        ] {
            let (status, errors) = run_after(&home, LITTLE_MEMORY, arguments);
            assert_eq!(status, Some(code), "{format:?}, {arguments}: {errors}");
            assert!(errors.contains("not enough free memory"), "{format:?}, {arguments}: {errors}");
        }
    }
}

#[test]
fn solving_is_refused_for_want_of_memory() {
    let (status, errors) = run_after(&Home::new(), LITTLE_MEMORY, "solve 3x3");
    assert_eq!(status, Some(1), "{errors}");
    assert!(errors.contains("cannot solve 3x3: there is not enough free memory"), "{errors}");
}

fn home_with_large_theme() -> Home {
    let home = Home::new();
    home.write("sky.jpg", include_bytes!("../../themes/arcade/horizon.jpg"));
    home.write("dot.png", include_bytes!("../../assets/icon/16.png"));
    home.write("sky.toml", "tiles.2.image = 'dot.png'\nstyle.backdrop = 'sky.jpg'");
    home.write(&format!("{THEMES}/other.toml"), "name = 'Other'");
    home
}

fn themes_folder(home: &Home) -> Vec<String> {
    let entries = fs::read_dir(home.path(THEMES)).unwrap().flatten();
    let mut names = Vec::from_iter(entries.map(|entry| entry.file_name().into_string().unwrap()));
    names.sort();
    names
}

#[test]
fn an_import_that_runs_out_of_room_leaves_nothing() {
    let home = home_with_large_theme();
    let (status, errors) = run_after(&home, "trap '' XFSZ; ulimit -f 8", "theme import sky.toml");
    assert_eq!((status, themes_folder(&home)), (Some(1), vec!["other.toml".into()]), "{errors}");
}

#[test]
fn what_a_killed_import_left_goes_unless_its_writer_is_alive() {
    let home = home_with_large_theme();
    let (status, _) = run_after(&home, "ulimit -c 0; ulimit -f 8", "theme import sky.toml");
    let leftover = home.path(THEMES).join(&themes_folder(&home)[0]);
    assert!(status.is_none() && leftover.is_dir());
    home.write(&format!("{THEMES}/old/.iced-2048-unfinished-a1"), "half a picture");

    let writer = fs::File::open(leftover.join("lock")).unwrap();
    writer.lock().unwrap();
    home.ask(&["theme", "import", "sky.toml"]);
    assert!(leftover.exists());
    writer.unlock().unwrap();
    home.ask(&["theme", "import", "sky.toml"]);
    assert_eq!(themes_folder(&home), ["other.toml", "sky", "sky.toml"]);
}
