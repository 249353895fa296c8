use iced::widget::text::Wrapping;
use iced::widget::{Row, column, container, row, space};
use iced::{Center, Element, Fill, Padding, Size};

use super::order::Filter;
use super::{Library, Message};
use crate::storage::Entry;
use crate::ui::board::{self, Grid};
use crate::ui::icon::Icon;
use crate::ui::keys::{Command, MODIFIER};
use crate::ui::list::{GUTTER, Rows};
use crate::ui::look::{Look, MEDIUM, SMALL, Tone, crisp};
use crate::ui::skin::Skin;
use crate::ui::words;

const ROW: f32 = 84.0;

fn row_scale(area: Size) -> f32 {
    (area.width / 600.0).clamp(0.75, 4.0)
}

pub fn row_height(area: Size) -> f32 {
    crisp(ROW * row_scale(area))
}

impl Library {
    pub fn view<'a>(&'a self, skin: &'a Skin, window: Size) -> Element<'a, Message> {
        let look = Look::for_window(&skin.theme, window);
        let (width, gap) = (look.page_width(window), look.px(1.5 * SMALL));
        let button = move |label: String, tone, tip: &str, command: Option<Command>| {
            let button =
                look.wide_button(label, tone, Fill).on_press_maybe(command.map(Message::Command));
            look.with_tip(button, tip.to_owned())
        };

        let mode = self.mode.map_or("All modes".into(), |mode| mode.to_string());
        let undo = (!self.deleted.is_empty()).then_some(Message::Command(Command::Undo));
        let choices = row![
            button(
                self.sort.name().into(),
                Tone::Secondary,
                "Next order (O)",
                Some(Command::Letter('o'))
            ),
            button(
                self.filter.name().into(),
                Tone::Secondary,
                "Next filter (F)",
                Some(Command::Letter('f'))
            ),
            button(mode, Tone::Secondary, "Next mode (M)", Some(Command::Modes)),
            look.icon_button(Icon::UNDO, Tone::Secondary, "Bring back the deleted game (U)", undo),
        ];

        let (has_any, is_bin) = (self.selection().is_some(), self.filter == Filter::Deleted);
        let actions = [
            (
                if is_bin { "Restore" } else { "Resume" },
                Tone::Primary,
                "Enter".into(),
                Command::Confirm,
            ),
            ("Replay", Tone::Secondary, "R".into(), Command::Replay),
            ("Review", Tone::Secondary, "V".into(), Command::Review),
            ("Export", Tone::Secondary, format!("{MODIFIER}+S"), Command::Export),
            ("Delete", Tone::Secondary, "Delete".into(), Command::Delete),
        ];
        let actions = actions.map(|(label, tone, key, command): (_, _, String, _)| {
            let is_possible = has_any && (!is_bin || command == Command::Confirm);
            button(label.into(), tone, &format!("{label} ({key})"), is_possible.then_some(command))
        });

        let body = column![
            look.inset(choices.spacing(gap)),
            self.games(skin, look),
            look.inset(Row::with_children(actions).spacing(gap))
        ];
        look.page(
            ["Library".into(), self.hint()],
            Message::Command(Command::Back),
            width,
            body.spacing(look.px(MEDIUM)),
        )
    }

    fn hint(&self) -> String {
        words::dotted([
            self.is_complete.then(|| words::count(self.shown.len(), "game")),
            (self.unreadable > 0).then(|| format!("{} unreadable", self.unreadable)),
            (!self.deleted.is_empty()).then(|| "U undoes a delete".into()),
        ])
    }

    fn games<'a>(&'a self, skin: &'a Skin, look: Look<'a>) -> Element<'a, Message> {
        if self.shown.is_empty() && self.is_complete {
            return match self.entries.is_empty() {
                true => look.empty(
                    Icon::LIBRARY,
                    "No games yet",
                    "Every game is kept here from its first move, to resume or replay.".into(),
                ),
                false => look.empty(
                    Icon::LIBRARY,
                    "No games match",
                    "Press F or M, or the buttons above, to show others.".into(),
                ),
            };
        }
        let rows = |area| Rows { count: self.shown.len(), height: row_height(area) };
        self.list.view(look, Message::List, rows, move |area, index| {
            let look = Look::new(&skin.theme, row_scale(area));
            let gap = look.px(1.5 * SMALL);
            let content = describe(
                &self.entries[self.shown[index]],
                row_height(area) - gap - look.px(12.0),
                skin,
                look,
            );
            let row = look
                .choice(content, index == self.selected)
                .padding(Padding::ZERO.left(gap).right(look.px(GUTTER)))
                .on_press(Message::Clicked(index));
            container(row)
                .height(row_height(area))
                .padding(Padding::from([0.0, GUTTER]).bottom(gap))
                .into()
        })
    }
}

fn describe<'a>(
    Entry { id, summary, .. }: &Entry,
    thumbnail: f32,
    skin: &'a Skin,
    look: Look<'a>,
) -> Element<'a, Message> {
    let state = match (summary.is_won(), summary.is_finished()) {
        (true, _) => "won",
        (false, true) => "over",
        (false, false) => "unfinished",
    };
    let mode = summary.facts.daily.map_or(summary.mode.to_string(), |_| "daily puzzle".into());
    let lines = [
        [Some(mode), Some(state.into()), words::aids(summary.aids)],
        [
            summary.board.top_tile().map(|tile| format!("top {}", board::number(tile))),
            Some(words::count(summary.moves, "move")),
            Some(words::duration(summary.facts.played_ms)),
        ],
    ];
    let [kind, figures] =
        lines.map(|parts| look.text(words::dotted(parts), 13.0).wrapping(Wrapping::None));
    let top = row![
        look.bold(words::count(summary.score, "point"), 17.0),
        space::horizontal(),
        look.text(words::date(id.start()), 13.0)
    ];
    let board = board::view(summary.board, None, Grid::fit(summary.mode.side, thumbnail), skin);
    row![
        container(board).center_x(thumbnail),
        column![top.align_y(Center), kind, figures].width(Fill)
    ]
    .spacing(look.px(GUTTER))
    .align_y(Center)
    .into()
}
