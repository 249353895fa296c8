# Machine-written. docs/dev/languages.md says how to correct it.

# Glossary
# Polite and friendly: です・ます in sentences, nouns or plain verbs on buttons; あなた only where needed.
# Running text has no spaces round numbers or Latin words; a label and its figure have one between them.
# tile: タイル
# cell: マス
# board, position: 盤面, 局面
# game: ゲーム (Your games: プレイ履歴)
# move: 手 (to play one: 指す; its name is quoted, as 「左」)
# merge, join: 合体
# row, column: 行, 列 (in lessons and reasons a row, which may run either way, is 列)
# score, best: スコア (points scored: 得点), ベスト
# undo: 元に戻す
# hint: ヒント
# with help, unaided: アシストあり, アシストなし
# coach: コーチ
# review, analysis: 振り返り, 分析
# replay: リプレイ (a 2048verse file: 棋譜)
# run: 記録の対象 (not a run: 記録対象外)
# race, clock: タイムアタック, タイマー
# daily puzzle, streak: デイリーパズル, 連続記録
# challenge code: 挑戦コード
# import, export: 読み込む, 書き出す
# theme: テーマ
# lesson, practice: レッスン, 練習
# corner: 角
# chain: つながり (the rules Chain reaction: 連鎖)
# best, good, inaccuracy, mistake, blunder: 最善手, 好手, 疑問手, 悪手, 大悪手

## Numbers, times and lists

percent = { $number }%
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
games = { $count }ゲーム
top-tile = 最大タイル { $tile }
gain = +{ $points }

## Commands

move-left = 左
move-right = 右
move-up = 上
move-down = 下
move-up-left = 左上
move-up-right = 右上
move-down-left = 左下
move-down-right = 右下
move-front = 手前
move-back = 奥
new-game = 新しいゲーム
undo = 元に戻す
redo = やり直す
hint = ヒント
calendar = カレンダー
own-game = 元のゲームへ
share = 共有
mute = サウンドのオン・オフ
autoplay = 自動プレイ
review = 振り返り
replay = リプレイ
next-theme = 次のテーマ
themes = テーマ
library = プレイ履歴
settings = 設定
menu = メニュー
about = このアプリについて
copy-code = 挑戦コードをコピー
paste-code = ゲームやコードを貼り付け
save-picture = 画像を保存
export-game = ゲームを書き出す
full-screen = 全画面表示
quit = 終了
confirm = 決定
back = 戻る
close = 閉じる
next-control = 次の項目へ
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
about-app = タイルを動かし、同じ数字を合わせて2048を目指します。すべての手が保存され、通信は一切しません。
about-credits = MIT ライセンスのフリーソフトウェアです。2048 の原作者は Gabriele Cirulli です。フォントは Inter、Noto Sans CJK、Lucide、Quicksand、Vollkorn、DSEG です。

## The play screen

score = スコア
best = ベスト
tutorial-slide = 矢印キーかドラッグで全タイルが動きます。
tutorial-join = 同じ数字は合体します。試しましょう：
tutorial-joined = { $tile }ができました！動かすたびにタイルが増えます。{ $target }を目指しましょう。
tutorial-goal = 動かすたびにタイルが増えます。同じ数字を合わせて{ $target }を目指しましょう。
welcome-help = ルールはメニューか{ $key }で見られます。
no-up-or-down = この盤面では真上と真下には動かせません。{ $keys }を使います。
layer-front = 手前の層
layer-back = 奥の層
keep-going = 続ける
win-waits = クリアです！{ $key }で続けられます。
try-again = もう一度
record-best = 自己ベスト！
new-best = ベスト更新！
new-game-begun = 新しいゲーム
earlier-game = 前のゲームに戻りました

## The coach

