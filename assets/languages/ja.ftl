# Machine-written. docs/languages.md says how to change or add a language.

## The language itself

language-name = 日本語

## Numbers, dates and lists

digit-group = { $high },{ $low }
decimal = { $whole }.{ $tenths }
percent = { $number }%
month = { $month }月
day = { month }{ $day }日
date = { $year }年{ day }
month-of-year = { $year }年{ month }
weekday = { $n ->
    [1] 月
    [2] 火
    [3] 水
    [4] 木
    [5] 金
    [6] 土
   *[7] 日
}
seconds = { $seconds }秒
minutes = { $minutes }分{ $seconds }秒
whole-minutes = { $minutes }分
hours = { $hours }時間{ $minutes }分
list = { $first }、{ $next }
dotted = { $first } · { $next }
with-key = { $label }（{ $key }）
key-note = ({ $key })
points = { $count }点
moves = { $count }手
undos = 待った{ $count }回
games = { $count }ゲーム
top-tile = 最大タイル { $tile }
gain = +{ $points }

## Commands

move-left = 左へ
move-right = 右へ
move-up = 上へ
move-down = 下へ
move-up-left = 左上
move-up-right = 右上
move-down-left = 左下
move-down-right = 右下
move-front = 手前へ
move-back = 奥へ
new-game = 新しいゲーム
undo = 元に戻す
redo = やり直す
hint = ヒント
daily = デイリー
calendar = カレンダー
own-game = 自分のゲームへ
share = 共有
mute = サウンドのオン・オフ
autoplay = 自動プレイ
review = 分析
review-game = ゲームを振り返る
replay-game = ゲームを再生
replay = リプレイ
next-theme = 次のテーマ
themes = テーマ
modes = 盤面とルール
library = ゲームの記録
games-and-statistics = ゲームの記録と統計
statistics = 統計
settings = 設定
help = 遊び方
menu = メニュー
share-menu = 共有と読み込み
about = このアプリについて
copy-code = 挑戦コードをコピー
paste-code = コードを貼り付け
save-picture = 画像を保存
export-game = 書き出す
import-game = 読み込む
full-screen = 全画面表示
quit = 終了
confirm = 決定
back = 戻る
close = 閉じる
next-control = 次のボタンへ
faster = 速く
slower = 遅く
pause = 再生・一時停止
delete = 削除
next-order = 並び順を切り替え
next-filter = 絞り込みを切り替え
customise = カスタマイズ
open-folder = テーマフォルダーを開く
key-space = スペース
key-number-pad = テンキー { $digit }
version = バージョン { $version }
about-app = タイルを動かし、同じ数字を合わせて 2048 を目指します。すべての手が保存され、通信は一切しません。
about-credits = MIT ライセンスのフリーソフトウェアです。2048 の原作者は Gabriele Cirulli です。フォントは Inter、Noto Sans CJK、Lucide、Quicksand、Vollkorn、DSEG です。

## The play screen

score = スコア
best = ベスト
tutorial-slide = 矢印キーを押すか、盤面をドラッグすると、すべてのタイルが動きます。
tutorial-join = 同じ数字は合体します。この2枚を合わせましょう：
tutorial-joined = { $tile } ができました！動かすたびにタイルが増えます。{ $target } を目指しましょう。
tutorial-goal = 動かすたびにタイルが増えます。同じ数字を合わせて { $target } を目指しましょう。
welcome-help = ルールはメニューか { $key } で見られます。
guide-flat = これらのキー、テンキー、ドラッグで動かします。
no-up-or-down = この盤面に真上と真下はありません。{ $keys } を使います。
guide-layers = { $back } で奥へ、{ $front } で手前へ動かします。ホイールでも。
layer-front = 手前の層
layer-back = 奥の層
puzzle-of = { $day }のデイリー
not-counted = 自動プレイ（記録対象外）
you-win = クリア！
game-over = ゲーム終了
keep-going = 続ける
win-waits = クリアです！{ $key } で続けられます。
try-again = もう一度
record-best = 自己ベスト！
record-unaided = ヘルプなしの自己ベスト！
best-is = ベストは { $score }
moves-in = { $moves }（{ $time }）
new-best = ベスト更新！
first-ever = この盤面で初めての { $tile }！
new-game-begun = 新しいゲーム
earlier-game = 前のゲームに戻りました

