//! Numbers, dates and the week, as Unicode's locale data has them for a language and a region.

use std::cell::Cell;

use fluent_bundle::FluentValue;
use icu_calendar::Gregorian;
use icu_calendar::week::WeekInformation;
use icu_datetime::FixedCalendarDateTimeFormatter as DateFormatter;
use icu_datetime::fieldsets::{E, MD, YM, YMD};
use icu_decimal::DecimalFormatter;
use icu_decimal::input::Decimal;
use icu_locale_core::Locale;
use icu_locale_core::extensions::unicode::{key, value};
use jiff::civil::{Date, Weekday};
use unic_langid::LanguageIdentifier;

use crate::Language;

/// The locale data is compiled in and falls back to the root locale, so lookups cannot fail.
const HAS_DATA: &str = "locale data";

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum DateForm {
    /// 9 Mar
    Day,
    /// 9 Mar 2026
    DayAndYear,
    /// March 2026
    MonthAndYear,
    /// Mon
    Weekday,
}

impl Language {
    pub fn first_weekday(self) -> Weekday {
        let week = WeekInformation::try_new((&locale(&self.identifier())).into()).expect(HAS_DATA);
        Weekday::from_monday_one_offset(week.first_weekday as i8).expect("both count from Monday")
    }

    /// Writes `digits` with its last `decimals` digits after the decimal mark.
    pub(super) fn write_number(self, digits: u64, decimals: i16) -> String {
        let mut number = Decimal::from(digits);
        number.multiply_pow10(-decimals);
        number.pad_end(-decimals);
        let mut locale = locale(&match self.numbers {
            Some((language, region)) => LanguageIdentifier::from_parts(language, None, region, &[]),
            None => self.identifier(),
        });
        // The fonts have no other digits.
        locale.extensions.unicode.keywords.set(key!("nu"), value!("latn"));
        let formatter = DecimalFormatter::try_new((&locale).into(), Default::default());
        formatter.expect(HAS_DATA).format(&number).to_string()
    }

    pub(super) fn write_date(self, date: Date, form: DateForm) -> String {
        let [month, day] = [date.month(), date.day()].map(i8::unsigned_abs);
        let date = icu_calendar::Date::try_new_gregorian(date.year().into(), month, day)
            .expect("both allow the years -9999 to 9999");
        let locale = (&locale(&self.identifier())).into();
        // Each set of fields is a type of its own, so that only its data is linked.
        macro_rules! with {
            ($fields:expr) => {{
                let formatter = DateFormatter::<Gregorian, _>::try_new(locale, $fields);
                formatter.expect(HAS_DATA).format(&date).to_string()
            }};
        }
        match form {
            DateForm::Day => with!(MD::medium()),
            DateForm::DayAndYear => with!(YMD::medium()),
            DateForm::MonthAndYear => with!(YM::long()),
            DateForm::Weekday => with!(E::short()),
        }
    }
}

thread_local! {
    /// The language of the message that is being filled in. Fluent passes its formatter no state.
    pub static MESSAGE_LANGUAGE: Cell<Language> = Cell::default();
}

/// Fluent does not group digits by itself.
pub fn number_in_message<Cache>(value: &FluentValue<'_>, _: &Cache) -> Option<String> {
    let FluentValue::Number(number) = value else { return None };
    Some(MESSAGE_LANGUAGE.get().write_number(number.value as u64, 0))
}

fn locale(language: &LanguageIdentifier) -> Locale {
    language.to_string().parse().expect("a valid tag")
}
