# Machine-written. docs/dev/languages.md says how to correct it.

# Glossary
# Friendly and brief, in mainland China's usage; the player is 你, and requests begin with 请.
# Running text has no spaces round numbers or Latin words; a label and its figure have one between them.
# tile: 方块
# cell: 格子 (an empty one: 空格)
# board, position: 棋盘, 局面
# game: 对局 (counted in 局; New Game: 新游戏)
# move: 步, 走法 (to play one: 走)
# merge, join: 合并 (to make a tile: 合成)
# row, column: 行, 列 (in lessons and reasons a row, which may run either way, is 排)
# score, best: 得分, 最高分
# undo: 撤销
# hint: 提示
# with help, unaided: 有辅助, 无辅助
# coach: 教练
# review, analysis: 复盘, 分析
# replay: 回放 (a 2048verse file: 录像)
# run: 纪录 (not a run: 不计纪录)
# race: 竞速
# daily puzzle, streak: 每日挑战, 连续纪录
# challenge code: 挑战码
# import, export: 导入, 导出
# theme: 主题
# lesson, practice: 课程, 练习
# corner: 角落
# chain: 链条 (the rules Chain reaction: 连锁)
# best, good, inaccuracy, mistake, blunder: 最佳, 不错, 欠佳, 失误, 严重失误

## Numbers, times and lists

percent = { $number }%
seconds = { $seconds }秒
minutes = { $minutes }分{ $seconds }秒
whole-minutes = { $minutes }分钟
hours = { $hours }小时{ $minutes }分
list = { $first }、{ $next }
dotted = { $first } · { $next }
with-key = { $label }（{ $key }）
key-note = ({ $key })
points = { $count }分
moves = { $count }步
games = { $count }局
top-tile = 最大方块 { $tile }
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
move-back = 向后
new-game = 新游戏
undo = 撤销
redo = 重做
hint = 提示
calendar = 日历
own-game = 回到我的对局
share = 分享
mute = 开关声音
autoplay = 自动游玩
review = 复盘
replay = 回放
next-theme = 下一个主题
themes = 主题
library = 我的对局
settings = 设置
menu = 菜单
about = 关于
copy-code = 复制挑战码
paste-code = 粘贴对局或挑战码
save-picture = 保存图片
export-game = 导出对局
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
key-space = 空格键
key-number-pad = 小键盘 { $digit }
version = 版本 { $version }
about-app = 滑动方块，合并相同的数字，达到2048。每一步都会保存，且从不联网。
about-credits = 采用 MIT 许可证的自由软件。2048 由 Gabriele Cirulli 创作。字体为 Inter、Noto Sans CJK、Lucide、Quicksand、Vollkorn 和 DSEG。

## The play screen

score = 得分
best = 最高分
tutorial-slide = 按方向键或拖动，所有方块会一起滑动。
tutorial-join = 相同的方块会合并。把这两块滑到一起：
tutorial-joined = 合成了{ $tile }！每一步都会出现新方块。继续合并，达到{ $target }。
tutorial-goal = 每一步都会出现新方块。合并相同的方块，达到{ $target }。
welcome-help = 规则见菜单，或按{ $key }。
no-up-or-down = 这个棋盘不能垂直上下移动，请用{ $keys }。
layer-front = 前层
layer-back = 后层
keep-going = 继续游戏
win-waits = 你赢了！按{ $key }继续。
try-again = 再来一局
record-best = 个人最高分！
new-best = 新纪录！
new-game-begun = 新游戏
earlier-game = 已回到上一局

## The coach

grade-best = 最佳
grade-good = 不错
grade-inaccuracy = 欠佳
grade-mistake = 失误
grade-blunder = 严重失误
as-good = 并列最佳
no-move = 无法移动
risk = 风险 { $percent }
risk-tip = { $count }步之内输掉的概率为{ $percent }
no-move-tip = 没有方块能朝这个方向移动
best-tip = 教练的选择
as-good-tip = 与最佳走法几乎没有差别
stop-autoplay = 停止自动游玩
stop-autoplay-tip = 按任意移动键即可接手
autoplay-warning = 自动游玩一旦替你走了一步，本局之后的成绩就不再计入纪录，撤销也无法恢复。
autoplay-limit = 自动游玩最多进行到{ $count }步，以保证对局能快速打开。
pace = { $count }/秒
pace-max = 最快
accuracy = 准确率
only-move = 唯一可走的一步
verdict-forced = 你选择了{ $played }，没有别的走法。
verdict-best = 你选择了{ $played }，教练也没有更好的走法。
verdict-good = 你选择了{ $played }，{ $best }会略好一些。
review-offer = 可以回看对局，或请教练为每一步评分。
no-faults = 没有失误
no-faults-remark = 教练的走法会和你差不多。
review-is-advice = 对局尚未结束，评分会算作辅助。
grade-moves = 逐步评分
axis-safety = 棋盘的安全程度
axis-safe = 安全
axis-lost = 落败