## The coach

grade-best = 最善手
grade-good = 好手
grade-inaccuracy = 疑問手
grade-mistake = 悪手
grade-blunder = 大悪手
as-good = これも最善
hint-is-help = ヒントを使ったゲームは「ヘルプあり」になります。
no-move = 動かせない
risk = 危険 { $percent }
risk-tip = { $count }手以内に負ける確率は{ $percent }
no-move-tip = この方向に動けるタイルはありません
best-tip = コーチのおすすめ
as-good-tip = 最善手とほとんど差がありません
cost-tip = ゲームが { $percent } ほど短くなる見込みです
stop-autoplay = 自動プレイを停止
stop-autoplay-tip = 移動キーでいつでも交代できます
autoplay-warning = コーチが代わりにプレイすると、その手を戻しても、このゲームの以降の結果は記録に数えられません。
autoplay-limit = ゲームをすぐ開けるように、自動プレイは{ $count }手で止まります。
pace = { $count }/秒
pace-max = 最速
accuracy = 正確度
only-move = これしかない一手
verdict-forced = { $played } でした。ほかには動かせません。
verdict-best = { $played } でした。これより良い手はありません。
verdict-good = { $played } でした。{ $best } が少しだけ良い手です。
verdict-fault = { $played } で見込みを { $percent } 失いました。{ $best } のほうが良い手です。
review-offer = ゲームを再生するか、コーチに採点してもらいましょう。
reviewing = 分析中…
no-faults = ミスはありません
no-faults-remark = コーチもほぼ同じように指したでしょう。
turning-points = 分かれ目は { $count } 手
key-moments = 分かれ目になった手
turning-points-remark = 順にたどって、より良い手を見てみましょう。
review-is-advice = ゲームの終了前なので、採点はヘルプ扱いになります。
went-wrong = 次の分かれ目
grade-moves = 採点する
safety = 安全度 { $percent }
axis-safety = 盤面の安全度
axis-safe = 安全
axis-lost = 負け

## Review

nothing-to-replay = まだ振り返る手がありません
nothing-to-replay-advice = 何手か指すか、以前のゲームを選んでください。
move-of = { $place }/{ $count }手目
move-number = { $number }手目
end-of-game = ゲーム終了
latest-position = 現在の局面
step-back = 一手戻る
step-on = 一手進む
play-from-here = ここから遊ぶ

## Boards, rules and the daily puzzle

mode = { $rules } { $shape }
shape-hex = 六角形
shape-cube = 立方体
board-classic = クラシック
board-tiny = ミニ
board-roomy = ゆったり
board-hex = 六角形
board-cube = キューブ
board-own = 自由サイズ
about-original = おなじみの盤面です。
about-tiny = 9マス。短くて手ごわい。
about-roomy = のんびり遊べて、大きなタイルも作れます。
about-own = 縦も横も 2〜8 から選べます。
about-hex = 19 マス、6 方向に動かせます。
about-cube = 3 層あり、タイルは手前と奥にも動きます。
rules-classic = クラシック
rules-quarter = 4が多め
rules-even = 半分が4
rules-cascade = 連鎖
rules-tally = スプリント
about-classic = 合体は一手につき一回。元祖のルール。
about-quarter = 新しいタイルの四分の一が4になります。
about-even = 新しいタイルの半分が4になります。
about-cascade = 一手の中で合体が連鎖し、一回ごとに4点。
about-tally = 盤面の合計が得点。目標に届くと終了。
daily-puzzle = デイリーパズル
about-daily = 一日一局、全員が同じクラシック4×4。
streak = { $count }日連続
no-streak = 連続記録なし
daily-done = デイリー終了
daily-practice = 練習のゲーム
next-puzzle = 次のパズルまで { $time }
today = 今日
not-played = 未プレイ
first-try-counts = 全員が同じ問題です。最初の挑戦が記録されます。
late-is-practice = 過去の日は練習となり、連続記録には入りません。
first-try = 最初の挑戦
first-try-kept = これは練習です。最初の挑戦は残っています。
under-way = プレイ中
calendar-key = 終えた日には最大タイルが表示されます。
previous-month = 前の月
next-month = 次の月
share-title = 2048 デイリーパズル { $date }
share-code = 2048 に貼り付けると遊べます: { $code }
result-copied = 結果をコピーしました。友だちに送りましょう。
new-tiles = 出現
play = プレイ
play-mode = { $mode }で遊ぶ
resume-game = 再開 · { $points }
play-daily = 今日のデイリーで遊ぶ
modes-caption = それぞれ別に保存されます。
modes-keys = ← → で盤面、↑ ↓ でルールを選択
more-modes = その他のサイズとルール
fewer-modes = 閉じる
rows = 行数
columns = 列数
target = 目標 { $target }