grade-best = 最善手
grade-good = 好手
grade-inaccuracy = 疑問手
grade-mistake = 悪手
grade-blunder = 大悪手
as-good = これも最善
no-move = 動かせない
risk = 危険 { $percent }
risk-tip = { $count }手以内に負ける確率は{ $percent }
no-move-tip = この方向に動けるタイルはありません
best-tip = コーチのおすすめ
as-good-tip = 最善手とほとんど差がありません
stop-autoplay = 自動プレイを停止
stop-autoplay-tip = 移動キーでいつでも交代できます
autoplay-warning = 自動プレイが一手でも指すと、その手を戻しても、このゲームの以降の結果は記録の対象外になります。
autoplay-limit = ゲームをすぐ開けるように、自動プレイは{ $count }手で止まります。
pace = { $count }/秒
pace-max = 最速
accuracy = 正確度
only-move = これしかない一手
verdict-forced = 「{ $played }」を指しました。ほかには動かせません。
verdict-best = 「{ $played }」を指しました。コーチも同じ意見です。
verdict-good = 「{ $played }」を指しました。「{ $best }」のほうが少し良い手でした。
review-offer = リプレイを見るか、コーチに採点してもらいましょう。
no-faults = ミスはありません
no-faults-remark = コーチもほぼ同じように指したでしょう。
review-is-advice = まだ途中なので、採点はアシスト扱いになります。
grade-moves = 採点する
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
shape-cube = キューブ
board-hex = 六角形
board-cube = キューブ
rules-classic = クラシック
rules-quarter = 4が多め
rules-even = 半分が4
rules-cascade = 連鎖
rules-tally = スプリント
about-classic = 各タイルの合体は一手に一回。元祖ルール。
about-cascade = 一手の中で合体が連鎖し、一回ごとに4点。
about-tally = 盤面の合計が得点。目標に届くと終了。
streak = { $count }日連続
no-streak = 連続記録なし
next-puzzle = 次のパズルまで { $time }
today = 今日
not-played = 未プレイ
previous-month = 前の月
next-month = 次の月
result-copied = 結果をコピーしました。友だちに送りましょう。
play = プレイ
resume-game = 再開 · { $points }
rows = 行数
columns = 列数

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
filter-unaided = アシストなし
filter-deleted = 削除済み
all-modes = 全モード
next-mode = 次のモード
previous-mode = 前のモード
resume = 再開
open = 開く
restore = 復元
deleted = ゲームを削除しました
unreadable = 読み込み不可{ $count }件
no-games-advice = 一手でも動かしたゲームはここに残り、再開やリプレイができます。
state-current = プレイ中
fact-date = 開始日
fact-moves = 手数
fact-time = プレイ時間
aid-undo = 元に戻すあり
aid-advice = ヒントあり
aid-autoplay = 自動
aid-imported = 読み込み
aid-setup = 盤面入力

## Statistics

counting = 集計中…
no-statistics = このモードの記録はまだありません
no-statistics-advice = { $mode }で遊ぶと、スコアと勝敗がここに表示されます。
best-score = ベストスコア
win-rate = 勝率
score-over-time = スコアの推移
axis-points = 得点
axis-games = 1本が1ゲーム
axis-runs = 1本は数ゲーム中のベスト
games-to-tile = { $tile }に到達：{ $games }

## Themes

follow-system = システムに合わせる
import = 読み込む
import-theme-tip = もらったテーマを追加します
theme-installed = { $title }をテーマに追加しました。
themes-unwatched = テーマの編集を反映するには再起動が必要です：{ $reason }
share-short = 共有
share-theme-tip = { $title }を1つのファイルに保存します
group-featured = おすすめ
group-colors = その他
group-accessible = 見やすさ
group-own = 自作
no-own-themes = 自作のテーマはまだありません
theme-deleted = { $title }を削除しました
theme-shared = { $file }に保存しました。相手はテーマ画面の「読み込む」で開けます。
news-with-problem = { $news } { $reason }

## The names of the built-in themes

theme-daylight = デイライト
theme-midnight = ミッドナイト
theme-classic = クラシック
theme-aurora = オーロラ
theme-bubbles = バブル
theme-letterpress = 活版印刷
theme-arcade = アーケード
theme-cosmos = 宇宙
theme-lagoon = ラグーン
theme-sakura = さくら
theme-ember = 残り火
theme-black = 漆黒
theme-dynasty = 王朝
theme-berry = ベリー
theme-spectrum = スペクトル
theme-candy = キャンディ
theme-high-contrast = 高コントラスト
theme-colorblind = 色覚サポート

## Theme studio