## Review

nothing-to-replay = 还没有可复盘的内容
nothing-to-replay-advice = 先走几步，或选择以前的对局。
move-of = 第{ $place }/{ $count }步
move-number = 第{ $number }步
end-of-game = 对局结束
latest-position = 当前局面
step-back = 上一步
step-on = 下一步
play-from-here = 从这里接着玩

## Boards, rules and the daily puzzle

mode = { $rules } { $shape }
shape-hex = 六边形
shape-cube = 立方体
board-hex = 六边形
board-cube = 立方体
rules-classic = 经典
rules-quarter = 4更多
rules-even = 一半是4
rules-cascade = 连锁
rules-tally = 冲刺
about-classic = 每步每个方块只合并一次。原版玩法。
about-cascade = 一步之内可连续合并，每次得4分。
about-tally = 得分为棋盘总和，达到目标即结束。
streak = 连续{ $count }天
no-streak = 尚无连续纪录
next-puzzle = 距下一题还有{ $time }
today = 今天
not-played = 未挑战
previous-month = 上个月
next-month = 下个月
result-copied = 成绩已复制，发给朋友吧。
play = 开始
resume-game = 继续 · { $points }
rows = 行数
columns = 列数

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
unreadable = { $count }局无法读取
no-games-advice = 每一局从第一步起都保存在这里，可继续或回放。
state-current = 正在进行
fact-date = 开始于
fact-moves = 步数
fact-time = 用时
aid-undo = 用了撤销
aid-advice = 用了提示
aid-autoplay = 自动
aid-imported = 导入
aid-setup = 摆局

## Statistics

counting = 正在统计…
no-statistics = 此模式还没有对局
no-statistics-advice = 玩过{ $mode }之后，得分和胜局会显示在这里。
best-score = 最高分
win-rate = 胜率
score-over-time = 得分变化
axis-points = 得分
axis-games = 每根柱代表一局
axis-runs = 每根柱是几局中的最高分
games-to-tile = { $games }达到{ $tile }

## Themes

follow-system = 跟随系统
import = 导入
import-theme-tip = 添加朋友分享的主题
theme-installed = 已将{ $title }加入你的主题。
themes-unwatched = 修改主题后需要重新启动：{ $reason }
share-short = 分享
share-theme-tip = 把{ $title }存为一个文件，发给朋友
group-featured = 精选
group-colors = 更多
group-accessible = 无障碍
group-own = 我的
no-own-themes = 还没有自己的主题
theme-deleted = 已删除{ $title }
theme-shared = 已保存为{ $file }。朋友可在“主题”中导入。
news-with-problem = { $news } { $reason }

## The names of the built-in themes

theme-daylight = 日光
theme-midnight = 午夜
theme-classic = 经典
theme-aurora = 极光
theme-bubbles = 泡泡
theme-letterpress = 活字印刷
theme-arcade = 街机
theme-cosmos = 宇宙
theme-lagoon = 碧海
theme-sakura = 樱花
theme-ember = 余烬
theme-black = 纯黑
theme-dynasty = 朝代
theme-berry = 莓果
theme-spectrum = 光谱
theme-candy = 糖果
theme-high-contrast = 高对比度
theme-colorblind = 色盲友好

## Theme studio

