# Machine-written. docs/dev/languages.md says how to correct it.

# Glossary
# Tone: friendly and plain; the player is "bạn". Tone marks as in xóa, tùy. A direction follows "đi": "Phải" alone also means "must", and "nước Lên" is rising water.
# tile: ô số (just "ô" before a value or a size: ô 128, ô lớn nhất)
# cell: ô, ô trống
# board: bàn
# game: ván
# move: nước, nước đi
# merge, join: gộp
# row, column: hàng, cột
# score, best: điểm, kỷ lục
# undo, redo: hoàn tác, làm lại
# hint, help: gợi ý, trợ giúp
# coach: cố vấn
# review: đánh giá
# replay: xem lại, bản xem lại
# run: lượt tính giờ
# race: đua
# daily puzzle: câu đố hằng ngày
# streak: ngày liền, chuỗi ngày
# challenge code: mã thách đấu
# theme: chủ đề
# lesson, practice: bài học, luyện tập
# position: thế cờ
# corner: góc
# chain: chuỗi
# best, good, inaccuracy, mistake, blunder: Tốt nhất, Tốt, Chưa chuẩn, Sai lầm, Sai nặng

## Numbers, times and lists

percent = { $number }%
seconds = { $seconds } giây
minutes = { $minutes } phút { $seconds } giây
whole-minutes = { $minutes } phút
hours = { $hours } giờ { $minutes } phút
list = { $first }, { $next }
dotted = { $first } · { $next }
with-key = { $label } ({ $key })
key-note = ({ $key })
points = { $count } điểm
moves = { $count } nước
games = { $count } ván
top-tile = ô lớn nhất { $tile }
gain = +{ $points }

## Commands

move-left = Trái
move-right = Phải
move-up = Lên
move-down = Xuống
move-up-left = Lên trái
move-up-right = Lên phải
move-down-left = Xuống trái
move-down-right = Xuống phải
move-front = Ra trước
move-back = Ra sau
new-game = Ván mới
undo = Hoàn tác
redo = Làm lại
hint = Gợi ý
calendar = Lịch
own-game = Về ván của tôi
share = Chia sẻ
mute = Bật/tắt âm thanh
autoplay = Tự động chơi
review = Đánh giá
replay = Xem lại
next-theme = Đổi chủ đề
themes = Chủ đề
library = Ván của bạn
settings = Cài đặt
menu = Menu
about = Giới thiệu
copy-code = Sao chép mã thách đấu
paste-code = Dán ván hoặc mã
save-picture = Lưu ảnh
export-game = Xuất ván
full-screen = Toàn màn hình
quit = Thoát
confirm = Xác nhận
back = Quay lại
close = Đóng
next-control = Mục kế tiếp
faster = Nhanh hơn
slower = Chậm hơn
pause = Phát/tạm dừng
delete = Xóa
next-order = Đổi thứ tự
next-filter = Đổi bộ lọc
customise = Tùy chỉnh
open-folder = Mở thư mục chủ đề
key-space = Space
key-number-pad = Num { $digit }
version = Phiên bản { $version }
about-app = Trượt và gộp các ô số giống nhau để đạt 2048. Mọi nước đi đều được lưu, không có gì bị gửi lên mạng.
about-credits = Phần mềm tự do theo giấy phép MIT. Trò chơi 2048 là của Gabriele Cirulli. Phông chữ: Inter, Noto Sans CJK, Lucide, Quicksand, Vollkorn và DSEG.

## The play screen

score = Điểm
best = Kỷ lục
tutorial-slide = Nhấn phím mũi tên hoặc kéo chuột trên bàn. Mọi ô số sẽ cùng trượt.
tutorial-join = Ô cùng số sẽ gộp lại. Hãy dồn hai ô này:
tutorial-joined = Được ô { $tile } rồi! Mỗi nước thêm một ô số. Gộp tiếp để đạt { $target }.
tutorial-goal = Mỗi nước thêm một ô số. Gộp các ô cùng số để đạt { $target }.
welcome-help = Xem luật trong menu hoặc nhấn { $key }.
no-up-or-down = Bàn này không đi thẳng lên xuống được. Hãy dùng { $keys }.
layer-front = Lớp trước
layer-back = Lớp sau
keep-going = Chơi tiếp
win-waits = Bạn đã thắng! Nhấn { $key } để chơi tiếp.
try-again = Thử lại
record-best = Kỷ lục của bạn!
new-best = Kỷ lục mới!
new-game-begun = Ván mới
earlier-game = Đã về ván trước

## The coach

grade-best = Tốt nhất
grade-good = Tốt
grade-inaccuracy = Chưa chuẩn
grade-mistake = Sai lầm
grade-blunder = Sai nặng
as-good = Tốt ngang
no-move = Bị chặn
risk = rủi ro { $percent }
risk-tip = Khả năng thua trong vòng { $count } nước là { $percent }
no-move-tip = Không ô số nào đi được hướng này
best-tip = Lựa chọn của cố vấn
as-good-tip = Cố vấn thấy nước này gần như ngang nước tốt nhất
stop-autoplay = Dừng tự động chơi
stop-autoplay-tip = Nhấn phím di chuyển bất kỳ để tự chơi tiếp
autoplay-warning = Khi máy đã đi thay bạn, phần còn lại của ván không được tính vào kỷ lục, kể cả khi bạn hoàn tác các nước đó.
autoplay-limit = Tự động chơi dừng ở { $count } nước để ván vẫn mở được nhanh.
pace = { $count }/s
pace-max = Tối đa
accuracy = Độ chuẩn
only-move = Nước duy nhất
verdict-forced = Bạn đã đi { $played }. Không còn nước nào khác.
verdict-best = Bạn đã đi { $played }. Cố vấn không thấy nước nào hơn.
verdict-good = Bạn đã đi { $played }. Đi { $best } thì tốt hơn một chút.
review-offer = Xem lại ván, hoặc nhờ cố vấn chấm từng nước.
no-faults = Không mắc lỗi
no-faults-remark = Cố vấn cũng sẽ đi gần giống bạn.
review-is-advice = Ván chưa xong nên xem đánh giá sẽ tính là trợ giúp.
grade-moves = Chấm từng nước
axis-safety = Độ an toàn của bàn
axis-safe = An toàn
axis-lost = Thua

