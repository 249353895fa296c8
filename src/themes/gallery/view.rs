use i18n::tr;
use iced::widget::{Row, column, container, mouse_area, row, space};
use iced::{Center, Fill, Padding, Shrink};
use theme::Group;

use super::card::Marks;
use super::layout::CardLayout;
use super::{Gallery, Message};
use crate::app::Place;
use crate::app::screen::Context;
use crate::keys::Command;
use crate::ui::TextSize::{Caption, Label, Title};
use crate::ui::board::BoardPane;
use crate::ui::reader::Mark;
use crate::ui::{CONTROL, Element, Emphasis, GAP, Icon, LARGE, MEDIUM, SMALL, ViewContext};
use theme::{SYSTEM, same_name};

const PREVIEW: f32 = 120.0;

impl Gallery {
    pub(super) fn page<'a>(
        &'a self,
        ui: ViewContext<'a>,
        context: Context<'a>,
    ) -> Element<'a, Message> {
        let selected = context.themes.appearance.wanted();
        let groups =
            [tr!("group-featured"), tr!("group-colors"), tr!("group-accessible"), tr!("group-own")];
        let groups = Group::ALL
            .into_iter()
            .zip(groups)
            .map(|(group, name)| ui.segment(name, group == self.group, Message::Group(group)));
        let cards = match self.group == Group::Own && self.shown().is_empty() {
            true => ui.empty(Icon::THEME, tr!("no-own-themes"), tr!("no-own-themes-advice")),
            false => self.cards(ui, selected),
        };
        let [groups, buttons] = [ui.segmented(groups), self.buttons(ui.at_foot())]
            .map(|row| ui.inset(container(container(row).max_width(ui.px(520.0))).center_x(Fill)));
        let body = column![ui.inset(self.appearance(ui, context)), groups, cards, buttons]
            .spacing(ui.px(GAP));
        ui.page(Place::Themes.name(), body)
    }

    /// The choice between the player's light and dark themes. Where the board is out of view, a small
    /// one previews the theme.
    fn appearance<'a>(
        &self,
        ui: ViewContext<'a>,
        Context { current, themes, .. }: Context<'a>,
    ) -> Element<'a, Message> {
        let [light, dark] = self.cards.pair();
        let pair = themes.appearance.pair();
        let is_chosen = |is_dark: Option<bool>| {
            same_name(
                themes.selected(),
                is_dark.map_or(SYSTEM, |is_dark| &pair[usize::from(is_dark)]),
            )
        };
        let choices =
            [(None, tr!("of-system")), (Some(false), tr!("light")), (Some(true), tr!("dark"))];
        let choices = ui.segmented(choices.map(|(is_dark, name)| {
            ui.segment(name, is_chosen(is_dark), Message::SetDark(is_dark))
        }));
        let is_kept =
            self.cards.name(self.previewed).is_none_or(|name| same_name(name, themes.wanted()));
        let note =
            if is_kept { tr!("theme-pair", light = light, dark = dark) } else { tr!("keep-theme") };
        let pair =
            container(ui.prose(note, Caption, Center)).max_height(2.0 * ui.line_height(Caption));
        let choices = column![ui.marked(choices, || Mark::Group(tr!("appearance"))), pair]
            .spacing(ui.px(6.0));
        let has_preview = !ui.is_in_panel && ui.window.height >= ui.px(660.0);
        let preview = has_preview.then(|| {
            let board = container(BoardPane::picture(current.game().board(), ui))
                .width(ui.px(PREVIEW))
                .height(ui.px(PREVIEW));
            ui.marked(board, || Mark::Silent)
        });
        let title = has_preview.then(|| ui.label(ui.theme.shown_title(), Title));
        row![preview, column![title, choices].spacing(ui.px(MEDIUM)).align_x(Center)]
            .spacing(ui.px(LARGE))
            .align_y(Center)
            .into()
    }

    /// The buttons on the right act on the previewed theme.
    fn buttons<'a>(&self, ui: ViewContext<'a>) -> Element<'a, Message> {
        let title = self.preview().map(|loaded| loaded.theme.shown_title()).unwrap_or_default();
        let button = |label, emphasis, width, tip, command| {
            let button = ui.button(label, emphasis, width, Some(Message::Command(command)));
            ui.with_tip(button, ui.with_key(tip, command))
        };
        let (secondary, is_own) =
            (Emphasis::Secondary, self.cards.own_name(self.previewed).is_some());
        let delete = is_own
            .then(|| ui.tool(Icon::DELETE, secondary, Command::Delete, self.deletable().is_some()));
        let edit = is_own.then(|| {
            button(
                tr!("edit"),
                secondary,
                Shrink,
                tr!("edit-tip", title = title.clone()),
                Command::Customise,
            )
        });
        let new = ui.action(
            Icon::PLUS,
            tr!("new-theme-short"),
            Emphasis::Primary,
            Fill,
            Some(Message::New),
        );
        let new = ui.with_tip(new, ui.with_key(tr!("new-theme-tip"), Command::NewGame));
        // A theme of the player's own has two more buttons, for which a narrow page lacks the room.
        let labels = [tr!("import"), tr!("share-short"), tr!("new-theme-short"), tr!("edit")];
        let labels = labels.into_iter().take(if is_own { 4 } else { 3 });
        let needed =
            labels.map(|label| ui.width_of(label, Label) + ui.px(2.0 * LARGE + SMALL)).sum::<f32>()
                + ui.px(if is_own { 2.5 } else { 1.5 } * CONTROL);
        let transfer = |icon, label, tip, command| match ui.page_width().min(ui.px(520.0)) < needed
        {
            true => ui.icon_button(icon, secondary, label, command, true),
            false => button(label, secondary, Shrink, tip, command),
        };
        row![
            transfer(Icon::IMPORT, tr!("import"), tr!("import-theme-tip"), Command::Import),
            ui.tool(Icon::OPEN, secondary, Command::OpenFolder, true),
            delete,
            transfer(
                Icon::SHARE,
                tr!("share-short"),
                tr!("share-theme-tip", title = title),
                Command::Export
            ),
            edit,
            new,
        ]
        .spacing(ui.px(SMALL))
        .into()
    }

    fn cards<'a>(&'a self, ui: ViewContext<'a>, selected: &str) -> Element<'a, Message> {
        let (selected, count) = (self.cards.position(selected), self.shown().len());
        let rows = move |area| CardLayout::fit(area).rows(count);
        let list = self.list.view(ui, Message::List, rows, move |area, row| {
            let layout = CardLayout::fit(area);
            let cards = self.shown().skip(row * layout.columns).take(layout.columns).map(|index| {
                let marks = Marks {
                    is_selected: Some(index) == selected,
                    is_previewed: index == self.previewed,
                };
                match self.cards.get(index) {
                    Some(card) => card.view(index, marks, layout, ui),
                    None => space().width(layout.card.width).into(),
                }
            });
            Row::with_children(cards)
                .spacing(layout.gap)
                .height(layout.row_height())
                .padding(Padding::ZERO.left(layout.left))
                .into()
        });
        mouse_area(list).on_move(Message::PointerAt).on_exit(Message::PointerLeft).into()
    }
}
