//! What a screen reader finds, hears and can do.

use std::collections::HashSet;

use accesskit::{Action, ActionData, ActionRequest, Node, NodeId, Role, Toggled, TreeId};
use iced::keyboard::Modifiers;

use super::*;
use crate::platform::reader::Message as ReaderMessage;
use crate::settings::Volume;

const BOARD: &str = "2,2,4,4/0,0,0,0/0,0,0,0/0,8,0,0";

impl App {
    fn with_reader(mut self) -> Self {
        self.start_reader();
        self
    }

    fn start_reader(&mut self) {
        // Its task asks the window for its scale, and there is none.
        drop(self.model.update(ReaderMessage::Activated.into()));
        self.listen();
    }

    fn draw_frame(&mut self) {
        self.send([Event::Window(iced::window::Event::RedrawRequested(Instant::now()))]);
    }

    /// Lets the frames and the pause pass. Returns the last announcement.
    fn listen(&mut self) -> String {
        (0..3).for_each(|_| self.draw_frame());
        if let Some(message) = self.model.reader.end_of_pause() {
            self.deliver(message.into());
        }
        self.announcement()
    }

    fn announcement(&self) -> String {
        let live = self.nodes().into_iter().find(|(_, node)| node.live().is_some());
        live.and_then(|(_, node)| node.label().map(str::to_owned)).unwrap_or_default()
    }

    fn nodes(&self) -> Vec<(NodeId, Node)> {
        self.model.reader.tree().nodes
    }

    fn node(&self, role: Role, name: &str) -> (NodeId, Node) {
        let is_it = |(_, node): &(NodeId, Node)| node.role() == role && node.label() == Some(name);
        self.nodes().into_iter().find(is_it).unwrap_or_else(|| panic!("no {role:?} called {name}"))
    }

    fn focused(&self) -> Node {
        let focus = self.model.reader.tree().focus;
        self.nodes().into_iter().find(|(id, _)| *id == focus).unwrap().1
    }

    fn request(&mut self, target_node: NodeId, action: Action, data: Option<ActionData>) {
        let request = ActionRequest { action, target_tree: TreeId::ROOT, target_node, data };
        self.deliver(ReaderMessage::Requested(request).into());
        self.draw_frame();
    }

    fn press_by_reader(&mut self, role: Role, name: &str) -> String {
        self.request(self.node(role, name).0, Action::Click, None);
        self.listen()
    }

    fn hear_key(&mut self, key: Named) -> String {
        self.press(key);
        self.listen()
    }

    fn hear_shortcut(&mut self, letter: char) -> String {
        self.shortcut(letter);
        self.listen()
    }

    fn explore(&mut self, arrow: Named) -> String {
        let mut event = press_key(arrow, None);
        if let Event::Keyboard(keyboard::Event::KeyPressed { modifiers, .. }) = &mut event {
            *modifiers = Modifiers::COMMAND;
        }
        self.send([event]);
        self.listen();
        let cell = self.focused();
        format!("{}: {}", cell.description().unwrap(), cell.label().unwrap())
    }
}

#[test]
fn without_a_reader_a_frame_sends_no_message() {
    let app = App::with_board(BOARD);
    let mut screen = app.screen();
    screen.simulate([Event::Window(iced::window::Event::RedrawRequested(Instant::now()))]);
    assert_eq!(screen.into_messages().count(), 0);
}

#[test]
fn every_state_has_a_sound_tree_in_which_every_control_has_a_name() {
    tour::visit_every_state(|app, state| {
        app.start_reader();
        let (nodes, tree) = (app.nodes(), app.model.reader.tree());
        let ids = HashSet::<NodeId>::from_iter(nodes.iter().map(|(id, _)| *id));
        let children = Vec::from_iter(nodes.iter().flat_map(|(_, node)| node.children()));
        // AccessKit panics on a tree that breaks these.
        assert_eq!(ids.len(), nodes.len(), "{state}");
        assert_eq!(children.len() + 1, nodes.len(), "{state}");
        assert!(children.iter().all(|child| ids.contains(child)), "{state}");
        assert!(ids.contains(&tree.focus), "{state}");

        let focusable =
            Vec::from_iter(nodes.iter().filter(|(_, node)| node.supports_action(Action::Focus)));
        assert!(!focusable.is_empty(), "{state}");
        for (_, node) in focusable {
            assert!(node.label().is_some_and(|name| !name.is_empty()), "{node:?} on {state}");
        }
        app.deliver(ReaderMessage::Deactivated.into());
    });
}

