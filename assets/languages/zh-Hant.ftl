# Machine-written. docs/dev/languages.md says how to correct it.

# Glossary
# Friendly and brief, in Taiwan's usage; the player is 你, and requests begin with 請.
# Running text has no spaces round numbers or Latin words; a label and its figure have one between them.
# tile: 方塊
# cell: 格子 (an empty one: 空格)
# board, position: 棋盤, 局面
# game: 對局 (counted in 局; New Game: 新遊戲)
# move: 步, 走法 (to play one: 走)
# merge, join: 合併 (to make a tile: 合成)
# row, column: 列, 欄 (in lessons and reasons a row, which may run either way, is 排; a line of text is 行)
# score, best: 得分, 最高分
# undo: 復原
# hint: 提示
# with help, unaided: 有輔助, 無輔助
# coach: 教練
# review, analysis: 覆盤, 分析
# replay: 重播 (a 2048verse file: 重播檔)
# run: 紀錄 (not a run: 不計紀錄)
# race: 競速
# daily puzzle, streak: 每日挑戰, 連續紀錄
# challenge code: 挑戰碼
# import, export: 匯入, 匯出
# theme: 主題
# lesson, practice: 課程, 練習
# corner: 角落
# chain: 鏈條 (the rules Chain reaction: 連鎖)
# best, good, inaccuracy, mistake, blunder: 最佳, 不錯, 欠佳, 失誤, 嚴重失誤

## Numbers, times and lists

percent = { $number }%
seconds = { $seconds }秒
minutes = { $minutes }分{ $seconds }秒
whole-minutes = { $minutes }分鐘
hours = { $hours }小時{ $minutes }分
list = { $first }、{ $next }
dotted = { $first } · { $next }
with-key = { $label }（{ $key }）
key-note = ({ $key })
points = { $count }分
moves = { $count }步
games = { $count }局
top-tile = 最大方塊 { $tile }
gain = +{ $points }

## Commands

move-left = 向左
move-right = 向右
move-up = 向上
move-down = 向下
move-up-left = 向左上
move-up-right = 向右上
move-down-left = 向左下
move-down-right = 向右下
move-front = 向前
move-back = 向後
new-game = 新遊戲
undo = 復原
redo = 重做
hint = 提示
calendar = 日曆
own-game = 回到我的對局
share = 分享
mute = 開關聲音
autoplay = 自動遊玩
review = 覆盤
replay = 重播
next-theme = 下一個主題
themes = 主題
library = 我的對局
settings = 設定
menu = 選單
about = 關於
copy-code = 複製挑戰碼
paste-code = 貼上對局或挑戰碼
save-picture = 儲存圖片
export-game = 匯出對局
full-screen = 全螢幕
quit = 結束
confirm = 確認
back = 返回
close = 關閉
next-control = 下一個控制項
faster = 加快
slower = 減慢
pause = 播放或暫停
delete = 刪除
next-order = 切換排序
next-filter = 切換篩選
customise = 自訂
open-folder = 開啟主題資料夾
key-space = 空白鍵
key-number-pad = 數字鍵 { $digit }
version = 版本 { $version }
about-app = 滑動方塊，合併相同的數字，達到2048。每一步都會儲存，且從不連網。
about-credits = 採用 MIT 授權的自由軟體。2048 由 Gabriele Cirulli 創作。字型為 Inter、Noto Sans CJK、Lucide、Quicksand、Vollkorn 和 DSEG。

## The play screen

score = 得分
best = 最高分
tutorial-slide = 按方向鍵或拖曳，所有方塊會一起滑動。
tutorial-join = 相同的方塊會合併。把這兩塊滑到一起：
tutorial-joined = 合成了{ $tile }！每一步都會出現新方塊。繼續合併，達到{ $target }。
tutorial-goal = 每一步都會出現新方塊。合併相同的方塊，達到{ $target }。
welcome-help = 規則請見選單，或按{ $key }。
no-up-or-down = 這個棋盤不能垂直上下移動，請用{ $keys }。
layer-front = 前層
layer-back = 後層
keep-going = 繼續遊戲
win-waits = 你贏了！按{ $key }繼續。
try-again = 再來一局
record-best = 個人最高分！
new-best = 新紀錄！
new-game-begun = 新遊戲
earlier-game = 已回到上一局

## The coach

