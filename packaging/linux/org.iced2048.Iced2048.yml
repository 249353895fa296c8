# A Flatpak of what packaging/linux/build has laid out. docs/dev/releasing.md has the commands.
id: org.iced2048.Iced2048
runtime: org.freedesktop.Platform
runtime-version: "25.08"
sdk: org.freedesktop.Sdk
command: iced-2048
# Files, and the desktop's colour scheme, come through portals, which need no permission.
finish-args:
  - --socket=wayland
  - --socket=fallback-x11
  # Frames reach X11 through shared memory.
  - --share=ipc
  - --socket=pulseaudio
  # This says whether a screen reader is running.
  - --talk-name=org.a11y.Bus
modules:
  - name: iced-2048
    buildsystem: simple
    build-commands:
      - cp -r bin share /app/
    sources:
      - type: dir
        path: ../../target/stage/usr