my-theme = マイ{ $title }
copy-of = { $title }のコピー
theme-name = 名前
done = 完了
done-tip = 変更はすべて保存済みです
tab-style = スタイル
stop-first = 小さい数
stop-middle = 中間
stop-last = 大きい数
add-middle = 3色目を追加
remove-middle = 2色からタイルを作ります
remove = 外す
shuffle = おまかせ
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
picture = 画像…
remove-picture = 画像を外す
corners = 角の丸み
gap = すき間
outline = タイルの輪郭線
font = タイルのフォント
font-standard = 標準
font-rounded = 丸文字
font-serif = セリフ
font-digital = デジタル
font-field = フォントを検索
font-file = ファイル…
no-such-font = その名前のフォントはありません。
backdrop = 背景
dim = 薄さ
preview-on = プレビュー
shape-grid = 四角形
vision = 色覚シミュレーション
vision-typical = オフ
vision-no-green = 緑
vision-no-red = 赤
vision-no-blue = 青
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
share-theme = 共有用に保存…
duplicated = コピーを編集しています
theme-not-saved = テーマを保存できません：{ $reason }
file-has-mistake = テーマのファイルに誤りがあります
file-has-mistake-advice = エディターで直すか、「元に戻す」で前の状態に戻してください。
choose-picture = 画像を選ぶ
choose-font = フォントを選ぶ
files-fonts = フォント
files-zips = zipファイル
edit = 編集
edit-tip = { $title }を変更します
new-theme-title = マイテーマ
save-copy = コピーを保存
file-came-late = テーマが閉じられたため、ファイルは使われませんでした。

## Racing and analysis

time-to-beat = ベスト
tile-in-time = { $tile }まで{ $time }
behind-best = ベスト比 { $time }
record-time = ベストタイム！
least-play-time = 最短プレイ時間
real-pace = 実際の速さ
pace-real = 等速
files-replays = 2048verseの棋譜
board-or-code = 盤面とも挑戦コードとも読めます。盤面なら先頭に0xを、コードならハイフンを付けてください
analysis-empty = マスをクリックするか、盤面を貼り付けます。
analysis-over = この局面ではゲーム終了です。
place-tile = 新しいタイルを置いてください。
guide-tile = 空きマスをクリックで2、右クリックで4。矢印キーで選び、2か4を入力しても置けます。
best-line = 最善の手順
best-line-tip = 新しいタイルの出方の一例です。クリックでそこまで進みます。
start-position = 開始局面
edited-position = 編集
other-branch = 別の分岐：{ $branch }
branch-of = 分岐 { $place }/{ $count }
previous-branch = 前の分岐
next-branch = 次の分岐
other-tile-tip = 同じ手で別のタイルを分岐として試します
empty-board = 空の盤面
my-position = 自分のゲームから
my-position-tip = 今の局面を開きます。ゲームは「アシストあり」になります。
play-on-tip = 記録の対象にならない新しいゲームです
copy-position = 局面をコピー
paste-position = 貼り付け
position-copied = 局面をコピーしました
time-records = タイム記録
position-of = 局面 { $place }/{ $count }
not-a-board = 盤面として読めません（例：2,0,0/0,4,0/0,0,16）

## Exact play

solve-offer = 各手の正確な確率を出すには、約1分とディスク{ $megabytes } MBが必要です。
solve = 3×3を解析
solving = 3×3を解析中：{ $percent }
solved = 3×3を解析しました。これからの助言は正確です。
not-solved = 3×3を解析できませんでした：{ $reason }
exact-chances = 厳密値：最善を尽くして{ $tile }ができる確率
exact-scores = 厳密値：最善を尽くしたときの今後の得点
exact-chance-tip = 最善を尽くせば、この手で{ $tile }ができる確率は{ $percent }です
exact-score-tip = 最善を尽くせば、この手からの得点は平均{ $points }点です
exact-best-chance = 厳密値：指した「{ $played }」で{ $tile }ができる確率は{ $own }です。
exact-best-score = 厳密値：指した「{ $played }」の後の得点は平均{ $own }点です。
exact-less-chance = 厳密値：{ $tile }ができる確率は「{ $best }」なら{ $most }、指した「{ $played }」では{ $own }です。
exact-less-score = 厳密値：今後の平均得点は「{ $best }」なら{ $most }点、指した「{ $played }」では{ $own }点です。

## Reasons. $played is a move, such as Left.

