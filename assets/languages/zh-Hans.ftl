# Machine-written. docs/languages.md says how to change or add a language.

## The language itself

language-name = 简体中文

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
whole-minutes = { $minutes } 分钟
hours = { $hours }小时{ $minutes }分
list = { $first }、{ $next }
dotted = { $first } · { $next }
with-key = { $label }（{ $key }）
key-note = ({ $key })
points = { $count }分
moves = { $count }步
undos = 撤销{ $count }次
games = { $count }局
top-tile = 最大方块 { $tile }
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
move-back = 向后
new-game = 新游戏
undo = 撤销
redo = 重做
hint = 提示
daily = 每日
calendar = 日历
own-game = 回到我的对局
share = 分享
mute = 开关声音
autoplay = 自动游玩
review = 复盘
review-game = 复盘本局
replay-game = 回放本局
replay = 回放
next-theme = 下一个主题
themes = 主题
modes = 棋盘与规则
library = 我的对局
games-and-statistics = 我的对局与统计
statistics = 统计
settings = 设置
help = 玩法
menu = 菜单
share-menu = 分享与导入
about = 关于
copy-code = 复制挑战码
paste-code = 粘贴挑战码
save-picture = 保存图片
export-game = 导出对局
import-game = 导入对局
full-screen = 全屏
quit = 退出
confirm = 确认
back = 返回
close = 关闭
next-control = 下一个控件
faster = 加快
slower = 减慢
pause = 播放或暂停
delete = 删除
next-order = 切换排序
next-filter = 切换筛选
customise = 自定义
open-folder = 打开主题文件夹
key-space = 空格
key-number-pad = 小键盘 { $digit }
version = 版本 { $version }
about-app = 滑动方块，合并相同的数字，达到 2048。每一步都会保存，且从不联网。
about-credits = 采用 MIT 许可证的自由软件。2048 由 Gabriele Cirulli 创作。字体为 Inter、Noto Sans CJK、Lucide、Quicksand、Vollkorn 和 DSEG。

## The play screen

score = 得分
best = 最高分
tutorial-slide = 按方向键或在棋盘上拖动，所有方块都会移动。
tutorial-join = 相同的方块会合并。把这两块滑到一起：
tutorial-joined = 合成了 { $tile }！每一步都会出现新方块。继续合并，达到 { $target }。
tutorial-goal = 每一步都会出现新方块。合并相同的方块，达到 { $target }。
welcome-help = 规则见菜单，或按 { $key }。
guide-flat = 用这些键、数字键盘或拖动来移动。
no-up-or-down = 这个棋盘不能正上正下移动，请用 { $keys }。
guide-layers = { $back } 向后滑，{ $front } 向前滑，也可用滚轮。
layer-front = 前层
layer-back = 后层
puzzle-of = { $day }的每日挑战
not-counted = 自动游玩，不计成绩
you-win = 你赢了！
game-over = 游戏结束
keep-going = 继续游戏
win-waits = 你赢了！按 { $key } 继续。
try-again = 再来一局
record-best = 你的最高分！
record-unaided = 无辅助的最高分！
best-is = 最高分 { $score }
moves-in = { $moves }，用时 { $time }
new-best = 新纪录！
first-ever = 首次在这个棋盘上合成 { $tile }！
new-game-begun = 新对局
earlier-game = 已回到上一局

## The coach

grade-best = 最佳
grade-good = 不错
grade-inaccuracy = 欠佳
grade-mistake = 失误
grade-blunder = 严重失误
as-good = 同样最佳
hint-is-help = 用了提示的对局记为有辅助。
no-move = 无法移动
risk = 风险 { $percent }
risk-tip = { $count }步之内输掉的概率为{ $percent }
no-move-tip = 没有方块能朝这个方向移动
best-tip = 教练的选择
as-good-tip = 与最佳走法几乎没有差别
cost-tip = 预计对局会缩短 { $percent }
stop-autoplay = 停止自动游玩
stop-autoplay-tip = 按任意移动键即可接手
autoplay-warning = 教练替你走棋后，本局之后的成绩都不计入纪录，即使撤销它的走法也一样。
autoplay-limit = 自动游玩最多进行到{ $count }步，以保证对局能快速打开。
pace = { $count }/秒
pace-max = 最快
accuracy = 准确率
only-move = 唯一可走的一步
verdict-forced = 你走了{ $played }，没有别的走法。
verdict-best = 你走了{ $played }，没有更好的走法。
verdict-good = 你走了{ $played }，{ $best }略好一些。
verdict-fault = 你走了{ $played }，损失了 { $percent } 的机会。{ $best }更好。
review-offer = 可以回看对局，或请教练为每一步评分。
reviewing = 正在复盘…
no-faults = 没有失误
no-faults-remark = 教练的走法会和你差不多。
turning-points = 有 { $count } 步最关键
key-moments = 最关键的几步
turning-points-remark = 逐一查看，看看怎样走更好。
review-is-advice = 对局尚未结束，评分会算作辅助。
went-wrong = 下一个失误
grade-moves = 为我评分
safety = 安全度 { $percent }
axis-safety = 棋盘的安全程度
axis-safe = 安全
axis-lost = 输

