# Machine-written. docs/languages.md says how to change or add a language.

## The language itself

language-name = 繁體中文

## Numbers, dates and lists

digit-group = { $high },{ $low }
decimal = { $whole }.{ $tenths }
percent = { $number }%
month = { $month }月
day = { month }{ $day }日
date = { $year }年{ day }
month-of-year = { $year }年{ month }
weekday = { $n ->
    [1] 一
    [2] 二
    [3] 三
    [4] 四
    [5] 五
    [6] 六
   *[7] 日
}
seconds = { $seconds }秒
minutes = { $minutes }分{ $seconds }秒
whole-minutes = { $minutes } 分鐘
hours = { $hours }小時{ $minutes }分
list = { $first }、{ $next }
dotted = { $first } · { $next }
with-key = { $label }（{ $key }）
key-note = ({ $key })
points = { $count }分
moves = { $count }步
undos = 復原{ $count }次
games = { $count }局
top-tile = 最大方塊 { $tile }
gain = +{ $points }

## Commands

move-left = 向左
move-right = 向右
move-up = 向上
move-down = 向下
move-up-left = 左上
move-up-right = 右上
move-down-left = 左下
move-down-right = 右下
move-front = 向前
move-back = 向後
new-game = 新遊戲
undo = 復原
redo = 重做
hint = 提示
daily = 每日
calendar = 日曆
own-game = 回到我的對局
share = 分享
mute = 開關聲音
autoplay = 自動遊玩
review = 覆盤
review-game = 復盤本局
replay-game = 重播本局
replay = 重播
next-theme = 下一個主題
themes = 主題
modes = 棋盤與規則
library = 我的對局
games-and-statistics = 我的對局與統計
statistics = 統計
settings = 設定
help = 玩法
menu = 選單
share-menu = 分享與匯入
about = 關於
copy-code = 複製挑戰碼
paste-code = 貼上挑戰碼
save-picture = 儲存圖片
export-game = 匯出對局
import-game = 匯入對局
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
about-app = 滑動方塊，合併相同的數字，達到 2048。每一步都會儲存，且從不連網。
about-credits = 採用 MIT 授權的自由軟體。2048 由 Gabriele Cirulli 創作。字型為 Inter、Noto Sans CJK、Lucide、Quicksand、Vollkorn 和 DSEG。

## The play screen

score = 得分
best = 最高分
tutorial-slide = 按方向鍵或在棋盤上拖曳，所有方塊都會移動。
tutorial-join = 相同的方塊會合併。把這兩塊滑到一起：
tutorial-joined = 合成了 { $tile }！每一步都會出現新方塊。繼續合併，達到 { $target }。
tutorial-goal = 每一步都會出現新方塊。合併相同的方塊，達到 { $target }。
welcome-help = 規則見選單，或按 { $key }。
guide-flat = 用這些鍵、數字鍵盤或拖曳來移動。
no-up-or-down = 這個棋盤不能正上正下移動，請用 { $keys }。
guide-layers = { $back } 向後滑，{ $front } 向前滑，也可用滾輪。
layer-front = 前層
layer-back = 後層
puzzle-of = { $day }的每日挑戰
not-counted = 自動遊玩，不計成績
you-win = 你贏了！
game-over = 遊戲結束
keep-going = 繼續遊戲
win-waits = 你贏了！按 { $key } 繼續。
try-again = 再來一局
record-best = 你的最高分！
record-unaided = 無輔助的最高分！
best-is = 最高分 { $score }
moves-in = { $moves }，用時 { $time }
new-best = 新紀錄！
first-ever = 首次在這個棋盤上合成 { $tile }！
new-game-begun = 新對局
earlier-game = 已回到上一局

## The coach

