//! The window with its saving thread stalled.

use super::*;

/// Stalls the saving thread until the result is dropped.
fn stall(app: &App) -> mpsc::Sender<()> {
    let (release, stalled) = mpsc::channel();
    app.model.services.storage.saver.run(move |_| stalled.recv().unwrap_or_default());
    release
}

fn update_all(app: &mut App, commands: &[Command]) -> Vec<Task<Message>> {
    commands.iter().map(|&command| app.model.update(Message::Command(command))).collect()
}

#[test]
fn keys_wait_in_order_behind_an_undo_across_games() {
    use Command::{Move, NewGame, Undo};
    let mut app = App::with(played(1, 9));
    let release = stall(&app);
    let moves = [Direction::Left, Direction::Down, Direction::Right];
    let commands = [&[NewGame, Undo][..], &moves.map(Move), &[NewGame, Undo, Undo]].concat();
    let tasks = update_all(&mut app, &commands);
    assert_eq!(app.game().moves(), 0);
    app.deliver(Message::StillWaiting);
    assert!(app.mentions("Waiting for your saved games"));

    drop(release);
    tasks.into_iter().for_each(|task| app.finish(task));
    let mut expected = played(1, 9);
    assert_eq!(moves.map(|direction| expected.play(direction)), [true; 3]);
    expected.undo();
    assert_eq!(*app.game(), expected);
    assert!(!app.mentions("Waiting"));
    assert_eq!(*app.restart().game(), expected);
}

#[test]
fn moves_and_new_games_do_not_wait_at_all() {
    let mut app = App::with(played(1, 0));
    let release = stall(&app);
    app.type_keys("nhjlk");
    let shown = app.game().clone();
    assert_ne!(shown.moves(), 0);
    drop(release);
    assert_eq!(*app.restart().game(), shown);
}

#[test]
fn every_action_of_the_library_returns_before_the_disk_answers() {
    for command in
        [Command::Confirm, Command::Open(Place::Replay), Command::Review, Command::Delete]
    {
        let mut app = App::with(played(1, 3));
        app.open('b');
        let release = stall(&app);
        let task = app.model.update(app.for_top_screen(command));
        assert!(app.mentions(" · 3 moves · "), "{command:?}");
        drop(release);
        app.finish(task);
        assert!(!app.mentions(" · 3 moves · "), "{command:?}");
    }
}

#[test]
fn a_stalled_write_is_told_for_as_long_as_it_lasts() {
    let mut app = App::with(played(1, 0));
    app.notify(StorageEvent::Stalled(true));
    assert!(app.mentions("The disk is busy"));
    app.notify(StorageEvent::Stalled(false));
    assert!(!app.mentions("The disk is busy"));
}
