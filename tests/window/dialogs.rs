//! File dialogs, with a stand-in for the desktop portal, and the file manager.

use std::collections::HashMap;
use std::fs;
use std::os::unix::fs::PermissionsExt;
use std::sync::mpsc::{self, Receiver, Sender};
use std::time::Duration;

use zbus::blocking::{Connection, connection};
use zbus::message::Header;
use zbus::zvariant::{OwnedObjectPath, OwnedValue, Value};

use crate::common::{GNOME_SAVE, PROGRAM};
use crate::desktop::atspi::Reader;
use crate::desktop::{Desktop, Server, Window};

on_both!(
    a_dialog_has_a_parent_and_filters_and_opens_where_the_last_file_was,
    a_desktop_with_no_dialog_gets_a_notice_and_a_portal_that_dies_blocks_nothing,
);

struct Request {
    /// Where the answer is awaited.
    handle: OwnedObjectPath,
    parent: String,
    patterns: Vec<Vec<String>>,
    folder: Option<Vec<u8>>,
}

struct FileChooser(Sender<Request>);

#[zbus::interface(name = "org.freedesktop.portal.FileChooser")]
impl FileChooser {
    fn open_file(
        &self,
        #[zbus(header)] header: Header<'_>,
        parent: String,
        _title: &str,
        mut options: HashMap<String, OwnedValue>,
    ) -> OwnedObjectPath {
        let sender = header.sender().unwrap()[1..].replace('.', "_");
        let token: String = options.remove("handle_token").unwrap().try_into().unwrap();
        let handle = format!("/org/freedesktop/portal/desktop/request/{sender}/{token}");
        let handle = OwnedObjectPath::try_from(handle).unwrap();
        let filters: Vec<(String, Vec<(u32, String)>)> =
            options.remove("filters").unwrap().try_into().unwrap();
        let patterns =
            filters.into_iter().map(|(_, globs)| globs.into_iter().map(|(_, glob)| glob).collect());
        let folder = options.remove("current_folder").map(|bytes| bytes.try_into().unwrap());
        let request =
            Request { handle: handle.clone(), parent, patterns: patterns.collect(), folder };
        self.0.send(request).unwrap();
        handle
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
        self.requests.recv_timeout(Duration::from_secs(20)).unwrap()
    }

    fn respond(&self, request: &Request, code: u32, uris: &[String]) {
        let body = (code, HashMap::from([("uris", Value::from(uris))]));
        let interface = "org.freedesktop.portal.Request";
        self.bus.emit_signal(None::<&str>, &request.handle, interface, "Response", &body).unwrap();
    }
}

/// With no program to call on, such as zenity, unless the test puts one in the home folder.
fn open<'a>(desktop: &'a Desktop, bus: &str) -> Window<'a> {
    let mut command = desktop.command(PROGRAM);
    desktop
        .open_with(command.env("DBUS_SESSION_BUS_ADDRESS", bus).env("PATH", desktop.home.path("")))
}

fn a_dialog_has_a_parent_and_filters_and_opens_where_the_last_file_was(server: Server) {
    let desktop = Desktop::new(server);
    let (_bus, address) = desktop.start_bus();
    let (portal, window) = (Portal::start(&address), open(&desktop, &address));
    let request = portal.request(&window);
    let (kind, name) = request.parent.split_once(':').unwrap();
    assert_eq!(kind, format!("{server:?}").to_lowercase());
    assert_ne!(name, "");
    let games = ["*.toml", "*.vrs", "*.json", "*.txt", "*.csv", "*.tsv"];
    assert_eq!(request.patterns, [&games[..], &["*"]]);

    portal.respond(&request, 1, &[]);
    window.still_picture();
    assert!(!window.shows_notice());
    desktop.home.write("My Games/é", GNOME_SAVE);
    let uri = format!("file://{}", desktop.home.path("My%20Games/%C3%A9").display());
    portal.respond(&portal.request(&window), 0, &[uri]);
    desktop.expect("score", 940);
    window.close_after("");

    let (window, folder) = (open(&desktop, &address), desktop.home.path("My Games"));
    let expected = format!("{}\0", folder.display()).into_bytes();
    assert_eq!(portal.request(&window).folder, Some(expected));
    fs::remove_dir_all(folder).unwrap();
    assert_eq!(portal.request(&window).folder, None);
}

fn a_desktop_with_no_dialog_gets_a_notice_and_a_portal_that_dies_blocks_nothing(server: Server) {
    let desktop = Desktop::new(server);
    let (_bus, address) = desktop.start_bus();
    let window = open(&desktop, &address);
    window.keys("ctrl+o");
    window.expect_notice(true);

    let portal = Portal::start(&address);
    portal.request(&window);
    portal.bus.close().unwrap();
    Portal::start(&address).request(&window);
}

#[test]
#[ignore = "needs Xvfb"]
fn with_no_file_manager_the_gallery_says_where_the_themes_are() {
    let desktop = Desktop::new(Server::X11);
    desktop.home.write("xdg-open", "#!/bin/sh\nexit 2\n");
    fs::set_permissions(desktop.home.path("xdg-open"), PermissionsExt::from_mode(0o755)).unwrap();
    let reader = Reader::start(&desktop);
    reader.switch(true);
    let window = open(&desktop, &reader.session_address);
    reader.find("button", "Menu");
    window.keys("g");
    reader.find("button", "Back");
    window.keys("f");
    let folder = desktop.home.path("config/iced-2048/themes");
    assert_eq!(
        reader.hear("No file manager"),
        format!("No file manager could be opened. Your themes are in {}.", folder.display())
    );
}