## Review

nothing-to-replay = Chưa có gì để đánh giá
nothing-to-replay-advice = Hãy đi vài nước, hoặc chọn một ván trước đây.
move-of = Nước { $place }/{ $count }
move-number = Nước { $number }
end-of-game = Cuối ván
latest-position = Thế cờ hiện tại
step-back = Nước trước
step-on = Nước sau
play-from-here = Chơi từ đây

## Boards, rules and the daily puzzle

mode = { $rules } ({ $shape })
shape-hex = lục giác
shape-cube = khối 3D
board-hex = Lục giác
board-cube = Khối 3D
rules-classic = Cổ điển
rules-quarter = Nhiều ô 4
rules-even = 50% ô 4
rules-cascade = Dây chuyền
rules-tally = Nước rút
about-classic = Mỗi ô số gộp một lần mỗi nước. Luật gốc.
about-cascade = Gộp liên tiếp trong một nước, mỗi lần 4 điểm.
about-tally = Điểm là tổng cả bàn. Đạt mục tiêu là hết ván.
streak = { $count } ngày liền
no-streak = Chưa có chuỗi
next-puzzle = Câu đố mới sau { $time }
today = Hôm nay
not-played = Chưa chơi
previous-month = Tháng trước
next-month = Tháng sau
result-copied = Đã sao chép kết quả. Hãy dán gửi bạn bè.
play = Chơi
resume-game = Tiếp tục · { $points }
rows = Hàng
columns = Cột

## Your games

by-date = Ngày chơi
by-score = Điểm số
by-top-tile = Ô lớn nhất
by-moves = Số nước
by-time = Thời gian
games-tab = Ván chơi
filter-all = Mọi ván
filter-unfinished = Chưa xong
filter-finished = Đã xong
filter-won = Thắng
filter-unaided = Tự lực
filter-deleted = Đã xóa
all-modes = Mọi chế độ
next-mode = Chế độ sau
previous-mode = Chế độ trước
resume = Tiếp tục
open = Mở
restore = Khôi phục
deleted = Đã xóa ván
unreadable = { $count } ván bị lỗi
no-games-advice = Mọi ván được lưu ở đây từ nước đầu, để chơi tiếp hoặc xem lại.
state-current = đang chơi
fact-date = Bắt đầu
fact-moves = Số nước
fact-time = Thời gian chơi
aid-undo = có hoàn tác
aid-advice = có gợi ý
aid-autoplay = tự động chơi
aid-imported = đã nhập
aid-setup = bàn tự xếp

## Statistics

counting = Đang đếm…
no-statistics = Chế độ này chưa có ván nào
no-statistics-advice = Hãy chơi { $mode }, biểu đồ điểm và ván thắng sẽ hiện ở đây.
best-score = Điểm kỷ lục
win-rate = Tỷ lệ thắng
score-over-time = Điểm của bạn
axis-points = Điểm
axis-games = Mỗi cột là một ván
axis-runs = Mỗi cột là điểm cao nhất của vài ván
games-to-tile = { $games } đạt { $tile }

## Themes

follow-system = Theo hệ thống
import = Nhập
import-theme-tip = Thêm chủ đề do bạn bè gửi
theme-installed = Đã thêm { $title } vào chủ đề của bạn.
themes-unwatched = Cần khởi động lại để áp dụng chủ đề đã sửa: { $reason }
share-short = Chia sẻ
share-theme-tip = Lưu { $title } thành một tệp để gửi bạn bè
group-featured = Nổi bật
group-colors = Khác
group-accessible = Trợ năng
group-own = Của bạn
no-own-themes = Bạn chưa có chủ đề riêng
theme-deleted = Đã xóa { $title }
theme-shared = Đã lưu thành { $file }. Người nhận mở bằng nút Nhập trong Chủ đề.
news-with-problem = { $news } { $reason }

## The names of the built-in themes

theme-daylight = Ban ngày
theme-midnight = Nửa đêm
theme-classic = Cổ điển
theme-aurora = Cực quang
theme-bubbles = Bong bóng
theme-letterpress = Bản in xưa
theme-arcade = Game thùng
theme-cosmos = Vũ trụ
theme-lagoon = Đầm xanh
theme-sakura = Anh đào
theme-ember = Than hồng
theme-black = Đen tuyền
theme-dynasty = Vương triều
theme-berry = Quả mọng
theme-spectrum = Quang phổ
theme-candy = Kẹo ngọt
theme-high-contrast = Tương phản cao
theme-colorblind = Mù màu

## Theme studio

