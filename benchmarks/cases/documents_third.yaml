# As documents.yaml, written without sight of the code. Model-written and model-labelled.
scanned_invoice:
  source: |
    HARTLEY & SONS JOINERY LTD      lNVOICE
    Unit 4, Mill Lane, Otley LS21 3AB   VAT Reg 284 1193 07
    Inv No. : HS/24/0917     Date 3rd Sept '24    Terms 30 days nett
    To: Brookfield Prim. School
    2   Oak fire door FD30 @ 412.50        825.00
    6 1/2 hrs fitting @ £38/hr            247.00
    1 doz hinges 100mm   3.10ea    37.20
    less deposit pd (200.00)
    Sub 1,109.20  VAT@20% 221.84   BAL DUE £1,131 .04
    s/c 20-45-77 a/c 3018 4462
  output:
    vendor: Hartley and Sons Joinery Ltd
    vat_number: GB284119307
    invoice_number: HS/24/0917
    invoice_date: "2024-09-03"
    due_date: "2024-10-03"
    customer: Brookfield Primary School
    items:
      - {description: Oak fire door FD30, quantity: 2, unit_price: 412.5, amount: 825}
      - {description: Fitting, quantity: 6.5, unit_price: 38, amount: 247}
      - {description: Hinges 100 mm, quantity: 12, unit_price: 3.1, amount: 37.2}
    deposit: 200
    subtotal: 1109.2
    tax_rate: 0.2
    tax: 221.84
    balance_due: 1131.04
    sort_code: "204577"
    account_number: "30184462"
german_receipt:
  source: |
    FRISCHMARKT Köhler e.K.
    Bahnhofstr.12 · 79098 Freiburg  Tel.0761/555 0182
    BIO VOLLM. 3,8%   2 x 1,29    2,58 B
    BANANEN 0,846kg x 1,99 EUR/kg  1,68 B
    PFAND               0,25 A
    LEERGUT             1,50-A
    SUMME EUR 3,01  Geg. BAR 5,-  Rückgeld 1,99
    14.03.25 18:07 Bon-Nr.:4471 Kasse:02
  output:
    merchant: Frischmarkt Koehler e.K.
    address: Bahnhofstraße 12, 79098 Freiburg
    phone: "+497615550182"
    items:
      - {name: Bio Vollmilch 3.8%, quantity: 2, unit_price: 1.29, total: 2.58}
      - {name: Bananen, quantity: 0.846, unit_price: 1.99, total: 1.68}
      - {name: Pfand, total: 0.25}
      - {name: Leergut, total: -1.5}
    total: 3.01
    amount_paid: 5
    change: 1.99
    purchased_at: "2025-03-14T18:07:00"
    receipt_number: "4471"
product_page:
  source: |
    Home > Outdoor > Tents
    Ridgeway™ Alpine 2P Tent &ndash; Moss/Grey
    ★★★★½ 4.6 (1.2k reviews)  SKU:RW-ALP2-MG
    Was $349.99 Now $279 99 Save 20%
    Only 3 left! Ships in 2-3 business days
    Packed weight3 lb 8 oz | Floor 88x52" | Peak height 3'4" | Two-year warranty
  output: {name: Ridgeway Alpine 2P Tent, brand: Ridgeway, sku: RW-ALP2-MG, colors: [Moss, Gray], rating: 4.6, review_count: 1200, list_price: 349.99, price: 279.99, currency: USD, discount_percent: 20, stock: 3, weight_lb: 3.5, floor_length_in: 88, floor_width_in: 52, peak_height_in: 40, warranty_months: 24}
cv:
  source: |
    P R I Y A   R A M A N
    priya.raman [at] postbox.example | +44 (0)7700 900 318 | linkedin.com/in/priya-raman
    Sr. Data Engineer, Northgate Analytics   Sept 2021 – now
    Data Analyst — Kelso & Finch   06/2018-08/2021
    Intern, BrightGrid, Jun–Aug 2017
    MSc Comp. Sci., Univ. of Leeds, 2016–18
    Python/SQL, Postgres, k8s, Node.js. 7+ yrs experience
  output:
    name: Priya Raman
    email: priya.raman@postbox.example
    phone: "+447700900318"
    linkedin: https://www.linkedin.com/in/priya-raman
    jobs:
      - {title: Senior Data Engineer, company: Northgate Analytics, start_date: 2021-09}
      - {title: Data Analyst, company: Kelso & Finch, start_date: 2018-06, end_date: 2021-08}
      - {title: Intern, company: BrightGrid, start_date: 2017-06, end_date: 2017-08}
    education: [{degree: MSc Computer Science, school: University of Leeds, start_year: 2016, end_year: 2018}]
    skills: [Python, SQL, PostgreSQL, Kubernetes, Node.js]
    years_experience: 7
