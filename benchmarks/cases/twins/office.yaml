# Model-written and model-labelled twin pages.
cv_plain:
  fields:
    full_name: [string]
    email: [string]
    current_employer: [string, Where the candidate works now]
    graduation_year: [integer, Year of the degree]
    university: [string]
    expected_salary: [number]
  page: |
    MARA TOLLAND
    @email@Leeds · mara.t@postbox.example

    EXPERIENCE
    @current_employer@Operations Manager, Brightwell Freight, 2022 - present
    Shift Lead, Halden Stores, 2016 - 2022
      Ran a team of 18 across two depots
    EDUCATION
    University of Leeds
    @graduation_year@BSc Geography, 2014
    TRAINING
    Lean Six Sigma Green Belt, 2021
    REFEREE
    Gareth Penn, g.penn@halden.example
  gold: {full_name: Mara Tolland, email: mara.t@postbox.example, current_employer: Brightwell Freight, graduation_year: 2014, university: University of Leeds}
  decoys: {email: g.penn@halden.example, current_employer: Halden Stores, graduation_year: 2021}
cv_markdown:
  fields:
    name: [string]
    city: [string, City of residence]
    years_experience: [integer, Total years of professional experience]
    gpa: [number]
    degree: [string]
    phone: [string]
  page: |
    # Devin Okoro
    @city@Based in Denver, CO
    ## Summary
    @years_experience@Backend engineer with 11 years in the industry.
    Spent 4 years mentoring interns. Happy to relocate to Austin.
    ## Work
    **Staff Engineer**, Loomstack (2020-now)
    - Cut p99 latency by 38%
    - Led the move to Django 4.0
    ## Education
    B.S. Computer Science, Purdue
    @gpa@- Grade average 3.62
    - Dean's list
  gold: {name: Devin Okoro, city: Denver, years_experience: 11, gpa: 3.62, degree: B.S. Computer Science}
  decoys: {city: Austin, years_experience: 4, gpa: 4.0}
cv_german:
  fields:
    name: [string]
    date_of_birth: [date]
    birthplace: [string]
    nationality: [string, Citizenship]
    employer: [string, Current employer]
    email: [string]
  page: |
    Lebenslauf
    Jana Reuter
    Anschrift: Am Deich 8, 28199 Bremen
    @date_of_birth@Geboren am: 17.04.1991
    @birthplace@Geburtsort: Kassel
    @nationality@Staatsangehörigkeit: österreichisch
    Berufserfahrung
    seit 2019   Controllerin, Nordlicht GmbH
    2015-2019   Buchhalterin, Weser Bau AG
    Sprachen
    Deutsch (Muttersprache), Englisch (C1)
    Bremen, den 12.01.2026
  gold: {name: Jana Reuter, date_of_birth: '1991-04-17', birthplace: Kassel, nationality: österreichisch, employer: Nordlicht GmbH}
  decoys: {date_of_birth: '2026-01-12', birthplace: Bremen, nationality: Deutsch}
cv_recruiter_email:
  fields:
    candidate_name: [string]
    expected_salary: [number, Salary the candidate wants]
    available_from: [date]
    phone: [string, Candidate phone number]
    current_title: [string]
    linkedin_url: [string]
  page: |
    From: Tom Askew
    Subject: CV - Priya Raman

    Hi Helen,
    Priya is a Senior Data Analyst at Corvid Bank, currently on £69,500.
    @expected_salary@She is looking for £78,000 to move.
    Strong SQL, dbt and Looker; MSc from Bath.
    @available_from@She could start on 4 May 2026.
    She is free to interview on 19 March 2026.
    @phone@You can reach her directly on 07700 900412.
    Best,
    Tom Askew | Askew Search | 020 7946 0331
  gold: {candidate_name: Priya Raman, expected_salary: 78000.0, available_from: '2026-05-04', phone: 07700 900412, current_title: Senior Data Analyst}
  decoys: {expected_salary: 69500.0, available_from: '2026-03-19', phone: 020 7946 0331}
lab_lipids:
  fields:
    patient_name: [string]
    collected_on: [date, Date the sample was taken]
    ldl: [number, LDL cholesterol in mg/dL]
    ordering_physician: [string]
    triglycerides: [number]
    glucose: [number]
  page: |
    CEDAR DIAGNOSTICS
    Pt: Noel Barrow     Sex: M
    @ordering_physician@Req. by: Ines Calder MD
    @collected_on@Drawn: 02/09/2026 07:40
    Reported: 02/11/2026
    TEST              RESULT   UNITS   REF
    Cholesterol, tot  213 H    mg/dL   <200
    HDL-C             54       mg/dL   >40
    @ldl@LDL-C (calc)      131 H    mg/dL   <100
    Triglycerides     142      mg/dL   <150
    Fasting: yes
    Lab director: Victor Huang MD
  gold: {patient_name: Noel Barrow, collected_on: '2026-02-09', ldl: 131.0, ordering_physician: Ines Calder, triglycerides: 142.0}
  decoys: {collected_on: '2026-02-11', ldl: 54.0, ordering_physician: Victor Huang}
lab_thyroid:
  fields:
    patient: [string]
    tsh: [number, Current TSH result]
    date_of_birth: [date]
    accession_number: [string]
    free_t4: [number]
    free_t3: [number]
  page: |
    ## Thyroid function
    **Edith Vance** (MRN MR448120)
    @date_of_birth@DOB 22 Jul 1968
    @accession_number@Specimen no. A26-00913
    Received 15 Jan 2026

    | Analyte | Value | Range |
    |---|---|---|
    @tsh@| TSH | 2.8 | 0.4-4.0 |
    | FT4 | 15.2 | 9-25 |

    Comment: TSH was 6.1 in October, before the dose change.
  gold: {patient: Edith Vance, tsh: 2.8, date_of_birth: '1968-07-22', accession_number: A26-00913, free_t4: 15.2}
  decoys: {tsh: 6.1, date_of_birth: '2026-01-15', accession_number: MR448120}