## Your games

by-date = 日付順
by-score = スコア順
by-top-tile = 最大タイル順
by-moves = 手数順
by-time = 時間順
games-tab = ゲーム
filter-all = すべて
filter-unfinished = 進行中
filter-finished = 終了済み
filter-won = クリア済み
filter-unaided = 補助なし
filter-deleted = 削除済み
all-modes = 全モード
next-mode = 次のモード
previous-mode = 前のモード
resume = 再開
open = 開く
restore = 復元
deleted = ゲームを削除しました
export = 書き出し
unreadable = 読み込み不可{ $count }件
no-games = まだゲームがありません
no-games-advice = 一手でも動かしたゲームはここに残り、再開やリプレイができます。
no-match = 該当するゲームがありません
no-match-advice = 上のボタンで条件を変えられます。
state-won = クリア
state-current = プレイ中
state-over = 終了
state-unfinished = 進行中
fact-date = 開始日
fact-top-tile = 最大タイル
fact-moves = 手数
fact-time = プレイ時間
fact-help = ヘルプ
no-help = なし
aid-undo = 元に戻すあり
aid-advice = ヒントあり
aid-autoplay = 自動
aid-practice = 練習
aid-imported = インポート
aid-setup = 途中から

## Statistics

counting = 集計中…
no-statistics = このモードの記録はまだありません
no-statistics-advice = { $mode }で遊ぶと、スコアと勝敗がここに表示されます。
best-score = ベストスコア
best-unaided = ヘルプなし
no-aids = 戻す・ヒントなし
with-help = ヘルプあり
on-your-own = ヘルプなし
in-any-game = ヘルプの有無を問わず
decided = 決着 { $count }
fewest-moves = 最少手数
least-time = 最短時間
to-target = { $target } まで
win-rate = 勝率
wins-and-losses = { $wins }勝 { $losses }敗
score-over-time = スコアの推移
top-tiles = 到達したタイル
axis-points = 得点
axis-games = 1本が1ゲーム
axis-runs = 1本は数ゲーム中のベスト
games-to-tile = { $tile } まで: { $games }

## Themes

follow-system = システムに合わせる
system-caption = デスクトップに合わせて { $light } か { $dark } になります。
contrast-caption = システムの設定に合わせて { $theme } を使います。
themes-caption = Enter かクリックで決定します。
import = 読み込む
import-theme-tip = もらったテーマやbase16の配色
customise-tip = { $title }をもとに自分のテーマを作ります
theme-installed = { $title }をテーマに追加しました
theme-problem = テーマを使えません：{ $reason }
themes-unwatched = テーマの編集を反映するには再起動が必要です：{ $reason }
no-file-manager = { $folder }をファイルマネージャーで開けません（{ $reason }）。
share-theme-tip = { $title }を1つのファイルに保存します
group-featured = おすすめ
group-colors = その他
group-accessible = 見やすさ
group-own = 自分用
no-own-themes = 自分のテーマはまだありません
no-own-themes-advice = カスタマイズで写真や色から作れます。もらったテーマは読み込めます。
theme-deleted = テーマを削除しました
theme-shared = { $file }に保存しました。テーマ画面の「読み込む」で開けます。
news-with-problem = { $news } { $reason }

## Theme studio