my-theme = 我的{ $title }
copy-of = { $title }副本
theme-name = 名称
done = 完成
done-tip = 所有更改均已保存
tab-style = 样式
stop-first = 小方块
stop-middle = 中间
stop-last = 大方块
add-middle = 添加第三种颜色
remove-middle = 只用两种颜色生成方块
remove = 移除
shuffle = 随机
shade = 明暗
hue = 色相
opacity = 不透明度
color-field = 颜色代码
not-a-color = 请输入颜色，如#e85d75、teal或rgb(40, 120, 200)。
color-copied = 已复制{ $color }
part-page = 页面
part-board = 棋盘
part-cell = 空格
part-panel = 得分栏
part-accent = 强调色
part-tile = 方块{ $tile }
fill = 颜色
text = 文字
automatic = 自动
automatic-tip = 自动选择清晰的文字颜色
contrast = 对比度 { $ratio }:1
picture = 图片…
remove-picture = 移除图片
corners = 圆角
gap = 间距
outline = 方块描边
font = 方块字体
font-standard = 标准
font-rounded = 圆体
font-serif = 衬线
font-digital = 数码管
font-field = 搜索已安装的字体
font-file = 文件…
no-such-font = 没有安装这个名称的字体。
backdrop = 背景
dim = 淡化
preview-on = 预览
shape-grid = 方格
vision = 模拟色盲
vision-typical = 关闭
vision-no-green = 绿色盲
vision-no-red = 红色盲
vision-no-blue = 蓝色盲
fix = 修正
fix-all = 全部修正
faint-text = { $part }：文字不够清晰（{ $ratio }:1，建议4.5:1）。
busy-backdrop = 背景上的文字难以辨认。
alike-tiles = { $smaller }和{ $larger }
alike-cell = { $tile }和空格
alike = { $pair }太相似。
alike-no-green = 绿色盲玩家难以区分{ $pair }。
alike-no-red = 红色盲玩家难以区分{ $pair }。
alike-no-blue = 蓝色盲玩家难以区分{ $pair }。
share-theme = 导出给朋友…
duplicated = 正在编辑副本
theme-not-saved = 主题未能保存：{ $reason }
file-has-mistake = 主题文件有错误
file-has-mistake-advice = 请在编辑器中修正，或点“撤销”回到上一个可用的版本。
choose-picture = 选择图片
choose-font = 选择字体
files-fonts = 字体
files-zips = zip文件
edit = 编辑
edit-tip = 修改{ $title }
new-theme-title = 我的主题
save-copy = 保存副本
file-came-late = 主题已关闭，因此未使用该文件。

## Racing and analysis

time-to-beat = 最佳
tile-in-time = { $time }达成{ $tile }
behind-best = 与最佳相比 { $time }
record-time = 最佳用时！
least-play-time = 最短游玩时间
real-pace = 原速
pace-real = 原速
files-replays = 2048verse录像
board-or-code = 这既可能是棋盘也可能是挑战码；棋盘请以0x开头，挑战码请加上连字符
analysis-empty = 点击格子放置方块，或粘贴棋盘。
analysis-over = 此局面下对局已结束。
place-tile = 请放置新方块。
guide-tile = 点击空格放2，右键放4；也可用方向键选择后输入2或4。
best-line = 最佳路线
best-line-tip = 这只是新方块的一种可能。点击某一步即可走到那里。
start-position = 起始局面
edited-position = 已编辑
other-branch = 其他分支：{ $branch }
branch-of = 分支 { $place }/{ $count }
previous-branch = 上一分支
next-branch = 下一分支
other-tile-tip = 同一步换一个新方块，作为分支
empty-board = 清空为
my-position = 取自当前对局
my-position-tip = 打开当前局面，该对局将记为“有辅助”。
play-on-tip = 开始一局不计纪录的新对局
copy-position = 复制局面
paste-position = 粘贴
position-copied = 已复制局面
time-records = 用时纪录
position-of = 局面 { $place }/{ $count }
not-a-board = 无法识别为棋盘，格式如2,0,0/0,4,0/0,0,16

## Exact play