lab_water_csv:
  fields:
    client: [string]
    ph: [number]
    lead: [number, Measured lead in mg/L]
    analyst: [string, Who ran the tests]
    nitrate: [number]
    arsenic: [number]
  page: |
    Clearbrook Water Lab - certificate of analysis
    client,Orchard Lane School
    sampled by,K. Dunne
    @analyst@tested by,R. Mistry

    parameter,result,unit
    @ph@pH,7.4,
    @lead@Lead (Pb),0.003,mg/L
    Nitrate,4.1,mg/L
    Copper,0.21,mg/L

    Guidelines: pH 6.5 to 8.5; lead action level 0.015 mg/L.
  gold: {client: Orchard Lane School, ph: 7.4, lead: 0.003, analyst: R. Mistry, nitrate: 4.1}
  decoys: {ph: 6.5, lead: 0.015, analyst: K. Dunne}
lab_french:
  fields:
    patient_name: [string]
    hemoglobin: [number, g/dL]
    sample_date: [date]
    prescriber: [string, Doctor who ordered the test]
    platelets: [integer]
    ferritin: [number]
  page: |
    Laboratoire des Tilleuls
    Patient : M. Luc Ferrand
    @prescriber@Prescrit par Dr Anne Morel
    @sample_date@Prélevé le 03/03/2026 à 8h10
    Édité le 04/03/2026
    HÉMOGRAMME
    Hématies ........ 4,71 T/L
    @hemoglobin@Hémoglobine ..... 14,2 g/dL
    Hématocrite ..... 42,9 %
    CCMH ............ 33,1 g/dL
    Plaquettes ...... 256 G/L
    Validé par Dr Paul Girard, biologiste
  gold: {patient_name: Luc Ferrand, hemoglobin: 14.2, sample_date: '2026-03-03', prescriber: Anne Morel, platelets: 256}
  decoys: {hemoglobin: 33.1, sample_date: '2026-03-04', prescriber: Paul Girard}
ticket_sidebar:
  fields:
    ticket_id: [string]
    assignee: [string, Agent who owns the ticket]
    priority: [string]
    due_date: [date]
    subject: [string]
    resolution: [string]
  page: |
    #48213 Export hangs at 99%
    Requester
    Omar Said
    @assignee@Owner
    @assignee@Lena Fuchs
    @priority@Priority
    @priority@High
    Opened
    7 Apr 2026
    @due_date@Resolve by
    @due_date@10 Apr 2026
    Every CSV export stalls since Monday.
    Related: #48102 Slow dashboard (priority Normal)
  gold: {ticket_id: '48213', assignee: Lena Fuchs, priority: High, due_date: '2026-04-10', subject: Export hangs at 99%}
  decoys: {assignee: Omar Said, priority: Normal, due_date: '2026-04-07'}
ticket_json:
  fields:
    key: [string]
    reporter: [string]
    resolved_at: [date, When the ticket was closed]
    fix_version: [string]
    component: [string]
    story_points: [integer]
  page: |
    {
      "key": "OPS-771",
      "summary": "Webhook retries twice",
    @reporter@  "creator": {"displayName": "Hugo Brandt"},
      "assignee": {"displayName": "Sia Novak"},
      "created": "2026-06-01T09:12:00Z",
    @resolved_at@  "resolutiondate": "2026-06-05T16:40:00Z",
      "updated": "2026-06-08T08:00:00Z",
      "affectsVersions": ["5.2.0"],
    @fix_version@  "fixVersions": ["5.3.1"],
      "components": ["billing"]
    }
  gold: {key: OPS-771, reporter: Hugo Brandt, resolved_at: '2026-06-05', fix_version: 5.3.1, component: billing}
  decoys: {reporter: Sia Novak, resolved_at: '2026-06-08', fix_version: 5.2.0}
ticket_email:
  fields:
    customer_name: [string]
    error_code: [string, Error the customer sees now]
    serial_number: [string]
    purchase_date: [date]
    product: [string]
    phone: [string]
  page: |
    To: help@inkwell.example
    Subject: printer down again

    Hello,
    My LJ-4400 stopped printing on 2 February 2026.
    @error_code@The display just flashes E-417.
    Last autumn it showed E-102, which your colleague fixed.
    @purchase_date@I bought it on 14 August 2025 so it should be covered.
    @serial_number@The sticker on the back says S/N PX93K2204.
    I have restarted it three times.
    Thanks,
    Ruth Adeyemi
  gold: {customer_name: Ruth Adeyemi, error_code: E-417, serial_number: PX93K2204, purchase_date: '2025-08-14', product: LJ-4400}
  decoys: {error_code: E-102, serial_number: LJ-4400, purchase_date: '2026-02-02'}
ticket_incident:
  fields:
    incident_id: [string]
    affected_users: [integer, Number of users impacted]
    assignment_group: [string]
    downtime_minutes: [integer]
    caller: [string]
    change_request: [string]
  page: |
    Number:        INC0092214
    Caller:        Beth Lowry
    Logged by:     Service Desk
    @assignment_group@Queue:         Network Ops
    State:         Resolved
    Site:          Harbor campus (1200 staff)
    Response SLA:  15 min
    @downtime_minutes@Outage:        47 min

    Work notes
    VPN concentrator rebooted unexpectedly.
    @affected_users@340 people lost their connection.
    Firmware patched, monitoring.
  gold: {incident_id: INC0092214, affected_users: 340, assignment_group: Network Ops, downtime_minutes: 47, caller: Beth Lowry}
  decoys: {affected_users: 1200, assignment_group: Service Desk, downtime_minutes: 15}
