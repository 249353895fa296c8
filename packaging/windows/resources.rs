//! The build script: gives the Windows program its icon and version.

const ICON: &str = "assets/icon/icon.ico";

fn main() -> std::io::Result<()> {
    println!("cargo::rerun-if-changed={ICON}");
    if std::env::var("CARGO_CFG_TARGET_OS").as_deref() != Ok("windows") {
        return Ok(());
    }
    winresource::WindowsResource::new()
        .set_icon(ICON)
        .set("ProductName", "2048")
        .set("FileDescription", "2048")
        .set("OriginalFilename", "iced-2048.exe")
        .set("LegalCopyright", "Copyright 2026 The iced-2048 authors. MIT licence.")
        .compile()
}