## Review

nothing-to-replay = 还没有可复盘的内容
nothing-to-replay-advice = 先走几步，或选择以前的对局。
move-of = 第{ $place }/{ $count }步
move-number = 第 { $number } 步
end-of-game = 对局结束
latest-position = 当前局面
step-back = 上一步
step-on = 下一步
play-from-here = 从这里接着玩

## Boards, rules and the daily puzzle

mode = { $rules } { $shape }
shape-hex = 六边形
shape-cube = 立方体
board-classic = 经典
board-tiny = 迷你
board-roomy = 宽敞
board-hex = 六边形
board-cube = 立方体
board-own = 自选大小
about-original = 人人熟悉的玩法。
about-tiny = 只有九格，又快又难。
about-roomy = 空间宽裕，可以合成超大方块。
about-own = 长宽均可从 2 到 8 任选。
about-hex = 19 个格子，六个滑动方向。
about-cube = 共三层，方块还能前后滑动。
rules-classic = 经典
rules-quarter = 更多的 4
rules-even = 一半是 4
rules-cascade = 连锁
rules-tally = 冲刺
about-classic = 每步每个方块只合并一次。原版玩法。
about-quarter = 同经典，但四分之一的新方块是4。
about-even = 同经典，但一半的新方块是4。
about-cascade = 一步之内可连续合并，每次得4分。
about-tally = 得分为棋盘总和，达到目标即结束。
daily-puzzle = 每日挑战
about-daily = 每天一局经典4×4，人人相同。
streak = 连续 { $count } 天
no-streak = 尚无连续记录
daily-done = 每日挑战完成
daily-practice = 练习对局
next-puzzle = 距下一题还有 { $time }
today = 今天
not-played = 未挑战
first-try-counts = 所有人同题，以第一次的成绩为准。
late-is-practice = 过去的题目算作练习，不计入连续天数。
first-try = 首次挑战
first-try-kept = 这是练习，首次挑战已保留。
under-way = 进行中
calendar-key = 已完成的日子会显示最大方块。
previous-month = 上个月
next-month = 下个月
share-title = 2048 每日挑战 { $date }
share-code = 粘贴到 2048 即可挑战: { $code }
result-copied = 成绩已复制，发给朋友吧。
new-tiles = 新方块
play = 开始
play-mode = 开始：{ $mode }
resume-game = 继续 · { $points }
play-daily = 开始今日挑战
modes-caption = 各自保留一局。
modes-keys = ← → 选棋盘，↑ ↓ 选规则
more-modes = 更多尺寸和规则
fewer-modes = 收起
rows = 行数
columns = 列数
target = 目标 { $target }

## Your games

by-date = 按日期
by-score = 按得分
by-top-tile = 按最大方块
by-moves = 按步数
by-time = 按用时
games-tab = 对局
filter-all = 全部对局
filter-unfinished = 未结束
filter-finished = 已结束
filter-won = 已获胜
filter-unaided = 无辅助
filter-deleted = 已删除
all-modes = 全部模式
next-mode = 下一个模式
previous-mode = 上一个模式
resume = 继续
open = 打开
restore = 恢复
deleted = 对局已删除
export = 导出
unreadable = { $count }局无法读取
no-games = 还没有对局
no-games-advice = 每一局从第一步起都保存在这里，可继续或回放。
no-match = 没有符合条件的对局
no-match-advice = 用上方的按钮查看其他对局。
state-won = 获胜
state-current = 正在进行
state-over = 结束
state-unfinished = 未结束
fact-date = 开始于
fact-top-tile = 最大方块
fact-moves = 步数
fact-time = 用时
fact-help = 辅助
no-help = 无
aid-undo = 用了撤销
aid-advice = 用了提示
aid-autoplay = 自动
aid-practice = 练习
aid-imported = 导入
aid-setup = 摆局

## Statistics