job_board:
  fields:
    title: [string]
    company: [string]
    salary_max: [number, Top of the base salary range]
    application_deadline: [date]
    min_years_experience: [integer]
    hiring_manager: [string]
  page: |
    # Product Designer
    Fernhill · Chicago · Hybrid
    Posted Sep 2, 2026
    For 12 years we have built software for vets.
    ### You bring
    @min_years_experience@- 5+ years designing web products
    - A strong portfolio
    ### We offer
    @salary_max@- $110,000 - $135,000 a year
    - $10,000 signing bonus
    - Medical and dental
    @application_deadline@Applications close Sep 30, 2026.
  gold: {title: Product Designer, company: Fernhill, salary_max: 135000.0, application_deadline: '2026-09-30', min_years_experience: 5}
  decoys: {salary_max: 10000.0, application_deadline: '2026-09-02', min_years_experience: 12}
job_html:
  fields:
    job_title: [string]
    hourly_rate: [number, Base pay per hour]
    location: [string, Where the job is]
    hours_per_week: [integer]
    job_id: [string]
    start_date: [date]
  page: |
    <main>
    <h1>Warehouse Associate</h1>
    <dl>
    <dt>Req</dt><dd>R-20418</dd>
    @location@<dt>Site</dt><dd>Reno, NV</dd>
    @hourly_rate@<dt>Pay</dt><dd>$19.50/hr</dd>
    <dt>Overtime</dt><dd>$29.25/hr</dd>
    @hours_per_week@<dt>Schedule</dt><dd>32 hrs weekly</dd>
    </dl>
    <p>Must lift 40 lbs.</p>
    </main>
    <footer>Packline Inc, headquartered in Seattle</footer>
  gold: {job_title: Warehouse Associate, hourly_rate: 19.5, location: Reno, hours_per_week: 32, job_id: R-20418}
  decoys: {hourly_rate: 29.25, location: Seattle, hours_per_week: 40}
job_spanish:
  fields:
    title: [string]
    openings: [integer, Number of vacancies]
    start_date: [date]
    annual_salary: [number]
    company: [string]
    contact_email: [string]
  page: |
    Técnico de mantenimiento
    Frío Levante - Valencia
    Publicada el 20/04/2026
    86 inscritos en esta oferta
    @openings@Vacantes: 3
    Requisitos
    - FP en electromecánica
    - Carné B
    Se ofrece
    - Contrato indefinido
    @annual_salary@- 27.000 € brutos/año
    - Plus de guardias de 1.500 €
    @start_date@- Incorporación el 01/06/2026
  gold: {title: Técnico de mantenimiento, openings: 3, start_date: '2026-06-01', annual_salary: 27000.0, company: Frío Levante}
  decoys: {openings: 86, start_date: '2026-04-20', annual_salary: 1500.0}
job_academic:
  fields:
    position: [string]
    reports_to: [string, Line manager]
    contract_months: [integer, Length of the contract]
    closing_date: [date]
    department: [string]
    salary: [number]
  page: |
    Research Fellow
    School of Earth Sciences

    We seek a glaciologist to join a new ice-core project.
    @reports_to@You will work under Professor Alan Whitlock.
    @contract_months@The post is funded for 30 months.
    A probation period of 6 months applies.

    @closing_date@Please apply by midnight on 13 November 2026.
    Interviews will be held on 27 November 2026.
    For help with the form, contact Sue Imrie in HR.
    We welcome requests for flexible working.
  gold: {position: Research Fellow, reports_to: Alan Whitlock, contract_months: 30, closing_date: '2026-11-13', department: School of Earth Sciences}
  decoys: {reports_to: Sue Imrie, contract_months: 6, closing_date: '2026-11-27'}
api_payment:
  fields:
    payment_id: [string]
    fee: [number, Processing fee]
    customer_email: [string]
    card_last4: [string]
    amount: [number]
    refund_reason: [string]
  page: |
    {
      "id": "pay_8Kq2",
      "amount": 90.00,
      "tax": 7.20,
    @fee@  "processor_fee": 2.91,
    @customer_email@  "payer": {"email": "li.wen@mail.example"},
      "merchant": {"mcc": "9410", "email": "billing@tealeaf.example"},
      "card": {
    @card_last4@    "last4": "4417",
        "brand": "visa"
      },
      "status": "succeeded"
    }
  gold: {payment_id: pay_8Kq2, fee: 2.91, customer_email: li.wen@mail.example, card_last4: '4417', amount: 90.0}
  decoys: {fee: 7.2, customer_email: billing@tealeaf.example, card_last4: '9410'}
api_weather:
  fields:
    city: [string]
    temperature: [number, Current air temperature]
    wind_speed: [number]
    humidity: [integer]
    pressure: [integer]
    uv_index: [number]
  page: |
    {
      "name": "Tromsø",
      "main": {
    @temperature@    "temp": -3.4,
        "feels_like": -8.9,
    @humidity@    "rh": 81,
        "pressure": 1004
      },
      "wind": {
    @wind_speed@    "speed": 6.2,
        "gust": 11.7
      },
      "clouds": {"all": 75}
    }
  gold: {city: Tromsø, temperature: -3.4, wind_speed: 6.2, humidity: 81, pressure: 1004}
  decoys: {temperature: -8.9, wind_speed: 11.7, humidity: 75}