grade-best = 最佳
grade-good = 不錯
grade-inaccuracy = 欠佳
grade-mistake = 失誤
grade-blunder = 嚴重失誤
as-good = 同樣最佳
hint-is-help = 用了提示的對局記為有輔助。
no-move = 無法移動
risk = 風險 { $percent }
risk-tip = { $count }步之內輸掉的機率為{ $percent }
no-move-tip = 沒有方塊能朝這個方向移動
best-tip = 教練的選擇
as-good-tip = 與最佳走法幾乎沒有差別
cost-tip = 預計對局會縮短 { $percent }
stop-autoplay = 停止自動遊玩
stop-autoplay-tip = 按任一移動鍵即可接手
autoplay-warning = 教練替你走棋後，本局之後的成績都不計入紀錄，即使復原它的走法也一樣。
autoplay-limit = 自動遊玩最多進行到{ $count }步，以確保對局能快速開啟。
pace = { $count }/秒
pace-max = 最快
accuracy = 準確率
only-move = 唯一可走的一步
verdict-forced = 你走了{ $played }，沒有別的走法。
verdict-best = 你走了{ $played }，沒有更好的走法。
verdict-good = 你走了{ $played }，{ $best }略好一些。
verdict-fault = 你走了{ $played }，損失了 { $percent } 的機會。{ $best }更好。
review-offer = 可以回看對局，或請教練為每一步評分。
reviewing = 正在覆盤…
no-faults = 沒有失誤
no-faults-remark = 教練的走法會和你差不多。
turning-points = 有 { $count } 步最關鍵
key-moments = 最關鍵的幾步
turning-points-remark = 逐一查看，看看怎樣走更好。
review-is-advice = 對局尚未結束，評分會算作輔助。
went-wrong = 下一個失誤
grade-moves = 為我評分
safety = 安全度 { $percent }
axis-safety = 棋盤的安全程度
axis-safe = 安全
axis-lost = 輸

## Review

nothing-to-replay = 還沒有可復盤的內容
nothing-to-replay-advice = 先走幾步，或選擇以前的對局。
move-of = 第{ $place }/{ $count }步
move-number = 第 { $number } 步
end-of-game = 對局結束
latest-position = 目前局面
step-back = 上一步
step-on = 下一步
play-from-here = 從這裡接著玩

## Boards, rules and the daily puzzle

mode = { $rules } { $shape }
shape-hex = 六邊形
shape-cube = 立方體
board-classic = 經典
board-tiny = 迷你
board-roomy = 寬敞
board-hex = 六邊形
board-cube = 立方體
board-own = 自選大小
about-original = 人人熟悉的玩法。
about-tiny = 只有九格，又快又難。
about-roomy = 空間寬裕，可以合成超大方塊。
about-own = 長寬均可從 2 到 8 任選。
about-hex = 19 個格子，六個滑動方向。
about-cube = 共三層，方塊還能前後滑動。
rules-classic = 經典
rules-quarter = 更多的 4
rules-even = 一半是 4
rules-cascade = 連鎖
rules-tally = 衝刺
about-classic = 每步每個方塊只合併一次。原版玩法。
about-quarter = 同經典，但四分之一的新方塊是4。
about-even = 同經典，但一半的新方塊是4。
about-cascade = 一步之內可連續合併，每次得4分。
about-tally = 得分為棋盤總和，達到目標即結束。
daily-puzzle = 每日挑戰
about-daily = 每天一局經典4×4，人人相同。
streak = 連續 { $count } 天
no-streak = 尚無連續紀錄
daily-done = 每日挑戰完成
daily-practice = 練習對局
next-puzzle = 距下一題還有 { $time }
today = 今天
not-played = 未挑戰
first-try-counts = 所有人同題，以第一次的成績為準。
late-is-practice = 過去的題目算作練習，不計入連續天數。
first-try = 首次挑戰
first-try-kept = 這是練習，首次挑戰已保留。
under-way = 進行中
calendar-key = 已完成的日子會顯示最大方塊。
previous-month = 上個月
next-month = 下個月
share-title = 2048 每日挑戰 { $date }
share-code = 貼到 2048 即可挑戰: { $code }
result-copied = 成績已複製，傳給朋友吧。
new-tiles = 新方塊
play = 開始
play-mode = 開始：{ $mode }
resume-game = 繼續 · { $points }
play-daily = 開始今日挑戰
modes-caption = 各自保留一局。
modes-keys = ← → 選棋盤，↑ ↓ 選規則
more-modes = 更多尺寸和規則
fewer-modes = 收合
rows = 列數
columns = 欄數
target = 目標 { $target }

## Your games

by-date = 依日期
by-score = 依得分
by-top-tile = 依最大方塊
by-moves = 依步數
by-time = 依用時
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
export = 匯出
unreadable = { $count }局無法讀取
no-games = 還沒有對局
no-games-advice = 每一局從第一步起都保存在這裡，可繼續或重播。
no-match = 沒有符合條件的對局
no-match-advice = 用上方的按鈕查看其他對局。
state-won = 獲勝
state-current = 正在進行
state-over = 結束
state-unfinished = 未結束
fact-date = 開始於
fact-top-tile = 最大方塊
fact-moves = 步數
fact-time = 用時
fact-help = 輔助
no-help = 無
aid-undo = 用了復原
aid-advice = 用了提示
aid-autoplay = 自動
aid-practice = 練習
aid-imported = 匯入
aid-setup = 擺局