solve-offer = 算出每一步的精确概率需要约一分钟和{ $megabytes } MB磁盘空间。
solve = 求解3×3
solving = 正在求解3×3：{ $percent }
solved = 3×3已求解。此后教练的建议是精确的。
not-solved = 无法求解3×3：{ $reason }
exact-chances = 精确值：完美走法下合成{ $tile }的概率
exact-scores = 精确值：完美走法下的后续得分
exact-chance-tip = 完美走法下，这一步合成{ $tile }的概率为{ $percent }
exact-score-tip = 完美走法下，这一步之后平均再得{ $points }分
exact-best-chance = 精确值：你选择了{ $played }，合成{ $tile }的概率为{ $own }。
exact-best-score = 精确值：你选择了{ $played }，之后平均再得{ $own }分。
exact-less-chance = 精确值：{ $best }合成{ $tile }的概率为{ $most }；你选择了{ $played }，概率为{ $own }。
exact-less-score = 精确值：{ $best }之后平均再得{ $most }分；你选择了{ $played }，平均{ $own }分。

## Reasons. $played is a move, such as Left.

two-sentences = { $first }{ $next }
two-lines = { $first }{ "\u000A" }{ $next }
after-move = { $played }之后
under-one-percent = 不到1%
free-cells = { $count }个空格
reason-none = { $played }较差，但无法用简单的规则解释。
reason-dead-end = { $played }之后，{ $count }步之内输掉的概率为{ $own }；走更好的一步则为{ $least }。
reason-dead-end-here = { $played }之后，新方块落在+处就可能在{ $count }步之内输掉。概率为{ $own }，走更好的一步则为{ $least }。
reason-leaves-corner = { $played }会让{ $tile }离开角落，新方块可能落在那里。
reason-missed-return = { $played }错过了把{ $tile }放进角落的机会。
reason-boxed-in-here = { $played }之后，若新方块落在+处，你可能只能{ $forced }，被迫离开角落。概率为{ $chance }。
reason-boxed-in = { $played }之后，新方块可能迫使{ $tile }离开角落。概率为{ $chance }。
reason-leaves-row = { $played }会把{ $tile }带离最大方块所在的那一排。
reason-missed-pair = { $played }拆散了两个本可以合并的{ $tile }。
reason-open-row = { $played }让最大方块所在的那一排留有空隙，整排还会滑动。
reason-no-merge = { $played }之后棋盘拥挤，而且没有方块可以合并。
reason-buried-tile = { $played }会让{ $tile }被大得多的方块围住，无法合并。
reason-staircase = { $played }让{ $tile }与最大的方块断开，中间隔着小方块或空隙。
reason-missed-setup = { $played }错过了把两个{ $tile }排在一起的机会。
reason-no-room = { $played }只留下{ $own }，而本可以有{ $most }。
merit-takes-corner = 这一步把{ $tile }放进了角落。
merit-fills-row = 这一步填满了那一排。
merit-joins = 这一步合并了两个{ $tile }。
merit-lines-up = 这一步把两个{ $tile }排在了一起。
merit-keeps-corner = 这一步让{ $tile }留在角落。
kind-dead-end = 冒险走入死局
kind-leaves-corner = 离开角落
kind-missed-return = 错过角落
kind-boxed-in = 被困住
kind-leaves-row = 拆散一排
kind-missed-pair = 拆散一对
kind-open-row = 一排留有空隙
kind-no-merge = 没留下可合并的方块
kind-buried-tile = 围死小方块
kind-staircase = 断开链条
kind-missed-setup = 错过配对
kind-no-room = 空间太少
kind-other = 其他

## Lessons. Their files in assets/lessons name these.