api_repo_yaml:
  fields:
    repo_name: [string]
    stars: [integer, Star count of this repository]
    license: [string]
    last_push: [date]
    language: [string]
    homepage: [string]
  page: |
    name: quickmesh
    fork: true
    language: Rust
    @stars@stargazers_count: 212
    forks_count: 14
    @license@license: MIT
    created_at: 2023-02-06
    @last_push@pushed_at: 2026-07-19
    parent:
      name: meshkit
      stargazers_count: 5840
      license: Apache-2.0
  gold: {repo_name: quickmesh, stars: 212, license: MIT, last_push: '2026-07-19', language: Rust}
  decoys: {stars: 5840, license: Apache-2.0, last_push: '2023-02-06'}
api_xml_user:
  fields:
    username: [string]
    total_results: [integer, Number of matching records]
    last_login: [date]
    plan: [string, Current subscription plan]
    country: [string]
    email: [string]
  page: |
    HTTP/1.1 200 OK
    Content-Type: application/xml

    <response>
      <perPage>25</perPage>
    @total_results@  <totalCount>137</totalCount>
      <user login="kbell">
        <country>Canada</country>
    @plan@    <tier>Team</tier>
        <previousTier>Starter</previousTier>
    @last_login@    <lastSignIn>2026-05-28</lastSignIn>
        <passwordChanged>2026-01-09</passwordChanged>
      </user>
    </response>
  gold: {username: kbell, total_results: 137, last_login: '2026-05-28', plan: Team, country: Canada}
  decoys: {total_results: 25, last_login: '2026-01-09', plan: Starter}
changelog_markdown:
  fields:
    project: [string]
    release_date: [date, Date of the latest release]
    min_python: [string, Oldest supported Python]
    cve: [string, Vulnerability fixed in the latest release]
    version: [string, Latest version]
    license: [string]
  page: |
    # Tablekit changelog
    ## 4.2.0
    @release_date@_2026-03-12_
    ### Changed
    @min_python@- Requires Python 3.10 or newer
    - Dropped Python 3.8
    ### Fixed
    - Empty headers no longer crash
    @cve@- Path traversal in the loader (CVE-2026-1184)
    ## 4.1.3
    _2025-12-01_
    - Patched CVE-2025-7730
  gold: {project: Tablekit, release_date: '2026-03-12', min_python: '3.10', cve: CVE-2026-1184, version: 4.2.0}
  decoys: {release_date: '2025-12-01', min_python: '3.8', cve: CVE-2025-7730}
release_announcement:
  fields:
    product: [string]
    version: [string, Version being announced]
    contributors: [integer]
    end_of_support: [date, When support for this release ends]
    release_manager: [string]
    download_size_mb: [number]
  page: |
    Subject: [ANNOUNCE] New Harbor DB release

    Hi all,
    @version@Harbor DB 9.1 is out today.
    It brings parallel vacuum and closes 410 issues.
    @contributors@Thanks to the 63 people who sent patches.

    @end_of_support@We will maintain this release until 31 October 2028.
    Reminder: 8.4 reaches end of life on 31 December 2026.
    Please read the upgrade guide first.

    Yuki Sato, release manager
  gold: {product: Harbor DB, version: '9.1', contributors: 63, end_of_support: '2028-10-31', release_manager: Yuki Sato}
  decoys: {version: '8.4', contributors: 410, end_of_support: '2026-12-31'}
release_app_store:
  fields:
    app_name: [string]
    size_mb: [number, Download size]
    developer: [string]
    updated_on: [date]
    version: [string]
    price: [number]
  page: |
    Trailnote
    What's new in 6.7.2
    • Offline cache raised to 250 MB
    • New terrain tiles from MapForge
    • Fixed a crash on sharing
    Information
    @developer@Offered by
    @developer@Pine Labs Oy
    @size_mb@Size
    @size_mb@84.6 MB
    @updated_on@Last update
    @updated_on@Aug 3, 2026
    First released
    May 11, 2021
  gold: {app_name: Trailnote, size_mb: 84.6, developer: Pine Labs Oy, updated_on: '2026-08-03', version: 6.7.2}
  decoys: {size_mb: 250.0, developer: MapForge, updated_on: '2021-05-11'}
release_japanese:
  fields:
    product: [string]
    version: [string, New firmware version]
    release_date: [date]
    file_size_mb: [number]
    file_name: [string]
    checksum: [string]
  page: |
    KumoRouter X2 リリースノート
    @version@最新バージョン：2.5.0
    @release_date@公開日：2026年2月18日
    ファイル名：kx2_fw.bin
    @file_size_mb@ファイルサイズ：38 MB
    ■ 変更内容
    ・接続の安定性を改善しました
    ・2.3.1 で発生していた再起動の不具合を修正しました
    ■ 注意事項
    ・128 MB 以上の空き容量が必要です
    ・旧管理画面は2026年6月30日に終了します
    ・更新中は電源を切らないでください
  gold: {product: KumoRouter X2, version: 2.5.0, release_date: '2026-02-18', file_size_mb: 38.0, file_name: kx2_fw.bin}
  decoys: {version: 2.3.1, release_date: '2026-06-30', file_size_mb: 128.0}
