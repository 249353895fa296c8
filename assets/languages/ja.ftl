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
seconds = { $seconds }秒
minutes = { $minutes }分{ $seconds }秒
hours = { $hours }時間{ $minutes }分
list = { $first }、{ $next }
dotted = { $first } · { $next }
with-key = { $label }（{ $key }）
points = { $count }点
moves = { $count }手
undos = 待った{ $count }回
games = { $count }ゲーム
days = { $count }日
top-tile = 最大{ $tile }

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
autoplay = 自動プレイ
review = 分析
replay = リプレイ
next-theme = 次のテーマ
themes = テーマ
modes = モード
library = ライブラリ
statistics = 統計
settings = 設定
help = ヘルプ
menu = メニュー
copy-code = コードをコピー
paste-code = コードを貼る
save-picture = 画像を保存
export-game = 書き出す
import-game = 読み込む
full-screen = 全画面表示
quit = 終了
confirm = 決定
back = 戻る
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

## The play screen

score = スコア
best = ベスト
welcome = 矢印キーで同じタイルを合わせて{ $target }を目指そう。
welcome-help = { $key }で遊び方を表示します。
guide-flat = このキー、テンキー、スワイプで動かします。
guide-layers = { $back } で奥へ、{ $front } で手前へ動かします。ホイールでも。
layer-front = 手前
layer-back = 奥
puzzle-of = { $day }のデイリー
not-counted = 自動プレイ（記録対象外）
you-win = クリア！
game-over = ゲーム終了
keep-going = 続ける
try-again = もう一度
record-best = 新記録：ベストスコア
record-unaided = 新記録：補助なしのベスト

## The coach

grade-best = 最善手
grade-good = 好手
grade-inaccuracy = 疑問手
grade-mistake = 悪手
grade-blunder = 大悪手
as-good = 同等
no-move = 動かない
cost = −{ $percent }
risk = 危険{ $percent }
risk-tip = { $count }手以内に負ける確率は{ $percent }
no-move-tip = この方向に動けるタイルはありません
best-tip = コーチのおすすめ
cost-tip = この先の見込みが{ $percent }下がります
stop-autoplay = 自動プレイを停止
stop-autoplay-tip = 移動キーでいつでも交代できます
autoplay-warning = コーチが代わりにプレイすると、その手を戻しても、このゲームの以降の結果は記録に数えられません。
autoplay-limit = ゲームをすぐ開けるように、自動プレイは{ $count }手で止まります。
pace = { $count }/秒
pace-max = 最速
accuracy = 正確度
only-move = これしかない一手
better = { $cost } · 最善手：
turning-point = { $place }/{ $count } ·
reviewing = 分析中…
no-faults = 問題のある手はありませんでした。
graph-caption = グラフは盤面の良さを表します。
review-tip = コーチがすべての手を評価します
review-is-advice = 終了前の分析は補助に数えます
went-wrong = 敗因を見る
went-wrong-tip = 損の大きかった次の手へ

## Replay

nothing-to-replay = まだ再生できる手がありません
nothing-to-replay-advice = 何手か動かすか、ライブラリで別のゲームを選んでください。
move-of = { $place }/{ $count }手目
step-back = 一手戻る
step-on = 一手進む
play-from-here = ここから遊ぶ
play-from-here-tip = この局面から新しいゲームを始めます

## Modes and rules

mode = { $rules } { $shape }
shape-hex = 六角形
shape-cube = 立方体
about-hex = 19 マス、6 方向に動かせます。
about-cube = 3 層あり、タイルは手前と奥にも動きます。
rules-classic = クラシック
rules-quarter = クォーター
rules-even = イーブン
rules-cascade = 連鎖
rules-tally = 合計
about-classic = 合体は一手につき一回。元祖のルール。
about-quarter = 新しいタイルの四分の一が4になります。
about-even = 新しいタイルの半分が4になります。
about-cascade = 一手の中で合体が連鎖し、一回ごとに4点。
about-tally = 盤面の合計が得点。目標に届くと終了。
daily-puzzle = デイリー
about-daily = 一日一局、全員が同じクラシック4×4。
streak = { $days }連続
no-streak = 連続記録なし
new-tiles = 出現
play-mode = { $mode }で遊ぶ
play-daily = 今日のデイリーで遊ぶ
modes-caption = ゲームはモードごとに残ります。
more-modes = その他のサイズとルール
fewer-modes = 閉じる
rows = 行数
columns = 列数
target = 目標：{ $target }

## The library

