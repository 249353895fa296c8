//! The values of a YAML file, as text. A YAML value would turn `000000` or `1e1e10` into a number, so
//! this takes the parser's events.

use std::collections::BTreeMap;

use i18n::tr;
use saphyr_parser::{Event, Parser};

use crate::Problem;
use crate::problem::Location;

const DEEPEST: usize = 8;
/// Keys and values are cut to this, since an alias or a long key is copied for each use.
const LONGEST: usize = 200;

pub struct NamedValue {
    /// The keys that lead to the value, in lower case. A list's items have an empty key.
    pub path: Vec<String>,
    pub text: String,
    pub location: Location,
}

/// A mapping or a list that has not ended yet.
struct Collection {
    name: String,
    is_mapping: bool,
    /// The key that waits for its value.
    waiting: Option<Location>,
}

pub fn values(text: &str) -> Result<Vec<NamedValue>, Problem> {
    let (mut values, mut open) = (Vec::new(), Vec::<Collection>::new());
    // The values that `&name` has marked for `*name` to repeat.
    let mut anchored = BTreeMap::new();
    let name_of = |key: Option<&Location>| {
        key.and_then(|key| key.key.as_deref()).unwrap_or_default().to_lowercase()
    };
    // YAML forbids the tabs that some editors indent with.
    for event in Parser::new_from_str(&text.replace('\t', "  ")) {
        let (event, span) = event.map_err(|error| {
            Location { line: Some(error.marker().line()), key: None }
                .problem(tr!("cause-syntax", detail = error.info()))
        })?;
        if let Event::Scalar(value, _, anchor @ 1.., _) = &event {
            anchored.insert(*anchor, format!("{value:.LONGEST$}"));
        }
        let key = open.last_mut().and_then(|collection| collection.waiting.take());
        let value = match &event {
            Event::MappingStart(..) | Event::SequenceStart(..) if open.len() >= DEEPEST => {
                return Err(Problem::new(tr!("cause-too-deep")));
            }
            Event::MappingStart(..) | Event::SequenceStart(..) => {
                let is_mapping = matches!(event, Event::MappingStart(..));
                open.push(Collection { name: name_of(key.as_ref()), is_mapping, waiting: None });
                None
            }
            Event::MappingEnd | Event::SequenceEnd => open.pop().and(None),
            Event::Scalar(value, ..) => Some(format!("{value:.LONGEST$}")),
            Event::Alias(anchor) => anchored.get(anchor).cloned(),
            _ => None,
        };
        match (value, key, open.last_mut()) {
            (Some(text), Some(location), _) => {
                let parents = open.iter().skip(1).map(|collection| collection.name.clone());
                let path = parents.chain([name_of(Some(&location))]).collect();
                values.push(NamedValue { path, text, location });
            }
            (Some(key), None, Some(Collection { is_mapping: true, waiting, .. })) => {
                let (line, key) = (Some(span.start.line()), Some(key.trim().to_owned()));
                *waiting = Some(Location { line, key });
            }
            _ => {}
        }
    }
    Ok(values)
}
