use coach::Grade;
use i18n::{Phrase, tr};
use iced::widget::{column, container, row};
use iced::{Alignment, Center, Fill, FillPortion, Shrink};

use super::{GameReview, Message, Part, moment};
use crate::app::Place;
use crate::keys::Command;
use crate::learn::course;
use crate::ui::TextSize::{Body, Caption, Label};
use crate::ui::board::BoardPane;
use crate::ui::frame::{self, CARD, Frame};
use crate::ui::{
    Control, Element, Emphasis, GAP, Icon, LARGE, MEDIUM, Role, SMALL, ViewContext, advice, phrases,
};

impl GameReview {
    pub fn view<'a>(&'a self, ui: ViewContext<'a>) -> Element<'a, Message> {
        if self.playback.length == 0 {
            let empty =
                ui.empty(Icon::REPLAY, tr!("nothing-to-replay"), tr!("nothing-to-replay-advice"));
            return ui.page_with_header(
                row![ui.page_title(self.place().name()), self.set_up_button(ui)],
                empty,
            );
        }
        let side = match (&self.part, ui.is_wide()) {
            (Part::Moves, _) => self.moves_side(ui),
            (_, true) => self.story_side(ui),
            (_, false) => container(self.card(ui)).height(ui.px(self.card_height())).into(),
        };
        let all_moves = (!matches!(self.part, Part::Moves) && !ui.is_wide()).then(|| {
            ui.with_tip(
                ui.action(
                    Icon::LIST,
                    tr!("all-moves"),
                    Emphasis::Secondary,
                    Shrink,
                    Some(Message::ShowMoves),
                ),
                ui.with_key(tr!("all-moves"), Command::NextFilter),
            )
        });
        // A drill is advice, so it waits until the coach has been asked.
        let drill = self.grades.as_ref().map(|_| {
            let message = (!self.position().board().is_locked()).then_some(Message::Drill);
            frame::drill_button(message, ui)
        });
        let tools = row![all_moves, drill, self.set_up_button(ui)].spacing(ui.px(MEDIUM)).into();
        let (headline, note, graph) =
            (self.headline(ui.is_wide()), self.note(), Some(self.graph(ui)));
        Frame {
            place: self.place(),
            headline,
            note,
            tools,
            stage: self.stage(ui),
            side,
            graph,
            steps: self.steps(ui.at_foot()),
        }
        .view(ui)
    }

    /// Without the coach, the card has one line of text.
    fn card_height(&self) -> f32 {
        if self.has_coach() { CARD } else { CARD - 2.0 * LARGE }
    }

