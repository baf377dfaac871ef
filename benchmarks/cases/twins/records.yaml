# Model-written and model-labelled twin pages.
product_kettle_html:
  fields:
    name: [string]
    price: [number, Current selling price]
    sku: [string]
    review_count: [integer]
    brand: [string]
    warranty_years: [integer]
  page: |
    <nav>Home / Kitchen / Kettles</nav>
    <h1>Halden Gooseneck Kettle</h1>
    <a class="byline">Visit the Norrvik store</a>
    @review_count@<span>4.6 stars (212 ratings)</span>
    <a href="#qa">37 answered questions</a>
    <s>$89.95</s>
    @price@<strong>$64.95</strong>
    <p>Free delivery over $50. Ships in 2 days.</p>
    @sku@<small>Item # HK-2207</small>
    <button>Add to basket</button>
    <h3>Often bought together</h3>
    <li>Limescale filter, Item # FL-0931, $7.50</li>
  gold: {name: Halden Gooseneck Kettle, price: 64.95, sku: HK-2207, review_count: 212, brand: Norrvik}
  decoys: {price: 89.95, sku: FL-0931, review_count: 37}
product_desk_specs:
  fields:
    title: [string]
    weight_kg: [number, Weight of the product]
    manufacturer: [string]
    width_cm: [number]
    price: [number]
    gtin: [string, Barcode number]
  page: |
    # Tamber Standing Desk
    £429.00 incl. VAT
    Sold and dispatched by DeskDepot
    | Spec | |
    |---|---|
    @manufacturer@| Made by | Oskel Works |
    @width_cm@| Top (W x D) | 140 x 70 cm |
    | Max load | 100 kg |
    @weight_kg@| Net wt. | 31.5 kg |
    ## Delivery
    Arrives in one carton, 152 cm wide, weighing 36.2 kg.
    Kerbside only.
  gold: {title: Tamber Standing Desk, weight_kg: 31.5, manufacturer: Oskel Works, width_cm: 140, price: 429}
  decoys: {weight_kg: 36.2, manufacturer: DeskDepot, width_cm: 152}