my-theme = マイ{ $title }
copy-of = { $title }のコピー
theme-name = 名前
done = 完了
done-tip = 変更はすべて保存済みです
tab-start = 配色
tab-details = 細部
tab-style = スタイル
tab-check = チェック
tab-share = 共有
preview-hint = クリックした所を変更できます。矢印キーで遊べます。
every-tile-again = すべてのタイルを並べ直す
from-photo = 写真から…
from-photo-tip = 写真の色を使い、背景にもします
stop-first = 小さい数
stop-middle = 中間
stop-last = 大きい数
add-middle = 3色目を追加
remove-middle = 2色からタイルを作ります
remove = 外す
shuffle = おまかせ
start-advice = すべての色はここから作り直されます。細部の調整は最後に行ってください。
shade = 色調
hue = 色相
opacity = 不透明度
color-field = 色コード
not-a-color = #e85d75、teal、rgb(40, 120, 200)のように入力します。
color-copied = { $color }をコピーしました
part-page = ページ
part-board = 盤面
part-cell = 空きマス
part-panel = スコア
part-accent = アクセント
part-tile = タイル{ $tile }
fill = 色
text = 文字
automatic = 自動
automatic-tip = 読みやすい文字色を自動で選びます
contrast = コントラスト { $ratio }:1
label-field = ラベル：言葉や絵文字
picture = 画像…
picture-tip = このタイルに画像を表示します
remove-picture = 画像を外す
corners = 角の丸み
gap = すき間
outline = タイルの輪郭線
font = タイルのフォント
font-standard = 標準
font-rounded = 丸型
font-serif = セリフ
font-digital = デジタル
font-field = フォントを検索
font-file = ファイル…
no-such-font = その名前のフォントはありません。
backdrop = 背景
dim = 薄さ
preview-on = 試す盤面
shape-grid = 四角形
vision = 色覚の違いを試す
vision-typical = オフ
vision-no-green = 緑
vision-no-red = 赤
vision-no-blue = 青
nothing-found = 文字は読みやすく、タイルも見分けやすい配色です。
found = 改善できる点：{ $count }
fix = 直す
fix-all = すべて直す
faint-text = { $part }：文字が読みにくいです（{ $ratio }:1、目安は4.5:1）。
busy-backdrop = 背景の上の文字が読みにくいです。
alike-tiles = { $smaller }と{ $larger }
alike-cell = { $tile }と空きマス
alike = { $pair }が似ています。
alike-no-green = { $pair }は緑が見えにくい人には似て見えます。
alike-no-red = { $pair }は赤が見えにくい人には似て見えます。
alike-no-blue = { $pair }は青が見えにくい人には似て見えます。
share-advice = 画像やフォントごと1つのzipにまとめます。相手はテーマ画面の「読み込む」で開けます。
share-theme = 共有用に保存…
duplicate = 複製
duplicated = コピーを編集しています
saved-in = 変更はすべて{ $file }に保存されます。直接編集もできます。
theme-not-saved = テーマを保存できません：{ $reason }
file-has-mistake = テーマのファイルに誤りがあります
file-has-mistake-advice = エディターで直すか、「元に戻す」で前の状態に戻してください。
choose-picture = 画像を選ぶ
choose-font = フォントを選ぶ
files-fonts = フォント
files-zips = zipファイル

## Settings

animation = アニメーション
appearance = 外観
of-system = システム
light = ライト
dark = ダーク
theme = テーマ
sound = サウンド
sound-on = サウンド オン
sound-off = サウンド オフ
off = オフ
window = ウィンドウ
speed-slow = 遅い
speed-normal = 標準
speed-fast = 速い
language = 言語
interface-scale = 文字とボタンの大きさ
undo-controls = 「元に戻す」ボタンを表示
hint-controls = 「ヒント」ボタンを表示
keys = キー
change-keys = キーを変更
reset-keys = すべて初期設定に戻す
keys-advice = 操作を選んで、新しいキーを押します。矢印キーでは常に移動できます。
press-a-key = 「{ $action }」の新しいキーを押してください。Escで中止します。
key-taken = { $key }は「{ $action }」に使われています。別のキーかEscを押してください。
key-reserved = { $key }は割り当てられません。別のキーかEscを押してください。

