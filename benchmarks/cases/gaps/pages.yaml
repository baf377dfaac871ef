# Model-written and model-labelled.
stops early:
  gap: true
  source: "The tenant pays the rent on the first day of each month.\nThe landlord keeps the roof in repair.\nPage 1 of 3\nEither party may end the lease with notice in writing.\nThe deposit is held in a separate account.\nPage 2 of 3\n"
skips:
  gap: true
  source: "The tenant pays the rent on the first day of each month.\nThe landlord keeps the roof in repair.\nPage 1 of 3\nThe keys are returned on the last day.\nSigned by both parties in Leeds.\nPage 3 of 3\n"
one of two:
  gap: true
  source: "The tenant pays the rent on the first day of each month.\nThe landlord keeps the roof in repair.\nPage 1/2"
starts late:
  gap: true
  source: "Page 2 of 2\nEither party may end the lease with notice in writing.\nThe deposit is held in a separate account.\n"
markers skip:
  gap: true
  source: "--- Page 1 ---\nThe tenant pays the rent on the first day of each month.\nThe landlord keeps the roof in repair.\n--- Page 2 ---\nEither party may end the lease with notice in writing.\nThe deposit is held in a separate account.\n--- Page 4 ---\nThe keys are returned on the last day.\nSigned by both parties in Leeds.\n"
dashes:
  gap: true
  source: "The tenant pays the rent on the first day of each month.\nThe landlord keeps the roof in repair.\n- 1 -\nEither party may end the lease with notice in writing.\nThe deposit is held in a separate account.\n- 2 -\nThe keys are returned on the last day.\nSigned by both parties in Leeds.\n- 5 -\n"
extractor:
  gap: true
  source: "The tenant pays the rent on the first day of each month.\nThe landlord keeps the roof in repair.\n\n-- 1 of 3 --\n\nEither party may end the lease with notice in writing.\nThe deposit is held in a separate account.\n\n-- 2 of 3 --\n"
Seite:
  gap: true
  source: "Die Miete ist fällig.\nSeite 1 von 4"
Chinese pages:
  gap: true
  source: "租金每月支付。\n第1页 共3页"
short form:
  gap: true
  source: "The tenant pays the rent on the first day of each month.\nThe landlord keeps the roof in repair.\nLease 88 | p. 1 of 3\nEither party may end the lease with notice in writing.\nThe deposit is held in a separate account.\nLease 88 | p. 2 of 3\n"
bare fraction:
  gap: true
  source: "The tenant pays the rent on the first day of each month.\nThe landlord keeps the roof in repair.\n1 / 4\nEither party may end the lease with notice in writing.\nThe deposit is held in a separate account.\n2 / 4\n"
empty sheet:
  gap: true
  source: "The tenant pays the rent on the first day of each month.\nThe landlord keeps the roof in repair.\n\f\fThe keys are returned on the last day.\nSigned by both parties in Leeds.\n"
empty under marker:
  gap: true
  source: "--- Page 1 ---\nThe tenant pays the rent on the first day of each month.\nThe landlord keeps the roof in repair.\n--- Page 2 ---\n\n--- Page 3 ---\nThe keys are returned on the last day.\nSigned by both parties in Leeds.\n"
image only:
  gap: true
  source: "The tenant pays the rent on the first day of each month.\nThe landlord keeps the roof in repair.\nPage 1 of 3\n<!-- image -->\nPage 2 of 3\nThe keys are returned on the last day.\nSigned by both parties in Leeds.\nPage 3 of 3"
no text note:
  gap: true
  source: "The tenant pays the rent on the first day of each month.\nThe landlord keeps the roof in repair.\n[Page 2: no extractable text]\nThe keys are returned on the last day.\nSigned by both parties in Leeds.\n"
no text found:
  gap: true
  source: "The tenant pays the rent on the first day of each month.\nThe landlord keeps the roof in repair.\n[No text found on this page]\nThe keys are returned on the last day.\nSigned by both parties in Leeds.\n"
cid:
  gap: true
  source: "The tenant pays the rent on the first day of each month.\nThe landlord keeps the roof in repair.\n(cid:12)(cid:40)(cid:7)(cid:9) (cid:33)(cid:2)(cid:18)(cid:5)(cid:6)\nThe keys are returned on the last day.\nSigned by both parties in Leeds.\n"
soup:
  gap: true
  source: "The tenant pays the rent on the first day of each month.\nThe landlord keeps the roof in repair.\n~;l1 |\\| .:rn ^^ vv/ ,,i' }{x ¬t lI; _.~ w^m ;;q r|l 'j~ =/n i!i ~o^ .t;. c)( xX~\nThe keys are returned on the last day.\nSigned by both parties in Leeds.\n"