invoice_columns:
  fields:
    invoice_number: [string]
    due_date: [date]
    po_number: [string, Customer purchase order]
    tax: [number, Tax amount]
    total: [number]
    iban: [string]
  page: |
    ALDER OFFICE SUPPLY
    Invoice INV-3307          Date 15 Jan 2026
    Account C-5541
    @po_number@Your order ref 77120-B
    Item            Qty   Each     Amount
    Task chair      4     210.00   840.00
    Desk lamp       8     45.00    360.00
                    Subtotal      1,200.00
                    Freight          35.00
    @tax@                GST              96.00
                    TOTAL         1,331.00
    @due_date@Pay by 14 Feb 2026
  gold: {invoice_number: INV-3307, due_date: '2026-02-14', po_number: 77120-B, tax: 96.0, total: 1331.0}
  decoys: {due_date: '2026-01-15', po_number: C-5541, tax: 35.0}
invoice_utility:
  fields:
    account_number: [string]
    amount_due: [number, Amount to pay on this bill]
    usage_kwh: [integer, Energy used this period]
    invoice_date: [date]
    customer: [string]
    late_fee: [number]
  page: |
    Valley Power
    Carla Mendes
    Acct 5520-118
    @invoice_date@Statement issued July 6, 2026
    Previous balance $128.90
    Payment received, thank you -$128.90
    @amount_due@Please pay $142.37

    Meter reading 41872 kWh
    @usage_kwh@You used 684 kWh
    Next reading August 3, 2026
    Go paperless today!
  gold: {account_number: 5520-118, amount_due: 142.37, usage_kwh: 684, invoice_date: '2026-07-06', customer: Carla Mendes}
  decoys: {amount_due: 128.9, usage_kwh: 41872, invoice_date: '2026-08-03'}
invoice_italian:
  fields:
    supplier: [string]
    invoice_number: [string]
    supplier_vat_id: [string, VAT number of the seller]
    total: [number, Total including VAT]
    customer: [string]
    discount: [number]
  page: |
    Ceramiche Valli Srl
    Via Emilia 40, Modena
    @supplier_vat_id@P.IVA IT04412870365
    @invoice_number@Fattura n. 58/2026
    Spett.le Hotel Aurora Spa
    P.IVA cliente IT09933210158
    Rif. DDT 214/2026
    Piatti piani, 100 pz x 8,50
    Imponibile € 850,00
    IVA 22% € 187,00
    @total@Totale documento € 1.037,00
    Pagamento: bonifico a 30 giorni
  gold: {supplier: Ceramiche Valli Srl, invoice_number: 58/2026, supplier_vat_id: IT04412870365, total: 1037.0, customer: Hotel Aurora Spa}
  decoys: {invoice_number: 214/2026, supplier_vat_id: IT09933210158, total: 850.0}
invoice_freelance:
  fields:
    vendor: [string]
    bill_to: [string, Company being billed]
    hourly_rate: [number]
    deposit_paid: [number, Amount already paid]
    invoice_id: [string]
    due_date: [date]
  page: |
    <h1>Nico Hart Studio</h1>
    <p>Invoice #0094</p>
    @bill_to@<p>For: Larkspur Media</p>
    <table>
    <tr><td>Illustration</td><td>22 hours</td></tr>
    @hourly_rate@<tr><td>Rate</td><td>$85/h</td></tr>
    <tr><td>Font licence</td><td>$60</td></tr>
    @deposit_paid@<tr><td>Less advance received</td><td>$500</td></tr>
    <tr><td>Balance</td><td>$1,430</td></tr>
    </table>
    <p>Future rush work is charged at $120/h.</p>
    <p>Transfer to Monarch Bank, account 00418852.</p>
  gold: {vendor: Nico Hart Studio, bill_to: Larkspur Media, hourly_rate: 85.0, deposit_paid: 500.0, invoice_id: 0094}
  decoys: {bill_to: Monarch Bank, hourly_rate: 120.0, deposit_paid: 60.0}
order_shipped:
  fields:
    order_number: [string]
    tracking_number: [string]
    delivery_date: [date, Expected delivery]
    recipient: [string, Who the parcel goes to]
    carrier: [string]
    order_total: [number]
  page: |
    Subject: Your order 114-88203 is on its way
    Hi Daniel,
    Your gift left our warehouse on March 5, 2026 with UPS.
    @delivery_date@Arriving March 9, 2026
    @tracking_number@Follow it: 1Z84F0392217

    @recipient@Ship to: Iris Kemp
    14 Birch Row, Salem OR
    1 x Wool throw, slate

    Not right? Quote RMA-550912 to send it back.
    The Hearth team
  gold: {order_number: 114-88203, tracking_number: 1Z84F0392217, delivery_date: '2026-03-09', recipient: Iris Kemp, carrier: UPS}
  decoys: {tracking_number: RMA-550912, delivery_date: '2026-03-05', recipient: Daniel}
order_confirmation:
  fields:
    order_id: [string]
    shipping_cost: [number]
    coupon_code: [string, Code applied to this order]
    unit_price: [number, Price paid for the item]
    product: [string]
    tracking_number: [string]
  page: |
    **Thanks for your order!**
    Order W90417

    Ridge daypack, green, qty 1
    List price ~~$72.00~~
    @unit_price@Your price $58.00
    @coupon_code@Promo SPRING10: -$5.80
    @shipping_cost@Standard delivery: $6.95
    Charged: $59.15

    Free shipping on orders over $75.
    Use COMEBACK15 next time for 15% off.
  gold: {order_id: W90417, shipping_cost: 6.95, coupon_code: SPRING10, unit_price: 58.0, product: Ridge daypack}
  decoys: {shipping_cost: 75.0, coupon_code: COMEBACK15, unit_price: 72.0}