## Help

help-goal = キーかドラッグで、すべてのタイルを同じ方向へ動かします。同じ数字がぶつかると、2倍の1枚になります。{ $target } を作れば勝ちです。
help-gives = の結果
good-to-know = 知っておくと便利
help-saved = すべての手が保存されます。いつ閉じても大丈夫です。
help-undo = 「元に戻す」は何手でも、新しいゲームの前までも戻れます。
help-corner = 最大のタイルを角に置いておくのが定番です。
help-review = ゲームの後は「振り返る」で分かれ目がわかります。
help-merge-once = タイルが合体するのは一手につき一回です。
help-merge-repeat = 合体したタイルは、同じ手の中でさらに合体します。
help-score-value = 合体してできたタイルの数が得点になります。
help-score-merge = 合体するたびに{ $points }入ります。
help-score-sum = 盤面のタイルの合計が得点です。
help-new-tiles = 一手ごとに2が一つ現れます（{ $percent }%の確率で4）。
help-blocked = 何も動かない手でもタイルは現れます。
help-end = 動かせなくなると終了。クリア後も遊べます。
help-end-target = クリアするか、動かせなくなると終了です。

## Notices

dismiss = 閉じる
and-more = ほか{ $count }件
not-saving = 進行状況を保存できません：{ $reason }。このまま遊べます。保存できるようになれば自動で再開します。
no-backup = ゲームは保存されていますが、バックアップは保存できません：{ $reason }。
busy = 保存データを待っています。いま押したキーは、あとで順番に反映されます。
busy-saving = ディスクがビジー状態です。プレイは続けられ、応答がありしだい保存されます。
other-game = 別のウィンドウかコマンドが、別のゲーム（{ $points }）を保存しました。どちらも残っています。
open-it = 開く
gnome-game = GNOME 2048に{ $points }のゲームがあります。
continue-it = 続きから
imported = ゲームを読み込みました
exported = { $file }に書き出しました
file-problem = ファイルを扱えません：{ $reason }
code-copied = { $code }をコピーしました。2048に貼り付けると同じゲームが始まります。
no-code = 途中の局面から始めたゲームにはコードがありません。書き出しを使ってください。
challenge-begun = 挑戦を開始しました
nothing-started = 開始できません：{ $cause }。
not-a-code = コードではありません。コードは1020-0EXRのような8〜20文字の英数字です
mistyped-code = コードに誤りがあります。元のコードと見比べてください
newer-code = そのチャレンジコードのモードには、新しいバージョンの 2048 が必要です
choose-game = ゲームを読み込む
choose-theme = テーマやbase16の配色を読み込む
choose-export = ゲームとして保存（名前が.pngで終わる場合は画像）
no-dialog = ファイル選択画面を開けません。xdg-desktop-portalが動いておらず、zenityもありません。iced-2048 --helpを見て端末から操作してください。
dialog-ended = ファイルを選ばずに選択画面が終了しました。
dialog-failed = ファイル選択画面でエラーが起きました：{ $reason }
portal-stopped = ファイルの選択中にデスクトップのポータルが停止しました。もう一度お試しください。
files-games = ゲーム
files-themes = テーマとbase16の配色
files-pictures = 画像
files-all = すべてのファイル
clipboard-silent = 貼り付けできません：コピー元のプログラムが応答しません。
damaged-restored = 保存ファイルが壊れていました（{ $reason }）。バックアップから直前の状態に戻しました。壊れたファイルの場所：{ $file }
damaged-lost = 保存ファイルが壊れていました（{ $reason }）。使えるバックアップはありません。壊れたファイルの場所：{ $file }
left-alone = { $file }には手を加えていません：{ $reason }。
missing-game = 保存したゲーム{ $file }が見つかりません。
game-deleted = そのゲームは削除されています。「ゲームの記録」の削除済みから復元できます。
game-not-moved = ゲームは元の場所のままです：{ $reason }。
bad-setting = { $file }の{ $line }行目に誤りがあります：{ $reason }
setting-unsaved = { $file } に書き込めないため、設定 { $key } は終了するまでの間だけ有効です：{ $reason }。
