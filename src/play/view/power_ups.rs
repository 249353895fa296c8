//! The power-ups with their counts, the board on which their tiles are chosen, and what is said
//! meanwhile.

use coach::Marks;
use game_core::{Aid, PowerUps};
use i18n::{Phrase, tr};
use iced::widget::{Stack, center, column, container, mouse_area, pin, row, space, stack};
use iced::{Alignment, Center, Fill, Shrink, border, mouse};
use theme::widget_style;

use super::PlayView;
use crate::keys::{CellInput, Command};
use crate::play::Choosing;
use crate::ui::TextSize::{Body, Caption};
use crate::ui::board::BoardPane;
use crate::ui::board_page::LINE;
use crate::ui::gain::{self, Gain};
use crate::ui::reader::{Mark, board_words};
use crate::ui::{Control, Element, Emphasis, GAP, Icon, MEDIUM, Role, SMALL, phrases, round_even};

impl<'a> PlayView<'a> {
    pub(super) fn aids(self, held: PowerUps) -> Element<'a, Command> {
        row(Aid::ALL.map(|aid| self.aid_button(aid, held.count(aid))))
            .spacing(self.ui.px(MEDIUM))
            .into()
    }

    fn aid_button(self, aid: Aid, count: u8) -> Element<'a, Command> {
        let Self { current, ui, .. } = self;
        let (command, tile) = (Command::Use(aid), aid.earned_by().to_string());
        let is_usable = current.game().can_use(aid) && !self.has_ended();
        let is_offered = match current.choosing() {
            Some(choosing) => choosing.aid == aid,
            None => current.needs_rescue() && is_usable || current.lesson() == Some(aid as usize),
        };
        let colors = ui.theme.colors;
        let (emphasis, ink) = match is_offered {
            true => (
                Emphasis::Colored { fill: colors.text, ink: colors.background, ring: 0.0 },
                colors.background,
            ),
            false if count == 0 => (Emphasis::Quiet, ui.accent()),
            false => (
                Emphasis::Secondary,
                colors.accent.readable_on(colors.panel.over(colors.background), 3.0),
            ),
        };
        let pip = |number: u8| {
            let (side, fill) = (ui.px(10.0), if number < count { ink } else { ink.with_alpha(0) });
            let edge = border::rounded(side / 2.0).width(1).color(ink);
            container(space())
                .width(side)
                .height(side)
                .class(widget_style::filled(fill, ink, side / 2.0).border(edge))
                .into()
        };
        let stock: Element<'a, Command> = match count {
            0 => ui.label_in(
                tr!("aid-needs", tile = tile.clone()),
                Caption,
                iced::font::Weight::Medium,
            ),
            _ => row((0..PowerUps::MOST).map(pip)).spacing(ui.px(SMALL)).into(),
        };
        let widest = Aid::ALL
            .map(|aid| ui.width_of(Command::Use(aid).name(), Body))
            .into_iter()
            .fold(0.0, f32::max);
        let has_icon = widest + ui.px(44.0) <= self.layout.width / 3.0;
        let name = row![
            has_icon.then(|| ui.icon(Icon::of_aid(aid)).size(ui.px(18.0))),
            ui.label(command.name(), Body)
        ];
        let content = column![
            name.spacing(ui.px(6.0)).align_y(Center),
            container(stock).center_y(ui.line_height(Caption))
        ];
        let button = ui
            .bare_button(center(content.align_x(Center)), emphasis)
            .width(Fill)
            .height(Fill)
            .padding([0.0, ui.px(SMALL)]);
        let label = tr!("said-aid", aid = command.name(), count = count);
        // One that is used up can still be pressed, to learn how to earn it.
        let button = button.on_press_maybe((!self.has_ended()).then_some(command));
        let button = Control::new(Role::Button, label).enabled(!self.has_ended()).wrap(button);
        let key = tr!("by-key", key = ui.key(command));
        let tip = tr!(
            "two-lines",
            first = phrases::dotted([Some(command.name()), Some(key)]),
            next = tr!("aid-tip", tile = tile)
        );
        let earned = self.play.animation.earned.filter(|&(earned, _)| earned == aid);
        let earned = earned.map(|(_, started)| gain::view(Gain { points: 1, started }, ui));
        // A tip would cover the tiles that are being chosen.
        let button = if current.choosing().is_some() { button } else { ui.with_tip(button, tip) };
        stack![button, earned].into()
    }

    /// Shows the board as the choice under the cursor would leave it.
    pub(super) fn board_to_choose_on(self, choosing: Choosing) -> Element<'a, Command> {
        let (ui, grid, board) = (self.ui, self.layout.grid, self.current.game().board());
        let outcome = choosing.outcome(&board);
        let shown =
            outcome.as_ref().filter(|_| choosing.aid == Aid::Swap).map_or(board, |step| step.after);
        let movers =
            outcome.iter().flat_map(|step| &step.movements).filter(|tile| tile.from != tile.to);
        let removed = outcome.iter().flat_map(|step| &step.removed).map(|&(cell, _)| cell);
        let faded = removed.chain(movers.map(|tile| tile.to)).collect();
        let cells = choosing.first.into_iter().chain([choosing.cursor]).collect();
        let pane = BoardPane::new(shown, grid).stamped().motion(None).watched(true).faded(faded);
        let pane = pane.marks(Some(Marks { cells, ..Marks::default() }), ui.accent());
        let targets =
            (0..board.cells().len()).filter(|&cell| board.cells()[cell].is_some()).map(|cell| {
                let (bounds, on) =
                    (grid.cell_bounds(cell), |input| Command::OnCell(input, cell as u8));
                let area = mouse_area(space().width(bounds.width).height(bounds.height))
                    .on_move(move |_| Command::OnCell(CellInput::Hover, cell as u8))
                    .on_press(on(CellInput::Press))
                    .on_release(on(CellInput::Release))
                    .interaction(mouse::Interaction::Pointer);
                let control = Control::new(Role::Button, board_words::cell(&board, cell));
                pin(control.wrap(area)).position(bounds.position()).into()
            });
        // The tile that was chosen first has a badge, to tell it from the cursor.
        let badge = choosing.first.map(|cell| {
            let (bounds, side) = (grid.cell_bounds(cell), round_even(grid.cell * 0.3).max(12.0));
            let class = widget_style::filled(ui.accent(), ui.accent().ink(), side / 2.0);
            let icon = center(ui.icon(Icon::SWAP).size(side * 0.6)).width(side).height(side);
            let badge = pin(icon.class(class)).x((bounds.center_x() - side / 2.0).round());
            ui.marked(badge.y((bounds.y - side / 4.0).round().max(0.0)), || Mark::Silent)
        });
        Stack::with_children([pane.view(ui)]).extend(badge).extend(targets).into()
    }

    /// What to do while tiles are chosen or the board is locked, with the way out. It fills `height`.
    pub(super) fn power_up_prompt(self, height: f32) -> Option<Element<'a, Command>> {
        let Self { current, ui, .. } = self;
        let (words, place, way_out) = match current.choosing() {
            Some(choosing) => {
                let place = board_words::cell(&current.game().board(), choosing.cursor);
                (
                    self.choice_in_words(choosing),
                    Some(place),
                    (tr!("cancel"), Command::Use(choosing.aid)),
                )
            }
            None if current.needs_rescue() => {
                (tr!("aid-offer"), None, (Command::GiveUp.name(), Command::GiveUp))
            }
            None => return None,
        };
        let said = words.clone();
        let words = ui
            .marked(container(ui.prose(words, Body, Alignment::Start)).width(Fill), || {
                Mark::Says(phrases::sentences(place.into_iter().chain([said])))
            });
        let button = ui.button(way_out.0, Emphasis::Page, Shrink, Some(way_out.1));
        let content = row![words, button].spacing(ui.px(MEDIUM)).align_y(Center);
        let padding = iced::Padding::new(ui.px(SMALL)).left(ui.px(GAP));
        let padding = if height > ui.px(LINE) { ui.px(GAP).into() } else { padding };
        Some(container(content).center_y(height).padding(padding).class(ui.card()).into())
    }

    fn choice_in_words(self, choosing: Choosing) -> Phrase {
        let board = self.current.game().board();
        let number = |cell: usize| board_words::content(&board, cell);
        let key = self.ui.key(Command::Confirm);
        match (choosing.first, choosing.outcome(&board)) {
            (Some(first), Some(_)) => {
                tr!("swap-these", one = number(first), other = number(choosing.cursor), key = key)
            }
            (Some(first), None) => tr!("swap-second", one = number(first)),
            (None, Some(_)) => tr!("clear-these", tile = number(choosing.cursor), key = key),
            (None, None) if choosing.aid == Aid::Swap => tr!("swap-first", key = key),
            (None, None) => tr!("clear-which"),
        }
    }
}