french_job_ad:
  source: |
    Comptable confirmé(e) H/F – CDI – Nantes (44)
    Groupe Lavandier · publiée le 1er févr. 2025 · réf. CPT-2502
    38-42K€ brut/an sur 13 mois, 37h30/semaine, deux jours de télétravail, TR 9€50
    Cinq ans d'expérience min. Candidatures jusqu'au 15 mars à rh@lavandier.example ou 02.40.55.01.73
  output: {title: Comptable confirmé, company: Groupe Lavandier, city: Nantes, posted_on: "2025-02-01", reference: CPT-2502, salary_min: 38000, salary_max: 42000, currency: EUR, hours_per_week: 37.5, remote_days: 2, meal_voucher: 9.5, min_experience_years: 5, deadline: "2025-03-15", email: rh@lavandier.example, phone: "+33240550173"}
lease:
  source: |
    THIS LEASE is made this twenty-first day of October, Two Thousand Twenty-Four, between OAKHOLLOW PROP-
    ERTIES, L.L.C. ("Landlord") and Dana M. O’Connell ("Tenant") for 418 W. Fifth St., Apt. #2C, Tulsa, Okla.
    Term: eighteen (18) months from Nov. 1, 2024. Rent: One Thousand Two Hundred Fifty and 50/100 Dollars
    per month. Late sums bear interest at one and one-half percent. Either party may end it on sixty days' notice.
  output: {signed_on: "2024-10-21", landlord: Oakhollow Properties LLC, tenant: Dana M. O'Connell, address: {street: 418 West 5th Street, unit: 2C, city: Tulsa, state: OK}, term_months: 18, start_date: "2024-11-01", end_date: "2026-04-30", monthly_rent: 1250.5, late_interest_percent: 1.5, notice_days: 60}
support_chat:
  source: |
    Chat started Tue 8 Apr 2025
    (10:02) visitor: hi ordered a kettle last friday order no is 114 5582 901 got charged twice!! 34.99 x2
    (10:03) Tom B.: Sorry! Name and postcode?
    (10:03) visitor: aisha karim, m14 5tq. card ends 0093
    (10:06) Tom B.: Refunded, ref#RF88213. I've added a tenner in credit and will ring you tmrw at 2ish
  output: {customer_name: Aisha Karim, agent: Tom B., order_number: "1145582901", order_date: "2025-04-04", product: kettle, postcode: M14 5TQ, card_last4: "0093", refund_amount: 34.99, total_charged: 69.98, refund_reference: RF88213, credit: 10, callback_date: "2025-04-09", callback_time: "14:00"}
email_thread:
  source: |
    From: =?UTF-8?Q?Jos=C3=A9_Pe=C3=B1a?= <JPena@Corvo.example>
    Date: Mon, 12 May 2025 09:14:55 -0500
    Subject: RE: FW: PO#45-0091

    Can do 2,5k units at 85c each, delivery by the 30th. Let's talk Thurs 3-3:30pm, x4417.
    Quote good for a couple of weeks. Specs: https://corvo.example/specs/valve-=
    22.pdf
  output: {sender_name: José Peña, sender_email: jpena@corvo.example, sent_at: "2025-05-12T09:14:55-05:00", po_number: 45-0091, quantity: 2500, unit_price: 0.85, delivery_date: "2025-05-30", meeting: {date: "2025-05-15", start_time: "15:00", end_time: "15:30"}, extension: "4417", valid_days: 14, link: "https://corvo.example/specs/valve-22.pdf"}
portuguese_news:
  source: |
    SÃO PAULO, 19.ago.2025 às 14h05 - A Verdana Alimentos anunciou nesta terça (19) a compra da Sul Grãos por R$ 1,35 bi.
    O lucro no 2º trimestre caiu 12,4%, para R$ 310 mi. A empresa, de 8,5 mil funcionários, fechará duas fábricas,
    disse a presidente, Cláudia Teixeira, 54. O negócio deve sair em março de 2026.
  output: {published_at: "2025-08-19T14:05:00", acquirer: Verdana Alimentos, target: Sul Grãos, deal_value: 1350000000, currency: BRL, quarter: Q2, profit: 310000000, profit_change_percent: -12.4, employees: 8500, plants_closing: 2, ceo: {name: Cláudia Teixeira, age: 54}, expected_close: 2026-03}
flight_booking:
  source: |
    PNR: K7QZ2M  ISSUED 02JUN25  TKT 125-2194408831
    1.OKAFOR/CHIDI MR
    BA 075 Y 18JUL LHRLOS HK1 1035 1705
    BA 074 Y 02AUG LOSLHR HK1 2250 0525+1
    BAG 2PC 23K  FARE GBP612.00 TAX 388.41 TTL GBP1000.41
  output:
    booking_reference: K7QZ2M
    ticket_number: "1252194408831"
    passenger: Chidi Okafor
    flights:
      - {flight_number: BA75, origin: LHR, destination: LOS, departure: "2025-07-18T10:35:00", arrival: "2025-07-18T17:05:00"}
      - {flight_number: BA74, origin: LOS, destination: LHR, departure: "2025-08-02T22:50:00", arrival: "2025-08-03T05:25:00"}
    bags: 2
    bag_weight_kg: 23
    fare: 612
    total: 1000.41
voicemail:
  source: |
    hi this is gwen pryce that's p r y c e calling about policy h k four four seven one nine um the garage quoted
    twelve hundred and forty pounds fifty it happened on the ninth of january twenty twenty five about quarter to six
    in the evening ring me on oh seven seven double oh nine hundred one two three or it's gwen underscore p at mailbox dot example
  output: {caller: Gwen Pryce, policy_number: HK44719, quote_amount: 1240.5, incident_date: "2025-01-09", incident_time: "17:45", phone: "07700900123", email: gwen_p@mailbox.example}
recipe:
  source: |
    Nan's soda bread (serves 6–8) prep ¼ hr, bake 1 hr 10
    3½ c. flour / ¾ tsp bicarb / half a stick of butter / 1-1/2 cups buttermilk / an egg
    Oven 425F (220C)
  output:
    title: Nan's Soda Bread
    servings_min: 6
    servings_max: 8
    prep_minutes: 15
    cook_time: PT1H10M
    total_minutes: 85
    oven_celsius: 220
    ingredients:
      - {name: flour, quantity: 3.5, unit: cup}
      - {name: bicarb, quantity: 0.75, unit: teaspoon}
      - {name: butter, quantity: 0.5, unit: stick}
      - {name: buttermilk, quantity: 1.5, unit: cup}
      - {name: egg, quantity: 1}
chinese_property:
  source: |
    朝阳区望京花园 三室两厅 89.5㎡ 售价638万 首付三成
    12/28层 二〇〇九年建成 物业费2.8元/㎡
    看房：2025年3月8日下午两点半 王经理 138-0013-8000
  output: {district: 朝阳区, estate: 望京花园, bedrooms: 3, living_rooms: 2, area_sqm: 89.5, price: 6380000, down_payment_percent: 30, floor: 12, total_floors: 28, year_built: 2009, service_fee: 2.8, viewing_at: "2025-03-08T14:30:00", phone: "13800138000"}
parish_register:
  source: |
    No. 212. Wm. Ashby, s. of Thos. & Eliz. Ashby, b. Xmas Eve 1871, bapt. Jany 14th 1872 at St Mary's, Thame.
    Marr. 3 Septr. 1895; d. 11.xi.1918 aet. 46. Stone erected MCMXX.
  output: {entry_number: 212, name: William Ashby, father: Thomas Ashby, birth_date: "1871-12-24", baptism_date: "1872-01-14", church: St. Mary's, marriage_date: "1895-09-03", death_date: "1918-11-11", age_at_death: 46, memorial_year: 1920}
race_results:
  source: |
    Vårruset Umeå 10 km, lör 17/5-25
    1 Åsa Lindström -91 IFK Umeå 36.42
    2 Maja Öberg -03 Vännäs SK 37.05 +23
    Anmälningsavgift 350:-  1 204 startande
  output:
    event: Vårruset Umeå
    date: "2025-05-17"
    distance_m: 10000
    entry_fee: 350
    starters: 1204
    results:
      - {place: 1, name: Åsa Lindström, birth_year: 1991, club: IFK Umeå, time: "00:36:42"}
      - {place: 2, name: Maja Öberg, birth_year: 2003, club: Vännäs SK, time: "00:37:05", gap_seconds: 23}
russian_waybill:
  source: |
    Накладная № 318/А от «07» октября 2024 г.
    Поставщик: ООО «Северлес», ИНН/КПП 2901234567/290101001
    Доска обрезная 50х150х6000 — 12,5 куб.м по 14 800 руб.
    Итого: 185 000 руб. 00 коп., в т.ч. НДС 30 833-33. Отпустил Иванов П.С., тел. 8 (8182) 55-01-44
  output: {number: 318/А, date: "2024-10-07", supplier: ООО Северлес, inn: "2901234567", kpp: "290101001", items: [{name: Доска обрезная 50x150x6000, quantity: 12.5, unit_price: 14800}], total: 185000, vat: 30833.33, currency: RUB, released_by: П. С. Иванов, phone: "+78182550144"}
vet_notes:
  source: |
    2/11/25 Biscuit, 4y3m MN cocker, 13.4kg (down 600g). T 102.1 HR 120. V+ x3 since Sun.
    Cerenia 1mg/kg SQ, metronidazole .25g q12h x 1wk. Chip 985 112 004 551 873. Recheck 2/18 @ 9a. Est $180-240
  output: {visit_date: "2025-02-11", pet_name: Biscuit, age_months: 51, weight_kg: 13.4, weight_loss_kg: 0.6, temperature_f: 102.1, heart_rate: 120, medications: [{name: Cerenia, dose: 1 mg/kg}, {name: Metronidazole, dose_mg: 250, interval_hours: 12, duration_days: 7}], microchip: "985112004551873", recheck_at: "2025-02-18T09:00:00", estimate_low: 180, estimate_high: 240}
ship_report:
  source: |
    MV KESTREL BAY IMO9384712 NOON RPT 1200LT 23.09.2025
    POSN 34-30.0S 018-15.0E  CRS 285 SPD 12.4KTS DTG 3,412NM
    ROB VLSFO 612.3MT/MGO 88MT  ETA SANTOS 05/10 0600LT
  output: {vessel: Kestrel Bay, imo: "9384712", report_date: "2025-09-23", report_time: "12:00", latitude: -34.5, longitude: 18.25, course: 285, speed_knots: 12.4, distance_to_go_nm: 3412, fuel: [{grade: VLSFO, tonnes: 612.3}, {grade: MGO, tonnes: 88}], next_port: Santos, eta: "2025-10-05T06:00:00"}
italian_fine:
  source: |
    COMUNE DI LUCCA - Verbale n. V/20931/2025
    L'anno duemilaventicinque il giorno 4 del mese di giugno alle ore 16,40 in V.le Carducci il veicolo tg. FX 482 LM
    violava l'art.142 c.8 CdS: 68 km/h, limite 50. Sanzione € 173,00 (centosettantatre/00), entro cinque gg € 121,10. Punti: tre.
  output: {authority: Comune di Lucca, notice_number: V/20931/2025, date: "2025-06-04", time: "16:40", street: Viale Carducci, plate: FX482LM, article: "142", speed: 68, speed_limit: 50, fine: 173, reduced_fine: 121.1, reduced_within_days: 5, points: 3}
arabic_transfer:
  source: |
    تم تحويل ١٬٢٥٠٫٧٥ ر.س من حسابك **٤٤١٧ إلى أحمد الزهراني
    بتاريخ ٢٠٢٥/٠٢/١٦ الساعة ٣:٤٥ م. الرسوم: ٥ ريال. المرجع ٨٨٣٠٢١٤
  output: {amount: 1250.75, currency: SAR, account_last4: "4417", recipient: احمد الزهراني, date: "2025-02-16", time: "15:45", fee: 5, reference: "8830214"}
