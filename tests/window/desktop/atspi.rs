//! An accessibility bus of the desktop's own, and as much of a screen reader as the tests need.

use std::collections::HashMap;
use std::process::Stdio;
use std::sync::mpsc::{self, Receiver};
use std::thread;
use std::time::Duration;

use zbus::blocking::{Connection, MessageIterator, Proxy, connection, proxy};
use zbus::proxy::CacheProperties;
use zbus::zvariant::{ObjectPath, OwnedObjectPath, OwnedValue};

use super::{Desktop, Process, Window, eventually};
use crate::common::PROGRAM;

const ACCESSIBLE: &str = "org.a11y.atspi.Accessible";

/// Bits of AT-SPI's set of states.
pub const CHECKED: u32 = 1 << 4;
pub const FOCUSED: u32 = 1 << 12;

pub struct Reader {
    pub session_address: String,
    session: Connection,
    bus: Connection,
    announcements: Receiver<String>,
    launcher: Process,
    _session_bus: Process,
}

/// A bus name and a path.
#[derive(Debug, Clone)]
pub struct Object(String, OwnedObjectPath);

impl Reader {
    /// Starts with accessibility off, as on a desktop where nobody needs a screen reader.
    pub fn start(desktop: &Desktop) -> Self {
        let (session_bus, session_address) = desktop.start_bus();
        let mut launcher = desktop.command("/usr/libexec/at-spi-bus-launcher");
        launcher.arg("--launch-immediately").stdout(Stdio::null()).stderr(Stdio::null());
        launcher
            .env("DBUS_SESSION_BUS_ADDRESS", &session_address)
            .env("GSETTINGS_BACKEND", "memory");
        let launcher = Process(launcher.spawn().expect("see .ci/run"));
        let connect =
            |address: &str| connection::Builder::address(address).unwrap().build().unwrap();
        let (session, mut address) = (connect(&session_address), None::<String>);
        eventually("the accessibility bus is up", || {
            let launcher = proxy(&session, "org.a11y.Bus", "/org/a11y/bus", "org.a11y.Bus");
            address = launcher.call("GetAddress", &()).ok();
            address.is_some()
        });
        let bus = connect(&address.unwrap());
        let announcements = listen(&bus);
        Self { session_address, session, bus, announcements, launcher, _session_bus: session_bus }
    }

    pub fn open<'a>(&self, desktop: &'a Desktop, arguments: &[&str]) -> Window<'a> {
        let mut command = desktop.command(PROGRAM);
        desktop.open_with(
            command.args(arguments).env("DBUS_SESSION_BUS_ADDRESS", &self.session_address),
        )
    }

    pub fn switch(&self, is_on: bool) {
        let status = proxy(&self.session, "org.a11y.Bus", "/org/a11y/bus", "org.a11y.Status");
        status.set_property("IsEnabled", is_on).unwrap();
    }

    /// Waits until there is an object with this role and name.
    #[track_caller]
    pub fn find(&self, role: &str, name: &str) -> Object {
        let mut found = None;
        eventually(&format!("there is a {role} called {name}"), || {
            let is_match = |object: &Object| self.name(object) == name && self.role(object) == role;
            found = self.all().into_iter().find(is_match);
            found.is_some()
        });
        found.unwrap()
    }

    /// Everything that every program shows.
    pub fn all(&self) -> Vec<Object> {
        let root = ObjectPath::from_static_str_unchecked("/org/a11y/atspi/accessible/root");
        let (mut all, mut next) =
            (self.children(&Object("org.a11y.atspi.Registry".into(), root.into())), 0);
        while let Some(object) = all.get(next) {
            all.extend(self.children(object));
            next += 1;
        }
        all
    }

    /// An object that has just gone has no children, name or role.
    pub fn children(&self, parent: &Object) -> Vec<Object> {
        let children: Vec<(String, OwnedObjectPath)> =
            self.proxy(parent, ACCESSIBLE).call("GetChildren", &()).unwrap_or_default();
        children.into_iter().map(|(name, path)| Object(name, path)).collect()
    }

    pub fn name(&self, object: &Object) -> String {
        self.proxy(object, ACCESSIBLE).get_property("Name").unwrap_or_default()
    }

    fn role(&self, object: &Object) -> &'static str {
        match self.proxy(object, ACCESSIBLE).call("GetRole", &()) {
            Ok(7_u32) => "check box",
            Ok(43) => "button",
            Ok(44) => "radio button",
            Ok(55) => "table",
            _ => "",
        }
    }

    pub fn has_state(&self, object: &Object, state: u32) -> bool {
        let states: Vec<u32> = self.proxy(object, ACCESSIBLE).call("GetState", &()).unwrap();
        states[0] & state != 0
    }

    pub fn press(&self, object: &Object) {
        assert!(
            self.proxy(object, "org.a11y.atspi.Action").call::<_, _, bool>("DoAction", &0).unwrap()
        );
    }

    pub fn focus(&self, object: &Object) {
        assert!(
            self.proxy(object, "org.a11y.atspi.Component")
                .call::<_, _, bool>("GrabFocus", &())
                .unwrap()
        );
    }

    /// Waits for an announcement that begins with `start`.
    #[track_caller]
    pub fn hear(&self, start: &str) -> String {
        let mut heard =
            std::iter::from_fn(|| self.announcements.recv_timeout(Duration::from_secs(20)).ok());
        heard
            .find(|announcement| announcement.starts_with(start))
            .unwrap_or_else(|| panic!("{start:?} was not announced"))
    }

    fn proxy(&self, Object(name, path): &Object, interface: &'static str) -> Proxy<'static> {
        proxy(&self.bus, name, path, interface)
    }
}

impl Drop for Reader {
    fn drop(&mut self) {
        // SIGKILL would leave the launcher's bus running.
        self.launcher.signal("TERM");
        _ = self.launcher.0.wait();
    }
}

fn proxy(bus: &Connection, name: &str, path: &str, interface: &'static str) -> Proxy<'static> {
    let builder = proxy::Builder::new(bus).cache_properties(CacheProperties::No);
    let builder = builder.destination(name.to_owned()).unwrap().path(path.to_owned()).unwrap();
    builder.interface(interface).unwrap().build().unwrap()
}

fn listen(bus: &Connection) -> Receiver<String> {
    let rule = "type='signal',interface='org.a11y.atspi.Event.Object',member='Announcement'";
    let signals = MessageIterator::for_match_rule(rule, bus, None).unwrap();
    let (sender, announcements) = mpsc::channel();
    thread::spawn(move || {
        for signal in signals.map_while(Result::ok) {
            let (.., text, _): (String, i32, i32, OwnedValue, HashMap<String, OwnedValue>) =
                signal.body().deserialize().unwrap();
            _ = sender.send(text.try_into().unwrap());
        }
    });
    announcements
}
