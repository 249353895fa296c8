//! The Puzzles place: today's puzzle, and the campaign one chapter at a time.

use i18n::{Phrase, tr};
use iced::widget::{column, container, responsive, row, space, stack};
use iced::{Center, Fill, Shrink};
use puzzle::PuzzleId;
use puzzle::campaign::{CHAPTER_LENGTH, Chapter, Level};

use super::{Attempt, Puzzles, Source, load_stars, open_shipped, open_todays, today, words};
use crate::app::screen::{Context, Response, Screen, takes_commands};
use crate::app::{Event, Place};
use crate::keys::Command;
use crate::ui::TextSize::{Body, Caption, Label, Title};
use crate::ui::board::BoardPane;
use crate::ui::reader::Mark;
use crate::ui::{
    Control, Element, Emphasis, FocusKeys, GAP, Icon, LARGE, MEDIUM, Role, SMALL, ViewContext,
    phrases, round_even,
};

/// Below this height, today's card would leave the chapter too little room. Ways to play has it too.
const ROOM_FOR_TODAY: f32 = 640.0;

pub struct Chapters {
    chapter: Chapter,
}

#[derive(Debug, Clone)]
pub enum Message {
    Command(Command),
    Show(Chapter),
    Play(Level),
    Event(Event),
}

takes_commands!(Message);

impl Puzzles {
    /// The campaign's puzzle that is under way, or else the one to try next.
    fn suggested(&self) -> Option<Level> {
        match self.attempts.newest().and_then(Attempt::id) {
            Some(PuzzleId::Campaign(level)) if !self.stars.is_solved(level) => Some(level),
            Some(PuzzleId::Campaign(level)) => self.stars.next_after(Some(level)),
            _ => self
                .stars
                .next_after(Level::all().filter(|&level| self.stars.is_solved(level)).last()),
        }
    }
}

impl Chapters {
    pub fn new(puzzles: &Puzzles) -> Self {
        let level = match puzzles.open().and_then(Attempt::id) {
            Some(PuzzleId::Campaign(level)) => Some(level),
            _ => puzzles.suggested(),
        };
        Self { chapter: level.map_or(Chapter::Joining, Level::chapter) }
    }

    fn tabs<'a>(&self, ui: ViewContext<'a>) -> Element<'a, Message> {
        let tabs = (1_usize..).zip(Chapter::ALL).map(|(number, &chapter)| {
            let [name, _] = words::chapter(chapter);
            let label = if ui.page_width() >= ui.px(960.0) { name } else { number.into() };
            ui.segment(label, chapter == self.chapter, Message::Show(chapter))
        });
        ui.marked(ui.segmented(tabs), || Mark::Group(tr!("chapters")))
    }

    fn heading<'a>(&self, puzzles: &Puzzles, ui: ViewContext<'a>) -> Element<'a, Message> {
        let [name, idea] = words::chapter(self.chapter);
        let stars =
            ui.text(words::chapter_stars(self.chapter, &puzzles.stars), Caption).class(ui.faint());
        let idea = ui.fitted_text(idea, Body, ui.page_width()).class(ui.faint());
        ui.announced(column![row![ui.bold(name, Title).width(Fill), stars].align_y(Center), idea])
    }

    fn levels<'a>(&self, puzzles: &'a Puzzles, ui: ViewContext<'a>) -> Element<'a, Message> {
        let (chapter, suggested) = (self.chapter, puzzles.suggested());
        responsive(move |room| {
            let gap = ui.px(if ui.is_wide() { LARGE } else { MEDIUM });
            let columns = if room.width > 1.9 * room.height { 6 } else { 4 };
            let rows = CHAPTER_LENGTH / columns;
            let share = |length: f32, parts: usize| round_even((length + gap) / parts as f32 - gap);
            let height =
                share(room.height, rows).min(share(room.width, columns) + ui.px(28.0)).max(2.0);
            let mut cards =
                chapter.levels().map(|level| card(level, suggested == Some(level), puzzles, ui));
            let rows = (0..rows)
                .map(|_| row(cards.by_ref().take(columns)).spacing(gap).height(height).into());
            column(Vec::from_iter(rows)).spacing(gap).into()
        })
        .into()
    }
}