    fn set_up_button<'a>(&self, ui: ViewContext<'a>) -> Option<Element<'a, Message>> {
        let command = Command::Open(Place::Analysis);
        self.has_coach()
            .then(|| ui.header_tool(Icon::EDIT, command.name(), Emphasis::Secondary, command))
    }

    fn stage<'a>(&'a self, ui: ViewContext<'a>) -> Element<'a, Message> {
        if let Part::Trying(exercise) = &self.part {
            return exercise.stage(ui).map(Message::Command);
        }
        if let Some(boards) = self.comparison() {
            return boards.view(ui);
        }
        // A moment keeps its answer back, and in the list the arrow keys do not play.
        let is_shown = !self.playback.is_playing
            && self.moment().is_none()
            && matches!(self.part, Part::Story);
        let better = self
            .graded(self.playback.at())
            .filter(|graded| is_shown && graded.grade() != Grade::Best)
            .map(|graded| graded.best);
        let board = move |grid| {
            let pane = BoardPane::new(self.position().board(), grid)
                .stamped()
                .motion(self.playback.motion.as_ref());
            pane.view_with_arrow(better, ui).map(Message::Command)
        };
        let stage = frame::stage(self.position().shape(), None, |_| None, board, ui);
        let figures =
            self.figures(ui).filter(|_| matches!(self.part, Part::Moves) && !ui.is_wide());
        row![stage, figures].spacing(ui.px(GAP)).align_y(Center).into()
    }

    /// The moments, of which the one on the board is open.
    fn story_side<'a>(&'a self, ui: ViewContext<'a>) -> Element<'a, Message> {
        let (gap, open) = (ui.px(GAP), self.moment().map(|(index, _)| index));
        let card =
            || container(self.card(ui)).height(ui.px(self.card_height() + 2.0 * LARGE)).into();
        let has_room = ui.window.height >= ui.px(660.0);
        let moments = self.moments().iter().enumerate().filter_map(|(index, moment)| {
            if open == Some(index) {
                return Some(card());
            }
            let title = moment::title(moment);
            let content = row![self.moment_disc(index, ui), ui.label(title.clone(), Label)]
                .spacing(gap)
                .align_y(Center);
            let button = ui.choice(content, false).height(ui.px(48.0)).padding([0.0, ui.px(LARGE)]);
            has_room.then(|| {
                Control::new(Role::Button, title)
                    .wrap(button.on_press(Message::Seek(moment.number - 1)))
            })
        });
        let lesson = self.lesson().filter(|_| open.is_some() && has_room).map(|lesson| {
            let words = [tr!("work-on", title = course()[lesson].title()), tr!("short-lesson")];
            ui.link_card(ui.icon(Icon::LEARN).into(), words, Some(Message::Lesson(lesson)))
        });
        let buttons = row![
            ui.action(
                Icon::LIST,
                tr!("all-moves"),
                Emphasis::Secondary,
                Fill,
                Some(Message::ShowMoves)
            ),
            self.grades.as_ref().map(|_| ui.action(
                Icon::PLAY,
                tr!("play-from-here"),
                Emphasis::Secondary,
                Fill,
                self.can_play_on().then_some(Message::PlayFromHere)
            )),
        ];
        let cards = column(moments).extend(open.is_none().then(card)).spacing(gap).height(Fill);
        let praise = self.praise().map(|praise| {
            let tick = advice::verdict_icon(true, ui.px(16.0), ui);
            row![tick, ui.text(praise, Caption)].spacing(ui.px(SMALL)).align_y(Center)
        });
        column![cards, praise, lesson, buttons.spacing(gap)].spacing(gap).into()
    }

    /// Fills its room.
    pub(super) fn card<'a>(&'a self, ui: ViewContext<'a>) -> Element<'a, Message> {
        let (gap, [title, text]) = (ui.px(MEDIUM), self.card_words());
        if let (Part::Trying(exercise), Some((_, moment))) = (&self.part, self.moment()) {
            let played = Command::Move(moment.played).name();
            let asking = [tr!("find-better", played = played), tr!("play-another-move")];
            return exercise.panel(asking, ui).map(Message::Command);
        }
        let disc = self
            .moment()
            .filter(|_| matches!(self.part, Part::Story))
            .map(|(index, _)| self.moment_disc(index, ui));
        let title = row![disc, ui.label(title, Label)].spacing(gap).align_y(Center);
        let graded = self
            .grades
            .as_ref()
            .filter(|grades| grades.findings.is_none())
            .map(|grades| grades.review.graded_moves().len());
        let progress = graded.map(|graded| ui.meter(graded as f32 / self.playback.length as f32));
        let words = column![title, container(ui.prose(text, Body, Alignment::Start)).height(Fill)]
            .spacing(ui.px(SMALL));
        let content = column![ui.announced(words), progress, self.buttons(ui)].spacing(gap);
        container(content)
            .padding(ui.px(if ui.is_wide() { LARGE } else { GAP }))
            .width(Fill)
            .height(Fill)
            .class(ui.card())
            .into()
    }

    fn buttons<'a>(&self, ui: ViewContext<'a>) -> Element<'a, Message> {
        if self.playback.is_playing {
            let (command, pace) = (Command::RealPace, self.playback.pace());
            let emphasis = if pace.is_none() {
                Emphasis::Choice { is_selected: true }
            } else {
                Emphasis::Page
            };
            let real_pace = self.playback.record.clock.has_times().then(|| {
                ui.labelled_tool((Icon::TIMER, command.name()), emphasis, Shrink, command, true)
            });
            return row![ui.pace(pace), real_pace].spacing(ui.px(MEDIUM)).into();
        }
        let mut actions = self.actions();
        let has_play_on = ui.is_wide()
            || !self.can_play_on()
            || actions.iter().any(|(_, message)| matches!(message, Message::PlayFromHere));
        let (label, need) = (tr!("play-from-here"), |label: &Phrase| {
            ui.width_of(label.clone(), Label) + ui.px(2.0 * LARGE)
        });
        let has_room = actions.iter().map(|(label, _)| need(label)).sum::<f32>() + need(&label)
            <= ui.page_width();
        let play_on = (!has_play_on && !has_room).then(|| {
            ui.icon_action(Icon::BOARD, Emphasis::Page, label.clone(), Some(Message::PlayFromHere))
        });
        let marked = actions.len().min(1);
        actions.extend((!has_play_on && has_room).then_some((label, Message::PlayFromHere)));
        let buttons = actions.into_iter().enumerate().map(|(index, (label, message))| {
            let width = FillPortion(need(&label) as u16);
            ui.button(
                label,
                if index < marked { Emphasis::Primary } else { Emphasis::Page },
                width,
                Some(message),
            )
        });
        row(buttons).extend(play_on).spacing(ui.px(MEDIUM)).into()
    }

    fn steps<'a>(&self, ui: ViewContext<'a>) -> Element<'a, Message> {
        let (at, length) = (self.playback.at(), self.playback.length);
        let tool =
            |icon, command, is_enabled| ui.tool(icon, Emphasis::Secondary, command, is_enabled);
        let advice = (ui.is_wide() && matches!(self.part, Part::Story)).then(|| {
            let graph = if self.grades.is_some() { tr!("axis-safety") } else { tr!("axis-points") };
            let words =
                phrases::dotted([Some(graph), self.has_coach().then(|| tr!("play-any-move"))]);
            container(ui.text(words, Caption).class(ui.faint()))
                .padding([0.0, ui.px(MEDIUM)])
                .width(Fill)
        });
        row![
            tool(Icon::PREVIOUS, Command::StepBack, at > 0),
            tool(
                if self.playback.is_playing { Icon::PAUSE } else { Icon::PLAY },
                Command::Pause,
                true
            ),
            tool(Icon::NEXT, Command::StepOn, at < length),
            advice,
        ]
        .spacing(ui.px(6.0))
        .align_y(Center)
        .into()
    }
}