lesson-corner = 守住角落
lesson-corner-rule = 把最大的方块留在角落，次大的放在同一排。只要还有别的走法，就不要让它们离开。
lesson-row = 填满一排
lesson-row-rule = 填上最大方块那一排的空隙，除非这会围住小方块。填满的一排不会滑动，于是沿着它的两个方向都能走。
lesson-box = 提防被困
lesson-box-rule = 方块排成没有空隙的一整块又无法合并时，你就被困住了，只能离开角落。如果一个新方块就可能造成这种局面，就别走那一步。
lesson-return = 回到角落
lesson-return-rule = 最大的方块离开角落后，趁新方块还没挡路，一有机会就放回去。回哪个角落都行。
lesson-chain = 搭建链条
lesson-chain-rule = 把大方块从大到小排好，到一排的尽头再折回，一次合并就会带动下一次。不要让方块被更大的方块围住。
lesson-crowded = 拥挤的棋盘
lesson-crowded-rule = 棋盘拥挤时，总要留下两个能合并的方块。如果只剩一个空格，这比角落还重要。
lesson-finish = 从1024到终点
lesson-finish-rule = 不需要新技巧：守住角落，在1024旁边搭好链条，再从小的一端合并起来。
note-two-keys = 有两个方向键朝向你的角落。只要走得动就用这两个键，大方块便会留在原处。
note-blocked = 这里向左和向下都动不了。选一步不改变最大方块那一排的走法。
note-any-corner = 只要一直守着，哪个角落都可以。哪些键朝向这个角落？
note-column = 大方块也可以竖着排。把这一排填满。
note-forced-out = 有时别的方向都动不了，只好离开角落。那就马上回来。
note-corner-taken = 小方块占了你的角落。把它养大到能与旁边合并，或者换一个角落。
note-pair = 链条上有两个相同的方块时，趁它们还没分开就合并。
note-buried = 被大方块围住的小方块会长时间占着格子。别让它被围住。
note-stray = 128与256断开了。哪一步能把它接入链条？
note-safe-gap = 整块方块只剩一个空隙时，落在那里的2或4要能与旁边合并才安全。
note-tempting = 两个128让人很想马上合并。那会留下什么形状？
note-arrows = 绿色箭头标出了链条：每个方块都等着与下一个合并。从小的一端开始。
note-lift = 看看每一步会留下什么。这一次，角落不是最重要的。

## Learn

learn = 学习
lessons = 课程
lessons-done = 已完成{ $done }/{ $count }
lesson-number = 第{ $number }课
start = 开始
last-game = 上一局
last-game-note = 重走决定胜负的几步
no-last-game = 玩完一局就能看到胜负关键
practice = 练习
practice-note = 五个局面，各有一个最佳走法
practice-due = 有{ $count }道错题等你重练
progress = 成长
guard = 提醒严重失误
guard-again = 已拦下。再按一次{ $played }就会走这一步。
your-move = 轮到你了
make-tile = 一直走到合成{ $tile }
answer-is = 教练会选择{ $best }
answer-advice = 照着走即可继续。
show-me = 看答案
take-back = 退回重走
next = 继续
wrong-move = { $played }是失误
why-not = 为什么不{ $played }？{ $reason }
same-move = 这就是你当时走的
right-move = 没错，{ $played }！
playing-on = 对局可以这样继续。
compare-boards = { $played }较差，但原因并不简单。请比较两个棋盘。
made-tile = 你合成了{ $tile }！
made-tile-remark = 每次合并都带动了下一次。这就是链条的用处。
remember = 请记住
lesson-done = 本课完成
lesson-done-remark = 在下一局里试试，或者继续学习。
course-done = 你已完成全部课程
course-done-remark = 多练习，习惯才能养成。
next-lesson = 下一课：{ $title }
what-decided = 胜负关键
looking-at-game = 正在查看你的对局…
find-better = 找出比{ $played }更好的走法
reminder = 记住：{ $title }
no-habit = 没有明显的坏习惯
no-habit-remark = 这一局的失误没有明显的共同原因。
take-lesson = 学习这一课
practice-generated = 这里有一步明显最好。是哪一步？
practice-own = 你曾在这个局面走错过。棋盘已翻转，好让你重新思考。
practice-again = 你见过这个局面，只是方向不同。请找一步好棋。
round-done = { $count }题中{ $right }题一次答对
round-all-right = 你自己的失误还会再出现几次，间隔越来越长。
round-missed = 答错的题明天会换个方向再出现。
another-round = 再来五题
studying-games = 正在查看你的对局…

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
off = 关闭
volume-off = 静音
speed-slow = 慢
speed-normal = 标准
speed-fast = 快
language = 语言
machine-written = 译文由机器生成，修正方法见手册。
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

good-to-know = 小贴士
help-saved = 每一步都会保存，随时可以关闭窗口。
help-undo = 撤销不限步数，开了新游戏也能退回上一局。
help-corner = 许多玩家会把最大的方块留在一个角落。
help-merge-once = 每个方块每步只合并一次。
help-merge-repeat = 合并后的方块可以在同一步中再次合并。
help-score-value = 每次合并的得分等于合成方块的数值。
help-score-merge = 每次合并得{ $points }。
help-score-sum = 得分是棋盘上所有方块之和。
help-new-tiles = 每走一步会出现一个2或4，4的概率为{ $percent }%。
help-blocked = 即使没有方块移动，也会出现新方块。
help-end = 无路可走时游戏结束，获胜后也可以继续。
help-end-target = 获胜或无路可走时游戏结束。

