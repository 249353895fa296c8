mod files;

use std::io;

use jiff::civil::{Weekday, date};

use super::*;

fn in_locale(locale: &str) -> Language {
    Language::for_locale(locale).unwrap().with_formats(locale, locale)
}

/// Takes variables as `LANG=en_US LC_TIME=en_DK`.
fn in_environment(environment: &str) -> locale::Locales {
    locale::of_environment(|name| {
        let mut pairs = environment.split(' ').filter_map(|pair| pair.split_once('='));
        pairs.find(|(known, _)| *known == name).map(|(_, value)| value.to_owned())
    })
}

/// A number by itself, a number within a message, and a date.
fn samples(locales: &locale::Locales) -> [String; 3] {
    let day = Phrase::Date(date(2026, 3, 9), DateForm::DayAndYear);
    let phrases = [Phrase::Number(12_480), tr!("gain", points = 12_480_u64), day];
    phrases.map(|phrase| Language::of_locales(locales).write(phrase))
}

#[test]
fn locales_choose_their_language() {
    for (locales, tag) in [
        ("en en_GB.UTF-8 C C.UTF-8 POSIX", Some("en")),
        ("zh zh_CN.UTF-8 zh-SG zh-Hans-HK", Some("zh-Hans")),
        ("zh_TW zh_HK zh_MO ZH-HANT zh-Hant-CN", Some("zh-Hant")),
        ("ja ja_JP.eucJP", Some("ja")),
        ("pt_BR pt_PT.UTF-8", Some("pt")),
        ("es_MX es-419 es_ES@euro", Some("es")),
        ("de_AT de_CH", Some("de")),
        ("uk_UA", Some("uk")),
        ("ru_UA", Some("ru")),
        ("nl_NL jav ", None),
    ] {
        for locale in locales.split(' ') {
            assert_eq!(Language::for_locale(locale).map(Language::tag), tag, "{locale}");
        }
    }
}

#[test]
fn the_environment_is_read_as_gettext_reads_it() {
    for (environment, messages, dates) in [
        ("LC_ALL=de_DE LANG=ja_JP LC_TIME=en_GB", "de_DE", "de_DE"),
        ("LC_MESSAGES=de_DE LANG=ja_JP", "de_DE", "ja_JP"),
        ("LC_ALL= LANG=ja_JP LC_TIME=en_GB", "ja_JP", "en_GB"),
        ("LC_ALL=C LANGUAGE=ja", "C", "C"),
        ("LANG=POSIX LANGUAGE=ja", "POSIX", "POSIX"),
        ("LC_ALL=de_DE LANGUAGE=fr:ja", "fr ja de_DE", "de_DE"),
        ("LANGUAGE=ja", "ja", ""),
    ] {
        let locales = in_environment(environment);
        assert_eq!(locales.messages.join(" "), messages, "{environment}");
        assert_eq!(locales.dates, dates, "{environment}");
    }
}

#[test]
fn numbers_follow_lc_numeric_and_dates_lc_time() {
    for (environment, number, day) in [
        ("LANG=en_US.UTF-8 LC_TIME=en_DK.UTF-8", "12,480", "9 Mar 2026"),
        ("LANG=en_US.UTF-8 LC_NUMERIC=en_DK.UTF-8", "12.480", "Mar 9, 2026"),
        ("LANG=en_US LC_NUMERIC=ru_RU", "12\u{a0}480", "Mar 9, 2026"),
        ("LANG=de_DE LC_NUMERIC=en_US", "12,480", "09.03.2026"),
        ("LANG=de_DE LC_NUMERIC=C", "12,480", "09.03.2026"),
        ("LC_ALL=en_US LC_NUMERIC=de_DE LC_TIME=en_GB", "12,480", "Mar 9, 2026"),
        ("LANGUAGE=de", "12.480", "09.03.2026"),
        ("LANG=en_US LC_NUMERIC=no!such@locale", "12,480", "Mar 9, 2026"),
    ] {
        let expected = [number, &format!("+{number}"), day];
        assert_eq!(samples(&in_environment(environment)), expected, "{environment}");
    }
}

