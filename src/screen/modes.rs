//! The chooser of rule set, board size and daily puzzle.

use iced::widget::{Column, Row, center, column, row, space};
use iced::{Center, Element, Fill, Size};

use crate::game::{Board, Direction, Mode, Rules, Scoring, Side, Tile};
use crate::storage::Slot;
use crate::theme::Theme;
use crate::ui::keys::Command;
use crate::ui::look::{Look, MEDIUM, SMALL, Tone, crisp};
use crate::ui::words;

/// The daily puzzle's row follows those of the rule sets.
const DAILY: usize = Rules::ALL.len();

#[derive(Debug)]
pub struct Modes {
    row: usize,
    side: Side,
    streak: u32,
}

#[derive(Debug, Clone, Copy)]
pub enum Message {
    Command(Command),
    Row(usize),
    Side(Side),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Action {
    Play(Slot),
    Close,
}

impl Modes {
    pub fn new(current: Slot, streak: u32) -> Self {
        match current {
            Slot::Mode(Mode { rules, side }) => Self {
                row: Rules::ALL.iter().position(|known| *known == rules).unwrap_or(0),
                side,
                streak,
            },
            Slot::Daily => Self { row: DAILY, side: Side::default(), streak },
        }
    }

    pub fn update(&mut self, message: Message) -> Option<Action> {
        let resized = |side: usize| Side::new(side).unwrap_or(self.side);
        match message {
            Message::Row(row) => self.row = row,
            // The daily puzzle has one size, so choosing another leaves it.
            Message::Side(side) => (self.side, self.row) = (side, self.row % DAILY),
            Message::Command(Command::Move(Direction::Up)) => {
                self.row = (self.row + DAILY) % (DAILY + 1)
            }
            Message::Command(Command::Move(Direction::Down)) => {
                self.row = (self.row + 1) % (DAILY + 1)
            }
            Message::Command(Command::Move(Direction::Left)) => {
                return self.update(Message::Side(resized(self.side.get() - 1)));
            }
            Message::Command(Command::Move(Direction::Right)) => {
                return self.update(Message::Side(resized(self.side.get() + 1)));
            }
            Message::Command(Command::Confirm) => return Some(Action::Play(self.slot())),
            Message::Command(Command::Back | Command::Modes) => return Some(Action::Close),
            Message::Command(_) => {}
        }
        None
    }

    pub fn view<'a>(&self, theme: &'a Theme, window: Size) -> Element<'a, Message> {
        let look = Look::for_window(theme, window);
        let (width, gap) = (look.page_width(window), look.px(1.5 * SMALL));
        let (shown_side, label) = match self.slot() {
            Slot::Mode(mode) => (mode.side, format!("Play {mode}")),
            Slot::Daily => (Side::default(), "Play today's puzzle".into()),
        };
        let sides = Side::all().map(|side| {
            let label = center(look.bold(format!("{side}×{side}"), 15.0));
            look.choice(label, side == shown_side)
                .padding(0)
                .height(look.px(44.0))
                .on_press(Message::Side(side))
                .into()
        });

        let rule_sets =
            Rules::ALL.map(|rules| (rules.to_string(), explanation(rules), example(rules, look)));
        let streak = if self.streak == 0 {
            "No streak yet".into()
        } else {
            format!("Streak: {}", words::count(self.streak, "day"))
        };
        let daily = (
            "daily puzzle".into(),
            "One classic 4×4 game a day, the same for all.",
            look.bold(streak, 13.0).into(),
        );
        let rows = rule_sets.into_iter().chain([daily]).enumerate().map(
            |(index, (name, line, example))| {
                let top = row![look.bold(name, 17.0), space::horizontal(), example].align_y(Center);
                look.choice(column![top, look.text(line, 13.5)].spacing(2.0), index == self.row)
                    .on_press(Message::Row(index))
                    .into()
            },
        );

        let play = look
            .wide_button(label, Tone::Primary, width)
            .on_press(Message::Command(Command::Confirm));
        let body = column![
            Row::with_children(sides).spacing(gap),
            Column::with_children(rows).spacing(gap).height(Fill),
            play
        ];
        let titles = ["Modes".into(), "Each mode keeps its own game in progress.".into()];
        look.page(
            titles,
            Message::Command(Command::Back),
            width,
            look.inset(body.spacing(look.px(MEDIUM))),
        )
    }

    fn slot(&self) -> Slot {
        Rules::ALL
            .get(self.row)
            .map_or(Slot::Daily, |&rules| Slot::Mode(Mode { rules, side: self.side }))
    }
}

fn explanation(rules: Rules) -> &'static str {
    match rules {
        Rules { merges_repeat: true, .. } => "Merges chain within a move, for 4 points each.",
        Rules { scoring: Scoring::TileSum, .. } => {
            "Score the board's sum. The target ends the game."
        }
        Rules { percent_fours: 25, .. } => "Classic, but one new tile in four is a 4.",
        Rules { percent_fours: 50, .. } => "Classic, but every other new tile is a 4.",
        _ => "Each tile merges once a move. The original.",
    }
}

/// A slide by these rules or, where only the new tiles differ from classic, a typical four of them.
fn example<'a>(rules: Rules, look: Look<'a>) -> Element<'a, Message> {
    let side = look.px(22.0);
    let tile = move |tile: Tile| {
        let style = look.theme.tile(tile);
        let number = look.bold(tile.to_string(), 13.0);
        center(number)
            .width(side)
            .height(side)
            .style(look.filled_rounded(style.color, style.text, crisp(side / 4.0)))
            .into()
    };
    let tiles = |tiles: Vec<Tile>| Row::with_children(tiles.into_iter().map(tile)).spacing(2.0);
    let of = |board: &Board| tiles(board.tiles().map(|(_, tile)| tile).collect());

    let content =
        if rules != Rules::CLASSIC && !rules.merges_repeat && rules.scoring == Scoring::MergedValue
        {
            let fours = usize::from(rules.percent_fours / 25);
            row![
                look.text("new", 13.0),
                tiles([vec![Tile::TWO; 4 - fours], vec![Tile::FOUR; fours]].concat())
            ]
        } else {
            let before: Board = "2,2,4/0,0,0/0,0,0".parse().expect("a valid board");
            let (after, points) = before.slide(Direction::Left, rules);
            let score = if rules.scoring == Scoring::TileSum {
                format!("= {}", after.values().sum::<u64>())
            } else {
                format!("+{points}")
            };
            row![of(&before), look.text("→", 13.0), of(&after), look.bold(score, 13.0)]
        };
    content.spacing(look.px(SMALL)).align_y(Center).into()
}
