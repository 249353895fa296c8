<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.iced2048.Iced2048</id>
  <name>2048</name>
  <summary>Slide tiles, join equal ones and reach 2048</summary>
  <summary xml:lang="ja">タイルを動かし、同じ数を合わせて2048を作ろう</summary>
  <summary xml:lang="zh-CN">滑动方块，合并相同的数字，合成2048</summary>
  <summary xml:lang="zh-TW">滑動方塊，合併相同的數字，合成2048</summary>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <description>
    <p>
      Slide the tiles with the arrow keys or a swipe. Two equal tiles join into one of twice the
      value. Reach 2048, and then see how far you can go.
    </p>
    <ul>
      <li>Every move is saved, and undo is unlimited</li>
      <li>A coach that gives hints, plays for you and reviews your games</li>
      <li>Short lessons, and practice from your own mistakes</li>
      <li>Five rule sets on rectangles up to 8×8, a hexagon and a cube, and a daily puzzle</li>
      <li>A library of your games, with replays and statistics</li>
      <li>A gallery of light and dark themes, which you can edit and share</li>
      <li>Sixteen languages, and play with a screen reader</li>
    </ul>
  </description>
  <launchable type="desktop-id">org.iced2048.Iced2048.desktop</launchable>
  <provides>
    <binary>iced-2048</binary>
  </provides>
  <supports>
    <control>keyboard</control>
    <control>pointing</control>
    <control>touch</control>
  </supports>
  <content_rating type="oars-1.1"/>
  <releases>
    <release version="@VERSION@" date="@DATE@"/>
  </releases>
</component>