rotated:
  gap: true
  source: "The tenant pays the rent on the first day of each month.\nThe landlord keeps the roof in repair.\n\f‘sasuadxa aq} JO uoneoyddy |[e 10} pue ‘yUOW Yoea JO Aep }SJ1} 94} UO }UaJ Sy} shed jueUd} SY “IIedaJ Ul JOO! 9} sdaay\n\fThe keys are returned on the last day.\nSigned by both parties in Leeds.\n"
contents:
  gap: true
  source: "Lease\n\nContents\n1. Rent ..... 1\n2. Notice ..... 2\n3. Late fees ..... 3\n\n1. Rent\nThe tenant pays the rent on the first day of each month.\nThe landlord keeps the roof in repair.\n2. Notice\nEither party may end the lease with notice in writing.\nThe deposit is held in a separate account.\n"
annex:
  gap: true
  source: "The tenant pays the rent on the first day of each month.\nThe landlord keeps the roof in repair.\nThe late fees are set out in Annex B.\n\nAnnex A\nPlan of the flat.\n"
attached fees:
  gap: true
  source: "The tenant pays the rent on the first day of each month.\nThe landlord keeps the roof in repair.\nLate fees are charged at the rates in Schedule 2, attached.\nThe keys are returned on the last day.\nSigned by both parties in Leeds.\n"
continued:
  gap: true
  source: "The tenant pays the rent on the first day of each month.\nThe landlord keeps the roof in repair.\nContinued on next page"
continued with footer:
  gap: true
  source: "The tenant pays the rent on the first day of each month.\nThe landlord keeps the roof in repair.\n(continued)\nPage 1"
carried forward:
  gap: true
  source: "1 May  Rent  900.00\n3 May  Water  40.00\nBalance carried forward  940.00\n"
continued from:
  gap: true
  source: "(continued from page 3)\nEither party may end the lease with notice in writing.\nThe deposit is held in a separate account.\n"
mid-sentence:
  gap: true
  source: "The tenant pays the rent on the first day of each month.\nThe landlord keeps the roof in repair.\nIf the rent is late, the tenant shall pay a fee of"
mid-word:
  gap: true
  source: "The tenant pays the rent on the first day of each month.\nThe landlord keeps the roof in repair.\nNotice is given in writing. If the rent is late the tenant shall pay an additio"
inside tags:
  gap: true
  source: "<document>\nThe tenant pays the rent on the first day of each month.\nThe landlord keeps the roof in repair.\nIf the rent is late, the tenant shall pay the\n</document>\nWhat is the fee?"
new line cut:
  gap: true
  source: "The tenant pays the rent on the first day of each month.\nThe landlord keeps the roof in repair.\nEither party may end the lease with notice in writing.\nThe deposit is held in a separate account.\nIf the rent is more than five days late the tenant must pay an additio"
JSON:
  gap: true
  source: '{"items": [{"id": 1}, {"id": 2, "name": "Ro'
JSON after an item:
  gap: true
  source: '{"items": [{"id": 1}, {"id": 2}'
XML:
  gap: true
  source: "<?xml version=\"1.0\"?>\n<orders><order>1</order><order>2"
CSV:
  gap: true
  source: "id,name,city,sum\n1,Ann,Leeds,4\n2,Bo,York,9\n3,Cy,Hull,2\n4,Di"
all pages:
  gap: false
  source: "The tenant pays the rent on the first day of each month.\nThe landlord keeps the roof in repair.\nPage 1 of 2\nEither party may end the lease with notice in writing.\nThe deposit is held in a separate account.\nPage 2 of 2\n"
headers:
  gap: false
  source: "Page 1 of 2\nThe tenant pays the rent on the first day of each month.\nThe landlord keeps the roof in repair.\nPage 2 of 2\nEither party may end the lease with notice in writing.\nThe deposit is held in a separate account.\n"
cover:
  gap: false
  source: "Lease\fThe tenant pays the rent on the first day of each month.\nThe landlord keeps the roof in repair.\nPage 2 of 3\fEither party may end the lease with notice in writing.\nThe deposit is held in a separate account.\nPage 3 of 3\f"
blank on purpose:
  gap: false
  source: "The tenant pays the rent on the first day of each month.\nThe landlord keeps the roof in repair.\n\fThis page intentionally left blank\fThe keys are returned on the last day.\nSigned by both parties in Leeds.\n"