grade-best = 最佳
grade-good = 不錯
grade-inaccuracy = 欠佳
grade-mistake = 失誤
grade-blunder = 嚴重失誤
as-good = 並列最佳
no-move = 無法移動
risk = 風險 { $percent }
risk-tip = { $count }步之內輸掉的機率為{ $percent }
no-move-tip = 沒有方塊能朝這個方向移動
best-tip = 教練的選擇
as-good-tip = 與最佳走法幾乎沒有差別
stop-autoplay = 停止自動遊玩
stop-autoplay-tip = 按任一移動鍵即可接手
autoplay-warning = 自動遊玩一旦替你走了一步，本局之後的成績就不再計入紀錄，即使復原也一樣。
autoplay-limit = 自動遊玩最多進行到{ $count }步，以確保對局能快速開啟。
pace = { $count }/秒
pace-max = 最快
accuracy = 準確率
only-move = 唯一可走的一步
verdict-forced = 你選擇了{ $played }，沒有別的走法。
verdict-best = 你選擇了{ $played }，教練也沒有更好的走法。
verdict-good = 你選擇了{ $played }，{ $best }會略好一些。
review-offer = 可以回看對局，或請教練為每一步評分。
no-faults = 沒有失誤
no-faults-remark = 教練的走法會和你差不多。
review-is-advice = 對局尚未結束，評分會算作輔助。
grade-moves = 逐步評分
axis-safety = 棋盤的安全程度
axis-safe = 安全
axis-lost = 落敗

## Review

nothing-to-replay = 還沒有可覆盤的內容
nothing-to-replay-advice = 先走幾步，或選擇以前的對局。
move-of = 第{ $place }/{ $count }步
move-number = 第{ $number }步
end-of-game = 對局結束
latest-position = 目前局面
step-back = 上一步
step-on = 下一步
play-from-here = 從這裡接著玩

## Boards, rules and the daily puzzle

mode = { $rules } { $shape }
shape-hex = 六邊形
shape-cube = 立方體
board-hex = 六邊形
board-cube = 立方體
rules-classic = 經典
rules-quarter = 4更多
rules-even = 一半是4
rules-cascade = 連鎖
rules-tally = 衝刺
about-classic = 每步每個方塊只合併一次。原版玩法。
about-cascade = 一步之內可連續合併，每次得4分。
about-tally = 得分為棋盤總和，達到目標即結束。
streak = 連續{ $count }天
no-streak = 尚無連續紀錄
next-puzzle = 距下一題還有{ $time }
today = 今天
not-played = 未挑戰
previous-month = 上個月
next-month = 下個月
result-copied = 成績已複製，傳給朋友吧。
play = 開始
resume-game = 繼續 · { $points }
rows = 列數
columns = 欄數

## Your games

by-date = 依日期
by-score = 依得分
by-top-tile = 依最大方塊
by-moves = 依步數
by-time = 依耗時
games-tab = 對局
filter-all = 全部對局
filter-unfinished = 未結束
filter-finished = 已結束
filter-won = 已獲勝
filter-unaided = 無輔助
filter-deleted = 已刪除
all-modes = 全部模式
next-mode = 下一個模式
previous-mode = 上一個模式
resume = 繼續
open = 開啟
restore = 還原
deleted = 對局已刪除
unreadable = { $count }局無法讀取
no-games-advice = 每一局從第一步起都會儲存在這裡，可繼續或重播。
state-current = 正在進行
fact-date = 開始於
fact-moves = 步數
fact-time = 遊玩時間
aid-undo = 用了復原
aid-advice = 用了提示
aid-autoplay = 自動
aid-imported = 匯入
aid-setup = 擺局

## Statistics

counting = 正在統計…
no-statistics = 此模式還沒有對局
no-statistics-advice = 玩過{ $mode }之後，得分和勝局會顯示在這裡。
best-score = 最高分
win-rate = 勝率
score-over-time = 得分變化
axis-points = 得分
axis-games = 每個長條代表一局
axis-runs = 每個長條是幾局中的最高分
games-to-tile = { $games }達到{ $tile }

## Themes

follow-system = 跟隨系統
import = 匯入
import-theme-tip = 加入朋友分享的主題
theme-installed = 已將{ $title }加入你的主題。
themes-unwatched = 修改主題後需要重新啟動：{ $reason }
share-short = 分享
share-theme-tip = 把{ $title }存成一個檔案，傳給朋友
group-featured = 精選
group-colors = 更多
group-accessible = 無障礙
group-own = 我的
no-own-themes = 還沒有自己的主題
theme-deleted = 已刪除{ $title }
theme-shared = 已儲存為{ $file }。朋友可在「主題」中匯入。
news-with-problem = { $news } { $reason }

## The names of the built-in themes

theme-daylight = 日光
theme-midnight = 午夜
theme-classic = 經典
theme-aurora = 極光
theme-bubbles = 泡泡
theme-letterpress = 活版印刷
theme-arcade = 街機
theme-cosmos = 宇宙
theme-lagoon = 碧海
theme-sakura = 櫻花
theme-ember = 餘燼
theme-black = 純黑
theme-dynasty = 朝代
theme-berry = 莓果
theme-spectrum = 光譜
theme-candy = 糖果
theme-high-contrast = 高對比
theme-colorblind = 色盲友善

