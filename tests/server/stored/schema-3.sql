PRAGMA application_id = 1397247556;
PRAGMA user_version = 3;
BEGIN TRANSACTION;
CREATE TABLE accounts (
        name TEXT PRIMARY KEY, folded_name TEXT NOT NULL UNIQUE, password TEXT NOT NULL,
        balance INTEGER NOT NULL CHECK (balance >= 0));
INSERT INTO "accounts" VALUES('north','north','$argon2id$v=19$m=65536,t=3,p=4$AVi4aTyduNfLojFVEv9/Sg$Os2dGTNOTZaKYW6D2ES41LCBh0YdKtRE8PYDAX1AK3M',9300);
INSERT INTO "accounts" VALUES('发财','发财','$argon2id$v=19$m=65536,t=3,p=4$bd5SWJwKV/pECBJF3PiLXQ$ol5yWYOIjAnbpZKq45yWD/Uf0+sSrq5yNSMVaQabdfA',9300);
CREATE TABLE bank (issued INTEGER NOT NULL, house INTEGER NOT NULL);
INSERT INTO "bank" VALUES(20000,0);
CREATE TABLE results (
        name TEXT NOT NULL, round_id INTEGER NOT NULL REFERENCES rounds, seat INTEGER NOT NULL,
        payoff INTEGER NOT NULL, PRIMARY KEY (name, round_id));
INSERT INTO "results" VALUES('north',1,0,5);
INSERT INTO "results" VALUES('发财',1,1,-5);
INSERT INTO "results" VALUES('north',2,0,5);
INSERT INTO "results" VALUES('发财',2,1,-5);
CREATE TABLE rounds (
        id INTEGER PRIMARY KEY, table_name TEXT NOT NULL, game TEXT NOT NULL, ended REAL NOT NULL,
        commitment TEXT NOT NULL, players TEXT NOT NULL, record TEXT NOT NULL, table_id TEXT, number INTEGER, remarks TEXT NOT NULL DEFAULT '[]');
