BEGIN TRANSACTION;
CREATE TABLE hookline_announcements (
	id TEXT NOT NULL, 
	workspace TEXT NOT NULL, 
	type TEXT NOT NULL, 
	at BIGINT NOT NULL, 
	data TEXT NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "hookline_announcements" VALUES('evt_01a2b43dfad9636b810a1472bb','acme','webhook.failing',1798320290521,'{"health":"failing","workspace":"acme","webhookId":"wh_01a2b43dfad9636b810a1472a5","url":"http://127.0.0.1:8000/exhausted","description":null,"ownerLabel":null,"escalationEmail":null,"escalationNote":null,"lastAnswer":"500","failingSince":"2026-12-26T21:24:50.521Z","pausedReason":null}');
INSERT INTO "hookline_announcements" VALUES('evt_01a2b43dfad9636b810a1472bd','acme','webhook.failing',1798320290521,'{"health":"failing","workspace":"acme","webhookId":"wh_01a2b43dfad9636b810a1472a3","url":"http://127.0.0.1:8000/failed","description":null,"ownerLabel":null,"escalationEmail":null,"escalationNote":null,"lastAnswer":"404","failingSince":"2026-12-26T21:24:50.521Z","pausedReason":null}');
INSERT INTO "hookline_announcements" VALUES('evt_01a2b43dfad9636b810a1472bf','acme','webhook.paused',1798320290521,'{"health":"paused","workspace":"acme","webhookId":"wh_01a2b43dfad9636b810a1472a7","url":"http://127.0.0.1:8000/paused","description":null,"ownerLabel":null,"escalationEmail":null,"escalationNote":null,"lastAnswer":"410","failingSince":"2026-12-26T21:24:50.521Z","pausedReason":"gone"}');
INSERT INTO "hookline_announcements" VALUES('evt_01a2b43dfad9636b810a1472c0','acme','delivery.dead_lettered',1798320290521,'{"workspace":"acme","webhookId":"wh_01a2b43dfad9636b810a1472a5","deliveryId":"dlv_01a2b43dfad9636b810a1472b3","eventId":"evt_01a2b43dfad9636b810a1472b2","eventType":"exhausted","status":"exhausted","reason":"retries_exhausted","attempts":1,"lastStatus":500}');
INSERT INTO "hookline_announcements" VALUES('evt_01a2b43dfad9636b810a1472c1','acme','delivery.dead_lettered',1798320290521,'{"workspace":"acme","webhookId":"wh_01a2b43dfad9636b810a1472a3","deliveryId":"dlv_01a2b43dfad9636b810a1472b1","eventId":"evt_01a2b43dfad9636b810a1472b0","eventType":"failed","status":"failed","reason":"rejected","attempts":1,"lastStatus":404}');
INSERT INTO "hookline_announcements" VALUES('evt_01a2b43dfad9636b810a1472c2','acme','delivery.dead_lettered',1798320290521,'{"workspace":"acme","webhookId":"wh_01a2b43dfad9636b810a1472a7","deliveryId":"dlv_01a2b43dfad9636b810a1472b5","eventId":"evt_01a2b43dfad9636b810a1472b4","eventType":"paused","status":"failed","reason":"rejected","attempts":1,"lastStatus":410}');
CREATE TABLE hookline_answers (
	digest TEXT NOT NULL, 
	workspace TEXT NOT NULL, 
	created_at BIGINT NOT NULL, 
	expires_at BIGINT NOT NULL, 
	sealed_answer TEXT, 
	PRIMARY KEY (digest)
);
INSERT INTO "hookline_answers" VALUES('ab311437b4a3b9025d1ee5549178906a','globex',1798320290521,1798363490521,'anpQmexvBDCH3gcerM/scznMDwAt3g/vDhje8ST1/zRYgefgdlq78qbyZ9fahWm3epXzdZzpnRUh5ba86ayK3KgpuPvzlWuic6HP2Mt4pDBK3nY4cHTfwl8MYWWS4cmExlCeSszQhZW2HZTjQjcv3MJ0w8B57Zok1cYv9OKcMKMpxMi+frM9r/7IG0isJXS68QeU9w2VKS0egDmNVjcgyfWiBxPz+p3ce7TXE2Hx+Wl2apZ08enKRiauPvoDcTMRrWY1lN9fz9eygAtE+cpfJdCYdjqMIvIGQ+AfhW6ePL6AHfgauL2Sm+j6F8p4g6b0Sefj9cNJuvo8AREMnZRkgSpHkHg=');
INSERT INTO "hookline_answers" VALUES('e03791e04fc74b58750f76526ccac9dc','globex',1798320290521,1798363490521,'uB5WpiKXPj9+hv5KYHV4edvKFqwGaXzeD+a0G3SY3v1BCiacuH58CYDQ2vnZdIb960rD+zRh42FrKPBAQOaGDmmz8VAyU8/CRFZDqfZ38w/L7d/sSquhJRf6ALnKpXQjf+oDtzwU/YB4y9lc3RzJqk3U1BCZ/H2g86qTZPJeLBr62Vq36Dtc8bhQox5WUmuf9VLUg8XTBUbi4vAPqlV/dyCVu84X/tj3xtuk9o4ciOM5nRA41vohOFQTKmxZ/BhJSCkx2eloP5Tg+9y79PbtMPwwg1CUQcHgxo29NbQNngapkuF/2sKbXFLiJ+q8BGCR9eI2c2S3vzXwKRvh2ALnzh6Xxi9RA969C1fYWbb8fPcOyV97gEMBZoOc7ALaNs3kWrPBKA9e0sX3IdbDDLCixkeIGk9nN4dKH0423BIw+9Vq5TPYveOMriqmB9ELcIgq');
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
INSERT INTO "hookline_attempts" VALUES('dlv_01a2b43dfad9636b810a14728d',1,1798320290521,1798320290521,139,1798320290521,14,'http_error',503,1,'retry','503; next attempt in 30 s, at 21:25:20 UTC','#0V9NMTP/YNH2
139
ffYfMwN3cxkbRYMJe4y2G4P93NZaWv+Ee8pNOa69+Ls=
v1,hN+zkKNSoGfVeiCKVWINi2A2ZwSZsJQOt295yYzhHYA=','!G53oomcKiNfbu1qBybWHmiMpM23+46c/afq/5av0yfi66f4rsNaa+dV6I0RzrXjkHpWANyzstdF7chHH1Utl6Onp19xq6/WbxagZPw==',NULL);
INSERT INTO "hookline_attempts" VALUES('dlv_01a2b43dfad9636b810a147291',1,1798320290521,1798320290521,137,1798320290521,14,'http_error',503,1,'retry','503; next attempt in 30 s, at 21:25:20 UTC','#OafHOQHriW3c
137
DpOFqx1Uw8Okd3CQV2Tq4o/zW/lxHbAEn6lBZvNIRLQ=
application/vnd.acme+json
v1,FGMFVLKRMvGg9HC/97roxp97tXq2A16z1NwOfyfPkOU=
v1,FGMFVLKRMvGg9HC/97roxp97tXq2A16z1NwOfyfPkOU=
7b0756d1c9650edc8c2d90f6793a0fa5ebe9246b0e392d75f1c5ca2398f98d01','!G53oomcKiNfbu1qCG7yCJfkEj5BYhIxRgaJd0BMQAJPPffQqawRmeXcPSPDrsLHXaG1MgRHZuOXgTdJDVj4OL49iAwyi9Ac2KRS78A==',NULL);
INSERT INTO "hookline_attempts" VALUES('dlv_01a2b43dfad9636b810a14728f',1,1798320290521,1798320290521,141,1798320290521,17,'http_error',503,1,'retry','503; next attempt in 30 s, at 21:25:20 UTC','#2+Y+9aNHPLKo
141
T2GCUHU8R95tswBNbnWnNb2m30Pe5o9A3bD6gPdw/IM=
v1,gMUbfdPgtwmsOfKqYcPUZLeq7AY1n4DVekvSFesvrz8=','!xWOCTH2goy2TE0BgI9kQ8ozejnZs3L6oukIoRbsd0zhOJM4AyUaxIi0gWcOGFw7mXiqQiC45n6i/TI757RF8ER4YSdQ5G3M9btDIQw==',NULL);
INSERT INTO "hookline_attempts" VALUES('dlv_01a2b43dfad9636b810a14728b',1,1798320290521,1798320290521,45,1798320290521,2,'http_error',503,1,'retry','503; next attempt in 30 s, at 21:25:20 UTC','#+ES+vUVkju3e
45
l2SeimwNshfQWhT0w1JSoWRtvRa0XMPdMjpeEfP1ZNM=
v1,5OxIinez2VZEdlUk2aODlFrQmcpFo6BxHWAwPz5yROg=','!Q733mCyZ+Y+w4ZstfxYahejEwsNWeZNxEPw1xNsoToaNJgv4dfHfvkijc0BJzTgAXKhUZHhWWbOOhXX2UwQeNveCbNiKgWpOfAcbkQ==',NULL);
INSERT INTO "hookline_attempts" VALUES('dlv_01a2b43dfad9636b810a147294',1,1798320290521,1798320290521,44,1798320290521,2,'http_error',503,1,'retry','503; next attempt in 30 s, at 21:25:20 UTC','#+ES+vUVkju3e
44
PLHV/SS48nDMDhZjkW3XXVnpHX/VGQTmyGwp1D7VrWM=
v1,h0LgWzQzT/tuCriEWDYB8294LFpIqg26R33VH5uOH14=','!Q733mCyZ+Y+w4Zsueu4RsjOoHXHwfQnaBGSOmg9mkuQf9KKNNAV/ZHPqezGoS7/fGk0vubCjtFhmlCFplBuxjLg4SmZH4oTVxmLVzg==',NULL);
INSERT INTO "hookline_attempts" VALUES('dlv_01a2b43dfad9636b810a147295',1,1798320290521,1798320290521,45,1798320290521,5,'http_error',503,1,'retry','the answer was erased along with the data of the event','#+ES+vUVkju3e
45
+JcbrILwLkbtSuOgLvmGs1zWMq6zpwcrfoEa/PvtN7g=
v1,W8AlxzzjOJ2rI7OGAaGLAmpey45/oPC4SaqMjDQ0cUE=','[{},""]',NULL);
INSERT INTO "hookline_attempts" VALUES('dlv_01a2b43dfad9636b810a1472b3',1,1798320290521,1798320290521,140,1798320290521,17,'http_error',500,1,'exhausted','500; that was attempt 1 of 1','#rRYHJrDdLWf3
140
0oQsUsAcywwaMccG5ao45B+f0HAagZ7yKfTW+ji55+k=
v1,XEL7lTNQmK3KX5hyZE4jjuySXX4ThP8DJh/mCl870Ew=','[{"content-length":"0"},""]',NULL);
INSERT INTO "hookline_attempts" VALUES('dlv_01a2b43dfad9636b810a1472b1',1,1798320290521,1798320290521,137,1798320290521,17,'http_error',404,1,'failed','404; the retry policy takes this status as final','#9Mx+zJ13vvQn
137
+8a0+byXQZkC08Wmwd7mFIqD2dFR9S/1KB4ZHlLKgGE=
v1,iTTp0AIdl+lmRXIk9HxKRddHeHA3V9yu0d/TSGglX1I=','[{"content-length":"0"},""]',NULL);
INSERT INTO "hookline_attempts" VALUES('dlv_01a2b43dfad9636b810a1472b5',1,1798320290521,1798320290521,137,1798320290521,17,'http_error',410,1,'failed','410; the endpoint says that it is gone for good','#sHRhBBeWLI9w
137
mZ3OiD424raz8nXSN/UFC54Pp6roimsMvcwHylFad10=
v1,0Pzr8IsW3D/CmUDieMzm4SE4y1zcgDusx5yrFKXp31E=','[{"content-length":"0"},""]',NULL);
INSERT INTO "hookline_attempts" VALUES('dlv_01a2b43dfad9636b810a1472b7',1,1798320290521,1798320290521,139,1798320290521,17,'http_error',503,1,'retry','503; next attempt in 30 s, at 21:25:20 UTC','#DeZZ5EOZz+9a
139
TKly7PPhN3Nvb6hBPZkXK6AenleZSNcGA64eO69owVc=
v1,gHWmC19qUvBrIsXoMA9vSkyLYZwJFfMOMJYi9AkPwP8=','[{"content-length":"0"},""]',NULL);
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
INSERT INTO "hookline_audit" VALUES('aud_01a2b43dfad9636b810a14727b','globex',1798320290521,'workspace.updated','admin','globex','{"changed":["publishRatePerSecond","maxConcurrency","retention"]}');
INSERT INTO "hookline_audit" VALUES('aud_01a2b43dfad9636b810a14727c','_operator',1798320290521,'event_type.saved','admin','filtered','{}');
INSERT INTO "hookline_audit" VALUES('aud_01a2b43dfad9636b810a14727e','globex',1798320290521,'webhook.created','test','wh_01a2b43dfad9636b810a14727d','{"host":"127.0.0.1"}');
INSERT INTO "hookline_audit" VALUES('aud_01a2b43dfad9636b810a147280','globex',1798320290521,'webhook.created','test','wh_01a2b43dfad9636b810a14727f','{"host":"127.0.0.1"}');
INSERT INTO "hookline_audit" VALUES('aud_01a2b43dfad9636b810a147282','globex',1798320290521,'webhook.created','test','wh_01a2b43dfad9636b810a147281','{"host":"127.0.0.1"}');
INSERT INTO "hookline_audit" VALUES('aud_01a2b43dfad9636b810a147284','globex',1798320290521,'webhook.created','test','wh_01a2b43dfad9636b810a147283','{"host":"127.0.0.1"}');
INSERT INTO "hookline_audit" VALUES('aud_01a2b43dfad9636b810a147286','globex',1798320290521,'webhook.created','test','wh_01a2b43dfad9636b810a147285','{"host":"127.0.0.1"}');
INSERT INTO "hookline_audit" VALUES('aud_01a2b43dfad9636b810a147287','globex',1798320290521,'webhook.held','test','wh_01a2b43dfad9636b810a147285','{}');
INSERT INTO "hookline_audit" VALUES('aud_01a2b43dfad9636b810a147289','globex',1798320290521,'webhook.created','test','wh_01a2b43dfad9636b810a147288','{"host":"127.0.0.1"}');
INSERT INTO "hookline_audit" VALUES('aud_01a2b43dfad9636b810a147296','globex',1798320290521,'events.cancelled','admin','globex','{"count":1,"ids":["cancelled"]}');
INSERT INTO "hookline_audit" VALUES('aud_01a2b43dfad9636b810a147297','globex',1798320290521,'event.erased','admin','erased','{}');
INSERT INTO "hookline_audit" VALUES('aud_01a2b43dfad9636b810a147298','globex',1798320290521,'workspace.updated','admin','globex','{"changed":["metadata","webhook_rate"]}');
INSERT INTO "hookline_audit" VALUES('aud_01a2b43dfad9636b810a14729b','globex',1798320290521,'portal_link.created','admin','tok_01a2b43dfad9636b810a14729a','{"readOnly":true,"name":null}');
INSERT INTO "hookline_audit" VALUES('aud_01a2b43dfad9636b810a14729d','_operator',1798320290521,'workspace.held','cli','globex','{"reason":"exported"}');
INSERT INTO "hookline_audit" VALUES('aud_01a2b43dfad9636b810a14729e','acme',1798320290521,'workspace.updated','test','acme','{"changed":["members"]}');
INSERT INTO "hookline_audit" VALUES('aud_01a2b43dfad9636b810a1472a0','acme',1798320290521,'token.created','test','tok_01a2b43dfad9636b810a14729f','{"scopes":["webhooks:read"],"name":null}');
INSERT INTO "hookline_audit" VALUES('aud_01a2b43dfad9636b810a1472a2','acme',1798320290521,'webhook.created','test','wh_01a2b43dfad9636b810a1472a1','{"host":"127.0.0.1"}');
INSERT INTO "hookline_audit" VALUES('aud_01a2b43dfad9636b810a1472a4','acme',1798320290521,'webhook.created','test','wh_01a2b43dfad9636b810a1472a3','{"host":"127.0.0.1"}');
INSERT INTO "hookline_audit" VALUES('aud_01a2b43dfad9636b810a1472a6','acme',1798320290521,'webhook.created','test','wh_01a2b43dfad9636b810a1472a5','{"host":"127.0.0.1"}');
INSERT INTO "hookline_audit" VALUES('aud_01a2b43dfad9636b810a1472a8','acme',1798320290521,'webhook.created','test','wh_01a2b43dfad9636b810a1472a7','{"host":"127.0.0.1"}');
INSERT INTO "hookline_audit" VALUES('aud_01a2b43dfad9636b810a1472aa','acme',1798320290521,'webhook.created','test','wh_01a2b43dfad9636b810a1472a9','{"host":"127.0.0.1"}');
INSERT INTO "hookline_audit" VALUES('aud_01a2b43dfad9636b810a1472ac','acme',1798320290521,'webhook.created','test','wh_01a2b43dfad9636b810a1472ab','{"host":"127.0.0.1"}');
INSERT INTO "hookline_audit" VALUES('aud_01a2b43dfad9636b810a1472ad','acme',1798320290521,'webhook.secret_rotated','test','wh_01a2b43dfad9636b810a1472a1','{"overlapSeconds":86400}');
INSERT INTO "hookline_audit" VALUES('aud_01a2b43dfad9636b810a1472ba','acme',1798320290521,'webhook.failing','hookline','wh_01a2b43dfad9636b810a1472a5','{"reason":"retries_exhausted"}');
INSERT INTO "hookline_audit" VALUES('aud_01a2b43dfad9636b810a1472bc','acme',1798320290521,'webhook.failing','hookline','wh_01a2b43dfad9636b810a1472a3','{"reason":"rejected"}');
INSERT INTO "hookline_audit" VALUES('aud_01a2b43dfad9636b810a1472be','acme',1798320290521,'webhook.paused','hookline','wh_01a2b43dfad9636b810a1472a7','{"reason":"gone"}');
CREATE TABLE hookline_constants (
	id TEXT NOT NULL, 
	workspace TEXT NOT NULL, 
	webhook_id TEXT, 
	value TEXT NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "hookline_constants" VALUES('#c6X16kwJtFR6','globex','wh_01a2b43dfad9636b810a14727d','{"waitsMs":[30000],"maxAttempts":2,"jitter":0.0,"timeoutMs":15000,"retryOn":["5xx","408","429"],"maxRetryAfterMs":86400000,"pauseOnGone":false,"maxElapsedMs":3600000,"backoff":"fixed"}');
INSERT INTO "hookline_constants" VALUES('#tGTzQUanVbbh','globex','wh_01a2b43dfad9636b810a14727f','{"waitsMs":[30000],"maxAttempts":2,"jitter":0.0,"timeoutMs":15000,"retryOn":["5xx","408","429"],"maxRetryAfterMs":86400000,"pauseOnGone":false,"maxElapsedMs":3600000,"backoff":"fixed"}');
INSERT INTO "hookline_constants" VALUES('#epN2oyOoRsbj','globex','wh_01a2b43dfad9636b810a147281','{"waitsMs":[30000],"maxAttempts":2,"jitter":0.0,"timeoutMs":15000,"retryOn":["5xx","408","429"],"maxRetryAfterMs":86400000,"pauseOnGone":false,"maxElapsedMs":3600000,"backoff":"fixed"}');
INSERT INTO "hookline_constants" VALUES('#DjRljCTVKaCs','globex','wh_01a2b43dfad9636b810a147283','{"waitsMs":[30000],"maxAttempts":2,"jitter":0.0,"timeoutMs":15000,"retryOn":["5xx","408","429"],"maxRetryAfterMs":86400000,"pauseOnGone":false,"maxElapsedMs":3600000,"backoff":"fixed"}');
INSERT INTO "hookline_constants" VALUES('#X3xSGEDAyryt','globex','wh_01a2b43dfad9636b810a147285','{"waitsMs":[30000],"maxAttempts":2,"jitter":0.0,"timeoutMs":15000,"retryOn":["5xx","408","429"],"maxRetryAfterMs":86400000,"pauseOnGone":false,"maxElapsedMs":3600000,"backoff":"fixed"}');
INSERT INTO "hookline_constants" VALUES('#0V9NMTP/YNH2','globex','wh_01a2b43dfad9636b810a14727f','{"url":"http://127.0.0.1:8000/filtered","headers":{"User-Agent":"Hookline/1.0.0","Accept-Encoding":"identity","Content-Type":5,"webhook-id":0,"webhook-timestamp":4,"webhook-signature":null,"Hookline-Event-Id":0,"Hookline-Event-Type":1,"Hookline-Delivery-Id":2,"Hookline-Attempt":3}}');
INSERT INTO "hookline_constants" VALUES('#2+Y+9aNHPLKo','globex','wh_01a2b43dfad9636b810a147281','{"url":"http://127.0.0.1:8000/authorised","headers":{"User-Agent":"Hookline/1.0.0","Accept-Encoding":"identity","Authorization":"Bearer ********","Content-Type":5,"webhook-id":0,"webhook-timestamp":4,"webhook-signature":null,"Hookline-Event-Id":0,"Hookline-Event-Type":1,"Hookline-Delivery-Id":2,"Hookline-Attempt":3}}');
INSERT INTO "hookline_constants" VALUES('#OafHOQHriW3c','globex','wh_01a2b43dfad9636b810a147283','{"url":"http://127.0.0.1:8000/********","headers":{"User-Agent":"Hookline/1.0.0","Accept-Encoding":"identity","Content-Type":null,"webhook-id":0,"webhook-timestamp":4,"svix-id":0,"svix-timestamp":4,"svix-signature":null,"webhook-signature":null,"X-Signature":null,"Hookline-Event-Id":0,"Hookline-Event-Type":1,"Hookline-Delivery-Id":2,"Hookline-Attempt":3},"method":"PUT"}');
INSERT INTO "hookline_constants" VALUES('#+ES+vUVkju3e','globex','wh_01a2b43dfad9636b810a14727d','{"url":"http://127.0.0.1:8000/scripted","headers":{"User-Agent":"Hookline/1.0.0","Accept-Encoding":"identity","Content-Type":5,"webhook-id":0,"webhook-timestamp":4,"webhook-signature":null,"Hookline-Event-Id":0,"Hookline-Event-Type":1,"Hookline-Delivery-Id":2,"Hookline-Attempt":3}}');
INSERT INTO "hookline_constants" VALUES('#uaGcCUncVwc9','acme','wh_01a2b43dfad9636b810a1472a5','{"waitsMs":[],"maxAttempts":1,"jitter":0.0,"timeoutMs":15000,"retryOn":["5xx","408","429"],"maxRetryAfterMs":86400000,"pauseOnGone":false,"maxElapsedMs":75000,"backoff":"none"}');
INSERT INTO "hookline_constants" VALUES('#IQZUuvjdwRpa','acme','wh_01a2b43dfad9636b810a1472a9','{"waitsMs":[30000],"maxAttempts":2,"jitter":0.0,"timeoutMs":15000,"retryOn":["5xx","408","429"],"maxRetryAfterMs":86400000,"pauseOnGone":false,"maxElapsedMs":86490000,"backoff":"fixed"}');
INSERT INTO "hookline_constants" VALUES('#9lWP3jRjxBYw','acme','wh_01a2b43dfad9636b810a1472a1','{"url":"http://127.0.0.1:8000/delivered","headers":{"User-Agent":"Hookline/1.0.0","Accept-Encoding":"identity","X-Key":"********","Content-Type":5,"webhook-id":0,"webhook-timestamp":4,"webhook-signature":null,"Hookline-Event-Id":0,"Hookline-Event-Type":1,"Hookline-Delivery-Id":2,"Hookline-Attempt":3}}');
INSERT INTO "hookline_constants" VALUES('#9Mx+zJ13vvQn','acme','wh_01a2b43dfad9636b810a1472a3','{"url":"http://127.0.0.1:8000/failed","headers":{"User-Agent":"Hookline/1.0.0","Accept-Encoding":"identity","X-Key":"********","Content-Type":5,"webhook-id":0,"webhook-timestamp":4,"webhook-signature":null,"Hookline-Event-Id":0,"Hookline-Event-Type":1,"Hookline-Delivery-Id":2,"Hookline-Attempt":3}}');
INSERT INTO "hookline_constants" VALUES('#rRYHJrDdLWf3','acme','wh_01a2b43dfad9636b810a1472a5','{"url":"http://127.0.0.1:8000/exhausted","headers":{"User-Agent":"Hookline/1.0.0","Accept-Encoding":"identity","X-Key":"********","Content-Type":5,"webhook-id":0,"webhook-timestamp":4,"webhook-signature":null,"Hookline-Event-Id":0,"Hookline-Event-Type":1,"Hookline-Delivery-Id":2,"Hookline-Attempt":3}}');
INSERT INTO "hookline_constants" VALUES('#sHRhBBeWLI9w','acme','wh_01a2b43dfad9636b810a1472a7','{"url":"http://127.0.0.1:8000/paused","headers":{"User-Agent":"Hookline/1.0.0","Accept-Encoding":"identity","X-Key":"********","Content-Type":5,"webhook-id":0,"webhook-timestamp":4,"webhook-signature":null,"Hookline-Event-Id":0,"Hookline-Event-Type":1,"Hookline-Delivery-Id":2,"Hookline-Attempt":3}}');
INSERT INTO "hookline_constants" VALUES('#DeZZ5EOZz+9a','acme','wh_01a2b43dfad9636b810a1472a9','{"url":"http://127.0.0.1:8000/retrying","headers":{"User-Agent":"Hookline/1.0.0","Accept-Encoding":"identity","X-Key":"********","Content-Type":5,"webhook-id":0,"webhook-timestamp":4,"webhook-signature":null,"Hookline-Event-Id":0,"Hookline-Event-Type":1,"Hookline-Delivery-Id":2,"Hookline-Attempt":3}}');
INSERT INTO "hookline_constants" VALUES('#H/Lsb1yN+I0P','acme','wh_01a2b43dfad9636b810a1472ab','{"url":"http://127.0.0.1:8000/delivering","headers":{"User-Agent":"Hookline/1.0.0","Accept-Encoding":"identity","X-Key":"********","Content-Type":5,"webhook-id":0,"webhook-timestamp":4,"webhook-signature":null,"Hookline-Event-Id":0,"Hookline-Event-Type":1,"Hookline-Delivery-Id":2,"Hookline-Attempt":3}}');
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
	resolved_at BIGINT, scheduled_at BIGINT, started_at BIGINT, request TEXT, resent BOOLEAN, response TEXT, 
	PRIMARY KEY (id)
);
INSERT INTO "hookline_deliveries" VALUES('dlv_01a2b43dfad9636b810a14728b','globex','wh_01a2b43dfad9636b810a14727d','globex/evt_01a2b43dfad9636b810a14728a','scripted','event',NULL,'#c6X16kwJtFR6','envelope',1798320290521,'retrying',NULL,1,503,2,1798323890521,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "hookline_deliveries" VALUES('dlv_01a2b43dfad9636b810a14728d','globex','wh_01a2b43dfad9636b810a14727f','globex/evt_01a2b43dfad9636b810a14728c','filtered','event',NULL,'#tGTzQUanVbbh','envelope',1798320290521,'retrying',NULL,1,503,14,1798323890521,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "hookline_deliveries" VALUES('dlv_01a2b43dfad9636b810a14728f','globex','wh_01a2b43dfad9636b810a147281','globex/evt_01a2b43dfad9636b810a14728e','authorised','event',NULL,'#epN2oyOoRsbj','envelope',1798320290521,'retrying',NULL,1,503,17,1798323890521,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "hookline_deliveries" VALUES('dlv_01a2b43dfad9636b810a147291','globex','wh_01a2b43dfad9636b810a147283','globex/evt_01a2b43dfad9636b810a147290','shaped','event',NULL,'#DjRljCTVKaCs','envelope',1798320290521,'retrying',NULL,1,503,14,1798323890521,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "hookline_deliveries" VALUES('dlv_01a2b43dfad9636b810a147293','globex','wh_01a2b43dfad9636b810a147285','globex/evt_01a2b43dfad9636b810a147292','held','event',NULL,'#X3xSGEDAyryt','envelope',1798320290521,'pending',NULL,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "hookline_deliveries" VALUES('dlv_01a2b43dfad9636b810a147294','globex','wh_01a2b43dfad9636b810a14727d','globex/cancelled','scripted','event',NULL,'#c6X16kwJtFR6','envelope',1798320290521,'failed','cancelled',1,503,2,1798323890521,1798320290521,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "hookline_deliveries" VALUES('dlv_01a2b43dfad9636b810a147295','globex','wh_01a2b43dfad9636b810a14727d','globex/erased','scripted','event',NULL,'#c6X16kwJtFR6','envelope',1798320290521,'failed','cancelled',1,503,5,1798323890521,1798320290521,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "hookline_deliveries" VALUES('dlv_01a2b43dfad9636b810a1472af','acme','wh_01a2b43dfad9636b810a1472a1','acme/evt_01a2b43dfad9636b810a1472ae','delivered','event',NULL,'standard','envelope',1798320290521,'delivered',NULL,1,200,13,1798933910521,1798320290521,NULL,NULL,1798320290521,'#9lWP3jRjxBYw
140
Wo1r/+Seoxwb8L+ke/IHb5/+dj6XqmYtqfg1Grymov0=
v1,waJW3Sma6OLIYdBh+Rpq43K+81Dsj6hs+1mNTMwW0R8= v1,41cHrxzPjjCd+seDFkoEltfXTskoxstZKEV+svZmQfI=',NULL,'[{"content-length":"0"},""]');
INSERT INTO "hookline_deliveries" VALUES('dlv_01a2b43dfad9636b810a1472b1','acme','wh_01a2b43dfad9636b810a1472a3','acme/evt_01a2b43dfad9636b810a1472b0','failed','event',NULL,'standard','envelope',1798320290521,'failed','rejected',1,404,17,1798933910521,1798320290521,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "hookline_deliveries" VALUES('dlv_01a2b43dfad9636b810a1472b3','acme','wh_01a2b43dfad9636b810a1472a5','acme/evt_01a2b43dfad9636b810a1472b2','exhausted','event',NULL,'#uaGcCUncVwc9','envelope',1798320290521,'exhausted','retries_exhausted',1,500,17,1798320365521,1798320290521,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "hookline_deliveries" VALUES('dlv_01a2b43dfad9636b810a1472b5','acme','wh_01a2b43dfad9636b810a1472a7','acme/evt_01a2b43dfad9636b810a1472b4','paused','event',NULL,'extended','envelope',1798320290521,'failed','rejected',1,410,17,1799106740521,1798320290521,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "hookline_deliveries" VALUES('dlv_01a2b43dfad9636b810a1472b7','acme','wh_01a2b43dfad9636b810a1472a9','acme/evt_01a2b43dfad9636b810a1472b6','retrying','event',NULL,'#IQZUuvjdwRpa','envelope',1798320290521,'retrying',NULL,1,503,17,1798406780521,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "hookline_deliveries" VALUES('dlv_01a2b43dfad9636b810a1472b9','acme','wh_01a2b43dfad9636b810a1472a9','acme/evt_01a2b43dfad9636b810a1472b8','retrying','event',NULL,'#IQZUuvjdwRpa','envelope',1798320290521,'pending',NULL,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "hookline_deliveries" VALUES('dlv_01a2b43dfad9636b810a1472c4','acme','wh_01a2b43dfad9636b810a1472ab','acme/evt_01a2b43dfad9636b810a1472c3','delivering','event',NULL,'standard','envelope',1798320290521,'pending',NULL,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "hookline_deliveries" VALUES('dlv_01a2b43dfad9636b810a1472c6','acme','wh_01a2b43dfad9636b810a1472a1','acme/evt_01a2b43dfad9636b810a1472c5','delivered','event',NULL,'standard','envelope',1798320290521,'pending',NULL,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "hookline_deliveries" VALUES('dlv_01a2b43dfad9636b810a1472c7','acme',NULL,'acme/evt_01a2b43dfad9636b810a1472c5','delivered','event',NULL,'fixed','envelope',1798320290521,'pending',NULL,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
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
INSERT INTO "hookline_event_types" VALUES('filtered','Kept',NULL,0,0,1798320290521,1798320290521,NULL,'{"z":1}','{"type":"object"}');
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
	data TEXT NOT NULL, cancelled_at BIGINT, channels TEXT, erased_at BIGINT, external_key TEXT, tags TEXT, content_type TEXT, erase_at BIGINT, 
	PRIMARY KEY ("key")
);
INSERT INTO "hookline_events" VALUES('globex/evt_01a2b43dfad9636b810a14728a','globex','evt_01a2b43dfad9636b810a14728a','scripted',1798320290521,1798320290521,1,'live',NULL,NULL,NULL,NULL,0,NULL,NULL,35,'!8MAQKYhLZZL0HUK7fnU8uVFpjq7R/QVDmoJxRt4mz7uHjQPqtCmd0mMfw7m1z9wgwkSV0LnJL0szSPPsDaqw',NULL,'blue',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "hookline_events" VALUES('globex/evt_01a2b43dfad9636b810a14728c','globex','evt_01a2b43dfad9636b810a14728c','filtered',1798320290521,1798320290521,2,'live',NULL,NULL,NULL,NULL,0,NULL,NULL,35,'!nvN390wDk7KZ6+yJLi7z4A2W+dG2efqkYmoV9y3c0dhf1CaFSsOKLJyXK/UCN43WAcOHyRz25mxr2xZ7nfpt',NULL,'blue',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "hookline_events" VALUES('globex/evt_01a2b43dfad9636b810a14728e','globex','evt_01a2b43dfad9636b810a14728e','authorised',1798320290521,1798320290521,3,'live',NULL,NULL,NULL,NULL,0,NULL,NULL,35,'!YuHYBvPAad71gM9c7F8GPvXPaEIsApc49CTGEJiPzShyYm+UGkDKjIdhECLn1YS9WxGvNtH/FSZCjex+PH3e',NULL,'blue',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "hookline_events" VALUES('globex/evt_01a2b43dfad9636b810a147290','globex','evt_01a2b43dfad9636b810a147290','shaped',1798320290521,1798320290521,4,'live',NULL,NULL,NULL,NULL,0,NULL,NULL,35,'!TGEWWCXUAPe3SJDQ4fLHLIBne5P4arEtqsaNbEI8B1jjEG/E1V57CU2GWQaNZP0Nr2EdraG401NXlneS2ITw',NULL,'blue',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "hookline_events" VALUES('globex/evt_01a2b43dfad9636b810a147292','globex','evt_01a2b43dfad9636b810a147292','held',1798320290521,1798320290521,5,'live',NULL,NULL,NULL,NULL,0,NULL,NULL,35,'!sqUflOqZZddkg7wndoZCOTqWkcd8538eErwemrNDJ0Mpili8voJuD9b6w6fd37JtEv5MvPkATS1ClfKdCIvO',NULL,'blue',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "hookline_events" VALUES('globex/cancelled','globex','cancelled','scripted',1798320290521,1798320290521,6,'live',NULL,NULL,NULL,NULL,0,NULL,NULL,35,'!ZriGPJyaEbrA8lLxpENApdYbKYmOI7+89GQJqqF/VkgtAmINxJ+Wg4P+oabCPCO7YGpGv4cgwm+dJKtdNmey',1798320290521,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "hookline_events" VALUES('globex/erased','globex','erased','scripted',1798320290521,1798320290521,7,'live',NULL,NULL,NULL,NULL,0,NULL,NULL,4,'null',1798320290521,NULL,1798320290521,NULL,NULL,NULL,NULL);
INSERT INTO "hookline_events" VALUES('globex/evt_01a2b43dfad9636b810a147299','globex','evt_01a2b43dfad9636b810a147299','unwanted',1798320290521,1798320290521,8,'live','globex/~92d33ef29b6f820e2ce925dfa0b4ac84',NULL,NULL,NULL,0,NULL,NULL,8,'!wwmX8/z9ikg8Ek2oFMHNBPhA+k/Xl+EJOCn0cayR0v1gdxBS',NULL,NULL,NULL,'globex/theirs-1','tagged',NULL,1800912290521);
INSERT INTO "hookline_events" VALUES('acme/evt_01a2b43dfad9636b810a1472ae','acme','evt_01a2b43dfad9636b810a1472ae','delivered',1798320290521,1798320290521,1,'live',NULL,NULL,NULL,NULL,0,NULL,NULL,35,'{"z":1, "a":1.10,"s":"Жук 😀"}',NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "hookline_events" VALUES('acme/evt_01a2b43dfad9636b810a1472b0','acme','evt_01a2b43dfad9636b810a1472b0','failed',1798320290521,1798320290521,2,'live',NULL,NULL,NULL,NULL,0,NULL,NULL,35,'{"z":1, "a":1.10,"s":"Жук 😀"}',NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "hookline_events" VALUES('acme/evt_01a2b43dfad9636b810a1472b2','acme','evt_01a2b43dfad9636b810a1472b2','exhausted',1798320290521,1798320290521,3,'live',NULL,NULL,NULL,NULL,0,NULL,NULL,35,'{"z":1, "a":1.10,"s":"Жук 😀"}',NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "hookline_events" VALUES('acme/evt_01a2b43dfad9636b810a1472b4','acme','evt_01a2b43dfad9636b810a1472b4','paused',1798320290521,1798320290521,4,'live',NULL,NULL,NULL,NULL,0,NULL,NULL,35,'{"z":1, "a":1.10,"s":"Жук 😀"}',NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "hookline_events" VALUES('acme/evt_01a2b43dfad9636b810a1472b6','acme','evt_01a2b43dfad9636b810a1472b6','retrying',1798320290521,1798320290521,5,'live',NULL,NULL,NULL,NULL,0,NULL,NULL,35,'{"z":1, "a":1.10,"s":"Жук 😀"}',NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "hookline_events" VALUES('acme/evt_01a2b43dfad9636b810a1472b8','acme','evt_01a2b43dfad9636b810a1472b8','retrying',1798320290521,1798320290521,6,'live',NULL,NULL,NULL,NULL,0,NULL,NULL,35,'{"z":1, "a":1.10,"s":"Жук 😀"}',NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "hookline_events" VALUES('acme/evt_01a2b43dfad9636b810a1472c3','acme','evt_01a2b43dfad9636b810a1472c3','delivering',1798320290521,1798320290521,7,'live',NULL,NULL,NULL,NULL,0,NULL,NULL,35,'{"z":1, "a":1.10,"s":"Жук 😀"}',NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "hookline_events" VALUES('acme/evt_01a2b43dfad9636b810a1472c5','acme','evt_01a2b43dfad9636b810a1472c5','delivered',1798320290521,1798320290521,8,'live',NULL,NULL,NULL,'job_1',1,'C/RRbA8OqBd+WC2ktBdzbksHTOOt4jiCG6034RDgyPEqCFpq/LniU27xp+m7+0kovzseBNMLnBUuqqb5AQ==',NULL,35,'{"z":1, "a":1.10,"s":"Жук 😀"}',NULL,NULL,NULL,NULL,NULL,NULL,NULL);
CREATE TABLE hookline_histories (
	webhook_id TEXT NOT NULL, 
	workspace TEXT NOT NULL, 
	history TEXT NOT NULL, 
	PRIMARY KEY (webhook_id)
);
INSERT INTO "hookline_histories" VALUES('wh_01a2b43dfad9636b810a14727d','globex','{"recorded_after":0}');
INSERT INTO "hookline_histories" VALUES('wh_01a2b43dfad9636b810a14727f','globex','{"recorded_after":0}');
INSERT INTO "hookline_histories" VALUES('wh_01a2b43dfad9636b810a147281','globex','{"recorded_after":0}');
INSERT INTO "hookline_histories" VALUES('wh_01a2b43dfad9636b810a147283','globex','{"recorded_after":0}');
INSERT INTO "hookline_histories" VALUES('wh_01a2b43dfad9636b810a147285','globex','{"recorded_after":0}');
INSERT INTO "hookline_histories" VALUES('wh_01a2b43dfad9636b810a147288','globex','{"recorded_after":0}');
INSERT INTO "hookline_histories" VALUES('wh_01a2b43dfad9636b810a1472a1','acme','{"recorded_after":0}');
INSERT INTO "hookline_histories" VALUES('wh_01a2b43dfad9636b810a1472a3','acme','{"recorded_after":0}');
INSERT INTO "hookline_histories" VALUES('wh_01a2b43dfad9636b810a1472a5','acme','{"recorded_after":0}');
INSERT INTO "hookline_histories" VALUES('wh_01a2b43dfad9636b810a1472a7','acme','{"recorded_after":0}');
INSERT INTO "hookline_histories" VALUES('wh_01a2b43dfad9636b810a1472a9','acme','{"recorded_after":0}');
INSERT INTO "hookline_histories" VALUES('wh_01a2b43dfad9636b810a1472ab','acme','{"recorded_after":0}');
CREATE TABLE hookline_holds (
	workspace TEXT NOT NULL, 
	webhook_id TEXT NOT NULL, 
	since BIGINT NOT NULL, 
	reason TEXT, move_id TEXT, held_before_move BOOLEAN, 
	PRIMARY KEY (workspace, webhook_id)
)
 WITHOUT ROWID

;
INSERT INTO "hookline_holds" VALUES('globex','',1798320290521,'exported','08a7ca5fed342c9c',0);
INSERT INTO "hookline_holds" VALUES('globex','wh_01a2b43dfad9636b810a147285',1798320290521,NULL,NULL,NULL);
CREATE TABLE hookline_lanes (
	id TEXT NOT NULL, 
	workspace TEXT NOT NULL, 
	kind TEXT NOT NULL, 
	webhook_id TEXT, 
	failing_since BIGINT, 
	state TEXT, fault TEXT, position_floor BIGINT DEFAULT 0 NOT NULL, lease_floor BIGINT DEFAULT 0 NOT NULL, turn BIGINT, preparing_until BIGINT, 
	PRIMARY KEY (id)
)
 WITHOUT ROWID

;
INSERT INTO "hookline_lanes" VALUES('acme/http://127.0.0.1:8000','acme','callback',NULL,NULL,NULL,NULL,0,0,NULL,NULL);
INSERT INTO "hookline_lanes" VALUES('wh_01a2b43dfad9636b810a14727d','globex','webhook','wh_01a2b43dfad9636b810a14727d',1798320290521,'["wh_01a2b43dfad9636b810a14727d",false,1798320290521,3,1798320290521,null,0.0,null,false,0,null,0,"#+ES+vUVkju3e",0]',NULL,7,1798320290521,NULL,NULL);
INSERT INTO "hookline_lanes" VALUES('wh_01a2b43dfad9636b810a14727f','globex','webhook','wh_01a2b43dfad9636b810a14727f',1798320290521,'["wh_01a2b43dfad9636b810a14727f",false,1798320290521,1,1798320290521,null,0.0,null,false,0,null,0,"#0V9NMTP/YNH2",0]',NULL,2,1798320290521,NULL,NULL);
INSERT INTO "hookline_lanes" VALUES('wh_01a2b43dfad9636b810a147281','globex','webhook','wh_01a2b43dfad9636b810a147281',1798320290521,'["wh_01a2b43dfad9636b810a147281",false,1798320290521,1,1798320290521,null,0.0,null,false,0,null,0,"#2+Y+9aNHPLKo",0]',NULL,3,1798320290521,NULL,NULL);
INSERT INTO "hookline_lanes" VALUES('wh_01a2b43dfad9636b810a147283','globex','webhook','wh_01a2b43dfad9636b810a147283',1798320290521,'["wh_01a2b43dfad9636b810a147283",false,1798320290521,1,1798320290521,null,0.0,null,false,0,null,0,"#OafHOQHriW3c",0]',NULL,4,1798320290521,NULL,NULL);
INSERT INTO "hookline_lanes" VALUES('wh_01a2b43dfad9636b810a147285','globex','webhook','wh_01a2b43dfad9636b810a147285',NULL,NULL,NULL,0,0,NULL,NULL);
INSERT INTO "hookline_lanes" VALUES('wh_01a2b43dfad9636b810a147288','globex','webhook','wh_01a2b43dfad9636b810a147288',NULL,NULL,NULL,0,0,NULL,NULL);
INSERT INTO "hookline_lanes" VALUES('wh_01a2b43dfad9636b810a1472a1','acme','webhook','wh_01a2b43dfad9636b810a1472a1',NULL,'["wh_01a2b43dfad9636b810a1472a1",false,null,0,1798320290521,1798320290521,0.0,null,false,0,null,0,"#9lWP3jRjxBYw",0]',NULL,1,1798320290521,NULL,NULL);
INSERT INTO "hookline_lanes" VALUES('wh_01a2b43dfad9636b810a1472a3','acme','webhook','wh_01a2b43dfad9636b810a1472a3',1798320290521,'["wh_01a2b43dfad9636b810a1472a3",true,1798320290521,1,1798320290521,null,0.0,null,false,0,null,0,"#9Mx+zJ13vvQn",0]',NULL,2,1798320290521,NULL,NULL);
INSERT INTO "hookline_lanes" VALUES('wh_01a2b43dfad9636b810a1472a5','acme','webhook','wh_01a2b43dfad9636b810a1472a5',1798320290521,'["wh_01a2b43dfad9636b810a1472a5",true,1798320290521,1,1798320290521,null,0.0,null,false,0,null,0,"#rRYHJrDdLWf3",0]',NULL,3,1798320290521,NULL,NULL);
INSERT INTO "hookline_lanes" VALUES('wh_01a2b43dfad9636b810a1472a7','acme','webhook','wh_01a2b43dfad9636b810a1472a7',1798320290521,'["wh_01a2b43dfad9636b810a1472a7",false,1798320290521,1,1798320290521,null,0.0,null,false,0,null,0,"#sHRhBBeWLI9w",0]',NULL,4,1798320290521,NULL,NULL);
INSERT INTO "hookline_lanes" VALUES('wh_01a2b43dfad9636b810a1472a9','acme','webhook','wh_01a2b43dfad9636b810a1472a9',1798320290521,'["wh_01a2b43dfad9636b810a1472a9",false,1798320290521,1,1798320290521,null,0.0,null,true,0,null,0,"#DeZZ5EOZz+9a",0]',NULL,0,1798320290521,NULL,NULL);
INSERT INTO "hookline_lanes" VALUES('wh_01a2b43dfad9636b810a1472ab','acme','webhook','wh_01a2b43dfad9636b810a1472ab',NULL,'["wh_01a2b43dfad9636b810a1472ab",false,null,0,null,null,0,null,false,0,null,0,"#H/Lsb1yN+I0P",0]',NULL,7,1798320309521,NULL,NULL);
CREATE TABLE hookline_mail (
	id TEXT NOT NULL, 
	workspace TEXT NOT NULL, 
	recipient TEXT NOT NULL, 
	notice TEXT NOT NULL, 
	created_at BIGINT NOT NULL, 
	due_at BIGINT NOT NULL, 
	attempts INTEGER DEFAULT 0 NOT NULL, 
	PRIMARY KEY (id)
);
CREATE TABLE hookline_meta (
	name TEXT NOT NULL, 
	value TEXT NOT NULL, 
	PRIMARY KEY (name)
);
INSERT INTO "hookline_meta" VALUES('data_key','Xx8y29/9DKEHrod6TMLOQs2immFCi/UHK3Stu60T7JpnIa8DVlanjaoWxNvyu4vJQVUTYk9xFP7nImMJy/3cF8jkQIC0+zelabU=');
INSERT INTO "hookline_meta" VALUES('catalog_revision','ec155e1c42eee2f9');
INSERT INTO "hookline_meta" VALUES('vacuumed_at','1798320290521');
CREATE TABLE hookline_payload_keys (
	workspace TEXT NOT NULL, 
	sealed_key TEXT NOT NULL, 
	PRIMARY KEY (workspace)
)
 WITHOUT ROWID

;
INSERT INTO "hookline_payload_keys" VALUES('globex','4GucNFU3Z01FMb++tZUycZUYR0A73th4fRQNfOenqsTSpM5eOUBUy39HrM2T4M9A5XjLd1FVCRDaZNjzVyd2WayeausOPjnY4j8=');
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
	off_reason TEXT, sender_errors INTEGER DEFAULT 0 NOT NULL, scheduled_at BIGINT, started_at BIGINT, request TEXT, bytes INTEGER, prepared BOOLEAN, 
	PRIMARY KEY (id)
)
 WITHOUT ROWID

;
INSERT INTO "hookline_queue" VALUES('dlv_01a2b43dfad9636b810a14728b','wh_01a2b43dfad9636b810a14727d','retry',1798320320521,1,45,'',NULL,1,0,1798323890521,1798323875521,NULL,0,1798320290521,1798320290521,'#+ES+vUVkju3e
45
l2SeimwNshfQWhT0w1JSoWRtvRa0XMPdMjpeEfP1ZNM=
v1,5OxIinez2VZEdlUk2aODlFrQmcpFo6BxHWAwPz5yROg=',45,1);
INSERT INTO "hookline_queue" VALUES('dlv_01a2b43dfad9636b810a14728d','wh_01a2b43dfad9636b810a14727f','retry',1798320320521,2,35,'',NULL,1,0,1798323890521,1798323875521,NULL,0,1798320290521,1798320290521,'#0V9NMTP/YNH2
139
ffYfMwN3cxkbRYMJe4y2G4P93NZaWv+Ee8pNOa69+Ls=
v1,hN+zkKNSoGfVeiCKVWINi2A2ZwSZsJQOt295yYzhHYA=',139,NULL);
INSERT INTO "hookline_queue" VALUES('dlv_01a2b43dfad9636b810a14728f','wh_01a2b43dfad9636b810a147281','retry',1798320320521,3,35,'',NULL,1,0,1798323890521,1798323875521,NULL,0,1798320290521,1798320290521,'#2+Y+9aNHPLKo
141
T2GCUHU8R95tswBNbnWnNb2m30Pe5o9A3bD6gPdw/IM=
v1,gMUbfdPgtwmsOfKqYcPUZLeq7AY1n4DVekvSFesvrz8=',141,NULL);
INSERT INTO "hookline_queue" VALUES('dlv_01a2b43dfad9636b810a147291','wh_01a2b43dfad9636b810a147283','retry',1798320320521,4,35,'',NULL,1,0,1798323890521,1798323875521,NULL,0,1798320290521,1798320290521,'#OafHOQHriW3c
137
DpOFqx1Uw8Okd3CQV2Tq4o/zW/lxHbAEn6lBZvNIRLQ=
application/vnd.acme+json
v1,FGMFVLKRMvGg9HC/97roxp97tXq2A16z1NwOfyfPkOU=
v1,FGMFVLKRMvGg9HC/97roxp97tXq2A16z1NwOfyfPkOU=
7b0756d1c9650edc8c2d90f6793a0fa5ebe9246b0e392d75f1c5ca2398f98d01',137,NULL);
INSERT INTO "hookline_queue" VALUES('dlv_01a2b43dfad9636b810a147293','wh_01a2b43dfad9636b810a147285','first',0,5,35,'',NULL,0,0,NULL,NULL,NULL,0,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "hookline_queue" VALUES('dlv_01a2b43dfad9636b810a1472b7','wh_01a2b43dfad9636b810a1472a9','retry',1798320320521,5,35,'','wh_01a2b43dfad9636b810a1472a9/',1,0,1798406780521,1798406765521,NULL,0,1798320290521,1798320290521,'#DeZZ5EOZz+9a
139
TKly7PPhN3Nvb6hBPZkXK6AenleZSNcGA64eO69owVc=
v1,gHWmC19qUvBrIsXoMA9vSkyLYZwJFfMOMJYi9AkPwP8=',139,NULL);
INSERT INTO "hookline_queue" VALUES('dlv_01a2b43dfad9636b810a1472b9','wh_01a2b43dfad9636b810a1472a9','behind',0,6,35,'','wh_01a2b43dfad9636b810a1472a9/',0,0,NULL,NULL,NULL,0,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "hookline_queue" VALUES('dlv_01a2b43dfad9636b810a1472c4','wh_01a2b43dfad9636b810a1472ab','leased',1798320309521,7,35,'',NULL,1,0,1798933910521,NULL,NULL,0,1798320290521,1798320290521,'#H/Lsb1yN+I0P
141
IuFR/ZEm0lsiEPUqw2t7lUpl1uY2AzK5goX2A3OcsYM=
v1,5c/Axh5MKDskOF/BLH8TVymptLoIyAoEWhxMxuO6G7c=',141,NULL);
INSERT INTO "hookline_queue" VALUES('dlv_01a2b43dfad9636b810a1472c6','wh_01a2b43dfad9636b810a1472a1','first',0,8,35,'',NULL,0,0,NULL,NULL,NULL,0,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "hookline_queue" VALUES('dlv_01a2b43dfad9636b810a1472c7','acme/http://127.0.0.1:8000','first',0,8,35,'',NULL,0,0,NULL,NULL,NULL,0,NULL,NULL,NULL,NULL,NULL);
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
INSERT INTO "hookline_schema" VALUES('0014');
CREATE TABLE hookline_subscriptions (
	workspace TEXT NOT NULL, 
	pattern TEXT NOT NULL, 
	webhook_id TEXT NOT NULL, 
	PRIMARY KEY (workspace, pattern, webhook_id)
)
 WITHOUT ROWID

;
INSERT INTO "hookline_subscriptions" VALUES('acme','delivered','wh_01a2b43dfad9636b810a1472a1');
INSERT INTO "hookline_subscriptions" VALUES('acme','delivering','wh_01a2b43dfad9636b810a1472ab');
INSERT INTO "hookline_subscriptions" VALUES('acme','exhausted','wh_01a2b43dfad9636b810a1472a5');
INSERT INTO "hookline_subscriptions" VALUES('acme','failed','wh_01a2b43dfad9636b810a1472a3');
INSERT INTO "hookline_subscriptions" VALUES('acme','paused','wh_01a2b43dfad9636b810a1472a7');
INSERT INTO "hookline_subscriptions" VALUES('acme','retrying','wh_01a2b43dfad9636b810a1472a9');
INSERT INTO "hookline_subscriptions" VALUES('globex','authorised','wh_01a2b43dfad9636b810a147281');
INSERT INTO "hookline_subscriptions" VALUES('globex','filtered','wh_01a2b43dfad9636b810a14727f');
INSERT INTO "hookline_subscriptions" VALUES('globex','held','wh_01a2b43dfad9636b810a147285');
INSERT INTO "hookline_subscriptions" VALUES('globex','queue','wh_01a2b43dfad9636b810a147288');
INSERT INTO "hookline_subscriptions" VALUES('globex','scripted','wh_01a2b43dfad9636b810a14727d');
INSERT INTO "hookline_subscriptions" VALUES('globex','shaped','wh_01a2b43dfad9636b810a147283');
CREATE TABLE hookline_tasks (
	id TEXT NOT NULL, 
	workspace TEXT NOT NULL, 
	webhook_id TEXT NOT NULL, 
	kind TEXT NOT NULL, 
	request TEXT NOT NULL, 
	actor TEXT NOT NULL, 
	status TEXT NOT NULL, 
	queued BIGINT DEFAULT 0 NOT NULL, 
	error TEXT, 
	leased_until BIGINT, 
	created_at BIGINT NOT NULL, 
	updated_at BIGINT NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "hookline_tasks" VALUES('task_01a2b43dfad9636b810a14729c','globex','wh_01a2b43dfad9636b810a14727f','recover','{"span":[1798320290521,140737488355328]}','admin','running',0,NULL,1798320290521,1798320290521,1798320290521);
CREATE TABLE hookline_tokens (
	id TEXT NOT NULL, 
	digest TEXT NOT NULL, 
	kind TEXT NOT NULL, 
	workspace TEXT NOT NULL, 
	scopes TEXT NOT NULL, 
	name TEXT, 
	parent_id TEXT, 
	expires_at BIGINT, 
	created_at BIGINT NOT NULL, capabilities TEXT, 
	PRIMARY KEY (id)
);
INSERT INTO "hookline_tokens" VALUES('tok_01a2b43dfad9636b810a14729a','ec7777a12a8d6acb9c4fa0dcf36a503e1662e10415551d1c0884de99f9c5673e','portal','globex','webhooks:read audit:read events:read',NULL,'admin:d8c98d0bdcbffb30a0814719a8fc379b',1798925090521,1798320290521,'');
INSERT INTO "hookline_tokens" VALUES('tok_01a2b43dfad9636b810a14729f','53c52460fc16b4f29d7d6ed736073dd2247bf5ea61344626b43d89d39baad4d1','bearer','acme','webhooks:read',NULL,NULL,NULL,1798320290521,NULL);
CREATE TABLE hookline_transformed (
	delivery_id TEXT NOT NULL, 
	result TEXT NOT NULL, 
	PRIMARY KEY (delivery_id)
);
INSERT INTO "hookline_transformed" VALUES('dlv_01a2b43dfad9636b810a14728b','!qNUolCExXrknXitPFmFWU1JnF+RoikSRBusNBsJkEBHUMp6/JDZ+LOpitkgGGY+lR7aKsVKKPD5/EwrXWm892Nj+O1fP9+lApAD1a/r+t51fMAQTrlLfa3F/d25S2pepaNtmlmrtqs1WuoC2u4ZY');
INSERT INTO "hookline_transformed" VALUES('dlv_01a2b43dfad9636b810a147294','!qNUolCExXrknXitQJU1cUGHGlxxk/6c9kw+oMDu2Fc0PjmgDVdyU3cH69V9kALYZeaw9xOpgqUUGb7ryN3vbut3jiXpLHKbnwi63ryOtktgosSMR0wKLtDKYkMTNZ8qCi93l4Oc3Sc0y/SCaAM0=');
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
INSERT INTO "hookline_usage" VALUES('acme',1798318800000,'wh_01a2b43dfad9636b810a1472a1','delivered','wh_01a2b43dfad9636b810a1472a1',1,0,0,1,1,0,0,140,13,1798320290521);
INSERT INTO "hookline_usage" VALUES('acme',1798318800000,'wh_01a2b43dfad9636b810a1472a3','failed','wh_01a2b43dfad9636b810a1472a3',1,0,0,0,0,1,0,137,17,1798320290521);
INSERT INTO "hookline_usage" VALUES('acme',1798318800000,'wh_01a2b43dfad9636b810a1472a5','exhausted','wh_01a2b43dfad9636b810a1472a5',1,0,0,0,0,0,1,140,17,1798320290521);
INSERT INTO "hookline_usage" VALUES('acme',1798318800000,'wh_01a2b43dfad9636b810a1472a7','paused','wh_01a2b43dfad9636b810a1472a7',1,0,0,0,0,1,0,137,17,1798320290521);
INSERT INTO "hookline_usage" VALUES('acme',1798318800000,'wh_01a2b43dfad9636b810a1472a9','retrying','wh_01a2b43dfad9636b810a1472a9',1,0,0,0,0,0,0,139,17,1798320290521);
INSERT INTO "hookline_usage" VALUES('globex',1798318800000,'wh_01a2b43dfad9636b810a14727d','scripted','wh_01a2b43dfad9636b810a14727d',3,0,0,0,0,2,0,134,9,1798320290521);
INSERT INTO "hookline_usage" VALUES('globex',1798318800000,'wh_01a2b43dfad9636b810a14727f','filtered','wh_01a2b43dfad9636b810a14727f',1,0,0,0,0,0,0,139,14,1798320290521);
INSERT INTO "hookline_usage" VALUES('globex',1798318800000,'wh_01a2b43dfad9636b810a147281','authorised','wh_01a2b43dfad9636b810a147281',1,0,0,0,0,0,0,141,17,1798320290521);
INSERT INTO "hookline_usage" VALUES('globex',1798318800000,'wh_01a2b43dfad9636b810a147283','shaped','wh_01a2b43dfad9636b810a147283',1,0,0,0,0,0,0,137,14,1798320290521);
CREATE TABLE hookline_wakeups (
	id INTEGER NOT NULL, 
	lane_id TEXT NOT NULL, 
	workspace TEXT NOT NULL, 
	at BIGINT NOT NULL, 
	size INTEGER NOT NULL, 
	maintenance_at BIGINT, 
	PRIMARY KEY (id)
);
INSERT INTO "hookline_wakeups" VALUES(1,'wh_01a2b43dfad9636b810a14727d','globex',1798323875522,0,1798323875522);
INSERT INTO "hookline_wakeups" VALUES(2,'wh_01a2b43dfad9636b810a14727f','globex',1798323875522,0,1798323875522);
INSERT INTO "hookline_wakeups" VALUES(3,'wh_01a2b43dfad9636b810a147281','globex',1798323875522,0,1798323875522);
INSERT INTO "hookline_wakeups" VALUES(4,'wh_01a2b43dfad9636b810a147283','globex',1798323875522,0,1798323875522);
INSERT INTO "hookline_wakeups" VALUES(5,'wh_01a2b43dfad9636b810a147285','globex',4503599627370496,0,NULL);
INSERT INTO "hookline_wakeups" VALUES(6,'wh_01a2b43dfad9636b810a1472a9','acme',1798320320521,1,1798406765522);
INSERT INTO "hookline_wakeups" VALUES(7,'wh_01a2b43dfad9636b810a1472ab','acme',1798320309521,0,1798320309521);
INSERT INTO "hookline_wakeups" VALUES(8,'wh_01a2b43dfad9636b810a1472a1','acme',0,1,NULL);
INSERT INTO "hookline_wakeups" VALUES(9,'acme/http://127.0.0.1:8000','acme',0,1,NULL);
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
	sealed_secrets TEXT, off_position BIGINT, external_id TEXT, conditions TEXT, disabled_transformation TEXT, 
	PRIMARY KEY (id)
);
INSERT INTO "hookline_webhooks" VALUES('wh_01a2b43dfad9636b810a14727d','globex',NULL,NULL,NULL,1798320290521,1798320290521,'[]','{"waitsMs":[30000],"maxAttempts":2,"jitter":0.0,"timeoutMs":15000,"retryOn":["5xx","408","429"],"maxRetryAfterMs":86400000,"pauseOnGone":false,"maxElapsedMs":3600000,"backoff":"fixed"}','envelope','{"url":"http://127.0.0.1:8000/scripted","secretUrl":false,"eventTypes":["scripted"],"channels":[],"filter":null,"retryPolicy":{"waitsMs":[30000],"jitter":0,"maxElapsedMs":3600000},"description":null,"ownerLabel":null,"escalationEmail":null,"escalationNote":null,"headers":{},"maxConcurrency":20,"rateLimitPerSecond":null,"confirmReplay":false,"ordered":false,"circuitBreaker":false,"signatureSchemes":["standard"],"payloadFormat":"envelope","customSignature":null,"method":"POST","contentType":null,"successOn":[],"auth":null,"tls":null,"destination":null,"externalId":null,"metadata":{},"transformation":"function handler(webhook) { webhook.payload = {text: webhook.payload.s, n: Math.random()}; return webhook; }"}','PS4EsMhwL27dyDS6RjHLgpLWwmZUrB95zPGR8crkBm3Gwga52r8MgzQVtox9Zi9u6CfEUOKPtIu47Y8yhFZ+uwLNzNohLGO0alXwSkwwEBeGh29Pc1lHV+3+IPVT73J2Ue6pNPRQYOLo5GOu6kefRHCDydoruO3TpIvRkmlX5cX67ovIgKX4asVQO2r0GlAzhwfCx6QlhvZmhDUKeajlKvgfUNVVW7ZsElH0XjfBPgdtt3WWFlP2CgM=',NULL,NULL,NULL,NULL);
INSERT INTO "hookline_webhooks" VALUES('wh_01a2b43dfad9636b810a14727f','globex',NULL,NULL,NULL,1798320290521,1798320290521,'[]','{"waitsMs":[30000],"maxAttempts":2,"jitter":0.0,"timeoutMs":15000,"retryOn":["5xx","408","429"],"maxRetryAfterMs":86400000,"pauseOnGone":false,"maxElapsedMs":3600000,"backoff":"fixed"}','envelope','{"url":"http://127.0.0.1:8000/filtered","secretUrl":false,"eventTypes":["filtered"],"channels":["blue"],"filter":{"data":{"z":{"$gte":1}}},"retryPolicy":{"waitsMs":[30000],"jitter":0,"maxElapsedMs":3600000},"description":null,"ownerLabel":null,"escalationEmail":null,"escalationNote":null,"headers":{},"maxConcurrency":20,"rateLimitPerSecond":null,"confirmReplay":false,"ordered":false,"circuitBreaker":false,"signatureSchemes":["standard"],"payloadFormat":"envelope","customSignature":null,"method":"POST","contentType":null,"successOn":[],"auth":null,"tls":null,"destination":null,"externalId":"ours-1","metadata":{},"transformation":null}','X0lc/DcEY/lT+GZyA80z84Djwprb5A9ZeDMPbtB+33mS3A3tGaxLiEl/5+v0xRsvqJUWG+7PyDNzQCwkjacX0WmKRz2Ieuiizs1Qr1If3JoDOYEs7KQmI3liNQW9kLzYPcKMYGtIuyl1dVmbSA4FyOFQv6pnQ+sVdCl0itFFBCxYUWx6A1R8pWiL/KipOUdUW8CjpwBwa7X3WIyw51z+tTpiK2GNVPGxAd/U8C+4vT8sjKS07edlhXw=',NULL,'ours-1','{"event_types":[],"channels":["blue"],"filter":"{\"data\":{\"z\":{\"$gte\":1}}}"}',NULL);
INSERT INTO "hookline_webhooks" VALUES('wh_01a2b43dfad9636b810a147281','globex',NULL,NULL,NULL,1798320290521,1798320290521,'[]','{"waitsMs":[30000],"maxAttempts":2,"jitter":0.0,"timeoutMs":15000,"retryOn":["5xx","408","429"],"maxRetryAfterMs":86400000,"pauseOnGone":false,"maxElapsedMs":3600000,"backoff":"fixed"}','envelope','{"url":"http://127.0.0.1:8000/authorised","secretUrl":false,"eventTypes":["authorised"],"channels":[],"filter":null,"retryPolicy":{"waitsMs":[30000],"jitter":0,"maxElapsedMs":3600000},"description":null,"ownerLabel":null,"escalationEmail":null,"escalationNote":null,"headers":{},"maxConcurrency":20,"rateLimitPerSecond":null,"confirmReplay":false,"ordered":false,"circuitBreaker":false,"signatureSchemes":["standard"],"payloadFormat":"envelope","customSignature":null,"method":"POST","contentType":null,"successOn":[],"auth":{"type":"oauth2","tokenUrl":"http://127.0.0.1:8000/token","clientId":"app","clientSecret":"********","scopes":[],"audience":null,"clientAuth":"basic"},"tls":{"ca":"-----BEGIN CERTIFICATE-----\nMIIByTCCAW+gAwIBAgIUD8rg3WpoIfKLzlRdzApib32Z+pgwCgYIKoZIzj0EAwIw\nQDEXMBUGA1UECgwOdHJ1c3RtZSB2MS4yLjExJTAjBgNVBAsMHFRlc3RpbmcgQ0Eg\nI1BpREhaN1FJVlVqTGxxeVowIBcNMDAwMTAxMDAwMDAwWhgPMzAwMDAxMDEwMDAw\nMDBaMEAxFzAVBgNVBAoMDnRydXN0bWUgdjEuMi4xMSUwIwYDVQQLDBxUZXN0aW5n\nIENBICNQaURIWjdRSVZVakxscXlaMFkwEwYHKoZIzj0CAQYIKoZIzj0DAQcDQgAE\nx6nx/ddoE7FHPqZU9I6fWATaRynlgfnn8L08egLLbenthq2tcgGiWStAP7m266Wk\nAPahc9yX0wkGslt9fgD4q6NFMEMwHQYDVR0OBBYEFCRzWwlfrvGvvR8Phe6uwgg8\n9jd2MBIGA1UdEwEB/wQIMAYBAf8CAQkwDgYDVR0PAQH/BAQDAgGGMAoGCCqGSM49\nBAMCA0gAMEUCIAlpWLkfgvdnFKzVvakag0+HDqYVa5N+j83wWEVlLfX5AiEAhCqf\n3zn0y8VMxVu5RLgFVuO119jaa4nHNXacGdQBmok=\n-----END CERTIFICATE-----\n","clientCertificate":"-----BEGIN CERTIFICATE-----\nMIICLjCCAdWgAwIBAgIUJbLI+kzeYvjyJBX0jJnLm90DlHMwCgYIKoZIzj0EAwIw\nQDEXMBUGA1UECgwOdHJ1c3RtZSB2MS4yLjExJTAjBgNVBAsMHFRlc3RpbmcgQ0Eg\nI1BpREhaN1FJVlVqTGxxeVowIBcNMDAwMTAxMDAwMDAwWhgPMjA5OTAxMDEwMDAw\nMDBaMEIxFzAVBgNVBAoMDnRydXN0bWUgdjEuMi4xMScwJQYDVQQLDB5UZXN0aW5n\nIGNlcnQgI05uRE55MnhtemRlS0NTRkMwWTATBgcqhkjOPQIBBggqhkjOPQMBBwNC\nAARBuIClfxPT0jJ+lnwFGL7lWkb5fxxv6m64fADjuPYr6GhEAj+KIVljmnt97pbj\nc3Kv+ayWRGjeLsMH9PL/dxWMo4GoMIGlMB0GA1UdDgQWBBShhNvM34BV3+71qoBx\nMcUta4mJpjAMBgNVHRMBAf8EAjAAMB8GA1UdIwQYMBaAFCRzWwlfrvGvvR8Phe6u\nwgg89jd2MBkGA1UdEQEB/wQPMA2CC3NlbmRlci50ZXN0MA4GA1UdDwEB/wQEAwIF\noDAqBgNVHSUBAf8EIDAeBggrBgEFBQcDAgYIKwYBBQUHAwEGCCsGAQUFBwMDMAoG\nCCqGSM49BAMCA0cAMEQCIERqpommbj52I+OqCvWHo8MInzMdVIqwQF//qdK+ekrO\nAiA3jMuuUvDaZ8R/tNVG12xXfWHB+FuKOuHMzNnFdI9BeA==\n-----END CERTIFICATE-----\n","clientKey":"********"},"destination":null,"externalId":null,"metadata":{},"transformation":null}','GPHDod9+3CUzHFNqh8HoxvWHfckMXGPqEKdC+4lcBOG0tEkFfjOnbfKEZpGPevt69BGtwyIrF3wEHwczGDaIiLl8kO5vx8FnkoTxcHtx3Kq8jRxJt7D4llLBLVs3ugPgL6A6dhE8NfIxh8MIJzfhD8KCnAxEyUUgj1WRFdGTs5E0UtSScC2TX8iuXfnwe5TBjmjznDwyGWUtPVg5VCi66vLcDVrSijupRgUHYqg9CZMX1eqEg11Z3MVgEBXBTpWyYtMszFLlP/mRu/b6zSS9p44TlfyLf3rvjqnnCi+4z6StUPsnc4vpk6jzzOov6OPbKwboI8H0fISU2r3enIuQQ24LH7Zvb7UiFDI+3C73XNZQopCku0VYO5Bzd3iZi3bwAS5lWs9Dz9GEd34ANQnEw0cWzLymBrspQP0tE1D70r/z8mPHYjmvBbAUDHPxDvA04/pndxLqHoZSWl94c/Fyjad+M13iTsF1T1DIMOOQqqAQoqoy+SlyrXIVUEh5RkBxI2YcZVnuUX9a98CIa3IrpNqDsd4B/F57K2JUc0P2NAAZ86BH6TB+Yb6AP3WGdavstzterVGM+etv0j8wjE+CIliEJlbXjA87HGUA83PRPETkWYoaes14bYoqCS1YxskFo8wQOEOxT512UYQOwk0I8WzdFO+GNDeQ9uxiFKcRoXMO/RcNLxFCf1PxJsYpZ8euyzV4MGwmVG/zD5MeYeUrWt2kOt+/egaWB9Bp7mq+ALAsWFlxF5d0vUktbe0rsSG0J9ykpKqGpLChyJPkOmQkdrubcK+lQOU9CnDvic1BySpL4YP3PvNrspAypQs457NhMXdA6yGvkxGnUZs/N0qetf7lYmNOeBnq9Ltn3K5GQWSeMsJuHuVoiNdG8f85HQRJ8PJ1xSdcMFDGgJPedKI0VlM7lJe1nEq27ojrPQN47hb69UeCQm1Pyd+YYfUWW1RR00L5u3js5du3O9AfqCNM7b3bvAyPHZhqpE/BVyJ7wz7YgPGtgrVELdTvLS7ANjDkrcTNf3AeFOfaYzYJ/5N5qZBeFsdMy/AMEYDxlbBvCbmem+AZzThTdyDuL0s3/dzl8acuzaA9g3Jd1v28s28wY5tQl3I5LhhjQt0L0I+Wh+gsDHko9m5RsqP43TI8wSufd+7KMJWADu+L0ul9Cc0bNdnuATbNmDNjMYxuiX9nqT3JqL+Ke9RUbK0BYFoCfAT1cS2XwOOxnz/UJJ2jcRI0nGs+wOMV/REWM5K1VjfIwS4a+EG0FE0StLyG41lpdQQkwaD93VH7gYeRv68emefKTduRd/T5FUezd70bEwpWaOvfZTd9U7kV3zhGxcogYyDWE/QDpnlhFdaZdXNvF3uMn/aWelxgqLDC/AtO4KGZUtB8fg3kQ6Y26gI+6Ps3hitvFg2b53zPDewXxWdnUFkcJqaSzN9nPsmGVfpv4qZaQCsT2xQuuG0pWkhzBh8d7NTo4H02jEIS8oRWgaLLY19ZmNrkUJRRtN6RyXgqRAVZaetEyAgsdGaLsMiiJsOR2ED/u0M9W/m6jZu7wmbJ+LOMbCDVIX6KKG+Ry8Cos9ng0UKmjIGTHKKP0Ab1iuAHWq5l7m+t12YsM+B0vQo/MV0FiINTYlEqki6RT7pb6ly8ze1qwsumH3kcSj//LyEavOpAJ/OWqNpO/5FSFKBOHKwAgqOaVynbfn1vR5lriwCeFyZOdUEsQVWdYRHo4PlCCuSEG7R7MjZX99QmCycCJ6kvjZmplL+hrRXO0R1b3YRcdeFUEKWfeTHuEus4m+WDXHOIVhTkjsLNecORza7YnWJvkKVJHuG5gqutuNukGOEiL5i0QHPhz3fqBncT6vAk+VB76SA9Rj2XqSku1GQDYRvKOSN7EhhdPgWZi48nZFN4JNX7HYzQks1yDuWX5cm78K7uUV0K+MYo0gTCi+mCiysmolCDC4FrsTXGYNFmmf2098HGYr4AbRw/OpEBqrSRynFPIvpnMHUInXA97X3g1cl7lq2ZYnmbgixyExIU6AbHrDO6pmGjt6eJironAPOKmpUWVfa9Nh9srR9pBLAnkvSf+iT0GRNbsgsUqlM6lsv/HmFL46ehcA4lkWlu9DWgsJCFPlxGslafHOnBHE34wgcrmt1ptSzfCegxmzua5nhLjDHtkaa/0MmvW7o3o703ttumen82lxv57Vc72oOuwSRJhpoRORHkmpTwHpiQqN1iXebC5H+BjKToL3/jS1zil7TTq+rJLmQiWnKgcWMIuW4nEEK/qw55W6RF++Vj2aQp7DtNmLwGIzvdAd027rF/GCANixUaoas5LLu7zRVUKsi1i6HMCEmAM9CgQ4heT6oAMfwz7HoS/Tifli5zzAvqmyPPgWQw+lls8LBDWwdbYuKzTSORehuSoNH/BwVgEq6/W5AK0WtTL3tavtjnqKvRRdjstD1Lu4jskMSZXxGFNsZ5YRDy3EmwFT3fu8rUrfD+s/uXcDEBsQKWI5e/WXz1qx8kZpRJDgKlC1GjR9JGjf6xx5pjdupP4ksiEQ5gd/t+ue/D55hyTLOBwjIGm7NsHCJpC9ZZ5SFSLi5pfmTffqo1bcdvDWook97VDESv1/072I/+BhR6TyRgOuxtux/b/J9GxC6nTeYtMTkeP/Nt4kuOkcS4OasYefRgoXjFSQ5W4wLn3CD1RMgo20PtiVGHxseCPDRTwhkt30MFLdxNLQRAk3JHTNTevD+G/Tfg+CgyAO2ioILxdTENQtHhlw1FUXQ2jXvSl9ZKUROTtjxkeVc0V355sCxINd337PXFrry0arLOybX/K6HqAupELJtZ6WGFPn6sVWH5n+7sM4kPxCWsVgtRHiwxEAvTc7UAyrHkatibYFzG+NY3',NULL,NULL,NULL,NULL);
INSERT INTO "hookline_webhooks" VALUES('wh_01a2b43dfad9636b810a147283','globex',NULL,NULL,NULL,1798320290521,1798320290521,'[]','{"waitsMs":[30000],"maxAttempts":2,"jitter":0.0,"timeoutMs":15000,"retryOn":["5xx","408","429"],"maxRetryAfterMs":86400000,"pauseOnGone":false,"maxElapsedMs":3600000,"backoff":"fixed"}','envelope','{"url":"http://127.0.0.1:8000/********","secretUrl":true,"eventTypes":["shaped"],"channels":[],"filter":null,"retryPolicy":{"waitsMs":[30000],"jitter":0,"maxElapsedMs":3600000},"description":null,"ownerLabel":null,"escalationEmail":null,"escalationNote":null,"headers":{},"maxConcurrency":20,"rateLimitPerSecond":null,"confirmReplay":false,"ordered":false,"circuitBreaker":false,"signatureSchemes":["standard","svix","custom"],"payloadFormat":"envelope","customSignature":{"algorithm":"sha256","signs":"{id}.{body}","encoding":"hex","key":"text","headers":{"X-Signature":"{signature}"}},"method":"PUT","contentType":"application/vnd.acme+json","successOn":["409"],"auth":null,"tls":null,"destination":null,"externalId":null,"metadata":{"team":"billing"},"transformation":null}','uChZS20Ovk0QnlPSOkazR5NTWOHGhZvnzm7Cml/DH9DwrMJ8GIUUh6HtYkC5yjPqh02P1M8Tr6vYLrz6LXOuC0K8tg860blqTn5kSYVxVj/2RVWAK3py07Q8dG6FYPkaqL5uP2ZfZm/CjDLO9fYneA6x2kPNUNNMukdQsJ67cieLa9JJrO57I7R+Q0+Ak0mLm2E0jiAx/7qHxDK+hHApe2HzQJNBGuaezFbZqMd17LLAfh5WvQmK',NULL,NULL,NULL,NULL);
INSERT INTO "hookline_webhooks" VALUES('wh_01a2b43dfad9636b810a147285','globex',NULL,NULL,NULL,1798320290521,1798320290521,'[]','{"waitsMs":[30000],"maxAttempts":2,"jitter":0.0,"timeoutMs":15000,"retryOn":["5xx","408","429"],"maxRetryAfterMs":86400000,"pauseOnGone":false,"maxElapsedMs":3600000,"backoff":"fixed"}','envelope','{"url":"http://127.0.0.1:8000/held","secretUrl":false,"eventTypes":["held"],"channels":[],"filter":null,"retryPolicy":{"waitsMs":[30000],"jitter":0,"maxElapsedMs":3600000},"description":null,"ownerLabel":null,"escalationEmail":null,"escalationNote":null,"headers":{},"maxConcurrency":20,"rateLimitPerSecond":null,"confirmReplay":false,"ordered":false,"circuitBreaker":false,"signatureSchemes":["standard"],"payloadFormat":"envelope","customSignature":null,"method":"POST","contentType":null,"successOn":[],"auth":null,"tls":null,"destination":null,"externalId":null,"metadata":{},"transformation":null}','nvefC10ApGAHkMadN/B2DPFiCVH0tWIyUh6kbwG/EYKKwiYFUrF3ym+gU9h9g4peSNL0InH4RDv0cflyxhGczckFq67Is/CHkS74qkXHEsD/PMJRA9kGYd2UMcvaTZPB83YTD7Q1XON9w1hDol+RJ4KTVNIS11EUmkkgoe8OS59z3KhrW4oDrK6eo0D1p8yBISBhAap1Axfu6xosPZkKxcM56mFSMA23SxgBW2gzVHFsV54vMw==',NULL,NULL,NULL,NULL);
INSERT INTO "hookline_webhooks" VALUES('wh_01a2b43dfad9636b810a147288','globex',NULL,NULL,NULL,1798320290521,1798320290521,'[]','{"waitsMs":[30000],"maxAttempts":2,"jitter":0.0,"timeoutMs":15000,"retryOn":["5xx","408","429"],"maxRetryAfterMs":86400000,"pauseOnGone":false,"maxElapsedMs":3600000,"backoff":"fixed"}','envelope','{"url":"http://127.0.0.1:8000/queue","secretUrl":false,"eventTypes":["queue"],"channels":[],"filter":null,"retryPolicy":{"waitsMs":[30000],"jitter":0,"maxElapsedMs":3600000},"description":null,"ownerLabel":null,"escalationEmail":null,"escalationNote":null,"headers":{},"maxConcurrency":20,"rateLimitPerSecond":null,"confirmReplay":false,"ordered":false,"circuitBreaker":false,"signatureSchemes":["standard"],"payloadFormat":"envelope","customSignature":null,"method":"POST","contentType":null,"successOn":[],"auth":null,"tls":null,"destination":{"type":"sqs","region":"eu-west-1","accessKeyId":"id","secretAccessKey":"********"},"externalId":null,"metadata":{},"transformation":null}','MuZx2OVSLta9LxeWbL2/D5SRq5wP0TDMfaPg3Kjw/pdEFKI7GGuc5uFmUzFCJvXhW7y1Sxck2XaUcvxevIHKlCOytQa8WGuyva9g02Z7zlU3ojEgOrVyVfp2iNbPdwXeO+wfZHe8SX19KQYPD6LdFapY4HAMGMY9xXq5Se+yoKdahTO+KqYigH3ERZTRMG7cNkacnJjAe2fZl+TSfrhkztwlcJo2Maw4vkyG1b2PZWmf32t9DvEnfFphNHBXdtEjeBKakRx1osoV+hqWFoaGvQYJp70LeMTnLWU2oaUbqtDSpYu52RxyIk8EtaJVlRsQk1LvyT+PGxMjLrXj4FjECuSte3jEdCN8Fev8Rha635dSyw5u',NULL,NULL,NULL,NULL);
INSERT INTO "hookline_webhooks" VALUES('wh_01a2b43dfad9636b810a1472a1','acme',NULL,NULL,NULL,1798320290521,1798320290521,'[]',NULL,'envelope','{"url":"http://127.0.0.1:8000/delivered","secretUrl":false,"eventTypes":["delivered"],"channels":[],"filter":null,"retryPolicy":null,"description":null,"ownerLabel":null,"escalationEmail":null,"escalationNote":null,"headers":{"X-Key":"********"},"maxConcurrency":20,"rateLimitPerSecond":null,"confirmReplay":false,"ordered":false,"circuitBreaker":false,"signatureSchemes":["standard"],"payloadFormat":"envelope","customSignature":null,"method":"POST","contentType":null,"successOn":[],"auth":null,"tls":null,"destination":null,"externalId":null,"metadata":{},"transformation":null}','eSgQX8mQ9XowDYoMpxUxp/YvZQqJYSbXUKJlmGvPUw2Tjci7W39ycKELujzgL3o4p8ZBw5DRCXDOne7jYqkem/2Zd4HDpNikr3bmHJhoOTwAOIolcf7A07AEqJv1U2WIROr5Tbzm07v5cdyyDDnLIqWiSvIDUgUAVhcZaF6faWvVomusYTYZ6gwiO8AeQszmzqIahEYzGLrkWtFI0Z9RUk2OLUnaj8u2+PYqsxksYMN8D7GRU6ryj4W1myyZVqibtGYW9Xi6w0qOnQ6gZB8/cN/jJRHVnJEnEGd4DBrgLduOiCOp+bfCEMKlqSlrpi+gbgJ9YS05uJQ8PrGBNF1eWjiBnBE8YjcvhKJ6c53cSium5GqYZWEw5AnqX8lIe3eAoSenhKQ+GTYjxTMk019tdu7Z8Wr1Ud64LuY1fA==',NULL,NULL,NULL,NULL);
INSERT INTO "hookline_webhooks" VALUES('wh_01a2b43dfad9636b810a1472a3','acme',NULL,NULL,NULL,1798320290521,1798320290521,'[]',NULL,'envelope','{"url":"http://127.0.0.1:8000/failed","secretUrl":false,"eventTypes":["failed"],"channels":[],"filter":null,"retryPolicy":null,"description":null,"ownerLabel":null,"escalationEmail":null,"escalationNote":null,"headers":{"X-Key":"********"},"maxConcurrency":20,"rateLimitPerSecond":null,"confirmReplay":false,"ordered":false,"circuitBreaker":false,"signatureSchemes":["standard"],"payloadFormat":"envelope","customSignature":null,"method":"POST","contentType":null,"successOn":[],"auth":null,"tls":null,"destination":null,"externalId":null,"metadata":{},"transformation":null}','8sTNMHKfKR4jAO03hdTa3E0A800IqZJ2uoiZ/xS9bHKd/REi+E08ZwaY6UEJEohZ5Smoxn6vlfcnOp1iCh4OVecGDwh8gXcc6q4MCRNuDU8wHgmQ+CBt8zzReuyNN2fkO0NR/EDUW/2ErpQOHFK8bdRVAmLmyrabKPyS4UU5tlv0tnbMXjm9Yo4IY41Z6rIVLRu+LZJjI3eZvW9UmN57/gZG0Mwa70mj5x0zOuSPKqmDalrsTGmGquoFvi/I8f28miPh19c=',NULL,NULL,NULL,NULL);
INSERT INTO "hookline_webhooks" VALUES('wh_01a2b43dfad9636b810a1472a5','acme',NULL,NULL,NULL,1798320290521,1798320290521,'[]','{"waitsMs":[],"maxAttempts":1,"jitter":0.0,"timeoutMs":15000,"retryOn":["5xx","408","429"],"maxRetryAfterMs":86400000,"pauseOnGone":false,"maxElapsedMs":75000,"backoff":"none"}','envelope','{"url":"http://127.0.0.1:8000/exhausted","secretUrl":false,"eventTypes":["exhausted"],"channels":[],"filter":null,"retryPolicy":{"waitsMs":[],"jitter":0},"description":null,"ownerLabel":null,"escalationEmail":null,"escalationNote":null,"headers":{"X-Key":"********"},"maxConcurrency":20,"rateLimitPerSecond":null,"confirmReplay":false,"ordered":false,"circuitBreaker":false,"signatureSchemes":["standard"],"payloadFormat":"envelope","customSignature":null,"method":"POST","contentType":null,"successOn":[],"auth":null,"tls":null,"destination":null,"externalId":null,"metadata":{},"transformation":null}','HLTzbxUW1O7kQsEMUatJ+GbAylMe6UkJ6qcY6AIZFql2r+qZgFmeMKgsuuWL5fuc2wkOyejaenOlYTfpI7YI3EIbV5i5W/IknNi4FEcAgL/xqDk15V39LQBEZQm6ot2d0sr1ae8qSfWu3SsEMTEJDZab3xHEQje5phw7chSz2vdo/Cf6qBMEeBoQF7kkRszlHvEHTskSmhHs0xgAEohLE7Vz0imTf4GPgt1Z+RMdFl4bFNFSJ3xXTcHhCOqYBrgb9NeYkNtachA=',NULL,NULL,NULL,NULL);
INSERT INTO "hookline_webhooks" VALUES('wh_01a2b43dfad9636b810a1472a7','acme','webhook_paused',1798320290521,'gone',1798320290521,1798320290521,'[]','extended','envelope','{"url":"http://127.0.0.1:8000/paused","secretUrl":false,"eventTypes":["paused"],"channels":[],"filter":null,"retryPolicy":"extended","description":null,"ownerLabel":null,"escalationEmail":null,"escalationNote":null,"headers":{"X-Key":"********"},"maxConcurrency":20,"rateLimitPerSecond":null,"confirmReplay":false,"ordered":false,"circuitBreaker":false,"signatureSchemes":["standard"],"payloadFormat":"envelope","customSignature":null,"method":"POST","contentType":null,"successOn":[],"auth":null,"tls":null,"destination":null,"externalId":null,"metadata":{},"transformation":null}','1oKodpHj2JxRDtP2hoV6+EyiDLCdxL55cEGcHDj4yN2ARQOvojLxXkH5Tjs4qlq8EizA5a6AOulq5gdXnCq9U8sYXNjUzjd20wtLUP4Q+6xST2dnVetGE2JTCnSCeaGYa4aUFFuuE/nBs7d9/bQ/EP7lVDopBx/vv7teJHREN12Q41ZhGsSWNsfWhjoKCO6XRWz2muccyhuPuQLiyBR4Jm6kQD290dZNGzvFDb8HggeleMsa5uYHv7VvwAqxuQm3oLrq9C8=',6,NULL,NULL,NULL);
INSERT INTO "hookline_webhooks" VALUES('wh_01a2b43dfad9636b810a1472a9','acme',NULL,NULL,NULL,1798320290521,1798320290521,'[]','{"waitsMs":[30000],"maxAttempts":2,"jitter":0.0,"timeoutMs":15000,"retryOn":["5xx","408","429"],"maxRetryAfterMs":86400000,"pauseOnGone":false,"maxElapsedMs":86490000,"backoff":"fixed"}','envelope','{"url":"http://127.0.0.1:8000/retrying","secretUrl":false,"eventTypes":["retrying"],"channels":[],"filter":null,"retryPolicy":{"waitsMs":[30000],"jitter":0},"description":null,"ownerLabel":null,"escalationEmail":null,"escalationNote":null,"headers":{"X-Key":"********"},"maxConcurrency":20,"rateLimitPerSecond":null,"confirmReplay":false,"ordered":true,"circuitBreaker":false,"signatureSchemes":["standard"],"payloadFormat":"envelope","customSignature":null,"method":"POST","contentType":null,"successOn":[],"auth":null,"tls":null,"destination":null,"externalId":null,"metadata":{},"transformation":null}','fb/sCH445+usU/460QMKrST5Z2GDoX5Zq/m1OHyg4/qR0FORAHW7YaO8IKiZekImpxjZvoQxgJ3PDB+AJ5LMEoE0sH47t8tkUj78a8kUeK/AUB+kj18/ZnVGjTRbbM8ObEY3Uzrij/tswE4fKtgYYCDfus4nr2Le3QAaPNPnOePi/JLxHwm+u6UzEZy/fmFOpmRizkKQsc/80/KArtBm/DyQIWX8F/iNXofFnTZ4iOmBwoE4SINCgA9IXWr/1wib9oqjy596cg==',NULL,NULL,NULL,NULL);
INSERT INTO "hookline_webhooks" VALUES('wh_01a2b43dfad9636b810a1472ab','acme',NULL,NULL,NULL,1798320290521,1798320290521,'[]',NULL,'envelope','{"url":"http://127.0.0.1:8000/delivering","secretUrl":false,"eventTypes":["delivering"],"channels":[],"filter":null,"retryPolicy":null,"description":null,"ownerLabel":null,"escalationEmail":null,"escalationNote":null,"headers":{"X-Key":"********"},"maxConcurrency":20,"rateLimitPerSecond":null,"confirmReplay":false,"ordered":false,"circuitBreaker":false,"signatureSchemes":["standard"],"payloadFormat":"envelope","customSignature":null,"method":"POST","contentType":null,"successOn":[],"auth":null,"tls":null,"destination":null,"externalId":null,"metadata":{},"transformation":null}','QJ8cHCjD/jWTVg+yR77kTMwE19UivwtM51KiWRXbLN1VaQtKIUJ9YNkug3eAgOZLzt94t6qp6sP6x3aNQh7L7s1ycsNaojhyEZMuJa/zejfHlSYRIZ3Vq1zy5KX6rTGYGg7wckJ+yAvdEPZ9kZ4PngNI9VhgyZW8Q+WGEY+/ub7z2Hs96BSl5r2NJ+cjcy2xhlltGnOfGl8e29jkuT3GlqMi1CgCQ2CxKoSv0IHALVyKAYnhxpa043kH8Trz0y3pyoOA2SG3Orfo',NULL,NULL,NULL,NULL);
CREATE TABLE hookline_workspaces (
	id TEXT NOT NULL, 
	position BIGINT DEFAULT 0 NOT NULL, 
	pruned_position BIGINT DEFAULT 0 NOT NULL, 
	being_deleted BOOLEAN DEFAULT false NOT NULL, 
	created_at BIGINT NOT NULL, 
	name TEXT, 
	allow_networks TEXT DEFAULT '[]' NOT NULL, 
	sealed_keys TEXT, 
	members TEXT DEFAULT '[]' NOT NULL, pruned_created_at BIGINT, max_concurrency INTEGER, publish_rate DOUBLE, publish_tokens DOUBLE, publish_tokens_at BIGINT, retention TEXT, retention_ms BIGINT, expired_before BIGINT, metadata TEXT, webhook_rate INTEGER, updated_at BIGINT, 
	PRIMARY KEY (id)
);
INSERT INTO "hookline_workspaces" VALUES('globex',8,0,0,1798320290521,NULL,'[]','QD3rpwA6Zc8YyirzrEhThfAzkCSx0+cHWjMwnmwfySdk2e7GOP612IwQfV9YYd5PxqEcXJ5BicbZAtSShasnGPTIhakElTj384/jNE4sC8oLeJnWm0blqt07IW6eXygGlarOyTX06IFnRBfiQm7C32Zzds+VcXH4eF07/nFB3ep2Rvl8N8oASQ==','[]',NULL,50,1000.0,992.0,1798320290521,'90d',7776000000,1795728290521,'{"plan":"large"}',100,1798320290521);
INSERT INTO "hookline_workspaces" VALUES('acme',8,0,0,1798320290521,NULL,'[]','EEdN38pWUR2oEgmc0mMN8pXS14gDT/jw5Tyj726C7AMjwylP1h98SYV/iZT1OK4Q/u5HKq7CjoHpBxksJI5cO3gTG8M5MHpjXG70RN7RAiWWEvVcTG7PElCePgkcJNlHVMJKdPwn29zq1GrvBTjLzTXnius2D09/BS9yfkRLxFu4Gi3AQ8fp3A==','[{"email":"a@example.com","role":"owner"}]',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,1798320290521);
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
COMMIT;
