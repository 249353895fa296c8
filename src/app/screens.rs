//! Every screen, and the place at which each opens.

use std::time::Duration;

use game_core::Shape;
use i18n::Phrase;

use super::menu::Menu;
use super::screen::{Context, Layer, News, Response, Screen, takes_commands};
use super::{Event, Place, Subject};
use crate::keys::Command;
use crate::ui::{Element, FocusKeys, LoadedTheme, ViewContext};
use crate::{help, learn, puzzles, review, settings, share, themes, ways, you};

/// `None` if the place has nothing to show of this subject.
pub fn open(place: Place, subject: Subject, context: Context<'_>) -> Option<AnyScreen> {
    let (record, stored) = match &subject {
        Subject::Game(record, stored) => (&**record, *stored),
        _ => (context.current.record(), None),
    };
    let (mode, is_current) = (record.game.mode(), matches!(subject, Subject::Current));
    Some(match place {
        Place::Menu => Menu.into(),
        Place::Ways => ways::Ways::new(record).into(),
        Place::Clock => ways::Ways::against_clock(record).into(),
        Place::Puzzles => puzzles::Chapters::new(context.puzzles).into(),
        Place::Calendar => puzzles::Calendar::new(context).into(),
        Place::MakePuzzle => review::Review::making_puzzle().into(),
        Place::Review => review::Review::of(record.clone(), stored).into(),
        Place::Replay => review::Review::replaying(record.clone(), stored).into(),
        Place::Analysis => review::Review::of_saved_analysis(mode).into(),
        Place::Learn => learn::Overview::default().into(),
        Place::Lesson(index) => learn::LessonScreen::new(index).into(),
        Place::Practice => learn::Practice::default().into(),
        Place::Run => learn::Run::default().into(),
        Place::Drill => learn::DrillScreen::new(subject).into(),
        Place::You => you::You::new(you::Part::Overview, record).into(),
        Place::Records => you::You::new(you::Part::Records, record).into(),
        Place::Themes => themes::Gallery::new(context.themes.wanted()).into(),
        Place::Studio => themes::Studio::new(subject, context.themes.active())?.into(),
        Place::Share | Place::Export => {
            share::ShareSheet::new(place, record.clone(), is_current).into()
        }
        Place::Settings => settings::SettingsScreen::default().into(),
        Place::Keys => settings::KeysScreen::new(context.board_shape()).into(),
        Place::Languages => settings::Languages.into(),
        Place::Help => help::Help::default().into(),
    })
}

/// Defines [`AnyScreen`] and [`AnyMessage`], with a variant for each screen.
macro_rules! screens {
    ($($variant:ident($screen:ty),)*) => {
        pub enum AnyScreen {
            $($variant(Box<$screen>),)*
        }

        #[derive(Debug, Clone)]
        pub enum AnyMessage {
            Command(Command),
            $($variant(Box<<$screen as Screen>::Message>),)*
        }

        $(impl From<$screen> for AnyScreen {
            fn from(screen: $screen) -> Self {
                Self::$variant(Box::new(screen))
            }
        })*

        /// Evaluates `$body` with the screen itself, and with the function that wraps its messages.
        macro_rules! with_screen {
            ($any:expr, |$inner:ident, $wrap:pat_param| $body:expr) => {
                match $any {
                    $(AnyScreen::$variant($inner) => {
                        let $wrap = |message| AnyMessage::$variant(Box::new(message));
                        $body
                    })*
                }
            };
        }

        impl AnyScreen {
            fn dispatch(&mut self, message: AnyMessage, context: Context<'_>) -> Response<AnyMessage> {
                match (self, message) {
                    (any, AnyMessage::Command(command)) => {
                        with_screen!(any, |screen, wrap| screen.update(command.into(), context).map(wrap))
                    }
                    $((Self::$variant(screen), AnyMessage::$variant(message)) => {
                        screen.update(*message, context).map(|message| AnyMessage::$variant(Box::new(message)))
                    })*
                    _ => Response::none(),
                }
            }
        }
    };
}

screens! {
    Menu(Menu),
    Ways(ways::Ways),
    Chapters(puzzles::Chapters),
    Calendar(puzzles::Calendar),
    Review(review::Review),
    Learn(learn::Overview),
    Lesson(learn::LessonScreen),
    Practice(learn::Practice),
    Run(learn::Run),
    Drill(learn::DrillScreen),
    You(you::You),
    Gallery(themes::Gallery),
    Studio(themes::Studio),
    Share(share::ShareSheet),
    Settings(settings::SettingsScreen),
    Keys(settings::KeysScreen),
    Languages(settings::Languages),
    Help(help::Help),
}

takes_commands!(AnyMessage);

impl Screen for AnyScreen {
    type Message = AnyMessage;

    fn title(&self) -> Phrase {
        with_screen!(self, |screen, _| screen.title())
    }

    fn update(&mut self, message: AnyMessage, context: Context<'_>) -> Response<AnyMessage> {
        self.dispatch(message, context)
    }

    fn view<'a>(&'a self, ui: ViewContext<'a>, context: Context<'a>) -> Element<'a, AnyMessage> {
        with_screen!(self, |screen, wrap| screen.view(ui, context).map(wrap))
    }

    fn on_open(&mut self, context: Context<'_>) -> Response<AnyMessage> {
        with_screen!(self, |screen, wrap| screen.on_open(context).map(wrap))
    }

    fn on_close(&mut self) -> Option<Event> {
        with_screen!(self, |screen, _| screen.on_close())
    }

    fn message_for(&self, news: &News) -> Option<AnyMessage> {
        with_screen!(self, |screen, wrap| screen.message_for(news).map(wrap))
    }

    fn layer(&self) -> Layer {
        with_screen!(self, |screen, _| screen.layer())
    }

    fn part(&self) -> u8 {
        with_screen!(self, |screen, _| screen.part())
    }

    fn local_commands(&self) -> &'static [Command] {
        with_screen!(self, |screen, _| screen.local_commands())
    }

    fn shape(&self) -> Shape {
        with_screen!(self, |screen, _| screen.shape())
    }

    fn focus_keys(&self) -> FocusKeys {
        with_screen!(self, |screen, _| screen.focus_keys())
    }

    fn tick_interval(&self) -> Option<Duration> {
        with_screen!(self, |screen, _| screen.tick_interval())
    }

    fn theme<'a>(&'a self, active: &'a LoadedTheme) -> Option<&'a LoadedTheme> {
        with_screen!(self, |screen, _| screen.theme(active))
    }

    fn repaint_key(&self) -> Option<u32> {
        with_screen!(self, |screen, _| screen.repaint_key())
    }
}
