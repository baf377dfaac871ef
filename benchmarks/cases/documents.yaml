# Whole documents, each with a correct output. Model-written and model-labelled.
lab_export:
  source: |
    Sample,Collected,pH,Lead (mg/L),Nitrate (mg/L),Coliform count,Analyst
    W-2206,2025-03-03,7.1,0.004,12,0,R. Oduya
    W-2207,2025-03-04,6.8,Not detected,9,120,M. Tran
    W-2208,2025-03-04,7,0.012,110,250,M. Tran
  output:
    samples:
      - {sample_id: W-2206, collected_on: "2025-03-03", ph: 7.1, lead_mg_l: 0.004, nitrate_mg_l: 12, coliform_count: 0, analyst: R. Oduya}
      - {sample_id: W-2207, collected_on: "2025-03-04", ph: 6.8, lead_mg_l: null, nitrate_mg_l: 9, coliform_count: 120, analyst: M. Tran}
      - {sample_id: W-2208, collected_on: "2025-03-04", ph: 7.0, lead_mg_l: 0.012, nitrate_mg_l: 110, coliform_count: 250, analyst: M. Tran}
bank_export:
  source: |
    Account,Posted,Ref,Description,Debit,Credit,Balance
    40417722,03/14/2025,100482,"ACME HARDWARE #221, TULSA OK",84.19,,"2,915.81"
    40417722,03/15/2025,100483,PAYROLL NORTHWIND LLC,,"1,850.00","4,765.81"
    40417722,03/17/2025,100484,ATM WITHDRAWAL,200,,"4,565.81"
  output:
    account_number: "40417722"
    closing_balance: 4565.81
    transactions:
      - {date: "2025-03-14", reference: "100482", merchant: Acme Hardware, amount: -84.19, balance_after: 2915.81}
      - {date: "2025-03-15", reference: "100483", merchant: Northwind LLC, amount: 1850, balance_after: 4765.81}
      - {date: "2025-03-17", reference: "100484", merchant: null, amount: -200, balance_after: 4565.81}
contact_row:
  source: |
    id,first_name,last_name,zip,phone,signup,website,email,seats
    7731,Ines,Carvalho,02139,6175550142,2024-11-02 09:15,https://carvalho.example/shop,ines@carvalho.example,12
  output: {customer_id: "7731", full_name: Ines Carvalho, postal_code: "02139", phone: "+16175550142", signup_date: "2024-11-02", signed_up_at: "2024-11-02T09:15:00", website: "https://carvalho.example/shop", email: ines@carvalho.example, seats: 12}
stock_tsv:
  source: "SKU\tItem\tBin\tOn hand\tReorder at\tUnit cost\tLast counted\nBR-0450\tBrass hinge 50mm\tA-12\t340\t100\t1.85\t7-Jan-25\nST-1180\tSteel bracket\tC-03\t8\t250\t0.6\t19-Feb-25\n"
  output:
    items:
      - {sku: BR-0450, name: Brass hinge 50mm, location: A-12, quantity: 340, reorder_level: 100, unit_cost: 1.85, last_count_date: "2025-01-07"}
      - {sku: ST-1180, name: Steel bracket, location: C-03, quantity: 8, reorder_level: 250, unit_cost: 0.6, last_count_date: "2025-02-19"}
access_log:
  source: |
    203.0.113.44 - kmori [09/Oct/2025:13:55:36 +0000] "POST /api/v2/orders?retry=1 HTTP/1.1" 502 157 "-" "curl/8.4.0" rt=30.004
  output: {client_ip: 203.0.113.44, user: kmori, timestamp: "2025-10-09T13:55:36Z", method: POST, path: /api/v2/orders, status_code: 502, response_bytes: 157, user_agent: curl/8.4.0, response_time_seconds: 30.004}
application_log:
  source: |
    2025-06-11 02:14:07,331 INFO  [billing-worker-3] job=8841 started attempt=2
    2025-06-11 02:14:52,908 ERROR [billing-worker-3] job=8841 failed duration_ms=45577 host=db-eu-2.internal:5432
    Traceback (most recent call last):
      File "/srv/billing/charge.py", line 218, in settle
    psycopg.errors.LockNotAvailable: canceling statement due to lock timeout
  output: {job_id: "8841", started_at: "2025-06-11T02:14:07", failed_at: "2025-06-11T02:14:52.908", level: error, worker: billing-worker-3, attempt: 2, duration_seconds: 45.577, db_host: db-eu-2.internal, db_port: 5432, file: charge.py, line_number: 218, function: settle, exception_type: LockNotAvailable, error_message: canceling statement due to lock timeout}