counting = 正在统计…
no-statistics = 此模式还没有对局
no-statistics-advice = 玩过{ $mode }之后，得分和胜局会显示在这里。
best-score = 最高分
best-unaided = 无辅助
no-aids = 未用撤销和提示
with-help = 有辅助
on-your-own = 无辅助
in-any-game = 不论有无辅助
decided = { $count } 局已分胜负
fewest-moves = 最少步数
least-time = 最短用时
to-target = 达到 { $target }
win-rate = 胜率
wins-and-losses = { $wins } 胜 { $losses } 负
score-over-time = 得分变化
top-tiles = 达到的方块
axis-points = 得分
axis-games = 每条代表一局
axis-runs = 每条是几局中的最高分
games-to-tile = { $games }达到 { $tile }

## Themes

follow-system = 跟随系统
system-caption = 跟随桌面的明暗：{ $light } 或 { $dark }。
contrast-caption = 跟随系统设置，使用{ $theme }。
themes-caption = 按 Enter 或点击即可选用。
import = 导入
import-theme-tip = 朋友分享的主题，或base16配色方案
customise-tip = 以{ $title }为基础制作自己的主题
theme-installed = 已将{ $title }加入你的主题
theme-problem = 无法使用主题：{ $reason }
themes-unwatched = 修改主题后需要重新启动：{ $reason }
no-file-manager = 没有文件管理器能打开{ $folder }（{ $reason }）。
share-theme-tip = 把{ $title }存为一个文件，发给朋友
group-featured = 精选
group-colors = 更多
group-accessible = 无障碍
group-own = 我的
no-own-themes = 还没有自己的主题
no-own-themes-advice = 点“自定义”可用照片或几种颜色制作，点“导入”可添加朋友的主题。
theme-deleted = 主题已删除
theme-shared = 已保存为{ $file }。朋友可在“主题”中导入。
news-with-problem = { $news } { $reason }

## Theme studio

my-theme = 我的{ $title }
copy-of = { $title }副本
theme-name = 名称
done = 完成
done-tip = 所有更改均已保存
tab-start = 配色
tab-details = 细节
tab-style = 样式
tab-check = 检查
tab-share = 分享
preview-hint = 点击任意部分即可修改，方向键可试玩。
every-tile-again = 重新显示所有方块
from-photo = 从照片…
from-photo-tip = 提取照片的颜色，并用作背景
stop-first = 小方块
stop-middle = 中间
stop-last = 大方块
add-middle = 添加第三种颜色
remove-middle = 只用两种颜色生成方块
remove = 移除
shuffle = 随机
start-advice = 所有颜色都由此生成，请最后再调整细节。
shade = 明暗
hue = 色相
opacity = 不透明度
color-field = 颜色代码
not-a-color = 请输入颜色，如#e85d75、teal或rgb(40, 120, 200)。
color-copied = 已复制{ $color }
part-page = 页面
part-board = 棋盘
part-cell = 空格
part-panel = 分数
part-accent = 强调色
part-tile = 方块{ $tile }
fill = 颜色
text = 文字
automatic = 自动
automatic-tip = 自动选择清晰的文字颜色
contrast = 对比度 { $ratio }:1
label-field = 标签：文字或表情符号
picture = 图片…
picture-tip = 在此方块上显示图片
remove-picture = 移除图片
corners = 圆角
gap = 间距
outline = 方块描边
font = 方块字体
font-standard = 标准
font-rounded = 圆体
font-serif = 衬线
font-digital = 数码
font-field = 搜索已安装的字体
font-file = 文件…
no-such-font = 没有安装这个名称的字体。
backdrop = 背景
dim = 淡化
preview-on = 试用于
shape-grid = 方格
vision = 模拟色盲
vision-typical = 关
vision-no-green = 绿色盲
vision-no-red = 红色盲
vision-no-blue = 蓝色盲
nothing-found = 文字清晰，方块也容易区分。
found = 可改进之处：{ $count }
fix = 修正
fix-all = 全部修正
faint-text = { $part }：文字不够清晰（{ $ratio }:1，建议4.5:1）。
busy-backdrop = 背景上的文字难以辨认。
alike-tiles = { $smaller }和{ $larger }
alike-cell = { $tile }和空格
alike = { $pair }太相似。
alike-no-green = { $pair }在绿色盲看来太相似。
alike-no-red = { $pair }在红色盲看来太相似。
alike-no-blue = { $pair }在蓝色盲看来太相似。
share-advice = 主题连同图片和字体会存入一个zip文件，朋友可在“主题”中导入。
share-theme = 保存以分享…
duplicate = 创建副本
duplicated = 正在编辑副本
saved-in = 所有更改都保存在{ $file }，也可以直接编辑它。
theme-not-saved = 主题未能保存：{ $reason }
file-has-mistake = 主题文件有错误
file-has-mistake-advice = 请在编辑器中修正，或点“撤销”回到上一个可用的版本。
choose-picture = 选择图片
choose-font = 选择字体
files-fonts = 字体
files-zips = zip文件