## For a screen reader. These are only spoken, so they are brief but need not fit anywhere.

board = 棋盘
layer-middle = 中层
empty-cell = 空
place = 第{ $row }行第{ $column }列
place-in-row = 第{ $row }行第{ $cell }格
said-row = 第{ $number }行：{ $cells }。
said-column = 第{ $number }列：{ $cells }。
said-no-row = 这个棋盘没有第{ $number }行。
said-no-column = 这个棋盘没有第{ $number }列。
said-no-board = 这个界面没有棋盘。
said-edge = 已到棋盘边缘。
said-word = { $text }。
said-made = 合成了{ $tiles }。
said-new-tile = { $place }出现{ $tile }。
said-blocked = { $way }：无法移动。
said-undone = 已撤销。
said-score = 得分{ $score }。最高分{ $best }。
said-graded = { $way }：{ $grade }。
said-offer = 按{ $key }可选择“{ $action }”。
said-button = 有一个“{ $action }”按钮，按Shift+Tab可移到该按钮。
said-selected = 已选中。
said-landing = 加号在{ $place }。
said-active = 使用中
said-rules = 规则
reader-keys = 按{ $board }朗读棋盘，按{ $row }等键朗读一行，按{ $column }等键朗读一列，按{ $screen }朗读得分或界面。按{ $explore }逐格浏览，按Tab移到按钮。
with-arrows = { $modifier }加方向键

## Notices. A $reason is one of the causes below.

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
code-copied = 已复制{ $code }。把它粘贴到2048中，就能开始同一局。
no-code = 从摆好的局面开始的对局没有挑战码，请改用导出。
challenge-begun = 挑战已开始
nothing-started = 未能开始：{ $cause }。
not-a-code = 这不是棋盘、录像，也不是1020-0EXR这样的挑战码
mistyped-code = 挑战码有误，请与原文核对
newer-code = 该挑战码的模式需要较新版本的2048
choose-game = 导入对局
no-dialog = 无法打开文件对话框：xdg-desktop-portal未运行，也未安装zenity。请参阅iced-2048 --help在终端中操作。
files-games = 对局
files-pictures = 图片
files-all = 所有文件
damaged-restored = 有存档文件损坏（{ $reason }），已从备份恢复到最近的完好状态。损坏的文件保留在{ $file }
damaged-lost = 有存档文件损坏（{ $reason }），且没有可用的备份。损坏的文件保留在{ $file }
left-alone = 未改动{ $file }：{ $reason }。
missing-game = 找不到已保存的对局{ $file }。
game-not-moved = 这局游戏仍在原处：{ $reason }。
bad-setting = { $file }第{ $line }行有误：{ $reason }

## Causes: files. Each goes into a notice, after a colon or in brackets. "It" is the file.

cause-unexpected = 发生意外错误（{ $error }）
cause-not-found = 文件不存在
cause-no-permission = 没有权限
cause-disk-full = 磁盘已满
cause-disk-read-only = 磁盘是只读的
cause-file-in-the-way = 本应是文件夹的位置被文件占用
cause-folder = 这是文件夹，或不是普通文件
cause-bad-file-name = 名称过长或不可用
cause-cut-short = 内容不完整
cause-cannot-write = 无法写入{ $file }：{ $reason }
cause-locked = 正被另一个运行中的2048占用
cause-read-only = 文件是只读的
cause-link-loop = 链接形成了循环
cause-both-unwritable = 文件及其备份均为只读或无法读取
cause-unreadable = 无法读取
cause-too-large = 大小超过了{ $limit }的上限
cause-not-text = 不是UTF-8或UTF-16文本
cause-newer = 由较新版本的2048写入（格式{ $version }）
cause-unknown-mode = 内容有误，或需要较新版本的2048：{ $reason }
cause-empty = 内容为空
cause-no-version = 没有有效的版本号
cause-too-many-keys = 键和值的数量远多于正常的存档
cause-syntax = 有写法不正确的地方
cause-line = 第{ $line }行
cause-at = { $place }：{ $reason }

## Causes: games