product_akkuschrauber_de:
  fields:
    product_name: [string]
    price: [number]
    article_number: [string, The shop's article number]
    stock_quantity: [integer, Units in stock]
    voltage: [number]
    color: [string]
  page: |
    Werkzeug > Schrauber
    Brekon Akkuschrauber AS18
    @article_number@Art.-Nr. 774120
    UVP 159,00 €
    @price@119,00 € inkl. MwSt.
    zzgl. 4,95 € Versand
    @stock_quantity@Noch 14 Stück auf Lager
    Maximal 3 Stück pro Bestellung
    Technische Daten
    Spannung: 18 V
    Drehmoment: 55 Nm
    Nachfolger des Modells 663015.
  gold: {product_name: Brekon Akkuschrauber AS18, price: 119, article_number: '774120', stock_quantity: 14, voltage: 18}
  decoys: {price: 159, article_number: '663015', stock_quantity: 3}
news_ferry:
  fields:
    headline: [string]
    author: [string, Who wrote the article]
    published_date: [date]
    section: [string]
    publisher: [string]
    word_count: [integer]
  page: |
    The Coast Ledger
    Politics | Sport | Culture | Subscribe
    @section@Home > Transport
    Night ferry returns to Port Ellery
    @author@By Maren Tolliver
    @published_date@March 9, 2026, 6:10 a.m.
    Updated March 11, 2026
    [The vessel at dawn. Photograph: Idris Kane]
    The overnight crossing will resume after four years, the harbour board said.
    "People have waited long enough," said chair Lena Voss.
    Tickets go on sale on April 2.
    Share this article
  gold: {headline: Night ferry returns to Port Ellery, author: Maren Tolliver, published_date: '2026-03-09', section: Transport, publisher: The Coast Ledger}
  decoys: {author: Idris Kane, published_date: '2026-03-11', section: Politics}
blog_frontmatter:
  fields:
    title: [string]
    author: [string]
    published_on: [date, First publication date]
    reading_minutes: [integer]
    category: [string]
    canonical_url: [string]
  page: |
    ---
    title: Why we dropped our queue
    @published_on@date: 2025-10-14
    lastmod: 2026-01-05
    @author@byline: Priya Raman
    category: engineering
    ---
    @reading_minutes@*9 min read*
    Jobs used to sit for 40 minutes before a worker woke up.
    We moved them into the database and never looked back.
    Thanks to Tom Ekdahl for reading drafts.
    Subscribe for more.
  gold: {title: Why we dropped our queue, author: Priya Raman, published_on: '2025-10-14', reading_minutes: 9, category: engineering}
  decoys: {author: Tom Ekdahl, published_on: '2026-01-05', reading_minutes: 40}
news_jsonld_health:
  fields:
    headline: [string]
    author_name: [string]
    date_published: [date]
    comment_count: [integer, Number of reader comments]
    site_name: [string]
    editor_email: [string]
  page: |
    <script type="application/ld+json">{
    "@type": "Article",
    "headline": "Do naps help memory?",
    @author_name@"author": {"@type": "Person", "name": "Celia Brandt"},
    "reviewedBy": {"@type": "Person", "name": "Hugo Amari"},
    @date_published@"datePublished": "2025-06-02T08:00:00Z",
    "dateModified": "2025-08-19T12:30:00Z",
    "publisher": {"name": "Wellmind"}
    }</script>
    <p>A short sleep after lunch may help recall, a small trial suggests.</p>
    <div>310 shares</div>
    @comment_count@<h4>48 responses</h4>
  gold: {headline: 'Do naps help memory?', author_name: Celia Brandt, date_published: '2025-06-02', comment_count: 48, site_name: Wellmind}
  decoys: {author_name: Hugo Amari, date_published: '2025-08-19', comment_count: 310}
recipe_lentil_soup:
  fields:
    name: [string]
    prep_minutes: [integer, Preparation time in minutes]
    servings: [integer]
    calories: [integer, Per serving]
    cook_minutes: [integer]
    cuisine: [string]
  page: |
    Smoky Lentil Soup
    Jump to recipe | Print
    @prep_minutes@Hands-on: 15 mins
    Cook: 35 mins
    @servings@Feeds 6
    Ingredients
    4 carrots, diced
    250 g red lentils
    2 tsp smoked paprika
    Soften the carrots, add everything else and simmer.
    @calories@Each bowl: 320 kcal, 18 g protein
    Try next: Cheesy Leek Bake (540 kcal)
  gold: {name: Smoky Lentil Soup, prep_minutes: 15, servings: 6, calories: 320, cook_minutes: 35}
  decoys: {prep_minutes: 35, servings: 4, calories: 540}
recipe_tarte_fr:
  fields:
    title: [string]
    cook_time_minutes: [integer]
    author: [string, Recipe author]
    servings: [integer]
    oven_temperature_c: [integer]
    calories: [integer]
  page: |
    Tarte aux poires
    @author@Une recette de Margaux Delorme
    Préparation : 20 min
    Repos : 30 min
    @cook_time_minutes@Cuisson : 40 min
    @servings@Pour 8 personnes
    - 5 poires
    - 1 pâte sablée
    - 100 g de sucre
    Garnir la pâte et enfourner à 180 °C.
    Commentaires
    Lucien Favre : Excellent, merci !
  gold: {title: Tarte aux poires, cook_time_minutes: 40, author: Margaux Delorme, servings: 8, oven_temperature_c: 180}
  decoys: {cook_time_minutes: 30, author: Lucien Favre, servings: 5}
recipe_bread_prose:
  fields:
    recipe_name: [string]
    oven_temp_f: [integer, Baking temperature]
    flour_grams: [number]
    bake_minutes: [integer]
    sender: [string]
    protein_grams: [number]
  page: |
    From: Nora Pell
    Subject: Sunday focaccia

    Hi love, here it is at last.
    Warm 390 g of water to about 110 F and stir in the yeast.
    @flour_grams@Tip in 500 g strong white flour.
    Add salt, mix until shaggy and leave in the fridge overnight.
    Next day stretch it into the tin and let it sit for 45 minutes.
    @oven_temp_f@Get the oven up to 450 F.
    Dimple it, with plenty of oil.
    @bake_minutes@It needs 22 minutes on the bottom shelf.
    Eat it warm!
  gold: {recipe_name: Sunday focaccia, oven_temp_f: 450, flour_grams: 500, bake_minutes: 22, sender: Nora Pell}
  decoys: {oven_temp_f: 110, flour_grams: 390, bake_minutes: 45}
bank_checking:
  fields:
    account_holder: [string]
    closing_balance: [number, Balance at the end of the period]
    account_number: [string]
    total_deposits: [number]
    bank_name: [string]
    interest_rate: [number]
  page: |
    Larch Savings Bank
    Dana Whitlock
    18 Pine Row, Alder
    @account_number@Acct 4402918837
    Routing 071925444
    Jan 1 - Jan 31, 2026
    SUMMARY
    Brought forward          3,120.55
    @total_deposits@Money in                 2,450.00
    Money out                2,696.45
    @closing_balance@Carried forward          2,874.10
    Report errors within 60 days.
  gold: {account_holder: Dana Whitlock, closing_balance: 2874.1, account_number: '4402918837', total_deposits: 2450, bank_name: Larch Savings Bank}
  decoys: {closing_balance: 3120.55, account_number: 071925444, total_deposits: 2696.45}
card_statement:
  fields:
    cardholder: [string]
    minimum_payment: [number]
    due_date: [date, When payment is due]
    purchase_apr: [number]
    new_balance: [number]
    reward_points: [integer]
  page: |
    Corvid Platinum card
    Prepared for Omar Feld
    Closing date
    04/17/2026
    New balance
    $1,288.62
    @minimum_payment@Min. due
    @minimum_payment@$35.00
    @due_date@Please pay by
    @due_date@05/12/2026
    If we do not get your payment in time you may be charged a late fee of up to $40.00.
    Interest
    @purchase_apr@Purchases 22.49% (v)
    Cash advances 29.99% (v)
  gold: {cardholder: Omar Feld, minimum_payment: 35, due_date: '2026-05-12', purchase_apr: 22.49, new_balance: 1288.62}
  decoys: {minimum_payment: 40, due_date: '2026-04-17', purchase_apr: 29.99}
bank_csv_export:
  fields:
    iban: [string, IBAN of the account]
    opening_balance: [number]
    account_holder: [string]
    closing_balance: [number]
    currency: [string]
    overdraft_limit: [number]
  page: |
    Kelp Bank export
    @account_holder@Name,Sanne Roos
    @iban@Account,NL20KELP0417164300
    Currency,EUR
    @opening_balance@Start balance,910.40
    End balance,1655.15

    Date,Counterparty,Counter account,Amount
    2026-02-01,Piet Hamer,NL55VERD0882210945,-800.00
    2026-02-09,Corner Market,,-55.25
    2026-02-24,Salary,,1600.00
    End of export
  gold: {iban: NL20KELP0417164300, opening_balance: 910.4, account_holder: Sanne Roos, closing_balance: 1655.15, currency: EUR}
  decoys: {iban: NL55VERD0882210945, opening_balance: 1655.15, account_holder: Piet Hamer}
payslip_uk:
  fields:
    employee_name: [string]
    net_pay: [number, Take-home pay this period]
    pay_date: [date]
    income_tax: [number, Tax deducted this period]
    employer: [string]
    bonus: [number]
  page: |
    Fenwick Joinery Ltd
    Ruth Adeyemi    Works no. 0418
    Period ending 30/06/2026
    @pay_date@Paid on 26/06/2026
    THIS MONTH
    Basic          3,100.00
    @income_tax@PAYE             410.40
    NI               164.16
    Pension          114.14
    YEAR TO DATE
    Gross          9,300.00
    Tax paid       1,231.20
    @net_pay@Amount to bank 2,411.30
  gold: {employee_name: Ruth Adeyemi, net_pay: 2411.3, pay_date: '2026-06-26', income_tax: 410.4, employer: Fenwick Joinery Ltd}
  decoys: {net_pay: 3100, pay_date: '2026-06-30', income_tax: 1231.2}
payslip_nomina_es:
  fields:
    employee_name: [string]
    gross_pay: [number]
    hire_date: [date, When the employee joined]
    company_tax_id: [string]
    net_pay: [number]
    overtime_hours: [number]
  page: |
    RECIBO DE SALARIOS
    Empresa: Viveros Almar S.L.
    @company_tax_id@CIF: B84120937
    Trabajadora: Inés Carrasco
    NIF: 50318842K
    @hire_date@Antigüedad: 16/09/2019
    Salario base 1.900,00
    Plus convenio 300,00
    @gross_pay@Total devengado 2.200,00
    Base de cotización 2.350,00
    Líquido a percibir 1.747,28
    En Toledo, a 31/03/2026
  gold: {employee_name: Inés Carrasco, gross_pay: 2200, hire_date: '2019-09-16', company_tax_id: B84120937, net_pay: 1747.28}
  decoys: {gross_pay: 2350, hire_date: '2026-03-31', company_tax_id: 50318842K}
payslip_us_json:
  fields:
    employee: [string]
    hourly_rate: [number, Regular hourly rate]
    employee_id: [string]
    pto_balance_hours: [number]
    net_pay: [number]
    department: [string]
  page: |
    {
     "worker": {
    @employee_id@  "id": "E-20931",
      "name": "Caleb Moss"},
     "supervisor": {"id": "E-10077", "name": "June Park"},
     "earnings": [
    @hourly_rate@  {"code": "REG", "rate": 28.00, "hours": 80},
      {"code": "OT", "rate": 42.00, "hours": 5}],
     "time_off": {
    @pto_balance_hours@  "available": 61.5,
      "used": 16},
     "net": 1902.77
    }
  gold: {employee: Caleb Moss, hourly_rate: 28, employee_id: E-20931, pto_balance_hours: 61.5, net_pay: 1902.77}
  decoys: {hourly_rate: 42, employee_id: E-10077, pto_balance_hours: 16}
insurance_home_schedule:
  fields:
    policyholder: [string]
    annual_premium: [number]
    deductible: [number, Standard excess per claim]
    insurer: [string, Company that carries the risk]
    policy_number: [string]
    claim_number: [string]
  page: |
    Your home renewal schedule
    Arranged by Penny & Rowe, insurance brokers
    @insurer@Underwritten by Aldgate Mutual
    Policy HM-5528104
    Insured: Greta Lund
    Cover runs from 1 July 2026 for 12 months
    Buildings: £400,000
    Contents: £60,000
    Single item limit: £1,000
    @deductible@Excess: £250
    @annual_premium@Your price for the year: £612.40
    Last year you paid £548.90.
  gold: {policyholder: Greta Lund, annual_premium: 612.4, deductible: 250, insurer: Aldgate Mutual, policy_number: HM-5528104}
  decoys: {annual_premium: 548.9, deductible: 1000, insurer: Penny & Rowe}
insurance_claim_letter:
  fields:
    claimant: [string]
    claim_number: [string]
    date_of_loss: [date]
    settlement_amount: [number, Amount the insurer pays]
    adjuster: [string]
    police_report_number: [string]
  page: |
    February 6, 2026
    Dear Victor Hale,
    @claim_number@Our ref: CL-77310
    Thank you for contacting us on January 21, 2026 under your policy PA-204418.
    @date_of_loss@Your car was struck while parked on January 18, 2026.
    The garage estimated repairs at $4,150.00.
    We have now finished our review.
    @settlement_amount@A check for $3,420.00 is on its way to you.
    You may appeal within 30 days.
    Sincerely,
    Mina Sorel
    Claims Adjuster
  gold: {claimant: Victor Hale, claim_number: CL-77310, date_of_loss: '2026-01-18', settlement_amount: 3420, adjuster: Mina Sorel}
  decoys: {claim_number: PA-204418, date_of_loss: '2026-01-21', settlement_amount: 4150}
insurance_life_chat:
  fields:
    insured_name: [string]
    beneficiary: [string]
    coverage_amount: [number, Sum insured that was agreed]
    term_years: [integer]
    smoker_status: [string]
    policy_number: [string]
  page: |
    Agent: Hello, Leo Brandt here. Who is the cover for?
    Customer: Me, Paul Ostrow, non-smoker.
    Agent: I'd suggest $500,000 of cover.
    Customer: That's more than I need.
    @coverage_amount@Customer: Make it $300,000.
    Agent: Would a 30 year term suit?
    Customer: No, too long.
    @term_years@Customer: 20 years will see out the mortgage.
    Agent: And who should receive the payout?
    @beneficiary@Customer: My wife, Hana Ostrow.
    Agent: I'll email the form so you can finish later.
    Customer: Thanks.
  gold: {insured_name: Paul Ostrow, beneficiary: Hana Ostrow, coverage_amount: 300000, term_years: 20, smoker_status: non-smoker}
  decoys: {beneficiary: Leo Brandt, coverage_amount: 500000, term_years: 30}
lease_flat:
  fields:
    tenant: [string]
    monthly_rent: [number]
    start_date: [date, First day of the tenancy]
    landlord: [string]
    security_deposit: [number]
    pet_fee: [number]
  page: |
    RESIDENTIAL LEASE
    Made on August 12, 2026 by Birchgate Homes LLC ("Lessor")
    @tenant@with Elsa Marin ("Lessee")
    1. Premises. Unit 4B, 90 Cobb Street.
    2. Term. Twelve months.
    @start_date@Possession commences September 1, 2026.
    3. Payments.
    @monthly_rent@Lessee shall pay $1,450.00 on the first of each month.
    Lessor holds $2,175.00 as security against damage.
    4. A charge of $60 applies to late payments.
    5. Robert Marin guarantees the Lessee's obligations.
    6. No subletting.
  gold: {tenant: Elsa Marin, monthly_rent: 1450, start_date: '2026-09-01', landlord: Birchgate Homes LLC, security_deposit: 2175}
  decoys: {tenant: Robert Marin, monthly_rent: 2175, start_date: '2026-08-12'}
contract_services:
  fields:
    customer: [string]
    governing_law: [string, State whose law governs]
    notice_days: [integer, Notice needed to terminate]
    contract_value: [number]
    supplier: [string]
    expiry_date: [date]
  page: |
    # Services Agreement
    Between Norland Foods Inc., a Delaware corporation ("Client"), and Quillon Data LLC ("Provider").
    ## Fees
    @contract_value@The fixed fee for the Services is $84,000.
    Invoices are payable within thirty (30) days.
    ## Ending this agreement
    @notice_days@Either party may withdraw on sixty (60) days' written notice.
    Accrued rights survive.
    ## Liability
    Neither party's liability shall exceed $250,000.
    ## General
    @governing_law@This Agreement is construed under the laws of New York.
  gold: {customer: Norland Foods Inc., governing_law: New York, notice_days: 60, contract_value: 84000, supplier: Quillon Data LLC}
  decoys: {governing_law: Delaware, notice_days: 30, contract_value: 250000}
lease_office_terms:
  fields:
    tenant: [string]
    annual_rent: [number]
    lease_end_date: [date]
    floor_area_sqft: [number, Area let to the tenant]
    landlord: [string]
    deposit: [number]
  page: |
    HEADS OF TERMS - subject to contract
    Landlord        Marlow Estates
    Tenant          Pixel Orchard Ltd
    Building        Tanner House, an 18,500 sq ft converted mill
    Demise          Second floor east
    @floor_area_sqft@NIA             2,320 sq ft
    @lease_end_date@Expiry          24 March 2036
    Break option    25 March 2031
    @annual_rent@Rent            £58,000 pax
    Service charge  £11,200 per annum
    Use             Offices
    Costs           Each side bears its own
  gold: {tenant: Pixel Orchard Ltd, annual_rent: 58000, lease_end_date: '2036-03-24', floor_area_sqft: 2320, landlord: Marlow Estates}
  decoys: {annual_rent: 11200, lease_end_date: '2031-03-25', floor_area_sqft: 18500}
clinical_soap:
  fields:
    patient_name: [string]
    diagnosis: [string, Diagnosis at this visit]
    heart_rate: [integer]
    allergy: [string]
    physician: [string]
    height_cm: [number]
  page: |
    Pt: Irene Voss, 58F
    S: cough x 6 days, no chest pain.
    Home meds: lisinopril
    @allergy@Reacts to penicillin (hives)
    O: T 37.6, BP 132/80
    @heart_rate@P 88 reg
    RR 18, sats 97% RA
    CXR clear, no evidence of pneumonia.
    @diagnosis@Imp: acute bronchitis
    Plan: fluids, rest, return if worse.
    Signed Samir Dutt MD
    cc: chart
  gold: {patient_name: Irene Voss, diagnosis: acute bronchitis, heart_rate: 88, allergy: penicillin, physician: Samir Dutt}
  decoys: {diagnosis: pneumonia, heart_rate: 18, allergy: lisinopril}
prescription_label:
  fields:
    patient: [string]
    prescriber: [string]
    dose_mg: [number, Strength now prescribed]
    refills: [integer]
    drug: [string]
    date_of_birth: [date]
  page: |
    HILLTOP PHARMACY
    Rx 6620418
    Martin Okoro
    Sertraline tablets
    @dose_mg@50 mg, take one every morning
    Stop your old 25 mg tablets.
    Qty 90
    @refills@May be refilled 2 times
    @prescriber@Dr. Alice Renn
    RPh: Ben Tsao
    Filled 03/14/2026
    May cause drowsiness.
  gold: {patient: Martin Okoro, prescriber: Alice Renn, dose_mg: 50, refills: 2, drug: Sertraline}
  decoys: {prescriber: Ben Tsao, dose_mg: 25, refills: 90}
discharge_pt:
  fields:
    patient_name: [string]
    discharge_date: [date]
    attending_physician: [string]
    weight_kg: [number, Current weight]
    admission_date: [date]
    blood_type: [string]
  page: |
    Hospital Vale Claro
    Resumo de internamento
    Doente: Tiago Moura
    Entrada: 09/04/2026
    @discharge_date@Alta: 14/04/2026
    Referenciado por Dr. Rui Seabra
    Motivo: dor abdominal
    Há um ano pesava 84 kg.
    @weight_kg@Peso: 78 kg
    Evolução sem complicações.
    Consulta de revisão a 28/04/2026.
    @attending_physician@Médica responsável: Dra. Helena Pires
  gold: {patient_name: Tiago Moura, discharge_date: '2026-04-14', attending_physician: Helena Pires, weight_kg: 78, admission_date: '2026-04-09'}
  decoys: {discharge_date: '2026-04-28', attending_physician: Rui Seabra, weight_kg: 84}
company_infobox:
  fields:
    company_name: [string]
    ceo: [string, Current chief executive]
    founded_year: [integer]
    headquarters: [string]
    employees: [integer]
    ticker: [string]
  page: |
    # Veltra Robotics
    | | |
    |---|---|
    | Type | Private |
    @founded_year@| Established | 2009 |
    | Founder | Jonas Wirth |
    @ceo@| Key people | Amara Singh (chief executive) |
    @headquarters@| Based in | Eindhoven |
    | Staff | 1,240 |

    Veltra makes picking arms for warehouses.
    It opened a factory in Brno in 2018, the year Wirth stepped down.
  gold: {company_name: Veltra Robotics, ceo: Amara Singh, founded_year: 2009, headquarters: Eindhoven, employees: 1240}
  decoys: {ceo: Jonas Wirth, founded_year: 2018, headquarters: Brno}
earnings_release:
  fields:
    company: [string]
    revenue_millions: [number, Revenue for the quarter]
    diluted_eps: [number, GAAP earnings per share]
    cfo: [string]
    ticker: [string]
    headcount: [integer]
  page: |
    Brightmoor Corp. (NASDAQ: BRMR) Reports Second Quarter Results
    DENVER, July 29, 2026
    Highlights
    @revenue_millions@- Net sales rose 8% to $412.6 million
    @diluted_eps@- Earnings were $0.84 per diluted share
    - Adjusted EPS was $1.02
    - Dividend held at $0.15
    @cfo@"Margins held up well," said Nadia Crowe, Chief Financial Officer.
    Outlook
    For the third quarter the company expects revenue of about $430 million.
    Investor contact: Eli Barton
    Forward-looking statements involve risk.
  gold: {company: Brightmoor Corp., revenue_millions: 412.6, diluted_eps: 0.84, cfo: Nadia Crowe, ticker: BRMR}
  decoys: {revenue_millions: 430, diluted_eps: 1.02, cfo: Eli Barton}
startup_profile:
  fields:
    name: [string]
    total_funding: [number, 'Total raised to date, USD']
    lead_investor: [string]
    employee_count: [integer]
    city: [string]
    annual_revenue: [number]
  page: |
    Fernpay
    Payroll for seasonal workers - Lisbon
    @total_funding@Raised so far
    @total_funding@$31M
    Latest round
    Series B, $22M
    @lead_investor@Led by Halcyon Ventures
    @employee_count@Team size
    @employee_count@85
    Open roles
    12
    News
    Fernpay signs Tern Bank as a distribution partner
    Claim this profile
  gold: {name: Fernpay, total_funding: 31000000, lead_investor: Halcyon Ventures, employee_count: 85, city: Lisbon}
  decoys: {total_funding: 22000000, lead_investor: Tern Bank, employee_count: 12}
paper_landing:
  fields:
    title: [string]
    doi: [string]
    publication_date: [date]
    citation_count: [integer, Times this paper has been cited]
    first_author: [string]
    funder: [string]
  page: |
    Alpine Ecology, vol. 31
    Root depth and drought recovery in alpine grasses
    Yuki Harada, Colm Devlin
    Received 4 May 2025
    Accepted 22 September 2025
    @publication_date@Available online 3 November 2025
    @doi@https://doi.org/10.5555/aeco.2025.0412
    @citation_count@Cited by 17
    Abstract
    Deep-rooted species recovered faster across all plots.
    References (54)
    1. Orr P. Soil water at altitude. doi:10.5555/soil.2019.0077
  gold: {title: Root depth and drought recovery in alpine grasses, doi: 10.5555/aeco.2025.0412, publication_date: '2025-11-03', citation_count: 17, first_author: Yuki Harada}
  decoys: {doi: 10.5555/soil.2019.0077, publication_date: '2025-09-22', citation_count: 54}
book_page:
  fields:
    title: [string]
    author: [string]
    page_count: [integer]
    publisher: [string]
    isbn: [string]
    series: [string, Series the book belongs to]
  page: |
    <h1>The Salt Orchard</h1>
    @author@<p>by <a>Ilse Varga</a></p>
    <p>Translated by <a>Peter Lowe</a></p>
    <p>$18.00 from Book Barn</p>
    <dl>
    @publisher@<dt>Imprint</dt><dd>Heron Press</dd>
    <dt>Format</dt><dd>Paperback</dd>
    @page_count@<dt>Length</dt><dd>352 pp.</dd>
    <dt>ISBN-13</dt><dd>9781555501234</dd>
    </dl>
    <h2>Reader reviews</h2>
    <p>Slow at first, but by page 118 I was hooked.</p>
  gold: {title: The Salt Orchard, author: Ilse Varga, page_count: 352, publisher: Heron Press, isbn: '9781555501234'}
  decoys: {author: Peter Lowe, page_count: 118, publisher: Book Barn}
paper_trial_abstract:
  fields:
    title: [string]
    sample_size: [integer, Participants randomised]
    corresponding_author: [string]
    funder: [string]
    journal: [string]
    doi: [string]
  page: |
    Sleep Practice
    Evening light and sleep in shift workers
    The SHIFT study group, Westmere University
    Edited by Glen Abbot
    METHODS
    We screened 613 nurses at four hospitals.
    @sample_size@Of these, 246 were assigned to filtered or standard lighting.
    RESULTS
    Sleep lengthened by 24 minutes with filtered light.
    NOTES
    @funder@This work was supported by the Linden Foundation.
    @corresponding_author@Address enquiries to Farah Nouri.
  gold: {title: Evening light and sleep in shift workers, sample_size: 246, corresponding_author: Farah Nouri, funder: Linden Foundation, journal: Sleep Practice}
  decoys: {sample_size: 613, corresponding_author: Glen Abbot, funder: Westmere University}
vehicle_dealer:
  fields:
    make: [string]
    price: [number, Asking price]
    mileage: [integer]
    exterior_color: [string]
    year: [integer]
    vin: [string]
  page: |
    Used 2021 Toyota Corolla LE
    Market average $20,450
    @price@Our price $18,990
    Est. $341/mo
    @mileage@42,310 mi
    @exterior_color@Paint: Silver
    Interior: Black
    Transmission: CVT
    Stock U8812
    Powertrain covered up to 60,000 miles.
    One owner, clean title.
    Book a test drive
  gold: {make: Toyota, price: 18990, mileage: 42310, exterior_color: Silver, year: 2021}
  decoys: {price: 20450, mileage: 60000, exterior_color: Black}
vehicle_it:
  fields:
    model: [string]
    mileage_km: [integer, Odometer reading]
    price: [number]
    registration_year: [integer]
    fuel: [string]
    previous_owners: [integer]
  page: |
    Fiat Panda 1.2 Lounge
    @price@€ 7.400 trattabili
    Finanziabile con anticipo di € 1.500
    @mileage_km@Chilometraggio
    @mileage_km@87.500 km
    @registration_year@Immatricolazione
    @registration_year@05/2017
    Alimentazione
    Benzina
    Revisione valida fino al 06/2027
    Frizione sostituita a 80.000 km.
    Contatta il venditore
  gold: {model: Panda, mileage_km: 87500, price: 7400, registration_year: 2017, fuel: Benzina}
  decoys: {mileage_km: 80000, price: 1500, registration_year: 2027}
vehicle_classified:
  fields:
    model: [string]
    asking_price: [number]
    year: [integer, Model year]
    seller_name: [string]
    mileage: [integer]
    license_plate: [string]
  page: |
    Ford Ranger, runs great (Eastside)
    posted 3 days ago
    @year@It's a 2014, extended cab.
    I've had it since 2019 and it never left me stranded.
    131,000 on the clock.
    Just put $2,300 into tires and brakes.
    My mechanic Denny can vouch for it.
    Small dent in the tailgate.
    @asking_price@Looking to get $9,800, cash only.
    No trades, no lowballers.
    @seller_name@Text and ask for Walt.
    do NOT contact me with unsolicited offers
  gold: {model: Ranger, asking_price: 9800, year: 2014, seller_name: Walt, mileage: 131000}
  decoys: {asking_price: 2300, year: 2019, seller_name: Denny}
course_online:
  fields:
    title: [string]
    instructor: [string]
    enrolled_students: [integer]
    duration_hours: [number, Total length of the course]
    price: [number]
    start_date: [date]
  page: |
    Practical SQL for Analysts
    4.7 (2,905 ratings)
    @enrolled_students@18,420 learners
    @instructor@Created by Dmitri Sokol
    $49.00
    This course includes
    @duration_hours@- 14.5 hours of video
    - Certificate of completion
    We suggest setting aside 3 hours a week.
    Featured review
    Anna Reyes: Clear and well paced.
    30-day money-back guarantee
  gold: {title: Practical SQL for Analysts, instructor: Dmitri Sokol, enrolled_students: 18420, duration_hours: 14.5, price: 49}
  decoys: {instructor: Anna Reyes, enrolled_students: 2905, duration_hours: 3}
course_catalog:
  fields:
    course_code: [string]
    credits: [integer]
    instructor: [string, Who teaches the course]
    title: [string]
    room: [string]
    tuition: [number]
  page: |
    Department of Chemistry, Autumn term
    Organic Chemistry
    @course_code@CHEM 241
    @credits@Units: 4
    Lecture hours per week: 3
    Prereq: CHEM 102
    Meets MWF in Baird 210
    Staff
    @instructor@  Prof. Lydia Farr
      Kofi Mensah (TA)
    Structure, bonding and reactions of carbon compounds.
    Letter grade only.
  gold: {course_code: CHEM 241, credits: 4, instructor: Lydia Farr, title: Organic Chemistry, room: Baird 210}
  decoys: {course_code: CHEM 102, credits: 3, instructor: Kofi Mensah}
course_ja:
  fields:
    course_name: [string]
    fee: [number, Course fee in yen]
    start_date: [date]
    capacity: [integer]
    instructor: [string]
    end_date: [date]
  page: |
    みなと文化センター
    はじめての陶芸
    講師：森田 葵
    @start_date@開講日：2026年10月6日
    毎週火曜 午前
    @fee@受講料：24,000円
    材料費：3,500円
    @capacity@定員：12名
    最少催行人数：5名
    申込締切：2026年9月25日
    持ち物：エプロン、タオル
    お申し込みは窓口まで
  gold: {course_name: はじめての陶芸, fee: 24000, start_date: '2026-10-06', capacity: 12, instructor: 森田 葵}
  decoys: {fee: 3500, start_date: '2026-09-25', capacity: 5}
advisory_library:
  fields:
    cve_id: [string]
    fixed_version: [string, First version with the fix]
    reporter: [string]
    package: [string]
    cvss_score: [number]
    exploit_url: [string]
  page: |
    # Path traversal in tarwick
    @cve_id@Identifier: CVE-2026-41877
    Severity: High (7.5)
    ## Impact
    Archives can write outside the target folder. The flaw was introduced in 3.2.0.
    It is distinct from CVE-2024-30912.
    ## Remedy
    @fixed_version@Upgrade to 3.8.2 or later.
    Avoid unpacking untrusted archives.
    ## Credits
    @reporter@Found by Noor Haddad.
    Patch written by Sven Alm.
  gold: {cve_id: CVE-2026-41877, fixed_version: 3.8.2, reporter: Noor Haddad, package: tarwick, cvss_score: 7.5}
  decoys: {cve_id: CVE-2024-30912, fixed_version: 3.2.0, reporter: Sven Alm}
incident_postmortem:
  fields:
    incident_id: [string]
    duration_minutes: [integer, Length of the outage]
    incident_commander: [string]
    service: [string]
    severity: [string]
    revenue_lost: [number]
  page: |
    Postmortem: checkout-api errors
    @incident_id@Ticket: INC-3092
    Level: SEV2
    @incident_commander@IC: Tess Okafor
    Scribe: Raj Menon
    Summary
    An expired certificate broke calls to the payment gateway.
    @duration_minutes@Customers could not pay for 47 minutes.
    It took 12 minutes for the first alert to fire.
    We saw the same pattern in INC-2871.
    Actions
    - Automate renewal
  gold: {incident_id: INC-3092, duration_minutes: 47, incident_commander: Tess Okafor, service: checkout-api, severity: SEV2}
  decoys: {incident_id: INC-2871, duration_minutes: 12, incident_commander: Raj Menon}
breach_notice:
  fields:
    organization: [string]
    individuals_affected: [integer]
    discovery_date: [date, When the breach was discovered]
    contact_person: [string]
    notification_date: [date]
    ransom_amount: [number]
  page: |
    Data Breach Notification
    Entity: Cedarline Health
    Submitted by: Joan Mercer
    @individuals_affected@Total persons involved: 52,114
    Of which state residents: 1,308
    Occurred: 01/30/2026
    @discovery_date@Detected: 02/19/2026
    Type: external system breach
    Data: names and member numbers
    @notification_date@Letters mailed to consumers: 03/27/2026
    Credit monitoring is offered.
    Enrol by 06/30/2026.
  gold: {organization: Cedarline Health, individuals_affected: 52114, discovery_date: '2026-02-19', contact_person: Joan Mercer, notification_date: '2026-03-27'}
  decoys: {individuals_affected: 1308, discovery_date: '2026-01-30', notification_date: '2026-06-30'}
utility_electric:
  fields:
    customer: [string]
    amount_due: [number]
    usage_kwh: [number, Electricity used this period]
    meter_number: [string]
    due_date: [date]
    late_fee: [number]
  page: |
    Tri-County Power
    Leah Grant      Account 3009-4471-22
    Last bill                 $148.70
    Payment, thank you       -$148.70
    @amount_due@Please pay                $132.18
    Due Aug 21, 2026
    Your electricity
    @meter_number@Meter M8841207
    @usage_kwh@You used 684 kWh in 30 days.
    Same month last year: 771 kWh
    Report an outage in our app.
    Return this stub with your check.
  gold: {customer: Leah Grant, amount_due: 132.18, usage_kwh: 684, meter_number: M8841207, due_date: '2026-08-21'}
  decoys: {amount_due: 148.7, usage_kwh: 771, meter_number: 3009-4471-22}
utility_water_nl:
  fields:
    customer_name: [string]
    current_reading: [integer, Latest meter reading]
    invoice_date: [date]
    customer_number: [string]
    total: [number]
    email: [string]
  page: |
    Duinwater Jaarafrekening
    Joost Verbeek
    @customer_number@Klantnummer 7710452
    Factuurnummer 260018833
    @invoice_date@Datum 12 januari 2026
    Uw meterstanden
    Beginstand    1251
    @current_reading@Eindstand     1342
    Verbruik      91 m3
    Totaal € 187,35
    Wij schrijven het bedrag af op 26 januari 2026.
    Vragen? Kijk op onze website.
  gold: {customer_name: Joost Verbeek, current_reading: 1342, invoice_date: '2026-01-12', customer_number: '7710452', total: 187.35}
  decoys: {current_reading: 1251, invoice_date: '2026-01-26', customer_number: '260018833'}
utility_gas_email:
  fields:
    supplier: [string]
    unit_rate: [number, Pence per kWh]
    tariff_name: [string]
    monthly_payment: [number]
    account_number: [string]
    meter_serial: [string]
  page: |
    From: Ember Energy
    Subject: Your gas statement (A-91C4402)

    Hi Sam,
    Your statement is ready and you're £41.20 in credit.
    @tariff_name@You're on Steady Fix.
    @unit_rate@Gas is charged at 6.24p/kWh.
    The standing charge is 31.65p a day.
    @monthly_payment@We collect £92.00 by Direct Debit each month.
    Homes like yours typically pay £104.00 a month.
    Could you pay less? Switching to Flex Saver might help.
    Thanks for being with us.
  gold: {supplier: Ember Energy, unit_rate: 6.24, tariff_name: Steady Fix, monthly_payment: 92, account_number: A-91C4402}
  decoys: {unit_rate: 31.65, tariff_name: Flex Saver, monthly_payment: 104}
cv_engineer:
  fields:
    name: [string]
    current_employer: [string]
    email: [string, Candidate's email]
    graduation_year: [integer]
    university: [string]
    phone: [string]
  page: |
    BIANCA TORRES
    Backend engineer, Austin
    @email@bianca@example.org
    EXPERIENCE
    @current_employer@Lumen Freight - Staff Engineer, 2022 to present
    Oakbyte - Engineer, 2017 to 2022
    EDUCATION
    Carrow University, BSc Computer Science
    @graduation_year@Class of 2016
    CERTIFICATES
    Kubernetes Administrator, 2020
    REFERENCES
    Hal Weiss, h.weiss@example.com
  gold: {name: Bianca Torres, current_employer: Lumen Freight, email: bianca@example.org, graduation_year: 2016, university: Carrow University}
  decoys: {current_employer: Oakbyte, email: h.weiss@example.com, graduation_year: 2020}
job_post:
  fields:
    job_title: [string]
    salary: [number, Annual base salary]
    application_deadline: [date]
    location: [string, Where the job is based]
    company: [string]
    team_size: [integer]
  page: |
    Payroll Specialist
    Harbor & Finch
    @location@Tacoma (hybrid) · Full-time
    About us
    Headquartered in Chicago, we supply kitchens across the country.
    What you bring
    - 3+ years running payroll
    What you get
    @salary@- $68,000 a year
    - $5,000 annual learning budget
    You would start on July 6, 2026.
    @application_deadline@Get your CV to us by May 29, 2026.
  gold: {job_title: Payroll Specialist, salary: 68000, application_deadline: '2026-05-29', location: Tacoma, company: Harbor & Finch}
  decoys: {salary: 5000, application_deadline: '2026-07-06', location: Chicago}
cv_recruiter_note:
  fields:
    candidate: [string]
    expected_salary: [number]
    years_experience: [integer, Total years of experience]
    notice_weeks: [integer]
    recruiter: [string]
    linkedin_url: [string]
  page: |
    From: Holly Dane
    Subject: Candidate for your QA lead role

    Hi Mark,
    Please find the CV of Emeka Obi attached.
    @years_experience@He has been in software testing for 11 years.
    He has managed people for the last 4 years.
    He is on £66,000 at the moment.
    @expected_salary@He'd want £75,000 to move.
    @notice_weeks@He has to give 6 weeks to his employer.
    He is away for 2 weeks in August, so let's book him soon.
    Holly
  gold: {candidate: Emeka Obi, expected_salary: 75000, years_experience: 11, notice_weeks: 6, recruiter: Holly Dane}
  decoys: {expected_salary: 66000, years_experience: 4, notice_weeks: 2}
bug_tracker:
  fields:
    key: [string]
    assignee: [string]
    fix_version: [string]
    resolved_date: [date, When the issue was closed]
    reporter: [string]
    story_points: [integer]
  page: |
    [RND-4418] Export hangs on empty sheet
    Type: Bug    Priority: Major
    Raised by: Owen Tate
    @assignee@Owner: Mira Kovac
    Affects: 5.1.4
    @fix_version@Target release: 5.3.0
    Created: 2026-02-02
    Updated: 2026-02-20
    @resolved_date@Closed: 2026-02-17
    Steps
    1. Make an empty sheet
    2. Click Export; the spinner never stops
  gold: {key: RND-4418, assignee: Mira Kovac, fix_version: 5.3.0, resolved_date: '2026-02-17', reporter: Owen Tate}
  decoys: {assignee: Owen Tate, fix_version: 5.1.4, resolved_date: '2026-02-20'}
registry_page:
  fields:
    package: [string]
    latest_version: [string]
    license: [string, Licence of the package]
    weekly_downloads: [integer]
    maintainer: [string]
    homepage: [string]
  page: |
    slugline
    @latest_version@2.7.1 • Public • Published 4 days ago
    Turns titles into URL slugs.
    Since 2.6.0 emoji are stripped by default.
    Bundles transliteration tables from charfold (Apache-2.0).
    @weekly_downloads@Downloads (last 7 days)
    @weekly_downloads@48,210
    Stars
    1,930
    @license@License
    @license@MIT
    Maintainers
    kdorsey
    Report malware
  gold: {package: slugline, latest_version: 2.7.1, license: MIT, weekly_downloads: 48210, maintainer: kdorsey}
  decoys: {latest_version: 2.6.0, license: Apache-2.0, weekly_downloads: 1930}
bug_thread:
  fields:
    title: [string]
    issue_number: [integer]
    affected_version: [string, Version in which the bug occurs]
    operating_system: [string, Reporter's OS]
    opened_by: [string]
    milestone: [string]
  page: |
    # Crash when config is empty
    @issue_number@Open · #1873
    lmoreau opened this issue last week
    Starting with an empty config file panics.
    @affected_version@I'm running 0.14.2.
    It worked fine on 0.13.9.
    @operating_system@Environment: Ubuntu 24.04, x86_64

    **tkade** commented
    Can't reproduce on Windows 11. Might be related to #1790.

    Labels: bug, needs-triage
  gold: {title: Crash when config is empty, issue_number: 1873, affected_version: 0.14.2, operating_system: Ubuntu 24.04, opened_by: lmoreau}
  decoys: {issue_number: 1790, affected_version: 0.13.9, operating_system: Windows 11}