order_delay:
  fields:
    order_number: [string]
    ship_date: [date, When the order is now due to ship]
    quantity: [integer, Units ordered]
    refund_amount: [number]
    item: [string]
    carrier: [string]
  page: |
    From: orders@joinery.example
    Re: order B-66120

    Dear Mr Falk,
    We are sorry that your oak shelf brackets are late.
    @quantity@You ordered 24 of them.
    We have only 9 in stock, so could not ship on 8 October 2026 as promised.
    @ship_date@They will now go out on 22 October 2026.
    Your payment of £432.00 has cleared.
    @refund_amount@We have put £18.50 back on your card by way of apology.
    Kind regards,
    Molly
  gold: {order_number: B-66120, ship_date: '2026-10-22', quantity: 24, refund_amount: 18.5, item: oak shelf brackets}
  decoys: {ship_date: '2026-10-08', quantity: 9, refund_amount: 432.0}
order_pickup:
  fields:
    order_number: [string]
    pickup_code: [string, Code to open the locker]
    pickup_deadline: [date]
    seller: [string]
    weight_kg: [number]
    total: [number]
  page: |
    ParcelNest
    Your parcel is ready!
    Order no.    7741902
    @seller@Sent by      Bookbarn
    Dropped off  12 May 2026
    @pickup_deadline@Collect by   19 May 2026
    Weight       1.3 kg
    Where        Station Road lockers

    @pickup_code@Enter this PIN at the screen:
    @pickup_code@583106
    Uncollected parcels are returned.
    ParcelNest Ltd. Do not reply.
  gold: {order_number: '7741902', pickup_code: '583106', pickup_deadline: '2026-05-19', seller: Bookbarn, weight_kg: 1.3}
  decoys: {pickup_code: '7741902', pickup_deadline: '2026-05-12', seller: ParcelNest}
property_sale:
  fields:
    address: [string]
    price: [number, Asking price]
    year_built: [integer]
    living_area_sqft: [integer]
    bedrooms: [integer]
    hoa_fee: [number]
  page: |
    418 Juniper Ct, Boise ID
    @price@$524,900
    3 bd | 2 ba
    @living_area_sqft@1,940 sqft
    Sunny ranch with a kitchen remodeled in 2019.
    Facts
    @year_built@Built in 1987
    Lot: 7,405 sqft
    Heating: forced air
    History
    Sold June 2020 for $391,000
    Request a tour
  gold: {address: 418 Juniper Ct, price: 524900.0, year_built: 1987, living_area_sqft: 1940, bedrooms: 3}
  decoys: {price: 391000.0, year_built: 2019, living_area_sqft: 7405}
property_rental:
  fields:
    monthly_rent: [number]
    deposit: [number, Security deposit]
    available_from: [date]
    bedrooms: [integer]
    agent: [string, Letting agency]
    floor_area: [number]
  page: |
    ## 2 bed flat, Cotham Hill
    @monthly_rent@**£1,450 pcm**
    Added 24/06/2026 by Marlow & Finch

    | Letting details | |
    |---|---|
    @available_from@| Move in | 01/08/2026 |
    @deposit@| Deposit | £1,673 |
    | Holding fee | £334 |
    | Furnishing | Unfurnished |

    ### Similar nearby
    - Redland Road flat, £1,625 pcm
  gold: {monthly_rent: 1450.0, deposit: 1673.0, available_from: '2026-08-01', bedrooms: 2, agent: Marlow & Finch}
  decoys: {monthly_rent: 1625.0, deposit: 334.0, available_from: '2026-06-24'}
property_portuguese:
  fields:
    price: [number]
    area_m2: [number, Usable floor area]
    condo_fee: [number, Monthly building fee]
    parking_spaces: [integer]
    neighborhood: [string]
    year_built: [integer]
  page: |
    Apartamento à venda em Perdizes
    São Paulo - SP
    R$ 680.000
    @condo_fee@Condomínio R$ 890/mês
    IPTU R$ 2.100/ano
    @area_m2@Área útil: 92 m²
    Área total: 118 m²
    3 quartos
    @parking_spaces@2 vagas de garagem
    Varanda ampla e sol da manhã.
    Aceita financiamento.
    Agende sua visita
  gold: {price: 680000.0, area_m2: 92.0, condo_fee: 890.0, parking_spaces: 2, neighborhood: Perdizes}
  decoys: {area_m2: 118.0, condo_fee: 2100.0, parking_spaces: 3}
property_commercial:
  fields:
    property_name: [string]
    listing_agent: [string]
    available_sqft: [integer, Space offered for lease]
    ceiling_height_ft: [number]
    zoning: [string]
    lease_rate: [number]
  page: |
    FOR LEASE - Foundry Yard

    A 48,000 SF former ironworks, restored by architect Marcus Doyle.
    @available_sqft@The last vacant suite offers 6,200 SF on the ground floor.
    @ceiling_height_ft@It has 18 ft clear to the trusses.
    Loading is through a 12 ft roll-up door.
    Zoned M-1.
    Rate on application.

    @listing_agent@Tours: call Celia Wren
    Keystone Commercial
    All measurements approximate.
  gold: {property_name: Foundry Yard, listing_agent: Celia Wren, available_sqft: 6200, ceiling_height_ft: 18.0, zoning: M-1}
  decoys: {listing_agent: Marcus Doyle, available_sqft: 48000, ceiling_height_ft: 12.0}
