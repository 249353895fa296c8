use serde_json::{Value, json};

use crate::common::Home;

fn show(home: &Home, theme: &str) -> Value {
    serde_json::from_str(&home.ask(&["theme", "show", theme, "--json"])).unwrap()
}

#[test]
fn show_prints_a_resolved_theme() {
    let home = Home::new();
    let classic = show(&home, "classic");
    let colors =
        ["background", "text", "board", "cell", "accent"].map(|key| classic["colors"][key].clone());
    assert_eq!(colors, ["#faf8ef", "#776e65", "#bbada0", "#cdc1b4", "#8f7a66"]);
    assert_eq!(classic["tiles"]["8"], json!({ "color": "#f2b179", "text": "#f9f6f2" }));
    assert_eq!(
        (classic["tiles"].as_object().unwrap().len(), &classic["dark"]),
        (17, &json!(false))
    );

    home.write("base.toml", "extends = 'midnight'");
    home.write("sand.toml", "name = 'Sand'\nextends = 'base'\ntiles.131072 = '#0008'");
    let sand = show(&home, "sand.toml");
    assert_eq!(
        [&sand["name"], &sand["dark"], &sand["tiles"]["131072"]["color"]],
        [&json!("Sand"), &json!(true), &json!("#00000088")]
    );
    assert!(
        home.ask(&["theme", "show", "sand.toml"]).contains("  131072: #00000088, text #ffffff\n")
    );
}

#[test]
fn a_broken_theme_is_told_by_every_command() {
    let home = Home::new();
    home.write("config/iced-2048/themes/bad.toml", "\ncolors.text = '#776a6'");
    let file = "config/iced-2048/themes/bad.toml";
    for (arguments, code) in [
        (&["theme", "list"][..], 0),
        (&["theme", "show", "bad"], 1),
        (&["theme", "import", file], 1),
        (&["--theme", "bad"], 1),
    ] {
        let run = home.run(arguments);
        assert_eq!(run.code, Some(code), "{run:?}");
        assert!(run.errors.contains("bad.toml, line 2, colors.text"), "{run:?}");
        assert!(!run.output.contains("bad"), "{run:?}");
    }
}

#[test]
fn import_never_overwrites_a_different_theme() {
    let home = Home::new();
    let import = |file, color| {
        home.write(file, format!("tiles.2 = '{color}'"));
        home.ask(&["theme", "import", file])
    };
    let names = [
        ("sand.toml", "red"),
        ("Sand.toml", "blue"),
        ("sand.toml", "red"),
        ("classic.toml", "red"),
        ("system.toml", "red"),
    ];
    assert_eq!(
        names.map(|(file, color)| import(file, color)),
        ["sand\n", "sand-2\n", "sand\n", "classic-2\n", "system-2\n"]
    );
    assert_eq!(show(&home, "sand")["tiles"]["2"]["color"], "#ff0000");
    let list = home.ask(&["theme", "list"]);
    assert!(list.starts_with("daylight\nmidnight\n"), "{list}");
    assert!(list.ends_with("classic-2\nsand\nsand-2\nsystem-2\n"), "{list}");
}

#[test]
fn export_and_import_give_the_same_theme_in_another_home() {
    let (maker, friend) = (Home::new(), Home::new());
    maker.write("config/iced-2048/themes/sand.toml", "extends = 'aurora'\n[style]\nradius = 0.12");
    let zip = maker.path("sand.zip");
    assert_eq!(maker.ask(&["theme", "export", "sand", "sand.zip"]), "");
    friend.write("config/iced-2048/themes/sand.toml", "name = 'Theirs'");
    assert_eq!(friend.ask(&["theme", "import", zip.to_str().unwrap()]), "sand-2\n");
    assert_eq!(show(&friend, "sand")["name"], "Theirs");
    assert_eq!(
        show(&friend, "sand-2")["style"],
        json!({
            "radius": 0.12, "gap": 0.1, "outline": "#ffffff38",
            "font": "rounded", "backdrop": "aurora/night.jpg", "dim": 0.1,
        })
    );
}

#[test]
fn an_installed_font_comes_along() {
    let (maker, friend) = (Home::new(), Home::new());
    maker.write("fonts/a.ttf", include_bytes!("../../assets/fonts/tiles-serif.ttf"));
    maker.write(
        "fonts.conf",
        format!("<fontconfig><dir>{}</dir></fontconfig>", maker.path("fonts").display()),
    );
    maker.write("config/iced-2048/themes/sand.toml", "style.font = 'ICED2048 serif'");
    let mut export = maker.command(crate::common::PROGRAM);
    export
        .env("FONTCONFIG_FILE", maker.path("fonts.conf"))
        .args(["theme", "export", "sand", "a.zip"]);
    assert!(export.status().unwrap().success());
    friend.ask(&["theme", "import", maker.path("a.zip").to_str().unwrap()]);
    assert_eq!(show(&friend, "sand")["style"]["font"], "sand/font.ttf");
}

#[test]
fn a_theme_is_shown_without_its_bad_font() {
    let home = Home::new();
    home.write("sand.toml", "style.font = 'a.ttf'");
    home.write("a.ttf", "words");
    let run = home.run(&["theme", "show", "sand.toml", "--json"]);
    assert_eq!(run.code, Some(0), "{run:?}");
    assert!(run.errors.contains("line 1, style.font: cannot use the font \"a.ttf\""), "{run:?}");
    assert!(run.output.contains("\"font\":null"), "{run:?}");
}

#[test]
fn a_refused_zip_leaves_nothing_behind() {
    let home = Home::new();
    home.ask(&["theme", "export", "cosmos", "a.zip"]);
    let mut zip = std::fs::read(home.path("a.zip")).unwrap();
    let middle = zip.len() / 2;
    zip[middle] ^= 1;
    home.write("a.zip", zip);
    std::fs::create_dir(home.path("temporary")).unwrap();
    let mut import = home.command(crate::common::PROGRAM);
    import.env("TMPDIR", home.path("temporary")).args(["theme", "import", "a.zip"]);
    assert_eq!(import.output().unwrap().status.code(), Some(1));
    assert_eq!(std::fs::read_dir(home.path("temporary")).unwrap().count(), 0);
    assert!(!home.path("config").exists());
}

#[test]
fn a_theme_in_an_older_encoding_is_imported_with_the_cause_of_its_lost_letters() {
    let home = Home::new();
    home.write("summer.toml", b"tiles.2.label = '\xe9t\xe9'");
    let run = home.run(&["theme", "import", "summer.toml"]);
    assert!(run.code == Some(0) && run.errors.contains("not saved as UTF-8"), "{run:?}");
}

#[test]
fn import_makes_a_theme_from_a_folder_of_pictures_and_names_what_it_leaves_out() {
    let home = Home::new();
    let png = testing::picture(&image::RgbImage::new(30, 20), image::ImageFormat::Png);
    for name in ["b10.png", "b9.png"] {
        home.write(&format!("My Dogs/{name}"), &png);
    }
    home.write("My Dogs/notes.txt", "Rex first");
    let run = home.run(&["theme", "import", "My Dogs"]);
    assert_eq!((run.code, run.output.trim()), (Some(0), "my-dogs"));
    assert!(run.errors.contains("notes.txt"), "{run:?}");
    let dogs = show(&home, "my-dogs");
    let has_picture = ["2", "4", "8"].map(|tile| dogs["tiles"][tile]["image"].is_string());
    assert_eq!((&dogs["name"], has_picture), (&json!("My Dogs"), [true, true, false]));
    assert_eq!(home.run(&["theme", "import", "My Dogs"]).output.trim(), "my-dogs");
}