fn card<'a>(
    level: Level,
    is_next: bool,
    puzzles: &Puzzles,
    ui: ViewContext<'a>,
) -> Element<'a, Message> {
    let (id, puzzle) = (PuzzleId::Campaign(level), level.puzzle());
    let (stars, is_unlocked) = (puzzles.stars.of(id), puzzles.stars.is_unlocked(level) || is_next);
    let colors = ui.theme.colors;
    let veil = (!is_unlocked).then(|| {
        let ground = colors.panel.over(colors.background).with_alpha(0xa8);
        container(space()).width(Fill).height(Fill).class(container::background(ground))
    });
    let picture = stack![BoardPane::picture_with_goal(puzzle.board, Some(puzzle.goal), ui), veil];
    let state = match stars {
        _ if !is_unlocked => {
            ui.icon(Icon::LOCKED).size(ui.px(14.0)).class(ui.faint_on_card()).into()
        }
        0 if is_next => ui.bold(tr!("up-next"), Caption).into(),
        _ => words::stars(stars, Body, ui),
    };
    let foot =
        row![ui.bold(level.number(), Label).width(Fill), state].align_y(Center).height(Shrink);
    let content = ui
        .marked(column![picture, foot.padding([0.0, ui.px(SMALL)])].spacing(2.0), || Mark::Silent);
    let button = ui.choice(content, is_next).padding(ui.px(if ui.is_wide() { GAP } else { 6.0 }));
    let name = words::name(Source::Shipped(id));
    let control = Control::new(Role::Button, name).enabled(is_unlocked).starting_focused(is_next);
    let control = control.wrap(button.on_press_maybe(is_unlocked.then_some(Message::Play(level))));
    match is_unlocked {
        true => ui.marked(control, || {
            Mark::Tip(phrases::sentences([words::challenge(&puzzle), words::star_count(stars)]))
        }),
        false => ui.with_tip(control, tr!("locked-tip")),
    }
}

impl Screen for Chapters {
    type Message = Message;

    fn title(&self) -> Phrase {
        Place::Puzzles.name()
    }

    fn on_open(&mut self, context: Context<'_>) -> Response<Message> {
        load_stars(context.services).map(Message::Event).into()
    }

    fn update(&mut self, message: Message, context: Context<'_>) -> Response<Message> {
        let (index, last) = (self.chapter as usize, Chapter::ALL.len() - 1);
        match message {
            Message::Show(chapter) => self.chapter = chapter,
            Message::Play(level) => return open_shipped(PuzzleId::Campaign(level)).into(),
            Message::Event(event) => return event.into(),
            Message::Command(Command::Back) => return Event::Close.into(),
            Message::Command(Command::Daily) => return open_todays(context.today).into(),
            Message::Command(Command::Open(place @ (Place::Calendar | Place::MakePuzzle))) => {
                return Event::open(place).into();
            }
            Message::Command(Command::Confirm) => {
                let stars = context.puzzles.stars();
                let suggested =
                    context.puzzles.suggested().filter(|level| level.chapter() == self.chapter);
                let level = suggested
                    .or_else(|| self.chapter.levels().find(|&level| !stars.is_solved(level)));
                return level.map(PuzzleId::Campaign).map(open_shipped).into();
            }
            Message::Command(Command::PageUp) => {
                self.chapter = Chapter::ALL[index.saturating_sub(1)]
            }
            Message::Command(Command::PageDown) => self.chapter = Chapter::ALL[last.min(index + 1)],
            Message::Command(command @ (Command::Paste | Command::Import)) => {
                return Event::Command(command).into();
            }
            Message::Command(_) => {}
        }
        Response::none()
    }

    fn view<'a>(&'a self, ui: ViewContext<'a>, context: Context<'a>) -> Element<'a, Message> {
        let make = Command::Open(Place::MakePuzzle);
        let header = row![
            ui.page_title(self.title()),
            ui.tool(Icon::PASTE, Emphasis::Secondary, Command::Paste, true),
            ui.labelled_tool((Icon::EDIT, make.name()), Emphasis::Secondary, Shrink, make, true)
        ];
        let has_today = ui.window.height >= ui.px(ROOM_FOR_TODAY);
        let body = column![
            has_today.then(|| today::card(ui, context).map(Message::Command)),
            self.tabs(ui),
            self.heading(context.puzzles, ui),
            self.levels(context.puzzles, ui),
        ];
        ui.page_with_header(
            header.spacing(ui.px(MEDIUM)).align_y(Center),
            ui.inset(body.spacing(ui.px(GAP))),
        )
    }

    fn focus_keys(&self) -> FocusKeys {
        FocusKeys::TabAndArrows
    }
}
