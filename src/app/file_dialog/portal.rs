//! The desktop portal's file dialog.
//!
//! `rfd` can show it too, but takes every failure for a cancel, and waits for ever if the portal dies.

use std::collections::HashMap;
use std::ffi::OsString;
use std::os::unix::ffi::OsStringExt;
use std::pin::pin;
use std::time::Duration;

use iced::futures::StreamExt;
use iced::futures::future::{self, Either};
use iced::window::Window;
use zbus::zvariant::{OwnedObjectPath, OwnedValue, Value};
use zbus::{Connection, MatchRule, MessageStream, Proxy, connection, message};

use super::{Failure, Outcome, Request, zenity};
use crate::app::window::platform;
use crate::language::{Phrase, tr};

const PORTAL: &str = "org.freedesktop.portal.Desktop";
const PATH: &str = "/org/freedesktop/portal/desktop";
const NOT_INSTALLED: &str = "org.freedesktop.DBus.Error.ServiceUnknown";
/// For the portal to start and take the request, not for the player to answer it.
const PATIENCE: Duration = Duration::from_secs(25);

/// zenity stands in for a portal that cannot show a dialog.
pub fn ask(request: Request, parent: &dyn Window) -> impl Future<Output = Outcome> + use<> {
    let parent = platform::portal_name(parent);
    async move {
        let connect =
            async { connection::Builder::session()?.method_timeout(PATIENCE).build().await };
        let failure = match connect.await {
            Err(_) => Failure::NoDialog,
            Ok(bus) => match show(&bus, &request, &parent).await {
                Ok(outcome) => return outcome,
                Err(zbus::Error::MethodError(name, ..)) if name == NOT_INSTALLED => {
                    Failure::NoDialog
                }
                Err(zbus::Error::MethodError(_, Some(reason), _)) => {
                    Failure::Other(Phrase::unexpected(reason))
                }
                Err(error) => Failure::Other(Phrase::unexpected(error)),
            },
        };
        zenity::ask(request).await.unwrap_or(Err(failure))
    }
}

/// An error means that no dialog was shown.
async fn show(bus: &Connection, request: &Request, parent: &str) -> zbus::Result<Outcome> {
    let chooser = Proxy::new(bus, PORTAL, PATH, "org.freedesktop.portal.FileChooser").await?;
    let rule = MatchRule::builder().msg_type(message::Type::Signal);
    let rule = rule.interface("org.freedesktop.portal.Request")?.member("Response")?.build();
    let responses = MessageStream::for_match_rule(rule, bus, None).await?;
    let owners = chooser.receive_owner_changed().await?;

    let method = if request.save_as.is_some() { "SaveFile" } else { "OpenFile" };
    let reply = chooser.call_method(method, &(parent, &request.title, options(request))).await?;
    let dialog: OwnedObjectPath = reply.body().deserialize()?;
    let portal = reply.header().sender().map(|name| name.to_owned());

    let mut responses = pin!(responses.filter_map(async |response| {
        response.ok().filter(|response| response.header().path() == Some(&dialog))
    }));
    // The request itself may have started the portal.
    let mut departures = owners.filter(|owner| future::ready(*owner != portal));
    Ok(match future::select(responses.next(), departures.next()).await {
        Either::Left((Some(response), _)) => outcome(&response),
        _ => Err(Failure::PortalStopped),
    })
}

fn options(request: &Request) -> HashMap<&'static str, Value<'_>> {
    const GLOB: u32 = 0;
    let filters = request.filters.iter().map(|(name, patterns)| {
        (name.as_str(), patterns.iter().map(|&pattern| (GLOB, pattern)).collect::<Vec<_>>())
    });
    // Each dialog has a connection of its own, so the token need not differ.
    let mut options = HashMap::from([
        ("handle_token", "file".into()),
        ("filters", filters.collect::<Vec<_>>().into()),
    ]);
    options.extend(request.save_as.as_deref().map(|name| ("current_name", name.into())));
    options
}

fn outcome(response: &zbus::Message) -> Outcome {
    let (code, mut results): (u32, HashMap<String, OwnedValue>) =
        response.body().deserialize().map_err(|error| Failure::Other(Phrase::unexpected(error)))?;
    let uris = results.remove("uris").and_then(|uris| Vec::<String>::try_from(uris).ok());
    match (code, uris.unwrap_or_default().first()) {
        (0, Some(uri)) => {
            let path = uri.strip_prefix("file://");
            let path =
                path.ok_or_else(|| Failure::Other(tr!("cause-not-local", file = uri.to_string())))?;
            let bytes = percent_encoding::percent_decode_str(path).collect();
            Ok(Some(OsString::from_vec(bytes).into()))
        }
        (1, _) => Ok(None),
        _ => Err(Failure::Ended),
    }
}