#[test]
fn on_windows_and_macos_formats_follow_the_region_and_not_the_display_language() {
    for (regional_format, number, day) in [
        ("en-US", "12,480", "Mar 9, 2026"),
        ("de-DE", "12.480", "9 Mar 2026"),
        ("en_GB", "12,480", "9 Mar 2026"),
        ("en_US@rg=dezzzz", "12.480", "9 Mar 2026"),
        ("en_US@calendar=gregorian;rg=atzzzz", "12\u{a0}480", "9 Mar 2026"),
        ("", "12,480", "Mar 9, 2026"),
    ] {
        let locales = locale::of_settings(vec!["en-US".into()], regional_format);
        assert_eq!(samples(&locales), [number, &format!("+{number}"), day], "{regional_format}");
    }
}

#[test]
fn a_file_that_a_sandbox_lends_is_called_by_its_name() {
    for (path, shown) in [
        ("/run/user/1000/doc/3f2a9c/my game.toml", "my game.toml"),
        ("/run/flatpak/doc/3f2a9c/sand.zip", "sand.zip"),
        ("/run/user/1000/gvfs/share/game.toml", "/run/user/1000/gvfs/share/game.toml"),
        ("/home/ann/doc/2048/game.toml", "/home/ann/doc/2048/game.toml"),
    ] {
        let notice = tr!("exported", file = &std::path::PathBuf::from(path));
        assert_eq!(notice.to_string(), format!("Exported to {shown}"));
    }
}

#[test]
fn numbers_follow_the_language_and_the_region() {
    for (locale, whole, tenths) in [
        ("en_US", "1,234,567", "0.5"),
        ("en_IN", "12,34,567", "0.5"),
        ("de_DE", "1.234.567", "0,5"),
        ("es_MX", "1,234,567", "0.5"),
        ("fr_FR", "1\u{202f}234\u{202f}567", "0,5"),
    ] {
        let language = in_locale(locale);
        assert_eq!(language.write(1_234_567_u64), whole);
        assert_eq!(language.write(tr!("gain", points = 1_234_567_u64)), format!("+{whole}"));
        assert_eq!(language.write(Phrase::Tenths(5)), tenths);
        assert_eq!(language.write(Phrase::Stopwatch("1:20.5".into())), format!("1:2{tenths}"));
    }
}

#[test]
fn dates_and_weeks_follow_the_language_and_the_region() {
    for (locale, written, first_weekday) in [
        ("en_US", "Mar 9, 2026", Weekday::Sunday),
        ("en_GB", "9 Mar 2026", Weekday::Monday),
        ("pt_BR", "9 de mar. de 2026", Weekday::Sunday),
        ("de", "09.03.2026", Weekday::Monday),
        ("zh_CN", "2026年3月9日", Weekday::Monday),
        ("ko", "2026. 3. 9.", Weekday::Sunday),
    ] {
        let language = in_locale(locale);
        assert_eq!(language.write(Phrase::Date(date(2026, 3, 9), DateForm::DayAndYear)), written);
        assert_eq!(language.first_weekday(), first_weekday, "{locale}");
    }
}

#[test]
fn plurals_follow_the_language() {
    let moves = [1_u64, 3, 11, 21].map(|count| in_locale("ru").write(tr!("moves", count = count)));
    assert_eq!(moves, ["1 ход", "3 хода", "11 ходов", "21 ход"]);
}

#[test]
fn a_players_text_stays_text() {
    let name = "{ $file } { -x }\n*[a]";
    assert_eq!(tr!("exported", file = name).to_string(), format!("Exported to {name}"));
}

#[test]
fn a_cause_keeps_its_message_through_an_io_error() {
    assert_eq!(Phrase::from(io::Error::other(tr!("cause-empty"))), tr!("cause-empty"));
    assert_eq!(Phrase::from(io::Error::from(io::ErrorKind::StorageFull)), tr!("cause-disk-full"));
}

#[test]
fn a_cause_that_opens_a_sentence_gets_a_capital_but_a_files_name_does_not() {
    assert_eq!(tr!("cause-empty").opening().to_string(), "It is empty");
    let placed = tr!("cause-at", place = "sand.toml", reason = tr!("cause-empty"));
    assert_eq!(placed.opening().to_string(), "sand.toml: it is empty");
}