event_conference:
  fields:
    event_name: [string]
    start_date: [date]
    venue: [string]
    keynote_speaker: [string]
    ticket_price: [number, Standard ticket]
    capacity: [integer]
  page: |
    # DataHarbor Summit
    @start_date@October 14, 2026 · Baltimore
    @venue@Pier Nine Hall
    ## Programme
    09:00 Welcome from our host Jon Pike
    @keynote_speaker@09:30 Opening keynote: Amara Diallo
    11:00 Workshops
    ## Tickets
    Standard $449
    Early bird $329 until August 31, 2026
    ## Stay
    Attendees get a discount at Hotel Meridian.
  gold: {event_name: DataHarbor Summit, start_date: '2026-10-14', venue: Pier Nine Hall, keynote_speaker: Amara Diallo, ticket_price: 449.0}
  decoys: {start_date: '2026-08-31', venue: Hotel Meridian, keynote_speaker: Jon Pike}
event_concert:
  fields:
    headliner: [string]
    start_time: [string, When the show begins]
    price: [number, General admission ticket]
    minimum_age: [integer]
    date: [date]
    organizer: [string]
  page: |
    <div class="event">
    <h1>The Tin Lantern Club</h1>
    <p>with special guest Ona Lee</p>
    <time>Sat, April 25, 2026</time>
    <ul>
    <li>Doors 7:00 PM</li>
    @start_time@<li>Show 8:30 PM</li>
    @price@<li>GA $32.00</li>
    <li>Service charge $4.75</li>
    @minimum_age@<li>Ages 18 and over</li>
    </ul>
    <small>Bar wristbands for guests 21+ with ID.</small>
    </div>
  gold: {headliner: The Tin Lantern Club, start_time: '8:30 PM', price: 32.0, minimum_age: 18, date: '2026-04-25'}
  decoys: {start_time: '7:00 PM', price: 4.75, minimum_age: 21}
event_dutch:
  fields:
    event_name: [string]
    event_date: [date]
    organizer: [string]
    max_participants: [integer, Participant limit]
    entry_fee: [number]
    contact_email: [string]
  page: |
    Duinenloop
    @event_date@Wanneer: zondag 20 september 2026
    Waar: Strandweg, Castricum
    @organizer@Organisatie: AV Zeewind
    Hoofdsponsor: Bakkerij Smit

    Vorig jaar deden 645 lopers mee.
    @max_participants@Er is plaats voor maximaal 800 deelnemers.
    Inschrijfgeld: € 17,50
    Inschrijven kan tot 13 september 2026.
    Kleedkamers aanwezig.
    Kom op de fiets!
  gold: {event_name: Duinenloop, event_date: '2026-09-20', organizer: AV Zeewind, max_participants: 800, entry_fee: 17.5}
  decoys: {event_date: '2026-09-13', organizer: Bakkerij Smit, max_participants: 645}
event_workshop:
  fields:
    title: [string]
    instructor: [string]
    capacity: [integer, Total places]
    rsvp_deadline: [date]
    location: [string]
    fee: [number]
  page: |
    Intro to Bookbinding
    Eastside Library
    Saturday 28 February 2026
    Posted by Greg Olsen

    Sew and cover your own notebook in an afternoon.
    @instructor@Led by Hana Weiss, a conservator at the city archive.
    @capacity@The class is limited to 14 people.
    @rsvp_deadline@Let us know by 20 February 2026 if you are coming.

    Only 5 spots left!
    Share | Add to calendar
  gold: {title: Intro to Bookbinding, instructor: Hana Weiss, capacity: 14, rsvp_deadline: '2026-02-20', location: Eastside Library}
  decoys: {instructor: Greg Olsen, capacity: 5, rsvp_deadline: '2026-02-28'}
travel_flight:
  fields:
    passenger: [string]
    booking_reference: [string, PNR]
    seat: [string]
    arrival_time: [string]
    flight_number: [string]
    total_fare: [number]
  page: |
    NORVIA AIR e-ticket
    Passenger   Elena Rossi
    @booking_reference@Locator     QK7T2M
    Ticket      0742219930418
    Flight      NV482   11 JUN 2026
    Milan MXP to Oslo OSL
    Boarding    10:05
    Dep         10:45
    @arrival_time@Arr         13:55
    Gate        B14
    @seat@Seat        23C
    Bags        1PC
  gold: {passenger: Elena Rossi, booking_reference: QK7T2M, seat: 23C, arrival_time: '13:55', flight_number: NV482}
  decoys: {booking_reference: 0742219930418, seat: B14, arrival_time: '10:05'}
travel_hotel:
  fields:
    hotel: [string]
    check_out: [date]
    total_price: [number, Cost of the whole stay]
    guest_name: [string]
    check_in: [date]
    room_number: [string]
  page: |
    Your stay at The Saltmarsh Inn is confirmed
    @guest_name@Reserved for Peter Lindqvist
    Arrival
    Tue 14 July 2026
    @check_out@Departure
    @check_out@Sat 18 July 2026
    Double room, sea view
    €159 per night
    @total_price@You'll pay €636
    Free cancellation until 12 July 2026
    We look forward to seeing you,
    Maria Costa, Front Office
  gold: {hotel: The Saltmarsh Inn, check_out: '2026-07-18', total_price: 636.0, guest_name: Peter Lindqvist, check_in: '2026-07-14'}
  decoys: {check_out: '2026-07-12', total_price: 159.0, guest_name: Maria Costa}
