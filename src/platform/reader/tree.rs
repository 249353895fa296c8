//! An outline as AccessKit's tree: the window, a pane for the screen, and the items within the
//! pane.

use accesskit::{Action, Affine, Live, Node, NodeId, Rect, Role, TreeId, TreeInfo, TreeUpdate};
use i18n::{Phrase, tr};
use iced::{Rectangle, Vector};

use crate::ui::phrases::sentences;
use crate::ui::reader::{
    self, BoardItem, BoardRole, ControlItem, Item, ItemId, ItemKind, Outline, board_words,
};
use crate::ui::{self, Value, rules};

const WINDOW: NodeId = NodeId(0);

pub struct Tree<'a> {
    pub outline: &'a Outline,
    pub title: Phrase,
    pub focus: Option<ItemId>,
    pub announcement: &'a Announcement,
    pub explains_keys: bool,
    pub scale_factor: f32,
}

#[derive(Default)]
pub struct Announcement {
    /// Gives each announcement a new node, so that repeated words are spoken again.
    pub number: u64,
    pub text: String,
    pub interrupts: bool,
}

type Nodes = Vec<(NodeId, Node)>;

pub fn cell_id(board: ItemId, cell: usize) -> ItemId {
    ItemId::of((board, "cell", cell))
}

impl Tree<'_> {
    pub fn build(self) -> TreeUpdate {
        let mut nodes = Nodes::new();
        let mut pane = self.named(Role::Pane, self.title.clone());
        for items in self.outline.items.chunk_by(|one, other| one.group == other.group) {
            let children = items.iter().map(|item| self.item(item, &mut nodes));
            let Some(name) = items[0].group.clone() else {
                children.for_each(|child| pane.push_child(child));
                continue;
            };
            // The group's name includes the selected choice, since the focus may enter at another.
            let chosen = items.iter().filter_map(|item| match &item.kind {
                ItemKind::Control(ControlItem { control, .. }) => Some(control),
                _ => None,
            });
            let chosen =
                chosen.filter(|control| control.role == ui::Role::Choice { is_selected: true });
            let name =
                Phrase::list([name].into_iter().chain(chosen.map(|control| control.label.clone())));
            let mut group = self.named(Role::Group, name.unwrap_or_default());
            group.set_children(Vec::from_iter(children));
            pane.push_child(add(ItemId::of((items[0].id, "group")), group, &mut nodes));
        }
        let pane = add(ItemId::of(("pane", self.outline.screen)), pane, &mut nodes);

        let mut window = self.named(Role::Window, "2048".into());
        window.set_language(self.outline.language.tag());
        window.set_transform(Affine::scale(self.scale_factor.into()));
        window
            .set_children(Vec::from_iter([pane].into_iter().chain(self.announcement(&mut nodes))));
        nodes.push((WINDOW, window));
        let focus = self.focus.map_or(pane, |id| NodeId(id.0));
        TreeUpdate { nodes, tree: Some(TreeInfo::new(WINDOW)), tree_id: TreeId::ROOT, focus }
    }

    fn announcement(&self, nodes: &mut Nodes) -> Option<NodeId> {
        let Announcement { number, text, interrupts } = self.announcement;
        let mut node = self.named(Role::Status, text.as_str().into());
        node.set_live(if *interrupts { Live::Assertive } else { Live::Polite });
        (!text.is_empty()).then(|| add(ItemId::of(("announcement", number)), node, nodes))
    }

    fn item(&self, item: &Item, nodes: &mut Nodes) -> NodeId {
        let mut node = match &item.kind {
            // A paragraph, since Orca reads out every label when the focus enters the screen.
            ItemKind::Text { text, .. } => {
                let mut node = self.named(Role::Paragraph, text.as_str().into());
                node.push_child(add(ItemId::of((item.id, "text")), text_run(text), nodes));
                node
            }
            ItemKind::Control(control) => self.control(control, item, nodes),
            ItemKind::Board(board) => self.board(board, item, nodes),
        };
        node.set_bounds(rect(item.bounds));
        add(item.id, node, nodes)
    }

    fn control(
        &self,
        ControlItem { control, details, .. }: &ControlItem,
        item: &Item,
        nodes: &mut Nodes,
    ) -> Node {
        let role = match control.role {
            ui::Role::Button => Role::Button,
            ui::Role::Choice { .. } => Role::RadioButton,
            ui::Role::CheckBox { .. } => Role::CheckBox,
            ui::Role::ListItem { .. } => Role::ListBoxOption,
            ui::Role::Slider | ui::Role::Pad => Role::Slider,
            ui::Role::TextField => Role::TextInput,
        };
        let mut node = self.named(role, control.label.clone());
        match control.role {
            ui::Role::Choice { is_selected: is_on } | ui::Role::CheckBox { is_checked: is_on } => {
                node.set_toggled(is_on.into())
            }
            ui::Role::ListItem { is_selected } => node.set_selected(is_selected),
            _ => {}
        }
        let description = description(node.label().unwrap_or_default(), details);
        node.set_description(self.outline.language.write(description));
        let actions: &[Action] = match &control.value {
            None => &[Action::Click],
            Some(Value::Number { value, range, step }) => {
                node.set_numeric_value(*value as f64);
                node.set_min_numeric_value(*range.start() as f64);
                node.set_max_numeric_value(*range.end() as f64);
                node.set_numeric_value_step(*step as f64);
                &[Action::Increment, Action::Decrement, Action::SetValue]
            }
            Some(Value::Text(text)) => {
                node.push_child(add(ItemId::of((item.id, "text")), text_run(text), nodes));
                &[]
            }
        };
        match control.is_enabled {
            true => actions
                .iter()
                .chain(&[Action::Focus, Action::ScrollIntoView])
                .for_each(|&action| node.add_action(action)),
            false => node.set_disabled(),
        }
        node
    }

    fn board(
        &self,
        BoardItem { board, marked, role, cells, .. }: &BoardItem,
        item: &Item,
        nodes: &mut Nodes,
    ) -> Node {
        let (shape, language) = (board.shape(), self.outline.language);
        let mut grid = self
            .named(Role::Grid, tr!("list", first = tr!("board"), next = rules::shape_name(shape)));
        if self.explains_keys && *role != BoardRole::Picture {
            grid.set_description(language.write(reader::keys()));
        }
        grid.add_action(Action::Focus);
        let rows = board_words::rows(shape);
        grid.set_row_count(rows.len());
        grid.set_column_count(shape.rows().into_iter().max().unwrap_or_default());
        for (row_index, row_cells) in rows.into_iter().enumerate() {
            let mut row = Node::new(Role::Row);
            row.set_row_index(row_index);
            for (column, cell) in row_cells.enumerate() {
                let mut node = self.named(Role::GridCell, board_words::content(board, cell));
                // AccessKit does not yet tell every system a cell's row and column.
                node.set_description(
                    language.write(board_words::marked_place(shape, cell, *marked)),
                );
                node.set_row_index(row_index);
                node.set_column_index(column);
                node.set_bounds(rect(cells[cell] + Vector::new(item.bounds.x, item.bounds.y)));
                node.add_action(Action::Focus);
                row.push_child(add(cell_id(item.id, cell), node, nodes));
            }
            grid.push_child(add(ItemId::of((item.id, "row", row_index)), row, nodes));
        }
        grid
    }

    fn named(&self, role: Role, name: Phrase) -> Node {
        let mut node = Node::new(role);
        node.set_label(self.outline.language.write(name));
        node
    }
}

/// Joins the details, leaving out what repeats the name or another detail, as the tip "Undo (U)"
/// does.
fn description(name: &str, details: &[String]) -> Phrase {
    let mut kept = Vec::new();
    for detail in details {
        let is_note = |rest: &&str| rest.is_empty() || rest.starts_with(['(', '（']);
        let rest = detail.strip_prefix(name).map(str::trim_start).filter(is_note).unwrap_or(detail);
        let rest = Phrase::from(rest.replace(['(', ')', '（', '）'], ""));
        if !kept.contains(&rest) {
            kept.push(rest);
        }
    }
    sentences(kept)
}

fn text_run(text: &str) -> Node {
    let mut run = Node::new(Role::TextRun);
    run.set_value(text);
    let lengths = text.chars().map(|character| character.len_utf8() as u8);
    run.set_character_lengths(Vec::from_iter(lengths));
    run
}

fn add(id: ItemId, node: Node, nodes: &mut Nodes) -> NodeId {
    nodes.push((NodeId(id.0), node));
    NodeId(id.0)
}

fn rect(Rectangle { x, y, width, height }: Rectangle) -> Rect {
    Rect::new(x.into(), y.into(), (x + width).into(), (y + height).into())
}