## Theme studio

my-theme = 我的{ $title }
copy-of = { $title }副本
theme-name = 名稱
done = 完成
done-tip = 所有變更均已儲存
tab-style = 樣式
stop-first = 小方塊
stop-middle = 中間
stop-last = 大方塊
add-middle = 加入第三種顏色
remove-middle = 只用兩種顏色產生方塊
remove = 移除
shuffle = 隨機
shade = 明暗
hue = 色相
opacity = 不透明度
color-field = 顏色代碼
not-a-color = 請輸入顏色，如#e85d75、teal或rgb(40, 120, 200)。
color-copied = 已複製{ $color }
part-page = 頁面
part-board = 棋盤
part-cell = 空格
part-panel = 得分欄
part-accent = 強調色
part-tile = 方塊{ $tile }
fill = 顏色
text = 文字
automatic = 自動
automatic-tip = 自動選擇清晰的文字顏色
contrast = 對比度 { $ratio }:1
picture = 圖片…
remove-picture = 移除圖片
corners = 圓角
gap = 間距
outline = 方塊外框
font = 方塊字型
font-standard = 標準
font-rounded = 圓體
font-serif = 襯線
font-digital = 數位
font-field = 搜尋已安裝的字型
font-file = 檔案…
no-such-font = 沒有安裝這個名稱的字型。
backdrop = 背景
dim = 淡化
preview-on = 預覽
shape-grid = 方格
vision = 模擬色盲
vision-typical = 關閉
vision-no-green = 綠色盲
vision-no-red = 紅色盲
vision-no-blue = 藍色盲
fix = 修正
fix-all = 全部修正
faint-text = { $part }：文字不夠清晰（{ $ratio }:1，建議4.5:1）。
busy-backdrop = 背景上的文字難以辨認。
alike-tiles = { $smaller }和{ $larger }
alike-cell = { $tile }和空格
alike = { $pair }太相似。
alike-no-green = 綠色盲玩家難以區分{ $pair }。
alike-no-red = 紅色盲玩家難以區分{ $pair }。
alike-no-blue = 藍色盲玩家難以區分{ $pair }。
share-theme = 匯出給朋友…
duplicated = 正在編輯副本
theme-not-saved = 主題未能儲存：{ $reason }
file-has-mistake = 主題檔案有錯誤
file-has-mistake-advice = 請在編輯器中修正，或按「復原」回到上一個可用的版本。
choose-picture = 選擇圖片
choose-font = 選擇字型
files-fonts = 字型
files-zips = zip檔案
edit = 編輯
edit-tip = 修改{ $title }
new-theme-title = 我的主題
save-copy = 儲存副本
file-came-late = 主題已關閉，因此未使用該檔案。

## Racing and analysis

time-to-beat = 最佳
tile-in-time = { $time }達成{ $tile }
behind-best = 與最佳相比 { $time }
record-time = 最佳時間！
least-play-time = 最短遊玩時間
real-pace = 原速
pace-real = 原速
files-replays = 2048verse重播檔
board-or-code = 這既可能是棋盤也可能是挑戰碼；棋盤請以0x開頭，挑戰碼請加上連字號
analysis-empty = 點選格子放置方塊，或貼上棋盤。
analysis-over = 此局面下對局已結束。
place-tile = 請放置新方塊。
guide-tile = 點選空格放2，右鍵放4；也可用方向鍵選擇後輸入2或4。
best-line = 最佳路線
best-line-tip = 這只是新方塊的一種可能。點選某一步即可走到那裡。
start-position = 起始局面
edited-position = 已編輯
other-branch = 其他分支：{ $branch }
branch-of = 分支 { $place }/{ $count }
previous-branch = 上一分支
next-branch = 下一分支
other-tile-tip = 同一步換一個新方塊，作為分支
empty-board = 清空為
my-position = 取自目前對局
my-position-tip = 開啟目前局面，該對局將記為「有輔助」。
play-on-tip = 開始一局不計紀錄的新對局
copy-position = 複製局面
paste-position = 貼上
position-copied = 已複製局面
time-records = 時間紀錄
position-of = 局面 { $place }/{ $count }
not-a-board = 無法辨識為棋盤，格式如2,0,0/0,4,0/0,0,16

## Exact play

