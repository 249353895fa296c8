<?xml version="1.0" encoding="UTF-8"?>
<!-- The translations are machine-written. -->
<component type="desktop-application">
  <id>org.iced2048.Iced2048</id>
  <name>2048</name>
  <summary>Slide tiles, join equal ones and reach 2048</summary>
  <summary xml:lang="de">Verschiebe Kacheln, verschmilz gleiche und erreiche 2048</summary>
  <summary xml:lang="es">Desliza las fichas, une las iguales y llega a 2048</summary>
  <summary xml:lang="fr">Faites glisser les tuiles, fusionnez-les et atteignez 2048</summary>
  <summary xml:lang="id">Geser ubin, gabungkan yang sama, dan raih 2048</summary>
  <summary xml:lang="it">Fai scorrere le tessere, unisci quelle uguali e arriva a 2048</summary>
  <summary xml:lang="ja">タイルを動かし、同じ数を合わせて2048を作ろう</summary>
  <summary xml:lang="ko">타일을 밀어 같은 숫자를 합치고 2048을 만들어 보세요</summary>
  <summary xml:lang="pl">Przesuwaj kafelki, łącz jednakowe i zdobądź 2048</summary>
  <summary xml:lang="pt">Deslize as peças, junte as iguais e chegue a 2048</summary>
  <summary xml:lang="ru">Двигайте плитки, соединяйте равные и соберите 2048</summary>
  <summary xml:lang="tr">Taşları kaydır, aynı olanları birleştir, 2048’e ulaş</summary>
  <summary xml:lang="uk">Зсувайте плитки, з’єднуйте однакові й складіть 2048</summary>
  <summary xml:lang="vi">Trượt và gộp các ô số giống nhau để đạt 2048</summary>
  <summary xml:lang="zh-CN">滑动方块，合并相同的数字，合成2048</summary>
  <summary xml:lang="zh-HK">滑動方塊，合併相同的數字，合成2048</summary>
  <summary xml:lang="zh-TW">滑動方塊，合併相同的數字，合成2048</summary>
  <developer id="org.iced2048">
    <name>The iced-2048 authors</name>
  </developer>
  <!-- For AppStream before 0.16.4. -->
  <developer_name>The iced-2048 authors</developer_name>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <description>
    <p>
      Slide the tiles with the arrow keys or a swipe. Two equal tiles join into one of twice the
      value. Reach 2048, and then see how far you can go.
    </p>
    <p xml:lang="de">Verschiebe die Kacheln mit den Pfeiltasten oder per Wischgeste. Zwei gleiche Kacheln verschmelzen zu einer mit doppeltem Wert. Erreiche 2048 und sieh dann, wie weit du kommst.</p>
    <p xml:lang="es">Desliza las fichas con las flechas o con un gesto. Dos fichas iguales se unen en una del doble de valor. Llega a 2048 y descubre después hasta dónde puedes seguir.</p>
    <p xml:lang="fr">Faites glisser les tuiles avec les flèches ou d’un balayage. Deux tuiles égales fusionnent en une tuile de valeur double. Atteignez 2048, puis voyez jusqu’où vous pouvez aller.</p>
    <p xml:lang="id">Geser ubin dengan tombol panah atau usapan. Dua ubin yang sama bergabung menjadi satu, bernilai dua kali lipat. Raih 2048, lalu lihat sejauh mana kamu bisa melaju.</p>
    <p xml:lang="it">Fai scorrere le tessere con le frecce o con un dito. Due tessere uguali si uniscono in una di valore doppio. Arriva a 2048, poi scopri fin dove puoi spingerti.</p>
    <p xml:lang="ja">矢印キーかスワイプでタイルを動かします。同じ数字のタイルは合体して、2倍の1枚になります。2048を作ったら、その先どこまで行けるか挑戦しましょう。</p>
    <p xml:lang="ko">방향키나 스와이프로 타일을 밀어 보세요. 같은 타일 둘이 만나면 합쳐져 두 배가 돼요. 2048을 만든 다음에는 어디까지 갈 수 있는지 도전해 보세요.</p>
    <p xml:lang="pl">Przesuwaj kafelki strzałkami lub gestem. Dwa jednakowe łączą się w jeden o podwójnej wartości. Zdobądź 2048, a potem sprawdź, jak daleko zajdziesz.</p>
    <p xml:lang="pt">Deslize as peças com as setas ou com um gesto. Duas peças iguais se juntam em uma com o dobro do valor. Chegue a 2048 e depois veja até onde consegue ir.</p>
    <p xml:lang="ru">Двигайте плитки стрелками или жестом. Две равные плитки сливаются в одну, вдвое большую. Соберите 2048, а потом проверьте, как далеко сможете зайти.</p>
    <p xml:lang="tr">Taşları ok tuşlarıyla veya parmağınla kaydır. Aynı iki taş birleşip iki katı değerde tek taş olur. 2048’e ulaş, sonra da ne kadar ileri gidebildiğini gör.</p>
    <p xml:lang="uk">Зсувайте плитки стрілками або жестом. Дві однакові плитки зливаються в одну, удвічі більшу. Складіть 2048, а тоді перевірте, як далеко зможете зайти.</p>
    <p xml:lang="vi">Trượt các ô số bằng phím mũi tên hoặc vuốt. Hai ô cùng số sẽ gộp thành một ô có giá trị gấp đôi. Hãy đạt 2048, rồi xem bạn còn tiến được bao xa.</p>
    <p xml:lang="zh-CN">用方向键或滑动手势移动方块。两个相同的方块会合并成一个，数字翻倍。合成2048，再看看你还能走多远。</p>
    <p xml:lang="zh-HK">用方向鍵或滑動手勢移動方塊。兩個相同的方塊會合併成一個，數字加倍。合成2048，再看看你還能走多遠。</p>
    <p xml:lang="zh-TW">用方向鍵或滑動手勢移動方塊。兩個相同的方塊會合併成一個，數字加倍。合成2048，再看看你還能走多遠。</p>
    <ul>
      <li>Every move is saved, and undo is unlimited</li>
      <li xml:lang="de">Jeder Zug wird gespeichert und lässt sich unbegrenzt rückgängig machen</li>
      <li xml:lang="es">Cada jugada se guarda, y puedes deshacer sin límite</li>
      <li xml:lang="fr">Chaque coup est enregistré, et l’annulation est illimitée</li>
      <li xml:lang="id">Tiap langkah tersimpan dan bisa diurungkan tanpa batas</li>
      <li xml:lang="it">Ogni mossa è salvata, e puoi annullare senza limiti</li>
      <li xml:lang="ja">すべての手を保存し、何手でも元に戻せる</li>
      <li xml:lang="ko">모든 수 자동 저장과 무제한 실행 취소</li>
      <li xml:lang="pl">Każdy ruch jest zapisywany, a cofać można bez ograniczeń</li>
      <li xml:lang="pt">Cada jogada fica salva, e você pode desfazer sem limite</li>
      <li xml:lang="ru">Каждый ход сохраняется, а отмена не ограничена</li>
      <li xml:lang="tr">Her hamle kaydedilir, geri alma sınırsızdır</li>
      <li xml:lang="uk">Кожен хід зберігається, а вертати ходи можна без обмежень</li>
      <li xml:lang="vi">Mọi nước đi đều được lưu, hoàn tác không giới hạn</li>
      <li xml:lang="zh-CN">每一步都会保存，撤销不限步数</li>
      <li xml:lang="zh-HK">每一步都會儲存，復原不限步數</li>
      <li xml:lang="zh-TW">每一步都會儲存，復原不限步數</li>
      <li>A coach that gives hints, plays for you and reviews your games</li>
      <li xml:lang="de">Ein Coach, der Tipps gibt, für dich spielt und deine Spiele auswertet</li>
      <li xml:lang="es">Un entrenador que da pistas, juega por ti y revisa tus partidas</li>
      <li xml:lang="fr">Un coach qui donne des indices, joue pour vous et fait le bilan de vos parties</li>
      <li xml:lang="id">Pelatih yang memberi petunjuk, bermain untukmu, dan mengulas game kamu</li>
      <li xml:lang="it">Un coach che dà indizi, gioca per te e valuta le tue partite</li>
      <li xml:lang="ja">ヒント、自動プレイ、ゲームの振り返りをしてくれるコーチ</li>
      <li xml:lang="ko">힌트를 주고, 대신 플레이하고, 게임을 복기해 주는 코치</li>
      <li xml:lang="pl">Trener, który podpowiada, gra za ciebie i ocenia twoje gry</li>
      <li xml:lang="pt">Um treinador que dá dicas, joga por você e revisa suas partidas</li>
      <li xml:lang="ru">Тренер, который даёт советы, играет за вас и разбирает ваши игры</li>
      <li xml:lang="tr">İpucu veren, senin yerine oynayan ve oyunlarını inceleyen bir koç</li>
      <li xml:lang="uk">Тренер, який підказує, грає за вас і розбирає ваші ігри</li>
      <li xml:lang="vi">Cố vấn đưa ra gợi ý, chơi thay bạn và đánh giá các ván của bạn</li>
      <li xml:lang="zh-CN">教练可以给出提示、替你走棋，还能为你复盘</li>
      <li xml:lang="zh-HK">教練可以給你提示、替你走棋，還能為你覆盤</li>
      <li xml:lang="zh-TW">教練可以給你提示、替你走棋，還能為你覆盤</li>
      <li>Short lessons, endgame drills, and practice from your own mistakes</li>
      <li xml:lang="de">Kurze Lektionen und Training mit deinen eigenen Fehlern</li>
      <li xml:lang="es">Lecciones breves y práctica con tus propios errores</li>
      <li xml:lang="fr">De courtes leçons, et des exercices tirés de vos propres erreurs</li>
      <li xml:lang="id">Pelajaran singkat, dan latihan dari kesalahanmu sendiri</li>
      <li xml:lang="it">Brevi lezioni ed esercizi tratti dai tuoi errori</li>
      <li xml:lang="ja">短いレッスンと、自分のミスから作られる練習問題</li>
      <li xml:lang="ko">짧은 레슨과 내 실수로 만든 연습 문제</li>
      <li xml:lang="pl">Krótkie lekcje i trening na własnych błędach</li>
      <li xml:lang="pt">Lições curtas e treinos com os seus próprios erros</li>
      <li xml:lang="ru">Короткие уроки и практика на ваших собственных ошибках</li>
      <li xml:lang="tr">Kısa dersler ve kendi hatalarından alıştırmalar</li>
      <li xml:lang="uk">Короткі уроки та практика на ваших власних помилках</li>
      <li xml:lang="vi">Bài học ngắn và bài luyện tập từ chính lỗi của bạn</li>
      <li xml:lang="zh-CN">简短的课程，以及取自你自己失误的练习</li>
      <li xml:lang="zh-HK">簡短的課程，以及取自你自己失誤的練習</li>
      <li xml:lang="zh-TW">簡短的課程，以及取自你自己失誤的練習</li>
      <li>Five rule sets on rectangles up to 8×8, a hexagon and a cube, and a daily puzzle</li>
      <li xml:lang="de">Fünf Regelwerke auf Rechtecken bis 8×8, einem Sechseck und einem Würfel, dazu ein Tagesrätsel</li>
      <li xml:lang="es">Cinco conjuntos de reglas en rectángulos de hasta 8×8, un hexágono y un cubo, y un reto diario</li>
      <li xml:lang="fr">Cinq jeux de règles sur des rectangles jusqu’à 8×8, un hexagone et un cube, et un défi du jour</li>
      <li xml:lang="id">Lima set aturan di papan persegi panjang hingga 8×8, heksagon, dan kubus, serta teka-teki harian</li>
      <li xml:lang="it">Cinque insiemi di regole su rettangoli fino a 8×8, un esagono e un cubo, più una sfida del giorno</li>
      <li xml:lang="ja">5種類のルール、最大8×8の四角形・六角形・キューブの盤面、デイリーパズル</li>
      <li xml:lang="ko">최대 8×8 직사각형, 육각형, 큐브에서 즐기는 다섯 가지 규칙과 일일 퍼즐</li>
      <li xml:lang="pl">Pięć zestawów zasad na prostokątach do 8×8, sześciokącie i kostce oraz gra dnia</li>
      <li xml:lang="pt">Cinco conjuntos de regras em retângulos de até 8×8, um hexágono e um cubo, e um desafio diário</li>
      <li xml:lang="ru">Пять наборов правил на прямоугольных полях до 8×8, шестиугольнике и кубе, а также игра дня</li>
      <li xml:lang="tr">8×8’e kadar dikdörtgenlerde, altıgende ve küpte beş kural seti; ayrıca günlük bulmaca</li>
      <li xml:lang="uk">П’ять наборів правил на прямокутних полях до 8×8, шестикутнику й кубі, а також гра дня</li>
      <li xml:lang="vi">Năm bộ luật trên bàn chữ nhật đến 8×8, bàn lục giác và khối 3D, cùng câu đố hằng ngày</li>
      <li xml:lang="zh-CN">五种规则，可在最大8×8的矩形、六边形和立方体棋盘上玩，另有每日挑战</li>
      <li xml:lang="zh-HK">五種規則，可在最大8×8的矩形、六邊形和立方體棋盤上玩，另有每日挑戰</li>
      <li xml:lang="zh-TW">五種規則，可在最大8×8的矩形、六邊形和立方體棋盤上玩，另有每日挑戰</li>
      <li>A library of your games, with replays and statistics</li>
      <li xml:lang="de">Eine Sammlung deiner Spiele, mit Wiedergabe und Statistik</li>
      <li xml:lang="es">Una biblioteca de tus partidas, con repeticiones y estadísticas</li>
      <li xml:lang="fr">Une bibliothèque de vos parties, à revoir, avec des statistiques</li>
      <li xml:lang="id">Koleksi game kamu, lengkap dengan rekaman dan statistik</li>
      <li xml:lang="it">Un archivio delle tue partite, con replay e statistiche</li>
      <li xml:lang="ja">リプレイと統計が見られるゲームの記録</li>
      <li xml:lang="ko">다시 보기와 통계를 갖춘 내 게임 보관함</li>
      <li xml:lang="pl">Biblioteka twoich gier z powtórkami i statystykami</li>
      <li xml:lang="pt">Uma biblioteca das suas partidas, com replays e estatísticas</li>
      <li xml:lang="ru">Библиотека ваших игр с повторами и статистикой</li>
      <li xml:lang="tr">Tekrarları ve istatistikleriyle oyunlarının arşivi</li>
      <li xml:lang="uk">Бібліотека ваших ігор із записами та статистикою</li>
      <li xml:lang="vi">Thư viện các ván của bạn, có xem lại và thống kê</li>
      <li xml:lang="zh-CN">保存你的所有对局，附带回放和统计</li>
      <li xml:lang="zh-HK">保存你的所有對局，並提供重播和統計</li>
      <li xml:lang="zh-TW">保存你的所有對局，並提供重播和統計</li>
      <li>A gallery of light and dark themes, which you can edit and share</li>
      <li xml:lang="de">Eine Galerie heller und dunkler Designs zum Anpassen und Teilen</li>
      <li xml:lang="es">Una galería de temas claros y oscuros, que puedes editar y compartir</li>
      <li xml:lang="fr">Une galerie de thèmes clairs et sombres, à modifier et à partager</li>
      <li xml:lang="id">Galeri tema terang dan gelap yang bisa kamu edit dan bagikan</li>
      <li xml:lang="it">Una galleria di temi chiari e scuri, da modificare e condividere</li>
      <li xml:lang="ja">編集や共有もできる、ライトとダークの多彩なテーマ</li>
      <li xml:lang="ko">편집하고 공유할 수 있는 밝은 테마와 어두운 테마 모음</li>
      <li xml:lang="pl">Galeria jasnych i ciemnych motywów, które możesz edytować i udostępniać</li>
      <li xml:lang="pt">Uma galeria de temas claros e escuros, que você pode editar e compartilhar</li>
      <li xml:lang="ru">Галерея светлых и тёмных тем, которые можно менять и отправлять друзьям</li>
      <li xml:lang="tr">Düzenleyip paylaşabileceğin açık ve koyu temalardan oluşan bir galeri</li>
      <li xml:lang="uk">Галерея світлих і темних тем, які можна редагувати й надсилати друзям</li>
      <li xml:lang="vi">Bộ sưu tập chủ đề sáng và tối mà bạn có thể sửa và chia sẻ</li>
      <li xml:lang="zh-CN">多款浅色和深色主题，可编辑、可分享</li>
      <li xml:lang="zh-HK">多款淺色和深色主題，可編輯、可分享</li>
      <li xml:lang="zh-TW">多款淺色和深色主題，可編輯、可分享</li>
      <li>Sixteen languages, and play with a screen reader</li>
      <li xml:lang="de">Sechzehn Sprachen, auch mit Screenreader spielbar</li>
      <li xml:lang="es">Dieciséis idiomas y compatibilidad con lectores de pantalla</li>
      <li xml:lang="fr">Seize langues, et le jeu avec un lecteur d’écran</li>
      <li xml:lang="id">Enam belas bahasa, dan bisa dimainkan dengan pembaca layar</li>
      <li xml:lang="it">Sedici lingue, e si gioca anche con un lettore di schermo</li>
      <li xml:lang="ja">16の言語と、スクリーンリーダーでのプレイに対応</li>
      <li xml:lang="ko">16개 언어와 화면 낭독기 지원</li>
      <li xml:lang="pl">Szesnaście języków i gra z czytnikiem ekranu</li>
      <li xml:lang="pt">Dezesseis idiomas e suporte a leitores de tela</li>
      <li xml:lang="ru">Шестнадцать языков и игра с программой чтения с экрана</li>
      <li xml:lang="tr">On altı dil ve ekran okuyucuyla oynama desteği</li>
      <li xml:lang="uk">Шістнадцять мов і гра з читачем екрана</li>
      <li xml:lang="vi">Mười sáu ngôn ngữ, chơi được với trình đọc màn hình</li>
      <li xml:lang="zh-CN">支持十六种语言，也可用屏幕阅读器游玩</li>
      <li xml:lang="zh-HK">支援十六種語言，也可用螢幕閱讀器遊玩</li>
      <li xml:lang="zh-TW">支援十六種語言，也可用螢幕閱讀器遊玩</li>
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
  <requires>
    <display_length compare="ge">320</display_length>
  </requires>
  <branding>
    <color type="primary" scheme_preference="light">#ffd9a8</color>
    <color type="primary" scheme_preference="dark">#574a82</color>
  </branding>
  <content_rating type="oars-1.1"/>
  <releases>
    <release version="@VERSION@" date="@DATE@"/>
  </releases>
</component>
