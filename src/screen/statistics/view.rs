use game_core::Direction;
use iced::widget::{center, column, row, space};
use iced::{Center, Fill};

use super::chart::{self, Bar};
use super::figures::{Figures, Marked};
use super::{Message, Statistics};
use crate::keys::Command;
use crate::language::{Phrase, tr};
use crate::ui::TextSize::{Body, Caption, Title};
use crate::ui::{Element, Emphasis, Icon, MEDIUM, SMALL, ViewContext, board, phrases, rules};

const MOST_SCORE_BARS: usize = 48;
const MOST_TILE_BARS: usize = 7;

impl Statistics {
    pub(super) fn page<'a>(&'a self, ui: ViewContext<'a>) -> Element<'a, Message> {
        let mode = rules::mode_name(self.mode);
        let (width, has_others) = (ui.page_width(), !self.other_modes().is_empty());
        let turn = |icon, label, direction| {
            ui.icon_button(icon, Emphasis::Quiet, label, Command::Move(direction), has_others)
        };
        let chooser = row![
            turn(Icon::PREVIOUS, tr!("previous-mode"), Direction::Left),
            ui.bold(mode.clone(), Title).width(Fill).center(),
            turn(Icon::NEXT, tr!("next-mode"), Direction::Right),
        ];
        let (hint, body) = match &self.figures {
            None => (tr!("counting"), space().into()),
            Some(figures) if figures.scores.is_empty() => {
                let advice = tr!("no-statistics-advice", mode = mode);
                (Phrase::default(), ui.empty(Icon::STATISTICS, tr!("no-statistics"), advice))
            }
            Some(figures) => {
                let hint =
                    tr!("statistics-caption", games = tr!("games", count = figures.scores.len()));
                (hint, self.report(figures, ui, width))
            }
        };
        let body = column![chooser.align_y(Center), body].spacing(ui.px(SMALL));
        ui.page([Command::Statistics.name(), hint], width, ui.inset(body))
    }

    fn report<'a>(
        &self,
        figures: &Figures,
        ui: ViewContext<'a>,
        width: f32,
    ) -> Element<'a, Message> {
        let (colors, target, gap) = (ui.theme.colors, self.mode.shape.target(), ui.px(1.5 * SMALL));
        let panel = |name: Phrase, value: Phrase| {
            let value = ui.fitted(value, Title, width / 2.0 - 2.0 * gap);
            let content = column![ui.text(name, Caption), value].align_x(Center);
            center(content).height(ui.px(48.0)).class(ui.card())
        };
        let marked = |figure: Option<Marked>, write: fn(u64) -> Phrase| {
            figure.map_or("–".into(), |figure| {
                let value = write(figure.value);
                if figure.is_aided { tr!("aided-figure", figure = value) } else { value }
            })
        };
        let heading = |name: Phrase, note: Phrase| {
            row![ui.bold(name, Body), space::horizontal(), ui.text(note, Caption)].align_y(Center)
        };

        let rate = figures.percent_won().map_or(tr!("no-results"), |percent| {
            tr!("wins-and-losses", percent = percent, wins = figures.wins, losses = figures.losses)
        });
        let meter = ui.meter(figures.percent_won().unwrap_or(0) as f32 / 100.0);

        let bars = figures.score_bars(MOST_SCORE_BARS);
        let mut dates = [figures.scores.first(), figures.scores.last()]
            .into_iter()
            .flatten()
            .map(|(start, _)| phrases::date(*start))
            .collect::<Vec<_>>();
        dates.dedup();
        let peak = bars.iter().map(|bar| bar.value).max().unwrap_or(0);
        let scale = phrases::dotted([
            Some(tr!("up-to", score = peak)),
            (bars.len() < figures.scores.len()).then(|| tr!("best-per-bar")),
        ]);
        let ink = colors.accent.readable_on(colors.background, 3.0);
        let scores = bars.into_iter().map(|bar| Bar {
            value: bar.value,
            color: ink,
            is_hollow: bar.is_aided,
            labels: None,
        });
        let axis = row![
            ui.text(dates[0].clone(), Caption),
            space::horizontal(),
            dates.get(1).map(|last| ui.text(last.clone(), Caption))
        ];

        let panels = column![
            row![
                panel(tr!("best-score"), figures.best.overall.into()),
                panel(tr!("unaided-best"), figures.best.unaided.into())
            ]
            .spacing(gap),
            row![
                panel(
                    tr!("fewest-moves", target = target.to_string()),
                    marked(figures.fewest_moves, Phrase::Number)
                ),
                panel(
                    tr!("least-time", target = target.to_string()),
                    marked(figures.least_ms, phrases::duration)
                )
            ]
            .spacing(gap),
        ];
        column![
            panels.spacing(gap),
            column![heading(tr!("win-rate"), rate), meter].spacing(ui.px(SMALL)),
            column![
                heading(tr!("score-over-time"), scale),
                chart::bars(ui, scores.collect()),
                axis
            ]
            .spacing(2.0),
            column![
                heading(tr!("top-tiles"), tr!("games-with-each")),
                chart::bars(ui, tile_bars(figures, ui))
            ],
        ]
        .spacing(ui.px(MEDIUM + SMALL))
        .into()
    }
}

/// The largest tiles, with any smaller ones counted in the first bar.
fn tile_bars(figures: &Figures, ui: ViewContext<'_>) -> Vec<Bar> {
    let lumped = figures.top_tiles.len().saturating_sub(MOST_TILE_BARS);
    let smaller: usize = figures.top_tiles.values().take(lumped).sum();
    let bars = figures.top_tiles.iter().skip(lumped).enumerate().map(|(index, (&tile, &games))| {
        let (value, prefix) =
            if index == 0 && lumped > 0 { (games + smaller, "2–") } else { (games, "") };
        let labels = [value.into(), format!("{prefix}{}", board::number(tile)).into()];
        Bar {
            value: value as u64,
            color: ui.theme.tile(tile).color,
            is_hollow: false,
            labels: Some(labels),
        }
    });
    bars.collect()
}
