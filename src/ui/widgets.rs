//! Buttons and the like. Every widget that is returned as an `Element` is wrapped in its
//! [`Control`].

use std::ops::RangeInclusive;
use std::time::Duration;

use i18n::Phrase;
use iced::font::Weight;
use iced::widget::{
    Button, button, center, column, container, opaque, progress_bar, row, slider, space,
    text_input, tooltip,
};
use iced::{Center, Fill, Length, Shrink};
use theme::Theme;

use super::TextSize::{Body, Caption, Label};
use super::input::without_empty_pastes;
use super::list::GUTTER;
use super::reader::Mark;
use super::{
    CONTROL, Control, Element, Emphasis, GAP, Icon, LARGE, MEDIUM, Renderer, Role, SMALL, Value,
    ViewContext, font,
};
use crate::keys::Command;

const WIDEST_TIP: f32 = 400.0;
pub const LINK_CARD: f32 = 68.0;
const DIALOG_WIDTH: f32 = 360.0;

impl<'a> ViewContext<'a> {
    /// Disabled when it has no message.
    pub fn button<Message: Clone + 'a>(
        self,
        label: Phrase,
        emphasis: Emphasis,
        width: impl Into<Length>,
        message: Option<Message>,
    ) -> Element<'a, Message> {
        let text = container(self.label(label.clone(), Label)).center_y(Fill);
        let button = match width.into() {
            Shrink => self.bare_button(text, emphasis).padding([0.0, self.px(LARGE)]),
            width => self.bare_button(text.center_x(Fill), emphasis).width(width),
        };
        Control::new(Role::Button, label)
            .enabled(message.is_some())
            .emphasised(emphasis)
            .wrap(button.on_press_maybe(message))
    }

    /// A button with an icon before its label.
    pub fn action<Message: Clone + 'a>(
        self,
        icon: Icon,
        label: Phrase,
        emphasis: Emphasis,
        width: impl Into<Length>,
        message: Option<Message>,
    ) -> Element<'a, Message> {
        self.icon_and_label((icon, label), None, emphasis, width.into(), message)
    }

    /// A button with an icon, a label and an optional note after the label.
    pub fn icon_and_label<Message: Clone + 'a>(
        self,
        (icon, label): (Icon, Phrase),
        note: Option<Element<'a, Message>>,
        emphasis: Emphasis,
        width: Length,
        message: Option<Message>,
    ) -> Element<'a, Message> {
        let content =
            row![self.icon(icon).size(self.px(16.0)), self.label(label.clone(), Body), note];
        let content = container(content.spacing(self.px(6.0)).align_y(Center)).center_y(Fill);
        let button = match width {
            Shrink => self.bare_button(content, emphasis).padding([0.0, self.px(14.0)]),
            width => self.bare_button(content.center_x(Fill), emphasis).width(width),
        };
        Control::new(Role::Button, label)
            .enabled(message.is_some())
            .emphasised(emphasis)
            .wrap(button.on_press_maybe(message))
    }

    /// A labelled button for a command, with the key in a tip.
    pub fn labelled_tool<Message: Clone + From<Command> + 'a>(
        self,
        (icon, label): (Icon, Phrase),
        emphasis: Emphasis,
        width: impl Into<Length>,
        command: Command,
        is_enabled: bool,
    ) -> Element<'a, Message> {
        let control =
            self.action(icon, label.clone(), emphasis, width, is_enabled.then(|| command.into()));
        match self.has_key(command) {
            true => self.with_tip(control, self.with_key(label, command)),
            false => control,
        }
    }

    /// A line of a menu: an icon, the command's name, and its key.
    pub fn menu_item<Message: Clone + From<Command> + 'a>(
        self,
        (icon, label): (Icon, Phrase),
        height: f32,
        command: Command,
        is_enabled: bool,
    ) -> Element<'a, Message> {
        let trailer = self
            .has_key(command)
            .then(|| self.text(self.key(command), Caption).class(self.faint()));
        let content = row![
            self.icon(icon).size(self.px(18.0)),
            container(self.label(label.clone(), Body)).width(Fill),
            trailer
        ];
        let content = container(content.spacing(self.px(10.0)).align_y(Center)).center_y(Fill);
        let button = self
            .bare_button(content, Emphasis::Quiet)
            .width(Fill)
            .height(height)
            .padding([0.0, self.px(10.0)]);
        Control::new(Role::Button, label)
            .enabled(is_enabled)
            .wrap(button.on_press_maybe(is_enabled.then(|| command.into())))
    }

    /// A button for a page's header, labelled only where there is room.
    pub fn header_tool<Message: Clone + From<Command> + 'a>(
        self,
        icon: Icon,
        label: Phrase,
        emphasis: Emphasis,
        command: Command,
    ) -> Element<'a, Message> {
        match self.page_width() - self.width_of(label.clone(), Body) >= self.px(400.0) {
            true => self.labelled_tool((icon, label), emphasis, Shrink, command, true),
            false => self.icon_button(icon, emphasis, label, command, true),
        }
    }

    /// An icon that gives a command, with its label and key for a tip.
    pub fn icon_button<Message: Clone + From<Command> + 'a>(
        self,
        icon: Icon,
        emphasis: Emphasis,
        label: Phrase,
        command: Command,
        is_enabled: bool,
    ) -> Element<'a, Message> {
        let button =
            self.bare_icon(icon, emphasis, label.clone(), is_enabled.then(|| command.into()));
        self.with_tip(button, self.with_key(label, command))
    }

    /// An icon that sends a message, with its label for a tip.
    pub fn icon_action<Message: Clone + 'a>(
        self,
        icon: Icon,
        emphasis: Emphasis,
        label: Phrase,
        message: Option<Message>,
    ) -> Element<'a, Message> {
        self.with_tip(self.bare_icon(icon, emphasis, label.clone(), message), label)
    }

    fn bare_icon<Message: Clone + 'a>(
        self,
        icon: Icon,
        emphasis: Emphasis,
        label: Phrase,
        message: Option<Message>,
    ) -> Element<'a, Message> {
        let button = self.bare_button(center(self.icon(icon)), emphasis).width(self.px(CONTROL));
        Control::new(Role::Button, label)
            .enabled(message.is_some())
            .wrap(button.on_press_maybe(message))
    }

    /// An [`Self::icon_button`] labelled with the command's own name.
    pub fn tool<Message: Clone + From<Command> + 'a>(
        self,
        icon: Icon,
        emphasis: Emphasis,
        command: Command,
        is_enabled: bool,
    ) -> Element<'a, Message> {
        self.icon_button(icon, emphasis, command.name(), command, is_enabled)
    }

    pub fn with_tip<Message: 'a>(
        self,
        content: impl Into<Element<'a, Message>>,
        tip: Phrase,
    ) -> Element<'a, Message> {
        let (colors, content) =
            (&self.theme.colors, self.marked(content, || Mark::Tip(tip.clone())));
        let tip = container(self.text(tip, Caption))
            .max_width(self.px(WIDEST_TIP))
            .padding([self.px(SMALL), self.px(MEDIUM)])
            .class(self.filled(colors.text, colors.background));
        // Above the window's foot, a tip below would be pushed back over its own button.
        let side = if self.is_at_foot { tooltip::Position::Top } else { tooltip::Position::Bottom };
        tooltip(content, tip, side)
            .delay(Duration::from_millis(400))
            .padding(self.px(MEDIUM))
            .into()
    }

    /// A styled button. The caller sizes it, gives it a message and wraps it in a [`Control`].
    pub fn bare_button<Message: 'a>(
        self,
        content: impl Into<Element<'a, Message>>,
        emphasis: Emphasis,
    ) -> Button<'a, Message, Theme, Renderer> {
        button(content).height(self.px(CONTROL)).padding(0).class((emphasis, self.radius()))
    }

    /// A row or a card that fills its room. The caller wraps it in a [`Control`].
    pub fn choice<Message: 'a>(
        self,
        content: impl Into<Element<'a, Message>>,
        is_selected: bool,
    ) -> Button<'a, Message, Theme, Renderer> {
        let content = container(content).center_y(Fill).width(Fill).clip(true);
        self.bare_button(content, Emphasis::Choice { is_selected })
            .padding([0.0, self.px(GUTTER)])
            .width(Fill)
            .height(Fill)
    }

    /// A card that leads somewhere: a picture, a name and a line about it.
    pub fn link_card<Message: Clone + 'a>(
        self,
        picture: Element<'a, Message>,
        [name, note]: [Phrase; 2],
        message: Option<Message>,
    ) -> Element<'a, Message> {
        let words = column![self.label(name.clone(), Label), self.card_note(note)].width(Fill);
        let content = row![picture, words, self.icon(Icon::NEXT).size(self.px(16.0))];
        let card = self.choice(content.spacing(self.px(GAP)).align_y(Center), false);
        let control = Control::new(Role::Button, name).enabled(message.is_some());
        control.wrap(
            card.height(self.px(LINK_CARD)).padding([0.0, self.px(LARGE)]).on_press_maybe(message),
        )
    }

    pub fn slider<Message: Clone + 'a>(
        self,
        label: Phrase,
        range: RangeInclusive<usize>,
        value: usize,
        on_change: impl Fn(usize) -> Message + 'a,
    ) -> Element<'a, Message> {
        self.stepped_slider(label, (range, 1), value, on_change)
    }

    pub fn stepped_slider<Message: Clone + 'a>(
        self,
        label: Phrase,
        (range, step): (RangeInclusive<usize>, usize),
        value: usize,
        on_change: impl Fn(usize) -> Message + 'a,
    ) -> Element<'a, Message> {
        let number = Value::Number { value, range: range.clone(), step };
        let control = Control::new(Role::Slider, label).value(number);
        let range = *range.start() as f64..=*range.end() as f64;
        let slider = slider(range, value as f64, move |value| on_change(value as usize));
        let radius = self.slider_radius();
        control.wrap(slider.step(step as f64).height(2.0 * radius).class(radius))
    }

    pub fn slider_radius(self) -> f32 {
        self.px(9.0)
    }

    pub fn text_field<Message: Clone + 'a>(
        self,
        label: Phrase,
        value: &str,
        on_change: impl Fn(String) -> Message + 'a,
    ) -> Element<'a, Message> {
        let placeholder = self.language.write(label.clone());
        let font = font::for_text(
            if value.is_empty() { &placeholder } else { value },
            self.language,
            Weight::Medium,
        );
        let field = text_input(&placeholder, value).font(font).on_input(on_change);
        let field = field.size(self.font_size(Body)).line_height(iced::Pixels(self.px(20.0)));
        let field = field.padding((self.px(CONTROL) - self.px(20.0)) / 2.0).class(self.radius());
        Control::new(Role::TextField, label)
            .value(Value::Text(value.to_owned()))
            .wrap(without_empty_pastes(field))
    }

    /// A sheet in the middle of the window, with a veil over the rest.
    pub fn dialog<Message: 'a>(
        self,
        content: impl Into<Element<'a, Message>>,
    ) -> Element<'a, Message> {
        let sheet = container(content).padding(self.px(24.0)).width(self.px(DIALOG_WIDTH));
        let veil = iced::Color::from(self.theme.colors.background).scale_alpha(0.7);
        center(opaque(sheet.class(self.sheet())))
            .padding(self.px(MEDIUM))
            .class(container::background(veil))
            .into()
    }

    /// A hairline across the room.
    pub fn rule<Message: 'a>(self) -> Element<'a, Message> {
        container(space())
            .width(Fill)
            .height(1)
            .class(container::background(self.theme.shade(0.12)))
            .into()
    }

    /// A bar that is filled to `share`, from 0 to 1.
    pub fn meter<Message: 'a>(self, share: f32) -> Element<'a, Message> {
        // tiny-skia can panic on a rounded shape under one pixel.
        let share = if share > 0.0 { share.max(0.04) } else { 0.0 };
        progress_bar(0.0..=1.0, share).girth(self.px(MEDIUM)).into()
    }
}