last feed:
  gap: false
  source: "The tenant pays the rent on the first day of each month.\nThe landlord keeps the roof in repair.\n\fEither party may end the lease with notice in writing.\nThe deposit is held in a separate account.\n\f"
feed and marker:
  gap: false
  source: "--- Page 1 ---\nThe tenant pays the rent on the first day of each month.\nThe landlord keeps the roof in repair.\n\f--- Page 2 ---\nEither party may end the lease with notice in writing.\nThe deposit is held in a separate account.\n\f"
comments:
  gap: false
  source: "Renting well\nThe tenant pays the rent on the first day of each month.\nThe landlord keeps the roof in repair.\n84 Comments\nGood read.\nPage 1 of 9\nNext"
citation:
  gap: false
  source: "The tenant pays the rent on the first day of each month.\nThe landlord keeps the roof in repair.\nSee page 3 of 12 in the survey.\n"
scores:
  gap: false
  source: "Quality\n4 / 5\nValue\n3 / 5\n"
numbers:
  gap: false
  source: "The tenant pays the rent on the first day of each month.\nThe landlord keeps the roof in repair.\n\f12.5 | 14.1 | -3.2% | (4.0) | $18\n12.5 | 14.1 | -3.2% | (4.0) | $18\n12.5 | 14.1 | -3.2% | (4.0) | $18\n12.5 | 14.1 | -3.2% | (4.0) | $18\n12.5 | 14.1 | -3.2% | (4.0) | $18\n\fThe keys are returned on the last day.\nSigned by both parties in Leeds.\n"
hashes:
  gap: false
  source: "The tenant pays the rent on the first day of each month.\nThe landlord keeps the roof in repair.\n\f9f86d081884c7d659a2feaa0c55ad015  ./a_1.tar.gz\nQWxhZGRpbjpvcGVu+c2VzYW1l/==\n9f86d081884c7d659a2feaa0c55ad015  ./a_1.tar.gz\nQWxhZGRpbjpvcGVu+c2VzYW1l/==\n9f86d081884c7d659a2feaa0c55ad015  ./a_1.tar.gz\nQWxhZGRpbjpvcGVu+c2VzYW1l/==\n\fThe keys are returned on the last day.\nSigned by both parties in Leeds.\n"
source code:
  gap: false
  source: "if (a ^ ~b) { x[i] |= m; } else { y = ~z ^ q; }\nwhile (p && !q) { p = p->n; }\n"
whole contents:
  gap: false
  source: "Lease\n\nContents\n1. Rent ..... 1\n2. Notice ..... 2\n3. Late fees ..... 3\n\n1. Rent\nThe tenant pays the rent on the first day of each month.\nThe landlord keeps the roof in repair.\n2. Notice\nEither party may end the lease with notice in writing.\nThe deposit is held in a separate account.\n3. LATE FEES\nNone are due.\n"
box contents:
  gap: false
  source: "Contents\n1. Oak top\n2. Four legs\n3. Screws\n\nAssemble on a rug."
annex comes:
  gap: false
  source: "The tenant pays the rent on the first day of each month.\nThe landlord keeps the roof in repair.\nThe fees are set out in Annex B.\n\nAnnex B: Fees\nNone are due.\n"
annex of a law:
  gap: false
  source: "The tenant pays the rent on the first day of each month.\nThe landlord keeps the roof in repair.\nThe grounds are listed in Schedule 2 to the Housing Act.\n"
exhibit form:
  gap: false
  source: "The tenant pays the rent on the first day of each month.\nThe landlord keeps the roof in repair.\nGuests sign a form like that attached as Exhibit A.\n"
tax form:
  gap: false
  source: "Report this income on your return; see Schedule C (Form 1040).\n"
continuation comes:
  gap: false
  source: "The tenant pays the rent on the first day of each month.\nThe landlord keeps the roof in repair.\nContinued on next page\n\fEither party may end the lease with notice in writing.\nThe deposit is held in a separate account.\n"
to be continued:
  gap: false
  source: "Episode 3\nThe tenant pays the rent on the first day of each month.\nThe landlord keeps the roof in repair.\nTo be continued..."
no full stop:
  gap: false
  source: Hi. Please book a table for four people at the usual place tomorrow
signature:
  gap: false
  source: "The tenant pays the rent on the first day of each month.\nThe landlord keeps the roof in repair.\nKind regards\nAnn Lee\nSent from my phone"
total row:
  gap: false
  source: "id,name,city,sum\n1,Ann,Leeds,4\n2,Bo,York,9\n3,Cy,Hull,2\nTotal,15"
