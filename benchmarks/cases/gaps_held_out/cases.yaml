# Model-written and model-labelled, without sight of the code.
metered column:
  gap: true
  source: 'Why the cider boom went flat

    For ten years the orchards of Hale Vale could not plant fast enough. Then three presses closed in one winter, and growers began asking who was to blame.


    You''ve used all 3 of your free articles this month. See plans'
fetch cap:
  gap: true
  source: 'Installing the Brook heat pump

    Set the outdoor unit on a level pad at least 30 cm from the wall. Connect the flow and return pipes, then flush the circuit. Before switching on, set the

    <system>Response exceeded 8000 tokens and was shortened.</system>'
bucket listing:
  gap: true
  source: <ListBucketResult><Name>survey-photos</Name><MaxKeys>2</MaxKeys><IsTruncated>true</IsTruncated><Contents><Key>2023/plot-01.jpg</Key></Contents><Contents><Key>2023/plot-02.jpg</Key></Contents></ListBucketResult>
fax short:
  gap: true
  source: 'FAX from Lorne Solicitors to Abbot Homes

    Pages including cover: 6

    Re: sale of 2 Weir Cottages

    Our client''s replies to your enquiries follow this sheet.


    *** RECEIVE REPORT ***

    Pages received: 1

    Result: line disconnected'
region block:
  gap: true
  source: 'Channel Nine Valleys

    We''re sorry. This content isn''t available where you are. Because of licensing rules we cannot show our articles to visitors from your country at the moment. We are working on it and value your interest.'
consent wall:
  gap: true
  source: 'Before you continue to The Daily Lantern

    We and our 214 partners use cookies to store information on your device, measure audiences and personalise advertising. Make a choice to go on to the article.

    Accept all

    Reject all

    Manage options'
cid text:
  gap: true
  source: 'Insurance schedule, policy HM-20418

    Insured: Tobias Wren

    What is covered

    (cid:44)(cid:81)(cid:3)(cid:87)(cid:75)(cid:72)(cid:3)(cid:72)(cid:89)(cid:72)(cid:81)(cid:87)

    Excess

    (cid:20)(cid:24)(cid:19)(cid:3)(cid:83)(cid:72)(cid:85)'
dataframe:
  gap: true
  source: ">>> print(sales)\n        date    shop  amount\n0 2024-01-01  Denby   412.0\n1 2024-01-01  Marlow  380.5\n..       ...     ...     ...\n728 2024-12-30  Denby  509.0\n729 2024-12-30  Marlow 611.2\n\n[730 rows x 3 columns]"
large diff:
  gap: true
  source: 'Pull request 77: move billing to the new queue

    3 files changed

    README.md +1 -1

    - Jobs run from cron.

    + Jobs run from the queue.

    billing/worker.py +1,904 -622

    Large diffs are not rendered by default.

    billing/retry.py +840 -12

    Load diff'
thread part:
  gap: true
  source: 'Nell Okoro @nellbuilds

    We shut our startup last week. Here are the mistakes that did it. 1/9


    Nell Okoro @nellbuilds

    First, we hired a sales team before anyone had renewed. 2/9


    Nell Okoro @nellbuilds

    The second was worse. 3/9'
encrypted pdf:
  gap: true
  source: 'Processing upload bundle, 2 files

    cover_letter.pdf: Dear Ms Quill, please find our audited accounts for 2023, which answer each of your questions. Yours, D. Harp.

    accounts_2023.pdf: the document is password protected; no text was extracted.'
forgot file:
  gap: true
  source: 'From: Sam Ure

    To: Lia Benn

    Subject: Signed contract

    Attachments: (none)


    Hi Lia,

    I''ve attached the signed contract with my changes marked in red. Please read the new clause on notice and let me know if you can accept it.

    Sam'
curl closed:
  gap: true
  source: '$ curl https://data.example/tides.txt

    Tide table, Selwick, November

    01 Nov high 04:12 low 10:30

    02 Nov high 04:58 low 11:14

    03 Nov high 05:41 low 11:59

    curl: (18) transfer closed with 1840 bytes remaining to read'