solve-offer = 算出每一步的精確機率需要約一分鐘和{ $megabytes } MB磁碟空間。
solve = 求解3×3
solving = 正在求解3×3：{ $percent }
solved = 3×3已求解。此後教練的建議是精確的。
not-solved = 無法求解3×3：{ $reason }
exact-chances = 精確值：完美走法下合成{ $tile }的機率
exact-scores = 精確值：完美走法下的後續得分
exact-chance-tip = 完美走法下，這一步合成{ $tile }的機率為{ $percent }
exact-score-tip = 完美走法下，這一步之後平均再得{ $points }分
exact-best-chance = 精確值：你選擇了{ $played }，合成{ $tile }的機率為{ $own }。
exact-best-score = 精確值：你選擇了{ $played }，之後平均再得{ $own }分。
exact-less-chance = 精確值：{ $best }合成{ $tile }的機率為{ $most }；你選擇了{ $played }，機率為{ $own }。
exact-less-score = 精確值：{ $best }之後平均再得{ $most }分；你選擇了{ $played }，平均{ $own }分。

## Reasons. $played is a move, such as Left.

two-sentences = { $first }{ $next }
two-lines = { $first }{ "\u000A" }{ $next }
after-move = { $played }之後
under-one-percent = 不到1%
free-cells = { $count }個空格
reason-none = { $played }較差，但無法用簡單的規則解釋。
reason-dead-end = { $played }之後，{ $count }步之內輸掉的機率為{ $own }；走更好的一步則為{ $least }。
reason-dead-end-here = { $played }之後，新方塊落在+處就可能在{ $count }步之內輸掉。機率為{ $own }，走更好的一步則為{ $least }。
reason-leaves-corner = { $played }會讓{ $tile }離開角落，新方塊可能落在那裡。
reason-missed-return = { $played }錯過了把{ $tile }放進角落的機會。
reason-boxed-in-here = { $played }之後，若新方塊落在+處，你可能只能{ $forced }，被迫離開角落。機率為{ $chance }。
reason-boxed-in = { $played }之後，新方塊可能迫使{ $tile }離開角落。機率為{ $chance }。
reason-leaves-row = { $played }會把{ $tile }帶離最大方塊所在的那一排。
reason-missed-pair = { $played }拆散了兩個本可以合併的{ $tile }。
reason-open-row = { $played }讓最大方塊所在的那一排留有空隙，整排還會滑動。
reason-no-merge = { $played }之後棋盤擁擠，而且沒有方塊可以合併。
reason-buried-tile = { $played }會讓{ $tile }被大得多的方塊圍住，無法合併。
reason-staircase = { $played }讓{ $tile }與最大的方塊斷開，中間隔著小方塊或空隙。
reason-missed-setup = { $played }錯過了把兩個{ $tile }排在一起的機會。
reason-no-room = { $played }只留下{ $own }，而本可以有{ $most }。
merit-takes-corner = 這一步把{ $tile }放進了角落。
merit-fills-row = 這一步填滿了那一排。
merit-joins = 這一步合併了兩個{ $tile }。
merit-lines-up = 這一步把兩個{ $tile }排在一起。
merit-keeps-corner = 這一步讓{ $tile }留在角落。
kind-dead-end = 冒險走入死局
kind-leaves-corner = 離開角落
kind-missed-return = 錯過角落
kind-boxed-in = 被困住
kind-leaves-row = 拆散一排
kind-missed-pair = 拆散一對
kind-open-row = 一排留有空隙
kind-no-merge = 沒留下可合併的方塊
kind-buried-tile = 圍死小方塊
kind-staircase = 斷開鏈條
kind-missed-setup = 錯過配對
kind-no-room = 空間太少
kind-other = 其他

## Lessons. Their files in assets/lessons name these.

lesson-corner = 守住角落
lesson-corner-rule = 把最大的方塊留在角落，次大的放在同一排。只要還有別的走法，就不要讓它們離開。
lesson-row = 填滿一排
lesson-row-rule = 填上最大方塊那一排的空隙，除非這會圍住小方塊。填滿的一排不會滑動，於是沿著它的兩個方向都能走。
lesson-box = 提防被困
lesson-box-rule = 方塊排成沒有空隙的一整塊又無法合併時，你就被困住了，只能離開角落。如果一個新方塊就可能造成這種局面，就別走那一步。
lesson-return = 回到角落
lesson-return-rule = 最大的方塊離開角落後，趁新方塊還沒擋路，一有機會就放回去。回哪個角落都可以。
lesson-chain = 串起鏈條
lesson-chain-rule = 把大方塊從大到小排好，到一排的盡頭再折回，一次合併就會帶動下一次。不要讓方塊被更大的方塊圍住。
lesson-crowded = 擁擠的棋盤
lesson-crowded-rule = 棋盤擁擠時，總要留下兩個能合併的方塊。如果只剩一個空格，這比角落還重要。
lesson-finish = 從1024到終點
lesson-finish-rule = 不需要新技巧：守住角落，在1024旁邊串好鏈條，再從小的一端合併起來。
note-two-keys = 有兩個方向鍵朝向你的角落。只要走得動就用這兩個鍵，大方塊便會留在原處。
note-blocked = 這裡向左和向下都動不了。選一步不改變最大方塊那一排的走法。
note-any-corner = 只要一直守著，哪個角落都可以。哪些鍵朝向這個角落？
note-column = 大方塊也可以直著排。把這一排填滿。
note-forced-out = 有時別的方向都動不了，只好離開角落。那就馬上回來。
note-corner-taken = 小方塊佔了你的角落。把它養大到能與旁邊合併，或者換一個角落。
note-pair = 鏈條上有兩個相同的方塊時，趁它們還沒分開就合併。
note-buried = 被大方塊圍住的小方塊會長時間佔著格子。別讓它被圍住。
note-stray = 128與256斷開了。哪一步能把它接入鏈條？
note-safe-gap = 整塊方塊只剩一個空隙時，落在那裡的2或4要能與旁邊合併才安全。
note-tempting = 兩個128讓人很想馬上合併。那會留下什麼形狀？
note-arrows = 綠色箭頭標出了鏈條：每個方塊都等著與下一個合併。從小的一端開始。
note-lift = 看看每一步會留下什麼。這一次，角落不是最重要的。