by-date = 日付順
by-score = スコア順
by-top-tile = 最大タイル順
by-moves = 手数順
by-time = 時間順
filter-all = すべて
filter-unfinished = 進行中
filter-finished = 終了済み
filter-won = クリア済み
filter-unaided = 補助なし
filter-deleted = 削除済み
all-modes = 全モード
next-mode = 次のモード
previous-mode = 前のモード
bring-back = 削除したゲームを戻す
undoes-delete = { $key }で削除を取り消し（「削除済み」にも残ります）
resume = 再開
restore = 復元
export = 書き出し
unreadable = 読み込み不可{ $count }件
no-games = まだゲームがありません
no-games-advice = 一手でも動かしたゲームはここに残り、再開やリプレイができます。
no-match = 該当するゲームがありません
no-match-advice = 上のボタンで条件を変えられます。
state-won = クリア
state-over = 終了
state-unfinished = 進行中
aid-undo = 待った
aid-advice = 助言
aid-autoplay = 自動
aid-practice = 練習
aid-retry = 再挑戦
aid-imported = インポート
aid-setup = 途中から

## Statistics

counting = 集計中…
no-statistics = このモードの記録はまだありません
no-statistics-advice = { $mode }で遊ぶと、スコアと勝敗がここに表示されます。
statistics-caption = { $games }
    { "*" }と白抜きの棒は補助あり
aided-figure = { $figure } *
best-score = ベスト
unaided-best = 補助なしのベスト
fewest-moves = { $target }までの最少手数
least-time = { $target }までの最短時間
win-rate = 勝率
wins-and-losses = { $percent }%（{ $wins }勝{ $losses }敗）
no-results = まだ勝敗がついていません
score-over-time = スコアの推移
up-to = 最高{ $score }
best-per-bar = 棒ごとの最高値
top-tiles = 最大タイル
games-with-each = やり直しは 1 回と数えます

## Themes

follow-system = システムに合わせる
system-caption = 最後に選んだ明暗のテーマ（{ $light }、{ $dark }）を使います。
contrast-caption = システムの設定に合わせて { $theme } を使います。
themes-caption = Enterかクリックで決定します。
import = 読み込む
import-theme-tip = テーマのファイル、base16やbase24の配色
open-folder-tip = 置いたファイルはすぐここに現れます
customise-tip = このテーマを編集用のファイルに複製します
theme-copied = { $file }を編集すると、保存するたびに画面に反映されます。
theme-installed = { $file }に追加しました
theme-problem = テーマを使えません：{ $reason }
themes-unwatched = テーマの編集を反映するには再起動が必要です：{ $reason }
no-file-manager = { $folder }をファイルマネージャーで開けません（{ $reason }）。

## Settings

settings-caption = 変更はすぐに反映されます。
animation = アニメーション
speed-system = システム
speed-off = なし
speed-slow = 遅い
speed-normal = 標準
speed-fast = 速い
language = 言語
system-language = システム
interface-scale = 文字とボタンの大きさ
shown-controls = 表示するボタン
undo-controls = 元に戻す・やり直す
hint-controls = ヒント・自動プレイ
keys = キー
change-keys = キーを変更
reset-keys = すべて初期設定に戻す
keys-advice = 操作を選んで、新しいキーを押します。矢印キーでは常に移動できます。
press-a-key = 「{ $action }」の新しいキーを押してください。Escで中止します。
key-taken = { $key }は「{ $action }」に使われています。別のキーかEscを押してください。
key-reserved = { $key }は割り当てられません。別のキーかEscを押してください。

## Help

how-to-play = 遊び方
help-goal = キーかスワイプで、すべてのタイルを同じ方向に動かします。同じ数のタイルがぶつかると合体して倍になります。{ $target }を作ればクリアです。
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
imported = ゲームを読み込みました。前のゲームも残っています。
exported = { $file }に書き出しました
file-problem = ファイルを扱えません：{ $reason }
code-copied = { $code }をコピーしました。2048に貼り付けると同じゲームが始まります。
no-code = 途中の局面から始めたゲームにはコードがありません。書き出しを使ってください。
challenge-begun = チャレンジを始めました。前のゲームも残っています。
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
game-deleted = そのゲームは削除されています。ライブラリの「削除済み」から復元できます。
game-not-moved = ゲームは元の場所のままです：{ $reason }。
bad-setting = { $file }の{ $line }行目に誤りがあります：{ $reason }
setting-unsaved = { $file } に書き込めないため、設定 { $key } は終了するまでの間だけ有効です：{ $reason }。