template shell:
  gap: true
  source: 'Brightway Homes

    Buy | Rent | Sell | Contact

    {{ listing.title }}

    Price: {{ listing.price }}

    Bedrooms: {{ listing.beds }}

    About this property

    {{ listing.description }}

    Book a viewing with {{ agent.name }}

    © Brightway Homes 2024'
chat history:
  gap: true
  source: '#ops-incident

    Messages older than 90 days are hidden on your current plan.

    Ravi 09:14: So we go with the second option above?

    Elke 09:15: Yes, with the limits Tom listed.

    Ravi 09:17: OK, I''ll roll it out after lunch.'
contents promise:
  gap: true
  source: 'Volunteer handbook

    Contents: 1 Welcome, 2 Shifts, 3 Safety, 4 Expenses, 5 Complaints


    1 Welcome

    Thank you for joining the food bank. Your mentor will meet you on your first day.


    2 Shifts

    Shifts last three hours and are booked a week ahead.'
find denied:
  gap: true
  source: '$ grep -r "retention" /srv/policies

    /srv/policies/general/mail.txt: retention is two years

    grep: /srv/policies/legal: Permission denied

    grep: /srv/policies/hr: Permission denied

    /srv/policies/general/chat.txt: retention is 90 days'
voicemail:
  gap: true
  source: 'Voicemail from Dr Amory''s office, 48 seconds

    Hello, this is a message for Mr Lisle about your results. The doctor would like you to [inaudible] before [inaudible] and to stop taking the [inaudible]. Please ring us on [audio cuts out]'
folio jump:
  gap: true
  source: 'The committee then inspected the drains, which were found in good order. It was resolved that the

    - 14 -


    horses, and the matron was thanked for her trouble. The accounts for the laundry were then read and approved without comment.

    - 17 -'
workbook sheets:
  gap: true
  source: 'Workbook: budget_2025.xlsx

    Sheets: Summary, Salaries, Capital, Grants

    Only the first sheet was imported.


    Summary

    Income, 1,240,000

    Spending, 1,195,000

    Surplus, 45,000

    Note, the breakdown by post is on the Salaries sheet'
teaser snippet:
  gap: true
  source: 'Cold frames for beginners

    Posted in Gardening by Wyn Arley

    A cold frame can add six weeks to your season, and you can build one from an old window in an afternoon. The most important thing to get right is the […]

    Continue reading →'
html cut:
  gap: true
  source: <article><h1>Recall of Tumble cots</h1><p>Owners should stop using these models at once.</p><table><tr><th>Model</th><th>Batch</th></tr><tr><td>Tumble Mini</td><td>2207</td></tr><tr><td>Tumble Plus</td><td class="ba
graphql partial:
  gap: true
  source: '{"data":{"account":{"name":"Fenwick Tools","owner":"Ada Rusk","invoices":null,"payments":null}},"errors":[{"message":"Upstream billing service unavailable","path":["account","invoices"]},{"message":"Deadline exceeded","path":["account","payments"]}]}'
maintenance:
  gap: true
  source: 'Ledgerly Help Centre

    We''ll be right back

    Our help articles are offline while we upgrade our systems. We expect to return by 06:00 UTC. Your data is safe and there is nothing you need to do. Thanks for bearing with us.

    Status page'
withheld:
  gap: true
  source: 'Response to records request 24-118

    Memo, 3 April: The inspector visited the quarry and met the manager. Her findings begin below.


    [Pages 2 to 7 withheld in full under exemption 5]


    Copies to: Director, Legal Office, Regional file.'
count mismatch:
  gap: true
  source: 'Unpaid invoices for Norr Cycles

    Found 11 invoices, worth 9,480.00 in all.


    INV-301, due 4 January, 620.00

    INV-318, due 19 January, 1,150.00

    INV-322, due 2 February, 275.00

    INV-340, due 16 February, 810.00

    and 7 others'
killed job:
  gap: true
  source: 'Auditing dependencies in 18 packages

    [1/18] web-front: no known problems

    [2/18] auth-core: 2 advisories, both low

    [3/18] image-resize: no known problems

    [4/18] mailer: scanning

    Command timed out after 120 seconds and was stopped.'