## Statistics

counting = 正在統計…
no-statistics = 此模式還沒有對局
no-statistics-advice = 玩過{ $mode }之後，得分和勝局會顯示在這裡。
best-score = 最高分
best-unaided = 無輔助
no-aids = 未用復原和提示
with-help = 有輔助
on-your-own = 無輔助
in-any-game = 不論有無輔助
decided = { $count } 局已分勝負
fewest-moves = 最少步數
least-time = 最短用時
to-target = 達到 { $target }
win-rate = 勝率
wins-and-losses = { $wins } 勝 { $losses } 負
score-over-time = 得分變化
top-tiles = 達到的方塊
axis-points = 得分
axis-games = 每條代表一局
axis-runs = 每條是幾局中的最高分
games-to-tile = { $games }達到 { $tile }

## Themes

follow-system = 跟隨系統
system-caption = 跟隨桌面的明暗：{ $light } 或 { $dark }。
contrast-caption = 跟隨系統設定，使用{ $theme }。
themes-caption = 按 Enter 或點擊即可選用。
import = 匯入
import-theme-tip = 朋友分享的主題，或base16配色方案
customise-tip = 以{ $title }為基礎製作自己的主題
theme-installed = 已將{ $title }加入你的主題
theme-problem = 無法使用主題：{ $reason }
themes-unwatched = 修改主題後需要重新啟動：{ $reason }
no-file-manager = 沒有檔案管理員能開啟{ $folder }（{ $reason }）。
share-theme-tip = 把{ $title }存成一個檔案，傳給朋友
group-featured = 精選
group-colors = 更多
group-accessible = 無障礙
group-own = 我的
no-own-themes = 還沒有自己的主題
no-own-themes-advice = 按「自訂」可用照片或幾種顏色製作，按「匯入」可加入朋友的主題。
theme-deleted = 主題已刪除
theme-shared = 已儲存為{ $file }。朋友可在「主題」中匯入。
news-with-problem = { $news } { $reason }

## Theme studio

my-theme = 我的{ $title }
copy-of = { $title }副本
theme-name = 名稱
done = 完成
done-tip = 所有變更均已儲存
tab-start = 配色
tab-details = 細節
tab-style = 樣式
tab-check = 檢查
tab-share = 分享
preview-hint = 點擊任一部分即可修改，方向鍵可試玩。
every-tile-again = 重新顯示所有方塊
from-photo = 從照片…
from-photo-tip = 擷取照片的顏色，並用作背景
stop-first = 小方塊
stop-middle = 中間
stop-last = 大方塊
add-middle = 加入第三種顏色
remove-middle = 只用兩種顏色產生方塊
remove = 移除
shuffle = 隨機
start-advice = 所有顏色都由此產生，請最後再調整細節。
shade = 明暗
hue = 色相
opacity = 不透明度
color-field = 顏色代碼
not-a-color = 請輸入顏色，如#e85d75、teal或rgb(40, 120, 200)。
color-copied = 已複製{ $color }
part-page = 頁面
part-board = 棋盤
part-cell = 空格
part-panel = 分數
part-accent = 強調色
part-tile = 方塊{ $tile }
fill = 顏色
text = 文字
automatic = 自動
automatic-tip = 自動選擇清晰的文字顏色
contrast = 對比度 { $ratio }:1
label-field = 標籤：文字或表情符號
picture = 圖片…
picture-tip = 在此方塊上顯示圖片
remove-picture = 移除圖片
corners = 圓角
gap = 間距
outline = 方塊描邊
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
preview-on = 試用於
shape-grid = 方格
vision = 模擬色盲
vision-typical = 關
vision-no-green = 綠色盲
vision-no-red = 紅色盲
vision-no-blue = 藍色盲
nothing-found = 文字清晰，方塊也容易區分。
found = 可改進之處：{ $count }
fix = 修正
fix-all = 全部修正
faint-text = { $part }：文字不夠清晰（{ $ratio }:1，建議4.5:1）。
busy-backdrop = 背景上的文字難以辨認。
alike-tiles = { $smaller }和{ $larger }
alike-cell = { $tile }和空格
alike = { $pair }太相似。
alike-no-green = { $pair }在綠色盲看來太相似。
alike-no-red = { $pair }在紅色盲看來太相似。
alike-no-blue = { $pair }在藍色盲看來太相似。
share-advice = 主題連同圖片和字型會存入一個zip檔案，朋友可在「主題」中匯入。
share-theme = 儲存以分享…
duplicate = 建立副本
duplicated = 正在編輯副本
saved-in = 所有變更都儲存在{ $file }，也可以直接編輯它。
theme-not-saved = 主題未能儲存：{ $reason }
file-has-mistake = 主題檔案有錯誤
file-has-mistake-advice = 請在編輯器中修正，或按「復原」回到上一個可用的版本。
choose-picture = 選擇圖片
choose-font = 選擇字型
files-fonts = 字型
files-zips = zip檔案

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
off = 關
window = 視窗
speed-slow = 慢
speed-normal = 標準
speed-fast = 快
language = 語言
interface-scale = 文字和控制項大小
undo-controls = 顯示復原按鈕
hint-controls = 顯示提示按鈕
keys = 按鍵
change-keys = 變更按鍵
reset-keys = 還原預設按鍵
keys-advice = 先選擇操作，再按下新的按鍵。方向鍵永遠可以移動。
press-a-key = 請按下「{ $action }」的新按鍵，或按Esc取消。
key-taken = { $key }已用於「{ $action }」。請按其他鍵，或按Esc取消。
key-reserved = { $key }是保留按鍵。請按其他鍵，或按Esc取消。

