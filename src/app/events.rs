//! Hands what happened on the board to the animation, the sound and the toasts.

use game_core::Tile;
use iced::Task;

use super::toasts::Topic;
use super::{Message, Model};
use crate::language::tr;
use crate::play::GameEvent;
use crate::sound::Sound;
use crate::ui::board::{self, Occasion};
use crate::ui::{Icon, Toast};

/// A first game passes the smaller ones too quickly for each to be news.
const SMALLEST_FIRST: u64 = 64;

impl Model {
    pub(super) fn follow_events(&mut self) -> Task<Message> {
        let (events, now) = (self.current.take_events(), (self.now)());
        if let Some(sound) = Sound::of(&events) {
            self.speaker.play(sound, self.settings.volume(), now);
        }
        let mut task = Task::none();
        for event in events {
            if let GameEvent::TopTile(tile) = event
                && tile.value() >= SMALLEST_FIRST
                && self.current.record().counts()
            {
                task = self.storage.if_first_ever(
                    self.current.game().shape(),
                    tile,
                    Message::FirstEver(tile),
                );
            }
            self.play_screen.follow(event, &self.current.game().board(), now);
        }
        task
    }

    pub(super) fn celebrate_first(&mut self, tile: Tile) {
        let board = self.current.game().board();
        if board.top_tile() == Some(tile) && self.navigation.is_playing() {
            self.play_screen.celebrate(Occasion::FirstEver, &board, (self.now)());
            let news = tr!("first-ever", tile = board::number(tile));
            self.toasts.show(Topic::Game, Toast::brief(Icon::SPARKLES, news));
        }
    }
}