travel_car:
  fields:
    confirmation: [string]
    dropoff_location: [string, Where the car is returned]
    deposit: [number]
    driver: [string, Main driver]
    vehicle: [string]
    flight_number: [string]
  page: |
    | Rental voucher | CR-209981 |
    |---|---|
    @driver@| Renter | Sam Whitaker |
    | Additional driver | Jo Whitaker |
    | Car | Renault Clio or similar |
    | Collect | Lisbon Oriente, 3 May |
    @dropoff_location@| Return | Porto Airport, 9 May |
    | Prepaid | €244.80 |

    @deposit@A hold of €300 is placed on your card at the desk.
    The damage excess is €1,200.
    Bring your licence and passport.
  gold: {confirmation: CR-209981, dropoff_location: Porto Airport, deposit: 300.0, driver: Sam Whitaker, vehicle: Renault Clio}
  decoys: {dropoff_location: Lisbon Oriente, deposit: 1200.0, driver: Jo Whitaker}
travel_train_change:
  fields:
    booking_reference: [string]
    departure_time: [string, Departure of the booked train]
    change_fee: [number]
    coach: [string]
    destination: [string]
    return_date: [date]
  page: |
    Subject: Booking HT55K9 changed

    Hello Fiona,
    We have updated your trip from York to Edinburgh.
    You are no longer travelling on the 09:40.
    @departure_time@Your train now leaves at 15:12.
    @coach@You are in coach F, seat 41.
    The cafe bar is in coach C.

    Original fare paid: £86.40
    @change_fee@Amendment charge: £10.00
    Have a good journey.
  gold: {booking_reference: HT55K9, departure_time: '15:12', change_fee: 10.0, coach: F, destination: Edinburgh}
  decoys: {departure_time: '09:40', change_fee: 86.4, coach: C}
chat_refund:
  fields:
    customer_name: [string]
    order_number: [string, Order the complaint is about]
    refund_amount: [number, Refund agreed]
    agent_name: [string]
    product: [string]
    email: [string]
  page: |
    Chat started 14:02
    @agent_name@Agent: Hi, this is Karim. How can I help?
    Customer: I'm Tessa Moore. Julie told me yesterday to come back here.
    Customer: My blender arrived cracked.
    Agent: I see A-76102, the towels. Is it that one?
    Customer: No, that was fine.
    @order_number@Customer: It's A-77310.
    Agent: I can offer a $20 voucher.
    Customer: No thanks, I want money back.
    @refund_amount@Agent: Understood, I've sent $45 back to your card.
    Customer: ok
    Chat ended 14:15
  gold: {customer_name: Tessa Moore, order_number: A-77310, refund_amount: 45.0, agent_name: Karim, product: blender}
  decoys: {order_number: A-76102, refund_amount: 20.0, agent_name: Julie}
chat_broadband:
  fields:
    account_number: [string]
    appointment_date: [date, Confirmed engineer visit]
    measured_speed_mbps: [number]
    callback_number: [string, Customer phone]
    customer_name: [string]
    monthly_price: [number]
  page: |
    [10:01] Ben: internet is crawling, account 88201457
    [10:02] Support: Sorry Ben. Your plan is up to 300 Mbps. Can you run a test?
    @measured_speed_mbps@[10:04] Ben: getting 12 Mbps
    [10:05] Support: There's a line fault. Engineer on 16 March 2026?
    [10:05] Ben: can't, I'm away
    [10:06] Support: Let me look again.
    @appointment_date@[10:07] Support: Booked you in for 18 March 2026.
    [10:08] Support: Best number for you?
    @callback_number@[10:08] Ben: 555-0164
    [10:09] Support: You can ring us any time on 555-0100.
    [10:09] Ben: thanks
    [10:10] Ben left the chat
  gold: {account_number: '88201457', appointment_date: '2026-03-18', measured_speed_mbps: 12.0, callback_number: 555-0164, customer_name: Ben}
  decoys: {appointment_date: '2026-03-16', measured_speed_mbps: 300.0, callback_number: 555-0100}
chat_bank:
  fields:
    merchant: [string, Merchant of the disputed charge]
    disputed_amount: [number]
    case_id: [string]
    card_last4: [string]
    customer_name: [string]
    transaction_date: [date]
  page: |
    Transcript CH-99120
    Bot: Who am I speaking with?
    User: Aldo Reyes, card ending 6032
    User: there's a charge I don't recognise
    Bot: Is it $54.10 at FreshMart?
    User: no that's my groceries
    @merchant@User: it says Zentro Games
    @disputed_amount@User: they took $219.99
    Bot: I have frozen the card.
    @case_id@Bot: Your dispute is logged as DSP-40771.
    Bot: Anything else?
    User: no
  gold: {merchant: Zentro Games, disputed_amount: 219.99, case_id: DSP-40771, card_last4: '6032', customer_name: Aldo Reyes}
  decoys: {merchant: FreshMart, disputed_amount: 54.1, case_id: CH-99120}
chat_subscription:
  fields:
    customer_email: [string, Email to use from now on]
    new_plan: [string]
    seats: [integer, Seats after the change]
    company: [string]
    agent: [string]
    discount_percent: [number]
  page: |
    **Max (support):** Morning! What can I do for you?
    **Nora:** We're Fieldwork Ltd and we've outgrown our 8 seats.
    **Max:** Have you looked at Enterprise?
    **Nora:** Too pricey for us.
    @new_plan@**Nora:** We'll go with Studio.
    @seats@**Nora:** Make it 15 users please.
    **Max:** Sure. Receipt to nora.k@oldmail.example?
    **Nora:** That inbox is closed.
    @customer_email@**Nora:** Use nora@fieldwork.example
    **Max:** Noted. It takes a few minutes.
    **Nora:** Great, thanks
    _Conversation closed_
  gold: {customer_email: nora@fieldwork.example, new_plan: Studio, seats: 15, company: Fieldwork Ltd, agent: Max}
  decoys: {customer_email: nora.k@oldmail.example, new_plan: Enterprise, seats: 8}
