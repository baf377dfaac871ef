# Model-written and model-labelled, without sight of the code.
harbour news:
  gap: true
  source: 'Harbour board votes to dredge

    By Ina Corvell

    The Selwick harbour board agreed on Monday to deepen the east channel, ending a six-year quarrel with trawler owners. But the price surprised many.


    The rest of this story is for members. Join for £3 a month.'
build output:
  gap: true
  source: '$ make release

    Compiling ledger/core.c

    Compiling ledger/index.c

    Compiling ledger/io.c

    ... 1,482 lines omitted ...

    ld: undefined reference to ''flush_journal''

    collect2: error: ld returned 1 exit status

    make: *** [release] Error 1'
customer api:
  gap: true
  source: '{"customers":[{"id":"c_811","name":"Orla Finch","plan":"team"},{"id":"c_812","name":"Bram Teller","plan":"solo"},{"id":"c_813","name":"Yuna Prell","plan":"team"}],"has_more":true,"next_cursor":"c_813","object":"list"}'
supply contract:
  gap: true
  source: '4. Delivery

    The Supplier shall deliver the goods to the Buyer''s depot within ten working days of each order. Risk passes on unloading.

    5. Defects

    Where the Buyer finds a defect within thirty days, the Supplier shall, at its own cost and without'
gateway:
  gap: true
  source: '504 Gateway Time-out

    The server at archive.tarnlibrary.example did not answer in time. This is usually temporary, so please try again in a few minutes.

    Request ID: 7fa2-91bc-004e

    Edge node: north-3

    Time: 2024-03-11 09:14:22 UTC'
app shell:
  gap: true
  source: <html><head><title>Quarterly results | Vennor Group</title><link rel="stylesheet" href="/app.css"></head><body><noscript>Turn on JavaScript to use this site.</noscript><div id="root"></div><script src="/main.8c1.js"></script></body></html>
roof survey:
  gap: true
  source: 'Roof survey, 14 Alder Row

    The slates on the north slope are sound and the ridge is well bedded.

    Page 1 of 4

    The gutters leak at two joints above the kitchen.

    Page 2 of 4

    In total we estimate repairs at £8,400. Signed, T. Marrow.

    Page 4 of 4'
stripped quote:
  gap: true
  source: 'From: Dela Ruiz

    To: Purchasing

    Subject: Revised prices


    Hello, all the new prices are in the spreadsheet. Please check them before Friday.

    Dela


    [The mail gateway removed prices_2025.xlsm because this file type is not permitted.]'
