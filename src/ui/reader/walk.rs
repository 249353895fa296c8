//! Walks the widgets, and notes them in an outline.

use std::any::Any;
use std::collections::HashMap;
use std::hash::Hash;

use i18n::Phrase;
use iced::advanced::widget::operation::Scrollable;
use iced::advanced::widget::{Id, Operation};
use iced::{Rectangle, Vector};

use super::{BoardItem, BoardRole, ControlItem, Item, ItemId, ItemKind, Mark, Outline};
use crate::ui::decorator::Content;
use crate::ui::focus::TOP_LAYER;
use crate::ui::text::WORD_JOINER;
use crate::ui::{Control, ViewContext};

impl Outline {
    /// `focus` is the `order` of the control with the focus ring.
    pub fn of<Message>(
        content: &mut Content<'_, '_, Message>,
        screen: u64,
        focus: Option<usize>,
        ui: ViewContext<'_>,
    ) -> Self {
        let (language, theme) = (ui.language, ui.theme.shown_title());
        let outline = Self { screen, language, theme, ..Self::default() };
        let mut walk = Walk { outline, ..Walk::default() };
        content.operate(&mut walk);
        let focused = walk.outline.controls().find(|(_, item)| Some(item.order) == focus);
        Self { focus: focused.map(|(id, _)| id), ..walk.outline }
    }
}

#[derive(Default)]
struct Walk {
    outline: Outline,
    controls: usize,
    /// How many items have had each identity.
    namesakes: HashMap<ItemId, usize>,
    scope: Scope,
    /// The scope to restore after the next `traverse`, which visits the widget just described.
    outer: Option<Scope>,
}

/// The context that the current widget inherits from its ancestors.
#[derive(Clone, Default)]
struct Scope {
    scrolled: Vector,
    texts: TextHandling,
    tip: Option<Phrase>,
    group: Option<Phrase>,
}

#[derive(Clone, Copy, Default, PartialEq)]
enum TextHandling {
    #[default]
    Listed,
    Announced,
    Dropped,
    /// A text is a detail of the control with this index among the items.
    OfControl(usize),
}

impl Walk {
    fn enter(&mut self) -> &mut Scope {
        self.outer = Some(self.scope.clone());
        &mut self.scope
    }

    fn push(&mut self, identity: impl Hash, kind: ItemKind, bounds: Rectangle) {
        self.push_lasting((self.outline.screen, identity), kind, bounds);
    }

    /// Adds an item whose id survives a change of screen.
    fn push_lasting(&mut self, identity: impl Hash, kind: ItemKind, bounds: Rectangle) {
        let identity = ItemId::of(identity);
        let count = self.namesakes.entry(identity).and_modify(|count| *count += 1).or_default();
        let (id, group) = (ItemId::of((identity, *count)), self.scope.group.clone());
        self.outline.items.push(Item { id, kind, bounds: bounds - self.scope.scrolled, group });
    }

    fn push_text(&mut self, text: String, is_announced: bool, bounds: Rectangle) {
        self.push(text.clone(), ItemKind::Text { text, is_announced }, bounds);
    }

    fn control(&mut self, control: &Control, bounds: Rectangle) {
        let details =
            Vec::from_iter(self.scope.tip.clone().map(|tip| self.outline.language.write(tip)));
        let item = ControlItem { control: control.clone(), order: self.controls, details };
        self.controls += 1;
        self.push(&control.label, ItemKind::Control(item), bounds);
        let index = self.outline.items.len() - 1;
        self.enter().texts = TextHandling::OfControl(index);
    }

    fn board(&mut self, board: &BoardItem, bounds: Rectangle) {
        // A control's picture of a board is part of the control.
        if !matches!(self.scope.texts, TextHandling::OfControl(_)) {
            let identity = (board.role == BoardRole::Picture, board.board.shape().number());
            self.push(identity, ItemKind::Board(Box::new(board.clone())), bounds);
        }
        self.enter().texts = TextHandling::Dropped;
    }

    fn mark(&mut self, mark: Mark, bounds: Rectangle) {
        let (words, is_announced, notice) = match mark {
            Mark::Announced => return self.enter().texts = TextHandling::Announced,
            Mark::Silent => return self.enter().texts = TextHandling::Dropped,
            Mark::Tip(tip) => return self.enter().tip = Some(tip),
            Mark::Group(name) => return self.enter().group = Some(name),
            Mark::Says(words) => (words, true, None),
            Mark::Notice(words, id) => (words, true, Some(id)),
            Mark::Reads(words) => (words, false, None),
        };
        let text = self.outline.language.write(words);
        match self.scope.texts {
            _ if text.is_empty() => {}
            TextHandling::OfControl(_) => self.text(None, bounds, &text),
            _ if notice.is_some() => {
                self.push_lasting(notice, ItemKind::Text { text, is_announced }, bounds)
            }
            _ => self.push_text(text, is_announced, bounds),
        }
        self.enter().texts = TextHandling::Dropped;
    }
}

impl Operation for Walk {
    fn traverse(&mut self, operate: &mut dyn FnMut(&mut dyn Operation)) {
        let outer = self.outer.take();
        operate(self);
        if let Some(outer) = outer {
            self.scope = outer;
        }
    }

    fn container(&mut self, id: Option<&Id>, _: Rectangle) {
        if id == Some(&TOP_LAYER) {
            self.outline.items.clear();
        }
    }

    fn scrollable(
        &mut self,
        _: Option<&Id>,
        _: Rectangle,
        _: Rectangle,
        scrolled: Vector,
        _: &mut dyn Scrollable,
    ) {
        self.enter().scrolled = scrolled;
    }

    fn text(&mut self, _: Option<&Id>, bounds: Rectangle, text: &str) {
        let is_decoration =
            |character: char| matches!(character, ' ' | '•' | '\u{e000}'..='\u{f8ff}');
        let text = text.replace(WORD_JOINER, "");
        match self.scope.texts {
            _ if text.chars().all(is_decoration) => {}
            TextHandling::Dropped => {}
            TextHandling::OfControl(index) => {
                if let ItemKind::Control(item) = &mut self.outline.items[index].kind {
                    item.details.push(text);
                }
            }
            texts => self.push_text(text, texts == TextHandling::Announced, bounds),
        }
    }

    fn custom(&mut self, _: Option<&Id>, bounds: Rectangle, state: &mut dyn Any) {
        if let Some(control) = state.downcast_ref() {
            self.control(control, bounds);
        } else if let Some(board) = state.downcast_ref() {
            self.board(board, bounds);
        } else if let Some(mark) = state.downcast_ref::<Mark>() {
            self.mark(mark.clone(), bounds);
        }
    }
}
