BEGIN TRANSACTION;
CREATE TABLE hookline_announcements (
	id TEXT NOT NULL, 
	workspace TEXT NOT NULL, 
	type TEXT NOT NULL, 
	at BIGINT NOT NULL, 
	data TEXT NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "hookline_announcements" VALUES('evt_01a2d7d7d1ef79a7b621f76361','globex','webhook.failing',1798917575151,'{"health":"failing","workspace":"globex","webhookId":"wh_01a2d7d7d1ef79a7b621f76348","url":"http://127.0.0.1:8000/exhausted","description":null,"ownerLabel":null,"escalationEmail":null,"escalationNote":null,"lastAnswer":"503","failingSince":"2027-01-02T19:19:35.151Z","pausedReason":null}');
INSERT INTO "hookline_announcements" VALUES('evt_01a2d7d7d1ef79a7b621f76362','globex','delivery.dead_lettered',1798917575151,'{"workspace":"globex","webhookId":"wh_01a2d7d7d1ef79a7b621f76348","deliveryId":"dlv_01a2d7d7d1ef79a7b621f7634a","eventId":"dead","eventType":"exhausted","status":"exhausted","reason":"retries_exhausted","attempts":1,"lastStatus":503}');
INSERT INTO "hookline_announcements" VALUES('evt_01a2d7d7d1ef79a7b621f76363','globex','delivery.dead_lettered',1798917575151,'{"workspace":"globex","webhookId":"wh_01a2d7d7d1ef79a7b621f76348","deliveryId":"dlv_01a2d7d7d1ef79a7b621f7634b","eventId":"resolved","eventType":"exhausted","status":"exhausted","reason":"retries_exhausted","attempts":1,"lastStatus":503}');
INSERT INTO "hookline_announcements" VALUES('evt_01a2d7d7d5d726eb3496839c0a','globex','webhook.recovered',1798917576151,'{"health":"healthy","workspace":"globex","webhookId":"wh_01a2d7d7d1ef79a7b621f76348","url":"http://127.0.0.1:8000/exhausted","description":null,"ownerLabel":null,"escalationEmail":null,"escalationNote":null,"lastAnswer":"200","failingSince":"2027-01-02T19:19:35.151Z","pausedReason":null}');
INSERT INTO "hookline_announcements" VALUES('evt_01a2d7d7d9bf4cba4f4563f075','globex','webhook.failing',1798917577151,'{"health":"failing","workspace":"globex","webhookId":"wh_01a2d7d7d9bf4cba4f4563f06c","url":"http://127.0.0.1:8000/escalated","description":null,"ownerLabel":null,"escalationEmail":null,"escalationNote":null,"lastAnswer":"404","failingSince":"2027-01-02T19:19:37.151Z","pausedReason":null}');
INSERT INTO "hookline_announcements" VALUES('evt_01a2d7d7d9bf4cba4f4563f077','globex','delivery.dead_lettered',1798917577151,'{"workspace":"globex","webhookId":"wh_01a2d7d7d9bf4cba4f4563f06c","deliveryId":"dlv_01a2d7d7d9bf4cba4f4563f06f","eventId":"evt_01a2d7d7d9bf4cba4f4563f06e","eventType":"escalated","status":"failed","reason":"rejected","attempts":1,"lastStatus":404}');
INSERT INTO "hookline_announcements" VALUES('evt_01a2d7d7e18f1e11a24e6a3da5','acme','webhook.failing',1798917579151,'{"health":"failing","workspace":"acme","webhookId":"wh_01a2d7d7e18f1e11a24e6a3d8d","url":"http://127.0.0.1:8000/failed","description":null,"ownerLabel":null,"escalationEmail":null,"escalationNote":null,"lastAnswer":"404","failingSince":"2027-01-02T19:19:39.151Z","pausedReason":null}');
INSERT INTO "hookline_announcements" VALUES('evt_01a2d7d7e18f1e11a24e6a3da8','acme','webhook.paused',1798917579151,'{"health":"paused","workspace":"acme","webhookId":"wh_01a2d7d7e18f1e11a24e6a3d91","url":"http://127.0.0.1:8000/paused","description":null,"ownerLabel":null,"escalationEmail":null,"escalationNote":null,"lastAnswer":"410","failingSince":"2027-01-02T19:19:39.151Z","pausedReason":"gone"}');
INSERT INTO "hookline_announcements" VALUES('evt_01a2d7d7e18f1e11a24e6a3dab','acme','webhook.failing',1798917579151,'{"health":"failing","workspace":"acme","webhookId":"wh_01a2d7d7e18f1e11a24e6a3d8f","url":"http://127.0.0.1:8000/exhausted","description":null,"ownerLabel":null,"escalationEmail":null,"escalationNote":null,"lastAnswer":"500","failingSince":"2027-01-02T19:19:39.151Z","pausedReason":null}');
INSERT INTO "hookline_announcements" VALUES('evt_01a2d7d7e18f1e11a24e6a3dad','acme','delivery.dead_lettered',1798917579151,'{"workspace":"acme","webhookId":"wh_01a2d7d7e18f1e11a24e6a3d8d","deliveryId":"dlv_01a2d7d7e18f1e11a24e6a3d9b","eventId":"evt_01a2d7d7e18f1e11a24e6a3d9a","eventType":"failed","status":"failed","reason":"rejected","attempts":1,"lastStatus":404}');
INSERT INTO "hookline_announcements" VALUES('evt_01a2d7d7e18f1e11a24e6a3dae','acme','delivery.dead_lettered',1798917579151,'{"workspace":"acme","webhookId":"wh_01a2d7d7e18f1e11a24e6a3d91","deliveryId":"dlv_01a2d7d7e18f1e11a24e6a3d9f","eventId":"evt_01a2d7d7e18f1e11a24e6a3d9e","eventType":"paused","status":"failed","reason":"rejected","attempts":1,"lastStatus":410}');
INSERT INTO "hookline_announcements" VALUES('evt_01a2d7d7e18f1e11a24e6a3daf','acme','delivery.dead_lettered',1798917579151,'{"workspace":"acme","webhookId":"wh_01a2d7d7e18f1e11a24e6a3d8f","deliveryId":"dlv_01a2d7d7e18f1e11a24e6a3d9d","eventId":"evt_01a2d7d7e18f1e11a24e6a3d9c","eventType":"exhausted","status":"exhausted","reason":"retries_exhausted","attempts":1,"lastStatus":500}');
CREATE TABLE hookline_answers (
	digest TEXT NOT NULL, 
	workspace TEXT NOT NULL, 
	created_at BIGINT NOT NULL, 
	expires_at BIGINT NOT NULL, 
	sealed_answer TEXT, size INTEGER DEFAULT 0 NOT NULL, 
	PRIMARY KEY (digest)
);
INSERT INTO "hookline_answers" VALUES('cec30e1a640452fb08fd9a9cb0a1fd06','*',1798917575151,1798960775151,'ZcoYO/WbbXM8svoEawJcqmpx1xJ2m79sL82ZhzSGM5Per0GEiT0nVB8S750El8lhrt1O3bHP6S8p3JbR8ASoiP7YC/WzlKaQSndv2Ut1zQ86cP+W2A983fQTRuubfI6Ry8MqQWGmi3DFHzGNRJU0KMVVDqoEciLTe2/xSL3i8Ke+uBUnzle5KaqPyRDM/KAC9iB/2jzhfkmlXuly+4jLOICSL2xWJw/W9pWcY7QHaMe/qKF5KnV5bTKrqXFt/0W/XWbvngE4NMNVW/RkEm0wUlmCXuJBfhs3iYVLjYaeAvJuFn1FoK5ktNjkRW6Q1jU9hCadfG9J/Q9wsKIX6IxVpoZqqsBZlz48rmlP+KmgGpBszYjM0a2BcB0ZMbgVlI8X0/42K/xpR4DpN43gGrFdlzP4wWj3EDn7Q0oa23Obez2l2v25maCFKRjgfJnwmW3zlNtTIsXXPc/37jINhHN3yJHcpGAmaG6PbteB6Oa0YvXaCGiV1CXEnVooZu9QA5/uRUX+dU7zlUTxfvx4ve9B5nCnI9uq/Exe0VRxch/yF+WnedI=',560);
INSERT INTO "hookline_answers" VALUES('8aa62d9a2df2beb3d1ffaf35121eabed','*',1798917575151,1798960775151,'QRPk18kWuOBPn0RThEapHmtnEkT1HI6GQ4P5d5t9fxGw0i9MzNcQYwK6o9QT8djKvRiX8BU14MzhwifN5KAjMwQ4RULHcvGoCSGWA5nz2GJgo85zAW8WXe7IknGn2GA/0+r8BJUXgYO1qZm0EK7hIHZoNqLcfNeJhb748GgevrqsdvQGGawCbGCBHbwEQeO0KBctN+WHi+dz9YAq4OVAOEsdzhXyE6HUTYRYfN3Vz7JA2OY7UeLx+OHhaChsGQcwHbgYWINzPRMHTJN327Y0ojtdEAFDa4DT7ZJZ6Aqe/mfwhQcbzMp2fMnk6GqTVFAEJdIjCOkMbMFiYmZO+f2ikO8foElD+Q95Xc/DV7Mt4kK2ZgaLUTkDEddWe0gVJV9ZuMjQ+vhG2mH63NvQ8MxxewKqoXLGS55AbV+CgwaA6BdjjNG4ZTKVwQz+DKnHq/Jj1ZnL',452);
INSERT INTO "hookline_answers" VALUES('e69ffbb64ba2a015f63c5edb65282592','app_01a2d7d7d1ef79a7b621f7634f',1798917575151,1798960775151,'QfjzmjurlwV6P1IHDOvQEB2YNViIaG0VzsCN6SWzyaJWO3/51r2H00z5Ebig+7yNQr873F7jmI9gGR0RbmcUvOjT/x//ZfHo/vs35XCXOiUFb4okPHnl+0d1id6w15keNJ36NHC6WbHIFS0H3YM/1Nt7Lni56Xxr6sTuiTxSA78L2NTf+794jucLRPShvOYgV/lTjXyOwHiczFKRPjgR8gwu6Qrvc4P2doHnFTzty7fqjiv0+q/UeglBoR7PideRv5/LMX6OOhtD4466KSr5cALEJwGSIQklsMKxu7cRZ72XncsxtH7aTRFuMJZSK310hEP9+aE9HElK22r0if+UnH2B/kauw+9az5OtkSmg8JtUK5HmE8jPiA5BzeJmhoYEtJd9FW6OROLQhA/gwx1YqZR1Mw==',412);
INSERT INTO "hookline_answers" VALUES('9ad9b402d8c8540e18f94130f1fc0137','globex',1798917575151,1798960775151,'FkJmcc2MkTQrTkwCxltHb4WRl1rFB6g0rF7ZK053pEcVRZTNGNSXCx1JzZyJKQq5jn8t+l8TNGK7r6qQ/mior+3LxqYWpCq/GJjE7ujMwKDRqqLV9gUDV8OuSRK6wzpgrHYt8EI9uTw08m64COsQIg7bgd4XJrzFjDvYkdOUE8cYfyTW2q7+0GuczaDRGekS/Ka3ZBxLw2HQeF2oIDjHif+t4P22ykE2q5zmuHjuXmhcMCItajAw727kAqd4KdqsmQhyUM3q1qE3VXeDSLburOzNL9Kyh1d8fCHhE/lm3HG+OwmZUWMJA6AOfCM8jY3eS9uxCV3Gt4wElCYoVyPWpYrPL+sF7YygYUFviIwb7VZTjdsHwNwPLBWWALs1Ult9Q/thPOmlycz2+/4vcCbUhso/alG8aO4OK7mb8n48iYK7hNpPs4eQ41rDCDxyB2J9uVOZbiWj/RgU/GkqK+9/NTP2Q1SYySV0FIJja+mUzJ79l1Il3GoytINVuf1y5oKptvyPpBuDHp328kTnF9GvhlFzZqygGQWL/TyXuuwWFopazra0lkpodmNjr6uY1wUyhj5zJNb8rsMw3Z/Zhx5y/iNihiZaMnodDYcpb3d90A==',620);
INSERT INTO "hookline_answers" VALUES('f7063897ba5b50b7d283d5222433a903','globex',1798917575151,1798960775151,'r/ajyh2HMhWs77VJ/glCM4sZMzg2cyPjBIjGhOoKAeekQ0BnRA0mgptr2P9ZlVx7uLMvC6tQliLSfsECpG5LFGYvlE4cQV+JXIaGjpGNKHpGk2IPeMe0U6vCbXFsjFVdvF96mj1GqCB5Lcm32VZ2RHotd+Qx1zpc1AcFBwW6h2dk3xgaRrWtN/aQJ23ILRJtDMJR+V68SepPqZfwkEAGu5pEEUWFo6c4kgDwtHDCKYoH4NJDAYmnXQUY00B+HuwORwkA1cidOSnmLVchh160hdq2OxExN6i4hxegXyM07ECtmPjBPl+EjgTWckPdcZkYA8kk3NxcXP+Hz6uuYq/XZtxVfYW+f8eyhMfU97Cm9VlJP2UfnqOI3rPJYRA3/UEnxBCzrY5LZ4HTqeIrvh4OwOLhFo88dqAywSLowjiKnjxfhZPvbfPKJIZkGkZWijSUVH2v5bmlWzG+RuyMiLvfKkb84CFS4JPQGP9m8TDl44FVVrj5g89B5K+52xKrj4HKJdxO3kwUDhxCTy32c6AGA3d01iB8rF/M1ZK6sdmkN43Bf5AgLLO5tLkc7aajHhV9ZXDeXseWmq144n0COZirWOZtyLtGotDEm95KKvkiS7ekv/GNWr2qHnjEMWIR7Tkdk4j/sgOAAxevJDt1wx1e6oUt+gOsp6SLSQ2/',676);
INSERT INTO "hookline_answers" VALUES('bef4724d2e6b30592612157b86c996e1','globex',1798917575151,1798960775151,'i0V1lYG48Xr+iwAMXKsKpN5lIwgfK5t9i4Z2qhCVWxgiks0sAiflhIb/2Q+I7Rrr1ICrABxLGuOpBgNRtDAdYzWD59hCJSHNUsk8h1DbxYbQ8vVKn0NUXCdE5A/HHL3vjKPH5vr88ECFeaQjw8WlImKlRWaslejnzVeWDHFHGo8m0kh1yU18zAyfVGE2Oc5023jwo4lp20UTBIsEfGEOzt7fg4DyjWO5nm8DaBc5LLKfvsSCSlrTdeBCsdkSBa7n/wbn3JV6y2C0t1q2pGIWEqipU/RUVmGmk92xWhnPCI002KWWiVRJeqtM4hg85lKXY6vZ/dkadQur82U+v6cM20cHOik4Du4=',352);
INSERT INTO "hookline_answers" VALUES('296df17b758d8f077f77ba9167d3e8a6','app_01a2d7d7d1ef79a7b621f7634f',1798917577151,1798960777151,'jTuW025iFaA1IyK1zD4WLTEi5xYLOeDx+/y9rAw3dqnBbkSZImtpiBIFlWK+70hEXAvd9fRNLmKppJE/S8RhuwFbnrOANbusMobm3wkEz1QrB6Xid2JZjvAHJnenE8udE+QI9ZIQYnaVpJF2iqKvbmivGVOfDw/sHStEH2OvxHuBq82cq826jU42CyENJ0FbbF1ktqDUZvlwkrb24YLiEtxH2ryUeBFpd5H7bI97VZJJwst8hy2xauuD3uIwly6HXux4l0yIV5bd8YoOj3LNfc91ywBWU4uuW3taMkd5IWBwpVHQWPhcBNMN3XZWvtpog6S3eAicC0jaTfqC+LH6m9dhmhctj+OE/bcg6XnxwS05Gmqfi3h3Z8cy2+qr6syNMj+0++cm7l6kq0LJaRd/zLzB4VdGOmhVTQomKlx1+ZHYUYBvHcMmKvnpU8vNlmbCC/YvUibUX7U0HnAvZedqXt47+kHKkogoqLRmSUahHrNeoZ+oNcG9l0jTYjTlWuPOKsz2gSf8yOP32h4hnUXx3w65LkaLzFYLkpQaWdS+cKaAyuscxIu2bjyL/88gttMTQR+GsBcefLLiPbCmkuKMDzvk9I8n0v8amSIZk007sfib7QmtIow0NEq3LQqHjbc=',640);
INSERT INTO "hookline_answers" VALUES('869815ff1006d4cf8c0295b8f6fd16fc','globex',1798917577151,1798960777151,'ndndQVYWupaDk1QjI8dO1+GXzdDISzVlM8w6ZVy+lXDEoYrg1OBvghosSIoEOUuvdRfuXWqujll4e1sF1YsH7xEGPLEF2qY3CupXlzS/RUYZYuM0yRTbETAlwBJ/xVB0mQtaUpvvOmubNLe4WnAd8YonMFKnIdBAxTt0ktEH2yYovka0mwv2m3AX5IaIG+dDPCDIVKLKJyxM6OdnZorOpEU4SPpD1KCEr+edOgMHgw==',236);
INSERT INTO "hookline_answers" VALUES('f6d9a18d7a759f4aaaa927e274a420b9','globex',1798917578151,1798960778151,'rqxN1h4o60iVRD/W1ZIt++rmsH8a97kvuta6z/lmIFpK00KK6qbNeExOzxgtnbUgTY2AeRFzkzBOWN+/L0PURpkqEaFyRS+iCfcs7ewJib+ZLLhmADdKsAO1apgQgzR9V2mTilRr8H86E0Kv00/AqusfkXgOpqy5t6v548GtbJtxRE7bW8Klz1KiwVvlTzkpKEDzr+fq92HAPuOhbqn8HwWFpSnyGk6B6EUqEqlXm6UMF8PxwMOp5ZVYksmSdMdSbNj8b/tayEGLvrx5b/j+GwZAiq3o0THb7LIhZ84Mj+aFwGaQ4UxvKTZpM6fGDqKkb/xcCUxdXDQtJni+31+v+geJQoeHxPrXyY4qFJt+rJKRRRrUgph1iI4P+KKdkMGf1JTHFK109XHWdOSnGXv0tvniYX+CoLnk4NJ742n4iieCrxSemZyxCwoB4b/vznil75sg',452);
INSERT INTO "hookline_answers" VALUES('67118e185ea55419b37196c4743ceced','globex',1798917578151,1798960778151,'WDtcp6a4fL2NGsJWelqwDOXa8EWJvB7g52RawHhdRhJZYJfadUSnPP6ZiOl7zkTGMk5baANLBhoKtwoLJotuNRovJ6u6kvg5/+Xyqgwax9wMn7v6nq1+3hH4Oq2Yx+ciEBdR8IwTA1OL8LxIjhaRYVQ3lqJV8wwxEjag3bn4Dtnt6v16TMTGg/p98KDLM+unBRwJ0pQb5fDcxGHJHJ6oTVAsxlwqmUnKs68Gm4kofJmQNV5vaZSo/Txa1IXievgc1CfR4iXRuX6LjyCLGweeo+V7Yhr11mM6nR+C3SbVYf6tfcRxkUVuzfS0JNwn3i/MrbuV8/3cjx+VOO26ZA5Wk3cD6qmHwculuX1Px9fRAAp65O972GvDWAHlfzelb0vZ1WWpMuxqLwQJDkt9HrdNY9RmA3MtQR2gYR/5pIAb+GBB2exWmdnszpMHxw8Ji+nGyL/UbZJo4HjJQbo=',464);
INSERT INTO "hookline_answers" VALUES('dcdf9c5d831bb261e1209f51f1e05663','globex',1798917578151,1798960778151,'XZFl7HAS5oDHEmw/PiqFutdzUXaAucfC2V13M8elKp9+DA8g0jy5hpxhMUgtrlHRGP/I0k7Y5eFTDuUbVPh3wVj3ZncIef8oYTRV1r1ybwAxQzzDgiOUGHlnyapuxsTlMs9ma3wFwk6yprmXEqkbhJxndWr4YW797dTYNdcWPL/dWSS4GajIgwLo6DX/CakSTQi7wopr1rq2FxZD4CECPfR9bzmD9DFCC3+A9ugUlts009aRmuN1Z/RFEE+EmvRD1FqEta5PvWDi82LSQE6mYMDHAWFHnKcYzR8tzuOWTYwv0v/jxJUxbevLzmXOZxIAF5kL710Grj2VSLOVqLh7wvzya4ju1AURKtjJAw+9DcZCRH4pipslp3+sLTtGj/FAfagOrHtg2fXxkzNy3+29mX48DW85TmS0umJJDfCPwtu/uBb2MsFAoDWJvRAhZpNx8liN',452);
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
INSERT INTO "hookline_attempts" VALUES('dlv_01a2d7d7d1ef79a7b621f7634a',1,1798917575151,1798917575151,114,1798917575151,7,'http_error',503,1,'exhausted','503; that was attempt 1 of 1','#.34571HwXi+aldoZ
114
3alwPDtApwxG+A6am9pOvIYoy0npYjwTrFVDUVG6eP0=
v1,63YIEj9NVOmmUpLRdCPLI64DQk73mG2RalaCfkOkdiQ=','!nS/iT1G4i3MeBTXLr6EWpxlpNjbMj7FvWXAoKOx09p/+O/tjuU9amGKt2J+MoHpmKP87rc14qWpqe3+0X7GnntIJ9JU0HwIoBr6k6g==',NULL);
INSERT INTO "hookline_attempts" VALUES('dlv_01a2d7d7d1ef79a7b621f7634b',1,1798917575151,1798917575151,118,1798917575151,8,'http_error',503,1,'exhausted','503; that was attempt 1 of 1','#.34571HwXi+aldoZ
118
g5goZfHbI1yAt0Lo081QkBeRNqjzGwNycKpUoFfku7M=
v1,2SdPiAyPIW+qun29NbqsJGQBXR3nww2McmLIku0KNUY=','!nS/iT1G4i3MeBTXMpv8I9Fefyf/GSDozw30ifeBBDaXtgTRbACgL82ZpaYPaNLSHTLgGCIlFFJpT1uXqhSvrxs7V+JWydbf5QTU/MQ==',NULL);
INSERT INTO "hookline_attempts" VALUES('dlv_01a2d7d7d1ef79a7b621f7632e',1,1798917575151,1798917575151,139,1798917575151,7,'http_error',503,1,'retry','503; next attempt in 1 h, at 20:19:35 UTC','#.345ViXboBqwSrSs
139
C60U55yzFBf5nlxkaEnsTQFCwslRa7qemaZvSJgoZFg=
v1,Xh5uUWVDHzh9MQOEeCxgtONsw60snuMryXjeMOcjmrk=','!nS/iT1G4i3MeBTXNBRA18p052DWlc1Idl3R46OUM7SunxsypBchcpVs1UaDKSAJGDftameYrVAbPUKDlQ0UdlQ5xiEEpxUmKcVVYMQ==',NULL);
INSERT INTO "hookline_attempts" VALUES('dlv_01a2d7d7d1ef79a7b621f76336',1,1798917575151,1798917575151,137,1798917575151,7,'http_error',503,1,'retry','503; next attempt in 1 h, at 20:19:35 UTC','#.345M6T+Y+BI9Z1r
137
YK2CJnGcMqq6CFvG9LKCLwNJwqMX3y+6qiIyNHx9hy0=
application/vnd.acme+json
v1,FU+JyQaxFN8wWVWTFWpTYWQ0qOz+55/0L5daQpXpJj0=
v1,FU+JyQaxFN8wWVWTFWpTYWQ0qOz+55/0L5daQpXpJj0=
3ebc02e3ad36a98bc5af5407a13eceb498c613d27c29160ab902e5f41db21c8c','!nS/iT1G4i3MeBTXOJmHBo7fxQb8oe5KM94TxGnsUf9V+1/7Gz8ZPrMOxDdEf+Mkq01Q+tgYLmdZwFnj4DwMuZif6qoD/7iECFMDPlQ==',NULL);
INSERT INTO "hookline_attempts" VALUES('dlv_01a2d7d7d1ef79a7b621f7633f',1,1798917575151,1798917575151,134,1798917575151,8,'http_error',503,1,'retry','SQS answered 503; next attempt in 1 h, at 20:19:35 UTC','#.345a2tnuO5IuRLV
134
3PLddvYO+LBZLuClHCRhOeXSAwiWl2vwElOUFEhN1mE=
v1,uBtfYzKzZ9W0ooqNzUWkx0ZCP+KRCEu3zpl26oJoyhA=','!nS/iT1G4i3MeBTXS77kUu8L8V/hMFz7iTeAxM0cEjYdEnCqHvbNo5wMhqiBfLzuQaIqNEVTufmrIxsyabzm6dc1a2lBORJP4hXHE1g==',NULL);
INSERT INTO "hookline_attempts" VALUES('dlv_01a2d7d7d1ef79a7b621f76343',1,1798917575151,1798917575151,142,1798917575151,8,'http_error',503,1,'retry','EventBridge answered 503; next attempt in 1 h, at 20:19:35 UTC','#.345OZB3XVAa03XK
142
+j33MxafzW6tMA0z6ZY6cFk3Dv8ljhbUAZYNHUjemAY=','!nS/iT1G4i3MeBTXTCbGUjiLz+R1IvJnX5D6oTdNvt4+5V4vBeqc+zDS0ogHKtJOTMYOmOX1tOfNA7cguofqwJNJHfH2irZUxdHMFvw==',NULL);
INSERT INTO "hookline_attempts" VALUES('dlv_01a2d7d7d1ef79a7b621f76332',1,1798917575151,1798917575151,141,1798917575151,10,'http_error',503,1,'retry','503; next attempt in 1 h, at 20:19:35 UTC','#.345lGXgEAwi0UDR
141
HJrHtvW9OX0BghzxMIHaDvg/kTEcHQXhUa0Dum1ep6c=
v1,44KultsduhwTEculXbNJePdBdGVVvbmGTrr8tvtOG/Y=','!nS/iT1G4i3MeBTXUxBWE+w9FRlvPiliFUsGJiBq9uNEYNSCs2iZbcCChIzdDr7z0MzCmo2a1iC8EjOYKzZzb2OE2ZEulgWfsJ9k4/Q==',NULL);
INSERT INTO "hookline_attempts" VALUES('dlv_01a2d7d7d1ef79a7b621f76347',1,1798917575151,1798917575151,46,1798917575151,0,'http_error',503,1,'retry','the answer was erased along with the data of the event','#.345W6xuY3QWwzq2
46
4mC8Q3u3auR5KkrKihC/jS55S0oBDFE6ZIkgYgMLS7Q=
v1,hZjAYSbgYVZp/7+2r/oPDMfNL9w2uBJ5xTGu48WDc50=','[{},""]',NULL);
INSERT INTO "hookline_attempts" VALUES('dlv_01a2d7d7d1ef79a7b621f7632a',1,1798917575151,1798917575151,45,1798917575151,0,'http_error',503,1,'retry','503; next attempt in 1 h, at 20:19:35 UTC','#.345W6xuY3QWwzq2
45
KFwG7xXQNykSnJ1APOc6zHtNKkrnH9HYgCnAHpfD0sE=
v1,kfI6jhy0z2tjNvjU5O/qJW97nenV03gtJuaB4raLbKE=','!nfyOhkL2bQJkUmysg5KZtCXKaV7Fg+U10P2FkGX3gaA7+azc1hQqnwIVchxHVjCsVK2wCMAi8MvYf02N2dO6et4d6bM+GPTThyF6bw==',NULL);
INSERT INTO "hookline_attempts" VALUES('dlv_01a2d7d7d1ef79a7b621f76346',1,1798917575151,1798917575151,45,1798917575151,0,'http_error',503,1,'retry','the answer was erased along with the data of the event','#.345W6xuY3QWwzq2
45
M6NnaLyKa+rAXCUXKLJ8IEASReVaDSh6wM/VJ8dsjec=
v1,5akf8OR1kVjpNSOSu/UaVugd53U55q/AedqYzGJT+aY=','[{},""]',NULL);
INSERT INTO "hookline_attempts" VALUES('dlv_01a2d7d7d9bf4cba4f4563f05f',1,1798917577151,1798917577151,118,1798917577151,0,'http_error',503,1,'retry','503; next attempt in 1 h, at 20:19:37 UTC','#.345xacJ+amDeaLb
118
QgJojoJFSrWgDuFDQ8osQ27ez+PgfmEy0PF/FD/NYWI=
v1,rNWV9W+BkO83JmQYcoLWEzP/8PJMSBZEkgNrm7EkLUc=
2026-06','!ooeYGQOs+YGUbKhVi8i4T0pFoOVA6djvkjHZGlO6VyKK6mzlm8+ZcVGVy4CKxth9Qd9jCMgAQrzcQ+i6s/ZGhs1n6fQQF66oEi+nVg==',NULL);
INSERT INTO "hookline_attempts" VALUES('dlv_01a2d7d7d9bf4cba4f4563f063',1,1798917577151,1798917577151,140,1798917577151,1,'http_error',503,1,'retry','503; next attempt in 1 h, at 20:19:37 UTC','#.345XcEWvUjzHbOL
418
oxh+nAkh2nCoWGrk4CUQfFPZzubTBRUHE7h3OGXypNo=
batch_a84c74a6ac89f1f0de8d01c5b669debb
v1,Xv+QAw4HAcdk8Ppni5KUO2vM+Sp1Y2iqGB88vupckeU=
3','!ooeYGQOs+YGUbKhWEGU8XvcyEOYcKjzsZpAaLalY07hs01946xYY7dvKj0F+fflJH4GoKyFqvGLJZU7onGT9bUNUBPSFlDKCB6GQeQ==',NULL);
INSERT INTO "hookline_attempts" VALUES('dlv_01a2d7d7d9bf4cba4f4563f065',1,1798917577151,1798917577151,139,1798917577151,1,'http_error',503,1,'retry','503; next attempt in 1 h, at 20:19:37 UTC','#.345XcEWvUjzHbOL
418
oxh+nAkh2nCoWGrk4CUQfFPZzubTBRUHE7h3OGXypNo=
batch_a84c74a6ac89f1f0de8d01c5b669debb
v1,Xv+QAw4HAcdk8Ppni5KUO2vM+Sp1Y2iqGB88vupckeU=
3','!ooeYGQOs+YGUbKhX56QrKnftEFAqLd4N1+GxGyDp2ABsVVYXGnzwNas+1Y6qn6lAdhqzO7tOHN+cnwusQ0rYztJpnHdz8i2XJkwntg==',NULL);
INSERT INTO "hookline_attempts" VALUES('dlv_01a2d7d7d9bf4cba4f4563f067',1,1798917577151,1798917577151,139,1798917577151,1,'http_error',503,1,'retry','503; next attempt in 1 h, at 20:19:37 UTC','#.345XcEWvUjzHbOL
418
oxh+nAkh2nCoWGrk4CUQfFPZzubTBRUHE7h3OGXypNo=
batch_a84c74a6ac89f1f0de8d01c5b669debb
v1,Xv+QAw4HAcdk8Ppni5KUO2vM+Sp1Y2iqGB88vupckeU=
3','!ooeYGQOs+YGUbKhYXQuPHxLZf3xD7z7I1dgewkcHiYtmv+vrrvzv1qparzEvlmHIM6ScpePIhGVKZGnN1+eHcNMhWrK9yi8vr2tdeQ==',NULL);
INSERT INTO "hookline_attempts" VALUES('dlv_01a2d7d7d9bf4cba4f4563f06f',1,1798917577151,1798917577151,140,1798917577151,2,'http_error',404,1,'failed','404; the retry policy takes this status as final','#.345TiFcRCPPn+/P
140
KrcJcS/V0m8+6mlt0CVlF4YFOS/yfqw0lHBdYIduzRw=
v1,UUUVi4csqtqSWHQpOlSrTtYLAqej5JV6wlcJt/DGUsI=','!ooeYGQOs+YGUbKhab8Yh1XZIqRYJSR9LoPUOc/c5DhqW2m1DDtbrDomhyhSoQHdGckz1S5BnjA==',NULL);
INSERT INTO "hookline_attempts" VALUES('dlv_01a2d7d7e18f1e11a24e6a3d9b',1,1798917579151,1798917579151,137,1798917579151,2,'http_error',404,1,'failed','404; the retry policy takes this status as final','#.345lrrEOUjakiH3
137
hC2O66iGFSLr7YqLTShxBRsviyyDBoC9v2m+qalDl9A=
v1,h7ss/UcczIgJFubVxICO7Yu7MGjsouqMjYzHWGs0lcI=','[{"content-length":"0"},""]',NULL);
INSERT INTO "hookline_attempts" VALUES('dlv_01a2d7d7e18f1e11a24e6a3d9f',1,1798917579151,1798917579151,137,1798917579151,2,'http_error',410,1,'failed','410; the endpoint says that it is gone for good','#.3453V710KjNiCnL
137
36LijUqnEv4HG7GBaRyjNFGF+8Cl0A2n8DyDEeLEzqk=
v1,g7CMreLDFr4xY/RXML9HKYGGyuCP1XjeQ6LxzRqrOzo=','[{"content-length":"0"},""]',NULL);
INSERT INTO "hookline_attempts" VALUES('dlv_01a2d7d7e18f1e11a24e6a3d9d',1,1798917579151,1798917579151,140,1798917579151,2,'http_error',500,1,'exhausted','500; that was attempt 1 of 1','#.345tAO2326Y5bvk
140
2M82kFF95JjtXuBzgw4rx11fBEpNUi+aiFY389tgcJo=
v1,oo3NBZL+kuLgwv757fXDI/5fX+b7lbqCFMB5sIjm1EM=','[{"content-length":"0"},""]',NULL);
INSERT INTO "hookline_attempts" VALUES('dlv_01a2d7d7e18f1e11a24e6a3da1',1,1798917579151,1798917579151,139,1798917579151,6,'http_error',503,1,'retry','503; next attempt in 30 s, at 19:20:09 UTC','#.345hO1vqd5/LGoJ
139
UQrcVH8CbT8H7/TSh8Lx9akp7nx8PsoUJP3veuFSVSQ=
v1,GFcByC9YVNNKz3u7UKpF3Nibc2KdsLbLP1QdazFDC5Q=','[{"content-length":"0"},""]',NULL);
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
INSERT INTO "hookline_audit" VALUES('aud_01a2d7d7d1ef79a7b621f7631d','_operator',1798917575151,'setting.changed','hookline','encrypt_payloads','{"by":"server on vm","changes":{"encrypt_payloads":{"old":false,"new":true}}}');
INSERT INTO "hookline_audit" VALUES('aud_01a2d7d7d1ef79a7b621f7631e','_operator',1798917575151,'setting.changed','hookline','allow_networks','{"by":"server on vm","changes":{"allow_networks":{"old":[],"new":["127.0.0.0/8","::1/128"]}}}');
INSERT INTO "hookline_audit" VALUES('aud_01a2d7d7d1ef79a7b621f7631f','_operator',1798917575151,'setting.changed','hookline','proxy_url','{"by":"server on vm","changes":{"proxy_url":{"old":null,"new":"http://127.0.0.1:34559"}}}');
INSERT INTO "hookline_audit" VALUES('aud_01a2d7d7d1ef79a7b621f76320','_operator',1798917575151,'setting.changed','hookline','smtp_url','{"by":"server on vm","changes":{"smtp_url":{"old":null,"new":"smtp://********@127.0.0.1:8000"}}}');
INSERT INTO "hookline_audit" VALUES('aud_01a2d7d7d1ef79a7b621f76321','_operator',1798917575151,'setting.changed','hookline','mail_from','{"by":"server on vm","changes":{"mail_from":{"old":null,"new":"a@example.com"}}}');
INSERT INTO "hookline_audit" VALUES('aud_01a2d7d7d1ef79a7b621f76322','_operator',1798917575151,'setting.changed','hookline','portal_name','{"by":"server on vm","changes":{"portal_name":{"old":"Hookline","new":"Kept"}}}');
INSERT INTO "hookline_audit" VALUES('aud_01a2d7d7d1ef79a7b621f76323','globex',1798917575151,'workspace.updated','admin','globex','{"changed":["name","publishRatePerSecond","maxConcurrency","retention"],"changes":{"name":{"old":null,"new":"Globex"},"publishRatePerSecond":{"old":null,"new":1000.0},"maxConcurrency":{"old":null,"new":50},"retention":{"old":null,"new":"90d"}}}');
INSERT INTO "hookline_audit" VALUES('aud_01a2d7d7d1ef79a7b621f76325','globex',1798917575151,'token.created','admin','tok_01a2d7d7d1ef79a7b621f76324','{"scopes":["webhooks:manage"],"name":"Theirs","changes":{"workspace":{"old":null,"new":"globex"},"scopes":{"old":null,"new":["webhooks:manage"]},"expiresAt":{"old":null,"new":"2099-01-01T00:00:00.000Z"}}}');
INSERT INTO "hookline_audit" VALUES('aud_01a2d7d7d1ef79a7b621f76326','_operator',1798917575151,'event_type.saved','admin','filtered','{"changes":{"name":{"old":null,"new":"filtered"},"description":{"old":null,"new":"Kept"},"schema":{"old":null,"new":{"type":"object"}},"example":{"old":null,"new":{"z":1}},"versions":{"old":null,"new":{}},"deprecated":{"old":null,"new":false},"archived":{"old":null,"new":false},"schemaVersion":{"old":null,"new":"1"},"olderSchemas":{"old":null,"new":{}}}}');
INSERT INTO "hookline_audit" VALUES('aud_01a2d7d7d1ef79a7b621f76328','globex',1798917575151,'webhook.created','admin','wh_01a2d7d7d1ef79a7b621f76327','{"host":"127.0.0.1","changes":{"url":{"old":null,"new":"http://127.0.0.1:8000/scripted"},"eventTypes":{"old":null,"new":["scripted"]},"retryPolicy":{"old":null,"new":{"waitsMs":[3600000],"jitter":0,"maxElapsedMs":32400000}},"transformation":{"old":null,"new":"(108 bytes, SHA-256 f007afaab065)"},"secret":{"old":null,"new":"********"}}}');
INSERT INTO "hookline_audit" VALUES('aud_01a2d7d7d1ef79a7b621f7632c','globex',1798917575151,'webhook.created','admin','wh_01a2d7d7d1ef79a7b621f7632b','{"host":"127.0.0.1","changes":{"url":{"old":null,"new":"http://127.0.0.1:8000/filtered"},"eventTypes":{"old":null,"new":["filtered"]},"channels":{"old":null,"new":["blue"]},"filter":{"old":null,"new":{"data":{"z":{"$gte":1}}}},"retryPolicy":{"old":null,"new":{"waitsMs":[3600000],"jitter":0,"maxElapsedMs":32400000}},"externalId":{"old":null,"new":"ours-1"},"secret":{"old":null,"new":"********"}}}');
INSERT INTO "hookline_audit" VALUES('aud_01a2d7d7d1ef79a7b621f76330','globex',1798917575151,'webhook.created','admin','wh_01a2d7d7d1ef79a7b621f7632f','{"host":"127.0.0.1","changes":{"url":{"old":null,"new":"http://127.0.0.1:8000/authorised"},"eventTypes":{"old":null,"new":["authorised"]},"retryPolicy":{"old":null,"new":{"waitsMs":[3600000],"jitter":0,"maxElapsedMs":32400000}},"auth":{"old":null,"new":{"type":"oauth2","tokenUrl":"http://127.0.0.1:8000/token","clientId":"app","clientSecret":"********","scopes":[],"audience":null,"clientAuth":"basic","extraParams":{}}},"tls":{"old":null,"new":{"ca":"-----BEGIN CERTIFICATE-----\nMIIByjCCAW+gAwIBAgIUIjmDQj1CUth3MmUJJM478gY1ruwwCgYIKoZIzj0EAwIw\nQDEXMBUGA1UECgwOdHJ1c3RtZSB2MS4yLjExJTAjBgNVBAsMHFRlc3RpbmcgQ0Eg\nI09yZ3dBa0s1eXI3ZTBGSHowIBcNMDAwMTAxMDAwMDAwWhgPMzAwMDAxMDEwMDAw\nMDBaMEAxFzAVBgNVBAoMDnRydXN0bWUgdjEuMi4xMSUwIwYDVQQLDBxUZXN0aW5n\nIENBICNPcmd3QWtLNXlyN2UwRkh6MFkwEwYHKoZIzj0CAQYIKoZIzj0DAQcDQgAE\nlq0al8B9/mUqjezmYglqd9z5+qkXPICnC+lDU9Li5q5z/FPDoDQNG6Ovz6tpCTtd\nwdF+OCRtiNXsAnH1KQVHm6NFMEMwHQYDVR0OBBYEFC8o9VJrBTUZYLWJ29v9bjBB\nHWcUMBIGA1UdEwEB/wQIMAYBAf8CAQkwDgYDVR0PAQH/BAQDAgGGMAoGCCqGSM49\nBAMCA0kAMEYCIQCk6cpt75iCX1J5jssiPNBn40prFsljCjDwqNUuM5nB7QIhAN06\nxLeu9wzU0DGCj++qQafNBj1SyLpn3MQWZAfHH2X5\n-----END CERTIFICATE-----\n","clientCertificate":"-----BEGIN CERTIFICATE-----\nMIICLzCCAdWgAwIBAgIUcWoRgp3MikooKg6+Sb/q3dM3zeEwCgYIKoZIzj0EAwIw\nQDEXMBUGA1UECgwOdHJ1c3RtZSB2MS4yLjExJTAjBgNVBAsMHFRlc3RpbmcgQ0Eg\nI09yZ3dBa0s1eXI3ZTBGSHowIBcNMDAwMTAxMDAwMDAwWhgPMjA5OTAxMDEwMDAw\nMDBaMEIxFzAVBgNVBAoMDnRydXN0bWUgdjEuMi4xMScwJQYDVQQLDB5UZXN0aW5n\nIGNlcnQgIzFRRXVNdzZua1hveFkwUXEwWTATBgcqhkjOPQIBBggqhkjOPQMBBwNC\nAATzMQwhzltF35ZRSKKd8Lg3ikPQX2Dr7B6RbD6QdJIShEKojysS00cZQQhTz2aV\nxpP2Bf9I3T2zZ0O2lnIPkxUUo4GoMIGlMB0GA1UdDgQWBBT8AdH7isrqWcJzPyPU\nhncpcbuJ3TAMBgNVHRMBAf8EAjAAMB8GA1UdIwQYMBaAFC8o9VJrBTUZYLWJ29v9\nbjBBHWcUMBkGA1UdEQEB/wQPMA2CC3NlbmRlci50ZXN0MA4GA1UdDwEB/wQEAwIF\noDAqBgNVHSUBAf8EIDAeBggrBgEFBQcDAgYIKwYBBQUHAwEGCCsGAQUFBwMDMAoG\nCCqGSM49BAMCA0gAMEUCIQCdasqGB67Y4iIvsQRooHgjhqSPE1lUfleRWEg0dpVf\nlQIgEnW6LB7GA+HxF4eSZUppG56GxcErhdx5N9HnkA2dao0=\n-----END CERTIFICATE-----\n","clientKey":"********"}},"secret":{"old":null,"new":"********"}}}');
INSERT INTO "hookline_audit" VALUES('aud_01a2d7d7d1ef79a7b621f76334','globex',1798917575151,'webhook.created','admin','wh_01a2d7d7d1ef79a7b621f76333','{"host":"127.0.0.1","changes":{"url":{"old":null,"new":"http://127.0.0.1:8000/********"},"secretUrl":{"old":null,"new":true},"eventTypes":{"old":null,"new":["shaped"]},"retryPolicy":{"old":null,"new":{"waitsMs":[3600000],"jitter":0,"maxElapsedMs":32400000}},"signatureSchemes":{"old":null,"new":["standard","svix","custom"]},"customSignature":{"old":null,"new":{"algorithm":"sha256","signs":"{id}.{body}","encoding":"hex","key":"text","headers":{"X-Signature":"{signature}"}}},"method":{"old":null,"new":"PUT"},"contentType":{"old":null,"new":"application/vnd.acme+json"},"successOn":{"old":null,"new":["409"]},"metadata":{"old":null,"new":{"team":"billing"}},"secret":{"old":null,"new":"********"}}}');
INSERT INTO "hookline_audit" VALUES('aud_01a2d7d7d1ef79a7b621f76338','globex',1798917575151,'webhook.created','admin','wh_01a2d7d7d1ef79a7b621f76337','{"host":"127.0.0.1","changes":{"url":{"old":null,"new":"http://127.0.0.1:8000/held"},"eventTypes":{"old":null,"new":["held"]},"retryPolicy":{"old":null,"new":{"waitsMs":[3600000],"jitter":0,"maxElapsedMs":32400000}},"transformation":{"old":null,"new":"(108 bytes, SHA-256 f007afaab065)"},"secret":{"old":null,"new":"********"}}}');
INSERT INTO "hookline_audit" VALUES('aud_01a2d7d7d1ef79a7b621f76339','globex',1798917575151,'webhook.held','admin','wh_01a2d7d7d1ef79a7b621f76337','{"changes":{"held":{"old":false,"new":true}}}');
INSERT INTO "hookline_audit" VALUES('aud_01a2d7d7d1ef79a7b621f7633d','globex',1798917575151,'webhook.created','admin','wh_01a2d7d7d1ef79a7b621f7633c','{"host":"127.0.0.1","changes":{"url":{"old":null,"new":"http://127.0.0.1:8000/sqs"},"eventTypes":{"old":null,"new":["sqs"]},"retryPolicy":{"old":null,"new":{"waitsMs":[3600000],"jitter":0,"maxElapsedMs":32400000}},"destination":{"old":null,"new":{"type":"sqs","region":"eu-west-1","accessKeyId":"id","secretAccessKey":"********"}},"secret":{"old":null,"new":"********"}}}');
INSERT INTO "hookline_audit" VALUES('aud_01a2d7d7d1ef79a7b621f76341','globex',1798917575151,'webhook.created','admin','wh_01a2d7d7d1ef79a7b621f76340','{"host":"127.0.0.1","changes":{"url":{"old":null,"new":"http://127.0.0.1:8000"},"eventTypes":{"old":null,"new":["eventbridge"]},"retryPolicy":{"old":null,"new":{"waitsMs":[3600000],"jitter":0,"maxElapsedMs":32400000}},"destination":{"old":null,"new":{"type":"eventbridge","region":"eu-west-1","accessKeyId":"id","secretAccessKey":"********","eventBus":"b","source":"s"}},"secret":{"old":null,"new":"********"}}}');
INSERT INTO "hookline_audit" VALUES('aud_01a2d7d7d1ef79a7b621f76345','globex',1798917575151,'webhook.created','admin','wh_01a2d7d7d1ef79a7b621f76344','{"host":"127.0.0.1","changes":{"url":{"old":null,"new":"amqp://user:********@127.0.0.1:8000/"},"eventTypes":{"old":null,"new":["rabbitmq"]},"retryPolicy":{"old":null,"new":{"waitsMs":[3600000],"jitter":0,"maxElapsedMs":32400000}},"destination":{"old":null,"new":{"type":"rabbitmq","exchange":"e"}},"secret":{"old":null,"new":"********"}}}');
INSERT INTO "hookline_audit" VALUES('aud_01a2d7d7d1ef79a7b621f76349','globex',1798917575151,'webhook.created','admin','wh_01a2d7d7d1ef79a7b621f76348','{"host":"127.0.0.1","changes":{"url":{"old":null,"new":"http://127.0.0.1:8000/exhausted"},"eventTypes":{"old":null,"new":["exhausted"]},"retryPolicy":{"old":null,"new":{"waitsMs":[],"jitter":0}},"secret":{"old":null,"new":"********"}}}');
INSERT INTO "hookline_audit" VALUES('aud_01a2d7d7d1ef79a7b621f7634c','_operator',1798917575151,'event_type.saved','admin','sent','{"changes":{"name":{"old":null,"new":"sent"},"description":{"old":null,"new":"Sent"},"schema":{"old":null,"new":{"type":"object","required":["z"]}},"versions":{"old":null,"new":{}},"deprecated":{"old":null,"new":false},"archived":{"old":null,"new":false},"schemaVersion":{"old":null,"new":"2"},"olderSchemas":{"old":null,"new":{"1":{"type":"object"}}},"featureFlags":{"old":null,"new":["beta"]}}}');
INSERT INTO "hookline_audit" VALUES('aud_01a2d7d7d1ef79a7b621f7634d','_operator',1798917575151,'event_type.saved','admin','archived','{"changes":{"name":{"old":null,"new":"archived"},"description":{"old":null,"new":"Gone"},"versions":{"old":null,"new":{}},"group":{"old":null,"new":"Old"},"deprecated":{"old":null,"new":true},"archived":{"old":null,"new":false},"schemaVersion":{"old":null,"new":"1"},"olderSchemas":{"old":null,"new":{}}}}');
INSERT INTO "hookline_audit" VALUES('aud_01a2d7d7d1ef79a7b621f7634e','_operator',1798917575151,'event_type.archived','admin','archived','{"changes":{"archived":{"old":false,"new":true}}}');
INSERT INTO "hookline_audit" VALUES('aud_01a2d7d7d1ef79a7b621f76350','app_01a2d7d7d1ef79a7b621f7634f',1798917575151,'workspace.updated','admin','app_01a2d7d7d1ef79a7b621f7634f','{"changed":["name","metadata","webhookRatePerSecond"],"changes":{"name":{"old":null,"new":"Has no uid"}}}');
INSERT INTO "hookline_audit" VALUES('aud_01a2d7d7d1ef79a7b621f76351','globex',1798917575151,'workspace.updated','admin','globex','{"changed":["metadata","webhookRatePerSecond"],"changes":{"metadata":{"old":{},"new":{"plan":"large"}},"webhookRatePerSecond":{"old":null,"new":100.0}}}');
INSERT INTO "hookline_audit" VALUES('aud_01a2d7d7d1ef79a7b621f76353','globex',1798917575151,'webhook.created','admin','wh_01a2d7d7d1ef79a7b621f76352','{"host":"127.0.0.1","changes":{"url":{"old":null,"new":"http://127.0.0.1:8000/sent"},"eventTypes":{"old":null,"new":["sent"]},"retryPolicy":{"old":null,"new":"extended"},"headers":{"old":null,"new":{"X-Key":"********"}},"rateLimitPerSecond":{"old":null,"new":50.0},"signatureSchemes":{"old":null,"new":["svix","standard"]},"payloadFormat":{"old":null,"new":"raw"},"externalId":{"old":null,"new":"sent"},"secret":{"old":null,"new":"********"}}}');
INSERT INTO "hookline_audit" VALUES('aud_01a2d7d7d1ef79a7b621f76355','globex',1798917575151,'webhook.created','admin','wh_01a2d7d7d1ef79a7b621f76354','{"host":"127.0.0.1","changes":{"url":{"old":null,"new":"http://127.0.0.1:8000/switched-off"},"eventTypes":{"old":null,"new":["switched-off"]},"retryPolicy":{"old":null,"new":"extended"},"headers":{"old":null,"new":{"X-Key":"********"}},"rateLimitPerSecond":{"old":null,"new":50.0},"signatureSchemes":{"old":null,"new":["svix","standard"]},"payloadFormat":{"old":null,"new":"raw"},"externalId":{"old":null,"new":"switched-off"},"secret":{"old":null,"new":"********"}}}');
INSERT INTO "hookline_audit" VALUES('aud_01a2d7d7d1ef79a7b621f76356','globex',1798917575151,'webhook.updated','admin','wh_01a2d7d7d1ef79a7b621f76354','{"changed":["transformation","transformationDisabled"],"changes":{"transformation":{"old":null,"new":"(108 bytes, SHA-256 f007afaab065)"},"transformationDisabled":{"old":false,"new":true}}}');
INSERT INTO "hookline_audit" VALUES('aud_01a2d7d7d1ef79a7b621f76357','globex',1798917575151,'webhook.secret_rotated','admin','wh_01a2d7d7d1ef79a7b621f76352','{"overlapSeconds":86400,"changes":{"secret":{"old":"********","new":"********"}}}');
INSERT INTO "hookline_audit" VALUES('aud_01a2d7d7d1ef79a7b621f7635f','globex',1798917575151,'portal_link.created','token:tok_01a2d7d7d1ef79a7b621f76324','tok_01a2d7d7d1ef79a7b621f7635e','{"readOnly":true,"name":null,"changes":{"capabilities":{"old":null,"new":[]},"expiresAt":{"old":null,"new":"2027-01-09T19:19:35.151Z"}}}');
INSERT INTO "hookline_audit" VALUES('aud_01a2d7d7d1ef79a7b621f76360','globex',1798917575151,'webhook.failing','hookline','wh_01a2d7d7d1ef79a7b621f76348','{"reason":"retries_exhausted"}');
INSERT INTO "hookline_audit" VALUES('aud_01a2d7d7d5d726eb3496839bfe','globex',1798917576151,'events.cancelled','admin','globex','{"count":1,"ids":["cancelled"]}');
INSERT INTO "hookline_audit" VALUES('aud_01a2d7d7d5d726eb3496839bff','globex',1798917576151,'event.erased','admin','erased','{}');
INSERT INTO "hookline_audit" VALUES('aud_01a2d7d7d5d726eb3496839c01','globex',1798917576151,'delivery.replayed','admin','dlv_01a2d7d7d1ef79a7b621f7634b','{"deliveryId":"dlv_01a2d7d7d5d726eb3496839c00"}');
INSERT INTO "hookline_audit" VALUES('aud_01a2d7d7d5d726eb3496839c02','globex',1798917576151,'event.erased','admin','evt_01a2d7d7d1ef79a7b621f7635a','{}');
INSERT INTO "hookline_audit" VALUES('aud_01a2d7d7d5d726eb3496839c03','globex',1798917576151,'response.erased','admin','dlv_01a2d7d7d1ef79a7b621f76359','{"attempt":1}');
INSERT INTO "hookline_audit" VALUES('aud_01a2d7d7d5d726eb3496839c06','globex',1798917576151,'webhook.tested','admin','wh_01a2d7d7d1ef79a7b621f76352','{"deliveryId":"dlv_01a2d7d7d5d726eb3496839c05"}');
INSERT INTO "hookline_audit" VALUES('aud_01a2d7d7d5d726eb3496839c09','globex',1798917576151,'webhook.replayed','admin','wh_01a2d7d7d1ef79a7b621f76354','{"background":true,"since":"2020-01-01T00:00:00Z","until":null,"count":1}');
INSERT INTO "hookline_audit" VALUES('aud_01a2d7d7d9bf4cba4f4563f05a','globex',1798917577151,'workspace.updated','admin','globex','{"changed":["alias","webhookRatePerSecond"],"changes":{"alias":{"old":null,"new":"globex-inc"},"webhookRatePerSecond":{"old":100.0,"new":99.5}}}');
INSERT INTO "hookline_audit" VALUES('aud_01a2d7d7d9bf4cba4f4563f05b','_operator',1798917577151,'event_type.saved','admin','versioned','{"changes":{"name":{"old":null,"new":"versioned"},"schema":{"old":null,"new":{"type":"object"}},"versions":{"old":null,"new":{"2026-06":{"schema":{"type":"object"},"example":{"old":true}}}},"deprecated":{"old":null,"new":false},"archived":{"old":null,"new":false},"schemaVersion":{"old":null,"new":"1"},"olderSchemas":{"old":null,"new":{}}}}');
INSERT INTO "hookline_audit" VALUES('aud_01a2d7d7d9bf4cba4f4563f05d','globex',1798917577151,'webhook.created','admin','wh_01a2d7d7d9bf4cba4f4563f05c','{"host":"127.0.0.1","changes":{"url":{"old":null,"new":"http://127.0.0.1:8000/versioned"},"eventTypes":{"old":null,"new":["versioned"]},"retryPolicy":{"old":null,"new":{"waitsMs":[3600000],"jitter":0,"maxElapsedMs":32400000}},"apiVersion":{"old":null,"new":"2026-06"},"expiresAt":{"old":null,"new":"2099-01-01T00:00:00Z"},"secret":{"old":null,"new":"********"}}}');
INSERT INTO "hookline_audit" VALUES('aud_01a2d7d7d9bf4cba4f4563f061','globex',1798917577151,'webhook.created','admin','wh_01a2d7d7d9bf4cba4f4563f060','{"host":"127.0.0.1","changes":{"url":{"old":null,"new":"http://127.0.0.1:8000/batched"},"eventTypes":{"old":null,"new":["batched"]},"retryPolicy":{"old":null,"new":{"waitsMs":[3600000],"jitter":0,"maxElapsedMs":32400000}},"ordered":{"old":null,"new":true},"batch":{"old":null,"new":{"maxEvents":10,"maxWaitMs":0,"maxBytes":1048576}},"secret":{"old":null,"new":"********"}}}');
INSERT INTO "hookline_audit" VALUES('aud_01a2d7d7d9bf4cba4f4563f069','globex',1798917577151,'webhook.created','admin','wh_01a2d7d7d9bf4cba4f4563f068','{"host":"127.0.0.1","changes":{"url":{"old":null,"new":"http://127.0.0.1:8000/bucket"},"eventTypes":{"old":null,"new":["s3"]},"retryPolicy":{"old":null,"new":{"waitsMs":[3600000],"jitter":0,"maxElapsedMs":32400000}},"destination":{"old":null,"new":{"type":"s3","region":"eu-west-1","accessKeyId":"id","secretAccessKey":"********"}},"secret":{"old":null,"new":"********"}}}');
INSERT INTO "hookline_audit" VALUES('aud_01a2d7d7d9bf4cba4f4563f06b','globex',1798917577151,'webhook.created','admin','wh_01a2d7d7d9bf4cba4f4563f06a','{"host":"127.0.0.1","changes":{"url":{"old":null,"new":"http://127.0.0.1:8000/v1/projects/shop/topics/events"},"eventTypes":{"old":null,"new":["pubsub"]},"retryPolicy":{"old":null,"new":{"waitsMs":[3600000],"jitter":0,"maxElapsedMs":32400000}},"destination":{"old":null,"new":{"type":"pubsub","serviceAccountKey":"********"}},"secret":{"old":null,"new":"********"}}}');
INSERT INTO "hookline_audit" VALUES('aud_01a2d7d7d9bf4cba4f4563f06d','globex',1798917577151,'webhook.created','admin','wh_01a2d7d7d9bf4cba4f4563f06c','{"host":"127.0.0.1","changes":{"url":{"old":null,"new":"http://127.0.0.1:8000/escalated"},"eventTypes":{"old":null,"new":["escalated"]},"retryPolicy":{"old":null,"new":{"waitsMs":[3600000],"jitter":0,"maxElapsedMs":32400000}},"escalationUrl":{"old":null,"new":"http://127.0.0.1:8000/********"},"auth":{"old":null,"new":{"type":"oauth2","tokenUrl":"http://127.0.0.1:8000/token","clientId":"app","clientSecret":"********","scopes":[],"audience":null,"clientAuth":"basic","extraParams":{"resource":"erp"}}},"secret":{"old":null,"new":"********"}}}');
INSERT INTO "hookline_audit" VALUES('aud_01a2d7d7d9bf4cba4f4563f071','app_01a2d7d7d1ef79a7b621f7634f',1798917577151,'portal_link.created','admin','tok_01a2d7d7d9bf4cba4f4563f070','{"readOnly":false,"name":null,"changes":{"expiresAt":{"old":null,"new":"2027-01-03T19:19:37.151Z"}}}');
INSERT INTO "hookline_audit" VALUES('aud_01a2d7d7d9bf4cba4f4563f073','globex',1798917577151,'events.erased','admin','globex','{"count":1,"ids":["cancelled"]}');
INSERT INTO "hookline_audit" VALUES('aud_01a2d7d7d9bf4cba4f4563f074','globex',1798917577151,'webhook.failing','hookline','wh_01a2d7d7d9bf4cba4f4563f06c','{"reason":"rejected"}');
INSERT INTO "hookline_audit" VALUES('aud_01a2d7d7dda7624655b9b356e7','globex',1798917578151,'webhook.created','admin','wh_01a2d7d7dda7624655b9b356e6','{"host":"127.0.0.1","changes":{"url":{"old":null,"new":"http://127.0.0.1:8000/waiting"},"eventTypes":{"old":null,"new":["waiting"]},"retryPolicy":{"old":null,"new":{"waitsMs":[3600000],"jitter":0,"maxElapsedMs":32400000}},"secret":{"old":null,"new":"********"}}}');
INSERT INTO "hookline_audit" VALUES('aud_01a2d7d7dda7624655b9b356e8','_operator',1798917578151,'setting.changed','test','verify_endpoints','{"by":"hand","changes":{"verify_endpoints":{"old":false,"new":true}}}');
INSERT INTO "hookline_audit" VALUES('aud_01a2d7d7dda7624655b9b356eb','globex',1798917578151,'webhook.created','admin','wh_01a2d7d7dda7624655b9b356e9','{"host":"127.0.0.1","changes":{"url":{"old":null,"new":"http://127.0.0.1:8000/unverified"},"eventTypes":{"old":null,"new":["unverified"]},"retryPolicy":{"old":null,"new":{"waitsMs":[3600000],"jitter":0,"maxElapsedMs":32400000}},"secret":{"old":null,"new":"********"}}}');
INSERT INTO "hookline_audit" VALUES('aud_01a2d7d7dda7624655b9b356ef','_operator',1798917578151,'setting.changed','test','verify_endpoints','{"by":"hand","changes":{"verify_endpoints":{"old":true,"new":false}}}');
INSERT INTO "hookline_audit" VALUES('aud_01a2d7d7dda7624655b9b356f1','globex',1798917578151,'webhook.held','token:tok_01a2d7d7d1ef79a7b621f76324','wh_01a2d7d7d1ef79a7b621f7632b','{"changes":{"held":{"old":false,"new":true}}}');
INSERT INTO "hookline_audit" VALUES('aud_01a2d7d7dda7624655b9b356f3','globex',1798917578151,'webhook.created','admin','wh_01a2d7d7dda7624655b9b356f2','{"host":"127.0.0.1","changes":{"url":{"old":null,"new":"http://127.0.0.1:8000/late"},"eventTypes":{"old":null,"new":["sent"]},"retryPolicy":{"old":null,"new":{"waitsMs":[3600000],"jitter":0,"maxElapsedMs":32400000}},"secret":{"old":null,"new":"********"}}}');
INSERT INTO "hookline_audit" VALUES('aud_01a2d7d7dda7624655b9b356f7','globex',1798917578151,'workspace.held','admin','globex','{"changes":{"held":{"old":false,"new":true}}}');
INSERT INTO "hookline_audit" VALUES('aud_01a2d7d7dda7624655b9b356f8','globex',1798917578151,'webhook.secret_revealed','admin','wh_01a2d7d7d1ef79a7b621f76352','{}');
INSERT INTO "hookline_audit" VALUES('aud_01a2d7d7dda7624655b9b356f9','globex',1798917578151,'webhook.secret_revealed','admin','wh_01a2d7d7d1ef79a7b621f76354','{}');
INSERT INTO "hookline_audit" VALUES('aud_01a2d7d7dda7624655b9b356fa','globex',1798917578151,'webhook.secret_revealed','admin','wh_01a2d7d7d1ef79a7b621f76327','{}');
INSERT INTO "hookline_audit" VALUES('aud_01a2d7d7dda7624655b9b356fb','globex',1798917578151,'webhook.secret_revealed','admin','wh_01a2d7d7d1ef79a7b621f76348','{}');
INSERT INTO "hookline_audit" VALUES('aud_01a2d7d7e18f1e11a24e6a3d86','_operator',1798917579151,'setting.changed','test','encrypt_payloads','{"by":"hand","changes":{"encrypt_payloads":{"old":true,"new":false}}}');
INSERT INTO "hookline_audit" VALUES('aud_01a2d7d7e18f1e11a24e6a3d88','acme',1798917579151,'workspace.updated','test','acme','{"changed":["members"],"changes":{"members":{"old":[],"new":[{"email":"a@example.com","role":"owner"}]}}}');
INSERT INTO "hookline_audit" VALUES('aud_01a2d7d7e18f1e11a24e6a3d8a','acme',1798917579151,'token.created','test','tok_01a2d7d7e18f1e11a24e6a3d89','{"scopes":["webhooks:read"],"name":null,"changes":{"workspace":{"old":null,"new":"acme"},"scopes":{"old":null,"new":["webhooks:read"]}}}');
INSERT INTO "hookline_audit" VALUES('aud_01a2d7d7e18f1e11a24e6a3d8c','acme',1798917579151,'webhook.created','test','wh_01a2d7d7e18f1e11a24e6a3d8b','{"host":"127.0.0.1","changes":{"url":{"old":null,"new":"http://127.0.0.1:8000/delivered"},"eventTypes":{"old":null,"new":["delivered"]},"headers":{"old":null,"new":{"X-Key":"********"}},"secret":{"old":null,"new":"********"}}}');
INSERT INTO "hookline_audit" VALUES('aud_01a2d7d7e18f1e11a24e6a3d8e','acme',1798917579151,'webhook.created','test','wh_01a2d7d7e18f1e11a24e6a3d8d','{"host":"127.0.0.1","changes":{"url":{"old":null,"new":"http://127.0.0.1:8000/failed"},"eventTypes":{"old":null,"new":["failed"]},"headers":{"old":null,"new":{"X-Key":"********"}},"secret":{"old":null,"new":"********"}}}');
INSERT INTO "hookline_audit" VALUES('aud_01a2d7d7e18f1e11a24e6a3d90','acme',1798917579151,'webhook.created','test','wh_01a2d7d7e18f1e11a24e6a3d8f','{"host":"127.0.0.1","changes":{"url":{"old":null,"new":"http://127.0.0.1:8000/exhausted"},"eventTypes":{"old":null,"new":["exhausted"]},"retryPolicy":{"old":null,"new":{"waitsMs":[],"jitter":0}},"headers":{"old":null,"new":{"X-Key":"********"}},"secret":{"old":null,"new":"********"}}}');
INSERT INTO "hookline_audit" VALUES('aud_01a2d7d7e18f1e11a24e6a3d92','acme',1798917579151,'webhook.created','test','wh_01a2d7d7e18f1e11a24e6a3d91','{"host":"127.0.0.1","changes":{"url":{"old":null,"new":"http://127.0.0.1:8000/paused"},"eventTypes":{"old":null,"new":["paused"]},"retryPolicy":{"old":null,"new":"extended"},"headers":{"old":null,"new":{"X-Key":"********"}},"secret":{"old":null,"new":"********"}}}');
INSERT INTO "hookline_audit" VALUES('aud_01a2d7d7e18f1e11a24e6a3d94','acme',1798917579151,'webhook.created','test','wh_01a2d7d7e18f1e11a24e6a3d93','{"host":"127.0.0.1","changes":{"url":{"old":null,"new":"http://127.0.0.1:8000/retrying"},"eventTypes":{"old":null,"new":["retrying"]},"retryPolicy":{"old":null,"new":{"waitsMs":[30000],"jitter":0}},"headers":{"old":null,"new":{"X-Key":"********"}},"ordered":{"old":null,"new":true},"secret":{"old":null,"new":"********"}}}');
INSERT INTO "hookline_audit" VALUES('aud_01a2d7d7e18f1e11a24e6a3d96','acme',1798917579151,'webhook.created','test','wh_01a2d7d7e18f1e11a24e6a3d95','{"host":"127.0.0.1","changes":{"url":{"old":null,"new":"http://127.0.0.1:8000/delivering"},"eventTypes":{"old":null,"new":["delivering"]},"headers":{"old":null,"new":{"X-Key":"********"}},"secret":{"old":null,"new":"********"}}}');
INSERT INTO "hookline_audit" VALUES('aud_01a2d7d7e18f1e11a24e6a3d97','acme',1798917579151,'webhook.secret_rotated','test','wh_01a2d7d7e18f1e11a24e6a3d8b','{"overlapSeconds":86400,"changes":{"secret":{"old":"********","new":"********"}}}');
INSERT INTO "hookline_audit" VALUES('aud_01a2d7d7e18f1e11a24e6a3da4','acme',1798917579151,'webhook.failing','hookline','wh_01a2d7d7e18f1e11a24e6a3d8d','{"reason":"rejected"}');
INSERT INTO "hookline_audit" VALUES('aud_01a2d7d7e18f1e11a24e6a3da7','acme',1798917579151,'webhook.paused','hookline','wh_01a2d7d7e18f1e11a24e6a3d91','{"reason":"gone","changes":{"disabled":{"old":false,"new":true}}}');
INSERT INTO "hookline_audit" VALUES('aud_01a2d7d7e18f1e11a24e6a3daa','acme',1798917579151,'webhook.failing','hookline','wh_01a2d7d7e18f1e11a24e6a3d8f','{"reason":"retries_exhausted"}');
CREATE TABLE hookline_challenges (
	id TEXT NOT NULL, 
	workspace TEXT NOT NULL, 
	host TEXT NOT NULL, 
	at BIGINT NOT NULL, 
	PRIMARY KEY (id)
)
 WITHOUT ROWID

;
INSERT INTO "hookline_challenges" VALUES('chal_01a2d7d7dda7624655b9b356ee','globex','127.0.0.1',1798917578151);
CREATE TABLE hookline_constants (
	id TEXT NOT NULL, 
	workspace TEXT NOT NULL, 
	webhook_id TEXT, 
	value TEXT NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "hookline_constants" VALUES('#.3452fMFb+xpE/vN','globex','wh_01a2d7d7d1ef79a7b621f76327','{"waitsMs":[3600000],"maxAttempts":2,"jitter":0.0,"timeoutMs":15000,"retryOn":["5xx","408","429"],"maxRetryAfterMs":86400000,"pauseOnGone":false,"maxElapsedMs":32400000,"backoff":"fixed"}');
INSERT INTO "hookline_constants" VALUES('#.345QXRtVNNUBg5c','globex','wh_01a2d7d7d1ef79a7b621f7632b','{"waitsMs":[3600000],"maxAttempts":2,"jitter":0.0,"timeoutMs":15000,"retryOn":["5xx","408","429"],"maxRetryAfterMs":86400000,"pauseOnGone":false,"maxElapsedMs":32400000,"backoff":"fixed"}');
INSERT INTO "hookline_constants" VALUES('#.345qvjPvYOgrO+f','globex','wh_01a2d7d7d1ef79a7b621f7632f','{"waitsMs":[3600000],"maxAttempts":2,"jitter":0.0,"timeoutMs":15000,"retryOn":["5xx","408","429"],"maxRetryAfterMs":86400000,"pauseOnGone":false,"maxElapsedMs":32400000,"backoff":"fixed"}');
INSERT INTO "hookline_constants" VALUES('#.345Bd9R7/aNezVZ','globex','wh_01a2d7d7d1ef79a7b621f76333','{"waitsMs":[3600000],"maxAttempts":2,"jitter":0.0,"timeoutMs":15000,"retryOn":["5xx","408","429"],"maxRetryAfterMs":86400000,"pauseOnGone":false,"maxElapsedMs":32400000,"backoff":"fixed"}');
INSERT INTO "hookline_constants" VALUES('#.3453KuY/pzHPqTY','globex','wh_01a2d7d7d1ef79a7b621f76337','{"waitsMs":[3600000],"maxAttempts":2,"jitter":0.0,"timeoutMs":15000,"retryOn":["5xx","408","429"],"maxRetryAfterMs":86400000,"pauseOnGone":false,"maxElapsedMs":32400000,"backoff":"fixed"}');
INSERT INTO "hookline_constants" VALUES('#.345A/Zx3kEvOHNr','globex','wh_01a2d7d7d1ef79a7b621f7633c','{"waitsMs":[3600000],"maxAttempts":2,"jitter":0.0,"timeoutMs":15000,"retryOn":["5xx","408","429"],"maxRetryAfterMs":86400000,"pauseOnGone":false,"maxElapsedMs":32400000,"backoff":"fixed"}');
INSERT INTO "hookline_constants" VALUES('#.345tfK8tvPBuW4y','globex','wh_01a2d7d7d1ef79a7b621f76340','{"waitsMs":[3600000],"maxAttempts":2,"jitter":0.0,"timeoutMs":15000,"retryOn":["5xx","408","429"],"maxRetryAfterMs":86400000,"pauseOnGone":false,"maxElapsedMs":32400000,"backoff":"fixed"}');
INSERT INTO "hookline_constants" VALUES('#.345VyuCDqo/XH/h','globex','wh_01a2d7d7d1ef79a7b621f76348','{"waitsMs":[],"maxAttempts":1,"jitter":0.0,"timeoutMs":15000,"retryOn":["5xx","408","429"],"maxRetryAfterMs":86400000,"pauseOnGone":false,"maxElapsedMs":75000,"backoff":"none"}');
INSERT INTO "hookline_constants" VALUES('#.345ViXboBqwSrSs','globex','wh_01a2d7d7d1ef79a7b621f7632b','{"url":"http://127.0.0.1:8000/filtered","headers":{"User-Agent":"Hookline/1.2.0","Accept-Encoding":"identity","Content-Type":5,"webhook-id":0,"webhook-timestamp":4,"webhook-signature":null,"Hookline-Event-Id":0,"Hookline-Event-Type":1,"Hookline-Delivery-Id":2,"Hookline-Attempt":3}}');
INSERT INTO "hookline_constants" VALUES('#.345lGXgEAwi0UDR','globex','wh_01a2d7d7d1ef79a7b621f7632f','{"url":"http://127.0.0.1:8000/authorised","headers":{"User-Agent":"Hookline/1.2.0","Accept-Encoding":"identity","Authorization":"Bearer ********","Content-Type":5,"webhook-id":0,"webhook-timestamp":4,"webhook-signature":null,"Hookline-Event-Id":0,"Hookline-Event-Type":1,"Hookline-Delivery-Id":2,"Hookline-Attempt":3}}');
INSERT INTO "hookline_constants" VALUES('#.345M6T+Y+BI9Z1r','globex','wh_01a2d7d7d1ef79a7b621f76333','{"url":"http://127.0.0.1:8000/********","headers":{"User-Agent":"Hookline/1.2.0","Accept-Encoding":"identity","Content-Type":null,"webhook-id":0,"webhook-timestamp":4,"svix-id":0,"svix-timestamp":4,"svix-signature":null,"webhook-signature":null,"X-Signature":null,"Hookline-Event-Id":0,"Hookline-Event-Type":1,"Hookline-Delivery-Id":2,"Hookline-Attempt":3},"method":"PUT"}');
INSERT INTO "hookline_constants" VALUES('#.345a2tnuO5IuRLV','globex','wh_01a2d7d7d1ef79a7b621f7633c','{"url":"http://127.0.0.1:8000/sqs","headers":{"Hookline-Event-Id":0,"Hookline-Event-Type":1,"webhook-id":0,"webhook-timestamp":4,"webhook-signature":null,"Content-Type":5,"Hookline-Delivery-Id":2,"Hookline-Attempt":3},"method":"SendMessage"}');
INSERT INTO "hookline_constants" VALUES('#.345OZB3XVAa03XK','globex','wh_01a2d7d7d1ef79a7b621f76340','{"url":"http://127.0.0.1:8000","headers":{},"method":"PutEvents"}');
INSERT INTO "hookline_constants" VALUES('#.34571HwXi+aldoZ','globex','wh_01a2d7d7d1ef79a7b621f76348','{"url":"http://127.0.0.1:8000/exhausted","headers":{"User-Agent":"Hookline/1.2.0","Accept-Encoding":"identity","Content-Type":5,"webhook-id":0,"webhook-timestamp":4,"webhook-signature":null,"Hookline-Event-Id":0,"Hookline-Event-Type":1,"Hookline-Delivery-Id":2,"Hookline-Attempt":3}}');
INSERT INTO "hookline_constants" VALUES('#.345NIbZ7guNDaLn','globex','wh_01a2d7d7d1ef79a7b621f76352','{"url":"http://127.0.0.1:8000/sent","headers":{"User-Agent":"Hookline/1.2.0","Accept-Encoding":"identity","X-Key":"********","Content-Type":5,"webhook-id":0,"webhook-timestamp":4,"svix-id":0,"svix-timestamp":4,"svix-signature":null,"webhook-signature":null,"Hookline-Event-Id":0,"Hookline-Event-Type":1,"Hookline-Delivery-Id":2,"Hookline-Attempt":3}}');
INSERT INTO "hookline_constants" VALUES('#.345UmnESUc/HBgu','globex','wh_01a2d7d7d1ef79a7b621f76354','{"url":"http://127.0.0.1:8000/switched-off","headers":{"User-Agent":"Hookline/1.2.0","Accept-Encoding":"identity","X-Key":"********","Content-Type":5,"webhook-id":0,"webhook-timestamp":4,"svix-id":0,"svix-timestamp":4,"svix-signature":null,"webhook-signature":null,"Hookline-Event-Id":0,"Hookline-Event-Type":1,"Hookline-Delivery-Id":2,"Hookline-Attempt":3}}');
INSERT INTO "hookline_constants" VALUES('#.345xvIdg+hPEYCI','globex','wh_01a2d7d7d1ef79a7b621f76354','{"url":"http://127.0.0.1:8000/switched-off","headers":{"User-Agent":"Hookline/1.2.0","Accept-Encoding":"identity","X-Key":"********","Content-Type":null,"webhook-id":0,"webhook-timestamp":4,"svix-id":0,"svix-timestamp":4,"svix-signature":null,"webhook-signature":null,"Hookline-Event-Id":0,"Hookline-Event-Type":1,"Hookline-Delivery-Id":2,"Hookline-Attempt":3}}');
INSERT INTO "hookline_constants" VALUES('#.345W6xuY3QWwzq2','globex','wh_01a2d7d7d1ef79a7b621f76327','{"url":"http://127.0.0.1:8000/scripted","headers":{"User-Agent":"Hookline/1.2.0","Accept-Encoding":"identity","Content-Type":5,"webhook-id":0,"webhook-timestamp":4,"webhook-signature":null,"Hookline-Event-Id":0,"Hookline-Event-Type":1,"Hookline-Delivery-Id":2,"Hookline-Attempt":3}}');
INSERT INTO "hookline_constants" VALUES('#.345RhWwsN85u3mw','globex','wh_01a2d7d7d1ef79a7b621f76352','{"waitsMs":[],"maxAttempts":1,"jitter":0.1,"timeoutMs":15000,"retryOn":["3xx","4xx","5xx"],"maxRetryAfterMs":86400000,"pauseOnGone":false,"maxElapsedMs":16000,"backoff":"none"}');
INSERT INTO "hookline_constants" VALUES('#.345V3V81yOeC3H4','globex','wh_01a2d7d7d9bf4cba4f4563f05c','{"waitsMs":[3600000],"maxAttempts":2,"jitter":0.0,"timeoutMs":15000,"retryOn":["5xx","408","429"],"maxRetryAfterMs":86400000,"pauseOnGone":false,"maxElapsedMs":32400000,"backoff":"fixed"}');
INSERT INTO "hookline_constants" VALUES('#.345veeOkC/jkNo4','globex','wh_01a2d7d7d9bf4cba4f4563f060','{"waitsMs":[3600000],"maxAttempts":2,"jitter":0.0,"timeoutMs":15000,"retryOn":["5xx","408","429"],"maxRetryAfterMs":86400000,"pauseOnGone":false,"maxElapsedMs":32400000,"backoff":"fixed"}');
INSERT INTO "hookline_constants" VALUES('#.345jCCroNFxxJoN','globex','wh_01a2d7d7d9bf4cba4f4563f06c','{"waitsMs":[3600000],"maxAttempts":2,"jitter":0.0,"timeoutMs":15000,"retryOn":["5xx","408","429"],"maxRetryAfterMs":86400000,"pauseOnGone":false,"maxElapsedMs":32400000,"backoff":"fixed"}');
INSERT INTO "hookline_constants" VALUES('#.345xacJ+amDeaLb','globex','wh_01a2d7d7d9bf4cba4f4563f05c','{"url":"http://127.0.0.1:8000/versioned","headers":{"User-Agent":"Hookline/1.2.0","Accept-Encoding":"identity","Content-Type":5,"webhook-id":0,"webhook-timestamp":4,"webhook-signature":null,"Hookline-Event-Id":0,"Hookline-Event-Type":1,"Hookline-Delivery-Id":2,"Hookline-Attempt":3,"Hookline-Api-Version":null}}');
INSERT INTO "hookline_constants" VALUES('#.345XcEWvUjzHbOL','globex','wh_01a2d7d7d9bf4cba4f4563f060','{"url":"http://127.0.0.1:8000/batched","headers":{"User-Agent":"Hookline/1.2.0","Accept-Encoding":"identity","Content-Type":5,"webhook-id":0,"webhook-timestamp":4,"webhook-signature":null,"Hookline-Event-Id":0,"Hookline-Event-Type":1,"Hookline-Delivery-Id":0,"Hookline-Attempt":3,"Hookline-Batch-Size":null},"is_batch":true}');
INSERT INTO "hookline_constants" VALUES('#.345TiFcRCPPn+/P','globex','wh_01a2d7d7d9bf4cba4f4563f06c','{"url":"http://127.0.0.1:8000/escalated","headers":{"User-Agent":"Hookline/1.2.0","Accept-Encoding":"identity","Authorization":"Bearer ********","Content-Type":5,"webhook-id":0,"webhook-timestamp":4,"webhook-signature":null,"Hookline-Event-Id":0,"Hookline-Event-Type":1,"Hookline-Delivery-Id":2,"Hookline-Attempt":3}}');
INSERT INTO "hookline_constants" VALUES('#.345TF10yaqE8/9V','globex','wh_01a2d7d7d9bf4cba4f4563f068','{"waitsMs":[3600000],"maxAttempts":2,"jitter":0.0,"timeoutMs":15000,"retryOn":["5xx","408","429"],"maxRetryAfterMs":86400000,"pauseOnGone":false,"maxElapsedMs":32400000,"backoff":"fixed"}');
INSERT INTO "hookline_constants" VALUES('#.345bi1H2qqtypNx','globex','wh_01a2d7d7d9bf4cba4f4563f06a','{"waitsMs":[3600000],"maxAttempts":2,"jitter":0.0,"timeoutMs":15000,"retryOn":["5xx","408","429"],"maxRetryAfterMs":86400000,"pauseOnGone":false,"maxElapsedMs":32400000,"backoff":"fixed"}');
INSERT INTO "hookline_constants" VALUES('#.345XJh1/+YHjW4R','globex','wh_01a2d7d7dda7624655b9b356e9','{"waitsMs":[3600000],"maxAttempts":2,"jitter":0.0,"timeoutMs":15000,"retryOn":["5xx","408","429"],"maxRetryAfterMs":86400000,"pauseOnGone":false,"maxElapsedMs":32400000,"backoff":"fixed"}');
INSERT INTO "hookline_constants" VALUES('#.345C1cgoaj6GkIw','acme','wh_01a2d7d7e18f1e11a24e6a3d8f','{"waitsMs":[],"maxAttempts":1,"jitter":0.0,"timeoutMs":15000,"retryOn":["5xx","408","429"],"maxRetryAfterMs":86400000,"pauseOnGone":false,"maxElapsedMs":75000,"backoff":"none"}');
INSERT INTO "hookline_constants" VALUES('#.345TzRncXAJbYAk','acme','wh_01a2d7d7e18f1e11a24e6a3d93','{"waitsMs":[30000],"maxAttempts":2,"jitter":0.0,"timeoutMs":15000,"retryOn":["5xx","408","429"],"maxRetryAfterMs":86400000,"pauseOnGone":false,"maxElapsedMs":86490000,"backoff":"fixed"}');
INSERT INTO "hookline_constants" VALUES('#.345lMrl7DR0+VU3','acme','wh_01a2d7d7e18f1e11a24e6a3d8b','{"url":"http://127.0.0.1:8000/delivered","headers":{"User-Agent":"Hookline/1.2.0","Accept-Encoding":"identity","X-Key":"********","Content-Type":5,"webhook-id":0,"webhook-timestamp":4,"webhook-signature":null,"Hookline-Event-Id":0,"Hookline-Event-Type":1,"Hookline-Delivery-Id":2,"Hookline-Attempt":3}}');
INSERT INTO "hookline_constants" VALUES('#.345lrrEOUjakiH3','acme','wh_01a2d7d7e18f1e11a24e6a3d8d','{"url":"http://127.0.0.1:8000/failed","headers":{"User-Agent":"Hookline/1.2.0","Accept-Encoding":"identity","X-Key":"********","Content-Type":5,"webhook-id":0,"webhook-timestamp":4,"webhook-signature":null,"Hookline-Event-Id":0,"Hookline-Event-Type":1,"Hookline-Delivery-Id":2,"Hookline-Attempt":3}}');
INSERT INTO "hookline_constants" VALUES('#.345tAO2326Y5bvk','acme','wh_01a2d7d7e18f1e11a24e6a3d8f','{"url":"http://127.0.0.1:8000/exhausted","headers":{"User-Agent":"Hookline/1.2.0","Accept-Encoding":"identity","X-Key":"********","Content-Type":5,"webhook-id":0,"webhook-timestamp":4,"webhook-signature":null,"Hookline-Event-Id":0,"Hookline-Event-Type":1,"Hookline-Delivery-Id":2,"Hookline-Attempt":3}}');
INSERT INTO "hookline_constants" VALUES('#.3453V710KjNiCnL','acme','wh_01a2d7d7e18f1e11a24e6a3d91','{"url":"http://127.0.0.1:8000/paused","headers":{"User-Agent":"Hookline/1.2.0","Accept-Encoding":"identity","X-Key":"********","Content-Type":5,"webhook-id":0,"webhook-timestamp":4,"webhook-signature":null,"Hookline-Event-Id":0,"Hookline-Event-Type":1,"Hookline-Delivery-Id":2,"Hookline-Attempt":3}}');
INSERT INTO "hookline_constants" VALUES('#.345hO1vqd5/LGoJ','acme','wh_01a2d7d7e18f1e11a24e6a3d93','{"url":"http://127.0.0.1:8000/retrying","headers":{"User-Agent":"Hookline/1.2.0","Accept-Encoding":"identity","X-Key":"********","Content-Type":5,"webhook-id":0,"webhook-timestamp":4,"webhook-signature":null,"Hookline-Event-Id":0,"Hookline-Event-Type":1,"Hookline-Delivery-Id":2,"Hookline-Attempt":3}}');
INSERT INTO "hookline_constants" VALUES('#.3456RLL9VuJkY4o','acme','wh_01a2d7d7e18f1e11a24e6a3d95','{"url":"http://127.0.0.1:8000/delivering","headers":{"User-Agent":"Hookline/1.2.0","Accept-Encoding":"identity","X-Key":"********","Content-Type":5,"webhook-id":0,"webhook-timestamp":4,"webhook-signature":null,"Hookline-Event-Id":0,"Hookline-Event-Type":1,"Hookline-Delivery-Id":2,"Hookline-Attempt":3}}');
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
INSERT INTO "hookline_deliveries" VALUES('dlv_01a2d7d7d1ef79a7b621f7632a','globex','wh_01a2d7d7d1ef79a7b621f76327','globex/evt_01a2d7d7d1ef79a7b621f76329','scripted','event',NULL,'#.3452fMFb+xpE/vN','envelope',1798917575151,'retrying',NULL,1,503,0,1798949975151,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "hookline_deliveries" VALUES('dlv_01a2d7d7d1ef79a7b621f7632e','globex','wh_01a2d7d7d1ef79a7b621f7632b','globex/evt_01a2d7d7d1ef79a7b621f7632d','filtered','event',NULL,'#.345QXRtVNNUBg5c','envelope',1798917575151,'retrying',NULL,1,503,7,1798949975151,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "hookline_deliveries" VALUES('dlv_01a2d7d7d1ef79a7b621f76332','globex','wh_01a2d7d7d1ef79a7b621f7632f','globex/evt_01a2d7d7d1ef79a7b621f76331','authorised','event',NULL,'#.345qvjPvYOgrO+f','envelope',1798917575151,'retrying',NULL,1,503,10,1798949975151,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "hookline_deliveries" VALUES('dlv_01a2d7d7d1ef79a7b621f76336','globex','wh_01a2d7d7d1ef79a7b621f76333','globex/evt_01a2d7d7d1ef79a7b621f76335','shaped','event',NULL,'#.345Bd9R7/aNezVZ','envelope',1798917575151,'retrying',NULL,1,503,7,1798949975151,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "hookline_deliveries" VALUES('dlv_01a2d7d7d1ef79a7b621f7633b','globex','wh_01a2d7d7d1ef79a7b621f76337','globex/evt_01a2d7d7d1ef79a7b621f7633a','held','event',NULL,'#.3453KuY/pzHPqTY','envelope',1798917575151,'pending',NULL,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "hookline_deliveries" VALUES('dlv_01a2d7d7d1ef79a7b621f7633f','globex','wh_01a2d7d7d1ef79a7b621f7633c','globex/evt_01a2d7d7d1ef79a7b621f7633e','sqs','event',NULL,'#.345A/Zx3kEvOHNr','envelope',1798917575151,'retrying',NULL,1,503,8,1798949975151,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "hookline_deliveries" VALUES('dlv_01a2d7d7d1ef79a7b621f76343','globex','wh_01a2d7d7d1ef79a7b621f76340','globex/evt_01a2d7d7d1ef79a7b621f76342','eventbridge','event',NULL,'#.345tfK8tvPBuW4y','envelope',1798917575151,'retrying',NULL,1,503,8,1798949975151,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "hookline_deliveries" VALUES('dlv_01a2d7d7d1ef79a7b621f76346','globex','wh_01a2d7d7d1ef79a7b621f76327','globex/cancelled','scripted','event',NULL,'#.3452fMFb+xpE/vN','envelope',1798917575151,'failed','cancelled',1,503,0,1798949975151,1798917576151,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "hookline_deliveries" VALUES('dlv_01a2d7d7d1ef79a7b621f76347','globex','wh_01a2d7d7d1ef79a7b621f76327','globex/erased','scripted','event',NULL,'#.3452fMFb+xpE/vN','envelope',1798917575151,'failed','cancelled',1,503,0,1798949975151,1798917576151,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "hookline_deliveries" VALUES('dlv_01a2d7d7d1ef79a7b621f7634a','globex','wh_01a2d7d7d1ef79a7b621f76348','globex/dead','exhausted','event',NULL,'#.345VyuCDqo/XH/h','envelope',1798917575151,'exhausted','retries_exhausted',1,503,7,1798917650151,1798917575151,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "hookline_deliveries" VALUES('dlv_01a2d7d7d1ef79a7b621f7634b','globex','wh_01a2d7d7d1ef79a7b621f76348','globex/resolved','exhausted','event',NULL,'#.345VyuCDqo/XH/h','envelope',1798917575151,'exhausted','retries_exhausted',1,503,8,1798917650151,1798917575151,1798917576151,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "hookline_deliveries" VALUES('dlv_01a2d7d7d1ef79a7b621f76359','globex','wh_01a2d7d7d1ef79a7b621f76352','globex/evt_01a2d7d7d1ef79a7b621f76358','sent','event',NULL,'extended','raw',1798917575151,'delivered',NULL,1,200,8,1799704025151,1798917575151,NULL,NULL,1798917575151,'#.345NIbZ7guNDaLn
9
rVWfTiIg7nMXMweH/gWgZfWiLkocqGa09IBVOTn1U+I=
v1,aIwzGXzPmXYASgx34Gknu7q/NJbEsLac+G37TOJJZT4= v1,cZoEw/1SRJU2qSyF8ujF7UBYjgLcVdPwgQDQmScoNGA=
v1,aIwzGXzPmXYASgx34Gknu7q/NJbEsLac+G37TOJJZT4= v1,cZoEw/1SRJU2qSyF8ujF7UBYjgLcVdPwgQDQmScoNGA=',NULL,'[{},""]',NULL);
INSERT INTO "hookline_deliveries" VALUES('dlv_01a2d7d7d1ef79a7b621f7635b','globex','wh_01a2d7d7d1ef79a7b621f76354','globex/evt_01a2d7d7d1ef79a7b621f7635a','switched-off','event',NULL,'extended','raw',1798917575151,'delivered',NULL,1,200,8,1799704025151,1798917575151,NULL,NULL,1798917575151,'#.345UmnESUc/HBgu
9
691Xjv1BaRBJEZlKaiNpAZZXwTpNNdJXJszeVwACHDI=
v1,rJHzkFbaN1a5tt4kf/VrvDCbwdXaUd/jevYnczK+Qd8=
v1,rJHzkFbaN1a5tt4kf/VrvDCbwdXaUd/jevYnczK+Qd8=',NULL,'[{},""]',NULL);
INSERT INTO "hookline_deliveries" VALUES('dlv_01a2d7d7d1ef79a7b621f7635d','globex','wh_01a2d7d7d1ef79a7b621f76354','globex/evt_01a2d7d7d1ef79a7b621f7635c','switched-off','event',NULL,'extended','raw',1798917575151,'delivered',NULL,1,200,8,1799704025151,1798917575151,NULL,NULL,1798917575151,'#.345xvIdg+hPEYCI
3
HrfFTVKDG7/olCrwscVrdAlSOlntbKmcEXT+9+sywbU=
text/csv
v1,ZjFFTvodrGIf6fC2sBQIolArCjvzI7aqzFBIM1AXX0Q=
v1,ZjFFTvodrGIf6fC2sBQIolArCjvzI7aqzFBIM1AXX0Q=',NULL,'!nS/iT1G4i3MeBTXR8QFxz+8OzEFEVOpY7PIrqTBqA0wcc1QHDHhQ35/HQ5btzS2YyUluiPDLX9xgiFEuXw==',NULL);
INSERT INTO "hookline_deliveries" VALUES('dlv_01a2d7d7d5d726eb3496839c00','globex','wh_01a2d7d7d1ef79a7b621f76348','globex/resolved','exhausted','replay','dlv_01a2d7d7d1ef79a7b621f7634b','#.345VyuCDqo/XH/h','envelope',1798917576151,'delivered',NULL,1,200,1,1798917651151,1798917576151,NULL,NULL,1798917576151,'#.34571HwXi+aldoZ
118
g5goZfHbI1yAt0Lo081QkBeRNqjzGwNycKpUoFfku7M=
v1,taSmG/uVqAeCsGB7wqOd+47MJHLxnCNY+5/GvWQ9tVA=',NULL,'!iVnTeZ4Td1x5W2Q89e5U9ecy4M7WPNZGX35EsrN6vpL928fGMcOs6rp43LeyB+aJ+bqhrjZy6g==',NULL);
INSERT INTO "hookline_deliveries" VALUES('dlv_01a2d7d7d5d726eb3496839c05','globex','wh_01a2d7d7d1ef79a7b621f76352','globex/test_01a2d7d7d5d726eb3496839c04','sent','test',NULL,'#.345RhWwsN85u3mw','raw',1798917576151,'delivered',NULL,1,200,1,1798917592151,1798917576151,NULL,NULL,1798917576151,'{"url":"http://127.0.0.1:8000/sent","headers":{"User-Agent":"Hookline/1.2.0","Accept-Encoding":"identity","X-Key":"********","Content-Type":"application/json","webhook-id":"test_01a2d7d7d5d726eb3496839c04","webhook-timestamp":"1798917576","svix-id":"test_01a2d7d7d5d726eb3496839c04","svix-timestamp":"1798917576","svix-signature":"v1,0ZIwtdmH4c0cZLTQi8EtyTGAsCrMGm42H/OOWApFbJk= v1,umjHA7F+345To+MSnsZtIcOm0cqXamhPCSDzRhGpnlU=","webhook-signature":"v1,0ZIwtdmH4c0cZLTQi8EtyTGAsCrMGm42H/OOWApFbJk= v1,umjHA7F+345To+MSnsZtIcOm0cqXamhPCSDzRhGpnlU=","Hookline-Event-Id":"test_01a2d7d7d5d726eb3496839c04","Hookline-Event-Type":"sent","Hookline-Delivery-Id":"dlv_01a2d7d7d5d726eb3496839c05","Hookline-Attempt":"1"},"bodyDigest":"sha256:158ff90dff620c2865a550808e608c25ced202bc435a0db55a4c9ead4398d3c4","bytes":7}',NULL,'!925E3MIdZjy2zRLSHs6qQII/Vk2EVOttAeFzrSV7kzZlYjBohxecGuo1v3M87eSdJ2AZaQYGo1D+mSoUiA==',NULL);
INSERT INTO "hookline_deliveries" VALUES('dlv_01a2d7d7d5d726eb3496839c08','globex','wh_01a2d7d7d1ef79a7b621f76354','globex/evt_01a2d7d7d1ef79a7b621f7635c','switched-off','replay','dlv_01a2d7d7d1ef79a7b621f7635d','extended','raw',1798917576151,'delivered',NULL,1,200,0,1799704026151,1798917576151,NULL,NULL,1798917576151,'#.345xvIdg+hPEYCI
3
HrfFTVKDG7/olCrwscVrdAlSOlntbKmcEXT+9+sywbU=
text/csv
v1,71NtBdCbk/4L3kuoKCJhXLuCQqacDz9xoO6dTgX3zRw=
v1,71NtBdCbk/4L3kuoKCJhXLuCQqacDz9xoO6dTgX3zRw=',NULL,'!iVnTeZ4Td1x5W2Q738G/9pmEUx62UEIOqlHE2cQvrOC56Ah3l+X+PlhvZiPa/+RudoL8I7Pkmi/trdKWoA==',NULL);
INSERT INTO "hookline_deliveries" VALUES('dlv_01a2d7d7d9bf4cba4f4563f059','globex','wh_01a2d7d7d1ef79a7b621f76354','globex/evt_01a2d7d7d9bf4cba4f4563f058','switched-off','event',NULL,'extended','raw',1798917577151,'delivered',NULL,1,200,1,1799704027151,1798917577151,NULL,NULL,1798917577151,'#.345xvIdg+hPEYCI
3
cHoYWTVIvLuwC1ZbRPzn/dVzgRqPXqnrUku3AryClNE=
text/csv
v1,RLAnNXnc2sUfYbE5u2FiQpwTwNghi6YR2pkvOVyAOSM=
v1,RLAnNXnc2sUfYbE5u2FiQpwTwNghi6YR2pkvOVyAOSM=',NULL,'!ooeYGQOs+YGUbKhZghb8Aa2tjHv+SSXPbbHa0qYjiQl80b7Vbmw0e0HgnD+S0sSK5fV/1juY0+q+hWqXeg==',NULL);
INSERT INTO "hookline_deliveries" VALUES('dlv_01a2d7d7d9bf4cba4f4563f05f','globex','wh_01a2d7d7d9bf4cba4f4563f05c','globex/evt_01a2d7d7d9bf4cba4f4563f05e','versioned','event',NULL,'#.345V3V81yOeC3H4','envelope',1798917577151,'retrying',NULL,1,503,0,1798949977151,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'2026-06');
INSERT INTO "hookline_deliveries" VALUES('dlv_01a2d7d7d9bf4cba4f4563f063','globex','wh_01a2d7d7d9bf4cba4f4563f060','globex/evt_01a2d7d7d9bf4cba4f4563f062','batched','event',NULL,'#.345veeOkC/jkNo4','envelope',1798917577151,'retrying',NULL,1,503,1,1798949977151,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "hookline_deliveries" VALUES('dlv_01a2d7d7d9bf4cba4f4563f065','globex','wh_01a2d7d7d9bf4cba4f4563f060','globex/evt_01a2d7d7d9bf4cba4f4563f064','batched','event',NULL,'#.345veeOkC/jkNo4','envelope',1798917577151,'retrying',NULL,1,503,1,1798949977151,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "hookline_deliveries" VALUES('dlv_01a2d7d7d9bf4cba4f4563f067','globex','wh_01a2d7d7d9bf4cba4f4563f060','globex/evt_01a2d7d7d9bf4cba4f4563f066','batched','event',NULL,'#.345veeOkC/jkNo4','envelope',1798917577151,'retrying',NULL,1,503,1,1798949977151,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "hookline_deliveries" VALUES('dlv_01a2d7d7d9bf4cba4f4563f06f','globex','wh_01a2d7d7d9bf4cba4f4563f06c','globex/evt_01a2d7d7d9bf4cba4f4563f06e','escalated','event',NULL,'#.345jCCroNFxxJoN','envelope',1798917577151,'failed','rejected',1,404,2,1798949977151,1798917577151,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "hookline_deliveries" VALUES('dlv_01a2d7d7dda7624655b9b356e3','globex','wh_01a2d7d7d9bf4cba4f4563f068','globex/evt_01a2d7d7dda7624655b9b356e2','s3','event',NULL,'#.345TF10yaqE8/9V','envelope',1798917578151,'pending',NULL,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "hookline_deliveries" VALUES('dlv_01a2d7d7dda7624655b9b356e5','globex','wh_01a2d7d7d9bf4cba4f4563f06a','globex/evt_01a2d7d7dda7624655b9b356e4','pubsub','event',NULL,'#.345bi1H2qqtypNx','envelope',1798917578151,'pending',NULL,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "hookline_deliveries" VALUES('dlv_01a2d7d7dda7624655b9b356ed','globex','wh_01a2d7d7dda7624655b9b356e9','globex/evt_01a2d7d7dda7624655b9b356ec','unverified','event',NULL,'#.345XJh1/+YHjW4R','envelope',1798917578151,'pending',NULL,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "hookline_deliveries" VALUES('dlv_01a2d7d7dda7624655b9b356f0','globex','wh_01a2d7d7d1ef79a7b621f76327','globex/not-yet-scripted','scripted','event',NULL,'#.3452fMFb+xpE/vN','envelope',1798917578151,'pending',NULL,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "hookline_deliveries" VALUES('dlv_01a2d7d7e18f1e11a24e6a3d99','acme','wh_01a2d7d7e18f1e11a24e6a3d8b','acme/evt_01a2d7d7e18f1e11a24e6a3d98','delivered','event',NULL,'standard','envelope',1798917579151,'delivered',NULL,1,200,1,1799531199151,1798917579151,NULL,NULL,1798917579151,'#.345lMrl7DR0+VU3
140
MEp4uItHr5Diaib84/RcBWd/GvkbIGr1Ea9p7fDma+Y=
v1,E7YSbO0IntbxVjLQHHQR0F1UBKGaTP+triAmto47mlM= v1,rmiO9zmx9fPQHAGDJcCOV8Igj69g/uoerBao7uE9oG8=',NULL,'[{"content-length":"0"},""]',NULL);
INSERT INTO "hookline_deliveries" VALUES('dlv_01a2d7d7e18f1e11a24e6a3d9b','acme','wh_01a2d7d7e18f1e11a24e6a3d8d','acme/evt_01a2d7d7e18f1e11a24e6a3d9a','failed','event',NULL,'standard','envelope',1798917579151,'failed','rejected',1,404,2,1799531199151,1798917579151,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "hookline_deliveries" VALUES('dlv_01a2d7d7e18f1e11a24e6a3d9d','acme','wh_01a2d7d7e18f1e11a24e6a3d8f','acme/evt_01a2d7d7e18f1e11a24e6a3d9c','exhausted','event',NULL,'#.345C1cgoaj6GkIw','envelope',1798917579151,'exhausted','retries_exhausted',1,500,2,1798917654151,1798917579151,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "hookline_deliveries" VALUES('dlv_01a2d7d7e18f1e11a24e6a3d9f','acme','wh_01a2d7d7e18f1e11a24e6a3d91','acme/evt_01a2d7d7e18f1e11a24e6a3d9e','paused','event',NULL,'extended','envelope',1798917579151,'failed','rejected',1,410,2,1799704029151,1798917579151,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "hookline_deliveries" VALUES('dlv_01a2d7d7e18f1e11a24e6a3da1','acme','wh_01a2d7d7e18f1e11a24e6a3d93','acme/evt_01a2d7d7e18f1e11a24e6a3da0','retrying','event',NULL,'#.345TzRncXAJbYAk','envelope',1798917579151,'retrying',NULL,1,503,6,1799004069151,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "hookline_deliveries" VALUES('dlv_01a2d7d7e18f1e11a24e6a3da3','acme','wh_01a2d7d7e18f1e11a24e6a3d93','acme/evt_01a2d7d7e18f1e11a24e6a3da2','retrying','event',NULL,'#.345TzRncXAJbYAk','envelope',1798917579151,'pending',NULL,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "hookline_deliveries" VALUES('dlv_01a2d7d7e18f1e11a24e6a3db1','acme','wh_01a2d7d7e18f1e11a24e6a3d95','acme/evt_01a2d7d7e18f1e11a24e6a3db0','delivering','event',NULL,'standard','envelope',1798917579151,'pending',NULL,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "hookline_deliveries" VALUES('dlv_01a2d7d7e18f1e11a24e6a3db3','acme','wh_01a2d7d7e18f1e11a24e6a3d8b','acme/evt_01a2d7d7e18f1e11a24e6a3db2','delivered','event',NULL,'standard','envelope',1798917579151,'pending',NULL,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "hookline_deliveries" VALUES('dlv_01a2d7d7e18f1e11a24e6a3db4','acme',NULL,'acme/evt_01a2d7d7e18f1e11a24e6a3db2','delivered','event',NULL,'fixed','envelope',1798917579151,'pending',NULL,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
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
INSERT INTO "hookline_event_types" VALUES('filtered','Kept',NULL,0,0,1798917575151,1798917575151,NULL,'{"z":1}','{"type":"object"}');
INSERT INTO "hookline_event_types" VALUES('sent','Sent',NULL,0,0,1798917575151,1798917575151,'{"version":"2","other_schemas":{"1":{"type":"object"}},"feature_flags":["beta"]}',NULL,'{"type":"object","required":["z"]}');
INSERT INTO "hookline_event_types" VALUES('archived','Gone','Old',1,1,1798917575151,1798917575151,NULL,NULL,NULL);
INSERT INTO "hookline_event_types" VALUES('versioned',NULL,NULL,0,0,1798917577151,1798917577151,'{"versions":{"2026-06":{"schema":{"type":"object"},"example":{"old":true}}}}',NULL,'{"type":"object"}');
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
INSERT INTO "hookline_events" VALUES('globex/evt_01a2d7d7d1ef79a7b621f76329','globex','evt_01a2d7d7d1ef79a7b621f76329','scripted',1798917575151,1798917575151,1,'live',NULL,'order-7','one',NULL,0,NULL,NULL,35,'!n5B6ZrOOCeIFWsG2lUR4zq8R/YCw4FeR60DjorzVNdF6x6hHIJaVzCmSyODRZLSIeO1k6CGQojQg8catLNnS',NULL,'blue',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "hookline_events" VALUES('globex/evt_01a2d7d7d1ef79a7b621f7632d','globex','evt_01a2d7d7d1ef79a7b621f7632d','filtered',1798917575151,1798917575151,2,'live',NULL,'order-7','one',NULL,0,NULL,NULL,35,'!SYb0cWPlr/4Ahylfu0TforfxlQifUMb+jhNSAqqce+ylt/90vov6gIOFkiEk1ByjsTxjQqSYOOe/x7eKMtvJ',NULL,'blue',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "hookline_events" VALUES('globex/evt_01a2d7d7d1ef79a7b621f76331','globex','evt_01a2d7d7d1ef79a7b621f76331','authorised',1798917575151,1798917575151,3,'live',NULL,'order-7','one',NULL,0,NULL,NULL,35,'!rIpiLZVlBOLY9IKV7BwBtAtSOrg55HCfRgg6HWcKBOQSyNULF7zRJBfhTtut6bxkHMfB3/lDxueqi8Zt/SZa',NULL,'blue',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "hookline_events" VALUES('globex/evt_01a2d7d7d1ef79a7b621f76335','globex','evt_01a2d7d7d1ef79a7b621f76335','shaped',1798917575151,1798917575151,4,'live',NULL,'order-7','one',NULL,0,NULL,NULL,35,'!HBlau5W1tCwpOC5T7E1XxL6AYVSgiOitPS5djDAGRqQyW7Jxpx8Ng48EA/aYrYdt1M1hp8Q8GZIJSQ5aPfy/',NULL,'blue',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "hookline_events" VALUES('globex/evt_01a2d7d7d1ef79a7b621f7633a','globex','evt_01a2d7d7d1ef79a7b621f7633a','held',1798917575151,1798917575151,5,'live',NULL,'order-7','one',NULL,0,NULL,NULL,35,'!QSDPked+YOr5wsIItb73BUhbjH/ib8cQDPv3CRZxSeAOj3+xF9QW3u9+q3P0eP90xLXeZz/I6X94ek043NgH',NULL,'blue',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "hookline_events" VALUES('globex/evt_01a2d7d7d1ef79a7b621f7633e','globex','evt_01a2d7d7d1ef79a7b621f7633e','sqs',1798917575151,1798917575151,6,'live',NULL,'order-7','one',NULL,0,NULL,NULL,35,'!vH5Z0V+rboZHY1auDHLBQuzZBfRyheffRdsUZf286t3raf+WOhkIeqwitSZ9o/V9QFN6d9NsD456Sv9Mf4ZC',NULL,'blue',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "hookline_events" VALUES('globex/evt_01a2d7d7d1ef79a7b621f76342','globex','evt_01a2d7d7d1ef79a7b621f76342','eventbridge',1798917575151,1798917575151,7,'live',NULL,'order-7','one',NULL,0,NULL,NULL,35,'!9DwyzPIPpBj7iYbUJGRKmykgWFIZl5QP2dzjpy5shtpCudWbSfF0tmSGyK66Ru6MLOC05nhQhBYY581HmfrA',NULL,'blue',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "hookline_events" VALUES('globex/cancelled','globex','cancelled','scripted',1798917575151,1798917575151,8,'live',NULL,NULL,NULL,NULL,0,NULL,NULL,4,'null',1798917576151,NULL,1798917577151,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "hookline_events" VALUES('globex/erased','globex','erased','scripted',1798917575151,1798917575151,9,'live',NULL,NULL,NULL,NULL,0,NULL,NULL,4,'null',1798917576151,NULL,1798917576151,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "hookline_events" VALUES('globex/dead','globex','dead','exhausted',1798917575151,1798917575151,10,'live',NULL,NULL,NULL,NULL,0,NULL,NULL,35,'!GpsGAVErSznVn08fLp520bs7B4c45n+/yoNRckDWMlMRb+Gm84GDV5QP1B6j5qtKZ6/fozhbTbppj1/IwTpP',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "hookline_events" VALUES('globex/resolved','globex','resolved','exhausted',1798917575151,1798917575151,11,'live',NULL,NULL,NULL,NULL,0,NULL,NULL,35,'!vxDQ7W9zG0Vtoh3wNGBbTtE4FYz/C098qzacEr4cW2/Q5wCEMHoYXturxulvgzRCbkB+QivLufBQrm7gWLZ0',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "hookline_events" VALUES('globex/evt_01a2d7d7d1ef79a7b621f76358','globex','evt_01a2d7d7d1ef79a7b621f76358','sent',1798917575151,1798917575151,12,'live','globex/~25824e84ba3c67944976498129af778b',NULL,NULL,NULL,0,NULL,NULL,9,'!CQH7Mxk1eQeW9B+rb+wMLtOXhxAdalrQpK2G5zPKxzOn658Ocw==',NULL,'blue',NULL,'globex/theirs-1','tagged',NULL,1801509575151,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "hookline_events" VALUES('globex/evt_01a2d7d7d1ef79a7b621f7635a','globex','evt_01a2d7d7d1ef79a7b621f7635a','switched-off',1798917575151,1798917575151,13,'live',NULL,NULL,NULL,NULL,0,NULL,NULL,4,'null',1798917576151,NULL,1798917576151,'globex/expunged',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "hookline_events" VALUES('globex/evt_01a2d7d7d1ef79a7b621f7635c','globex','evt_01a2d7d7d1ef79a7b621f7635c','switched-off',1798917575151,1798917575151,14,'live',NULL,NULL,NULL,NULL,0,NULL,NULL,5,'!vmh1cQ2Qt/h+DuLyunGeCBrfEkiJ2R9omZfpgu8xixTv',NULL,NULL,NULL,NULL,NULL,'text/csv',NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "hookline_events" VALUES('globex/test_01a2d7d7d5d726eb3496839c04','globex','test_01a2d7d7d5d726eb3496839c04','sent',1798917576151,1798917576151,NULL,'test',NULL,NULL,NULL,NULL,0,NULL,NULL,7,'!pPR2fg+4+JV0cqdT8Hvenq3qsbr/kBQyJdUZCQnbZr0Dw9c=',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "hookline_events" VALUES('globex/evt_01a2d7d7d9bf4cba4f4563f058','globex','evt_01a2d7d7d9bf4cba4f4563f058','switched-off',1798917577151,1798917577151,15,'live',NULL,NULL,NULL,NULL,0,NULL,NULL,5,'!6TWzGqDJQQW0VdD1ejkRaV5SqEopcUqWif+p8aGnijkl',NULL,NULL,NULL,NULL,NULL,'text/csv',NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "hookline_events" VALUES('globex/evt_01a2d7d7d9bf4cba4f4563f05e','globex','evt_01a2d7d7d9bf4cba4f4563f05e','versioned',1798917577151,1798917577151,16,'live',NULL,NULL,NULL,NULL,0,NULL,NULL,48,'!8D8Dznq0PjOImjFKIvfJRfv0DI8m+QWp/MVkOMOpY66UnENtsSki+vVZfuIesP9XZ1ZCa/u0G2lpRXeeneTU',NULL,NULL,NULL,'globex/x','a',NULL,1801509577151,'!8D8Dznq0PjOImjFLnNI4l2Mng1Me6e9H0l7icDQJHPfACuKmkdNYgT1P61j/gOd8/SJ5Vhw=',NULL,NULL,NULL,NULL);
INSERT INTO "hookline_events" VALUES('globex/evt_01a2d7d7d9bf4cba4f4563f062','globex','evt_01a2d7d7d9bf4cba4f4563f062','batched',1798917577151,1798917577151,17,'live',NULL,NULL,NULL,NULL,0,NULL,NULL,35,'!KqcqCLJ04eAXafq+Yp5bSZNA1CTl1IgmSG18JqCfqpUE45YlOk3nMjBzOCyhPf5GEThtKSd80pWtKEafvBtq',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "hookline_events" VALUES('globex/evt_01a2d7d7d9bf4cba4f4563f064','globex','evt_01a2d7d7d9bf4cba4f4563f064','batched',1798917577151,1798917577151,18,'live',NULL,NULL,NULL,NULL,0,NULL,NULL,35,'!MN4erqD51Wq5xa7eNQrdcQDt8aaZkEGemz72S7fEZblRziHgFI0uB5XPczkrFOPWaMSqtJGOLcoEhHZ8t324',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "hookline_events" VALUES('globex/evt_01a2d7d7d9bf4cba4f4563f066','globex','evt_01a2d7d7d9bf4cba4f4563f066','batched',1798917577151,1798917577151,19,'live',NULL,NULL,NULL,NULL,0,NULL,NULL,35,'!KVSG6S6VhY/y/fg+N0GWZkWAUwayhBSQ32b+SyS0BNEk1ktuc5S+2IlRorjnXebvDlR5isyypOPGKY9a3NUV',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "hookline_events" VALUES('globex/evt_01a2d7d7d9bf4cba4f4563f06e','globex','evt_01a2d7d7d9bf4cba4f4563f06e','escalated',1798917577151,1798917577151,20,'live',NULL,NULL,NULL,NULL,0,NULL,NULL,35,'!MLdZFhl9Du+eeeXW9e9xk04VDIbSFSIAkRy+wGGkcfwI+B8wF0LQuzEn76vn4gEmtCmXi5dngMHLgWFBXbK+',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "hookline_events" VALUES('globex/evt_01a2d7d7dda7624655b9b356e2','globex','evt_01a2d7d7dda7624655b9b356e2','s3',1798917578151,1798917578151,21,'live',NULL,NULL,NULL,NULL,0,NULL,NULL,35,'!upwGFq6+7zGsPouzF8wCJ+EmwpEXT0LVhYECEKg9b5EWA7BzEebv7uc2qZGVIoqHpuCL34QxSFw8ZcjieWpe',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "hookline_events" VALUES('globex/evt_01a2d7d7dda7624655b9b356e4','globex','evt_01a2d7d7dda7624655b9b356e4','pubsub',1798917578151,1798917578151,22,'live',NULL,NULL,NULL,NULL,0,NULL,NULL,35,'!6ZfsPtcDGSvSz0UiewsioO5Kkprj82F7uqYrh8EKHliUH0wHrwDihki+KB9Pr7lWy5ABgivdivQO909a/Znt',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "hookline_events" VALUES('globex/later','globex','later','waiting',1798919377151,1798919377151,NULL,'live',NULL,NULL,NULL,NULL,0,NULL,NULL,35,'!jaqcgVgfrPpmZ/ESYGS5rKxMBp68Eh2jFdSt3MvuZutx3rmZ86gC+Kt7Wvbv06aXLuYclHieKI0jnVB02H1B',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,1798917578151,1798919377151,NULL,NULL);
INSERT INTO "hookline_events" VALUES('globex/superseded','globex','superseded','waiting',1798917578151,1798917578151,23,'live',NULL,NULL,NULL,NULL,0,NULL,NULL,35,'!dWvyemZoz2B4b6bCiwVdFPp9vT/agGjgZa0chnPo8Me7SadL7d4p/Pg3FNg0AgZjmjkqJjI4TYyP8hhujSgA',1798917578151,NULL,NULL,NULL,NULL,NULL,NULL,NULL,1798917578151,NULL,'{"key":"doc-7","waitMs":600000}','last');
INSERT INTO "hookline_events" VALUES('globex/last','globex','last','waiting',1798917578151,1798918178151,NULL,'live',NULL,NULL,NULL,NULL,0,NULL,NULL,35,'!q3fVHDHI/afXrGeI1R1LYdGyYlkat/toPtgaJ5nsVEIh19N0wm1+XIi2pjpaLoCfC8ZEgoq32Jmqomy9My5w',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,1798917578151,NULL,'{"key":"doc-7","waitMs":600000}',NULL);
INSERT INTO "hookline_events" VALUES('globex/evt_01a2d7d7dda7624655b9b356ec','globex','evt_01a2d7d7dda7624655b9b356ec','unverified',1798917578151,1798917578151,24,'live',NULL,NULL,NULL,NULL,0,NULL,NULL,35,'!RfEhVbg1wZmFzp9aqtIE14Gf1boZ8N9YVvg1NQLtHkaRK8EJRd1ISPg8m/nUpQ66l3orczNVWMP2xe1P786f',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "hookline_events" VALUES('globex/not-yet-scripted','globex','not-yet-scripted','scripted',1798917578151,1798917578151,25,'live',NULL,NULL,NULL,NULL,0,NULL,NULL,35,'!lyjDDrd+oGbCKBjazk6qiSF8+PdcwCxfaIebSfNG5EF+iP/B9HmJXyDjlWV4/GEAj6piK3m/m2W308DEjHR2',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "hookline_events" VALUES('acme/evt_01a2d7d7e18f1e11a24e6a3d98','acme','evt_01a2d7d7e18f1e11a24e6a3d98','delivered',1798917579151,1798917579151,1,'live',NULL,NULL,NULL,NULL,0,NULL,NULL,35,'{"z":1, "a":1.10,"s":"Жук 😀"}',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "hookline_events" VALUES('acme/evt_01a2d7d7e18f1e11a24e6a3d9a','acme','evt_01a2d7d7e18f1e11a24e6a3d9a','failed',1798917579151,1798917579151,2,'live',NULL,NULL,NULL,NULL,0,NULL,NULL,35,'{"z":1, "a":1.10,"s":"Жук 😀"}',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "hookline_events" VALUES('acme/evt_01a2d7d7e18f1e11a24e6a3d9c','acme','evt_01a2d7d7e18f1e11a24e6a3d9c','exhausted',1798917579151,1798917579151,3,'live',NULL,NULL,NULL,NULL,0,NULL,NULL,35,'{"z":1, "a":1.10,"s":"Жук 😀"}',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "hookline_events" VALUES('acme/evt_01a2d7d7e18f1e11a24e6a3d9e','acme','evt_01a2d7d7e18f1e11a24e6a3d9e','paused',1798917579151,1798917579151,4,'live',NULL,NULL,NULL,NULL,0,NULL,NULL,35,'{"z":1, "a":1.10,"s":"Жук 😀"}',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "hookline_events" VALUES('acme/evt_01a2d7d7e18f1e11a24e6a3da0','acme','evt_01a2d7d7e18f1e11a24e6a3da0','retrying',1798917579151,1798917579151,5,'live',NULL,NULL,NULL,NULL,0,NULL,NULL,35,'{"z":1, "a":1.10,"s":"Жук 😀"}',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "hookline_events" VALUES('acme/evt_01a2d7d7e18f1e11a24e6a3da2','acme','evt_01a2d7d7e18f1e11a24e6a3da2','retrying',1798917579151,1798917579151,6,'live',NULL,NULL,NULL,NULL,0,NULL,NULL,35,'{"z":1, "a":1.10,"s":"Жук 😀"}',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "hookline_events" VALUES('acme/evt_01a2d7d7e18f1e11a24e6a3db0','acme','evt_01a2d7d7e18f1e11a24e6a3db0','delivering',1798917579151,1798917579151,7,'live',NULL,NULL,NULL,NULL,0,NULL,NULL,35,'{"z":1, "a":1.10,"s":"Жук 😀"}',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "hookline_events" VALUES('acme/evt_01a2d7d7e18f1e11a24e6a3db2','acme','evt_01a2d7d7e18f1e11a24e6a3db2','delivered',1798917579151,1798917579151,8,'live',NULL,NULL,NULL,'job_1',1,'EytLxjhXN/vKLGjoj7/u8PH5mPOMayJrGqCytFIZZGInkvHsgjn/sqOtZjfsoxH6E5tzUdC+G3rI5+devw==',NULL,35,'{"z":1, "a":1.10,"s":"Жук 😀"}',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
CREATE TABLE hookline_histories (
	webhook_id TEXT NOT NULL, 
	workspace TEXT NOT NULL, 
	history TEXT NOT NULL, 
	PRIMARY KEY (webhook_id)
);
INSERT INTO "hookline_histories" VALUES('wh_01a2d7d7d1ef79a7b621f76327','globex','{"recorded_after":0}');
INSERT INTO "hookline_histories" VALUES('wh_01a2d7d7d1ef79a7b621f7632b','globex','{"recorded_after":1,"created_after":1}');
INSERT INTO "hookline_histories" VALUES('wh_01a2d7d7d1ef79a7b621f7632f','globex','{"recorded_after":2,"created_after":2}');
INSERT INTO "hookline_histories" VALUES('wh_01a2d7d7d1ef79a7b621f76333','globex','{"recorded_after":3,"created_after":3}');
INSERT INTO "hookline_histories" VALUES('wh_01a2d7d7d1ef79a7b621f76337','globex','{"recorded_after":4,"created_after":4}');
INSERT INTO "hookline_histories" VALUES('wh_01a2d7d7d1ef79a7b621f7633c','globex','{"recorded_after":5,"created_after":5}');
INSERT INTO "hookline_histories" VALUES('wh_01a2d7d7d1ef79a7b621f76340','globex','{"recorded_after":6,"created_after":6}');
INSERT INTO "hookline_histories" VALUES('wh_01a2d7d7d1ef79a7b621f76344','globex','{"recorded_after":7,"created_after":7}');
INSERT INTO "hookline_histories" VALUES('wh_01a2d7d7d1ef79a7b621f76348','globex','{"recorded_after":9,"created_after":9}');
INSERT INTO "hookline_histories" VALUES('wh_01a2d7d7d1ef79a7b621f76352','globex','{"recorded_after":11,"created_after":11}');
INSERT INTO "hookline_histories" VALUES('wh_01a2d7d7d1ef79a7b621f76354','globex','{"recorded_after":11,"created_after":11}');
INSERT INTO "hookline_histories" VALUES('wh_01a2d7d7d9bf4cba4f4563f05c','globex','{"recorded_after":15,"created_after":15}');
INSERT INTO "hookline_histories" VALUES('wh_01a2d7d7d9bf4cba4f4563f060','globex','{"recorded_after":16,"created_after":16}');
INSERT INTO "hookline_histories" VALUES('wh_01a2d7d7d9bf4cba4f4563f068','globex','{"recorded_after":19,"created_after":19}');
INSERT INTO "hookline_histories" VALUES('wh_01a2d7d7d9bf4cba4f4563f06a','globex','{"recorded_after":19,"created_after":19}');
INSERT INTO "hookline_histories" VALUES('wh_01a2d7d7d9bf4cba4f4563f06c','globex','{"recorded_after":19,"created_after":19}');
INSERT INTO "hookline_histories" VALUES('wh_01a2d7d7dda7624655b9b356e6','globex','{"recorded_after":22,"created_after":22}');
INSERT INTO "hookline_histories" VALUES('wh_01a2d7d7dda7624655b9b356e9','globex','{"recorded_after":23,"created_after":23}');
INSERT INTO "hookline_histories" VALUES('wh_01a2d7d7dda7624655b9b356f2','globex','{"recorded_after":25,"created_after":25}');
INSERT INTO "hookline_histories" VALUES('wh_01a2d7d7e18f1e11a24e6a3d8b','acme','{"recorded_after":0}');
INSERT INTO "hookline_histories" VALUES('wh_01a2d7d7e18f1e11a24e6a3d8d','acme','{"recorded_after":0}');
INSERT INTO "hookline_histories" VALUES('wh_01a2d7d7e18f1e11a24e6a3d8f','acme','{"recorded_after":0}');
INSERT INTO "hookline_histories" VALUES('wh_01a2d7d7e18f1e11a24e6a3d91','acme','{"recorded_after":0}');
INSERT INTO "hookline_histories" VALUES('wh_01a2d7d7e18f1e11a24e6a3d93','acme','{"recorded_after":0}');
INSERT INTO "hookline_histories" VALUES('wh_01a2d7d7e18f1e11a24e6a3d95','acme','{"recorded_after":0}');
CREATE TABLE hookline_holds (
	workspace TEXT NOT NULL, 
	webhook_id TEXT NOT NULL, 
	since BIGINT NOT NULL, 
	reason TEXT, move_id TEXT, held_before_move BOOLEAN, by_operator BOOLEAN DEFAULT true NOT NULL, 
	PRIMARY KEY (workspace, webhook_id)
)
 WITHOUT ROWID

;
INSERT INTO "hookline_holds" VALUES('globex','',1798917578151,NULL,'661c4dbc092e3312',1,1);
INSERT INTO "hookline_holds" VALUES('globex','wh_01a2d7d7d1ef79a7b621f7632b',1798917578151,NULL,NULL,NULL,0);
INSERT INTO "hookline_holds" VALUES('globex','wh_01a2d7d7d1ef79a7b621f76337',1798917575151,NULL,NULL,NULL,1);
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
INSERT INTO "hookline_lanes" VALUES('globex/test/wh_01a2d7d7d1ef79a7b621f76352','globex','test','wh_01a2d7d7d1ef79a7b621f76352',NULL,NULL,NULL,0,0,NULL,NULL);
INSERT INTO "hookline_lanes" VALUES('wh_01a2d7d7d1ef79a7b621f76327','globex','webhook','wh_01a2d7d7d1ef79a7b621f76327',1798917575151,'{"id":"wh_01a2d7d7d1ef79a7b621f76327","failing_since":1798917575151,"failures":3,"last_attempt_at":1798917575151,"tokens":97.0,"tokens_at":1798917575151,"stored_template":"#.345W6xuY3QWwzq2"}',NULL,9,1798917575151,NULL,NULL);
INSERT INTO "hookline_lanes" VALUES('wh_01a2d7d7d1ef79a7b621f7632b','globex','webhook','wh_01a2d7d7d1ef79a7b621f7632b',1798917575151,'{"id":"wh_01a2d7d7d1ef79a7b621f7632b","failing_since":1798917575151,"failures":1,"last_attempt_at":1798917575151,"tokens":99.0,"tokens_at":1798917575151,"stored_template":"#.345ViXboBqwSrSs","kept":{"since":1798917578151,"until":4503599627370496}}',NULL,2,1798917578151,NULL,NULL);
INSERT INTO "hookline_lanes" VALUES('wh_01a2d7d7d1ef79a7b621f7632f','globex','webhook','wh_01a2d7d7d1ef79a7b621f7632f',1798917575151,'{"id":"wh_01a2d7d7d1ef79a7b621f7632f","failing_since":1798917575151,"failures":1,"last_attempt_at":1798917575151,"tokens":99.0,"tokens_at":1798917575151,"stored_template":"#.345lGXgEAwi0UDR"}',NULL,3,1798917575151,NULL,NULL);
INSERT INTO "hookline_lanes" VALUES('wh_01a2d7d7d1ef79a7b621f76333','globex','webhook','wh_01a2d7d7d1ef79a7b621f76333',1798917575151,'{"id":"wh_01a2d7d7d1ef79a7b621f76333","failing_since":1798917575151,"failures":1,"last_attempt_at":1798917575151,"tokens":99.0,"tokens_at":1798917575151,"stored_template":"#.345M6T+Y+BI9Z1r"}',NULL,4,1798917575151,NULL,NULL);
INSERT INTO "hookline_lanes" VALUES('wh_01a2d7d7d1ef79a7b621f76337','globex','webhook','wh_01a2d7d7d1ef79a7b621f76337',NULL,NULL,NULL,0,0,NULL,NULL);
INSERT INTO "hookline_lanes" VALUES('wh_01a2d7d7d1ef79a7b621f7633c','globex','webhook','wh_01a2d7d7d1ef79a7b621f7633c',1798917575151,'{"id":"wh_01a2d7d7d1ef79a7b621f7633c","failing_since":1798917575151,"failures":1,"last_attempt_at":1798917575151,"tokens":99.0,"tokens_at":1798917575151,"stored_template":"#.345a2tnuO5IuRLV"}',NULL,6,1798917575151,NULL,NULL);
INSERT INTO "hookline_lanes" VALUES('wh_01a2d7d7d1ef79a7b621f76340','globex','webhook','wh_01a2d7d7d1ef79a7b621f76340',1798917575151,'{"id":"wh_01a2d7d7d1ef79a7b621f76340","failing_since":1798917575151,"failures":1,"last_attempt_at":1798917575151,"tokens":99.0,"tokens_at":1798917575151,"stored_template":"#.345OZB3XVAa03XK"}',NULL,7,1798917575151,NULL,NULL);
INSERT INTO "hookline_lanes" VALUES('wh_01a2d7d7d1ef79a7b621f76344','globex','webhook','wh_01a2d7d7d1ef79a7b621f76344',NULL,NULL,NULL,0,0,NULL,NULL);
INSERT INTO "hookline_lanes" VALUES('wh_01a2d7d7d1ef79a7b621f76348','globex','webhook','wh_01a2d7d7d1ef79a7b621f76348',NULL,'{"id":"wh_01a2d7d7d1ef79a7b621f76348","last_attempt_at":1798917576151,"last_success_at":1798917576151,"tokens":99.0,"tokens_at":1798917576151,"stored_template":"#.34571HwXi+aldoZ","episodes_paid_until":1798924775151}',NULL,11,1798917576151,NULL,NULL);
INSERT INTO "hookline_lanes" VALUES('wh_01a2d7d7d1ef79a7b621f76352','globex','webhook','wh_01a2d7d7d1ef79a7b621f76352',NULL,'{"id":"wh_01a2d7d7d1ef79a7b621f76352","last_attempt_at":1798917575151,"last_success_at":1798917575151,"tokens":49.0,"tokens_at":1798917575151,"stored_template":"#.345NIbZ7guNDaLn"}',NULL,12,1798917575151,NULL,NULL);
INSERT INTO "hookline_lanes" VALUES('wh_01a2d7d7d1ef79a7b621f76354','globex','webhook','wh_01a2d7d7d1ef79a7b621f76354',NULL,'{"id":"wh_01a2d7d7d1ef79a7b621f76354","last_attempt_at":1798917577151,"last_success_at":1798917577151,"tokens":49.0,"tokens_at":1798917577151,"stored_template":"#.345xvIdg+hPEYCI"}',NULL,15,1798917577151,NULL,NULL);
INSERT INTO "hookline_lanes" VALUES('wh_01a2d7d7d9bf4cba4f4563f05c','globex','webhook','wh_01a2d7d7d9bf4cba4f4563f05c',1798917577151,'{"id":"wh_01a2d7d7d9bf4cba4f4563f05c","failing_since":1798917577151,"failures":1,"last_attempt_at":1798917577151,"tokens":98.5,"tokens_at":1798917577151,"stored_template":"#.345xacJ+amDeaLb"}',NULL,16,1798917577151,NULL,NULL);
INSERT INTO "hookline_lanes" VALUES('wh_01a2d7d7d9bf4cba4f4563f060','globex','webhook','wh_01a2d7d7d9bf4cba4f4563f060',1798917577151,'{"id":"wh_01a2d7d7d9bf4cba4f4563f060","failing_since":1798917577151,"failures":1,"last_attempt_at":1798917577151,"tokens":98.5,"tokens_at":1798917577151,"ordered":true,"stored_template":"#.345XcEWvUjzHbOL","kept":{"since":1798917577151,"until":1798921177151}}',NULL,0,1798917577151,NULL,NULL);
INSERT INTO "hookline_lanes" VALUES('wh_01a2d7d7d9bf4cba4f4563f068','globex','webhook','wh_01a2d7d7d9bf4cba4f4563f068',NULL,NULL,NULL,0,0,NULL,NULL);
INSERT INTO "hookline_lanes" VALUES('wh_01a2d7d7d9bf4cba4f4563f06a','globex','webhook','wh_01a2d7d7d9bf4cba4f4563f06a',NULL,NULL,NULL,0,0,NULL,NULL);
INSERT INTO "hookline_lanes" VALUES('wh_01a2d7d7d9bf4cba4f4563f06c','globex','webhook','wh_01a2d7d7d9bf4cba4f4563f06c',1798917577151,'{"id":"wh_01a2d7d7d9bf4cba4f4563f06c","failing":true,"failing_since":1798917577151,"failures":1,"last_attempt_at":1798917577151,"tokens":98.5,"tokens_at":1798917577151,"stored_template":"#.345TiFcRCPPn+/P","told":["failing"],"episodes_paid_until":1798924777151}',NULL,20,1798917577151,NULL,NULL);
INSERT INTO "hookline_lanes" VALUES('wh_01a2d7d7dda7624655b9b356e6','globex','webhook','wh_01a2d7d7dda7624655b9b356e6',NULL,NULL,NULL,0,0,NULL,NULL);
INSERT INTO "hookline_lanes" VALUES('wh_01a2d7d7dda7624655b9b356e9','globex','webhook','wh_01a2d7d7dda7624655b9b356e9',NULL,NULL,NULL,0,0,NULL,NULL);
INSERT INTO "hookline_lanes" VALUES('wh_01a2d7d7dda7624655b9b356f2','globex','webhook','wh_01a2d7d7dda7624655b9b356f2',NULL,NULL,NULL,0,0,NULL,NULL);
INSERT INTO "hookline_lanes" VALUES('wh_01a2d7d7e18f1e11a24e6a3d8b','acme','webhook','wh_01a2d7d7e18f1e11a24e6a3d8b',NULL,'{"id":"wh_01a2d7d7e18f1e11a24e6a3d8b","last_attempt_at":1798917579151,"last_success_at":1798917579151,"stored_template":"#.345lMrl7DR0+VU3"}',NULL,1,1798917579151,NULL,NULL);
INSERT INTO "hookline_lanes" VALUES('wh_01a2d7d7e18f1e11a24e6a3d8d','acme','webhook','wh_01a2d7d7e18f1e11a24e6a3d8d',1798917579151,'{"id":"wh_01a2d7d7e18f1e11a24e6a3d8d","failing":true,"failing_since":1798917579151,"failures":1,"last_attempt_at":1798917579151,"stored_template":"#.345lrrEOUjakiH3","told":["failing"],"episodes_paid_until":1798924779151}',NULL,2,1798917579151,NULL,NULL);
INSERT INTO "hookline_lanes" VALUES('wh_01a2d7d7e18f1e11a24e6a3d8f','acme','webhook','wh_01a2d7d7e18f1e11a24e6a3d8f',1798917579151,'{"id":"wh_01a2d7d7e18f1e11a24e6a3d8f","failing":true,"failing_since":1798917579151,"failures":1,"last_attempt_at":1798917579151,"stored_template":"#.345tAO2326Y5bvk","told":["failing"],"episodes_paid_until":1798924779151}',NULL,3,1798917579151,NULL,NULL);
INSERT INTO "hookline_lanes" VALUES('wh_01a2d7d7e18f1e11a24e6a3d91','acme','webhook','wh_01a2d7d7e18f1e11a24e6a3d91',1798917579151,'{"id":"wh_01a2d7d7e18f1e11a24e6a3d91","failing_since":1798917579151,"failures":1,"last_attempt_at":1798917579151,"stored_template":"#.3453V710KjNiCnL","told":["paused"]}',NULL,4,1798917579151,NULL,NULL);
INSERT INTO "hookline_lanes" VALUES('wh_01a2d7d7e18f1e11a24e6a3d93','acme','webhook','wh_01a2d7d7e18f1e11a24e6a3d93',1798917579151,'{"id":"wh_01a2d7d7e18f1e11a24e6a3d93","failing_since":1798917579151,"failures":1,"last_attempt_at":1798917579151,"ordered":true,"stored_template":"#.345hO1vqd5/LGoJ","kept":{"since":1798917579151,"until":1798917609151}}',NULL,0,1798917579151,NULL,NULL);
INSERT INTO "hookline_lanes" VALUES('wh_01a2d7d7e18f1e11a24e6a3d95','acme','webhook','wh_01a2d7d7e18f1e11a24e6a3d95',NULL,'{"id":"wh_01a2d7d7e18f1e11a24e6a3d95","stored_template":"#.3456RLL9VuJkY4o"}',NULL,7,1798917598151,NULL,NULL);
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
INSERT INTO "hookline_mail" VALUES('msg_01a2d7d7d9bf4cba4f4563f076','globex','http://127.0.0.1:8000/********','{"health":"failing","workspace":"globex","webhookId":"wh_01a2d7d7d9bf4cba4f4563f06c","url":"http://127.0.0.1:8000/escalated","description":null,"ownerLabel":null,"escalationEmail":null,"escalationNote":null,"lastAnswer":"404","failingSince":"2027-01-02T19:19:37.151Z","pausedReason":null}',1798917577151,1798917577151,0,'wh_01a2d7d7d9bf4cba4f4563f06c','failing','f57004bdbd9679247d8c5832a0f5e41c08388980b0933af8f02e83ff4be656a6','wcRPckbaPrQDpS+qC65MYhERQnLOenrvMdOvfRvYY/Ub/oRO4VwfloEQ7zBPmdrC+CI+eN0cwmw=',NULL,NULL,0);
INSERT INTO "hookline_mail" VALUES('msg_01a2d7d7e18f1e11a24e6a3da6','acme','a@example.com','{"health":"failing","workspace":"acme","webhookId":"wh_01a2d7d7e18f1e11a24e6a3d8d","url":"http://127.0.0.1:8000/failed","description":null,"ownerLabel":null,"escalationEmail":null,"escalationNote":null,"lastAnswer":"404","failingSince":"2027-01-02T19:19:39.151Z","pausedReason":null}',1798917579151,1798917579151,0,'wh_01a2d7d7e18f1e11a24e6a3d8d','failing','a@example.com',NULL,NULL,NULL,0);
INSERT INTO "hookline_mail" VALUES('msg_01a2d7d7e18f1e11a24e6a3da9','acme','a@example.com','{"health":"paused","workspace":"acme","webhookId":"wh_01a2d7d7e18f1e11a24e6a3d91","url":"http://127.0.0.1:8000/paused","description":null,"ownerLabel":null,"escalationEmail":null,"escalationNote":null,"lastAnswer":"410","failingSince":"2027-01-02T19:19:39.151Z","pausedReason":"gone"}',1798917579151,1798917579151,0,'wh_01a2d7d7e18f1e11a24e6a3d91','paused','a@example.com',NULL,NULL,NULL,0);
INSERT INTO "hookline_mail" VALUES('msg_01a2d7d7e18f1e11a24e6a3dac','acme','a@example.com','{"health":"failing","workspace":"acme","webhookId":"wh_01a2d7d7e18f1e11a24e6a3d8f","url":"http://127.0.0.1:8000/exhausted","description":null,"ownerLabel":null,"escalationEmail":null,"escalationNote":null,"lastAnswer":"500","failingSince":"2027-01-02T19:19:39.151Z","pausedReason":null}',1798917579151,1798917579151,0,'wh_01a2d7d7e18f1e11a24e6a3d8f','failing','a@example.com',NULL,NULL,NULL,0);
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
INSERT INTO "hookline_meta" VALUES('data_key','iV/5T3S3HN7DhrSBhx9kkE3urybqVR4WEgOt+efI05MuZPP6uVCxm2Ax6B9XmuIxcuB015EVhyoxNebl3NRQfg593PLOMrXpYyU=');
INSERT INTO "hookline_meta" VALUES('settings_version','1798917579151');
INSERT INTO "hookline_meta" VALUES('server_has_run','yes');
INSERT INTO "hookline_meta" VALUES('catalog_revision','ff75253505648bb3');
INSERT INTO "hookline_meta" VALUES('vacuumed_at','1798917577151');
INSERT INTO "hookline_meta" VALUES('scrub_step','3f4615bf0451345e');
CREATE TABLE hookline_payload_keys (
	workspace TEXT NOT NULL, 
	sealed_key TEXT NOT NULL, 
	PRIMARY KEY (workspace)
)
 WITHOUT ROWID

;
INSERT INTO "hookline_payload_keys" VALUES('globex','Nw/9jav4pBbo5NxoRfqkQgcZe/mDQRBSvlcK6Lh0mau8uq0PZ/5JrJjKu9amJpIyghtMYnV/Z6mjruIrBMKziuBmUzO8Ez7RiHs=');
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
INSERT INTO "hookline_queue" VALUES('dlv_01a2d7d7d1ef79a7b621f7632a','wh_01a2d7d7d1ef79a7b621f76327','retry',1798921175151,1,45,'one',NULL,1,0,1798949975151,1798949960151,NULL,0,1798917575151,1798917575151,'#.345W6xuY3QWwzq2
45
KFwG7xXQNykSnJ1APOc6zHtNKkrnH9HYgCnAHpfD0sE=
v1,kfI6jhy0z2tjNvjU5O/qJW97nenV03gtJuaB4raLbKE=',45,1,NULL,NULL,0);
INSERT INTO "hookline_queue" VALUES('dlv_01a2d7d7d1ef79a7b621f7632e','wh_01a2d7d7d1ef79a7b621f7632b','retry',1798921175151,2,35,'one',NULL,1,0,1798949975151,1798949960151,NULL,0,1798917575151,1798917575151,'#.345ViXboBqwSrSs
139
C60U55yzFBf5nlxkaEnsTQFCwslRa7qemaZvSJgoZFg=
v1,Xh5uUWVDHzh9MQOEeCxgtONsw60snuMryXjeMOcjmrk=',139,NULL,NULL,NULL,0);
INSERT INTO "hookline_queue" VALUES('dlv_01a2d7d7d1ef79a7b621f76332','wh_01a2d7d7d1ef79a7b621f7632f','retry',1798921175151,3,35,'one',NULL,1,0,1798949975151,1798949960151,NULL,0,1798917575151,1798917575151,'#.345lGXgEAwi0UDR
141
HJrHtvW9OX0BghzxMIHaDvg/kTEcHQXhUa0Dum1ep6c=
v1,44KultsduhwTEculXbNJePdBdGVVvbmGTrr8tvtOG/Y=',141,NULL,NULL,NULL,0);
INSERT INTO "hookline_queue" VALUES('dlv_01a2d7d7d1ef79a7b621f76336','wh_01a2d7d7d1ef79a7b621f76333','retry',1798921175151,4,35,'one',NULL,1,0,1798949975151,1798949960151,NULL,0,1798917575151,1798917575151,'#.345M6T+Y+BI9Z1r
137
YK2CJnGcMqq6CFvG9LKCLwNJwqMX3y+6qiIyNHx9hy0=
application/vnd.acme+json
v1,FU+JyQaxFN8wWVWTFWpTYWQ0qOz+55/0L5daQpXpJj0=
v1,FU+JyQaxFN8wWVWTFWpTYWQ0qOz+55/0L5daQpXpJj0=
3ebc02e3ad36a98bc5af5407a13eceb498c613d27c29160ab902e5f41db21c8c',137,NULL,NULL,NULL,0);
INSERT INTO "hookline_queue" VALUES('dlv_01a2d7d7d1ef79a7b621f7633b','wh_01a2d7d7d1ef79a7b621f76337','first',0,5,35,'one',NULL,0,0,NULL,NULL,NULL,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0);
INSERT INTO "hookline_queue" VALUES('dlv_01a2d7d7d1ef79a7b621f7633f','wh_01a2d7d7d1ef79a7b621f7633c','retry',1798921175151,6,35,'one',NULL,1,0,1798949975151,1798949960151,NULL,0,1798917575151,1798917575151,'#.345a2tnuO5IuRLV
134
3PLddvYO+LBZLuClHCRhOeXSAwiWl2vwElOUFEhN1mE=
v1,uBtfYzKzZ9W0ooqNzUWkx0ZCP+KRCEu3zpl26oJoyhA=',134,NULL,NULL,NULL,0);
INSERT INTO "hookline_queue" VALUES('dlv_01a2d7d7d1ef79a7b621f76343','wh_01a2d7d7d1ef79a7b621f76340','retry',1798921175151,7,35,'one',NULL,1,0,1798949975151,1798949960151,NULL,0,1798917575151,1798917575151,'#.345OZB3XVAa03XK
142
+j33MxafzW6tMA0z6ZY6cFk3Dv8ljhbUAZYNHUjemAY=',142,NULL,NULL,NULL,0);
INSERT INTO "hookline_queue" VALUES('dlv_01a2d7d7d9bf4cba4f4563f05f','wh_01a2d7d7d9bf4cba4f4563f05c','retry',1798921177151,16,48,'',NULL,1,0,1798949977151,1798949962151,NULL,0,1798917577151,1798917577151,'#.345xacJ+amDeaLb
118
QgJojoJFSrWgDuFDQ8osQ27ez+PgfmEy0PF/FD/NYWI=
v1,rNWV9W+BkO83JmQYcoLWEzP/8PJMSBZEkgNrm7EkLUc=
2026-06',118,NULL,NULL,NULL,0);
INSERT INTO "hookline_queue" VALUES('dlv_01a2d7d7d9bf4cba4f4563f063','wh_01a2d7d7d9bf4cba4f4563f060','retry',1798921177151,17,35,'','wh_01a2d7d7d9bf4cba4f4563f060/',1,0,1798949977151,1798949962151,NULL,0,1798917577151,1798917577151,'#.345XcEWvUjzHbOL
418
oxh+nAkh2nCoWGrk4CUQfFPZzubTBRUHE7h3OGXypNo=
batch_a84c74a6ac89f1f0de8d01c5b669debb
v1,Xv+QAw4HAcdk8Ppni5KUO2vM+Sp1Y2iqGB88vupckeU=
3',140,NULL,NULL,'dlv_01a2d7d7d9bf4cba4f4563f063.1',0);
INSERT INTO "hookline_queue" VALUES('dlv_01a2d7d7d9bf4cba4f4563f065','wh_01a2d7d7d9bf4cba4f4563f060','retry',1798921177151,18,35,'','wh_01a2d7d7d9bf4cba4f4563f060/',1,0,1798949977151,1798949962151,NULL,0,1798917577151,1798917577151,'#.345XcEWvUjzHbOL
418
oxh+nAkh2nCoWGrk4CUQfFPZzubTBRUHE7h3OGXypNo=
batch_a84c74a6ac89f1f0de8d01c5b669debb
v1,Xv+QAw4HAcdk8Ppni5KUO2vM+Sp1Y2iqGB88vupckeU=
3',139,NULL,NULL,'dlv_01a2d7d7d9bf4cba4f4563f063.1',0);
INSERT INTO "hookline_queue" VALUES('dlv_01a2d7d7d9bf4cba4f4563f067','wh_01a2d7d7d9bf4cba4f4563f060','retry',1798921177151,19,35,'','wh_01a2d7d7d9bf4cba4f4563f060/',1,0,1798949977151,1798949962151,NULL,0,1798917577151,1798917577151,'#.345XcEWvUjzHbOL
418
oxh+nAkh2nCoWGrk4CUQfFPZzubTBRUHE7h3OGXypNo=
batch_a84c74a6ac89f1f0de8d01c5b669debb
v1,Xv+QAw4HAcdk8Ppni5KUO2vM+Sp1Y2iqGB88vupckeU=
3',139,NULL,NULL,'dlv_01a2d7d7d9bf4cba4f4563f063.1',0);
INSERT INTO "hookline_queue" VALUES('dlv_01a2d7d7dda7624655b9b356e3','wh_01a2d7d7d9bf4cba4f4563f068','first',0,21,35,'',NULL,0,0,NULL,NULL,NULL,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0);
INSERT INTO "hookline_queue" VALUES('dlv_01a2d7d7dda7624655b9b356e5','wh_01a2d7d7d9bf4cba4f4563f06a','first',0,22,35,'',NULL,0,0,NULL,NULL,NULL,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0);
INSERT INTO "hookline_queue" VALUES('dlv_01a2d7d7dda7624655b9b356ed','wh_01a2d7d7dda7624655b9b356e9','first',0,24,35,'',NULL,0,0,NULL,NULL,NULL,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0);
INSERT INTO "hookline_queue" VALUES('dlv_01a2d7d7dda7624655b9b356f0','wh_01a2d7d7d1ef79a7b621f76327','first',0,25,35,'',NULL,0,0,NULL,NULL,NULL,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0);
INSERT INTO "hookline_queue" VALUES('dlv_01a2d7d7e18f1e11a24e6a3da1','wh_01a2d7d7e18f1e11a24e6a3d93','retry',1798917609151,5,35,'','wh_01a2d7d7e18f1e11a24e6a3d93/',1,0,1799004069151,1799004054151,NULL,0,1798917579151,1798917579151,'#.345hO1vqd5/LGoJ
139
UQrcVH8CbT8H7/TSh8Lx9akp7nx8PsoUJP3veuFSVSQ=
v1,GFcByC9YVNNKz3u7UKpF3Nibc2KdsLbLP1QdazFDC5Q=',139,NULL,NULL,NULL,0);
INSERT INTO "hookline_queue" VALUES('dlv_01a2d7d7e18f1e11a24e6a3da3','wh_01a2d7d7e18f1e11a24e6a3d93','behind',0,6,35,'','wh_01a2d7d7e18f1e11a24e6a3d93/',0,0,NULL,NULL,NULL,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0);
INSERT INTO "hookline_queue" VALUES('dlv_01a2d7d7e18f1e11a24e6a3db1','wh_01a2d7d7e18f1e11a24e6a3d95','leased',1798917598151,7,35,'',NULL,1,0,1799531199151,NULL,NULL,0,1798917579151,1798917579151,'#.3456RLL9VuJkY4o
141
RjBB3+7C+1Tr5YH24wl42H2DUbmMeGVexB8cOHpEGF8=
v1,Mmh4veFDvnKbbdB/k/tWTGdlx2L7DMk8scrhdkFS00E=',141,NULL,NULL,NULL,0);
INSERT INTO "hookline_queue" VALUES('dlv_01a2d7d7e18f1e11a24e6a3db3','wh_01a2d7d7e18f1e11a24e6a3d8b','first',0,8,35,'',NULL,0,0,NULL,NULL,NULL,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0);
INSERT INTO "hookline_queue" VALUES('dlv_01a2d7d7e18f1e11a24e6a3db4','acme/http://127.0.0.1:8000','first',0,8,35,'',NULL,0,0,NULL,NULL,NULL,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0);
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
INSERT INTO "hookline_settings" VALUES('encrypt_payloads','dLNMfnJThZXEL0EGUkuHmQj++KoH0ttSU4IpxwSFaX0u','settings set');
INSERT INTO "hookline_settings" VALUES('allow_networks','nNjas1R+od3/TpcbNZYf9eCnk3JsixdJxWSlrURzjjVUVkQQZT3QTTIF2xWG3OM38Rq7j/U=','server');
INSERT INTO "hookline_settings" VALUES('proxy_url','Dz7/PkaO31jeDDnmdv2QqU37JxFw4YxDnqr9fyauyAet0cRdvaT7poxZtfFqh/Fcb7z+vQ==','server');
INSERT INTO "hookline_settings" VALUES('retention','4UmdQnrBSuCSHek1ybOu9LDC/f76FfyqEF9shMu3Mb0PatWdjW4=','default');
INSERT INTO "hookline_settings" VALUES('smtp_url','aq+5/nHQZl2+HFFLiAhJsHf+xVObbna9OdMw30RPk/YTh7ilGGvkbj/NiVgL4F9/MXlqgyV7dhJ/QAqQPw==','server');
INSERT INTO "hookline_settings" VALUES('mail_from','Of4nsJiTXJUyr/KP9ltU6BY2ayUyXBrNz7dg9X5GA00+7YRCvwAxTg4H+g==','server');
INSERT INTO "hookline_settings" VALUES('portal_name','PwlluM73mhFERV/ZUEGosBPJp1i91BpeSWF3v+WkhGLVgw==','server');
INSERT INTO "hookline_settings" VALUES('verify_endpoints','JJQzrjcwS2oqWncNhjHniGr6bVwyyGsOZ4NfW82psAaw','settings set');
CREATE TABLE hookline_subscriptions (
	workspace TEXT NOT NULL, 
	pattern TEXT NOT NULL, 
	webhook_id TEXT NOT NULL, 
	PRIMARY KEY (workspace, pattern, webhook_id)
)
 WITHOUT ROWID

;
INSERT INTO "hookline_subscriptions" VALUES('acme','delivered','wh_01a2d7d7e18f1e11a24e6a3d8b');
INSERT INTO "hookline_subscriptions" VALUES('acme','delivering','wh_01a2d7d7e18f1e11a24e6a3d95');
INSERT INTO "hookline_subscriptions" VALUES('acme','exhausted','wh_01a2d7d7e18f1e11a24e6a3d8f');
INSERT INTO "hookline_subscriptions" VALUES('acme','failed','wh_01a2d7d7e18f1e11a24e6a3d8d');
INSERT INTO "hookline_subscriptions" VALUES('acme','paused','wh_01a2d7d7e18f1e11a24e6a3d91');
INSERT INTO "hookline_subscriptions" VALUES('acme','retrying','wh_01a2d7d7e18f1e11a24e6a3d93');
INSERT INTO "hookline_subscriptions" VALUES('globex','authorised','wh_01a2d7d7d1ef79a7b621f7632f');
INSERT INTO "hookline_subscriptions" VALUES('globex','batched','wh_01a2d7d7d9bf4cba4f4563f060');
INSERT INTO "hookline_subscriptions" VALUES('globex','escalated','wh_01a2d7d7d9bf4cba4f4563f06c');
INSERT INTO "hookline_subscriptions" VALUES('globex','eventbridge','wh_01a2d7d7d1ef79a7b621f76340');
INSERT INTO "hookline_subscriptions" VALUES('globex','exhausted','wh_01a2d7d7d1ef79a7b621f76348');
INSERT INTO "hookline_subscriptions" VALUES('globex','filtered','wh_01a2d7d7d1ef79a7b621f7632b');
INSERT INTO "hookline_subscriptions" VALUES('globex','held','wh_01a2d7d7d1ef79a7b621f76337');
INSERT INTO "hookline_subscriptions" VALUES('globex','pubsub','wh_01a2d7d7d9bf4cba4f4563f06a');
INSERT INTO "hookline_subscriptions" VALUES('globex','rabbitmq','wh_01a2d7d7d1ef79a7b621f76344');
INSERT INTO "hookline_subscriptions" VALUES('globex','s3','wh_01a2d7d7d9bf4cba4f4563f068');
INSERT INTO "hookline_subscriptions" VALUES('globex','scripted','wh_01a2d7d7d1ef79a7b621f76327');
INSERT INTO "hookline_subscriptions" VALUES('globex','sent','wh_01a2d7d7d1ef79a7b621f76352');
INSERT INTO "hookline_subscriptions" VALUES('globex','sent','wh_01a2d7d7dda7624655b9b356f2');
INSERT INTO "hookline_subscriptions" VALUES('globex','shaped','wh_01a2d7d7d1ef79a7b621f76333');
INSERT INTO "hookline_subscriptions" VALUES('globex','sqs','wh_01a2d7d7d1ef79a7b621f7633c');
INSERT INTO "hookline_subscriptions" VALUES('globex','switched-off','wh_01a2d7d7d1ef79a7b621f76354');
INSERT INTO "hookline_subscriptions" VALUES('globex','unverified','wh_01a2d7d7dda7624655b9b356e9');
INSERT INTO "hookline_subscriptions" VALUES('globex','versioned','wh_01a2d7d7d9bf4cba4f4563f05c');
INSERT INTO "hookline_subscriptions" VALUES('globex','waiting','wh_01a2d7d7dda7624655b9b356e6');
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
INSERT INTO "hookline_tasks" VALUES('task_01a2d7d7d5d726eb3496839c07','globex','wh_01a2d7d7d1ef79a7b621f76354','replay','{}','admin','finished',NULL,NULL,1798917576151,1798917576151,'{}','{"count":1,"skipped":[],"workspace":"globex","last":[1798917575151,14],"audited":true,"entry":"aud_01a2d7d7d5d726eb3496839c09"}');
INSERT INTO "hookline_tasks" VALUES('task_01a2d7d7d9bf4cba4f4563f072','globex','','erase','{}','admin','finished',NULL,NULL,1798917577151,1798917577151,'{}','{"count":1,"skipped":[],"workspace":"globex","last":[1798917575151,8],"audited":true,"entry":null}');
INSERT INTO "hookline_tasks" VALUES('task_01a2d7d7dda7624655b9b356f4','globex','wh_01a2d7d7d1ef79a7b621f76348','recover','{"background":true,"since":"2020-01-01T00:00:00.000Z","includeRetrying":true,"byFailureTime":true}','admin','running',NULL,1798917578151,1798917578151,1798917578151,'{"globex":25}','{}');
INSERT INTO "hookline_tasks" VALUES('task_01a2d7d7dda7624655b9b356f5','globex','wh_01a2d7d7d1ef79a7b621f76352','replay','{"background":true,"since":"2020-01-01T00:00:00.000Z"}','admin','running',NULL,1798917578151,1798917578151,1798917578151,'{"globex":25}','{}');
INSERT INTO "hookline_tasks" VALUES('task_01a2d7d7dda7624655b9b356f6','globex','wh_01a2d7d7dda7624655b9b356f2','replay_unsent','{"background":true,"since":"2020-01-01T00:00:00.000Z","unsent":true}','admin','running',NULL,1798917578151,1798917578151,1798917578151,'{"globex":25}','{}');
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
INSERT INTO "hookline_tokens" VALUES('tok_01a2d7d7d1ef79a7b621f76324','074f10ddf3ce3abcf60eff3ed3a0ebb5a0abb9a10d03fa8b50b46d5602d77e9e','bearer','globex','webhooks:manage','Theirs',NULL,4070908800000,1798917575151,NULL,NULL);
INSERT INTO "hookline_tokens" VALUES('tok_01a2d7d7d1ef79a7b621f7635e','2e7219e5f36e61be7985a30426d220d5f6da2e9e074d3aa12ee8bdc17248028b','portal','globex','webhooks:read',NULL,'tok_01a2d7d7d1ef79a7b621f76324',1799522375151,1798917575151,'',NULL);
INSERT INTO "hookline_tokens" VALUES('tok_01a2d7d7d9bf4cba4f4563f070','69c15f2dd4f52148245efc2fd9cf9f255d923fffec1a167407dac9563c817706','portal','app_01a2d7d7d1ef79a7b621f7634f','webhooks:read audit:read jobs:write webhooks:manage events:read',NULL,'admin:4707d330be1ca3c8577735b917a8afac',1799003977151,1798917577151,NULL,'["beta"]');
INSERT INTO "hookline_tokens" VALUES('tok_01a2d7d7e18f1e11a24e6a3d89','71f97805a15ae541c4f18085a7b8d247e71fb31e0d9804a889fc7ce00a7190fb','bearer','acme','webhooks:read',NULL,NULL,NULL,1798917579151,NULL,NULL);
CREATE TABLE hookline_transformed (
	delivery_id TEXT NOT NULL, 
	result TEXT NOT NULL, 
	PRIMARY KEY (delivery_id)
);
INSERT INTO "hookline_transformed" VALUES('dlv_01a2d7d7d1ef79a7b621f7632a','!p+cvTBVPk6sNjCqspH+RY+2OeWS66bnT3txA+znSH8K5t6vzwCxWcGLdKbC04WjO85yqPHTH1r0HKxFSI1fljmc2p4R5/VAsFYnBcf/e48uPSWf3azCZSynf14do7ty27o6cXOw6Gcwx6nCEnQj1');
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
INSERT INTO "hookline_usage" VALUES('acme',1798916400000,'wh_01a2d7d7e18f1e11a24e6a3d8b','delivered','wh_01a2d7d7e18f1e11a24e6a3d8b',1,0,0,1,1,0,0,140,1,1798917579151);
INSERT INTO "hookline_usage" VALUES('acme',1798916400000,'wh_01a2d7d7e18f1e11a24e6a3d8d','failed','wh_01a2d7d7e18f1e11a24e6a3d8d',1,0,0,0,0,1,0,137,2,1798917579151);
INSERT INTO "hookline_usage" VALUES('acme',1798916400000,'wh_01a2d7d7e18f1e11a24e6a3d8f','exhausted','wh_01a2d7d7e18f1e11a24e6a3d8f',1,0,0,0,0,0,1,140,2,1798917579151);
INSERT INTO "hookline_usage" VALUES('acme',1798916400000,'wh_01a2d7d7e18f1e11a24e6a3d91','paused','wh_01a2d7d7e18f1e11a24e6a3d91',1,0,0,0,0,1,0,137,2,1798917579151);
INSERT INTO "hookline_usage" VALUES('acme',1798916400000,'wh_01a2d7d7e18f1e11a24e6a3d93','retrying','wh_01a2d7d7e18f1e11a24e6a3d93',1,0,0,0,0,0,0,139,6,1798917579151);
INSERT INTO "hookline_usage" VALUES('globex',1798916400000,'globex/test/wh_01a2d7d7d1ef79a7b621f76352','sent','wh_01a2d7d7d1ef79a7b621f76352',1,0,0,1,1,0,0,7,1,1798917576151);
INSERT INTO "hookline_usage" VALUES('globex',1798916400000,'wh_01a2d7d7d1ef79a7b621f76327','scripted','wh_01a2d7d7d1ef79a7b621f76327',3,0,0,0,0,0,0,136,0,1798917575151);
INSERT INTO "hookline_usage" VALUES('globex',1798916400000,'wh_01a2d7d7d1ef79a7b621f7632b','filtered','wh_01a2d7d7d1ef79a7b621f7632b',1,0,0,0,0,0,0,139,7,1798917575151);
INSERT INTO "hookline_usage" VALUES('globex',1798916400000,'wh_01a2d7d7d1ef79a7b621f7632f','authorised','wh_01a2d7d7d1ef79a7b621f7632f',1,0,0,0,0,0,0,141,10,1798917575151);
INSERT INTO "hookline_usage" VALUES('globex',1798916400000,'wh_01a2d7d7d1ef79a7b621f76333','shaped','wh_01a2d7d7d1ef79a7b621f76333',1,0,0,0,0,0,0,137,7,1798917575151);
INSERT INTO "hookline_usage" VALUES('globex',1798916400000,'wh_01a2d7d7d1ef79a7b621f7633c','sqs','wh_01a2d7d7d1ef79a7b621f7633c',1,0,0,0,0,0,0,134,8,1798917575151);
INSERT INTO "hookline_usage" VALUES('globex',1798916400000,'wh_01a2d7d7d1ef79a7b621f76340','eventbridge','wh_01a2d7d7d1ef79a7b621f76340',1,0,0,0,0,0,0,142,8,1798917575151);
INSERT INTO "hookline_usage" VALUES('globex',1798916400000,'wh_01a2d7d7d1ef79a7b621f76348','exhausted','wh_01a2d7d7d1ef79a7b621f76348',3,0,0,1,1,0,2,350,16,1798917576151);
INSERT INTO "hookline_usage" VALUES('globex',1798916400000,'wh_01a2d7d7d1ef79a7b621f76352','sent','wh_01a2d7d7d1ef79a7b621f76352',1,0,0,1,1,0,0,9,8,1798917575151);
INSERT INTO "hookline_usage" VALUES('globex',1798916400000,'wh_01a2d7d7d1ef79a7b621f76354','switched-off','wh_01a2d7d7d1ef79a7b621f76354',4,0,0,4,4,0,0,18,17,1798917577151);
INSERT INTO "hookline_usage" VALUES('globex',1798916400000,'wh_01a2d7d7d9bf4cba4f4563f05c','versioned','wh_01a2d7d7d9bf4cba4f4563f05c',1,0,0,0,0,0,0,118,0,1798917577151);
INSERT INTO "hookline_usage" VALUES('globex',1798916400000,'wh_01a2d7d7d9bf4cba4f4563f060','batched','wh_01a2d7d7d9bf4cba4f4563f060',3,0,0,0,0,0,0,418,3,1798917577151);
INSERT INTO "hookline_usage" VALUES('globex',1798916400000,'wh_01a2d7d7d9bf4cba4f4563f06c','escalated','wh_01a2d7d7d9bf4cba4f4563f06c',1,0,0,0,0,1,0,140,2,1798917577151);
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
INSERT INTO "hookline_verifications" VALUES('wh_01a2d7d7dda7624655b9b356e9','globex','ver_01a2d7d7dda7624655b9b356ea',1798917578151,1798917593151,1,'the answer has the status 503');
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
INSERT INTO "hookline_waiting" VALUES('globex/last','globex',1798918178151,3,35,'globex/waiting doc-7',1798917578151);
INSERT INTO "hookline_waiting" VALUES('globex/later','globex',1798919377151,1,35,NULL,NULL);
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
INSERT INTO "hookline_waiting_totals" VALUES('globex',2,70,3,1798918178151);
CREATE TABLE hookline_wakeups (
	id INTEGER NOT NULL, 
	lane_id TEXT NOT NULL, 
	workspace TEXT NOT NULL, 
	at BIGINT NOT NULL, 
	size INTEGER NOT NULL, 
	maintenance_at BIGINT, 
	PRIMARY KEY (id)
);
INSERT INTO "hookline_wakeups" VALUES(3,'wh_01a2d7d7d1ef79a7b621f7632f','globex',1798921175151,1,1798949960152);
INSERT INTO "hookline_wakeups" VALUES(4,'wh_01a2d7d7d1ef79a7b621f76333','globex',1798921175151,1,1798949960152);
INSERT INTO "hookline_wakeups" VALUES(5,'wh_01a2d7d7d1ef79a7b621f76337','globex',4503599627370496,0,NULL);
INSERT INTO "hookline_wakeups" VALUES(6,'wh_01a2d7d7d1ef79a7b621f7633c','globex',1798921175151,1,1798949960152);
INSERT INTO "hookline_wakeups" VALUES(7,'wh_01a2d7d7d1ef79a7b621f76340','globex',1798921175151,1,1798949960152);
INSERT INTO "hookline_wakeups" VALUES(8,'wh_01a2d7d7d9bf4cba4f4563f05c','globex',1798921177151,1,1798949962152);
INSERT INTO "hookline_wakeups" VALUES(9,'wh_01a2d7d7d9bf4cba4f4563f060','globex',1798921177151,3,1798949962152);
INSERT INTO "hookline_wakeups" VALUES(14,'wh_01a2d7d7d1ef79a7b621f7632b','globex',1798949960152,0,1798949960152);
INSERT INTO "hookline_wakeups" VALUES(15,'wh_01a2d7d7d1ef79a7b621f76327','globex',1798949960152,0,1798949960152);
INSERT INTO "hookline_wakeups" VALUES(16,'wh_01a2d7d7d9bf4cba4f4563f068','globex',4503599627370496,0,NULL);
INSERT INTO "hookline_wakeups" VALUES(17,'wh_01a2d7d7d9bf4cba4f4563f06a','globex',4503599627370496,0,NULL);
INSERT INTO "hookline_wakeups" VALUES(18,'wh_01a2d7d7dda7624655b9b356e9','globex',4503599627370496,0,NULL);
INSERT INTO "hookline_wakeups" VALUES(19,'wh_01a2d7d7e18f1e11a24e6a3d93','acme',1798917609151,1,1799003979151);
INSERT INTO "hookline_wakeups" VALUES(20,'wh_01a2d7d7e18f1e11a24e6a3d95','acme',1798917598151,0,1798917598151);
INSERT INTO "hookline_wakeups" VALUES(21,'wh_01a2d7d7e18f1e11a24e6a3d8b','acme',0,1,NULL);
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
INSERT INTO "hookline_webhooks" VALUES('wh_01a2d7d7d1ef79a7b621f76327','globex',NULL,NULL,NULL,1798917575151,1798917575151,'[]','{"waitsMs":[3600000],"maxAttempts":2,"jitter":0.0,"timeoutMs":15000,"retryOn":["5xx","408","429"],"maxRetryAfterMs":86400000,"pauseOnGone":false,"maxElapsedMs":32400000,"backoff":"fixed"}','envelope','{"url":"http://127.0.0.1:8000/scripted","secretUrl":false,"eventTypes":["scripted"],"channels":[],"filter":null,"retryPolicy":{"waitsMs":[3600000],"jitter":0,"maxElapsedMs":32400000},"description":null,"ownerLabel":null,"escalationEmail":null,"escalationUrl":null,"escalationNote":null,"headers":{},"maxConcurrency":20,"rateLimitPerSecond":null,"confirmReplay":false,"ordered":false,"circuitBreaker":false,"signatureSchemes":["standard"],"payloadFormat":"envelope","batch":null,"apiVersion":null,"customSignature":null,"method":"POST","contentType":null,"successOn":[],"auth":null,"tls":null,"destination":null,"expiresAt":null,"externalId":null,"metadata":{},"transformation":"function handler(webhook) { webhook.payload = {text: webhook.payload.s, n: Math.random()}; return webhook; }","transformationDisabled":false}','Y53FUuFcZKf9g34j4dhkoPT9mChV+D+RQ/sQCv76crl8HwxyOoAWhDxrzJJ8U78lA4avYNuW6j7AnhTEFLlYtivnB4G/TJqqgU81jlNSiVEZsuQ+MtiHm7vJ+vL7b52M6cWKx5CBoiTo54XWGR4W74DMK1gZ4Dwjtto4s3n1gMCYk+5oId4O5ltttlSWUhRq6ctbwNxAeqJGh7D1itT2/G2gER2IqdAg0PtPTDp/AHPXdIE1ESEKVIkghEnkLkHLSO4WQwQR0fJOppVw9/I=',NULL,NULL,NULL,NULL,1798917575151,NULL);
INSERT INTO "hookline_webhooks" VALUES('wh_01a2d7d7d1ef79a7b621f7632b','globex',NULL,NULL,NULL,1798917575151,1798917575151,'[]','{"waitsMs":[3600000],"maxAttempts":2,"jitter":0.0,"timeoutMs":15000,"retryOn":["5xx","408","429"],"maxRetryAfterMs":86400000,"pauseOnGone":false,"maxElapsedMs":32400000,"backoff":"fixed"}','envelope','{"url":"http://127.0.0.1:8000/filtered","secretUrl":false,"eventTypes":["filtered"],"channels":["blue"],"filter":{"data":{"z":{"$gte":1}}},"retryPolicy":{"waitsMs":[3600000],"jitter":0,"maxElapsedMs":32400000},"description":null,"ownerLabel":null,"escalationEmail":null,"escalationUrl":null,"escalationNote":null,"headers":{},"maxConcurrency":20,"rateLimitPerSecond":null,"confirmReplay":false,"ordered":false,"circuitBreaker":false,"signatureSchemes":["standard"],"payloadFormat":"envelope","batch":null,"apiVersion":null,"customSignature":null,"method":"POST","contentType":null,"successOn":[],"auth":null,"tls":null,"destination":null,"expiresAt":null,"externalId":"ours-1","metadata":{},"transformation":null,"transformationDisabled":false}','e47kL/ofJDW2UxUi11jBmyW8bi4UHO3orTIr7J3zNXNSTWYp4uXkfIycT65FKLPsjSx8OOZkq4HgHyzzb9qsf6oo6OrTIVO4x5dwSIFR+uTfhTAwGBPj55rZaZJswwfpjJ8pDsJ0et4dHsxZ6ydEgIL3i7Nz0uWz125V2vpKQGLei6Gl6kP2kgyfjhL3iqHbObc1+qaBpKePVlhq5/KPPSz8sWe9a000niVd7G2ELdwEHnC7BDXyp7zoVcofCu4jKwxTMCs3g955/A9aCZc=',NULL,'ours-1','{"event_types":[],"channels":["blue"],"filter":"{\"data\":{\"z\":{\"$gte\":1}}}"}',NULL,1798917575151,NULL);
INSERT INTO "hookline_webhooks" VALUES('wh_01a2d7d7d1ef79a7b621f7632f','globex',NULL,NULL,NULL,1798917575151,1798917575151,'[]','{"waitsMs":[3600000],"maxAttempts":2,"jitter":0.0,"timeoutMs":15000,"retryOn":["5xx","408","429"],"maxRetryAfterMs":86400000,"pauseOnGone":false,"maxElapsedMs":32400000,"backoff":"fixed"}','envelope','{"url":"http://127.0.0.1:8000/authorised","secretUrl":false,"eventTypes":["authorised"],"channels":[],"filter":null,"retryPolicy":{"waitsMs":[3600000],"jitter":0,"maxElapsedMs":32400000},"description":null,"ownerLabel":null,"escalationEmail":null,"escalationUrl":null,"escalationNote":null,"headers":{},"maxConcurrency":20,"rateLimitPerSecond":null,"confirmReplay":false,"ordered":false,"circuitBreaker":false,"signatureSchemes":["standard"],"payloadFormat":"envelope","batch":null,"apiVersion":null,"customSignature":null,"method":"POST","contentType":null,"successOn":[],"auth":{"type":"oauth2","tokenUrl":"http://127.0.0.1:8000/token","clientId":"app","clientSecret":"********","scopes":[],"audience":null,"clientAuth":"basic","extraParams":{}},"tls":{"ca":"-----BEGIN CERTIFICATE-----\nMIIByjCCAW+gAwIBAgIUIjmDQj1CUth3MmUJJM478gY1ruwwCgYIKoZIzj0EAwIw\nQDEXMBUGA1UECgwOdHJ1c3RtZSB2MS4yLjExJTAjBgNVBAsMHFRlc3RpbmcgQ0Eg\nI09yZ3dBa0s1eXI3ZTBGSHowIBcNMDAwMTAxMDAwMDAwWhgPMzAwMDAxMDEwMDAw\nMDBaMEAxFzAVBgNVBAoMDnRydXN0bWUgdjEuMi4xMSUwIwYDVQQLDBxUZXN0aW5n\nIENBICNPcmd3QWtLNXlyN2UwRkh6MFkwEwYHKoZIzj0CAQYIKoZIzj0DAQcDQgAE\nlq0al8B9/mUqjezmYglqd9z5+qkXPICnC+lDU9Li5q5z/FPDoDQNG6Ovz6tpCTtd\nwdF+OCRtiNXsAnH1KQVHm6NFMEMwHQYDVR0OBBYEFC8o9VJrBTUZYLWJ29v9bjBB\nHWcUMBIGA1UdEwEB/wQIMAYBAf8CAQkwDgYDVR0PAQH/BAQDAgGGMAoGCCqGSM49\nBAMCA0kAMEYCIQCk6cpt75iCX1J5jssiPNBn40prFsljCjDwqNUuM5nB7QIhAN06\nxLeu9wzU0DGCj++qQafNBj1SyLpn3MQWZAfHH2X5\n-----END CERTIFICATE-----\n","clientCertificate":"-----BEGIN CERTIFICATE-----\nMIICLzCCAdWgAwIBAgIUcWoRgp3MikooKg6+Sb/q3dM3zeEwCgYIKoZIzj0EAwIw\nQDEXMBUGA1UECgwOdHJ1c3RtZSB2MS4yLjExJTAjBgNVBAsMHFRlc3RpbmcgQ0Eg\nI09yZ3dBa0s1eXI3ZTBGSHowIBcNMDAwMTAxMDAwMDAwWhgPMjA5OTAxMDEwMDAw\nMDBaMEIxFzAVBgNVBAoMDnRydXN0bWUgdjEuMi4xMScwJQYDVQQLDB5UZXN0aW5n\nIGNlcnQgIzFRRXVNdzZua1hveFkwUXEwWTATBgcqhkjOPQIBBggqhkjOPQMBBwNC\nAATzMQwhzltF35ZRSKKd8Lg3ikPQX2Dr7B6RbD6QdJIShEKojysS00cZQQhTz2aV\nxpP2Bf9I3T2zZ0O2lnIPkxUUo4GoMIGlMB0GA1UdDgQWBBT8AdH7isrqWcJzPyPU\nhncpcbuJ3TAMBgNVHRMBAf8EAjAAMB8GA1UdIwQYMBaAFC8o9VJrBTUZYLWJ29v9\nbjBBHWcUMBkGA1UdEQEB/wQPMA2CC3NlbmRlci50ZXN0MA4GA1UdDwEB/wQEAwIF\noDAqBgNVHSUBAf8EIDAeBggrBgEFBQcDAgYIKwYBBQUHAwEGCCsGAQUFBwMDMAoG\nCCqGSM49BAMCA0gAMEUCIQCdasqGB67Y4iIvsQRooHgjhqSPE1lUfleRWEg0dpVf\nlQIgEnW6LB7GA+HxF4eSZUppG56GxcErhdx5N9HnkA2dao0=\n-----END CERTIFICATE-----\n","clientKey":"********"},"destination":null,"expiresAt":null,"externalId":null,"metadata":{},"transformation":null,"transformationDisabled":false}','Oj/dru5MpHcTuMmNSUCmhnhqjVDw1jWSTI+wYbEHuSgSdTxvkI+BkgQYzvs9u3VrhwOmYwrw50rSHIWu/ezNiXK+bG7zs7qwMB/kuCH5qIg/V/kwMrcxc3pkCKqIdPtoKlYnssj7CKzF8ov7GtxErt19UdHNVJW33bXa+JStobbkltBAMRONALQTS+S0+1ePeAWfwJd5hZXcJR04vuNs60y3gKHYfhhHgljhx+uNHeTk27YFAr/7WhvLgpNee7u2axDB8FaWUgm6iRntBrqIyhE8hi7hivbu+om+3W5XrEOYTJzVBMzH2LgWVo5x+l34yYBCDch3MygySzRkjZzfsf38adhywQ4lVL3hEvgHi/67/AvSO5JMzNZ7H1NL6OJAYZcN2lzdPa8qkDRRaVUMvSZrqD+QQw92h+pvtxkZjoOEHA9bzRFmFyo0zPl+WgXBIwpO4pZ2B0+2DKCOjlJo728l7Yw4h60VvwAw+FdliziHZXwJ7daTRKzyev/2z4nw46gF7cxRYUjgmqctPxQNuhWKKREJTRv9t0DdyIs70jbYcoUOcn/zAgCX6sZAz/O7Auf0nFo0Olu6oJz2nP7JNYYzFQZ2yusT+uiRdqldic3ZYpmG4UlD8YXjQLiB1Gr7Fwpq+BCbfvxm4hp3R3trUK/tjlxG/V8TgohA0GGZ6pLLUgmPuIVliVJGIPZn+LkbHOi2xc2jrTGmqdGrZcsy2m/OsQ8pkdexs1b2CWpQkH7oUtOH8Z4w90dKfExppjIb/xuQQRJLQDVBYV2NyerhXkuSi2NhTSOBnLV1SHmWfFqMhq//xg+eZQLpZm+khzlhZyya1x8Z4TWN6K3TfqqAhQKZmqU6sZkqzmDYpBHznmuGK2kfiH9O5Uvo6UxkGpfjFUf/Wk7x8L4zzcKAkMe7SQ/JsNpANvRWgGQWvsmGNAwgNWcZt36r8p9VLk5OOkZqWj7ggmVg3a8vEF6/Uwgy5BcO2A9ZwP0nUqodRpPsT6stcHCu9pZgGAlLfpYvHjZs985zR3Fw53vhhbOaA38cWH4Iqq0cIpqDXoluzbFEbEuIDoZ9bo03UCkknxwJa4V0q/6hmZ06B+BHbJBvg3SHLZXc3mEiNsTa/LlyLY3M6xezfQpOEfgh7YKWq3JFFi+c0mymPidQ50dJNmWciZbfYCr0eU+Z5YrFIxHyqNN7bPPBuSpSORjKorVtxi4GqVz3tsSdeQ7fFgbYlrvjrPOIjO4/GZiSGRLhgJ4HdCZ+Z3Twza3hE2QAx6nK4SeItUTSeFsR6cVsvD1ZUDV/i8q3xeUTHHz9gf0M76LIqObziJB+iKbCDWQ+woYxeuEtF/9Hu0hQvnUU6fXHm7Gu+jWkjvq0pyqT+YslFAp8xr+b7rrux3ifemUzbuY81s4TFeg47Kt3tkBmQ3DpeH+AXXRqy6zD+FroFHnNmGl+e7LP9oQaeSGsl/1+9CSU16HoVqOd55/LcxoIljaBKSnUQ9+cXnKJNdHAS3cxNfvZxlDXHuWAXzumvvl9ae8XUEdqjY1oHn1uGm3H7hxaN7GiCojg7eDC+LAtRhjqBOqcW4Q2GKFKDd0hs7g6VBmjGG307x4czPx9VRGnD9bWevmxAFIDdg2u76raYPhhcuBwIIuUkJEiB2TkWG7kaoPTAmu6m7klwkSrYto7Xzj4vTpsUoTlFjvIgjtX0wSVEJxe8588TeZK4Q/FLUaMvYL1no0BXOD9AjR7Vkm84+POsaayt6RxPN8HkCf2wDLWuV+ExPxGZ8fb8VtVkiiTgCyzNXIvmfug/ngOXPFxhiZkEtw2uJmuttCGOiZfS16lJb+hZkJonpB2Db7jx9yiKEqDPCoP+O62nUvwflL88nGBqDRTmuS/sW1J8o0gQc6w4bpW2sVqWcpPtGPgVUPLRk4olJH0R1gYFiyot625H/EM2Y8K7aXCcoKMFdI2eYyj9/w/WzR9LpqBbLmmYTZ8BimmqUqdTC3fq/Pskp11daOQpJmuQdVWxiHkgPzo8ejqhQT10x+sQkBQF5hfD37yfnD/JonrpvIsyrGIrjAsonux2gDwZgOjwOH6l91gbbUT4XG0iCdWKkK57UOJfV6BppxZIfjQvZf/nIhBZUCKLs76XOPTIwNyFqtZU0CTJZ+4znt5XLTtStUERcU0JdyvtaAjfIWorAEkaHAbkjjgLUTYRUSfLewfHs1sw6vhiPZoH+7WTezUowq4eW3nzpusa0L9uaIqzyEvs2GKP1Xz9vRKOww3zY8xx9M425elWwKm2IZInpoGpR+pPT84UTdOFIHfdapTG9LoyYeVX8vipcOM5RtBRwZT4LE6Z5OT8pGPh1X8kEACxjFNp+AnM5sbyU6nDnfco3RIKi3Kbl4A2kRhRbVPhC43rP9GzDqzsmtKUny5HB9mkqQxfJgkN4X6DrG1nrkEfPoEvOammMNInK8+cAFkL0ntR8GUdlGdxejxE+0QUz8TpuQNH3LhqmTiCjqcHc0bP0oaYV7f3S5QBNbGwDhw7SoIvQAwciK+EMeT2gfFdYWNS9vz0Tv1/DJTR6M3Vo/LiV5+W0jIDbPITHGYzLZ4+J5ISAkQbmcn+2IWBOC1Y34hAPsFGl5JRerthngFdejdmx8+nnfMHS+jE8VFZGgJudo/w49cPUYTXzccP8s8a7qxUaLKL2tqc3lX3qW1F2ieblKQRKMjSwD+Q5mw3FowK/ax+WmxBGBvW9Kj9v2pUnldlW+1zC4Dw9mzul1xsZ1BZp1KlYmcOS6HHj9UCbZ4fZ8Iqy8Pf4FVbKAilAcki/BfYETymSOzIO5eLEPZFel6rXy5Z4H34tikrdgP0X6sDbIcJDbGcXcghDHqvD8mvmkqfWaWo9bL4gG4R1H2uPTqQpgAxLERQrk5qiSngEzQJSmpPVu5DekndH1HX4Ra4N4=',NULL,NULL,NULL,NULL,1798917575151,NULL);
INSERT INTO "hookline_webhooks" VALUES('wh_01a2d7d7d1ef79a7b621f76333','globex',NULL,NULL,NULL,1798917575151,1798917575151,'[]','{"waitsMs":[3600000],"maxAttempts":2,"jitter":0.0,"timeoutMs":15000,"retryOn":["5xx","408","429"],"maxRetryAfterMs":86400000,"pauseOnGone":false,"maxElapsedMs":32400000,"backoff":"fixed"}','envelope','{"url":"http://127.0.0.1:8000/********","secretUrl":true,"eventTypes":["shaped"],"channels":[],"filter":null,"retryPolicy":{"waitsMs":[3600000],"jitter":0,"maxElapsedMs":32400000},"description":null,"ownerLabel":null,"escalationEmail":null,"escalationUrl":null,"escalationNote":null,"headers":{},"maxConcurrency":20,"rateLimitPerSecond":null,"confirmReplay":false,"ordered":false,"circuitBreaker":false,"signatureSchemes":["standard","svix","custom"],"payloadFormat":"envelope","batch":null,"apiVersion":null,"customSignature":{"algorithm":"sha256","signs":"{id}.{body}","encoding":"hex","key":"text","headers":{"X-Signature":"{signature}"}},"method":"PUT","contentType":"application/vnd.acme+json","successOn":["409"],"auth":null,"tls":null,"destination":null,"expiresAt":null,"externalId":null,"metadata":{"team":"billing"},"transformation":null,"transformationDisabled":false}','3L55mlLcpRHUA093adT2mfa1DCG+okuor3NUQl6zudUEGj0LQWdX5yMIfbXMKF9Hb9QcLGhR0VsUVuX3cwynBYOvzr3Aadt7sLujSVT4LnAlQb5GPMqbI+ePfajf+yIHqjS9zSnWYBNJ8c7bwioBmlLrbckFzDE/zGe9WB//8ZBAnDgODw9bCk2TMo1cFxWMczis1HGxKVQkgBcJB+xqG4EVEWOFvTWxFzESibcJft8i4vIOBGGJPV3NHLf9iDLIJd9/GMNTX2S0xX33',NULL,NULL,NULL,NULL,1798917575151,NULL);
INSERT INTO "hookline_webhooks" VALUES('wh_01a2d7d7d1ef79a7b621f76337','globex',NULL,NULL,NULL,1798917575151,1798917575151,'[]','{"waitsMs":[3600000],"maxAttempts":2,"jitter":0.0,"timeoutMs":15000,"retryOn":["5xx","408","429"],"maxRetryAfterMs":86400000,"pauseOnGone":false,"maxElapsedMs":32400000,"backoff":"fixed"}','envelope','{"url":"http://127.0.0.1:8000/held","secretUrl":false,"eventTypes":["held"],"channels":[],"filter":null,"retryPolicy":{"waitsMs":[3600000],"jitter":0,"maxElapsedMs":32400000},"description":null,"ownerLabel":null,"escalationEmail":null,"escalationUrl":null,"escalationNote":null,"headers":{},"maxConcurrency":20,"rateLimitPerSecond":null,"confirmReplay":false,"ordered":false,"circuitBreaker":false,"signatureSchemes":["standard"],"payloadFormat":"envelope","batch":null,"apiVersion":null,"customSignature":null,"method":"POST","contentType":null,"successOn":[],"auth":null,"tls":null,"destination":null,"expiresAt":null,"externalId":null,"metadata":{},"transformation":"function handler(webhook) { webhook.payload = {text: webhook.payload.s, n: Math.random()}; return webhook; }","transformationDisabled":false}','/GlN67MtIMPiVVYZistiNC2m89p0TQlbxklcxtV1WQKxUZ2ixxib8rpBbs3Hs7T7epGf8rblw12ZqEUNskqGYnjWPYVG0f83FJsJuCbCCjBRjLFkh8HaUQ/A1WBKQ0MuSbytdvo7vz0a/VoF2ldeshyuhJDh8+t0yzStPf3V/Uqi5SS5TAhHOMhIscHyiVdvO3ZX0kFIfiWT66c+ZoXpoyAp5k6OdQcEwHWNQU+ngI+Yi0V3Ttq6iv8hrg5V1whFAZ3kVF+WKc4LVg==',NULL,NULL,NULL,NULL,1798917575151,NULL);
INSERT INTO "hookline_webhooks" VALUES('wh_01a2d7d7d1ef79a7b621f7633c','globex',NULL,NULL,NULL,1798917575151,1798917575151,'[]','{"waitsMs":[3600000],"maxAttempts":2,"jitter":0.0,"timeoutMs":15000,"retryOn":["5xx","408","429"],"maxRetryAfterMs":86400000,"pauseOnGone":false,"maxElapsedMs":32400000,"backoff":"fixed"}','envelope','{"url":"http://127.0.0.1:8000/sqs","secretUrl":false,"eventTypes":["sqs"],"channels":[],"filter":null,"retryPolicy":{"waitsMs":[3600000],"jitter":0,"maxElapsedMs":32400000},"description":null,"ownerLabel":null,"escalationEmail":null,"escalationUrl":null,"escalationNote":null,"headers":{},"maxConcurrency":20,"rateLimitPerSecond":null,"confirmReplay":false,"ordered":false,"circuitBreaker":false,"signatureSchemes":["standard"],"payloadFormat":"envelope","batch":null,"apiVersion":null,"customSignature":null,"method":"POST","contentType":null,"successOn":[],"auth":null,"tls":null,"destination":{"type":"sqs","region":"eu-west-1","accessKeyId":"id","secretAccessKey":"********"},"expiresAt":null,"externalId":null,"metadata":{},"transformation":null,"transformationDisabled":false}','d4NBLB2hJ7s1LYYiMuBAkmfQkof/EZUJyOpuejgIxaGanff3CcttgzwZgOafgtQuFD+FfUCClgJeVxK7+RnNGdGmuhxBPDLXJkTqFghRCa57jm8f8emTsGKP5wZtB3jQJcYBGkD6KPbTzDH7FLivrNQdj54hcWbaLzHT3TbU/tJgwMVaXge54i5TRCD2fvKawZbphuu2n44utLNzaMRJILGosG6NhExNBCkKJCd/wG1tNzaCF8rXWuiuVN2QYoXt0Oz61IC95sbaRVn1sRu+hVNBINByglMhjoDcYk+0ngMRkgF+wgxp4r21+ASNghCfCwmSEjO2n6SPRAy+Cg71w/DGByzLO9SWEpwO0nhm8PRlYuk5kbmxsfAWzgf73E5ZuMHcTvtvrA==',NULL,NULL,NULL,NULL,1798917575151,NULL);
INSERT INTO "hookline_webhooks" VALUES('wh_01a2d7d7d1ef79a7b621f76340','globex',NULL,NULL,NULL,1798917575151,1798917575151,'[]','{"waitsMs":[3600000],"maxAttempts":2,"jitter":0.0,"timeoutMs":15000,"retryOn":["5xx","408","429"],"maxRetryAfterMs":86400000,"pauseOnGone":false,"maxElapsedMs":32400000,"backoff":"fixed"}','envelope','{"url":"http://127.0.0.1:8000","secretUrl":false,"eventTypes":["eventbridge"],"channels":[],"filter":null,"retryPolicy":{"waitsMs":[3600000],"jitter":0,"maxElapsedMs":32400000},"description":null,"ownerLabel":null,"escalationEmail":null,"escalationUrl":null,"escalationNote":null,"headers":{},"maxConcurrency":20,"rateLimitPerSecond":null,"confirmReplay":false,"ordered":false,"circuitBreaker":false,"signatureSchemes":["standard"],"payloadFormat":"envelope","batch":null,"apiVersion":null,"customSignature":null,"method":"POST","contentType":null,"successOn":[],"auth":null,"tls":null,"destination":{"type":"eventbridge","region":"eu-west-1","accessKeyId":"id","secretAccessKey":"********","eventBus":"b","source":"s"},"expiresAt":null,"externalId":null,"metadata":{},"transformation":null,"transformationDisabled":false}','NXclXA/q6Ey1uYCv79KmmC8qZ6N14y/XXBFZjI7N9A/QqgCV24D3KECbvZOAb0rU1aPFMHu5oG9lnE3RX/4RLlovDbrZ/ftzOFrDynJ6kfPxUQgqxeIE1vm7Uvl+TBrYn+lAyrf0OoWytGq/rINPBX7LQm1tgdkq6pCrCZPVTK1S8y23jIoc6/nj664RqfirIXdvBF66Rh/Soj1681YyvZIMSwGteFBH9tlQHzCcXKNk1js4/aM0HZuC1LtIxLQ1a4C5ryNRRAWVdSIdTAJ5Bzf3rfmMpXdX78//s4jxe+uTy5PhWk5j/U7RrCISjaA9FFcX/DRfQSPZ0cCdATcoXkQLgD38+STacGgBaOUFGIc78/k2hkNJiQws6ZBP5n4Rojt1n51+OINeyijXv24WpW6OOAtZ646MiId24ahzTSgIaMuXpdbB',NULL,NULL,NULL,NULL,1798917575151,NULL);
INSERT INTO "hookline_webhooks" VALUES('wh_01a2d7d7d1ef79a7b621f76344','globex',NULL,NULL,NULL,1798917575151,1798917575151,'[]','{"waitsMs":[3600000],"maxAttempts":2,"jitter":0.0,"timeoutMs":15000,"retryOn":["5xx","408","429"],"maxRetryAfterMs":86400000,"pauseOnGone":false,"maxElapsedMs":32400000,"backoff":"fixed"}','envelope','{"url":"amqp://user:********@127.0.0.1:8000/","secretUrl":false,"eventTypes":["rabbitmq"],"channels":[],"filter":null,"retryPolicy":{"waitsMs":[3600000],"jitter":0,"maxElapsedMs":32400000},"description":null,"ownerLabel":null,"escalationEmail":null,"escalationUrl":null,"escalationNote":null,"headers":{},"maxConcurrency":20,"rateLimitPerSecond":null,"confirmReplay":false,"ordered":false,"circuitBreaker":false,"signatureSchemes":["standard"],"payloadFormat":"envelope","batch":null,"apiVersion":null,"customSignature":null,"method":"POST","contentType":null,"successOn":[],"auth":null,"tls":null,"destination":{"type":"rabbitmq","exchange":"e"},"expiresAt":null,"externalId":null,"metadata":{},"transformation":null,"transformationDisabled":false}','9x16DoCCOUlTHCayjAiVCgAVPEPXkewjsbmZ0NfyiSx3FwKVfkvXHcz7vvUVBhgN/bZrDvf+X77BdB5tMEXaOLAncJ0gPjjjSoV08y8VW1sBuLtBhmhfhVIDLDtOdejNcszbEWm4JInCx1D4HAI3z0QDA4VRhVfjTnZyzqJnRLakqtwy/3ENA1VwG+00cJGuKCk0FqEUxLD1ccoyYBb1kULBugGq6PhEIhhfUeEB1SPweTV9pz26R2Y1qzZd8a8IRmF5Dt3PfAym4i2dKso0SA==',NULL,NULL,NULL,NULL,1798917575151,NULL);
INSERT INTO "hookline_webhooks" VALUES('wh_01a2d7d7d1ef79a7b621f76348','globex',NULL,NULL,NULL,1798917575151,1798917575151,'[]','{"waitsMs":[],"maxAttempts":1,"jitter":0.0,"timeoutMs":15000,"retryOn":["5xx","408","429"],"maxRetryAfterMs":86400000,"pauseOnGone":false,"maxElapsedMs":75000,"backoff":"none"}','envelope','{"url":"http://127.0.0.1:8000/exhausted","secretUrl":false,"eventTypes":["exhausted"],"channels":[],"filter":null,"retryPolicy":{"waitsMs":[],"jitter":0},"description":null,"ownerLabel":null,"escalationEmail":null,"escalationUrl":null,"escalationNote":null,"headers":{},"maxConcurrency":20,"rateLimitPerSecond":null,"confirmReplay":false,"ordered":false,"circuitBreaker":false,"signatureSchemes":["standard"],"payloadFormat":"envelope","batch":null,"apiVersion":null,"customSignature":null,"method":"POST","contentType":null,"successOn":[],"auth":null,"tls":null,"destination":null,"expiresAt":null,"externalId":null,"metadata":{},"transformation":null,"transformationDisabled":false}','WlTn9NQSs6Iljiug8OmtZx3b5WbkAZXMU6kU08Ot/Sx0C64pvLssd/z33MdUZBInWeO5CvXHiVc429uyFjQLBAtrtJ8InKGor9ibTBfiT8E8McmGBPYRpecIZENK6toADHd/Cm0htcTnZcDjXomkjSjoU3FLTdEgUycCDYYDN9jcIpZqdYOv7ONduCLHvPhhaNeEnUA7GcCi7o6aNzUCJ7aWqTWNp9W4FJu4S77pnrT0RiaHlLNTbBCrQJNVsjFaZSoC9ptMQ/GzxmBbnQ2a',NULL,NULL,NULL,NULL,1798917575151,NULL);
INSERT INTO "hookline_webhooks" VALUES('wh_01a2d7d7d1ef79a7b621f76352','globex',NULL,NULL,NULL,1798917575151,1798917575151,'[]','extended','raw','{"url":"http://127.0.0.1:8000/sent","secretUrl":false,"eventTypes":["sent"],"channels":[],"filter":null,"retryPolicy":"extended","description":null,"ownerLabel":null,"escalationEmail":null,"escalationUrl":null,"escalationNote":null,"headers":{"X-Key":"********"},"maxConcurrency":20,"rateLimitPerSecond":50.0,"confirmReplay":false,"ordered":false,"circuitBreaker":false,"signatureSchemes":["svix","standard"],"payloadFormat":"raw","batch":null,"apiVersion":null,"customSignature":null,"method":"POST","contentType":null,"successOn":[],"auth":null,"tls":null,"destination":null,"expiresAt":null,"externalId":"sent","metadata":{},"transformation":null,"transformationDisabled":false}','RcM9vR7dL7V1fqoSadOxOltM5CN92Tqipl8KRohSP44sZW4ZH9BbmuGjnxB0D1PAinTx+H4+hMDoHx1IfxE1QPBO0oU6d0OQgjYTAEjYM12jrbdranMvGzVrIacm8lF+qoL6aKXEKtKvn65mWHbSGAPX+c5LU3HZCm+BvQcURmMqcmOZG0z3iTOQTtJYKjxu5proTWpYYxg7E3drmC6xcEyt12bXF8tYptgeTM9a2/+giOcWmnstddLjPvBHychHImndYPVLiUPQhLYTdX/C+FaOyLOotJn4WZyDWFErGhFF0Daz6iM5t7d03pmIdhhnUTvbYpuhsJSbLfKoVwY/U9k6HBUgJqx7XpE8ydQChYiPYRmmZbZ2kJCagfzRfhLz7xn9J3hyyYtyDqxXZmedmFeRzvgrMFO2242Wl8wU+Nk=',NULL,'sent',NULL,NULL,1798917575151,NULL);
INSERT INTO "hookline_webhooks" VALUES('wh_01a2d7d7d1ef79a7b621f76354','globex',NULL,NULL,NULL,1798917575151,1798917575151,'[]','extended','raw','{"url":"http://127.0.0.1:8000/switched-off","secretUrl":false,"eventTypes":["switched-off"],"channels":[],"filter":null,"retryPolicy":"extended","description":null,"ownerLabel":null,"escalationEmail":null,"escalationUrl":null,"escalationNote":null,"headers":{"X-Key":"********"},"maxConcurrency":20,"rateLimitPerSecond":50.0,"confirmReplay":false,"ordered":false,"circuitBreaker":false,"signatureSchemes":["svix","standard"],"payloadFormat":"raw","batch":null,"apiVersion":null,"customSignature":null,"method":"POST","contentType":null,"successOn":[],"auth":null,"tls":null,"destination":null,"expiresAt":null,"externalId":"switched-off","metadata":{},"transformation":"function handler(webhook) { webhook.payload = {text: webhook.payload.s, n: Math.random()}; return webhook; }","transformationDisabled":true}','h1o9lQRtA+L7vJY8xpHgU/oZk3gIykBBIe4BErWefWm8/8kKskDY2fTs46LXgn1lgh6mnd1F2zvLGUiIf01Xo1zWrW7Rr+WppP1UUNwS8gn4kfeS8WRzBX+USO1p247xcyOmBaTQhRseVR0Rer3e29k/hgPrYMD5wkpgp1GZeCMu/5X41oI2+CBDqQTbkW58CiUOjTs0eCHJJMU/1J+SC6iQeeIxpkcE1IrjZyo1JaGoqkfiWsZd09PxftzU7iReOYiEv07U/8U5pVV3yQ3vw/mbrtvh8HpPrzmllsSDW04=',NULL,'switched-off',NULL,NULL,1798917575151,NULL);
INSERT INTO "hookline_webhooks" VALUES('wh_01a2d7d7d9bf4cba4f4563f05c','globex',NULL,NULL,NULL,1798917577151,1798917577151,'[]','{"waitsMs":[3600000],"maxAttempts":2,"jitter":0.0,"timeoutMs":15000,"retryOn":["5xx","408","429"],"maxRetryAfterMs":86400000,"pauseOnGone":false,"maxElapsedMs":32400000,"backoff":"fixed"}','envelope','{"url":"http://127.0.0.1:8000/versioned","secretUrl":false,"eventTypes":["versioned"],"channels":[],"filter":null,"retryPolicy":{"waitsMs":[3600000],"jitter":0,"maxElapsedMs":32400000},"description":null,"ownerLabel":null,"escalationEmail":null,"escalationUrl":null,"escalationNote":null,"headers":{},"maxConcurrency":20,"rateLimitPerSecond":null,"confirmReplay":false,"ordered":false,"circuitBreaker":false,"signatureSchemes":["standard"],"payloadFormat":"envelope","batch":null,"apiVersion":"2026-06","customSignature":null,"method":"POST","contentType":null,"successOn":[],"auth":null,"tls":null,"destination":null,"expiresAt":"2099-01-01T00:00:00Z","externalId":null,"metadata":{},"transformation":null,"transformationDisabled":false}','6lH6mkro28uX51Yr0hDW1BsRZWN3anIfpHZssnOEGjsdAY/NJ9+qa/QgOd/2sL649eQMw2xU9sLzsPpGTZaGzMahO74Q1dmzTAmPXM1KKOBsDGf3DXRzGl3Hr173g9EMdVPPXc38+ctRHsCM5U814xnPL4uC1tCJtX4cA5Imubnq1JK1ujHOJCoJzhvNt0CBNz9pArIWeVKyEvHOFbBrmd4MlE6kVpz6TFox+HOxVJETONY2rah/8p9izEu6UgVRrJd/Slg/HckS+504JZy0',NULL,NULL,NULL,'2026-06',1798917577151,4070908800000);
INSERT INTO "hookline_webhooks" VALUES('wh_01a2d7d7d9bf4cba4f4563f060','globex',NULL,NULL,NULL,1798917577151,1798917577151,'[]','{"waitsMs":[3600000],"maxAttempts":2,"jitter":0.0,"timeoutMs":15000,"retryOn":["5xx","408","429"],"maxRetryAfterMs":86400000,"pauseOnGone":false,"maxElapsedMs":32400000,"backoff":"fixed"}','envelope','{"url":"http://127.0.0.1:8000/batched","secretUrl":false,"eventTypes":["batched"],"channels":[],"filter":null,"retryPolicy":{"waitsMs":[3600000],"jitter":0,"maxElapsedMs":32400000},"description":null,"ownerLabel":null,"escalationEmail":null,"escalationUrl":null,"escalationNote":null,"headers":{},"maxConcurrency":20,"rateLimitPerSecond":null,"confirmReplay":false,"ordered":true,"circuitBreaker":false,"signatureSchemes":["standard"],"payloadFormat":"envelope","batch":{"maxEvents":10,"maxWaitMs":0,"maxBytes":1048576},"apiVersion":null,"customSignature":null,"method":"POST","contentType":null,"successOn":[],"auth":null,"tls":null,"destination":null,"expiresAt":null,"externalId":null,"metadata":{},"transformation":null,"transformationDisabled":false}','lc7J8Fa+/AasVVBd1oWhMFjlsU4CmFsQy8cvnBwCEzBhQmnx4Nyy/s9bKb5VqYgcH+BJoZcwbGQOBZOMkXLIOMu59xuU+1pTnxtMw+XHVzBG7jSdVM//FsWDC0kbc6pkjt1xwiiGowJhBEmq+TRSUQ8OkY4oGQ5FVuegaKwm5LsTx7M97KOwhdL6qQXwJxIF+fWhuoAP/nqEl1RJ1wKo7PEQh+zgmTRNMAC7dLDfTX3OCmL8869ss0E71gzAe6i9Za/XC7p00m+ky8QAWg==',NULL,NULL,NULL,NULL,1798917577151,NULL);
INSERT INTO "hookline_webhooks" VALUES('wh_01a2d7d7d9bf4cba4f4563f068','globex',NULL,NULL,NULL,1798917577151,1798917577151,'[]','{"waitsMs":[3600000],"maxAttempts":2,"jitter":0.0,"timeoutMs":15000,"retryOn":["5xx","408","429"],"maxRetryAfterMs":86400000,"pauseOnGone":false,"maxElapsedMs":32400000,"backoff":"fixed"}','envelope','{"url":"http://127.0.0.1:8000/bucket","secretUrl":false,"eventTypes":["s3"],"channels":[],"filter":null,"retryPolicy":{"waitsMs":[3600000],"jitter":0,"maxElapsedMs":32400000},"description":null,"ownerLabel":null,"escalationEmail":null,"escalationUrl":null,"escalationNote":null,"headers":{},"maxConcurrency":20,"rateLimitPerSecond":null,"confirmReplay":false,"ordered":false,"circuitBreaker":false,"signatureSchemes":["standard"],"payloadFormat":"envelope","batch":null,"apiVersion":null,"customSignature":null,"method":"POST","contentType":null,"successOn":[],"auth":null,"tls":null,"destination":{"type":"s3","region":"eu-west-1","accessKeyId":"id","secretAccessKey":"********"},"expiresAt":null,"externalId":null,"metadata":{},"transformation":null,"transformationDisabled":false}','hZjuNFRZrtfRWLOF9uaGCrbEMDwjiDdUynrwEffbKpvkDkxNoLJovPV0tfIf64KWHcgQFsitgJXUcUAnzai15eMNVqVyZ/QVjWIVoN/PGi8zk5UVMxRSXLDGVylb2l9y7pCROmtyVuUutiQWFb4qzXqY1p5xDu0o4x7NdBZdWLOn/dwKfynrntYdP+9n9ziVzjzzmvJOemoolV/1WtoTZSHnlZ4Hd57Vf/Lvj6y4hZ5GHzyEZpsXRs9G2PNvQQVTrRkXnsFom7z0gbCUW034rR8vMCbjFJy4LFV+BYfr1yE9Yvx+/40BZsR4uZp601ZCjQ77q3rs+deSTewajwmnIXBszX6om0PV9hBrNxE62LfhbR2I7gztHC68WeaTHJHhMRUbEsQJ4IG+',NULL,NULL,NULL,NULL,1798917577151,NULL);
INSERT INTO "hookline_webhooks" VALUES('wh_01a2d7d7d9bf4cba4f4563f06a','globex',NULL,NULL,NULL,1798917577151,1798917577151,'[]','{"waitsMs":[3600000],"maxAttempts":2,"jitter":0.0,"timeoutMs":15000,"retryOn":["5xx","408","429"],"maxRetryAfterMs":86400000,"pauseOnGone":false,"maxElapsedMs":32400000,"backoff":"fixed"}','envelope','{"url":"http://127.0.0.1:8000/v1/projects/shop/topics/events","secretUrl":false,"eventTypes":["pubsub"],"channels":[],"filter":null,"retryPolicy":{"waitsMs":[3600000],"jitter":0,"maxElapsedMs":32400000},"description":null,"ownerLabel":null,"escalationEmail":null,"escalationUrl":null,"escalationNote":null,"headers":{},"maxConcurrency":20,"rateLimitPerSecond":null,"confirmReplay":false,"ordered":false,"circuitBreaker":false,"signatureSchemes":["standard"],"payloadFormat":"envelope","batch":null,"apiVersion":null,"customSignature":null,"method":"POST","contentType":null,"successOn":[],"auth":null,"tls":null,"destination":{"type":"pubsub","serviceAccountKey":"********"},"expiresAt":null,"externalId":null,"metadata":{},"transformation":null,"transformationDisabled":false}','50D69VVPAUssmiGbN5mI/VX9vug+PeIgk/Ic6CRv+PAcx/SG2OrhXwjFlBS07lb9hJPU5pi0q2aJt4muReRbUGauHCdYDxLiDSKqfk/NtrNS/n7Woyl1feCpEyHYdLjA3ILmkM0sACTpbqGTueLit/eSF620pLPAFNquwTm6msdEDG+gCCmFYIkubW+icpFEnsn4LhWaUPpq6bIAgh5pjKU/a6Vtie4b3mBaHMt6y9+vzqOk8mWdSr3PEH+e7lnFJACZC+WBb0SclLiEp5R+OXm3Lzo8ABp7XYiSyd56gb7P4xQR1rVMqRnPoVtfwVa8ZyK7N7fWhsCL1hteObjoSy1LGB5rThAgBzaiMxgdXihhambcYszN6Fm/U0NCLGLbBAfNl3wS5jiwH8zQAOHxZkvYZr4vZ6VXtR7B6ds4aV1AYrCOvey7/eQ+DOe+XoFaiVeZhXQHPKZVxXxkUh3TldycRk1/NVN2ml4Ii4so7ps+o1KRQm8/UFK7L+OxWhKzNpDh4SBDjZf/dCi7RS7Dgm059z6HmEuDgpLS1F6emv2BZUEOxn9KFtIFU1d7D5DzfVVXi0u3zkdeC1y13wcmeiU47TwDcbIMWnTRiMPod8z23RM/In2BlwYc8v7b950uXV9dqS6ai3K8nnoRDMWXqfxgGNiudmWT3oKgPREvGOBXHzm97d0e/Ut1YHemSMSpzcMws/P3xKaE5bjuftq3cBMWj9+s0cg0Ib9JUVpIJDQzcEwWJso8kwXuLijC8+LPQkh0N4j2G23UfOsCAgTsECnEA5rLNX00C3nJSneT8cQ+5JtovmJBVfl+NtyMREQBY20gTj9tj+9T7HafvgUCAYxYlPW4bTd+stzZ217PkYPSfpEEAtVEoGAIaQ0cAiVDHO+jXhJvurA1NQ5EmNZUTSKZehD0vzxqrSsFW0UIQt7t+D2aHhalF3N4WR/GZlUz4eXONabqloss9VrBo5ohmMc8cAg1t6mIuzAZaCHf3hbMGNzmRFUAdEHQwv+VM/F1q4+oGvmMy6PLDOATNsniqYYFwpgFfDbu9jz8un+LSP+hO4JUaqbp31Tbvvyy4to32Y0ExqgE/eoJkuW6uNSRdYrSnR3MyJfzL0476CKFQ4iA9wgZEUMY00cAKoZKnlEIDHesLM177GGRtGS52faGnRZv0OY+Lo6XLNpi3cJ7wEd+fkPFvztNH9iwKn5/h40Ksz/XtxXPnp+Fhzimbc1abJ7zcWbMMh8s1eXPhwc2ZKspzrA6yMh2WayGiV6CvykbC43cZCKgRAeF2+GJ+NPOMK1SwbdfvEMXcOGRceCQq75oyEWtBXvG+R5fMhS/voJ0lbs4QpeVHGzHxW77doYmPtldA7uHvIxbQy6skPGYn+eOL2K7BT0AzDXQgOUJjISgr/yfXmB6okwgJYGylkcnVuWxhChz59snLWDebcgubHTykbaZMNFPYGYNxuzR6YbWi0iQPEcmEcoSTxwiAj7ZBhJTAsrDxcsXi8mVFq15rtVAMjXTp7hwZz1UKJd9b4b6MqhZple1OfAhHP/BgQJg4r6z6ljaxN820Kzw4f9y6g7SRKNImFtcQjM35J8LluwXEq9GSzbD0EdiYNkH/o77B6hsD2pDNy3xG9ldTeJBXvs1ORFnmMNYALmH3OY+vxrNzJY07Zm1rPbPeEK0VaGdiUmeAyJdl6PMnhtblZGtmZKlOX7K3m1wDwTa96C+wq5tgopcvaPQviYEnrFnYVlntEbLnk7eFttw/Ldbzf3CjJX2JVxOPUcrxIZXBTWADyFRM8IjxTAHnP7wFlr9Ya1Fjnc2vs/RXutOaPCXb2dNAUgYn4HRhA9G5rIUrSIyAcYmgGpaxoBXLXmWElG6CfI3ie5N4qgy23LlD04ABbnlTw1mjdI3xWSMm6vYLfasp5jhGJ/bv9yLaQ7HMhZISCU4tjd93cFsghemVxuc+9apFjuqtpWhu85wAARzFBNuLXuMFUIGgYk7hHgGcUKZTxsP/2YmzmkSpoh1SdW/0z61RrMj0XdLjm1fmX0KWC+NeHzfKtgbdIhvgCBFdhwYjulpKWBhz+uCo7BfUlfDwRExVptHptPB7nhQlofZLDiQ4YwS0+D78q4Qn/4pYvDJF1AHKzLDwepG+ARm/dA1G0WxRUnTGO9POLZ/g60fQJyt++3jiWsyut43IudFCYdUp1a2KEHXexkNWe/iEBwM0XOCANtmt4TPkRaujR1xXwCTJa3EaIjuijTP0xjh0MoChCrWQ/WdbC3TlfUHgoMjAR02vAtl49ZtMenzEgMoacIP7yInh/Is+kBqbN/gPbX0Xwcgpd3uHLA6x8ahW7QuVnAIIOVpBgg9ZHBdMIRN4CG+zPk+Q162Mwq2DUBtUrwI2/6+ZnKcclty0mp8cogWVTmlVHoDBmDj14B6T4ge1JHgLlWHcoDlNQMQ4xFthbzGuMLqgCDnGWBz6HUL/Sg0FykFN3m+e/uCuC4b7EZKxrvFowauCLjGE2tNEenbLNUdAI1FP1i+Axs5XYWj0pV4SCx0V6hqKP3U9hgERPbNI0vW9WO4qKT9ko9N9cT3VnhQCAVJvzWzKxk9gNa3Y1SGErgKN1mRp1hq3++cDWRW428pRSf1i33glsDNDOVsEHxbtgcxgWFW+qVthITAZjtNv3Mp1MqJEHBE6Z83lwLkwOii6R5aqrB267QN1m8eWZwS+ycSSrd5KVVCinukF6qv4SrpbKEIGRg0UjiQ+olCn4AqGtmdn55dBBUJH6Lu55VCsf2aFP0C377FWNo2HyPK6jBrrGRLn12JpjZYD/IToC+wsiWAzhMuTwCiscy6lHTCgcMbPe0Y85/GEtqTmpFdOiCmaQP1d1KEtJrWX0yeshy5CHir5h1kDi8wun/8zcjaMt+u/IqwkiHbAxsbV89YSNe3O1GpaSACfHl/o/PRGf2n0ISqlTL2Soz9Ib8T',NULL,NULL,NULL,NULL,1798917577151,NULL);
INSERT INTO "hookline_webhooks" VALUES('wh_01a2d7d7d9bf4cba4f4563f06c','globex',NULL,NULL,NULL,1798917577151,1798917577151,'[]','{"waitsMs":[3600000],"maxAttempts":2,"jitter":0.0,"timeoutMs":15000,"retryOn":["5xx","408","429"],"maxRetryAfterMs":86400000,"pauseOnGone":false,"maxElapsedMs":32400000,"backoff":"fixed"}','envelope','{"url":"http://127.0.0.1:8000/escalated","secretUrl":false,"eventTypes":["escalated"],"channels":[],"filter":null,"retryPolicy":{"waitsMs":[3600000],"jitter":0,"maxElapsedMs":32400000},"description":null,"ownerLabel":null,"escalationEmail":null,"escalationUrl":"http://127.0.0.1:8000/********","escalationNote":null,"headers":{},"maxConcurrency":20,"rateLimitPerSecond":null,"confirmReplay":false,"ordered":false,"circuitBreaker":false,"signatureSchemes":["standard"],"payloadFormat":"envelope","batch":null,"apiVersion":null,"customSignature":null,"method":"POST","contentType":null,"successOn":[],"auth":{"type":"oauth2","tokenUrl":"http://127.0.0.1:8000/token","clientId":"app","clientSecret":"********","scopes":[],"audience":null,"clientAuth":"basic","extraParams":{"resource":"erp"}},"tls":null,"destination":null,"expiresAt":null,"externalId":null,"metadata":{},"transformation":null,"transformationDisabled":false}','6103EoQO4pX1wEWYVa/SGlF4/sQmgAq8D0RK0utzKCl+ZWc3k2T2M4H2P5jb6ilKpWwJpxN0aOB212qtTUsAj7vouMSUtOrINZ1LQ+5ztoWFGdfuktGEjkTDRlaCONcqhEBTV1Hj82S/AyKT4sIynKw53hRWd0l4DzrWbFIougm3nTVWg+JMtrB3RxxlvbLm6cpKrSq4DlmbdZzE4OP3CEj5dX6Jf1imLEzgguYSXlV+SotsJuTVgoUoBWrupyWHEujv2dpLkVfnESTgrusMntdjhvRY8L6qQEGPuV944t6z9xLBhj+L/HnPTX78j2csDGEDd8ss7/73TQlhP44EMOSL0cM26qW3ioODTlaFJgAker0nLxF44mp+r/EK/bhrSf1AIvzrjWhBszrzfgAbaZCuX5InyYD0KnM+uWH/7iMEiIwcxeTS7ObjTvPO2YMj4+wG381FI6KHnyb2QgzhzXlurZdfmCwroMXRHigSZbLJXrCCS5XLnSVo2SJDmh1nQJJ+axkNWISiA5LbXM3ldkGyaLZ+2PwAGvRNxSqHDoal3g==',NULL,NULL,NULL,NULL,1798917577151,NULL);
INSERT INTO "hookline_webhooks" VALUES('wh_01a2d7d7dda7624655b9b356e6','globex',NULL,NULL,NULL,1798917578151,1798917578151,'[]','{"waitsMs":[3600000],"maxAttempts":2,"jitter":0.0,"timeoutMs":15000,"retryOn":["5xx","408","429"],"maxRetryAfterMs":86400000,"pauseOnGone":false,"maxElapsedMs":32400000,"backoff":"fixed"}','envelope','{"url":"http://127.0.0.1:8000/waiting","secretUrl":false,"eventTypes":["waiting"],"channels":[],"filter":null,"retryPolicy":{"waitsMs":[3600000],"jitter":0,"maxElapsedMs":32400000},"description":null,"ownerLabel":null,"escalationEmail":null,"escalationUrl":null,"escalationNote":null,"headers":{},"maxConcurrency":20,"rateLimitPerSecond":null,"confirmReplay":false,"ordered":false,"circuitBreaker":false,"signatureSchemes":["standard"],"payloadFormat":"envelope","batch":null,"apiVersion":null,"customSignature":null,"method":"POST","contentType":null,"successOn":[],"auth":null,"tls":null,"destination":null,"expiresAt":null,"externalId":null,"metadata":{},"transformation":null,"transformationDisabled":false}','AoqGVqoVlywNTpfQ2ehyaVcL/7/T8mY4fBwRYEvlbFs3Rtkz9grOCsEhWHlKTI4uZ8Tw5Qg5WUqMQty4baq61hXY3QGYXiAicv0aj8X8PMwWy+1lgTIXQaYraLxDQSYy0VzJOg4MLKuXrB98gZCDMvL3SnwBScy9q0QZpBEKZIMhTnFoEpqTy3InF4IFOcz58T2RI6e/MvIVg6AKQirhI0/3QTFzzOcj67VGPPkKSE7IT1Fj5JI6A45n8xBi/DQqbYhZt8rMWkHM7t9IwA==',NULL,NULL,NULL,NULL,1798917578151,NULL);
INSERT INTO "hookline_webhooks" VALUES('wh_01a2d7d7dda7624655b9b356e9','globex',NULL,NULL,NULL,1798917578151,1798917578151,'[]','{"waitsMs":[3600000],"maxAttempts":2,"jitter":0.0,"timeoutMs":15000,"retryOn":["5xx","408","429"],"maxRetryAfterMs":86400000,"pauseOnGone":false,"maxElapsedMs":32400000,"backoff":"fixed"}','envelope','{"url":"http://127.0.0.1:8000/unverified","secretUrl":false,"eventTypes":["unverified"],"channels":[],"filter":null,"retryPolicy":{"waitsMs":[3600000],"jitter":0,"maxElapsedMs":32400000},"description":null,"ownerLabel":null,"escalationEmail":null,"escalationUrl":null,"escalationNote":null,"headers":{},"maxConcurrency":20,"rateLimitPerSecond":null,"confirmReplay":false,"ordered":false,"circuitBreaker":false,"signatureSchemes":["standard"],"payloadFormat":"envelope","batch":null,"apiVersion":null,"customSignature":null,"method":"POST","contentType":null,"successOn":[],"auth":null,"tls":null,"destination":null,"expiresAt":null,"externalId":null,"metadata":{},"transformation":null,"transformationDisabled":false}','tTJciGf9EkBU60PaU8MtIgKrnXqjzGnTV7a/A9i1p0M17fEvJqRyS6WlUpdeN9IIAIfNlI+MnuZp0QPwVYiIkSawjrgvRCKNW2izNJ6WDz9aM6D+R0aaOhlpi1x2xKS1FzeBAzn8LvhG/FOqJiZIouCubbUPc5jjAw9EfrapNRovFe+CS8suTU0t6V0zcK9PrgaNPZJ9CLra9tYWoW1WIfDVkbaqOl30Cm/jKLZk1Hm5kOILWHb0HIN2HNhqNJlXObtXtIA4fDzhlwZZRJqUWw==',NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "hookline_webhooks" VALUES('wh_01a2d7d7dda7624655b9b356f2','globex',NULL,NULL,NULL,1798917578151,1798917578151,'[]','{"waitsMs":[3600000],"maxAttempts":2,"jitter":0.0,"timeoutMs":15000,"retryOn":["5xx","408","429"],"maxRetryAfterMs":86400000,"pauseOnGone":false,"maxElapsedMs":32400000,"backoff":"fixed"}','envelope','{"url":"http://127.0.0.1:8000/late","secretUrl":false,"eventTypes":["sent"],"channels":[],"filter":null,"retryPolicy":{"waitsMs":[3600000],"jitter":0,"maxElapsedMs":32400000},"description":null,"ownerLabel":null,"escalationEmail":null,"escalationUrl":null,"escalationNote":null,"headers":{},"maxConcurrency":20,"rateLimitPerSecond":null,"confirmReplay":false,"ordered":false,"circuitBreaker":false,"signatureSchemes":["standard"],"payloadFormat":"envelope","batch":null,"apiVersion":null,"customSignature":null,"method":"POST","contentType":null,"successOn":[],"auth":null,"tls":null,"destination":null,"expiresAt":null,"externalId":null,"metadata":{},"transformation":null,"transformationDisabled":false}','safE6QTp4MITXgMJoAQOa888R3+u8B2Qhhj8s22BQ/JPZaSIRb18lG4yS6Z9mhVMoNhiQCn0E8+YPfyv+1T6oyhEn71BaSCQhkyfCkXunNfDPw8lOBZdBnig0MpgmUoIDdJ0eJ1R/CHxTRfSZkcFrOL1CvQlB/OdRw08S1Umfykatq6v6EWJZDyfamuSTc4oV46TTK44T+QYOKDreGNxvZGBj09cTEYmxYV+EpoYEzjfkP74AuA5ZujuX8CCe6aC6P+uLAIOoXK8cw==',NULL,NULL,NULL,NULL,1798917578151,NULL);
INSERT INTO "hookline_webhooks" VALUES('wh_01a2d7d7e18f1e11a24e6a3d8b','acme',NULL,NULL,NULL,1798917579151,1798917579151,'[]',NULL,'envelope','{"url":"http://127.0.0.1:8000/delivered","secretUrl":false,"eventTypes":["delivered"],"channels":[],"filter":null,"retryPolicy":null,"description":null,"ownerLabel":null,"escalationEmail":null,"escalationUrl":null,"escalationNote":null,"headers":{"X-Key":"********"},"maxConcurrency":20,"rateLimitPerSecond":null,"confirmReplay":false,"ordered":false,"circuitBreaker":false,"signatureSchemes":["standard"],"payloadFormat":"envelope","batch":null,"apiVersion":null,"customSignature":null,"method":"POST","contentType":null,"successOn":[],"auth":null,"tls":null,"destination":null,"expiresAt":null,"externalId":null,"metadata":{},"transformation":null,"transformationDisabled":false}','+V0d1vPYHkyeY2NzNcJ1LL60CcN9UEKEgsyENw4g1OkOtqP03+CIsfAwU8fTuRycKJ2uNkboebMEVtzAzX1VxGjyDx98vG/73uA9VrYBpAlNrhPFxsL/6fPD6wkWUlMG+Z01EN43bTPwIsVRo0X3lInTWnCkXqcZgIKHqs2MAyOmItpdXlMkrAlGAC6KXbQDsPZKstGJ8bOjk7p1WAptMZgcLjZ440EwMySaraz9RiZVafcwO6k2i6LdUuv6sAmu43yPumfd2iezZDRuq7TQ3Ai0vJ5+G/uld/+/t3FXlmt1nK5zrAGb94a1dGfNVVvqYpUDEoR4UuT3JJD+ewfIczOz3XjSBVT3Upea/OHlAmyb2nv58mfBCazbtpmmf1rPJkK4LO3yDoyS/p9G6doaWBzD0rAuD0Y+O0/dJ3y8FxXOtAifHaj72qHEmH5gg4GkOw==',NULL,NULL,NULL,NULL,1798917579151,NULL);
INSERT INTO "hookline_webhooks" VALUES('wh_01a2d7d7e18f1e11a24e6a3d8d','acme',NULL,NULL,NULL,1798917579151,1798917579151,'[]',NULL,'envelope','{"url":"http://127.0.0.1:8000/failed","secretUrl":false,"eventTypes":["failed"],"channels":[],"filter":null,"retryPolicy":null,"description":null,"ownerLabel":null,"escalationEmail":null,"escalationUrl":null,"escalationNote":null,"headers":{"X-Key":"********"},"maxConcurrency":20,"rateLimitPerSecond":null,"confirmReplay":false,"ordered":false,"circuitBreaker":false,"signatureSchemes":["standard"],"payloadFormat":"envelope","batch":null,"apiVersion":null,"customSignature":null,"method":"POST","contentType":null,"successOn":[],"auth":null,"tls":null,"destination":null,"expiresAt":null,"externalId":null,"metadata":{},"transformation":null,"transformationDisabled":false}','0TEyKVXa39L70uEpTMTMS/O92pyIXySiVZ+yFpxD1Sr+dg/MvZbUSt8oJqIlq8WwPPZulYi6y7d99tOo+XTu71nTfCxMrn944V1FElAWLBbym8iTDqlQLUeILJDrPbUHOqhwqlVmMt4zaC7KJ+2+MF1CTP9b+m8+nYmcuH3DPA6A1U15W+AhDwrnLj2/zC2zJS+HNJZ18J0IoqykGTuNyZDizr9rY41S7gWQl5Q7ssB9Gs0Z+pztVtLkGvUNPdHHje0ukllcN/98Hno+1r2iYG7vIM6kcpJCJ4U=',NULL,NULL,NULL,NULL,1798917579151,NULL);
INSERT INTO "hookline_webhooks" VALUES('wh_01a2d7d7e18f1e11a24e6a3d8f','acme',NULL,NULL,NULL,1798917579151,1798917579151,'[]','{"waitsMs":[],"maxAttempts":1,"jitter":0.0,"timeoutMs":15000,"retryOn":["5xx","408","429"],"maxRetryAfterMs":86400000,"pauseOnGone":false,"maxElapsedMs":75000,"backoff":"none"}','envelope','{"url":"http://127.0.0.1:8000/exhausted","secretUrl":false,"eventTypes":["exhausted"],"channels":[],"filter":null,"retryPolicy":{"waitsMs":[],"jitter":0},"description":null,"ownerLabel":null,"escalationEmail":null,"escalationUrl":null,"escalationNote":null,"headers":{"X-Key":"********"},"maxConcurrency":20,"rateLimitPerSecond":null,"confirmReplay":false,"ordered":false,"circuitBreaker":false,"signatureSchemes":["standard"],"payloadFormat":"envelope","batch":null,"apiVersion":null,"customSignature":null,"method":"POST","contentType":null,"successOn":[],"auth":null,"tls":null,"destination":null,"expiresAt":null,"externalId":null,"metadata":{},"transformation":null,"transformationDisabled":false}','b85XaWDGWLBwERvNJYYW/iYPeEcZUuINUJRm9KFq+jOD+KOdIkoUqkfsPv3xHfNL8aJMlK2lTQYapar3tLGWoXdtHDNZNyBPsK1uWtuDFKrshxZ4jjju5sDz0OuDYLZgMgn75w5nTJQfBg+HYF7GZLGTKf2UpYCTYcjmznOCoz1rW5Lts09OmYucV2d8OzeBaXvnk++n2C8futqod4xSsGtU+Wc7ed26wVmp1QpLjakhJp6OHL9+MlQ0ovp0oLZTDiEQ0zPvu0mMlHvh5WCOBtfsOv+uG2QXo6XCcvw=',NULL,NULL,NULL,NULL,1798917579151,NULL);
INSERT INTO "hookline_webhooks" VALUES('wh_01a2d7d7e18f1e11a24e6a3d91','acme','webhook_paused',1798917579151,'gone',1798917579151,1798917579151,'[]','extended','envelope','{"url":"http://127.0.0.1:8000/paused","secretUrl":false,"eventTypes":["paused"],"channels":[],"filter":null,"retryPolicy":"extended","description":null,"ownerLabel":null,"escalationEmail":null,"escalationUrl":null,"escalationNote":null,"headers":{"X-Key":"********"},"maxConcurrency":20,"rateLimitPerSecond":null,"confirmReplay":false,"ordered":false,"circuitBreaker":false,"signatureSchemes":["standard"],"payloadFormat":"envelope","batch":null,"apiVersion":null,"customSignature":null,"method":"POST","contentType":null,"successOn":[],"auth":null,"tls":null,"destination":null,"expiresAt":null,"externalId":null,"metadata":{},"transformation":null,"transformationDisabled":false}','0I0eP+PpkKeU04YNVjKtO1U++ahFMjnSzOEuyLW5xsUqAmVwXkCBfbhugyTKXEgTEyiAANlPelsyDvG+tjRCG8lxchGz1/YZUuDremerBalR57r9hI2PB71eZzpHuqQptzkWD2DYmGxrClbRHxNsBUg8gFeZVkEO3tdc3AXnMYTXG5VAzK8A7Zt4nohzhNF9z9zRpSFiTC2ADpSu7gnNQpP3ltBkzpAJOEpuTFgKkJHEsX5gLsJvY3+x+raInh57sy8H/WUwmC7Qknda60nTzQGzY8Kn6nNuw5E=',6,NULL,NULL,NULL,1798917579151,NULL);
INSERT INTO "hookline_webhooks" VALUES('wh_01a2d7d7e18f1e11a24e6a3d93','acme',NULL,NULL,NULL,1798917579151,1798917579151,'[]','{"waitsMs":[30000],"maxAttempts":2,"jitter":0.0,"timeoutMs":15000,"retryOn":["5xx","408","429"],"maxRetryAfterMs":86400000,"pauseOnGone":false,"maxElapsedMs":86490000,"backoff":"fixed"}','envelope','{"url":"http://127.0.0.1:8000/retrying","secretUrl":false,"eventTypes":["retrying"],"channels":[],"filter":null,"retryPolicy":{"waitsMs":[30000],"jitter":0},"description":null,"ownerLabel":null,"escalationEmail":null,"escalationUrl":null,"escalationNote":null,"headers":{"X-Key":"********"},"maxConcurrency":20,"rateLimitPerSecond":null,"confirmReplay":false,"ordered":true,"circuitBreaker":false,"signatureSchemes":["standard"],"payloadFormat":"envelope","batch":null,"apiVersion":null,"customSignature":null,"method":"POST","contentType":null,"successOn":[],"auth":null,"tls":null,"destination":null,"expiresAt":null,"externalId":null,"metadata":{},"transformation":null,"transformationDisabled":false}','GHJaTFGSybr0GrhAWqgcmei0xGh+cn//a7WVVmhZIo+xFTlwg0dDfwlJiyeIIpW3tXieO9W1Dy1CkQbqheqE3xvR3pYxsFHI3EmsAI9M3YWDwfjuEApTxalhyyeW6PXuq28lbFImkZnqdk9S6xWoTizqRw0tmo2i+WdndgMeXeg/sy+yeIJbD3yO/4dOJvMT2Z8hW5lX7dqu2EnLymtokWxe66cfdAFB0Yln3Yps93doMB6X4JtolmNZxzEHSrZmC42ytjoAnmfjLPZD6jK7Z1ZsT1LznNB54yS8Uw==',NULL,NULL,NULL,NULL,1798917579151,NULL);
INSERT INTO "hookline_webhooks" VALUES('wh_01a2d7d7e18f1e11a24e6a3d95','acme',NULL,NULL,NULL,1798917579151,1798917579151,'[]',NULL,'envelope','{"url":"http://127.0.0.1:8000/delivering","secretUrl":false,"eventTypes":["delivering"],"channels":[],"filter":null,"retryPolicy":null,"description":null,"ownerLabel":null,"escalationEmail":null,"escalationUrl":null,"escalationNote":null,"headers":{"X-Key":"********"},"maxConcurrency":20,"rateLimitPerSecond":null,"confirmReplay":false,"ordered":false,"circuitBreaker":false,"signatureSchemes":["standard"],"payloadFormat":"envelope","batch":null,"apiVersion":null,"customSignature":null,"method":"POST","contentType":null,"successOn":[],"auth":null,"tls":null,"destination":null,"expiresAt":null,"externalId":null,"metadata":{},"transformation":null,"transformationDisabled":false}','QqHOuVBpFe1YXaeEzsyweMuD5YVPg8xzcKed4c1l6fv6sOUJupc4h7/ZuswX+dIcxJ9EvO5perk5yqUDzNOT9xKA722XJ4D5Qf4oELcfUFhgym/wHyFLVSYgOicpqWul3Mp7+8uvTo4ozeJVv38iFb6sTnAoo2khqw8TKGhBoSN8NxJ2i8db0SB1IjxGXgwIBVUGiNesyTFpjKn2dpDHVbJmWxMr5J4bCDfkh3aCLDV0z8CusUfurGGoJk+ETx6kKhXPPZN8Pgm/fyJlYaSUcm67Nnt/V4QwEYuWJGwM',NULL,NULL,NULL,NULL,1798917579151,NULL);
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
INSERT INTO "hookline_workspaces" VALUES('globex',25,0,0,1798917575151,'Globex','[]','YTiXA5HLhYjDniN+Vd1MCuTLEytfXnCfT6Gy3k8ejIip6+/qkElMJim58CF3+EYHixf6ZcTeJyM4QrrHcK5/c9tLJjDD6b4miWRpGSpGirQRLwXrow84R2Anmd9AL6ul+yBkK0fsbzXYSZOfrAN0ACsw5BoJRAQYZPxEG+Z1PcvBjwA4aI3geA==','[]',NULL,50,1000.0,993.0,1798917578151,'90d',7776000000,1796325575151,'{"plan":"large"}',1798917577151,99.5,'globex-inc');
INSERT INTO "hookline_workspaces" VALUES('app_01a2d7d7d1ef79a7b621f7634f',0,0,0,1798917575151,'Has no uid','[]','uWZ14c/IU0mU6D/PtliCA3N3igUpA0Snf/bGJUkcAVGLR5e9Lui5VpR1+TPOPmVojUivxlisPqUMzms2liNEdgNJKSP/YwHLv/frH+beqMe32G0iyDJi3IwF+wHhpwZ1tkepUpKWkLi4av37K+nbS/ajGHxd76ZqX9svcDFHo+3TpqnRNW1fUg==','[]',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "hookline_workspaces" VALUES('acme',8,0,0,1798917579151,NULL,'[]','YyDqM/TQ2XUK8jldH6bTjBUUtQCwrUhxtDHnrDhmBEPUijCvf91GJxA/S2kSlsOpNZs//1Z4yVsmOfceq4Wqs0qMYPKuhQSO11Fboknc4+t1cUfY73saK4ze9Q6rOrUflJ3I40CoOttS2/n2FH80yuv7ZhVsyYXriou/9106JGr8icNplDox7Q==','[{"email":"a@example.com","role":"owner"}]',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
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
CREATE INDEX hookline_deliveries_by_webhook ON hookline_deliveries (status, webhook_id, id);
CREATE INDEX hookline_deliveries_by_webhook_type ON hookline_deliveries (status, webhook_id, event_type, id);
COMMIT;