my-theme = { $title } của tôi
copy-of = Bản sao { $title }
theme-name = Tên
done = Xong
done-tip = Mọi thay đổi đã được lưu
tab-style = Kiểu
stop-first = Ô nhỏ
stop-middle = Ô vừa
stop-last = Ô lớn
add-middle = Thêm màu thứ ba
remove-middle = Tạo các ô số từ hai màu
remove = Bỏ
shuffle = Ngẫu nhiên
shade = Sắc độ
hue = Tông màu
opacity = Độ đục
color-field = Mã màu
not-a-color = Nhập màu như #e85d75, teal hoặc rgb(40, 120, 200).
color-copied = Đã sao chép { $color }
part-page = Nền
part-board = Bàn
part-cell = Ô trống
part-panel = Điểm
part-accent = Màu nhấn
part-tile = Ô { $tile }
fill = Màu
text = Chữ
automatic = Tự động
automatic-tip = Tự chọn màu chữ cho dễ đọc
contrast = Tương phản { $ratio }:1
picture = Ảnh…
remove-picture = Bỏ ảnh
corners = Bo góc
gap = Khe hở
outline = Viền quanh mỗi ô số
font = Phông chữ của ô số
font-standard = Chuẩn
font-rounded = Bo tròn
font-serif = Có chân
font-digital = Điện tử
font-field = Tìm phông chữ đã cài
font-file = Tệp…
no-such-font = Chưa cài phông chữ nào tên này.
backdrop = Ảnh nền
dim = Làm mờ
preview-on = Xem thử
shape-grid = Ô vuông
vision = Xem như người mù màu
vision-typical = Tắt
vision-no-green = Lục
vision-no-red = Đỏ
vision-no-blue = Lam
fix = Sửa
fix-all = Sửa hết
faint-text = { $part }: chữ bị mờ ({ $ratio }:1, cần 4,5:1 mới rõ).
busy-backdrop = Chữ khó đọc trên ảnh nền.
alike-tiles = { $smaller } và { $larger }
alike-cell = { $tile } và ô trống
alike = { $pair } trông giống nhau.
alike-no-green = { $pair } khó phân biệt với người mù màu lục.
alike-no-red = { $pair } khó phân biệt với người mù màu đỏ.
alike-no-blue = { $pair } khó phân biệt với người mù màu lam.
share-theme = Lưu để gửi bạn bè…
duplicated = Đang sửa bản sao
theme-not-saved = Chủ đề hiện không được lưu: { $reason }
file-has-mistake = Tệp chủ đề có lỗi
file-has-mistake-advice = Hãy sửa trong trình soạn thảo, hoặc nhấn Hoàn tác để về bản dùng được gần nhất.
choose-picture = Chọn ảnh
choose-font = Chọn phông chữ
files-fonts = Phông chữ
files-zips = Tệp zip
edit = Sửa
edit-tip = Sửa { $title }
new-theme-title = Chủ đề của tôi
save-copy = Lưu bản sao
file-came-late = Tệp không được dùng vì chủ đề của nó đã đóng.

## Racing and analysis

time-to-beat = kỷ lục
tile-in-time = { $tile } trong { $time }
behind-best = { $time } so với kỷ lục
record-time = Kỷ lục thời gian!
least-play-time = Ít thời gian nhất
real-pace = Tốc độ thật
pace-real = Thật
files-replays = Bản xem lại 2048verse
board-or-code = đó có thể là bàn hoặc mã thách đấu; hãy thêm 0x trước bàn, hoặc thêm dấu gạch nối vào mã
analysis-empty = Nhấp vào ô để đặt số, hoặc dán một thế cờ.
analysis-over = Thế cờ này đã hết nước đi.
place-tile = Hãy đặt ô số mới.
guide-tile = Nhấp ô trống để đặt 2, nhấp phải để đặt 4. Hoặc chọn ô bằng mũi tên rồi gõ 2 hay 4.
best-line = Biến tối ưu
best-line-tip = Ứng với một cách ra ô số mới. Nhấp vào một nước để đi đến đó.
start-position = Bắt đầu
edited-position = Đã sửa
other-branch = Nhánh khác: { $branch }
branch-of = Nhánh { $place }/{ $count }
previous-branch = Nhánh trước
next-branch = Nhánh sau
other-tile-tip = Vẫn nước đó nhưng ra ô số khác, thành một nhánh mới
empty-board = Bàn trống
my-position = Từ ván của tôi
my-position-tip = Lấy thế cờ của ván. Ván đó sẽ được tính là có trợ giúp.
play-on-tip = Một ván mới, không tính vào kỷ lục nào
copy-position = Sao chép thế cờ
paste-position = Dán
position-copied = Đã sao chép thế cờ
time-records = Kỷ lục thời gian
position-of = Thế cờ { $place }/{ $count }
not-a-board = Đó không phải là bàn. Ví dụ đúng: 2,0,0/0,4,0/0,0,16

## Exact play

solve-offer = Tính xác suất chính xác cho mọi nước cần một phút và { $megabytes } MB ổ đĩa.
solve = Giải 3×3
solving = Đang giải 3×3: { $percent }
solved = Đã giải 3×3. Từ giờ cố vấn tính chính xác trên bàn này.
not-solved = Không giải được 3×3: { $reason }
exact-chances = Chính xác: cơ hội đạt { $tile } nếu chơi hoàn hảo
exact-scores = Chính xác: điểm sắp tới nếu chơi hoàn hảo
exact-chance-tip = Nếu chơi hoàn hảo, nước này đạt { $tile } trong { $percent } số ván
exact-score-tip = Nếu chơi hoàn hảo, sau nước này trung bình được thêm { $points } điểm
exact-best-chance = Chính xác: bạn đi { $played }, đạt { $tile } trong { $own } số ván.
exact-best-score = Chính xác: sau khi bạn đi { $played }, trung bình được thêm { $own } điểm.
exact-less-chance = Chính xác: đi { $best } đạt { $tile } trong { $most } số ván; đi { $played } như bạn thì { $own }.
exact-less-score = Chính xác: đi { $best } trung bình được thêm { $most } điểm; đi { $played } như bạn thì { $own }.

## Reasons. $played is a move, such as Left.