two-sentences = { $first }{ $next }
two-lines = { $first }{ "\u000A" }{ $next }
after-move = 「{ $played }」の後
under-one-percent = 1%未満
free-cells = 空き{ $count }マス
reason-none = 「{ $played }」が劣る理由は、単純なルールでは説明できません。
reason-dead-end = 「{ $played }」の後は、{ $count }手以内に負ける確率が{ $own }です。より良い手なら{ $least }です。
reason-dead-end-here = 「{ $played }」の後、+にタイルが出ると{ $count }手以内に負けかねません。確率は{ $own }（良い手なら{ $least }）。
reason-leaves-corner = 「{ $played }」では{ $tile }が角を離れ、そこに新しいタイルが出るおそれがあります。
reason-missed-return = 「{ $played }」では{ $tile }を角に入れる機会を逃します。
reason-boxed-in-here = 「{ $played }」の後、+にタイルが出ると、角を離れる「{ $forced }」しか残らないことがあります。確率は{ $chance }です。
reason-boxed-in = 「{ $played }」の後は、新しいタイル次第で{ $tile }が角から追い出されます。確率は{ $chance }です。
reason-leaves-row = 「{ $played }」では{ $tile }が、最大のタイルのある列から外れます。
reason-missed-pair = 「{ $played }」では、合体できた2つの{ $tile }が離れてしまいます。
reason-open-row = 「{ $played }」では最大のタイルがある列にすき間が残り、列がずれるおそれがあります。
reason-no-merge = 「{ $played }」の後は盤面が混み、合体できるタイルがありません。
reason-buried-tile = 「{ $played }」では{ $tile }がずっと大きなタイルに囲まれ、合体できません。
reason-staircase = 「{ $played }」では、小さなタイルやすき間のせいで{ $tile }が最大のタイルから切り離されます。
reason-missed-setup = 「{ $played }」では、2つの{ $tile }を並べる機会を逃します。
reason-no-room = 「{ $played }」では{ $own }だけです。別の手なら{ $most }でした。
merit-takes-corner = { $tile }が角に入ります。
merit-fills-row = 列が埋まります。
merit-joins = 2つの{ $tile }が合体します。
merit-lines-up = 2つの{ $tile }が並びます。
merit-keeps-corner = { $tile }が角に残ります。
kind-dead-end = 詰みの危険を冒す
kind-leaves-corner = 角を離れる
kind-missed-return = 角に入れ損ねる
kind-boxed-in = 身動きが取れなくなる
kind-leaves-row = 列を崩す
kind-missed-pair = ペアを離す
kind-open-row = 列にすき間を残す
kind-no-merge = 合体の余地をなくす
kind-buried-tile = 小タイルを閉じ込める
kind-staircase = つながりを切る
kind-missed-setup = ペアを並べない
kind-no-room = 空きを減らしすぎる
kind-other = その他

## Lessons. Their files in assets/lessons name these.

lesson-corner = 角を守る
lesson-corner-rule = 最大のタイルは角に、次に大きなタイルは同じ列に置きます。ほかに手がある限り、そこから動かさないでください。
lesson-row = 列を埋める
lesson-row-rule = 最大のタイルがある列のすき間は、小さなタイルを閉じ込めない限り埋めましょう。埋まった列は動かないので、列に沿ってどちらへも動かせます。
lesson-box = 窮屈な形を避ける
lesson-box-rule = タイルがすき間のない四角になり合体もできないと、角を離れる手しか残りません。新しいタイル1枚でそうなる手は避けましょう。
lesson-return = 角に戻る
lesson-return-rule = 最大のタイルが角を離れたら、新しいタイルにふさがれる前に、すぐ戻しましょう。戻す先はどの角でも構いません。
lesson-chain = つながりを作る
lesson-chain-rule = 大きなタイルは大きい順に並べ、列の端で折り返します。合体が次の合体を呼びます。タイルをより大きなタイルで囲まないでください。
lesson-crowded = 混んだ盤面
lesson-crowded-rule = 盤面が混んだら、合体できる2枚を必ず残します。空きが1マスだけになるなら、角よりも大切です。
lesson-finish = 1024から仕上げる
lesson-finish-rule = 新しいコツは要りません。角を守り、1024の隣につながりを作って、小さい側から合体させます。
note-two-keys = 角へ向かうキーは2つあります。何かが動く限りその2つを使えば、大きなタイルは動きません。
note-blocked = ここでは左にも下にも動きません。最大のタイルがある列が崩れない手を選びましょう。
note-any-corner = 同じ角を守るなら、どの角でも構いません。この角へ向かうキーはどれでしょう？
note-column = 大きなタイルは縦に並べても構いません。その列を埋めましょう。
note-forced-out = ほかに動かせず、角を離れるしかないこともあります。そのときはすぐに戻りましょう。
note-corner-taken = 小さなタイルに角を取られました。隣と合体するまで育てるか、別の角へ移りましょう。
note-pair = つながりの中に同じ数が2つあれば、離れる前に合体させましょう。
note-buried = 大きなタイルに囲まれた小さなタイルは、長い間マスをふさぎます。合体できる位置に保ちましょう。
note-stray = 128が256から切り離されています。つなげる手はどれでしょう？
note-safe-gap = すき間が1つの四角は、そこに出た2や4が隣と合体できる場合だけ安全です。
note-tempting = 2つの128をすぐ合体させたくなります。その後はどんな形になるでしょう？
note-arrows = 緑の矢印がつながりです。どのタイルも次と合体するのを待っています。小さい側から始めましょう。
note-lift = それぞれの手の後を考えましょう。今回は角よりも大切なことがあります。

