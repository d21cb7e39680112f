PRAGMA application_id = 1397247556;
PRAGMA user_version = 1;
BEGIN TRANSACTION;
CREATE TABLE accounts (
        name TEXT PRIMARY KEY, folded_name TEXT NOT NULL UNIQUE, password TEXT NOT NULL,
        balance INTEGER NOT NULL CHECK (balance >= 0));
INSERT INTO "accounts" VALUES('north','north','$argon2id$v=19$m=65536,t=3,p=4$g7ry/4mpE7lRH3QglpmrQg$sFqqday+4DhzeqBpglRKqNfhSykVvGavXxKX5U7PGo0',9500);
INSERT INTO "accounts" VALUES('发财','发财','$argon2id$v=19$m=65536,t=3,p=4$Wk7kC3aZ9owfqKMRg3VgZg$GfJeuLa54jobNxGAwjHpMLfhZ3Y4tqnVLhkOtmYlUEA',9500);
CREATE TABLE bank (issued INTEGER NOT NULL, house INTEGER NOT NULL);
INSERT INTO "bank" VALUES(20000,0);
CREATE TABLE results (
        name TEXT NOT NULL, round_id INTEGER NOT NULL REFERENCES rounds, seat INTEGER NOT NULL,
        payoff INTEGER NOT NULL, PRIMARY KEY (name, round_id));
INSERT INTO "results" VALUES('north',1,0,5);
INSERT INTO "results" VALUES('发财',1,1,-5);
CREATE TABLE rounds (
        id INTEGER PRIMARY KEY, table_name TEXT NOT NULL, game TEXT NOT NULL, ended REAL NOT NULL,
        commitment TEXT NOT NULL, players TEXT NOT NULL, record TEXT NOT NULL);
INSERT INTO "rounds" VALUES(1,'old table','holdem',1.79818872983469533926e+09,'01b22421465b89ce133ead69c680ad1c3c56b401559b20bb0dfd6d29362c2b7f','["north", "\u53d1\u8d22"]','{"format": "showhand-record", "version": 1, "game": "holdem", "options": {"stacks": [500, 500], "button": 1, "limit": "no", "blinds": [5, 10], "antes": 0, "dead_antes": false, "bring_in": 0, "min_bet": 10, "big_bet": 20, "max_raises": 4, "showdown": "auto", "tie_break": null, "suit_order": null, "trips_over_straight": null, "recorded": false}, "fair": {"commitment": "01b22421465b89ce133ead69c680ad1c3c56b401559b20bb0dfd6d29362c2b7f", "secret": "7f88467a965d8aef5a104767644c88b207bf6c1235feb7396900ae59f06b97b9", "seeds": []}, "check": "da83a7b2"}
{"deal": "Qh 2s Ts Th", "check": "ae34f3cd"}
{"seat": 1, "action": "fold", "check": "c944f042"}
{"end": true, "check": "d4ca661b"}
');
CREATE TABLE sessions (
        digest TEXT PRIMARY KEY, name TEXT NOT NULL REFERENCES accounts, expires REAL NOT NULL);
CREATE TABLE stakes (
        table_id TEXT NOT NULL, name TEXT NOT NULL, chips INTEGER NOT NULL,
        PRIMARY KEY (table_id, name));
INSERT INTO "stakes" VALUES('FeyfhrCxPNotgND7','north',505);
INSERT INTO "stakes" VALUES('FeyfhrCxPNotgND7','发财',495);
CREATE TABLE tables (id TEXT PRIMARY KEY, chips INTEGER NOT NULL, state TEXT NOT NULL);
INSERT INTO "tables" VALUES('FeyfhrCxPNotgND7',1000,'{"settings": {"name": "old table", "host": "north", "game": "holdem", "options": {"blinds": [5, 10]}, "seats": 2, "buy_in": 500, "turn_seconds": 600, "private": false}, "match": "{\"format\": \"showhand-match\", \"version\": 1, \"game\": \"holdem\", \"options\": {\"stacks\": [500, 500], \"button\": 1, \"limit\": \"no\", \"blinds\": [5, 10], \"antes\": 0, \"dead_antes\": false, \"bring_in\": 0, \"min_bet\": 10, \"big_bet\": 20, \"max_raises\": 4, \"showdown\": \"auto\", \"tie_break\": null, \"suit_order\": null, \"trips_over_straight\": null, \"recorded\": false}, \"rng\": null, \"check\": \"a5800ed5\"}\n{\"chips\": [[\"north\", 505], [\"\\u53d1\\u8d22\", 495]], \"seated\": [\"north\", \"\\u53d1\\u8d22\"], \"button\": \"north\", \"settled\": false, \"rounds\": 2, \"record\": \"{\\\"format\\\": \\\"showhand-record\\\", \\\"version\\\": 1, \\\"game\\\": \\\"holdem\\\", \\\"options\\\": {\\\"stacks\\\": [505, 495], \\\"button\\\": 0, \\\"limit\\\": \\\"no\\\", \\\"blinds\\\": [5, 10], \\\"antes\\\": 0, \\\"dead_antes\\\": false, \\\"bring_in\\\": 0, \\\"min_bet\\\": 10, \\\"big_bet\\\": 20, \\\"max_raises\\\": 4, \\\"showdown\\\": \\\"auto\\\", \\\"tie_break\\\": null, \\\"suit_order\\\": null, \\\"trips_over_straight\\\": null, \\\"recorded\\\": false}, \\\"fair\\\": {\\\"commitment\\\": \\\"a7fe9833b321a0a05cb2d6293c52bde3a53e0d66f84b64cf771a73eee5df74f0\\\", \\\"secret\\\": \\\"3b1542b31a29d2baffb4381e49ba1db61ac524d7b7f796241f0ff5a1d0376f9b\\\", \\\"seeds\\\": []}, \\\"check\\\": \\\"e6fca88c\\\"}\\n{\\\"deal\\\": \\\"4c Ah 2c Td\\\", \\\"check\\\": \\\"13b15cb8\\\"}\\n{\\\"end\\\": true, \\\"check\\\": \\\"30294b7e\\\"}\\n\", \"check\": \"0d561918\"}\n{\"end\": true, \"check\": \"2bd96f71\"}\n", "moves": [[0, "raise 30"]], "players": {"north": {"bot": false, "leaving": false, "timeouts": 0, "acted": 1, "seed": null}, "\u53d1\u8d22": {"bot": false, "leaving": false, "timeouts": 0, "acted": 0, "seed": null}}, "secret": "797b9153e4b5b2e4e8afc3f97c26116df428eb274180e2a45cfe53cdbd3307cb", "done": {"\u53d1\u8d22": ["1930692f2b1e4ca28f4774384176011d", "d029c381f54f41968d162dc09b57381a"], "north": ["21ac9e73a3a0441fa309af23a92c4895", "last"]}}');
CREATE INDEX stakes_by_name ON stakes (name);
COMMIT;
