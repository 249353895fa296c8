use super::*;

#[test]
fn the_first_frame_has_the_style_that_the_desktop_has_now() {
    let (_home, paths) = sandbox();
    // Each launch finds the other style saved.
    for (is_dark, theme) in [(true, "Midnight"), (false, "Daylight"), (true, "Midnight")] {
        let launch = Launch {
            paths: paths.clone(),
            start: Start::Resume,
            theme: None,
            system_language: Language::default(),
        };
        let style = DesktopStyle { is_dark, ..DesktopStyle::default() };
        let (model, _) = Model::load(launch, Some(style), Arc::new(drop), drop);
        assert_eq!(model.loaded().theme.title, theme);
    }
}

#[test]
fn large_text_enlarges_the_words_as_far_as_they_fit() {
    let mut app = App::with(played(1, 5)).sized(WIDE);
    for (screen, words) in [(Command::Back, "Score"), (Command::Open(Place::Settings), "Settings")]
    {
        app.deliver(Message::Command(screen));
        let [usual, large, huge] = [1.0, 1.25, 3.0].map(|text_scale| {
            app.deliver(Message::Desktop(DesktopStyle { text_scale, ..DesktopStyle::default() }));
            app.bounds_of(words).width
        });
        assert!(large > 1.1 * usual, "{words}: {usual} and {large}");
        assert_eq!(huge, large);
    }
}