two-sentences = { $first } { $next }
two-lines = { $first }{ "\u000A" }{ $next }
after-move = Khi đi { $played }
under-one-percent = dưới 1%
free-cells = { $count } ô trống
reason-none = Đi { $played } kém hơn, nhưng khó nêu lý do ngắn gọn.
reason-dead-end = Nếu đi { $played }, rủi ro thua trong { $count } nước là { $own }. Với nước tốt hơn là { $least }.
reason-dead-end-here = Nếu đi { $played }, ô số mới ở dấu + có thể làm bạn thua trong { $count } nước. Rủi ro là { $own }; với nước tốt hơn là { $least }.
reason-leaves-corner = Đi { $played } sẽ kéo ô { $tile } khỏi góc, và ô số mới có thể rơi vào đó.
reason-missed-return = Đi { $played } sẽ bỏ lỡ cơ hội đưa ô { $tile } vào góc.
reason-boxed-in-here = Nếu đi { $played }, ô số mới ở dấu + có thể buộc bạn đi { $forced }, rời khỏi góc. Khả năng là { $chance }.
reason-boxed-in = Nếu đi { $played }, ô số mới có thể buộc ô { $tile } rời góc. Khả năng là { $chance }.
reason-leaves-row = Đi { $played } sẽ kéo ô { $tile } ra khỏi hàng có ô lớn nhất.
reason-missed-pair = Đi { $played } sẽ tách hai ô { $tile } đang sắp gộp được.
reason-open-row = Đi { $played } sẽ để hở hàng có ô lớn nhất, nên hàng đó có thể bị trượt.
reason-no-merge = Đi { $played } khiến bàn chật mà không có cặp nào gộp được.
reason-buried-tile = Đi { $played } khiến ô { $tile } kẹt giữa các ô lớn hơn nhiều, không gộp được với ô nào.
reason-staircase = Đi { $played } khiến ô { $tile } tách khỏi ô lớn nhất, vì có ô nhỏ hơn hoặc ô trống chen giữa.
reason-missed-setup = Đi { $played } sẽ bỏ lỡ cơ hội xếp hai ô { $tile } thẳng hàng.
reason-no-room = Đi { $played } thì chỉ còn { $own }, trong khi có thể được { $most }.
merit-takes-corner = Nước này đưa ô { $tile } vào góc.
merit-fills-row = Nước này lấp đầy hàng.
merit-joins = Nước này gộp hai ô { $tile }.
merit-lines-up = Hai ô { $tile } sẽ thẳng hàng.
merit-keeps-corner = Nước này giữ ô { $tile } ở góc.
kind-dead-end = Liều vào ngõ cụt
kind-leaves-corner = Rời góc
kind-missed-return = Lỡ dịp về góc
kind-boxed-in = Rơi vào thế bí
kind-leaves-row = Phá vỡ hàng
kind-missed-pair = Tách cặp
kind-open-row = Để hở hàng
kind-no-merge = Không còn gì để gộp
kind-buried-tile = Làm kẹt ô nhỏ
kind-staircase = Làm đứt chuỗi
kind-missed-setup = Lỡ dịp xếp cặp
kind-no-room = Chừa quá ít chỗ
kind-other = Khác

## Lessons. Their files in assets/lessons name these.

lesson-corner = Giữ một góc
lesson-corner-rule = Giữ ô lớn nhất ở một góc, các ô lớn tiếp theo nằm cùng hàng. Đừng đẩy chúng ra khỏi đó khi vẫn còn nước khác.
lesson-row = Lấp đầy hàng
lesson-row-rule = Lấp chỗ trống trong hàng có ô lớn nhất, trừ khi việc đó làm kẹt một ô nhỏ. Hàng đầy không trượt được, nên bạn có thể đi cả hai chiều dọc theo nó.
lesson-box = Đề phòng thế bí
lesson-box-rule = Khi các ô số thành một khối kín, không gộp được gì, bạn bị bí: chỉ còn nước rời góc. Hãy tránh những nước mà sau đó một ô số mới có thể gây ra thế này.
lesson-return = Trở về góc
lesson-return-rule = Khi ô lớn nhất rời góc, hãy đưa nó về ngay khi có thể, trước khi ô số mới chặn đường. Về góc nào cũng hơn ở ngoài góc.
lesson-chain = Xây chuỗi
lesson-chain-rule = Xếp các ô lớn giảm dần dọc theo hàng rồi vòng lại ở hàng kế, để lần gộp này kéo theo lần gộp khác. Đừng để ô nào kẹt giữa các ô lớn hơn.
lesson-crowded = Khi bàn chật
lesson-crowded-rule = Khi bàn chật, hãy luôn chừa hai ô số gộp được. Nếu chỉ còn một ô trống, điều đó còn quan trọng hơn giữ góc.
lesson-finish = Về đích từ 1024
lesson-finish-rule = Không cần gì mới: giữ góc và xây chuỗi cạnh ô 1024. Rồi gộp dần từ đầu nhỏ của chuỗi.
note-two-keys = Có hai phím đẩy về phía góc. Hễ còn đi được thì hãy dùng chúng, các ô lớn sẽ nằm yên.
note-blocked = Ở đây cả Trái lẫn Xuống đều không đi được. Hãy chọn nước giữ nguyên hàng có ô lớn nhất.
note-any-corner = Góc nào cũng được, miễn là bạn giữ nó. Những phím nào đẩy về góc này?
note-column = Các ô lớn cũng có thể xếp thành cột. Hãy lấp đầy.
note-forced-out = Đôi khi hết nước khác và bạn phải rời góc. Khi đó hãy quay về ngay.
note-corner-taken = Một ô nhỏ đã chiếm góc. Hãy nuôi nó lớn đến khi gộp được với ô bên cạnh, hoặc chuyển sang góc khác.
note-pair = Khi hai mắt xích của chuỗi bằng nhau, hãy gộp trước khi chúng tách ra.
note-buried = Ô nhỏ bị các ô lớn vây quanh sẽ chiếm chỗ rất lâu. Hãy giữ nó trong tầm với.
note-stray = Ô 128 bị tách khỏi ô 256. Nước nào đưa nó vào chuỗi?
note-safe-gap = Khối có một chỗ trống chỉ an toàn nếu ô 2 hay 4 mới rơi vào đó gộp được với ô bên cạnh.
note-tempting = Gộp ngay hai ô 128 thật hấp dẫn. Nhưng sau đó bàn sẽ có hình gì?
note-arrows = Mũi tên xanh lá vẽ ra chuỗi: mỗi ô số chờ gộp với ô kế tiếp. Hãy bắt đầu từ đầu nhỏ.
note-lift = Hãy xem mỗi nước để lại gì. Lần này góc không phải điều quan trọng nhất.