## Learn

learn = 学ぶ
lessons = レッスン
lessons-done = { $done }/{ $count } 完了
lesson-number = レッスン{ $number }
start = 始める
last-game = 前回のゲーム
last-game-note = 分かれ目の手をやり直す
no-last-game = ゲームを終えると分かれ目がわかります
practice = 練習
practice-note = 最善手が1つの局面を5問
practice-due = 復習するミスが{ $count }問あります
progress = 上達度
guard = 大悪手を警告する
guard-again = 保留中。もう一度「{ $played }」で指せます。
your-move = あなたの番です
make-tile = { $tile }ができるまで続けましょう
answer-is = コーチなら「{ $best }」です
answer-advice = その手を指すと先へ進みます。
show-me = 答えを見る
take-back = 指し直す
next = 次へ
wrong-move = 「{ $played }」はミスです
why-not = 「{ $played }」はなぜ駄目？{ $reason }
same-move = それは実際に指した手です
right-move = 「{ $played }」で正解です！
playing-on = 例えばこのように続きます。
compare-boards = 「{ $played }」が劣る理由は単純ではありません。2つの盤面を比べてください。
made-tile = { $tile }ができました！
made-tile-remark = 合体が次の合体を呼びました。つながりはこのためにあります。
remember = 覚えておくこと
lesson-done = レッスン完了
lesson-done-remark = 次のゲームで試すか、先へ進みましょう。
course-done = 全レッスンを終えました
course-done-remark = 練習で習慣にしましょう。
next-lesson = 次：{ $title }
what-decided = 分かれ目は？
looking-at-game = ゲームを見ています…
find-better = 「{ $played }」より良い手は？
reminder = 忘れずに：{ $title }
no-habit = 目立つ癖はありません
no-habit-remark = このゲームのミスに、共通する単純な理由はありません。
take-lesson = レッスンを受ける
practice-generated = ここでは明らかに良い手が1つあります。どれでしょう？
practice-own = 自分のゲームで間違えた局面です。一から考え直せるよう、盤面を反転しています。
practice-again = 前に別の向きで見た局面です。良い手を探してください。
round-done = { $count }問中{ $right }問を一度で正解
round-all-right = 自分のミスは、間隔を広げながらあと何回か出題されます。
round-missed = 間違えた問題は、明日、別の向きで出題されます。
another-round = もう5問
studying-games = ゲームを見ています…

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
volume-off = オフ
speed-slow = 遅い
speed-normal = 標準
speed-fast = 速い
language = 言語
machine-written = 翻訳は機械によるものです。修正方法はマニュアルにあります。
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

good-to-know = 知っておくと便利
help-saved = すべての手が保存されます。いつ閉じても大丈夫です。
help-undo = 「元に戻す」は何手でも使え、前のゲームにも戻れます。
help-corner = 最大のタイルを角に置いておくのが定番です。
help-merge-once = 各タイルが合体するのは一手につき一回です。
help-merge-repeat = 合体したタイルは、同じ手の中でさらに合体できます。
help-score-value = 合体してできたタイルの値が得点になります。
help-score-merge = 合体するたびに{ $points }入ります。
help-score-sum = 盤面のタイルの合計が得点です。
help-new-tiles = 一手ごとに2が一つ現れます（{ $percent }%の確率で4）。
help-blocked = 何も動かない手でもタイルは現れます。
help-end = 動かせなくなると終了。クリア後も遊べます。
help-end-target = クリアするか、動かせなくなると終了です。

## For a screen reader. These are only spoken, so they are brief but need not fit anywhere.

