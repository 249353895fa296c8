use game_core::Direction;
use iced::widget::{center, column, row, space};
use iced::{Center, Element, Fill};

use super::chart::{self, Bar};
use super::figures::{Figures, Marked};
use super::{Message, Statistics};
use crate::keys::Command;
use crate::language::{Phrase, say};
use crate::ui::icon::Icon;
use crate::ui::look::{BODY_TEXT, Look, MEDIUM, SMALL, Tone};
use crate::ui::{board, rules, words};

const MOST_SCORE_BARS: usize = 48;
const MOST_TILE_BARS: usize = 7;

impl Statistics {
    pub fn view<'a>(&'a self, look: Look<'a>) -> Element<'a, Message> {
        let mode = rules::mode_name(self.mode);
        let (width, has_others) = (look.page_width(), !self.other_modes().is_empty());
        let turn = |icon, tip, direction| {
            look.icon_button(
                icon,
                Tone::Quiet,
                look.with_key(tip, Command::Move(direction)),
                has_others.then_some(Message::Command(Command::Move(direction))),
            )
        };
        let chooser = row![
            turn(Icon::PREVIOUS, say!("previous-mode"), Direction::Left),
            look.bold(mode.clone(), 18.0).width(Fill).center(),
            turn(Icon::NEXT, say!("next-mode"), Direction::Right),
        ];
        let (hint, body) = match &self.figures {
            None => (say!("counting"), space().into()),
            Some(figures) if figures.scores.is_empty() => {
                let advice = say!("no-statistics-advice", mode = mode);
                (Phrase::default(), look.empty(Icon::STATISTICS, say!("no-statistics"), advice))
            }
            Some(figures) => {
                let hint =
                    say!("statistics-caption", games = say!("games", count = figures.scores.len()));
                (hint, self.report(figures, look, width))
            }
        };
        let body = column![chooser.align_y(Center), body].spacing(look.px(SMALL));
        look.page(
            [Command::Statistics.name(), hint],
            Message::Command(Command::Back),
            width,
            look.inset(body),
        )
    }

    fn report<'a>(&self, figures: &Figures, look: Look<'a>, width: f32) -> Element<'a, Message> {
        let (colors, target, gap) =
            (look.theme.colors, self.mode.side.target(), look.px(1.5 * SMALL));
        let panel = |name: Phrase, value: Phrase| {
            let value = look.fitted(value, 17.0, width / 2.0 - 2.0 * gap);
            let content = column![look.text(name, 12.0), value].align_x(Center);
            center(content)
                .height(look.px(48.0))
                .style(look.filled(colors.panel, colors.panel_prose()))
        };
        let marked = |figure: Option<Marked>, write: fn(u64) -> Phrase| {
            figure.map_or("–".into(), |figure| {
                let value = write(figure.value);
                if figure.is_aided { say!("aided-figure", figure = value) } else { value }
            })
        };
        let heading = |name: Phrase, note: Phrase| {
            row![look.bold(name, BODY_TEXT), space::horizontal(), look.text(note, 12.0)]
                .align_y(Center)
        };

        let rate = figures.percent_won().map_or(say!("no-results"), |percent| {
            say!("wins-and-losses", percent = percent, wins = figures.wins, losses = figures.losses)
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
            Some(say!("up-to", score = peak)),
            (bars.len() < figures.scores.len()).then(|| say!("best-per-bar")),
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
                panel(say!("best-score"), figures.best.overall.into()),
                panel(say!("unaided-best"), figures.best.unaided.into())
            ]
            .spacing(gap),
            row![
                panel(
                    say!("fewest-moves", target = target.to_string()),
                    marked(figures.fewest_moves, Phrase::Number)
                ),
                panel(
                    say!("least-time", target = target.to_string()),
                    marked(figures.least_ms, words::duration)
                )
            ]
            .spacing(gap),
        ];
        column![
            panels.spacing(gap),
            column![heading(say!("win-rate"), rate), meter].spacing(look.px(SMALL)),
            column![
                heading(say!("score-over-time"), scale),
                chart::bars(look, scores.collect()),
                axis
            ]
            .spacing(2.0),
            column![
                heading(say!("top-tiles"), say!("games-with-each")),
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
        let labels = [value.into(), format!("{prefix}{}", board::number(tile)).into()];
        Bar {
            value: value as u64,
            color: look.theme.tile(tile).color,
            is_hollow: false,
            labels: Some(labels),
        }
    });
    bars.collect()
}
