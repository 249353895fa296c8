//! What is hard to read or to tell apart.

use i18n::{Phrase, tr};
use iced::widget::text::Wrapping;
use iced::widget::{column, container, row};
use iced::{Center, Fill, Shrink};
use theme::{Finding, Part, Vision};

use super::one_color::name;
use super::{Message, Studio, Tab};
use crate::ui::TextSize::{Caption, Label};
use crate::ui::list::GUTTER;
use crate::ui::{Element, Emphasis, Icon, MEDIUM, SMALL, ViewContext};

/// Rounded down, so that a ratio which falls short never reads as enough.
pub fn ratio(contrast: f32) -> Phrase {
    Phrase::Tenths((contrast * 10.0) as u64)
}

fn sentence(finding: Finding) -> Phrase {
    match finding {
        Finding::FaintText(part, contrast) => {
            tr!("faint-text", part = name(part), ratio = ratio(contrast))
        }
        Finding::BusyBackdrop => tr!("busy-backdrop"),
        Finding::Alike(other, tile, vision) => {
            let tile = tile.to_string();
            let pair = match other {
                Part::Tile(other) => tr!("alike-tiles", smaller = other.to_string(), larger = tile),
                _ => tr!("alike-cell", tile = tile),
            };
            match vision {
                Vision::Typical => tr!("alike", pair = pair),
                Vision::Deuteranopia => tr!("alike-no-green", pair = pair),
                Vision::Protanopia => tr!("alike-no-red", pair = pair),
                Vision::Tritanopia => tr!("alike-no-blue", pair = pair),
            }
        }
    }
}

fn note<'a>(
    icon: Icon,
    text: Phrase,
    button: Option<Element<'a, Message>>,
    ui: ViewContext<'a>,
) -> Element<'a, Message> {
    let text = ui.text(text, Caption).wrapping(Wrapping::WordOrGlyph).width(Fill);
    row![ui.icon(icon).size(ui.px(16.0)), text, button]
        .spacing(ui.px(MEDIUM))
        .align_y(Center)
        .into()
}

impl Studio {
    pub(super) fn visions<'a>(&'a self, ui: ViewContext<'a>) -> Element<'a, Message> {
        let names = [
            tr!("vision-typical"),
            tr!("vision-no-green"),
            tr!("vision-no-red"),
            tr!("vision-no-blue"),
        ];
        let visions = Vision::ALL.into_iter().zip(names).map(|(vision, name)| {
            ui.segment(name, vision == self.preview.vision, Message::Vision(vision))
        });
        column![ui.text(tr!("vision"), Label), ui.segmented(visions)]
            .spacing(ui.px(1.5 * SMALL))
            .into()
    }

    /// One warning below the tab: an unusable file, or else a finding, with its fix.
    pub(super) fn warning<'a>(&'a self, ui: ViewContext<'a>) -> Option<Element<'a, Message>> {
        let is_about_one = self.tab == Tab::Colors && self.stop.is_none();
        let findings =
            Vec::from_iter(self.draft.findings().iter().filter(|finding| match self.tab {
                Tab::Colors => !is_about_one || finding.concerns(self.part),
                Tab::Pictures => false,
                Tab::Style => **finding == Finding::BusyBackdrop,
            }));
        let line = match (self.draft.loaded().problems.first(), &findings[..]) {
            (Some(problem), _) => note(Icon::WARNING, problem.reason.clone().opening(), None, ui),
            (None, []) => return None,
            (None, &[&finding, ref others @ ..]) => {
                let (label, message) = match others.is_empty() || is_about_one {
                    true => (tr!("fix"), Message::Fix(finding)),
                    false => (tr!("fix-all"), Message::FixAll),
                };
                let fix = ui.button(label, Emphasis::Secondary, Shrink, Some(message));
                note(Icon::INFO, sentence(finding), Some(fix), ui)
            }
        };
        Some(column![ui.rule(), container(line).padding([ui.px(SMALL), GUTTER])].into())
    }
}