board = 盤面
layer-middle = 中央の層
empty-cell = 空き
place = { $row }行{ $column }列
place-in-row = { $row }行目の{ $cell }マス目
said-row = { $number }行目：{ $cells }。
said-column = { $number }列目：{ $cells }。
said-no-row = この盤面に{ $number }行目はありません。
said-no-column = この盤面に{ $number }列目はありません。
said-no-board = この画面に盤面はありません。
said-edge = 盤面の端です。
said-word = { $text }。
said-made = { $tiles }ができました。
said-new-tile = { $place }に{ $tile }が出ました。
said-blocked = { $way }：動かせません。
said-undone = 元に戻しました。
said-score = スコア{ $score }。ベスト{ $best }。
said-graded = { $way }：{ $grade }。
said-offer = { $key }を押すと「{ $action }」を選べます。
said-button = 「{ $action }」ボタンがあります。Shift+Tabで移動できます。
said-selected = 選択しました。
said-landing = プラスの印は{ $place }にあります。
said-active = 使用中
said-rules = ルール
reader-keys = { $board }で盤面、{ $row }などで行、{ $column }などで列、{ $screen }でスコアや画面を読み上げます。{ $explore }でマスを順にたどり、Tabでボタンへ移ります。
with-arrows = { $modifier }と矢印キー

## Notices. A $reason is one of the causes below.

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
code-copied = { $code }をコピーしました。2048に貼り付けると同じゲームが始まります。
no-code = 配置した局面から始めたゲームには挑戦コードがありません。書き出しを使ってください。
challenge-begun = 挑戦を開始しました
nothing-started = 開始できません：{ $cause }。
not-a-code = 盤面でも棋譜でも、1020-0EXRのような挑戦コードでもありません
mistyped-code = コードに誤りがあります。元のコードと見比べてください
newer-code = その挑戦コードのモードには、新しいバージョンの2048が必要です
choose-game = ゲームを読み込む
no-dialog = ファイル選択画面を開けません。xdg-desktop-portalが動いておらず、zenityもありません。iced-2048 --helpを見て端末から操作してください。
files-games = ゲーム
files-pictures = 画像
files-all = すべてのファイル
damaged-restored = 保存ファイルが壊れていました（{ $reason }）。バックアップから直前の状態に戻しました。壊れたファイルの場所：{ $file }
damaged-lost = 保存ファイルが壊れていました（{ $reason }）。使えるバックアップはありません。壊れたファイルの場所：{ $file }
left-alone = { $file }には手を加えていません：{ $reason }。
missing-game = 保存したゲーム{ $file }が見つかりません。
game-not-moved = ゲームは元の場所のままです：{ $reason }。
bad-setting = { $file }の{ $line }行目に誤りがあります：{ $reason }

## Causes: files. Each goes into a notice, after a colon or in brackets. "It" is the file.

cause-unexpected = 予期しないエラーです（{ $error }）
cause-not-found = ファイルが見つかりません
cause-no-permission = アクセス権がありません
cause-disk-full = ディスクがいっぱいです
cause-disk-read-only = ディスクが読み取り専用です
cause-file-in-the-way = フォルダーがあるはずの場所にファイルがあります
cause-folder = フォルダーであるか、通常のファイルではありません
cause-bad-file-name = 名前が長すぎるか、使えない名前です
cause-cut-short = 内容が途中で切れています
cause-cannot-write = { $file }に書き込めません：{ $reason }
cause-locked = 起動中の別の2048が使用しています
cause-read-only = 読み取り専用です
cause-link-loop = リンクが循環しています
cause-both-unwritable = ファイルもバックアップも、読み取り専用か読み取れない状態です
cause-unreadable = 読み取れません
cause-too-large = サイズが上限の{ $limit }を超えています
cause-not-text = UTF-8やUTF-16のテキストではありません
cause-newer = 新しいバージョンの2048で保存されています（形式{ $version }）
cause-unknown-mode = 書き間違いがあるか、新しいバージョンの2048が必要です：{ $reason }
cause-empty = 中身が空です
cause-no-version = 有効なバージョン番号がありません
cause-too-many-keys = 保存ファイルにしてはキーと値が多すぎます
cause-syntax = 書き方が正しくない箇所があります
cause-line = { $line }行目
cause-at = { $place }：{ $reason }

## Causes: games