## Learn

learn = Học chơi
lessons = Bài học
lessons-done = Đã xong { $done }/{ $count }
lesson-number = Bài { $number }
start = Bắt đầu
last-game = Ván gần nhất
last-game-note = Thử lại những nước then chốt
no-last-game = Chơi xong một ván để xem bước ngoặt
practice = Luyện tập
practice-note = Năm thế cờ, mỗi thế một nước tốt nhất
practice-due = { $count } lỗi của bạn đang chờ ôn lại
progress = Tiến bộ
guard = Cảnh báo sai nặng
guard-again = Đã chặn. Nhấn { $played } lần nữa nếu vẫn muốn đi.
your-move = Đến lượt bạn
make-tile = Chơi tiếp đến khi đạt { $tile }
answer-is = Cố vấn sẽ đi { $best }
answer-advice = Đi nước đó để tiếp tục.
show-me = Đáp án
take-back = Đi lại
next = Tiếp
wrong-move = Đi { $played } là sai lầm
why-not = Sao không đi { $played }? { $reason }
same-move = Đó là nước bạn đã đi
right-move = Đúng, đi { $played }!
playing-on = Ván có thể tiếp diễn như thế này.
compare-boards = Đi { $played } kém hơn, nhưng khó nêu lý do ngắn gọn. Hãy so sánh hai bàn.
made-tile = Bạn đã đạt { $tile }!
made-tile-remark = Lần gộp này kéo theo lần gộp khác. Đó là tác dụng của chuỗi.
remember = Ghi nhớ
lesson-done = Đã học xong
lesson-done-remark = Hãy thử trong ván tới, hoặc học tiếp.
course-done = Bạn đã học xong mọi bài
course-done-remark = Luyện tập để thành thói quen.
next-lesson = Tiếp: { $title }
what-decided = Bước ngoặt ở đâu?
looking-at-game = Đang xem ván của bạn…
find-better = Tìm nước tốt hơn đi { $played }
reminder = Hãy nhớ: { $title }
no-habit = Không có gì nổi bật
no-habit-remark = Các lỗi trong ván này không có lý do chung rõ ràng.
take-lesson = Học bài này
practice-generated = Ở đây có một nước tốt hơn hẳn. Nước nào?
practice-own = Bạn từng đi sai ở đây trong một ván. Bàn đã được lật để bạn nghĩ lại từ đầu.
practice-again = Bạn đã gặp thế cờ này ở hướng khác. Hãy tìm một nước tốt.
round-done = Đúng { $right }/{ $count } ngay lần đầu
round-all-right = Các lỗi của bạn sẽ trở lại vài lần nữa, mỗi lần cách xa hơn.
round-missed = Những thế bạn đi sai sẽ trở lại ngày mai, ở hướng khác.
another-round = Thêm 5 thế cờ
studying-games = Đang xem các ván của bạn…

## Settings

animation = Hiệu ứng
appearance = Giao diện
of-system = Hệ thống
light = Sáng
dark = Tối
theme = Chủ đề
sound = Âm thanh
sound-on = Đã bật tiếng
sound-off = Đã tắt tiếng
off = Tắt
volume-off = Tắt
speed-slow = Chậm
speed-normal = Vừa
speed-fast = Nhanh
language = Ngôn ngữ
machine-written = Các bản dịch do máy viết. Tài liệu hướng dẫn có chỉ cách sửa.
interface-scale = Cỡ chữ và nút
undo-controls = Hiện nút Hoàn tác
hint-controls = Hiện nút Gợi ý
keys = Phím
change-keys = Đổi phím
reset-keys = Đặt lại mọi phím
keys-advice = Chọn thao tác rồi nhấn phím mới. Mũi tên luôn dùng để đi.
press-a-key = Nhấn phím mới cho “{ $action }”, hoặc Esc để giữ phím cũ.
key-taken = { $key } đã dùng cho “{ $action }”. Hãy nhấn phím khác hoặc Esc.
key-reserved = { $key } là phím dành riêng. Nhấn phím khác hoặc Esc.

## Help

