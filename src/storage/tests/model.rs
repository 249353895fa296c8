//! Random sequences of play and faults, checked against a model of what storage owes the player:
//! every line that was saved and not undone or deleted, the best score, and all else that was made.

mod documents;
mod faults;

use std::path::Path;
use std::sync::Arc;

use documents::{Made, Screens};
use game_core::{Direction, Game, Mode, Rules, Shape};
use library::chance::reseed;
use library::listing::GameListing;
use library::open_game::OpenGame;
use library::record::{GameId, Record};
use library::{Bests, GameEntry};
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use store::Paths;
use store::files::Files;
use testing::{paths_in, played, run_length};

use super::memory_disk::MemoryDisk;
use crate::storage::{Archive, Destination};

const STEPS: usize = 60;

/// `SEQUENCES` sets their number, and `FIRST_SEQUENCE` the first one's seed.
#[test]
fn random_sequences_lose_nothing() {
    let first = run_length("FIRST_SEQUENCE", 0);
    let seeds = first..first + run_length("SEQUENCES", 300);
    let (count, mut lines, mut made) = (seeds.len(), 0, 0);
    for seed in seeds {
        let mut world = World::new(seed.into());
        for _ in 0..STEPS {
            world.step();
        }
        let mut archive = world.reopen();
        lines += world.check_lines(&mut archive);
        made += world.check_made(&mut archive);
    }
    println!("{count} sequences kept {lines} lines and {made} other things");
    assert!(lines.min(made) > 3 * count, "the sequences save too little to show anything");
}

/// A square and another shape, to check that best scores are kept apart.
fn shapes() -> [Shape; 2] {
    [Shape::CLASSIC, "hex".parse().unwrap()]
}

/// A seed, and the moves on the board.
#[derive(Debug, Clone, PartialEq, Eq)]
struct Line(u64, Vec<Direction>);

impl Line {
    fn of(Record { game, .. }: &Record) -> Self {
        Self(game.seed(), game.line().take(game.moves()).collect())
    }

    fn holds(&self, other: &Self) -> bool {
        self.0 == other.0 && self.1.starts_with(&other.1)
    }
}

struct Window {
    archive: Archive,
    shown: Record,
    /// The lines that storage owes as soon as a write succeeds.
    unsaved: Vec<Line>,
    bests: Bests,
    screens: Screens,
}

struct World {
    chance: Xoshiro256PlusPlus,
    disk: Arc<MemoryDisk>,
    paths: Paths,
    windows: [Option<Window>; 3],
    owed: Vec<Line>,
    owed_made: Vec<Made>,
    settings_changed: usize,
    bests: Bests,
    /// The games that the player has ever deleted.
    deleted: Vec<GameId>,
    log: Vec<String>,
}

impl World {
    fn new(seed: u64) -> Self {
        reseed(seed);
        Self {
            chance: Xoshiro256PlusPlus::seed_from_u64(seed),
            disk: Arc::default(),
            paths: paths_in(Path::new("home")),
            windows: [const { None }; 3],
            owed: Vec::new(),
            owed_made: Vec::new(),
            settings_changed: 0,
            bests: Bests::default(),
            deleted: Vec::new(),
            log: vec![format!("FIRST_SEQUENCE={seed}")],
        }
    }

    fn step(&mut self) {
        if self.chance.random_ratio(1, 5) {
            return self.fault();
        }
        if self.chance.random_ratio(1, 25) {
            return self.edit_by_hand();
        }
        let index = self.chance.random_range(0..self.windows.len());
        let life = self.chance.random_ratio(1, 12).then(|| self.chance.random_range(0..6));
        self.disk.state().life = life;
        self.log.push(format!("window {index}, killed after {life:?} changes"));
        let window = match self.windows[index].take() {
            Some(window) => self.act(window),
            None => Some(self.open()),
        };
        self.disk.state().life = None;
        self.windows[index] = window.filter(|_| life.is_none());
    }