cause-not-a-tile = { $text }不是方块：请用0表示空格，或使用2到{ $most }之间的2的幂
cause-not-a-size = { $text }不是棋盘尺寸：请使用3到8；或“行数x列数”（各为2到8，且至少8格）；或{ $names }
cause-row-count = 棋盘应有2到8行，如2,2,0/0,4,0/0,0,0，但这个有{ $count }行。立方体的各层之间用//分隔
cause-ragged = 第1行有{ $first }格，第{ $row }行却有{ $cells }格。各行必须等长，或组成六边形（各行依次为3、4、5、4、3格）
cause-layers = 用//分层的棋盘必须组成立方体（3层，每层3×3）
cause-empty-board = 棋盘是空的：对局至少需要一个方块
cause-high-score = 得分{ $score }过高：上限为{ $most }
cause-not-rules = 没有{ $text }这种规则：请使用{ $names }
cause-not-a-direction = 这个棋盘没有{ $text }这个方向：请使用{ $names }
cause-too-many-undone = 撤销的步数多于总步数
cause-moves-differ = 按其中的走法得不到所记的棋盘和得分
cause-garbled-tiles = 新方块的记录已错乱
cause-size-or-shape = 必须指定尺寸或形状中的一项
cause-shape-differs = 棋盘是{ $shape }，与所写的尺寸或形状不符
cause-impossible-move = 第{ $number }步（{ $letter }）走不了
cause-not-a-seed = { $text }不是随机种子
cause-best-size-or-shape = 最高分必须指定尺寸或形状中的一项
cause-position-over = 局面{ $board }已无路可走
cause-bad-position = 第{ $number }个局面无效
cause-no-position = 缺少当前局面

## Causes: importing and exporting

cause-picture-not-game = 这是图片，不是对局存档
cause-cannot-import = 无法导入{ $file }：{ $reason }
cause-no-web-game = 内容只有{ $text }：该页面没有进行中的对局，或不是网页游戏的经典版
cause-not-a-game = 这不是导出的对局、2048verse录像、棋盘、GNOME 2048存档或网页游戏的gameState
cause-two-boards = 可以理解为两种棋盘：{ $reason }
cause-flat-list = 同一列表中的{ $count }格可以排成{ $rows }×{ $columns }或{ $columns }×{ $rows }
cause-not-square = 同一列表中有{ $count }格，排不成3×3到8×8的正方形
cause-brackets = 括号不配对，或有的行不是列表
cause-list-gap = 列表中有空缺，无法确定是否算一格或一行；请在那里写0
cause-heading = 第一行可能是表头，也可能是一行空格子；请删除它，或在那里写0
cause-ruled-lines = 两条表格线之间的内容可能是一行，也可能是多行
cause-outer-separator = 每行的开头或结尾都有分隔符，无法确定是否有一个空列；请在那里写0，或删除分隔符
cause-blank-edge = 最后一行或一列是空白，无法确定是否属于棋盘；请在那里写0，或删除它
cause-dashes = 第二行可能是表格线，也可能是一行空格子；请在那里写---或0
cause-line-count = 尺寸之后应有{ $rows }行棋盘和一个得分，实际却有{ $lines }行
cause-not-a-score = { $text }不是得分
cause-size-differs = 尺寸写的是{ $size }，各行组成的却是{ $shape }
cause-bad-game-state = 不是有效的gameState
cause-cells-missing = 格子填不满{ $side }×{ $side }的棋盘
cause-too-many-moves = 步数超过了{ $most }步的上限
cause-bad-opening = 开局的方块有误：{ $reason }
cause-one-missing = 少了一个
cause-one-cell = 两个都在同一格
cause-bad-move = 第{ $number }步有误：{ $reason }
cause-nothing-slides = 没有方块能朝那个方向移动
cause-tile-on-tile = 新方块落在了别的方块上
cause-tile-off-board = 新方块在棋盘之外
cause-odd-tile = 新方块既不是2也不是4
cause-not-a-digit = { $text }不是录像所用的字符
cause-replay-mode = 2048verse录像只能保存矩形棋盘上经典规则的对局
cause-replay-start = 2048verse录像必须从两个新方块开始，而这一局不是
cause-not-drawn = 无法绘制图片

## Causes: settings.toml. Its keys and values, such as "default", stay in English.