## Learn

learn = 學習
lessons = 課程
lessons-done = 已完成{ $done }/{ $count }
lesson-number = 第{ $number }課
start = 開始
last-game = 上一局
last-game-note = 重走決定勝負的幾步
no-last-game = 玩完一局就能看到勝負關鍵
practice = 練習
practice-note = 五個局面，各有一個最佳走法
practice-due = 有{ $count }題錯題等你重練
progress = 成長
guard = 提醒嚴重失誤
guard-again = 已攔下。再按一次{ $played }就會走這一步。
your-move = 輪到你了
make-tile = 一直走到合成{ $tile }
answer-is = 教練會選擇{ $best }
answer-advice = 照著走即可繼續。
show-me = 看答案
take-back = 退回重走
next = 繼續
wrong-move = { $played }是失誤
why-not = 為什麼不{ $played }？{ $reason }
same-move = 這就是你當時走的
right-move = 沒錯，{ $played }！
playing-on = 對局可以這樣繼續。
compare-boards = { $played }較差，但原因並不簡單。請比較兩個棋盤。
made-tile = 你合成了{ $tile }！
made-tile-remark = 每次合併都帶動了下一次。這就是鏈條的用處。
remember = 請記住
lesson-done = 本課完成
lesson-done-remark = 在下一局裡試試，或者繼續學習。
course-done = 你已完成全部課程
course-done-remark = 多練習，習慣才能養成。
next-lesson = 下一課：{ $title }
what-decided = 勝負關鍵
looking-at-game = 正在查看你的對局…
find-better = 找出比{ $played }更好的走法
reminder = 記住：{ $title }
no-habit = 沒有明顯的壞習慣
no-habit-remark = 這一局的失誤沒有明顯的共同原因。
take-lesson = 學習這一課
practice-generated = 這裡有一步明顯最好。是哪一步？
practice-own = 你曾在這個局面走錯過。棋盤已翻轉，好讓你重新思考。
practice-again = 你見過這個局面，只是方向不同。請找一步好棋。
round-done = { $count }題中{ $right }題一次答對
round-all-right = 你自己的失誤還會再出現幾次，間隔越來越長。
round-missed = 答錯的題明天會換個方向再出現。
another-round = 再來五題
studying-games = 正在查看你的對局…

## Settings

animation = 動畫
appearance = 外觀
of-system = 系統
light = 淺色
dark = 深色
theme = 主題
sound = 聲音
sound-on = 聲音已開啟
sound-off = 聲音已關閉
off = 關閉
volume-off = 靜音
speed-slow = 慢
speed-normal = 標準
speed-fast = 快
language = 語言
machine-written = 譯文由機器產生，修正方法請見手冊。
interface-scale = 文字和控制項大小
undo-controls = 顯示復原按鈕
hint-controls = 顯示提示按鈕
keys = 按鍵
change-keys = 變更按鍵
reset-keys = 還原預設按鍵
keys-advice = 先選擇操作，再按下新的按鍵。方向鍵固定用於移動。
press-a-key = 請按下「{ $action }」的新按鍵，或按Esc取消。
key-taken = { $key }已用於「{ $action }」。請按其他鍵，或按Esc取消。
key-reserved = { $key }是保留按鍵。請按其他鍵，或按Esc取消。

## Help

good-to-know = 小技巧
help-saved = 每一步都會儲存，隨時可以關閉視窗。
help-undo = 復原不限步數，開了新遊戲也能退回上一局。
help-corner = 許多玩家會把最大的方塊留在一個角落。
help-merge-once = 每個方塊每步只合併一次。
help-merge-repeat = 合併後的方塊可以在同一步中再次合併。
help-score-value = 每次合併的得分等於合成方塊的數值。
help-score-merge = 每次合併得{ $points }。
help-score-sum = 得分是棋盤上所有方塊之和。
help-new-tiles = 每走一步會出現一個2或4，4的機率為{ $percent }%。
help-blocked = 即使沒有方塊移動，也會出現新方塊。
help-end = 無路可走時遊戲結束，獲勝後也可以繼續。
help-end-target = 獲勝或無路可走時遊戲結束。