good-to-know = Nên biết
help-saved = Mọi nước đều được lưu. Đóng cửa sổ lúc nào cũng được.
help-undo = Hoàn tác bao xa tùy ý, kể cả về trước khi nhấn Ván mới.
help-corner = Nhiều người chơi giữ ô lớn nhất ở một góc.
help-merge-once = Mỗi ô số gộp một lần mỗi nước.
help-merge-repeat = Ô vừa gộp sẽ gộp tiếp trong cùng nước đó, nếu có thể.
help-score-value = Gộp ra số nào thì được bấy nhiêu điểm.
help-score-merge = Mỗi lần gộp được { $points }.
help-score-sum = Điểm của bạn là tổng các ô số trên bàn.
help-new-tiles = Mỗi nước thêm một ô 2, hoặc ô 4 với xác suất { $percent }%.
help-blocked = Dù không ô nào trượt, vẫn có thêm một ô số.
help-end = Ván chỉ kết thúc khi hết nước đi, nên thắng rồi vẫn chơi tiếp được.
help-end-target = Ván kết thúc khi bạn thắng hoặc hết nước đi.

## For a screen reader. These are only spoken, so they are brief but need not fit anywhere.

board = Bàn
layer-middle = Lớp giữa
empty-cell = trống
place = hàng { $row }, cột { $column }
place-in-row = hàng { $row }, ô thứ { $cell }
said-row = Hàng { $number }: { $cells }.
said-column = Cột { $number }: { $cells }.
said-no-row = Bàn này không có hàng { $number }.
said-no-column = Bàn này không có cột { $number }.
said-no-board = Màn hình này không có bàn.
said-edge = Mép bàn.
said-word = { $text }.
said-made = Gộp được { $tiles }.
said-new-tile = Ô { $tile } mới ở { $place }.
said-blocked = { $way }: bị chặn.
said-undone = Đã hoàn tác.
said-score = Điểm { $score }. Kỷ lục { $best }.
said-graded = { $way }: { $grade }.
said-offer = Nhấn { $key } để chọn “{ $action }”.
said-button = Có nút “{ $action }”, nhấn Shift+Tab để đến đó.
said-selected = Đã chọn.
said-landing = Dấu cộng ở { $place }.
said-active = Đang dùng
said-rules = Luật chơi
reader-keys = { $board } đọc cả bàn, { $row } trở đi đọc từng hàng, { $column } trở đi đọc từng cột, còn { $screen } đọc điểm hoặc màn hình. { $explore } đi qua từng ô, và Tab chuyển đến các nút.
with-arrows = { $modifier } cùng phím mũi tên

## Notices. A $reason is one of the causes below.

dismiss = Bỏ qua
and-more = và { $count } mục nữa
not-saving = Tiến trình hiện không được lưu: { $reason }. Bạn cứ chơi tiếp, ván sẽ được lưu lại khi có thể.
no-backup = Ván đã được lưu, nhưng bản sao lưu thì chưa: { $reason }.
busy = Đang chờ các ván đã lưu. Những phím bạn nhấn lúc này vẫn được tính theo thứ tự.
busy-saving = Ổ đĩa đang bận. Bạn cứ chơi tiếp, các nước đi sẽ được lưu ngay khi ổ đĩa phản hồi.
other-game = Một ván khác với { $points } đã được lưu từ cửa sổ khác hoặc từ dòng lệnh. Cả hai ván đều được giữ.
open-it = Mở ván đó
gnome-game = Bạn có một ván trong GNOME 2048 với { $points }.
continue-it = Chơi tiếp
imported = Đã nhập ván
exported = Đã xuất ra { $file }
code-copied = Đã sao chép { $code }. Ai dán mã này vào 2048 cũng sẽ bắt đầu đúng ván này.
no-code = Ván bắt đầu từ thế cờ tự xếp không có mã thách đấu. Bạn có thể xuất ván.
challenge-begun = Đã bắt đầu thách đấu
nothing-started = Không bắt đầu được: { $cause }.
not-a-code = đó không phải là bàn, bản xem lại hay mã thách đấu như 1020-0EXR
mistyped-code = mã thách đấu bị gõ sai: hãy đối chiếu với mã gốc
newer-code = mã thách đấu này dành cho chế độ cần phiên bản 2048 mới hơn
choose-game = Nhập ván
no-dialog = Không mở được hộp thoại chọn tệp: xdg-desktop-portal không chạy và zenity chưa được cài. Xem iced-2048 --help để làm việc này từ dòng lệnh.
files-games = Ván chơi
files-pictures = Ảnh
files-all = Mọi tệp
damaged-restored = Một tệp đã lưu bị hỏng ({ $reason }). Trạng thái tốt gần nhất đã được khôi phục từ bản sao lưu. Tệp hỏng được giữ tại { $file }
damaged-lost = Một tệp đã lưu bị hỏng ({ $reason }). Không có bản sao lưu nào dùng được. Tệp hỏng được giữ tại { $file }
left-alone = { $file } được giữ nguyên: { $reason }.
missing-game = Không tìm thấy ván đã lưu { $file }.
game-not-moved = Ván vẫn ở chỗ cũ: { $reason }.
bad-setting = { $file }, dòng { $line }: { $reason }

## Causes: files. Each goes into a notice, after a colon or in brackets. "It" is the file.

cause-unexpected = lỗi không mong đợi ({ $error })
cause-not-found = không có tệp này
cause-no-permission = không có quyền truy cập
cause-disk-full = ổ đĩa đã đầy
cause-disk-read-only = ổ đĩa chỉ cho phép đọc
cause-file-in-the-way = có một tệp ở chỗ lẽ ra là thư mục
cause-folder = đó là thư mục, hoặc không phải tệp thông thường
cause-bad-file-name = tên tệp quá dài hoặc không hợp lệ
cause-cut-short = nội dung bị cắt cụt
cause-cannot-write = không ghi được { $file }: { $reason }
cause-locked = một bản 2048 khác đang giữ tệp
cause-read-only = tệp chỉ cho phép đọc
cause-link-loop = các liên kết của tệp tạo thành vòng lặp
cause-both-unwritable = tệp và bản sao lưu chỉ cho phép đọc hoặc không đọc được
cause-unreadable = không đọc được
cause-too-large = dung lượng vượt giới hạn { $limit }
cause-not-text = không phải văn bản UTF-8 hay UTF-16
cause-newer = tệp do phiên bản 2048 mới hơn ghi (định dạng { $version })
cause-unknown-mode = nội dung bị gõ sai, hoặc cần phiên bản 2048 mới hơn: { $reason }
cause-empty = không có nội dung
cause-no-version = không có số phiên bản hợp lệ
cause-too-many-keys = số khóa và giá trị nhiều hơn hẳn một tệp lưu thông thường
cause-syntax = có chỗ viết sai cú pháp
cause-line = dòng { $line }
cause-at = { $place }: { $reason }

