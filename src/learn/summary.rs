//! The page that ends a lesson or a round of practice.

use i18n::{Phrase, tr};
use iced::widget::{Column, center, column, container};
use iced::{Center, Fill};

use crate::app::Event;
use crate::app::notices::{Notice, Topic};
use crate::app::screen::Context;
use crate::keys::Command;
use crate::learn::Lesson;
use crate::ui::TextSize::{Body, Caption, Heading, Label, Title};
use crate::ui::{Element, Emphasis, Icon, LARGE, MEDIUM, SMALL, ViewContext};

const WIDEST: f32 = 460.0;

pub struct SummaryPage {
    pub title: Phrase,
    pub icon: Icon,
    pub headline: Phrase,
    pub remark: Phrase,
    /// A caption, and the lesson whose rule it heads.
    pub rule: Option<(Phrase, &'static Lesson)>,
    /// Enter takes the first offer.
    pub offers: Vec<Offer>,
}

pub struct Offer {
    label: Phrase,
    event: Event,
    /// A lesson to keep in mind afterwards.
    reminder: Option<&'static Lesson>,
}

impl Offer {
    pub fn new(label: Phrase, event: Event) -> Self {
        Self { label, event, reminder: None }
    }

    /// The way back to the board.
    pub fn to_play(reminder: Option<&'static Lesson>, context: Context<'_>) -> Self {
        let (label, event) = match context.current.record().is_finished() {
            true => (Command::NewGame.name(), Event::on_board(Command::NewGame)),
            false => (tr!("own-game"), Event::CloseAll),
        };
        Self { label, event, reminder }
    }
}

impl SummaryPage {
    pub fn take_offer(self, index: usize, context: Context<'_>) -> Option<Event> {
        let Offer { event, reminder, .. } = self.offers.into_iter().nth(index)?;
        if let Some(lesson) = reminder {
            let notice = Notice::brief(Icon::LEARN, tr!("reminder", title = lesson.title()));
            (context.services.outbox)(Event::notice(Topic::Game, notice));
        }
        Some(event)
    }

    pub fn view<'a, Message: Clone + From<Command> + 'a>(
        self,
        on_offer: fn(usize) -> Message,
        ui: ViewContext<'a>,
    ) -> Element<'a, Message> {
        let width = ui.page_width().min(ui.px(WIDEST));
        let rule = self.rule.map(|(caption, lesson)| {
            let lines = column![
                ui.text(caption, Caption),
                ui.bold(lesson.title(), Title),
                ui.text(lesson.rule(), Body)
            ];
            container(lines.spacing(ui.px(SMALL)))
                .padding(ui.px(LARGE))
                .width(Fill)
                .class(ui.card())
        });
        let offers = self.offers.into_iter().enumerate().map(|(index, offer)| {
            let emphasis = if index == 0 { Emphasis::Primary } else { Emphasis::Secondary };
            ui.button(offer.label, emphasis, Fill, Some(on_offer(index)))
        });
        let has_room = ui.window.height >= ui.px(600.0) || rule.is_none();
        let content = column![
            has_room.then(|| ui.colored_icon(self.icon, ui.px(44.0), ui.accent())),
            ui.fitted(self.headline, Heading, width),
            ui.text(self.remark, Label).center(),
            rule,
            Column::with_children(offers).spacing(ui.px(SMALL)),
        ];
        let content = content.spacing(ui.px(1.5 * MEDIUM)).align_x(Center).width(width);
        ui.page(self.title, ui.announced(center(content)))
    }
}