cause-not-a-tile = { $text }はタイルではありません。空きマスは0、タイルは2から{ $most }までの2の累乗にしてください
cause-not-a-size = { $text }は盤面のサイズではありません。3〜8の数、「行数x列数」（縦横とも2〜8で8マス以上）、または{ $names }を指定してください
cause-row-count = 盤面は2,2,0/0,4,0/0,0,0のように2〜8行ですが、これは{ $count }行です。キューブは層の間を//で区切ります
cause-ragged = 1行目は{ $first }マスですが、{ $row }行目は{ $cells }マスです。各行を同じ長さにするか、六角形（3、4、5、4、3マスの行）にしてください
cause-layers = //で層に分けた盤面は、立方体（3×3が3層）にしてください
cause-empty-board = 盤面が空です。タイルが1枚以上必要です
cause-high-score = スコア{ $score }は大きすぎます。上限は{ $most }です
cause-not-rules = { $text }というルールはありません。{ $names }から選んでください
cause-not-a-direction = この盤面に{ $text }という方向はありません。{ $names }から選んでください
cause-too-many-undone = 元に戻した手数が、全体の手数を超えています
cause-moves-differ = 手順をたどっても、記録された盤面とスコアになりません
cause-garbled-tiles = 新しいタイルの記録が壊れています
cause-size-or-shape = サイズと形のどちらか一方が必要です
cause-shape-differs = 盤面は{ $shape }ですが、サイズや形の指定と一致しません
cause-impossible-move = { $number }手目（{ $letter }）は指せない手です
cause-not-a-seed = { $text }はシード値ではありません
cause-best-size-or-shape = ベストスコアには、サイズと形のどちらか一方が必要です
cause-position-over = 局面{ $board }には指せる手がありません
cause-bad-position = { $number }番目の局面が正しくありません
cause-no-position = 現在の局面がありません

## Causes: importing and exporting

cause-picture-not-game = これは画像で、保存したゲームではありません
cause-cannot-import = { $file }を読み込めません：{ $reason }
cause-no-web-game = 中身が{ $text }だけです。そのページに進行中のゲームがなかったか、ウェブ版のクラシック版ではありません
cause-not-a-game = 書き出したゲーム、2048verseの棋譜、盤面、GNOME 2048の保存データ、ウェブ版のgameStateのどれでもありません
cause-two-boards = 2通りの盤面に読めます：{ $reason }
cause-flat-list = ひと続きの{ $count }マスは、{ $rows }×{ $columns }にも{ $columns }×{ $rows }にもなります
cause-not-square = ひと続きの{ $count }マスでは、3×3〜8×8の正方形になりません
cause-brackets = かっこが対応していないか、リストになっていない行があります
cause-list-gap = リストに抜けがあり、マスや行として数えるのかわかりません。そこに0を書いてください
cause-heading = 1行目が表の見出しか空の行かわかりません。削除するか、そこに0を書いてください
cause-ruled-lines = 罫線の間が、盤面の1行分か複数行分かわかりません
cause-outer-separator = どの行も先頭か末尾に区切り文字があり、空の列があるのかわかりません。そこに0を書くか、区切り文字を削除してください
cause-blank-edge = 最後の行か列が空白で、盤面の一部かわかりません。そこに0を書くか、削除してください
cause-dashes = 2行目が罫線か空の行かわかりません。そこに---か0を書いてください
cause-line-count = サイズの後には盤面{ $rows }行とスコアが続くはずですが、{ $lines }行あります
cause-not-a-score = { $text }はスコアではありません
cause-size-differs = サイズは{ $size }ですが、行を並べると{ $shape }になります
cause-bad-game-state = 正しいgameStateではありません
cause-cells-missing = マスが{ $side }×{ $side }の盤面と合いません
cause-too-many-moves = 手数が上限の{ $most }手を超えています
cause-bad-opening = 最初のタイルに誤りがあります：{ $reason }
cause-one-missing = 1枚足りません
cause-one-cell = 2枚が同じマスにあります
cause-bad-move = { $number }手目に誤りがあります：{ $reason }
cause-nothing-slides = その方向に動けるタイルはありません
cause-tile-on-tile = 新しいタイルが別のタイルに重なります
cause-tile-off-board = 新しいタイルが盤面の外にあります
cause-odd-tile = 新しいタイルが2でも4でもありません
cause-not-a-digit = { $text }は棋譜に使われる文字ではありません
cause-replay-mode = 2048verseの棋譜にできるのは、四角形の盤面でクラシックルールのゲームだけです
cause-replay-start = 2048verseの棋譜は新しいタイル2枚から始まる必要がありますが、このゲームは違います
cause-not-drawn = 画像を描画できませんでした

## Causes: settings.toml. Its keys and values, such as "default", stay in English.