cause-under-table = { $key }放在[{ $table }]下不起作用：请移到那一行之前
cause-near-setting = 没有{ $name }这项设置，也许你想写的是{ $key }
cause-not-a-setting = 没有{ $name }这项设置，因此不起作用
cause-must-be = { $key }必须是{ $allowed }
cause-allowed-name = 带引号的名称，如"midnight"
cause-key-reserved = { $name }不能设为{ $key }，这是保留按键
cause-key-taken = { $name }不能设为{ $key }，该按键已用于{ $other }
cause-allowed-volume = 0（关）到100的整数
cause-allowed-switch = true或false
cause-allowed-percentage = { $least }到{ $most }的整数百分比
cause-allowed-key = 带引号的按键（如"z"、"Space"或"F2"），或"default"
cause-allowed-words = { $words }之一

## Causes: themes. A "key" is a name in the file, not on the keyboard.

cause-no-theme = 没有可用的主题
cause-reserved-name = 这是保留名称；请重命名文件
cause-theme-loop = 主题之间循环继承：{ $names }
cause-theme-chain = 逐层继承的主题超过了{ $most }个
cause-near-theme = 没有{ $text }这个主题，也许你想写的是{ $name }
cause-not-a-theme = 没有{ $text }这个主题：请使用{ $names }，或`iced-2048 theme list`列出的其他主题
cause-not-a-color = { $text }不是颜色；请使用3、4、6或8位十六进制数、CSS颜色名、rgb()或hsl()
cause-key-belongs = 这个键应放在[{ $table }]下
cause-near-key = 未知的键，也许你想写的是{ $key }
cause-unknown-key = 未知的键；请使用{ $keys }
cause-key-twice = 这个键出现了两次
cause-not-a-table = 请写成表：[{ $key }]
cause-not-a-tile-key = 不是方块；请使用2的幂，如2、4、8、16等
cause-not-quoted = 这里必须是带引号的文本
cause-long-line = 这里只能写一行，且不超过{ $most }个字符
cause-bare-color = 请给颜色加上引号，如{ $example }：引号外的#表示注释开始
cause-value-for-table = 本应是表的位置写了一个值
cause-too-deep = 嵌套过深，不像是配色方案
cause-slot-missing = 缺少{ $key }；配色方案需要base00到base0F
cause-tinted8 = 这是tinted8配色方案，只能导入base16和base24配色方案
cause-no-theme-file = { $name }没有对应的文件
cause-name-taken = 这个名称又被占用了；已删除的主题在{ $folder }中
cause-extended = { $name }继承了它，因此必须保留
cause-cannot-move = 无法移动：{ $reason }

## Causes: pictures, fonts and zips

cause-bad-picture = 无法使用图片{ $name }：{ $reason }
cause-bad-font = 无法使用字体{ $name }：{ $reason }
cause-outside = 不在主题的文件夹内
cause-no-file = 文件{ $file }不存在
cause-not-a-font = 不是TrueType或OpenType字体
cause-font-not-installed = 没有安装这个名称的字体
cause-no-digits = 缺少数字0到9
cause-damaged = 文件已损坏
cause-damaged-picture = 图片已损坏
cause-not-a-picture = 不是PNG、JPEG、GIF或WebP文件
cause-too-many-pixels = 尺寸为{ $size }像素，而上限是{ $most }百万像素
cause-too-much-memory = 所需内存会超过{ $most } MiB
cause-font-licence = 其作者禁止再分发，因此zip中只记下它的名称
cause-not-overwritten = 这不是zip文件，因此不会覆盖
cause-too-many-files = 其中的文件超过了{ $most }个
cause-damaged-or-too-many = 已损坏，或其中的文件超过了{ $most }个
cause-entry-outside = 其中的{ $name }位于其文件夹之外
cause-entry-link = 其中的{ $name }是链接
cause-entry-locked = 其中的{ $name }需要密码
cause-unpacks-too-large = 解压后大小超过了{ $limit }的上限
cause-wrong-size = 已损坏：其中有文件的大小与记录不符
cause-zip-without-theme = 其中没有主题（.toml文件）
cause-several-themes = 其中有多个主题，如{ $one }和{ $other }；请把zip的名称改为要导入的主题名
cause-not-a-zip = 已损坏，或不是zip文件
