//! Numbers, dates and the week, as Unicode's locale data has them for a language and a region.

use std::convert::Infallible;

use fluent_bundle::FluentValue;
use icu_calendar::Gregorian;
use icu_calendar::week::WeekInformation;
use icu_datetime::FixedCalendarDateTimeFormatter as DateFormatter;
use icu_datetime::fieldsets::{E, MD, YM, YMD};
use icu_decimal::DecimalFormatter;
use icu_decimal::input::Decimal;
use icu_locale_core::Locale;
use intl_memoizer::{IntlLangMemoizer, Memoizable};
use jiff::civil::{Date, Weekday};
use unic_langid::LanguageIdentifier;

use super::Language;

/// The data is compiled in, and falls back to that of no locale.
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

    /// The last so many digits are decimals.
    pub(super) fn write_number(self, digits: u64, decimals: i16) -> String {
        let mut number = Decimal::from(digits);
        number.multiply_pow10(-decimals);
        number.pad_end(-decimals);
        Numbers::of(&self.identifier()).0.format(&number).to_string()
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

/// Fluent does not group digits by itself.
pub fn number_in_message(value: &FluentValue<'_>, cache: &IntlLangMemoizer) -> Option<String> {
    let FluentValue::Number(number) = value else { return None };
    let number = Decimal::from(number.value as u64);
    cache.with_try_get((), |numbers: &Numbers| numbers.0.format(&number).to_string()).ok()
}

struct Numbers(DecimalFormatter);

impl Numbers {
    fn of(language: &LanguageIdentifier) -> Self {
        let formatter = DecimalFormatter::try_new((&locale(language)).into(), Default::default());
        Self(formatter.expect(HAS_DATA))
    }
}

impl Memoizable for Numbers {
    type Args = ();
    type Error = Infallible;

    fn construct(language: LanguageIdentifier, (): ()) -> Result<Self, Infallible> {
        Ok(Self::of(&language))
    }
}

fn locale(language: &LanguageIdentifier) -> Locale {
    language.to_string().parse().expect("a valid tag")
}
