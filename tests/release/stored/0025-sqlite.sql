BEGIN TRANSACTION;
CREATE TABLE hookline_announcements (
	id TEXT NOT NULL, 
	workspace TEXT NOT NULL, 
	type TEXT NOT NULL, 
	at BIGINT NOT NULL, 
	data TEXT NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "hookline_announcements" VALUES('evt_01a2d7c959a93f5ef1c3ce968b','globex','webhook.failing',1798916626857,'{"health":"failing","workspace":"globex","webhookId":"wh_01a2d7c959a93f5ef1c3ce9672","url":"http://127.0.0.1:8000/exhausted","description":null,"ownerLabel":null,"escalationEmail":null,"escalationNote":null,"lastAnswer":"503","failingSince":"2027-01-02T19:03:46.857Z","pausedReason":null}');
INSERT INTO "hookline_announcements" VALUES('evt_01a2d7c959a93f5ef1c3ce968c','globex','delivery.dead_lettered',1798916626857,'{"workspace":"globex","webhookId":"wh_01a2d7c959a93f5ef1c3ce9672","deliveryId":"dlv_01a2d7c959a93f5ef1c3ce9674","eventId":"dead","eventType":"exhausted","status":"exhausted","reason":"retries_exhausted","attempts":1,"lastStatus":503}');
INSERT INTO "hookline_announcements" VALUES('evt_01a2d7c959a93f5ef1c3ce968d','globex','delivery.dead_lettered',1798916626857,'{"workspace":"globex","webhookId":"wh_01a2d7c959a93f5ef1c3ce9672","deliveryId":"dlv_01a2d7c959a93f5ef1c3ce9675","eventId":"resolved","eventType":"exhausted","status":"exhausted","reason":"retries_exhausted","attempts":1,"lastStatus":503}');
INSERT INTO "hookline_announcements" VALUES('evt_01a2d7c95d91461290f8f2c227','globex','webhook.recovered',1798916627857,'{"health":"healthy","workspace":"globex","webhookId":"wh_01a2d7c959a93f5ef1c3ce9672","url":"http://127.0.0.1:8000/exhausted","description":null,"ownerLabel":null,"escalationEmail":null,"escalationNote":null,"lastAnswer":"200","failingSince":"2027-01-02T19:03:46.857Z","pausedReason":null}');
INSERT INTO "hookline_announcements" VALUES('evt_01a2d7c961797f5f19cba4ecd2','globex','webhook.failing',1798916628857,'{"health":"failing","workspace":"globex","webhookId":"wh_01a2d7c961797f5f19cba4ecc9","url":"http://127.0.0.1:8000/escalated","description":null,"ownerLabel":null,"escalationEmail":null,"escalationNote":null,"lastAnswer":"404","failingSince":"2027-01-02T19:03:48.857Z","pausedReason":null}');
INSERT INTO "hookline_announcements" VALUES('evt_01a2d7c961797f5f19cba4ecd4','globex','delivery.dead_lettered',1798916628857,'{"workspace":"globex","webhookId":"wh_01a2d7c961797f5f19cba4ecc9","deliveryId":"dlv_01a2d7c961797f5f19cba4eccc","eventId":"evt_01a2d7c961797f5f19cba4eccb","eventType":"escalated","status":"failed","reason":"rejected","attempts":1,"lastStatus":404}');
INSERT INTO "hookline_announcements" VALUES('evt_01a2d7c969494e4b0dee2bcb20','acme','webhook.paused',1798916630857,'{"health":"paused","workspace":"acme","webhookId":"wh_01a2d7c969494e4b0dee2bcb0c","url":"http://127.0.0.1:8000/paused","description":null,"ownerLabel":null,"escalationEmail":null,"escalationNote":null,"lastAnswer":"410","failingSince":"2027-01-02T19:03:50.857Z","pausedReason":"gone"}');
INSERT INTO "hookline_announcements" VALUES('evt_01a2d7c969494e4b0dee2bcb23','acme','webhook.failing',1798916630857,'{"health":"failing","workspace":"acme","webhookId":"wh_01a2d7c969494e4b0dee2bcb0a","url":"http://127.0.0.1:8000/exhausted","description":null,"ownerLabel":null,"escalationEmail":null,"escalationNote":null,"lastAnswer":"500","failingSince":"2027-01-02T19:03:50.857Z","pausedReason":null}');
INSERT INTO "hookline_announcements" VALUES('evt_01a2d7c969494e4b0dee2bcb25','acme','delivery.dead_lettered',1798916630857,'{"workspace":"acme","webhookId":"wh_01a2d7c969494e4b0dee2bcb0c","deliveryId":"dlv_01a2d7c969494e4b0dee2bcb1a","eventId":"evt_01a2d7c969494e4b0dee2bcb19","eventType":"paused","status":"failed","reason":"rejected","attempts":1,"lastStatus":410}');
INSERT INTO "hookline_announcements" VALUES('evt_01a2d7c969494e4b0dee2bcb26','acme','delivery.dead_lettered',1798916630857,'{"workspace":"acme","webhookId":"wh_01a2d7c969494e4b0dee2bcb0a","deliveryId":"dlv_01a2d7c969494e4b0dee2bcb18","eventId":"evt_01a2d7c969494e4b0dee2bcb17","eventType":"exhausted","status":"exhausted","reason":"retries_exhausted","attempts":1,"lastStatus":500}');
INSERT INTO "hookline_announcements" VALUES('evt_01a2d7c969494e4b0dee2bcb28','acme','webhook.failing',1798916630857,'{"health":"failing","workspace":"acme","webhookId":"wh_01a2d7c969494e4b0dee2bcb08","url":"http://127.0.0.1:8000/failed","description":null,"ownerLabel":null,"escalationEmail":null,"escalationNote":null,"lastAnswer":"404","failingSince":"2027-01-02T19:03:50.857Z","pausedReason":null}');
INSERT INTO "hookline_announcements" VALUES('evt_01a2d7c969494e4b0dee2bcb2a','acme','delivery.dead_lettered',1798916630857,'{"workspace":"acme","webhookId":"wh_01a2d7c969494e4b0dee2bcb08","deliveryId":"dlv_01a2d7c969494e4b0dee2bcb16","eventId":"evt_01a2d7c969494e4b0dee2bcb15","eventType":"failed","status":"failed","reason":"rejected","attempts":1,"lastStatus":404}');
CREATE TABLE hookline_answers (
	digest TEXT NOT NULL, 
	workspace TEXT NOT NULL, 
	created_at BIGINT NOT NULL, 
	expires_at BIGINT NOT NULL, 
	sealed_answer TEXT, size INTEGER DEFAULT 0 NOT NULL, 
	PRIMARY KEY (digest)
);
INSERT INTO "hookline_answers" VALUES('5fbbf0d851e984accaef9da196137db8','*',1798916626857,1798959826857,'3OP/9wHTqoz9IDm0tscqcDGejL2imBH/Bkvu+PI9izTmVngfg6z9NucWHk6n9ZVXq0xFS22nhR8ckNCKUtCiZwul1+7Krkg0pIzP70QSLPwUrngLABMWdRzLW6WKYUhvZyesZfXZT1ZsT/1JQQ8Hln8mbFMMsDl5xfRzJvQ9BRhD8b+c+LAobdyePhVVySW0WQ0V1CLU4twnghLVqpWGvr7sDOfC3byNccNbFAlK42DvyOuQsYFy+BNespxSeOJfitBAVCn5ayAPhjLrw4ADksN4FATsQzvMYgVpgWkmqYggskuI9nAmRRQBUP7yyUC+/60Q3YNU1mCCdWaC8OscEcKIVMIUVbqU/D2sBzcxo1hGIz87521sBGCrPYtUCgLtotS26BZw5/J2Ou7LbYAUiJ20U1L8tpA4ljKpJs+nlhg+peHPi7t2lc+Cs55oYgiNDoQswwQtL3Z0ttHwn40NAUB+N6PkjKqTFKBytjjQatqnLsYzLdJTiM0IgFEbrP20epGhaI6HwzFhXCgBDFj3V3TcPAdLrO0Uuwcj5PemFI7GnBc=',560);
INSERT INTO "hookline_answers" VALUES('980f58119d46149d7836e289c3b11524','*',1798916626857,1798959826857,'FoBJDKTkvleGkR1JmrplAEbMKL3K0s4/pp9toPuz+toL5zh3CyllO1NzajEwmJymt6mlchqwGKW7Avptoh6uhTI4tIGBkKelWhVw/hgc4N5oM10B9zvk0jtinYG76KPOGL0/Ca4pay0M1ok5DmEwr+fi7M1Spp5OF1ga1BTNfe1pBC2cwVah/hdrS0YyMJrqW5rWMiBYT4d1FubJq8RWdKLRScY2/n5Hn/rrAkgClfpldStCCGgXu84spyER7TGhNjka4X2x0ayy1UWp0QOPgoipp5HsOgC7mYBoRn8yGKFv43Hqyl8v7RSkR67Km2SbtWrVXpm0chdeZMo+0PnBgz//Qf4eG4euB359mW97J6CtglRgukVdsxeWwSIZS2JIZjjcJNfdY5nmpZsekKuBElH93hdQIQH8aGB8JLuw2fBsL1DXiaELr2hqJ2ATBECUpXiT',452);
INSERT INTO "hookline_answers" VALUES('4046a432d84148e9b390eaa425bf2462','app_01a2d7c959a93f5ef1c3ce9679',1798916626857,1798959826857,'OgIQI/enFNLU8qhwlnInPlsdG3mkop7aHaTvP/cyP+9zUgmj/w/tSQYgHQ6NiWdbEhRGiGelzFEop+eI2WOu5di7ROSbQAM7To1OAF1rhjY4ziAVW1/mbxLFiQIb7uzM+9QnmmCfm1bjn0uSFaU+IRf7EzdI8Q1zLkDOwq+d0CQ3EOi+ukziNI0VKLKYGBGU6lLoxQ8eR7dpWDOIxNnsHeApWLFLJOBX6/oc6Uszc2jNbzKS7Mbgn1VmTWVePI3d1vQwxXd29sU2C3OnC4X4p9h4kD3+AcSK5XpnJEJ4+SMkN2k+1ptqXE6BwqtsOQLhwHE3QsBZpVLZWmy8GwYGb3GgkcZOEP+wAICzJ/3i9seag7reCBzLtAvxDNL1BcBNycfwk0IR9rqPqPNcELQ4d8JEOQ==',412);
INSERT INTO "hookline_answers" VALUES('75baf31246209a39d47d3b611f2c8e8c','globex',1798916626857,1798959826857,'GxnvNukSIu3Vp+1EYb0lftJpppDzNxPinIkZY4dHbXFOJQ3dgI5KjQXlZBq1raIn7cmiRNe3T594r4L/DDC1aQNRcp6jEFFA4Y//LjIEIoEJB8jovhMfq6XTp9739E033u/OmaGlJdaiuyuqvlTN+1VSAovDtYW/2eY8sjo0P0mTZr3N+SHIsnacFQep8Gcrbquw3/VjuDu0tia+2Akvvhmvj/02krZwiYcJdJ+Vdgs+qHXltDArCWNGjHcgjy7gft0qbTItNUnJ3dKRrtMja7f+YXrIQmZiMluu7HOtNaCL7pmbh4PVF474fkKU7ao1cTyJvVybXHaO0CCwq+Q4gpxufEEUnlVbuYpPjMEJ6Ho+Xi51a+amSIguSSWfin7mziyhX+oqb993u6mxspMTk0AsgwMaVMu5R7+o5DTsf4HONBcDtioEit2rAGBKnaGPU6zlF1SkjuwSYpUiEqWlj1FYqUaitHKsB06G4V3k82zfBXisqYiBjWp0jL30OgxeQ3gIYyPJu5eaXNLN437AhrzspHBqP84AJZhPRsxZKUyJ0qNpRaAXGdu553uyTu4ebk9huYre5PQVDgSq2eqC0spuSWtDgtqKCI2m1CuBwg==',620);
INSERT INTO "hookline_answers" VALUES('5a02d93484d51d5305ac46a7423017be','globex',1798916626857,1798959826857,'3N59qnOwPc/amqJGfTWbCOCf4cM9pM0AigqdXWAN3D8SA1EPs/KlqaWg770TsC7hMiyENK4dKTpJjySIPEGWcIDAfWTwzRGsoSZZlIRDTTer4fS4j3n+OFjmpDApjphv0ZOFnIeMIn0O2/R/umjU9QfR5h8bwZ6kPsgrAqyK7kjOfuldxW2+M1i5XaqsQh2tDFJyKsZFqbeKMfesZj0AWrCLXCe3Am8GRuf61rH/iTb8bHb6OyYwSWL5d29A+zdzdlWoWzEh/mPo8so7/j/w0xmwPlw/GhESjmmyNk14ARWuduIzIbhBoz0sWoh8zGL1MyGAYZX/+E9PfGlF8HmWxTSkuK8NECeawNivAxeA9FpIEFKBFbeDqqsu9/Vwc2QKUzjANvqEO19iMci6HWIq7ewR1biP2a5Rc6kqz1TQz4zAsHyzZplU1ht+ckOSmdFKHODLO1yE6Ckze417PMWEBRbu6O2It01o7FzflDrCSMvUzNjpYhpwQyfYbIiSlegiKCn0aAw6bmwVo6hDinwE4RnvtkGYW2G7fX8hfSO/JLpNcau3fuwt4dCGM8fAd0VLkfd0CXHb8xluRowmHYOBo++UlPIMHsXdat3eB445G5MgfA+uLB1WRsGcxu1P3K9V9JH1Lv3rp71FIslTXFeXsltKN6zcJ/ELhURt',676);
INSERT INTO "hookline_answers" VALUES('fbd63a5dea71e24eb0c682c24ec3eff4','globex',1798916626857,1798959826857,'MT34PCCG75YFJRIgtxpEGNmPQwO8TRI7qJ7mwttpIcWBxsTEUhiMN/49sIPFP8+trIUFerwBN2T8GIrSrAgUQvR8I8evfTuj4ZjiwjokHshHUdVKVcGbxe5G+NqAxD6XdAJpusMMR6y00mf1leu5s9gNZhag4Z7hwSzPk2S9Fb8QrounHZxUojLxokckZk28bMZq8T4pJ7y7j71P5n4m+K2UMJh/iXNSZ1oDGreo6evvW/Q1HoVNNXDtIW7PM2TwLi4bQg/TvDgT4lU79nnlZCkqGItOp0dS4NOQS6p3UuL9QZ1VAhP8+hNwjMhUCErxK8LopRw9g+/iQnUcmgzJ8T7ETa6fp3I=',352);
INSERT INTO "hookline_answers" VALUES('0ef67324dcee4b7f4b477de184bd5c5f','app_01a2d7c959a93f5ef1c3ce9679',1798916628857,1798959828857,'qaG/Fcw+MxsDzcWkWzsEySodMdp3K5FBW64zPDR4TfmUne+z6mozHFlFYt/w60vMSADJDNlUFtL70eKx4u5hFFRNrFD/rN/JSBdxBNbhkQA6fH1J2Y4HCxSe6Y/G478pzLqdztkMUmVtQGXLs5UNVhdbkkjGibQq6KpjcjMAiwBh2I7KCE6hOEsOgJ+MKgzTVyRVZq8+wwDghZblJJ3nz6gg4biKGUCHpEVcXMuXGHrztiMsMs0qiSJX7fnXNEFkKVyRI2yVK2eXOX3q1tWwND5wUZ6P9qfiO6j1LVNnREvd5b8EC+gpxqiQtJNC34Tj1/7yVb+A5fcAHVbSRXi/PgxA+4sZkxx34tFkwEU6SidvcpWscr7TWK0eI7XuB12FUsyT25x8tpAJCji7pU30CjbFuZqzhF7J7mg35m2ph77Qz6dHIU2iHlGVp9ociuzoIz/vocAlgAYV7aI4mbiHnD1yXOnI46bSeAze076xQijSbYuHcS3GLQ3PpjIjen/JFw39XVzlzRhTK/HIWW3wFGDO/AGDdDsR6B59DgsMaa8ys4df7Z4jGLkJYbzC2gY1CQbs/KZTDQnzPFoTMa4kH05qdgbSOc+K9eWeqvx7M3KAL7wcqcZ4zun9olLK348=',640);
INSERT INTO "hookline_answers" VALUES('a04b92c988bc3549513e81f814e4b0a8','globex',1798916628857,1798959828857,'IYJxy1S6HDOgbz78pyhB+isdONfGhIjmKQdWMu6waxnOwwZt6G3o3wJlr7Va+wYHS8e8gXPU35xpB91sVvOeTX7b8OTtczmlkccQ9qOaJC6LHKg/PlLpJ/h/nn7aOTWOFy3yJ/PdJPtrklQ7wYOtCWMBm0zMbB/Q7tz4j4cnrSz1//V7fEWH1Pt/dzl1ITE9nC9j6slVyHCSVW18KdxzxyEulk7r4slfVfOakw/F2w==',236);
INSERT INTO "hookline_answers" VALUES('61426dcb16541aaf10c4948abd805b07','globex',1798916629857,1798959829857,'Y4y37vng6faGLRFD0NdKYnKBw2zeLlFanUEs1DY/7tI/k1ePB9RuwiYPz+gJaJ4Ja+26G8zp0lC2qyVgxmHYZJq/VF8Euhp/BC898ApnwKufvB0aNvoleZHBBodl3mIi/yCYH89EUUon7YmoAZn+9f6pWcLXJIpgkRBRQu6e1+B4I789Y7YsCDWS0Mtoqhbr83lDYuYtVv4K/A6VWXUQ6EwXu+fsLi0sBgpVOBmHNKATcpjSOis0vvlHvjkkQ2NZ36HmuOmdCHCE6snoP8CXgtOLyWxvKRlnUvooZKXEcqXGBdKGJJ+V6MH1JtFift4N+wPH5Dqgo//FXDz6OJnaYDo5Ympm+JrqXH3ZJsYJn9tdB7LTvstlHOHjIsx48gnaMHJ1DS3iL9Em7pKdL25XkajmMqo7+batrNslayGU89e30qCSJc7dczwOmVkZ8VwnoLmK',452);
INSERT INTO "hookline_answers" VALUES('15af95e3948d00c5c24147728e6c0097','globex',1798916629857,1798959829857,'98h08FJoojXs6WcI/spUJmIeFxWPEQX1ZX71oZ72sDD9n/lfQLnUUVpBmYxTpDxyqGsh4JEIdWZ+dAMKd455oyETT7c11gc+azGaaywLQEJHDWnyKt3KL7rOJ1l5W4vt8eFwOfPC9/nf0yUuGwedIb5EuEm8IEHT5SNtpL+KLyjDm5lQOBmwawME8KxuowRS99380hwAXltvqNwLCxb79hlEUZRyluuu5p+rSxNX5RgqcZHpA7QFCLot3mBErkKl8P2G9qLBA+2uvp3spG/OC+O0RM7cDwWLY7tC90W9JrfU4aVQWTeyHscA3VnYquR2WmejiBmhMppp/9w7DVCPTjFoBY7PNyoh7oNO8swsjaA3L2pGPEriBcYEkir4twZyaPWx1KbsSLC+WDLYUqNNVbVQYW4bSXU9GACoFrJ/4hGSkqzB1sh6u8mZ8d/K/LHKRWxK8QsJwz1KAmw=',464);
INSERT INTO "hookline_answers" VALUES('50e32d5c0f39f4968aa725b5b9dd9ac8','globex',1798916629857,1798959829857,'1rs46/INaXD1X/blycWda04+EZsH3rirwucG5tnuWKtPkdJScj8hQD/XnkBAc2ZIjhVpI9Dk0VbFvCLZbdnKmPhr3Iic9HQwca9Fx/LwVGdJ5UntF8mQqwy2fVRzyteIUG5yop5si1NmsdOdyITCG+Ijh+N7u5ykc2Xgc3hqQiY9ZXKlMo1hB9leuGDLeF+ylStK0SqfGUf+jXPSsoPjcG+1AgBdRYdAFklv/ga0SeR1ud8lYALC/DxbQUIfnMH7ScRL6nadVYGSSQ2u8E51FfHsqKDtWxhgusUtwFW0jEfnbUzW1/gFFm+qZlCiP1nUziI71S5Lr+jOUVgAEdgulbeJrhlreRNGhExlAEMt7qiBeTv8FTGaukxEWVQ6ZKdx31532I4Bc3h3fTCbQlCFlRwj9SvNTtL8XnR6Xp1IxHDLuaMmnJhT3AkUPnlfGjFh/64z',452);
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
INSERT INTO "hookline_attempts" VALUES('dlv_01a2d7c959a93f5ef1c3ce9658',1,1798916626857,1798916626857,139,1798916626857,11,'http_error',503,1,'retry','503; next attempt in 1 h, at 20:03:46 UTC','#.345kLGqEvBDsY2i
139
KYD5XUe/74/HwmUVHTz5iUZbeSZ7th8C9Q3BpmOd4IE=
v1,Z+4V8UkbmlMag4bsm4CGAgfJZgEzTVmEPjPsYqEoJns=','!eIiRrA42KP7CIyf58W2EtZVF09EKAt/JMCfP/B9heflScn+QKJ94aQB1rnpkLOVOkD/HTscc4mR4RoNyrp3Irm7NoTbxQ0U84rH4Hw==',NULL);
INSERT INTO "hookline_attempts" VALUES('dlv_01a2d7c959a93f5ef1c3ce9660',1,1798916626857,1798916626857,137,1798916626857,11,'http_error',503,1,'retry','503; next attempt in 1 h, at 20:03:46 UTC','#.345qQ0d48p9OjzI
137
/U74xiIkQVrwuEa2nmwzmZOVmFzjB+uIy764ABNLSMg=
application/vnd.acme+json
v1,BYJI2qv+cou1yO3KRQXZY1IX0s+BOdfYt+rZzsj7Xeo=
v1,BYJI2qv+cou1yO3KRQXZY1IX0s+BOdfYt+rZzsj7Xeo=
c7a756700fced154c1eafcbdfe62bafdb28637d1df7f93e7e51181f8f78abaff','!eIiRrA42KP7CIyf6TYKMCkNF2LVLEpIQxBMhw24hv+LvPprnEXMNA2u7TnqrssAGzLdN0p2bPM7UVfIXvYJawug9b3euY0atFzQ6Jg==',NULL);
INSERT INTO "hookline_attempts" VALUES('dlv_01a2d7c959a93f5ef1c3ce9674',1,1798916626857,1798916626857,114,1798916626857,11,'http_error',503,1,'exhausted','503; that was attempt 1 of 1','#.345kUYmHBPJpU0S
114
Cps6NW6ZnipnJunU2INwp7eiqiiR/fdhZlJ+LnrkJIk=
v1,vMTFOk3aF1GI/vQ/ghIO7GYAHlpWKM7dkEiL23BbMIA=','!eIiRrA42KP7CIyf7fGVgkz4SiZpoaoR6blfjK1W2rjkwWhgF5aUyHw7zL8loQJ3oyFcuj+U5cMBfyLrhpGum36bLvF0tmSoaGhph2Q==',NULL);
INSERT INTO "hookline_attempts" VALUES('dlv_01a2d7c959a93f5ef1c3ce9675',1,1798916626857,1798916626857,118,1798916626857,11,'http_error',503,1,'exhausted','503; that was attempt 1 of 1','#.345kUYmHBPJpU0S
118
E1I8Wnaj6Cgs+9Q1LCHNBOiK50efJkvi7lZrhaVe1jw=
v1,KtiUHDAyt+8Ij99vpP6D4WLdNb86ULlg+fIsvf3C1Cs=','!eIiRrA42KP7CIyf8SZD63li7qCbZWKThD/Uc5E5OrUFOLzQQj49oK1wYDlqckXDWrIbHIPamx+KJF0cPXg/AcvUDMU0XfDMKEgqrJw==',NULL);
INSERT INTO "hookline_attempts" VALUES('dlv_01a2d7c959a93f5ef1c3ce9669',1,1798916626857,1798916626857,134,1798916626857,15,'http_error',503,1,'retry','SQS answered 503; next attempt in 1 h, at 20:03:46 UTC','#.345wQsMavwHutQ1
134
0QFSM/zBaSkI3n7ZGjm9+2yO4a8YbZ5OdShCUV0P2SM=
v1,SyV/GsbUbhPZw5roBYl5hqZAPrqSubW2+g7GPE8uS0w=','!eIiRrA42KP7CIyf+CjNIAW90wnno+aBM3p8cnyu6AL31jLeKLkAWGBahEqmhNHYdm+YcK+ZjPoa5ttGEQcQBqUi8IX8DVgjbU+PiMw==',NULL);
INSERT INTO "hookline_attempts" VALUES('dlv_01a2d7c959a93f5ef1c3ce966d',1,1798916626857,1798916626857,142,1798916626857,15,'http_error',503,1,'retry','EventBridge answered 503; next attempt in 1 h, at 20:03:46 UTC','#.3450a8y4nYLHYh/
142
1g24x36wxYAM9foGKHdRTwUv5jIwMZIVbqJO7c+GNUQ=','!eIiRrA42KP7CIyf/VE20Q9RDNrJuZNPczz942tYqpJjVfKqbG7s8Ft3QowLrpLnjzjV0iX8t94yfnjr3cQbjwoiZ8zU3fPfox0n9Sg==',NULL);
INSERT INTO "hookline_attempts" VALUES('dlv_01a2d7c959a93f5ef1c3ce965c',1,1798916626857,1798916626857,141,1798916626857,16,'http_error',503,1,'retry','503; next attempt in 1 h, at 20:03:46 UTC','#.345x5/2EAuEnlf2
141
2WyVux8qH/LfWU7+dAE7nVG6WHedraeOhYYXBY2ZcTg=
v1,/WHmrzdjSK/VLUN/krKsY+MNte3xu+0ZGfcBjTqH+EI=','!RG1FB3qmj3mBc5zrnf0aWScGcOcNG1wCt4GAnfStySykM4LAJIQPFvUluEv1aDFKTydnAYOnkAvfHtqjjgcGpCYcNv2DWLZujH/gug==',NULL);
INSERT INTO "hookline_attempts" VALUES('dlv_01a2d7c959a93f5ef1c3ce9671',1,1798916626857,1798916626857,44,1798916626857,0,'http_error',503,1,'retry','the answer was erased along with the data of the event','#.3459yieqHH2pDW8
44
55lbZVLrOmhAeRTxeA4EhtrhAW8VmaowNymNoJl04p4=
v1,olJhDJMe0gxSUYEjskCbFfbMhAgSoXOvdJ2tJJpGAwc=','[{},""]',NULL);
INSERT INTO "hookline_attempts" VALUES('dlv_01a2d7c959a93f5ef1c3ce9670',1,1798916626857,1798916626857,43,1798916626857,2,'http_error',503,1,'retry','the answer was erased along with the data of the event','#.3459yieqHH2pDW8
43
kgmSpg9COClXN/2nTQDsp8+rLmPWVcr6MJfvxIbto+U=
v1,issFzJMh6vLmtx5KCT2mmTqwi7cAOgpQT9gqiq5f7cA=','[{},""]',NULL);
INSERT INTO "hookline_attempts" VALUES('dlv_01a2d7c959a93f5ef1c3ce9654',1,1798916626857,1798916626857,45,1798916626857,3,'http_error',503,1,'retry','503; next attempt in 1 h, at 20:03:46 UTC','#.3459yieqHH2pDW8
45
VlL2fxFDPw3v8UD/tnbziZCWh9TWWcCxIrEsJ85byvQ=
v1,Kw6WugbZ68eHY0CpGcL41SQDlIt4MMFBC8gc0z235n8=','!4yZ3bnqBrpcZIhRWbji3UqFN5laCfTBu4j9ZuDSL9fX2J2vkM49yt1MdSrHJUwSNGiHf5LAmEyeAgQk1GJJhPuHS863qFG52O9+V+w==',NULL);
INSERT INTO "hookline_attempts" VALUES('dlv_01a2d7c961797f5f19cba4ecc0',1,1798916628857,1798916628857,140,1798916628857,1,'http_error',503,1,'retry','503; next attempt in 1 h, at 20:03:48 UTC','#.345XOFb5XZs8k4M
418
yY9P+gW/6m5H8uQUZ2ZtHY5mVPpxdR2M7mVrCIr5KfI=
batch_0278f3565fc83688c71b1febb9f04bf7
v1,hxUDsoR8xZIZlmo7t53eE231HILF9ky67h6pg5HwiJQ=
3','!37fjRs+oD2PdX9sMj9QtyZBe/ITRjYsEO3t0g1qDw1vjmhPxEn/siFUtvZgafqMKtLi9WhFX2cpeptCKHsAyX+hfqdG1GpjFhDus4g==',NULL);
INSERT INTO "hookline_attempts" VALUES('dlv_01a2d7c961797f5f19cba4ecc2',1,1798916628857,1798916628857,139,1798916628857,1,'http_error',503,1,'retry','503; next attempt in 1 h, at 20:03:48 UTC','#.345XOFb5XZs8k4M
418
yY9P+gW/6m5H8uQUZ2ZtHY5mVPpxdR2M7mVrCIr5KfI=
batch_0278f3565fc83688c71b1febb9f04bf7
v1,hxUDsoR8xZIZlmo7t53eE231HILF9ky67h6pg5HwiJQ=
3','!37fjRs+oD2PdX9sNvS9K1P2lCM1bzSxioWEZkhr4prNY7P7Sy78aw9dmTK7wfgxlbPUyvGHuk1/U11BqFQcAexZ1s+2IQ5nou+FBEA==',NULL);
INSERT INTO "hookline_attempts" VALUES('dlv_01a2d7c961797f5f19cba4ecc4',1,1798916628857,1798916628857,139,1798916628857,1,'http_error',503,1,'retry','503; next attempt in 1 h, at 20:03:48 UTC','#.345XOFb5XZs8k4M
418
yY9P+gW/6m5H8uQUZ2ZtHY5mVPpxdR2M7mVrCIr5KfI=
batch_0278f3565fc83688c71b1febb9f04bf7
v1,hxUDsoR8xZIZlmo7t53eE231HILF9ky67h6pg5HwiJQ=
3','!37fjRs+oD2PdX9sO6LL1bmstbEmFnplyf2INyKzi0RE584FlXeUjj+wjChOhOJi4+t2nscBIQANq+eGVnNT3EnxWuKNM57vq6RjAhA==',NULL);
INSERT INTO "hookline_attempts" VALUES('dlv_01a2d7c961797f5f19cba4ecbc',1,1798916628857,1798916628857,118,1798916628857,1,'http_error',503,1,'retry','503; next attempt in 1 h, at 20:03:48 UTC','#.345Ay+gLWcWUpYR
118
5Te7pjxO0vpEwJdUAysr8DaayqS3TwGbc/rIsvOtOmQ=
v1,EBJQopr8f3IQTZZ6VasWWo24wfMMqMHswGD6B1D2tKU=
2026-06','!37fjRs+oD2PdX9sPpwkeHifMS7ARetaEeex/bHHJGZr6IBO6l8lSADvNpvszV5nDF0UvzCsC9YPf31jNiwlaF4vAUXb16WS8twGHTA==',NULL);
INSERT INTO "hookline_attempts" VALUES('dlv_01a2d7c961797f5f19cba4eccc',1,1798916628857,1798916628857,140,1798916628857,1,'http_error',404,1,'failed','404; the retry policy takes this status as final','#.345YOUrd2+8F8Sc
140
d1GL0NIKJdhFddfXjKBCqWW+Cb+kA6hSJ4MmgN2uGsA=
v1,jfJtR+Tq6bMxqTOkBReST5DaMAa26h0/aXGLPmVaa20=','!37fjRs+oD2PdX9sRbfyyKcaDieA9iyJnTpIAu7tQzi1jbljtA9/q3ELxaVORwd6mIICuA622DA==',NULL);
INSERT INTO "hookline_attempts" VALUES('dlv_01a2d7c969494e4b0dee2bcb1a',1,1798916630857,1798916630857,137,1798916630857,4,'http_error',410,1,'failed','410; the endpoint says that it is gone for good','#.345faIoKUMP5ra4
137
ONkoPa+jJs2fntGY4lEZkbvXhB//QR8964s0dVg2uew=
v1,HHBPipx6vlpzh19qTgxMXgavIVgZLEuRAk5tbKqxLco=','[{"content-length":"0"},""]',NULL);
INSERT INTO "hookline_attempts" VALUES('dlv_01a2d7c969494e4b0dee2bcb18',1,1798916630857,1798916630857,140,1798916630857,4,'http_error',500,1,'exhausted','500; that was attempt 1 of 1','#.345EpA8p7o1NNLj
140
mioZqa/mUHYXNSyMJvNuhmvdDv423xDs9DAYAlzx75M=
v1,mRf9venlvCJzc8g8TYz4+On9ZR6mCbxjDn2O5SKelfE=','[{"content-length":"0"},""]',NULL);
INSERT INTO "hookline_attempts" VALUES('dlv_01a2d7c969494e4b0dee2bcb1c',1,1798916630857,1798916630857,139,1798916630857,4,'http_error',503,1,'retry','503; next attempt in 30 s, at 19:04:20 UTC','#.345wuZQCkDWpGlB
139
ume6cAzY9T9tHevjCIgiYRRq9SYlZTwhZ4GOhTJ7r9U=
v1,G2CGprR9f80KcmrEoQ8zmlEm+PrnuLOgxdYJIFoztRU=','[{"content-length":"0"},""]',NULL);
INSERT INTO "hookline_attempts" VALUES('dlv_01a2d7c969494e4b0dee2bcb16',1,1798916630857,1798916630857,137,1798916630857,11,'http_error',404,1,'failed','404; the retry policy takes this status as final','#.345HWh8Q+yosJK+
137
zpvbgYvpLeML2vL08mQczdrHaF1b7Fyzw2DC7WQ1ru4=
v1,AEU9wxb9VqNxkOcL/wx6ppK5niiOzfoLlYaS+K3Ja7Y=','[{"content-length":"0"},""]',NULL);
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
INSERT INTO "hookline_audit" VALUES('aud_01a2d7c959a93f5ef1c3ce9647','_operator',1798916626857,'setting.changed','hookline','encrypt_payloads','{"by":"server on vm","changes":{"encrypt_payloads":{"old":false,"new":true}}}');
INSERT INTO "hookline_audit" VALUES('aud_01a2d7c959a93f5ef1c3ce9648','_operator',1798916626857,'setting.changed','hookline','allow_networks','{"by":"server on vm","changes":{"allow_networks":{"old":[],"new":["127.0.0.0/8","::1/128"]}}}');
INSERT INTO "hookline_audit" VALUES('aud_01a2d7c959a93f5ef1c3ce9649','_operator',1798916626857,'setting.changed','hookline','proxy_url','{"by":"server on vm","changes":{"proxy_url":{"old":null,"new":"http://127.0.0.1:37133"}}}');
INSERT INTO "hookline_audit" VALUES('aud_01a2d7c959a93f5ef1c3ce964a','_operator',1798916626857,'setting.changed','hookline','smtp_url','{"by":"server on vm","changes":{"smtp_url":{"old":null,"new":"smtp://********@127.0.0.1:8000"}}}');
INSERT INTO "hookline_audit" VALUES('aud_01a2d7c959a93f5ef1c3ce964b','_operator',1798916626857,'setting.changed','hookline','mail_from','{"by":"server on vm","changes":{"mail_from":{"old":null,"new":"a@example.com"}}}');
INSERT INTO "hookline_audit" VALUES('aud_01a2d7c959a93f5ef1c3ce964c','_operator',1798916626857,'setting.changed','hookline','portal_name','{"by":"server on vm","changes":{"portal_name":{"old":"Hookline","new":"Kept"}}}');
INSERT INTO "hookline_audit" VALUES('aud_01a2d7c959a93f5ef1c3ce964d','globex',1798916626857,'workspace.updated','admin','globex','{"changed":["name","publishRatePerSecond","maxConcurrency","retention"],"changes":{"name":{"old":null,"new":"Globex"},"publishRatePerSecond":{"old":null,"new":1000.0},"maxConcurrency":{"old":null,"new":50},"retention":{"old":null,"new":"90d"}}}');
INSERT INTO "hookline_audit" VALUES('aud_01a2d7c959a93f5ef1c3ce964f','globex',1798916626857,'token.created','admin','tok_01a2d7c959a93f5ef1c3ce964e','{"scopes":["webhooks:manage"],"name":"Theirs","changes":{"workspace":{"old":null,"new":"globex"},"scopes":{"old":null,"new":["webhooks:manage"]},"expiresAt":{"old":null,"new":"2099-01-01T00:00:00.000Z"}}}');
INSERT INTO "hookline_audit" VALUES('aud_01a2d7c959a93f5ef1c3ce9650','_operator',1798916626857,'event_type.saved','admin','filtered','{"changes":{"name":{"old":null,"new":"filtered"},"description":{"old":null,"new":"Kept"},"schema":{"old":null,"new":{"type":"object"}},"example":{"old":null,"new":{"z":1}},"versions":{"old":null,"new":{}},"deprecated":{"old":null,"new":false},"archived":{"old":null,"new":false},"schemaVersion":{"old":null,"new":"1"},"olderSchemas":{"old":null,"new":{}}}}');
INSERT INTO "hookline_audit" VALUES('aud_01a2d7c959a93f5ef1c3ce9652','globex',1798916626857,'webhook.created','admin','wh_01a2d7c959a93f5ef1c3ce9651','{"host":"127.0.0.1","changes":{"url":{"old":null,"new":"http://127.0.0.1:8000/scripted"},"eventTypes":{"old":null,"new":["scripted"]},"retryPolicy":{"old":null,"new":{"waitsMs":[3600000],"jitter":0,"maxElapsedMs":32400000}},"transformation":{"old":null,"new":"(108 bytes, SHA-256 f007afaab065)"},"secret":{"old":null,"new":"********"}}}');
INSERT INTO "hookline_audit" VALUES('aud_01a2d7c959a93f5ef1c3ce9656','globex',1798916626857,'webhook.created','admin','wh_01a2d7c959a93f5ef1c3ce9655','{"host":"127.0.0.1","changes":{"url":{"old":null,"new":"http://127.0.0.1:8000/filtered"},"eventTypes":{"old":null,"new":["filtered"]},"channels":{"old":null,"new":["blue"]},"filter":{"old":null,"new":{"data":{"z":{"$gte":1}}}},"retryPolicy":{"old":null,"new":{"waitsMs":[3600000],"jitter":0,"maxElapsedMs":32400000}},"externalId":{"old":null,"new":"ours-1"},"secret":{"old":null,"new":"********"}}}');
INSERT INTO "hookline_audit" VALUES('aud_01a2d7c959a93f5ef1c3ce965a','globex',1798916626857,'webhook.created','admin','wh_01a2d7c959a93f5ef1c3ce9659','{"host":"127.0.0.1","changes":{"url":{"old":null,"new":"http://127.0.0.1:8000/authorised"},"eventTypes":{"old":null,"new":["authorised"]},"retryPolicy":{"old":null,"new":{"waitsMs":[3600000],"jitter":0,"maxElapsedMs":32400000}},"auth":{"old":null,"new":{"type":"oauth2","tokenUrl":"http://127.0.0.1:8000/token","clientId":"app","clientSecret":"********","scopes":[],"audience":null,"clientAuth":"basic","extraParams":{}}},"tls":{"old":null,"new":{"ca":"-----BEGIN CERTIFICATE-----\nMIIByDCCAW+gAwIBAgIUaYFyL5KgXFBS3zIBI8gZsrOy0NIwCgYIKoZIzj0EAwIw\nQDEXMBUGA1UECgwOdHJ1c3RtZSB2MS4yLjExJTAjBgNVBAsMHFRlc3RpbmcgQ0Eg\nI3lrTmgzSVpZM0gwM0lRZ1YwIBcNMDAwMTAxMDAwMDAwWhgPMzAwMDAxMDEwMDAw\nMDBaMEAxFzAVBgNVBAoMDnRydXN0bWUgdjEuMi4xMSUwIwYDVQQLDBxUZXN0aW5n\nIENBICN5a05oM0laWTNIMDNJUWdWMFkwEwYHKoZIzj0CAQYIKoZIzj0DAQcDQgAE\nX1WIvOmUOStz4lQt8FpF+N66N3kNQOn+WLHyGldvV8noH+a9+UN3aNZGiEcGnnXV\nKI9M8y1E9YkE8zkl71lcZaNFMEMwHQYDVR0OBBYEFCgEF079hXcBFAR2AcVsSfjP\nwNjoMBIGA1UdEwEB/wQIMAYBAf8CAQkwDgYDVR0PAQH/BAQDAgGGMAoGCCqGSM49\nBAMCA0cAMEQCIH0ERCYxNjK/m4raJapphn8x49Ete5F4W5+RW+ZhSibyAiBz8kPM\nB9rXAtFpxt4hM1nb1JMd2dg4UDI1cob9Fq/ZcQ==\n-----END CERTIFICATE-----\n","clientCertificate":"-----BEGIN CERTIFICATE-----\nMIICLzCCAdWgAwIBAgIUbhkYVeVTfyhrKEy5ubVRcKjRBKEwCgYIKoZIzj0EAwIw\nQDEXMBUGA1UECgwOdHJ1c3RtZSB2MS4yLjExJTAjBgNVBAsMHFRlc3RpbmcgQ0Eg\nI3lrTmgzSVpZM0gwM0lRZ1YwIBcNMDAwMTAxMDAwMDAwWhgPMjA5OTAxMDEwMDAw\nMDBaMEIxFzAVBgNVBAoMDnRydXN0bWUgdjEuMi4xMScwJQYDVQQLDB5UZXN0aW5n\nIGNlcnQgI0NmQ3R2RUpSUDB2dWdSUzEwWTATBgcqhkjOPQIBBggqhkjOPQMBBwNC\nAATyib+BGWhlcVU05XIsv/ZKkiTlAfJwpJ9unSam0nQ3e24Zxl/5Vch7YGURzuX2\nhm1RBgqDSSRYF0AseaqzlEnVo4GoMIGlMB0GA1UdDgQWBBSM0sZ0+I1IYGODd7JC\nyYV8dKAqDzAMBgNVHRMBAf8EAjAAMB8GA1UdIwQYMBaAFCgEF079hXcBFAR2AcVs\nSfjPwNjoMBkGA1UdEQEB/wQPMA2CC3NlbmRlci50ZXN0MA4GA1UdDwEB/wQEAwIF\noDAqBgNVHSUBAf8EIDAeBggrBgEFBQcDAgYIKwYBBQUHAwEGCCsGAQUFBwMDMAoG\nCCqGSM49BAMCA0gAMEUCICjdGW6+nNOF7X6s33CRiaueY5dXfLG3kC7amQE4nIy3\nAiEAhBn5x/uYePAKTeHaPS61/S6VIDjfM0H51kzSa8JZGoM=\n-----END CERTIFICATE-----\n","clientKey":"********"}},"secret":{"old":null,"new":"********"}}}');
INSERT INTO "hookline_audit" VALUES('aud_01a2d7c959a93f5ef1c3ce965e','globex',1798916626857,'webhook.created','admin','wh_01a2d7c959a93f5ef1c3ce965d','{"host":"127.0.0.1","changes":{"url":{"old":null,"new":"http://127.0.0.1:8000/********"},"secretUrl":{"old":null,"new":true},"eventTypes":{"old":null,"new":["shaped"]},"retryPolicy":{"old":null,"new":{"waitsMs":[3600000],"jitter":0,"maxElapsedMs":32400000}},"signatureSchemes":{"old":null,"new":["standard","svix","custom"]},"customSignature":{"old":null,"new":{"algorithm":"sha256","signs":"{id}.{body}","encoding":"hex","key":"text","headers":{"X-Signature":"{signature}"}}},"method":{"old":null,"new":"PUT"},"contentType":{"old":null,"new":"application/vnd.acme+json"},"successOn":{"old":null,"new":["409"]},"metadata":{"old":null,"new":{"team":"billing"}},"secret":{"old":null,"new":"********"}}}');
INSERT INTO "hookline_audit" VALUES('aud_01a2d7c959a93f5ef1c3ce9662','globex',1798916626857,'webhook.created','admin','wh_01a2d7c959a93f5ef1c3ce9661','{"host":"127.0.0.1","changes":{"url":{"old":null,"new":"http://127.0.0.1:8000/held"},"eventTypes":{"old":null,"new":["held"]},"retryPolicy":{"old":null,"new":{"waitsMs":[3600000],"jitter":0,"maxElapsedMs":32400000}},"transformation":{"old":null,"new":"(108 bytes, SHA-256 f007afaab065)"},"secret":{"old":null,"new":"********"}}}');
INSERT INTO "hookline_audit" VALUES('aud_01a2d7c959a93f5ef1c3ce9663','globex',1798916626857,'webhook.held','admin','wh_01a2d7c959a93f5ef1c3ce9661','{"changes":{"held":{"old":false,"new":true}}}');
INSERT INTO "hookline_audit" VALUES('aud_01a2d7c959a93f5ef1c3ce9667','globex',1798916626857,'webhook.created','admin','wh_01a2d7c959a93f5ef1c3ce9666','{"host":"127.0.0.1","changes":{"url":{"old":null,"new":"http://127.0.0.1:8000/sqs"},"eventTypes":{"old":null,"new":["sqs"]},"retryPolicy":{"old":null,"new":{"waitsMs":[3600000],"jitter":0,"maxElapsedMs":32400000}},"destination":{"old":null,"new":{"type":"sqs","region":"eu-west-1","accessKeyId":"id","secretAccessKey":"********"}},"secret":{"old":null,"new":"********"}}}');
INSERT INTO "hookline_audit" VALUES('aud_01a2d7c959a93f5ef1c3ce966b','globex',1798916626857,'webhook.created','admin','wh_01a2d7c959a93f5ef1c3ce966a','{"host":"127.0.0.1","changes":{"url":{"old":null,"new":"http://127.0.0.1:8000"},"eventTypes":{"old":null,"new":["eventbridge"]},"retryPolicy":{"old":null,"new":{"waitsMs":[3600000],"jitter":0,"maxElapsedMs":32400000}},"destination":{"old":null,"new":{"type":"eventbridge","region":"eu-west-1","accessKeyId":"id","secretAccessKey":"********","eventBus":"b","source":"s"}},"secret":{"old":null,"new":"********"}}}');
INSERT INTO "hookline_audit" VALUES('aud_01a2d7c959a93f5ef1c3ce966f','globex',1798916626857,'webhook.created','admin','wh_01a2d7c959a93f5ef1c3ce966e','{"host":"127.0.0.1","changes":{"url":{"old":null,"new":"amqp://user:********@127.0.0.1:8000/"},"eventTypes":{"old":null,"new":["rabbitmq"]},"retryPolicy":{"old":null,"new":{"waitsMs":[3600000],"jitter":0,"maxElapsedMs":32400000}},"destination":{"old":null,"new":{"type":"rabbitmq","exchange":"e"}},"secret":{"old":null,"new":"********"}}}');
INSERT INTO "hookline_audit" VALUES('aud_01a2d7c959a93f5ef1c3ce9673','globex',1798916626857,'webhook.created','admin','wh_01a2d7c959a93f5ef1c3ce9672','{"host":"127.0.0.1","changes":{"url":{"old":null,"new":"http://127.0.0.1:8000/exhausted"},"eventTypes":{"old":null,"new":["exhausted"]},"retryPolicy":{"old":null,"new":{"waitsMs":[],"jitter":0}},"secret":{"old":null,"new":"********"}}}');
INSERT INTO "hookline_audit" VALUES('aud_01a2d7c959a93f5ef1c3ce9676','_operator',1798916626857,'event_type.saved','admin','sent','{"changes":{"name":{"old":null,"new":"sent"},"description":{"old":null,"new":"Sent"},"schema":{"old":null,"new":{"type":"object","required":["z"]}},"versions":{"old":null,"new":{}},"deprecated":{"old":null,"new":false},"archived":{"old":null,"new":false},"schemaVersion":{"old":null,"new":"2"},"olderSchemas":{"old":null,"new":{"1":{"type":"object"}}},"featureFlags":{"old":null,"new":["beta"]}}}');
INSERT INTO "hookline_audit" VALUES('aud_01a2d7c959a93f5ef1c3ce9677','_operator',1798916626857,'event_type.saved','admin','archived','{"changes":{"name":{"old":null,"new":"archived"},"description":{"old":null,"new":"Gone"},"versions":{"old":null,"new":{}},"group":{"old":null,"new":"Old"},"deprecated":{"old":null,"new":true},"archived":{"old":null,"new":false},"schemaVersion":{"old":null,"new":"1"},"olderSchemas":{"old":null,"new":{}}}}');
INSERT INTO "hookline_audit" VALUES('aud_01a2d7c959a93f5ef1c3ce9678','_operator',1798916626857,'event_type.archived','admin','archived','{"changes":{"archived":{"old":false,"new":true}}}');
INSERT INTO "hookline_audit" VALUES('aud_01a2d7c959a93f5ef1c3ce967a','app_01a2d7c959a93f5ef1c3ce9679',1798916626857,'workspace.updated','admin','app_01a2d7c959a93f5ef1c3ce9679','{"changed":["name","metadata","webhookRatePerSecond"],"changes":{"name":{"old":null,"new":"Has no uid"}}}');
INSERT INTO "hookline_audit" VALUES('aud_01a2d7c959a93f5ef1c3ce967b','globex',1798916626857,'workspace.updated','admin','globex','{"changed":["metadata","webhookRatePerSecond"],"changes":{"metadata":{"old":{},"new":{"plan":"large"}},"webhookRatePerSecond":{"old":null,"new":100.0}}}');
INSERT INTO "hookline_audit" VALUES('aud_01a2d7c959a93f5ef1c3ce967d','globex',1798916626857,'webhook.created','admin','wh_01a2d7c959a93f5ef1c3ce967c','{"host":"127.0.0.1","changes":{"url":{"old":null,"new":"http://127.0.0.1:8000/sent"},"eventTypes":{"old":null,"new":["sent"]},"retryPolicy":{"old":null,"new":"extended"},"headers":{"old":null,"new":{"X-Key":"********"}},"rateLimitPerSecond":{"old":null,"new":50.0},"signatureSchemes":{"old":null,"new":["svix","standard"]},"payloadFormat":{"old":null,"new":"raw"},"externalId":{"old":null,"new":"sent"},"secret":{"old":null,"new":"********"}}}');
INSERT INTO "hookline_audit" VALUES('aud_01a2d7c959a93f5ef1c3ce967f','globex',1798916626857,'webhook.created','admin','wh_01a2d7c959a93f5ef1c3ce967e','{"host":"127.0.0.1","changes":{"url":{"old":null,"new":"http://127.0.0.1:8000/switched-off"},"eventTypes":{"old":null,"new":["switched-off"]},"retryPolicy":{"old":null,"new":"extended"},"headers":{"old":null,"new":{"X-Key":"********"}},"rateLimitPerSecond":{"old":null,"new":50.0},"signatureSchemes":{"old":null,"new":["svix","standard"]},"payloadFormat":{"old":null,"new":"raw"},"externalId":{"old":null,"new":"switched-off"},"secret":{"old":null,"new":"********"}}}');
INSERT INTO "hookline_audit" VALUES('aud_01a2d7c959a93f5ef1c3ce9680','globex',1798916626857,'webhook.updated','admin','wh_01a2d7c959a93f5ef1c3ce967e','{"changed":["transformation","transformationDisabled"],"changes":{"transformation":{"old":null,"new":"(108 bytes, SHA-256 f007afaab065)"},"transformationDisabled":{"old":false,"new":true}}}');
INSERT INTO "hookline_audit" VALUES('aud_01a2d7c959a93f5ef1c3ce9681','globex',1798916626857,'webhook.secret_rotated','admin','wh_01a2d7c959a93f5ef1c3ce967c','{"overlapSeconds":86400,"changes":{"secret":{"old":"********","new":"********"}}}');
INSERT INTO "hookline_audit" VALUES('aud_01a2d7c959a93f5ef1c3ce9689','globex',1798916626857,'portal_link.created','token:tok_01a2d7c959a93f5ef1c3ce964e','tok_01a2d7c959a93f5ef1c3ce9688','{"readOnly":true,"name":null,"changes":{"capabilities":{"old":null,"new":[]},"expiresAt":{"old":null,"new":"2027-01-09T19:03:46.857Z"}}}');
INSERT INTO "hookline_audit" VALUES('aud_01a2d7c959a93f5ef1c3ce968a','globex',1798916626857,'webhook.failing','hookline','wh_01a2d7c959a93f5ef1c3ce9672','{"reason":"retries_exhausted"}');
INSERT INTO "hookline_audit" VALUES('aud_01a2d7c95d91461290f8f2c21b','globex',1798916627857,'events.cancelled','admin','globex','{"count":1,"ids":["cancelled"]}');
INSERT INTO "hookline_audit" VALUES('aud_01a2d7c95d91461290f8f2c21c','globex',1798916627857,'event.erased','admin','erased','{}');
INSERT INTO "hookline_audit" VALUES('aud_01a2d7c95d91461290f8f2c21e','globex',1798916627857,'delivery.replayed','admin','dlv_01a2d7c959a93f5ef1c3ce9675','{"deliveryId":"dlv_01a2d7c95d91461290f8f2c21d"}');
INSERT INTO "hookline_audit" VALUES('aud_01a2d7c95d91461290f8f2c21f','globex',1798916627857,'event.erased','admin','evt_01a2d7c959a93f5ef1c3ce9684','{}');
INSERT INTO "hookline_audit" VALUES('aud_01a2d7c95d91461290f8f2c220','globex',1798916627857,'response.erased','admin','dlv_01a2d7c959a93f5ef1c3ce9683','{"attempt":1}');
INSERT INTO "hookline_audit" VALUES('aud_01a2d7c95d91461290f8f2c223','globex',1798916627857,'webhook.tested','admin','wh_01a2d7c959a93f5ef1c3ce967c','{"deliveryId":"dlv_01a2d7c95d91461290f8f2c222"}');
INSERT INTO "hookline_audit" VALUES('aud_01a2d7c95d91461290f8f2c226','globex',1798916627857,'webhook.replayed','admin','wh_01a2d7c959a93f5ef1c3ce967e','{"background":true,"since":"2020-01-01T00:00:00Z","until":null,"count":1}');
INSERT INTO "hookline_audit" VALUES('aud_01a2d7c961797f5f19cba4ecb7','globex',1798916628857,'workspace.updated','admin','globex','{"changed":["alias","webhookRatePerSecond"],"changes":{"alias":{"old":null,"new":"globex-inc"},"webhookRatePerSecond":{"old":100.0,"new":99.5}}}');
INSERT INTO "hookline_audit" VALUES('aud_01a2d7c961797f5f19cba4ecb8','_operator',1798916628857,'event_type.saved','admin','versioned','{"changes":{"name":{"old":null,"new":"versioned"},"schema":{"old":null,"new":{"type":"object"}},"versions":{"old":null,"new":{"2026-06":{"schema":{"type":"object"},"example":{"old":true}}}},"deprecated":{"old":null,"new":false},"archived":{"old":null,"new":false},"schemaVersion":{"old":null,"new":"1"},"olderSchemas":{"old":null,"new":{}}}}');
INSERT INTO "hookline_audit" VALUES('aud_01a2d7c961797f5f19cba4ecba','globex',1798916628857,'webhook.created','admin','wh_01a2d7c961797f5f19cba4ecb9','{"host":"127.0.0.1","changes":{"url":{"old":null,"new":"http://127.0.0.1:8000/versioned"},"eventTypes":{"old":null,"new":["versioned"]},"retryPolicy":{"old":null,"new":{"waitsMs":[3600000],"jitter":0,"maxElapsedMs":32400000}},"apiVersion":{"old":null,"new":"2026-06"},"expiresAt":{"old":null,"new":"2099-01-01T00:00:00Z"},"secret":{"old":null,"new":"********"}}}');
INSERT INTO "hookline_audit" VALUES('aud_01a2d7c961797f5f19cba4ecbe','globex',1798916628857,'webhook.created','admin','wh_01a2d7c961797f5f19cba4ecbd','{"host":"127.0.0.1","changes":{"url":{"old":null,"new":"http://127.0.0.1:8000/batched"},"eventTypes":{"old":null,"new":["batched"]},"retryPolicy":{"old":null,"new":{"waitsMs":[3600000],"jitter":0,"maxElapsedMs":32400000}},"ordered":{"old":null,"new":true},"batch":{"old":null,"new":{"maxEvents":10,"maxWaitMs":0,"maxBytes":1048576}},"secret":{"old":null,"new":"********"}}}');
INSERT INTO "hookline_audit" VALUES('aud_01a2d7c961797f5f19cba4ecc6','globex',1798916628857,'webhook.created','admin','wh_01a2d7c961797f5f19cba4ecc5','{"host":"127.0.0.1","changes":{"url":{"old":null,"new":"http://127.0.0.1:8000/bucket"},"eventTypes":{"old":null,"new":["s3"]},"retryPolicy":{"old":null,"new":{"waitsMs":[3600000],"jitter":0,"maxElapsedMs":32400000}},"destination":{"old":null,"new":{"type":"s3","region":"eu-west-1","accessKeyId":"id","secretAccessKey":"********"}},"secret":{"old":null,"new":"********"}}}');
INSERT INTO "hookline_audit" VALUES('aud_01a2d7c961797f5f19cba4ecc8','globex',1798916628857,'webhook.created','admin','wh_01a2d7c961797f5f19cba4ecc7','{"host":"127.0.0.1","changes":{"url":{"old":null,"new":"http://127.0.0.1:8000/v1/projects/shop/topics/events"},"eventTypes":{"old":null,"new":["pubsub"]},"retryPolicy":{"old":null,"new":{"waitsMs":[3600000],"jitter":0,"maxElapsedMs":32400000}},"destination":{"old":null,"new":{"type":"pubsub","serviceAccountKey":"********"}},"secret":{"old":null,"new":"********"}}}');
INSERT INTO "hookline_audit" VALUES('aud_01a2d7c961797f5f19cba4ecca','globex',1798916628857,'webhook.created','admin','wh_01a2d7c961797f5f19cba4ecc9','{"host":"127.0.0.1","changes":{"url":{"old":null,"new":"http://127.0.0.1:8000/escalated"},"eventTypes":{"old":null,"new":["escalated"]},"retryPolicy":{"old":null,"new":{"waitsMs":[3600000],"jitter":0,"maxElapsedMs":32400000}},"escalationUrl":{"old":null,"new":"http://127.0.0.1:8000/********"},"auth":{"old":null,"new":{"type":"oauth2","tokenUrl":"http://127.0.0.1:8000/token","clientId":"app","clientSecret":"********","scopes":[],"audience":null,"clientAuth":"basic","extraParams":{"resource":"erp"}}},"secret":{"old":null,"new":"********"}}}');
INSERT INTO "hookline_audit" VALUES('aud_01a2d7c961797f5f19cba4ecce','app_01a2d7c959a93f5ef1c3ce9679',1798916628857,'portal_link.created','admin','tok_01a2d7c961797f5f19cba4eccd','{"readOnly":false,"name":null,"changes":{"expiresAt":{"old":null,"new":"2027-01-03T19:03:48.857Z"}}}');
INSERT INTO "hookline_audit" VALUES('aud_01a2d7c961797f5f19cba4ecd0','globex',1798916628857,'events.erased','admin','globex','{"count":1,"ids":["cancelled"]}');
INSERT INTO "hookline_audit" VALUES('aud_01a2d7c961797f5f19cba4ecd1','globex',1798916628857,'webhook.failing','hookline','wh_01a2d7c961797f5f19cba4ecc9','{"reason":"rejected"}');
INSERT INTO "hookline_audit" VALUES('aud_01a2d7c96561162ceeed6056dd','globex',1798916629857,'webhook.created','admin','wh_01a2d7c96561162ceeed6056dc','{"host":"127.0.0.1","changes":{"url":{"old":null,"new":"http://127.0.0.1:8000/waiting"},"eventTypes":{"old":null,"new":["waiting"]},"retryPolicy":{"old":null,"new":{"waitsMs":[3600000],"jitter":0,"maxElapsedMs":32400000}},"secret":{"old":null,"new":"********"}}}');
INSERT INTO "hookline_audit" VALUES('aud_01a2d7c96561162ceeed6056de','_operator',1798916629857,'setting.changed','test','verify_endpoints','{"by":"hand","changes":{"verify_endpoints":{"old":false,"new":true}}}');
INSERT INTO "hookline_audit" VALUES('aud_01a2d7c96561162ceeed6056e1','globex',1798916629857,'webhook.created','admin','wh_01a2d7c96561162ceeed6056df','{"host":"127.0.0.1","changes":{"url":{"old":null,"new":"http://127.0.0.1:8000/unverified"},"eventTypes":{"old":null,"new":["unverified"]},"retryPolicy":{"old":null,"new":{"waitsMs":[3600000],"jitter":0,"maxElapsedMs":32400000}},"secret":{"old":null,"new":"********"}}}');
INSERT INTO "hookline_audit" VALUES('aud_01a2d7c96561162ceeed6056e5','_operator',1798916629857,'setting.changed','test','verify_endpoints','{"by":"hand","changes":{"verify_endpoints":{"old":true,"new":false}}}');
INSERT INTO "hookline_audit" VALUES('aud_01a2d7c96561162ceeed6056e7','globex',1798916629857,'webhook.held','token:tok_01a2d7c959a93f5ef1c3ce964e','wh_01a2d7c959a93f5ef1c3ce9655','{"changes":{"held":{"old":false,"new":true}}}');
INSERT INTO "hookline_audit" VALUES('aud_01a2d7c96561162ceeed6056e9','globex',1798916629857,'webhook.created','admin','wh_01a2d7c96561162ceeed6056e8','{"host":"127.0.0.1","changes":{"url":{"old":null,"new":"http://127.0.0.1:8000/late"},"eventTypes":{"old":null,"new":["sent"]},"retryPolicy":{"old":null,"new":{"waitsMs":[3600000],"jitter":0,"maxElapsedMs":32400000}},"secret":{"old":null,"new":"********"}}}');
INSERT INTO "hookline_audit" VALUES('aud_01a2d7c96561162ceeed6056ed','globex',1798916629857,'workspace.held','admin','globex','{"changes":{"held":{"old":false,"new":true}}}');
INSERT INTO "hookline_audit" VALUES('aud_01a2d7c96561162ceeed6056ee','globex',1798916629857,'webhook.secret_revealed','admin','wh_01a2d7c959a93f5ef1c3ce967c','{}');
INSERT INTO "hookline_audit" VALUES('aud_01a2d7c96561162ceeed6056ef','globex',1798916629857,'webhook.secret_revealed','admin','wh_01a2d7c959a93f5ef1c3ce967e','{}');
INSERT INTO "hookline_audit" VALUES('aud_01a2d7c96561162ceeed6056f0','globex',1798916629857,'webhook.secret_revealed','admin','wh_01a2d7c959a93f5ef1c3ce9651','{}');
INSERT INTO "hookline_audit" VALUES('aud_01a2d7c96561162ceeed6056f1','globex',1798916629857,'webhook.secret_revealed','admin','wh_01a2d7c959a93f5ef1c3ce9672','{}');
INSERT INTO "hookline_audit" VALUES('aud_01a2d7c969494e4b0dee2bcb01','_operator',1798916630857,'setting.changed','test','encrypt_payloads','{"by":"hand","changes":{"encrypt_payloads":{"old":true,"new":false}}}');
INSERT INTO "hookline_audit" VALUES('aud_01a2d7c969494e4b0dee2bcb03','acme',1798916630857,'workspace.updated','test','acme','{"changed":["members"],"changes":{"members":{"old":[],"new":[{"email":"a@example.com","role":"owner"}]}}}');
INSERT INTO "hookline_audit" VALUES('aud_01a2d7c969494e4b0dee2bcb05','acme',1798916630857,'token.created','test','tok_01a2d7c969494e4b0dee2bcb04','{"scopes":["webhooks:read"],"name":null,"changes":{"workspace":{"old":null,"new":"acme"},"scopes":{"old":null,"new":["webhooks:read"]}}}');
INSERT INTO "hookline_audit" VALUES('aud_01a2d7c969494e4b0dee2bcb07','acme',1798916630857,'webhook.created','test','wh_01a2d7c969494e4b0dee2bcb06','{"host":"127.0.0.1","changes":{"url":{"old":null,"new":"http://127.0.0.1:8000/delivered"},"eventTypes":{"old":null,"new":["delivered"]},"headers":{"old":null,"new":{"X-Key":"********"}},"secret":{"old":null,"new":"********"}}}');
INSERT INTO "hookline_audit" VALUES('aud_01a2d7c969494e4b0dee2bcb09','acme',1798916630857,'webhook.created','test','wh_01a2d7c969494e4b0dee2bcb08','{"host":"127.0.0.1","changes":{"url":{"old":null,"new":"http://127.0.0.1:8000/failed"},"eventTypes":{"old":null,"new":["failed"]},"headers":{"old":null,"new":{"X-Key":"********"}},"secret":{"old":null,"new":"********"}}}');
INSERT INTO "hookline_audit" VALUES('aud_01a2d7c969494e4b0dee2bcb0b','acme',1798916630857,'webhook.created','test','wh_01a2d7c969494e4b0dee2bcb0a','{"host":"127.0.0.1","changes":{"url":{"old":null,"new":"http://127.0.0.1:8000/exhausted"},"eventTypes":{"old":null,"new":["exhausted"]},"retryPolicy":{"old":null,"new":{"waitsMs":[],"jitter":0}},"headers":{"old":null,"new":{"X-Key":"********"}},"secret":{"old":null,"new":"********"}}}');
INSERT INTO "hookline_audit" VALUES('aud_01a2d7c969494e4b0dee2bcb0d','acme',1798916630857,'webhook.created','test','wh_01a2d7c969494e4b0dee2bcb0c','{"host":"127.0.0.1","changes":{"url":{"old":null,"new":"http://127.0.0.1:8000/paused"},"eventTypes":{"old":null,"new":["paused"]},"retryPolicy":{"old":null,"new":"extended"},"headers":{"old":null,"new":{"X-Key":"********"}},"secret":{"old":null,"new":"********"}}}');
INSERT INTO "hookline_audit" VALUES('aud_01a2d7c969494e4b0dee2bcb0f','acme',1798916630857,'webhook.created','test','wh_01a2d7c969494e4b0dee2bcb0e','{"host":"127.0.0.1","changes":{"url":{"old":null,"new":"http://127.0.0.1:8000/retrying"},"eventTypes":{"old":null,"new":["retrying"]},"retryPolicy":{"old":null,"new":{"waitsMs":[30000],"jitter":0}},"headers":{"old":null,"new":{"X-Key":"********"}},"ordered":{"old":null,"new":true},"secret":{"old":null,"new":"********"}}}');
INSERT INTO "hookline_audit" VALUES('aud_01a2d7c969494e4b0dee2bcb11','acme',1798916630857,'webhook.created','test','wh_01a2d7c969494e4b0dee2bcb10','{"host":"127.0.0.1","changes":{"url":{"old":null,"new":"http://127.0.0.1:8000/delivering"},"eventTypes":{"old":null,"new":["delivering"]},"headers":{"old":null,"new":{"X-Key":"********"}},"secret":{"old":null,"new":"********"}}}');
INSERT INTO "hookline_audit" VALUES('aud_01a2d7c969494e4b0dee2bcb12','acme',1798916630857,'webhook.secret_rotated','test','wh_01a2d7c969494e4b0dee2bcb06','{"overlapSeconds":86400,"changes":{"secret":{"old":"********","new":"********"}}}');
INSERT INTO "hookline_audit" VALUES('aud_01a2d7c969494e4b0dee2bcb1f','acme',1798916630857,'webhook.paused','hookline','wh_01a2d7c969494e4b0dee2bcb0c','{"reason":"gone","changes":{"disabled":{"old":false,"new":true}}}');
INSERT INTO "hookline_audit" VALUES('aud_01a2d7c969494e4b0dee2bcb22','acme',1798916630857,'webhook.failing','hookline','wh_01a2d7c969494e4b0dee2bcb0a','{"reason":"retries_exhausted"}');
INSERT INTO "hookline_audit" VALUES('aud_01a2d7c969494e4b0dee2bcb27','acme',1798916630857,'webhook.failing','hookline','wh_01a2d7c969494e4b0dee2bcb08','{"reason":"rejected"}');
CREATE TABLE hookline_challenges (
	id TEXT NOT NULL, 
	workspace TEXT NOT NULL, 
	host TEXT NOT NULL, 
	at BIGINT NOT NULL, 
	PRIMARY KEY (id)
)
 WITHOUT ROWID

;
INSERT INTO "hookline_challenges" VALUES('chal_01a2d7c96561162ceeed6056e4','globex','127.0.0.1',1798916629857);
CREATE TABLE hookline_constants (
	id TEXT NOT NULL, 
	workspace TEXT NOT NULL, 
	webhook_id TEXT, 
	value TEXT NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "hookline_constants" VALUES('#.345u/SwIbbeOlRy','globex','wh_01a2d7c959a93f5ef1c3ce9651','{"waitsMs":[3600000],"maxAttempts":2,"jitter":0.0,"timeoutMs":15000,"retryOn":["5xx","408","429"],"maxRetryAfterMs":86400000,"pauseOnGone":false,"maxElapsedMs":32400000,"backoff":"fixed"}');
INSERT INTO "hookline_constants" VALUES('#.345jcVSLzuDes1o','globex','wh_01a2d7c959a93f5ef1c3ce9655','{"waitsMs":[3600000],"maxAttempts":2,"jitter":0.0,"timeoutMs":15000,"retryOn":["5xx","408","429"],"maxRetryAfterMs":86400000,"pauseOnGone":false,"maxElapsedMs":32400000,"backoff":"fixed"}');
INSERT INTO "hookline_constants" VALUES('#.345zy2JeZwaqnut','globex','wh_01a2d7c959a93f5ef1c3ce9659','{"waitsMs":[3600000],"maxAttempts":2,"jitter":0.0,"timeoutMs":15000,"retryOn":["5xx","408","429"],"maxRetryAfterMs":86400000,"pauseOnGone":false,"maxElapsedMs":32400000,"backoff":"fixed"}');
INSERT INTO "hookline_constants" VALUES('#.345hndD7XkJt7zs','globex','wh_01a2d7c959a93f5ef1c3ce965d','{"waitsMs":[3600000],"maxAttempts":2,"jitter":0.0,"timeoutMs":15000,"retryOn":["5xx","408","429"],"maxRetryAfterMs":86400000,"pauseOnGone":false,"maxElapsedMs":32400000,"backoff":"fixed"}');
INSERT INTO "hookline_constants" VALUES('#.345LXLptfx503LJ','globex','wh_01a2d7c959a93f5ef1c3ce9661','{"waitsMs":[3600000],"maxAttempts":2,"jitter":0.0,"timeoutMs":15000,"retryOn":["5xx","408","429"],"maxRetryAfterMs":86400000,"pauseOnGone":false,"maxElapsedMs":32400000,"backoff":"fixed"}');
INSERT INTO "hookline_constants" VALUES('#.345QodzN+dLlRD5','globex','wh_01a2d7c959a93f5ef1c3ce9666','{"waitsMs":[3600000],"maxAttempts":2,"jitter":0.0,"timeoutMs":15000,"retryOn":["5xx","408","429"],"maxRetryAfterMs":86400000,"pauseOnGone":false,"maxElapsedMs":32400000,"backoff":"fixed"}');
INSERT INTO "hookline_constants" VALUES('#.345rTlSwk124y5K','globex','wh_01a2d7c959a93f5ef1c3ce966a','{"waitsMs":[3600000],"maxAttempts":2,"jitter":0.0,"timeoutMs":15000,"retryOn":["5xx","408","429"],"maxRetryAfterMs":86400000,"pauseOnGone":false,"maxElapsedMs":32400000,"backoff":"fixed"}');
INSERT INTO "hookline_constants" VALUES('#.345A9mIuTx3GoP8','globex','wh_01a2d7c959a93f5ef1c3ce9672','{"waitsMs":[],"maxAttempts":1,"jitter":0.0,"timeoutMs":15000,"retryOn":["5xx","408","429"],"maxRetryAfterMs":86400000,"pauseOnGone":false,"maxElapsedMs":75000,"backoff":"none"}');
INSERT INTO "hookline_constants" VALUES('#.345kLGqEvBDsY2i','globex','wh_01a2d7c959a93f5ef1c3ce9655','{"url":"http://127.0.0.1:8000/filtered","headers":{"User-Agent":"Hookline/1.2.0","Accept-Encoding":"identity","Content-Type":5,"webhook-id":0,"webhook-timestamp":4,"webhook-signature":null,"Hookline-Event-Id":0,"Hookline-Event-Type":1,"Hookline-Delivery-Id":2,"Hookline-Attempt":3}}');
INSERT INTO "hookline_constants" VALUES('#.345x5/2EAuEnlf2','globex','wh_01a2d7c959a93f5ef1c3ce9659','{"url":"http://127.0.0.1:8000/authorised","headers":{"User-Agent":"Hookline/1.2.0","Accept-Encoding":"identity","Authorization":"Bearer ********","Content-Type":5,"webhook-id":0,"webhook-timestamp":4,"webhook-signature":null,"Hookline-Event-Id":0,"Hookline-Event-Type":1,"Hookline-Delivery-Id":2,"Hookline-Attempt":3}}');
INSERT INTO "hookline_constants" VALUES('#.345qQ0d48p9OjzI','globex','wh_01a2d7c959a93f5ef1c3ce965d','{"url":"http://127.0.0.1:8000/********","headers":{"User-Agent":"Hookline/1.2.0","Accept-Encoding":"identity","Content-Type":null,"webhook-id":0,"webhook-timestamp":4,"svix-id":0,"svix-timestamp":4,"svix-signature":null,"webhook-signature":null,"X-Signature":null,"Hookline-Event-Id":0,"Hookline-Event-Type":1,"Hookline-Delivery-Id":2,"Hookline-Attempt":3},"method":"PUT"}');
INSERT INTO "hookline_constants" VALUES('#.345wQsMavwHutQ1','globex','wh_01a2d7c959a93f5ef1c3ce9666','{"url":"http://127.0.0.1:8000/sqs","headers":{"Hookline-Event-Id":0,"Hookline-Event-Type":1,"webhook-id":0,"webhook-timestamp":4,"webhook-signature":null,"Content-Type":5,"Hookline-Delivery-Id":2,"Hookline-Attempt":3},"method":"SendMessage"}');
INSERT INTO "hookline_constants" VALUES('#.3450a8y4nYLHYh/','globex','wh_01a2d7c959a93f5ef1c3ce966a','{"url":"http://127.0.0.1:8000","headers":{},"method":"PutEvents"}');
INSERT INTO "hookline_constants" VALUES('#.345kUYmHBPJpU0S','globex','wh_01a2d7c959a93f5ef1c3ce9672','{"url":"http://127.0.0.1:8000/exhausted","headers":{"User-Agent":"Hookline/1.2.0","Accept-Encoding":"identity","Content-Type":5,"webhook-id":0,"webhook-timestamp":4,"webhook-signature":null,"Hookline-Event-Id":0,"Hookline-Event-Type":1,"Hookline-Delivery-Id":2,"Hookline-Attempt":3}}');
INSERT INTO "hookline_constants" VALUES('#.345NeVruTear2Ub','globex','wh_01a2d7c959a93f5ef1c3ce967c','{"url":"http://127.0.0.1:8000/sent","headers":{"User-Agent":"Hookline/1.2.0","Accept-Encoding":"identity","X-Key":"********","Content-Type":5,"webhook-id":0,"webhook-timestamp":4,"svix-id":0,"svix-timestamp":4,"svix-signature":null,"webhook-signature":null,"Hookline-Event-Id":0,"Hookline-Event-Type":1,"Hookline-Delivery-Id":2,"Hookline-Attempt":3}}');
INSERT INTO "hookline_constants" VALUES('#.345HNDKYKl5X0b0','globex','wh_01a2d7c959a93f5ef1c3ce967e','{"url":"http://127.0.0.1:8000/switched-off","headers":{"User-Agent":"Hookline/1.2.0","Accept-Encoding":"identity","X-Key":"********","Content-Type":5,"webhook-id":0,"webhook-timestamp":4,"svix-id":0,"svix-timestamp":4,"svix-signature":null,"webhook-signature":null,"Hookline-Event-Id":0,"Hookline-Event-Type":1,"Hookline-Delivery-Id":2,"Hookline-Attempt":3}}');
INSERT INTO "hookline_constants" VALUES('#.345sjlMgLPfGY72','globex','wh_01a2d7c959a93f5ef1c3ce967e','{"url":"http://127.0.0.1:8000/switched-off","headers":{"User-Agent":"Hookline/1.2.0","Accept-Encoding":"identity","X-Key":"********","Content-Type":null,"webhook-id":0,"webhook-timestamp":4,"svix-id":0,"svix-timestamp":4,"svix-signature":null,"webhook-signature":null,"Hookline-Event-Id":0,"Hookline-Event-Type":1,"Hookline-Delivery-Id":2,"Hookline-Attempt":3}}');
INSERT INTO "hookline_constants" VALUES('#.3459yieqHH2pDW8','globex','wh_01a2d7c959a93f5ef1c3ce9651','{"url":"http://127.0.0.1:8000/scripted","headers":{"User-Agent":"Hookline/1.2.0","Accept-Encoding":"identity","Content-Type":5,"webhook-id":0,"webhook-timestamp":4,"webhook-signature":null,"Hookline-Event-Id":0,"Hookline-Event-Type":1,"Hookline-Delivery-Id":2,"Hookline-Attempt":3}}');
INSERT INTO "hookline_constants" VALUES('#.34524EUXShlulfA','globex','wh_01a2d7c959a93f5ef1c3ce967c','{"waitsMs":[],"maxAttempts":1,"jitter":0.1,"timeoutMs":15000,"retryOn":["3xx","4xx","5xx"],"maxRetryAfterMs":86400000,"pauseOnGone":false,"maxElapsedMs":16000,"backoff":"none"}');
INSERT INTO "hookline_constants" VALUES('#.345lsyTZLS0J6Px','globex','wh_01a2d7c961797f5f19cba4ecb9','{"waitsMs":[3600000],"maxAttempts":2,"jitter":0.0,"timeoutMs":15000,"retryOn":["5xx","408","429"],"maxRetryAfterMs":86400000,"pauseOnGone":false,"maxElapsedMs":32400000,"backoff":"fixed"}');
INSERT INTO "hookline_constants" VALUES('#.345rlDLj2lKg61d','globex','wh_01a2d7c961797f5f19cba4ecbd','{"waitsMs":[3600000],"maxAttempts":2,"jitter":0.0,"timeoutMs":15000,"retryOn":["5xx","408","429"],"maxRetryAfterMs":86400000,"pauseOnGone":false,"maxElapsedMs":32400000,"backoff":"fixed"}');
INSERT INTO "hookline_constants" VALUES('#.3451SW09boAOtMF','globex','wh_01a2d7c961797f5f19cba4ecc9','{"waitsMs":[3600000],"maxAttempts":2,"jitter":0.0,"timeoutMs":15000,"retryOn":["5xx","408","429"],"maxRetryAfterMs":86400000,"pauseOnGone":false,"maxElapsedMs":32400000,"backoff":"fixed"}');
INSERT INTO "hookline_constants" VALUES('#.345Ay+gLWcWUpYR','globex','wh_01a2d7c961797f5f19cba4ecb9','{"url":"http://127.0.0.1:8000/versioned","headers":{"User-Agent":"Hookline/1.2.0","Accept-Encoding":"identity","Content-Type":5,"webhook-id":0,"webhook-timestamp":4,"webhook-signature":null,"Hookline-Event-Id":0,"Hookline-Event-Type":1,"Hookline-Delivery-Id":2,"Hookline-Attempt":3,"Hookline-Api-Version":null}}');
INSERT INTO "hookline_constants" VALUES('#.345XOFb5XZs8k4M','globex','wh_01a2d7c961797f5f19cba4ecbd','{"url":"http://127.0.0.1:8000/batched","headers":{"User-Agent":"Hookline/1.2.0","Accept-Encoding":"identity","Content-Type":5,"webhook-id":0,"webhook-timestamp":4,"webhook-signature":null,"Hookline-Event-Id":0,"Hookline-Event-Type":1,"Hookline-Delivery-Id":0,"Hookline-Attempt":3,"Hookline-Batch-Size":null},"is_batch":true}');
INSERT INTO "hookline_constants" VALUES('#.345YOUrd2+8F8Sc','globex','wh_01a2d7c961797f5f19cba4ecc9','{"url":"http://127.0.0.1:8000/escalated","headers":{"User-Agent":"Hookline/1.2.0","Accept-Encoding":"identity","Authorization":"Bearer ********","Content-Type":5,"webhook-id":0,"webhook-timestamp":4,"webhook-signature":null,"Hookline-Event-Id":0,"Hookline-Event-Type":1,"Hookline-Delivery-Id":2,"Hookline-Attempt":3}}');
INSERT INTO "hookline_constants" VALUES('#.345rF0onWjdHed7','globex','wh_01a2d7c961797f5f19cba4ecc5','{"waitsMs":[3600000],"maxAttempts":2,"jitter":0.0,"timeoutMs":15000,"retryOn":["5xx","408","429"],"maxRetryAfterMs":86400000,"pauseOnGone":false,"maxElapsedMs":32400000,"backoff":"fixed"}');
INSERT INTO "hookline_constants" VALUES('#.345hqNF5rCFr1S2','globex','wh_01a2d7c961797f5f19cba4ecc7','{"waitsMs":[3600000],"maxAttempts":2,"jitter":0.0,"timeoutMs":15000,"retryOn":["5xx","408","429"],"maxRetryAfterMs":86400000,"pauseOnGone":false,"maxElapsedMs":32400000,"backoff":"fixed"}');
INSERT INTO "hookline_constants" VALUES('#.345lopyzcVpec46','globex','wh_01a2d7c96561162ceeed6056df','{"waitsMs":[3600000],"maxAttempts":2,"jitter":0.0,"timeoutMs":15000,"retryOn":["5xx","408","429"],"maxRetryAfterMs":86400000,"pauseOnGone":false,"maxElapsedMs":32400000,"backoff":"fixed"}');
INSERT INTO "hookline_constants" VALUES('#.3450USWbyBgLSEk','acme','wh_01a2d7c969494e4b0dee2bcb0a','{"waitsMs":[],"maxAttempts":1,"jitter":0.0,"timeoutMs":15000,"retryOn":["5xx","408","429"],"maxRetryAfterMs":86400000,"pauseOnGone":false,"maxElapsedMs":75000,"backoff":"none"}');
INSERT INTO "hookline_constants" VALUES('#.345v9KiBxZS7ZZ+','acme','wh_01a2d7c969494e4b0dee2bcb0e','{"waitsMs":[30000],"maxAttempts":2,"jitter":0.0,"timeoutMs":15000,"retryOn":["5xx","408","429"],"maxRetryAfterMs":86400000,"pauseOnGone":false,"maxElapsedMs":86490000,"backoff":"fixed"}');
INSERT INTO "hookline_constants" VALUES('#.345aOEdCQaDJL/d','acme','wh_01a2d7c969494e4b0dee2bcb06','{"url":"http://127.0.0.1:8000/delivered","headers":{"User-Agent":"Hookline/1.2.0","Accept-Encoding":"identity","X-Key":"********","Content-Type":5,"webhook-id":0,"webhook-timestamp":4,"webhook-signature":null,"Hookline-Event-Id":0,"Hookline-Event-Type":1,"Hookline-Delivery-Id":2,"Hookline-Attempt":3}}');
INSERT INTO "hookline_constants" VALUES('#.345HWh8Q+yosJK+','acme','wh_01a2d7c969494e4b0dee2bcb08','{"url":"http://127.0.0.1:8000/failed","headers":{"User-Agent":"Hookline/1.2.0","Accept-Encoding":"identity","X-Key":"********","Content-Type":5,"webhook-id":0,"webhook-timestamp":4,"webhook-signature":null,"Hookline-Event-Id":0,"Hookline-Event-Type":1,"Hookline-Delivery-Id":2,"Hookline-Attempt":3}}');
INSERT INTO "hookline_constants" VALUES('#.345EpA8p7o1NNLj','acme','wh_01a2d7c969494e4b0dee2bcb0a','{"url":"http://127.0.0.1:8000/exhausted","headers":{"User-Agent":"Hookline/1.2.0","Accept-Encoding":"identity","X-Key":"********","Content-Type":5,"webhook-id":0,"webhook-timestamp":4,"webhook-signature":null,"Hookline-Event-Id":0,"Hookline-Event-Type":1,"Hookline-Delivery-Id":2,"Hookline-Attempt":3}}');
INSERT INTO "hookline_constants" VALUES('#.345faIoKUMP5ra4','acme','wh_01a2d7c969494e4b0dee2bcb0c','{"url":"http://127.0.0.1:8000/paused","headers":{"User-Agent":"Hookline/1.2.0","Accept-Encoding":"identity","X-Key":"********","Content-Type":5,"webhook-id":0,"webhook-timestamp":4,"webhook-signature":null,"Hookline-Event-Id":0,"Hookline-Event-Type":1,"Hookline-Delivery-Id":2,"Hookline-Attempt":3}}');
INSERT INTO "hookline_constants" VALUES('#.345wuZQCkDWpGlB','acme','wh_01a2d7c969494e4b0dee2bcb0e','{"url":"http://127.0.0.1:8000/retrying","headers":{"User-Agent":"Hookline/1.2.0","Accept-Encoding":"identity","X-Key":"********","Content-Type":5,"webhook-id":0,"webhook-timestamp":4,"webhook-signature":null,"Hookline-Event-Id":0,"Hookline-Event-Type":1,"Hookline-Delivery-Id":2,"Hookline-Attempt":3}}');
INSERT INTO "hookline_constants" VALUES('#.345M4sEPkOxyoPp','acme','wh_01a2d7c969494e4b0dee2bcb10','{"url":"http://127.0.0.1:8000/delivering","headers":{"User-Agent":"Hookline/1.2.0","Accept-Encoding":"identity","X-Key":"********","Content-Type":5,"webhook-id":0,"webhook-timestamp":4,"webhook-signature":null,"Hookline-Event-Id":0,"Hookline-Event-Type":1,"Hookline-Delivery-Id":2,"Hookline-Attempt":3}}');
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
INSERT INTO "hookline_deliveries" VALUES('dlv_01a2d7c959a93f5ef1c3ce9654','globex','wh_01a2d7c959a93f5ef1c3ce9651','globex/evt_01a2d7c959a93f5ef1c3ce9653','scripted','event',NULL,'#.345u/SwIbbeOlRy','envelope',1798916626857,'retrying',NULL,1,503,3,1798949026857,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "hookline_deliveries" VALUES('dlv_01a2d7c959a93f5ef1c3ce9658','globex','wh_01a2d7c959a93f5ef1c3ce9655','globex/evt_01a2d7c959a93f5ef1c3ce9657','filtered','event',NULL,'#.345jcVSLzuDes1o','envelope',1798916626857,'retrying',NULL,1,503,11,1798949026857,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "hookline_deliveries" VALUES('dlv_01a2d7c959a93f5ef1c3ce965c','globex','wh_01a2d7c959a93f5ef1c3ce9659','globex/evt_01a2d7c959a93f5ef1c3ce965b','authorised','event',NULL,'#.345zy2JeZwaqnut','envelope',1798916626857,'retrying',NULL,1,503,16,1798949026857,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "hookline_deliveries" VALUES('dlv_01a2d7c959a93f5ef1c3ce9660','globex','wh_01a2d7c959a93f5ef1c3ce965d','globex/evt_01a2d7c959a93f5ef1c3ce965f','shaped','event',NULL,'#.345hndD7XkJt7zs','envelope',1798916626857,'retrying',NULL,1,503,11,1798949026857,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "hookline_deliveries" VALUES('dlv_01a2d7c959a93f5ef1c3ce9665','globex','wh_01a2d7c959a93f5ef1c3ce9661','globex/evt_01a2d7c959a93f5ef1c3ce9664','held','event',NULL,'#.345LXLptfx503LJ','envelope',1798916626857,'pending',NULL,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "hookline_deliveries" VALUES('dlv_01a2d7c959a93f5ef1c3ce9669','globex','wh_01a2d7c959a93f5ef1c3ce9666','globex/evt_01a2d7c959a93f5ef1c3ce9668','sqs','event',NULL,'#.345QodzN+dLlRD5','envelope',1798916626857,'retrying',NULL,1,503,15,1798949026857,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "hookline_deliveries" VALUES('dlv_01a2d7c959a93f5ef1c3ce966d','globex','wh_01a2d7c959a93f5ef1c3ce966a','globex/evt_01a2d7c959a93f5ef1c3ce966c','eventbridge','event',NULL,'#.345rTlSwk124y5K','envelope',1798916626857,'retrying',NULL,1,503,15,1798949026857,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "hookline_deliveries" VALUES('dlv_01a2d7c959a93f5ef1c3ce9670','globex','wh_01a2d7c959a93f5ef1c3ce9651','globex/cancelled','scripted','event',NULL,'#.345u/SwIbbeOlRy','envelope',1798916626857,'failed','cancelled',1,503,2,1798949026857,1798916627857,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "hookline_deliveries" VALUES('dlv_01a2d7c959a93f5ef1c3ce9671','globex','wh_01a2d7c959a93f5ef1c3ce9651','globex/erased','scripted','event',NULL,'#.345u/SwIbbeOlRy','envelope',1798916626857,'failed','cancelled',1,503,0,1798949026857,1798916627857,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "hookline_deliveries" VALUES('dlv_01a2d7c959a93f5ef1c3ce9674','globex','wh_01a2d7c959a93f5ef1c3ce9672','globex/dead','exhausted','event',NULL,'#.345A9mIuTx3GoP8','envelope',1798916626857,'exhausted','retries_exhausted',1,503,11,1798916701857,1798916626857,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "hookline_deliveries" VALUES('dlv_01a2d7c959a93f5ef1c3ce9675','globex','wh_01a2d7c959a93f5ef1c3ce9672','globex/resolved','exhausted','event',NULL,'#.345A9mIuTx3GoP8','envelope',1798916626857,'exhausted','retries_exhausted',1,503,11,1798916701857,1798916626857,1798916627857,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "hookline_deliveries" VALUES('dlv_01a2d7c959a93f5ef1c3ce9683','globex','wh_01a2d7c959a93f5ef1c3ce967c','globex/evt_01a2d7c959a93f5ef1c3ce9682','sent','event',NULL,'extended','raw',1798916626857,'delivered',NULL,1,200,11,1799703076857,1798916626857,NULL,NULL,1798916626857,'#.345NeVruTear2Ub
8
o8kOO3RI0j2erOvQ6/FcrhAOIfmyxojz+dI47c0m1n8=
v1,RFkTvVVka4F0gy+7q/fyr+qj6104EO/1q8R8i3eHJec= v1,SWNuXZVCQpwltQylqr+0aOO93/fuub8zBoUpomWNK/g=
v1,RFkTvVVka4F0gy+7q/fyr+qj6104EO/1q8R8i3eHJec= v1,SWNuXZVCQpwltQylqr+0aOO93/fuub8zBoUpomWNK/g=',NULL,'[{},""]',NULL);
INSERT INTO "hookline_deliveries" VALUES('dlv_01a2d7c959a93f5ef1c3ce9685','globex','wh_01a2d7c959a93f5ef1c3ce967e','globex/evt_01a2d7c959a93f5ef1c3ce9684','switched-off','event',NULL,'extended','raw',1798916626857,'delivered',NULL,1,200,11,1799703076857,1798916626857,NULL,NULL,1798916626857,'#.345HNDKYKl5X0b0
9
691Xjv1BaRBJEZlKaiNpAZZXwTpNNdJXJszeVwACHDI=
v1,EZF/oXnb+pqC9yK0NvYYzyVFA5vWwvGht2dYF+LXNYc=
v1,EZF/oXnb+pqC9yK0NvYYzyVFA5vWwvGht2dYF+LXNYc=',NULL,'[{},""]',NULL);
INSERT INTO "hookline_deliveries" VALUES('dlv_01a2d7c959a93f5ef1c3ce9687','globex','wh_01a2d7c959a93f5ef1c3ce967e','globex/evt_01a2d7c959a93f5ef1c3ce9686','switched-off','event',NULL,'extended','raw',1798916626857,'delivered',NULL,1,200,11,1799703076857,1798916626857,NULL,NULL,1798916626857,'#.345sjlMgLPfGY72
3
HrfFTVKDG7/olCrwscVrdAlSOlntbKmcEXT+9+sywbU=
text/csv
v1,3B8HTRElKfo6bnG6UOWcIjeu9gxOQKP+Tpq9nQjVprY=
v1,3B8HTRElKfo6bnG6UOWcIjeu9gxOQKP+Tpq9nQjVprY=',NULL,'!eIiRrA42KP7CIyf32JcVa7fxu+CLYaFvYb+wqjAZ/scbmFuvXDDrNkRrFK0qdXiZ74CaH6H2iGxsO0x4Og==',NULL);
INSERT INTO "hookline_deliveries" VALUES('dlv_01a2d7c95d91461290f8f2c21d','globex','wh_01a2d7c959a93f5ef1c3ce9672','globex/resolved','exhausted','replay','dlv_01a2d7c959a93f5ef1c3ce9675','#.345A9mIuTx3GoP8','envelope',1798916627857,'delivered',NULL,1,200,0,1798916702857,1798916627857,NULL,NULL,1798916627857,'#.345kUYmHBPJpU0S
118
E1I8Wnaj6Cgs+9Q1LCHNBOiK50efJkvi7lZrhaVe1jw=
v1,e3jx5kO3Ty016CTS9Lw5gXHo6BmJxED5fqDyIA+bP9Y=',NULL,'!CakyyT8U2OZu9NDrBT9kGJpq5XpeB/YWkx5Vm4hufJlhlQq+tznsiofwRQWZOrBUIT1vofF3xw==',NULL);
INSERT INTO "hookline_deliveries" VALUES('dlv_01a2d7c95d91461290f8f2c222','globex','wh_01a2d7c959a93f5ef1c3ce967c','globex/test_01a2d7c95d91461290f8f2c221','sent','test',NULL,'#.34524EUXShlulfA','raw',1798916627857,'delivered',NULL,1,200,1,1798916643857,1798916627857,NULL,NULL,1798916627857,'{"url":"http://127.0.0.1:8000/sent","headers":{"User-Agent":"Hookline/1.2.0","Accept-Encoding":"identity","X-Key":"********","Content-Type":"application/json","webhook-id":"test_01a2d7c95d91461290f8f2c221","webhook-timestamp":"1798916627","svix-id":"test_01a2d7c95d91461290f8f2c221","svix-timestamp":"1798916627","svix-signature":"v1,dw0TcpJpKwSq9eAfZis3ebeM0vH0HVbOoE8Ut2Yrc1c= v1,qLHxSbhpHSBxqHyArpu3WoVfpYp9lDBtyMrNYc0SpFU=","webhook-signature":"v1,dw0TcpJpKwSq9eAfZis3ebeM0vH0HVbOoE8Ut2Yrc1c= v1,qLHxSbhpHSBxqHyArpu3WoVfpYp9lDBtyMrNYc0SpFU=","Hookline-Event-Id":"test_01a2d7c95d91461290f8f2c221","Hookline-Event-Type":"sent","Hookline-Delivery-Id":"dlv_01a2d7c95d91461290f8f2c222","Hookline-Attempt":"1"},"bodyDigest":"sha256:158ff90dff620c2865a550808e608c25ced202bc435a0db55a4c9ead4398d3c4","bytes":7}',NULL,'!SOFyIPDqp3k+uDbI4kNqkOjLiCmjhVwCO4ES05Zpu//EXClMnX9BjTa3GU/NrIAyvBPmEYueWTSvqLrucg==',NULL);
INSERT INTO "hookline_deliveries" VALUES('dlv_01a2d7c95d91461290f8f2c225','globex','wh_01a2d7c959a93f5ef1c3ce967e','globex/evt_01a2d7c959a93f5ef1c3ce9686','switched-off','replay','dlv_01a2d7c959a93f5ef1c3ce9687','extended','raw',1798916627857,'delivered',NULL,1,200,0,1799703077857,1798916627857,NULL,NULL,1798916627857,'#.345sjlMgLPfGY72
3
HrfFTVKDG7/olCrwscVrdAlSOlntbKmcEXT+9+sywbU=
text/csv
v1,/C4cYk8w8vVkd4DG79wzWIo8TANTqXlF3w7c7ezqku0=
v1,/C4cYk8w8vVkd4DG79wzWIo8TANTqXlF3w7c7ezqku0=',NULL,'!CakyyT8U2OZu9NDqVXf2RB/mvuyXEOkJzgGC7je2ftfPvL5M3PTJahadODp+FcF3/D4i4+nenefHdhAotA==',NULL);
INSERT INTO "hookline_deliveries" VALUES('dlv_01a2d7c961797f5f19cba4ecb6','globex','wh_01a2d7c959a93f5ef1c3ce967e','globex/evt_01a2d7c961797f5f19cba4ecb5','switched-off','event',NULL,'extended','raw',1798916628857,'delivered',NULL,1,200,1,1799703078857,1798916628857,NULL,NULL,1798916628857,'#.345sjlMgLPfGY72
3
cHoYWTVIvLuwC1ZbRPzn/dVzgRqPXqnrUku3AryClNE=
text/csv
v1,6ZX3UFfrzRhBhHtGuYJ6mpaRJdF5iaaXDMZv4e7xocc=
v1,6ZX3UFfrzRhBhHtGuYJ6mpaRJdF5iaaXDMZv4e7xocc=',NULL,'!37fjRs+oD2PdX9sQ7HTDRA/Pe5CxpEVW98gPbWw9RNuFt7+ysjEFq9i5bLWjI2lBCPUyO7inIUvFVSHW7Q==',NULL);
INSERT INTO "hookline_deliveries" VALUES('dlv_01a2d7c961797f5f19cba4ecbc','globex','wh_01a2d7c961797f5f19cba4ecb9','globex/evt_01a2d7c961797f5f19cba4ecbb','versioned','event',NULL,'#.345lsyTZLS0J6Px','envelope',1798916628857,'retrying',NULL,1,503,1,1798949028857,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'2026-06');
INSERT INTO "hookline_deliveries" VALUES('dlv_01a2d7c961797f5f19cba4ecc0','globex','wh_01a2d7c961797f5f19cba4ecbd','globex/evt_01a2d7c961797f5f19cba4ecbf','batched','event',NULL,'#.345rlDLj2lKg61d','envelope',1798916628857,'retrying',NULL,1,503,1,1798949028857,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "hookline_deliveries" VALUES('dlv_01a2d7c961797f5f19cba4ecc2','globex','wh_01a2d7c961797f5f19cba4ecbd','globex/evt_01a2d7c961797f5f19cba4ecc1','batched','event',NULL,'#.345rlDLj2lKg61d','envelope',1798916628857,'retrying',NULL,1,503,1,1798949028857,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "hookline_deliveries" VALUES('dlv_01a2d7c961797f5f19cba4ecc4','globex','wh_01a2d7c961797f5f19cba4ecbd','globex/evt_01a2d7c961797f5f19cba4ecc3','batched','event',NULL,'#.345rlDLj2lKg61d','envelope',1798916628857,'retrying',NULL,1,503,1,1798949028857,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "hookline_deliveries" VALUES('dlv_01a2d7c961797f5f19cba4eccc','globex','wh_01a2d7c961797f5f19cba4ecc9','globex/evt_01a2d7c961797f5f19cba4eccb','escalated','event',NULL,'#.3451SW09boAOtMF','envelope',1798916628857,'failed','rejected',1,404,1,1798949028857,1798916628857,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "hookline_deliveries" VALUES('dlv_01a2d7c96561162ceeed6056d9','globex','wh_01a2d7c961797f5f19cba4ecc5','globex/evt_01a2d7c96561162ceeed6056d8','s3','event',NULL,'#.345rF0onWjdHed7','envelope',1798916629857,'pending',NULL,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "hookline_deliveries" VALUES('dlv_01a2d7c96561162ceeed6056db','globex','wh_01a2d7c961797f5f19cba4ecc7','globex/evt_01a2d7c96561162ceeed6056da','pubsub','event',NULL,'#.345hqNF5rCFr1S2','envelope',1798916629857,'pending',NULL,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "hookline_deliveries" VALUES('dlv_01a2d7c96561162ceeed6056e3','globex','wh_01a2d7c96561162ceeed6056df','globex/evt_01a2d7c96561162ceeed6056e2','unverified','event',NULL,'#.345lopyzcVpec46','envelope',1798916629857,'pending',NULL,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "hookline_deliveries" VALUES('dlv_01a2d7c96561162ceeed6056e6','globex','wh_01a2d7c959a93f5ef1c3ce9651','globex/not-yet-scripted','scripted','event',NULL,'#.345u/SwIbbeOlRy','envelope',1798916629857,'pending',NULL,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "hookline_deliveries" VALUES('dlv_01a2d7c969494e4b0dee2bcb14','acme','wh_01a2d7c969494e4b0dee2bcb06','acme/evt_01a2d7c969494e4b0dee2bcb13','delivered','event',NULL,'standard','envelope',1798916630857,'delivered',NULL,1,200,4,1799530250857,1798916630857,NULL,NULL,1798916630857,'#.345aOEdCQaDJL/d
140
hRNukUTvX8usLFHmFZ2w8etPY0CspNzQEplu//UyCLE=
v1,IvFsQRh7lJZDvDup40o/hJJQqJq6glRfRxXS8/MYM1o= v1,J8EJy+72U5J3dFyBJ9TBD5MWeB7bKD2YZfFInNyqxX8=',NULL,'[{"content-length":"0"},""]',NULL);
INSERT INTO "hookline_deliveries" VALUES('dlv_01a2d7c969494e4b0dee2bcb16','acme','wh_01a2d7c969494e4b0dee2bcb08','acme/evt_01a2d7c969494e4b0dee2bcb15','failed','event',NULL,'standard','envelope',1798916630857,'failed','rejected',1,404,11,1799530250857,1798916630857,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "hookline_deliveries" VALUES('dlv_01a2d7c969494e4b0dee2bcb18','acme','wh_01a2d7c969494e4b0dee2bcb0a','acme/evt_01a2d7c969494e4b0dee2bcb17','exhausted','event',NULL,'#.3450USWbyBgLSEk','envelope',1798916630857,'exhausted','retries_exhausted',1,500,4,1798916705857,1798916630857,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "hookline_deliveries" VALUES('dlv_01a2d7c969494e4b0dee2bcb1a','acme','wh_01a2d7c969494e4b0dee2bcb0c','acme/evt_01a2d7c969494e4b0dee2bcb19','paused','event',NULL,'extended','envelope',1798916630857,'failed','rejected',1,410,4,1799703080857,1798916630857,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "hookline_deliveries" VALUES('dlv_01a2d7c969494e4b0dee2bcb1c','acme','wh_01a2d7c969494e4b0dee2bcb0e','acme/evt_01a2d7c969494e4b0dee2bcb1b','retrying','event',NULL,'#.345v9KiBxZS7ZZ+','envelope',1798916630857,'retrying',NULL,1,503,4,1799003120857,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "hookline_deliveries" VALUES('dlv_01a2d7c969494e4b0dee2bcb1e','acme','wh_01a2d7c969494e4b0dee2bcb0e','acme/evt_01a2d7c969494e4b0dee2bcb1d','retrying','event',NULL,'#.345v9KiBxZS7ZZ+','envelope',1798916630857,'pending',NULL,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "hookline_deliveries" VALUES('dlv_01a2d7c969494e4b0dee2bcb2c','acme','wh_01a2d7c969494e4b0dee2bcb10','acme/evt_01a2d7c969494e4b0dee2bcb2b','delivering','event',NULL,'standard','envelope',1798916630857,'pending',NULL,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "hookline_deliveries" VALUES('dlv_01a2d7c969494e4b0dee2bcb2e','acme','wh_01a2d7c969494e4b0dee2bcb06','acme/evt_01a2d7c969494e4b0dee2bcb2d','delivered','event',NULL,'standard','envelope',1798916630857,'pending',NULL,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "hookline_deliveries" VALUES('dlv_01a2d7c969494e4b0dee2bcb2f','acme',NULL,'acme/evt_01a2d7c969494e4b0dee2bcb2d','delivered','event',NULL,'fixed','envelope',1798916630857,'pending',NULL,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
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
INSERT INTO "hookline_event_types" VALUES('filtered','Kept',NULL,0,0,1798916626857,1798916626857,NULL,'{"z":1}','{"type":"object"}');
INSERT INTO "hookline_event_types" VALUES('sent','Sent',NULL,0,0,1798916626857,1798916626857,'{"version":"2","other_schemas":{"1":{"type":"object"}},"feature_flags":["beta"]}',NULL,'{"type":"object","required":["z"]}');
INSERT INTO "hookline_event_types" VALUES('archived','Gone','Old',1,1,1798916626857,1798916626857,NULL,NULL,NULL);
INSERT INTO "hookline_event_types" VALUES('versioned',NULL,NULL,0,0,1798916628857,1798916628857,'{"versions":{"2026-06":{"schema":{"type":"object"},"example":{"old":true}}}}',NULL,'{"type":"object"}');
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
INSERT INTO "hookline_events" VALUES('globex/evt_01a2d7c959a93f5ef1c3ce9653','globex','evt_01a2d7c959a93f5ef1c3ce9653','scripted',1798916626857,1798916626857,1,'live',NULL,'order-7','one',NULL,0,NULL,NULL,35,'!q3BFNc7kUjxFma7/9a0pnAAK7Jp+idqd/3lydr912an19RxqAY6+quzpqUk1CM9AMrAlo7uooMxfmHUsoTA7',NULL,'blue',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "hookline_events" VALUES('globex/evt_01a2d7c959a93f5ef1c3ce9657','globex','evt_01a2d7c959a93f5ef1c3ce9657','filtered',1798916626857,1798916626857,2,'live',NULL,'order-7','one',NULL,0,NULL,NULL,35,'!wB/hKsSbVOeuVfI5Etm5cyk6Am7DVDxcaiJCGo0MdRKPnFPB3ggQJ4026XobOJ2ARnMpdziDA09YEMn6yGEI',NULL,'blue',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "hookline_events" VALUES('globex/evt_01a2d7c959a93f5ef1c3ce965b','globex','evt_01a2d7c959a93f5ef1c3ce965b','authorised',1798916626857,1798916626857,3,'live',NULL,'order-7','one',NULL,0,NULL,NULL,35,'!q4qoytAhDUTtXu64KJJFMVMrkeZQmwThe/qYOSHW9ZJ0csc99gprJQQbGQtHkLAF99WF1EZS0UEYukuYmXUK',NULL,'blue',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "hookline_events" VALUES('globex/evt_01a2d7c959a93f5ef1c3ce965f','globex','evt_01a2d7c959a93f5ef1c3ce965f','shaped',1798916626857,1798916626857,4,'live',NULL,'order-7','one',NULL,0,NULL,NULL,35,'!x/VfUnpURKWk4lsn7s6jadlvuRNuDqe/JSaRjLRlXBuez2GnxdW0LAcgg7EebRqzoRlLQLrnFg5ad/J0+R2y',NULL,'blue',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "hookline_events" VALUES('globex/evt_01a2d7c959a93f5ef1c3ce9664','globex','evt_01a2d7c959a93f5ef1c3ce9664','held',1798916626857,1798916626857,5,'live',NULL,'order-7','one',NULL,0,NULL,NULL,35,'!2H82r/alWh/t/FXJOvcJYBYaJIArOEQeL/SDaD/wo/g9N69Pfp9iBTSScRitSbGEoWZAJwCg+p9iYkmhP5vo',NULL,'blue',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "hookline_events" VALUES('globex/evt_01a2d7c959a93f5ef1c3ce9668','globex','evt_01a2d7c959a93f5ef1c3ce9668','sqs',1798916626857,1798916626857,6,'live',NULL,'order-7','one',NULL,0,NULL,NULL,35,'!XxXh+nwUUu84aJfDSP8QItUR4txiG5o/eMBLNYsF7a+LgzjUVP51sBZ5mtWTbMwMhVAXsN2iybgC5E3JTNm4',NULL,'blue',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "hookline_events" VALUES('globex/evt_01a2d7c959a93f5ef1c3ce966c','globex','evt_01a2d7c959a93f5ef1c3ce966c','eventbridge',1798916626857,1798916626857,7,'live',NULL,'order-7','one',NULL,0,NULL,NULL,35,'!ja90+8+TOgvf93r9wUFLPviIECtmAng6FKeXbKbCy7kTaC9D0o5wPLaadd6rgOnw95EPKdvmV6cyOovLmBUz',NULL,'blue',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "hookline_events" VALUES('globex/cancelled','globex','cancelled','scripted',1798916626857,1798916626857,8,'live',NULL,NULL,NULL,NULL,0,NULL,NULL,4,'null',1798916627857,NULL,1798916628857,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "hookline_events" VALUES('globex/erased','globex','erased','scripted',1798916626857,1798916626857,9,'live',NULL,NULL,NULL,NULL,0,NULL,NULL,4,'null',1798916627857,NULL,1798916627857,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "hookline_events" VALUES('globex/dead','globex','dead','exhausted',1798916626857,1798916626857,10,'live',NULL,NULL,NULL,NULL,0,NULL,NULL,35,'!IXuV8aJof9JClhqfJdwoipMV1fYR1rLWFApsuaiEpoNvqFcdbXJkHlI/g772d/jSUIdmksvsbOnyfhBqRPab',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "hookline_events" VALUES('globex/resolved','globex','resolved','exhausted',1798916626857,1798916626857,11,'live',NULL,NULL,NULL,NULL,0,NULL,NULL,35,'!jf/WKihK/c4RVEI89w/n0i0ZYxM3i2JXzexxoVYQ83zPpvVPo95I57GaW97V1AIcer4HGGN3SecthUEUxn4V',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "hookline_events" VALUES('globex/evt_01a2d7c959a93f5ef1c3ce9682','globex','evt_01a2d7c959a93f5ef1c3ce9682','sent',1798916626857,1798916626857,12,'live','globex/~f923ad134970cec3751bcc901e66422a',NULL,NULL,NULL,0,NULL,NULL,8,'!MjJNap7YmVecYs0olk1aB1e/sI6jdGCTJz5jEdQYZjkvJlXy',NULL,'blue',NULL,'globex/theirs-1','tagged',NULL,1801508626857,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "hookline_events" VALUES('globex/evt_01a2d7c959a93f5ef1c3ce9684','globex','evt_01a2d7c959a93f5ef1c3ce9684','switched-off',1798916626857,1798916626857,13,'live',NULL,NULL,NULL,NULL,0,NULL,NULL,4,'null',1798916627857,NULL,1798916627857,'globex/expunged',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "hookline_events" VALUES('globex/evt_01a2d7c959a93f5ef1c3ce9686','globex','evt_01a2d7c959a93f5ef1c3ce9686','switched-off',1798916626857,1798916626857,14,'live',NULL,NULL,NULL,NULL,0,NULL,NULL,5,'!5MwOohBQJvUW9A1XDd0/pinIIbqH9ZQ3CfKpa8kPSkHq',NULL,NULL,NULL,NULL,NULL,'text/csv',NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "hookline_events" VALUES('globex/test_01a2d7c95d91461290f8f2c221','globex','test_01a2d7c95d91461290f8f2c221','sent',1798916627857,1798916627857,NULL,'test',NULL,NULL,NULL,NULL,0,NULL,NULL,7,'!ejxq9Q2YzX/eU3Tby4+jWmp3xiUe6o5vy37DMODtP4ryJ/w=',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "hookline_events" VALUES('globex/evt_01a2d7c961797f5f19cba4ecb5','globex','evt_01a2d7c961797f5f19cba4ecb5','switched-off',1798916628857,1798916628857,15,'live',NULL,NULL,NULL,NULL,0,NULL,NULL,5,'!x4XsP4zLzDeYi2nvJKwRB9TYKpiAQ/7Ur82/LiCHj5d2',NULL,NULL,NULL,NULL,NULL,'text/csv',NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "hookline_events" VALUES('globex/evt_01a2d7c961797f5f19cba4ecbb','globex','evt_01a2d7c961797f5f19cba4ecbb','versioned',1798916628857,1798916628857,16,'live',NULL,NULL,NULL,NULL,0,NULL,NULL,48,'!DFGmvITvV3ZJZ3hvvtsu06ENMW3Cax81tzITgMpBIiy9N76CKfLUGcSLM716/qP85PlP81CoH2S+TcAgigry',NULL,NULL,NULL,'globex/x','a',NULL,1801508628857,'!DFGmvITvV3ZJZ3hwJpurATKggivhQcdAIqY+NRrENzNbzfbgpj7+6fwW4+yUA2zyl553lvU=',NULL,NULL,NULL,NULL);
INSERT INTO "hookline_events" VALUES('globex/evt_01a2d7c961797f5f19cba4ecbf','globex','evt_01a2d7c961797f5f19cba4ecbf','batched',1798916628857,1798916628857,17,'live',NULL,NULL,NULL,NULL,0,NULL,NULL,35,'!ribdVyx58ULYD80mSYtERjLfwVZpMdHReKIrVZg/lb09vmg0+DNeUDGP0wuH8kQB4qP3q5ZnJgIhYmDj5Z8H',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "hookline_events" VALUES('globex/evt_01a2d7c961797f5f19cba4ecc1','globex','evt_01a2d7c961797f5f19cba4ecc1','batched',1798916628857,1798916628857,18,'live',NULL,NULL,NULL,NULL,0,NULL,NULL,35,'!QcRhI2Cqr0MraHEphKmLZe3Soqw1Z6vqDzDtlchKhLdwMLHD1c1PjdyqF+HrjkY7f2p9tjHRYbr2XK9fhnbU',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "hookline_events" VALUES('globex/evt_01a2d7c961797f5f19cba4ecc3','globex','evt_01a2d7c961797f5f19cba4ecc3','batched',1798916628857,1798916628857,19,'live',NULL,NULL,NULL,NULL,0,NULL,NULL,35,'!YskWfLmI0dEw/wekQE1KcLJydVAyL4weUQGfxFODFR38KfygHrgN1j5EdMk5fsZpLWUHtxxpX6fssYau3xAH',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "hookline_events" VALUES('globex/evt_01a2d7c961797f5f19cba4eccb','globex','evt_01a2d7c961797f5f19cba4eccb','escalated',1798916628857,1798916628857,20,'live',NULL,NULL,NULL,NULL,0,NULL,NULL,35,'!iwxyDn/azyPOxhBSvXjaNp5SKb1Kl0LfjCfqZBhfZeXvuhVyTF4A2NiaPfuTpxvwoo1XYDrI49Nr05kUC1IU',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "hookline_events" VALUES('globex/evt_01a2d7c96561162ceeed6056d8','globex','evt_01a2d7c96561162ceeed6056d8','s3',1798916629857,1798916629857,21,'live',NULL,NULL,NULL,NULL,0,NULL,NULL,35,'!fDi1uLC9xtd1PIjwE9f6PcR64F31PoOJayBoHTokCKtO3A+OhTkMlHp6dvR5Up4nT7NioIcK4l2JU1I86Jtd',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "hookline_events" VALUES('globex/evt_01a2d7c96561162ceeed6056da','globex','evt_01a2d7c96561162ceeed6056da','pubsub',1798916629857,1798916629857,22,'live',NULL,NULL,NULL,NULL,0,NULL,NULL,35,'!5DZqCnSp6WYxdIIWM5OXzC4q1qxf2GLgDSg5n8W1j7ldldBA0PxFljOJQYGnLaqY4zQp0MPwDKiuD0aHDFBY',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "hookline_events" VALUES('globex/later','globex','later','waiting',1798918428857,1798918428857,NULL,'live',NULL,NULL,NULL,NULL,0,NULL,NULL,35,'!5kwLdqEiWabe61/m4GU2fSuffRWxcOtMBCbCGC9Lfk1XjajcCkH7a9zXIds4EvGLO7DVB2BQycLuUtCch3XC',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,1798916629857,1798918428857,NULL,NULL);
INSERT INTO "hookline_events" VALUES('globex/superseded','globex','superseded','waiting',1798916629857,1798916629857,23,'live',NULL,NULL,NULL,NULL,0,NULL,NULL,35,'!FG62Ya2m4QhYQ2wUREELJDJPV9AF45C6wEXDIjb8HAYEwFH4KipUahPNC2sukASABn/uzhruJHc4T2iKo8xh',1798916629857,NULL,NULL,NULL,NULL,NULL,NULL,NULL,1798916629857,NULL,'{"key":"doc-7","waitMs":600000}','last');
INSERT INTO "hookline_events" VALUES('globex/last','globex','last','waiting',1798916629857,1798917229857,NULL,'live',NULL,NULL,NULL,NULL,0,NULL,NULL,35,'!lhWaWMJQH60PKntvdQG1neQyQo5RuZIIHynmnu4ixoFIymcrmDPDyPA2wIZ2Txd0J6rZ0m4PHvSb981qjUUY',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,1798916629857,NULL,'{"key":"doc-7","waitMs":600000}',NULL);
INSERT INTO "hookline_events" VALUES('globex/evt_01a2d7c96561162ceeed6056e2','globex','evt_01a2d7c96561162ceeed6056e2','unverified',1798916629857,1798916629857,24,'live',NULL,NULL,NULL,NULL,0,NULL,NULL,35,'!SBwY65Bu0XDD8BOMogPIX+9giB52UiZPtSwnIx/KzsvbvukQlmbtNClUPfAsfWu3JMDFZ7O59mrd94eHwGQB',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "hookline_events" VALUES('globex/not-yet-scripted','globex','not-yet-scripted','scripted',1798916629857,1798916629857,25,'live',NULL,NULL,NULL,NULL,0,NULL,NULL,35,'!Ap9R4i0NKoMwknDb4eIuNLInYId3y3VdA13J1y6nc6B0pAtID1wBzkExM/sOZLEj13y6n42k+mh3zkwMqCsm',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "hookline_events" VALUES('acme/evt_01a2d7c969494e4b0dee2bcb13','acme','evt_01a2d7c969494e4b0dee2bcb13','delivered',1798916630857,1798916630857,1,'live',NULL,NULL,NULL,NULL,0,NULL,NULL,35,'{"z":1, "a":1.10,"s":"Жук 😀"}',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "hookline_events" VALUES('acme/evt_01a2d7c969494e4b0dee2bcb15','acme','evt_01a2d7c969494e4b0dee2bcb15','failed',1798916630857,1798916630857,2,'live',NULL,NULL,NULL,NULL,0,NULL,NULL,35,'{"z":1, "a":1.10,"s":"Жук 😀"}',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "hookline_events" VALUES('acme/evt_01a2d7c969494e4b0dee2bcb17','acme','evt_01a2d7c969494e4b0dee2bcb17','exhausted',1798916630857,1798916630857,3,'live',NULL,NULL,NULL,NULL,0,NULL,NULL,35,'{"z":1, "a":1.10,"s":"Жук 😀"}',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "hookline_events" VALUES('acme/evt_01a2d7c969494e4b0dee2bcb19','acme','evt_01a2d7c969494e4b0dee2bcb19','paused',1798916630857,1798916630857,4,'live',NULL,NULL,NULL,NULL,0,NULL,NULL,35,'{"z":1, "a":1.10,"s":"Жук 😀"}',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "hookline_events" VALUES('acme/evt_01a2d7c969494e4b0dee2bcb1b','acme','evt_01a2d7c969494e4b0dee2bcb1b','retrying',1798916630857,1798916630857,5,'live',NULL,NULL,NULL,NULL,0,NULL,NULL,35,'{"z":1, "a":1.10,"s":"Жук 😀"}',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "hookline_events" VALUES('acme/evt_01a2d7c969494e4b0dee2bcb1d','acme','evt_01a2d7c969494e4b0dee2bcb1d','retrying',1798916630857,1798916630857,6,'live',NULL,NULL,NULL,NULL,0,NULL,NULL,35,'{"z":1, "a":1.10,"s":"Жук 😀"}',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "hookline_events" VALUES('acme/evt_01a2d7c969494e4b0dee2bcb2b','acme','evt_01a2d7c969494e4b0dee2bcb2b','delivering',1798916630857,1798916630857,7,'live',NULL,NULL,NULL,NULL,0,NULL,NULL,35,'{"z":1, "a":1.10,"s":"Жук 😀"}',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "hookline_events" VALUES('acme/evt_01a2d7c969494e4b0dee2bcb2d','acme','evt_01a2d7c969494e4b0dee2bcb2d','delivered',1798916630857,1798916630857,8,'live',NULL,NULL,NULL,'job_1',1,'8n5hZIsGa6ycrv/Bg+lmgyB9VTM6l1q3SRhFs9EB4OFENRzClQKTardxq+QeoMMx0HehtzOQ+5dd+mce1Q==',NULL,35,'{"z":1, "a":1.10,"s":"Жук 😀"}',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
CREATE TABLE hookline_histories (
	webhook_id TEXT NOT NULL, 
	workspace TEXT NOT NULL, 
	history TEXT NOT NULL, 
	PRIMARY KEY (webhook_id)
);
INSERT INTO "hookline_histories" VALUES('wh_01a2d7c959a93f5ef1c3ce9651','globex','{"recorded_after":0}');
INSERT INTO "hookline_histories" VALUES('wh_01a2d7c959a93f5ef1c3ce9655','globex','{"recorded_after":1,"created_after":1}');
INSERT INTO "hookline_histories" VALUES('wh_01a2d7c959a93f5ef1c3ce9659','globex','{"recorded_after":2,"created_after":2}');
INSERT INTO "hookline_histories" VALUES('wh_01a2d7c959a93f5ef1c3ce965d','globex','{"recorded_after":3,"created_after":3}');
INSERT INTO "hookline_histories" VALUES('wh_01a2d7c959a93f5ef1c3ce9661','globex','{"recorded_after":4,"created_after":4}');
INSERT INTO "hookline_histories" VALUES('wh_01a2d7c959a93f5ef1c3ce9666','globex','{"recorded_after":5,"created_after":5}');
INSERT INTO "hookline_histories" VALUES('wh_01a2d7c959a93f5ef1c3ce966a','globex','{"recorded_after":6,"created_after":6}');
INSERT INTO "hookline_histories" VALUES('wh_01a2d7c959a93f5ef1c3ce966e','globex','{"recorded_after":7,"created_after":7}');
INSERT INTO "hookline_histories" VALUES('wh_01a2d7c959a93f5ef1c3ce9672','globex','{"recorded_after":9,"created_after":9}');
INSERT INTO "hookline_histories" VALUES('wh_01a2d7c959a93f5ef1c3ce967c','globex','{"recorded_after":11,"created_after":11}');
INSERT INTO "hookline_histories" VALUES('wh_01a2d7c959a93f5ef1c3ce967e','globex','{"recorded_after":11,"created_after":11}');
INSERT INTO "hookline_histories" VALUES('wh_01a2d7c961797f5f19cba4ecb9','globex','{"recorded_after":15,"created_after":15}');
INSERT INTO "hookline_histories" VALUES('wh_01a2d7c961797f5f19cba4ecbd','globex','{"recorded_after":16,"created_after":16}');
INSERT INTO "hookline_histories" VALUES('wh_01a2d7c961797f5f19cba4ecc5','globex','{"recorded_after":19,"created_after":19}');
INSERT INTO "hookline_histories" VALUES('wh_01a2d7c961797f5f19cba4ecc7','globex','{"recorded_after":19,"created_after":19}');
INSERT INTO "hookline_histories" VALUES('wh_01a2d7c961797f5f19cba4ecc9','globex','{"recorded_after":19,"created_after":19}');
INSERT INTO "hookline_histories" VALUES('wh_01a2d7c96561162ceeed6056dc','globex','{"recorded_after":22,"created_after":22}');
INSERT INTO "hookline_histories" VALUES('wh_01a2d7c96561162ceeed6056df','globex','{"recorded_after":23,"created_after":23}');
INSERT INTO "hookline_histories" VALUES('wh_01a2d7c96561162ceeed6056e8','globex','{"recorded_after":25,"created_after":25}');
INSERT INTO "hookline_histories" VALUES('wh_01a2d7c969494e4b0dee2bcb06','acme','{"recorded_after":0}');
INSERT INTO "hookline_histories" VALUES('wh_01a2d7c969494e4b0dee2bcb08','acme','{"recorded_after":0}');
INSERT INTO "hookline_histories" VALUES('wh_01a2d7c969494e4b0dee2bcb0a','acme','{"recorded_after":0}');
INSERT INTO "hookline_histories" VALUES('wh_01a2d7c969494e4b0dee2bcb0c','acme','{"recorded_after":0}');
INSERT INTO "hookline_histories" VALUES('wh_01a2d7c969494e4b0dee2bcb0e','acme','{"recorded_after":0}');
INSERT INTO "hookline_histories" VALUES('wh_01a2d7c969494e4b0dee2bcb10','acme','{"recorded_after":0}');
CREATE TABLE hookline_holds (
	workspace TEXT NOT NULL, 
	webhook_id TEXT NOT NULL, 
	since BIGINT NOT NULL, 
	reason TEXT, move_id TEXT, held_before_move BOOLEAN, by_operator BOOLEAN DEFAULT true NOT NULL, 
	PRIMARY KEY (workspace, webhook_id)
)
 WITHOUT ROWID

;
INSERT INTO "hookline_holds" VALUES('globex','',1798916629857,NULL,'621e68b7418d3a98',1,1);
INSERT INTO "hookline_holds" VALUES('globex','wh_01a2d7c959a93f5ef1c3ce9655',1798916629857,NULL,NULL,NULL,0);
INSERT INTO "hookline_holds" VALUES('globex','wh_01a2d7c959a93f5ef1c3ce9661',1798916626857,NULL,NULL,NULL,1);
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
INSERT INTO "hookline_lanes" VALUES('globex/test/wh_01a2d7c959a93f5ef1c3ce967c','globex','test','wh_01a2d7c959a93f5ef1c3ce967c',NULL,NULL,NULL,0,0,NULL,NULL);
INSERT INTO "hookline_lanes" VALUES('wh_01a2d7c959a93f5ef1c3ce9651','globex','webhook','wh_01a2d7c959a93f5ef1c3ce9651',1798916626857,'{"id":"wh_01a2d7c959a93f5ef1c3ce9651","failing_since":1798916626857,"failures":3,"last_attempt_at":1798916626857,"tokens":97.0,"tokens_at":1798916626857,"stored_template":"#.3459yieqHH2pDW8"}',NULL,9,1798916626857,NULL,NULL);
INSERT INTO "hookline_lanes" VALUES('wh_01a2d7c959a93f5ef1c3ce9655','globex','webhook','wh_01a2d7c959a93f5ef1c3ce9655',1798916626857,'{"id":"wh_01a2d7c959a93f5ef1c3ce9655","failing_since":1798916626857,"failures":1,"last_attempt_at":1798916626857,"tokens":99.0,"tokens_at":1798916626857,"stored_template":"#.345kLGqEvBDsY2i","kept":{"since":1798916629857,"until":4503599627370496}}',NULL,2,1798916629857,NULL,NULL);
INSERT INTO "hookline_lanes" VALUES('wh_01a2d7c959a93f5ef1c3ce9659','globex','webhook','wh_01a2d7c959a93f5ef1c3ce9659',1798916626857,'{"id":"wh_01a2d7c959a93f5ef1c3ce9659","failing_since":1798916626857,"failures":1,"last_attempt_at":1798916626857,"tokens":99.0,"tokens_at":1798916626857,"stored_template":"#.345x5/2EAuEnlf2"}',NULL,3,1798916626857,NULL,NULL);
INSERT INTO "hookline_lanes" VALUES('wh_01a2d7c959a93f5ef1c3ce965d','globex','webhook','wh_01a2d7c959a93f5ef1c3ce965d',1798916626857,'{"id":"wh_01a2d7c959a93f5ef1c3ce965d","failing_since":1798916626857,"failures":1,"last_attempt_at":1798916626857,"tokens":99.0,"tokens_at":1798916626857,"stored_template":"#.345qQ0d48p9OjzI"}',NULL,4,1798916626857,NULL,NULL);
INSERT INTO "hookline_lanes" VALUES('wh_01a2d7c959a93f5ef1c3ce9661','globex','webhook','wh_01a2d7c959a93f5ef1c3ce9661',NULL,NULL,NULL,0,0,NULL,NULL);
INSERT INTO "hookline_lanes" VALUES('wh_01a2d7c959a93f5ef1c3ce9666','globex','webhook','wh_01a2d7c959a93f5ef1c3ce9666',1798916626857,'{"id":"wh_01a2d7c959a93f5ef1c3ce9666","failing_since":1798916626857,"failures":1,"last_attempt_at":1798916626857,"tokens":99.0,"tokens_at":1798916626857,"stored_template":"#.345wQsMavwHutQ1"}',NULL,6,1798916626857,NULL,NULL);
INSERT INTO "hookline_lanes" VALUES('wh_01a2d7c959a93f5ef1c3ce966a','globex','webhook','wh_01a2d7c959a93f5ef1c3ce966a',1798916626857,'{"id":"wh_01a2d7c959a93f5ef1c3ce966a","failing_since":1798916626857,"failures":1,"last_attempt_at":1798916626857,"tokens":99.0,"tokens_at":1798916626857,"stored_template":"#.3450a8y4nYLHYh/"}',NULL,7,1798916626857,NULL,NULL);
INSERT INTO "hookline_lanes" VALUES('wh_01a2d7c959a93f5ef1c3ce966e','globex','webhook','wh_01a2d7c959a93f5ef1c3ce966e',NULL,NULL,NULL,0,0,NULL,NULL);
INSERT INTO "hookline_lanes" VALUES('wh_01a2d7c959a93f5ef1c3ce9672','globex','webhook','wh_01a2d7c959a93f5ef1c3ce9672',NULL,'{"id":"wh_01a2d7c959a93f5ef1c3ce9672","last_attempt_at":1798916627857,"last_success_at":1798916627857,"tokens":99.0,"tokens_at":1798916627857,"stored_template":"#.345kUYmHBPJpU0S","episodes_paid_until":1798923826857}',NULL,11,1798916627857,NULL,NULL);
INSERT INTO "hookline_lanes" VALUES('wh_01a2d7c959a93f5ef1c3ce967c','globex','webhook','wh_01a2d7c959a93f5ef1c3ce967c',NULL,'{"id":"wh_01a2d7c959a93f5ef1c3ce967c","last_attempt_at":1798916626857,"last_success_at":1798916626857,"tokens":49.0,"tokens_at":1798916626857,"stored_template":"#.345NeVruTear2Ub"}',NULL,12,1798916626857,NULL,NULL);
INSERT INTO "hookline_lanes" VALUES('wh_01a2d7c959a93f5ef1c3ce967e','globex','webhook','wh_01a2d7c959a93f5ef1c3ce967e',NULL,'{"id":"wh_01a2d7c959a93f5ef1c3ce967e","last_attempt_at":1798916628857,"last_success_at":1798916628857,"tokens":49.0,"tokens_at":1798916628857,"stored_template":"#.345sjlMgLPfGY72"}',NULL,15,1798916628857,NULL,NULL);
INSERT INTO "hookline_lanes" VALUES('wh_01a2d7c961797f5f19cba4ecb9','globex','webhook','wh_01a2d7c961797f5f19cba4ecb9',1798916628857,'{"id":"wh_01a2d7c961797f5f19cba4ecb9","failing_since":1798916628857,"failures":1,"last_attempt_at":1798916628857,"tokens":98.5,"tokens_at":1798916628857,"stored_template":"#.345Ay+gLWcWUpYR"}',NULL,16,1798916628857,NULL,NULL);
INSERT INTO "hookline_lanes" VALUES('wh_01a2d7c961797f5f19cba4ecbd','globex','webhook','wh_01a2d7c961797f5f19cba4ecbd',1798916628857,'{"id":"wh_01a2d7c961797f5f19cba4ecbd","failing_since":1798916628857,"failures":1,"last_attempt_at":1798916628857,"tokens":98.5,"tokens_at":1798916628857,"ordered":true,"stored_template":"#.345XOFb5XZs8k4M","kept":{"since":1798916628857,"until":1798920228857}}',NULL,0,1798916628857,NULL,NULL);
INSERT INTO "hookline_lanes" VALUES('wh_01a2d7c961797f5f19cba4ecc5','globex','webhook','wh_01a2d7c961797f5f19cba4ecc5',NULL,NULL,NULL,0,0,NULL,NULL);
INSERT INTO "hookline_lanes" VALUES('wh_01a2d7c961797f5f19cba4ecc7','globex','webhook','wh_01a2d7c961797f5f19cba4ecc7',NULL,NULL,NULL,0,0,NULL,NULL);
INSERT INTO "hookline_lanes" VALUES('wh_01a2d7c961797f5f19cba4ecc9','globex','webhook','wh_01a2d7c961797f5f19cba4ecc9',1798916628857,'{"id":"wh_01a2d7c961797f5f19cba4ecc9","failing":true,"failing_since":1798916628857,"failures":1,"last_attempt_at":1798916628857,"tokens":98.5,"tokens_at":1798916628857,"stored_template":"#.345YOUrd2+8F8Sc","told":["failing"],"episodes_paid_until":1798923828857}',NULL,20,1798916628857,NULL,NULL);
INSERT INTO "hookline_lanes" VALUES('wh_01a2d7c96561162ceeed6056dc','globex','webhook','wh_01a2d7c96561162ceeed6056dc',NULL,NULL,NULL,0,0,NULL,NULL);
INSERT INTO "hookline_lanes" VALUES('wh_01a2d7c96561162ceeed6056df','globex','webhook','wh_01a2d7c96561162ceeed6056df',NULL,NULL,NULL,0,0,NULL,NULL);
INSERT INTO "hookline_lanes" VALUES('wh_01a2d7c96561162ceeed6056e8','globex','webhook','wh_01a2d7c96561162ceeed6056e8',NULL,NULL,NULL,0,0,NULL,NULL);
INSERT INTO "hookline_lanes" VALUES('wh_01a2d7c969494e4b0dee2bcb06','acme','webhook','wh_01a2d7c969494e4b0dee2bcb06',NULL,'{"id":"wh_01a2d7c969494e4b0dee2bcb06","last_attempt_at":1798916630857,"last_success_at":1798916630857,"stored_template":"#.345aOEdCQaDJL/d"}',NULL,1,1798916630857,NULL,NULL);
INSERT INTO "hookline_lanes" VALUES('wh_01a2d7c969494e4b0dee2bcb08','acme','webhook','wh_01a2d7c969494e4b0dee2bcb08',1798916630857,'{"id":"wh_01a2d7c969494e4b0dee2bcb08","failing":true,"failing_since":1798916630857,"failures":1,"last_attempt_at":1798916630857,"stored_template":"#.345HWh8Q+yosJK+","told":["failing"],"episodes_paid_until":1798923830857}',NULL,2,1798916630857,NULL,NULL);
INSERT INTO "hookline_lanes" VALUES('wh_01a2d7c969494e4b0dee2bcb0a','acme','webhook','wh_01a2d7c969494e4b0dee2bcb0a',1798916630857,'{"id":"wh_01a2d7c969494e4b0dee2bcb0a","failing":true,"failing_since":1798916630857,"failures":1,"last_attempt_at":1798916630857,"stored_template":"#.345EpA8p7o1NNLj","told":["failing"],"episodes_paid_until":1798923830857}',NULL,3,1798916630857,NULL,NULL);
INSERT INTO "hookline_lanes" VALUES('wh_01a2d7c969494e4b0dee2bcb0c','acme','webhook','wh_01a2d7c969494e4b0dee2bcb0c',1798916630857,'{"id":"wh_01a2d7c969494e4b0dee2bcb0c","failing_since":1798916630857,"failures":1,"last_attempt_at":1798916630857,"stored_template":"#.345faIoKUMP5ra4","told":["paused"]}',NULL,4,1798916630857,NULL,NULL);
INSERT INTO "hookline_lanes" VALUES('wh_01a2d7c969494e4b0dee2bcb0e','acme','webhook','wh_01a2d7c969494e4b0dee2bcb0e',1798916630857,'{"id":"wh_01a2d7c969494e4b0dee2bcb0e","failing_since":1798916630857,"failures":1,"last_attempt_at":1798916630857,"ordered":true,"stored_template":"#.345wuZQCkDWpGlB","kept":{"since":1798916630857,"until":1798916660857}}',NULL,0,1798916630857,NULL,NULL);
INSERT INTO "hookline_lanes" VALUES('wh_01a2d7c969494e4b0dee2bcb10','acme','webhook','wh_01a2d7c969494e4b0dee2bcb10',NULL,'{"id":"wh_01a2d7c969494e4b0dee2bcb10","stored_template":"#.345M4sEPkOxyoPp"}',NULL,7,1798916649857,NULL,NULL);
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
INSERT INTO "hookline_mail" VALUES('msg_01a2d7c961797f5f19cba4ecd3','globex','http://127.0.0.1:8000/********','{"health":"failing","workspace":"globex","webhookId":"wh_01a2d7c961797f5f19cba4ecc9","url":"http://127.0.0.1:8000/escalated","description":null,"ownerLabel":null,"escalationEmail":null,"escalationNote":null,"lastAnswer":"404","failingSince":"2027-01-02T19:03:48.857Z","pausedReason":null}',1798916628857,1798916628857,0,'wh_01a2d7c961797f5f19cba4ecc9','failing','f57004bdbd9679247d8c5832a0f5e41c08388980b0933af8f02e83ff4be656a6','CVSAT8kN6kjAH8SN36b6EXQq1d4uKeTq6JbXFtLW5NHxLAdRhJ/G0S26lzARMTcp0ITiPJxRB8Y=',NULL,NULL,0);
INSERT INTO "hookline_mail" VALUES('msg_01a2d7c969494e4b0dee2bcb21','acme','a@example.com','{"health":"paused","workspace":"acme","webhookId":"wh_01a2d7c969494e4b0dee2bcb0c","url":"http://127.0.0.1:8000/paused","description":null,"ownerLabel":null,"escalationEmail":null,"escalationNote":null,"lastAnswer":"410","failingSince":"2027-01-02T19:03:50.857Z","pausedReason":"gone"}',1798916630857,1798916630857,0,'wh_01a2d7c969494e4b0dee2bcb0c','paused','a@example.com',NULL,NULL,NULL,0);
INSERT INTO "hookline_mail" VALUES('msg_01a2d7c969494e4b0dee2bcb24','acme','a@example.com','{"health":"failing","workspace":"acme","webhookId":"wh_01a2d7c969494e4b0dee2bcb0a","url":"http://127.0.0.1:8000/exhausted","description":null,"ownerLabel":null,"escalationEmail":null,"escalationNote":null,"lastAnswer":"500","failingSince":"2027-01-02T19:03:50.857Z","pausedReason":null}',1798916630857,1798916630857,0,'wh_01a2d7c969494e4b0dee2bcb0a','failing','a@example.com',NULL,NULL,NULL,0);
INSERT INTO "hookline_mail" VALUES('msg_01a2d7c969494e4b0dee2bcb29','acme','a@example.com','{"health":"failing","workspace":"acme","webhookId":"wh_01a2d7c969494e4b0dee2bcb08","url":"http://127.0.0.1:8000/failed","description":null,"ownerLabel":null,"escalationEmail":null,"escalationNote":null,"lastAnswer":"404","failingSince":"2027-01-02T19:03:50.857Z","pausedReason":null}',1798916630857,1798916630857,0,'wh_01a2d7c969494e4b0dee2bcb08','failing','a@example.com',NULL,NULL,NULL,0);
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
INSERT INTO "hookline_meta" VALUES('data_key','sQ2yRjdJpxtvdeXMQkucxV2TzgK3Cz8x6QM48hiZFa1M8QplJyJtS/DM2FR4l9zUPPb/kuhtCMXyBMJYOBDRx/ron3WKMUAPOdU=');
INSERT INTO "hookline_meta" VALUES('settings_version','1798916630857');
INSERT INTO "hookline_meta" VALUES('server_has_run','yes');
INSERT INTO "hookline_meta" VALUES('catalog_revision','d7fdcaa42f7ed9a6');
INSERT INTO "hookline_meta" VALUES('vacuumed_at','1798916628857');
INSERT INTO "hookline_meta" VALUES('scrub_step','680565a393917a99');
CREATE TABLE hookline_payload_keys (
	workspace TEXT NOT NULL, 
	sealed_key TEXT NOT NULL, 
	PRIMARY KEY (workspace)
)
 WITHOUT ROWID

;
INSERT INTO "hookline_payload_keys" VALUES('globex','7pNsvEf4o4EZgFfHq5vbPY0CA/g1mo+e84fIJECtLFySHVsRvrzlu6plLonfZskzKwjpym7ZtrbSoDM1CizgKqwP7pE5H+ksVlU=');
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
INSERT INTO "hookline_queue" VALUES('dlv_01a2d7c959a93f5ef1c3ce9654','wh_01a2d7c959a93f5ef1c3ce9651','retry',1798920226857,1,45,'one',NULL,1,0,1798949026857,1798949011857,NULL,0,1798916626857,1798916626857,'#.3459yieqHH2pDW8
45
VlL2fxFDPw3v8UD/tnbziZCWh9TWWcCxIrEsJ85byvQ=
v1,Kw6WugbZ68eHY0CpGcL41SQDlIt4MMFBC8gc0z235n8=',45,1,NULL,NULL,0);
INSERT INTO "hookline_queue" VALUES('dlv_01a2d7c959a93f5ef1c3ce9658','wh_01a2d7c959a93f5ef1c3ce9655','retry',1798920226857,2,35,'one',NULL,1,0,1798949026857,1798949011857,NULL,0,1798916626857,1798916626857,'#.345kLGqEvBDsY2i
139
KYD5XUe/74/HwmUVHTz5iUZbeSZ7th8C9Q3BpmOd4IE=
v1,Z+4V8UkbmlMag4bsm4CGAgfJZgEzTVmEPjPsYqEoJns=',139,NULL,NULL,NULL,0);
INSERT INTO "hookline_queue" VALUES('dlv_01a2d7c959a93f5ef1c3ce965c','wh_01a2d7c959a93f5ef1c3ce9659','retry',1798920226857,3,35,'one',NULL,1,0,1798949026857,1798949011857,NULL,0,1798916626857,1798916626857,'#.345x5/2EAuEnlf2
141
2WyVux8qH/LfWU7+dAE7nVG6WHedraeOhYYXBY2ZcTg=
v1,/WHmrzdjSK/VLUN/krKsY+MNte3xu+0ZGfcBjTqH+EI=',141,NULL,NULL,NULL,0);
INSERT INTO "hookline_queue" VALUES('dlv_01a2d7c959a93f5ef1c3ce9660','wh_01a2d7c959a93f5ef1c3ce965d','retry',1798920226857,4,35,'one',NULL,1,0,1798949026857,1798949011857,NULL,0,1798916626857,1798916626857,'#.345qQ0d48p9OjzI
137
/U74xiIkQVrwuEa2nmwzmZOVmFzjB+uIy764ABNLSMg=
application/vnd.acme+json
v1,BYJI2qv+cou1yO3KRQXZY1IX0s+BOdfYt+rZzsj7Xeo=
v1,BYJI2qv+cou1yO3KRQXZY1IX0s+BOdfYt+rZzsj7Xeo=
c7a756700fced154c1eafcbdfe62bafdb28637d1df7f93e7e51181f8f78abaff',137,NULL,NULL,NULL,0);
INSERT INTO "hookline_queue" VALUES('dlv_01a2d7c959a93f5ef1c3ce9665','wh_01a2d7c959a93f5ef1c3ce9661','first',0,5,35,'one',NULL,0,0,NULL,NULL,NULL,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0);
INSERT INTO "hookline_queue" VALUES('dlv_01a2d7c959a93f5ef1c3ce9669','wh_01a2d7c959a93f5ef1c3ce9666','retry',1798920226857,6,35,'one',NULL,1,0,1798949026857,1798949011857,NULL,0,1798916626857,1798916626857,'#.345wQsMavwHutQ1
134
0QFSM/zBaSkI3n7ZGjm9+2yO4a8YbZ5OdShCUV0P2SM=
v1,SyV/GsbUbhPZw5roBYl5hqZAPrqSubW2+g7GPE8uS0w=',134,NULL,NULL,NULL,0);
INSERT INTO "hookline_queue" VALUES('dlv_01a2d7c959a93f5ef1c3ce966d','wh_01a2d7c959a93f5ef1c3ce966a','retry',1798920226857,7,35,'one',NULL,1,0,1798949026857,1798949011857,NULL,0,1798916626857,1798916626857,'#.3450a8y4nYLHYh/
142
1g24x36wxYAM9foGKHdRTwUv5jIwMZIVbqJO7c+GNUQ=',142,NULL,NULL,NULL,0);
INSERT INTO "hookline_queue" VALUES('dlv_01a2d7c961797f5f19cba4ecbc','wh_01a2d7c961797f5f19cba4ecb9','retry',1798920228857,16,48,'',NULL,1,0,1798949028857,1798949013857,NULL,0,1798916628857,1798916628857,'#.345Ay+gLWcWUpYR
118
5Te7pjxO0vpEwJdUAysr8DaayqS3TwGbc/rIsvOtOmQ=
v1,EBJQopr8f3IQTZZ6VasWWo24wfMMqMHswGD6B1D2tKU=
2026-06',118,NULL,NULL,NULL,0);
INSERT INTO "hookline_queue" VALUES('dlv_01a2d7c961797f5f19cba4ecc0','wh_01a2d7c961797f5f19cba4ecbd','retry',1798920228857,17,35,'','wh_01a2d7c961797f5f19cba4ecbd/',1,0,1798949028857,1798949013857,NULL,0,1798916628857,1798916628857,'#.345XOFb5XZs8k4M
418
yY9P+gW/6m5H8uQUZ2ZtHY5mVPpxdR2M7mVrCIr5KfI=
batch_0278f3565fc83688c71b1febb9f04bf7
v1,hxUDsoR8xZIZlmo7t53eE231HILF9ky67h6pg5HwiJQ=
3',140,NULL,NULL,'dlv_01a2d7c961797f5f19cba4ecc0.1',0);
INSERT INTO "hookline_queue" VALUES('dlv_01a2d7c961797f5f19cba4ecc2','wh_01a2d7c961797f5f19cba4ecbd','retry',1798920228857,18,35,'','wh_01a2d7c961797f5f19cba4ecbd/',1,0,1798949028857,1798949013857,NULL,0,1798916628857,1798916628857,'#.345XOFb5XZs8k4M
418
yY9P+gW/6m5H8uQUZ2ZtHY5mVPpxdR2M7mVrCIr5KfI=
batch_0278f3565fc83688c71b1febb9f04bf7
v1,hxUDsoR8xZIZlmo7t53eE231HILF9ky67h6pg5HwiJQ=
3',139,NULL,NULL,'dlv_01a2d7c961797f5f19cba4ecc0.1',0);
INSERT INTO "hookline_queue" VALUES('dlv_01a2d7c961797f5f19cba4ecc4','wh_01a2d7c961797f5f19cba4ecbd','retry',1798920228857,19,35,'','wh_01a2d7c961797f5f19cba4ecbd/',1,0,1798949028857,1798949013857,NULL,0,1798916628857,1798916628857,'#.345XOFb5XZs8k4M
418
yY9P+gW/6m5H8uQUZ2ZtHY5mVPpxdR2M7mVrCIr5KfI=
batch_0278f3565fc83688c71b1febb9f04bf7
v1,hxUDsoR8xZIZlmo7t53eE231HILF9ky67h6pg5HwiJQ=
3',139,NULL,NULL,'dlv_01a2d7c961797f5f19cba4ecc0.1',0);
INSERT INTO "hookline_queue" VALUES('dlv_01a2d7c96561162ceeed6056d9','wh_01a2d7c961797f5f19cba4ecc5','first',0,21,35,'',NULL,0,0,NULL,NULL,NULL,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0);
INSERT INTO "hookline_queue" VALUES('dlv_01a2d7c96561162ceeed6056db','wh_01a2d7c961797f5f19cba4ecc7','first',0,22,35,'',NULL,0,0,NULL,NULL,NULL,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0);
INSERT INTO "hookline_queue" VALUES('dlv_01a2d7c96561162ceeed6056e3','wh_01a2d7c96561162ceeed6056df','first',0,24,35,'',NULL,0,0,NULL,NULL,NULL,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0);
INSERT INTO "hookline_queue" VALUES('dlv_01a2d7c96561162ceeed6056e6','wh_01a2d7c959a93f5ef1c3ce9651','first',0,25,35,'',NULL,0,0,NULL,NULL,NULL,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0);
INSERT INTO "hookline_queue" VALUES('dlv_01a2d7c969494e4b0dee2bcb1c','wh_01a2d7c969494e4b0dee2bcb0e','retry',1798916660857,5,35,'','wh_01a2d7c969494e4b0dee2bcb0e/',1,0,1799003120857,1799003105857,NULL,0,1798916630857,1798916630857,'#.345wuZQCkDWpGlB
139
ume6cAzY9T9tHevjCIgiYRRq9SYlZTwhZ4GOhTJ7r9U=
v1,G2CGprR9f80KcmrEoQ8zmlEm+PrnuLOgxdYJIFoztRU=',139,NULL,NULL,NULL,0);
INSERT INTO "hookline_queue" VALUES('dlv_01a2d7c969494e4b0dee2bcb1e','wh_01a2d7c969494e4b0dee2bcb0e','behind',0,6,35,'','wh_01a2d7c969494e4b0dee2bcb0e/',0,0,NULL,NULL,NULL,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0);
INSERT INTO "hookline_queue" VALUES('dlv_01a2d7c969494e4b0dee2bcb2c','wh_01a2d7c969494e4b0dee2bcb10','leased',1798916649857,7,35,'',NULL,1,0,1799530250857,NULL,NULL,0,1798916630857,1798916630857,'#.345M4sEPkOxyoPp
141
TLqcSU+uUCLk2URStSwTc4OlRVV952okfwYKjgq/mvE=
v1,RdYH/PSOrtDW+gVO91X6ZFgc8xZ1wo2foMHsmZ7Aixk=',141,NULL,NULL,NULL,0);
INSERT INTO "hookline_queue" VALUES('dlv_01a2d7c969494e4b0dee2bcb2e','wh_01a2d7c969494e4b0dee2bcb06','first',0,8,35,'',NULL,0,0,NULL,NULL,NULL,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0);
INSERT INTO "hookline_queue" VALUES('dlv_01a2d7c969494e4b0dee2bcb2f','acme/http://127.0.0.1:8000','first',0,8,35,'',NULL,0,0,NULL,NULL,NULL,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0);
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
INSERT INTO "hookline_schema" VALUES('0025');
CREATE TABLE hookline_settings (
	name TEXT NOT NULL, 
	sealed_value TEXT NOT NULL, 
	source TEXT NOT NULL, 
	PRIMARY KEY (name)
);
INSERT INTO "hookline_settings" VALUES('encrypt_payloads','GD5Pisrw6wDQNLv7OQCKkCk4VsxalL4WSe3OK0eqj3ap','settings set');
INSERT INTO "hookline_settings" VALUES('allow_networks','a8XjVXqliPGzWmEDv6kyYsWpYW77grVdQi+mnD7lXVirKmGCoxk7xleRR/0Rf568naH6se8=','server');
INSERT INTO "hookline_settings" VALUES('proxy_url','pK0DImiiPK3nrWDqWMyklBy3pyRrwe9fKiyTzs+gFywD4j459oRXM9fVC2mHPU5CbEL2xQ==','server');
INSERT INTO "hookline_settings" VALUES('retention','MUUYMGONC9ZoGb2viq0xgEmy1bRmxEAJzf11Mph+VpU++xp6pcU=','default');
INSERT INTO "hookline_settings" VALUES('smtp_url','uDN5BuMbs4VfLX+ej8kVKx08PJ3kayGY+tsKccRXwJxCKMurziprm2dbd1cCm4ObW7sxQ40+eCmjOlteVQ==','server');
INSERT INTO "hookline_settings" VALUES('mail_from','dWVP7twVb8j2UNQZkv8nVYd8qZD0gbL0vHmlLvBQcleeIX32JWENNLUT2A==','server');
INSERT INTO "hookline_settings" VALUES('portal_name','c9SgmwPgxud8mI/jf2yKFJygC6Y9qe0zd8E8TXYwgMdRZQ==','server');
INSERT INTO "hookline_settings" VALUES('verify_endpoints','zrRqhWY5yOKdPhK51nZTkawkD8XF6EUDsxzbnvx+Osm4','settings set');
CREATE TABLE hookline_subscriptions (
	workspace TEXT NOT NULL, 
	pattern TEXT NOT NULL, 
	webhook_id TEXT NOT NULL, 
	PRIMARY KEY (workspace, pattern, webhook_id)
)
 WITHOUT ROWID

;
INSERT INTO "hookline_subscriptions" VALUES('acme','delivered','wh_01a2d7c969494e4b0dee2bcb06');
INSERT INTO "hookline_subscriptions" VALUES('acme','delivering','wh_01a2d7c969494e4b0dee2bcb10');
INSERT INTO "hookline_subscriptions" VALUES('acme','exhausted','wh_01a2d7c969494e4b0dee2bcb0a');
INSERT INTO "hookline_subscriptions" VALUES('acme','failed','wh_01a2d7c969494e4b0dee2bcb08');
INSERT INTO "hookline_subscriptions" VALUES('acme','paused','wh_01a2d7c969494e4b0dee2bcb0c');
INSERT INTO "hookline_subscriptions" VALUES('acme','retrying','wh_01a2d7c969494e4b0dee2bcb0e');
INSERT INTO "hookline_subscriptions" VALUES('globex','authorised','wh_01a2d7c959a93f5ef1c3ce9659');
INSERT INTO "hookline_subscriptions" VALUES('globex','batched','wh_01a2d7c961797f5f19cba4ecbd');
INSERT INTO "hookline_subscriptions" VALUES('globex','escalated','wh_01a2d7c961797f5f19cba4ecc9');
INSERT INTO "hookline_subscriptions" VALUES('globex','eventbridge','wh_01a2d7c959a93f5ef1c3ce966a');
INSERT INTO "hookline_subscriptions" VALUES('globex','exhausted','wh_01a2d7c959a93f5ef1c3ce9672');
INSERT INTO "hookline_subscriptions" VALUES('globex','filtered','wh_01a2d7c959a93f5ef1c3ce9655');
INSERT INTO "hookline_subscriptions" VALUES('globex','held','wh_01a2d7c959a93f5ef1c3ce9661');
INSERT INTO "hookline_subscriptions" VALUES('globex','pubsub','wh_01a2d7c961797f5f19cba4ecc7');
INSERT INTO "hookline_subscriptions" VALUES('globex','rabbitmq','wh_01a2d7c959a93f5ef1c3ce966e');
INSERT INTO "hookline_subscriptions" VALUES('globex','s3','wh_01a2d7c961797f5f19cba4ecc5');
INSERT INTO "hookline_subscriptions" VALUES('globex','scripted','wh_01a2d7c959a93f5ef1c3ce9651');
INSERT INTO "hookline_subscriptions" VALUES('globex','sent','wh_01a2d7c959a93f5ef1c3ce967c');
INSERT INTO "hookline_subscriptions" VALUES('globex','sent','wh_01a2d7c96561162ceeed6056e8');
INSERT INTO "hookline_subscriptions" VALUES('globex','shaped','wh_01a2d7c959a93f5ef1c3ce965d');
INSERT INTO "hookline_subscriptions" VALUES('globex','sqs','wh_01a2d7c959a93f5ef1c3ce9666');
INSERT INTO "hookline_subscriptions" VALUES('globex','switched-off','wh_01a2d7c959a93f5ef1c3ce967e');
INSERT INTO "hookline_subscriptions" VALUES('globex','unverified','wh_01a2d7c96561162ceeed6056df');
INSERT INTO "hookline_subscriptions" VALUES('globex','versioned','wh_01a2d7c961797f5f19cba4ecb9');
INSERT INTO "hookline_subscriptions" VALUES('globex','waiting','wh_01a2d7c96561162ceeed6056dc');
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
INSERT INTO "hookline_tasks" VALUES('task_01a2d7c95d91461290f8f2c224','globex','wh_01a2d7c959a93f5ef1c3ce967e','replay','{}','admin','finished',NULL,NULL,1798916627857,1798916627857,'{}','{"count":1,"skipped":[],"workspace":"globex","last":[1798916626857,14],"audited":true,"entry":"aud_01a2d7c95d91461290f8f2c226"}');
INSERT INTO "hookline_tasks" VALUES('task_01a2d7c961797f5f19cba4eccf','globex','','erase','{}','admin','finished',NULL,NULL,1798916628857,1798916628857,'{}','{"count":1,"skipped":[],"workspace":"globex","last":[1798916626857,8],"audited":true,"entry":null}');
INSERT INTO "hookline_tasks" VALUES('task_01a2d7c96561162ceeed6056ea','globex','wh_01a2d7c959a93f5ef1c3ce9672','recover','{"background":true,"since":"2020-01-01T00:00:00.000Z","includeRetrying":true,"byFailureTime":true}','admin','running',NULL,1798916629857,1798916629857,1798916629857,'{"globex":25}','{}');
INSERT INTO "hookline_tasks" VALUES('task_01a2d7c96561162ceeed6056eb','globex','wh_01a2d7c959a93f5ef1c3ce967c','replay','{"background":true,"since":"2020-01-01T00:00:00.000Z"}','admin','running',NULL,1798916629857,1798916629857,1798916629857,'{"globex":25}','{}');
INSERT INTO "hookline_tasks" VALUES('task_01a2d7c96561162ceeed6056ec','globex','wh_01a2d7c96561162ceeed6056e8','replay_unsent','{"background":true,"since":"2020-01-01T00:00:00.000Z","unsent":true}','admin','running',NULL,1798916629857,1798916629857,1798916629857,'{"globex":25}','{}');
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
INSERT INTO "hookline_tokens" VALUES('tok_01a2d7c959a93f5ef1c3ce964e','4c5716c3b88e40228129492cf0e3d0978eb375f138216a22e1c87eda1300f864','bearer','globex','webhooks:manage','Theirs',NULL,4070908800000,1798916626857,NULL,NULL);
INSERT INTO "hookline_tokens" VALUES('tok_01a2d7c959a93f5ef1c3ce9688','d670a85dc167274a248fe6ab0670a12dc98ee10ef5a47e04d01de5a027ae79f7','portal','globex','webhooks:read',NULL,'tok_01a2d7c959a93f5ef1c3ce964e',1799521426857,1798916626857,'',NULL);
INSERT INTO "hookline_tokens" VALUES('tok_01a2d7c961797f5f19cba4eccd','2e5ecc4e7b538fa3538c578bce7cb68a3f224b90adb91bbaa39500dc780efbae','portal','app_01a2d7c959a93f5ef1c3ce9679','jobs:write webhooks:manage audit:read webhooks:read events:read',NULL,'admin:3977c09c9a0e9c12e75fd49034dc4b02',1799003028857,1798916628857,NULL,'["beta"]');
INSERT INTO "hookline_tokens" VALUES('tok_01a2d7c969494e4b0dee2bcb04','f5ca33444ca2bbcfad66988b7f5d6ce1fef39ce95bc9cbe589e4fac48caacdd6','bearer','acme','webhooks:read',NULL,NULL,NULL,1798916630857,NULL,NULL);
CREATE TABLE hookline_transformed (
	delivery_id TEXT NOT NULL, 
	result TEXT NOT NULL, 
	PRIMARY KEY (delivery_id)
);
INSERT INTO "hookline_transformed" VALUES('dlv_01a2d7c959a93f5ef1c3ce9654','!3K5zopgymDjcruwuo1tVuSO8NsN8KiddXwArRxczbJZA2pkTBWpgV7oIuMUKBF4mZb4n1o5zsrSLJdKdnHAZhRtmIy2NR07DoDkIMsTuEK12MKbusuO3yVB+YmV5S7DksXlJwTdQyth7DmrGSBTU');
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
INSERT INTO "hookline_usage" VALUES('acme',1798916400000,'wh_01a2d7c969494e4b0dee2bcb06','delivered','wh_01a2d7c969494e4b0dee2bcb06',1,0,0,1,1,0,0,140,4,1798916630857);
INSERT INTO "hookline_usage" VALUES('acme',1798916400000,'wh_01a2d7c969494e4b0dee2bcb08','failed','wh_01a2d7c969494e4b0dee2bcb08',1,0,0,0,0,1,0,137,11,1798916630857);
INSERT INTO "hookline_usage" VALUES('acme',1798916400000,'wh_01a2d7c969494e4b0dee2bcb0a','exhausted','wh_01a2d7c969494e4b0dee2bcb0a',1,0,0,0,0,0,1,140,4,1798916630857);
INSERT INTO "hookline_usage" VALUES('acme',1798916400000,'wh_01a2d7c969494e4b0dee2bcb0c','paused','wh_01a2d7c969494e4b0dee2bcb0c',1,0,0,0,0,1,0,137,4,1798916630857);
INSERT INTO "hookline_usage" VALUES('acme',1798916400000,'wh_01a2d7c969494e4b0dee2bcb0e','retrying','wh_01a2d7c969494e4b0dee2bcb0e',1,0,0,0,0,0,0,139,4,1798916630857);
INSERT INTO "hookline_usage" VALUES('globex',1798916400000,'globex/test/wh_01a2d7c959a93f5ef1c3ce967c','sent','wh_01a2d7c959a93f5ef1c3ce967c',1,0,0,1,1,0,0,7,1,1798916627857);
INSERT INTO "hookline_usage" VALUES('globex',1798916400000,'wh_01a2d7c959a93f5ef1c3ce9651','scripted','wh_01a2d7c959a93f5ef1c3ce9651',3,0,0,0,0,0,0,132,5,1798916626857);
INSERT INTO "hookline_usage" VALUES('globex',1798916400000,'wh_01a2d7c959a93f5ef1c3ce9655','filtered','wh_01a2d7c959a93f5ef1c3ce9655',1,0,0,0,0,0,0,139,11,1798916626857);
INSERT INTO "hookline_usage" VALUES('globex',1798916400000,'wh_01a2d7c959a93f5ef1c3ce9659','authorised','wh_01a2d7c959a93f5ef1c3ce9659',1,0,0,0,0,0,0,141,16,1798916626857);
INSERT INTO "hookline_usage" VALUES('globex',1798916400000,'wh_01a2d7c959a93f5ef1c3ce965d','shaped','wh_01a2d7c959a93f5ef1c3ce965d',1,0,0,0,0,0,0,137,11,1798916626857);
INSERT INTO "hookline_usage" VALUES('globex',1798916400000,'wh_01a2d7c959a93f5ef1c3ce9666','sqs','wh_01a2d7c959a93f5ef1c3ce9666',1,0,0,0,0,0,0,134,15,1798916626857);
INSERT INTO "hookline_usage" VALUES('globex',1798916400000,'wh_01a2d7c959a93f5ef1c3ce966a','eventbridge','wh_01a2d7c959a93f5ef1c3ce966a',1,0,0,0,0,0,0,142,15,1798916626857);
INSERT INTO "hookline_usage" VALUES('globex',1798916400000,'wh_01a2d7c959a93f5ef1c3ce9672','exhausted','wh_01a2d7c959a93f5ef1c3ce9672',3,0,0,1,1,0,2,350,22,1798916627857);
INSERT INTO "hookline_usage" VALUES('globex',1798916400000,'wh_01a2d7c959a93f5ef1c3ce967c','sent','wh_01a2d7c959a93f5ef1c3ce967c',1,0,0,1,1,0,0,8,11,1798916626857);
INSERT INTO "hookline_usage" VALUES('globex',1798916400000,'wh_01a2d7c959a93f5ef1c3ce967e','switched-off','wh_01a2d7c959a93f5ef1c3ce967e',4,0,0,4,4,0,0,18,23,1798916628857);
INSERT INTO "hookline_usage" VALUES('globex',1798916400000,'wh_01a2d7c961797f5f19cba4ecb9','versioned','wh_01a2d7c961797f5f19cba4ecb9',1,0,0,0,0,0,0,118,1,1798916628857);
INSERT INTO "hookline_usage" VALUES('globex',1798916400000,'wh_01a2d7c961797f5f19cba4ecbd','batched','wh_01a2d7c961797f5f19cba4ecbd',3,0,0,0,0,0,0,418,3,1798916628857);
INSERT INTO "hookline_usage" VALUES('globex',1798916400000,'wh_01a2d7c961797f5f19cba4ecc9','escalated','wh_01a2d7c961797f5f19cba4ecc9',1,0,0,0,0,1,0,140,1,1798916628857);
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
INSERT INTO "hookline_verifications" VALUES('wh_01a2d7c96561162ceeed6056df','globex','ver_01a2d7c96561162ceeed6056e0',1798916629857,1798916644857,1,'the answer has the status 503');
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
INSERT INTO "hookline_waiting" VALUES('globex/last','globex',1798917229857,3,35,'globex/waiting doc-7',1798916629857);
INSERT INTO "hookline_waiting" VALUES('globex/later','globex',1798918428857,1,35,NULL,NULL);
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
INSERT INTO "hookline_waiting_totals" VALUES('globex',2,70,3,1798917229857);
CREATE TABLE hookline_wakeups (
	id INTEGER NOT NULL, 
	lane_id TEXT NOT NULL, 
	workspace TEXT NOT NULL, 
	at BIGINT NOT NULL, 
	size INTEGER NOT NULL, 
	maintenance_at BIGINT, 
	PRIMARY KEY (id)
);
INSERT INTO "hookline_wakeups" VALUES(3,'wh_01a2d7c959a93f5ef1c3ce9659','globex',1798920226857,1,1798949011858);
INSERT INTO "hookline_wakeups" VALUES(4,'wh_01a2d7c959a93f5ef1c3ce965d','globex',1798920226857,1,1798949011858);
INSERT INTO "hookline_wakeups" VALUES(5,'wh_01a2d7c959a93f5ef1c3ce9661','globex',4503599627370496,0,NULL);
INSERT INTO "hookline_wakeups" VALUES(6,'wh_01a2d7c959a93f5ef1c3ce9666','globex',1798920226857,1,1798949011858);
INSERT INTO "hookline_wakeups" VALUES(7,'wh_01a2d7c959a93f5ef1c3ce966a','globex',1798920226857,1,1798949011858);
INSERT INTO "hookline_wakeups" VALUES(8,'wh_01a2d7c961797f5f19cba4ecbd','globex',1798920228857,3,1798949013858);
INSERT INTO "hookline_wakeups" VALUES(9,'wh_01a2d7c961797f5f19cba4ecb9','globex',1798920228857,1,1798949013858);
INSERT INTO "hookline_wakeups" VALUES(14,'wh_01a2d7c959a93f5ef1c3ce9655','globex',1798949011858,0,1798949011858);
INSERT INTO "hookline_wakeups" VALUES(15,'wh_01a2d7c959a93f5ef1c3ce9651','globex',1798949011858,0,1798949011858);
INSERT INTO "hookline_wakeups" VALUES(16,'wh_01a2d7c961797f5f19cba4ecc5','globex',4503599627370496,0,NULL);
INSERT INTO "hookline_wakeups" VALUES(17,'wh_01a2d7c961797f5f19cba4ecc7','globex',4503599627370496,0,NULL);
INSERT INTO "hookline_wakeups" VALUES(18,'wh_01a2d7c96561162ceeed6056df','globex',4503599627370496,0,NULL);
INSERT INTO "hookline_wakeups" VALUES(21,'wh_01a2d7c969494e4b0dee2bcb0e','acme',1798916660857,1,1799003030857);
INSERT INTO "hookline_wakeups" VALUES(22,'wh_01a2d7c969494e4b0dee2bcb10','acme',1798916649857,0,1798916649857);
INSERT INTO "hookline_wakeups" VALUES(23,'wh_01a2d7c969494e4b0dee2bcb06','acme',0,1,NULL);
INSERT INTO "hookline_wakeups" VALUES(24,'acme/http://127.0.0.1:8000','acme',0,1,NULL);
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
INSERT INTO "hookline_webhooks" VALUES('wh_01a2d7c959a93f5ef1c3ce9651','globex',NULL,NULL,NULL,1798916626857,1798916626857,'[]','{"waitsMs":[3600000],"maxAttempts":2,"jitter":0.0,"timeoutMs":15000,"retryOn":["5xx","408","429"],"maxRetryAfterMs":86400000,"pauseOnGone":false,"maxElapsedMs":32400000,"backoff":"fixed"}','envelope','{"url":"http://127.0.0.1:8000/scripted","secretUrl":false,"eventTypes":["scripted"],"channels":[],"filter":null,"retryPolicy":{"waitsMs":[3600000],"jitter":0,"maxElapsedMs":32400000},"description":null,"ownerLabel":null,"escalationEmail":null,"escalationUrl":null,"escalationNote":null,"headers":{},"maxConcurrency":20,"rateLimitPerSecond":null,"confirmReplay":false,"ordered":false,"circuitBreaker":false,"signatureSchemes":["standard"],"payloadFormat":"envelope","batch":null,"apiVersion":null,"customSignature":null,"method":"POST","contentType":null,"successOn":[],"auth":null,"tls":null,"destination":null,"expiresAt":null,"externalId":null,"metadata":{},"transformation":"function handler(webhook) { webhook.payload = {text: webhook.payload.s, n: Math.random()}; return webhook; }","transformationDisabled":false}','MdjMHR5UpyKkE1yNJrADyaYhFt34vCjmP1DhN57dDoSA7z3pDgNuClkY/CTAwkDLANkXgmlKD8tP3Bly7Yh4aiQzG2ZtBiCo+IRRTL/HDirAwLESPWF8/jXONZDRPtoUiW+OC2W7QSkgNlWw98o7NGpQ6KwwuIadNRKuoozcxspbJOAzS39Dr2PzOfvevpl8MN0l6EiEznZfS2j3sYC2/epi+RadwKPfRkFxBenX2nuDQkLtwVi53Ez49cQnw9V7pF6iR9SeS8WzinVHZnA=',NULL,NULL,NULL,NULL,1798916626857,NULL);
INSERT INTO "hookline_webhooks" VALUES('wh_01a2d7c959a93f5ef1c3ce9655','globex',NULL,NULL,NULL,1798916626857,1798916626857,'[]','{"waitsMs":[3600000],"maxAttempts":2,"jitter":0.0,"timeoutMs":15000,"retryOn":["5xx","408","429"],"maxRetryAfterMs":86400000,"pauseOnGone":false,"maxElapsedMs":32400000,"backoff":"fixed"}','envelope','{"url":"http://127.0.0.1:8000/filtered","secretUrl":false,"eventTypes":["filtered"],"channels":["blue"],"filter":{"data":{"z":{"$gte":1}}},"retryPolicy":{"waitsMs":[3600000],"jitter":0,"maxElapsedMs":32400000},"description":null,"ownerLabel":null,"escalationEmail":null,"escalationUrl":null,"escalationNote":null,"headers":{},"maxConcurrency":20,"rateLimitPerSecond":null,"confirmReplay":false,"ordered":false,"circuitBreaker":false,"signatureSchemes":["standard"],"payloadFormat":"envelope","batch":null,"apiVersion":null,"customSignature":null,"method":"POST","contentType":null,"successOn":[],"auth":null,"tls":null,"destination":null,"expiresAt":null,"externalId":"ours-1","metadata":{},"transformation":null,"transformationDisabled":false}','G2dYDWW5hKwPjefkRDPkkBZEeiRMULfrt8i4KZLK+XewnUqWJi8vtJ8yJ+v+EbhUyB5XdMhWFXoMY/srBMU+Q7WoovN8eDDLTZjlSc+hN/xLyFZdMdbikfWm8BZ7pPqR0FNF2kVebza6Lojgf6ZjIXO7AzC0iTBlnsNsg6otus5P3ED+T68IHfDz1nVoycwGzF5Z3pNTR1G4K2yEU+/eDELc0jWXnuAHSSIi61gAWc8Lj9YBM3zSySwDSsB7EdxZ+5U/jELfxZGoL6As1Qg=',NULL,'ours-1','{"event_types":[],"channels":["blue"],"filter":"{\"data\":{\"z\":{\"$gte\":1}}}"}',NULL,1798916626857,NULL);
INSERT INTO "hookline_webhooks" VALUES('wh_01a2d7c959a93f5ef1c3ce9659','globex',NULL,NULL,NULL,1798916626857,1798916626857,'[]','{"waitsMs":[3600000],"maxAttempts":2,"jitter":0.0,"timeoutMs":15000,"retryOn":["5xx","408","429"],"maxRetryAfterMs":86400000,"pauseOnGone":false,"maxElapsedMs":32400000,"backoff":"fixed"}','envelope','{"url":"http://127.0.0.1:8000/authorised","secretUrl":false,"eventTypes":["authorised"],"channels":[],"filter":null,"retryPolicy":{"waitsMs":[3600000],"jitter":0,"maxElapsedMs":32400000},"description":null,"ownerLabel":null,"escalationEmail":null,"escalationUrl":null,"escalationNote":null,"headers":{},"maxConcurrency":20,"rateLimitPerSecond":null,"confirmReplay":false,"ordered":false,"circuitBreaker":false,"signatureSchemes":["standard"],"payloadFormat":"envelope","batch":null,"apiVersion":null,"customSignature":null,"method":"POST","contentType":null,"successOn":[],"auth":{"type":"oauth2","tokenUrl":"http://127.0.0.1:8000/token","clientId":"app","clientSecret":"********","scopes":[],"audience":null,"clientAuth":"basic","extraParams":{}},"tls":{"ca":"-----BEGIN CERTIFICATE-----\nMIIByDCCAW+gAwIBAgIUaYFyL5KgXFBS3zIBI8gZsrOy0NIwCgYIKoZIzj0EAwIw\nQDEXMBUGA1UECgwOdHJ1c3RtZSB2MS4yLjExJTAjBgNVBAsMHFRlc3RpbmcgQ0Eg\nI3lrTmgzSVpZM0gwM0lRZ1YwIBcNMDAwMTAxMDAwMDAwWhgPMzAwMDAxMDEwMDAw\nMDBaMEAxFzAVBgNVBAoMDnRydXN0bWUgdjEuMi4xMSUwIwYDVQQLDBxUZXN0aW5n\nIENBICN5a05oM0laWTNIMDNJUWdWMFkwEwYHKoZIzj0CAQYIKoZIzj0DAQcDQgAE\nX1WIvOmUOStz4lQt8FpF+N66N3kNQOn+WLHyGldvV8noH+a9+UN3aNZGiEcGnnXV\nKI9M8y1E9YkE8zkl71lcZaNFMEMwHQYDVR0OBBYEFCgEF079hXcBFAR2AcVsSfjP\nwNjoMBIGA1UdEwEB/wQIMAYBAf8CAQkwDgYDVR0PAQH/BAQDAgGGMAoGCCqGSM49\nBAMCA0cAMEQCIH0ERCYxNjK/m4raJapphn8x49Ete5F4W5+RW+ZhSibyAiBz8kPM\nB9rXAtFpxt4hM1nb1JMd2dg4UDI1cob9Fq/ZcQ==\n-----END CERTIFICATE-----\n","clientCertificate":"-----BEGIN CERTIFICATE-----\nMIICLzCCAdWgAwIBAgIUbhkYVeVTfyhrKEy5ubVRcKjRBKEwCgYIKoZIzj0EAwIw\nQDEXMBUGA1UECgwOdHJ1c3RtZSB2MS4yLjExJTAjBgNVBAsMHFRlc3RpbmcgQ0Eg\nI3lrTmgzSVpZM0gwM0lRZ1YwIBcNMDAwMTAxMDAwMDAwWhgPMjA5OTAxMDEwMDAw\nMDBaMEIxFzAVBgNVBAoMDnRydXN0bWUgdjEuMi4xMScwJQYDVQQLDB5UZXN0aW5n\nIGNlcnQgI0NmQ3R2RUpSUDB2dWdSUzEwWTATBgcqhkjOPQIBBggqhkjOPQMBBwNC\nAATyib+BGWhlcVU05XIsv/ZKkiTlAfJwpJ9unSam0nQ3e24Zxl/5Vch7YGURzuX2\nhm1RBgqDSSRYF0AseaqzlEnVo4GoMIGlMB0GA1UdDgQWBBSM0sZ0+I1IYGODd7JC\nyYV8dKAqDzAMBgNVHRMBAf8EAjAAMB8GA1UdIwQYMBaAFCgEF079hXcBFAR2AcVs\nSfjPwNjoMBkGA1UdEQEB/wQPMA2CC3NlbmRlci50ZXN0MA4GA1UdDwEB/wQEAwIF\noDAqBgNVHSUBAf8EIDAeBggrBgEFBQcDAgYIKwYBBQUHAwEGCCsGAQUFBwMDMAoG\nCCqGSM49BAMCA0gAMEUCICjdGW6+nNOF7X6s33CRiaueY5dXfLG3kC7amQE4nIy3\nAiEAhBn5x/uYePAKTeHaPS61/S6VIDjfM0H51kzSa8JZGoM=\n-----END CERTIFICATE-----\n","clientKey":"********"},"destination":null,"expiresAt":null,"externalId":null,"metadata":{},"transformation":null,"transformationDisabled":false}','6clMrKxSjbP6xc3BasZIr4t/Ey6K3ThKDW3oBJUTqF775xfyJ+F4HBznGjsZgte1HvFjnrB94m1sjj/7cklI+FxEOiVYY7U61Mi7rWq+QZnCW+FUDhUdm/0A5py9ReuEMzOgy3wX7y1zZYZnIRwQ8QtF2ssBUNnOHhy/3ZsE4F+LjEZpuYOoDZ0wu8xXgHiY/k5yIyY7AVsaTbCQOPdPRBKIdM+ISC0HN29DqxkZBb5ZOBKaaY7/q9SbRBOuhr9bUDtm+Pv92TXRLDSQvQFBl3pyAabKR9qMsFSYiXQwJ2e9kZ+pM2ALGvzb7y1pXljVpLwrio3BBzHtOufOesaLS+3AgE/wH6SWNiVkpTFWhxW11W8/LEve0hqnJvlspjro5BUHcriVFjEZ8km3fR4/iE6wew0bHrOQwTOY/cnbtre/jezLoDxxVBCPL0lhJh2lEGHlVCKgJyWKeFGiZBTvR9OlZQMsO8txyAQh/0pMYfRSPjx5Q+8uYmDPtq0U5wrO3IVPN5ZwX86MNpp8N/BcA9Bs6aSKg2KGta/9ojt1GqFCb6ieoavtuJNcytVHexjejFixdX9nTi5RoOtNI4kMwsXGUbIKPSWIXAYarePQpS8rYK/+x8ZieuhKrKwxlQFL/lddtzihAkZJKjlIK9ibL85QqDu+zFU/69NSoE2Wvl7nogwu3XSHlvqTdcgOSAi13z3POI3oGTgj+yXiuG6/kmOqDVfDcowUoA7kFg1047qMCfgiThLohDQ94qHu+7g3EZzT7vt03FTZ8BOSmst/Y1q/xebeA4WI25c7Uvr2xb7QpCHAOM0VtKr4b5cmkTeXQSulobYVw34wtRFg9+TJUBoucvBQEGVZvENV8n0vcU6+1DCFR4IaZHL7oW9RLpvJnHxM0zcaaJ4N4aFlduAt7IB2tZFr8ei3BuAFRynlFnycFylBnJ3FzjbdCuVAk2qAa2si+nHaNhZmaPbtVhLwmNW857w8ZNp5wcVZoSZzr2o4iVYbVH/gZ+mK4zSeFnodt1VQ+kkG7zgb16/CBUEZ9Ufqx/eyDuAWcseTqf+Ag8U+zDIpExwc1SmrFJ8gbQ85FNd3WFFiLxgSRztRzUQbKLExWavlWPjCvyxxpkwzh6E6tGlNOQruK1ha6GiEMINKPJ16jX1S4f4EHg6gGPyRF3SYI2Vs4qRgNDRe9QlBRhGscbiaeW4k8BY/5yoPmn7VS9cSrngo3kPpGfHlmWqP8oNm38jDhVQyB4QE0jrtyxYWkAcA52slWZ8vSRk6cS4OUNqlUbfwmWysVqJgln1GV8NXczpfCA7SDpGofqNsUGbenAYWDD3oTwuEgqCVT+1m0pjb9bk81VxonhV5IHqMaIzSRvy9/yA58wuyaxsxFS1KOwChMkxyyJ7npCtekpDGHdH9Iq8nic3AWHh0QErxLdVRd0YIldT7HZ/N50NXqZ9wCJMY9SKUD6vPUswiXV/O/q0GBnoePGidtML6ozb4mOAxqs9Sx81PrTvRKUFgsHtiwNMu2rs3RscKI17YAkWFqRaJ/0hr2M1y5rPI5IQrLSIeRSFYq5iHig446/pDKA/PmZhkaBc5WTJ/La46yGvJ0DpE5a9b9JIon1OO5kSOCqp2IPfdu5UG4BcigwvyshIGe6HbYJ51S7FlO/NDzfMG624fyO1bydva9zrE0KiZD6OUSFxU3k7ACiQmoySYCA5N3EPI2r5rBylMOhe77p+MgluG4KOK/wySXPEMRBfcv7LbFdePDTv6r5A2NypERQk9N9tTEUjwVKhlGtYYOzhRW/o4Cl0gjoZX4dK6xjLcmtZ3LfXgIhYcmBNLiDuhDpONCNpNdt8q/kJBxN41mu0TeJl24vIfeQdcygPIfsQnJUNVmY1PWTn1Fn8TxrVAYYSerd1gdC5Dheq731jIUMSJJ+e0vU2WNWyV1vTDVpa8tJAhIv8/Ou0yZswqIoalM8GQCwaaHF6nJBboD+eVKJMRX4sYAOGmctexWcJbg28Yk/QnyF5pKqiuMPre0H4IpKGVySyilMX5HYAdyr37HIW58GRYIjEawxyNRQZRuqdCOy1tzcWys/WUYLkQ2w7Gdf3KJDR78W7qsYMDslUZeuDa84y8RmmTQ+/jb7UFfCh01OZW2rx3cQShHgulCtD/2VYUKZd0x3D7SoNcU3Czbkm/Vw9bjZLZtSqIrH1u5hjp5RjVmnigiyn/T/0MR/W8hRa/bBWTJst/mKag0177g/js8bdcG6jpy2Iv4S/lzXD48f6uRHit/Mx3b/NbejLXC4SiDsJimNcscWrKVuKSf5Xt/WcObKxHrDlLxHLPIgVLpzAzVAO1IrVAplEl3VyAmQxY2+xro1fj8Lda3mo2A4yijrIRiUHwYTYZIETS264XOMfcS6FuNGQDg/sb9XO6SuV3oybgjCxvXiSmoqrTeVghZoH3QZPCe+mds7776d+V0bVWCI9SwlZMrVNdLwTBTuMB1nGGfRmhS0r3dJkKhEWuEmYAeCja+3Z4ouqlhO1zzG8PTrm29T2+IcmnA+zby7UcdPWFuyYpyUg4CA9WpCk4xbFNsd7aYCAeBD6RAFdS7iora5jHvbIRpbX2lX5lg0pdPtg+mFvKTmjTaffK+PTkTW2I6Q4kcA9TDNQbe3IL/74GcoFGkXOr1L94aGzv4dBA870yIYewe+Kz8EGbZwCiWgLM6qciia42dx0tv4jePR/JoRw0bJ+zWbA5izoXdDv469ZuEcGmJxekhYxhS6DQhOSyyIxxnDywQWiou4xbtmx2KfgPWON6vs7/UIGn9AAAFjV8qLhvfebPAa1IQMKZyPeb1JUd4+a7Za9sXErmrrkOrkdly1UNFKU8pYP9e/tqkbp/BQ8+01XoAws2mpoV8SrHVv289ozznsrKIewDoAr2fq4Hj+fzA1UmRLw=',NULL,NULL,NULL,NULL,1798916626857,NULL);
INSERT INTO "hookline_webhooks" VALUES('wh_01a2d7c959a93f5ef1c3ce965d','globex',NULL,NULL,NULL,1798916626857,1798916626857,'[]','{"waitsMs":[3600000],"maxAttempts":2,"jitter":0.0,"timeoutMs":15000,"retryOn":["5xx","408","429"],"maxRetryAfterMs":86400000,"pauseOnGone":false,"maxElapsedMs":32400000,"backoff":"fixed"}','envelope','{"url":"http://127.0.0.1:8000/********","secretUrl":true,"eventTypes":["shaped"],"channels":[],"filter":null,"retryPolicy":{"waitsMs":[3600000],"jitter":0,"maxElapsedMs":32400000},"description":null,"ownerLabel":null,"escalationEmail":null,"escalationUrl":null,"escalationNote":null,"headers":{},"maxConcurrency":20,"rateLimitPerSecond":null,"confirmReplay":false,"ordered":false,"circuitBreaker":false,"signatureSchemes":["standard","svix","custom"],"payloadFormat":"envelope","batch":null,"apiVersion":null,"customSignature":{"algorithm":"sha256","signs":"{id}.{body}","encoding":"hex","key":"text","headers":{"X-Signature":"{signature}"}},"method":"PUT","contentType":"application/vnd.acme+json","successOn":["409"],"auth":null,"tls":null,"destination":null,"expiresAt":null,"externalId":null,"metadata":{"team":"billing"},"transformation":null,"transformationDisabled":false}','y8vGBsXTyBZ9zmOPAYe7YdjV8qbZ4w0/qvValBiWqcyuktf4wI9OrZvAyd1wVs6b9dGYdU1Lm7b/oqAOi8BAB+ON0ToJe7TyIbYT5lpE8Rdm1GK4EXFRFqvN5nIBHDwRZlueoIxVu12X+WJvOkJ6zHEHBbidsqElbS0Uu6/rxPJdgN31KP5jcnTV5DygGhnDOxHwWH23gxL52xokVirqnmN/C/rm3BeVsBZE8j9RPWRFverw6GTlxmjRSH2RRi4rkiGMStOCWS9x9M6k',NULL,NULL,NULL,NULL,1798916626857,NULL);
INSERT INTO "hookline_webhooks" VALUES('wh_01a2d7c959a93f5ef1c3ce9661','globex',NULL,NULL,NULL,1798916626857,1798916626857,'[]','{"waitsMs":[3600000],"maxAttempts":2,"jitter":0.0,"timeoutMs":15000,"retryOn":["5xx","408","429"],"maxRetryAfterMs":86400000,"pauseOnGone":false,"maxElapsedMs":32400000,"backoff":"fixed"}','envelope','{"url":"http://127.0.0.1:8000/held","secretUrl":false,"eventTypes":["held"],"channels":[],"filter":null,"retryPolicy":{"waitsMs":[3600000],"jitter":0,"maxElapsedMs":32400000},"description":null,"ownerLabel":null,"escalationEmail":null,"escalationUrl":null,"escalationNote":null,"headers":{},"maxConcurrency":20,"rateLimitPerSecond":null,"confirmReplay":false,"ordered":false,"circuitBreaker":false,"signatureSchemes":["standard"],"payloadFormat":"envelope","batch":null,"apiVersion":null,"customSignature":null,"method":"POST","contentType":null,"successOn":[],"auth":null,"tls":null,"destination":null,"expiresAt":null,"externalId":null,"metadata":{},"transformation":"function handler(webhook) { webhook.payload = {text: webhook.payload.s, n: Math.random()}; return webhook; }","transformationDisabled":false}','0+76h/aad81X1NhoTOvGsr/8QM0bPW0Ox7EexG+SL5j5Ijo0zJqIsUEyRLkpjRidBFva3r1xOdjYjOgKY1aWw0VozM4eCdgzZPuK3fzt8j36B7NpO9uw6d4OGNE5Bnai2onwjiyfbo9Ztjl4pEnsgFEdku2Hl4rj3AxsOFH0BMx5R6g2+zeSVqB+Dma4FPenjzIjtt192ahjgZkUXjJrt1lkk/LiTCHjBxQ1MzPwPpmO3PoRhNH89/XEiu6FAPnbT7+bWQp66jcABQ==',NULL,NULL,NULL,NULL,1798916626857,NULL);
INSERT INTO "hookline_webhooks" VALUES('wh_01a2d7c959a93f5ef1c3ce9666','globex',NULL,NULL,NULL,1798916626857,1798916626857,'[]','{"waitsMs":[3600000],"maxAttempts":2,"jitter":0.0,"timeoutMs":15000,"retryOn":["5xx","408","429"],"maxRetryAfterMs":86400000,"pauseOnGone":false,"maxElapsedMs":32400000,"backoff":"fixed"}','envelope','{"url":"http://127.0.0.1:8000/sqs","secretUrl":false,"eventTypes":["sqs"],"channels":[],"filter":null,"retryPolicy":{"waitsMs":[3600000],"jitter":0,"maxElapsedMs":32400000},"description":null,"ownerLabel":null,"escalationEmail":null,"escalationUrl":null,"escalationNote":null,"headers":{},"maxConcurrency":20,"rateLimitPerSecond":null,"confirmReplay":false,"ordered":false,"circuitBreaker":false,"signatureSchemes":["standard"],"payloadFormat":"envelope","batch":null,"apiVersion":null,"customSignature":null,"method":"POST","contentType":null,"successOn":[],"auth":null,"tls":null,"destination":{"type":"sqs","region":"eu-west-1","accessKeyId":"id","secretAccessKey":"********"},"expiresAt":null,"externalId":null,"metadata":{},"transformation":null,"transformationDisabled":false}','LOCkF+9zn5AlCCQAiMZjWXmV17tQy+HsCZP9wff7E6NyI6z4pLCRxAgky85gRf920VpjrISQW13RRBCZtYDsUBV4XF1C6oaCXFl3ZN5Om1ISDyrWYBpKCql4LCsYWBrDX4GnbeY5vX4nX3LO8RR912sQl+iEr4XFZqB3Y7rGTm3mIGH0xwbxmO95P06t+UyWezI8pKl9rqQB67y0ThMXwyN4uX3PW+KjV52Brh9gDYHnej7vFxcqb7B8ALacA1URmnURe9ou7yWSTpn8wX9ChIRtxY4ptFRKi+Rl5ozhcWSlRGeZpVaVc4yOlnoz3Dg8hzTzKmpYGkvND0PXnSm4jlbRjl9zcag/bdL9eswTQnCwATSJN9DrhBhuT5bY7vw14nigJo9VUg==',NULL,NULL,NULL,NULL,1798916626857,NULL);
INSERT INTO "hookline_webhooks" VALUES('wh_01a2d7c959a93f5ef1c3ce966a','globex',NULL,NULL,NULL,1798916626857,1798916626857,'[]','{"waitsMs":[3600000],"maxAttempts":2,"jitter":0.0,"timeoutMs":15000,"retryOn":["5xx","408","429"],"maxRetryAfterMs":86400000,"pauseOnGone":false,"maxElapsedMs":32400000,"backoff":"fixed"}','envelope','{"url":"http://127.0.0.1:8000","secretUrl":false,"eventTypes":["eventbridge"],"channels":[],"filter":null,"retryPolicy":{"waitsMs":[3600000],"jitter":0,"maxElapsedMs":32400000},"description":null,"ownerLabel":null,"escalationEmail":null,"escalationUrl":null,"escalationNote":null,"headers":{},"maxConcurrency":20,"rateLimitPerSecond":null,"confirmReplay":false,"ordered":false,"circuitBreaker":false,"signatureSchemes":["standard"],"payloadFormat":"envelope","batch":null,"apiVersion":null,"customSignature":null,"method":"POST","contentType":null,"successOn":[],"auth":null,"tls":null,"destination":{"type":"eventbridge","region":"eu-west-1","accessKeyId":"id","secretAccessKey":"********","eventBus":"b","source":"s"},"expiresAt":null,"externalId":null,"metadata":{},"transformation":null,"transformationDisabled":false}','wjDvIxMLaJP/fa5qtGWelSFSo5r306GUOhFbj7oAKi8HZ4a9b3XPF1Zt0ZnNMCq3n75VAjWFRwx40/s1kvdYpTos5MyZ1/rSLAdd3XKaiZayz//1QoTWRwpZFfha+E/fz3KV++WD+Df7nS7d4e4TsSwfSLYVRix+iO+gy3hOkjY/wfpVZR9T39p2lAYe/ZvPNEVZzAnSOjVqQ5BdJUmym91qD8czCeO4heZOXjrOeizLsCJyxyHsxf4r72Whec5UeIojMwW8RYBToegkK4HSkUhLWU8P9l9uvFFOko5HQZxysNhAXQb+cwI1yFNXIof15/0LYhjkCvY9++brpCJ9HicNAOZhgxQADS9ilXKj+UAOC+xFuWXWUwiY9v4QOrP4EZ3eFG72VhY1eUdiAkLzyb/QK57f2wvgs8PIwm5Qlg/pEyC73FzI',NULL,NULL,NULL,NULL,1798916626857,NULL);
INSERT INTO "hookline_webhooks" VALUES('wh_01a2d7c959a93f5ef1c3ce966e','globex',NULL,NULL,NULL,1798916626857,1798916626857,'[]','{"waitsMs":[3600000],"maxAttempts":2,"jitter":0.0,"timeoutMs":15000,"retryOn":["5xx","408","429"],"maxRetryAfterMs":86400000,"pauseOnGone":false,"maxElapsedMs":32400000,"backoff":"fixed"}','envelope','{"url":"amqp://user:********@127.0.0.1:8000/","secretUrl":false,"eventTypes":["rabbitmq"],"channels":[],"filter":null,"retryPolicy":{"waitsMs":[3600000],"jitter":0,"maxElapsedMs":32400000},"description":null,"ownerLabel":null,"escalationEmail":null,"escalationUrl":null,"escalationNote":null,"headers":{},"maxConcurrency":20,"rateLimitPerSecond":null,"confirmReplay":false,"ordered":false,"circuitBreaker":false,"signatureSchemes":["standard"],"payloadFormat":"envelope","batch":null,"apiVersion":null,"customSignature":null,"method":"POST","contentType":null,"successOn":[],"auth":null,"tls":null,"destination":{"type":"rabbitmq","exchange":"e"},"expiresAt":null,"externalId":null,"metadata":{},"transformation":null,"transformationDisabled":false}','qgIHTRnEulsfmGayt99K1y/op8BQIdqb8SFoSZNysqCDlZRF5xXudy6iAeQv8aMEtg8c7bsI2rmhVltyovciU7SclG4z9gSejekgHXkI/HTDVA8UsTnxajiMXU3BeWQmSSjpsxg6+itdXHlLEluxFtO76WaDhoBGRFa8k4Yyk4+Ht2C1vf65LYAyjtwuC6f9T9Z5R/IkWWvbQ2vNxLZVWXxEJlPSOXjVGHQ8vbseB+L7EE46Uy1JU2u7xJ3gITczvId0w8zfXcUqhl10qYUDrA==',NULL,NULL,NULL,NULL,1798916626857,NULL);
INSERT INTO "hookline_webhooks" VALUES('wh_01a2d7c959a93f5ef1c3ce9672','globex',NULL,NULL,NULL,1798916626857,1798916626857,'[]','{"waitsMs":[],"maxAttempts":1,"jitter":0.0,"timeoutMs":15000,"retryOn":["5xx","408","429"],"maxRetryAfterMs":86400000,"pauseOnGone":false,"maxElapsedMs":75000,"backoff":"none"}','envelope','{"url":"http://127.0.0.1:8000/exhausted","secretUrl":false,"eventTypes":["exhausted"],"channels":[],"filter":null,"retryPolicy":{"waitsMs":[],"jitter":0},"description":null,"ownerLabel":null,"escalationEmail":null,"escalationUrl":null,"escalationNote":null,"headers":{},"maxConcurrency":20,"rateLimitPerSecond":null,"confirmReplay":false,"ordered":false,"circuitBreaker":false,"signatureSchemes":["standard"],"payloadFormat":"envelope","batch":null,"apiVersion":null,"customSignature":null,"method":"POST","contentType":null,"successOn":[],"auth":null,"tls":null,"destination":null,"expiresAt":null,"externalId":null,"metadata":{},"transformation":null,"transformationDisabled":false}','WAh2TCCwCvKkeQUr5VfSoNIuRoOkLYWffajEZVsA8ocS8w6oa+Dk5NrBInexS4wlkSHUNuAL2zk/lZpJTRqctwb35RXFPJPDjvaa2as1xGBPezY+XL8gbBUMCfNKxsPK/chXNAqSco+4dXwa5mjLMFeGbBwGXgf7L0Wmw1oiMq9uO4EXCBYNY1GZCFUHrtmwNb/YCQRPm+t1uVsk5GcuDaCOjARwSDxx511Vt3aHj4nkA3Ada3HxM6BRyloOCb6b0mJCJ78powOPuP8pItRu',NULL,NULL,NULL,NULL,1798916626857,NULL);
INSERT INTO "hookline_webhooks" VALUES('wh_01a2d7c959a93f5ef1c3ce967c','globex',NULL,NULL,NULL,1798916626857,1798916626857,'[]','extended','raw','{"url":"http://127.0.0.1:8000/sent","secretUrl":false,"eventTypes":["sent"],"channels":[],"filter":null,"retryPolicy":"extended","description":null,"ownerLabel":null,"escalationEmail":null,"escalationUrl":null,"escalationNote":null,"headers":{"X-Key":"********"},"maxConcurrency":20,"rateLimitPerSecond":50.0,"confirmReplay":false,"ordered":false,"circuitBreaker":false,"signatureSchemes":["svix","standard"],"payloadFormat":"raw","batch":null,"apiVersion":null,"customSignature":null,"method":"POST","contentType":null,"successOn":[],"auth":null,"tls":null,"destination":null,"expiresAt":null,"externalId":"sent","metadata":{},"transformation":null,"transformationDisabled":false}','EcV2FHSSS8004UzVi8gLfwxdYoH9APMl0WocOF3KS/PbP5yrRxKiAti636wxwcu1DYoyQHcibNWxekn4dbul4LySk9DZb6De4vVddoBXiBFwCZ8oVOGfB4+fDXHrye3clVgP9sE0AOjFkVtcJH9c3t+iG92OxArfPztlzXxEO1R/ZKDDa2NDLa4tKuXGT5UVk2rZYp0EDpjsjn38bXgLnSBOjyiA9OHRrlh5cUE3BwPSyNXpjd6eFjTAwGMCZdJMVwdvtgk9A6acdwMERyGvVxcaUS7HjpToBz0u6LorXL5dmq9wCcWBZvUDinHI6xiYujPKkXADyX0jIwzN9T+rVKVFI7DOLscHI0AKFSw55qwFji6rXaa5v58jF3HikACYDyamLN45WkL2f6hqBHwJSNk1BKDGrVaDTeW6fzt2O88=',NULL,'sent',NULL,NULL,1798916626857,NULL);
INSERT INTO "hookline_webhooks" VALUES('wh_01a2d7c959a93f5ef1c3ce967e','globex',NULL,NULL,NULL,1798916626857,1798916626857,'[]','extended','raw','{"url":"http://127.0.0.1:8000/switched-off","secretUrl":false,"eventTypes":["switched-off"],"channels":[],"filter":null,"retryPolicy":"extended","description":null,"ownerLabel":null,"escalationEmail":null,"escalationUrl":null,"escalationNote":null,"headers":{"X-Key":"********"},"maxConcurrency":20,"rateLimitPerSecond":50.0,"confirmReplay":false,"ordered":false,"circuitBreaker":false,"signatureSchemes":["svix","standard"],"payloadFormat":"raw","batch":null,"apiVersion":null,"customSignature":null,"method":"POST","contentType":null,"successOn":[],"auth":null,"tls":null,"destination":null,"expiresAt":null,"externalId":"switched-off","metadata":{},"transformation":"function handler(webhook) { webhook.payload = {text: webhook.payload.s, n: Math.random()}; return webhook; }","transformationDisabled":true}','jSUKbUb8xQmxT3pgVR8CGH6OxQPIlWhZvrwrBzY1Je65cTOOqnTFdO3EGYYBxsbRcZvsxVGLaiaVadGuLIvtkM9/mUDCTxqyHrAZUtp5srAnt1fiP1XODCc3i7NnB+doJF0gpri+1ISWk5Fn2Ze+dZ8zNn6uBKLnWgo7pprDXrCslj2+OvUD/7RJAtaFMK/WXM2xBIdgMV/x+TUwRR18YXR4ZYCed/g1jC2XOouS3RIvS1AvZCFkXq6dalU73Wk0VCxnJJwG5STP50JxkRaaYq2tnWxg2i3HEA4OQhbAfK4=',NULL,'switched-off',NULL,NULL,1798916626857,NULL);
INSERT INTO "hookline_webhooks" VALUES('wh_01a2d7c961797f5f19cba4ecb9','globex',NULL,NULL,NULL,1798916628857,1798916628857,'[]','{"waitsMs":[3600000],"maxAttempts":2,"jitter":0.0,"timeoutMs":15000,"retryOn":["5xx","408","429"],"maxRetryAfterMs":86400000,"pauseOnGone":false,"maxElapsedMs":32400000,"backoff":"fixed"}','envelope','{"url":"http://127.0.0.1:8000/versioned","secretUrl":false,"eventTypes":["versioned"],"channels":[],"filter":null,"retryPolicy":{"waitsMs":[3600000],"jitter":0,"maxElapsedMs":32400000},"description":null,"ownerLabel":null,"escalationEmail":null,"escalationUrl":null,"escalationNote":null,"headers":{},"maxConcurrency":20,"rateLimitPerSecond":null,"confirmReplay":false,"ordered":false,"circuitBreaker":false,"signatureSchemes":["standard"],"payloadFormat":"envelope","batch":null,"apiVersion":"2026-06","customSignature":null,"method":"POST","contentType":null,"successOn":[],"auth":null,"tls":null,"destination":null,"expiresAt":"2099-01-01T00:00:00Z","externalId":null,"metadata":{},"transformation":null,"transformationDisabled":false}','ge9ZeWmJOlu8UQyAhc7S35iuZPy5naVxO38X4oh1oTm+nsfrTxFV+xZ6gravOvAsd966vZlw17yaMOvq8q4dvlk0eKcATwFVa6nxl8EQitRM0gBR21Y1QD+xHYh5HHDJhlqPRZvvPEAli86Ieqx5FVi7JzcDRpyeXniO7ETwv2rJiQ6eKV+Ab6j001GoLbBgXBe5IF0hzZYrwi9PQYtvehd11wg6DoZNURDIRtAt6LUKGQ0cQ62xxqeqwAd+X5V9kmGGyS1ZhlxMIyVgcA2c',NULL,NULL,NULL,'2026-06',1798916628857,4070908800000);
INSERT INTO "hookline_webhooks" VALUES('wh_01a2d7c961797f5f19cba4ecbd','globex',NULL,NULL,NULL,1798916628857,1798916628857,'[]','{"waitsMs":[3600000],"maxAttempts":2,"jitter":0.0,"timeoutMs":15000,"retryOn":["5xx","408","429"],"maxRetryAfterMs":86400000,"pauseOnGone":false,"maxElapsedMs":32400000,"backoff":"fixed"}','envelope','{"url":"http://127.0.0.1:8000/batched","secretUrl":false,"eventTypes":["batched"],"channels":[],"filter":null,"retryPolicy":{"waitsMs":[3600000],"jitter":0,"maxElapsedMs":32400000},"description":null,"ownerLabel":null,"escalationEmail":null,"escalationUrl":null,"escalationNote":null,"headers":{},"maxConcurrency":20,"rateLimitPerSecond":null,"confirmReplay":false,"ordered":true,"circuitBreaker":false,"signatureSchemes":["standard"],"payloadFormat":"envelope","batch":{"maxEvents":10,"maxWaitMs":0,"maxBytes":1048576},"apiVersion":null,"customSignature":null,"method":"POST","contentType":null,"successOn":[],"auth":null,"tls":null,"destination":null,"expiresAt":null,"externalId":null,"metadata":{},"transformation":null,"transformationDisabled":false}','WVS4cmwt97HkIFsp1wwKWEmfCopT/cxkr2JzsnHOUmk3+F7ipwufMprlIf7YPv425GT4futV6QLVLEr1tuOYTrH5wxs+lhYv0W+6HU8OoD1v9QfeeUiA9iYBtfaP9PMtM2WzefdVKSQQuBGpgAYp4a13AfAT3dzSSD8BkGUV4EjFji6OG0ucvYdv3FM+R5TGwsokb2oR9nHvegUoJjqVXx8mTHboOspMkE9+TJtzq/CD3Yc3uetOSWpxL03vX1+0e66ch2Rd/RRBao4vTg==',NULL,NULL,NULL,NULL,1798916628857,NULL);
INSERT INTO "hookline_webhooks" VALUES('wh_01a2d7c961797f5f19cba4ecc5','globex',NULL,NULL,NULL,1798916628857,1798916628857,'[]','{"waitsMs":[3600000],"maxAttempts":2,"jitter":0.0,"timeoutMs":15000,"retryOn":["5xx","408","429"],"maxRetryAfterMs":86400000,"pauseOnGone":false,"maxElapsedMs":32400000,"backoff":"fixed"}','envelope','{"url":"http://127.0.0.1:8000/bucket","secretUrl":false,"eventTypes":["s3"],"channels":[],"filter":null,"retryPolicy":{"waitsMs":[3600000],"jitter":0,"maxElapsedMs":32400000},"description":null,"ownerLabel":null,"escalationEmail":null,"escalationUrl":null,"escalationNote":null,"headers":{},"maxConcurrency":20,"rateLimitPerSecond":null,"confirmReplay":false,"ordered":false,"circuitBreaker":false,"signatureSchemes":["standard"],"payloadFormat":"envelope","batch":null,"apiVersion":null,"customSignature":null,"method":"POST","contentType":null,"successOn":[],"auth":null,"tls":null,"destination":{"type":"s3","region":"eu-west-1","accessKeyId":"id","secretAccessKey":"********"},"expiresAt":null,"externalId":null,"metadata":{},"transformation":null,"transformationDisabled":false}','OTcvDrsWTZUHvS63EF/WMxgA6Uw3m0tdSYTleZ3YMDbx4N5ARhGM6/UOXe6UpbVNzKLo7YHX9y5bcUz1X2x4ejjp0ScnM95S2Oi7S618bjxB/mzMl/7Ui+AEWjg7ep61o8MeF4pfpS3ZPHf4tDLxJ5kmCsbVtRbr8qWwmKelD8yutdmTUCXqkPP0p0ZWglxdgPHDSZRyNHkXYgoWhxLryS9YhV0+IVu4E+VBNdY9ojk6l181B8VIn8SM8xeSiVWOnmNTCDLsO4b9B53NcirVZjDT06Yf7AL00OQWNrHvbranvKbQpoB1+DEapLrf4RZ9Y2fVc4V7bCGii5Rn/jjubYGAlFHnIRbRbvBvufBo/RS1mHelTe6yN4/x18pKGGzaUfc6AEWlvWpr',NULL,NULL,NULL,NULL,1798916628857,NULL);
INSERT INTO "hookline_webhooks" VALUES('wh_01a2d7c961797f5f19cba4ecc7','globex',NULL,NULL,NULL,1798916628857,1798916628857,'[]','{"waitsMs":[3600000],"maxAttempts":2,"jitter":0.0,"timeoutMs":15000,"retryOn":["5xx","408","429"],"maxRetryAfterMs":86400000,"pauseOnGone":false,"maxElapsedMs":32400000,"backoff":"fixed"}','envelope','{"url":"http://127.0.0.1:8000/v1/projects/shop/topics/events","secretUrl":false,"eventTypes":["pubsub"],"channels":[],"filter":null,"retryPolicy":{"waitsMs":[3600000],"jitter":0,"maxElapsedMs":32400000},"description":null,"ownerLabel":null,"escalationEmail":null,"escalationUrl":null,"escalationNote":null,"headers":{},"maxConcurrency":20,"rateLimitPerSecond":null,"confirmReplay":false,"ordered":false,"circuitBreaker":false,"signatureSchemes":["standard"],"payloadFormat":"envelope","batch":null,"apiVersion":null,"customSignature":null,"method":"POST","contentType":null,"successOn":[],"auth":null,"tls":null,"destination":{"type":"pubsub","serviceAccountKey":"********"},"expiresAt":null,"externalId":null,"metadata":{},"transformation":null,"transformationDisabled":false}','Dyh+a5D7fZ3MlolnsBCMhprNDjp9ZN2TzXMkE50pdPbFvoTuEGmvFXmWgHvnumbdo4ZxYdrE29wBUCJXRHpTqvWpDdHjueXxpEAw51qy6dciabOFyoMB814HgtANJsksRfvp2N0hz9XFm8HZbDxt2pXzsJriu598J9COQllbWTY0+CNulTwqBvvck4paCu0B0SRP7Pj1hGG/h/Iw9m+tYOYhfFKydV1lL5hWadtqDGNLcYfdevo0bHLONiM12E7RWviklNfJ6Rg0qzo1z7zvvBgSj3BK5LYVF4vTmtCx3j9uuQzK5W1v+0CG8cKHvTqo4n4VA9fM7/6IFhDr4qqTz7vL+xrR1llnrhtArqBDob1gK8nTzsP+sP2PPTcsMz3dvzahGKDpDgG3FuUc+NwZg9k5WkxvG19r0Wzqt2oYRvinAglOqR+VA9F9Kf1CmqQVw/6e2urnsOpuvGgYj4mzGLWxEWen5GAMzI/68AnTKZWO/8XxzjuTPy1lQe9SPLcbFsWgTfn76gNqFAn+NHjtkjfF5q2TjXYQ9eNtnZti5rLb6r37ImaNpgo/z1xXU1/4/VfvXla6WNpDRP2ea+04GPSYYfB/2nb5cRuN8C+HJA4CeWBNhWJFQJqDC1WJO26IdgsYT3gp6QMxTQgxv/1YmzrDls4YXfnCYbIxhH7MnYp2Yzbj+XSzkpC3PcYqGFG6MjerxxTXw2rZCF3HRBPPtPxRe6gN36hFq0XwiEYyFszNibwkqd5zneaUV9jendrNJwgeARC6xeUv+CJjYdy35liQrfK6Vw9FWxQq0a+yXTGUHBTwmzoeBaXvduBcc+JjUAqEtvV1Y1gNjZHcyESfB6+znHIwR7mRFVs3O6IuEbqe9eEngGEq5DB0aHeWeNP+3mVDkAyeP+J0dKPL1PX+t/dMG0Q3GvBUiufXy7167gcLG4Vy0gaMPOrpcFn+B1PDUQD5EJsj2ZgpSkI1/qorJYGRlh3D34PaeYE07nFVlEHsA5weQujjVFxtP41TXe+v+L+QljjnrH5NY2btnsculRDkirUC9QsGkwWDRGc/zl/kSWK6PYf02bhn8LO58hhHBZQs+ZHJa9lRZj2HIEgvkNyDtYXqwQYCqI5juExvBlLaFgGEBz8StjiLmNyEeyB2UrmogCthWephePTaqew9kJ/D0zfK0HaDXjsvLRg65MAdUNf5PmpbOiBdDZ2mwl9Djo/BzwpcjDMX4I8Acw8rj89EIDDJ0BpSEFQD3MA5Lj/l4uk2QgPc4kgYJBJf+5kqcnXsVwJjYJXhHd4zINXVukp2UyGLLAPHiq8LnaumrxvaV4ER8xRhwkA23dE5N0xxBWLH8Y+A0cHFGarbUUxvVcLeJEkJ8U7m+Bu+mixXhqp7R00m9DMz0YLfPguu9RJhkVMPgoqfnZWSpVncJqUaIArJqokWlqAWfFNR/sf2hvvQ4kqV67tNeQqssqwJ4ezKqO+Dmhxcwq0fv6T18wBfMAhUy8wCGqFkT3pNWEv4Snuh2PHY/WkBEB0zYJxjrniXSR++94y2HcN1WsikqsuwhEoipQ6e0LPr2UukCv5nE7qByCxlEqmbdTPg/+edum5kgiBbc7tDGdpyclJWLI418kDaDRna4AxcQm4hqeNLGUJqiGoiNdICEZ3gCeZMOW6xuLwdO19QbNHBv1PAHTPcFNDrQbDBulgUL8L52v4XwQEjXenL6Yce3Qu4U90EP37LgJIEpRsL6t/r3AIEMv1YT7WOOCGZ5TcHJTvCnueIQmeAbFVJPESWzRnu0mjIeT8RE06K01muBawbuG4Te1IpbV0ZrvqkRKF6GoXHQdfHeD4lKM3Y9r0v+FqD13YS2XYM+rpKaLICmH8Xut9P+GtxupYAkhZHpeuj10WSQmVc8PfG9A4ezFeTC7e/xHhvMvwBEn7RxghM53szcmn7iZZS8xaZ7OJ1+vkWRqMy6FBrfSybLIi1RmbDc46Xmz/VFmum2BBbgU2ZW5K0EnUwFSVjeIt3EVQjjS01bg3XMQWdXVnbB0nVLVTBNkkaxsrVeSVt7dferU1eMbfyIcyG+SB2VKbwpze40JCnjn9eEbvCVT475B0pIZ3NVrfDNdoyUHh1MLTG2q+Q4Qsp3Q385b0cRPqRgJJDuUZXoxmKVr0IUMTfNMO+vh4dBTvR3UMNgFZLMFrX++E9hD3Ac1PqA0jdSq3LxJaYo6zEKZ2tj6QS6f1ErCOEHVseF3rSflaYkKAfFZAZN3caTu/MVzmKu6H2iVjFLvl+EAwlJ983UznH3WGA7zWau0l3ying36P+fGGcBCGT6dBVcXvyviuMD7wiYH+ZknarfO6i8g1nTTGMrs1qx5nSL8Wip7ugXYVamXZE2VMgGwlMbRc9cNtapM3C/QnFwD3MLZPqmkC0wQH6tXw/0pvjEbFyV8hZFNR8iYugA6WNjzOh8zZolEmJ0pZsCeYlHauWRqdJaI661asD7IhpAHORB+hF6lrJgKmtjJUVRReVVehpEzE/JndgzSini/ML4Y6QIqlq/lz8yUTJzLyEeJ/84arWuAl1LrgX3qLmDbnDHAqKbGv3IBePJRANhOXLjDTFte9zMjMnQVjcQXA0KoFk4VqZA3Ae5yoNFc8m8koRIVBBy5HYTF888ocj65yc/nzvwYr5ylx+OIiPGZ1hqUC0Hg4JKxYj2HGh3W2Ku9C5KaZgxUl9Mo6X+gsDbSLs79kWyUn9UvlzdZF9hDphEL6sfMuZ2BriKGKpFMJNbahb7iuEFatWnylVtwGEazoOxY6Ik5jOnHHIe2pH1ltE44QBKScl4DN2Qclr+ugXNvMgtNxAyJbIHOU0/1+W0uKHnB4Sa5UfWswgmrkGKTdKokFni4D+RCC2is15NhMyz+m4LhuMrzjxJMc9Uu4UO1liwIZzeqala38UBBhauDXqx+o4n30FK00g8Lzywi4I9M4Xt0M=',NULL,NULL,NULL,NULL,1798916628857,NULL);
INSERT INTO "hookline_webhooks" VALUES('wh_01a2d7c961797f5f19cba4ecc9','globex',NULL,NULL,NULL,1798916628857,1798916628857,'[]','{"waitsMs":[3600000],"maxAttempts":2,"jitter":0.0,"timeoutMs":15000,"retryOn":["5xx","408","429"],"maxRetryAfterMs":86400000,"pauseOnGone":false,"maxElapsedMs":32400000,"backoff":"fixed"}','envelope','{"url":"http://127.0.0.1:8000/escalated","secretUrl":false,"eventTypes":["escalated"],"channels":[],"filter":null,"retryPolicy":{"waitsMs":[3600000],"jitter":0,"maxElapsedMs":32400000},"description":null,"ownerLabel":null,"escalationEmail":null,"escalationUrl":"http://127.0.0.1:8000/********","escalationNote":null,"headers":{},"maxConcurrency":20,"rateLimitPerSecond":null,"confirmReplay":false,"ordered":false,"circuitBreaker":false,"signatureSchemes":["standard"],"payloadFormat":"envelope","batch":null,"apiVersion":null,"customSignature":null,"method":"POST","contentType":null,"successOn":[],"auth":{"type":"oauth2","tokenUrl":"http://127.0.0.1:8000/token","clientId":"app","clientSecret":"********","scopes":[],"audience":null,"clientAuth":"basic","extraParams":{"resource":"erp"}},"tls":null,"destination":null,"expiresAt":null,"externalId":null,"metadata":{},"transformation":null,"transformationDisabled":false}','TeLrlotj74PatkBeIjZbO60Y4xrOtatJwMvADjebdZcOXJfNvs7xk4gxwnOXwYdzXig5JA6btOsN4vSgltrxH5DrY076ntLwN5w/o0ybUi7/DfiAwXnmahc0jvL2Kcn2EWvOBgo8F1eRhIZT5v/rSPc9ttmnyrWnxl7zbpY4enbrVt4ZaVpYh+pRoxeFEXf3FZFUsmQ7xWva5c4hlvlXXqdX/twYrAISjADTZLTOfs0rbGX9A/ou4T7jBY2/gylDi06Bl8EgzAPU3UCEvcFTTD2JKub4inDfWPWNu5RI09FOuMyIviMc94rTetm+BAoMweu+N2c++jBAHnMoxvbZ3e9ygHyR9WOcQjYtpZtacI7BuWLlvPa5UDwPQqbcRQc5wk7z5Q/Zcj/o4E8zF2/kXm3nzP9B3JRScXHoHCClqNcyIc38NV0sOhKK+lMvoKb4zSsXu4Qlwauz+yq8RZQ1FS6CiR+QqPiFHNBNjozebRenTXdFLej64AXQ6RRZx5KblhtoGx3tfA1lOq+KKUzCTBYMaXnX6u/qpdqrHl7/N8B7dg==',NULL,NULL,NULL,NULL,1798916628857,NULL);
INSERT INTO "hookline_webhooks" VALUES('wh_01a2d7c96561162ceeed6056dc','globex',NULL,NULL,NULL,1798916629857,1798916629857,'[]','{"waitsMs":[3600000],"maxAttempts":2,"jitter":0.0,"timeoutMs":15000,"retryOn":["5xx","408","429"],"maxRetryAfterMs":86400000,"pauseOnGone":false,"maxElapsedMs":32400000,"backoff":"fixed"}','envelope','{"url":"http://127.0.0.1:8000/waiting","secretUrl":false,"eventTypes":["waiting"],"channels":[],"filter":null,"retryPolicy":{"waitsMs":[3600000],"jitter":0,"maxElapsedMs":32400000},"description":null,"ownerLabel":null,"escalationEmail":null,"escalationUrl":null,"escalationNote":null,"headers":{},"maxConcurrency":20,"rateLimitPerSecond":null,"confirmReplay":false,"ordered":false,"circuitBreaker":false,"signatureSchemes":["standard"],"payloadFormat":"envelope","batch":null,"apiVersion":null,"customSignature":null,"method":"POST","contentType":null,"successOn":[],"auth":null,"tls":null,"destination":null,"expiresAt":null,"externalId":null,"metadata":{},"transformation":null,"transformationDisabled":false}','K8XaXQWgGmAu9CEGw10wtDCgwyX/ILL0ze2u3cCZ9wUSo8v9Ef0NQPuUmW8RbltA5K8FOydLG780potcAmDRv7ysgKk5Bg4z6qOgDfftLPHuPUspQbzjjvIWiHqqbjhasa+J2bCAZPxbxoOTkVZloa+OTY2RUuAGF+D7hD09FoWosjMDAHOq923SaUrgyzMDrO89ZRZbVcgha3/hV2Ip8qYiiftJvjncxq9CE2bjv4914SP5KIGoO6shV0db+/zA53tyY7APWhScolKNFA==',NULL,NULL,NULL,NULL,1798916629857,NULL);
INSERT INTO "hookline_webhooks" VALUES('wh_01a2d7c96561162ceeed6056df','globex',NULL,NULL,NULL,1798916629857,1798916629857,'[]','{"waitsMs":[3600000],"maxAttempts":2,"jitter":0.0,"timeoutMs":15000,"retryOn":["5xx","408","429"],"maxRetryAfterMs":86400000,"pauseOnGone":false,"maxElapsedMs":32400000,"backoff":"fixed"}','envelope','{"url":"http://127.0.0.1:8000/unverified","secretUrl":false,"eventTypes":["unverified"],"channels":[],"filter":null,"retryPolicy":{"waitsMs":[3600000],"jitter":0,"maxElapsedMs":32400000},"description":null,"ownerLabel":null,"escalationEmail":null,"escalationUrl":null,"escalationNote":null,"headers":{},"maxConcurrency":20,"rateLimitPerSecond":null,"confirmReplay":false,"ordered":false,"circuitBreaker":false,"signatureSchemes":["standard"],"payloadFormat":"envelope","batch":null,"apiVersion":null,"customSignature":null,"method":"POST","contentType":null,"successOn":[],"auth":null,"tls":null,"destination":null,"expiresAt":null,"externalId":null,"metadata":{},"transformation":null,"transformationDisabled":false}','4mL4WHqrvdwCf6KOOKLH11v29mkuGke56qOq5TozNerpRYmEe2xlyitBMCmdZVX9wvvkHsYNPW5/Lfd+JeEgdPB7FNqtVVP93EyEGVyJPJ3Vpcr9zBusLQ8MAZWx+J+PVvS1RFC1k0tWpPm2EH/9RrYrp3k9hP6PYVzFPJl+hzVFc/kydSf1VcgprdAM2KRXmFsqzMEzlW4LsF3SIGwfISAbN649r4FHAVZM/W4ZnpgsXYfomkNpIVBBsnCIG5rHuQrb0Gk0uF84FLdloTDACA==',NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "hookline_webhooks" VALUES('wh_01a2d7c96561162ceeed6056e8','globex',NULL,NULL,NULL,1798916629857,1798916629857,'[]','{"waitsMs":[3600000],"maxAttempts":2,"jitter":0.0,"timeoutMs":15000,"retryOn":["5xx","408","429"],"maxRetryAfterMs":86400000,"pauseOnGone":false,"maxElapsedMs":32400000,"backoff":"fixed"}','envelope','{"url":"http://127.0.0.1:8000/late","secretUrl":false,"eventTypes":["sent"],"channels":[],"filter":null,"retryPolicy":{"waitsMs":[3600000],"jitter":0,"maxElapsedMs":32400000},"description":null,"ownerLabel":null,"escalationEmail":null,"escalationUrl":null,"escalationNote":null,"headers":{},"maxConcurrency":20,"rateLimitPerSecond":null,"confirmReplay":false,"ordered":false,"circuitBreaker":false,"signatureSchemes":["standard"],"payloadFormat":"envelope","batch":null,"apiVersion":null,"customSignature":null,"method":"POST","contentType":null,"successOn":[],"auth":null,"tls":null,"destination":null,"expiresAt":null,"externalId":null,"metadata":{},"transformation":null,"transformationDisabled":false}','yhoPDsuCdC5HdZ8EqxGcNcwx/zQBcPpKtZqIzdmG00SAQexPnZK7+GQ0Ex+YaDDIPOuLltv92YozgmypVXll8xx9xIEttfrbJGUTbaX0LSDb+VA96Y3msEj36nTGz4hdCKgdZr9zmfjs0Ram+sp9LGayOQKyKaBZB1E7HlC4i3ol3Y616Fzp0CQ0bfrwB4d6xYmDi+MLizj8Un6/ldoQb71ntAF4XkIO/PHeWY/ldZqf3GYW1gAJXEfRZgDwF5HGZv8cRcYIMJ+Ctg==',NULL,NULL,NULL,NULL,1798916629857,NULL);
INSERT INTO "hookline_webhooks" VALUES('wh_01a2d7c969494e4b0dee2bcb06','acme',NULL,NULL,NULL,1798916630857,1798916630857,'[]',NULL,'envelope','{"url":"http://127.0.0.1:8000/delivered","secretUrl":false,"eventTypes":["delivered"],"channels":[],"filter":null,"retryPolicy":null,"description":null,"ownerLabel":null,"escalationEmail":null,"escalationUrl":null,"escalationNote":null,"headers":{"X-Key":"********"},"maxConcurrency":20,"rateLimitPerSecond":null,"confirmReplay":false,"ordered":false,"circuitBreaker":false,"signatureSchemes":["standard"],"payloadFormat":"envelope","batch":null,"apiVersion":null,"customSignature":null,"method":"POST","contentType":null,"successOn":[],"auth":null,"tls":null,"destination":null,"expiresAt":null,"externalId":null,"metadata":{},"transformation":null,"transformationDisabled":false}','pKHsj77NK9tvq8UXfaF1ubbuD7znFTPmyHgNcvCUFPh7wUssYbxXKrTtd8PclD3AozOtCZU+gitmO0GZt64IcPnP0IHLcKhc09g3kCKh3E7HWcV/7qdcwwCjjV+txA3WsCr7U3sjzv0lMeTu/IHVMgrjl8m39tVPZZ+EHmH0/1IrR2ZC2eY5O2X5X1GjktFBz23u8SvfQlX92ujMabdTBYhEKG6wG9QeIXt0mRzDFsNkDFKkIfUiVaiR8wSJCbxEckp2Z0BlKEnZ8YJYamT4Ndo7TI3sONoKRmvQ0o0O/Y026ZM3S61v3ul2amfOLIyq9BPv6BGOVSaHiRYNnMMs9gKEmdYsLeFV4VZAhYA6Qoj5j88/dMdQVRw80agyOqfpkknD9vw3u52GP/NLefMTI51tUu08ed67fGgjb26p5y3ccKRz1QymqJzqmFc8moXSEQ==',NULL,NULL,NULL,NULL,1798916630857,NULL);
INSERT INTO "hookline_webhooks" VALUES('wh_01a2d7c969494e4b0dee2bcb08','acme',NULL,NULL,NULL,1798916630857,1798916630857,'[]',NULL,'envelope','{"url":"http://127.0.0.1:8000/failed","secretUrl":false,"eventTypes":["failed"],"channels":[],"filter":null,"retryPolicy":null,"description":null,"ownerLabel":null,"escalationEmail":null,"escalationUrl":null,"escalationNote":null,"headers":{"X-Key":"********"},"maxConcurrency":20,"rateLimitPerSecond":null,"confirmReplay":false,"ordered":false,"circuitBreaker":false,"signatureSchemes":["standard"],"payloadFormat":"envelope","batch":null,"apiVersion":null,"customSignature":null,"method":"POST","contentType":null,"successOn":[],"auth":null,"tls":null,"destination":null,"expiresAt":null,"externalId":null,"metadata":{},"transformation":null,"transformationDisabled":false}','3VLzOi3Fp9e48ICzYzudds6i3lmKyXr39Xa1Fr8mbBCZZEI/Wlm0kkAHWBFTKopGa79llukDdhe1jjG4ymvFdD5Oxh3W3lZtJk6tbQpOA3sO3A3eh2A5CHIsT3yTYzDdonxYhlDUt7KZMQn2RR0aOROQUKfFpgA4p6CFz1uOpweboPT/ARAeHNGd0T80aqiJUTk9wXOg6R4KKy/V/d7OOznoJSAfl2q+MgRDNM7RGa1TnyjXRv5RmABklrUB5/vB6gbYuLdgOGboyY70tQjh5SppxYX9zjjOxZo=',NULL,NULL,NULL,NULL,1798916630857,NULL);
INSERT INTO "hookline_webhooks" VALUES('wh_01a2d7c969494e4b0dee2bcb0a','acme',NULL,NULL,NULL,1798916630857,1798916630857,'[]','{"waitsMs":[],"maxAttempts":1,"jitter":0.0,"timeoutMs":15000,"retryOn":["5xx","408","429"],"maxRetryAfterMs":86400000,"pauseOnGone":false,"maxElapsedMs":75000,"backoff":"none"}','envelope','{"url":"http://127.0.0.1:8000/exhausted","secretUrl":false,"eventTypes":["exhausted"],"channels":[],"filter":null,"retryPolicy":{"waitsMs":[],"jitter":0},"description":null,"ownerLabel":null,"escalationEmail":null,"escalationUrl":null,"escalationNote":null,"headers":{"X-Key":"********"},"maxConcurrency":20,"rateLimitPerSecond":null,"confirmReplay":false,"ordered":false,"circuitBreaker":false,"signatureSchemes":["standard"],"payloadFormat":"envelope","batch":null,"apiVersion":null,"customSignature":null,"method":"POST","contentType":null,"successOn":[],"auth":null,"tls":null,"destination":null,"expiresAt":null,"externalId":null,"metadata":{},"transformation":null,"transformationDisabled":false}','/4z/XzMz9NVYtaSgpokCyhTqRiE1DsReWUuj/NE3kwKBfDOWpi1EbxcTqDvC3e6wK4mKl9mmNpfVJxmTF654FDo/E/obS+wOgnrKkFuPekKYMEvTShi1G5NnClKwc4VsG5EVebnspUOwn1yrYRrdQHTx3KAI1pn1pcFqENcLdpzoCwc/ssGogvFeGjiP5sI+JnWCLFguKkTmb8cVzRu3W5/y9vE30o8esWvOZDWO5Z3EO+/isybu1QLrXcDFtAoJ6tOMvLHR5sUaXeFY/NJbwaxnBygzn/M/KXu+JlI=',NULL,NULL,NULL,NULL,1798916630857,NULL);
INSERT INTO "hookline_webhooks" VALUES('wh_01a2d7c969494e4b0dee2bcb0c','acme','webhook_paused',1798916630857,'gone',1798916630857,1798916630857,'[]','extended','envelope','{"url":"http://127.0.0.1:8000/paused","secretUrl":false,"eventTypes":["paused"],"channels":[],"filter":null,"retryPolicy":"extended","description":null,"ownerLabel":null,"escalationEmail":null,"escalationUrl":null,"escalationNote":null,"headers":{"X-Key":"********"},"maxConcurrency":20,"rateLimitPerSecond":null,"confirmReplay":false,"ordered":false,"circuitBreaker":false,"signatureSchemes":["standard"],"payloadFormat":"envelope","batch":null,"apiVersion":null,"customSignature":null,"method":"POST","contentType":null,"successOn":[],"auth":null,"tls":null,"destination":null,"expiresAt":null,"externalId":null,"metadata":{},"transformation":null,"transformationDisabled":false}','I3KPZ5z5+AziXwYfb6BoUyteDVtx0Djn6gf2d77TKANPyfIs+qEBPP4frZmxYu13rY16mRoVreM8DJ09CLlEpu4KqvWyklP3Aope2WVt01q53uyWL2EIr/nou2eoD1qDu+NVogFZbDO4PnPcKy7/yTQLb/PIZKq0sbe0f/ID3tALWlI3gLwuj8R5wkm/5C3ut8MQCD0kEA3ajlODA1x4hBqIAcvR9hXFCma4qST9RzcXOHTj/uJXh4sNuEEPnNOfI6356wK1MZW81Ckbb8H1+lJWRp9iXH3Wx8w=',6,NULL,NULL,NULL,1798916630857,NULL);
INSERT INTO "hookline_webhooks" VALUES('wh_01a2d7c969494e4b0dee2bcb0e','acme',NULL,NULL,NULL,1798916630857,1798916630857,'[]','{"waitsMs":[30000],"maxAttempts":2,"jitter":0.0,"timeoutMs":15000,"retryOn":["5xx","408","429"],"maxRetryAfterMs":86400000,"pauseOnGone":false,"maxElapsedMs":86490000,"backoff":"fixed"}','envelope','{"url":"http://127.0.0.1:8000/retrying","secretUrl":false,"eventTypes":["retrying"],"channels":[],"filter":null,"retryPolicy":{"waitsMs":[30000],"jitter":0},"description":null,"ownerLabel":null,"escalationEmail":null,"escalationUrl":null,"escalationNote":null,"headers":{"X-Key":"********"},"maxConcurrency":20,"rateLimitPerSecond":null,"confirmReplay":false,"ordered":true,"circuitBreaker":false,"signatureSchemes":["standard"],"payloadFormat":"envelope","batch":null,"apiVersion":null,"customSignature":null,"method":"POST","contentType":null,"successOn":[],"auth":null,"tls":null,"destination":null,"expiresAt":null,"externalId":null,"metadata":{},"transformation":null,"transformationDisabled":false}','rTvKh+pdCu7HShEDoIv+KRUlzYCD2UWVgK64KwbAwrEHUK1kOsDxlcrqBaCvJ92AJZYAsKbpWXjiAHeG+q6OlN+9uVs7BQ3RJdaoVfomss0oZa0em3YFeY6B72Ys0Pp9TOflgz+/xlxTW0seLAgCRRHkH+l7hKWUJTyeCcLqchqHY0CXTaRGyDVNlkOqC3jAs10mY0QvQcsIraUmjWMNR7UO3JqFYCwqV5mdpkxlyZPF3CTSoDHo66DNhfbU72nLgO6GyKL2g2gtujHVgPuQyhTlV6awVKbtCxVopg==',NULL,NULL,NULL,NULL,1798916630857,NULL);
INSERT INTO "hookline_webhooks" VALUES('wh_01a2d7c969494e4b0dee2bcb10','acme',NULL,NULL,NULL,1798916630857,1798916630857,'[]',NULL,'envelope','{"url":"http://127.0.0.1:8000/delivering","secretUrl":false,"eventTypes":["delivering"],"channels":[],"filter":null,"retryPolicy":null,"description":null,"ownerLabel":null,"escalationEmail":null,"escalationUrl":null,"escalationNote":null,"headers":{"X-Key":"********"},"maxConcurrency":20,"rateLimitPerSecond":null,"confirmReplay":false,"ordered":false,"circuitBreaker":false,"signatureSchemes":["standard"],"payloadFormat":"envelope","batch":null,"apiVersion":null,"customSignature":null,"method":"POST","contentType":null,"successOn":[],"auth":null,"tls":null,"destination":null,"expiresAt":null,"externalId":null,"metadata":{},"transformation":null,"transformationDisabled":false}','uxll03N8cghd0bXCKJ3Ql1pp/SJFxfAKDSptOp2Ev5JR3Lf53dDlmIL7TsOo8Kawe/OwoTw6OKiHEnf9tdpAtWpEOcVXjp5paFup037Igp2BOPtbGd1E4wUvK7cN4iHJbHfiwREuCHKRO4efXQM8qoZ12EFaaRbD+WWteyei1IZ9puAXddrWYmST8WDnCfRiE53NTk72F/FUiOHEEDvFsGPh12IBCDk2616IZeghY8ETVBZgZ/WtK1wBTGEcl3PQA9EnGnsqukBZXg8dgXdGw/LGgraXpVJGGJHpvDpm',NULL,NULL,NULL,NULL,1798916630857,NULL);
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
INSERT INTO "hookline_workspaces" VALUES('globex',25,0,0,1798916626857,'Globex','[]','YYrV3CocxT2PawAiVmsH7ma0O1RY/1xkrWcoQ8qixNFTWqRF/0diOjSmg7M6h1VHCKjoK6kYS/1gvAQ9XDm9rsIsWlot+Wr/jFstOYe9ZA0tklkDnJHIPvM3Dg9kAaLDtkZxYPDA6VxMiORzMi4PH5grIROqzb5J7lXGxHC6juGcs00nKTdk5w==','[]',NULL,50,1000.0,993.0,1798916629857,'90d',7776000000,1796324626857,'{"plan":"large"}',1798916628857,99.5,'globex-inc');
INSERT INTO "hookline_workspaces" VALUES('app_01a2d7c959a93f5ef1c3ce9679',0,0,0,1798916626857,'Has no uid','[]','CxIr/qlHkhfn4r2L/PFhbPtlTqWdk/ZYG32O1qCq/UAw+VwA2u5dZ6x4cRZcLkmNlh7XYhfhhGxXlKNAgt2QNLoM4GZws3deKkKQSATA43BtZKwn4HIOROFQhZrEwO+4O9QOFmMRiTmHPu4iowcWgp0mEMRx+EBgsdEtBLYwtRcsICxclO5H6Q==','[]',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "hookline_workspaces" VALUES('acme',8,0,0,1798916630857,NULL,'[]','jPu7W+vY/41jZwd6VmrYFxpzYT9veq8vZ6h80gBUgX6T+GeTAkMhXpsvMpbBdNHj5fvXNgDhdH8UZ4Buk6S/P63/61T5OWLTW+9C6hD+AahFivUixRLcpP3P5iO0qj4ex6evWt0auy6tdliJHEebeJ+YFv425IwWjuqaWtT7B2TegA0CXEKBDg==','[{"email":"a@example.com","role":"owner"}]',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
CREATE INDEX hookline_audit_by_workspace ON hookline_audit (workspace, id);
CREATE INDEX hookline_deliveries_by_event ON hookline_deliveries (event_key);
CREATE INDEX hookline_deliveries_by_webhook ON hookline_deliveries (webhook_id, status, id);
CREATE INDEX hookline_deliveries_by_webhook_type ON hookline_deliveries (webhook_id, event_type, status, id);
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
COMMIT;