#[test]
fn a_move_is_told_with_its_merges_and_its_new_tile() {
    let mut app = App::with_board(BOARD).with_reader();
    let heard = app.hear_key(Named::ArrowLeft);
    let old = [0, 1, 12];
    let (cell, tile) = app.game().board().tiles().find(|(cell, _)| !old.contains(cell)).unwrap();
    let (row, column) = (cell / 4 + 1, cell % 4 + 1);
    assert_eq!(heard, format!("Left. Made 8, 4. New {tile} at row {row}, column {column}."));
}

#[test]
fn a_blocked_move_an_undo_a_hint_and_a_notice_are_told() {
    let mut app = App::with_board("2,4,0,0/0,0,0,0/0,0,0,0/0,0,0,0").with_reader();
    assert_eq!(app.hear_key(Named::ArrowUp), "Up: blocked.");
    assert!(app.hear_key(Named::Space).starts_with("The coach would play "));
    app.hear_key(Named::ArrowDown);
    let rows = "Row 1: 2, 4, empty, empty. Row 2: empty. Row 3: empty. Row 4: empty.";
    assert_eq!(app.hear_shortcut('z'), format!("Undone. {rows}"));
    assert!(app.hear_shortcut('c').starts_with("A game from a set-up position has no"));
}

#[test]
fn a_win_and_a_loss_are_told_after_their_moves_with_the_way_on() {
    let heard = App::with_board(ALMOST_WON).with_reader().hear_key(Named::ArrowLeft);
    assert!(heard.starts_with("Left. Made 2048."), "{heard}");
    assert!(heard.contains("You made 2048! 2,048 points."), "{heard}");
    assert!(heard.ends_with("Press Enter for “Keep going”."), "{heard}");
    let heard = App::with_board(ALMOST_LOST).with_reader().hear_key(Named::ArrowLeft);
    assert!(heard.contains("No moves left."), "{heard}");
}

#[test]
fn of_fast_moves_only_the_first_and_the_last_are_told() {
    let mut app = App::with(played(1, 30)).with_reader();
    for arrow in [Named::ArrowLeft, Named::ArrowUp, Named::ArrowRight, Named::ArrowDown] {
        app.press(arrow);
        app.draw_frame();
        assert!(app.announcement().starts_with("Left"));
    }
    assert!(app.listen().starts_with("Down"));
}

#[test]
fn keys_read_the_board_a_row_a_column_and_the_score() {
    let mut app = App::with_board(BOARD).with_reader();
    let rows = "Row 1: 2, 2, 4, 4. Row 2: empty. Row 3: empty. Row 4: empty, 8, empty, empty.";
    assert_eq!(app.hear_shortcut('b'), rows);
    assert_eq!(app.hear_shortcut('1'), "Row 1: 2, 2, 4, 4.");
    assert_eq!(app.hear_shortcut('5'), "This board has no row 5.");
    app.model.reader.read(crate::keys::Reading::Column(1));
    assert_eq!(app.listen(), "Column 2: 2, empty, empty, 8.");
    assert!(app.hear_shortcut('0').starts_with("Score 0. Best 0."));
    assert_eq!(app.game().moves(), 0);
}

#[test]
fn the_cells_of_every_shape_can_be_explored() {
    use Named::{ArrowDown as Down, ArrowLeft as Left, ArrowRight as Right};
    for (board, arrows, last) in [
        ("2,0,0,0/0,8,0,0", [Down, Right, Down, Down].as_slice(), "row 2, column 2: 8"),
        ("2,0,0/0,0,0,0/0,0,4,0,0/0,0,0,0/0,0,0", &[Left, Down, Down], "row 3, cell 3: 4"),
        (
            "2,0,0/0,0,0/0,0,0//16,0,0/0,0,0/0,0,0//0,0,0/0,0,0/0,0,0",
            &[Down; 4],
            "Middle layer, row 1, column 1: 16",
        ),
    ] {
        let mut app = App::with_board(board).with_reader();
        let cells = app.nodes().iter().filter(|(_, node)| node.role() == Role::GridCell).count();
        assert_eq!(cells, app.game().board().cells().len());
        assert_eq!(
            arrows.iter().map(|&arrow| app.explore(arrow)).collect::<Vec<_>>().pop().unwrap(),
            last
        );
        assert_eq!(app.game().moves(), 0);
    }
}

#[test]
fn the_reader_changes_a_choice_a_switch_and_a_slider() {
    let mut app = App::with_board(BOARD).sized(SMALLEST).with_reader();
    app.hear_shortcut(',');
    app.press_by_reader(Role::RadioButton, "Fast");
    assert_eq!(app.model.services.settings.animation, Some(Speed::Fast));
    app.press_by_reader(Role::CheckBox, "Show the Hint button");
    assert_eq!(app.node(Role::CheckBox, "Show the Hint button").1.toggled(), Some(Toggled::False));

    let (slider, _) = app.node(Role::Slider, "Sound");
    for (action, data, volume) in [
        (Action::SetValue, Some(ActionData::NumericValue(100.0)), 100),
        (Action::Decrement, None, 95),
        (Action::SetValue, Some(ActionData::NumericValue(-3.0)), 0),
    ] {
        app.request(slider, action, data);
        app.listen();
        assert_eq!(app.model.services.settings.volume(), Volume(volume));
    }
}