## Causes: games

cause-not-a-tile = { $text } không phải ô số: hãy dùng 0 cho ô trống, hoặc lũy thừa của 2 từ 2 đến { $most }
cause-not-a-size = { $text } không phải cỡ bàn: hãy dùng 3 đến 8; HÀNGxCỘT, mỗi chiều từ 2 đến 8 và có ít nhất 8 ô; hoặc { $names }
cause-row-count = bàn phải có 2 đến 8 hàng, như 2,2,0/0,4,0/0,0,0, nhưng bàn này có { $count }. Khối 3D có dấu // giữa các lớp
cause-ragged = hàng 1 có { $first } ô, nhưng hàng { $row } có { $cells }. Các hàng phải dài bằng nhau, hoặc tạo thành lục giác (các hàng 3, 4, 5, 4 và 3 ô)
cause-layers = bàn nhiều lớp, ngăn bằng dấu //, phải tạo thành khối lập phương (3 lớp 3×3)
cause-empty-board = bàn đang trống: một ván cần ít nhất một ô số
cause-high-score = điểm { $score } quá cao: giới hạn là { $most }
cause-not-rules = { $text } không phải bộ luật: hãy dùng { $names }
cause-not-a-direction = { $text } không phải hướng đi trên bàn này: hãy dùng { $names }
cause-too-many-undone = số nước hoàn tác nhiều hơn số nước đã đi
cause-moves-differ = các nước đi không dẫn đến bàn và điểm đã ghi
cause-garbled-tiles = dữ liệu ô số mới bị lỗi
cause-size-or-shape = phải có một trong hai: cỡ hoặc hình dạng
cause-shape-differs = bàn là { $shape }, nhưng cỡ hoặc hình dạng đã ghi lại khác
cause-impossible-move = không thể đi nước { $number } ({ $letter })
cause-not-a-seed = { $text } không phải số khởi tạo ngẫu nhiên
cause-best-size-or-shape = điểm kỷ lục phải có một trong hai: cỡ hoặc hình dạng
cause-position-over = thế cờ { $board } không còn nước đi
cause-bad-position = thế cờ số { $number } không hợp lệ
cause-no-position = thiếu thế cờ hiện tại

## Causes: importing and exporting

cause-picture-not-game = đó là ảnh, không phải ván đã lưu
cause-cannot-import = không nhập được { $file }: { $reason }
cause-no-web-game = nội dung chỉ có { $text }: trang đó không có ván đang chơi, hoặc không phải bản cổ điển của trò chơi trên web
cause-not-a-game = đó không phải ván đã xuất, bản xem lại 2048verse, bàn, tệp lưu GNOME 2048 hay gameState của trò chơi trên web
cause-two-boards = có thể hiểu thành hai bàn khác nhau: { $reason }
cause-flat-list = { $count } ô trong một danh sách có thể là { $rows }×{ $columns } hoặc { $columns }×{ $rows }
cause-not-square = có { $count } ô trong một danh sách, không tạo thành hình vuông nào từ 3×3 đến 8×8
cause-brackets = các dấu ngoặc không khớp, hoặc có hàng không phải danh sách
cause-list-gap = danh sách có chỗ trống, không rõ có phải là một ô hay một hàng không; hãy ghi 0 vào đó
cause-heading = dòng đầu có thể là tiêu đề bảng hoặc hàng trống; hãy xóa đi hoặc ghi 0 vào đó
cause-ruled-lines = các dòng giữa hai đường kẻ có thể là một hoặc nhiều hàng
cause-outer-separator = hàng nào cũng mở đầu hoặc kết thúc bằng dấu phân cách, không rõ có cột trống hay không; hãy ghi 0 vào đó hoặc xóa dấu đi
cause-blank-edge = hàng hoặc cột cuối để trống, không rõ có thuộc bàn hay không; hãy ghi 0 vào đó hoặc xóa đi
cause-dashes = dòng thứ hai có thể là đường kẻ hoặc hàng trống; hãy ghi --- hoặc 0 vào đó
cause-line-count = sau cỡ bàn phải có { $rows } hàng và điểm, nhưng lại có { $lines } dòng
cause-not-a-score = { $text } không phải điểm số
cause-size-differs = cỡ đã ghi là { $size }, nhưng các hàng tạo thành { $shape }
cause-bad-game-state = đó không phải gameState hợp lệ
cause-cells-missing = các ô không lấp đầy bàn { $side }×{ $side }
cause-too-many-moves = vượt giới hạn { $most } nước
cause-bad-opening = các ô số mở đầu bị sai: { $reason }
cause-one-missing = thiếu một ô số
cause-one-cell = cả hai nằm cùng một ô
cause-bad-move = nước { $number } bị sai: { $reason }
cause-nothing-slides = không có gì trượt được theo hướng đó
cause-tile-on-tile = ô số mới đè lên ô số khác
cause-tile-off-board = ô số mới nằm ngoài bàn
cause-odd-tile = ô số mới không phải 2 hay 4
cause-not-a-digit = { $text } không phải ký tự dùng trong bản xem lại
cause-replay-mode = bản xem lại 2048verse chỉ chứa được ván theo luật cổ điển trên bàn chữ nhật
cause-replay-start = bản xem lại 2048verse phải bắt đầu từ hai ô số mới, còn ván này thì không
cause-not-drawn = không vẽ được ảnh