## For a screen reader. These are only spoken, so they are brief but need not fit anywhere.

board = 棋盤
layer-middle = 中層
empty-cell = 空
place = 第{ $row }列第{ $column }欄
place-in-row = 第{ $row }列第{ $cell }格
said-row = 第{ $number }列：{ $cells }。
said-column = 第{ $number }欄：{ $cells }。
said-no-row = 這個棋盤沒有第{ $number }列。
said-no-column = 這個棋盤沒有第{ $number }欄。
said-no-board = 這個畫面沒有棋盤。
said-edge = 已到棋盤邊緣。
said-word = { $text }。
said-made = 合成了{ $tiles }。
said-new-tile = { $place }出現{ $tile }。
said-blocked = { $way }：無法移動。
said-undone = 已復原。
said-score = 得分{ $score }。最高分{ $best }。
said-graded = { $way }：{ $grade }。
said-offer = 按{ $key }可選擇「{ $action }」。
said-button = 有一個「{ $action }」按鈕，按Shift+Tab可移到該按鈕。
said-selected = 已選取。
said-landing = 加號在{ $place }。
said-active = 使用中
said-rules = 規則
reader-keys = 按{ $board }朗讀棋盤，按{ $row }等鍵朗讀一列，按{ $column }等鍵朗讀一欄，按{ $screen }朗讀得分或畫面。按{ $explore }逐格瀏覽，按Tab移到按鈕。
with-arrows = { $modifier }加方向鍵

## Notices. A $reason is one of the causes below.

dismiss = 關閉
and-more = 另有{ $count }則
not-saving = 進度未能儲存：{ $reason }。你可以繼續玩，條件允許時會自動恢復儲存。
no-backup = 對局已儲存，但備份未能儲存：{ $reason }。
busy = 正在等待存檔。現在按下的鍵稍後會依序生效。
busy-saving = 磁碟忙碌中。你可以繼續玩，磁碟一回應就會儲存。
other-game = 另一個視窗或命令儲存了另一局（{ $points }）。兩局都已保留。
open-it = 開啟
gnome-game = 你在GNOME 2048中有一局{ $points }的對局。
continue-it = 接著玩
imported = 對局已匯入
exported = 已匯出至{ $file }
code-copied = 已複製{ $code }。把它貼到2048中，就能開始同一局。
no-code = 從擺好的局面開始的對局沒有挑戰碼，請改用匯出。
challenge-begun = 挑戰已開始
nothing-started = 未能開始：{ $cause }。
not-a-code = 這不是棋盤、重播檔，也不是1020-0EXR這樣的挑戰碼
mistyped-code = 挑戰碼有誤，請與原文核對
newer-code = 該挑戰碼的模式需要較新版本的2048
choose-game = 匯入對局
no-dialog = 無法開啟檔案對話框：xdg-desktop-portal未執行，也未安裝zenity。請參閱iced-2048 --help在終端機中操作。
files-games = 對局
files-pictures = 圖片
files-all = 所有檔案
damaged-restored = 有存檔損壞（{ $reason }），已從備份還原到最近的完好狀態。損壞的檔案保留在{ $file }
damaged-lost = 有存檔損壞（{ $reason }），且沒有可用的備份。損壞的檔案保留在{ $file }
left-alone = 未更動{ $file }：{ $reason }。
missing-game = 找不到已儲存的對局{ $file }。
game-not-moved = 這局遊戲仍在原處：{ $reason }。
bad-setting = { $file }第{ $line }行有誤：{ $reason }

## Causes: files. Each goes into a notice, after a colon or in brackets. "It" is the file.

cause-unexpected = 發生非預期的錯誤（{ $error }）
cause-not-found = 檔案不存在
cause-no-permission = 沒有權限
cause-disk-full = 磁碟已滿
cause-disk-read-only = 磁碟是唯讀的
cause-file-in-the-way = 應該是資料夾的位置被檔案佔用
cause-folder = 這是資料夾，或不是一般檔案
cause-bad-file-name = 名稱過長或無法使用
cause-cut-short = 內容不完整
cause-cannot-write = 無法寫入{ $file }：{ $reason }
cause-locked = 正被另一個執行中的2048佔用
cause-read-only = 檔案是唯讀的
cause-link-loop = 連結形成了循環
cause-both-unwritable = 檔案及其備份皆為唯讀或無法讀取
cause-unreadable = 無法讀取
cause-too-large = 大小超過{ $limit }的上限
cause-not-text = 不是UTF-8或UTF-16文字
cause-newer = 由較新版本的2048寫入（格式{ $version }）
cause-unknown-mode = 內容有誤，或需要較新版本的2048：{ $reason }
cause-empty = 內容是空的
cause-no-version = 沒有有效的版本號碼
cause-too-many-keys = 鍵和值的數量遠多於正常的存檔
cause-syntax = 有寫法不正確的地方
cause-line = 第{ $line }行
cause-at = { $place }：{ $reason }

