//! `theme list`, `theme show`, `theme import` and `theme export`.

use std::io::{self, Write};
use std::path::Path;

use serde_json::{Map, Value, json};
use store::Paths;
use theme::{Bundle, Catalog, Crop, Font, Picture, Style, Theme, decimal};

use super::Outcome;
use super::arguments::ThemeCommand;
use crate::terminal::{self, printable};

pub fn run(command: ThemeCommand) -> Outcome {
    let paths = Paths::of_user()?;
    let catalog = Catalog::scan(&paths.themes());
    let mut output = io::stdout().lock();
    match command {
        ThemeCommand::List => {
            for name in catalog.names() {
                match catalog.load(&name) {
                    Ok(theme) => {
                        writeln!(output, "{}", printable(&name))?;
                        super::warn(theme.warnings.into_iter().map(|warning| warning.problem));
                    }
                    Err(problem) => terminal::warn(problem),
                }
            }
        }
        ThemeCommand::Show { theme, json: true } => {
            writeln!(output, "{}", printable(as_json(&find(&theme, &catalog)?)))?
        }
        ThemeCommand::Show { theme, json: false } => print(&find(&theme, &catalog)?, &mut output)?,
        ThemeCommand::Import { paths: sources } => {
            let bundle = Bundle::import(&sources, &catalog)?;
            writeln!(output, "{}", theme::install::install_theme(&paths, &bundle)?)?;
            super::warn(bundle.warnings);
        }
        ThemeCommand::Export { name, file } => {
            let bundle = Bundle::export(&name, &name, &catalog)?;
            store::write(&file, &bundle.zip_for(&file)?)?;
            super::warn(bundle.warnings);
        }
    }
    Ok(())
}

fn find(name_or_file: &Path, catalog: &Catalog) -> Outcome<Theme> {
    let name = name_or_file.to_string_lossy();
    let is_file = name_or_file.is_file()
        || name_or_file.extension().is_some()
        || name.contains(std::path::is_separator);
    let mut theme = match catalog.spelling_of(&name) {
        None if is_file => catalog.beside(name_or_file).load_file(name_or_file)?,
        _ => catalog.load(&name)?,
    };
    super::warn(theme.check_files()?);
    // Show the theme as it is drawn: without a font or backdrop that cannot be used.
    let Style { font, backdrop, .. } = &mut theme.style;
    font.take_if(|font| font.read().is_err());
    backdrop.take_if(|backdrop| backdrop.decode_whole(16).is_err());
    Ok(theme)
}

fn style_as_json(style: &Style) -> Value {
    let mut keys = json!({
        "radius": decimal(style.radius),
        "gap": decimal(style.gap),
        "outline": style.outline.map(|color| color.to_string()),
        "font": style.font.as_ref().map(Font::name),
        "backdrop": style.backdrop.as_ref().map(Picture::path),
        "dim": decimal(style.dim),
    });
    let optional = [
        ("backdrop_crop", crop_as_json(style.backdrop.as_ref())),
        ("heading", style.heading.clone().map(Value::from)),
        ("corner_numbers", (!style.has_corner_numbers).then_some(false.into())),
        ("repeat_pictures", style.repeats_pictures.then_some(true.into())),
    ];
    for (key, value) in optional {
        value.into_iter().for_each(|value| keys[key] = value);
    }
    keys
}

/// `None` for a picture that is neither moved nor zoomed.
fn crop_as_json(picture: Option<&Picture>) -> Option<Value> {
    let crop = picture.map(Picture::crop).filter(|&crop| crop != Crop::default())?;
    let [x, y] = crop.centre().map(decimal);
    Some(json!({ "x": x, "y": y, "zoom": decimal(crop.zoom()) }))
}

fn as_json(theme: &Theme) -> Value {
    let colors: Map<_, _> =
        theme.colors.by_key().map(|(key, color)| (key.into(), color.to_string().into())).collect();
    let tiles = theme.usual_tiles().map(|(tile, style)| {
        let keys = [
            ("color", Some(style.color.to_string())),
            ("text", Some(style.text.to_string())),
            ("label", style.label.clone()),
            ("image", style.picture.as_ref().map(|picture| picture.path().to_owned())),
        ];
        let keys = keys.into_iter().filter_map(|(key, value)| Some((key, Value::from(value?))));
        let crop = crop_as_json(style.picture.as_ref()).map(|crop| ("crop", crop));
        (tile.to_string(), keys.chain(crop).collect())
    });
    json!({
        "name": theme.title,
        "dark": theme.is_dark(),
        "colors": colors,
        "tiles": Map::from_iter(tiles),
        "style": style_as_json(&theme.style),
    })
}

fn print(theme: &Theme, output: &mut impl Write) -> io::Result<()> {
    writeln!(output, "name: {}\ndark: {}\ncolors:", printable(&theme.title), theme.is_dark())?;
    for (key, color) in theme.colors.by_key() {
        writeln!(output, "  {key}: {color}")?;
    }
    writeln!(output, "tiles:")?;
    for (tile, style) in theme.usual_tiles() {
        let label = style.label.as_ref().map(|label| format!(", label {}", quoted(label)));
        let image =
            style.picture.as_ref().map(|picture| format!(", image {}", quoted(picture.path())));
        writeln!(
            output,
            "  {tile}: {}, text {}{}{}",
            style.color,
            style.text,
            label.unwrap_or_default(),
            image.unwrap_or_default()
        )?;
    }
    writeln!(output, "style:")?;
    let style = style_as_json(&theme.style);
    for (key, value) in
        style.as_object().into_iter().flatten().filter(|(_, value)| !value.is_null())
    {
        writeln!(output, "  {key}: {}", printable(value))?;
    }
    Ok(())
}

/// Unlike `{:?}`, this leaves a letter's marks and an emoji's joiners as they are.
fn quoted(text: &str) -> String {
    printable(Value::from(text))
}