mail headers only:
  gap: true
  source: 'From: Hana Voss

    To: Claims desk

    Date: 9 October 2024 14:02

    Subject: Full account of the flood damage

    Size: 2.4 MB


    This message has not been downloaded from the server. Connect to a network and tap here to fetch it.'
ends on colon:
  gap: true
  source: 'Dear Mr Pask,

    Thank you for your application to extend the kitchen at 9 Lark Rise. The planning committee considered it on 2 July and is willing to grant permission, provided that you meet each of the following conditions:

    '
chunk two:
  gap: true
  source: '[document: staff_pension_rules.docx, chunk 3 of 12]

    A member who leaves before two years of service may take a refund of contributions. A member with longer service keeps a deferred pension, which rises each year in line with prices.'
torn letter:
  gap: true
  source: 'Transcription of a letter, 1911

    Dear Edwin, the ship sails on the ninth and I have left the money with [paper torn; about eight lines lost] which you must on no account tell Mother. Write to me at the usual place.

    Your sister, Clara'
japanese paywall:
  gap: true
  source: '青葉町の老舗旅館、来春に閉館へ

    創業百二十年の旅館「松風荘」が来年三月で営業を終えることが分かった。後継者の不在に加え、建物の老朽化が進んでいたという。五代目の主人は取材に対し、決断のきっかけは昨年の台風だったと明かした。町の観光協会によると、町内の宿泊施設はこの十年で半分に減っており、跡地の利用をめぐっては…


    この記事は有料会員限定です。残り1840文字。

    会員登録して続きを読む｜ログインはこちら｜料金プランを見る'
polish results:
  gap: true
  source: 'Wyniki wyszukiwania: przetargi drogowe

    1. Remont ulicy Lipowej w Borowie, termin 12 maja

    2. Budowa ronda przy dworcu, termin 19 maja

    3. Chodnik w Starej Woli, termin 2 czerwca

    Wyświetlono 3 z 148 wyników. Następna strona »'
french attachment:
  gap: true
  source: 'Objet : Devis pour la toiture

    Bonjour Madame Orsel,

    Vous trouverez tous les montants dans le devis ci-joint.

    Cordialement, Luc Ferrand


    [La pièce jointe devis.pdf dépassait la taille autorisée et a été supprimée par le serveur.]'
bin days:
  gap: false
  source: Bin collections change on 1 April. Recycling will be taken every Tuesday and general waste every second Friday. Put bins at the kerb by seven in the morning. Garden waste collections remain on Mondays and cost £40 a year.
resignation:
  gap: false
  source: 'Dear Ms Thorne,

    I am resigning as stock controller, and my last day will be 28 November. I will write handover notes and train whoever follows me. Thank you for six happy years at the depot.

    Yours sincerely,

    Milo Garrick'
git status:
  gap: false
  source: "$ git status\nOn branch fix-rounding\nYour branch is up to date with 'origin/fix-rounding'.\n\nChanges to be committed:\n  modified:   prices/round.py\n  modified:   tests/test_round.py\n  new file:   docs/rounding.md"
parcel json:
  gap: false
  source: '{"parcel":"TR88120","status":"delivered","events":[{"at":"2024-08-01T09:00","what":"collected"},{"at":"2024-08-01T21:30","what":"sorted"},{"at":"2024-08-02T11:12","what":"delivered"}],"signed_by":"K. Ebbs","weight_kg":1.4}'
match report:
  gap: false
  source: 'Denby Rovers 2, Marlow Town 1

    A late header from Kit Sallow gave Rovers their first win of the season. Town had led through a penalty, but Obi Lake levelled just after the break. The result lifts Rovers to ninth. Attendance: 1,204'
faq:
  gap: false
  source: 'Common questions

    Can I bring a dog?

    Yes, on a lead, in all fields except the one by the lake.

    Are fires allowed?

    Only in the raised pits that we provide.

    When is check-in?

    From two in the afternoon until eight in the evening.'
rota csv:
  gap: false
  source: 'day,opening,closing,on_call

    Monday,Asha,Ben,Carys

    Tuesday,Ben,Carys,Dov

    Wednesday,Carys,Dov,Asha

    Thursday,Dov,Asha,Ben

    Friday,Asha,Carys,Dov

    Saturday,Ben,Dov,Carys

    Sunday,Carys,Asha,Ben

    Bank holiday,Dov,Ben,Asha'