    /// Returns the window, unless it has closed.
    fn act(&mut self, mut window: Window) -> Option<Window> {
        match self.chance.random_range(0..160) {
            0..42 => self.play(&mut window),
            42..56 => self.undo(&mut window),
            56..59 => self.switch(&mut window, Destination::Next),
            59..65 => window.shown = window.archive.start(self.deal()),
            65..68 => {
                let fresh = Box::new(self.deal());
                self.switch(&mut window, Destination::InProgressOr(fresh));
            }
            68..86 => self.use_library(&mut window),
            86..91 => self.import(),
            91..147 => self.make(&mut window),
            _ => {
                self.write_themes(&mut window);
                let result = window.archive.close();
                self.log.push(format!("quit: {result:?}"));
                self.settle(&mut window, result.is_ok());
                return None;
            }
        }
        // On a slow disk several changes are written together.
        if self.chance.random_ratio(5, 6) {
            self.write(&mut window);
        }
        Some(window)
    }

    fn open(&mut self) -> Window {
        let (mut archive, stored) = Archive::open_on(self.disk.clone(), self.paths.clone(), true);
        crate::app::register_documents(&mut archive);
        archive.finish_opening();
        let bests = archive.take_raised_bests().unwrap_or(stored.bests);
        let is_hidden = self.disk.state().closed.is_some();
        for mode in shapes().map(|shape| Mode { shape, ..Mode::default() }) {
            let [best, owed] = [&bests, &self.bests].map(|bests| bests.in_mode(mode).overall);
            assert!(is_hidden || best >= owed, "the best fell to {best}:\n{}", self.log.join("\n"));
        }
        let shown = stored.current.unwrap_or_else(|| archive.start(self.deal()));
        self.log.push(format!("open {:?}", Line::of(&shown)));
        Window {
            archive,
            shown,
            unsaved: Vec::new(),
            bests: Bests::default(),
            screens: Screens::default(),
        }
    }

    /// Each game has its own seed, so that no other game can stand in for a lost one.
    fn deal(&mut self) -> Record {
        let shape = *shapes().choose(&mut self.chance).unwrap();
        Game::new(Rules::CLASSIC, shape, self.chance.random::<u32>().into()).into()
    }

    fn play(&mut self, window: &mut Window) {
        for _ in 0..self.chance.random_range(1..5) {
            let directions = window.shown.game.shape().directions();
            window.shown.game.play(*directions.choose(&mut self.chance).unwrap());
        }
        self.log.push(format!("play {:?}", Line::of(&window.shown)));
        self.hand_over(window);
    }

    fn undo(&mut self, window: &mut Window) {
        if window.shown.game.moves() == 0 {
            return self.switch(window, Destination::Previous);
        }
        for _ in 0..self.chance.random_range(1..4) {
            let undone = Line::of(&window.shown);
            window.shown.game.undo();
            for lines in self.all_lines(window) {
                lines.iter_mut().filter(|line| **line == undone).for_each(|line| _ = line.1.pop());
            }
        }
        self.log.push(format!("undo to {:?}", Line::of(&window.shown)));
        self.hand_over(window);
    }

    fn hand_over(&mut self, window: &mut Window) {
        window.shown.clock.times.played_ms += self.chance.random_range(1..1_000_000);
        window.archive.update(window.shown.clone());
        window.unsaved.push(Line::of(&window.shown));
        window.bests.note(&window.shown);
    }

    fn switch(&mut self, window: &mut Window, destination: Destination) {
        if let Ok(record) = window.archive.switch(destination) {
            self.log.push(format!("switch to {:?}", Line::of(&record)));
            window.shown = record;
        }
    }

    fn use_library(&mut self, window: &mut Window) {
        self.write(window);
        let mut entries = self.list();
        // The latest games are the ones that other windows have open.
        entries.truncate(self.chance.random_range(1..6));
        let Some(GameEntry { id, is_deleted, .. }) = entries.choose(&mut self.chance).cloned()
        else {
            return;
        };
        match self.chance.random_range(0..7) {
            _ if is_deleted => {
                let result = window.archive.restore(id);
                self.log.push(format!("restore {id}: {result:?}"));
            }
            0 | 1 => self.switch(window, Destination::Game(id)),
            2..5 => drop(window.archive.fetch_game(id)),
            5 => window.archive.note_advice(id),
            _ => {
                let result = window.archive.delete(id, self.deal());
                self.log.push(format!("delete {id}: {:?}", result.as_ref().map(Option::is_some)));
                self.deleted.push(id);
                let Ok(replacement) = result else {
                    return;
                };
                let gone = self.deleted_line(id).unwrap();
                self.all_lines(window).for_each(|lines| lines.retain(|line| !gone.holds(line)));
                window.unsaved.retain(|line| line.0 != gone.0);
                window.shown = replacement.unwrap_or(window.shown.clone());
            }
        }
    }

