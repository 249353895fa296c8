//! Has the coach check a move before it is played. Input is queued meanwhile.

use coach::Hint;
use game_core::{Direction, Status};

use super::{Message, Play};
use crate::app::screen::Response;
use crate::app::{Event, Services, Wait};
use crate::keys::Command;
use crate::platform::background;

impl Play {
    /// A game against the clock has no advice.
    pub(super) fn is_guarding(&self, Services { settings, .. }: &Services) -> bool {
        settings.guard
            && self.current.game().timed().is_none()
            && coach::can_grade(self.current.game().rules())
            && self.current.game().status() == Status::Playing
    }

    pub(super) fn guard_move(
        &mut self,
        direction: Direction,
        services: &mut Services,
    ) -> Response<Event> {
        if let Some(warning) = self.current.warning() {
            return self.play_if_passed(direction, warning.hint, services);
        }
        // The board must not change until the coach has answered.
        self.current.stop_autoplay();
        let (board, rules) = (self.current.game().board(), self.current.game().rules());
        let tables = services.tables.clone();
        let verdict = background::run(move || {
            let hint = tables.hint(&board, rules);
            Message::Judged(direction, Box::new(hint)).into()
        });
        services.held_input.until(Wait::Coach, verdict).into()
    }

    pub(super) fn play_if_passed(
        &mut self,
        direction: Direction,
        hint: Hint,
        services: &mut Services,
    ) -> Response<Event> {
        if self.current.passes_guard(direction, hint, services.clock.now) {
            return self.run_command(Command::Move(direction), services).unwrap_or_default();
        }
        self.save(services);
        Response::none()
    }
}