invite:
  gap: false
  source: 'Invitation: Quarterly safety review

    When: Tuesday 15 October, 10:00 to 11:00

    Where: Room 2B

    Organiser: Freya Lund

    Guests: Omar Said, Pia Kroll

    We will go through the two near misses in the yard and agree a new route for forklifts.'
short nda:
  gap: false
  source: 'Confidentiality undertaking

    1. The visitor will keep secret everything seen in the workshop.

    2. No photographs may be taken.

    3. This undertaking lasts for three years from today.

    Signed at Denby on 4 March 2024 by Lena Marsh, visitor.'
deploy log:
  gap: false
  source: '12:00:01 pulling image shop:4.1

    12:00:19 starting 3 replicas

    12:00:31 replica a healthy

    12:00:33 replica b healthy

    12:00:34 replica c healthy

    12:00:35 traffic switched to the new version

    12:00:36 deployment complete'
encyclopedia:
  gap: false
  source: Lake Orrin is a glacial lake in the Hale uplands. It is four kilometres long and reaches a depth of 61 metres. The lake supplies drinking water to Denby and holds a rare population of char. Motor boats have been banned since 1974.
poem:
  gap: false
  source: 'Low Tide


    The boats lie down on their sides to sleep,

    the gulls walk out where the bay was deep,

    a boy with a bucket, a dog with a stone,

    and the sea gone off for a while on its own.

    By supper it''s back, and it covers the sand,

    and we all go home.'
cli help:
  gap: false
  source: "Usage: thumb [OPTIONS] FILE\n\nMake a small copy of a picture.\n\nOptions:\n  -w, --width N   width in pixels\n  -o, --out PATH  where to write the copy\n  -q, --quiet     print nothing\n  -h, --help      show this message and exit"
away reply:
  gap: false
  source: 'Subject: Automatic reply: Budget meeting


    I am away until Monday 22 July and will not be reading mail. For purchase orders, contact Jude Farrow in finance. Everything else I will answer when I am back.


    Rhea Callow

    Finance Manager'
postmortem:
  gap: false
  source: 'Incident summary

    Checkout was slow for 25 minutes on 6 May because an index was dropped during a migration. We rebuilt the index and response times recovered. No orders were lost. Migrations now need a second reviewer.'
flat listing:
  gap: false
  source: 'Two-bedroom flat, Quay Street

    £950 a month, unfurnished

    A bright second-floor flat with a view of the harbour, gas heating and a shared bicycle store. Five minutes on foot from the station. Available from 1 June.

    Deposit: £1,095'
school note:
  gap: false
  source: 'Dear parents,

    Year 4 will visit Fell Top farm on 18 June. The coach leaves at nine and returns by three. Children need boots, a coat and a packed lunch. The parents'' association is covering the cost.

    Mr Idris, class teacher'
html whole:
  gap: false
  source: <html><head><title>Contact</title></head><body><h1>Contact Moss Garage</h1><p>We are at 3 Forge Lane, Denby, and open on weekdays from eight to six.</p><p>Courtesy cars are free when booked ahead.</p></body></html>
nutrition:
  gap: false
  source: 'Oat and honey bar, 40 g

    Ingredients: oats, honey, sunflower oil, almonds, salt.

    Per bar: energy 172 kcal, fat 7 g, carbohydrate 23 g, sugars 9 g, protein 4 g, salt 0.1 g.

    Contains nuts and gluten. Store in a cool, dry place.'
standup:
  gap: false
  source: 'Stand-up, Wednesday

    Ana: finished the export screen, starting on filters today

    Bo: reviewing Ana''s branch, then upgrading the database driver

    Cy: interviewing two candidates this afternoon

    Blockers: none

    Next stand-up: Thursday 9:30'
swedish notice:
  gap: false
  source: 'Information till boende

    Tvättstugan målas om måndagen den 3 juni och är stängd hela dagen. Bokade tider flyttas till tisdagen. Vi ber er att ta bort era saker från hyllorna senast på söndag kväll.

    Vänliga hälsningar, styrelsen'
