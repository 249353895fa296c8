//! File dialogs, with stand-ins for the desktop portal and for zenity.

use std::collections::HashMap;
use std::fs;
use std::os::unix::fs::PermissionsExt;
use std::sync::mpsc::{self, Receiver, Sender};
use std::time::Duration;

use zbus::blocking::{Connection, connection};
use zbus::zvariant::{ObjectPath, OwnedValue, Value};

use crate::common::{GNOME_SAVE, PROGRAM};
use crate::desktop::{Desktop, Server, Window, eventually};

on_both!(
    a_dialog_has_a_parent_and_filters_and_gives_its_file,
    a_dialog_that_fails_gets_a_notice_and_the_next_one_opens,
    zenity_stands_in_for_the_portal,
);

const DIALOG: &str = "/org/freedesktop/portal/desktop/request/only";

/// A request's parent window, and its filters' patterns.
type Request = (String, Vec<Vec<String>>);

struct FileChooser(Sender<Request>);

#[zbus::interface(name = "org.freedesktop.portal.FileChooser")]
impl FileChooser {
    fn open_file(
        &self,
        parent: String,
        _title: &str,
        mut options: HashMap<String, OwnedValue>,
    ) -> ObjectPath<'static> {
        let filters: Vec<(String, Vec<(u32, String)>)> =
            options.remove("filters").unwrap().try_into().unwrap();
        let patterns = filters.into_iter().map(|(_, all)| all.into_iter().map(|it| it.1).collect());
        self.0.send((parent, patterns.collect())).unwrap();
        ObjectPath::try_from(DIALOG).unwrap()
    }

    fn save_file(
        &self,
        _parent: &str,
        _title: &str,
        _options: HashMap<String, OwnedValue>,
    ) -> zbus::fdo::Result<ObjectPath<'static>> {
        std::thread::sleep(Duration::from_millis(400));
        Err(zbus::fdo::Error::Failed("no backend".into()))
    }
}

struct Portal {
    bus: Connection,
    requests: Receiver<Request>,
}

impl Portal {
    fn start(address: &str) -> Self {
        let (sender, requests) = mpsc::channel();
        let builder = connection::Builder::address(address).unwrap();
        let builder = builder.name("org.freedesktop.portal.Desktop").unwrap();
        let builder = builder.serve_at("/org/freedesktop/portal/desktop", FileChooser(sender));
        Self { bus: builder.unwrap().build().unwrap(), requests }
    }

    fn request(&self, window: &Window) -> Request {
        window.keys("ctrl+o");
        let request = self.requests.recv_timeout(Duration::from_secs(20)).unwrap();
        window.still_picture();
        request
    }

    fn respond(&self, code: u32, uris: &[String]) {
        let body = (code, HashMap::from([("uris", Value::from(uris))]));
        let interface = "org.freedesktop.portal.Request";
        self.bus.emit_signal(None::<&str>, DIALOG, interface, "Response", &body).unwrap();
    }
}

/// With no zenity, unless the test puts one in the home folder.
fn open<'a>(desktop: &'a Desktop, bus: &str) -> Window<'a> {
    let mut command = desktop.command(PROGRAM);
    desktop
        .open_with(command.env("DBUS_SESSION_BUS_ADDRESS", bus).env("PATH", desktop.home.path("")))
}

fn a_dialog_has_a_parent_and_filters_and_gives_its_file(server: Server) {
    let desktop = Desktop::new(server);
    let (_bus, address) = desktop.start_bus();
    let (portal, window) = (Portal::start(&address), open(&desktop, &address));
    let (parent, filters) = portal.request(&window);
    let (kind, name) = parent.split_once(':').unwrap();
    assert_eq!(kind, format!("{server:?}").to_lowercase());
    assert_ne!(name, "");
    assert_eq!(
        filters,
        [&["*.toml", "*.vrs", "*.json", "*.txt", "*.csv", "*.tsv", "saved"][..], &["*"]]
    );

    portal.respond(1, &[]);
    window.still_picture();
    assert!(!window.shows_toast());
    portal.request(&window);
    desktop.home.write("my game é", GNOME_SAVE);
    let uri = format!("file://{}", desktop.home.path("my%20game%20%C3%A9").display());
    portal.respond(0, &[uri]);
    desktop.expect("score", 940);
}

fn a_dialog_that_fails_gets_a_notice_and_the_next_one_opens(server: Server) {
    let desktop = Desktop::new(server);
    let (_bus, address) = desktop.start_bus();
    let window = open(&desktop, &address);
    let mut notices = Vec::new();
    let mut expect_new_notice = || {
        window.expect_toast(true);
        let notice = window.still_picture();
        assert!(!notices.contains(&notice), "each cause has its own words");
        notices.push(notice);
        window.keys("Escape");
        window.expect_toast(false);
    };

    window.keys("ctrl+o");
    expect_new_notice();

    let portal = Portal::start(&address);
    window.keys("ctrl+s");
    expect_new_notice();
    portal.request(&window);
    portal.respond(2, &[]);
    expect_new_notice();
    portal.request(&window);
    portal.bus.close().unwrap();
    expect_new_notice();
    Portal::start(&address).request(&window);
}

fn zenity_stands_in_for_the_portal(server: Server) {
    let desktop = Desktop::new(server);
    desktop.home.write("zenity", "#!/bin/sh\necho \"$@\" >arguments\necho \"$HOME/out.toml\"\n");
    fs::set_permissions(desktop.home.path("zenity"), PermissionsExt::from_mode(0o755)).unwrap();
    let (_bus, address) = desktop.start_bus();
    let window = open(&desktop, &address);
    window.keys("ctrl+s");
    eventually("the game is exported", || desktop.home.path("out.toml").exists());
    let arguments = fs::read_to_string(desktop.home.path("arguments")).unwrap();
    assert!(arguments.contains("--file-filter Games | *.toml"), "{arguments}");
}