mail_thread:
  source: |
    From: "Haddad, Leila" <l.haddad@brightmill.example>
    To: Tom Reiss <tom@reisspack.example>
    Date: Tue, 8 Apr 2025 16:42:10 -0400
    Subject: RE: RE: Quote Q-5512 - mailer boxes

    Tom, 42c each works. Let's go with 7.5k units, delivered by Fri 5/2. PO 88-1904 attached. Net 30 as usual.

    Leila Haddad | Head of Purchasing | Brightmill Foods, Inc.
    m. 416.555.0188

    On Mon, Apr 7, 2025 at 9:03 AM Tom Reiss <tom@reisspack.example> wrote:
    > I can come down from $0.46 to $0.42 if you take more than 5,000.
    > Lead time is three weeks.
  output: {buyer_name: Leila Haddad, buyer_email: l.haddad@brightmill.example, buyer_company: Brightmill Foods, buyer_title: Head of Purchasing, buyer_phone: "+1-416-555-0188", supplier_contact: Tom Reiss, supplier_email: tom@reisspack.example, quote_number: Q-5512, po_number: 88-1904, product: mailer boxes, quantity: 7500, unit_price: 0.42, delivery_date: "2025-05-02", payment_terms_days: 30, lead_time_days: 21, order_date: "2025-04-08"}
blood_test:
  source: |
    LAKESIDE PATHOLOGY                      Accession: 25-0418-0093
    Patient: OKAFOR, CHIDI N     DOB: 07/22/1968   Sex: M   MRN: 004471902
    Ordered by: Weiss, Hannah MD     Collected: 04/18/25 0742    Reported: 04/18/25 1310

    TEST              RESULT   FLAG   UNITS        REFERENCE
    WBC               11.8     H      x10^3/uL     4.0-10.5
    Hemoglobin        13.2     L      g/dL         13.5-17.5
    Platelets         245             x10^3/uL     150-400
    HbA1c             6.1      H      %            <5.7
    eGFR              >60             mL/min       >60
  output:
    patient_name: Chidi N. Okafor
    date_of_birth: "1968-07-22"
    medical_record_number: "004471902"
    ordering_physician: Dr. Hannah Weiss
    collected_at: "2025-04-18T07:42:00"
    report_date: "2025-04-18"
    lab_name: Lakeside Pathology
    hemoglobin: 13.2
    results:
      - {test: WBC, value: 11.8, unit: x10^3/uL, reference_low: 4.0, reference_high: 10.5}
      - {test: Platelets, value: 245, unit: 10^3/µL, reference_low: 150, reference_high: 400}
      - {test: HbA1c, value: 6.1, unit: "%", reference_low: null, reference_high: 5.7}
      - {test: eGFR, value: 60, unit: mL/min, reference_low: 60, reference_high: null}
bill_of_lading:
  source: |
    BILL OF LADING                       B/L No. HLXU-SHA2503-7718
    SHIPPER                              CONSIGNEE
    Ningbo Fairwind Tools Co., Ltd.      Vandermeer Import B.V.
    NOTIFY PARTY: SAME AS CONSIGNEE
    VESSEL/VOY: NORDIC TERN / 512W       POL: NINGBO, CN      POD: ROTTERDAM, NL
    CNTR/SEAL: TGHU 884120-3 / SL449021   1X40'HC
    860 CTNS HAND TOOLS  HS 8205.59   G.W. 18,420.500 KGS  N.W. 17,300 KGS  MEAS. 61.20 CBM
    FREIGHT PREPAID   SHIPPED ON BOARD 14MAR2025   ETA 21APR25   ORIGINALS: THREE (3)
  output: {bl_number: HLXU-SHA2503-7718, shipper: "Ningbo Fairwind Tools Co., Ltd.", consignee: Vandermeer Import B.V., notify_party: Vandermeer Import B.V., vessel: Nordic Tern, voyage: 512W, port_of_loading: Ningbo, port_of_discharge: Rotterdam, destination_country: Netherlands, container_number: TGHU8841203, seal_number: SL449021, container_type: 40HC, package_count: 860, hs_code: "820559", gross_weight_kg: 18420.5, net_weight_kg: 17300, volume_m3: 61.2, shipped_date: "2025-03-14", arrival_date: "2025-04-21", number_of_originals: 3}