deed scan:
  gap: true
  source: 'DEED OF GIFT

    I, Martha Ellwood of Crane Lane, give to my nephew the field known as

    l1;:'' ,,rn# w~v ii|l ..%e t/h ;;o0 r^^a

    _-; mm1| ¬¬ c,.: fl'''' 8&s ,,i

    provided that he pays the sum of [illegible] each year to [illegible].'
order rows:
  gap: true
  source: 'order_id | customer | total

    10441 | Pell Bakery | 212.40

    10442 | Norr Cycles | 88.00

    10443 | Ash Dental | 1,040.15

    10444 | Kite Florist | 63.90

    10445 | Moss Garage | 410.00


    Showing 1-5 of 2,318 orders. Previous | Next'
bot check:
  gap: true
  source: 'www.brindlemarket.example

    One moment while we make sure you are a person.

    Tick the box below to go on. The site needs to review the security of your connection before the page can be shown.

    Reference: 88c1f02ab7

    Privacy · Help'
sensor json:
  gap: true
  source: '{"station":"Fell Top","unit":"celsius","readings":[{"time":"06:00","value":3.1,"ok":true},{"time":"07:00","value":3.8,"ok":true},{"time":"08:00","value":5.2,"ok":true},{"time":"09:00","value":6.0,"ok":true},{"time":"10:00","val'
five steps:
  gap: true
  source: 'Winterising your boat takes these five steps.


    1. Drain the fresh water tank and leave every tap open so that frost cannot split the pipes.

    2. Change the engine oil while it is warm and fit a new filter.

    3. Take the battery home and charge it monthly.'
board call:
  gap: true
  source: '[00:02:10] Mira: Let''s move on to the warehouse lease.

    [00:02:18] Jon: The landlord has made us two offers.

    [recording lost from 00:02:25 to 00:19:40]

    [00:19:41] Mira: Good, so we all agree on that one.

    [00:19:48] Jon: I''ll tell him today.'
journal preview:
  gap: true
  source: 'Salt tolerance in coastal barley

    R. Okonde, L. Vash

    Abstract: We grew twelve barley lines at three salinities and found two that kept their yield.


    Your institution has no access to the full text.

    Buy PDF, €39 | Rent for 48 hours | Sign in'
clipped newsletter:
  gap: true
  source: 'Allotment Society, April letter

    The water goes back on this Saturday. Seed potatoes can be collected from the hut between ten and noon. The committee has also settled the new plot rents.


    [Message clipped] View entire message'
file reader:
  gap: true
  source: 'read_file config/routes.py

    1 from app import router

    2 from app.views import home, basket

    3

    4 router.add(''/'', home)

    5 router.add(''/basket'', basket)


    (Lines 1-5 of 340 returned. Call again with offset=5 to get the remainder.)'
annex heading:
  gap: true
  source: 'Service agreement

    The Contractor will clean the premises listed in Annex A at the rates in Annex B. Both annexes follow the signatures.

    Signed: P. Loam, H. Strand


    ANNEX A: PREMISES

    Mill House; the Gate Lodge.


    ANNEX B: RATES

    '
image pages:
  gap: true
  source: '--- page 1 ---

    Fire inspection of Dunmere School, carried out on 4 May. The findings and required actions are on the next two pages.

    --- page 2 ---


    --- page 3 ---


    --- page 4 ---

    All the above actions must be finished by 30 June.'
wiki login:
  gap: true
  source: 'Corvid Systems Wiki

    Log in to view "Incident review: payment outage"

    Work email

    Password

    Keep me logged in

    Continue with single sign-on

    Forgotten your password? Ask the space owner if you think you should be able to see this page.'
forum replies:
  gap: true
  source: 'Boiler loses pressure overnight

    hob_nail: It falls from 1.5 to 0.4 bar by morning and I see no leak. Any ideas?

    wrenna: Look at the relief pipe outside first.

    hob_nail: That''s dry, I checked it twice.


    Load 27 more replies'
search shards:
  gap: true
  source: '{"took":30004,"timed_out":true,"_shards":{"total":12,"successful":7,"failed":5},"hits":[{"title":"Pump maintenance schedule","site":"Eastfield","year":2022},{"title":"Pump failure report","site":"Norby","year":2023}]}'
starts midway:
  gap: true
  source: 'and therefore cannot be recovered from the tenant, as the tribunal explained above.


    38. The charge for the lift is a different matter. We find it reasonable.

    39. The application is allowed in part. Each side bears its own costs.

    Judge A. Renwick'
rate limited export:
  gap: true
  source: 'Exporting tickets for project HELM

    Batch 1: 100 tickets saved

    Batch 2: 100 tickets saved

    Batch 3: HTTP 429 Too Many Requests

    Batch 3, retry: HTTP 429 Too Many Requests

    Giving up. 200 of 760 tickets were written to helm.csv.'
dashboard loading:
  gap: true
  source: 'Fleet overview

    Home | Vehicles | Drivers | Reports


    Vehicles on the road

    Loading…


    Fuel used this week

    Loading…


    Open maintenance jobs

    Loading…


    © 2024 Trundle Logistics Ltd. All rights reserved. Terms | Privacy | Support'
syslog drops:
  gap: true
  source: 'Jun 3 02:11:04 gate1 sshd[811]: accepted key for deploy

    Jun 3 02:11:09 gate1 billing[920]: starting nightly run

    Jun 3 02:11:39 gate1 journald[301]: Suppressed 9412 messages from billing.service

    Jun 3 02:11:40 gate1 billing[920]: exit code 3'
stock csv:
  gap: true
  source: 'sku,description,warehouse,quantity,unit_price

    A-100,Brass hinge 50mm,Leeside,420,1.85

    A-101,Brass hinge 75mm,Leeside,310,2.40

    A-102,Steel bolt M8,Harrow Park,9000,0.12

    A-103,Steel bolt M10,Harrow Park,6400,0.18

    A-104,Galvanised bra'
policy sections:
  gap: true
  source: 'Travel policy

    1. Scope

    This policy covers all staff and contractors.

    2. Booking

    Book through the office at least a week ahead.

    6. Claims

    Send receipts within a month. The hotel limits in section 4 apply.

    7. Review

    The policy is reviewed yearly.'
statement overleaf:
  gap: true
  source: 'Wexcombe Savings, statement for March

    Opening balance 2,140.00

    02 Mar Grocer -54.20

    05 Mar Salary +1,900.00

    07 Mar Rent -850.00

    09 Mar Water rates -31.00

    Balance carried forward 3,104.80

    Transactions continue overleaf'
book sample:
  gap: true
  source: 'The ferryman would not take her coin. He looked at the far bank, where the lamps were going out one by one, and told her that her brother had crossed that same morning.


    You have reached the end of this free sample. Buy The Low Water to keep reading.'
missing table:
  gap: true
  source: 'Laboratory report 5521

    Four samples of well water were tested for nitrate and lead. The results are as follows:


    [table could not be converted]


    Samples marked with a star exceed the legal limit, and those wells should not be used.'
german paper:
  gap: true
  source: 'Stadtrat beschließt neues Hallenbad

    Nach langer Debatte hat der Rat von Oberlinden dem Neubau zugestimmt. Für die Anwohner hat das Folgen, mit denen kaum jemand gerechnet hat.


    Jetzt mit einem Plus-Abo weiterlesen. Schon Abonnent? Hier anmelden.'
french lease:
  gap: true
  source: 'Contrat de location

    Le locataire verse un loyer mensuel de 720 euros, payable le cinq de chaque mois. Le bailleur prend en charge les grosses réparations. Les conditions de résiliation figurent à la page suivante.

    Page 1 sur 5'
spanish error:
  gap: true
  source: 'Sede electrónica de Valdeloma

    No hemos podido cargar el documento solicitado. Su sesión ha caducado por inactividad. Vuelva a identificarse para consultar la resolución de su expediente.

    Volver al inicio | Ayuda | Aviso legal'
dutch minutes:
  gap: true
  source: 'Notulen van de ledenvergadering

    De voorzitter opent de vergadering om acht uur. De penningmeester meldt een tekort van 3.200 euro over het afgelopen jaar. Na een lange discussie besluiten de leden dat de contributie met ingang van'
library hours:
  gap: false
  source: Tarn Library will open late on Thursdays from 5 September. The reading room and computers will be available until nine, while the children's floor closes at six as usual. Books can be returned at any hour through the slot by the side door.
lunch mail:
  gap: false
  source: 'From: Petra Holm

    To: Design team

    Subject: Friday lunch


    Hi all,

    I have booked a table for eight at the Copper Pot at half past twelve. Tell me by Wednesday if you want the vegetarian menu. The company is paying.


    Thanks,

    Petra'
test run:
  gap: false
  source: '$ pytest tests/

    collected 42 items

    tests/test_basket.py .............. [ 33%]

    tests/test_prices.py .............. [ 66%]

    tests/test_stock.py .............. [100%]

    ================ 42 passed in 1.92s ================'
weather json:
  gap: false
  source: '{"place":"Skerry Point","date":"2024-10-02","forecast":{"morning":"fog","afternoon":"sunny spells","evening":"light rain"},"high_c":14,"low_c":8,"wind":{"direction":"SW","speed_kmh":22},"warnings":[],"status":"ok"}'
soup:
  gap: false
  source: 'Lentil soup

    Ingredients: 200 g red lentils, one onion, two carrots, a litre of stock, a lemon.

    1. Soften the chopped onion and carrots in oil.

    2. Add lentils and stock and simmer for twenty minutes.

    3. Blend and season with lemon.

    Serves four'
invoice:
  gap: false
  source: 'INVOICE 2291

    Garrow Joinery, 8 Quay Street

    Billed to: Mrs L. Anand

    Oak shelves, 3 at 60.00: 180.00

    Fitting, 2 hours at 45.00: 90.00

    Subtotal 270.00

    VAT 54.00

    Total due 324.00

    Payment within 14 days by bank transfer, quoting the invoice number'
backup log:
  gap: false
  source: '2024-05-01 01:00:00 INFO backup started for volume accounts

    2024-05-01 01:03:12 INFO copied 8,114 files, 2.3 GB

    2024-05-01 01:04:40 INFO checksums verified

    2024-05-01 01:04:41 INFO backup finished with exit code 0'
kettle page:
  gap: false
  source: 'Home > Kitchen > Kettles

    Norla 1.5 litre kettle, £34

    Brushed steel, with a washable scale filter and a base that stores the cord. Boils one cup in fifty seconds. Two-year guarantee.

    In stock | Add to basket

    About us | Delivery | Contact'
club minutes:
  gap: false
  source: 'Rowing club committee, 12 June

    Present: Ade, Finn, Greta.

    1. The May minutes were approved.

    2. Two new pairs of oars will be bought for £900.

    3. The regatta is fixed for 17 August.

    There being no other business, the meeting closed at 20:15.'
support chat:
  gap: false
  source: 'Customer: My parcel went to my old address.

    Agent: Sorry about that. I have sent a replacement to 4 Birch Close, due on Tuesday.

    Customer: Do I pay anything?

    Agent: No, it is free.

    Customer: Great, thanks.

    Agent: You''re welcome. Goodbye!'
release notes:
  gap: false
  source: 'Quillpad 3.2

    Added

    - Export of notes to Markdown

    - A dark theme for the sidebar

    Fixed

    - The cursor no longer jumps after pasting a link

    - Reminders respect daylight saving time

    Removed

    - Support for the old sync protocol'
bridge news:
  gap: false
  source: 'Footbridge reopens

    The footbridge over the Wend reopened on Sunday after four months of repairs. Engineers replaced the deck and both handrails for £210,000. "It saves me twenty minutes each way," said Colm Reedy, the first to cross.'
python helper:
  gap: false
  source: "def median(values):\n    \"\"\"Return the middle value of a list of numbers.\"\"\"\n    ordered = sorted(values)\n    mid = len(ordered) // 2\n    if len(ordered) % 2:\n        return ordered[mid]\n    return (ordered[mid - 1] + ordered[mid]) / 2"
sql regions:
  gap: false
  source: "select region, count(*) as shops, sum(staff) as staff from shops group by region;\n region | shops | staff\n--------+-------+------\n North | 12 | 140\n South | 9 | 101\n East | 4 | 38\n West | 7 | 77\n(4 rows)"
job advert:
  gap: false
  source: 'Baker wanted at Pell Bakery

    We need an experienced bread baker for five early shifts a week, starting at four. Pay is £15 an hour with 28 days of holiday. Bring a short CV to the shop before 20 March and ask for Noor.'
clinic note:
  gap: false
  source: 'Seen 8 February. Patient reports a sore right ankle after slipping on stairs. Mild swelling, able to bear weight, no bony tenderness. Impression: sprain. Advised rest, ice and a support bandage. Return in two weeks if no better.

    Dr E. Sole'
pool rules:
  gap: false
  source: 'Pool rules

    Shower before entering the water. Children under eight must swim with an adult. Diving is allowed at the deep end only. No glass may be brought to the poolside. Leave the water at once when the lifeguard whistles three times.'
train booking:
  gap: false
  source: 'Your booking is confirmed

    Reference: KX48PL

    Depart Marlow Cross 08:42, 3 July

    Arrive Denby Sands 11:05

    Coach C, seat 41

    Passenger: Ivo Brandt

    Paid: £38.50 by card

    Show this message to the guard. Have a pleasant journey.'
tent review:
  gap: false
  source: Four stars. I used this tent for nine nights on the coast path and it stayed dry through two storms. It goes up in five minutes. The pegs bend easily, so buy better ones, but otherwise I would happily recommend it to a friend
compose file:
  gap: false
  source: "services:\n  web:\n    image: shopfront:2.4\n    ports:\n      - \"8080:80\"\n    depends_on:\n      - db\n    restart: always\n  db:\n    image: postgres:16\n    volumes:\n      - dbdata:/var/lib/postgresql/data\nvolumes:\n  dbdata: {}"
italian notice:
  gap: false
  source: 'Avviso ai condomini

    Martedì 14 maggio l''acqua sarà chiusa dalle nove alle tredici per sostituire la pompa centrale. Si prega di tenere chiusi i rubinetti durante i lavori. Ci scusiamo per il disagio.

    L''amministratore, G. Ferrandi'
portuguese mail:
  gap: false
  source: 'Olá, Marta,

    A sua encomenda saiu hoje do nosso armazém e deve chegar na quinta-feira de manhã. Se não estiver em casa, o estafeta deixa a caixa na papelaria ao lado. Obrigado pela preferência.

    Cumprimentos,

    Rui Tavares'
museum label:
  gap: false
  source: Tide clock, about 1790. Made by Josiah Venn for the harbour master of Selwick, this clock shows the hour of high water on a painted dial. It ran without pause until 1931 and was given to the museum by the maker's descendants.
about errors:
  gap: false
  source: 'What does 404 Not Found mean?

    The server was reached but has nothing at that address. Check the spelling first, then try the site''s search box. If you run the site, add a redirect from the old address to the new one. That fixes most cases.'
both pages:
  gap: false
  source: 'Garage rental

    The hirer pays £60 a month for garage 7 and may store one car there.

    Page 1 of 2

    Either side may end the hire with a month''s notice. Keys are returned on the last day.

    Signed: R. Oake and M. Dunn

    Page 2 of 2'
last cursor:
  gap: false
  source: '{"teams":[{"id":1,"name":"Platform","lead":"Sana Whitt"},{"id":2,"name":"Payments","lead":"Olaf Kerr"},{"id":3,"name":"Support","lead":"Tia Brom"}],"total":3,"has_more":false,"next_cursor":null,"truncated":false}'
newsletter footer:
  gap: false
  source: 'Otters return to the Wend

    Volunteers filmed two otters below the weir last week, the first in forty years. The river trust credits cleaner water and will put up more cameras in spring.


    Enjoyed this? Subscribe to our free newsletter.

    Read more: Herons nest early'
musing:
  gap: false
  source: 'I thought about selling the house... I really did. The agent came round, measured everything, named a figure... and I found I couldn''t sign. So I am staying, leaking roof and all. Come and visit in June.

    Love, Aunt Bea'
retry success:
  gap: false
  source: '10:01:02 GET /reports/q2.pdf

    10:01:32 WARN connection timed out, retrying

    10:01:35 GET /reports/q2.pdf

    10:01:37 200 OK, received 482,113 of 482,113 bytes

    10:01:37 checksum matches

    10:01:38 saved q2.pdf, job finished'
blank leaf:
  gap: false
  source: '[Page 1]

    Notice of annual meeting. Members will meet on 9 May at seven in the Corn Hall to elect a treasurer.

    [Page 2]

    This page is intentionally left blank.

    [Page 3]

    Proxy votes must reach the secretary by 7 May.

    By order of the board.'
truncate ticket:
  gap: false
  source: 'Bug 418: long surnames are truncated on badges

    Names over twenty letters were cut off by the printer template. I widened the field and made the font shrink to fit. Tested with a forty-letter name, which prints in full.

    Status: closed'
inline annex:
  gap: false
  source: 'The caterer will supply the dishes listed in Annex 1 on 6 September for a fixed fee of £1,200.

    Signed: J. Arden, K. Moy


    Annex 1: Dishes

    Leek tart, 60 portions

    Roast chicken with barley, 60 portions

    Plum crumble, 60 portions'
top three:
  gap: false
  source: 'You asked for our three best sellers in May. Out of 214 products, they were:

    1. Linen apron, 840 sold

    2. Enamel mug, 715 sold

    3. Beeswax candle, 602 sold

    Together they brought in just under a fifth of the month''s revenue.'
noisy receipt:
  gap: false
  source: 'HARR0W HARDWARE

    12 Mill Street

    14/06/2024 10:42

    Wood glue 250ml 4.20

    Sandpaper, fine x5 3.00

    Paint brush 2 inch 5.80

    TOTAL 13.00

    Cash 20.00

    Change 7.00

    Thank you for sh0pping with us

    Returns accepted within 30 days with this receipt'
german lost pages:
  gap: false
  source: 'Fund im Stadtarchiv

    Jahrzehntelang fehlten drei Seiten der Chronik von Oberlinden. Nun hat eine Archivarin sie in einem Kochbuch entdeckt. Die Blätter wurden restauriert und sind ab Mai im Rathaus zu sehen.

    Seite 1 von 1'
