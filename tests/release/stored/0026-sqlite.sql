BEGIN TRANSACTION;
CREATE TABLE hookline_announcements (
	id TEXT NOT NULL, 
	workspace TEXT NOT NULL, 
	type TEXT NOT NULL, 
	at BIGINT NOT NULL, 
	data TEXT NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "hookline_announcements" VALUES('evt_01a2d7e965e86cb051d520a0d3','globex','webhook.failing',1798918727144,'{"health":"failing","workspace":"globex","webhookId":"wh_01a2d7e965e86cb051d520a0ba","url":"http://127.0.0.1:8000/exhausted","description":null,"ownerLabel":null,"escalationEmail":null,"escalationNote":null,"lastAnswer":"503","failingSince":"2027-01-02T19:38:47.144Z","pausedReason":null}');
INSERT INTO "hookline_announcements" VALUES('evt_01a2d7e965e86cb051d520a0d4','globex','delivery.dead_lettered',1798918727144,'{"workspace":"globex","webhookId":"wh_01a2d7e965e86cb051d520a0ba","deliveryId":"dlv_01a2d7e965e86cb051d520a0bd","eventId":"resolved","eventType":"exhausted","status":"exhausted","reason":"retries_exhausted","attempts":1,"lastStatus":503}');
INSERT INTO "hookline_announcements" VALUES('evt_01a2d7e965e86cb051d520a0d5','globex','delivery.dead_lettered',1798918727144,'{"workspace":"globex","webhookId":"wh_01a2d7e965e86cb051d520a0ba","deliveryId":"dlv_01a2d7e965e86cb051d520a0bc","eventId":"dead","eventType":"exhausted","status":"exhausted","reason":"retries_exhausted","attempts":1,"lastStatus":503}');
INSERT INTO "hookline_announcements" VALUES('evt_01a2d7e969d0535dfddb53019d','globex','webhook.recovered',1798918728144,'{"health":"healthy","workspace":"globex","webhookId":"wh_01a2d7e965e86cb051d520a0ba","url":"http://127.0.0.1:8000/exhausted","description":null,"ownerLabel":null,"escalationEmail":null,"escalationNote":null,"lastAnswer":"200","failingSince":"2027-01-02T19:38:47.144Z","pausedReason":null}');
INSERT INTO "hookline_announcements" VALUES('evt_01a2d7e96db866ea361ac27521','globex','webhook.failing',1798918729144,'{"health":"failing","workspace":"globex","webhookId":"wh_01a2d7e96db866ea361ac27518","url":"http://127.0.0.1:8000/escalated","description":null,"ownerLabel":null,"escalationEmail":null,"escalationNote":null,"lastAnswer":"404","failingSince":"2027-01-02T19:38:49.144Z","pausedReason":null}');
INSERT INTO "hookline_announcements" VALUES('evt_01a2d7e96db866ea361ac27523','globex','delivery.dead_lettered',1798918729144,'{"workspace":"globex","webhookId":"wh_01a2d7e96db866ea361ac27518","deliveryId":"dlv_01a2d7e96db866ea361ac2751b","eventId":"evt_01a2d7e96db866ea361ac2751a","eventType":"escalated","status":"failed","reason":"rejected","attempts":1,"lastStatus":404}');
INSERT INTO "hookline_announcements" VALUES('evt_01a2d7e9758814dc253508cfe5','acme','webhook.failing',1798918731144,'{"health":"failing","workspace":"acme","webhookId":"wh_01a2d7e9758814dc253508cfcf","url":"http://127.0.0.1:8000/exhausted","description":null,"ownerLabel":null,"escalationEmail":null,"escalationNote":null,"lastAnswer":"500","failingSince":"2027-01-02T19:38:51.144Z","pausedReason":null}');
INSERT INTO "hookline_announcements" VALUES('evt_01a2d7e9758814dc253508cfe7','acme','delivery.dead_lettered',1798918731144,'{"workspace":"acme","webhookId":"wh_01a2d7e9758814dc253508cfcf","deliveryId":"dlv_01a2d7e9758814dc253508cfdd","eventId":"evt_01a2d7e9758814dc253508cfdc","eventType":"exhausted","status":"exhausted","reason":"retries_exhausted","attempts":1,"lastStatus":500}');
INSERT INTO "hookline_announcements" VALUES('evt_01a2d7e9758814dc253508cfe9','acme','webhook.failing',1798918731144,'{"health":"failing","workspace":"acme","webhookId":"wh_01a2d7e9758814dc253508cfcd","url":"http://127.0.0.1:8000/failed","description":null,"ownerLabel":null,"escalationEmail":null,"escalationNote":null,"lastAnswer":"404","failingSince":"2027-01-02T19:38:51.144Z","pausedReason":null}');
INSERT INTO "hookline_announcements" VALUES('evt_01a2d7e9758814dc253508cfec','acme','webhook.paused',1798918731144,'{"health":"paused","workspace":"acme","webhookId":"wh_01a2d7e9758814dc253508cfd1","url":"http://127.0.0.1:8000/paused","description":null,"ownerLabel":null,"escalationEmail":null,"escalationNote":null,"lastAnswer":"410","failingSince":"2027-01-02T19:38:51.144Z","pausedReason":"gone"}');
INSERT INTO "hookline_announcements" VALUES('evt_01a2d7e9758814dc253508cfee','acme','delivery.dead_lettered',1798918731144,'{"workspace":"acme","webhookId":"wh_01a2d7e9758814dc253508cfcd","deliveryId":"dlv_01a2d7e9758814dc253508cfdb","eventId":"evt_01a2d7e9758814dc253508cfda","eventType":"failed","status":"failed","reason":"rejected","attempts":1,"lastStatus":404}');
INSERT INTO "hookline_announcements" VALUES('evt_01a2d7e9758814dc253508cfef','acme','delivery.dead_lettered',1798918731144,'{"workspace":"acme","webhookId":"wh_01a2d7e9758814dc253508cfd1","deliveryId":"dlv_01a2d7e9758814dc253508cfdf","eventId":"evt_01a2d7e9758814dc253508cfde","eventType":"paused","status":"failed","reason":"rejected","attempts":1,"lastStatus":410}');
CREATE TABLE hookline_answers (
	digest TEXT NOT NULL, 
	workspace TEXT NOT NULL, 
	created_at BIGINT NOT NULL, 
	expires_at BIGINT NOT NULL, 
	sealed_answer TEXT, size INTEGER DEFAULT 0 NOT NULL, 
	PRIMARY KEY (digest)
);
INSERT INTO "hookline_answers" VALUES('0c36467da18749f6fd56763842d48bc8','*',1798918727144,1798961927144,'QRhiQ0OyZlIXsFY1n4QH5UEAlCHAvl6nzViTPcd2Ysd+XmsQ/SMMxUm3hDlA9VHXbtFrkv3sBv6r+LYDpf2riGZLnSFd4bTTxMf8coslwXkXOFhdx5Ak0C8Uyi/Yr4hUi0b5QNf5eqaR0XgfR2m727V//fZYH4USFtMcc5jZgIud4UtyfJ4W4g9bQNdIlt6yDfjNkBJCbNj1dvtvmQvUhU7wotbDMvLuQ7+KRW4YEe0q96WJvpXzTs58oA0pE7dLfKfPgRPwrqhO0K5zTEcAQFE5v3m4mIhHtz9w5DBJKe1p7z79xtIjFMi3PLbQWUKb2pD9e8dQop+kX+rIn8CAfvGvUgNBRLf1ocXMhbPy/uS9IJ5uzugz/XKEwKjoTeZ/XpMyNZWT6JRwE59iUgZZtJW5KP2K2msvt0z7WBArC5WwsWFO01a/M0Qb3XH4CI8IIqMdFGk59IkNtVZAJ6JxScCQAfw5YRC/wSqBbknVb0ocXwPlikPyfDuRcjy7YSUL1Dkgp2H1Y/8LOj3b+0hdqSYeeEYUcYS8cpuP1U5EpzHr4jA=',560);
INSERT INTO "hookline_answers" VALUES('fa1d2a399f8d41396e66a15225c2aecf','*',1798918727144,1798961927144,'hCiLOkSeQqcRG+XD+ww4PT+boZMM+EYEUMEN94e8EsN6DZVQ3xRf9ThHfZPbVap6t6zH6rapyfcu0rLhfqHUL80fDLoebNxKPOLzoeExl2k4n4GOI3c3n64bQ9z9N4dSxNL2BCT9W1kw6GMDEmcItbtKdhQwd+wQkIdQv2Z+UtGG8qivZh/2UeVeiW+KEN/I4SwuaL6n+Z1cn2L6qrK4zKRk4q9uVcgeFh41keh4IrRHx0kvcYeohNagHpaREeMxH2goQTRIpt2JRboPNGMPlrai5k3e5bqLrhdLFvqOp4nlBDwBLu0hiSVQxxbMc2gyrvHwNPncMlwOBBRJPOkyP6toq6FEgaknWdZGr6m+q3T2uJl2qYoJtRvgfjilCrIhNWE7AzJSEguvjGtx/B7fak3m99RzOHIVoXsIXA7Z9vZJAYE0I0jPXbpiPDiJ5xswL0ab',452);
INSERT INTO "hookline_answers" VALUES('f29e98ab69b09d52e62e26c6bfa81d97','app_01a2d7e965e86cb051d520a0c1',1798918727144,1798961927144,'K/IX15mTknb+ihk6D1w96oEAf/XITeYPSgVWbNr7fFvRxgJNtZzkg43ATMwigfTktWWfsVYggbmL+9wuJFLRCHT0NDhcpQjc3O3P08xWYo0+RbECZ+iMUx4RLwAdu+p0dLJ2nyuK4CJ4klgBGd/8ZcpDNZN7i/Ccle1uho0++fkTDTTE5WqadLZK1eM7rNQEfgBtbPOAeH0YFhCAr2B716uH29w96oWVmNXJd4Exl9vFkZ8eysi1Rmp7mXN4qarTWRPt0ut0RfxXHN+1bJ3D9OfDiClwEtqZvxF2/luW80ZN4laJB4ERA6JXvlULOnyEvrTxuCbMOrG+fiDk3WqhtTkpt8LdVoAjsAf25kXZVArghptqVczyOiI2Zxo+sBFTG36mL1NKeVASHDp+SCC7PyXjyw==',412);
INSERT INTO "hookline_answers" VALUES('33bb867652675d9acf360e9db86f752b','globex',1798918727144,1798961927144,'uaeLgdP2UQQZi4oDSDuJ0bkAAoeiTXYurk7A3WdCixbTs/w5Ty49UOUKRloVGmMPMZbCLNcsYahMlS1Mm7BejjdjO2/6dPPfX9P+omtu7we6naA3EIWJEF1XA77NoxXJEAEGJeRw3F2ZTQUJV6WvaWor27YU40xDncpezpPaKH6qR+rsiTMIkAgBrc0ZOW+qTMTkqojI5L5A8TLrSiBYD15xhvdFG7JYS4zsSKbMEY+fZV1AU8yZRZHgT23w4IPjzWpng7vsM/KwUSAy2j4DYIjZZ9sdyg2e9v+0KVqiyvU4CSrDpHSj3tE5GGR+35Y7GisNdaKtHed/EJENjJtIAH0mP0ZR8j4CNSg7MoPJBgfPLa5wtOI9QTSsG/jYQiS6lY1VbJ+ctqMnm1FqA6CJt9n6W/z5G7BoG4lI+IqqTwT3FawLenS62CeLOWv8Ladvhp6OlD5pfTuFVeGXWBk6FTp1bAi6kV3yQYWo3zi4EgiL7Txj+3tHtWBRQalbT/tB0+rMlF76IDl9vF4/IbE8QIL8lULU+kzQQhEK0lkCwdSy2inSMzf/ra/sb0fGLqXk+sCERBRM7lbtr/6oA/2m9T+p2Lb8w8yn9yJdwlFn1Q==',620);
INSERT INTO "hookline_answers" VALUES('21f6257e5b58f3c2909ad654194b530b','globex',1798918727144,1798961927144,'HaSV7W+CEOxrIN/NqGSKUyWlN/kAWc/TrdwxQVZkwb1onFRwCo7/eAFPCdHStagD+Cq3K8EvcHQnlc8oaCKwSFrXgRB+01j8Cqj262VjeUvdePh0+lCgmPZauWuqkHTadS9NmfFdXqoM3K2H6PKA6dojIbbwCrf1u2cbpaWQaSfRK0Q96OAqUATDybZaWorD1deLu8pzh40flzqAl3ZuO0/1cn6k1asjUbdVy2hlJhv00YxIjyVZ51w2vebumgSNmqEHCC+OArdSdG5Gb+loG+eKetH/mvan86MD60CFt7LWesHPV26mAnkv8MhnVyODp+eAvL7RBXe8osyhNC3xbspSRz/MS2WxTfGikQ7kIvAUhdZi+XqiehbQFKfsLTBDpSS821kMgbl0u4z6B4JQjfnbncQcXXeafZlRIzu/lbcrb8fTGdAud+y3Ebw4AlVrtRjep3CEOGFaPdAUZaaMUYPMs/lkq4f18V4c/FjrPb0YZE1jN6bJAOw6pj1u7ZfzskKVrpTJV1PGQjmhiG5wXMSFX+fphaodPOowXFfOezvPn3V5MI+iJ59i6dDBHN4Pszl95d+fpPFSVXF8OgNqwO8VqWLf9QsCWXaGK/2D3cLUXXFxXZEPeaYIcui5Luicmzk2XpnYDeqDBxpbmtQhUh7xMLrpu4Sp66wy',676);
INSERT INTO "hookline_answers" VALUES('4507277664cd56e92ee625f48f699950','globex',1798918727144,1798961927144,'Kg8DB/Dp/szZ3WC1kzP0kYjaRDY34SypRRTRUZwp6KxXxZqzAawZH3/DzHm9sQfIZigiK77ZE6wduGxuYUrPp7rxXjYHkbPsMUOsPMp4GTOo8CQ7hJYvKaXzpXVazxf1u/6PFyS6WyqIbM21tdfNTltsxOYuZY4FPGeSoYZX5k5+y70Mez+9LGRl/+xP8spZJq4IdVycGVvkd3AQnqSczDEr/GlDluhNiC64shwyqMLNVHptsq7yDmqGwgsj4iHjudOfgSCx0L6c6vBrDdYmcH0rZHfnax9qHSLUPNISsKuMsUOa/NlhDkWRyzPzn2HfI57txU0nrj5fTjvEmPCXBAFZ4QvIZtU=',352);
INSERT INTO "hookline_answers" VALUES('f6e60a84e42e4fbeda2a4bddb7f18bc1','app_01a2d7e965e86cb051d520a0c1',1798918729144,1798961929144,'buFFRV6Ha6TIV05gCPfcSlFofdowpdXpqGIElufvoU9n5CTC6eQ28c0/zEWWk6s2vpZohYFQBohABhvbYrd/GJ/xN2gTKQvmlsL5BOtl70A/6yIqh/+0lihJBE+1bDAVJMWveOycFMyFI4gMYP2C6PbgBjHFy3tFbUKp0Zjb3yUpsOqTq59zDTrRBwSrTeah4aIHbKDtP8PJTpBuOBap0u/FmpoIsyDnwvXjogLxtDJ4UT4CIOiFjy+4yRH3PXCieeNsByC52NwH104ryD6I6ewpS+SKuwL9OeLXmIbbzrUrEXiMoCfMwU5avCEjbeHMx37eKSdpJiEeHQyDNY3x/K0cAqKo+hBJe7n6VBjUMr8fyHgcOg3ppHoUao0AMtIrc10crKufmE/RwIZtlNjI6qBWjb8hzUwPPajTy3WIWUWTXD+Q/exq9iRDgZuUDewPawDUbmqEIvQTO34Iy+W0EblTQpxy+j3ZoxrQsI0qg2xD94NJOnC3QfDH2FXfht77JCM5tHLmWsKsFpRI1VtpajmODmjIbAWjshD8wx42Pbee1dOYD0xVgsLYYssuvWr2pJNsJVn28BlGTX7qMHy+HFC7J54oyLfjq8AHzng88nBDaVDiVVjj8ORNov3W1oU=',640);
INSERT INTO "hookline_answers" VALUES('dd19478bba09dbbbcab33a8bbaa4bd1b','globex',1798918729144,1798961929144,'qxRqp5G1uOh7d3PCsFrrVdbXBWvEV/wNrxMkBUad6yG/eIsblIP5qXtM94NmpcXCYrIAx5qJWNUyk78GiFkZSx5kl7kzobPLgeO5t5IxkgsafN8trA1B1V1DJZl0iRsxhRCH4ZGhIjZ5i7XJNTNeyehBtbmRQznvjSADiUqciPhhoPlOnu05e6OThV2aMEHJiEdJHpDUEMamZ9xJwp9QQF/OiWwiMlWFvYQb16569Q==',236);
INSERT INTO "hookline_answers" VALUES('65e222b86d4abe9a8f83e4b1fcec0569','globex',1798918730144,1798961930144,'n5j5QEXIBByMRSAo9xhE5CSlW4K6BgDXp0tiPsE9ZUQNTHJBkLoubgCLGbipSSMkoYmyeiD51Wk+8IHk9LO/zjl8nfHte+xlzea4AYjqz/wsTXYCBwJTbm2DaNt8RHA8wXspDKB2zyU9Bdf8E9Z/P8MYQqWiUDnELyxBtAD5ZwAx7BksqGNQickDsIgS4uck02SYHZplbC2/L4aSS0Kv8X6a9hVsUnBG3lBQvZihAN5ZJSacKCpF8kwM7x6b8WLX/u4aJDRoVmQCJUCxkexwyv8PvYrvuocRnmtjU4c2b/0KwiyVvINd5Ym4jMSOsnF7lSGlkBHz7Foy0lgsBmOUCVsf7IQg8uhdOokm5x9jACXdJ1DHlRbFDrZmY2UlQTIZJCqUPUhOWpR4dg0YyTxPMnpmePCTACnjSoGm5roETk9bhxpWIVeDRwSbLeOMKQfqwC0L',452);
INSERT INTO "hookline_answers" VALUES('087c3ffa22f71d599a2c345b356e1b9c','globex',1798918730144,1798961930144,'qL/NVxKQh8dAKc/g9W59Nk82anxAXS1aGpWn2CJBc9tQRaIQOnAvV99HuJBdFZ6py9YjJvHNt5+yJKENswUR0CIb1EyR6FYclFqT1WfdT1qDiAvSPvjdulkJf0c88iVR+1W9z5WIyZQtlNcOn0oGaqOoxVCExbbcM2fIguaN1OqnBKpExU06vkdX46lf+WmXy4SeEKzO/lFQWSf/RicdLd6RowcKAX42m838++nv0CTnczCbIMuzH5BaxqnQ7CPtRPCbTZsyKKyZdt+GTM/0H0bB/NNgUBaat38WnockjoYexGPlhRSx5qnhkFygFtptE06XbqYhnwG1yZ4cbPdk77jDME5AKLqAZhJT6xk4R7rpBYc/279Dt3XH1NV1Gyjvzm4wn0HcOS8L2SlZ1ZlkTZeWK2s3li7fK73O8MSdiToaLCKwWJIYj35qJZKSzA7f61O5Mk61OrvTaFM=',464);
INSERT INTO "hookline_answers" VALUES('4e070240d55293164ef022697a4e8620','globex',1798918730144,1798961930144,'5GZp0JCgdLIf0mguRCne5jg25BC40ApyH567oaROt/tyihlVzaDv5ovgxZyd+yUxC4+sW1xumL5ifdNJbKGLzPBPNg1j5mDM3vsbn06vunfo78D6+LgW37ZdRjEuG1RT8H5gw1gBIpCqlrE/mm3aclp1MZxmKvcFZLzCpv4zKNZ1wKTEwAYL8MibDDiQhAou1LGDTks9ShKHUJTQpNyee3l/4C+YsUZvoRbcMxBtnrAHFl2jQz8xuWmyV6J7SDYkw7Ni9gLDX3Uy4QohiNcGp6ZKYvBvX8URO7jJaetbkOieYKlhx/fPwqU6vYu1D0VUpXcD7iC+6y8AQNR5qU1kGIChvWOGvDgHJKyour++LDL9dW1yrwxFbEyJ8pBdyeSD/nRZPHbpjQM9vx4siDFgtohMAC3YYiV7do7a5Y9GVIgBl5uf9+jEKDqD+uQwew20MRMt',452);
CREATE TABLE hookline_attempts (
	delivery_id TEXT NOT NULL, 
	number INTEGER NOT NULL, 
	scheduled_at BIGINT NOT NULL, 
	started_at BIGINT NOT NULL, 
	bytes INTEGER NOT NULL, 
	completed_at BIGINT, 
	duration_ms INTEGER, 
	outcome TEXT, 
	status INTEGER, 
	connected BOOLEAN, 
	decision TEXT, 
	explanation TEXT, 
	request TEXT NOT NULL, 
	response TEXT, resent BOOLEAN, 
	PRIMARY KEY (delivery_id, number)
);
INSERT INTO "hookline_attempts" VALUES('dlv_01a2d7e965e86cb051d520a0bd',1,1798918727144,1798918727144,118,1798918727144,10,'http_error',503,1,'exhausted','503; that was attempt 1 of 1','#.345iUquMfdwIxyZ
118
O69bGiOcBZ/JtpT30znrlSQctHytLXmEg+Ym6A8MdEQ=
v1,lKdqjxHLcHz+NgfxbjTS74IvTKYeQB6Q6axBnV2BTlw=','!dk2HvafNXb/xbSQPyBgEFUleVQCemOy3jC4rfS33QRxCmw4rpbH0g51NSSbkNEFBF94W4uBFCgKKsNez9uZDNT/I6gJt8Qlbj7EJcQ==',NULL);
INSERT INTO "hookline_attempts" VALUES('dlv_01a2d7e965e86cb051d520a0bc',1,1798918727144,1798918727144,114,1798918727144,10,'http_error',503,1,'exhausted','503; that was attempt 1 of 1','#.345iUquMfdwIxyZ
114
Z8N4jjEY64paYuMc/jGDpsVl4R23NbAu142r91v4qAc=
v1,HukYExmaEJpRTNy3Ju26b16cINjqZ+FbKdrJMNM1yhg=','!dk2HvafNXb/xbSQQfQZuAgqWXIBYYKHCJTAuBqYl503CFPw9YKYw2fwNDKmXHOJP/9OuYFD4w8ChNSn11pwmLY5D87bADx0aMQJ+rw==',NULL);
INSERT INTO "hookline_attempts" VALUES('dlv_01a2d7e965e86cb051d520a0a8',1,1798918727144,1798918727144,137,1798918727144,10,'http_error',503,1,'retry','503; next attempt in 1 h, at 20:38:47 UTC','#.345ZDKdDGAzng1+
137
6dFKpI0UkqHh0mwb1YaQ2ysAaoEOyf9V7LD819oCHVg=
application/vnd.acme+json
v1,ZPl8PCOXva4bEBYv5ujnf4tl+4QJpJPnJQP0i8KfnzI=
v1,ZPl8PCOXva4bEBYv5ujnf4tl+4QJpJPnJQP0i8KfnzI=
6840ab9663b1aef197f1fe702ea30ea86b881537936026e26d3a018f0e2ad6ac','!dk2HvafNXb/xbSQRHL7A1jtr87bc73+1VzMtlUndWYAXwos3lXdl3iFCrRFuMmlkxjfiuZmP/HlKuQAf3w+s8ZJLeqz2iWuup9Peew==',NULL);
INSERT INTO "hookline_attempts" VALUES('dlv_01a2d7e965e86cb051d520a0a0',1,1798918727144,1798918727144,139,1798918727144,11,'http_error',503,1,'retry','503; next attempt in 1 h, at 20:38:47 UTC','#.345TrpAyh15w99U
139
cOre2kZ8EsAf1FRsIzwmI10CkaIW+O6zzoDvAoez46w=
v1,f/N1bAq3NKzGgMqPx/W+e5iWW5QtOk97LMoax2CzVlo=','!dk2HvafNXb/xbSQSRkVnWVkISHWId53iCOdREas40Wa3eoWWDNdiSP+bErcSWaooQTt5SrYpZd+2GnJRNF/WqjL3sFu0bIA6P5hG9g==',NULL);
INSERT INTO "hookline_attempts" VALUES('dlv_01a2d7e965e86cb051d520a0b1',1,1798918727144,1798918727144,134,1798918727144,12,'http_error',503,1,'retry','SQS answered 503; next attempt in 1 h, at 20:38:47 UTC','#.345MeM4/+SDIcft
134
mgzi8hAPxCC2nTo+kvoC2xNUyDz4zHliBP1sxnABuPM=
v1,YFBQhtoQSUWUB+8IQoBO9PXWQXnwrVcO+RxiN2GMvhE=','!dk2HvafNXb/xbSQTIKtBgSg6Wop/UMzlv+nXdNmsnVR3p/QWpX1ygSLbTGgggCWGwUmvPPyKRRymYcEvwUD6VsIodlppbiP+ekL/XQ==',NULL);
INSERT INTO "hookline_attempts" VALUES('dlv_01a2d7e965e86cb051d520a0b5',1,1798918727144,1798918727144,142,1798918727144,12,'http_error',503,1,'retry','EventBridge answered 503; next attempt in 1 h, at 20:38:47 UTC','#.345b0EBnVyQrY8l
142
z4rX9nEdQMUbt87tVcJqjUPY3sVZSQ4FqVudL6TJgdc=','!dk2HvafNXb/xbSQUJ7Y657eQfmT2cC4wNJ/kjLLMaHowiFRJYhF1k4UNkErQ/gqjgHC9bOiG+luseIFJmRjIc8/Xr5FX/pmSLxbIfQ==',NULL);
INSERT INTO "hookline_attempts" VALUES('dlv_01a2d7e965e86cb051d520a0a4',1,1798918727144,1798918727144,141,1798918727144,12,'http_error',503,1,'retry','503; next attempt in 1 h, at 20:38:47 UTC','#.3454FCZYn90zd/l
141
Vu8uw5Mpiu21wzVY8420scGiohGz6Hogl27Wionv7jQ=
v1,0HQNuS4x4DOo6Jn3Q5A+MtFcK9ceK2b/Y8G0gs3ITqE=','!dk2HvafNXb/xbSQV+suIx15TksKmo6Z9jK1NsSOjKy7j/dzySPblb+ZRwe1iXF0EDmT8CREVfBDJRwARO9eCSMwCyK5ihGb60BpQbg==',NULL);
INSERT INTO "hookline_attempts" VALUES('dlv_01a2d7e965e86cb051d520a09c',1,1798918727144,1798918727144,44,1798918727144,0,'http_error',503,1,'retry','503; next attempt in 1 h, at 20:38:47 UTC','#.345q7aLlWGZC4R6
44
uhx135VQuZjNDXWMAY8Xlw15Ysu+F0fPWU//55mh6aQ=
v1,xOFDjVjTiL/LZ16GWPmrmH0ktqixJTec2SsbJwIHaG0=','!saycICoyaoVqfYI9BtmLYWSQKIaizt1Jddv0+Lj8tIcf6r6QkLi5UJS1gnq1WQw3X3r90PyrPXFm1pHwuUR/PY2NNCpIH3aG653sRw==',NULL);
INSERT INTO "hookline_attempts" VALUES('dlv_01a2d7e965e86cb051d520a0b9',1,1798918727144,1798918727144,47,1798918727144,0,'http_error',503,1,'retry','the answer was erased along with the data of the event','#.345q7aLlWGZC4R6
47
86DqlXVUeT5hGu372jU21W5HATIIdz/sLzp1snnJ+hM=
v1,JgZozSZQ9ayAUvTxvKmpVxfjzV29qjjpSaFN91Xmpj4=','[{},""]',NULL);
INSERT INTO "hookline_attempts" VALUES('dlv_01a2d7e965e86cb051d520a0b8',1,1798918727144,1798918727144,46,1798918727144,0,'http_error',503,1,'retry','the answer was erased along with the data of the event','#.345q7aLlWGZC4R6
46
wCuPW0D7+Yu8mSI2GbQNIRVIowPyRJ5M6GUrlHkQJII=
v1,gZHU6AwEPXAEFRpMq+TP78xCHk4bbIZ32iXq+MDkvzg=','[{},""]',NULL);
INSERT INTO "hookline_attempts" VALUES('dlv_01a2d7e96db866ea361ac2750b',1,1798918729144,1798918729144,118,1798918729144,1,'http_error',503,1,'retry','503; next attempt in 1 h, at 20:38:49 UTC','#.345R3fUarMysyi9
118
Wpe5crARmcRM0r9juVJhDZbma1ZzdGXJiwcvRHBieSI=
v1,FwmYYlM9fLsG0/XDxpJCXeqrG4QDwRt1Fe2EWQ/zhxc=
2026-06','!n1Gr7fDaAztimqbBEZm/ZFQ5r8gcZpA71NeIwPXmm6zkPUWtthBca/AstMKl5+Wcyf46t4IUoRu7CMre51AfkLOEBVLDsXb3jZTYeg==',NULL);
INSERT INTO "hookline_attempts" VALUES('dlv_01a2d7e96db866ea361ac2750f',1,1798918729144,1798918729144,140,1798918729144,1,'http_error',503,1,'retry','503; next attempt in 1 h, at 20:38:49 UTC','#.345QvsSVxsI7UJJ
418
Lus5OAZ4ee++ZClJWYR3SVDT5AU00LdyM3KjrJFL5BQ=
batch_9a2afb1b16b9b9b46ca7382d285a75f2
v1,v/0Gmmyq5ccpyh3TrDy7AXSBhmvHLcNQyCqPAg8elto=
3','!n1Gr7fDaAztimqbCOiqv+IIYVmrZjY4bCS5KT6vnKNUd/b0RdxMCqex8Q7yrnUqreqe2F2qLPsum/K7pMXxC1c6bQG2IEnafPfd9YQ==',NULL);
INSERT INTO "hookline_attempts" VALUES('dlv_01a2d7e96db866ea361ac27511',1,1798918729144,1798918729144,139,1798918729144,1,'http_error',503,1,'retry','503; next attempt in 1 h, at 20:38:49 UTC','#.345QvsSVxsI7UJJ
418
Lus5OAZ4ee++ZClJWYR3SVDT5AU00LdyM3KjrJFL5BQ=
batch_9a2afb1b16b9b9b46ca7382d285a75f2
v1,v/0Gmmyq5ccpyh3TrDy7AXSBhmvHLcNQyCqPAg8elto=
3','!n1Gr7fDaAztimqbDlTPKBayB63fasaSmYmaEGn/ojZIJDnEb0KxnNvXF5qh34Cl1yMO7HzP+SoRnXVr0d2VmWf+vYf6N3Ji+TbTCww==',NULL);
INSERT INTO "hookline_attempts" VALUES('dlv_01a2d7e96db866ea361ac27513',1,1798918729144,1798918729144,139,1798918729144,1,'http_error',503,1,'retry','503; next attempt in 1 h, at 20:38:49 UTC','#.345QvsSVxsI7UJJ
418
Lus5OAZ4ee++ZClJWYR3SVDT5AU00LdyM3KjrJFL5BQ=
batch_9a2afb1b16b9b9b46ca7382d285a75f2
v1,v/0Gmmyq5ccpyh3TrDy7AXSBhmvHLcNQyCqPAg8elto=
3','!n1Gr7fDaAztimqbE07sZRR1MK2GXHR30kgYnE/DiFJtUiX+NZSIGKhzQrfJJ1Pk4Zwb4yIW2k+ykZ20ZFmEjnwkwIWu1S9EaKpZvmg==',NULL);
INSERT INTO "hookline_attempts" VALUES('dlv_01a2d7e96db866ea361ac2751b',1,1798918729144,1798918729144,140,1798918729144,1,'http_error',404,1,'failed','404; the retry policy takes this status as final','#.345n7jP2iYwWuJV
140
4P8hbQXtX305ST+ddmnMT0ZvbWpQgmojhJxWOuamfP8=
v1,GQKcNw+gEMoj3NZBz2mTegNYEh+lc0h1VpSa0Bob0Z8=','!n1Gr7fDaAztimqbGKPB0O4MWf9XNiVXhhOhT8eGoq/NrVF90jvzu60mSAau4/vb5pQ9OHtVS3w==',NULL);
INSERT INTO "hookline_attempts" VALUES('dlv_01a2d7e9758814dc253508cfdd',1,1798918731144,1798918731144,140,1798918731144,2,'http_error',500,1,'exhausted','500; that was attempt 1 of 1','#.3456UO9Lv0nruRj
140
1TEWfsOZAUF82Rwqj3vsk71+4Am3CKnRfBvAtSmXn+A=
v1,UGLKcswk7Nxg0S1xIukjYZpmd/rtIGjUq4QCTWQRzH8=','[{"content-length":"0"},""]',NULL);
INSERT INTO "hookline_attempts" VALUES('dlv_01a2d7e9758814dc253508cfdb',1,1798918731144,1798918731144,137,1798918731144,3,'http_error',404,1,'failed','404; the retry policy takes this status as final','#.345/8R2xjCjc1Ni
137
HXpc4reNY/siTb9S99G6NW3ZAWsYuq7TjncDQn3C9zg=
v1,/sjOjmMtk6Lp8zseQGOBbuu06eJE2Qnlh+/JxiJ+KuE=','[{"content-length":"0"},""]',NULL);
INSERT INTO "hookline_attempts" VALUES('dlv_01a2d7e9758814dc253508cfdf',1,1798918731144,1798918731144,137,1798918731144,3,'http_error',410,1,'failed','410; the endpoint says that it is gone for good','#.345+pLC8c45Hdt9
137
ZOwjTGe/Zgu74DYRxETdYjjBWfY8aq/3i4PWmSRNck4=
v1,6K91dhTao/JzdgLyLGZaD2QfFKrJ1Qx/uQAcExlekdk=','[{"content-length":"0"},""]',NULL);
INSERT INTO "hookline_attempts" VALUES('dlv_01a2d7e9758814dc253508cfe1',1,1798918731144,1798918731144,139,1798918731144,5,'http_error',503,1,'retry','503; next attempt in 30 s, at 19:39:21 UTC','#.345eFdZLHLSAu0A
139
z86E3ET3ca3KMQIRbE7bccM/bJv9pH28vdBtgHxk3ec=
v1,EEiQl8fhxtL9vZ+QE0G4LxR1CHt7zS+jN9T5pXHX2Wc=','[{"content-length":"0"},""]',NULL);
CREATE TABLE hookline_audit (
	id TEXT NOT NULL, 
	workspace TEXT NOT NULL, 
	at BIGINT NOT NULL, 
	action TEXT NOT NULL, 
	actor TEXT NOT NULL, 
	target_id TEXT NOT NULL, 
	details TEXT NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "hookline_audit" VALUES('aud_01a2d7e965e86cb051d520a08f','_operator',1798918727144,'setting.changed','hookline','encrypt_payloads','{"by":"server on vm","changes":{"encrypt_payloads":{"old":false,"new":true}}}');
INSERT INTO "hookline_audit" VALUES('aud_01a2d7e965e86cb051d520a090','_operator',1798918727144,'setting.changed','hookline','allow_networks','{"by":"server on vm","changes":{"allow_networks":{"old":[],"new":["127.0.0.0/8","::1/128"]}}}');
INSERT INTO "hookline_audit" VALUES('aud_01a2d7e965e86cb051d520a091','_operator',1798918727144,'setting.changed','hookline','proxy_url','{"by":"server on vm","changes":{"proxy_url":{"old":null,"new":"http://127.0.0.1:46699"}}}');
INSERT INTO "hookline_audit" VALUES('aud_01a2d7e965e86cb051d520a092','_operator',1798918727144,'setting.changed','hookline','smtp_url','{"by":"server on vm","changes":{"smtp_url":{"old":null,"new":"smtp://********@127.0.0.1:8000"}}}');
INSERT INTO "hookline_audit" VALUES('aud_01a2d7e965e86cb051d520a093','_operator',1798918727144,'setting.changed','hookline','mail_from','{"by":"server on vm","changes":{"mail_from":{"old":null,"new":"a@example.com"}}}');
INSERT INTO "hookline_audit" VALUES('aud_01a2d7e965e86cb051d520a094','_operator',1798918727144,'setting.changed','hookline','portal_name','{"by":"server on vm","changes":{"portal_name":{"old":"Hookline","new":"Kept"}}}');
INSERT INTO "hookline_audit" VALUES('aud_01a2d7e965e86cb051d520a095','globex',1798918727144,'workspace.updated','admin','globex','{"changed":["name","publishRatePerSecond","maxConcurrency","retention"],"changes":{"name":{"old":null,"new":"Globex"},"publishRatePerSecond":{"old":null,"new":1000.0},"maxConcurrency":{"old":null,"new":50},"retention":{"old":null,"new":"90d"}}}');
INSERT INTO "hookline_audit" VALUES('aud_01a2d7e965e86cb051d520a097','globex',1798918727144,'token.created','admin','tok_01a2d7e965e86cb051d520a096','{"scopes":["webhooks:manage"],"name":"Theirs","changes":{"workspace":{"old":null,"new":"globex"},"scopes":{"old":null,"new":["webhooks:manage"]},"expiresAt":{"old":null,"new":"2099-01-01T00:00:00.000Z"}}}');
INSERT INTO "hookline_audit" VALUES('aud_01a2d7e965e86cb051d520a098','_operator',1798918727144,'event_type.saved','admin','filtered','{"changes":{"name":{"old":null,"new":"filtered"},"description":{"old":null,"new":"Kept"},"schema":{"old":null,"new":{"type":"object"}},"example":{"old":null,"new":{"z":1}},"versions":{"old":null,"new":{}},"deprecated":{"old":null,"new":false},"archived":{"old":null,"new":false},"schemaVersion":{"old":null,"new":"1"},"olderSchemas":{"old":null,"new":{}}}}');
INSERT INTO "hookline_audit" VALUES('aud_01a2d7e965e86cb051d520a09a','globex',1798918727144,'webhook.created','admin','wh_01a2d7e965e86cb051d520a099','{"host":"127.0.0.1","changes":{"url":{"old":null,"new":"http://127.0.0.1:8000/scripted"},"eventTypes":{"old":null,"new":["scripted"]},"retryPolicy":{"old":null,"new":{"waitsMs":[3600000],"jitter":0,"maxElapsedMs":32400000}},"transformation":{"old":null,"new":"(108 bytes, SHA-256 f007afaab065)"},"secret":{"old":null,"new":"********"}}}');
INSERT INTO "hookline_audit" VALUES('aud_01a2d7e965e86cb051d520a09e','globex',1798918727144,'webhook.created','admin','wh_01a2d7e965e86cb051d520a09d','{"host":"127.0.0.1","changes":{"url":{"old":null,"new":"http://127.0.0.1:8000/filtered"},"eventTypes":{"old":null,"new":["filtered"]},"channels":{"old":null,"new":["blue"]},"filter":{"old":null,"new":{"data":{"z":{"$gte":1}}}},"retryPolicy":{"old":null,"new":{"waitsMs":[3600000],"jitter":0,"maxElapsedMs":32400000}},"externalId":{"old":null,"new":"ours-1"},"secret":{"old":null,"new":"********"}}}');
INSERT INTO "hookline_audit" VALUES('aud_01a2d7e965e86cb051d520a0a2','globex',1798918727144,'webhook.created','admin','wh_01a2d7e965e86cb051d520a0a1','{"host":"127.0.0.1","changes":{"url":{"old":null,"new":"http://127.0.0.1:8000/authorised"},"eventTypes":{"old":null,"new":["authorised"]},"retryPolicy":{"old":null,"new":{"waitsMs":[3600000],"jitter":0,"maxElapsedMs":32400000}},"auth":{"old":null,"new":{"type":"oauth2","tokenUrl":"http://127.0.0.1:8000/token","clientId":"app","clientSecret":"********","scopes":[],"audience":null,"clientAuth":"basic","extraParams":{}}},"tls":{"old":null,"new":{"ca":"-----BEGIN CERTIFICATE-----\nMIIByTCCAW+gAwIBAgIUFPEXiTYWn4bhw1QMEWTh+YELv9swCgYIKoZIzj0EAwIw\nQDEXMBUGA1UECgwOdHJ1c3RtZSB2MS4yLjExJTAjBgNVBAsMHFRlc3RpbmcgQ0Eg\nI1YzS0tlU2ZXOFhFdkNWcmIwIBcNMDAwMTAxMDAwMDAwWhgPMzAwMDAxMDEwMDAw\nMDBaMEAxFzAVBgNVBAoMDnRydXN0bWUgdjEuMi4xMSUwIwYDVQQLDBxUZXN0aW5n\nIENBICNWM0tLZVNmVzhYRXZDVnJiMFkwEwYHKoZIzj0CAQYIKoZIzj0DAQcDQgAE\nF3YWXSW+H2C4D8gDmf2QYZrMsydYeLbZMYHQyhliIh5C/KixRAvYwS0h8C7yG39T\nsDdqsoc89yphi/l5eK/yoqNFMEMwHQYDVR0OBBYEFH2pBWzisC/WCMHYWWEZKECz\nNc/IMBIGA1UdEwEB/wQIMAYBAf8CAQkwDgYDVR0PAQH/BAQDAgGGMAoGCCqGSM49\nBAMCA0gAMEUCIQD3wbuMUN7TOK+4mftBoWejAKOLLTm+musSEBJTyKQ0eQIgVy/e\naAkFayirKuoxdtBSD4rYdNAlCTrJacZSE1DN0ho=\n-----END CERTIFICATE-----\n","clientCertificate":"-----BEGIN CERTIFICATE-----\nMIICLjCCAdWgAwIBAgIUL3jIgBFOPRTpCz8ApFO2iOEcerEwCgYIKoZIzj0EAwIw\nQDEXMBUGA1UECgwOdHJ1c3RtZSB2MS4yLjExJTAjBgNVBAsMHFRlc3RpbmcgQ0Eg\nI1YzS0tlU2ZXOFhFdkNWcmIwIBcNMDAwMTAxMDAwMDAwWhgPMjA5OTAxMDEwMDAw\nMDBaMEIxFzAVBgNVBAoMDnRydXN0bWUgdjEuMi4xMScwJQYDVQQLDB5UZXN0aW5n\nIGNlcnQgIzNCNE9qSmFLaHpxV1BFZ1MwWTATBgcqhkjOPQIBBggqhkjOPQMBBwNC\nAAS9OG58/Wrx8+c20GD+/yfvG1655UFxAd2yQgL08+EWNc9VjQdpbMjP7c2Rewro\nmcsB8pLX61sp/T6XqONVLc/To4GoMIGlMB0GA1UdDgQWBBRzk3A0Wiv+K8eODgAU\ntPMUE0FjdzAMBgNVHRMBAf8EAjAAMB8GA1UdIwQYMBaAFH2pBWzisC/WCMHYWWEZ\nKECzNc/IMBkGA1UdEQEB/wQPMA2CC3NlbmRlci50ZXN0MA4GA1UdDwEB/wQEAwIF\noDAqBgNVHSUBAf8EIDAeBggrBgEFBQcDAgYIKwYBBQUHAwEGCCsGAQUFBwMDMAoG\nCCqGSM49BAMCA0cAMEQCICYKmU4UH7XFxfSOKGfNaQMfTGQnhjD6pwDxFDks8p1z\nAiAOjZojLeHyvPKJ/CjSti1GJFAhD/6czSshlVfXHVyeqw==\n-----END CERTIFICATE-----\n","clientKey":"********"}},"secret":{"old":null,"new":"********"}}}');
INSERT INTO "hookline_audit" VALUES('aud_01a2d7e965e86cb051d520a0a6','globex',1798918727144,'webhook.created','admin','wh_01a2d7e965e86cb051d520a0a5','{"host":"127.0.0.1","changes":{"url":{"old":null,"new":"http://127.0.0.1:8000/********"},"secretUrl":{"old":null,"new":true},"eventTypes":{"old":null,"new":["shaped"]},"retryPolicy":{"old":null,"new":{"waitsMs":[3600000],"jitter":0,"maxElapsedMs":32400000}},"signatureSchemes":{"old":null,"new":["standard","svix","custom"]},"customSignature":{"old":null,"new":{"algorithm":"sha256","signs":"{id}.{body}","encoding":"hex","key":"text","headers":{"X-Signature":"{signature}"}}},"method":{"old":null,"new":"PUT"},"contentType":{"old":null,"new":"application/vnd.acme+json"},"successOn":{"old":null,"new":["409"]},"metadata":{"old":null,"new":{"team":"billing"}},"secret":{"old":null,"new":"********"}}}');
INSERT INTO "hookline_audit" VALUES('aud_01a2d7e965e86cb051d520a0aa','globex',1798918727144,'webhook.created','admin','wh_01a2d7e965e86cb051d520a0a9','{"host":"127.0.0.1","changes":{"url":{"old":null,"new":"http://127.0.0.1:8000/held"},"eventTypes":{"old":null,"new":["held"]},"retryPolicy":{"old":null,"new":{"waitsMs":[3600000],"jitter":0,"maxElapsedMs":32400000}},"transformation":{"old":null,"new":"(108 bytes, SHA-256 f007afaab065)"},"secret":{"old":null,"new":"********"}}}');
INSERT INTO "hookline_audit" VALUES('aud_01a2d7e965e86cb051d520a0ab','globex',1798918727144,'webhook.held','admin','wh_01a2d7e965e86cb051d520a0a9','{"changes":{"held":{"old":false,"new":true}}}');
INSERT INTO "hookline_audit" VALUES('aud_01a2d7e965e86cb051d520a0af','globex',1798918727144,'webhook.created','admin','wh_01a2d7e965e86cb051d520a0ae','{"host":"127.0.0.1","changes":{"url":{"old":null,"new":"http://127.0.0.1:8000/sqs"},"eventTypes":{"old":null,"new":["sqs"]},"retryPolicy":{"old":null,"new":{"waitsMs":[3600000],"jitter":0,"maxElapsedMs":32400000}},"destination":{"old":null,"new":{"type":"sqs","region":"eu-west-1","accessKeyId":"id","secretAccessKey":"********"}},"secret":{"old":null,"new":"********"}}}');
INSERT INTO "hookline_audit" VALUES('aud_01a2d7e965e86cb051d520a0b3','globex',1798918727144,'webhook.created','admin','wh_01a2d7e965e86cb051d520a0b2','{"host":"127.0.0.1","changes":{"url":{"old":null,"new":"http://127.0.0.1:8000"},"eventTypes":{"old":null,"new":["eventbridge"]},"retryPolicy":{"old":null,"new":{"waitsMs":[3600000],"jitter":0,"maxElapsedMs":32400000}},"destination":{"old":null,"new":{"type":"eventbridge","region":"eu-west-1","accessKeyId":"id","secretAccessKey":"********","eventBus":"b","source":"s"}},"secret":{"old":null,"new":"********"}}}');
INSERT INTO "hookline_audit" VALUES('aud_01a2d7e965e86cb051d520a0b7','globex',1798918727144,'webhook.created','admin','wh_01a2d7e965e86cb051d520a0b6','{"host":"127.0.0.1","changes":{"url":{"old":null,"new":"amqp://user:********@127.0.0.1:8000/"},"eventTypes":{"old":null,"new":["rabbitmq"]},"retryPolicy":{"old":null,"new":{"waitsMs":[3600000],"jitter":0,"maxElapsedMs":32400000}},"destination":{"old":null,"new":{"type":"rabbitmq","exchange":"e"}},"secret":{"old":null,"new":"********"}}}');
INSERT INTO "hookline_audit" VALUES('aud_01a2d7e965e86cb051d520a0bb','globex',1798918727144,'webhook.created','admin','wh_01a2d7e965e86cb051d520a0ba','{"host":"127.0.0.1","changes":{"url":{"old":null,"new":"http://127.0.0.1:8000/exhausted"},"eventTypes":{"old":null,"new":["exhausted"]},"retryPolicy":{"old":null,"new":{"waitsMs":[],"jitter":0}},"secret":{"old":null,"new":"********"}}}');
INSERT INTO "hookline_audit" VALUES('aud_01a2d7e965e86cb051d520a0be','_operator',1798918727144,'event_type.saved','admin','sent','{"changes":{"name":{"old":null,"new":"sent"},"description":{"old":null,"new":"Sent"},"schema":{"old":null,"new":{"type":"object","required":["z"]}},"versions":{"old":null,"new":{}},"deprecated":{"old":null,"new":false},"archived":{"old":null,"new":false},"schemaVersion":{"old":null,"new":"2"},"olderSchemas":{"old":null,"new":{"1":{"type":"object"}}},"featureFlags":{"old":null,"new":["beta"]}}}');
INSERT INTO "hookline_audit" VALUES('aud_01a2d7e965e86cb051d520a0bf','_operator',1798918727144,'event_type.saved','admin','archived','{"changes":{"name":{"old":null,"new":"archived"},"description":{"old":null,"new":"Gone"},"versions":{"old":null,"new":{}},"group":{"old":null,"new":"Old"},"deprecated":{"old":null,"new":true},"archived":{"old":null,"new":false},"schemaVersion":{"old":null,"new":"1"},"olderSchemas":{"old":null,"new":{}}}}');
INSERT INTO "hookline_audit" VALUES('aud_01a2d7e965e86cb051d520a0c0','_operator',1798918727144,'event_type.archived','admin','archived','{"changes":{"archived":{"old":false,"new":true}}}');
INSERT INTO "hookline_audit" VALUES('aud_01a2d7e965e86cb051d520a0c2','app_01a2d7e965e86cb051d520a0c1',1798918727144,'workspace.updated','admin','app_01a2d7e965e86cb051d520a0c1','{"changed":["name","metadata","webhookRatePerSecond"],"changes":{"name":{"old":null,"new":"Has no uid"}}}');
INSERT INTO "hookline_audit" VALUES('aud_01a2d7e965e86cb051d520a0c3','globex',1798918727144,'workspace.updated','admin','globex','{"changed":["metadata","webhookRatePerSecond"],"changes":{"metadata":{"old":{},"new":{"plan":"large"}},"webhookRatePerSecond":{"old":null,"new":100.0}}}');
INSERT INTO "hookline_audit" VALUES('aud_01a2d7e965e86cb051d520a0c5','globex',1798918727144,'webhook.created','admin','wh_01a2d7e965e86cb051d520a0c4','{"host":"127.0.0.1","changes":{"url":{"old":null,"new":"http://127.0.0.1:8000/sent"},"eventTypes":{"old":null,"new":["sent"]},"retryPolicy":{"old":null,"new":"extended"},"headers":{"old":null,"new":{"X-Key":"********"}},"rateLimitPerSecond":{"old":null,"new":50.0},"signatureSchemes":{"old":null,"new":["svix","standard"]},"payloadFormat":{"old":null,"new":"raw"},"externalId":{"old":null,"new":"sent"},"secret":{"old":null,"new":"********"}}}');
INSERT INTO "hookline_audit" VALUES('aud_01a2d7e965e86cb051d520a0c7','globex',1798918727144,'webhook.created','admin','wh_01a2d7e965e86cb051d520a0c6','{"host":"127.0.0.1","changes":{"url":{"old":null,"new":"http://127.0.0.1:8000/switched-off"},"eventTypes":{"old":null,"new":["switched-off"]},"retryPolicy":{"old":null,"new":"extended"},"headers":{"old":null,"new":{"X-Key":"********"}},"rateLimitPerSecond":{"old":null,"new":50.0},"signatureSchemes":{"old":null,"new":["svix","standard"]},"payloadFormat":{"old":null,"new":"raw"},"externalId":{"old":null,"new":"switched-off"},"secret":{"old":null,"new":"********"}}}');
INSERT INTO "hookline_audit" VALUES('aud_01a2d7e965e86cb051d520a0c8','globex',1798918727144,'webhook.updated','admin','wh_01a2d7e965e86cb051d520a0c6','{"changed":["transformation","transformationDisabled"],"changes":{"transformation":{"old":null,"new":"(108 bytes, SHA-256 f007afaab065)"},"transformationDisabled":{"old":false,"new":true}}}');
INSERT INTO "hookline_audit" VALUES('aud_01a2d7e965e86cb051d520a0c9','globex',1798918727144,'webhook.secret_rotated','admin','wh_01a2d7e965e86cb051d520a0c4','{"overlapSeconds":86400,"changes":{"secret":{"old":"********","new":"********"}}}');
INSERT INTO "hookline_audit" VALUES('aud_01a2d7e965e86cb051d520a0d1','globex',1798918727144,'portal_link.created','token:tok_01a2d7e965e86cb051d520a096','tok_01a2d7e965e86cb051d520a0d0','{"readOnly":true,"name":null,"changes":{"capabilities":{"old":null,"new":[]},"expiresAt":{"old":null,"new":"2027-01-09T19:38:47.144Z"}}}');
INSERT INTO "hookline_audit" VALUES('aud_01a2d7e965e86cb051d520a0d2','globex',1798918727144,'webhook.failing','hookline','wh_01a2d7e965e86cb051d520a0ba','{"reason":"retries_exhausted"}');
INSERT INTO "hookline_audit" VALUES('aud_01a2d7e969d0535dfddb530191','globex',1798918728144,'events.cancelled','admin','globex','{"count":1,"ids":["cancelled"]}');
INSERT INTO "hookline_audit" VALUES('aud_01a2d7e969d0535dfddb530192','globex',1798918728144,'event.erased','admin','erased','{}');
INSERT INTO "hookline_audit" VALUES('aud_01a2d7e969d0535dfddb530194','globex',1798918728144,'delivery.replayed','admin','dlv_01a2d7e965e86cb051d520a0bd','{"deliveryId":"dlv_01a2d7e969d0535dfddb530193"}');
INSERT INTO "hookline_audit" VALUES('aud_01a2d7e969d0535dfddb530195','globex',1798918728144,'event.erased','admin','evt_01a2d7e965e86cb051d520a0cc','{}');
INSERT INTO "hookline_audit" VALUES('aud_01a2d7e969d0535dfddb530196','globex',1798918728144,'response.erased','admin','dlv_01a2d7e965e86cb051d520a0cb','{"attempt":1}');
INSERT INTO "hookline_audit" VALUES('aud_01a2d7e969d0535dfddb530199','globex',1798918728144,'webhook.tested','admin','wh_01a2d7e965e86cb051d520a0c4','{"deliveryId":"dlv_01a2d7e969d0535dfddb530198"}');
INSERT INTO "hookline_audit" VALUES('aud_01a2d7e969d0535dfddb53019c','globex',1798918728144,'webhook.replayed','admin','wh_01a2d7e965e86cb051d520a0c6','{"background":true,"since":"2020-01-01T00:00:00Z","until":null,"count":1}');
INSERT INTO "hookline_audit" VALUES('aud_01a2d7e96db866ea361ac27506','globex',1798918729144,'workspace.updated','admin','globex','{"changed":["alias","webhookRatePerSecond"],"changes":{"alias":{"old":null,"new":"globex-inc"},"webhookRatePerSecond":{"old":100.0,"new":99.5}}}');
INSERT INTO "hookline_audit" VALUES('aud_01a2d7e96db866ea361ac27507','_operator',1798918729144,'event_type.saved','admin','versioned','{"changes":{"name":{"old":null,"new":"versioned"},"schema":{"old":null,"new":{"type":"object"}},"versions":{"old":null,"new":{"2026-06":{"schema":{"type":"object"},"example":{"old":true}}}},"deprecated":{"old":null,"new":false},"archived":{"old":null,"new":false},"schemaVersion":{"old":null,"new":"1"},"olderSchemas":{"old":null,"new":{}}}}');
INSERT INTO "hookline_audit" VALUES('aud_01a2d7e96db866ea361ac27509','globex',1798918729144,'webhook.created','admin','wh_01a2d7e96db866ea361ac27508','{"host":"127.0.0.1","changes":{"url":{"old":null,"new":"http://127.0.0.1:8000/versioned"},"eventTypes":{"old":null,"new":["versioned"]},"retryPolicy":{"old":null,"new":{"waitsMs":[3600000],"jitter":0,"maxElapsedMs":32400000}},"apiVersion":{"old":null,"new":"2026-06"},"expiresAt":{"old":null,"new":"2099-01-01T00:00:00Z"},"secret":{"old":null,"new":"********"}}}');
INSERT INTO "hookline_audit" VALUES('aud_01a2d7e96db866ea361ac2750d','globex',1798918729144,'webhook.created','admin','wh_01a2d7e96db866ea361ac2750c','{"host":"127.0.0.1","changes":{"url":{"old":null,"new":"http://127.0.0.1:8000/batched"},"eventTypes":{"old":null,"new":["batched"]},"retryPolicy":{"old":null,"new":{"waitsMs":[3600000],"jitter":0,"maxElapsedMs":32400000}},"ordered":{"old":null,"new":true},"batch":{"old":null,"new":{"maxEvents":10,"maxWaitMs":0,"maxBytes":1048576}},"secret":{"old":null,"new":"********"}}}');
INSERT INTO "hookline_audit" VALUES('aud_01a2d7e96db866ea361ac27515','globex',1798918729144,'webhook.created','admin','wh_01a2d7e96db866ea361ac27514','{"host":"127.0.0.1","changes":{"url":{"old":null,"new":"http://127.0.0.1:8000/bucket"},"eventTypes":{"old":null,"new":["s3"]},"retryPolicy":{"old":null,"new":{"waitsMs":[3600000],"jitter":0,"maxElapsedMs":32400000}},"destination":{"old":null,"new":{"type":"s3","region":"eu-west-1","accessKeyId":"id","secretAccessKey":"********"}},"secret":{"old":null,"new":"********"}}}');
INSERT INTO "hookline_audit" VALUES('aud_01a2d7e96db866ea361ac27517','globex',1798918729144,'webhook.created','admin','wh_01a2d7e96db866ea361ac27516','{"host":"127.0.0.1","changes":{"url":{"old":null,"new":"http://127.0.0.1:8000/v1/projects/shop/topics/events"},"eventTypes":{"old":null,"new":["pubsub"]},"retryPolicy":{"old":null,"new":{"waitsMs":[3600000],"jitter":0,"maxElapsedMs":32400000}},"destination":{"old":null,"new":{"type":"pubsub","serviceAccountKey":"********"}},"secret":{"old":null,"new":"********"}}}');
INSERT INTO "hookline_audit" VALUES('aud_01a2d7e96db866ea361ac27519','globex',1798918729144,'webhook.created','admin','wh_01a2d7e96db866ea361ac27518','{"host":"127.0.0.1","changes":{"url":{"old":null,"new":"http://127.0.0.1:8000/escalated"},"eventTypes":{"old":null,"new":["escalated"]},"retryPolicy":{"old":null,"new":{"waitsMs":[3600000],"jitter":0,"maxElapsedMs":32400000}},"escalationUrl":{"old":null,"new":"http://127.0.0.1:8000/********"},"auth":{"old":null,"new":{"type":"oauth2","tokenUrl":"http://127.0.0.1:8000/token","clientId":"app","clientSecret":"********","scopes":[],"audience":null,"clientAuth":"basic","extraParams":{"resource":"erp"}}},"secret":{"old":null,"new":"********"}}}');
INSERT INTO "hookline_audit" VALUES('aud_01a2d7e96db866ea361ac2751d','app_01a2d7e965e86cb051d520a0c1',1798918729144,'portal_link.created','admin','tok_01a2d7e96db866ea361ac2751c','{"readOnly":false,"name":null,"changes":{"expiresAt":{"old":null,"new":"2027-01-03T19:38:49.144Z"}}}');
INSERT INTO "hookline_audit" VALUES('aud_01a2d7e96db866ea361ac2751f','globex',1798918729144,'events.erased','admin','globex','{"count":1,"ids":["cancelled"]}');
INSERT INTO "hookline_audit" VALUES('aud_01a2d7e96db866ea361ac27520','globex',1798918729144,'webhook.failing','hookline','wh_01a2d7e96db866ea361ac27518','{"reason":"rejected"}');
INSERT INTO "hookline_audit" VALUES('aud_01a2d7e971a06d08a1e4f31358','globex',1798918730144,'webhook.created','admin','wh_01a2d7e971a06d08a1e4f31357','{"host":"127.0.0.1","changes":{"url":{"old":null,"new":"http://127.0.0.1:8000/waiting"},"eventTypes":{"old":null,"new":["waiting"]},"retryPolicy":{"old":null,"new":{"waitsMs":[3600000],"jitter":0,"maxElapsedMs":32400000}},"secret":{"old":null,"new":"********"}}}');
INSERT INTO "hookline_audit" VALUES('aud_01a2d7e971a06d08a1e4f31359','_operator',1798918730144,'setting.changed','test','verify_endpoints','{"by":"hand","changes":{"verify_endpoints":{"old":false,"new":true}}}');
INSERT INTO "hookline_audit" VALUES('aud_01a2d7e971a06d08a1e4f3135c','globex',1798918730144,'webhook.created','admin','wh_01a2d7e971a06d08a1e4f3135a','{"host":"127.0.0.1","changes":{"url":{"old":null,"new":"http://127.0.0.1:8000/unverified"},"eventTypes":{"old":null,"new":["unverified"]},"retryPolicy":{"old":null,"new":{"waitsMs":[3600000],"jitter":0,"maxElapsedMs":32400000}},"secret":{"old":null,"new":"********"}}}');
INSERT INTO "hookline_audit" VALUES('aud_01a2d7e971a06d08a1e4f31360','_operator',1798918730144,'setting.changed','test','verify_endpoints','{"by":"hand","changes":{"verify_endpoints":{"old":true,"new":false}}}');
INSERT INTO "hookline_audit" VALUES('aud_01a2d7e971a06d08a1e4f31362','globex',1798918730144,'webhook.held','token:tok_01a2d7e965e86cb051d520a096','wh_01a2d7e965e86cb051d520a09d','{"changes":{"held":{"old":false,"new":true}}}');
INSERT INTO "hookline_audit" VALUES('aud_01a2d7e971a06d08a1e4f31364','globex',1798918730144,'webhook.created','admin','wh_01a2d7e971a06d08a1e4f31363','{"host":"127.0.0.1","changes":{"url":{"old":null,"new":"http://127.0.0.1:8000/late"},"eventTypes":{"old":null,"new":["sent"]},"retryPolicy":{"old":null,"new":{"waitsMs":[3600000],"jitter":0,"maxElapsedMs":32400000}},"secret":{"old":null,"new":"********"}}}');
INSERT INTO "hookline_audit" VALUES('aud_01a2d7e971a06d08a1e4f31368','globex',1798918730144,'workspace.held','admin','globex','{"changes":{"held":{"old":false,"new":true}}}');
INSERT INTO "hookline_audit" VALUES('aud_01a2d7e971a06d08a1e4f31369','globex',1798918730144,'webhook.secret_revealed','admin','wh_01a2d7e965e86cb051d520a0c4','{}');
INSERT INTO "hookline_audit" VALUES('aud_01a2d7e971a06d08a1e4f3136a','globex',1798918730144,'webhook.secret_revealed','admin','wh_01a2d7e965e86cb051d520a0c6','{}');
INSERT INTO "hookline_audit" VALUES('aud_01a2d7e971a06d08a1e4f3136b','globex',1798918730144,'webhook.secret_revealed','admin','wh_01a2d7e965e86cb051d520a099','{}');
INSERT INTO "hookline_audit" VALUES('aud_01a2d7e971a06d08a1e4f3136c','globex',1798918730144,'webhook.secret_revealed','admin','wh_01a2d7e965e86cb051d520a0ba','{}');
INSERT INTO "hookline_audit" VALUES('aud_01a2d7e9758814dc253508cfc6','_operator',1798918731144,'setting.changed','test','encrypt_payloads','{"by":"hand","changes":{"encrypt_payloads":{"old":true,"new":false}}}');
INSERT INTO "hookline_audit" VALUES('aud_01a2d7e9758814dc253508cfc8','acme',1798918731144,'workspace.updated','test','acme','{"changed":["members"],"changes":{"members":{"old":[],"new":[{"email":"a@example.com","role":"owner"}]}}}');
INSERT INTO "hookline_audit" VALUES('aud_01a2d7e9758814dc253508cfca','acme',1798918731144,'token.created','test','tok_01a2d7e9758814dc253508cfc9','{"scopes":["webhooks:read"],"name":null,"changes":{"workspace":{"old":null,"new":"acme"},"scopes":{"old":null,"new":["webhooks:read"]}}}');
INSERT INTO "hookline_audit" VALUES('aud_01a2d7e9758814dc253508cfcc','acme',1798918731144,'webhook.created','test','wh_01a2d7e9758814dc253508cfcb','{"host":"127.0.0.1","changes":{"url":{"old":null,"new":"http://127.0.0.1:8000/delivered"},"eventTypes":{"old":null,"new":["delivered"]},"headers":{"old":null,"new":{"X-Key":"********"}},"secret":{"old":null,"new":"********"}}}');
INSERT INTO "hookline_audit" VALUES('aud_01a2d7e9758814dc253508cfce','acme',1798918731144,'webhook.created','test','wh_01a2d7e9758814dc253508cfcd','{"host":"127.0.0.1","changes":{"url":{"old":null,"new":"http://127.0.0.1:8000/failed"},"eventTypes":{"old":null,"new":["failed"]},"headers":{"old":null,"new":{"X-Key":"********"}},"secret":{"old":null,"new":"********"}}}');
INSERT INTO "hookline_audit" VALUES('aud_01a2d7e9758814dc253508cfd0','acme',1798918731144,'webhook.created','test','wh_01a2d7e9758814dc253508cfcf','{"host":"127.0.0.1","changes":{"url":{"old":null,"new":"http://127.0.0.1:8000/exhausted"},"eventTypes":{"old":null,"new":["exhausted"]},"retryPolicy":{"old":null,"new":{"waitsMs":[],"jitter":0}},"headers":{"old":null,"new":{"X-Key":"********"}},"secret":{"old":null,"new":"********"}}}');
INSERT INTO "hookline_audit" VALUES('aud_01a2d7e9758814dc253508cfd2','acme',1798918731144,'webhook.created','test','wh_01a2d7e9758814dc253508cfd1','{"host":"127.0.0.1","changes":{"url":{"old":null,"new":"http://127.0.0.1:8000/paused"},"eventTypes":{"old":null,"new":["paused"]},"retryPolicy":{"old":null,"new":"extended"},"headers":{"old":null,"new":{"X-Key":"********"}},"secret":{"old":null,"new":"********"}}}');
INSERT INTO "hookline_audit" VALUES('aud_01a2d7e9758814dc253508cfd4','acme',1798918731144,'webhook.created','test','wh_01a2d7e9758814dc253508cfd3','{"host":"127.0.0.1","changes":{"url":{"old":null,"new":"http://127.0.0.1:8000/retrying"},"eventTypes":{"old":null,"new":["retrying"]},"retryPolicy":{"old":null,"new":{"waitsMs":[30000],"jitter":0}},"headers":{"old":null,"new":{"X-Key":"********"}},"ordered":{"old":null,"new":true},"secret":{"old":null,"new":"********"}}}');
INSERT INTO "hookline_audit" VALUES('aud_01a2d7e9758814dc253508cfd6','acme',1798918731144,'webhook.created','test','wh_01a2d7e9758814dc253508cfd5','{"host":"127.0.0.1","changes":{"url":{"old":null,"new":"http://127.0.0.1:8000/delivering"},"eventTypes":{"old":null,"new":["delivering"]},"headers":{"old":null,"new":{"X-Key":"********"}},"secret":{"old":null,"new":"********"}}}');
INSERT INTO "hookline_audit" VALUES('aud_01a2d7e9758814dc253508cfd7','acme',1798918731144,'webhook.secret_rotated','test','wh_01a2d7e9758814dc253508cfcb','{"overlapSeconds":86400,"changes":{"secret":{"old":"********","new":"********"}}}');
INSERT INTO "hookline_audit" VALUES('aud_01a2d7e9758814dc253508cfe4','acme',1798918731144,'webhook.failing','hookline','wh_01a2d7e9758814dc253508cfcf','{"reason":"retries_exhausted"}');
INSERT INTO "hookline_audit" VALUES('aud_01a2d7e9758814dc253508cfe8','acme',1798918731144,'webhook.failing','hookline','wh_01a2d7e9758814dc253508cfcd','{"reason":"rejected"}');
INSERT INTO "hookline_audit" VALUES('aud_01a2d7e9758814dc253508cfeb','acme',1798918731144,'webhook.paused','hookline','wh_01a2d7e9758814dc253508cfd1','{"reason":"gone","changes":{"disabled":{"old":false,"new":true}}}');
CREATE TABLE hookline_challenges (
	id TEXT NOT NULL, 
	workspace TEXT NOT NULL, 
	host TEXT NOT NULL, 
	at BIGINT NOT NULL, 
	PRIMARY KEY (id)
)
 WITHOUT ROWID

;
INSERT INTO "hookline_challenges" VALUES('chal_01a2d7e971a06d08a1e4f3135f','globex','127.0.0.1',1798918730144);
CREATE TABLE hookline_constants (
	id TEXT NOT NULL, 
	workspace TEXT NOT NULL, 
	webhook_id TEXT, 
	value TEXT NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "hookline_constants" VALUES('#.34588mgMYYcKmct','globex','wh_01a2d7e965e86cb051d520a099','{"waitsMs":[3600000],"maxAttempts":2,"jitter":0.0,"timeoutMs":15000,"retryOn":["5xx","408","429"],"maxRetryAfterMs":86400000,"pauseOnGone":false,"maxElapsedMs":32400000,"backoff":"fixed"}');
INSERT INTO "hookline_constants" VALUES('#.345jDdkfmubw5H1','globex','wh_01a2d7e965e86cb051d520a09d','{"waitsMs":[3600000],"maxAttempts":2,"jitter":0.0,"timeoutMs":15000,"retryOn":["5xx","408","429"],"maxRetryAfterMs":86400000,"pauseOnGone":false,"maxElapsedMs":32400000,"backoff":"fixed"}');
INSERT INTO "hookline_constants" VALUES('#.345yFn4YTB5UnZN','globex','wh_01a2d7e965e86cb051d520a0a1','{"waitsMs":[3600000],"maxAttempts":2,"jitter":0.0,"timeoutMs":15000,"retryOn":["5xx","408","429"],"maxRetryAfterMs":86400000,"pauseOnGone":false,"maxElapsedMs":32400000,"backoff":"fixed"}');
INSERT INTO "hookline_constants" VALUES('#.3458bMmEviXAxyZ','globex','wh_01a2d7e965e86cb051d520a0a5','{"waitsMs":[3600000],"maxAttempts":2,"jitter":0.0,"timeoutMs":15000,"retryOn":["5xx","408","429"],"maxRetryAfterMs":86400000,"pauseOnGone":false,"maxElapsedMs":32400000,"backoff":"fixed"}');
INSERT INTO "hookline_constants" VALUES('#.345MSfcVmn+bD1f','globex','wh_01a2d7e965e86cb051d520a0a9','{"waitsMs":[3600000],"maxAttempts":2,"jitter":0.0,"timeoutMs":15000,"retryOn":["5xx","408","429"],"maxRetryAfterMs":86400000,"pauseOnGone":false,"maxElapsedMs":32400000,"backoff":"fixed"}');
INSERT INTO "hookline_constants" VALUES('#.345FmPH7fr24n1k','globex','wh_01a2d7e965e86cb051d520a0ae','{"waitsMs":[3600000],"maxAttempts":2,"jitter":0.0,"timeoutMs":15000,"retryOn":["5xx","408","429"],"maxRetryAfterMs":86400000,"pauseOnGone":false,"maxElapsedMs":32400000,"backoff":"fixed"}');
INSERT INTO "hookline_constants" VALUES('#.345Atn8YdhaE0ud','globex','wh_01a2d7e965e86cb051d520a0b2','{"waitsMs":[3600000],"maxAttempts":2,"jitter":0.0,"timeoutMs":15000,"retryOn":["5xx","408","429"],"maxRetryAfterMs":86400000,"pauseOnGone":false,"maxElapsedMs":32400000,"backoff":"fixed"}');
INSERT INTO "hookline_constants" VALUES('#.345K/Acfpzt5ZxL','globex','wh_01a2d7e965e86cb051d520a0ba','{"waitsMs":[],"maxAttempts":1,"jitter":0.0,"timeoutMs":15000,"retryOn":["5xx","408","429"],"maxRetryAfterMs":86400000,"pauseOnGone":false,"maxElapsedMs":75000,"backoff":"none"}');
INSERT INTO "hookline_constants" VALUES('#.345TrpAyh15w99U','globex','wh_01a2d7e965e86cb051d520a09d','{"url":"http://127.0.0.1:8000/filtered","headers":{"User-Agent":"Hookline/1.2.0","Accept-Encoding":"identity","Content-Type":5,"webhook-id":0,"webhook-timestamp":4,"webhook-signature":null,"Hookline-Event-Id":0,"Hookline-Event-Type":1,"Hookline-Delivery-Id":2,"Hookline-Attempt":3}}');
INSERT INTO "hookline_constants" VALUES('#.3454FCZYn90zd/l','globex','wh_01a2d7e965e86cb051d520a0a1','{"url":"http://127.0.0.1:8000/authorised","headers":{"User-Agent":"Hookline/1.2.0","Accept-Encoding":"identity","Authorization":"Bearer ********","Content-Type":5,"webhook-id":0,"webhook-timestamp":4,"webhook-signature":null,"Hookline-Event-Id":0,"Hookline-Event-Type":1,"Hookline-Delivery-Id":2,"Hookline-Attempt":3}}');
INSERT INTO "hookline_constants" VALUES('#.345ZDKdDGAzng1+','globex','wh_01a2d7e965e86cb051d520a0a5','{"url":"http://127.0.0.1:8000/********","headers":{"User-Agent":"Hookline/1.2.0","Accept-Encoding":"identity","Content-Type":null,"webhook-id":0,"webhook-timestamp":4,"svix-id":0,"svix-timestamp":4,"svix-signature":null,"webhook-signature":null,"X-Signature":null,"Hookline-Event-Id":0,"Hookline-Event-Type":1,"Hookline-Delivery-Id":2,"Hookline-Attempt":3},"method":"PUT"}');
INSERT INTO "hookline_constants" VALUES('#.345MeM4/+SDIcft','globex','wh_01a2d7e965e86cb051d520a0ae','{"url":"http://127.0.0.1:8000/sqs","headers":{"Hookline-Event-Id":0,"Hookline-Event-Type":1,"webhook-id":0,"webhook-timestamp":4,"webhook-signature":null,"Content-Type":5,"Hookline-Delivery-Id":2,"Hookline-Attempt":3},"method":"SendMessage"}');
INSERT INTO "hookline_constants" VALUES('#.345b0EBnVyQrY8l','globex','wh_01a2d7e965e86cb051d520a0b2','{"url":"http://127.0.0.1:8000","headers":{},"method":"PutEvents"}');
INSERT INTO "hookline_constants" VALUES('#.345iUquMfdwIxyZ','globex','wh_01a2d7e965e86cb051d520a0ba','{"url":"http://127.0.0.1:8000/exhausted","headers":{"User-Agent":"Hookline/1.2.0","Accept-Encoding":"identity","Content-Type":5,"webhook-id":0,"webhook-timestamp":4,"webhook-signature":null,"Hookline-Event-Id":0,"Hookline-Event-Type":1,"Hookline-Delivery-Id":2,"Hookline-Attempt":3}}');
INSERT INTO "hookline_constants" VALUES('#.345qCAsJInOfsAg','globex','wh_01a2d7e965e86cb051d520a0c4','{"url":"http://127.0.0.1:8000/sent","headers":{"User-Agent":"Hookline/1.2.0","Accept-Encoding":"identity","X-Key":"********","Content-Type":5,"webhook-id":0,"webhook-timestamp":4,"svix-id":0,"svix-timestamp":4,"svix-signature":null,"webhook-signature":null,"Hookline-Event-Id":0,"Hookline-Event-Type":1,"Hookline-Delivery-Id":2,"Hookline-Attempt":3}}');
INSERT INTO "hookline_constants" VALUES('#.3458NyLvTXkXMPv','globex','wh_01a2d7e965e86cb051d520a0c6','{"url":"http://127.0.0.1:8000/switched-off","headers":{"User-Agent":"Hookline/1.2.0","Accept-Encoding":"identity","X-Key":"********","Content-Type":5,"webhook-id":0,"webhook-timestamp":4,"svix-id":0,"svix-timestamp":4,"svix-signature":null,"webhook-signature":null,"Hookline-Event-Id":0,"Hookline-Event-Type":1,"Hookline-Delivery-Id":2,"Hookline-Attempt":3}}');
INSERT INTO "hookline_constants" VALUES('#.345eftbShMgPLd9','globex','wh_01a2d7e965e86cb051d520a0c6','{"url":"http://127.0.0.1:8000/switched-off","headers":{"User-Agent":"Hookline/1.2.0","Accept-Encoding":"identity","X-Key":"********","Content-Type":null,"webhook-id":0,"webhook-timestamp":4,"svix-id":0,"svix-timestamp":4,"svix-signature":null,"webhook-signature":null,"Hookline-Event-Id":0,"Hookline-Event-Type":1,"Hookline-Delivery-Id":2,"Hookline-Attempt":3}}');
INSERT INTO "hookline_constants" VALUES('#.345q7aLlWGZC4R6','globex','wh_01a2d7e965e86cb051d520a099','{"url":"http://127.0.0.1:8000/scripted","headers":{"User-Agent":"Hookline/1.2.0","Accept-Encoding":"identity","Content-Type":5,"webhook-id":0,"webhook-timestamp":4,"webhook-signature":null,"Hookline-Event-Id":0,"Hookline-Event-Type":1,"Hookline-Delivery-Id":2,"Hookline-Attempt":3}}');
INSERT INTO "hookline_constants" VALUES('#.345b2ACZw9/mV/S','globex','wh_01a2d7e965e86cb051d520a0c4','{"waitsMs":[],"maxAttempts":1,"jitter":0.1,"timeoutMs":15000,"retryOn":["3xx","4xx","5xx"],"maxRetryAfterMs":86400000,"pauseOnGone":false,"maxElapsedMs":16000,"backoff":"none"}');
INSERT INTO "hookline_constants" VALUES('#.34523KlfUkQ+02z','globex','wh_01a2d7e96db866ea361ac27508','{"waitsMs":[3600000],"maxAttempts":2,"jitter":0.0,"timeoutMs":15000,"retryOn":["5xx","408","429"],"maxRetryAfterMs":86400000,"pauseOnGone":false,"maxElapsedMs":32400000,"backoff":"fixed"}');
INSERT INTO "hookline_constants" VALUES('#.345fxnirqq/8l9g','globex','wh_01a2d7e96db866ea361ac2750c','{"waitsMs":[3600000],"maxAttempts":2,"jitter":0.0,"timeoutMs":15000,"retryOn":["5xx","408","429"],"maxRetryAfterMs":86400000,"pauseOnGone":false,"maxElapsedMs":32400000,"backoff":"fixed"}');
INSERT INTO "hookline_constants" VALUES('#.3453G0QqYmevf2l','globex','wh_01a2d7e96db866ea361ac27518','{"waitsMs":[3600000],"maxAttempts":2,"jitter":0.0,"timeoutMs":15000,"retryOn":["5xx","408","429"],"maxRetryAfterMs":86400000,"pauseOnGone":false,"maxElapsedMs":32400000,"backoff":"fixed"}');
INSERT INTO "hookline_constants" VALUES('#.345R3fUarMysyi9','globex','wh_01a2d7e96db866ea361ac27508','{"url":"http://127.0.0.1:8000/versioned","headers":{"User-Agent":"Hookline/1.2.0","Accept-Encoding":"identity","Content-Type":5,"webhook-id":0,"webhook-timestamp":4,"webhook-signature":null,"Hookline-Event-Id":0,"Hookline-Event-Type":1,"Hookline-Delivery-Id":2,"Hookline-Attempt":3,"Hookline-Api-Version":null}}');
INSERT INTO "hookline_constants" VALUES('#.345QvsSVxsI7UJJ','globex','wh_01a2d7e96db866ea361ac2750c','{"url":"http://127.0.0.1:8000/batched","headers":{"User-Agent":"Hookline/1.2.0","Accept-Encoding":"identity","Content-Type":5,"webhook-id":0,"webhook-timestamp":4,"webhook-signature":null,"Hookline-Event-Id":0,"Hookline-Event-Type":1,"Hookline-Delivery-Id":0,"Hookline-Attempt":3,"Hookline-Batch-Size":null},"is_batch":true}');
INSERT INTO "hookline_constants" VALUES('#.345n7jP2iYwWuJV','globex','wh_01a2d7e96db866ea361ac27518','{"url":"http://127.0.0.1:8000/escalated","headers":{"User-Agent":"Hookline/1.2.0","Accept-Encoding":"identity","Authorization":"Bearer ********","Content-Type":5,"webhook-id":0,"webhook-timestamp":4,"webhook-signature":null,"Hookline-Event-Id":0,"Hookline-Event-Type":1,"Hookline-Delivery-Id":2,"Hookline-Attempt":3}}');
INSERT INTO "hookline_constants" VALUES('#.345Qd30SbJfaW6i','globex','wh_01a2d7e96db866ea361ac27514','{"waitsMs":[3600000],"maxAttempts":2,"jitter":0.0,"timeoutMs":15000,"retryOn":["5xx","408","429"],"maxRetryAfterMs":86400000,"pauseOnGone":false,"maxElapsedMs":32400000,"backoff":"fixed"}');
INSERT INTO "hookline_constants" VALUES('#.345KXbriYWGV7hd','globex','wh_01a2d7e96db866ea361ac27516','{"waitsMs":[3600000],"maxAttempts":2,"jitter":0.0,"timeoutMs":15000,"retryOn":["5xx","408","429"],"maxRetryAfterMs":86400000,"pauseOnGone":false,"maxElapsedMs":32400000,"backoff":"fixed"}');
INSERT INTO "hookline_constants" VALUES('#.345cEujAXL6fl0r','globex','wh_01a2d7e971a06d08a1e4f3135a','{"waitsMs":[3600000],"maxAttempts":2,"jitter":0.0,"timeoutMs":15000,"retryOn":["5xx","408","429"],"maxRetryAfterMs":86400000,"pauseOnGone":false,"maxElapsedMs":32400000,"backoff":"fixed"}');
INSERT INTO "hookline_constants" VALUES('#.3452NAKOy4K4RcH','acme','wh_01a2d7e9758814dc253508cfcf','{"waitsMs":[],"maxAttempts":1,"jitter":0.0,"timeoutMs":15000,"retryOn":["5xx","408","429"],"maxRetryAfterMs":86400000,"pauseOnGone":false,"maxElapsedMs":75000,"backoff":"none"}');
INSERT INTO "hookline_constants" VALUES('#.345lIKNE07AFhqz','acme','wh_01a2d7e9758814dc253508cfd3','{"waitsMs":[30000],"maxAttempts":2,"jitter":0.0,"timeoutMs":15000,"retryOn":["5xx","408","429"],"maxRetryAfterMs":86400000,"pauseOnGone":false,"maxElapsedMs":86490000,"backoff":"fixed"}');
INSERT INTO "hookline_constants" VALUES('#.345VQf9VjaiujM6','acme','wh_01a2d7e9758814dc253508cfcb','{"url":"http://127.0.0.1:8000/delivered","headers":{"User-Agent":"Hookline/1.2.0","Accept-Encoding":"identity","X-Key":"********","Content-Type":5,"webhook-id":0,"webhook-timestamp":4,"webhook-signature":null,"Hookline-Event-Id":0,"Hookline-Event-Type":1,"Hookline-Delivery-Id":2,"Hookline-Attempt":3}}');
INSERT INTO "hookline_constants" VALUES('#.345/8R2xjCjc1Ni','acme','wh_01a2d7e9758814dc253508cfcd','{"url":"http://127.0.0.1:8000/failed","headers":{"User-Agent":"Hookline/1.2.0","Accept-Encoding":"identity","X-Key":"********","Content-Type":5,"webhook-id":0,"webhook-timestamp":4,"webhook-signature":null,"Hookline-Event-Id":0,"Hookline-Event-Type":1,"Hookline-Delivery-Id":2,"Hookline-Attempt":3}}');
INSERT INTO "hookline_constants" VALUES('#.3456UO9Lv0nruRj','acme','wh_01a2d7e9758814dc253508cfcf','{"url":"http://127.0.0.1:8000/exhausted","headers":{"User-Agent":"Hookline/1.2.0","Accept-Encoding":"identity","X-Key":"********","Content-Type":5,"webhook-id":0,"webhook-timestamp":4,"webhook-signature":null,"Hookline-Event-Id":0,"Hookline-Event-Type":1,"Hookline-Delivery-Id":2,"Hookline-Attempt":3}}');
INSERT INTO "hookline_constants" VALUES('#.345+pLC8c45Hdt9','acme','wh_01a2d7e9758814dc253508cfd1','{"url":"http://127.0.0.1:8000/paused","headers":{"User-Agent":"Hookline/1.2.0","Accept-Encoding":"identity","X-Key":"********","Content-Type":5,"webhook-id":0,"webhook-timestamp":4,"webhook-signature":null,"Hookline-Event-Id":0,"Hookline-Event-Type":1,"Hookline-Delivery-Id":2,"Hookline-Attempt":3}}');
INSERT INTO "hookline_constants" VALUES('#.345eFdZLHLSAu0A','acme','wh_01a2d7e9758814dc253508cfd3','{"url":"http://127.0.0.1:8000/retrying","headers":{"User-Agent":"Hookline/1.2.0","Accept-Encoding":"identity","X-Key":"********","Content-Type":5,"webhook-id":0,"webhook-timestamp":4,"webhook-signature":null,"Hookline-Event-Id":0,"Hookline-Event-Type":1,"Hookline-Delivery-Id":2,"Hookline-Attempt":3}}');
INSERT INTO "hookline_constants" VALUES('#.3453WKAVjxJEdFV','acme','wh_01a2d7e9758814dc253508cfd5','{"url":"http://127.0.0.1:8000/delivering","headers":{"User-Agent":"Hookline/1.2.0","Accept-Encoding":"identity","X-Key":"********","Content-Type":5,"webhook-id":0,"webhook-timestamp":4,"webhook-signature":null,"Hookline-Event-Id":0,"Hookline-Event-Type":1,"Hookline-Delivery-Id":2,"Hookline-Attempt":3}}');
CREATE TABLE hookline_deliveries (
	id TEXT NOT NULL, 
	workspace TEXT NOT NULL, 
	webhook_id TEXT, 
	event_key TEXT NOT NULL, 
	event_type TEXT NOT NULL, 
	"trigger" TEXT NOT NULL, 
	replay_of TEXT, 
	policy TEXT NOT NULL, 
	payload_format TEXT NOT NULL, 
	created_at BIGINT NOT NULL, 
	status TEXT DEFAULT 'pending' NOT NULL, 
	reason TEXT, 
	attempt_count INTEGER DEFAULT 0 NOT NULL, 
	last_status INTEGER, 
	last_duration_ms INTEGER, 
	deadline_at BIGINT, 
	completed_at BIGINT, 
	resolved_at BIGINT, scheduled_at BIGINT, started_at BIGINT, request TEXT, resent BOOLEAN, response TEXT, api_version TEXT, 
	PRIMARY KEY (id)
);
INSERT INTO "hookline_deliveries" VALUES('dlv_01a2d7e965e86cb051d520a09c','globex','wh_01a2d7e965e86cb051d520a099','globex/evt_01a2d7e965e86cb051d520a09b','scripted','event',NULL,'#.34588mgMYYcKmct','envelope',1798918727144,'retrying',NULL,1,503,0,1798951127144,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "hookline_deliveries" VALUES('dlv_01a2d7e965e86cb051d520a0a0','globex','wh_01a2d7e965e86cb051d520a09d','globex/evt_01a2d7e965e86cb051d520a09f','filtered','event',NULL,'#.345jDdkfmubw5H1','envelope',1798918727144,'retrying',NULL,1,503,11,1798951127144,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "hookline_deliveries" VALUES('dlv_01a2d7e965e86cb051d520a0a4','globex','wh_01a2d7e965e86cb051d520a0a1','globex/evt_01a2d7e965e86cb051d520a0a3','authorised','event',NULL,'#.345yFn4YTB5UnZN','envelope',1798918727144,'retrying',NULL,1,503,12,1798951127144,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "hookline_deliveries" VALUES('dlv_01a2d7e965e86cb051d520a0a8','globex','wh_01a2d7e965e86cb051d520a0a5','globex/evt_01a2d7e965e86cb051d520a0a7','shaped','event',NULL,'#.3458bMmEviXAxyZ','envelope',1798918727144,'retrying',NULL,1,503,10,1798951127144,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "hookline_deliveries" VALUES('dlv_01a2d7e965e86cb051d520a0ad','globex','wh_01a2d7e965e86cb051d520a0a9','globex/evt_01a2d7e965e86cb051d520a0ac','held','event',NULL,'#.345MSfcVmn+bD1f','envelope',1798918727144,'pending',NULL,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "hookline_deliveries" VALUES('dlv_01a2d7e965e86cb051d520a0b1','globex','wh_01a2d7e965e86cb051d520a0ae','globex/evt_01a2d7e965e86cb051d520a0b0','sqs','event',NULL,'#.345FmPH7fr24n1k','envelope',1798918727144,'retrying',NULL,1,503,12,1798951127144,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "hookline_deliveries" VALUES('dlv_01a2d7e965e86cb051d520a0b5','globex','wh_01a2d7e965e86cb051d520a0b2','globex/evt_01a2d7e965e86cb051d520a0b4','eventbridge','event',NULL,'#.345Atn8YdhaE0ud','envelope',1798918727144,'retrying',NULL,1,503,12,1798951127144,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "hookline_deliveries" VALUES('dlv_01a2d7e965e86cb051d520a0b8','globex','wh_01a2d7e965e86cb051d520a099','globex/cancelled','scripted','event',NULL,'#.34588mgMYYcKmct','envelope',1798918727144,'failed','cancelled',1,503,0,1798951127144,1798918728144,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "hookline_deliveries" VALUES('dlv_01a2d7e965e86cb051d520a0b9','globex','wh_01a2d7e965e86cb051d520a099','globex/erased','scripted','event',NULL,'#.34588mgMYYcKmct','envelope',1798918727144,'failed','cancelled',1,503,0,1798951127144,1798918728144,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "hookline_deliveries" VALUES('dlv_01a2d7e965e86cb051d520a0bc','globex','wh_01a2d7e965e86cb051d520a0ba','globex/dead','exhausted','event',NULL,'#.345K/Acfpzt5ZxL','envelope',1798918727144,'exhausted','retries_exhausted',1,503,10,1798918802144,1798918727144,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "hookline_deliveries" VALUES('dlv_01a2d7e965e86cb051d520a0bd','globex','wh_01a2d7e965e86cb051d520a0ba','globex/resolved','exhausted','event',NULL,'#.345K/Acfpzt5ZxL','envelope',1798918727144,'exhausted','retries_exhausted',1,503,10,1798918802144,1798918727144,1798918728144,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "hookline_deliveries" VALUES('dlv_01a2d7e965e86cb051d520a0cb','globex','wh_01a2d7e965e86cb051d520a0c4','globex/evt_01a2d7e965e86cb051d520a0ca','sent','event',NULL,'extended','raw',1798918727144,'delivered',NULL,1,200,10,1799705177144,1798918727144,NULL,NULL,1798918727144,'#.345qCAsJInOfsAg
9
rVWfTiIg7nMXMweH/gWgZfWiLkocqGa09IBVOTn1U+I=
v1,3h339B8MuaoNhNRCRKcKLNVsSZAeoQJhCuMb3WZCf/M= v1,eKS3pO0gWBEi3iX0J8CdFB1D3bNogDkTIFiXm39Bhz0=
v1,3h339B8MuaoNhNRCRKcKLNVsSZAeoQJhCuMb3WZCf/M= v1,eKS3pO0gWBEi3iX0J8CdFB1D3bNogDkTIFiXm39Bhz0=',NULL,'[{},""]',NULL);
INSERT INTO "hookline_deliveries" VALUES('dlv_01a2d7e965e86cb051d520a0cd','globex','wh_01a2d7e965e86cb051d520a0c6','globex/evt_01a2d7e965e86cb051d520a0cc','switched-off','event',NULL,'extended','raw',1798918727144,'delivered',NULL,1,200,9,1799705177144,1798918727144,NULL,NULL,1798918727144,'#.3458NyLvTXkXMPv
9
691Xjv1BaRBJEZlKaiNpAZZXwTpNNdJXJszeVwACHDI=
v1,XyGtNJYsPajOs57IeUkmHHkbWffy7tHP+CTE2AwpeA8=
v1,XyGtNJYsPajOs57IeUkmHHkbWffy7tHP+CTE2AwpeA8=',NULL,'[{},""]',NULL);
INSERT INTO "hookline_deliveries" VALUES('dlv_01a2d7e965e86cb051d520a0cf','globex','wh_01a2d7e965e86cb051d520a0c6','globex/evt_01a2d7e965e86cb051d520a0ce','switched-off','event',NULL,'extended','raw',1798918727144,'delivered',NULL,1,200,12,1799705177144,1798918727144,NULL,NULL,1798918727144,'#.345eftbShMgPLd9
3
HrfFTVKDG7/olCrwscVrdAlSOlntbKmcEXT+9+sywbU=
text/csv
v1,bpC8gX9Vtcs1/x55aa7crqO3FhnWqEQfWBRd4u1rMT0=
v1,bpC8gX9Vtcs1/x55aa7crqO3FhnWqEQfWBRd4u1rMT0=',NULL,'!QLy+tron2scejEPtUum1Az+R3XOf8yROgHdzlOL8oSTdQ9Zwy12f0lDjOqflIcljJ8DnpUXpUPnVgBsI+g==',NULL);
INSERT INTO "hookline_deliveries" VALUES('dlv_01a2d7e969d0535dfddb530193','globex','wh_01a2d7e965e86cb051d520a0ba','globex/resolved','exhausted','replay','dlv_01a2d7e965e86cb051d520a0bd','#.345K/Acfpzt5ZxL','envelope',1798918728144,'delivered',NULL,1,200,0,1798918803144,1798918728144,NULL,NULL,1798918728144,'#.345iUquMfdwIxyZ
118
O69bGiOcBZ/JtpT30znrlSQctHytLXmEg+Ym6A8MdEQ=
v1,Q6o9ivpmex5SU2MlsgOV5DaA+ffKk4oBE3Lk0bIKKck=',NULL,'!5nc6q27HOsumGGKUcKRXKw0eN7/y564LRgpUo3ncpTwv48Pu98mwcUi8VCo+SdHHPFMjx9gFGQ==',NULL);
INSERT INTO "hookline_deliveries" VALUES('dlv_01a2d7e969d0535dfddb530198','globex','wh_01a2d7e965e86cb051d520a0c4','globex/test_01a2d7e969d0535dfddb530197','sent','test',NULL,'#.345b2ACZw9/mV/S','raw',1798918728144,'delivered',NULL,1,200,1,1798918744144,1798918728144,NULL,NULL,1798918728144,'{"url":"http://127.0.0.1:8000/sent","headers":{"User-Agent":"Hookline/1.2.0","Accept-Encoding":"identity","X-Key":"********","Content-Type":"application/json","webhook-id":"test_01a2d7e969d0535dfddb530197","webhook-timestamp":"1798918728","svix-id":"test_01a2d7e969d0535dfddb530197","svix-timestamp":"1798918728","svix-signature":"v1,ZU5Zsr9ov2z3gdx4Aq8lsaxV7vVBUkog82Y25u47yLY= v1,8XJq6NI5cKbM0Mi+hRgT9RfoeAj4ulGmCrmnVv/xA2g=","webhook-signature":"v1,ZU5Zsr9ov2z3gdx4Aq8lsaxV7vVBUkog82Y25u47yLY= v1,8XJq6NI5cKbM0Mi+hRgT9RfoeAj4ulGmCrmnVv/xA2g=","Hookline-Event-Id":"test_01a2d7e969d0535dfddb530197","Hookline-Event-Type":"sent","Hookline-Delivery-Id":"dlv_01a2d7e969d0535dfddb530198","Hookline-Attempt":"1"},"bodyDigest":"sha256:158ff90dff620c2865a550808e608c25ced202bc435a0db55a4c9ead4398d3c4","bytes":7}',NULL,'!5s1n/+IeGhYLTW3qsewtnYjZTFKxQMPDRrS2EVlGFzRuW2mx8Wm9638k2xOEAaITtu98ZHnBGROHvqpt9A==',NULL);
INSERT INTO "hookline_deliveries" VALUES('dlv_01a2d7e969d0535dfddb53019b','globex','wh_01a2d7e965e86cb051d520a0c6','globex/evt_01a2d7e965e86cb051d520a0ce','switched-off','replay','dlv_01a2d7e965e86cb051d520a0cf','extended','raw',1798918728144,'delivered',NULL,1,200,0,1799705178144,1798918728144,NULL,NULL,1798918728144,'#.345eftbShMgPLd9
3
HrfFTVKDG7/olCrwscVrdAlSOlntbKmcEXT+9+sywbU=
text/csv
v1,fpBJfoSfyKH4Yg9LxRxuQyAzE8+VE2kB+kWy1NUkJ5Q=
v1,fpBJfoSfyKH4Yg9LxRxuQyAzE8+VE2kB+kWy1NUkJ5Q=',NULL,'!5nc6q27HOsumGGKVoRSZiZWQDD9eHGRFJmCHxWHczcqFepTg8mgTGzPeYiWWmpgx9MYEhKXXgu5gTP7qkA==',NULL);
INSERT INTO "hookline_deliveries" VALUES('dlv_01a2d7e96db866ea361ac27505','globex','wh_01a2d7e965e86cb051d520a0c6','globex/evt_01a2d7e96db866ea361ac27504','switched-off','event',NULL,'extended','raw',1798918729144,'delivered',NULL,1,200,1,1799705179144,1798918729144,NULL,NULL,1798918729144,'#.345eftbShMgPLd9
3
cHoYWTVIvLuwC1ZbRPzn/dVzgRqPXqnrUku3AryClNE=
text/csv
v1,Qczys6fIuBpOqL9MqXZ6XcZxgP613Xv7w20OEuPdkkc=
v1,Qczys6fIuBpOqL9MqXZ6XcZxgP613Xv7w20OEuPdkkc=',NULL,'!n1Gr7fDaAztimqbF8MN0W3X4PjwA3FHZdEyyxD9VQgW9HK9q1IjwGQa0CFbbjd+GROoJdi+VK0Qwy96UwA==',NULL);
INSERT INTO "hookline_deliveries" VALUES('dlv_01a2d7e96db866ea361ac2750b','globex','wh_01a2d7e96db866ea361ac27508','globex/evt_01a2d7e96db866ea361ac2750a','versioned','event',NULL,'#.34523KlfUkQ+02z','envelope',1798918729144,'retrying',NULL,1,503,1,1798951129144,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'2026-06');
INSERT INTO "hookline_deliveries" VALUES('dlv_01a2d7e96db866ea361ac2750f','globex','wh_01a2d7e96db866ea361ac2750c','globex/evt_01a2d7e96db866ea361ac2750e','batched','event',NULL,'#.345fxnirqq/8l9g','envelope',1798918729144,'retrying',NULL,1,503,1,1798951129144,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "hookline_deliveries" VALUES('dlv_01a2d7e96db866ea361ac27511','globex','wh_01a2d7e96db866ea361ac2750c','globex/evt_01a2d7e96db866ea361ac27510','batched','event',NULL,'#.345fxnirqq/8l9g','envelope',1798918729144,'retrying',NULL,1,503,1,1798951129144,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "hookline_deliveries" VALUES('dlv_01a2d7e96db866ea361ac27513','globex','wh_01a2d7e96db866ea361ac2750c','globex/evt_01a2d7e96db866ea361ac27512','batched','event',NULL,'#.345fxnirqq/8l9g','envelope',1798918729144,'retrying',NULL,1,503,1,1798951129144,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "hookline_deliveries" VALUES('dlv_01a2d7e96db866ea361ac2751b','globex','wh_01a2d7e96db866ea361ac27518','globex/evt_01a2d7e96db866ea361ac2751a','escalated','event',NULL,'#.3453G0QqYmevf2l','envelope',1798918729144,'failed','rejected',1,404,1,1798951129144,1798918729144,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "hookline_deliveries" VALUES('dlv_01a2d7e971a06d08a1e4f31354','globex','wh_01a2d7e96db866ea361ac27514','globex/evt_01a2d7e971a06d08a1e4f31353','s3','event',NULL,'#.345Qd30SbJfaW6i','envelope',1798918730144,'pending',NULL,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "hookline_deliveries" VALUES('dlv_01a2d7e971a06d08a1e4f31356','globex','wh_01a2d7e96db866ea361ac27516','globex/evt_01a2d7e971a06d08a1e4f31355','pubsub','event',NULL,'#.345KXbriYWGV7hd','envelope',1798918730144,'pending',NULL,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "hookline_deliveries" VALUES('dlv_01a2d7e971a06d08a1e4f3135e','globex','wh_01a2d7e971a06d08a1e4f3135a','globex/evt_01a2d7e971a06d08a1e4f3135d','unverified','event',NULL,'#.345cEujAXL6fl0r','envelope',1798918730144,'pending',NULL,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "hookline_deliveries" VALUES('dlv_01a2d7e971a06d08a1e4f31361','globex','wh_01a2d7e965e86cb051d520a099','globex/not-yet-scripted','scripted','event',NULL,'#.34588mgMYYcKmct','envelope',1798918730144,'pending',NULL,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "hookline_deliveries" VALUES('dlv_01a2d7e9758814dc253508cfd9','acme','wh_01a2d7e9758814dc253508cfcb','acme/evt_01a2d7e9758814dc253508cfd8','delivered','event',NULL,'standard','envelope',1798918731144,'delivered',NULL,1,200,3,1799532351144,1798918731144,NULL,NULL,1798918731144,'#.345VQf9VjaiujM6
140
zLz8bGHqB75TKNgZy2D2ELz7P2V0U2hJwlcUcMGh5Ws=
v1,yLGQppRhvN7aImCe9tlZiQ+IX//rmCU2JXaPrQIDuOQ= v1,qABxGAytyOvxYovs8FgAdFVV4MYT4ouH+faoID7UfKk=',NULL,'[{"content-length":"0"},""]',NULL);
INSERT INTO "hookline_deliveries" VALUES('dlv_01a2d7e9758814dc253508cfdb','acme','wh_01a2d7e9758814dc253508cfcd','acme/evt_01a2d7e9758814dc253508cfda','failed','event',NULL,'standard','envelope',1798918731144,'failed','rejected',1,404,3,1799532351144,1798918731144,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "hookline_deliveries" VALUES('dlv_01a2d7e9758814dc253508cfdd','acme','wh_01a2d7e9758814dc253508cfcf','acme/evt_01a2d7e9758814dc253508cfdc','exhausted','event',NULL,'#.3452NAKOy4K4RcH','envelope',1798918731144,'exhausted','retries_exhausted',1,500,2,1798918806144,1798918731144,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "hookline_deliveries" VALUES('dlv_01a2d7e9758814dc253508cfdf','acme','wh_01a2d7e9758814dc253508cfd1','acme/evt_01a2d7e9758814dc253508cfde','paused','event',NULL,'extended','envelope',1798918731144,'failed','rejected',1,410,3,1799705181144,1798918731144,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "hookline_deliveries" VALUES('dlv_01a2d7e9758814dc253508cfe1','acme','wh_01a2d7e9758814dc253508cfd3','acme/evt_01a2d7e9758814dc253508cfe0','retrying','event',NULL,'#.345lIKNE07AFhqz','envelope',1798918731144,'retrying',NULL,1,503,5,1799005221144,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "hookline_deliveries" VALUES('dlv_01a2d7e9758814dc253508cfe3','acme','wh_01a2d7e9758814dc253508cfd3','acme/evt_01a2d7e9758814dc253508cfe2','retrying','event',NULL,'#.345lIKNE07AFhqz','envelope',1798918731144,'pending',NULL,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "hookline_deliveries" VALUES('dlv_01a2d7e9758814dc253508cff1','acme','wh_01a2d7e9758814dc253508cfd5','acme/evt_01a2d7e9758814dc253508cff0','delivering','event',NULL,'standard','envelope',1798918731144,'pending',NULL,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "hookline_deliveries" VALUES('dlv_01a2d7e9758814dc253508cff3','acme','wh_01a2d7e9758814dc253508cfcb','acme/evt_01a2d7e9758814dc253508cff2','delivered','event',NULL,'standard','envelope',1798918731144,'pending',NULL,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "hookline_deliveries" VALUES('dlv_01a2d7e9758814dc253508cff4','acme',NULL,'acme/evt_01a2d7e9758814dc253508cff2','delivered','event',NULL,'fixed','envelope',1798918731144,'pending',NULL,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
CREATE TABLE hookline_event_blocks (
	workspace TEXT NOT NULL, 
	number BIGINT NOT NULL, 
	earliest BIGINT NOT NULL, 
	latest BIGINT NOT NULL, 
	PRIMARY KEY (workspace, number)
)
 WITHOUT ROWID

;
CREATE TABLE hookline_event_types (
	name TEXT NOT NULL, 
	description TEXT, 
	group_name TEXT, 
	deprecated BOOLEAN NOT NULL, 
	archived BOOLEAN DEFAULT false NOT NULL, 
	created_at BIGINT NOT NULL, 
	updated_at BIGINT NOT NULL, 
	extras TEXT, 
	example TEXT, 
	schema TEXT, 
	PRIMARY KEY (name)
);
INSERT INTO "hookline_event_types" VALUES('filtered','Kept',NULL,0,0,1798918727144,1798918727144,NULL,'{"z":1}','{"type":"object"}');
INSERT INTO "hookline_event_types" VALUES('sent','Sent',NULL,0,0,1798918727144,1798918727144,'{"version":"2","other_schemas":{"1":{"type":"object"}},"feature_flags":["beta"]}',NULL,'{"type":"object","required":["z"]}');
INSERT INTO "hookline_event_types" VALUES('archived','Gone','Old',1,1,1798918727144,1798918727144,NULL,NULL,NULL);
INSERT INTO "hookline_event_types" VALUES('versioned',NULL,NULL,0,0,1798918729144,1798918729144,'{"versions":{"2026-06":{"schema":{"type":"object"},"example":{"old":true}}}}',NULL,'{"type":"object"}');
CREATE TABLE hookline_events (
	"key" TEXT NOT NULL, 
	workspace TEXT NOT NULL, 
	id TEXT NOT NULL, 
	type TEXT NOT NULL, 
	timestamp BIGINT NOT NULL, 
	created_at BIGINT NOT NULL, 
	position BIGINT, 
	source TEXT NOT NULL, 
	alias TEXT, 
	correlation_id TEXT, 
	ordering_key TEXT, 
	job_id TEXT, 
	terminal BOOLEAN NOT NULL, 
	sealed_callback TEXT, 
	traceparent TEXT, 
	size INTEGER NOT NULL, 
	data TEXT NOT NULL, cancelled_at BIGINT, channels TEXT, erased_at BIGINT, external_key TEXT, tags TEXT, content_type TEXT, erase_at BIGINT, versions TEXT, waited_since BIGINT, deliver_at BIGINT, debounce TEXT, superseded_by TEXT, 
	PRIMARY KEY ("key")
);
INSERT INTO "hookline_events" VALUES('globex/evt_01a2d7e965e86cb051d520a09b','globex','evt_01a2d7e965e86cb051d520a09b','scripted',1798918727144,1798918727144,1,'live',NULL,'order-7','one',NULL,0,NULL,NULL,35,'!B0YDHtqeUqfREeOsccTVsmuqnMJ527RJnjcjdrU4S80f1LDC28+LnZbUK24Fk56t4dgPPxJVWHbFejo9vJrN',NULL,'blue',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "hookline_events" VALUES('globex/evt_01a2d7e965e86cb051d520a09f','globex','evt_01a2d7e965e86cb051d520a09f','filtered',1798918727144,1798918727144,2,'live',NULL,'order-7','one',NULL,0,NULL,NULL,35,'!kDGC+QJW9S9bQojw+N+iQwrMn6lg62ChueaMwiBppgHpwCnQe9Q4JxW0OmdzE060Mez062w18nNG4KrVaJDo',NULL,'blue',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "hookline_events" VALUES('globex/evt_01a2d7e965e86cb051d520a0a3','globex','evt_01a2d7e965e86cb051d520a0a3','authorised',1798918727144,1798918727144,3,'live',NULL,'order-7','one',NULL,0,NULL,NULL,35,'!Bk3v1ujlEog8eJ6uBMV4T0LG55EHDjA23L0qqTFLlV9DeSOqqZ04JJXIz1m3nLKNEbWNDVulKSuhLBEw9MED',NULL,'blue',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "hookline_events" VALUES('globex/evt_01a2d7e965e86cb051d520a0a7','globex','evt_01a2d7e965e86cb051d520a0a7','shaped',1798918727144,1798918727144,4,'live',NULL,'order-7','one',NULL,0,NULL,NULL,35,'!ix/egbAwuqg5jO2DpcDdlwdCdZnYF+xzqpVxA248AMojY+LAZF1NDNwdK296N03TMnj4NaFColPvzXUL7fWR',NULL,'blue',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "hookline_events" VALUES('globex/evt_01a2d7e965e86cb051d520a0ac','globex','evt_01a2d7e965e86cb051d520a0ac','held',1798918727144,1798918727144,5,'live',NULL,'order-7','one',NULL,0,NULL,NULL,35,'!vawoQcy527jYQLbdW66jei5QkrwXoNJCk59qLRCAsOvXNvFVpjEhSBd4t6r9gfPI2zKpLgdq+G77t2x+KUDV',NULL,'blue',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "hookline_events" VALUES('globex/evt_01a2d7e965e86cb051d520a0b0','globex','evt_01a2d7e965e86cb051d520a0b0','sqs',1798918727144,1798918727144,6,'live',NULL,'order-7','one',NULL,0,NULL,NULL,35,'!6sgvs8ddlnRi+Th9QtF0D0PN1uRkWbHDt4/mRqMNssWIJJ9+xaOeb4gqRW2bDBF1FGyEKISan2kD9pU6Mlq/',NULL,'blue',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "hookline_events" VALUES('globex/evt_01a2d7e965e86cb051d520a0b4','globex','evt_01a2d7e965e86cb051d520a0b4','eventbridge',1798918727144,1798918727144,7,'live',NULL,'order-7','one',NULL,0,NULL,NULL,35,'!3VGS2HqoAIgReMZDukU0hWWn5nbhReusIwXm50FLq2LaFQdAZV6yi1d+DX+W75dvJhPkUMJQKKK1RBqolAAt',NULL,'blue',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "hookline_events" VALUES('globex/cancelled','globex','cancelled','scripted',1798918727144,1798918727144,8,'live',NULL,NULL,NULL,NULL,0,NULL,NULL,4,'null',1798918728144,NULL,1798918729144,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "hookline_events" VALUES('globex/erased','globex','erased','scripted',1798918727144,1798918727144,9,'live',NULL,NULL,NULL,NULL,0,NULL,NULL,4,'null',1798918728144,NULL,1798918728144,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "hookline_events" VALUES('globex/dead','globex','dead','exhausted',1798918727144,1798918727144,10,'live',NULL,NULL,NULL,NULL,0,NULL,NULL,35,'!Ar9p5I/z9QVzIMJAlLiae19dwr30DCnU4XxD2K5tyej7+x8hJ12+489VFbK5sePsxuSEpJ7pbUZlE8KcG5Ed',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "hookline_events" VALUES('globex/resolved','globex','resolved','exhausted',1798918727144,1798918727144,11,'live',NULL,NULL,NULL,NULL,0,NULL,NULL,35,'!p3tM4byGDsxuXVCU2YzqVpO4+SECvbbmK4uG+7UWFrXcQJ94AK3PrnA3On/Hk+B6TGSbdwHfXki4cRiGr8SK',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "hookline_events" VALUES('globex/evt_01a2d7e965e86cb051d520a0ca','globex','evt_01a2d7e965e86cb051d520a0ca','sent',1798918727144,1798918727144,12,'live','globex/~779257910b9e4fe30ea9d4e9c5ecbaf7',NULL,NULL,NULL,0,NULL,NULL,9,'!yHX2fkANuOTQTEkz29Ld81R67VSb9KGMg+CkVrDZt2/NDRkUTw==',NULL,'blue',NULL,'globex/theirs-1','tagged',NULL,1801510727144,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "hookline_events" VALUES('globex/evt_01a2d7e965e86cb051d520a0cc','globex','evt_01a2d7e965e86cb051d520a0cc','switched-off',1798918727144,1798918727144,13,'live',NULL,NULL,NULL,NULL,0,NULL,NULL,4,'null',1798918728144,NULL,1798918728144,'globex/expunged',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "hookline_events" VALUES('globex/evt_01a2d7e965e86cb051d520a0ce','globex','evt_01a2d7e965e86cb051d520a0ce','switched-off',1798918727144,1798918727144,14,'live',NULL,NULL,NULL,NULL,0,NULL,NULL,5,'!c1SmP9u6PwPL64CzdUSxqtT4obGY4XPDUnLORyFvzH6G',NULL,NULL,NULL,NULL,NULL,'text/csv',NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "hookline_events" VALUES('globex/test_01a2d7e969d0535dfddb530197','globex','test_01a2d7e969d0535dfddb530197','sent',1798918728144,1798918728144,NULL,'test',NULL,NULL,NULL,NULL,0,NULL,NULL,7,'!Z8LObFozoYNJF28AtYGjmrx03q0HtaC3bdx2qq4KTxAnBqU=',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "hookline_events" VALUES('globex/evt_01a2d7e96db866ea361ac27504','globex','evt_01a2d7e96db866ea361ac27504','switched-off',1798918729144,1798918729144,15,'live',NULL,NULL,NULL,NULL,0,NULL,NULL,5,'!il2c9W5xDFpb+7GVqkj13QeO7+WzN0CZdR3CDmhQyjWJ',NULL,NULL,NULL,NULL,NULL,'text/csv',NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "hookline_events" VALUES('globex/evt_01a2d7e96db866ea361ac2750a','globex','evt_01a2d7e96db866ea361ac2750a','versioned',1798918729144,1798918729144,16,'live',NULL,NULL,NULL,NULL,0,NULL,NULL,48,'!tVeWOAa+HKrU/HsuEzoV1OcQhJQaW4tIsEkjm+n+MNHRa9kOQ1MNykmJMvYUduSv0CBwWNaVgqt0Feb+e/e4',NULL,NULL,NULL,'globex/x','a',NULL,1801510729144,'!tVeWOAa+HKrU/Hsv/atb9W5oMUEwW6nzSl7ZWMV+6yxSOn9ON8HZv16xN/8fH+lVGiiYKOM=',NULL,NULL,NULL,NULL);
INSERT INTO "hookline_events" VALUES('globex/evt_01a2d7e96db866ea361ac2750e','globex','evt_01a2d7e96db866ea361ac2750e','batched',1798918729144,1798918729144,17,'live',NULL,NULL,NULL,NULL,0,NULL,NULL,35,'!IXgANeDUWAaNvLemQnhMneNAx17MPP+r3tm+xDE8Lj5Ldoilg9X6Iskfbz5K/mr8hAID32/fFjOXO3bWjNxM',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "hookline_events" VALUES('globex/evt_01a2d7e96db866ea361ac27510','globex','evt_01a2d7e96db866ea361ac27510','batched',1798918729144,1798918729144,18,'live',NULL,NULL,NULL,NULL,0,NULL,NULL,35,'!C+59/xJlCRiaknWe0ByRAedRRwSO1ol/YgpERBizuUajk6DNV1YMipFVtwZt1wI+mqF7QsrJsLaNfRw/e/mr',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "hookline_events" VALUES('globex/evt_01a2d7e96db866ea361ac27512','globex','evt_01a2d7e96db866ea361ac27512','batched',1798918729144,1798918729144,19,'live',NULL,NULL,NULL,NULL,0,NULL,NULL,35,'!emW6MhOgtsJJJ3h6HKcj+T2mH9x4XdQgnXGB0LZ9aqAPJEBa12T8Rmjv2c11i/UI7oYtvA/OtZ0LndFZgXwW',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "hookline_events" VALUES('globex/evt_01a2d7e96db866ea361ac2751a','globex','evt_01a2d7e96db866ea361ac2751a','escalated',1798918729144,1798918729144,20,'live',NULL,NULL,NULL,NULL,0,NULL,NULL,35,'!NVhSqsfo2emA062JpXV4GSooHkpydOc9RExy9cdsgiq7Y/EehrfDF1y6AC0HL3wYb8BCzMMBKKuHjbQ2aZAS',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "hookline_events" VALUES('globex/evt_01a2d7e971a06d08a1e4f31353','globex','evt_01a2d7e971a06d08a1e4f31353','s3',1798918730144,1798918730144,21,'live',NULL,NULL,NULL,NULL,0,NULL,NULL,35,'!yNOaOINR0jyMxQyu5gWt5js4/bl9CnAA16KCP4VgCLj16OqPWmKtPUWyE/r30zgVTGURPUNOzjj/eUvArsIf',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "hookline_events" VALUES('globex/evt_01a2d7e971a06d08a1e4f31355','globex','evt_01a2d7e971a06d08a1e4f31355','pubsub',1798918730144,1798918730144,22,'live',NULL,NULL,NULL,NULL,0,NULL,NULL,35,'!DV+SIN7vnKL3YZkRzYYCsjS2nngzdXkRMDBqBCu/58CDkBxYCt+pO5cQmbFYVjKsjFgILURT4t+Akd1U+LNS',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "hookline_events" VALUES('globex/later','globex','later','waiting',1798920529144,1798920529144,NULL,'live',NULL,NULL,NULL,NULL,0,NULL,NULL,35,'!KTjOqgGxHVP5lA78zPwZrDXOSacHjTook3ApHkofc//Ypq388GBvS2MCtqmKeERsX+wkLSlMA9UkwY+jCIEm',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,1798918730144,1798920529144,NULL,NULL);
INSERT INTO "hookline_events" VALUES('globex/superseded','globex','superseded','waiting',1798918730144,1798918730144,23,'live',NULL,NULL,NULL,NULL,0,NULL,NULL,35,'!04Nbb/BNdM1wzElYh0rFbux9zXyrVB8DcfgMpe2yN0TqE+vebG9QAJPjZ9oaRu9G4+qlmybwqXz+GlJ1nCfg',1798918730144,NULL,NULL,NULL,NULL,NULL,NULL,NULL,1798918730144,NULL,'{"key":"doc-7","waitMs":600000}','last');
INSERT INTO "hookline_events" VALUES('globex/last','globex','last','waiting',1798918730144,1798919330144,NULL,'live',NULL,NULL,NULL,NULL,0,NULL,NULL,35,'!lbBLNTje1YOLDgpgT/eg+cpacDKVok3r6vyJ5K+GQ1lMtB9NAQEE1O7RaW53YR+XADAXcqXgYWRjt3NpGD4Z',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,1798918730144,NULL,'{"key":"doc-7","waitMs":600000}',NULL);
INSERT INTO "hookline_events" VALUES('globex/evt_01a2d7e971a06d08a1e4f3135d','globex','evt_01a2d7e971a06d08a1e4f3135d','unverified',1798918730144,1798918730144,24,'live',NULL,NULL,NULL,NULL,0,NULL,NULL,35,'!YefwyCYOunb4v1OzZN7VQiocLZWewEp/aalPcPNdbh0N3JHsp32/nvahSAjr6vbce1pilo/j8MFkOskKM0kb',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "hookline_events" VALUES('globex/not-yet-scripted','globex','not-yet-scripted','scripted',1798918730144,1798918730144,25,'live',NULL,NULL,NULL,NULL,0,NULL,NULL,35,'!Yi64KuDRSEVCGQTYUhdNEdrxXyP8f0AsKclXYNfkJ+k7JvhB995ZeOtWD906LvlSAOv7FQyWw/EbbgPs9NYC',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "hookline_events" VALUES('acme/evt_01a2d7e9758814dc253508cfd8','acme','evt_01a2d7e9758814dc253508cfd8','delivered',1798918731144,1798918731144,1,'live',NULL,NULL,NULL,NULL,0,NULL,NULL,35,'{"z":1, "a":1.10,"s":"Жук 😀"}',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "hookline_events" VALUES('acme/evt_01a2d7e9758814dc253508cfda','acme','evt_01a2d7e9758814dc253508cfda','failed',1798918731144,1798918731144,2,'live',NULL,NULL,NULL,NULL,0,NULL,NULL,35,'{"z":1, "a":1.10,"s":"Жук 😀"}',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "hookline_events" VALUES('acme/evt_01a2d7e9758814dc253508cfdc','acme','evt_01a2d7e9758814dc253508cfdc','exhausted',1798918731144,1798918731144,3,'live',NULL,NULL,NULL,NULL,0,NULL,NULL,35,'{"z":1, "a":1.10,"s":"Жук 😀"}',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "hookline_events" VALUES('acme/evt_01a2d7e9758814dc253508cfde','acme','evt_01a2d7e9758814dc253508cfde','paused',1798918731144,1798918731144,4,'live',NULL,NULL,NULL,NULL,0,NULL,NULL,35,'{"z":1, "a":1.10,"s":"Жук 😀"}',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "hookline_events" VALUES('acme/evt_01a2d7e9758814dc253508cfe0','acme','evt_01a2d7e9758814dc253508cfe0','retrying',1798918731144,1798918731144,5,'live',NULL,NULL,NULL,NULL,0,NULL,NULL,35,'{"z":1, "a":1.10,"s":"Жук 😀"}',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "hookline_events" VALUES('acme/evt_01a2d7e9758814dc253508cfe2','acme','evt_01a2d7e9758814dc253508cfe2','retrying',1798918731144,1798918731144,6,'live',NULL,NULL,NULL,NULL,0,NULL,NULL,35,'{"z":1, "a":1.10,"s":"Жук 😀"}',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "hookline_events" VALUES('acme/evt_01a2d7e9758814dc253508cff0','acme','evt_01a2d7e9758814dc253508cff0','delivering',1798918731144,1798918731144,7,'live',NULL,NULL,NULL,NULL,0,NULL,NULL,35,'{"z":1, "a":1.10,"s":"Жук 😀"}',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "hookline_events" VALUES('acme/evt_01a2d7e9758814dc253508cff2','acme','evt_01a2d7e9758814dc253508cff2','delivered',1798918731144,1798918731144,8,'live',NULL,NULL,NULL,'job_1',1,'m4Ainn3ZzOhAFZY5TBvyexew49EQNtnpu2IKYBpdttz75q5oMpTM3kIBx15zjWg4SHEHkMk0EcP1k4WPJw==',NULL,35,'{"z":1, "a":1.10,"s":"Жук 😀"}',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
CREATE TABLE hookline_histories (
	webhook_id TEXT NOT NULL, 
	workspace TEXT NOT NULL, 
	history TEXT NOT NULL, 
	PRIMARY KEY (webhook_id)
);
INSERT INTO "hookline_histories" VALUES('wh_01a2d7e965e86cb051d520a099','globex','{"recorded_after":0}');
INSERT INTO "hookline_histories" VALUES('wh_01a2d7e965e86cb051d520a09d','globex','{"recorded_after":1,"created_after":1}');
INSERT INTO "hookline_histories" VALUES('wh_01a2d7e965e86cb051d520a0a1','globex','{"recorded_after":2,"created_after":2}');
INSERT INTO "hookline_histories" VALUES('wh_01a2d7e965e86cb051d520a0a5','globex','{"recorded_after":3,"created_after":3}');
INSERT INTO "hookline_histories" VALUES('wh_01a2d7e965e86cb051d520a0a9','globex','{"recorded_after":4,"created_after":4}');
INSERT INTO "hookline_histories" VALUES('wh_01a2d7e965e86cb051d520a0ae','globex','{"recorded_after":5,"created_after":5}');
INSERT INTO "hookline_histories" VALUES('wh_01a2d7e965e86cb051d520a0b2','globex','{"recorded_after":6,"created_after":6}');
INSERT INTO "hookline_histories" VALUES('wh_01a2d7e965e86cb051d520a0b6','globex','{"recorded_after":7,"created_after":7}');
INSERT INTO "hookline_histories" VALUES('wh_01a2d7e965e86cb051d520a0ba','globex','{"recorded_after":9,"created_after":9}');
INSERT INTO "hookline_histories" VALUES('wh_01a2d7e965e86cb051d520a0c4','globex','{"recorded_after":11,"created_after":11}');
INSERT INTO "hookline_histories" VALUES('wh_01a2d7e965e86cb051d520a0c6','globex','{"recorded_after":11,"created_after":11}');
INSERT INTO "hookline_histories" VALUES('wh_01a2d7e96db866ea361ac27508','globex','{"recorded_after":15,"created_after":15}');
INSERT INTO "hookline_histories" VALUES('wh_01a2d7e96db866ea361ac2750c','globex','{"recorded_after":16,"created_after":16}');
INSERT INTO "hookline_histories" VALUES('wh_01a2d7e96db866ea361ac27514','globex','{"recorded_after":19,"created_after":19}');
INSERT INTO "hookline_histories" VALUES('wh_01a2d7e96db866ea361ac27516','globex','{"recorded_after":19,"created_after":19}');
INSERT INTO "hookline_histories" VALUES('wh_01a2d7e96db866ea361ac27518','globex','{"recorded_after":19,"created_after":19}');
INSERT INTO "hookline_histories" VALUES('wh_01a2d7e971a06d08a1e4f31357','globex','{"recorded_after":22,"created_after":22}');
INSERT INTO "hookline_histories" VALUES('wh_01a2d7e971a06d08a1e4f3135a','globex','{"recorded_after":23,"created_after":23}');
INSERT INTO "hookline_histories" VALUES('wh_01a2d7e971a06d08a1e4f31363','globex','{"recorded_after":25,"created_after":25}');
INSERT INTO "hookline_histories" VALUES('wh_01a2d7e9758814dc253508cfcb','acme','{"recorded_after":0}');
INSERT INTO "hookline_histories" VALUES('wh_01a2d7e9758814dc253508cfcd','acme','{"recorded_after":0}');
INSERT INTO "hookline_histories" VALUES('wh_01a2d7e9758814dc253508cfcf','acme','{"recorded_after":0}');
INSERT INTO "hookline_histories" VALUES('wh_01a2d7e9758814dc253508cfd1','acme','{"recorded_after":0}');
INSERT INTO "hookline_histories" VALUES('wh_01a2d7e9758814dc253508cfd3','acme','{"recorded_after":0}');
INSERT INTO "hookline_histories" VALUES('wh_01a2d7e9758814dc253508cfd5','acme','{"recorded_after":0}');
CREATE TABLE hookline_holds (
	workspace TEXT NOT NULL, 
	webhook_id TEXT NOT NULL, 
	since BIGINT NOT NULL, 
	reason TEXT, move_id TEXT, held_before_move BOOLEAN, by_operator BOOLEAN DEFAULT true NOT NULL, 
	PRIMARY KEY (workspace, webhook_id)
)
 WITHOUT ROWID

;
INSERT INTO "hookline_holds" VALUES('globex','',1798918730144,NULL,'bee632768a775f4e',1,1);
INSERT INTO "hookline_holds" VALUES('globex','wh_01a2d7e965e86cb051d520a09d',1798918730144,NULL,NULL,NULL,0);
INSERT INTO "hookline_holds" VALUES('globex','wh_01a2d7e965e86cb051d520a0a9',1798918727144,NULL,NULL,NULL,1);
CREATE TABLE hookline_lanes (
	id TEXT NOT NULL, 
	workspace TEXT NOT NULL, 
	kind TEXT NOT NULL, 
	webhook_id TEXT, 
	failing_since BIGINT, 
	state TEXT, fault TEXT, position_floor BIGINT DEFAULT 0 NOT NULL, lease_floor BIGINT DEFAULT 0 NOT NULL, place_in_line BIGINT, preparing_until BIGINT, 
	PRIMARY KEY (id)
)
 WITHOUT ROWID

;
INSERT INTO "hookline_lanes" VALUES('acme/http://127.0.0.1:8000','acme','callback',NULL,NULL,NULL,NULL,0,0,NULL,NULL);
INSERT INTO "hookline_lanes" VALUES('globex/test/wh_01a2d7e965e86cb051d520a0c4','globex','test','wh_01a2d7e965e86cb051d520a0c4',NULL,NULL,NULL,0,0,NULL,NULL);
INSERT INTO "hookline_lanes" VALUES('wh_01a2d7e965e86cb051d520a099','globex','webhook','wh_01a2d7e965e86cb051d520a099',1798918727144,'{"id":"wh_01a2d7e965e86cb051d520a099","failing_since":1798918727144,"failures":3,"last_attempt_at":1798918727144,"tokens":97.0,"tokens_at":1798918727144,"stored_template":"#.345q7aLlWGZC4R6"}',NULL,9,1798918727144,NULL,NULL);
INSERT INTO "hookline_lanes" VALUES('wh_01a2d7e965e86cb051d520a09d','globex','webhook','wh_01a2d7e965e86cb051d520a09d',1798918727144,'{"id":"wh_01a2d7e965e86cb051d520a09d","failing_since":1798918727144,"failures":1,"last_attempt_at":1798918727144,"tokens":99.0,"tokens_at":1798918727144,"stored_template":"#.345TrpAyh15w99U","kept":{"since":1798918730144,"until":4503599627370496}}',NULL,2,1798918730144,NULL,NULL);
INSERT INTO "hookline_lanes" VALUES('wh_01a2d7e965e86cb051d520a0a1','globex','webhook','wh_01a2d7e965e86cb051d520a0a1',1798918727144,'{"id":"wh_01a2d7e965e86cb051d520a0a1","failing_since":1798918727144,"failures":1,"last_attempt_at":1798918727144,"tokens":99.0,"tokens_at":1798918727144,"stored_template":"#.3454FCZYn90zd/l"}',NULL,3,1798918727144,NULL,NULL);
INSERT INTO "hookline_lanes" VALUES('wh_01a2d7e965e86cb051d520a0a5','globex','webhook','wh_01a2d7e965e86cb051d520a0a5',1798918727144,'{"id":"wh_01a2d7e965e86cb051d520a0a5","failing_since":1798918727144,"failures":1,"last_attempt_at":1798918727144,"tokens":99.0,"tokens_at":1798918727144,"stored_template":"#.345ZDKdDGAzng1+"}',NULL,4,1798918727144,NULL,NULL);
INSERT INTO "hookline_lanes" VALUES('wh_01a2d7e965e86cb051d520a0a9','globex','webhook','wh_01a2d7e965e86cb051d520a0a9',NULL,NULL,NULL,0,0,NULL,NULL);
INSERT INTO "hookline_lanes" VALUES('wh_01a2d7e965e86cb051d520a0ae','globex','webhook','wh_01a2d7e965e86cb051d520a0ae',1798918727144,'{"id":"wh_01a2d7e965e86cb051d520a0ae","failing_since":1798918727144,"failures":1,"last_attempt_at":1798918727144,"tokens":99.0,"tokens_at":1798918727144,"stored_template":"#.345MeM4/+SDIcft"}',NULL,6,1798918727144,NULL,NULL);
INSERT INTO "hookline_lanes" VALUES('wh_01a2d7e965e86cb051d520a0b2','globex','webhook','wh_01a2d7e965e86cb051d520a0b2',1798918727144,'{"id":"wh_01a2d7e965e86cb051d520a0b2","failing_since":1798918727144,"failures":1,"last_attempt_at":1798918727144,"tokens":99.0,"tokens_at":1798918727144,"stored_template":"#.345b0EBnVyQrY8l"}',NULL,7,1798918727144,NULL,NULL);
INSERT INTO "hookline_lanes" VALUES('wh_01a2d7e965e86cb051d520a0b6','globex','webhook','wh_01a2d7e965e86cb051d520a0b6',NULL,NULL,NULL,0,0,NULL,NULL);
INSERT INTO "hookline_lanes" VALUES('wh_01a2d7e965e86cb051d520a0ba','globex','webhook','wh_01a2d7e965e86cb051d520a0ba',NULL,'{"id":"wh_01a2d7e965e86cb051d520a0ba","last_attempt_at":1798918728144,"last_success_at":1798918728144,"tokens":99.0,"tokens_at":1798918728144,"stored_template":"#.345iUquMfdwIxyZ","episodes_paid_until":1798925927144}',NULL,11,1798918728144,NULL,NULL);
INSERT INTO "hookline_lanes" VALUES('wh_01a2d7e965e86cb051d520a0c4','globex','webhook','wh_01a2d7e965e86cb051d520a0c4',NULL,'{"id":"wh_01a2d7e965e86cb051d520a0c4","last_attempt_at":1798918727144,"last_success_at":1798918727144,"tokens":49.0,"tokens_at":1798918727144,"stored_template":"#.345qCAsJInOfsAg"}',NULL,12,1798918727144,NULL,NULL);
INSERT INTO "hookline_lanes" VALUES('wh_01a2d7e965e86cb051d520a0c6','globex','webhook','wh_01a2d7e965e86cb051d520a0c6',NULL,'{"id":"wh_01a2d7e965e86cb051d520a0c6","last_attempt_at":1798918729144,"last_success_at":1798918729144,"tokens":49.0,"tokens_at":1798918729144,"stored_template":"#.345eftbShMgPLd9"}',NULL,15,1798918729144,NULL,NULL);
INSERT INTO "hookline_lanes" VALUES('wh_01a2d7e96db866ea361ac27508','globex','webhook','wh_01a2d7e96db866ea361ac27508',1798918729144,'{"id":"wh_01a2d7e96db866ea361ac27508","failing_since":1798918729144,"failures":1,"last_attempt_at":1798918729144,"tokens":98.5,"tokens_at":1798918729144,"stored_template":"#.345R3fUarMysyi9"}',NULL,16,1798918729144,NULL,NULL);
INSERT INTO "hookline_lanes" VALUES('wh_01a2d7e96db866ea361ac2750c','globex','webhook','wh_01a2d7e96db866ea361ac2750c',1798918729144,'{"id":"wh_01a2d7e96db866ea361ac2750c","failing_since":1798918729144,"failures":1,"last_attempt_at":1798918729144,"tokens":98.5,"tokens_at":1798918729144,"ordered":true,"stored_template":"#.345QvsSVxsI7UJJ","kept":{"since":1798918729144,"until":1798922329144}}',NULL,0,1798918729144,NULL,NULL);
INSERT INTO "hookline_lanes" VALUES('wh_01a2d7e96db866ea361ac27514','globex','webhook','wh_01a2d7e96db866ea361ac27514',NULL,NULL,NULL,0,0,NULL,NULL);
INSERT INTO "hookline_lanes" VALUES('wh_01a2d7e96db866ea361ac27516','globex','webhook','wh_01a2d7e96db866ea361ac27516',NULL,NULL,NULL,0,0,NULL,NULL);
INSERT INTO "hookline_lanes" VALUES('wh_01a2d7e96db866ea361ac27518','globex','webhook','wh_01a2d7e96db866ea361ac27518',1798918729144,'{"id":"wh_01a2d7e96db866ea361ac27518","failing":true,"failing_since":1798918729144,"failures":1,"last_attempt_at":1798918729144,"tokens":98.5,"tokens_at":1798918729144,"stored_template":"#.345n7jP2iYwWuJV","told":["failing"],"episodes_paid_until":1798925929144}',NULL,20,1798918729144,NULL,NULL);
INSERT INTO "hookline_lanes" VALUES('wh_01a2d7e971a06d08a1e4f31357','globex','webhook','wh_01a2d7e971a06d08a1e4f31357',NULL,NULL,NULL,0,0,NULL,NULL);
INSERT INTO "hookline_lanes" VALUES('wh_01a2d7e971a06d08a1e4f3135a','globex','webhook','wh_01a2d7e971a06d08a1e4f3135a',NULL,NULL,NULL,0,0,NULL,NULL);
INSERT INTO "hookline_lanes" VALUES('wh_01a2d7e971a06d08a1e4f31363','globex','webhook','wh_01a2d7e971a06d08a1e4f31363',NULL,NULL,NULL,0,0,NULL,NULL);
INSERT INTO "hookline_lanes" VALUES('wh_01a2d7e9758814dc253508cfcb','acme','webhook','wh_01a2d7e9758814dc253508cfcb',NULL,'{"id":"wh_01a2d7e9758814dc253508cfcb","last_attempt_at":1798918731144,"last_success_at":1798918731144,"stored_template":"#.345VQf9VjaiujM6"}',NULL,1,1798918731144,NULL,NULL);
INSERT INTO "hookline_lanes" VALUES('wh_01a2d7e9758814dc253508cfcd','acme','webhook','wh_01a2d7e9758814dc253508cfcd',1798918731144,'{"id":"wh_01a2d7e9758814dc253508cfcd","failing":true,"failing_since":1798918731144,"failures":1,"last_attempt_at":1798918731144,"stored_template":"#.345/8R2xjCjc1Ni","told":["failing"],"episodes_paid_until":1798925931144}',NULL,2,1798918731144,NULL,NULL);
INSERT INTO "hookline_lanes" VALUES('wh_01a2d7e9758814dc253508cfcf','acme','webhook','wh_01a2d7e9758814dc253508cfcf',1798918731144,'{"id":"wh_01a2d7e9758814dc253508cfcf","failing":true,"failing_since":1798918731144,"failures":1,"last_attempt_at":1798918731144,"stored_template":"#.3456UO9Lv0nruRj","told":["failing"],"episodes_paid_until":1798925931144}',NULL,3,1798918731144,NULL,NULL);
INSERT INTO "hookline_lanes" VALUES('wh_01a2d7e9758814dc253508cfd1','acme','webhook','wh_01a2d7e9758814dc253508cfd1',1798918731144,'{"id":"wh_01a2d7e9758814dc253508cfd1","failing_since":1798918731144,"failures":1,"last_attempt_at":1798918731144,"stored_template":"#.345+pLC8c45Hdt9","told":["paused"]}',NULL,4,1798918731144,NULL,NULL);
INSERT INTO "hookline_lanes" VALUES('wh_01a2d7e9758814dc253508cfd3','acme','webhook','wh_01a2d7e9758814dc253508cfd3',1798918731144,'{"id":"wh_01a2d7e9758814dc253508cfd3","failing_since":1798918731144,"failures":1,"last_attempt_at":1798918731144,"ordered":true,"stored_template":"#.345eFdZLHLSAu0A","kept":{"since":1798918731144,"until":1798918761144}}',NULL,0,1798918731144,NULL,NULL);
INSERT INTO "hookline_lanes" VALUES('wh_01a2d7e9758814dc253508cfd5','acme','webhook','wh_01a2d7e9758814dc253508cfd5',NULL,'{"id":"wh_01a2d7e9758814dc253508cfd5","stored_template":"#.3453WKAVjxJEdFV"}',NULL,7,1798918750144,NULL,NULL);
CREATE TABLE hookline_mail (
	id TEXT NOT NULL, 
	workspace TEXT NOT NULL, 
	recipient TEXT NOT NULL, 
	notice TEXT NOT NULL, 
	created_at BIGINT NOT NULL, 
	due_at BIGINT NOT NULL, 
	attempts INTEGER DEFAULT 0 NOT NULL, webhook_id TEXT DEFAULT '' NOT NULL, kind TEXT DEFAULT '' NOT NULL, contact TEXT DEFAULT '' NOT NULL, sealed_url TEXT, error TEXT, leased_until BIGINT, goes_alone BOOLEAN DEFAULT false NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "hookline_mail" VALUES('msg_01a2d7e96db866ea361ac27522','globex','http://127.0.0.1:8000/********','{"health":"failing","workspace":"globex","webhookId":"wh_01a2d7e96db866ea361ac27518","url":"http://127.0.0.1:8000/escalated","description":null,"ownerLabel":null,"escalationEmail":null,"escalationNote":null,"lastAnswer":"404","failingSince":"2027-01-02T19:38:49.144Z","pausedReason":null}',1798918729144,1798918729144,0,'wh_01a2d7e96db866ea361ac27518','failing','f57004bdbd9679247d8c5832a0f5e41c08388980b0933af8f02e83ff4be656a6','yPCUwB5vqta9p1yKWrB6wJY41wk2dbcLwKzgGOWqN4Zta+o+AT70o1V/g5gcwEBTV9syC3dL7To=',NULL,NULL,0);
INSERT INTO "hookline_mail" VALUES('msg_01a2d7e9758814dc253508cfe6','acme','a@example.com','{"health":"failing","workspace":"acme","webhookId":"wh_01a2d7e9758814dc253508cfcf","url":"http://127.0.0.1:8000/exhausted","description":null,"ownerLabel":null,"escalationEmail":null,"escalationNote":null,"lastAnswer":"500","failingSince":"2027-01-02T19:38:51.144Z","pausedReason":null}',1798918731144,1798918731144,0,'wh_01a2d7e9758814dc253508cfcf','failing','a@example.com',NULL,NULL,NULL,0);
INSERT INTO "hookline_mail" VALUES('msg_01a2d7e9758814dc253508cfea','acme','a@example.com','{"health":"failing","workspace":"acme","webhookId":"wh_01a2d7e9758814dc253508cfcd","url":"http://127.0.0.1:8000/failed","description":null,"ownerLabel":null,"escalationEmail":null,"escalationNote":null,"lastAnswer":"404","failingSince":"2027-01-02T19:38:51.144Z","pausedReason":null}',1798918731144,1798918731144,0,'wh_01a2d7e9758814dc253508cfcd','failing','a@example.com',NULL,NULL,NULL,0);
INSERT INTO "hookline_mail" VALUES('msg_01a2d7e9758814dc253508cfed','acme','a@example.com','{"health":"paused","workspace":"acme","webhookId":"wh_01a2d7e9758814dc253508cfd1","url":"http://127.0.0.1:8000/paused","description":null,"ownerLabel":null,"escalationEmail":null,"escalationNote":null,"lastAnswer":"410","failingSince":"2027-01-02T19:38:51.144Z","pausedReason":"gone"}',1798918731144,1798918731144,0,'wh_01a2d7e9758814dc253508cfd1','paused','a@example.com',NULL,NULL,NULL,0);
CREATE TABLE hookline_messages_sent (
	workspace TEXT NOT NULL, 
	id TEXT NOT NULL, 
	contact TEXT NOT NULL, 
	by_chat BOOLEAN NOT NULL, 
	at BIGINT NOT NULL, 
	PRIMARY KEY (workspace, id)
)
 WITHOUT ROWID

;
CREATE TABLE hookline_meta (
	name TEXT NOT NULL, 
	value TEXT NOT NULL, 
	PRIMARY KEY (name)
);
INSERT INTO "hookline_meta" VALUES('data_key','V4cpIkeysEJEeyGrzhdMji82/gcDiqqkGzQzDjmo/sRxHlgnLQsMdn+G/t+ye9+4sxMzRKvbJgEecO94BIT3WQDbZ15jGiZo+hg=');
INSERT INTO "hookline_meta" VALUES('settings_version','1798918731144');
INSERT INTO "hookline_meta" VALUES('server_has_run','yes');
INSERT INTO "hookline_meta" VALUES('catalog_revision','34865f16c4419a5e');
INSERT INTO "hookline_meta" VALUES('vacuumed_at','1798918729144');
INSERT INTO "hookline_meta" VALUES('scrub_step','e8e9d3c11e3ff0eb');
CREATE TABLE hookline_payload_keys (
	workspace TEXT NOT NULL, 
	sealed_key TEXT NOT NULL, 
	PRIMARY KEY (workspace)
)
 WITHOUT ROWID

;
INSERT INTO "hookline_payload_keys" VALUES('globex','y38aPtq/HWKNuPLDQ7S5qpJrPIEuS7EBgxiUf0N1UmWh5SEMxXYUQzqYRtvSWYb1Vq690qQQtPqUd+hOmvbA/J6RU4zOyPuquC4=');
CREATE TABLE hookline_processes (
	id TEXT NOT NULL, 
	role TEXT NOT NULL, 
	version TEXT NOT NULL, 
	revision TEXT NOT NULL, 
	host TEXT NOT NULL, 
	pid BIGINT NOT NULL, 
	pid_space TEXT, 
	delivers BOOLEAN NOT NULL, 
	started_at BIGINT NOT NULL, 
	seen_at BIGINT NOT NULL, 
	expires_at BIGINT NOT NULL, 
	key_names TEXT, 
	sealed_stated TEXT NOT NULL, 
	PRIMARY KEY (id)
);
CREATE TABLE hookline_queue (
	id TEXT NOT NULL, 
	lane_id TEXT NOT NULL, 
	state TEXT DEFAULT 'first' NOT NULL, 
	due_at BIGINT DEFAULT 0 NOT NULL, 
	position BIGINT NOT NULL, 
	size INTEGER NOT NULL, 
	ordering_key TEXT NOT NULL, 
	ordering_group TEXT, 
	attempts INTEGER DEFAULT 0 NOT NULL, 
	interrupted INTEGER DEFAULT 0 NOT NULL, 
	deadline_at BIGINT, 
	expires_at BIGINT, 
	off_reason TEXT, sender_errors INTEGER DEFAULT 0 NOT NULL, scheduled_at BIGINT, started_at BIGINT, request TEXT, bytes INTEGER, prepared BOOLEAN, bytes_ahead INTEGER, batch TEXT, halvings INTEGER DEFAULT 0 NOT NULL, 
	PRIMARY KEY (id)
)
 WITHOUT ROWID

;
INSERT INTO "hookline_queue" VALUES('dlv_01a2d7e965e86cb051d520a09c','wh_01a2d7e965e86cb051d520a099','retry',1798922327144,1,44,'one',NULL,1,0,1798951127144,1798951112144,NULL,0,1798918727144,1798918727144,'#.345q7aLlWGZC4R6
44
uhx135VQuZjNDXWMAY8Xlw15Ysu+F0fPWU//55mh6aQ=
v1,xOFDjVjTiL/LZ16GWPmrmH0ktqixJTec2SsbJwIHaG0=',44,1,NULL,NULL,0);
INSERT INTO "hookline_queue" VALUES('dlv_01a2d7e965e86cb051d520a0a0','wh_01a2d7e965e86cb051d520a09d','retry',1798922327144,2,35,'one',NULL,1,0,1798951127144,1798951112144,NULL,0,1798918727144,1798918727144,'#.345TrpAyh15w99U
139
cOre2kZ8EsAf1FRsIzwmI10CkaIW+O6zzoDvAoez46w=
v1,f/N1bAq3NKzGgMqPx/W+e5iWW5QtOk97LMoax2CzVlo=',139,NULL,NULL,NULL,0);
INSERT INTO "hookline_queue" VALUES('dlv_01a2d7e965e86cb051d520a0a4','wh_01a2d7e965e86cb051d520a0a1','retry',1798922327144,3,35,'one',NULL,1,0,1798951127144,1798951112144,NULL,0,1798918727144,1798918727144,'#.3454FCZYn90zd/l
141
Vu8uw5Mpiu21wzVY8420scGiohGz6Hogl27Wionv7jQ=
v1,0HQNuS4x4DOo6Jn3Q5A+MtFcK9ceK2b/Y8G0gs3ITqE=',141,NULL,NULL,NULL,0);
INSERT INTO "hookline_queue" VALUES('dlv_01a2d7e965e86cb051d520a0a8','wh_01a2d7e965e86cb051d520a0a5','retry',1798922327144,4,35,'one',NULL,1,0,1798951127144,1798951112144,NULL,0,1798918727144,1798918727144,'#.345ZDKdDGAzng1+
137
6dFKpI0UkqHh0mwb1YaQ2ysAaoEOyf9V7LD819oCHVg=
application/vnd.acme+json
v1,ZPl8PCOXva4bEBYv5ujnf4tl+4QJpJPnJQP0i8KfnzI=
v1,ZPl8PCOXva4bEBYv5ujnf4tl+4QJpJPnJQP0i8KfnzI=
6840ab9663b1aef197f1fe702ea30ea86b881537936026e26d3a018f0e2ad6ac',137,NULL,NULL,NULL,0);
INSERT INTO "hookline_queue" VALUES('dlv_01a2d7e965e86cb051d520a0ad','wh_01a2d7e965e86cb051d520a0a9','first',0,5,35,'one',NULL,0,0,NULL,NULL,NULL,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0);
INSERT INTO "hookline_queue" VALUES('dlv_01a2d7e965e86cb051d520a0b1','wh_01a2d7e965e86cb051d520a0ae','retry',1798922327144,6,35,'one',NULL,1,0,1798951127144,1798951112144,NULL,0,1798918727144,1798918727144,'#.345MeM4/+SDIcft
134
mgzi8hAPxCC2nTo+kvoC2xNUyDz4zHliBP1sxnABuPM=
v1,YFBQhtoQSUWUB+8IQoBO9PXWQXnwrVcO+RxiN2GMvhE=',134,NULL,NULL,NULL,0);
INSERT INTO "hookline_queue" VALUES('dlv_01a2d7e965e86cb051d520a0b5','wh_01a2d7e965e86cb051d520a0b2','retry',1798922327144,7,35,'one',NULL,1,0,1798951127144,1798951112144,NULL,0,1798918727144,1798918727144,'#.345b0EBnVyQrY8l
142
z4rX9nEdQMUbt87tVcJqjUPY3sVZSQ4FqVudL6TJgdc=',142,NULL,NULL,NULL,0);
INSERT INTO "hookline_queue" VALUES('dlv_01a2d7e96db866ea361ac2750b','wh_01a2d7e96db866ea361ac27508','retry',1798922329144,16,48,'',NULL,1,0,1798951129144,1798951114144,NULL,0,1798918729144,1798918729144,'#.345R3fUarMysyi9
118
Wpe5crARmcRM0r9juVJhDZbma1ZzdGXJiwcvRHBieSI=
v1,FwmYYlM9fLsG0/XDxpJCXeqrG4QDwRt1Fe2EWQ/zhxc=
2026-06',118,NULL,NULL,NULL,0);
INSERT INTO "hookline_queue" VALUES('dlv_01a2d7e96db866ea361ac2750f','wh_01a2d7e96db866ea361ac2750c','retry',1798922329144,17,35,'','wh_01a2d7e96db866ea361ac2750c/',1,0,1798951129144,1798951114144,NULL,0,1798918729144,1798918729144,'#.345QvsSVxsI7UJJ
418
Lus5OAZ4ee++ZClJWYR3SVDT5AU00LdyM3KjrJFL5BQ=
batch_9a2afb1b16b9b9b46ca7382d285a75f2
v1,v/0Gmmyq5ccpyh3TrDy7AXSBhmvHLcNQyCqPAg8elto=
3',140,NULL,NULL,'dlv_01a2d7e96db866ea361ac2750f.1',0);
INSERT INTO "hookline_queue" VALUES('dlv_01a2d7e96db866ea361ac27511','wh_01a2d7e96db866ea361ac2750c','retry',1798922329144,18,35,'','wh_01a2d7e96db866ea361ac2750c/',1,0,1798951129144,1798951114144,NULL,0,1798918729144,1798918729144,'#.345QvsSVxsI7UJJ
418
Lus5OAZ4ee++ZClJWYR3SVDT5AU00LdyM3KjrJFL5BQ=
batch_9a2afb1b16b9b9b46ca7382d285a75f2
v1,v/0Gmmyq5ccpyh3TrDy7AXSBhmvHLcNQyCqPAg8elto=
3',139,NULL,NULL,'dlv_01a2d7e96db866ea361ac2750f.1',0);
INSERT INTO "hookline_queue" VALUES('dlv_01a2d7e96db866ea361ac27513','wh_01a2d7e96db866ea361ac2750c','retry',1798922329144,19,35,'','wh_01a2d7e96db866ea361ac2750c/',1,0,1798951129144,1798951114144,NULL,0,1798918729144,1798918729144,'#.345QvsSVxsI7UJJ
418
Lus5OAZ4ee++ZClJWYR3SVDT5AU00LdyM3KjrJFL5BQ=
batch_9a2afb1b16b9b9b46ca7382d285a75f2
v1,v/0Gmmyq5ccpyh3TrDy7AXSBhmvHLcNQyCqPAg8elto=
3',139,NULL,NULL,'dlv_01a2d7e96db866ea361ac2750f.1',0);
INSERT INTO "hookline_queue" VALUES('dlv_01a2d7e971a06d08a1e4f31354','wh_01a2d7e96db866ea361ac27514','first',0,21,35,'',NULL,0,0,NULL,NULL,NULL,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0);
INSERT INTO "hookline_queue" VALUES('dlv_01a2d7e971a06d08a1e4f31356','wh_01a2d7e96db866ea361ac27516','first',0,22,35,'',NULL,0,0,NULL,NULL,NULL,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0);
INSERT INTO "hookline_queue" VALUES('dlv_01a2d7e971a06d08a1e4f3135e','wh_01a2d7e971a06d08a1e4f3135a','first',0,24,35,'',NULL,0,0,NULL,NULL,NULL,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0);
INSERT INTO "hookline_queue" VALUES('dlv_01a2d7e971a06d08a1e4f31361','wh_01a2d7e965e86cb051d520a099','first',0,25,35,'',NULL,0,0,NULL,NULL,NULL,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0);
INSERT INTO "hookline_queue" VALUES('dlv_01a2d7e9758814dc253508cfe1','wh_01a2d7e9758814dc253508cfd3','retry',1798918761144,5,35,'','wh_01a2d7e9758814dc253508cfd3/',1,0,1799005221144,1799005206144,NULL,0,1798918731144,1798918731144,'#.345eFdZLHLSAu0A
139
z86E3ET3ca3KMQIRbE7bccM/bJv9pH28vdBtgHxk3ec=
v1,EEiQl8fhxtL9vZ+QE0G4LxR1CHt7zS+jN9T5pXHX2Wc=',139,NULL,NULL,NULL,0);
INSERT INTO "hookline_queue" VALUES('dlv_01a2d7e9758814dc253508cfe3','wh_01a2d7e9758814dc253508cfd3','behind',0,6,35,'','wh_01a2d7e9758814dc253508cfd3/',0,0,NULL,NULL,NULL,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0);
INSERT INTO "hookline_queue" VALUES('dlv_01a2d7e9758814dc253508cff1','wh_01a2d7e9758814dc253508cfd5','leased',1798918750144,7,35,'',NULL,1,0,1799532351144,NULL,NULL,0,1798918731144,1798918731144,'#.3453WKAVjxJEdFV
141
tri08hD7Y47Bgj//XhgkaKag0qDMeIRcqHIFyNbaCMo=
v1,WP83swXqaLjasRrwnNYRY4z8MI92Dd2xheaaFd+Frbg=',141,NULL,NULL,NULL,0);
INSERT INTO "hookline_queue" VALUES('dlv_01a2d7e9758814dc253508cff3','wh_01a2d7e9758814dc253508cfcb','first',0,8,35,'',NULL,0,0,NULL,NULL,NULL,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0);
INSERT INTO "hookline_queue" VALUES('dlv_01a2d7e9758814dc253508cff4','acme/http://127.0.0.1:8000','first',0,8,35,'',NULL,0,0,NULL,NULL,NULL,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0);
CREATE TABLE hookline_samples (
	minute BIGINT NOT NULL, 
	attempts BIGINT NOT NULL, 
	failures BIGINT NOT NULL, 
	duration_ms BIGINT NOT NULL, 
	oldest_pending_ms BIGINT NOT NULL, 
	PRIMARY KEY (minute)
);
CREATE TABLE hookline_schema (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT hookline_schema_pkc PRIMARY KEY (version_num)
);
INSERT INTO "hookline_schema" VALUES('0026');
CREATE TABLE hookline_settings (
	name TEXT NOT NULL, 
	sealed_value TEXT NOT NULL, 
	source TEXT NOT NULL, 
	PRIMARY KEY (name)
);
INSERT INTO "hookline_settings" VALUES('encrypt_payloads','qWgG5temqb/oE6ORcVWzYu80AUwmunMBvaJ6rM0AsqlP','settings set');
INSERT INTO "hookline_settings" VALUES('allow_networks','caKD8zTEKFUXGIjGxpfDHGxMJDI3ZltiYh2Tt9ukV8yiLhMY7C/xWrlJ/rNQf9LYL73I5xk=','server');
INSERT INTO "hookline_settings" VALUES('proxy_url','10Z2ODtu6Rdb9g92Qj8anECbbgyGowyuKbtfv7se4qGiGWSQ1XTrazZ4sLZuniR4oJG/1A==','server');
INSERT INTO "hookline_settings" VALUES('retention','w3FogZZE/Xe9mihcrUgtpPqZny7Cy3lW4ESaBWFdKFKNX/FcoiM=','default');
INSERT INTO "hookline_settings" VALUES('smtp_url','Osd/9yQpKat3FoE7lvHEsHtX5cCiIHvEafjnN/gWf6CxLw3nWevA1Z2TDWFyiOUfSjL5XW0xN1sQWVIcdg==','server');
INSERT INTO "hookline_settings" VALUES('mail_from','e77GTTfIvyo5Is88oVW0RpjMrqxhrVH6dlwmegb+qe7xa10gt4MtFgvV8g==','server');
INSERT INTO "hookline_settings" VALUES('portal_name','9hk+MhxuBH9yset1+U3vZdcdl6xuyZPb8F3NEPkFjY2hYQ==','server');
INSERT INTO "hookline_settings" VALUES('verify_endpoints','vv2hO/lYIju586qxJGgZRYTk9WLv5C5dfNcXDJQEfVho','settings set');
CREATE TABLE hookline_subscriptions (
	workspace TEXT NOT NULL, 
	pattern TEXT NOT NULL, 
	webhook_id TEXT NOT NULL, 
	PRIMARY KEY (workspace, pattern, webhook_id)
)
 WITHOUT ROWID

;
INSERT INTO "hookline_subscriptions" VALUES('acme','delivered','wh_01a2d7e9758814dc253508cfcb');
INSERT INTO "hookline_subscriptions" VALUES('acme','delivering','wh_01a2d7e9758814dc253508cfd5');
INSERT INTO "hookline_subscriptions" VALUES('acme','exhausted','wh_01a2d7e9758814dc253508cfcf');
INSERT INTO "hookline_subscriptions" VALUES('acme','failed','wh_01a2d7e9758814dc253508cfcd');
INSERT INTO "hookline_subscriptions" VALUES('acme','paused','wh_01a2d7e9758814dc253508cfd1');
INSERT INTO "hookline_subscriptions" VALUES('acme','retrying','wh_01a2d7e9758814dc253508cfd3');
INSERT INTO "hookline_subscriptions" VALUES('globex','authorised','wh_01a2d7e965e86cb051d520a0a1');
INSERT INTO "hookline_subscriptions" VALUES('globex','batched','wh_01a2d7e96db866ea361ac2750c');
INSERT INTO "hookline_subscriptions" VALUES('globex','escalated','wh_01a2d7e96db866ea361ac27518');
INSERT INTO "hookline_subscriptions" VALUES('globex','eventbridge','wh_01a2d7e965e86cb051d520a0b2');
INSERT INTO "hookline_subscriptions" VALUES('globex','exhausted','wh_01a2d7e965e86cb051d520a0ba');
INSERT INTO "hookline_subscriptions" VALUES('globex','filtered','wh_01a2d7e965e86cb051d520a09d');
INSERT INTO "hookline_subscriptions" VALUES('globex','held','wh_01a2d7e965e86cb051d520a0a9');
INSERT INTO "hookline_subscriptions" VALUES('globex','pubsub','wh_01a2d7e96db866ea361ac27516');
INSERT INTO "hookline_subscriptions" VALUES('globex','rabbitmq','wh_01a2d7e965e86cb051d520a0b6');
INSERT INTO "hookline_subscriptions" VALUES('globex','s3','wh_01a2d7e96db866ea361ac27514');
INSERT INTO "hookline_subscriptions" VALUES('globex','scripted','wh_01a2d7e965e86cb051d520a099');
INSERT INTO "hookline_subscriptions" VALUES('globex','sent','wh_01a2d7e965e86cb051d520a0c4');
INSERT INTO "hookline_subscriptions" VALUES('globex','sent','wh_01a2d7e971a06d08a1e4f31363');
INSERT INTO "hookline_subscriptions" VALUES('globex','shaped','wh_01a2d7e965e86cb051d520a0a5');
INSERT INTO "hookline_subscriptions" VALUES('globex','sqs','wh_01a2d7e965e86cb051d520a0ae');
INSERT INTO "hookline_subscriptions" VALUES('globex','switched-off','wh_01a2d7e965e86cb051d520a0c6');
INSERT INTO "hookline_subscriptions" VALUES('globex','unverified','wh_01a2d7e971a06d08a1e4f3135a');
INSERT INTO "hookline_subscriptions" VALUES('globex','versioned','wh_01a2d7e96db866ea361ac27508');
INSERT INTO "hookline_subscriptions" VALUES('globex','waiting','wh_01a2d7e971a06d08a1e4f31357');
CREATE TABLE hookline_tasks (
	id TEXT NOT NULL, 
	workspace TEXT NOT NULL, 
	webhook_id TEXT NOT NULL, 
	kind TEXT NOT NULL, 
	request TEXT NOT NULL, 
	actor TEXT NOT NULL, 
	status TEXT NOT NULL, 
	error TEXT, 
	leased_until BIGINT, 
	created_at BIGINT NOT NULL, 
	updated_at BIGINT NOT NULL, positions TEXT DEFAULT '{}' NOT NULL, progress TEXT DEFAULT '{}' NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "hookline_tasks" VALUES('task_01a2d7e969d0535dfddb53019a','globex','wh_01a2d7e965e86cb051d520a0c6','replay','{}','admin','finished',NULL,NULL,1798918728144,1798918728144,'{}','{"count":1,"skipped":[],"workspace":"globex","last":[1798918727144,14],"audited":true,"entry":"aud_01a2d7e969d0535dfddb53019c"}');
INSERT INTO "hookline_tasks" VALUES('task_01a2d7e96db866ea361ac2751e','globex','','erase','{}','admin','finished',NULL,NULL,1798918729144,1798918729144,'{}','{"count":1,"skipped":[],"workspace":"globex","last":[1798918727144,8],"audited":true,"entry":null}');
INSERT INTO "hookline_tasks" VALUES('task_01a2d7e971a06d08a1e4f31365','globex','wh_01a2d7e965e86cb051d520a0ba','recover','{"background":true,"since":"2020-01-01T00:00:00.000Z","includeRetrying":true,"byFailureTime":true}','admin','running',NULL,1798918730144,1798918730144,1798918730144,'{"globex":25}','{}');
INSERT INTO "hookline_tasks" VALUES('task_01a2d7e971a06d08a1e4f31366','globex','wh_01a2d7e965e86cb051d520a0c4','replay','{"background":true,"since":"2020-01-01T00:00:00.000Z"}','admin','running',NULL,1798918730144,1798918730144,1798918730144,'{"globex":25}','{}');
INSERT INTO "hookline_tasks" VALUES('task_01a2d7e971a06d08a1e4f31367','globex','wh_01a2d7e971a06d08a1e4f31363','replay_unsent','{"background":true,"since":"2020-01-01T00:00:00.000Z","unsent":true}','admin','running',NULL,1798918730144,1798918730144,1798918730144,'{"globex":25}','{}');
CREATE TABLE hookline_tokens (
	id TEXT NOT NULL, 
	digest TEXT NOT NULL, 
	kind TEXT NOT NULL, 
	workspace TEXT NOT NULL, 
	scopes TEXT NOT NULL, 
	name TEXT, 
	parent_id TEXT, 
	expires_at BIGINT, 
	created_at BIGINT NOT NULL, capabilities TEXT, feature_flags TEXT, 
	PRIMARY KEY (id)
);
INSERT INTO "hookline_tokens" VALUES('tok_01a2d7e965e86cb051d520a096','245ea5183a0558e0a60471afe2d1c0b26636aab941b388288c1308cf5bf29ce7','bearer','globex','webhooks:manage','Theirs',NULL,4070908800000,1798918727144,NULL,NULL);
INSERT INTO "hookline_tokens" VALUES('tok_01a2d7e965e86cb051d520a0d0','ada0e90042d56024d39297c95f202db1e0e5f7b93df26f05c8560b688460153b','portal','globex','webhooks:read',NULL,'tok_01a2d7e965e86cb051d520a096',1799523527144,1798918727144,'',NULL);
INSERT INTO "hookline_tokens" VALUES('tok_01a2d7e96db866ea361ac2751c','24cb335adc3390813db5e4fd677ac51422e63520afcb8b04528f20315ad97ad9','portal','app_01a2d7e965e86cb051d520a0c1','webhooks:manage audit:read webhooks:read events:read jobs:write',NULL,'admin:e5184da18f4d3475c09ca9484b1ad0a9',1799005129144,1798918729144,NULL,'["beta"]');
INSERT INTO "hookline_tokens" VALUES('tok_01a2d7e9758814dc253508cfc9','eb6d9d3e4deacd738b784b77b0828437466f01a40ef3f548d97dcbe08df538ea','bearer','acme','webhooks:read',NULL,NULL,NULL,1798918731144,NULL,NULL);
CREATE TABLE hookline_transformed (
	delivery_id TEXT NOT NULL, 
	result TEXT NOT NULL, 
	PRIMARY KEY (delivery_id)
);
INSERT INTO "hookline_transformed" VALUES('dlv_01a2d7e965e86cb051d520a09c','!FLqdU/dWxnRyzOEyvZ/2f/8XwjLEa56JugA1uQO5wD0C+wnEaZ+JlVE7zUXSyaLkPNzFS8JFYEv6hHrmxpbRN+eBBGBDiwMFF6GKi7mvtz366bWxfz/9fPIBZ/7a9fVSrcUmysaOSr0sIhQ+NPE=');
CREATE TABLE hookline_usage (
	workspace TEXT NOT NULL, 
	hour BIGINT NOT NULL, 
	lane_id TEXT NOT NULL, 
	event_type TEXT NOT NULL, 
	webhook_id TEXT, 
	attempts BIGINT NOT NULL, 
	retries BIGINT NOT NULL, 
	timeouts BIGINT NOT NULL, 
	successes BIGINT NOT NULL, 
	delivered BIGINT NOT NULL, 
	failed BIGINT NOT NULL, 
	exhausted BIGINT NOT NULL, 
	bytes_sent BIGINT NOT NULL, duration_ms BIGINT DEFAULT 0 NOT NULL, last_attempt_at BIGINT DEFAULT 0 NOT NULL, 
	PRIMARY KEY (workspace, hour, lane_id, event_type)
)
 WITHOUT ROWID

;
INSERT INTO "hookline_usage" VALUES('acme',1798916400000,'wh_01a2d7e9758814dc253508cfcb','delivered','wh_01a2d7e9758814dc253508cfcb',1,0,0,1,1,0,0,140,3,1798918731144);
INSERT INTO "hookline_usage" VALUES('acme',1798916400000,'wh_01a2d7e9758814dc253508cfcd','failed','wh_01a2d7e9758814dc253508cfcd',1,0,0,0,0,1,0,137,3,1798918731144);
INSERT INTO "hookline_usage" VALUES('acme',1798916400000,'wh_01a2d7e9758814dc253508cfcf','exhausted','wh_01a2d7e9758814dc253508cfcf',1,0,0,0,0,0,1,140,2,1798918731144);
INSERT INTO "hookline_usage" VALUES('acme',1798916400000,'wh_01a2d7e9758814dc253508cfd1','paused','wh_01a2d7e9758814dc253508cfd1',1,0,0,0,0,1,0,137,3,1798918731144);
INSERT INTO "hookline_usage" VALUES('acme',1798916400000,'wh_01a2d7e9758814dc253508cfd3','retrying','wh_01a2d7e9758814dc253508cfd3',1,0,0,0,0,0,0,139,5,1798918731144);
INSERT INTO "hookline_usage" VALUES('globex',1798916400000,'globex/test/wh_01a2d7e965e86cb051d520a0c4','sent','wh_01a2d7e965e86cb051d520a0c4',1,0,0,1,1,0,0,7,1,1798918728144);
INSERT INTO "hookline_usage" VALUES('globex',1798916400000,'wh_01a2d7e965e86cb051d520a099','scripted','wh_01a2d7e965e86cb051d520a099',3,0,0,0,0,0,0,137,0,1798918727144);
INSERT INTO "hookline_usage" VALUES('globex',1798916400000,'wh_01a2d7e965e86cb051d520a09d','filtered','wh_01a2d7e965e86cb051d520a09d',1,0,0,0,0,0,0,139,11,1798918727144);
INSERT INTO "hookline_usage" VALUES('globex',1798916400000,'wh_01a2d7e965e86cb051d520a0a1','authorised','wh_01a2d7e965e86cb051d520a0a1',1,0,0,0,0,0,0,141,12,1798918727144);
INSERT INTO "hookline_usage" VALUES('globex',1798916400000,'wh_01a2d7e965e86cb051d520a0a5','shaped','wh_01a2d7e965e86cb051d520a0a5',1,0,0,0,0,0,0,137,10,1798918727144);
INSERT INTO "hookline_usage" VALUES('globex',1798916400000,'wh_01a2d7e965e86cb051d520a0ae','sqs','wh_01a2d7e965e86cb051d520a0ae',1,0,0,0,0,0,0,134,12,1798918727144);
INSERT INTO "hookline_usage" VALUES('globex',1798916400000,'wh_01a2d7e965e86cb051d520a0b2','eventbridge','wh_01a2d7e965e86cb051d520a0b2',1,0,0,0,0,0,0,142,12,1798918727144);
INSERT INTO "hookline_usage" VALUES('globex',1798916400000,'wh_01a2d7e965e86cb051d520a0ba','exhausted','wh_01a2d7e965e86cb051d520a0ba',3,0,0,1,1,0,2,350,20,1798918728144);
INSERT INTO "hookline_usage" VALUES('globex',1798916400000,'wh_01a2d7e965e86cb051d520a0c4','sent','wh_01a2d7e965e86cb051d520a0c4',1,0,0,1,1,0,0,9,10,1798918727144);
INSERT INTO "hookline_usage" VALUES('globex',1798916400000,'wh_01a2d7e965e86cb051d520a0c6','switched-off','wh_01a2d7e965e86cb051d520a0c6',4,0,0,4,4,0,0,18,22,1798918729144);
INSERT INTO "hookline_usage" VALUES('globex',1798916400000,'wh_01a2d7e96db866ea361ac27508','versioned','wh_01a2d7e96db866ea361ac27508',1,0,0,0,0,0,0,118,1,1798918729144);
INSERT INTO "hookline_usage" VALUES('globex',1798916400000,'wh_01a2d7e96db866ea361ac2750c','batched','wh_01a2d7e96db866ea361ac2750c',3,0,0,0,0,0,0,418,3,1798918729144);
INSERT INTO "hookline_usage" VALUES('globex',1798916400000,'wh_01a2d7e96db866ea361ac27518','escalated','wh_01a2d7e96db866ea361ac27518',1,0,0,0,0,1,0,140,1,1798918729144);
CREATE TABLE hookline_verifications (
	webhook_id TEXT NOT NULL, 
	workspace TEXT NOT NULL, 
	id TEXT NOT NULL, 
	since BIGINT NOT NULL, 
	due_at BIGINT, 
	tries INTEGER DEFAULT 0 NOT NULL, 
	error TEXT, 
	PRIMARY KEY (webhook_id)
);
INSERT INTO "hookline_verifications" VALUES('wh_01a2d7e971a06d08a1e4f3135a','globex','ver_01a2d7e971a06d08a1e4f3135b',1798918730144,1798918745144,1,'the answer has the status 503');
CREATE TABLE hookline_waiting (
	"key" TEXT NOT NULL, 
	workspace TEXT NOT NULL, 
	due_at BIGINT NOT NULL, 
	number BIGINT NOT NULL, 
	size INTEGER NOT NULL, 
	debounce_key TEXT, 
	first_at BIGINT, 
	PRIMARY KEY ("key")
)
 WITHOUT ROWID

;
INSERT INTO "hookline_waiting" VALUES('globex/last','globex',1798919330144,3,35,'globex/waiting doc-7',1798918730144);
INSERT INTO "hookline_waiting" VALUES('globex/later','globex',1798920529144,1,35,NULL,NULL);
CREATE TABLE hookline_waiting_totals (
	workspace TEXT NOT NULL, 
	events BIGINT NOT NULL, 
	bytes BIGINT NOT NULL, 
	last_number BIGINT NOT NULL, 
	next_due_at BIGINT NOT NULL, 
	PRIMARY KEY (workspace)
)
 WITHOUT ROWID

;
INSERT INTO "hookline_waiting_totals" VALUES('globex',2,70,3,1798919330144);
CREATE TABLE hookline_wakeups (
	id INTEGER NOT NULL, 
	lane_id TEXT NOT NULL, 
	workspace TEXT NOT NULL, 
	at BIGINT NOT NULL, 
	size INTEGER NOT NULL, 
	maintenance_at BIGINT, 
	PRIMARY KEY (id)
);
INSERT INTO "hookline_wakeups" VALUES(3,'wh_01a2d7e965e86cb051d520a0a1','globex',1798922327144,1,1798951112145);
INSERT INTO "hookline_wakeups" VALUES(4,'wh_01a2d7e965e86cb051d520a0a5','globex',1798922327144,1,1798951112145);
INSERT INTO "hookline_wakeups" VALUES(5,'wh_01a2d7e965e86cb051d520a0a9','globex',4503599627370496,0,NULL);
INSERT INTO "hookline_wakeups" VALUES(6,'wh_01a2d7e965e86cb051d520a0ae','globex',1798922327144,1,1798951112145);
INSERT INTO "hookline_wakeups" VALUES(7,'wh_01a2d7e965e86cb051d520a0b2','globex',1798922327144,1,1798951112145);
INSERT INTO "hookline_wakeups" VALUES(8,'wh_01a2d7e96db866ea361ac27508','globex',1798922329144,1,1798951114145);
INSERT INTO "hookline_wakeups" VALUES(9,'wh_01a2d7e96db866ea361ac2750c','globex',1798922329144,3,1798951114145);
INSERT INTO "hookline_wakeups" VALUES(14,'wh_01a2d7e965e86cb051d520a09d','globex',1798951112145,0,1798951112145);
INSERT INTO "hookline_wakeups" VALUES(15,'wh_01a2d7e965e86cb051d520a099','globex',1798951112145,0,1798951112145);
INSERT INTO "hookline_wakeups" VALUES(16,'wh_01a2d7e96db866ea361ac27514','globex',4503599627370496,0,NULL);
INSERT INTO "hookline_wakeups" VALUES(17,'wh_01a2d7e96db866ea361ac27516','globex',4503599627370496,0,NULL);
INSERT INTO "hookline_wakeups" VALUES(18,'wh_01a2d7e971a06d08a1e4f3135a','globex',4503599627370496,0,NULL);
INSERT INTO "hookline_wakeups" VALUES(19,'wh_01a2d7e9758814dc253508cfd3','acme',1798918761144,1,1799005131144);
INSERT INTO "hookline_wakeups" VALUES(20,'wh_01a2d7e9758814dc253508cfd5','acme',1798918750144,0,1798918750144);
INSERT INTO "hookline_wakeups" VALUES(21,'wh_01a2d7e9758814dc253508cfcb','acme',0,1,NULL);
INSERT INTO "hookline_wakeups" VALUES(22,'acme/http://127.0.0.1:8000','acme',0,1,NULL);
CREATE TABLE hookline_webhooks (
	id TEXT NOT NULL, 
	workspace TEXT NOT NULL, 
	off_reason TEXT, 
	off_since BIGINT, 
	paused_reason TEXT, 
	created_at BIGINT NOT NULL, 
	updated_at BIGINT NOT NULL, 
	off_periods TEXT DEFAULT '[]' NOT NULL, 
	policy TEXT, 
	payload_format TEXT NOT NULL, 
	config TEXT NOT NULL, 
	sealed_secrets TEXT, off_position BIGINT, external_id TEXT, conditions TEXT, api_version TEXT, verified_at BIGINT, expires_at BIGINT, 
	PRIMARY KEY (id)
);
INSERT INTO "hookline_webhooks" VALUES('wh_01a2d7e965e86cb051d520a099','globex',NULL,NULL,NULL,1798918727144,1798918727144,'[]','{"waitsMs":[3600000],"maxAttempts":2,"jitter":0.0,"timeoutMs":15000,"retryOn":["5xx","408","429"],"maxRetryAfterMs":86400000,"pauseOnGone":false,"maxElapsedMs":32400000,"backoff":"fixed"}','envelope','{"url":"http://127.0.0.1:8000/scripted","secretUrl":false,"eventTypes":["scripted"],"channels":[],"filter":null,"retryPolicy":{"waitsMs":[3600000],"jitter":0,"maxElapsedMs":32400000},"description":null,"ownerLabel":null,"escalationEmail":null,"escalationUrl":null,"escalationNote":null,"headers":{},"maxConcurrency":20,"rateLimitPerSecond":null,"confirmReplay":false,"ordered":false,"circuitBreaker":false,"signatureSchemes":["standard"],"payloadFormat":"envelope","batch":null,"apiVersion":null,"customSignature":null,"method":"POST","contentType":null,"successOn":[],"auth":null,"tls":null,"destination":null,"expiresAt":null,"externalId":null,"metadata":{},"transformation":"function handler(webhook) { webhook.payload = {text: webhook.payload.s, n: Math.random()}; return webhook; }","transformationDisabled":false}','JNR8ZxqyNQVxdW2hDYzctCcyfQCqBsloGMCjNNHzJ+863DWVNSAYiOvuzP5Vspl/PKGRqsVsjRj7wEkDMmOmBJyPz3jJDnhVa238RPPU4yz5Lko/dysT+YqOCWF/Q5vrn6HVx0x2gmaPv4hPRWX6CwKDgYohYrz4iFWStbevAA7bm2S9DvBKD28qS7Igm6PQE3dSZmcz8XEaVz7O9SJONbLGhR7urRowvPe2JOYA5aWKhRv1qOJNABYIa7LWMCgxhyiMNwusGm+HRI30jXQ=',NULL,NULL,NULL,NULL,1798918727144,NULL);
INSERT INTO "hookline_webhooks" VALUES('wh_01a2d7e965e86cb051d520a09d','globex',NULL,NULL,NULL,1798918727144,1798918727144,'[]','{"waitsMs":[3600000],"maxAttempts":2,"jitter":0.0,"timeoutMs":15000,"retryOn":["5xx","408","429"],"maxRetryAfterMs":86400000,"pauseOnGone":false,"maxElapsedMs":32400000,"backoff":"fixed"}','envelope','{"url":"http://127.0.0.1:8000/filtered","secretUrl":false,"eventTypes":["filtered"],"channels":["blue"],"filter":{"data":{"z":{"$gte":1}}},"retryPolicy":{"waitsMs":[3600000],"jitter":0,"maxElapsedMs":32400000},"description":null,"ownerLabel":null,"escalationEmail":null,"escalationUrl":null,"escalationNote":null,"headers":{},"maxConcurrency":20,"rateLimitPerSecond":null,"confirmReplay":false,"ordered":false,"circuitBreaker":false,"signatureSchemes":["standard"],"payloadFormat":"envelope","batch":null,"apiVersion":null,"customSignature":null,"method":"POST","contentType":null,"successOn":[],"auth":null,"tls":null,"destination":null,"expiresAt":null,"externalId":"ours-1","metadata":{},"transformation":null,"transformationDisabled":false}','WQL4UKJN59ghSyoig2x4aB+4/lmsuJBTyqBQ9SCwCEgSHHWoomg/KX1vWpye1M7Wd8rK/JWUTqIX8orye4YRx5eWWU/JA0qrefvuDx5R3Bt3dQIWprjAJTXg0cExNRyU+zoEGHCzS4iWidox7I8wfMSTT8EqiWY1zTRexuv5oI4rc0X3EjbEvozKvDfrVyAo9dzdX++ILMTB8VbuJ9yUF+4wv9FwfLhml5GXmOKxa57U2p6AnS1JKx5NBsqZxfq+svojLA+MEtIjmGwKTqQ=',NULL,'ours-1','{"event_types":[],"channels":["blue"],"filter":"{\"data\":{\"z\":{\"$gte\":1}}}"}',NULL,1798918727144,NULL);
INSERT INTO "hookline_webhooks" VALUES('wh_01a2d7e965e86cb051d520a0a1','globex',NULL,NULL,NULL,1798918727144,1798918727144,'[]','{"waitsMs":[3600000],"maxAttempts":2,"jitter":0.0,"timeoutMs":15000,"retryOn":["5xx","408","429"],"maxRetryAfterMs":86400000,"pauseOnGone":false,"maxElapsedMs":32400000,"backoff":"fixed"}','envelope','{"url":"http://127.0.0.1:8000/authorised","secretUrl":false,"eventTypes":["authorised"],"channels":[],"filter":null,"retryPolicy":{"waitsMs":[3600000],"jitter":0,"maxElapsedMs":32400000},"description":null,"ownerLabel":null,"escalationEmail":null,"escalationUrl":null,"escalationNote":null,"headers":{},"maxConcurrency":20,"rateLimitPerSecond":null,"confirmReplay":false,"ordered":false,"circuitBreaker":false,"signatureSchemes":["standard"],"payloadFormat":"envelope","batch":null,"apiVersion":null,"customSignature":null,"method":"POST","contentType":null,"successOn":[],"auth":{"type":"oauth2","tokenUrl":"http://127.0.0.1:8000/token","clientId":"app","clientSecret":"********","scopes":[],"audience":null,"clientAuth":"basic","extraParams":{}},"tls":{"ca":"-----BEGIN CERTIFICATE-----\nMIIByTCCAW+gAwIBAgIUFPEXiTYWn4bhw1QMEWTh+YELv9swCgYIKoZIzj0EAwIw\nQDEXMBUGA1UECgwOdHJ1c3RtZSB2MS4yLjExJTAjBgNVBAsMHFRlc3RpbmcgQ0Eg\nI1YzS0tlU2ZXOFhFdkNWcmIwIBcNMDAwMTAxMDAwMDAwWhgPMzAwMDAxMDEwMDAw\nMDBaMEAxFzAVBgNVBAoMDnRydXN0bWUgdjEuMi4xMSUwIwYDVQQLDBxUZXN0aW5n\nIENBICNWM0tLZVNmVzhYRXZDVnJiMFkwEwYHKoZIzj0CAQYIKoZIzj0DAQcDQgAE\nF3YWXSW+H2C4D8gDmf2QYZrMsydYeLbZMYHQyhliIh5C/KixRAvYwS0h8C7yG39T\nsDdqsoc89yphi/l5eK/yoqNFMEMwHQYDVR0OBBYEFH2pBWzisC/WCMHYWWEZKECz\nNc/IMBIGA1UdEwEB/wQIMAYBAf8CAQkwDgYDVR0PAQH/BAQDAgGGMAoGCCqGSM49\nBAMCA0gAMEUCIQD3wbuMUN7TOK+4mftBoWejAKOLLTm+musSEBJTyKQ0eQIgVy/e\naAkFayirKuoxdtBSD4rYdNAlCTrJacZSE1DN0ho=\n-----END CERTIFICATE-----\n","clientCertificate":"-----BEGIN CERTIFICATE-----\nMIICLjCCAdWgAwIBAgIUL3jIgBFOPRTpCz8ApFO2iOEcerEwCgYIKoZIzj0EAwIw\nQDEXMBUGA1UECgwOdHJ1c3RtZSB2MS4yLjExJTAjBgNVBAsMHFRlc3RpbmcgQ0Eg\nI1YzS0tlU2ZXOFhFdkNWcmIwIBcNMDAwMTAxMDAwMDAwWhgPMjA5OTAxMDEwMDAw\nMDBaMEIxFzAVBgNVBAoMDnRydXN0bWUgdjEuMi4xMScwJQYDVQQLDB5UZXN0aW5n\nIGNlcnQgIzNCNE9qSmFLaHpxV1BFZ1MwWTATBgcqhkjOPQIBBggqhkjOPQMBBwNC\nAAS9OG58/Wrx8+c20GD+/yfvG1655UFxAd2yQgL08+EWNc9VjQdpbMjP7c2Rewro\nmcsB8pLX61sp/T6XqONVLc/To4GoMIGlMB0GA1UdDgQWBBRzk3A0Wiv+K8eODgAU\ntPMUE0FjdzAMBgNVHRMBAf8EAjAAMB8GA1UdIwQYMBaAFH2pBWzisC/WCMHYWWEZ\nKECzNc/IMBkGA1UdEQEB/wQPMA2CC3NlbmRlci50ZXN0MA4GA1UdDwEB/wQEAwIF\noDAqBgNVHSUBAf8EIDAeBggrBgEFBQcDAgYIKwYBBQUHAwEGCCsGAQUFBwMDMAoG\nCCqGSM49BAMCA0cAMEQCICYKmU4UH7XFxfSOKGfNaQMfTGQnhjD6pwDxFDks8p1z\nAiAOjZojLeHyvPKJ/CjSti1GJFAhD/6czSshlVfXHVyeqw==\n-----END CERTIFICATE-----\n","clientKey":"********"},"destination":null,"expiresAt":null,"externalId":null,"metadata":{},"transformation":null,"transformationDisabled":false}','b2Gbhem8igu5LUQ5bv/fkazjovNngvgVKzd7fWRdvrDuBBT3Fbqs7UKmt27DhPf9tpdI9SM1Xfs7M0R4XgLThpnO4zh5VJ8SAk+2/t+bGcSom3gyze/gJ7YJsueRn5Noij1tD4bXKY6qOeLIiMTHGm1UJkE4QKjCTZRFTfD7YrMlmxNMdq25riuPx0OmxUkM+C3zszD+xHF+NjG1dgpqf05nFNacwVCr2OY3N3ZBB8iu8Qrw29q18a3/PLIsxAvoys6BCZs/4rquMn9oAcxIxC4jXgEr2alaCObF681jBpEt+X2HfrXCtPVmK5aoCVncL8xKLzIoftgIgBnr8q4Yx2nDdfLr7J5L8vhYupB2LehTBnbZudvNJTiC32TX8zQxqamS9YQ9ES27DmBz0Dv30kFGJFoG6SXDve62X7FNj2aZiwWUFbVSUw9CtMJxUGcmcXoxGANVxIs2yNRpD851gvGsl02OhOFyPCPl5Y6h5Imd3XhQ1UnbBMm37KNDhAlZ0QmFApqUBpamVEBZjfYejkK+lFbckmiHBzNoUOjHGRfxMqzA93fG0Vqv2GqfFRWh9nEI3PJ/u4pj7cqGAJD+OXRI6AkU4A0rtw+6FTtoAhvMr/oKM4Qugf/jvYHGDWHJTytcIMPY7MNBB3w+4VDNIaZiZw2rCFXlDboj5NK86N6Shr9mcPtTFuPu2EpgR/zNT601JcBG4mxT+8IOtq7NCnV5EKwCNClDE5SeUN5FgOr9PXre1yH2Evq/iR5qW9+dE61St3l0mCqCqsZUUdMvbnyuRDdMOdediCNCO5agATHvkmIE8X8SnKdsbRZPC2CKmttHRH14vDnTzuLuYtigql6ESi4sr+wZygydmAJrZWTaqHwyMCw+alZG8J0xbbgzWkkeIJgztHQaMl88aETsV+FiPjmX3nJERB4SmLfx6c7BeSBJy+01vz2VRUYciErzgR6Qxo7b19CEzgmaXut/5kzAjDW+J6H+xAJ6g52fCEr46lnZfqNxBoaXHYj76SgI7/HPvA9aMqbw+kIKBSLbjifrhsSvEFP5gNKs7sjFxPlUprwLQel6IFmRpLlRWoIUxiaLJ4CUU+d7sca2bFmUGoXmFQLWg92bCPdUf5AyuXqYMnuRWNdgBwEqIo3tz0XR91wgSjkxWmKQP842v5u6ROQKkFULhuDwtJWt0Ti2N24jdzBQX5uGx2EW6wxnwYBbQVSEYujdix2a/sS5YtmUUqccGGeNXSG+CwuSS+x+DiBNgvodSL9UJUPzroaf47pzOZ0Emcs2mr9sIgqguKjOSPXJeV7L1vGz1fl+Hu50AMJ25xg3oOqle9j+z+pX4ibt+QfzzH+4PcJK9TYtz6j60B9OghPN6OOsCG7KolhW9UZqBW1KQfImjOBWYBvu8A9TLF5GePUzEwgQ+HMu6+2beb+QJgB+1xyBGzpmVnfH3bBbJ9shqIaCugHtSRZwhXenys5PxikipJR1QdhwuZ0yQFKgIrF2tNsg2F0W/6bK0Dhm+kYVwgO0ukP+dw47Moz0VwpCE5VO7cU+Bc4bAcE1xFoJeujOMOpp86aRIS9lyy6n3o8eXSYtmbqkUNst8jjW5GBprHJjMCPHUHUCUV85LP8JeOgE92YXLIWDARr5vQkitJjMzJnizMMbutYew/rnK3ig32lmmjznYJgdAAbJ0wG7Ts9UimzFYWgEdQfIf5HYGPaTA89ZUx6Cm+lWNS9r1Q3xwG5PboPS5DXXCPy21G0VLvnzvQOTmkzBH3PYIFmd9eTxVatv4qCY1zGK06x9luDTH2K0b+zQIMhCaYtUzGoctWu5d8HX3oKRzStdlOQfXlTbrBwVUR7mPfLhYlK0xlm4V1Wb/vBlUhze7A+gX9x8UUWDkykqO4s2qkv4cavatuLbazkgpzEr1ydhU1yfTqY2yhO0qU4G+gBFweC4Hy+RIcW0bS4cVOJHNqceEmXw7fy3lJlWiKU8OggSiU/aPyePW/wVsZQSggRurnqRv+SqEADMyEIGfDDWSZME/f4KpEKwMaD00Bml2R4mWml8Fu8PXVUz++VbUJPEP1MmMY6XcobgkWeJYuBxtwL/JaxrP8pzDltHx3Cj0hUnKknlbTaNJ9pukhgrX2Jme9eTtYLTZEGw94E0uDZifCyhHxo0fdJgPSS4ObVATGcwuRW1fxlCgWa3NmWiPcSVXw9krb7JHrJmewZe1j81xWS96w7tWpoLVf3omdLWKRyXvtZs+Ft4+g7gDSsyUR0gfWFs424W3b1995ZTjqPKvpE4b4UR3yRRchmL3dnRAgpJEMCXn1t7giQj6fnXMsiV1oeV4oZsHlJpVMsnkDvH8QmxNePFzfhVtkqinRIXkLAZl6WYZMRThaT8vFEaVVf1AvKp16TkYk+tb0Ay/PwSzxdg3ImKvANxnxsN8PlLzG1FEyBf/NNaq1Qbp+qPa41IKQ5vchCklnZZGzYR2bgUFx5fbbM+i+ifTBwsZ41vgpkQptMUxD0nopshHdyLOSpWfA8fcqLCtDK9GNMs7BCfeVp0sq+pDYs3pGHELrRk47+jOTVPHcSwqb9acgAo+N/KJyyDo9mAGux6kNVkPalSSLXw8OGoJqgx655Q7yriTIUutL2TN2MHYV4SVLaDGC0Q06Rd3I4+Sjqo+/UN8WG17et4Z0JsEDfuTIekpmfNJbciisETBWWVbX8rCO0AiC8943C4IaWrix3V4ekzGaKKjtIPo4Qz/JgrqVFxVHGFg51xFC0fPCk0ACK2+/W+yoZo5KCjlGffbneFt4ZpaB+HoWphGSWRtcHTr+UGVkwTG/6MPokQCnUbdy9TxIQlFyrNJ2pEG53a6EAT2n2tA0A8CKtapRwaPbv24ZOvLHh3XVl1jf0n7p/wLnWyjBF1PiHQ0odyOaDj//ilQDqvtZiIsz4=',NULL,NULL,NULL,NULL,1798918727144,NULL);
INSERT INTO "hookline_webhooks" VALUES('wh_01a2d7e965e86cb051d520a0a5','globex',NULL,NULL,NULL,1798918727144,1798918727144,'[]','{"waitsMs":[3600000],"maxAttempts":2,"jitter":0.0,"timeoutMs":15000,"retryOn":["5xx","408","429"],"maxRetryAfterMs":86400000,"pauseOnGone":false,"maxElapsedMs":32400000,"backoff":"fixed"}','envelope','{"url":"http://127.0.0.1:8000/********","secretUrl":true,"eventTypes":["shaped"],"channels":[],"filter":null,"retryPolicy":{"waitsMs":[3600000],"jitter":0,"maxElapsedMs":32400000},"description":null,"ownerLabel":null,"escalationEmail":null,"escalationUrl":null,"escalationNote":null,"headers":{},"maxConcurrency":20,"rateLimitPerSecond":null,"confirmReplay":false,"ordered":false,"circuitBreaker":false,"signatureSchemes":["standard","svix","custom"],"payloadFormat":"envelope","batch":null,"apiVersion":null,"customSignature":{"algorithm":"sha256","signs":"{id}.{body}","encoding":"hex","key":"text","headers":{"X-Signature":"{signature}"}},"method":"PUT","contentType":"application/vnd.acme+json","successOn":["409"],"auth":null,"tls":null,"destination":null,"expiresAt":null,"externalId":null,"metadata":{"team":"billing"},"transformation":null,"transformationDisabled":false}','oki4dzjxoXT6K5J2Bix1riuGvjO5C5cXzt5q7M5CzEKTjb1DJ5syMx2mS/ja6ToK8PDo5u1QlrknEwkw20B85RSoBACssH0L4sgA29ILUbUn/Gv/i/eJ4F2z3Q1wv2h3wcpND7TeeDaaP+//4a1d77Ht/sxjyX7EjrfA1ltWw5Dy49BlYXUb84IWbKci5t+x7Y/AZoeWZdcuQIergZ2tPsIWZvxO4CcSd9t6QMBPumj2gTmGaqWV0VUi05WGWDOacBFJebZuhm9es9HP',NULL,NULL,NULL,NULL,1798918727144,NULL);
INSERT INTO "hookline_webhooks" VALUES('wh_01a2d7e965e86cb051d520a0a9','globex',NULL,NULL,NULL,1798918727144,1798918727144,'[]','{"waitsMs":[3600000],"maxAttempts":2,"jitter":0.0,"timeoutMs":15000,"retryOn":["5xx","408","429"],"maxRetryAfterMs":86400000,"pauseOnGone":false,"maxElapsedMs":32400000,"backoff":"fixed"}','envelope','{"url":"http://127.0.0.1:8000/held","secretUrl":false,"eventTypes":["held"],"channels":[],"filter":null,"retryPolicy":{"waitsMs":[3600000],"jitter":0,"maxElapsedMs":32400000},"description":null,"ownerLabel":null,"escalationEmail":null,"escalationUrl":null,"escalationNote":null,"headers":{},"maxConcurrency":20,"rateLimitPerSecond":null,"confirmReplay":false,"ordered":false,"circuitBreaker":false,"signatureSchemes":["standard"],"payloadFormat":"envelope","batch":null,"apiVersion":null,"customSignature":null,"method":"POST","contentType":null,"successOn":[],"auth":null,"tls":null,"destination":null,"expiresAt":null,"externalId":null,"metadata":{},"transformation":"function handler(webhook) { webhook.payload = {text: webhook.payload.s, n: Math.random()}; return webhook; }","transformationDisabled":false}','md/mO6lr91g9WdPZOeKPL2/tnDw09UMAUX2muCmacAgi+cGJppngWYzBKP8iivQdhsXcAD+1FscsicCE+yrJcD53FaAY94ZD60qygk9OyreNRjFZ/mAfMbItJbJMouf9D916M2DwSSGAe5JGGNuforI4FDS9yYRE90mCJHsxX0QpIxPea4IvduT16KmrrXjfsJNFkChnax27eGHSKSDGpzcjJKJFA/8h3nbrdg1r4FXiN5egeYw34snuJwB4O+8PKp4pT6yz7fe8IA==',NULL,NULL,NULL,NULL,1798918727144,NULL);
INSERT INTO "hookline_webhooks" VALUES('wh_01a2d7e965e86cb051d520a0ae','globex',NULL,NULL,NULL,1798918727144,1798918727144,'[]','{"waitsMs":[3600000],"maxAttempts":2,"jitter":0.0,"timeoutMs":15000,"retryOn":["5xx","408","429"],"maxRetryAfterMs":86400000,"pauseOnGone":false,"maxElapsedMs":32400000,"backoff":"fixed"}','envelope','{"url":"http://127.0.0.1:8000/sqs","secretUrl":false,"eventTypes":["sqs"],"channels":[],"filter":null,"retryPolicy":{"waitsMs":[3600000],"jitter":0,"maxElapsedMs":32400000},"description":null,"ownerLabel":null,"escalationEmail":null,"escalationUrl":null,"escalationNote":null,"headers":{},"maxConcurrency":20,"rateLimitPerSecond":null,"confirmReplay":false,"ordered":false,"circuitBreaker":false,"signatureSchemes":["standard"],"payloadFormat":"envelope","batch":null,"apiVersion":null,"customSignature":null,"method":"POST","contentType":null,"successOn":[],"auth":null,"tls":null,"destination":{"type":"sqs","region":"eu-west-1","accessKeyId":"id","secretAccessKey":"********"},"expiresAt":null,"externalId":null,"metadata":{},"transformation":null,"transformationDisabled":false}','gy9URnwzZgpCvoRTSkYiVv7+cEzK1cM+GObq9BArcRNxNsKiRkXAj3AmqgE8gWCz2D4RpwPzksnrUHSbeoaaYVa4Zri9OkStzjHqm8dRYpwquKhdHe7j07Tp1oUGAJmsUQMuoUueSoyQgcIjPw/vMVyg/4iAlTBv2OQX39uEBLe3+hhQtPPl0OnbS0coqPiYQS/Fb+91hRyVMM8B+8rxMhqUTbSwzKLzr2EI8IW8UXABtMVd3Rg+v2zuMtuQ1kIYAZ9ciqhPf0zIJ0SrgXEdzizaY5tvvactB7+rO+Osjie/0tmNse3xNthwcIln5FPCNVv/9EuGI7NDVu+JeNrOCW90rwAGBNZdd54JLdp+IXNMJj/bBJUTGbRUOcVoPAIJykIExlA5/w==',NULL,NULL,NULL,NULL,1798918727144,NULL);
INSERT INTO "hookline_webhooks" VALUES('wh_01a2d7e965e86cb051d520a0b2','globex',NULL,NULL,NULL,1798918727144,1798918727144,'[]','{"waitsMs":[3600000],"maxAttempts":2,"jitter":0.0,"timeoutMs":15000,"retryOn":["5xx","408","429"],"maxRetryAfterMs":86400000,"pauseOnGone":false,"maxElapsedMs":32400000,"backoff":"fixed"}','envelope','{"url":"http://127.0.0.1:8000","secretUrl":false,"eventTypes":["eventbridge"],"channels":[],"filter":null,"retryPolicy":{"waitsMs":[3600000],"jitter":0,"maxElapsedMs":32400000},"description":null,"ownerLabel":null,"escalationEmail":null,"escalationUrl":null,"escalationNote":null,"headers":{},"maxConcurrency":20,"rateLimitPerSecond":null,"confirmReplay":false,"ordered":false,"circuitBreaker":false,"signatureSchemes":["standard"],"payloadFormat":"envelope","batch":null,"apiVersion":null,"customSignature":null,"method":"POST","contentType":null,"successOn":[],"auth":null,"tls":null,"destination":{"type":"eventbridge","region":"eu-west-1","accessKeyId":"id","secretAccessKey":"********","eventBus":"b","source":"s"},"expiresAt":null,"externalId":null,"metadata":{},"transformation":null,"transformationDisabled":false}','zSNiuveSP33wmYiFiAD9OnlsDSybyWDOjWkgI+saaHKd5bPCSVYpcxZYtBeYvs/9aN3rzDxgJaiThxsB9E7BCNqqN/gXlcZi54NUzoKPFil20vyctcA/FmgK6Q08MaTYXV4W8J7jaOMT7lr/aWizcBChfsbxC5dO4Qa4bOge6Fe5JOxeOCFgJrJnWEsufsYW2A95zqDYkCgpbLvnc6keHyFMeE0r4NYVI75H9uBsX06fXk4tznrZEOW7p9QkwyLLCIC1vz54IuF0qapSLCjE5Y4Znfkqv+OrSIEKg18rkbAMaF3QWqjadkLM/BSOXU4CZgqzvkJYlvl6f4bEOrG53ecdHsTW9nhMJ9EbUb11FaX3RMiSwxXEVBvByL7pw7k5KjkC+giRJd4/T+skl57X7eQnk0evIY9oTuLKsXaJixH0SbQlmesx',NULL,NULL,NULL,NULL,1798918727144,NULL);
INSERT INTO "hookline_webhooks" VALUES('wh_01a2d7e965e86cb051d520a0b6','globex',NULL,NULL,NULL,1798918727144,1798918727144,'[]','{"waitsMs":[3600000],"maxAttempts":2,"jitter":0.0,"timeoutMs":15000,"retryOn":["5xx","408","429"],"maxRetryAfterMs":86400000,"pauseOnGone":false,"maxElapsedMs":32400000,"backoff":"fixed"}','envelope','{"url":"amqp://user:********@127.0.0.1:8000/","secretUrl":false,"eventTypes":["rabbitmq"],"channels":[],"filter":null,"retryPolicy":{"waitsMs":[3600000],"jitter":0,"maxElapsedMs":32400000},"description":null,"ownerLabel":null,"escalationEmail":null,"escalationUrl":null,"escalationNote":null,"headers":{},"maxConcurrency":20,"rateLimitPerSecond":null,"confirmReplay":false,"ordered":false,"circuitBreaker":false,"signatureSchemes":["standard"],"payloadFormat":"envelope","batch":null,"apiVersion":null,"customSignature":null,"method":"POST","contentType":null,"successOn":[],"auth":null,"tls":null,"destination":{"type":"rabbitmq","exchange":"e"},"expiresAt":null,"externalId":null,"metadata":{},"transformation":null,"transformationDisabled":false}','CYPV6ylphALPLNz/O7IlWTIPAKDXj0Ss10WSEIN0Tl0OZHa8tvi++QI8pHS7V2GZm+V6JLcR1IcE9wI1ia00G0ZpsBVextzkfvAZQQ3hqIFOnN+6PCBRqQn29FFhtmiYeRjZkp78o1dqPGFuJ3gj0i1m8cZvbcsv6wc4atvtZjhzoRs1VNOBKJslO+KjBsU8NFHr/MDlnWRYqsr+CANIWjycrL597/IHu3jpbzrxNnk+15Dt9Eu+rIWOrG9S/gb8LH3463Nr6KbmehnrMz4PZg==',NULL,NULL,NULL,NULL,1798918727144,NULL);
INSERT INTO "hookline_webhooks" VALUES('wh_01a2d7e965e86cb051d520a0ba','globex',NULL,NULL,NULL,1798918727144,1798918727144,'[]','{"waitsMs":[],"maxAttempts":1,"jitter":0.0,"timeoutMs":15000,"retryOn":["5xx","408","429"],"maxRetryAfterMs":86400000,"pauseOnGone":false,"maxElapsedMs":75000,"backoff":"none"}','envelope','{"url":"http://127.0.0.1:8000/exhausted","secretUrl":false,"eventTypes":["exhausted"],"channels":[],"filter":null,"retryPolicy":{"waitsMs":[],"jitter":0},"description":null,"ownerLabel":null,"escalationEmail":null,"escalationUrl":null,"escalationNote":null,"headers":{},"maxConcurrency":20,"rateLimitPerSecond":null,"confirmReplay":false,"ordered":false,"circuitBreaker":false,"signatureSchemes":["standard"],"payloadFormat":"envelope","batch":null,"apiVersion":null,"customSignature":null,"method":"POST","contentType":null,"successOn":[],"auth":null,"tls":null,"destination":null,"expiresAt":null,"externalId":null,"metadata":{},"transformation":null,"transformationDisabled":false}','9EbYHLIXbQvLl2WuuItS3e0c4SVHrFUjkkqMlo3I4YtA6rVljEtr39eItUYvvc8RTmPJJ8jK8YOZ8/S7tKASBLdyTtfo39EYYy96ZQ0kuCMZCnY+I2NXZCDW52R5YPX5QNLcG2rOhsxyT3m8CyyNh7drO1U+hB73qlHbM4bfv9cfgEy3J+lUkGkT5rUyGXb4NekvgcVy4eqb/g4AvYHZF4vb6mHQ7Hujld/+YjKyxGHbeK0KYftXxlrSy7S1bJyUns+uhJslZ8ndXTA++FyT',NULL,NULL,NULL,NULL,1798918727144,NULL);
INSERT INTO "hookline_webhooks" VALUES('wh_01a2d7e965e86cb051d520a0c4','globex',NULL,NULL,NULL,1798918727144,1798918727144,'[]','extended','raw','{"url":"http://127.0.0.1:8000/sent","secretUrl":false,"eventTypes":["sent"],"channels":[],"filter":null,"retryPolicy":"extended","description":null,"ownerLabel":null,"escalationEmail":null,"escalationUrl":null,"escalationNote":null,"headers":{"X-Key":"********"},"maxConcurrency":20,"rateLimitPerSecond":50.0,"confirmReplay":false,"ordered":false,"circuitBreaker":false,"signatureSchemes":["svix","standard"],"payloadFormat":"raw","batch":null,"apiVersion":null,"customSignature":null,"method":"POST","contentType":null,"successOn":[],"auth":null,"tls":null,"destination":null,"expiresAt":null,"externalId":"sent","metadata":{},"transformation":null,"transformationDisabled":false}','qqeox/l3e4LY0m1z6xMieFyXBUqmHp/DtmeH/N7dtgdo3Asu9ZahkqtnXqvJ1rLjnUCig3Cf+yls4bq5yDSa7ng8A4/O0Cdnh6dyn8R5VLrHD3uNWqn7GnhtW8r2VQ+BPOlJ20GS5yYXrEF0FYpt85nbmK1kS8mqDTCjm54sG9yI20ny20j9j4xHRC/mz0w80d1wdjZtb9Fwi5Iyr032YBUn998eQMFsXY/+YIJR24Po1bQNsyHq5cWxts98rzURpuVexUzdemWv4TvthgD3VdA7bcnrApEWtDh7xsVqI4GPHkYIhZ0jlvT2umTiKcfZWndGxW+PI68iolS6uY+umR9WJmb+Edy+RjD3qoifNA9GuBvfniA+xvSugxhGObd3YZLo7uQqekn+a9FWYsw1wcDQtpP2Z8oBS9VCFQe35SA=',NULL,'sent',NULL,NULL,1798918727144,NULL);
INSERT INTO "hookline_webhooks" VALUES('wh_01a2d7e965e86cb051d520a0c6','globex',NULL,NULL,NULL,1798918727144,1798918727144,'[]','extended','raw','{"url":"http://127.0.0.1:8000/switched-off","secretUrl":false,"eventTypes":["switched-off"],"channels":[],"filter":null,"retryPolicy":"extended","description":null,"ownerLabel":null,"escalationEmail":null,"escalationUrl":null,"escalationNote":null,"headers":{"X-Key":"********"},"maxConcurrency":20,"rateLimitPerSecond":50.0,"confirmReplay":false,"ordered":false,"circuitBreaker":false,"signatureSchemes":["svix","standard"],"payloadFormat":"raw","batch":null,"apiVersion":null,"customSignature":null,"method":"POST","contentType":null,"successOn":[],"auth":null,"tls":null,"destination":null,"expiresAt":null,"externalId":"switched-off","metadata":{},"transformation":"function handler(webhook) { webhook.payload = {text: webhook.payload.s, n: Math.random()}; return webhook; }","transformationDisabled":true}','v1iKNk9g+vmPov7T+F0CQzA7SFZGX9bLixqAFv0GittbN65rJXSBmQkV2X0HZFJjxAAkEK4mll+nJkajCWdLde1VXXXBS+i8jkiXslgffOY9NCyNHvhIFwf3JCuUAyrtPNB0RF4DhdF0oM1xs1oYvIRWhdQYpgmO1UfEuw67bzf0/8MONxiKnMZqtj1ahZRVB+/pTfyjZIv2Ee4IqREkaj291tzPrmrGJtJw/UlU+q3/tii7I2gq7PDoiJxzXytvpITswtfBlMR02tXExodzlczHgAPDPAF2Nu8tJyYmIi0=',NULL,'switched-off',NULL,NULL,1798918727144,NULL);
INSERT INTO "hookline_webhooks" VALUES('wh_01a2d7e96db866ea361ac27508','globex',NULL,NULL,NULL,1798918729144,1798918729144,'[]','{"waitsMs":[3600000],"maxAttempts":2,"jitter":0.0,"timeoutMs":15000,"retryOn":["5xx","408","429"],"maxRetryAfterMs":86400000,"pauseOnGone":false,"maxElapsedMs":32400000,"backoff":"fixed"}','envelope','{"url":"http://127.0.0.1:8000/versioned","secretUrl":false,"eventTypes":["versioned"],"channels":[],"filter":null,"retryPolicy":{"waitsMs":[3600000],"jitter":0,"maxElapsedMs":32400000},"description":null,"ownerLabel":null,"escalationEmail":null,"escalationUrl":null,"escalationNote":null,"headers":{},"maxConcurrency":20,"rateLimitPerSecond":null,"confirmReplay":false,"ordered":false,"circuitBreaker":false,"signatureSchemes":["standard"],"payloadFormat":"envelope","batch":null,"apiVersion":"2026-06","customSignature":null,"method":"POST","contentType":null,"successOn":[],"auth":null,"tls":null,"destination":null,"expiresAt":"2099-01-01T00:00:00Z","externalId":null,"metadata":{},"transformation":null,"transformationDisabled":false}','IrgzvpSmPI36TstWHJIzTg5NnwWSZ3J+5A544LKvw4S4UH8TnLvcZUBkj5fqy558H0h9Am1nERkQzS+ydGIkUgXfSLvBeiif6v+GFaTtycLHhuKtB1YNg80OLna2a2/jRwiFl1Bd1ruTDCDZZhSM8PUa2JwVBeDfG4WrD4ZlLoZqqIld3ZC+B8V/75byUA1IjlvG5WH+5L7uGHdE7vzGcuamWVdhRWfgQRrhB0sD1yu/UBZm02lTQJrtPbyi0yeIRV+pfjX69Ujk6TUIv7z2',NULL,NULL,NULL,'2026-06',1798918729144,4070908800000);
INSERT INTO "hookline_webhooks" VALUES('wh_01a2d7e96db866ea361ac2750c','globex',NULL,NULL,NULL,1798918729144,1798918729144,'[]','{"waitsMs":[3600000],"maxAttempts":2,"jitter":0.0,"timeoutMs":15000,"retryOn":["5xx","408","429"],"maxRetryAfterMs":86400000,"pauseOnGone":false,"maxElapsedMs":32400000,"backoff":"fixed"}','envelope','{"url":"http://127.0.0.1:8000/batched","secretUrl":false,"eventTypes":["batched"],"channels":[],"filter":null,"retryPolicy":{"waitsMs":[3600000],"jitter":0,"maxElapsedMs":32400000},"description":null,"ownerLabel":null,"escalationEmail":null,"escalationUrl":null,"escalationNote":null,"headers":{},"maxConcurrency":20,"rateLimitPerSecond":null,"confirmReplay":false,"ordered":true,"circuitBreaker":false,"signatureSchemes":["standard"],"payloadFormat":"envelope","batch":{"maxEvents":10,"maxWaitMs":0,"maxBytes":1048576},"apiVersion":null,"customSignature":null,"method":"POST","contentType":null,"successOn":[],"auth":null,"tls":null,"destination":null,"expiresAt":null,"externalId":null,"metadata":{},"transformation":null,"transformationDisabled":false}','sAM0BC1p1j9gFW9dG5in4Hi7P4+Vqk7t1khWEgeA4wN2lOu+f4Ij7SpX5JHV62xr46vLEpiU5MzJqd0HNF7jspBIE5lNk2dVdthki2CJFZzZEL1VxevQAKiwbovx6KYTd306ODw29SeIGEe2UFalZ43pG8EAhX1vV/jJvWPUtoboyvR/DW/5nW5eFwwm60a4oYWOFa/pG8qJHaAYCuSKiqomwOHebY2QAZoKwkH6CkT0UaW/UtXirJ37bJXS3FtdnjXWqpsjL8KFnL0+yw==',NULL,NULL,NULL,NULL,1798918729144,NULL);
INSERT INTO "hookline_webhooks" VALUES('wh_01a2d7e96db866ea361ac27514','globex',NULL,NULL,NULL,1798918729144,1798918729144,'[]','{"waitsMs":[3600000],"maxAttempts":2,"jitter":0.0,"timeoutMs":15000,"retryOn":["5xx","408","429"],"maxRetryAfterMs":86400000,"pauseOnGone":false,"maxElapsedMs":32400000,"backoff":"fixed"}','envelope','{"url":"http://127.0.0.1:8000/bucket","secretUrl":false,"eventTypes":["s3"],"channels":[],"filter":null,"retryPolicy":{"waitsMs":[3600000],"jitter":0,"maxElapsedMs":32400000},"description":null,"ownerLabel":null,"escalationEmail":null,"escalationUrl":null,"escalationNote":null,"headers":{},"maxConcurrency":20,"rateLimitPerSecond":null,"confirmReplay":false,"ordered":false,"circuitBreaker":false,"signatureSchemes":["standard"],"payloadFormat":"envelope","batch":null,"apiVersion":null,"customSignature":null,"method":"POST","contentType":null,"successOn":[],"auth":null,"tls":null,"destination":{"type":"s3","region":"eu-west-1","accessKeyId":"id","secretAccessKey":"********"},"expiresAt":null,"externalId":null,"metadata":{},"transformation":null,"transformationDisabled":false}','4OsJkk1FugcVVaC8pyzjyWnPsB0McI85uOW2zeQUOcf2KOdPl1mJBA6mtsF+xp1vIG2DrZfqmzTIjSy/YBDeNmtTT89izHnqUa7iQHa2X1WCoc2ZFypWxinKj4H0EUbTS/Z0hNc2RTE0ZbzI4dbypseDnxwyqN5v2/kSVzMUNin1n3uQik8N6l5+sdsBUtLWluxvJwQubv0SNRkohRy8K9hM6Pcm/h632/aZHSXCR1tBttdQF6ipXqQ3LG1CtHnG8nuMeIAyEO40KrLH1jAemuCUI3/Yocc2guc9WgP+Mlx6hnG10/k25sR9L+grDsboVuTM5eDqTJXiuFgzRl84wHRB4+3uKWLOFcq87mRNfVWd6Zwi95+50DSza3l0sfijsqDmggKHEfIL',NULL,NULL,NULL,NULL,1798918729144,NULL);
INSERT INTO "hookline_webhooks" VALUES('wh_01a2d7e96db866ea361ac27516','globex',NULL,NULL,NULL,1798918729144,1798918729144,'[]','{"waitsMs":[3600000],"maxAttempts":2,"jitter":0.0,"timeoutMs":15000,"retryOn":["5xx","408","429"],"maxRetryAfterMs":86400000,"pauseOnGone":false,"maxElapsedMs":32400000,"backoff":"fixed"}','envelope','{"url":"http://127.0.0.1:8000/v1/projects/shop/topics/events","secretUrl":false,"eventTypes":["pubsub"],"channels":[],"filter":null,"retryPolicy":{"waitsMs":[3600000],"jitter":0,"maxElapsedMs":32400000},"description":null,"ownerLabel":null,"escalationEmail":null,"escalationUrl":null,"escalationNote":null,"headers":{},"maxConcurrency":20,"rateLimitPerSecond":null,"confirmReplay":false,"ordered":false,"circuitBreaker":false,"signatureSchemes":["standard"],"payloadFormat":"envelope","batch":null,"apiVersion":null,"customSignature":null,"method":"POST","contentType":null,"successOn":[],"auth":null,"tls":null,"destination":{"type":"pubsub","serviceAccountKey":"********"},"expiresAt":null,"externalId":null,"metadata":{},"transformation":null,"transformationDisabled":false}','1uXwKMQin8qA4VOGXT6LXsU/1VD8FBC0+Gy3xg7atAeBYTwVqa/y2WyVXDA1jdCZLCaAUN1eVIMBP1sX98s3MIaSvoQ6vTI1HwKbV7WBfPQsVD3FLzCBLgyzhHgZ+wCLM3l43AxY+DnNBREJV9TcXcyUy3Z6KtT7Dm+yVK6BsO+SI2rQhZwnvA9BVcZsUOvcOG5yV38VT8yyuLjNhRNS/dTa3hxj7C1wJDycOhklFBQ3gxBkdE/+iQK6VRo8eh7ntXWo2g9+LhBtkaJYvG6PtSkMGNZRy7cQ7xSvF6mo8+hifHIpMyU03YepNUW8dcZWPsqsvZCMlHJBGB2yw69kCWOV7W3BIcPP+eRKpP5LaUZD5rL0cKdLfLIrNGyHsShkSD7NGlBAupDNQGorhtgI/TY5IJB9Tl1eVYi96c5s+CRc2L/2JxuYKBolrgMVvybjLBd0Rdk3jRnsdxdr61gd2/ZyftLODjdp1W57YS21GNhJwEpB+W+qrUFXbIrp6vRKkzvdoizlNVoVhWyX2o7wYw6j0tWCZScdn/ek7iYVjvMGcXYxhQeOVcCslEsMBmYEh/zougrDeLfFLjcgcEh3JF4kgrLjOZf144UAqBm171agiZTALScAoK+6LCKQbIcltqGlrimfB8/s960SVfhsKlowlfCSjwHh9tfoMwhqog7cQTsPTiYVU/qz7vlw3IEGtctKAOmccCwqUkiOdozOVLkUF5PaH0svmVaCEb0aMjTUVJyv8nVoRbzQwhnahp3rv4HgpN5e2pkBtZc9HuFRHpNUZs0R8YV1kNzifiCFDw84cLFzWJKUn6sr+yHyV+l98WYJdCqUZbghxlsPftYu+IXI3h29CUzgSWNOhrlmsPslwz0IZ0lzKhA4CWK4ZbMNuzXukZ/eVzTWlHbt1CxgDdVjgtEbmqKR8vwA3wnioO4USOvqycDP+sVN+r+7nPfzbeyyzoUFvgP3lLYcUjYTOvDtAk614YteeOXKXak1Qyq19ZJVmtG+k3V2M1pTrbIn6hJxJDQry++E2cfuvGY+E7YMfQswg07L4RS2a6bNz4e8Y8LOuKn3hfCV3nw/hsgaGxZ0jU7laL8SKf1CObZV99pD4KNSg+DURKF4MWR5SI1WcqnsX0AUCqK/oh2WW/egojbEV+5b8lDWQCH+j1qrZ1YKD9fdqHR3UOPysDaJfQwdeqCt0fKYX4S8fznDDXl/F5mXCND1hey479Ku+Mr7uJrwHJiDBjh6MEwUNNYXvl+pejmThZgXqRktIumfdwT15PD28B6r7SHjv/YOZRGmISmZ3YCCJZlTzKxidfIvau5WI4ePNgALuzbjK9khLFljLlt0qRhQvyqi4a/Y0RBs3TjgjWhsP29YgSbO1tAcJSbpNeVk1UbVr9inxtEtfTcALaKnnccBgmoT39WfCc+LPvuT9f4fHwK75wwT/X+Nxe6nwyKi9LQ1hhbsr/GYxWbhnhofzsP+bdJGAoHeTI/r1x3Efl00DZAx9C8TjVC/F3zWN3KhkgcJG2yiCKUsPS3M/LsUFXGuO9X+LQqfjatr9t9qP/espXO4YfqpPAfSyothISna/pwRB9/lILeCgihGcPwofyAitHQQlfQda34wex77MlCJIek/k0tX2sX88tJZPtmdWOlEIwxtnjBy5DuVmSVcvVS0EYtFi9oXst+Hn5tEUpgB8pav8sK59T4pCUam0STPAgJ5J/4RIQD04ImKO0o7+ZVpbk5zFFF9sAjHwKovhhC1vp48h1EgPWWfyoGR+CG7BjzFwVozU9Rxcq9omRKWZ8qsOeQgHRvOUvqogYn7Pq6WJDekS8v4lvTZGJwzcuG2xn8oMapDin03N9xvrOLszQYOZXh/5rXwZqmV46Y/T/q67+LncMelCTGKLxdmscp8pwjkY62ofWa0F6bCr1ilQVPAOKrnhOjU5+gNmC9rPvDHeI8uKeeQqjcN8DqantRLAKpNyedUYl9xna2Mf4muJ3b1uFpcM7eBqru4UzGALmyin/R0TFBzIa5A/GczsrB/yAVq/YoHv4AYVA0HM0GtrDojC4l4qygcLglATtp8IiOk+S4y3jhRsXcbxn2aRlVhi9d36uxKN6Aqqje/aFEU5Gb6q+eYH0HMV/N9d4j0jtFwC7NzP+/w+5B/kQzvYLEfW5xfP8AJHs+9TlRxABXDdPIrrJ0LQW1gJz28pJZnXAIS4Korzk6uCsG0tFBLfmqAHe9g2Dqlnx+z8GURIm2tvqYvA2Hikyp/dnDYrAwb/miMzmvfJB1tL1mlq6W0TbUIrS08R10CKbqBt7AOnmZZxeQBoDPGduJ4pAKimy8zNTYEo8g/WsWjS804IksJQnJ1je0Z+iU0qN7hSGTdC/2/O9Jgkpucq7cvjSDfbfOVhHtoluP9ZSTj1OweHia9LtJsJERCRXcld4QsXvy53W/AH84S1L6DQJmXN6E8NxfUeKVIKg62IJb4fuiTfXWoyrJtacada0Vf8SZjqMcVszpv4V51eZMwW9qJQtB/allxrWQnRCgy5vTLF6/UPTjmXZdRi3TSYd8hFyl5YRrtQ1IS6itfGc52sNW8XvJzPQKlmr4sKdLeANIysOHmi8guht5osN2G05waJW7t42q/hJki6CDrPqb+ja+dnHwegsPJfxCzgDl8iricEPMC2Aw8mTq8f2gU2jEOB+V9MtrBnMW45BFTvQshGR0RD/0YwKW3BY7/6WU8mnjA22pPOWzCk8HJIqtHAQ2ygj5Zu9a7zrUTvFPx++WAW9tXBih/W3C0WHjQJG9tKmk9BbakT1vRzbIOqSzwj2o0q8kGPuODiazBzvULdgFLFdkiuZWweCFlq4r+C/loRwb8fUSkOz6nC3f8q+knx7kEaOmpxkpsNEvRayMYYRiG56XW0p+BT1vkrOw+sKG/gA0lCDK2HXCLJ/cnmWLPuO/Nji/+w8ST/vW6Pmc=',NULL,NULL,NULL,NULL,1798918729144,NULL);
INSERT INTO "hookline_webhooks" VALUES('wh_01a2d7e96db866ea361ac27518','globex',NULL,NULL,NULL,1798918729144,1798918729144,'[]','{"waitsMs":[3600000],"maxAttempts":2,"jitter":0.0,"timeoutMs":15000,"retryOn":["5xx","408","429"],"maxRetryAfterMs":86400000,"pauseOnGone":false,"maxElapsedMs":32400000,"backoff":"fixed"}','envelope','{"url":"http://127.0.0.1:8000/escalated","secretUrl":false,"eventTypes":["escalated"],"channels":[],"filter":null,"retryPolicy":{"waitsMs":[3600000],"jitter":0,"maxElapsedMs":32400000},"description":null,"ownerLabel":null,"escalationEmail":null,"escalationUrl":"http://127.0.0.1:8000/********","escalationNote":null,"headers":{},"maxConcurrency":20,"rateLimitPerSecond":null,"confirmReplay":false,"ordered":false,"circuitBreaker":false,"signatureSchemes":["standard"],"payloadFormat":"envelope","batch":null,"apiVersion":null,"customSignature":null,"method":"POST","contentType":null,"successOn":[],"auth":{"type":"oauth2","tokenUrl":"http://127.0.0.1:8000/token","clientId":"app","clientSecret":"********","scopes":[],"audience":null,"clientAuth":"basic","extraParams":{"resource":"erp"}},"tls":null,"destination":null,"expiresAt":null,"externalId":null,"metadata":{},"transformation":null,"transformationDisabled":false}','nPa44k3pqH4ULTToGhQsn0u+frC4udpfpQneU+4UcwwyQJKqJuKalGxSblC+KTxf0/HwAWO+lR2Gpy7eYxewKiukmR4djt3lseZ8nUCkD5W1FDt6Z93SCWy2oOcgBxGQcm47b/ovptOA87KyFnWNmlKWzB7a9HA5Uq8HIkFB9cA696AMtBhZUlJXwCGVsKGQi7Sa/NMCjznchB8m00XIjKdMftdpt2/iFaWGj3Oep9xtnTs5P/prsMHzXNAI4aeEayZXndbRTRFxuwoOk9K9S5yMF3ElMHrLk2/wCJVgUFTtn2YEY73m39CDTMDEZZNgmT+asuSW32WUXP3D98FQaXojXyiX76JOf1/IiOcDxFOC1MRGUBMmwKA/5412vl8NDaUT2kNSWctgryEGQ9ZRJHDQ9/vnXrbz+Fwfd1X5FPGU6T8BrcQHWve8t8IVqvo1/bzG5FaqkrxoLNqw5SbJvSW7rwQAI8eVhFUdEdKMWCN7W66PIV0g8cakpdusQGqVEh99qcNbpYEptKPLk1u5t2pM91zGBaqUxssWhjmHpPLbxQ==',NULL,NULL,NULL,NULL,1798918729144,NULL);
INSERT INTO "hookline_webhooks" VALUES('wh_01a2d7e971a06d08a1e4f31357','globex',NULL,NULL,NULL,1798918730144,1798918730144,'[]','{"waitsMs":[3600000],"maxAttempts":2,"jitter":0.0,"timeoutMs":15000,"retryOn":["5xx","408","429"],"maxRetryAfterMs":86400000,"pauseOnGone":false,"maxElapsedMs":32400000,"backoff":"fixed"}','envelope','{"url":"http://127.0.0.1:8000/waiting","secretUrl":false,"eventTypes":["waiting"],"channels":[],"filter":null,"retryPolicy":{"waitsMs":[3600000],"jitter":0,"maxElapsedMs":32400000},"description":null,"ownerLabel":null,"escalationEmail":null,"escalationUrl":null,"escalationNote":null,"headers":{},"maxConcurrency":20,"rateLimitPerSecond":null,"confirmReplay":false,"ordered":false,"circuitBreaker":false,"signatureSchemes":["standard"],"payloadFormat":"envelope","batch":null,"apiVersion":null,"customSignature":null,"method":"POST","contentType":null,"successOn":[],"auth":null,"tls":null,"destination":null,"expiresAt":null,"externalId":null,"metadata":{},"transformation":null,"transformationDisabled":false}','b5rSINQMi7Va28EahSaPrWY2W/ookwYptVwFKXL7Q12O2DhcZfVvuC0nol2WV5XCtXImbXq55WKv1jt/TC8x+iBgZVzEeuFoSHVflcTgWC1x6GVXd9cp02u0uOaoO8Q+q7cAN9No3AscDK4rtd9eqzh+G1cJKBX5gD2w0tbeqeh9aLf7k7fQgytL6E5RrWfenK3xY/K8Yzy0NrEDNksfjbJRZBtOfqlOLiLvychpebg6+781l7D0Uoz5RS//mEeB1atksqYEb1zU1wJ40A==',NULL,NULL,NULL,NULL,1798918730144,NULL);
INSERT INTO "hookline_webhooks" VALUES('wh_01a2d7e971a06d08a1e4f3135a','globex',NULL,NULL,NULL,1798918730144,1798918730144,'[]','{"waitsMs":[3600000],"maxAttempts":2,"jitter":0.0,"timeoutMs":15000,"retryOn":["5xx","408","429"],"maxRetryAfterMs":86400000,"pauseOnGone":false,"maxElapsedMs":32400000,"backoff":"fixed"}','envelope','{"url":"http://127.0.0.1:8000/unverified","secretUrl":false,"eventTypes":["unverified"],"channels":[],"filter":null,"retryPolicy":{"waitsMs":[3600000],"jitter":0,"maxElapsedMs":32400000},"description":null,"ownerLabel":null,"escalationEmail":null,"escalationUrl":null,"escalationNote":null,"headers":{},"maxConcurrency":20,"rateLimitPerSecond":null,"confirmReplay":false,"ordered":false,"circuitBreaker":false,"signatureSchemes":["standard"],"payloadFormat":"envelope","batch":null,"apiVersion":null,"customSignature":null,"method":"POST","contentType":null,"successOn":[],"auth":null,"tls":null,"destination":null,"expiresAt":null,"externalId":null,"metadata":{},"transformation":null,"transformationDisabled":false}','3FFv3ZV+SBGCPFLTqskngkXaNMOla2jYcp8+TBZ3vdRqERpOrhlnJq1dtLc1c6lvVXGo+aPD+U4bXjSM3IivZpNvzn4QhP75vasSZUCgOefc4aWYI7OQ+NhZCTYnkl5zIaL6bzBdTgio1uKEuxnyRRrcZtX1+Qb48C2XFSizi1K0WcCnAAWAK8ZNvd0R1i0Xlnsvl6qqzxUpvd1etDvBDLgYT06842IwRexUwDKjlUDPXXBUkVC+tVMK2f052N/s3NQQQ9t+qpglwT05CdeY/g==',NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "hookline_webhooks" VALUES('wh_01a2d7e971a06d08a1e4f31363','globex',NULL,NULL,NULL,1798918730144,1798918730144,'[]','{"waitsMs":[3600000],"maxAttempts":2,"jitter":0.0,"timeoutMs":15000,"retryOn":["5xx","408","429"],"maxRetryAfterMs":86400000,"pauseOnGone":false,"maxElapsedMs":32400000,"backoff":"fixed"}','envelope','{"url":"http://127.0.0.1:8000/late","secretUrl":false,"eventTypes":["sent"],"channels":[],"filter":null,"retryPolicy":{"waitsMs":[3600000],"jitter":0,"maxElapsedMs":32400000},"description":null,"ownerLabel":null,"escalationEmail":null,"escalationUrl":null,"escalationNote":null,"headers":{},"maxConcurrency":20,"rateLimitPerSecond":null,"confirmReplay":false,"ordered":false,"circuitBreaker":false,"signatureSchemes":["standard"],"payloadFormat":"envelope","batch":null,"apiVersion":null,"customSignature":null,"method":"POST","contentType":null,"successOn":[],"auth":null,"tls":null,"destination":null,"expiresAt":null,"externalId":null,"metadata":{},"transformation":null,"transformationDisabled":false}','HoXLMPrPLKCNQyljRmXjvVyDBEEhLGKJjqeEg8uNIiup3MIBCWmoF/RJ2WbvxK3nLNXH8XoBCL7W5uwQTaD2W9LYY9XBmwAlNzkq2GiBc805eQcssguJLfIrJBMYX9CfWnryLMTWsl6MPrNgWniIBl0gIIe4TRmj1I8bENNodAJmZ+am5rliDCZ1W+ZDTV7a/zg9E7tk37UPxMfXhY/JQn4LJFwRjNMwtwTTijxpf46lL5nIUrjLnEOz+oqrImkEuvILQ3Bed4yLfA==',NULL,NULL,NULL,NULL,1798918730144,NULL);
INSERT INTO "hookline_webhooks" VALUES('wh_01a2d7e9758814dc253508cfcb','acme',NULL,NULL,NULL,1798918731144,1798918731144,'[]',NULL,'envelope','{"url":"http://127.0.0.1:8000/delivered","secretUrl":false,"eventTypes":["delivered"],"channels":[],"filter":null,"retryPolicy":null,"description":null,"ownerLabel":null,"escalationEmail":null,"escalationUrl":null,"escalationNote":null,"headers":{"X-Key":"********"},"maxConcurrency":20,"rateLimitPerSecond":null,"confirmReplay":false,"ordered":false,"circuitBreaker":false,"signatureSchemes":["standard"],"payloadFormat":"envelope","batch":null,"apiVersion":null,"customSignature":null,"method":"POST","contentType":null,"successOn":[],"auth":null,"tls":null,"destination":null,"expiresAt":null,"externalId":null,"metadata":{},"transformation":null,"transformationDisabled":false}','qcabVfJ4Nblooy/gH0OWa4dnzJIz/c1xk3PC1hkuEFpl9mXsLDK3LPRouAXUJSQ1QnC7IEp1CDpLfIjOcrK9I3rydZoXGW530KioITLRdvQp9yLoGYfjJndv51BgG00RndUpgW6P00GjH0wWJjLqR+KW46knEgVmUaXuzJ0Ya3p+eZNah22ioP4mzaAhyJHiP9yz75QXRWvwYcpKYGMhhlqqtqP7juNY9OQgbrjIHXXbHJCx8alWdKiFUEsOg9F9IE5lNnUAg58kQrZzLzUhGOZSF7ErlBzZX9ZbRXCortiI+mFs5MSIcrOYWhK9AjHmHMMo1fFPn0+Qmw8dm+9VIq4kLXBX+qRqzJEMUT6ujhE9qAerYMAvclcOVZWgkOz3eYven0IUPFl97VgBO6x49ciwxokpyN4rrAyRT1rkUHZ12Zr7e/ZcSfOcU+PyBR2eJQ==',NULL,NULL,NULL,NULL,1798918731144,NULL);
INSERT INTO "hookline_webhooks" VALUES('wh_01a2d7e9758814dc253508cfcd','acme',NULL,NULL,NULL,1798918731144,1798918731144,'[]',NULL,'envelope','{"url":"http://127.0.0.1:8000/failed","secretUrl":false,"eventTypes":["failed"],"channels":[],"filter":null,"retryPolicy":null,"description":null,"ownerLabel":null,"escalationEmail":null,"escalationUrl":null,"escalationNote":null,"headers":{"X-Key":"********"},"maxConcurrency":20,"rateLimitPerSecond":null,"confirmReplay":false,"ordered":false,"circuitBreaker":false,"signatureSchemes":["standard"],"payloadFormat":"envelope","batch":null,"apiVersion":null,"customSignature":null,"method":"POST","contentType":null,"successOn":[],"auth":null,"tls":null,"destination":null,"expiresAt":null,"externalId":null,"metadata":{},"transformation":null,"transformationDisabled":false}','ge8+mxy+5o1XMlXSxT2XOFFJBT6QqMcyN1+wsTjmfTBIHfUvFyA+zkl99sFeAkEWxNGwrUMPd/4QNCfIc08eTct+8yxeziy/LPna7r5kfIE1cXSR7jt5F+0dlDIEEw/1PuRUd2zxbD0S58NH7n0OLCU7tQCvCo5yIoSfDal4SrLFBuud36VvKIqvEQiKnRMt3OqHQqLydIQCSYuyrK5xOBGrcamUrwNEmwWSBpXu19xM6jmpByiaON1scUzruoHNkH7ydY9zEEa9mstl1hbQeonKfukQsfqfne8=',NULL,NULL,NULL,NULL,1798918731144,NULL);
INSERT INTO "hookline_webhooks" VALUES('wh_01a2d7e9758814dc253508cfcf','acme',NULL,NULL,NULL,1798918731144,1798918731144,'[]','{"waitsMs":[],"maxAttempts":1,"jitter":0.0,"timeoutMs":15000,"retryOn":["5xx","408","429"],"maxRetryAfterMs":86400000,"pauseOnGone":false,"maxElapsedMs":75000,"backoff":"none"}','envelope','{"url":"http://127.0.0.1:8000/exhausted","secretUrl":false,"eventTypes":["exhausted"],"channels":[],"filter":null,"retryPolicy":{"waitsMs":[],"jitter":0},"description":null,"ownerLabel":null,"escalationEmail":null,"escalationUrl":null,"escalationNote":null,"headers":{"X-Key":"********"},"maxConcurrency":20,"rateLimitPerSecond":null,"confirmReplay":false,"ordered":false,"circuitBreaker":false,"signatureSchemes":["standard"],"payloadFormat":"envelope","batch":null,"apiVersion":null,"customSignature":null,"method":"POST","contentType":null,"successOn":[],"auth":null,"tls":null,"destination":null,"expiresAt":null,"externalId":null,"metadata":{},"transformation":null,"transformationDisabled":false}','Q44e7tzGyVoiH70dMUH3+kGPHfgIfKzZg7ydGBWQ8ptZVrnAoSn8/CSehffJb2bW4JEAeBV2HuZkriyjoBvz9LKBisot3rTPr4OkqYEuYIUn7uctmVjwPWhHqlr5Fay+tEZGDsmJM+XgAETfz2kOBDlZzA3Wk2EzOqtBpsJB3JCxJ+j+nwUyQFH5SY3za7Nsj40D9pxL6BjMqFSdZMdntxSSAzdDM+dGvDO2HIQ7ckR/7JZzzxG0wLcYP5X/fIpk3xK0t0nXIePfKBQsots8nSZauoVq7b42VRPGWsA=',NULL,NULL,NULL,NULL,1798918731144,NULL);
INSERT INTO "hookline_webhooks" VALUES('wh_01a2d7e9758814dc253508cfd1','acme','webhook_paused',1798918731144,'gone',1798918731144,1798918731144,'[]','extended','envelope','{"url":"http://127.0.0.1:8000/paused","secretUrl":false,"eventTypes":["paused"],"channels":[],"filter":null,"retryPolicy":"extended","description":null,"ownerLabel":null,"escalationEmail":null,"escalationUrl":null,"escalationNote":null,"headers":{"X-Key":"********"},"maxConcurrency":20,"rateLimitPerSecond":null,"confirmReplay":false,"ordered":false,"circuitBreaker":false,"signatureSchemes":["standard"],"payloadFormat":"envelope","batch":null,"apiVersion":null,"customSignature":null,"method":"POST","contentType":null,"successOn":[],"auth":null,"tls":null,"destination":null,"expiresAt":null,"externalId":null,"metadata":{},"transformation":null,"transformationDisabled":false}','1V239DxlyEyIEnLSI8fivDVYE4dYYY77miLwhOhTUOcKK0D/Z/4tFnk5sQJvsv9koqSZdXBJ6/NL9CdCZLnXEbhvNz/bUfq9scza9ktIcSSGqFDouv2a1B+Zv3kEDzsnPlnmOg7iObHDv909j5dF2d/HAYS55xtMbxD9z22cicYPWU82YmoO4+Hkkuu/s8jQHeF/EFb/3TRjy0LffoUfyssx201Vbh9g8LShT622bLN9Bjpygk0iH8wcj/WPKmcwzXGSB1pxl4O3I9Dr3+GlfkCKSCDBuf7c06k=',6,NULL,NULL,NULL,1798918731144,NULL);
INSERT INTO "hookline_webhooks" VALUES('wh_01a2d7e9758814dc253508cfd3','acme',NULL,NULL,NULL,1798918731144,1798918731144,'[]','{"waitsMs":[30000],"maxAttempts":2,"jitter":0.0,"timeoutMs":15000,"retryOn":["5xx","408","429"],"maxRetryAfterMs":86400000,"pauseOnGone":false,"maxElapsedMs":86490000,"backoff":"fixed"}','envelope','{"url":"http://127.0.0.1:8000/retrying","secretUrl":false,"eventTypes":["retrying"],"channels":[],"filter":null,"retryPolicy":{"waitsMs":[30000],"jitter":0},"description":null,"ownerLabel":null,"escalationEmail":null,"escalationUrl":null,"escalationNote":null,"headers":{"X-Key":"********"},"maxConcurrency":20,"rateLimitPerSecond":null,"confirmReplay":false,"ordered":true,"circuitBreaker":false,"signatureSchemes":["standard"],"payloadFormat":"envelope","batch":null,"apiVersion":null,"customSignature":null,"method":"POST","contentType":null,"successOn":[],"auth":null,"tls":null,"destination":null,"expiresAt":null,"externalId":null,"metadata":{},"transformation":null,"transformationDisabled":false}','gh/tiVoNleRU2mzz6P1bNm0g0N8ULWtIxfbZLsJ9xphzDuxEwN1Z/Kp8DXE3pHfNLCgGznR4WMGbTfWwoG5NjIyMa8oMIPuLJ7ccBU6SBCpC9RbycUjgE4dmzXxJQnY6c7Ow4/qaRV5ye9IEWbXHME+igkPya79YKxk4peIIb1gHtjVelaQ6Z/DR/XOlkSf8h7NygucmIvXECAx2RM5Dr7uiS3JyNHI6Is5ip3QIk1KrGqx/9jTMBhqZLhpxY8G3PPW6DABNgn5UucdCG9kg1Q7DpfR8xM+4BbCo/Q==',NULL,NULL,NULL,NULL,1798918731144,NULL);
INSERT INTO "hookline_webhooks" VALUES('wh_01a2d7e9758814dc253508cfd5','acme',NULL,NULL,NULL,1798918731144,1798918731144,'[]',NULL,'envelope','{"url":"http://127.0.0.1:8000/delivering","secretUrl":false,"eventTypes":["delivering"],"channels":[],"filter":null,"retryPolicy":null,"description":null,"ownerLabel":null,"escalationEmail":null,"escalationUrl":null,"escalationNote":null,"headers":{"X-Key":"********"},"maxConcurrency":20,"rateLimitPerSecond":null,"confirmReplay":false,"ordered":false,"circuitBreaker":false,"signatureSchemes":["standard"],"payloadFormat":"envelope","batch":null,"apiVersion":null,"customSignature":null,"method":"POST","contentType":null,"successOn":[],"auth":null,"tls":null,"destination":null,"expiresAt":null,"externalId":null,"metadata":{},"transformation":null,"transformationDisabled":false}','UgoVVzesGX5Pln0xSbO9etSTNgqFgCvyABVRRig5e2Zaq1NLFQrbfJQJqkFA+qjKMF35LzWUYpdVUuAJ41aXech4OurZWg2td5F8Mmb6wIM1AltMYMYg88YyewszP9HxEOrjEHsJpbdkKpCwlqGbQi4dkp6SGCoCer4QO8Pc70fTtPcxr9DsNhTEbW713R3V1JenBo8KMh9AzjBPMiZj9CB9+uRlImgHG4hh5IoHqbpCHVD8t+uJ8v5KTSV7zoK43fNgrpPaOYJKKW9OXB3Nah5bZVWrlRHaCCleMQA7',NULL,NULL,NULL,NULL,1798918731144,NULL);
CREATE TABLE hookline_workspaces (
	id TEXT NOT NULL, 
	position BIGINT DEFAULT 0 NOT NULL, 
	pruned_position BIGINT DEFAULT 0 NOT NULL, 
	being_deleted BOOLEAN DEFAULT false NOT NULL, 
	created_at BIGINT NOT NULL, 
	name TEXT, 
	allow_networks TEXT DEFAULT '[]' NOT NULL, 
	sealed_keys TEXT, 
	members TEXT DEFAULT '[]' NOT NULL, pruned_created_at BIGINT, max_concurrency INTEGER, publish_rate DOUBLE, publish_tokens DOUBLE, publish_tokens_at BIGINT, retention TEXT, retention_ms BIGINT, expired_before BIGINT, metadata TEXT, updated_at BIGINT, webhook_rate DOUBLE, alias TEXT, 
	PRIMARY KEY (id)
);
INSERT INTO "hookline_workspaces" VALUES('globex',25,0,0,1798918727144,'Globex','[]','OuN454nsTX5qPisdX4JyDAv4JnJzExG6cU/9++wlzIDDY3LMsZ/AmLbZPrwRh5Hwg91HLfYofQyQy9cE6rdwroPsO6b1XIASR5xuc7YNavNQyTbT8BRzmuufF9BZkVIrRDXeBg7V6UuX0ilgmFQj/gugDk4hYqTYYUm+DBY8k0bl5N0UUNwTZw==','[]',NULL,50,1000.0,993.0,1798918730144,'90d',7776000000,1796326727144,'{"plan":"large"}',1798918729144,99.5,'globex-inc');
INSERT INTO "hookline_workspaces" VALUES('app_01a2d7e965e86cb051d520a0c1',0,0,0,1798918727144,'Has no uid','[]','jOzcGTrddHXdif/poqWWlkGcJXJRjuJ+DU9Oog4emhV/hdad3QSIuFpgXs+1WXzRsDNzA6O+MSqMQ7Su5IR/ELU0qA3OS/bChxufnFs3x8f5kK4L+c/w/2mZRmWGyFsT3WTgORHl+5IBYWi9j9fHg1slddDDAyTkdDruv1QiBOaS3NOkNBGu/Q==','[]',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "hookline_workspaces" VALUES('acme',8,0,0,1798918731144,NULL,'[]','WIpClS8nk2fxdDXDLSIDqmk85tb/Me0HrIABrWWEdi91p6KYAxXPP0I9jcFHN4kNJAJDTUfj1uJGJAqFJ7KIih4MEaz2yqcxhx5d7i0GX0vbniUZbdrZ9I7mG8/R2e7ztqfxIPNIxdeQHRuUl6oHPQTSH6g40V3LFdJwX32afn115kyslBePTw==','[{"email":"a@example.com","role":"owner"}]',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
CREATE INDEX hookline_audit_by_workspace ON hookline_audit (workspace, id);
CREATE INDEX hookline_deliveries_by_event ON hookline_deliveries (event_key);
CREATE UNIQUE INDEX hookline_events_by_alias ON hookline_events (alias) WHERE alias IS NOT NULL;
CREATE INDEX hookline_events_by_time ON hookline_events (workspace, timestamp, position) WHERE position IS NOT NULL;
CREATE INDEX hookline_events_by_type ON hookline_events (workspace, type, timestamp, position) WHERE position IS NOT NULL;
CREATE INDEX hookline_events_feed ON hookline_events (workspace, position) WHERE position IS NOT NULL;
CREATE INDEX hookline_lanes_by_workspace ON hookline_lanes (workspace);
CREATE INDEX hookline_lanes_failing ON hookline_lanes (failing_since) WHERE failing_since IS NOT NULL;
CREATE INDEX hookline_mail_by_time ON hookline_mail (due_at);
CREATE INDEX hookline_queue_by_expiry ON hookline_queue (lane_id, expires_at) WHERE expires_at IS NOT NULL;
CREATE INDEX hookline_queue_by_lane ON hookline_queue (lane_id, state, due_at, position);
CREATE UNIQUE INDEX hookline_tokens_by_digest ON hookline_tokens (digest);
CREATE INDEX hookline_tokens_by_expiry ON hookline_tokens (expires_at) WHERE parent_id IS NOT NULL;
CREATE INDEX hookline_tokens_by_parent ON hookline_tokens (parent_id) WHERE parent_id IS NOT NULL;
CREATE INDEX hookline_tokens_by_workspace ON hookline_tokens (workspace, id);
CREATE INDEX hookline_usage_by_hour ON hookline_usage (hour);
CREATE INDEX hookline_webhooks_by_workspace ON hookline_webhooks (workspace, id);
CREATE INDEX hookline_webhooks_off ON hookline_webhooks (off_reason) WHERE off_reason IS NOT NULL;
CREATE INDEX hookline_workspaces_by_age ON hookline_workspaces (created_at, id);
CREATE INDEX hookline_wakeups_by_lane ON hookline_wakeups (lane_id);
CREATE INDEX hookline_wakeups_by_time ON hookline_wakeups (at);
CREATE INDEX hookline_lanes_faulty ON hookline_lanes (fault) WHERE fault IS NOT NULL;
CREATE INDEX hookline_queue_by_group ON hookline_queue (ordering_group, state, position) WHERE ordering_group IS NOT NULL;
CREATE INDEX hookline_constants_by_owner ON hookline_constants (workspace, webhook_id);
CREATE INDEX hookline_events_by_age ON hookline_events (created_at);
CREATE INDEX hookline_callbacks_by_workspace ON hookline_deliveries (workspace, status, id) WHERE webhook_id IS NULL;
CREATE INDEX hookline_callbacks_by_workspace_type ON hookline_deliveries (workspace, event_type, status, id) WHERE webhook_id IS NULL;
CREATE INDEX hookline_histories_by_workspace ON hookline_histories (workspace);
CREATE INDEX hookline_events_by_job ON hookline_events (job_id, workspace, terminal, position) WHERE job_id IS NOT NULL;
CREATE INDEX hookline_events_by_correlation ON hookline_events (correlation_id, workspace, timestamp, position) WHERE correlation_id IS NOT NULL;
CREATE INDEX hookline_events_by_chosen_id ON hookline_events (id) WHERE position IS NOT NULL AND substr(id, 1, 16) <> printf('evt_%012x', created_at);
CREATE INDEX hookline_events_swept ON hookline_events (workspace, position) WHERE source = 'sweep';
CREATE INDEX hookline_dead_by_workspace ON hookline_deliveries (workspace, completed_at, id) WHERE reason <> 'cancelled' AND resolved_at IS NULL;
CREATE INDEX hookline_dead_by_webhook ON hookline_deliveries (webhook_id, completed_at, id) WHERE reason <> 'cancelled' AND resolved_at IS NULL;
CREATE INDEX hookline_resolved_by_workspace ON hookline_deliveries (workspace, completed_at, id) WHERE reason <> 'cancelled' AND resolved_at IS NOT NULL;
CREATE INDEX hookline_resolved_by_webhook ON hookline_deliveries (webhook_id, completed_at, id) WHERE reason <> 'cancelled' AND resolved_at IS NOT NULL;
CREATE UNIQUE INDEX hookline_webhooks_by_external_id ON hookline_webhooks (external_id, workspace) WHERE external_id IS NOT NULL;
CREATE INDEX hookline_workspaces_by_retention ON hookline_workspaces (retention_ms) WHERE retention_ms IS NOT NULL;
CREATE UNIQUE INDEX hookline_events_by_external_key ON hookline_events (external_key) WHERE external_key IS NOT NULL;
CREATE INDEX hookline_events_to_erase ON hookline_events (erase_at) WHERE erase_at IS NOT NULL;
CREATE INDEX hookline_answers_by_workspace ON hookline_answers (workspace, created_at);
CREATE INDEX hookline_answers_by_expiry ON hookline_answers (expires_at);
CREATE INDEX hookline_tasks_by_workspace ON hookline_tasks (workspace, id);
CREATE INDEX hookline_tasks_running ON hookline_tasks (leased_until) WHERE leased_until IS NOT NULL;
CREATE INDEX hookline_queue_prepared_ahead ON hookline_queue (lane_id, bytes_ahead) WHERE bytes_ahead IS NOT NULL;
CREATE UNIQUE INDEX hookline_workspaces_by_alias ON hookline_workspaces (alias) WHERE alias IS NOT NULL;
CREATE INDEX hookline_mail_by_contact ON hookline_mail (contact);
CREATE INDEX hookline_mail_by_webhook ON hookline_mail (workspace, webhook_id);
CREATE INDEX hookline_messages_sent_by_time ON hookline_messages_sent (at);
CREATE INDEX hookline_waiting_in_order ON hookline_waiting (workspace, due_at, number);
CREATE UNIQUE INDEX hookline_waiting_by_debounce_key ON hookline_waiting (debounce_key) WHERE debounce_key IS NOT NULL;
CREATE INDEX hookline_waiting_totals_by_time ON hookline_waiting_totals (next_due_at);
CREATE INDEX hookline_webhooks_expiring ON hookline_webhooks (expires_at) WHERE expires_at IS NOT NULL AND off_reason IS NULL;
CREATE INDEX hookline_verifications_by_time ON hookline_verifications (due_at) WHERE due_at IS NOT NULL;
CREATE INDEX hookline_verifications_by_workspace ON hookline_verifications (workspace);
CREATE INDEX hookline_queue_by_batch ON hookline_queue (batch) WHERE batch IS NOT NULL AND state = 'retry';
CREATE INDEX hookline_deliveries_by_webhook ON hookline_deliveries (status, webhook_id, id) WHERE webhook_id IS NOT NULL;
CREATE INDEX hookline_deliveries_by_webhook_type ON hookline_deliveries (status, webhook_id, event_type, id) WHERE webhook_id IS NOT NULL;
COMMIT;
