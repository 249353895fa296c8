//! Wayland: sway with no screen, and with windows that float as they do on other desktops.

use std::cell::RefCell;
use std::fs;
use std::os::unix::fs::{MetadataExt, chown};
use std::os::unix::process::CommandExt;
use std::path::PathBuf;
use std::process::Command;
use std::time::Duration;

use image::RgbImage;
use serde_json::Value;
use tempfile::TempDir;

use super::virtual_input::VirtualInput;
use super::{Driver, Geometry, Process, Screen, output};
use crate::common::Home;

/// sway refuses to run as root.
const NOBODY: u32 = 65534;

const CONFIG: &str = "
xwayland disable
swaybg_command -
focus_follows_mouse no
floating_maximum_size -1 x -1
for_window [app_id=.] floating enable, border none
bindsym Mod1+F4 kill
exec echo $WAYLAND_DISPLAY $SWAYSOCK
";

pub struct Sway {
    input: RefCell<VirtualInput>,
    screen: Screen,
    socket: PathBuf,
    control_socket: String,
    server: Process,
    _folder: TempDir,
}

impl Sway {
    pub fn start(home: &Home, screen: Screen) -> Self {
        let Screen { width, height, scale } = screen;
        let folder = tempfile::tempdir().unwrap();
        let config = folder.path().join("config");
        let monitor = format!("output * resolution {width}x{height} scale {scale}");
        fs::write(&config, monitor + CONFIG).unwrap();

        let mut command = home.command("sway");
        command.arg("--config").arg(&config).current_dir(&folder);
        command.env("XDG_RUNTIME_DIR", folder.path()).env_remove("SWAYSOCK");
        command.env("WLR_BACKENDS", "headless").env("WLR_RENDERER", "pixman");
        command.env("WLR_LIBINPUT_NO_DEVICES", "1");
        if fs::metadata(&folder).unwrap().uid() == 0 {
            for path in [folder.path(), &config] {
                chown(path, Some(NOBODY), Some(NOBODY)).unwrap();
            }
            command.uid(NOBODY).gid(NOBODY);
        }
        let (server, addresses) = Process::server(&mut command);
        let (name, control_socket) = addresses.split_once(' ').unwrap();
        let (socket, control_socket) = (folder.path().join(name), control_socket.to_owned());
        let input = RefCell::new(VirtualInput::connect(&socket));
        Self { input, screen, socket, control_socket, server, _folder: folder }
    }

    fn ask(&self, words: &[&str]) -> Value {
        let mut command = Command::new("swaymsg");
        command.args(["--raw", "--socket", &self.control_socket]).args(words);
        serde_json::from_slice(&output(&mut command)).unwrap()
    }

    fn find(&self, key: &str, value: &str) -> Option<Value> {
        let mut nodes = vec![self.ask(&["--type", "get_tree"])];
        while let Some(node) = nodes.pop() {
            if node[key].as_u64() == value.parse().ok() {
                return Some(node);
            }
            let children = ["nodes", "floating_nodes"].map(|kind| node[kind].as_array());
            nodes.extend(children.into_iter().flatten().flatten().cloned());
        }
        None
    }
}

impl Driver for Sway {
    fn connect(&self, command: &mut Command) {
        command.env("WAYLAND_DISPLAY", &self.socket);
        command.env("XDG_RUNTIME_DIR", self.socket.parent().unwrap());
    }

    fn find_window(&self, pid: u32) -> Option<String> {
        self.find("pid", &pid.to_string()).map(|node| node["id"].to_string())
    }

    fn application_id(&self, id: &str) -> String {
        self.find("id", id).unwrap()["app_id"].as_str().unwrap().to_owned()
    }

    fn focus(&self, id: &str) {
        self.ask(&[&format!("[con_id={id}] focus")]);
    }

    fn geometry(&self, id: &str) -> Geometry {
        let node = self.find("id", id).unwrap();
        let [x, y, width, height] =
            ["x", "y", "width", "height"].map(|key| node["rect"][key].as_i64().unwrap() as i32);
        Geometry { x, y, width, height }
    }

    fn resize(&self, id: &str, width: i32, height: i32) {
        self.ask(&[&format!("[con_id={id}] resize set {width} px {height} px")]);
    }

    fn picture(&self, id: &str) -> RgbImage {
        let Geometry { x, y, width, height } = self.geometry(id);
        let mut command = Command::new("grim");
        self.connect(&mut command);
        command.args(["-t", "ppm", "-g", &format!("{x},{y} {width}x{height}"), "-"]);
        super::window::decode_ppm(&output(&mut command))
    }

    fn set_layout(&self, layout: &str, variant: &str) {
        self.input.borrow_mut().set_layout(layout, variant);
    }

    fn choose_layout(&self, index: u8) {
        self.input.borrow_mut().choose_layout(index.into());
    }

    fn keys(&self, keys: &str, pause: Duration) {
        for chord in keys.split_whitespace() {
            self.input.borrow_mut().press(chord);
            std::thread::sleep(pause);
        }
    }

    fn move_pointer(&self, x: i32, y: i32) {
        let Screen { width, height, scale } = self.screen;
        let extent = [width, height].map(|length| (length as f32 / scale) as u32);
        self.input.borrow_mut().move_pointer([x as u32, y as u32], extent);
    }

    fn set_button(&self, is_down: bool) {
        self.input.borrow_mut().set_button(is_down);
    }

    fn scroll(&self, right: i32, down: i32) {
        self.input.borrow_mut().scroll(right.into(), down.into());
    }

    fn clipboard_owner(&self) -> Command {
        let mut command = Command::new("wl-copy");
        command.args(["--foreground", "--type", "text/plain"]);
        command
    }

    fn clipboard_text(&self) -> String {
        let mut command = Command::new("wl-paste");
        self.connect(&mut command);
        String::from_utf8(command.arg("--no-newline").output().unwrap().stdout).unwrap()
    }

    fn kill(&self) {
        self.server.signal("KILL");
    }
}
