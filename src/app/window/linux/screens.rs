//! The size of a Wayland desktop's screens, before there is a window.

use iced::Size;
use wayland_client::globals::{GlobalListContents, registry_queue_init};
use wayland_client::protocol::wl_output::WlOutput;
use wayland_client::protocol::wl_registry::{self, WlRegistry};
use wayland_client::{Connection, Dispatch, QueueHandle, delegate_noop};
use wayland_protocols::xdg::xdg_output::zv1::client::zxdg_output_manager_v1::ZxdgOutputManagerV1;
use wayland_protocols::xdg::xdg_output::zv1::client::zxdg_output_v1::{self, ZxdgOutputV1};

/// From this version of `xdg_wm_base`, the compositor can tell winit how much room there is.
const TELLS_BOUNDS: u32 = 4;

struct Screens(Vec<Size>);

/// The size that a new window must fit, if that can be told; `None` if the compositor is not there.
pub fn size(connection: Connection) -> Option<Option<Size>> {
    let (globals, mut queue) = registry_queue_init(&connection).ok()?;
    let handle = queue.handle();
    let Ok(manager) = globals.bind::<ZxdgOutputManagerV1, _, _>(&handle, 1..=1, ()) else {
        return Some(None);
    };
    let all = globals.contents().clone_list();
    for global in all.iter().filter(|global| global.interface == "wl_output") {
        let output: WlOutput = globals.registry().bind(global.name, 1, &handle, ());
        manager.get_xdg_output(&output, &handle, ());
    }
    let mut screens = Screens(Vec::new());
    queue.roundtrip(&mut screens).ok()?;

    // The compositor chooses the screen. Unless it also fits the window to it, any must do.
    let fits_it = all.iter().any(|it| it.interface == "xdg_wm_base" && it.version >= TELLS_BOUNDS);
    Some(screens.0.into_iter().reduce(if fits_it { Size::max } else { Size::min }))
}

impl Dispatch<ZxdgOutputV1, ()> for Screens {
    fn event(
        screens: &mut Self,
        _: &ZxdgOutputV1,
        event: zxdg_output_v1::Event,
        _: &(),
        _: &Connection,
        _: &QueueHandle<Self>,
    ) {
        if let zxdg_output_v1::Event::LogicalSize { width: width @ 1.., height } = event {
            screens.0.push(Size::new(width as f32, height as f32));
        }
    }
}

impl Dispatch<WlRegistry, GlobalListContents> for Screens {
    fn event(
        _: &mut Self,
        _: &WlRegistry,
        _: wl_registry::Event,
        _: &GlobalListContents,
        _: &Connection,
        _: &QueueHandle<Self>,
    ) {
    }
}

delegate_noop!(Screens: ignore WlOutput);
delegate_noop!(Screens: ZxdgOutputManagerV1);