INSERT INTO "rounds" VALUES(1,'old table','holdem',1.79851568419879269595e+09,'2a9887696aca64e7cfdd2b717cfcc962cb9b36af6ff90c6c54062fed79d738f0','["north", "\u53d1\u8d22"]','{"format": "showhand-record", "version": 1, "game": "holdem", "options": {"stacks": [500, 500], "button": 1, "limit": "no", "blinds": [5, 10], "antes": 0, "dead_antes": false, "bring_in": 0, "min_bet": 10, "big_bet": 20, "max_raises": 4, "showdown": "auto", "tie_break": null, "suit_order": null, "trips_over_straight": null, "recorded": false}, "fair": {"commitment": "2a9887696aca64e7cfdd2b717cfcc962cb9b36af6ff90c6c54062fed79d738f0", "secret": "e8621d2fae6c7e82cfe0768a19c57538b55dd9a8aed6f868ba51b61d1c976274", "seeds": []}, "check": "da57facf"}
{"deal": "9d 5c Jd Tc", "check": "2793cd5b"}
{"seat": 1, "action": "fold", "check": "b02ffc63"}
{"end": true, "check": "6e44ce21"}
','Bfh1YaGUc_JOiwtQ',1,'[]');
INSERT INTO "rounds" VALUES(2,'points','undercut',1.79851568437353467942e+09,'039846f50262e317c8073ef30b4cf29d77bfc7bca7743e2b4d61f3d3b1da2251','["north", "\u53d1\u8d22"]','{"format": "showhand-record", "version": 1, "game": "undercut", "options": {"players": 2, "rounds": 1}, "fair": {"commitment": "039846f50262e317c8073ef30b4cf29d77bfc7bca7743e2b4d61f3d3b1da2251", "secret": "294241fbdb4b1ca3d9c741786ad110bb40e2a7d597a5c9bc0dd7e29851871d13", "seeds": []}, "check": "776e8264"}
{"seat": 1, "action": "pick 1", "check": "5d59aa13"}
{"seat": 0, "action": "pick 5", "check": "aa6458dc"}
{"end": true, "check": "76effdd5"}
','sL2VIFXweC7Bd9e_',1,'[[1, "auto_on", "\u53d1\u8d22"], [1, "auto_off", "\u53d1\u8d22"]]');
CREATE TABLE sessions (
        digest TEXT PRIMARY KEY, name TEXT NOT NULL REFERENCES accounts, expires REAL NOT NULL);
CREATE TABLE stakes (
        table_id TEXT NOT NULL, name TEXT NOT NULL, chips INTEGER NOT NULL,
        PRIMARY KEY (table_id, name));
INSERT INTO "stakes" VALUES('Bfh1YaGUc_JOiwtQ','north',505);
INSERT INTO "stakes" VALUES('Bfh1YaGUc_JOiwtQ','发财',495);
INSERT INTO "stakes" VALUES('sL2VIFXweC7Bd9e_','north',0);
INSERT INTO "stakes" VALUES('9lWoNN9AvAZAw-lj','north',200);
INSERT INTO "stakes" VALUES('9lWoNN9AvAZAw-lj','发财',200);
CREATE TABLE steps (
        table_id TEXT NOT NULL, number INTEGER NOT NULL, edits TEXT NOT NULL,
        PRIMARY KEY (table_id, number)) WITHOUT ROWID;
INSERT INTO "steps" VALUES('9lWoNN9AvAZAw-lj',1,'[["player", "north", {"leaving": true, "left": true}], ["forfeit", 0], ["player", "north", {"acted": 1, "forfeited": true}], ["done", "north", "bc727f5804314a609e0a0a228f94cd05"]]');
INSERT INTO "steps" VALUES('Bfh1YaGUc_JOiwtQ',1,'[["act", 0, "raise 30"], ["player", "north", {"acted": 1}], ["done", "north", "last"]]');
INSERT INTO "steps" VALUES('Bfh1YaGUc_JOiwtQ',2,'[["join", "Bot 1", 500, true], ["done", "north", "30b1c5e00be043f1b9d5515f70bcdf37"]]');
INSERT INTO "steps" VALUES('Bfh1YaGUc_JOiwtQ',3,'[["leave", "Bot 1"], ["done", "north", "4730a8beb9ee4f958d2d01f30e65f964"]]');
INSERT INTO "steps" VALUES('Bfh1YaGUc_JOiwtQ',4,'[["closing"], ["done", "north", "bb04f9848b7a418a843fc4562f1f43e8"]]');
INSERT INTO "steps" VALUES('sL2VIFXweC7Bd9e_',1,'[["act", 1, "pick 5"], ["player", "Bot 1", {"acted": 1}]]');
INSERT INTO "steps" VALUES('sL2VIFXweC7Bd9e_',2,'[["player", "north", {"draft": {"type": "pick", "value": 4}}]]');
CREATE TABLE tables (id TEXT PRIMARY KEY, chips INTEGER NOT NULL, state TEXT NOT NULL);
INSERT INTO "tables" VALUES('Bfh1YaGUc_JOiwtQ',1000,'{"secret": "6e468499cdf1d8b25e1b087743be7ccfab638ed148b420ca668b79528f2683e4", "done": {"north": ["e1907174d85f4107a17b0965db1f2f1e", "a8342332da2d40e1acc1174207857f43"], "\u53d1\u8d22": ["ffcf99aa4080441f9d57d9e0296da26a", "fa5d956cb89445e4afabc65542548bb6"]}, "scores": {}, "remarks": [], "started": true, "closing": false, "players": {"north": {"bot": false, "leaving": false, "timeouts": 0, "seed": null, "acted": 0, "left": false, "forfeited": false, "auto": false, "draft": null}, "\u53d1\u8d22": {"bot": false, "leaving": false, "timeouts": 0, "seed": null, "acted": 0, "left": false, "forfeited": false, "auto": false, "draft": null}}, "settings": {"name": "old table", "host": "north", "game": "holdem", "options": {"blinds": [5, 10]}, "seats": 3, "buy_in": 500, "turn_seconds": 600, "private": false, "wait_for_start": true}, "match": "{\"format\": \"showhand-match\", \"version\": 1, \"game\": \"holdem\", \"options\": {\"stacks\": [500, 500, 500], \"button\": 2, \"limit\": \"no\", \"blinds\": [5, 10], \"antes\": 0, \"dead_antes\": false, \"bring_in\": 0, \"min_bet\": 10, \"big_bet\": 20, \"max_raises\": 4, \"showdown\": \"auto\", \"tie_break\": null, \"suit_order\": null, \"trips_over_straight\": null, \"recorded\": false}, \"rng\": null, \"check\": \"b005a127\"}\n{\"chips\": [[\"north\", 505], [\"\\u53d1\\u8d22\", 495]], \"seated\": [\"north\", \"\\u53d1\\u8d22\"], \"button\": \"north\", \"settled\": false, \"rounds\": 2, \"record\": \"{\\\"format\\\": \\\"showhand-record\\\", \\\"version\\\": 1, \\\"game\\\": \\\"holdem\\\", \\\"options\\\": {\\\"stacks\\\": [505, 495], \\\"button\\\": 0, \\\"limit\\\": \\\"no\\\", \\\"blinds\\\": [5, 10], \\\"antes\\\": 0, \\\"dead_antes\\\": false, \\\"bring_in\\\": 0, \\\"min_bet\\\": 10, \\\"big_bet\\\": 20, \\\"max_raises\\\": 4, \\\"showdown\\\": \\\"auto\\\", \\\"tie_break\\\": null, \\\"suit_order\\\": null, \\\"trips_over_straight\\\": null, \\\"recorded\\\": false}, \\\"fair\\\": {\\\"commitment\\\": \\\"3d4a06cc2fa8c962979f7c1ef8d6b07a6ddc91d176150f0f2997ecf11bb32267\\\", \\\"secret\\\": \\\"c9732bf8b8d3c0ee6b247d4f4b8dc50e716a80104f8394245d638c43579f1580\\\", \\\"seeds\\\": []}, \\\"check\\\": \\\"49fece8f\\\"}\\n{\\\"deal\\\": \\\"Qh 7d 2c Qs\\\", \\\"check\\\": \\\"6e24be2f\\\"}\\n{\\\"end\\\": true, \\\"check\\\": \\\"f0471bb5\\\"}\\n\", \"check\": \"f36af5be\"}\n{\"end\": true, \"check\": \"feb6ca5e\"}\n"}');
INSERT INTO "tables" VALUES('sL2VIFXweC7Bd9e_',0,'{"secret": "175e4901a5447c75c505dcb8a97146d2c002a6ce3d77233a4e22c3e240cdab9c", "done": {"\u53d1\u8d22": ["ce3eb8e4cb4a4911aaf04262e02c27af", "3d8ec81c053b445f84407e0e8b1653b0", "995470df1a984544b2347ee3cde2ed5e", "8754fb6b6a994c37be626fca171d4be3", "0c086676c3184bdaa5004e82dcb09956"], "north": ["56f7f1600d984811b4d81e4c7eb25e94", "8858b33bcc244309942641ba468b43ff", "7cc2d84a5e234b608409037687a7b6f4"]}, "scores": {"\u53d1\u8d22": -5}, "remarks": [], "started": false, "closing": false, "players": {"north": {"bot": false, "leaving": false, "timeouts": 0, "seed": null, "acted": 0, "left": false, "forfeited": false, "auto": false, "draft": null}, "Bot 1": {"bot": true, "leaving": false, "timeouts": 0, "seed": null, "acted": 0, "left": false, "forfeited": false, "auto": false, "draft": null}}, "settings": {"name": "points", "host": "north", "game": "undercut", "options": {"rounds": 1}, "seats": 2, "buy_in": 0, "turn_seconds": 600, "private": false, "wait_for_start": false}, "match": "{\"format\": \"showhand-match\", \"version\": 1, \"game\": \"undercut\", \"options\": {\"players\": 2, \"rounds\": 1}, \"rng\": null, \"check\": \"17fd6610\"}\n{\"chips\": [[\"north\", 5], [\"Bot 1\", 0]], \"seated\": [\"north\", \"Bot 1\"], \"button\": \"Bot 1\", \"settled\": false, \"rounds\": 2, \"record\": \"{\\\"format\\\": \\\"showhand-record\\\", \\\"version\\\": 1, \\\"game\\\": \\\"undercut\\\", \\\"options\\\": {\\\"players\\\": 2, \\\"rounds\\\": 1}, \\\"fair\\\": {\\\"commitment\\\": \\\"bf8a684d21ff5bf8e8baaa065d2ce56476ea4735075924188581fb963ca8d159\\\", \\\"secret\\\": \\\"b866421a4d7999b38af3ebb54c5f284895914c46ff8e9e121d941f5768eea204\\\", \\\"seeds\\\": []}, \\\"check\\\": \\\"bb15cc11\\\"}\\n{\\\"end\\\": true, \\\"check\\\": \\\"d9efe45a\\\"}\\n\", \"check\": \"1258d106\"}\n{\"end\": true, \"check\": \"5c532139\"}\n"}');
INSERT INTO "tables" VALUES('9lWoNN9AvAZAw-lj',400,'{"secret": "1debfcac1713825650de624c652f691449d4f8abcc5808988a97949a6eec9aff", "done": {"north": ["1ad47fc74ac54fd5bae263c7796c24d0"], "\u53d1\u8d22": ["666fc6176b6a469f9b1af15321f48c82"]}, "scores": {}, "remarks": [], "started": false, "closing": false, "players": {"north": {"bot": false, "leaving": false, "timeouts": 0, "seed": null, "acted": 0, "left": false, "forfeited": false, "auto": false, "draft": null}, "\u53d1\u8d22": {"bot": false, "leaving": false, "timeouts": 0, "seed": null, "acted": 0, "left": false, "forfeited": false, "auto": false, "draft": null}}, "settings": {"name": "house", "host": "north", "game": "blackjack", "options": {}, "seats": 2, "buy_in": 200, "turn_seconds": 600, "private": false, "wait_for_start": true}, "match": "{\"format\": \"showhand-match\", \"version\": 1, \"game\": \"blackjack\", \"options\": {\"stacks\": [200, 200], \"min_bet\": 2, \"max_bet\": null, \"bet\": null, \"decks\": 6, \"hit_soft_17\": false, \"double_after_split\": true, \"max_hands\": 4, \"surrender\": false, \"blackjack_pays\": 1.5, \"peek\": true, \"double_on\": \"any\", \"resplit_aces\": false, \"hit_split_aces\": false, \"penetration\": 0.75, \"dealt\": \"\"}, \"rng\": null, \"check\": \"ed64286b\"}\n{\"chips\": [[\"north\", 200], [\"\\u53d1\\u8d22\", 200]], \"seated\": [\"north\", \"\\u53d1\\u8d22\"], \"button\": \"north\", \"settled\": false, \"rounds\": 1, \"record\": \"{\\\"format\\\": \\\"showhand-record\\\", \\\"version\\\": 1, \\\"game\\\": \\\"blackjack\\\", \\\"options\\\": {\\\"stacks\\\": [200, 200], \\\"min_bet\\\": 2, \\\"max_bet\\\": null, \\\"bet\\\": null, \\\"decks\\\": 6, \\\"hit_soft_17\\\": false, \\\"double_after_split\\\": true, \\\"max_hands\\\": 4, \\\"surrender\\\": false, \\\"blackjack_pays\\\": 1.5, \\\"peek\\\": true, \\\"double_on\\\": \\\"any\\\", \\\"resplit_aces\\\": false, \\\"hit_split_aces\\\": false, \\\"penetration\\\": 0.75, \\\"dealt\\\": \\\"\\\"}, \\\"fair\\\": {\\\"commitment\\\": \\\"2b1c710c54aa1df3fce5148b0c1c6ed0af8ae0b3ffa0dd293ed51fd66698865f\\\", \\\"secret\\\": \\\"703db851f3b4a6fd5585700b194135d5d123db907af91d250442dc587b802cf7\\\", \\\"seeds\\\": []}, \\\"check\\\": \\\"5265e63f\\\"}\\n{\\\"end\\\": true, \\\"check\\\": \\\"39580cfc\\\"}\\n\", \"check\": \"b8d62cb6\"}\n{\"end\": true, \"check\": \"8c8ebf50\"}\n"}');
CREATE TABLE totals (
        name TEXT NOT NULL, game TEXT NOT NULL, for_chips INTEGER NOT NULL, rounds INTEGER NOT NULL,
        won INTEGER NOT NULL, net INTEGER NOT NULL, best INTEGER NOT NULL,
        PRIMARY KEY (name, game, for_chips)) WITHOUT ROWID;
INSERT INTO "totals" VALUES('north','holdem',1,1,1,5,5);
INSERT INTO "totals" VALUES('north','undercut',0,1,1,5,5);
INSERT INTO "totals" VALUES('发财','holdem',1,1,0,-5,-5);
INSERT INTO "totals" VALUES('发财','undercut',0,1,0,-5,-5);
CREATE INDEX stakes_by_name ON stakes (name);
CREATE INDEX rounds_by_table ON rounds (table_id, number);
CREATE INDEX accounts_by_balance ON accounts (balance DESC, name);
CREATE INDEX sessions_by_expiry ON sessions (expires);
COMMIT;
