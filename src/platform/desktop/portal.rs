//! The desktop's style on Linux, from the settings portal.
//!
//! iced reads only the colour scheme, through `mundy`, which misses Large Text and, on GNOME 43,
//! High Contrast.

use std::env;
use std::time::Duration;

use async_io::Timer;
use iced::futures::future::{self, Either};
use iced::futures::{Stream, StreamExt, stream};
use iced::{Subscription, Task};
use zbus::zvariant::OwnedValue;
use zbus::{Connection, Proxy};

use super::DesktopStyle;

const APPEARANCE: &str = "org.freedesktop.appearance";
const GNOME_INTERFACE: &str = "org.gnome.desktop.interface";

/// Each setting's namespace and key, in the order in which [`style_of`] takes them.
const KEYS: [(&str, &str); 6] = [
    (APPEARANCE, "color-scheme"),
    (APPEARANCE, "contrast"),
    (APPEARANCE, "reduced-motion"),
    ("org.gnome.desktop.a11y.interface", "high-contrast"),
    (GNOME_INTERFACE, "enable-animations"),
    (GNOME_INTERFACE, "text-scaling-factor"),
];

/// `None` for a setting that this desktop lacks.
type Values = [Option<OwnedValue>; KEYS.len()];

/// Waits up to `patience` for the style of the first frame. The task yields every later style.
pub fn follow(patience: Duration) -> (Option<DesktopStyle>, Task<DesktopStyle>) {
    let connecting = async {
        match subscribe().await {
            Ok(styles) => styles.left_stream(),
            Err(_) => stream::iter([DesktopStyle::default()]).right_stream(),
        }
    };
    let mut styles = stream::once(connecting).flatten().boxed();
    let first = match async_io::block_on(future::select(styles.next(), Timer::after(patience))) {
        Either::Left((style, _)) => style,
        Either::Right(_) => None,
    };
    (first, Task::stream(styles))
}

/// Empty, because the task from [`follow`] already yields every change.
pub fn changes() -> Subscription<DesktopStyle> {
    Subscription::none()
}

async fn subscribe() -> zbus::Result<impl Stream<Item = DesktopStyle>> {
    let (name, path) = ("org.freedesktop.portal.Desktop", "/org/freedesktop/portal/desktop");
    let bus = Connection::session().await?;
    let portal = Proxy::new(&bus, name, path, "org.freedesktop.portal.Settings").await?;
    let signals = portal.receive_signal("SettingChanged").await?;
    let answers = future::join_all(KEYS.iter().map(|key| portal.call("Read", key))).await;
    let mut answers = answers.into_iter().map(Result::ok);
    let mut values: Values = std::array::from_fn(|_| answers.next().flatten());

    let first = style_of(&values);
    let mut note_change = move |signal: zbus::Message| {
        let (namespace, key, value): (String, String, _) = signal.body().deserialize().ok()?;
        values[KEYS.iter().position(|known| *known == (&namespace, &key))?] = Some(value);
        Some(style_of(&values))
    };
    Ok(stream::iter([first])
        .chain(signals.filter_map(move |signal| future::ready(note_change(signal)))))
}

fn style_of(values: &Values) -> DesktopStyle {
    let [scheme, contrast, reduced_motion, gnome_contrast, gnome_animations, text_scale] = values;
    // For each of the standard settings, 1 is the preference that we follow.
    let is_preferred = |value: &Option<OwnedValue>| {
        value.as_ref()?.downcast_ref().ok().map(|choice: u32| choice == 1)
    };
    let is_on = |value: &Option<OwnedValue>| value.as_ref()?.downcast_ref::<bool>().ok();
    // On X11, Large Text raises the scale factor of the whole window.
    let is_wayland = env::var_os("WAYLAND_DISPLAY").is_some_and(|name| !name.is_empty());
    let text_scale = text_scale.as_ref().and_then(|scale| scale.downcast_ref::<f64>().ok());
    DesktopStyle {
        is_dark: is_preferred(scheme) == Some(true),
        is_high_contrast: is_preferred(contrast).or(is_on(gnome_contrast)) == Some(true),
        is_motion_reduced: is_preferred(reduced_motion)
            .unwrap_or(is_on(gnome_animations) == Some(false)),
        text_scale: text_scale.filter(|scale| is_wayland && *scale > 0.0).unwrap_or(1.0) as f32,
    }
}