    fn import(&mut self) {
        let (mut archive, _) = Archive::open_on(self.disk.clone(), self.paths.clone(), true);
        let game = played(self.chance.random::<u32>().into(), self.chance.random_range(1..12));
        let record = archive.start(Record::from(game).into_practice());
        let result = archive.close();
        self.log.push(format!("import {:?}: {result:?}", Line::of(&record)));
        if result.is_ok() {
            self.owed.push(Line::of(&record));
            self.bests.note(&record);
        }
    }

    fn write(&mut self, window: &mut Window) {
        let result = window.archive.write();
        self.log.push(format!("write: {result:?}"));
        self.settle(window, result.is_ok());
        self.write_themes(window);
    }

    fn write_themes(&mut self, window: &mut Window) {
        let unsaved = window.archive.write_themes();
        self.log.push(format!("write themes: {:?}", unsaved.first().map(|theme| &theme.reason)));
        let is_saved = |made: &mut Made| unsaved.is_empty() && matches!(made, Made::ThemeKey(_));
        self.owed_made.extend(window.screens.unsaved.extract_if(.., is_saved));
    }

    fn settle(&mut self, window: &mut Window, is_saved: bool) {
        if is_saved {
            // Another window may have deleted the game, and then only newer moves are owed.
            for gone in self.deleted.iter().filter_map(|&id| self.deleted_line(id)) {
                window.unsaved.retain(|line| !gone.holds(line));
            }
            self.owed.append(&mut window.unsaved);
            self.bests.merge(&window.bests);
            let is_saved = |made: &mut Made| !matches!(made, Made::ThemeKey(_));
            self.owed_made.extend(window.screens.unsaved.extract_if(.., is_saved));
        }
    }

    fn deleted_line(&self, id: GameId) -> Option<Line> {
        let file = self.files().inspect::<Record>(&self.paths.deleted_game(id));
        Some(Line::of(&file.good()?.value))
    }

    fn all_lines<'a>(&'a mut self, own: &'a mut Window) -> impl Iterator<Item = &'a mut Vec<Line>> {
        let windows = self.windows.iter_mut().flatten().chain([own]);
        windows.map(|window| &mut window.unsaved).chain([&mut self.owed])
    }

    fn files(&self) -> Files {
        Files::new(self.disk.clone(), self.paths.clone(), true)
    }

    fn list(&self) -> Vec<GameEntry> {
        GameListing::new(self.files()).flat_map(|batch| batch.entries).collect()
    }

    /// Kills every window, mends the disk, and starts again.
    fn reopen(&mut self) -> Archive {
        let mut disk = self.disk.state();
        (disk.room, disk.closed, disk.is_lock_stuck) = Default::default();
        drop(disk);
        self.open().archive
    }

    /// Looks through the library. Returns how many lines are owed.
    fn check_lines(&mut self, archive: &mut Archive) -> usize {
        let mut reachable = Vec::new();
        for GameEntry { id, is_deleted, .. } in self.list() {
            // A sync tool can bring back the deletion of a game that the player had restored.
            if is_deleted && self.deleted.contains(&id) {
                reachable.extend(
                    OpenGame::read(&mut self.files(), id).map(|game| Line::of(&game.record)),
                );
            }
            reachable.extend(archive.fetch_game(id).map(|record| Line::of(&record)));
        }
        self.owed.retain(|line| !line.1.is_empty());
        for line in &self.owed {
            let is_kept = reachable.iter().any(|found| found.holds(line));
            assert!(is_kept, "{line:?} is lost:\n{}", self.log.join("\n"));
        }
        self.owed.len()
    }
}