## Causes: games

cause-not-a-tile = { $text }不是方塊：請用0表示空格，或使用2到{ $most }之間的2的次方
cause-not-a-size = { $text }不是棋盤尺寸：請使用3到8；或「列數x欄數」（各為2到8，且至少8格）；或{ $names }
cause-row-count = 棋盤應有2到8列，如2,2,0/0,4,0/0,0,0，但這個有{ $count }列。立方體的各層之間用//分隔
cause-ragged = 第1列有{ $first }格，第{ $row }列卻有{ $cells }格。各列必須等長，或組成六邊形（各列依序為3、4、5、4、3格）
cause-layers = 用//分層的棋盤必須組成立方體（3層，每層3×3）
cause-empty-board = 棋盤是空的：對局至少需要一個方塊
cause-high-score = 得分{ $score }過高：上限為{ $most }
cause-not-rules = 沒有{ $text }這種規則：請使用{ $names }
cause-not-a-direction = 這個棋盤沒有{ $text }這個方向：請使用{ $names }
cause-too-many-undone = 復原的步數多於總步數
cause-moves-differ = 依其中的走法得不到所記的棋盤和得分
cause-garbled-tiles = 新方塊的紀錄已錯亂
cause-size-or-shape = 必須指定尺寸或形狀其中一項
cause-shape-differs = 棋盤是{ $shape }，與所寫的尺寸或形狀不符
cause-impossible-move = 第{ $number }步（{ $letter }）走不了
cause-not-a-seed = { $text }不是亂數種子
cause-best-size-or-shape = 最高分必須指定尺寸或形狀其中一項
cause-position-over = 局面{ $board }已無路可走
cause-bad-position = 第{ $number }個局面無效
cause-no-position = 缺少目前局面

## Causes: importing and exporting

cause-picture-not-game = 這是圖片，不是對局存檔
cause-cannot-import = 無法匯入{ $file }：{ $reason }
cause-no-web-game = 內容只有{ $text }：該頁面沒有進行中的對局，或不是網頁遊戲的經典版
cause-not-a-game = 這不是匯出的對局、2048verse重播檔、棋盤、GNOME 2048存檔或網頁遊戲的gameState
cause-two-boards = 可以解讀為兩種棋盤：{ $reason }
cause-flat-list = 同一清單中的{ $count }格可以排成{ $rows }×{ $columns }或{ $columns }×{ $rows }
cause-not-square = 同一清單中有{ $count }格，排不成3×3到8×8的正方形
cause-brackets = 括號不成對，或有的列不是清單
cause-list-gap = 清單中有空缺，無法確定是否算一格或一列；請在那裡寫0
cause-heading = 第一行可能是表格標題，也可能是一列空格子；請刪除它，或在那裡寫0
cause-ruled-lines = 兩條格線之間的內容可能是一列，也可能是多列
cause-outer-separator = 每列的開頭或結尾都有分隔符號，無法確定是否有一個空欄；請在那裡寫0，或刪除分隔符號
cause-blank-edge = 最後一列或一欄是空白，無法確定是否屬於棋盤；請在那裡寫0，或刪除它
cause-dashes = 第二行可能是格線，也可能是一列空格子；請在那裡寫---或0
cause-line-count = 尺寸之後應有{ $rows }列棋盤和一個得分，實際卻有{ $lines }行文字
cause-not-a-score = { $text }不是得分
cause-size-differs = 尺寸寫的是{ $size }，各列組成的卻是{ $shape }
cause-bad-game-state = 不是有效的gameState
cause-cells-missing = 格子填不滿{ $side }×{ $side }的棋盤
cause-too-many-moves = 步數超過{ $most }步的上限
cause-bad-opening = 開局的方塊有誤：{ $reason }
cause-one-missing = 少了一個
cause-one-cell = 兩個都在同一格
cause-bad-move = 第{ $number }步有誤：{ $reason }
cause-nothing-slides = 沒有方塊能朝那個方向移動
cause-tile-on-tile = 新方塊落在別的方塊上
cause-tile-off-board = 新方塊在棋盤之外
cause-odd-tile = 新方塊既不是2也不是4
cause-not-a-digit = { $text }不是重播檔所用的字元
cause-replay-mode = 2048verse重播檔只能儲存矩形棋盤上經典規則的對局
cause-replay-start = 2048verse重播檔必須從兩個新方塊開始，而這一局不是
cause-not-drawn = 無法繪製圖片

