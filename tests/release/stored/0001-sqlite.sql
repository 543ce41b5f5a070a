BEGIN TRANSACTION;
CREATE TABLE hookline_alarms (
	lane_id TEXT NOT NULL, 
	workspace TEXT NOT NULL, 
	at BIGINT NOT NULL, 
	size INTEGER NOT NULL, 
	chores_at BIGINT
);
INSERT INTO "hookline_alarms" VALUES('wh_01a2aecaf5d1358dfbc4f6cd4f','acme',1798228896513,20,1798315341514);
INSERT INTO "hookline_alarms" VALUES('wh_01a2aecaf5d1358dfbc4f6cd51','acme',1798228885513,0,1798228885513);
INSERT INTO "hookline_alarms" VALUES('wh_01a2aecaf5d1358dfbc4f6cd47','acme',0,1,NULL);
INSERT INTO "hookline_alarms" VALUES('acme/http://127.0.0.1:8000','acme',0,1,NULL);
CREATE TABLE hookline_announcements (
	id TEXT NOT NULL, 
	workspace TEXT NOT NULL, 
	type TEXT NOT NULL, 
	at BIGINT NOT NULL, 
	data TEXT NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "hookline_announcements" VALUES('evt_01a2aecaf5d1358dfbc4f6cd61','acme','webhook.failing',1798228866513,'{"health":"failing","workspace":"acme","webhookId":"wh_01a2aecaf5d1358dfbc4f6cd49","url":"http://127.0.0.1:8000/failed","description":null,"ownerLabel":null,"escalationEmail":null,"escalationNote":null,"lastAnswer":"404","failingSince":"2026-12-25T20:01:06.513Z","pausedReason":null}');
INSERT INTO "hookline_announcements" VALUES('evt_01a2aecaf5d1358dfbc4f6cd63','acme','webhook.failing',1798228866513,'{"health":"failing","workspace":"acme","webhookId":"wh_01a2aecaf5d1358dfbc4f6cd4b","url":"http://127.0.0.1:8000/exhausted","description":null,"ownerLabel":null,"escalationEmail":null,"escalationNote":null,"lastAnswer":"500","failingSince":"2026-12-25T20:01:06.513Z","pausedReason":null}');
INSERT INTO "hookline_announcements" VALUES('evt_01a2aecaf5d1358dfbc4f6cd65','acme','webhook.paused',1798228866513,'{"health":"paused","workspace":"acme","webhookId":"wh_01a2aecaf5d1358dfbc4f6cd4d","url":"http://127.0.0.1:8000/paused","description":null,"ownerLabel":null,"escalationEmail":null,"escalationNote":null,"lastAnswer":"410","failingSince":"2026-12-25T20:01:06.513Z","pausedReason":"gone"}');
INSERT INTO "hookline_announcements" VALUES('evt_01a2aecaf5d1358dfbc4f6cd66','acme','delivery.dead_lettered',1798228866513,'{"workspace":"acme","webhookId":"wh_01a2aecaf5d1358dfbc4f6cd49","deliveryId":"dlv_01a2aecaf5d1358dfbc4f6cd57","eventId":"evt_01a2aecaf5d1358dfbc4f6cd56","eventType":"failed","status":"failed","reason":"rejected","attempts":1,"lastStatus":404}');
INSERT INTO "hookline_announcements" VALUES('evt_01a2aecaf5d1358dfbc4f6cd67','acme','delivery.dead_lettered',1798228866513,'{"workspace":"acme","webhookId":"wh_01a2aecaf5d1358dfbc4f6cd4b","deliveryId":"dlv_01a2aecaf5d1358dfbc4f6cd59","eventId":"evt_01a2aecaf5d1358dfbc4f6cd58","eventType":"exhausted","status":"exhausted","reason":"retries_exhausted","attempts":1,"lastStatus":500}');
INSERT INTO "hookline_announcements" VALUES('evt_01a2aecaf5d1358dfbc4f6cd68','acme','delivery.dead_lettered',1798228866513,'{"workspace":"acme","webhookId":"wh_01a2aecaf5d1358dfbc4f6cd4d","deliveryId":"dlv_01a2aecaf5d1358dfbc4f6cd5b","eventId":"evt_01a2aecaf5d1358dfbc4f6cd5a","eventType":"paused","status":"failed","reason":"rejected","attempts":1,"lastStatus":410}');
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
	response TEXT, 
	PRIMARY KEY (delivery_id, number)
);
INSERT INTO "hookline_attempts" VALUES('dlv_01a2aecaf5d1358dfbc4f6cd55',1,1798228866513,1798228866513,140,1798228866513,13,'success',200,1,'delivered','200; delivered','{"url":"http://127.0.0.1:8000/delivered","headers":{"User-Agent":"Hookline/1.0.0","X-Key":"********","Content-Type":"application/json","webhook-id":"evt_01a2aecaf5d1358dfbc4f6cd54","webhook-timestamp":"1798228866","webhook-signature":"v1,FTjK5IIWusElah6X0Tou90PfKBtFGcdl4Dlp5/Ffc1A= v1,lI6RBC+1Wd5O3Ahst1K7QNAzne7E8YtoX/UorUAVNT4=","Hookline-Event-Id":"evt_01a2aecaf5d1358dfbc4f6cd54","Hookline-Event-Type":"delivered","Hookline-Delivery-Id":"dlv_01a2aecaf5d1358dfbc4f6cd55","Hookline-Attempt":"1"},"bodyDigest":"sha256:db086378abce7c52f4b039dd12719747021aec18507a768240385af49c31bd11","bytes":140}','{"headers":{"content-length":"0"},"body":""}');
INSERT INTO "hookline_attempts" VALUES('dlv_01a2aecaf5d1358dfbc4f6cd57',1,1798228866513,1798228866513,137,1798228866513,13,'http_error',404,1,'failed','404; the retry policy takes this status as final','{"url":"http://127.0.0.1:8000/failed","headers":{"User-Agent":"Hookline/1.0.0","X-Key":"********","Content-Type":"application/json","webhook-id":"evt_01a2aecaf5d1358dfbc4f6cd56","webhook-timestamp":"1798228866","webhook-signature":"v1,Jd6cYVgISIsg4fPjGLHa6BvZJoVyg6W3jvLJySf87NM=","Hookline-Event-Id":"evt_01a2aecaf5d1358dfbc4f6cd56","Hookline-Event-Type":"failed","Hookline-Delivery-Id":"dlv_01a2aecaf5d1358dfbc4f6cd57","Hookline-Attempt":"1"},"bodyDigest":"sha256:7702f67d48e4ec8d167fbb67767780fc287f62caea8fed15275b47f4d49e1f0f","bytes":137}','{"headers":{"content-length":"0"},"body":""}');
INSERT INTO "hookline_attempts" VALUES('dlv_01a2aecaf5d1358dfbc4f6cd59',1,1798228866513,1798228866513,140,1798228866513,13,'http_error',500,1,'exhausted','500; that was attempt 1 of 1','{"url":"http://127.0.0.1:8000/exhausted","headers":{"User-Agent":"Hookline/1.0.0","X-Key":"********","Content-Type":"application/json","webhook-id":"evt_01a2aecaf5d1358dfbc4f6cd58","webhook-timestamp":"1798228866","webhook-signature":"v1,zCR7+/ipGkvApoqLmjBI6FVBbAVhsk3V9SK40wlWqG4=","Hookline-Event-Id":"evt_01a2aecaf5d1358dfbc4f6cd58","Hookline-Event-Type":"exhausted","Hookline-Delivery-Id":"dlv_01a2aecaf5d1358dfbc4f6cd59","Hookline-Attempt":"1"},"bodyDigest":"sha256:43b013965f4c574c0a86212d8a097f136ac1e4e89371d1b5080157dad3569c48","bytes":140}','{"headers":{"content-length":"0"},"body":""}');
INSERT INTO "hookline_attempts" VALUES('dlv_01a2aecaf5d1358dfbc4f6cd5b',1,1798228866513,1798228866513,137,1798228866513,13,'http_error',410,1,'failed','410; the endpoint says that it is gone for good','{"url":"http://127.0.0.1:8000/paused","headers":{"User-Agent":"Hookline/1.0.0","X-Key":"********","Content-Type":"application/json","webhook-id":"evt_01a2aecaf5d1358dfbc4f6cd5a","webhook-timestamp":"1798228866","webhook-signature":"v1,gAY43w9eU1evpjra0mIbmKjXU+smQJexTBYQLmcpP9o=","Hookline-Event-Id":"evt_01a2aecaf5d1358dfbc4f6cd5a","Hookline-Event-Type":"paused","Hookline-Delivery-Id":"dlv_01a2aecaf5d1358dfbc4f6cd5b","Hookline-Attempt":"1"},"bodyDigest":"sha256:4f4c39783a95a2fbb5b4a67e554312816270329a279d76e166f0eee3fbed5a6e","bytes":137}','{"headers":{"content-length":"0"},"body":""}');
INSERT INTO "hookline_attempts" VALUES('dlv_01a2aecaf5d1358dfbc4f6cd5d',1,1798228866513,1798228866513,139,1798228866513,13,'http_error',503,1,'retry','503; next attempt in 30 s, at 20:01:36 UTC','{"url":"http://127.0.0.1:8000/retrying","headers":{"User-Agent":"Hookline/1.0.0","X-Key":"********","Content-Type":"application/json","webhook-id":"evt_01a2aecaf5d1358dfbc4f6cd5c","webhook-timestamp":"1798228866","webhook-signature":"v1,sK4GweoYKMrwKlndkC58/gxrzg1ACFf7YulE1Q9gJXs=","Hookline-Event-Id":"evt_01a2aecaf5d1358dfbc4f6cd5c","Hookline-Event-Type":"retrying","Hookline-Delivery-Id":"dlv_01a2aecaf5d1358dfbc4f6cd5d","Hookline-Attempt":"1"},"bodyDigest":"sha256:31817335a6380f34d51eb97a2c33ea9627ac62facc76d3a0bc1a9f1202e619b0","bytes":139}','{"headers":{"content-length":"0"},"body":""}');
INSERT INTO "hookline_attempts" VALUES('dlv_01a2aecaf5d1358dfbc4f6cd6a',1,1798228866513,1798228866513,141,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'{"url":"http://127.0.0.1:8000/delivering","headers":{"User-Agent":"Hookline/1.0.0","X-Key":"********","Content-Type":"application/json","webhook-id":"evt_01a2aecaf5d1358dfbc4f6cd69","webhook-timestamp":"1798228866","webhook-signature":"v1,aQLBPUNffgXuD2WWwHrC0gxC6mLDaY1ZkqKN/vv90Is=","Hookline-Event-Id":"evt_01a2aecaf5d1358dfbc4f6cd69","Hookline-Event-Type":"delivering","Hookline-Delivery-Id":"dlv_01a2aecaf5d1358dfbc4f6cd6a","Hookline-Attempt":"1"},"bodyDigest":"sha256:d37be462d606c1143b6e6f105f7c69a642a5eef77b4a1a18b9d94390a8a00eca","bytes":141}',NULL);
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
INSERT INTO "hookline_audit" VALUES('aud_01a2aecaf5d1358dfbc4f6cd44','acme',1798228866513,'workspace.updated','test','acme','{"changed":["members"]}');
INSERT INTO "hookline_audit" VALUES('aud_01a2aecaf5d1358dfbc4f6cd46','acme',1798228866513,'token.created','test','tok_01a2aecaf5d1358dfbc4f6cd45','{"scopes":["webhooks:read"],"name":null}');
INSERT INTO "hookline_audit" VALUES('aud_01a2aecaf5d1358dfbc4f6cd48','acme',1798228866513,'webhook.created','test','wh_01a2aecaf5d1358dfbc4f6cd47','{"host":"127.0.0.1"}');
INSERT INTO "hookline_audit" VALUES('aud_01a2aecaf5d1358dfbc4f6cd4a','acme',1798228866513,'webhook.created','test','wh_01a2aecaf5d1358dfbc4f6cd49','{"host":"127.0.0.1"}');
INSERT INTO "hookline_audit" VALUES('aud_01a2aecaf5d1358dfbc4f6cd4c','acme',1798228866513,'webhook.created','test','wh_01a2aecaf5d1358dfbc4f6cd4b','{"host":"127.0.0.1"}');
INSERT INTO "hookline_audit" VALUES('aud_01a2aecaf5d1358dfbc4f6cd4e','acme',1798228866513,'webhook.created','test','wh_01a2aecaf5d1358dfbc4f6cd4d','{"host":"127.0.0.1"}');
INSERT INTO "hookline_audit" VALUES('aud_01a2aecaf5d1358dfbc4f6cd50','acme',1798228866513,'webhook.created','test','wh_01a2aecaf5d1358dfbc4f6cd4f','{"host":"127.0.0.1"}');
INSERT INTO "hookline_audit" VALUES('aud_01a2aecaf5d1358dfbc4f6cd52','acme',1798228866513,'webhook.created','test','wh_01a2aecaf5d1358dfbc4f6cd51','{"host":"127.0.0.1"}');
INSERT INTO "hookline_audit" VALUES('aud_01a2aecaf5d1358dfbc4f6cd53','acme',1798228866513,'webhook.secret_rotated','test','wh_01a2aecaf5d1358dfbc4f6cd47','{"overlapSeconds":86400}');
INSERT INTO "hookline_audit" VALUES('aud_01a2aecaf5d1358dfbc4f6cd60','acme',1798228866513,'webhook.failing','hookline','wh_01a2aecaf5d1358dfbc4f6cd49','{"reason":"rejected"}');
INSERT INTO "hookline_audit" VALUES('aud_01a2aecaf5d1358dfbc4f6cd62','acme',1798228866513,'webhook.failing','hookline','wh_01a2aecaf5d1358dfbc4f6cd4b','{"reason":"retries_exhausted"}');
INSERT INTO "hookline_audit" VALUES('aud_01a2aecaf5d1358dfbc4f6cd64','acme',1798228866513,'webhook.paused','hookline','wh_01a2aecaf5d1358dfbc4f6cd4d','{"reason":"gone"}');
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
	resolved_at BIGINT, 
	PRIMARY KEY (id)
);
INSERT INTO "hookline_deliveries" VALUES('dlv_01a2aecaf5d1358dfbc4f6cd55','acme','wh_01a2aecaf5d1358dfbc4f6cd47','acme/evt_01a2aecaf5d1358dfbc4f6cd54','delivered','event',NULL,'standard','envelope',1798228866513,'delivered',NULL,1,200,13,1798842486513,1798228866513,NULL);
INSERT INTO "hookline_deliveries" VALUES('dlv_01a2aecaf5d1358dfbc4f6cd57','acme','wh_01a2aecaf5d1358dfbc4f6cd49','acme/evt_01a2aecaf5d1358dfbc4f6cd56','failed','event',NULL,'standard','envelope',1798228866513,'failed','rejected',1,404,13,1798842486513,1798228866513,NULL);
INSERT INTO "hookline_deliveries" VALUES('dlv_01a2aecaf5d1358dfbc4f6cd59','acme','wh_01a2aecaf5d1358dfbc4f6cd4b','acme/evt_01a2aecaf5d1358dfbc4f6cd58','exhausted','event',NULL,'{"waitsMs":[],"maxAttempts":1,"jitter":0.0,"timeoutMs":15000,"retryOn":["5xx","408","429"],"maxRetryAfterMs":86400000,"pauseOnGone":false,"maxElapsedMs":75000,"backoff":"none"}','envelope',1798228866513,'exhausted','retries_exhausted',1,500,13,1798228941513,1798228866513,NULL);
INSERT INTO "hookline_deliveries" VALUES('dlv_01a2aecaf5d1358dfbc4f6cd5b','acme','wh_01a2aecaf5d1358dfbc4f6cd4d','acme/evt_01a2aecaf5d1358dfbc4f6cd5a','paused','event',NULL,'extended','envelope',1798228866513,'failed','rejected',1,410,13,1799015316513,1798228866513,NULL);
INSERT INTO "hookline_deliveries" VALUES('dlv_01a2aecaf5d1358dfbc4f6cd5d','acme','wh_01a2aecaf5d1358dfbc4f6cd4f','acme/evt_01a2aecaf5d1358dfbc4f6cd5c','retrying','event',NULL,'{"waitsMs":[30000],"maxAttempts":2,"jitter":0.0,"timeoutMs":15000,"retryOn":["5xx","408","429"],"maxRetryAfterMs":86400000,"pauseOnGone":false,"maxElapsedMs":86490000,"backoff":"fixed"}','envelope',1798228866513,'retrying',NULL,1,503,13,1798315356513,NULL,NULL);
INSERT INTO "hookline_deliveries" VALUES('dlv_01a2aecaf5d1358dfbc4f6cd5f','acme','wh_01a2aecaf5d1358dfbc4f6cd4f','acme/evt_01a2aecaf5d1358dfbc4f6cd5e','retrying','event',NULL,'{"waitsMs":[30000],"maxAttempts":2,"jitter":0.0,"timeoutMs":15000,"retryOn":["5xx","408","429"],"maxRetryAfterMs":86400000,"pauseOnGone":false,"maxElapsedMs":86490000,"backoff":"fixed"}','envelope',1798228866513,'pending',NULL,0,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "hookline_deliveries" VALUES('dlv_01a2aecaf5d1358dfbc4f6cd6a','acme','wh_01a2aecaf5d1358dfbc4f6cd51','acme/evt_01a2aecaf5d1358dfbc4f6cd69','delivering','event',NULL,'standard','envelope',1798228866513,'pending',NULL,0,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "hookline_deliveries" VALUES('dlv_01a2aecaf5d1358dfbc4f6cd6c','acme','wh_01a2aecaf5d1358dfbc4f6cd47','acme/evt_01a2aecaf5d1358dfbc4f6cd6b','delivered','event',NULL,'standard','envelope',1798228866513,'pending',NULL,0,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "hookline_deliveries" VALUES('dlv_01a2aecaf5d1358dfbc4f6cd6d','acme',NULL,'acme/evt_01a2aecaf5d1358dfbc4f6cd6b','delivered','event',NULL,'fixed','envelope',1798228866513,'pending',NULL,0,NULL,NULL,NULL,NULL,NULL);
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
	data TEXT NOT NULL, 
	PRIMARY KEY ("key")
);
INSERT INTO "hookline_events" VALUES('acme/evt_01a2aecaf5d1358dfbc4f6cd54','acme','evt_01a2aecaf5d1358dfbc4f6cd54','delivered',1798228866513,1798228866513,1,'live',NULL,NULL,NULL,NULL,0,NULL,NULL,35,'{"z":1, "a":1.10,"s":"Жук 😀"}');
INSERT INTO "hookline_events" VALUES('acme/evt_01a2aecaf5d1358dfbc4f6cd56','acme','evt_01a2aecaf5d1358dfbc4f6cd56','failed',1798228866513,1798228866513,2,'live',NULL,NULL,NULL,NULL,0,NULL,NULL,35,'{"z":1, "a":1.10,"s":"Жук 😀"}');
INSERT INTO "hookline_events" VALUES('acme/evt_01a2aecaf5d1358dfbc4f6cd58','acme','evt_01a2aecaf5d1358dfbc4f6cd58','exhausted',1798228866513,1798228866513,3,'live',NULL,NULL,NULL,NULL,0,NULL,NULL,35,'{"z":1, "a":1.10,"s":"Жук 😀"}');
INSERT INTO "hookline_events" VALUES('acme/evt_01a2aecaf5d1358dfbc4f6cd5a','acme','evt_01a2aecaf5d1358dfbc4f6cd5a','paused',1798228866513,1798228866513,4,'live',NULL,NULL,NULL,NULL,0,NULL,NULL,35,'{"z":1, "a":1.10,"s":"Жук 😀"}');
INSERT INTO "hookline_events" VALUES('acme/evt_01a2aecaf5d1358dfbc4f6cd5c','acme','evt_01a2aecaf5d1358dfbc4f6cd5c','retrying',1798228866513,1798228866513,5,'live',NULL,NULL,NULL,NULL,0,NULL,NULL,35,'{"z":1, "a":1.10,"s":"Жук 😀"}');
INSERT INTO "hookline_events" VALUES('acme/evt_01a2aecaf5d1358dfbc4f6cd5e','acme','evt_01a2aecaf5d1358dfbc4f6cd5e','retrying',1798228866513,1798228866513,6,'live',NULL,NULL,NULL,NULL,0,NULL,NULL,35,'{"z":1, "a":1.10,"s":"Жук 😀"}');
INSERT INTO "hookline_events" VALUES('acme/evt_01a2aecaf5d1358dfbc4f6cd69','acme','evt_01a2aecaf5d1358dfbc4f6cd69','delivering',1798228866513,1798228866513,7,'live',NULL,NULL,NULL,NULL,0,NULL,NULL,35,'{"z":1, "a":1.10,"s":"Жук 😀"}');
INSERT INTO "hookline_events" VALUES('acme/evt_01a2aecaf5d1358dfbc4f6cd6b','acme','evt_01a2aecaf5d1358dfbc4f6cd6b','delivered',1798228866513,1798228866513,8,'live',NULL,NULL,NULL,'job_1',1,'KNOTVNO+oBI4WTZMfxQvW3I10S/+WNGXXqga73iDv0uUzDIx/SEHC7PVTNkU5C8YkYk/h3eHiAK26yyi/w==',NULL,35,'{"z":1, "a":1.10,"s":"Жук 😀"}');
CREATE TABLE hookline_lanes (
	id TEXT NOT NULL, 
	workspace TEXT NOT NULL, 
	kind TEXT NOT NULL, 
	webhook_id TEXT, 
	failing_since BIGINT, 
	memory TEXT, 
	PRIMARY KEY (id)
)
 WITHOUT ROWID

;
INSERT INTO "hookline_lanes" VALUES('acme/http://127.0.0.1:8000','acme','callback',NULL,NULL,NULL);
INSERT INTO "hookline_lanes" VALUES('wh_01a2aecaf5d1358dfbc4f6cd47','acme','webhook','wh_01a2aecaf5d1358dfbc4f6cd47',NULL,'["wh_01a2aecaf5d1358dfbc4f6cd47",false,null,0,1798228866513,1798228866513,0,null,false]');
INSERT INTO "hookline_lanes" VALUES('wh_01a2aecaf5d1358dfbc4f6cd49','acme','webhook','wh_01a2aecaf5d1358dfbc4f6cd49',1798228866513,'["wh_01a2aecaf5d1358dfbc4f6cd49",true,1798228866513,1,1798228866513,null,0,null,false]');
INSERT INTO "hookline_lanes" VALUES('wh_01a2aecaf5d1358dfbc4f6cd4b','acme','webhook','wh_01a2aecaf5d1358dfbc4f6cd4b',1798228866513,'["wh_01a2aecaf5d1358dfbc4f6cd4b",true,1798228866513,1,1798228866513,null,0,null,false]');
INSERT INTO "hookline_lanes" VALUES('wh_01a2aecaf5d1358dfbc4f6cd4d','acme','webhook','wh_01a2aecaf5d1358dfbc4f6cd4d',1798228866513,'["wh_01a2aecaf5d1358dfbc4f6cd4d",false,1798228866513,1,1798228866513,null,0,null,false]');
INSERT INTO "hookline_lanes" VALUES('wh_01a2aecaf5d1358dfbc4f6cd4f','acme','webhook','wh_01a2aecaf5d1358dfbc4f6cd4f',1798228866513,'["wh_01a2aecaf5d1358dfbc4f6cd4f",false,1798228866513,1,1798228866513,null,0.0,null,true]');
INSERT INTO "hookline_lanes" VALUES('wh_01a2aecaf5d1358dfbc4f6cd51','acme','webhook','wh_01a2aecaf5d1358dfbc4f6cd51',NULL,NULL);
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
INSERT INTO "hookline_meta" VALUES('data_key','IhH7PrGJ0Ed05tM9qXpk3W7nw/67HW1HeleUaYcML/l80t8sVnd1UbCCrWKQmdICYSvwfgWpVgyGR7FPzbIo6g2+7i6CdV6B4hs=');
CREATE TABLE hookline_queue (
	id TEXT NOT NULL, 
	lane_id TEXT NOT NULL, 
	state TEXT DEFAULT 'first' NOT NULL, 
	due_at BIGINT DEFAULT 0 NOT NULL, 
	position BIGINT NOT NULL, 
	size INTEGER NOT NULL, 
	ordering_key TEXT NOT NULL, 
	chain TEXT, 
	attempts INTEGER DEFAULT 0 NOT NULL, 
	interrupted INTEGER DEFAULT 0 NOT NULL, 
	deadline_at BIGINT, 
	expires_at BIGINT, 
	closure TEXT, 
	PRIMARY KEY (id)
)
 WITHOUT ROWID

;
INSERT INTO "hookline_queue" VALUES('dlv_01a2aecaf5d1358dfbc4f6cd5d','wh_01a2aecaf5d1358dfbc4f6cd4f','retry',1798228896513,5,35,'','wh_01a2aecaf5d1358dfbc4f6cd4f/',1,0,1798315356513,1798315341513,NULL);
INSERT INTO "hookline_queue" VALUES('dlv_01a2aecaf5d1358dfbc4f6cd5f','wh_01a2aecaf5d1358dfbc4f6cd4f','held',0,6,35,'','wh_01a2aecaf5d1358dfbc4f6cd4f/',0,0,NULL,NULL,NULL);
INSERT INTO "hookline_queue" VALUES('dlv_01a2aecaf5d1358dfbc4f6cd6a','wh_01a2aecaf5d1358dfbc4f6cd51','leased',1798228885513,7,35,'',NULL,1,0,1798842486513,NULL,NULL);
INSERT INTO "hookline_queue" VALUES('dlv_01a2aecaf5d1358dfbc4f6cd6c','wh_01a2aecaf5d1358dfbc4f6cd47','first',0,8,35,'',NULL,0,0,NULL,NULL,NULL);
INSERT INTO "hookline_queue" VALUES('dlv_01a2aecaf5d1358dfbc4f6cd6d','acme/http://127.0.0.1:8000','first',0,8,35,'',NULL,0,0,NULL,NULL,NULL);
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
INSERT INTO "hookline_schema" VALUES('0001');
CREATE TABLE hookline_subscriptions (
	workspace TEXT NOT NULL, 
	pattern TEXT NOT NULL, 
	webhook_id TEXT NOT NULL, 
	PRIMARY KEY (workspace, pattern, webhook_id)
)
 WITHOUT ROWID

;
INSERT INTO "hookline_subscriptions" VALUES('acme','delivered','wh_01a2aecaf5d1358dfbc4f6cd47');
INSERT INTO "hookline_subscriptions" VALUES('acme','delivering','wh_01a2aecaf5d1358dfbc4f6cd51');
INSERT INTO "hookline_subscriptions" VALUES('acme','exhausted','wh_01a2aecaf5d1358dfbc4f6cd4b');
INSERT INTO "hookline_subscriptions" VALUES('acme','failed','wh_01a2aecaf5d1358dfbc4f6cd49');
INSERT INTO "hookline_subscriptions" VALUES('acme','paused','wh_01a2aecaf5d1358dfbc4f6cd4d');
INSERT INTO "hookline_subscriptions" VALUES('acme','retrying','wh_01a2aecaf5d1358dfbc4f6cd4f');
CREATE TABLE hookline_tokens (
	id TEXT NOT NULL, 
	digest TEXT NOT NULL, 
	kind TEXT NOT NULL, 
	workspace TEXT NOT NULL, 
	scopes TEXT NOT NULL, 
	name TEXT, 
	parent_id TEXT, 
	expires_at BIGINT, 
	created_at BIGINT NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "hookline_tokens" VALUES('tok_01a2aecaf5d1358dfbc4f6cd45','42054c5825d8783e1d0939dea4cf234c93e9c016b1fac6a5500797215dbef2ae','bearer','acme','webhooks:read',NULL,NULL,NULL,1798228866513);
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
	bytes_sent BIGINT NOT NULL, 
	PRIMARY KEY (workspace, hour, lane_id, event_type)
)
 WITHOUT ROWID

;
INSERT INTO "hookline_usage" VALUES('acme',1798228800000,'wh_01a2aecaf5d1358dfbc4f6cd47','delivered','wh_01a2aecaf5d1358dfbc4f6cd47',1,0,0,1,1,0,0,140);
INSERT INTO "hookline_usage" VALUES('acme',1798228800000,'wh_01a2aecaf5d1358dfbc4f6cd49','failed','wh_01a2aecaf5d1358dfbc4f6cd49',1,0,0,0,0,1,0,137);
INSERT INTO "hookline_usage" VALUES('acme',1798228800000,'wh_01a2aecaf5d1358dfbc4f6cd4b','exhausted','wh_01a2aecaf5d1358dfbc4f6cd4b',1,0,0,0,0,0,1,140);
INSERT INTO "hookline_usage" VALUES('acme',1798228800000,'wh_01a2aecaf5d1358dfbc4f6cd4d','paused','wh_01a2aecaf5d1358dfbc4f6cd4d',1,0,0,0,0,1,0,137);
INSERT INTO "hookline_usage" VALUES('acme',1798228800000,'wh_01a2aecaf5d1358dfbc4f6cd4f','retrying','wh_01a2aecaf5d1358dfbc4f6cd4f',1,0,0,0,0,0,0,139);
CREATE TABLE hookline_webhooks (
	id TEXT NOT NULL, 
	workspace TEXT NOT NULL, 
	closure TEXT, 
	off_since BIGINT, 
	paused_reason TEXT, 
	created_at BIGINT NOT NULL, 
	updated_at BIGINT NOT NULL, 
	off_periods TEXT DEFAULT '[]' NOT NULL, 
	policy TEXT, 
	payload_format TEXT NOT NULL, 
	config TEXT NOT NULL, 
	sealed_secrets TEXT, 
	PRIMARY KEY (id)
);
INSERT INTO "hookline_webhooks" VALUES('wh_01a2aecaf5d1358dfbc4f6cd47','acme',NULL,NULL,NULL,1798228866513,1798228866513,'[]',NULL,'envelope','{"url":"http://127.0.0.1:8000/delivered","eventTypes":["delivered"],"retryPolicy":null,"description":null,"ownerLabel":null,"escalationEmail":null,"escalationNote":null,"headers":{"X-Key":"********"},"maxConcurrency":20,"rateLimitPerSecond":null,"confirmReplay":false,"ordered":false,"circuitBreaker":false,"signatureSchemes":["standard"],"payloadFormat":"envelope"}','QEKj8rblVAFCq8FaBH/iN9rGRANsC150TCxsCpWROo9eOToLpKRg2wgHCUAqyAzm41K0TRx0XFhwTQ8CvwQNP0Mxqk4whSXjhxres5h9QWmIGwwpogydsF6ncu/5j7S6QUqjLFuo9fnvoJfwKwC5aPOZ1EW78gG2ikotfWkri362ArPLd/2HmdXygF1AyG3RmtIpmyVoI6dzbKzYZ27BLkgdcArjpB/H0ZwlXzUJoDKCfGGMgOChlEiP6uzBuRbh765oiuBb7qeqAyr/M/w8ka7Kj28Rv4C1wFUpMVLYoxLtQrP0PQm18gcwUs/FXEiSbF++0pXldHWzDUIwmW7zSUlaX9nt5Uq42xymcKTdk30xJacyCpwrmOqYcQakw8NmDz+JyiGDQ16xSvJBV1YYUuvtuH5iF5Gcwl823Q==');
INSERT INTO "hookline_webhooks" VALUES('wh_01a2aecaf5d1358dfbc4f6cd49','acme',NULL,NULL,NULL,1798228866513,1798228866513,'[]',NULL,'envelope','{"url":"http://127.0.0.1:8000/failed","eventTypes":["failed"],"retryPolicy":null,"description":null,"ownerLabel":null,"escalationEmail":null,"escalationNote":null,"headers":{"X-Key":"********"},"maxConcurrency":20,"rateLimitPerSecond":null,"confirmReplay":false,"ordered":false,"circuitBreaker":false,"signatureSchemes":["standard"],"payloadFormat":"envelope"}','a98HFjSr/eojsBngsWn6lWFpxhkSDDtodfo8bLEUbtX+Uo5pRnMp9T+89503jXSFVGx6UWPr/RLwaxuOXRl2sv6K9WvRJKGYnzItNS5coZX2S5kpWU1KOhRV/puJjm/jAqrW1ns9JJrr/aKDLmYfJMhLXKhs11FXo1rWdNfjuqnGFQVyl/upFVEtJqv8L9OrXNMgjGSfLNAs1PVVhMxjRHY++wddpKEhsn+lKwdzDcoX/cchAdQaf1DQ1/0Pk9NOVu507C0=');
INSERT INTO "hookline_webhooks" VALUES('wh_01a2aecaf5d1358dfbc4f6cd4b','acme',NULL,NULL,NULL,1798228866513,1798228866513,'[]','{"waitsMs":[],"maxAttempts":1,"jitter":0.0,"timeoutMs":15000,"retryOn":["5xx","408","429"],"maxRetryAfterMs":86400000,"pauseOnGone":false,"maxElapsedMs":75000,"backoff":"none"}','envelope','{"url":"http://127.0.0.1:8000/exhausted","eventTypes":["exhausted"],"retryPolicy":{"waitsMs":[],"jitter":0},"description":null,"ownerLabel":null,"escalationEmail":null,"escalationNote":null,"headers":{"X-Key":"********"},"maxConcurrency":20,"rateLimitPerSecond":null,"confirmReplay":false,"ordered":false,"circuitBreaker":false,"signatureSchemes":["standard"],"payloadFormat":"envelope"}','Kj34kin3fpekK76DcFO+eVbE9YmaPyMG4oLbahiSTAZhYv55XnSgxA9ZDuQMysmLKFuuE4oRCJHo7eh+UCwWVbwh1vayymjJkk1WTmCa0b8bf7uGLc0kNYNqR2v4Nl9MazTtzKSG7e2txuAcNg7sVMe1XENN/0nBmSLst99h1LJn/7+SHFy2agnwuE5sA+8f5Z8MrJUky0cbUPGIU4fdD0GQP7vRNEPEXj+BSpm5Si2OWgLjwFLYXetLvotCcUUXW+0faybJTng=');
INSERT INTO "hookline_webhooks" VALUES('wh_01a2aecaf5d1358dfbc4f6cd4d','acme','webhook_paused',1798228866513,'gone',1798228866513,1798228866513,'[]','extended','envelope','{"url":"http://127.0.0.1:8000/paused","eventTypes":["paused"],"retryPolicy":"extended","description":null,"ownerLabel":null,"escalationEmail":null,"escalationNote":null,"headers":{"X-Key":"********"},"maxConcurrency":20,"rateLimitPerSecond":null,"confirmReplay":false,"ordered":false,"circuitBreaker":false,"signatureSchemes":["standard"],"payloadFormat":"envelope"}','/F41pz3vQuNxkoLHfcZ11Nu7qAPX7/w6zMpLROhUQZ0WhTYFtfACHXrrNk56SpJU2xjeoHaPgGTpEo0SDy5AMf5BQkEQMnDvHgehvWWNORFYokooDfrFMrMS0r+qy98VILjINK0Yeq+WAde91ZnWq924d0UY9r/A68/RsarN2nxt7VoPkUymgNMtCBF0obr3M2s+J51pa4Xb8iFS+4/9EpVU1vTMsDkymrGUgXGDDLdZDIvI/tGhMHBrrVXrefujav92qd4=');
INSERT INTO "hookline_webhooks" VALUES('wh_01a2aecaf5d1358dfbc4f6cd4f','acme',NULL,NULL,NULL,1798228866513,1798228866513,'[]','{"waitsMs":[30000],"maxAttempts":2,"jitter":0.0,"timeoutMs":15000,"retryOn":["5xx","408","429"],"maxRetryAfterMs":86400000,"pauseOnGone":false,"maxElapsedMs":86490000,"backoff":"fixed"}','envelope','{"url":"http://127.0.0.1:8000/retrying","eventTypes":["retrying"],"retryPolicy":{"waitsMs":[30000],"jitter":0},"description":null,"ownerLabel":null,"escalationEmail":null,"escalationNote":null,"headers":{"X-Key":"********"},"maxConcurrency":20,"rateLimitPerSecond":null,"confirmReplay":false,"ordered":true,"circuitBreaker":false,"signatureSchemes":["standard"],"payloadFormat":"envelope"}','jDE7kIFy0CIIAZDPtOYUPqoOBpRoOZZQ/IP8VcSkYOgEqWbw0k0dqMDY7oz7KRW3EJHmLzd7j0P/dIqKV+mrnDaR7xGFk+MoD8oT1YGZtIMADvFSJcaF8BTU986oGbTJuzWCThHGRGtX958Np1YXqJ3gt+6+5eQA8h+Yy6GuT2gWrU9QLtjSVonFF74xlRkAlDqiM9bQSVPmFAfvyOUuR4aU+Rb7xPE1K3REeuhnSEL+8ewrzROWxg2qBFaxNmeyQZJkLMUg2w==');
INSERT INTO "hookline_webhooks" VALUES('wh_01a2aecaf5d1358dfbc4f6cd51','acme',NULL,NULL,NULL,1798228866513,1798228866513,'[]',NULL,'envelope','{"url":"http://127.0.0.1:8000/delivering","eventTypes":["delivering"],"retryPolicy":null,"description":null,"ownerLabel":null,"escalationEmail":null,"escalationNote":null,"headers":{"X-Key":"********"},"maxConcurrency":20,"rateLimitPerSecond":null,"confirmReplay":false,"ordered":false,"circuitBreaker":false,"signatureSchemes":["standard"],"payloadFormat":"envelope"}','VMVKcSC1p/2BOIreMeb9ny91ALeZGdQxnjL8eziAg0HxaE+fNwPuhSnefBMUJar6zkRwYwB5BltGRU7gcM3nJ0lq1msq2U1004/Y2aH+65hvv11KY4kdVVZJueMZ3xpWVXc+VJjHP8Y/ame8luXVauIGWt9+PPKTKMRB2sz+u2ESZfhbiFQ+1EhMEDRjjQNjZa0eagp6MB6tBHCPam3Csh/cwr0vnm7VuGp2CjpbW301pNeYvdEpbSOrPJl4WUhXyLCrgfqA+uQP');
CREATE TABLE hookline_workspaces (
	id TEXT NOT NULL, 
	position BIGINT DEFAULT 0 NOT NULL, 
	pruned_position BIGINT DEFAULT 0 NOT NULL, 
	erasing BOOLEAN DEFAULT false NOT NULL, 
	created_at BIGINT NOT NULL, 
	name TEXT, 
	allow_networks TEXT DEFAULT '[]' NOT NULL, 
	sealed_keys TEXT, 
	members TEXT DEFAULT '[]' NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "hookline_workspaces" VALUES('acme',8,0,0,1798228866513,NULL,'[]','thYTijy+vbWXSlABXVN1tU0hK6g+0yjwdjXWtAPHzlnFQosWF/54Vg8fNO7pH8ia3QVMMz66zqyklj0h4vVHXyo39yapqr4NbY3pfx5x3V/RkIh6TOHIojjTDBv+obP30X1OUIwBPE86n47CaRBKS57gvitlA2Ybc/AsqjiGQ/l4u5RkXXaJCA==','[{"email":"a@example.com","role":"owner"}]');
CREATE INDEX hookline_alarms_by_lane ON hookline_alarms (lane_id);
CREATE INDEX hookline_alarms_by_time ON hookline_alarms (at);
CREATE INDEX hookline_audit_by_workspace ON hookline_audit (workspace, id);
CREATE INDEX hookline_dead_by_webhook ON hookline_deliveries (webhook_id, completed_at, id) WHERE reason IS NOT NULL AND resolved_at IS NULL;
CREATE INDEX hookline_dead_by_workspace ON hookline_deliveries (workspace, completed_at, id) WHERE reason IS NOT NULL AND resolved_at IS NULL;
CREATE INDEX hookline_deliveries_by_end ON hookline_deliveries (completed_at) WHERE completed_at IS NOT NULL;
CREATE INDEX hookline_deliveries_by_event ON hookline_deliveries (event_key);
CREATE INDEX hookline_deliveries_by_webhook ON hookline_deliveries (webhook_id, status, id);
CREATE INDEX hookline_deliveries_by_webhook_type ON hookline_deliveries (webhook_id, event_type, status, id);
CREATE INDEX hookline_deliveries_by_workspace ON hookline_deliveries (workspace, status, id);
CREATE INDEX hookline_deliveries_by_workspace_type ON hookline_deliveries (workspace, event_type, status, id);
CREATE INDEX hookline_resolved_by_webhook ON hookline_deliveries (webhook_id, completed_at, id) WHERE reason IS NOT NULL AND resolved_at IS NOT NULL;
CREATE INDEX hookline_resolved_by_workspace ON hookline_deliveries (workspace, completed_at, id) WHERE reason IS NOT NULL AND resolved_at IS NOT NULL;
CREATE INDEX hookline_events_by_age ON hookline_events (created_at, "key");
CREATE UNIQUE INDEX hookline_events_by_alias ON hookline_events (alias) WHERE alias IS NOT NULL;
CREATE INDEX hookline_events_by_job ON hookline_events (workspace, job_id, terminal, position) WHERE job_id IS NOT NULL;
CREATE INDEX hookline_events_by_time ON hookline_events (workspace, timestamp, position) WHERE position IS NOT NULL;
CREATE INDEX hookline_events_by_type ON hookline_events (workspace, type, timestamp, position) WHERE position IS NOT NULL;
CREATE INDEX hookline_events_feed ON hookline_events (workspace, position) WHERE position IS NOT NULL;
CREATE INDEX hookline_lanes_by_workspace ON hookline_lanes (workspace);
CREATE INDEX hookline_lanes_failing ON hookline_lanes (failing_since) WHERE failing_since IS NOT NULL;
CREATE INDEX hookline_mail_by_time ON hookline_mail (due_at);
CREATE INDEX hookline_queue_by_chain ON hookline_queue (chain, state, position) WHERE chain IS NOT NULL;
CREATE INDEX hookline_queue_by_expiry ON hookline_queue (lane_id, expires_at) WHERE expires_at IS NOT NULL;
CREATE INDEX hookline_queue_by_lane ON hookline_queue (lane_id, state, due_at, position);
CREATE UNIQUE INDEX hookline_tokens_by_digest ON hookline_tokens (digest);
CREATE INDEX hookline_tokens_by_expiry ON hookline_tokens (expires_at) WHERE parent_id IS NOT NULL;
CREATE INDEX hookline_tokens_by_parent ON hookline_tokens (parent_id) WHERE parent_id IS NOT NULL;
CREATE INDEX hookline_tokens_by_workspace ON hookline_tokens (workspace, id);
CREATE INDEX hookline_usage_by_hour ON hookline_usage (hour);
CREATE INDEX hookline_webhooks_by_workspace ON hookline_webhooks (workspace, id);
CREATE INDEX hookline_webhooks_off ON hookline_webhooks (closure) WHERE closure IS NOT NULL;
CREATE INDEX hookline_workspaces_by_age ON hookline_workspaces (created_at, id);
COMMIT;
