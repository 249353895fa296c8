//! The one implementation of iced's `Widget`. A custom widget is a [`Decorator`] round some
//! content, and overrides only what it needs.

use iced::advanced::widget::{Operation, Tree, tree};
use iced::advanced::{
    Clipboard, Layout, Shell, Widget, clipboard, layout, mouse, overlay, renderer,
};
use iced::{Event, Length, Rectangle, Size, Vector};
use theme::Theme;

use super::{Element, Renderer};

pub trait Decorator<Message>: Sized {
    /// The state that persists from one view to the next.
    type State: Default + 'static;

    /// Whether the content must not inherit the last view's scrolling, tooltips and the like.
    fn resets_content(&self, _: &Self::State) -> bool {
        false
    }

    fn after_layout(&mut self, _: &mut Self::State, _: &mut Content<'_, '_, Message>) {}

    /// Reports this widget's texts and custom data to an iced `Operation`.
    fn describe(&mut self, _bounds: Rectangle, _: &mut dyn Operation) {}

    /// Advances animations. Called with every event, before [`Self::update`].
    fn animate(&mut self, _: &Event, _: &mut Shell<'_, Message>) {}

    fn update(
        &mut self,
        _: &mut Self::State,
        content: &mut Content<'_, '_, Message>,
        event: &Event,
        cursor: mouse::Cursor,
        shell: &mut Shell<'_, Message>,
    ) {
        content.update(event, cursor, shell);
    }

    fn draw(
        &self,
        _: &Self::State,
        renderer: &mut Renderer,
        _: Area,
        draw_content: impl FnOnce(&mut Renderer),
    ) {
        draw_content(renderer);
    }

    fn around<'a>(self, content: impl Into<Element<'a, Message>>) -> Element<'a, Message>
    where
        Self: 'a,
        Message: 'a,
    {
        Element::new(Decorated { decorator: self, content: content.into() })
    }
}

#[derive(Debug, Clone, Copy)]
pub struct Area {
    pub bounds: Rectangle,
    pub viewport: Rectangle,
}

/// The decorated widget, with the arguments that its `Widget` methods need.
pub struct Content<'a, 'view, Message> {
    element: &'a mut Element<'view, Message>,
    tree: &'a mut Tree,
    layout: Layout<'a>,
    renderer: &'a Renderer,
    clipboard: &'a mut dyn Clipboard,
    viewport: Rectangle,
}

impl<Message> Content<'_, '_, Message> {
    pub fn update(&mut self, event: &Event, cursor: mouse::Cursor, shell: &mut Shell<'_, Message>) {
        let Self { element, tree, layout, renderer, clipboard, viewport } = self;
        let widget = element.as_widget_mut();
        widget.update(tree, event, *layout, cursor, renderer, *clipboard, shell, viewport);
    }

    /// Waits for the program that holds the clipboard.
    pub fn clipboard_text(&self) -> String {
        self.clipboard.read(clipboard::Kind::Standard).unwrap_or_default()
    }

    pub fn bounds(&self) -> Rectangle {
        self.layout.bounds()
    }

    pub fn operate(&mut self, operation: &mut dyn Operation) {
        self.element.as_widget_mut().operate(self.tree, self.layout, self.renderer, operation);
    }
}

struct Decorated<'a, Message, D> {
    decorator: D,
    content: Element<'a, Message>,
}

/// Makes each decorator's state a type of its own, by which iced tells widgets apart.
struct State<T>(T);

impl<Message, D: Decorator<Message>> Widget<Message, Theme, Renderer>
    for Decorated<'_, Message, D>
{
    fn size(&self) -> Size<Length> {
        self.content.as_widget().size()
    }

    fn tag(&self) -> tree::Tag {
        tree::Tag::of::<State<D::State>>()
    }

    fn state(&self) -> tree::State {
        tree::State::new(State(D::State::default()))
    }

    fn children(&self) -> Vec<Tree> {
        vec![Tree::new(&self.content)]
    }

    fn diff(&self, tree: &mut Tree) {
        match self.decorator.resets_content(&tree.state.downcast_ref::<State<_>>().0) {
            true => tree.children = self.children(),
            false => tree.diff_children(&[&self.content]),
        }
    }

    fn layout(
        &mut self,
        tree: &mut Tree,
        renderer: &Renderer,
        limits: &layout::Limits,
    ) -> layout::Node {
        let (State(state), tree) = (tree.state.downcast_mut(), &mut tree.children[0]);
        let node = self.content.as_widget_mut().layout(tree, renderer, limits);
        let (element, layout, viewport) = (&mut self.content, Layout::new(&node), node.bounds());
        let clipboard = &mut clipboard::Null;
        let mut content = Content { element, tree, layout, renderer, clipboard, viewport };
        self.decorator.after_layout(state, &mut content);
        node
    }

    fn operate(
        &mut self,
        tree: &mut Tree,
        layout: Layout<'_>,
        renderer: &Renderer,
        operation: &mut dyn Operation,
    ) {
        self.decorator.describe(layout.bounds(), operation);
        // One level down, so that the operation can tell where the described widget ends.
        operation.traverse(&mut |operation| {
            let (content, tree) = (self.content.as_widget_mut(), &mut tree.children[0]);
            content.operate(tree, layout, renderer, operation);
        });
    }

    fn update(
        &mut self,
        tree: &mut Tree,
        event: &Event,
        layout: Layout<'_>,
        cursor: mouse::Cursor,
        renderer: &Renderer,
        clipboard: &mut dyn Clipboard,
        shell: &mut Shell<'_, Message>,
        &viewport: &Rectangle,
    ) {
        let (State(state), tree) = (tree.state.downcast_mut(), &mut tree.children[0]);
        let element = &mut self.content;
        let mut content = Content { element, tree, layout, renderer, clipboard, viewport };
        self.decorator.animate(event, shell);
        self.decorator.update(state, &mut content, event, cursor, shell);
    }

    fn mouse_interaction(
        &self,
        tree: &Tree,
        layout: Layout<'_>,
        cursor: mouse::Cursor,
        viewport: &Rectangle,
        renderer: &Renderer,
    ) -> mouse::Interaction {
        let (content, tree) = (self.content.as_widget(), &tree.children[0]);
        content.mouse_interaction(tree, layout, cursor, viewport, renderer)
    }

    fn draw(
        &self,
        tree: &Tree,
        renderer: &mut Renderer,
        theme: &Theme,
        style: &renderer::Style,
        layout: Layout<'_>,
        cursor: mouse::Cursor,
        viewport: &Rectangle,
    ) {
        let (State(state), tree) = (tree.state.downcast_ref(), &tree.children[0]);
        let area = Area { bounds: layout.bounds(), viewport: *viewport };
        self.decorator.draw(state, renderer, area, |renderer| {
            self.content.as_widget().draw(tree, renderer, theme, style, layout, cursor, viewport);
        });
    }

    fn overlay<'b>(
        &'b mut self,
        tree: &'b mut Tree,
        layout: Layout<'b>,
        renderer: &Renderer,
        viewport: &Rectangle,
        translation: Vector,
    ) -> Option<overlay::Element<'b, Message, Theme, Renderer>> {
        let (content, tree) = (self.content.as_widget_mut(), &mut tree.children[0]);
        content.overlay(tree, layout, renderer, viewport, translation)
    }
}