## Settings

animation = 动画
appearance = 外观
of-system = 系统
light = 浅色
dark = 深色
theme = 主题
sound = 声音
sound-on = 声音已开启
sound-off = 声音已关闭
off = 关
window = 窗口
speed-slow = 慢
speed-normal = 标准
speed-fast = 快
language = 语言
interface-scale = 文字和控件大小
undo-controls = 显示撤销按钮
hint-controls = 显示提示按钮
keys = 按键
change-keys = 更改按键
reset-keys = 恢复默认按键
keys-advice = 先选择操作，再按下新的按键。方向键始终可以移动。
press-a-key = 请按下“{ $action }”的新按键，或按Esc取消。
key-taken = { $key }已用于“{ $action }”。请按其他键，或按Esc取消。
key-reserved = { $key }是保留按键。请按其他键，或按Esc取消。

## Help

help-goal = 用按键或拖动让所有方块朝一个方向滑动。相同的方块相遇会合并成两倍的数字。合成 { $target } 即获胜。
help-gives = 得到
good-to-know = 小提示
help-saved = 每一步都会保存，随时可以关闭窗口。
help-undo = 撤销不限步数，甚至可以回到新对局之前。
help-corner = 许多玩家会把最大的方块留在一个角落。
help-review = 对局结束后，复盘会指出决定胜负的几步。
help-merge-once = 每个方块每步只合并一次。
help-merge-repeat = 合并后的方块可以在同一步中再次合并。
help-score-value = 每次合并的得分等于合成方块的数值。
help-score-merge = 每次合并得{ $points }。
help-score-sum = 得分是棋盘上所有方块之和。
help-new-tiles = 每走一步会出现一个2，有{ $percent }%的概率是4。
help-blocked = 即使没有方块移动，也会出现新方块。
help-end = 无路可走时游戏结束，获胜后也可以继续。
help-end-target = 获胜或无路可走时游戏结束。

## Notices

dismiss = 关闭
and-more = 另有{ $count }条
not-saving = 进度未能保存：{ $reason }。你可以继续玩，条件允许时会自动恢复保存。
no-backup = 对局已保存，但备份未能保存：{ $reason }。
busy = 正在等待存档。现在按下的键稍后会依次生效。
busy-saving = 磁盘正忙。你可以继续玩，磁盘一响应就会保存。
other-game = 另一个窗口或命令保存了另一局（{ $points }）。两局都已保留。
open-it = 打开
gnome-game = 你在GNOME 2048中有一局{ $points }的对局。
continue-it = 接着玩
imported = 对局已导入
exported = 已导出到{ $file }
file-problem = 无法使用该文件：{ $reason }
code-copied = 已复制{ $code }。把它粘贴到2048中，就能开始同一局。
no-code = 从摆好的局面开始的对局没有挑战码，请改用导出。
challenge-begun = 挑战已开始
nothing-started = 未能开始：{ $cause }。
not-a-code = 这不是挑战码。挑战码由8到20个字母和数字组成，例如1020-0EXR
mistyped-code = 挑战码有误，请与原文核对
newer-code = 该挑战码的模式需要更新版本的 2048
choose-game = 导入对局
choose-theme = 导入主题或base16配色方案
choose-export = 保存为对局；名称以.png结尾则保存为图片
no-dialog = 无法打开文件对话框：xdg-desktop-portal未运行，也未安装zenity。请参阅iced-2048 --help在终端中操作。
dialog-ended = 文件对话框已结束，未选择文件。
dialog-failed = 文件对话框出错：{ $reason }
portal-stopped = 文件对话框打开时，桌面门户服务已停止。请重试。
files-games = 对局
files-themes = 主题和base16配色方案
files-pictures = 图片
files-all = 所有文件
clipboard-silent = 未能粘贴：持有剪贴板的程序没有响应。
damaged-restored = 有存档文件损坏（{ $reason }），已从备份恢复到最近的完好状态。损坏的文件保留在{ $file }
damaged-lost = 有存档文件损坏（{ $reason }），且没有可用的备份。损坏的文件保留在{ $file }
left-alone = 未改动{ $file }：{ $reason }。
missing-game = 找不到已保存的对局{ $file }。
game-deleted = 该对局已删除，可在“我的对局”的已删除中恢复。
game-not-moved = 这局游戏仍在原处：{ $reason }。
bad-setting = { $file }第{ $line }行有误：{ $reason }
setting-unsaved = 设置 { $key } 仅在退出前有效，因为无法写入 { $file }：{ $reason }。
