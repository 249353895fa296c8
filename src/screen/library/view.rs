use iced::widget::text::Wrapping;
use iced::widget::{Row, column, container, row, space};
use iced::{Center, Element, Fill, Padding, Size};

use super::order::Filter;
use super::{Library, Message};
use crate::keys::Command;
use crate::language::{Phrase, say};
use crate::storage::Entry;
use crate::ui::board::{self, Grid};
use crate::ui::icon::Icon;
use crate::ui::list::{GUTTER, Rows};
use crate::ui::look::{Look, MEDIUM, SMALL, Tone, crisp};
use crate::ui::skin::Skin;
use crate::ui::{rules, words};

const ROW: f32 = 84.0;

impl Library {
    pub fn view<'a>(&'a self, skin: &'a Skin, look: Look<'a>) -> Element<'a, Message> {
        let body = column![
            look.inset(self.choices(look)).map(Message::Command),
            self.games(skin, look),
            look.inset(self.actions(look.at_foot())).map(Message::Command)
        ];
        let caption = words::dotted([
            self.is_complete.then(|| say!("games", count = self.shown.len())),
            (self.unreadable > 0).then(|| say!("unreadable", count = self.unreadable)),
            self.deleted.last().map(|_| say!("undoes-delete", key = look.key(Command::Undo))),
        ]);
        look.page(
            [Command::Library.name(), caption],
            Message::Command(Command::Back),
            look.page_width(),
            body.spacing(look.px(MEDIUM)),
        )
    }

    pub(super) fn rows(&self, area: Size) -> Rows {
        Rows { count: self.shown.len(), height: crisp(ROW * self.row_scale(area)) }
    }

    /// From the list's own width, which `update` knows too.
    fn row_scale(&self, area: Size) -> f32 {
        (area.width / 600.0 * self.zoom).clamp(0.75, 4.0)
    }

    fn choices<'a>(&self, look: Look<'a>) -> Row<'a, Command> {
        let choice = |label, tip: Phrase, command| {
            let button = look.button(label, Tone::Secondary, Fill, Some(command));
            look.with_tip(button, look.with_key(tip, command))
        };
        let mode = self.mode.map_or(say!("all-modes"), rules::mode_name);
        let undo = self.deleted.last().map(|_| Command::Undo);
        let undo_tip = look.with_key(say!("bring-back"), Command::Undo);
        row![
            choice(self.sort.name(), Command::NextOrder.name(), Command::NextOrder),
            choice(self.filter.name(), Command::NextFilter.name(), Command::NextFilter),
            choice(mode, say!("next-mode"), Command::Modes),
            look.icon_button(Icon::UNDO, Tone::Secondary, undo_tip, undo),
        ]
        .spacing(look.px(1.5 * SMALL))
    }

    fn actions<'a>(&self, look: Look<'a>) -> Row<'a, Command> {
        let (has_any, is_bin) = (self.selection().is_some(), self.filter == Filter::Deleted);
        let actions = [
            (if is_bin { say!("restore") } else { say!("resume") }, Command::Confirm),
            (Command::Replay.name(), Command::Replay),
            (Command::Review.name(), Command::Review),
            (say!("export"), Command::Export),
            (Command::Delete.name(), Command::Delete),
        ];
        let buttons = actions.map(|(label, command)| {
            let is_main = command == Command::Confirm;
            let tone = if is_main { Tone::Primary } else { Tone::Secondary };
            let message = (has_any && (is_main || !is_bin)).then_some(command);
            look.with_tip(
                look.button(label.clone(), tone, Fill, message),
                look.with_key(label, command),
            )
        });
        Row::with_children(buttons).spacing(look.px(1.5 * SMALL))
    }

    fn games<'a>(&'a self, skin: &'a Skin, look: Look<'a>) -> Element<'a, Message> {
        if self.shown.is_empty() && self.is_complete {
            return match self.entries.is_empty() {
                true => look.empty(Icon::LIBRARY, say!("no-games"), say!("no-games-advice")),
                false => look.empty(Icon::LIBRARY, say!("no-match"), say!("no-match-advice")),
            };
        }
        self.list.view(
            look,
            Message::List,
            |area| self.rows(area),
            move |area, index| {
                let look = look.at_scale(self.row_scale(area));
                let height = self.rows(area).height;
                let gap = look.px(1.5 * SMALL);
                let content = describe(
                    &self.entries[self.shown[index]],
                    height - gap - look.px(12.0),
                    skin,
                    look,
                );
                let row = look
                    .choice(content, index == self.selected)
                    .padding(Padding::ZERO.left(gap).right(look.px(GUTTER)))
                    .on_press(Message::Clicked(index));
                container(row)
                    .height(height)
                    .padding(Padding::from([0.0, GUTTER]).bottom(gap))
                    .into()
            },
        )
    }
}

fn describe<'a>(
    Entry { id, summary, .. }: &Entry,
    thumbnail: f32,
    skin: &'a Skin,
    look: Look<'a>,
) -> Element<'a, Message> {
    let state = match (summary.is_won(), summary.is_finished()) {
        (true, _) => say!("state-won"),
        (false, true) => say!("state-over"),
        (false, false) => say!("state-unfinished"),
    };
    let mode = summary.facts.daily.map_or(rules::mode_name(summary.mode), |_| say!("daily-puzzle"));
    let lines = [
        words::dotted([
            Some(mode),
            Some(state),
            words::aids(summary.aids, summary.facts.daily.is_some()),
        ]),
        words::figures(&summary.board, summary.moves, summary.facts.played_ms),
    ];
    let [kind, figures] = lines.map(|line| look.text(line, 13.0).wrapping(Wrapping::None));
    let top = row![
        look.bold(say!("points", count = summary.score), 17.0),
        space::horizontal(),
        look.text(words::date(id.start()), 13.0)
    ];
    let board = board::still(summary.board, Grid::fit(summary.mode.side, thumbnail), skin);
    row![
        container(board).center_x(thumbnail),
        column![top.align_y(Center), kind, figures].width(Fill)
    ]
    .spacing(look.px(GUTTER))
    .align_y(Center)
    .into()
}