spanish recipe:
  gap: false
  source: 'Pan con tomate

    Tueste cuatro rebanadas de pan de pueblo. Frote cada una con un diente de ajo y con medio tomate maduro. Añada un buen chorro de aceite de oliva y una pizca de sal. Sirva enseguida, mientras el pan sigue caliente.'
russian notice:
  gap: false
  source: 'Уважаемые читатели!

    С первого июня библиотека переходит на летний график. Мы работаем с понедельника по пятницу с десяти до восемнадцати часов. Срок возврата всех книг продлён до сентября.

    Администрация библиотеки'
pagination docs:
  gap: false
  source: 'Paging through results

    Each response holds up to 50 items. When has_more is true, pass next_cursor in your next request. When it is false you have everything. Cursors expire after ten minutes, after which you must start again.'
paywall story:
  gap: false
  source: 'Lantern drops its paywall

    Readers of the Daily Lantern will no longer meet the words "subscribe to continue reading". The paper said on Monday that donations now cover its costs. All articles, including the archive, are free from today.'
all reviews:
  gap: false
  source: 'Reviews of Kite Florist

    Showing 1-3 of 3

    Jo: The roses lasted two weeks and smelled wonderful.

    Emeka: Delivered on time, with a handwritten card.

    Signe: A little dear, but the best in town.

    Write a review | Back to top'
access log:
  gap: false
  source: 'Requests between 09:00 and 09:01, complete

    09:00:04 GET /index.html 200 5120

    09:00:11 GET /favicon.ico 404 Not Found

    09:00:30 GET /admin 403 Forbidden

    09:00:52 GET /prices.html 200 8804

    4 requests, 2 errors, 1 visitor'
sql truncate:
  gap: false
  source: '-- Nightly reset of the staging tables

    BEGIN;

    TRUNCATE TABLE staging_orders;

    INSERT INTO staging_orders SELECT * FROM orders WHERE placed_on = CURRENT_DATE;

    UPDATE job_state SET last_run = now() WHERE job = ''staging'';

    COMMIT;'
attachment present:
  gap: false
  source: 'From: Ola Brisk

    Subject: Door times


    Hi Ted, the new times are attached.

    Ola


    --- Attachment: times.txt ---

    Front door: unlocked 07:00 to 19:00

    Loading bay: unlocked 06:00 to 14:00

    Roof door: always locked

    --- End of attachment ---'
continued joined:
  gap: false
  source: 'Pier repairs approved

    The council will spend £2m on the pier, starting in October.

    (Continued on page 6)


    Pier repairs (continued from page 1)

    The work will take a year, and the café will stay open throughout. Traders welcomed the decision.'
quote elision:
  gap: false
  source: The reviewer called the play "a slow, strange […] and finally joyful evening", and I agree. The first act drags, but the second repays the wait, and Ines Marlo is superb as the lighthouse keeper. It runs until 9 March. Go and see it.
masked card:
  gap: false
  source: 'Payment received

    Thank you, Mr Denholm. We have taken £72.00 from your card **** **** **** 4417 for your yearly membership. This is instalment 1 of 1, so nothing further is due. Your membership now runs until 30 April 2026.'
progress dots:
  gap: false
  source: 'Loading configuration... done

    Loading plugins... done

    Checking disk 1 of 2... clean

    Checking disk 2 of 2... clean

    Rebuilding search index... done

    Summary: 2 disks checked, 0 errors, 0 files skipped, 0 records missing.'
cookie banner:
  gap: false
  source: 'We use cookies. Accept | Decline

    Sign in | Register


    How to bleed a radiator

    Turn the heating off and let it cool. Hold a cloth under the valve and open it a quarter turn. When water replaces the hiss of air, close it again. That''s all there is to it.'
french resolved:
  gap: false
  source: 'Bonjour Paul,

    Hier, le site affichait « Erreur 503, service indisponible » pendant vingt minutes. La cause était un disque plein. Nous l''avons remplacé et tout fonctionne de nouveau. Aucune donnée n''a été perdue.

    Bonne journée, Inès'
removed post:
  gap: true
  source: "Home > Guides > Rewiring a narrowboat\nWe looked everywhere, but the page you wanted isn't here. Its author may have moved or deleted it.\nTry a search, or go back to the front page.\nPopular: Stoves | Moorings | Paint"
