//! The one colour picker, and whichever colour it changes.

use std::time::Instant;

use i18n::tr;
use iced::widget::{column, container, row, space};
use iced::{Center, Fill};
use theme::{Color, Edit, Palette, Part, ThemeKey};

use super::{Draft, Field, Message, Studio, Tab, TextEdit, UndoGroup};
use crate::ui::TextSize::Caption;
use crate::ui::color_picker::{self, Hsva};
use crate::ui::{Element, MEDIUM, ViewContext, round_even};

/// A colour of the palette.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Stop {
    First,
    Middle,
    Last,
    Accent,
}

impl Stop {
    pub fn color(self, palette: Palette) -> Option<Color> {
        match self {
            Self::First => Some(palette.first),
            Self::Middle => palette.middle,
            Self::Last => Some(palette.last),
            Self::Accent => Some(palette.accent),
        }
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Target {
    Stop(Stop),
    Fill(Part),
    Text(Part),
    Outline,
}

impl Target {
    pub fn color(self, draft: &Draft) -> Color {
        let color = match self {
            Self::Stop(stop) => stop.color(draft.palette()),
            Self::Fill(part) => Some(part.fill(draft.theme())),
            Self::Text(part) => part.text(draft.theme()),
            Self::Outline => draft.theme().style.outline,
        };
        color.unwrap_or(Color::BLACK)
    }

    fn has_opacity(self) -> bool {
        !matches!(self, Self::Stop(_) | Self::Text(_) | Self::Fill(Part::Page | Part::Accent))
    }
}

/// Also accepts a hex colour that is pasted after the field's existing text.
fn typed_color(text: &str) -> Option<Color> {
    let text = unquoted(text);
    text.parse().ok().or_else(|| text[text.rfind('#')?..].parse().ok())
}

/// Also with a name before it, as in a line of CSS.
pub fn is_one_color(text: &str) -> bool {
    typed_color(text).is_some() && text.matches('#').count() <= 1
}

fn unquoted(text: &str) -> &str {
    text.trim().trim_matches(['"', '\'', ';', ','])
}

impl Studio {
    pub(super) fn target(&self) -> Option<Target> {
        match (self.tab, self.stop) {
            (Tab::Colors, Some(stop)) if stop.color(self.draft.palette()).is_none() => {
                Some(Target::Stop(Stop::First))
            }
            (Tab::Colors, Some(stop)) => Some(Target::Stop(stop)),
            (Tab::Colors, None) if self.is_text_selected => Some(Target::Text(self.part)),
            (Tab::Colors, None) => Some(Target::Fill(self.part)),
            (Tab::Style, _) => self.draft.theme().style.outline.map(|_| Target::Outline),
            (Tab::Pictures, _) => None,
        }
    }

    /// The edits for several colours that were pasted into the field for one.
    pub(super) fn pasted_list(&self, text: &str) -> Option<Vec<Edit>> {
        let before = self.field_text(Field::Color, &self.target()?.color(&self.draft).to_string());
        let added = text.strip_prefix(&before).or(text.strip_suffix(&before)).unwrap_or(text);
        let is_pasted = text.len() > before.len() + 1 && added.len() > "#rrggbbaa".len();
        (is_pasted && !is_one_color(added)).then(|| theme::color_edits(added)?.ok())?
    }

    pub(super) fn pick(&mut self, hsva: Hsva, now: Instant) -> Option<TextEdit> {
        self.picked = Some(hsva);
        self.set_color(Color::from_hsva(hsva), now)
    }

    pub(super) fn type_color(&mut self, text: &str, now: Instant) -> Option<TextEdit> {
        let color = typed_color(text)?;
        if text.rfind('#').is_some_and(|start| start > 0) {
            self.typed = Some((Field::Color, text[text.rfind('#')?..].to_owned()));
        }
        self.set_color(color, now)
    }

    fn set_color(&mut self, color: Color, now: Instant) -> Option<TextEdit> {
        let (target, theme) = (self.target()?, self.draft.theme());
        let color = if target.has_opacity() { color } else { color.opaque() };
        let edits = match target {
            Target::Stop(stop) => self.stop_edits(stop, color),
            Target::Fill(part) => part.set_fill(color, theme),
            Target::Text(part) => part.set_text(color),
            Target::Outline => vec![Edit::set(ThemeKey::Style("outline"), color)],
        };
        if let Target::Fill(Part::Tile(tile)) = target
            && !self.set_by_hand.contains(&tile)
        {
            self.set_by_hand.push(tile);
        }
        self.edit(&edits, Some((UndoGroup::Picking(target), now)))
    }

    fn stop_edits(&self, stop: Stop, color: Color) -> Vec<Edit> {
        let (palette, theme) = (self.draft.palette(), self.draft.theme());
        match stop {
            Stop::First => Palette { first: color, ..palette }.tile_edits(theme, &self.set_by_hand),
            Stop::Middle => {
                Palette { middle: Some(color), ..palette }.tile_edits(theme, &self.set_by_hand)
            }
            Stop::Last => Palette { last: color, ..palette }.tile_edits(theme, &self.set_by_hand),
            Stop::Accent => Palette { accent: color, ..palette }.accent_edits(theme),
        }
    }

    /// `beside` is shown next to the colour's text field.
    pub(super) fn picker<'a>(
        &'a self,
        beside: Option<Element<'a, Message>>,
        ui: ViewContext<'a>,
    ) -> Option<Element<'a, Message>> {
        let target = self.target()?;
        let color = target.color(&self.draft);
        let hsva =
            self.picked.filter(|&hsva| Color::from_hsva(hsva) == color).unwrap_or(color.hsva());
        let share = if target == Target::Outline { 0.1 } else { 0.2 };
        let height = round_even(ui.window.height * share).clamp(ui.px(72.0), ui.px(190.0));
        let pads = color_picker::view(hsva, target.has_opacity(), height, Message::Pick, ui);

        let text = self.field_text(Field::Color, &color.to_string());
        let advice = typed_color(&text).is_none().then(|| ui.text(tr!("not-a-color"), Caption));
        let field =
            ui.text_field(tr!("color-field"), &text, |text| Message::Type(Field::Color, text));
        let beside = beside.unwrap_or_else(|| space().width(Fill).into());
        let foot = row![container(field).width(ui.px(108.0)), beside]
            .spacing(ui.px(MEDIUM))
            .align_y(Center);
        Some(column![pads, foot, advice].spacing(ui.px(MEDIUM)).into())
    }
}