## Causes: settings.toml. Its keys and values, such as "default", stay in English.

cause-under-table = { $key } không có tác dụng khi nằm dưới [{ $table }]: hãy chuyển lên trên dòng đó
cause-near-setting = { $name } không phải mục cài đặt: có phải ý bạn là { $key }?
cause-not-a-setting = { $name } không phải mục cài đặt nên không có tác dụng
cause-must-be = { $key } phải là { $allowed }
cause-allowed-name = một tên trong ngoặc kép, như "midnight"
cause-key-reserved = { $name } không thể là { $key } vì đó là phím dành riêng
cause-key-taken = { $name } không thể là { $key } vì phím đó đã dùng cho { $other }
cause-allowed-volume = số nguyên từ 0 (tắt) đến 100
cause-allowed-switch = true hoặc false
cause-allowed-percentage = số phần trăm nguyên từ { $least } đến { $most }
cause-allowed-key = một phím trong ngoặc kép, như "z", "Space" hay "F2", hoặc "default"
cause-allowed-words = một trong các giá trị { $words }

## Causes: themes. A "key" is a name in the file, not on the keyboard.

cause-no-theme = không có chủ đề nào dùng được
cause-reserved-name = tên này được dành riêng; hãy đổi tên tệp
cause-theme-loop = các chủ đề kế thừa nhau thành vòng lặp: { $names }
cause-theme-chain = có hơn { $most } chủ đề kế thừa nối tiếp nhau
cause-near-theme = { $text } không phải chủ đề: có phải ý bạn là { $name }?
cause-not-a-theme = { $text } không phải chủ đề: hãy dùng { $names } hoặc chủ đề khác trong `iced-2048 theme list`
cause-not-a-color = { $text } không phải màu; hãy dùng 3, 4, 6 hoặc 8 chữ số hex, tên màu CSS, rgb() hoặc hsl()
cause-key-belongs = khóa này phải nằm dưới [{ $table }]
cause-near-key = không có khóa này; có phải ý bạn là { $key }?
cause-unknown-key = không có khóa này; hãy dùng { $keys }
cause-key-twice = khóa này xuất hiện hai lần
cause-not-a-table = hãy viết mục này thành bảng: [{ $key }]
cause-not-a-tile-key = không phải ô số; hãy dùng lũy thừa của 2: 2, 4, 8, 16…
cause-not-quoted = giá trị này phải là văn bản trong ngoặc kép
cause-long-line = giá trị này phải là một dòng, tối đa { $most } ký tự
cause-bare-color = hãy đặt màu trong ngoặc kép, như { $example }: dấu # ngoài ngoặc sẽ mở đầu chú thích
cause-value-for-table = có một giá trị ở chỗ lẽ ra là bảng
cause-too-deep = nội dung lồng nhau quá sâu đối với một bảng màu
cause-slot-missing = thiếu { $key }; bảng màu cần có từ base00 đến base0F
cause-tinted8 = đó là bảng màu tinted8, mà chỉ nhập được bảng màu base16 và base24
cause-no-theme-file = { $name } không có tệp
cause-name-taken = tên này đã được dùng lại; chủ đề đã xóa nằm trong { $folder }
cause-extended = phải giữ lại vì { $name } kế thừa chủ đề này
cause-cannot-move = không di chuyển được: { $reason }

## Causes: pictures, fonts and zips

cause-bad-picture = không dùng được ảnh { $name }: { $reason }
cause-bad-font = không dùng được phông chữ { $name }: { $reason }
cause-outside = tệp nằm ngoài thư mục của chủ đề
cause-no-file = không có tệp { $file }
cause-not-a-font = không phải phông chữ TrueType hay OpenType
cause-font-not-installed = chưa cài phông chữ nào có tên đó
cause-no-digits = phông chữ thiếu các chữ số từ 0 đến 9
cause-damaged = tệp bị hỏng
cause-damaged-picture = ảnh bị hỏng
cause-not-a-picture = không phải tệp PNG, JPEG, GIF hay WebP
cause-too-many-pixels = ảnh có cỡ { $size } pixel, mà giới hạn là { $most } megapixel
cause-too-much-memory = sẽ tốn hơn { $most } MiB bộ nhớ
cause-font-licence = tác giả không cho phép phân phối lại, nên tệp zip chỉ ghi tên phông chữ
cause-not-overwritten = đó không phải tệp zip nên sẽ không bị ghi đè
cause-too-many-files = bên trong có hơn { $most } tệp
cause-damaged-or-too-many = tệp bị hỏng, hoặc chứa hơn { $most } tệp
cause-entry-outside = tệp chứa { $name }, nằm ngoài thư mục của nó
cause-entry-link = tệp chứa { $name }, là một liên kết
cause-entry-locked = tệp chứa { $name }, cần mật khẩu để mở
cause-unpacks-too-large = sau khi giải nén, dung lượng vượt giới hạn { $limit }
cause-wrong-size = tệp bị hỏng: một tệp bên trong không đúng dung lượng đã ghi
cause-zip-without-theme = bên trong không có chủ đề nào, tức là tệp .toml
cause-several-themes = bên trong có nhiều chủ đề, như { $one } và { $other }; hãy đặt tên tệp zip theo chủ đề muốn nhập
cause-not-a-zip = tệp bị hỏng, hoặc không phải tệp zip
