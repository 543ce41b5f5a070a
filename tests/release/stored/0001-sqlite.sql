BEGIN TRANSACTION;
CREATE TABLE hookline_alarms (
	lane_id TEXT NOT NULL, 
	workspace TEXT NOT NULL, 
	at BIGINT NOT NULL, 
	size INTEGER NOT NULL, 
	chores_at BIGINT
);
INSERT INTO "hookline_alarms" VALUES('wh_01a2aec546cf1bf1ffbb56d971','acme',1798228524031,20,1798314969032);
INSERT INTO "hookline_alarms" VALUES('wh_01a2aec546cf1bf1ffbb56d973','acme',1798228513031,0,1798228513031);
INSERT INTO "hookline_alarms" VALUES('wh_01a2aec546cf1bf1ffbb56d969','acme',0,1,NULL);
INSERT INTO "hookline_alarms" VALUES('acme/http://127.0.0.1:8000','acme',0,1,NULL);
CREATE TABLE hookline_announcements (
	id TEXT NOT NULL, 
	workspace TEXT NOT NULL, 
	type TEXT NOT NULL, 
	at BIGINT NOT NULL, 
	data TEXT NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "hookline_announcements" VALUES('evt_01a2aec546cf1bf1ffbb56d983','acme','webhook.failing',1798228494031,'{"health":"failing","workspace":"acme","webhookId":"wh_01a2aec546cf1bf1ffbb56d96b","url":"http://127.0.0.1:8000/failed","description":null,"ownerLabel":null,"escalationEmail":null,"escalationNote":null,"lastAnswer":"404","failingSince":"2026-12-25T19:54:54.031Z","pausedReason":null}');
INSERT INTO "hookline_announcements" VALUES('evt_01a2aec546cf1bf1ffbb56d985','acme','webhook.failing',1798228494031,'{"health":"failing","workspace":"acme","webhookId":"wh_01a2aec546cf1bf1ffbb56d96d","url":"http://127.0.0.1:8000/exhausted","description":null,"ownerLabel":null,"escalationEmail":null,"escalationNote":null,"lastAnswer":"500","failingSince":"2026-12-25T19:54:54.031Z","pausedReason":null}');
INSERT INTO "hookline_announcements" VALUES('evt_01a2aec546cf1bf1ffbb56d987','acme','webhook.paused',1798228494031,'{"health":"paused","workspace":"acme","webhookId":"wh_01a2aec546cf1bf1ffbb56d96f","url":"http://127.0.0.1:8000/paused","description":null,"ownerLabel":null,"escalationEmail":null,"escalationNote":null,"lastAnswer":"410","failingSince":"2026-12-25T19:54:54.031Z","pausedReason":"gone"}');
INSERT INTO "hookline_announcements" VALUES('evt_01a2aec546cf1bf1ffbb56d988','acme','delivery.dead_lettered',1798228494031,'{"workspace":"acme","webhookId":"wh_01a2aec546cf1bf1ffbb56d96b","deliveryId":"dlv_01a2aec546cf1bf1ffbb56d979","eventId":"evt_01a2aec546cf1bf1ffbb56d978","eventType":"failed","status":"failed","reason":"rejected","attempts":1,"lastStatus":404}');
INSERT INTO "hookline_announcements" VALUES('evt_01a2aec546cf1bf1ffbb56d989','acme','delivery.dead_lettered',1798228494031,'{"workspace":"acme","webhookId":"wh_01a2aec546cf1bf1ffbb56d96d","deliveryId":"dlv_01a2aec546cf1bf1ffbb56d97b","eventId":"evt_01a2aec546cf1bf1ffbb56d97a","eventType":"exhausted","status":"exhausted","reason":"retries_exhausted","attempts":1,"lastStatus":500}');
INSERT INTO "hookline_announcements" VALUES('evt_01a2aec546cf1bf1ffbb56d98a','acme','delivery.dead_lettered',1798228494031,'{"workspace":"acme","webhookId":"wh_01a2aec546cf1bf1ffbb56d96f","deliveryId":"dlv_01a2aec546cf1bf1ffbb56d97d","eventId":"evt_01a2aec546cf1bf1ffbb56d97c","eventType":"paused","status":"failed","reason":"rejected","attempts":1,"lastStatus":410}');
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
INSERT INTO "hookline_attempts" VALUES('dlv_01a2aec546cf1bf1ffbb56d977',1,1798228494031,1798228494031,140,1798228494031,9,'success',200,1,'delivered','200; delivered','{"url":"http://127.0.0.1:8000/delivered","headers":{"User-Agent":"Hookline/1.0.0","X-Key":"********","Content-Type":"application/json","webhook-id":"evt_01a2aec546cf1bf1ffbb56d976","webhook-timestamp":"1798228494","webhook-signature":"v1,7HWOM7va9yem0/xPNgObF9zjhFJOnr0fGi81eYFLWQY= v1,iwA7p8wLsFSjsVKJfzRev6n3UgYYVXIOy2e4BgWMEv0=","Hookline-Event-Id":"evt_01a2aec546cf1bf1ffbb56d976","Hookline-Event-Type":"delivered","Hookline-Delivery-Id":"dlv_01a2aec546cf1bf1ffbb56d977","Hookline-Attempt":"1"},"bodyDigest":"sha256:54e751247420ba1fe85a3e52cdd53f9c86ddcca7d6858404b61e8a1cd1c4bc48","bytes":140}','{"headers":{"content-length":"0"},"body":""}');
INSERT INTO "hookline_attempts" VALUES('dlv_01a2aec546cf1bf1ffbb56d979',1,1798228494031,1798228494031,137,1798228494031,9,'http_error',404,1,'failed','404; the retry policy takes this status as final','{"url":"http://127.0.0.1:8000/failed","headers":{"User-Agent":"Hookline/1.0.0","X-Key":"********","Content-Type":"application/json","webhook-id":"evt_01a2aec546cf1bf1ffbb56d978","webhook-timestamp":"1798228494","webhook-signature":"v1,Zz9Qy8xPzi4DNoykS8S8KY5a21v8vTbk9z8iZtFJdGo=","Hookline-Event-Id":"evt_01a2aec546cf1bf1ffbb56d978","Hookline-Event-Type":"failed","Hookline-Delivery-Id":"dlv_01a2aec546cf1bf1ffbb56d979","Hookline-Attempt":"1"},"bodyDigest":"sha256:8ebdaa9afe62624566f76350acf6220b1e20d26df248860e354b177a0483d0ae","bytes":137}','{"headers":{"content-length":"0"},"body":""}');
INSERT INTO "hookline_attempts" VALUES('dlv_01a2aec546cf1bf1ffbb56d97b',1,1798228494031,1798228494031,140,1798228494031,9,'http_error',500,1,'exhausted','500; that was attempt 1 of 1','{"url":"http://127.0.0.1:8000/exhausted","headers":{"User-Agent":"Hookline/1.0.0","X-Key":"********","Content-Type":"application/json","webhook-id":"evt_01a2aec546cf1bf1ffbb56d97a","webhook-timestamp":"1798228494","webhook-signature":"v1,0GKbCcxnZaRaQNhEUVskBb4tcRB5M3vr6pKYISiek2k=","Hookline-Event-Id":"evt_01a2aec546cf1bf1ffbb56d97a","Hookline-Event-Type":"exhausted","Hookline-Delivery-Id":"dlv_01a2aec546cf1bf1ffbb56d97b","Hookline-Attempt":"1"},"bodyDigest":"sha256:441a72c0fe16424c7adf824c3ad67d83d93ae6891c0b9a5334bd56d8c0807b79","bytes":140}','{"headers":{"content-length":"0"},"body":""}');
INSERT INTO "hookline_attempts" VALUES('dlv_01a2aec546cf1bf1ffbb56d97d',1,1798228494031,1798228494031,137,1798228494031,9,'http_error',410,1,'failed','410; the endpoint says that it is gone for good','{"url":"http://127.0.0.1:8000/paused","headers":{"User-Agent":"Hookline/1.0.0","X-Key":"********","Content-Type":"application/json","webhook-id":"evt_01a2aec546cf1bf1ffbb56d97c","webhook-timestamp":"1798228494","webhook-signature":"v1,Pn40iD27c+YVXOE6ZENRMDiWdZEuC/kkcyBcdf9XZ/w=","Hookline-Event-Id":"evt_01a2aec546cf1bf1ffbb56d97c","Hookline-Event-Type":"paused","Hookline-Delivery-Id":"dlv_01a2aec546cf1bf1ffbb56d97d","Hookline-Attempt":"1"},"bodyDigest":"sha256:801d95530548215b48b1b325aae10d5daa77d6c281e74be6a9cf7f13697d45be","bytes":137}','{"headers":{"content-length":"0"},"body":""}');
INSERT INTO "hookline_attempts" VALUES('dlv_01a2aec546cf1bf1ffbb56d97f',1,1798228494031,1798228494031,139,1798228494031,9,'http_error',503,1,'retry','503; next attempt in 30 s, at 19:55:24 UTC','{"url":"http://127.0.0.1:8000/retrying","headers":{"User-Agent":"Hookline/1.0.0","X-Key":"********","Content-Type":"application/json","webhook-id":"evt_01a2aec546cf1bf1ffbb56d97e","webhook-timestamp":"1798228494","webhook-signature":"v1,mR2AA1g7njpbR/FwQ2JGArkhNJh/Bm6T2MYrejvqAdY=","Hookline-Event-Id":"evt_01a2aec546cf1bf1ffbb56d97e","Hookline-Event-Type":"retrying","Hookline-Delivery-Id":"dlv_01a2aec546cf1bf1ffbb56d97f","Hookline-Attempt":"1"},"bodyDigest":"sha256:c608c0084fb3bbd369293142083a8290c77f13e75b2159928b323680a78eaefc","bytes":139}','{"headers":{"content-length":"0"},"body":""}');
INSERT INTO "hookline_attempts" VALUES('dlv_01a2aec546cf1bf1ffbb56d98c',1,1798228494031,1798228494031,141,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'{"url":"http://127.0.0.1:8000/delivering","headers":{"User-Agent":"Hookline/1.0.0","X-Key":"********","Content-Type":"application/json","webhook-id":"evt_01a2aec546cf1bf1ffbb56d98b","webhook-timestamp":"1798228494","webhook-signature":"v1,czwxaj2EnHPIPdaSZ4wRMLe3+U3T6FcBkAJlJRIA5VA=","Hookline-Event-Id":"evt_01a2aec546cf1bf1ffbb56d98b","Hookline-Event-Type":"delivering","Hookline-Delivery-Id":"dlv_01a2aec546cf1bf1ffbb56d98c","Hookline-Attempt":"1"},"bodyDigest":"sha256:e3e22e2d403c989fe41a7e3cb119ee41d788b602acbaae658fd47ef59d8346f7","bytes":141}',NULL);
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
INSERT INTO "hookline_audit" VALUES('aud_01a2aec546cf1bf1ffbb56d966','acme',1798228494031,'workspace.updated','test','acme','{"changed":["members"]}');
INSERT INTO "hookline_audit" VALUES('aud_01a2aec546cf1bf1ffbb56d968','acme',1798228494031,'token.created','test','tok_01a2aec546cf1bf1ffbb56d967','{"scopes":["webhooks:read"],"name":null}');
INSERT INTO "hookline_audit" VALUES('aud_01a2aec546cf1bf1ffbb56d96a','acme',1798228494031,'webhook.created','test','wh_01a2aec546cf1bf1ffbb56d969','{"host":"127.0.0.1"}');
INSERT INTO "hookline_audit" VALUES('aud_01a2aec546cf1bf1ffbb56d96c','acme',1798228494031,'webhook.created','test','wh_01a2aec546cf1bf1ffbb56d96b','{"host":"127.0.0.1"}');
INSERT INTO "hookline_audit" VALUES('aud_01a2aec546cf1bf1ffbb56d96e','acme',1798228494031,'webhook.created','test','wh_01a2aec546cf1bf1ffbb56d96d','{"host":"127.0.0.1"}');
INSERT INTO "hookline_audit" VALUES('aud_01a2aec546cf1bf1ffbb56d970','acme',1798228494031,'webhook.created','test','wh_01a2aec546cf1bf1ffbb56d96f','{"host":"127.0.0.1"}');
INSERT INTO "hookline_audit" VALUES('aud_01a2aec546cf1bf1ffbb56d972','acme',1798228494031,'webhook.created','test','wh_01a2aec546cf1bf1ffbb56d971','{"host":"127.0.0.1"}');
INSERT INTO "hookline_audit" VALUES('aud_01a2aec546cf1bf1ffbb56d974','acme',1798228494031,'webhook.created','test','wh_01a2aec546cf1bf1ffbb56d973','{"host":"127.0.0.1"}');
INSERT INTO "hookline_audit" VALUES('aud_01a2aec546cf1bf1ffbb56d975','acme',1798228494031,'webhook.secret_rotated','test','wh_01a2aec546cf1bf1ffbb56d969','{"overlapSeconds":86400}');
INSERT INTO "hookline_audit" VALUES('aud_01a2aec546cf1bf1ffbb56d982','acme',1798228494031,'webhook.failing','hookline','wh_01a2aec546cf1bf1ffbb56d96b','{"reason":"rejected"}');
INSERT INTO "hookline_audit" VALUES('aud_01a2aec546cf1bf1ffbb56d984','acme',1798228494031,'webhook.failing','hookline','wh_01a2aec546cf1bf1ffbb56d96d','{"reason":"retries_exhausted"}');
INSERT INTO "hookline_audit" VALUES('aud_01a2aec546cf1bf1ffbb56d986','acme',1798228494031,'webhook.paused','hookline','wh_01a2aec546cf1bf1ffbb56d96f','{"reason":"gone"}');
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
INSERT INTO "hookline_deliveries" VALUES('dlv_01a2aec546cf1bf1ffbb56d977','acme','wh_01a2aec546cf1bf1ffbb56d969','acme/evt_01a2aec546cf1bf1ffbb56d976','delivered','event',NULL,'standard','envelope',1798228494031,'delivered',NULL,1,200,9,1798842114031,1798228494031,NULL);
INSERT INTO "hookline_deliveries" VALUES('dlv_01a2aec546cf1bf1ffbb56d979','acme','wh_01a2aec546cf1bf1ffbb56d96b','acme/evt_01a2aec546cf1bf1ffbb56d978','failed','event',NULL,'standard','envelope',1798228494031,'failed','rejected',1,404,9,1798842114031,1798228494031,NULL);
INSERT INTO "hookline_deliveries" VALUES('dlv_01a2aec546cf1bf1ffbb56d97b','acme','wh_01a2aec546cf1bf1ffbb56d96d','acme/evt_01a2aec546cf1bf1ffbb56d97a','exhausted','event',NULL,'{"waitsMs":[],"maxAttempts":1,"jitter":0.0,"timeoutMs":15000,"retryOn":["5xx","408","429"],"maxRetryAfterMs":86400000,"pauseOnGone":false,"maxElapsedMs":75000,"backoff":"none"}','envelope',1798228494031,'exhausted','retries_exhausted',1,500,9,1798228569031,1798228494031,NULL);
INSERT INTO "hookline_deliveries" VALUES('dlv_01a2aec546cf1bf1ffbb56d97d','acme','wh_01a2aec546cf1bf1ffbb56d96f','acme/evt_01a2aec546cf1bf1ffbb56d97c','paused','event',NULL,'extended','envelope',1798228494031,'failed','rejected',1,410,9,1799014944031,1798228494031,NULL);
INSERT INTO "hookline_deliveries" VALUES('dlv_01a2aec546cf1bf1ffbb56d97f','acme','wh_01a2aec546cf1bf1ffbb56d971','acme/evt_01a2aec546cf1bf1ffbb56d97e','retrying','event',NULL,'{"waitsMs":[30000],"maxAttempts":2,"jitter":0.0,"timeoutMs":15000,"retryOn":["5xx","408","429"],"maxRetryAfterMs":86400000,"pauseOnGone":false,"maxElapsedMs":86490000,"backoff":"fixed"}','envelope',1798228494031,'retrying',NULL,1,503,9,1798314984031,NULL,NULL);
INSERT INTO "hookline_deliveries" VALUES('dlv_01a2aec546cf1bf1ffbb56d981','acme','wh_01a2aec546cf1bf1ffbb56d971','acme/evt_01a2aec546cf1bf1ffbb56d980','retrying','event',NULL,'{"waitsMs":[30000],"maxAttempts":2,"jitter":0.0,"timeoutMs":15000,"retryOn":["5xx","408","429"],"maxRetryAfterMs":86400000,"pauseOnGone":false,"maxElapsedMs":86490000,"backoff":"fixed"}','envelope',1798228494031,'pending',NULL,0,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "hookline_deliveries" VALUES('dlv_01a2aec546cf1bf1ffbb56d98c','acme','wh_01a2aec546cf1bf1ffbb56d973','acme/evt_01a2aec546cf1bf1ffbb56d98b','delivering','event',NULL,'standard','envelope',1798228494031,'pending',NULL,0,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "hookline_deliveries" VALUES('dlv_01a2aec546cf1bf1ffbb56d98e','acme','wh_01a2aec546cf1bf1ffbb56d969','acme/evt_01a2aec546cf1bf1ffbb56d98d','delivered','event',NULL,'standard','envelope',1798228494031,'pending',NULL,0,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "hookline_deliveries" VALUES('dlv_01a2aec546cf1bf1ffbb56d98f','acme',NULL,'acme/evt_01a2aec546cf1bf1ffbb56d98d','delivered','event',NULL,'fixed','envelope',1798228494031,'pending',NULL,0,NULL,NULL,NULL,NULL,NULL);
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
INSERT INTO "hookline_events" VALUES('acme/evt_01a2aec546cf1bf1ffbb56d976','acme','evt_01a2aec546cf1bf1ffbb56d976','delivered',1798228494031,1798228494031,1,'live',NULL,NULL,NULL,NULL,0,NULL,NULL,35,'{"z":1, "a":1.10,"s":"Жук 😀"}');
INSERT INTO "hookline_events" VALUES('acme/evt_01a2aec546cf1bf1ffbb56d978','acme','evt_01a2aec546cf1bf1ffbb56d978','failed',1798228494031,1798228494031,2,'live',NULL,NULL,NULL,NULL,0,NULL,NULL,35,'{"z":1, "a":1.10,"s":"Жук 😀"}');
INSERT INTO "hookline_events" VALUES('acme/evt_01a2aec546cf1bf1ffbb56d97a','acme','evt_01a2aec546cf1bf1ffbb56d97a','exhausted',1798228494031,1798228494031,3,'live',NULL,NULL,NULL,NULL,0,NULL,NULL,35,'{"z":1, "a":1.10,"s":"Жук 😀"}');
INSERT INTO "hookline_events" VALUES('acme/evt_01a2aec546cf1bf1ffbb56d97c','acme','evt_01a2aec546cf1bf1ffbb56d97c','paused',1798228494031,1798228494031,4,'live',NULL,NULL,NULL,NULL,0,NULL,NULL,35,'{"z":1, "a":1.10,"s":"Жук 😀"}');
INSERT INTO "hookline_events" VALUES('acme/evt_01a2aec546cf1bf1ffbb56d97e','acme','evt_01a2aec546cf1bf1ffbb56d97e','retrying',1798228494031,1798228494031,5,'live',NULL,NULL,NULL,NULL,0,NULL,NULL,35,'{"z":1, "a":1.10,"s":"Жук 😀"}');
INSERT INTO "hookline_events" VALUES('acme/evt_01a2aec546cf1bf1ffbb56d980','acme','evt_01a2aec546cf1bf1ffbb56d980','retrying',1798228494031,1798228494031,6,'live',NULL,NULL,NULL,NULL,0,NULL,NULL,35,'{"z":1, "a":1.10,"s":"Жук 😀"}');
INSERT INTO "hookline_events" VALUES('acme/evt_01a2aec546cf1bf1ffbb56d98b','acme','evt_01a2aec546cf1bf1ffbb56d98b','delivering',1798228494031,1798228494031,7,'live',NULL,NULL,NULL,NULL,0,NULL,NULL,35,'{"z":1, "a":1.10,"s":"Жук 😀"}');
INSERT INTO "hookline_events" VALUES('acme/evt_01a2aec546cf1bf1ffbb56d98d','acme','evt_01a2aec546cf1bf1ffbb56d98d','delivered',1798228494031,1798228494031,8,'live',NULL,NULL,NULL,'job_1',1,'g9+++fmGnEZiAGutNCCI+lUel1WgHB5Ae09Q7poELfX1n1OSmostzqfdHePR/vDy1WhFCSmdyP0RQkMknQ==',NULL,35,'{"z":1, "a":1.10,"s":"Жук 😀"}');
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
INSERT INTO "hookline_lanes" VALUES('wh_01a2aec546cf1bf1ffbb56d969','acme','webhook','wh_01a2aec546cf1bf1ffbb56d969',NULL,'["wh_01a2aec546cf1bf1ffbb56d969",false,null,0,1798228494031,1798228494031,0,null,false]');
INSERT INTO "hookline_lanes" VALUES('wh_01a2aec546cf1bf1ffbb56d96b','acme','webhook','wh_01a2aec546cf1bf1ffbb56d96b',1798228494031,'["wh_01a2aec546cf1bf1ffbb56d96b",true,1798228494031,1,1798228494031,null,0,null,false]');
INSERT INTO "hookline_lanes" VALUES('wh_01a2aec546cf1bf1ffbb56d96d','acme','webhook','wh_01a2aec546cf1bf1ffbb56d96d',1798228494031,'["wh_01a2aec546cf1bf1ffbb56d96d",true,1798228494031,1,1798228494031,null,0,null,false]');
INSERT INTO "hookline_lanes" VALUES('wh_01a2aec546cf1bf1ffbb56d96f','acme','webhook','wh_01a2aec546cf1bf1ffbb56d96f',1798228494031,'["wh_01a2aec546cf1bf1ffbb56d96f",false,1798228494031,1,1798228494031,null,0,null,false]');
INSERT INTO "hookline_lanes" VALUES('wh_01a2aec546cf1bf1ffbb56d971','acme','webhook','wh_01a2aec546cf1bf1ffbb56d971',1798228494031,'["wh_01a2aec546cf1bf1ffbb56d971",false,1798228494031,1,1798228494031,null,0.0,null,true]');
INSERT INTO "hookline_lanes" VALUES('wh_01a2aec546cf1bf1ffbb56d973','acme','webhook','wh_01a2aec546cf1bf1ffbb56d973',NULL,NULL);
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
INSERT INTO "hookline_meta" VALUES('data_key','BCwb4HkkuADuwvasfqbvp+eijLb6PmhQSzR3/YnXzddaXNdRYpsm1Mzu1y2VGldYGCHtG59iDbo88+9Ml3YiqN8RN5NdyV+kA2A=');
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
INSERT INTO "hookline_queue" VALUES('dlv_01a2aec546cf1bf1ffbb56d97f','wh_01a2aec546cf1bf1ffbb56d971','retry',1798228524031,5,35,'','wh_01a2aec546cf1bf1ffbb56d971/',1,0,1798314984031,1798314969031,NULL);
INSERT INTO "hookline_queue" VALUES('dlv_01a2aec546cf1bf1ffbb56d981','wh_01a2aec546cf1bf1ffbb56d971','held',0,6,35,'','wh_01a2aec546cf1bf1ffbb56d971/',0,0,NULL,NULL,NULL);
INSERT INTO "hookline_queue" VALUES('dlv_01a2aec546cf1bf1ffbb56d98c','wh_01a2aec546cf1bf1ffbb56d973','leased',1798228513031,7,35,'',NULL,1,0,1798842114031,NULL,NULL);
INSERT INTO "hookline_queue" VALUES('dlv_01a2aec546cf1bf1ffbb56d98e','wh_01a2aec546cf1bf1ffbb56d969','first',0,8,35,'',NULL,0,0,NULL,NULL,NULL);
INSERT INTO "hookline_queue" VALUES('dlv_01a2aec546cf1bf1ffbb56d98f','acme/http://127.0.0.1:8000','first',0,8,35,'',NULL,0,0,NULL,NULL,NULL);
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
INSERT INTO "hookline_subscriptions" VALUES('acme','delivered','wh_01a2aec546cf1bf1ffbb56d969');
INSERT INTO "hookline_subscriptions" VALUES('acme','delivering','wh_01a2aec546cf1bf1ffbb56d973');
INSERT INTO "hookline_subscriptions" VALUES('acme','exhausted','wh_01a2aec546cf1bf1ffbb56d96d');
INSERT INTO "hookline_subscriptions" VALUES('acme','failed','wh_01a2aec546cf1bf1ffbb56d96b');
INSERT INTO "hookline_subscriptions" VALUES('acme','paused','wh_01a2aec546cf1bf1ffbb56d96f');
INSERT INTO "hookline_subscriptions" VALUES('acme','retrying','wh_01a2aec546cf1bf1ffbb56d971');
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
INSERT INTO "hookline_tokens" VALUES('tok_01a2aec546cf1bf1ffbb56d967','8363c242b9ae08f214478f707882eb197faecec27fec500fa71371c55101e932','bearer','acme','webhooks:read',NULL,NULL,NULL,1798228494031);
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
INSERT INTO "hookline_usage" VALUES('acme',1798225200000,'wh_01a2aec546cf1bf1ffbb56d969','delivered','wh_01a2aec546cf1bf1ffbb56d969',1,0,0,1,1,0,0,140);
INSERT INTO "hookline_usage" VALUES('acme',1798225200000,'wh_01a2aec546cf1bf1ffbb56d96b','failed','wh_01a2aec546cf1bf1ffbb56d96b',1,0,0,0,0,1,0,137);
INSERT INTO "hookline_usage" VALUES('acme',1798225200000,'wh_01a2aec546cf1bf1ffbb56d96d','exhausted','wh_01a2aec546cf1bf1ffbb56d96d',1,0,0,0,0,0,1,140);
INSERT INTO "hookline_usage" VALUES('acme',1798225200000,'wh_01a2aec546cf1bf1ffbb56d96f','paused','wh_01a2aec546cf1bf1ffbb56d96f',1,0,0,0,0,1,0,137);
INSERT INTO "hookline_usage" VALUES('acme',1798225200000,'wh_01a2aec546cf1bf1ffbb56d971','retrying','wh_01a2aec546cf1bf1ffbb56d971',1,0,0,0,0,0,0,139);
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
INSERT INTO "hookline_webhooks" VALUES('wh_01a2aec546cf1bf1ffbb56d969','acme',NULL,NULL,NULL,1798228494031,1798228494031,'[]',NULL,'envelope','{"url":"http://127.0.0.1:8000/delivered","eventTypes":["delivered"],"retryPolicy":null,"description":null,"ownerLabel":null,"escalationEmail":null,"escalationNote":null,"headers":{"X-Key":"********"},"maxConcurrency":20,"rateLimitPerSecond":null,"confirmReplay":false,"ordered":false,"circuitBreaker":false,"signatureSchemes":["standard"],"payloadFormat":"envelope"}','ssm8mJmE4H0Ue51QfxdGJ58TuVOYDv/SuaqoWN4vS4C0X3fh2QD1e0R+BrjZ/a+xE4qmiwscNtV0DrJGS6ptTJc2eBg9xQ1ToBsPb7t0DEp+Tow9Gs5Bwx6vrSTgHAOQu524GXDgpoWeltelSRpiTM1e+iATK6iWe5ZKZnO4Fuj0o08+EEiYJ0uZTUnCF8Ly056yPKXNV/gj2vTxr93RQzISeHbIfuPeBYe870/aaovmWE6pfH+nvoj90jDBxJBa1I9uZMpkT9QMVuEiK4BBzQ0WjWa0n1TwhZWRCfrmvGo4UH7q4/bOVnT7pTzt9dSb8r4Cz2m6jXkLj8NWpJYiWZnaQId5plJsgdiE9ZkaN7d2i5LTk8wNPVeekl7yo3gC4I/4roKvvd8KqE10il/ByLWPUoLKvRZWP+1g8g==');
INSERT INTO "hookline_webhooks" VALUES('wh_01a2aec546cf1bf1ffbb56d96b','acme',NULL,NULL,NULL,1798228494031,1798228494031,'[]',NULL,'envelope','{"url":"http://127.0.0.1:8000/failed","eventTypes":["failed"],"retryPolicy":null,"description":null,"ownerLabel":null,"escalationEmail":null,"escalationNote":null,"headers":{"X-Key":"********"},"maxConcurrency":20,"rateLimitPerSecond":null,"confirmReplay":false,"ordered":false,"circuitBreaker":false,"signatureSchemes":["standard"],"payloadFormat":"envelope"}','TKGK/b3ZfoEUTA0A502jEvGMy+c4dIA388ytxd+G2d8WsaM9/4dWqFl4DE+gHNDuhDXfNzLNVvJDjJhyZbfVkrB2ZT63UWMIDMFJzQZNSnltFw3ovUpPMHqwuN7p/WmUuPHf9Gp7CKIw+0p+9rzrzORqkiBztRAxLCEHDsbjnk8pcFHzng9qGfTaq4OPp6RN8PJ79/bC+utO4NtVamwj2qlhW4C4cis1mAgj7SzoQm3ANNEi1T7GcqMOPtoniZ8FPQHRX7w=');
INSERT INTO "hookline_webhooks" VALUES('wh_01a2aec546cf1bf1ffbb56d96d','acme',NULL,NULL,NULL,1798228494031,1798228494031,'[]','{"waitsMs":[],"maxAttempts":1,"jitter":0.0,"timeoutMs":15000,"retryOn":["5xx","408","429"],"maxRetryAfterMs":86400000,"pauseOnGone":false,"maxElapsedMs":75000,"backoff":"none"}','envelope','{"url":"http://127.0.0.1:8000/exhausted","eventTypes":["exhausted"],"retryPolicy":{"waitsMs":[],"jitter":0},"description":null,"ownerLabel":null,"escalationEmail":null,"escalationNote":null,"headers":{"X-Key":"********"},"maxConcurrency":20,"rateLimitPerSecond":null,"confirmReplay":false,"ordered":false,"circuitBreaker":false,"signatureSchemes":["standard"],"payloadFormat":"envelope"}','7O5bhMq/gIYaAhOk6Hh/z0D/Aodm8LPywym1jHneeeTKmIScCOYShUSyey/L5rJMQ3n8mAb7JFzJ9p3S2jrWXEPSLgE7p4gYzE1igx45CYVwSD91xcKTVBOkWRz+U01QLmHSTqlUOoFG3u2dnz+wzB09NGjrzkGNtMxvfM4sTSAdY07GryEdCnjp9Jc1k5jspCVKxGh8F/KaLknGuLtgdHGReBFpWdoQ8b9lAoxRKJpN4IT3JrkrO+Gv0tAYAYAzzlNsOZ6/TPw=');
INSERT INTO "hookline_webhooks" VALUES('wh_01a2aec546cf1bf1ffbb56d96f','acme','webhook_paused',1798228494031,'gone',1798228494031,1798228494031,'[]','extended','envelope','{"url":"http://127.0.0.1:8000/paused","eventTypes":["paused"],"retryPolicy":"extended","description":null,"ownerLabel":null,"escalationEmail":null,"escalationNote":null,"headers":{"X-Key":"********"},"maxConcurrency":20,"rateLimitPerSecond":null,"confirmReplay":false,"ordered":false,"circuitBreaker":false,"signatureSchemes":["standard"],"payloadFormat":"envelope"}','CcdqPSFnw/Hhxsy2QQtti4lUgXzX6V4Q/LuNaOEvDxH+B9gHJWpuGw5CFRcwMTRXbUN9vuSEHWv8Ed+UC3nmATlYD1BHr6XRYHfbHVuMXm6QZI2WVvrQCP6lYe/nRDzChpAqiX+KRyo6bAAdz7A4SP554XqQd286/VNzCTwOjIbPQvQgKCa30pXwR39vchXrRKW3w5G0yxAHJvm/dPcp5W9WZLbR8HappH/uFLCBo4czYkkhp8c9I49B32/cfJH+TVVcmhc=');
INSERT INTO "hookline_webhooks" VALUES('wh_01a2aec546cf1bf1ffbb56d971','acme',NULL,NULL,NULL,1798228494031,1798228494031,'[]','{"waitsMs":[30000],"maxAttempts":2,"jitter":0.0,"timeoutMs":15000,"retryOn":["5xx","408","429"],"maxRetryAfterMs":86400000,"pauseOnGone":false,"maxElapsedMs":86490000,"backoff":"fixed"}','envelope','{"url":"http://127.0.0.1:8000/retrying","eventTypes":["retrying"],"retryPolicy":{"waitsMs":[30000],"jitter":0},"description":null,"ownerLabel":null,"escalationEmail":null,"escalationNote":null,"headers":{"X-Key":"********"},"maxConcurrency":20,"rateLimitPerSecond":null,"confirmReplay":false,"ordered":true,"circuitBreaker":false,"signatureSchemes":["standard"],"payloadFormat":"envelope"}','8FkR35ufH7SKcgCr7/IXYXrXPXSVvsAzNUBQOx6L/RVZLrzO7N5ApEmx86krI0QXfFbNdaF0DXtVB7P9MMLU8TgnWdjmDbfJAIrEzHh4eA77JXJQAmRpU0NavacUYP3WmjOek/IuJriizh48KJ7TDfJDio1XoWipyfkhLADxRi8+Rxwlc5f9WNdojIRoiQoCVNbOV86l7grKqqgY855NobTdY6ZqcZLsaYvQzxQCXso2pJBLD4CktBT9KbBDFnZKgYAuMJUgFg==');
INSERT INTO "hookline_webhooks" VALUES('wh_01a2aec546cf1bf1ffbb56d973','acme',NULL,NULL,NULL,1798228494031,1798228494031,'[]',NULL,'envelope','{"url":"http://127.0.0.1:8000/delivering","eventTypes":["delivering"],"retryPolicy":null,"description":null,"ownerLabel":null,"escalationEmail":null,"escalationNote":null,"headers":{"X-Key":"********"},"maxConcurrency":20,"rateLimitPerSecond":null,"confirmReplay":false,"ordered":false,"circuitBreaker":false,"signatureSchemes":["standard"],"payloadFormat":"envelope"}','iFValLmnHMcaQU85etDvuRY3f79bV8Ak/iy2Be2eB7EfHcP/j2sj5L6SAhVsBkXpooHjZdriWPAUZ9R+n6UC2bS85mqWEeiCcZWZ0auuHHHX7+/Gg+x7aJ8Er5NsZmKbMsnf2dHmobtOhxTvSung4AUYt2XWmz8y27GUAuv21c8wz0kUvHaiAl6+1n1xFdFzw2mMqJ6Hbc5exg05HsTojrrO5TQDFpI65M7OMxIsilCua+7nUNMcC/2ExV2q/ZGGKJPuU82oZQIQ');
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
INSERT INTO "hookline_workspaces" VALUES('acme',8,0,0,1798228494031,NULL,'[]','n8xdGxJLF9s1LgZHKOIQH/HSnuo2wPxWAG3sfSQASwZ66N5nIB1T3uYquLzcDYRyl64DPb2mqpP7jJNtbqMxBq2yELnrYynoBYg3VvN27QfGqalVBO0KYu2OJsu0BXZiFV9aXsq1nMwE4hNzUGhF8B8wEkyqhbnVn2k3rfoSvu45eG8hqwRhTg==','[{"email":"a@example.com","role":"owner"}]');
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
