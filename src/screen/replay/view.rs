use iced::widget::{Row, center, column, container, responsive, row, slider, space};
use iced::{Center, Element, Fill, Padding, Size, border};

use super::{Message, Replay, SPEEDS};
use crate::game::Direction;
use crate::ui::board::{self, Grid};
use crate::ui::icon::Icon;
use crate::ui::keys::Command;
use crate::ui::look::{BODY_TEXT, Look, MEDIUM, SMALL, Tone, crisp};
use crate::ui::skin::Skin;
use crate::ui::{font, words};

impl Replay {
    pub fn view<'a>(&'a self, skin: &'a Skin, window: Size) -> Element<'a, Message> {
        let look = Look::for_window(&skin.theme, window);
        let (width, back) = (look.page_width(window), Message::Command(Command::Back));
        let titles = ["Replay".into(), self.game.mode().to_string()];
        if self.length == 0 {
            let empty = look.empty(
                Icon::REPLAY,
                "Nothing to replay yet",
                "Make a few moves, or choose another game in the library.".into(),
            );
            return look.page(titles, back, width, empty);
        }

        let board = responsive(move |room| {
            let grid = Grid::fit(self.game.side(), room.width.min(room.height));
            let offset = |length: f32| crisp((length - grid.size()) / 2.0).max(0.0);
            let board = board::view(self.game.board(), self.motion.as_ref(), grid, skin);
            container(board)
                .padding(Padding::ZERO.left(offset(room.width)).top(offset(room.height)))
                .into()
        });
        let place = format!(
            "Move {} of {}",
            words::grouped(self.game.moves() as u64),
            words::grouped(self.length as u64)
        );
        let caption = row![
            look.text(place, BODY_TEXT),
            space::horizontal(),
            look.bold(words::count(self.game.score(), "point"), BODY_TEXT)
        ];
        let body = column![board, caption, self.timeline(look, width), self.controls(look)];
        look.page(titles, back, width, look.inset(body.spacing(look.px(MEDIUM))))
    }

    fn timeline<'a>(&self, look: Look<'a>, width: f32) -> Element<'a, Message> {
        let (colors, radius) = (look.theme.colors, look.px(9.0));
        let rail = slider::Rail {
            backgrounds: (colors.text.into(), colors.background.mix(colors.text, 0.2).into()),
            width: look.px(SMALL),
            border: border::rounded(2),
        };
        let handle = slider::Handle {
            shape: slider::HandleShape::Circle { radius },
            background: colors.text.into(),
            border_width: 0.0,
            border_color: colors.text.into(),
        };
        let slider = slider(0.0..=self.length as f64, self.game.moves() as f64, |moves| {
            Message::Seek(moves as usize)
        });
        column![
            self.marks(look, width, radius),
            slider.height(2.0 * radius).style(move |_, _| slider::Style { rail, handle })
        ]
        .into()
    }

    /// A tag for each new top tile, or a tick where there is no room for its number.
    fn marks<'a>(&self, look: Look<'a>, width: f32, inset: f32) -> Element<'a, Message> {
        let (height, tick) = (look.px(20.0), look.px(SMALL));
        let (mut marks, mut edge) = (Vec::new(), width);
        // From the right, so that the larger tiles get their numbers first.
        for (index, &(moves, tile)) in self.milestones.iter().enumerate().rev() {
            let place = |moves| inset + (width - 2.0 * inset) * moves as f32 / self.length as f32;
            let (number, style) = (board::number(tile), look.theme.tile(tile));
            let tag = crisp(font::width_at(&number, height * 0.62) + height / 2.0);
            let right = |span: f32| crisp(place(moves) + span / 2.0).min(edge);
            let lower =
                index.checked_sub(1).map_or(0.0, |lower| place(self.milestones[lower].0) + tick);
            let is_tag = right(tag) - tag >= lower.max(tick * index as f32);
            let span = if is_tag { tag } else { tick };
            if right(span) < span {
                break;
            }
            let label = is_tag.then(|| look.bold(number, 12.0));
            let mark = center(label).width(span).height(height).style(look.filled_rounded(
                style.color,
                style.text,
                tick,
            ));
            marks.extend([Element::from(space().width(edge - right(span))), mark.into()]);
            edge = right(span) - span;
        }
        Row::with_children(marks.into_iter().rev())
            .padding(Padding::ZERO.left(edge))
            .height(height + 2.0)
            .into()
    }

    fn controls<'a>(&self, look: Look<'a>) -> Element<'a, Message> {
        let button = |icon, tip, command| {
            look.icon_button(icon, Tone::Secondary, tip, Some(Message::Command(command)))
        };
        let speed =
            look.wide_button(format!("{}/s", SPEEDS[self.speed]), Tone::Secondary, look.px(72.0));
        let branch = look
            .button("Play from here", Tone::Primary)
            .on_press(Message::Command(Command::Confirm));
        row![
            button(Icon::STEP_BACK, "Step back (←)", Command::Move(Direction::Left)),
            button(
                if self.is_playing { Icon::PAUSE } else { Icon::PLAY },
                "Play or pause (Space)",
                Command::Pause
            ),
            button(Icon::STEP_ON, "Step on (→)", Command::Move(Direction::Right)),
            look.with_tip(
                speed.on_press(Message::Command(Command::Letter('+'))),
                "Moves a second (+ and −)"
            ),
            container(look.with_tip(branch, "Start a new game at this move (Enter)"))
                .align_right(Fill),
        ]
        .spacing(look.px(SMALL))
        .align_y(Center)
        .into()
    }
}