german_export:
  source: |
    Belegnr;Buchungstag;Empfänger;IBAN;Betrag;Währung;Verwendungszweck
    2025/0311;02.05.25;Stadtwerke Lünen GmbH;DE02 1203 0000 0000 2020 51;-1.204,50;EUR;Abschlag Strom 05/2025 Kd-Nr.771204
  output: {document_number: 2025/0311, booking_date: "2025-05-02", payee: Stadtwerke Lünen GmbH, iban: DE02120300000000202051, amount: 1204.5, currency: EUR, customer_number: "771204", billing_month: 2025-05}
french_payslip:
  source: |
    BULLETIN DE PAIE — Période du 1er au 28 février 2025
    Employeur : Atelier Morvan SARL, SIRET 512 447 903 00027
    Salariée : Mme LEFÈVRE Anaïs, ébéniste, entrée le 3 sept. 2019
    Salaire de base      151,67 h   15,20    2 305,38
    Salaire brut                             2 457,38
    Net à payer avant impôt                  1 916,76
    Prélèvement à la source   3,5 %             69,40
    NET PAYÉ                                 1 847,36 €
    Virement le 28/02/2025
  output: {employer: Atelier Morvan SARL, siret: "51244790300027", employee_name: Anaïs Lefèvre, job_title: Ébéniste, hire_date: "2019-09-03", period_start: "2025-02-01", period_end: "2025-02-28", hours_worked: 151.67, hourly_rate: 15.2, base_salary: 2305.38, gross_pay: 2457.38, income_tax: 69.4, tax_rate: 0.035, net_pay: 1847.36, payment_date: "2025-02-28"}
polish_invoice:
  source: |
    Faktura VAT nr FV/118/03/2025
    Data wystawienia: 12 marca 2025 r.    Termin płatności: 26.03.2025
    Sprzedawca: Drewpol Sp. z o.o., NIP 527-104-88-12, ul. Długa 8, 00-238 Warszawa
    Nabywca: Kawiarnia Mewa, Gdańsk
    Stół dębowy   4 szt.   1 250,00 zł
    Razem netto: 5 000,00 zł   VAT 23%: 1 150,00 zł   Do zapłaty: 6 150,00 zł
  output: {invoice_number: FV/118/03/2025, issue_date: "2025-03-12", due_date: "2025-03-26", seller: Drewpol Sp. z o.o., seller_tax_id: "5271048812", seller_city: Warsaw, buyer: Kawiarnia Mewa, quantity: 4, unit_price: 1250, subtotal: 5000, vat_rate: 23, vat_amount: 1150, total: 6150, currency: PLN}
calendar_invite:
  source: |
    BEGIN:VEVENT
    UID:7f3a-22c1@calendar.example
    DTSTART;TZID=Europe/Oslo:20250916T143000
    DTEND;TZID=Europe/Oslo:20250916T160000
    SUMMARY:Budget review\, second round
    LOCATION:Room 4B\, Storgata 12
    ORGANIZER;CN=Sigrid Aune:mailto:sigrid@fjellbank.example
    ATTENDEE;CN=Pavel Novak;RSVP=TRUE:mailto:pavel@fjellbank.example
    RRULE:FREQ=WEEKLY;COUNT=6
    END:VEVENT
  output: {title: "Budget review, second round", start: "2025-09-16T14:30:00", end_time: "16:00", date: "2025-09-16", timezone: Europe/Oslo, location: "Room 4B, Storgata 12", organizer: Sigrid Aune, organizer_email: sigrid@fjellbank.example, attendees: [Pavel Novak], occurrences: 6}
air_itinerary:
  source: |
    RECORD LOCATOR: K7QZ2M      PASSENGER: MBEKI/THANDIWE MS
    1 LH 573 Y 18NOV25 JNBFRA HK1 1945 0525+1   SEAT 34C   BAG 1PC 23KG
    FARE ZAR8450.00  TAX ZAR3127.40  TOTAL ZAR11577.40
    TKT 220-2147719305  ISSUED 02OCT25
  output: {booking_reference: K7QZ2M, passenger_name: Thandiwe Mbeki, flight_number: LH573, departure_date: "2025-11-18", origin: JNB, destination: FRA, departure_time: "19:45", arrival_time: "05:25", seat: 34C, baggage_allowance_kg: 23, base_fare: 8450, total_price: 11577.4, currency: ZAR, ticket_number: "2202147719305"}
