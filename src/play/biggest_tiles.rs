//! The biggest tile that the player has made in each mode, from which the next goal follows.

use std::collections::BTreeMap;

use game_core::{Board, Mode, Status, Tile};
use i18n::tr;
use iced::Task;
use library::GameEntry;
use serde::{Deserialize, Serialize};
use store::merge::Change;

use super::{Message, Play};
use crate::app::notices::{Notice, Topic};
use crate::app::{Event, Services};
use crate::ui::Icon;
use crate::ui::board::{self, Occasion};

/// Smaller tiles come too quickly to be a goal.
const SMALLEST_GOAL: u64 = 48;

/// A cache, so that no start reads every game. It is counted again if its file is missing.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct BiggestTiles {
    /// By the names of the rules and the shape.
    tiles: BTreeMap<String, u64>,
}

store::plain_document!(BiggestTiles, "tiles.toml", version = 1);

impl BiggestTiles {
    pub fn of(games: &[GameEntry]) -> Self {
        let mut biggest = Self::default();
        let own = games.iter().filter_map(|game| game.summary.counted());
        own.filter(|game| game.conditions.credit().counts_as_best())
            .for_each(|game| biggest.note(game.mode, &game.board));
        biggest
    }

    /// 0 if no tile worth a goal has been made.
    pub fn in_mode(&self, mode: Mode) -> u64 {
        self.tiles.get(&name_of(mode)).copied().unwrap_or(0)
    }

    fn note(&mut self, mode: Mode, board: &Board) {
        if let Some(tile) =
            board.top_tile().filter(|tile| tile.value() >= SMALLEST_GOAL && mode.timed.is_none())
        {
            self.raise(name_of(mode), tile.value());
        }
    }

    fn raise(&mut self, mode: String, value: u64) {
        let biggest = self.tiles.entry(mode).or_default();
        *biggest = value.max(*biggest);
    }

    fn raise_to(&mut self, other: &Self) {
        other.tiles.iter().for_each(|(mode, &value)| self.raise(mode.clone(), value));
    }
}

fn name_of(mode: Mode) -> String {
    format!("{} {}", mode.rules, mode.shape)
}

impl Play {
    /// The next tile to aim for, and whether it would be the player's first. `None` if that is not
    /// yet known, or if the board has no room to make it.
    pub(super) fn next_goal(&self) -> Option<(Tile, bool)> {
        let (game, counts) = (self.current.game(), self.current.record().counts());
        let made = if counts { self.biggest_tiles.in_mode(game.mode()) } else { 0 };
        let made = made.max(game.board().top_tile()?.value());
        let goal = game
            .rules()
            .tiles()
            .find(|tile| tile.value() > made && tile.value() >= SMALLEST_GOAL)?;
        let target = game.mode().target().filter(|_| game.mode().ends_at_target());
        let is_within_game = goal <= target.unwrap_or(game.rules().largest_on(game.shape()));
        (self.are_tiles_known && is_within_game).then_some((goal, counts))
    }

    pub(super) fn on_tiles_loaded(
        &mut self,
        stored: Option<BiggestTiles>,
        services: &Services,
    ) -> Task<Event> {
        let Some(stored) = stored else {
            return services.storage.read(|paths, sender| {
                let mut all = BiggestTiles::default();
                library::list_games(paths)
                    .for_each(|batch| all.raise_to(&BiggestTiles::of(&batch.entries)));
                sender.send(Message::TilesLoaded(Some(all)).into());
            });
        };
        self.biggest_tiles.raise_to(&stored);
        self.are_tiles_known = true;
        self.note_biggest_tile(services);
        self.save_tiles(services);
        Task::none()
    }

    /// Returns whether the game on the board has raised its mode's biggest tile.
    pub(super) fn note_biggest_tile(&mut self, services: &Services) -> bool {
        let (mut own, record) = (BiggestTiles::default(), self.current.record());
        if record.counts() {
            own.note(record.game.mode(), &record.game.board());
        }
        self.merge_tiles(&own, services) && self.are_tiles_known
    }

    /// Returns whether a tile was raised.
    pub(super) fn merge_tiles(&mut self, found: &BiggestTiles, services: &Services) -> bool {
        let before = self.biggest_tiles.clone();
        self.biggest_tiles.raise_to(found);
        let is_raised = self.biggest_tiles != before;
        if is_raised && self.are_tiles_known {
            self.save_tiles(services);
        }
        is_raised
    }

    pub(super) fn celebrate_first_tile(&mut self, services: &mut Services) {
        let game = self.current.game();
        self.animation.celebrate(Occasion::FirstEver, &game.board(), services.clock.now);
        self.animation.first_ever = game.board().top_tile();
        if let (Some(tile), Status::Playing) = (self.animation.first_ever, game.status()) {
            let news = tr!("your-first", tile = board::number(tile));
            services.notices.show(Topic::Game, Notice::brief(Icon::SPARKLES, news));
        }
    }

    /// Adds to what another window may have stored.
    fn save_tiles(&self, services: &Services) {
        let mut tiles = self.biggest_tiles.clone();
        services.storage.run(move |archive| {
            let stored = archive.load::<BiggestTiles>().unwrap_or_default();
            tiles.raise_to(&stored);
            if tiles != stored {
                archive.change(Change::adding(tiles));
            }
        });
    }
}
