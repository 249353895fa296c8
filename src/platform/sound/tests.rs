use game_core::{Direction, Game, Rules};

use super::clip::{ClipPlayer, Clips};
use super::mixer::Mixer;
use super::*;

fn merge(exponent: u8) -> Sound {
    Sound::Merge(vec![Tile::from_rank(exponent)])
}

fn every_sound() -> Vec<Sound> {
    let chord = Sound::Merge((2..9).map(Tile::from_rank).collect());
    let top = [5, 11, 40].map(|exponent| Sound::TopTile(Tile::from_rank(exponent)));
    [Sound::Slide, merge(2), merge(40), chord, Sound::Loss, Sound::Win]
        .into_iter()
        .chain(top)
        .collect()
}

fn peak<'a>(samples: impl IntoIterator<Item = &'a f32>) -> f32 {
    samples.into_iter().fold(0.0, |peak, sample| sample.abs().max(peak))
}

#[test]
fn every_sound_is_heard_is_short_and_starts_and_ends_without_a_click() {
    for sound in every_sound() {
        let samples = synth::samples(&sound, 1.0);
        assert!((0.05..=synth::PEAK).contains(&peak(&samples)), "{sound:?}");
        assert!((samples.len() as f32) < IDLE_TIMEOUT.as_secs_f32() * RATE as f32, "{sound:?}");
        assert!(peak([&samples[0], &samples[samples.len() - 1]]) < 0.001, "{sound:?}");
    }
}

#[test]
fn a_merge_rises_with_its_tile() {
    let crossings = |exponent| {
        let samples = synth::samples(&merge(exponent), 1.0);
        samples[2000..10_000].windows(2).filter(|pair| pair[0] < 0.0 && pair[1] >= 0.0).count()
    };
    let pitches: Vec<_> = (2..=17).map(crossings).collect();
    assert!(pitches.is_sorted_by(|lower, higher| lower < higher), "{pitches:?}");
}

#[test]
fn sounds_at_any_rate_neither_clip_nor_queue() {
    for sound in [merge(17), Sound::Win] {
        let samples = synth::samples(&sound, 1.0);
        for apart in [0, 1, 100, 2000] {
            let mut mixer = Mixer::default();
            for _ in 0..12 {
                mixer.add(&samples);
                assert!(peak(&mixer.0) < 1.0, "{sound:?}, {apart} samples apart");
                assert_eq!(mixer.0.len(), samples.len());
                mixer.0.drain(..apart);
            }
        }
    }
}

#[test]
fn a_move_gets_its_most_important_sound() {
    let mut game =
        Game::from_board(Rules::CLASSIC, "2,2,0/8,8,0/0,0,0".parse().unwrap(), 1).unwrap();
    game.play(Direction::Left);
    let played = || GameEvent::Played(game.last_step().unwrap());
    let [four, sixteen] = [2, 4].map(Tile::from_rank);
    for (events, sound) in [
        (vec![played()], Some(Sound::Merge(vec![four, sixteen]))),
        (vec![played(), GameEvent::TopTile(sixteen)], Some(Sound::TopTile(sixteen))),
        (vec![played(), GameEvent::TopTile(sixteen), GameEvent::Won], Some(Sound::Win)),
        (vec![played(), GameEvent::Jumped], None),
        (vec![played(), GameEvent::Lost, GameEvent::Jumped], Some(Sound::Loss)),
        (vec![GameEvent::Blocked(Direction::Up)], None),
    ] {
        assert_eq!(Sound::of(&events), sound);
    }
}

#[test]
fn volume_zero_starts_no_thread() {
    let mut speaker = Speaker::default();
    speaker.play(Sound::Win, Volume::OFF, Instant::now());
    assert!(speaker.requests.is_none());
    speaker.play(Sound::Win, Volume::QUIET, Instant::now());
    assert!(speaker.requests.is_some());
}

#[derive(Default)]
struct Recorder(Vec<u8>);

impl ClipPlayer for Recorder {
    fn play(&mut self, wav: Vec<u8>) {
        self.0 = wav;
    }
}

#[test]
fn a_clip_is_a_wav_file() {
    let mut clips = Clips::<Recorder>::default();
    assert!(clips.open());
    clips.play(&[0.0, 0.0]);
    // As Python's wave module writes two samples of silence.
    let file = b"RIFF(\0\0\0WAVEfmt \x10\0\0\0\x01\0\x01\0D\xac\0\0\x88X\x01\0\x02\0\x10\0data\x04\0\0\0\0\0\0\0";
    assert_eq!(clips.player.0, file);
    clips.close();
    assert!(clips.player.0.is_empty());
}