## Help

help-goal = 用按鍵或拖曳讓所有方塊朝一個方向滑動。相同的方塊相遇會合併成兩倍的數字。合成 { $target } 即獲勝。
help-gives = 得到
good-to-know = 小提示
help-saved = 每一步都會儲存，隨時可以關閉視窗。
help-undo = 復原不限步數，甚至可以回到新對局之前。
help-corner = 許多玩家會把最大的方塊留在一個角落。
help-review = 對局結束後，復盤會指出決定勝負的幾步。
help-merge-once = 每個方塊每步只合併一次。
help-merge-repeat = 合併後的方塊可以在同一步中再次合併。
help-score-value = 每次合併的得分等於合成方塊的數值。
help-score-merge = 每次合併得{ $points }。
help-score-sum = 得分是棋盤上所有方塊之和。
help-new-tiles = 每走一步會出現一個2，有{ $percent }%的機率是4。
help-blocked = 即使沒有方塊移動，也會出現新方塊。
help-end = 無路可走時遊戲結束，獲勝後也可以繼續。
help-end-target = 獲勝或無路可走時遊戲結束。

## Notices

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
file-problem = 無法使用該檔案：{ $reason }
code-copied = 已複製{ $code }。把它貼到2048中，就能開始同一局。
no-code = 從擺好的局面開始的對局沒有挑戰碼，請改用匯出。
challenge-begun = 挑戰已開始
nothing-started = 未能開始：{ $cause }。
not-a-code = 這不是挑戰碼。挑戰碼由8到20個字母和數字組成，例如1020-0EXR
mistyped-code = 挑戰碼有誤，請與原文核對
newer-code = 該挑戰碼的模式需要更新版本的 2048
choose-game = 匯入對局
choose-theme = 匯入主題或base16配色方案
choose-export = 儲存為對局；名稱以.png結尾則儲存為圖片
no-dialog = 無法開啟檔案對話框：xdg-desktop-portal未執行，也未安裝zenity。請參閱iced-2048 --help在終端機中操作。
dialog-ended = 檔案對話框已結束，未選擇檔案。
dialog-failed = 檔案對話框發生錯誤：{ $reason }
portal-stopped = 檔案對話框開啟時，桌面入口服務已停止。請再試一次。
files-games = 對局
files-themes = 主題和base16配色方案
files-pictures = 圖片
files-all = 所有檔案
clipboard-silent = 未能貼上：持有剪貼簿的程式沒有回應。
damaged-restored = 有存檔損壞（{ $reason }），已從備份還原到最近的完好狀態。損壞的檔案保留在{ $file }
damaged-lost = 有存檔損壞（{ $reason }），且沒有可用的備份。損壞的檔案保留在{ $file }
left-alone = 未更動{ $file }：{ $reason }。
missing-game = 找不到已儲存的對局{ $file }。
game-deleted = 該對局已刪除，可在「我的對局」的已刪除中還原。
game-not-moved = 這局遊戲仍在原處：{ $reason }。
bad-setting = { $file }第{ $line }行有誤：{ $reason }
setting-unsaved = 設定 { $key } 僅在結束前有效，因為無法寫入 { $file }：{ $reason }。
