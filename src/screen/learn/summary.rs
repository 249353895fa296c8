//! The page that ends a lesson, a round of practice or a game's moments.

use iced::widget::{Column, center, column, container};
use iced::{Center, Fill};

use super::{Action, Context, LearnAction, Message};
use crate::keys::Command;
use crate::language::{Phrase, tr};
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
    /// Enter takes the first.
    pub offers: Vec<(Phrase, Action)>,
}

impl SummaryPage {
    pub fn first_offer(self) -> Option<Action> {
        self.offers.into_iter().next().map(|(_, action)| action)
    }

    pub fn view(self, ui: ViewContext<'_>) -> Element<'_, Message> {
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
        let offers = self.offers.into_iter().enumerate().map(|(index, (label, action))| {
            let emphasis = if index == 0 { Emphasis::Primary } else { Emphasis::Secondary };
            ui.button(label, emphasis, Fill, Some(action.into()))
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
        ui.page([self.title, Phrase::default()], ui.announced(center(content)))
    }
}

/// The way back to the board, with a lesson to keep in mind.
pub fn play_offer(lesson: Option<usize>, context: &Context<'_>) -> (Phrase, Action) {
    let (label, leave) = match context.current.record().is_finished() {
        true => (Command::NewGame.name(), Action::Run(Command::NewGame)),
        false => (tr!("own-game"), Action::CloseAll),
    };
    let reminder = lesson.map(|lesson| LearnAction::Remind(lesson).into());
    (label, Action::All([leave].into_iter().chain(reminder).collect()))
}

/// While the coach works. `share` is how far it has got, if that is known.
pub fn waiting(
    title: Phrase,
    work: Phrase,
    share: Option<f32>,
    ui: ViewContext<'_>,
) -> Element<'_, Message> {
    let content = column![ui.text(work, Label), share.map(|it| ui.meter(it))];
    let content = content.spacing(ui.px(MEDIUM)).align_x(Center).width(ui.px(280.0));
    ui.page([title, Phrase::default()], ui.announced(center(content)))
}
