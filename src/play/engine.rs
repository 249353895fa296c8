//! Runs the coach in the background, for one hint or one turn of autoplay at a time.

use coach::Hint;
use coach::exact::ExactSource;
use iced::{Subscription, Task};

use super::{Message, Play};
use crate::app::{Event, Services};
use crate::platform::background;

impl Play {
    pub fn subscription(&self) -> Subscription<Event> {
        let ticks = self.current.autoplay_pace().map(|pace| iced::time::every(pace.tick()));
        ticks.map_or_else(|| self.timer(), |ticks| ticks.map(|_| Message::AutoplayTick.into()))
    }

    pub(super) fn find_hint(&mut self, services: &Services) -> Task<Event> {
        let (position, game) = (self.current.position(), self.current.game().clone());
        self.ask_coach(services, move |exact, is_wanted| {
            Message::Hinted(position, Box::new(Hint::in_game(&game, exact, is_wanted)))
        })
    }

    pub(super) fn find_next_turn(&mut self, services: &Services) -> Task<Event> {
        let position = self.current.position();
        let Some(turn) = self.current.next_turn() else { return Task::none() };
        self.ask_coach(services, move |exact, is_wanted| {
            Message::Autoplayed(position, turn.play(exact, is_wanted))
        })
    }

    /// Cancels any earlier job. `work` gets a function that tells whether it is still wanted.
    fn ask_coach(
        &mut self,
        services: &Services,
        work: impl FnOnce(ExactSource<'_>, &dyn Fn() -> bool) -> Message + Send + 'static,
    ) -> Task<Event> {
        let tables = services.tables.clone();
        self.coach_job.start(background::stream(move |sender| {
            sender.send(
                work(&|board, rules| tables.exact(board, rules), &|| sender.is_wanted()).into(),
            );
        }))
    }
}