## Causes: settings.toml. Its keys and values, such as "default", stay in English.

cause-under-table = { $key }放在[{ $table }]下不起作用：請移到那一行之前
cause-near-setting = 沒有{ $name }這項設定，也許你想寫的是{ $key }
cause-not-a-setting = 沒有{ $name }這項設定，因此不起作用
cause-must-be = { $key }必須是{ $allowed }
cause-allowed-name = 加上引號的名稱，如"midnight"
cause-key-reserved = { $name }不能設為{ $key }，這是保留按鍵
cause-key-taken = { $name }不能設為{ $key }，該按鍵已用於{ $other }
cause-allowed-volume = 0（關）到100的整數
cause-allowed-switch = true或false
cause-allowed-percentage = { $least }到{ $most }的整數百分比
cause-allowed-key = 加上引號的按鍵（如"z"、"Space"或"F2"），或"default"
cause-allowed-words = { $words }其中之一

## Causes: themes. A "key" is a name in the file, not on the keyboard.

cause-no-theme = 沒有可用的主題
cause-reserved-name = 這是保留名稱；請重新命名檔案
cause-theme-loop = 主題之間循環繼承：{ $names }
cause-theme-chain = 逐層繼承的主題超過{ $most }個
cause-near-theme = 沒有{ $text }這個主題，也許你想寫的是{ $name }
cause-not-a-theme = 沒有{ $text }這個主題：請使用{ $names }，或`iced-2048 theme list`列出的其他主題
cause-not-a-color = { $text }不是顏色；請使用3、4、6或8位十六進位數、CSS顏色名稱、rgb()或hsl()
cause-key-belongs = 這個鍵應放在[{ $table }]下
cause-near-key = 不明的鍵，也許你想寫的是{ $key }
cause-unknown-key = 不明的鍵；請使用{ $keys }
cause-key-twice = 這個鍵出現了兩次
cause-not-a-table = 請寫成表格：[{ $key }]
cause-not-a-tile-key = 不是方塊；請使用2的次方，如2、4、8、16等
cause-not-quoted = 這裡必須是加上引號的文字
cause-long-line = 這裡只能寫一行，且不超過{ $most }個字元
cause-bare-color = 請為顏色加上引號，如{ $example }：引號外的#表示註解開始
cause-value-for-table = 應該是表格的位置寫了一個值
cause-too-deep = 巢狀層級過深，不像是配色方案
cause-slot-missing = 缺少{ $key }；配色方案需要base00到base0F
cause-tinted8 = 這是tinted8配色方案，只能匯入base16和base24配色方案
cause-no-theme-file = { $name }沒有對應的檔案
cause-name-taken = 這個名稱又被佔用了；已刪除的主題在{ $folder }中
cause-extended = { $name }繼承了它，因此必須保留
cause-cannot-move = 無法移動：{ $reason }

## Causes: pictures, fonts and zips

cause-bad-picture = 無法使用圖片{ $name }：{ $reason }
cause-bad-font = 無法使用字型{ $name }：{ $reason }
cause-outside = 不在主題的資料夾內
cause-no-file = 檔案{ $file }不存在
cause-not-a-font = 不是TrueType或OpenType字型
cause-font-not-installed = 沒有安裝這個名稱的字型
cause-no-digits = 缺少數字0到9
cause-damaged = 檔案已損壞
cause-damaged-picture = 圖片已損壞
cause-not-a-picture = 不是PNG、JPEG、GIF或WebP檔案
cause-too-many-pixels = 尺寸為{ $size }像素，而上限是{ $most }百萬像素
cause-too-much-memory = 所需記憶體會超過{ $most } MiB
cause-font-licence = 其作者禁止再散布，因此zip中只記下它的名稱
cause-not-overwritten = 這不是zip檔案，因此不會覆寫
cause-too-many-files = 其中的檔案超過{ $most }個
cause-damaged-or-too-many = 已損壞，或其中的檔案超過{ $most }個
cause-entry-outside = 其中的{ $name }位於其資料夾之外
cause-entry-link = 其中的{ $name }是連結
cause-entry-locked = 其中的{ $name }需要密碼
cause-unpacks-too-large = 解壓縮後大小超過{ $limit }的上限
cause-wrong-size = 已損壞：其中有檔案的大小與紀錄不符
cause-zip-without-theme = 其中沒有主題（.toml檔案）
cause-several-themes = 其中有多個主題，如{ $one }和{ $other }；請把zip的名稱改為要匯入的主題名稱
cause-not-a-zip = 已損壞，或不是zip檔案