cause-under-table = { $key }は[{ $table }]の下では効果がありません。その行より上に移してください
cause-near-setting = { $name }という設定はありません。{ $key }の誤りかもしれません
cause-not-a-setting = { $name }という設定はないため、効果がありません
cause-must-be = { $key }には{ $allowed }を指定してください
cause-allowed-name = "midnight"のように引用符で囲んだ名前
cause-key-reserved = { $key }は予約されているため、{ $name }に割り当てられません
cause-key-taken = { $key }は{ $other }に使われているため、{ $name }に割り当てられません
cause-allowed-volume = 0（オフ）から100までの整数
cause-allowed-switch = trueかfalse
cause-allowed-percentage = { $least }から{ $most }までの整数（パーセント）
cause-allowed-key = "z"、"Space"、"F2"のように引用符で囲んだキーか、"default"
cause-allowed-words = { $words }のいずれか

## Causes: themes. A "key" is a name in the file, not on the keyboard.

cause-no-theme = 使えるテーマがありません
cause-reserved-name = この名前は予約されています。ファイル名を変えてください
cause-theme-loop = テーマの継承が循環しています：{ $names }
cause-theme-chain = 継承でつながるテーマが{ $most }個を超えています
cause-near-theme = { $text }というテーマはありません。{ $name }の誤りかもしれません
cause-not-a-theme = { $text }というテーマはありません。{ $names }など、`iced-2048 theme list`にあるものを指定してください
cause-not-a-color = { $text }は色ではありません。3、4、6、8桁の16進数、CSSの色名、rgb()、hsl()のいずれかで指定してください
cause-key-belongs = このキーは[{ $table }]の下に書いてください
cause-near-key = 不明なキーです。{ $key }の誤りかもしれません
cause-unknown-key = 不明なキーです。{ $keys }から選んでください
cause-key-twice = このキーが重複しています
cause-not-a-table = テーブルとして書いてください：[{ $key }]
cause-not-a-tile-key = タイルではありません。2、4、8、16などの2の累乗にしてください
cause-not-quoted = 引用符で囲んだ文字列にしてください
cause-long-line = { $most }文字以内の1行にしてください
cause-bare-color = 色は{ $example }のように引用符で囲んでください。囲まないと#以降がコメントになります
cause-value-for-table = テーブルがあるはずの場所に値があります
cause-too-deep = 配色ファイルにしては入れ子が深すぎます
cause-slot-missing = { $key }がありません。配色にはbase00からbase0Fまでが必要です
cause-tinted8 = これはtinted8の配色です。読み込めるのはbase16とbase24の配色だけです
cause-no-theme-file = { $name }にはファイルがありません
cause-name-taken = この名前はすでに別のものに使われています。削除したテーマは{ $folder }にあります
cause-extended = { $name }が継承しているため、削除できません
cause-cannot-move = 移動できません：{ $reason }

## Causes: pictures, fonts and zips

cause-bad-picture = 画像{ $name }を使えません：{ $reason }
cause-bad-font = フォント{ $name }を使えません：{ $reason }
cause-outside = テーマのフォルダーの外にあります
cause-no-file = ファイル{ $file }がありません
cause-not-a-font = TrueTypeやOpenTypeのフォントではありません
cause-font-not-installed = その名前のフォントはインストールされていません
cause-no-digits = 0〜9の数字がそろっていません
cause-damaged = ファイルが壊れています
cause-damaged-picture = 画像が壊れています
cause-not-a-picture = PNG、JPEG、GIF、WebPのファイルではありません
cause-too-many-pixels = { $size }ピクセルあり、上限の{ $most }メガピクセルを超えています
cause-too-much-memory = 必要なメモリが{ $most } MiBを超えます
cause-font-licence = 制作者が再配布を禁じているため、zipには名前だけを記録します
cause-not-overwritten = zipファイルではないため、上書きしません
cause-too-many-files = 中のファイルが{ $most }個を超えています
cause-damaged-or-too-many = 壊れているか、中のファイルが{ $most }個を超えています
cause-entry-outside = 中の{ $name }がフォルダーの外を指しています
cause-entry-link = 中の{ $name }がリンクです
cause-entry-locked = 中の{ $name }にはパスワードが必要です
cause-unpacks-too-large = 展開するとサイズが上限の{ $limit }を超えます
cause-wrong-size = 壊れています。中のファイルのサイズが記録と違います
cause-zip-without-theme = テーマ（.tomlファイル）が入っていません
cause-several-themes = { $one }や{ $other }など、複数のテーマが入っています。zipの名前を、読み込むテーマと同じにしてください
cause-not-a-zip = 壊れているか、zipファイルではありません
