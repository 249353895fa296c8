use iced::widget::{center, column, row, space};
use iced::{Center, Element, Fill, Size};

use super::chart::{self, Bar};
use super::figures::{Figures, Marked};
use super::{Message, Statistics};
use crate::game::Direction;
use crate::theme::Theme;
use crate::ui::icon::Icon;
use crate::ui::keys::Command;
use crate::ui::look::{BODY_TEXT, Look, MEDIUM, SMALL, Tone};
use crate::ui::{board, font, words};

const MOST_SCORE_BARS: usize = 48;
const MOST_TILE_BARS: usize = 7;

impl Statistics {
    pub fn view<'a>(&'a self, theme: &'a Theme, window: Size) -> Element<'a, Message> {
        let look = Look::for_window(theme, window);
        let (width, has_others) = (look.page_width(window), !self.other_modes().is_empty());
        let turn = |icon, tip, direction| {
            look.icon_button(
                icon,
                Tone::Quiet,
                tip,
                has_others.then_some(Message::Command(Command::Move(direction))),
            )
        };
        let chooser = row![
            turn(Icon::PREVIOUS, "Previous mode (←)", Direction::Left),
            look.bold(self.mode.to_string(), 18.0).width(Fill).center(),
            turn(Icon::NEXT, "Next mode (→)", Direction::Right),
        ];
        let (hint, body) = match &self.figures {
            None => ("Counting…".into(), space().into()),
            Some(figures) if figures.scores.is_empty() => {
                let advice =
                    format!("Play {}, and its scores and wins are charted here.", self.mode);
                (String::new(), look.empty(Icon::STATISTICS, "No games in this mode yet", advice))
            }
            Some(figures) => {
                let hint = format!(
                    "{}\n* and hollow bars had help",
                    words::count(figures.scores.len(), "game")
                );
                (hint, self.report(figures, look, width))
            }
        };
        let body = column![chooser.align_y(Center), body].spacing(look.px(SMALL));
        look.page(
            ["Statistics".into(), hint],
            Message::Command(Command::Back),
            width,
            look.inset(body),
        )
    }

    fn report<'a>(&self, figures: &Figures, look: Look<'a>, width: f32) -> Element<'a, Message> {
        let (colors, target, gap) =
            (look.theme.colors, self.mode.side.target(), look.px(1.5 * SMALL));
        let panel = |name: String, value: String| {
            let size = font::size_to_fit(&value, width / 2.0 - 2.0 * gap).min(look.px(18.0));
            let content =
                column![look.text(name, 12.0), look.bold(value, 17.0).size(size)].align_x(Center);
            center(content)
                .height(look.px(48.0))
                .style(look.filled(colors.panel, colors.panel_prose()))
        };
        let marked = |figure: Option<Marked>, write: fn(u64) -> String| {
            figure.map_or("–".into(), |figure| {
                write(figure.value) + if figure.is_aided { " *" } else { "" }
            })
        };
        let heading = |name: &'a str, note: String| {
            row![look.bold(name, BODY_TEXT), space::horizontal(), look.text(note, 12.0)]
                .align_y(Center)
        };

        let rate = figures.percent_won().map_or("no game is won or over yet".into(), |percent| {
            format!("{percent}% ({} won, {} lost)", figures.wins, figures.losses)
        });
        let meter = look.meter(figures.percent_won().unwrap_or(0) as f32 / 100.0);

        let bars = figures.score_bars(MOST_SCORE_BARS);
        let mut dates = [figures.scores.first(), figures.scores.last()]
            .into_iter()
            .flatten()
            .map(|(start, _)| words::date(*start))
            .collect::<Vec<_>>();
        dates.dedup();
        let peak = bars.iter().map(|bar| bar.value).max().unwrap_or(0);
        let scale = words::dotted([
            Some(format!("up to {}", words::grouped(peak))),
            (bars.len() < figures.scores.len()).then(|| "best per bar".into()),
        ]);
        let ink = colors.accent.readable_on(colors.background, 3.0);
        let scores = bars.into_iter().map(|bar| Bar {
            value: bar.value,
            color: ink,
            is_hollow: bar.is_aided,
            labels: None,
        });
        let axis = row![
            look.text(dates[0].clone(), 11.0),
            space::horizontal(),
            dates.get(1).map(|last| look.text(last.clone(), 11.0))
        ];

        let panels = column![
            row![
                panel("Best".into(), words::grouped(figures.best.overall)),
                panel("Unaided best".into(), words::grouped(figures.best.unaided))
            ]
            .spacing(gap),
            row![
                panel(
                    format!("Fewest moves to {target}"),
                    marked(figures.fewest_moves, words::grouped)
                ),
                panel(format!("Least time to {target}"), marked(figures.least_ms, words::duration))
            ]
            .spacing(gap),
        ];
        column![
            panels.spacing(gap),
            column![heading("Win rate", rate), meter].spacing(look.px(SMALL)),
            column![heading("Score over time", scale), chart::bars(look, scores.collect()), axis]
                .spacing(2.0),
            column![
                heading("Top tiles", "games with each".into()),
                chart::bars(look, tile_bars(figures, look))
            ],
        ]
        .spacing(look.px(MEDIUM + SMALL))
        .into()
    }
}

/// The largest tiles, with any smaller ones counted in the first bar.
fn tile_bars(figures: &Figures, look: Look<'_>) -> Vec<Bar> {
    let lumped = figures.top_tiles.len().saturating_sub(MOST_TILE_BARS);
    let smaller: usize = figures.top_tiles.values().take(lumped).sum();
    let bars = figures.top_tiles.iter().skip(lumped).enumerate().map(|(index, (&tile, &games))| {
        let (value, prefix) =
            if index == 0 && lumped > 0 { (games + smaller, "2–") } else { (games, "") };
        let labels = [words::grouped(value as u64), format!("{prefix}{}", board::number(tile))];
        Bar {
            value: value as u64,
            color: look.theme.tile(tile).color,
            is_hollow: false,
            labels: Some(labels),
        }
    });
    bars.collect()
}