#[test]
fn a_notice_that_is_cut_short_is_told_whole() {
    let mut app = App::with_board(BOARD).sized(SMALLEST).with_reader();
    let text = "word ".repeat(150) + "end.";
    app.model.services.notices.show(Topic::File, Notice::warning(text.as_str().into()));
    assert!(app.listen().ends_with(&text) && !app.mentions("end."));
}

#[test]
fn the_focus_follows_the_arrows_in_a_list_and_returns_to_the_board() {
    let mut app = App::with_board(BOARD).with_reader();
    assert_eq!(app.focused().label(), Some("Board, 4×4"));
    app.open('g');
    app.listen();

    assert_eq!(app.focused().label(), Some("Daylight"));
    app.hear_key(Named::ArrowRight);
    assert_eq!(app.hear_key(Named::Enter), "Theme, Midnight.");
    assert_eq!(app.focused().role(), Role::Grid);
}

#[test]
fn a_lesson_tells_its_task_and_its_board_and_does_not_talk_over_the_reason() {
    let mut app = App::with(played(1, 5)).with_reader();
    app.hear_shortcut('l');
    let heard = app.press_by_reader(Role::Button, "See the box coming");
    assert!(heard.contains("Your move.") && heard.contains("Row 4: "), "{heard}");
    let reason = app.hear_key(Named::ArrowLeft);
    assert!(reason.starts_with("Left is a mistake."), "{reason}");
    app.tick(1);
    assert_eq!(app.listen(), reason);
}

#[test]
fn a_notice_is_told_once_whichever_screens_it_lies_over() {
    let mut app = App::with_board(BOARD).with_reader();
    assert!(app.hear_shortcut('c').starts_with("A game from a set-up position"));
    let heard = app.hear_shortcut('b');
    assert_eq!(app.hear_shortcut(','), heard);
    assert_eq!(app.hear_key(Named::Escape), heard);
}

#[test]
fn the_focus_goes_back_to_the_board_after_the_last_control_and_when_its_own_is_gone() {
    let mut app = App::with(played(1, 5)).with_reader();
    app.request(app.node(Role::Button, "Menu").0, Action::Focus, None);
    app.hear_key(Named::Tab);
    assert_eq!(app.focused().role(), Role::Grid);

    app.deliver(Message::Command(Command::Open(Place::Lesson(2))));
    assert!(app.hear_key(Named::ArrowLeft).contains("A + is at row "));
    app.press_by_reader(Role::Button, "Take it back");
    assert!(app.shows("Your move"));
    assert_eq!(app.focused().role(), Role::Grid);
}

#[test]
fn a_puzzles_goal_walls_pins_and_result_are_spoken() {
    let mut app = App::with_board(BOARD).with_reader();
    app.paste("4*,#,0/0,0,0/4,0,0 make 8 at 3,1");
    let opening = app.listen();
    for words in ["Bring 8 to the marked cell", "marked cell, row 3, column 1", "pinned 4, wall"] {
        assert!(opening.contains(words), "{words}: {opening}");
    }
    assert!(app.hear_key(Named::ArrowUp).contains('8'));
    let result = app.hear_key(Named::ArrowDown);
    assert!(result.contains("Solved!") && result.contains("3 stars"), "{result}");
}

#[test]
fn a_power_up_is_used_through_the_tree_alone() {
    let mut app = App::under_rules("power-ups", "2,4,0/0,0,0/0,0,8").with_reader();
    for name in ["Swap, 1 left", "2, row 1, column 1", "8, row 3, column 3"] {
        app.request(app.node(Role::Button, name).0, Action::Click, None);
        app.listen();
    }
    assert_eq!(app.game().board().to_string(), "8,4,0/0,0,0/0,0,2");
    assert!(
        app.announcement().starts_with("Swapped. Now 8, row 1, column 1"),
        "{}",
        app.announcement()
    );
}

#[test]
fn the_next_card_is_told_with_every_move() {
    let mut app =
        App::with(Game::new("triples".parse().unwrap(), Default::default(), 1)).with_reader();
    for key in "hjlkhjlk".chars() {
        app.type_keys(&key.to_string());
        let (heard, next) = (app.listen(), app.game().next_tiles()[0]);
        assert!(heard.contains(&format!("Next: {next}")), "{heard}");
    }
}
