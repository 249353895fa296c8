//! The fourth tab: what is hard to read or to tell apart. The first three tabs each show one such
//! warning.

use i18n::{Phrase, tr};
use iced::widget::text::Wrapping;
use iced::widget::{column, container, row};
use iced::{Center, Fill, Shrink};
use theme::{Finding, Part, Vision};

use super::details::name;
use super::view::Rows;
use super::{Message, Studio, Tab};
use crate::ui::TextSize::{Body, Caption, Label};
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

fn warning(finding: Finding, ui: ViewContext<'_>) -> Element<'_, Message> {
    let fix = ui.button(tr!("fix"), Emphasis::Secondary, Shrink, Some(Message::Fix(finding)));
    note(Icon::INFO, sentence(finding), Some(fix), ui)
}

impl Studio {
    pub(super) fn check_tab<'a>(&'a self, ui: ViewContext<'a>) -> Rows<'a> {
        let names = [
            tr!("vision-typical"),
            tr!("vision-no-green"),
            tr!("vision-no-red"),
            tr!("vision-no-blue"),
        ];
        let visions = Vision::ALL.into_iter().zip(names).map(|(vision, name)| {
            ui.segment(name, vision == self.preview.vision, Message::Vision(vision))
        });
        let visions = column![ui.text(tr!("vision"), Label), ui.segmented(visions)]
            .spacing(ui.px(1.5 * SMALL));
        let findings = self.draft.findings();
        let verdict = match findings.len() {
            0 => row![ui.icon(Icon::CHECK), ui.text(tr!("nothing-found"), Body)],
            count => row![
                ui.text(tr!("found", count = count), Body).width(Fill),
                ui.button(tr!("fix-all"), Emphasis::Primary, Shrink, Some(Message::FixAll)),
            ],
        };
        let head = [visions.into(), verdict.spacing(ui.px(MEDIUM)).align_y(Center).into()];
        let findings = findings.iter().map(|&finding| warning(finding, ui));
        head.into_iter().chain(self.unusable_files(ui)).chain(findings).map(Some).collect()
    }

    /// One warning below a tab: an unusable file, or else the first finding that concerns the tab.
    pub(super) fn quiet_warning<'a>(&'a self, ui: ViewContext<'a>) -> Option<Element<'a, Message>> {
        let mut findings = self.draft.findings().iter().copied();
        let finding = match self.tab {
            Tab::Check | Tab::Share => return None,
            Tab::Start => findings.next(),
            Tab::Details => findings.find(|finding| finding.concerns(self.part)),
            Tab::Style => findings.find(|&finding| finding == Finding::BusyBackdrop),
        };
        let line = self.unusable_files(ui).next().or(finding.map(|finding| warning(finding, ui)))?;
        Some(column![ui.rule(), container(line).padding([ui.px(SMALL), GUTTER])].into())
    }

    fn unusable_files<'a>(
        &'a self,
        ui: ViewContext<'a>,
    ) -> impl Iterator<Item = Element<'a, Message>> {
        let problems = self.draft.loaded().problems.iter();
        problems.map(move |problem| note(Icon::WARNING, problem.reason.clone().opening(), None, ui))
    }
}
