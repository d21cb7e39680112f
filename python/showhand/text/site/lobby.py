"""Logging in, the lobby, the form for a table and past rounds."""

from ..phrases import Phrases

PHRASES: Phrases = {
    "page.language": ("Language", "语言", "語言"),
    # Logging in
    "door.title": ("Pull up a chair", "来玩一局", "來玩一局"),
    "door.name": ("Name", "用户名", "使用者名稱"),
    "door.password": ("Password", "密码", "密碼"),
    "door.login": ("Log in", "登录", "登入"),
    "door.signup": ("Sign up", "注册", "註冊"),
    # A table's rules
    "rules.title": ("Rules", "规则", "規則"),
    "rules.how": ("How to play", "玩法", "玩法"),
    "rules.house": ("House rules", "本桌规则", "本桌規則"),
    "rules.usual": ("Standard rules", "默认规则", "預設規則"),
    "rules.rule": ("{label}: {value}", "{label}：{value}", "{label}：{value}"),
    "rules.comma": (", ", "，", "，"),
    "rules.yes": ("yes", "是", "是"),
    "rules.no": ("no", "否", "否"),
    "rules.buy_in": ("Buy-in {chips}", "带入 {chips}", "帶入 {chips}"),
    "rules.for_points": ("For points", "计分", "計分"),
    "rules.seconds": ("{seconds} s a turn", "每步 {seconds} 秒", "每步 {seconds} 秒"),
    "rules.table": (
        "{game} for up to {seats}, opened by {host}",
        "{game}，最多 {seats} 人，房主 {host}",
        "{game}，最多 {seats} 人，房主 {host}",
    ),
    # Checking a round
    "fair.by_browser": ("Checked by this browser", "本浏览器的验证", "本瀏覽器的驗證"),
    "fair.by_server": ("On the server's word", "服务器的验证", "伺服器的驗證"),
    "fair.secret": (
        "The secret hashes to the commitment that this browser saw before the deal, on {time}.",
        "密钥的哈希与本浏览器在发牌前（{time}）看到的承诺值一致。",
        "密鑰的雜湊與本瀏覽器在發牌前（{time}）看到的承諾值一致。",
    ),
    "fair.no_hashing": (
        "The secret was not checked: browsers hash only on HTTPS or localhost.",
        "未验证密钥：浏览器只在 HTTPS 或 localhost 下才能计算哈希。",
        "未驗證密鑰：瀏覽器只在 HTTPS 或 localhost 下才能計算雜湊。",
    ),
    "fair.wrong_secret": (
        "The record's secret does not hash to its commitment.",
        "牌谱中密钥的哈希与承诺值不符。",
        "牌譜中密鑰的雜湊與承諾值不符。",
    ),
    "fair.unseen": (
        "The secret hashes to the record's commitment, but this browser has no note of seeing "
        "that commitment before the deal.",
        "密钥的哈希与牌谱中的承诺值一致，但本浏览器没有在发牌前见过该承诺值的记录。",
        "密鑰的雜湊與牌譜中的承諾值一致，但本瀏覽器沒有在發牌前見過該承諾值的紀錄。",
    ),
    "fair.no_secret": (
        "The record holds no secret for this round's commitment.",
        "牌谱中没有与本局承诺值对应的密钥。",
        "牌譜中沒有與本局承諾值對應的密鑰。",
    ),
    "fair.seed": (
        "Your seed is among the record's seeds.",
        "牌谱中有你的随机种子。",
        "牌譜中有你的隨機種子。",
    ),
    "fair.no_seed": (
        "This browser has no note of a seed for that commitment.",
        "本浏览器没有为该承诺值提供种子的记录。",
        "本瀏覽器沒有為該承諾值提供種子的紀錄。",
    ),
    "fair.lost_seed": (
        "The server accepted your seed, but the record lacks it. (A later seed from another "
        "browser of yours would have replaced it.)",
        "服务器接受了你的种子，牌谱中却没有。（如果你随后用别的浏览器提供了种子，它会被替换。）",
        "伺服器接受了你的種子，牌譜中卻沒有。（如果你隨後用別的瀏覽器提供了種子，它會被取代。）",
    ),
    "fair.unconfirmed": (
        "Your seed is not in the record, and the server never confirmed it.",
        "牌谱中没有你的种子，服务器也从未确认收到。",
        "牌譜中沒有你的種子，伺服器也從未確認收到。",
    ),
    "fair.verified": (
        "Every card follows from the secret and the seeds, and every action was legal.",
        "每张牌都由密钥和种子决定，每一步都符合规则。",
        "每張牌都由密鑰和種子決定，每一步都符合規則。",
    ),
    "fair.unverified": (
        "The record does not verify: {reason}",
        "牌谱未通过验证：{reason}",
        "牌譜未通過驗證：{reason}",
    ),
    "fair.no_record": ("The record could not be fetched.", "无法获取牌谱。", "無法取得牌譜。"),
    "fair.yourself": (
        "To check the cards yourself, download the record and run",
        "想亲自验牌，请下载牌谱并运行",
        "想親自驗牌，請下載牌譜並執行",
    ),
}
