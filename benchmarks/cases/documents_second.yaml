# As documents.yaml, written after the fixes for it. Model-written and model-labelled.
sensor_rows:
  source: |
    PUMP-07,1717430400,41.7,1180,3,OK
    PUMP-09,1717430460,88.2,950,12,ALARM
  output:
    readings:
      - {device: PUMP-07, timestamp: "2024-06-03T16:00:00Z", temperature: 41.7, rpm: 1180, vibration: 3}
      - {device: PUMP-09, timestamp: "2024-06-03T16:01:00Z", temperature: 88.2, rpm: 950, vibration: 12}
timesheet:
  source: |
    Employee ID,Name,Date,In,Out,Break (min),Rate,Cost centre
    00412,"Dlamini, Sipho",3/4/2025,8:30,17:15,45,22.5,4100
  output: {employee_id: "00412", employee_name: Sipho Dlamini, work_date: "2025-03-04", clock_in: "08:30", clock_out: "17:15", break_hours: 0.75, hourly_rate: 22.5, cost_center: "4100"}
hl7_message:
  source: |
    MSH|^~\&|LAB|STMARY|EHR|STMARY|202502101432||ORU^R01|MSG00981|P|2.5
    PID|1||558201^^^STMARY^MR||NGUYEN^LINH^T||19840611|F|||12 ELM ST^^DAYTON^OH^45402||9375550117
    OBX|1|NM|2345-7^Glucose^LN||182|mg/dL|70-99|H
  output: {message_id: MSG00981, sent_at: "2025-02-10T14:32:00", patient_id: "558201", patient_name: Linh T. Nguyen, birth_date: "1984-06-11", address: "12 Elm St, Dayton, OH 45402", phone: 937-555-0117, loinc_code: 2345-7, test_name: Glucose, value: 182, unit: mg/dL, reference_range: 70-99}
prescription:
  source: |
    Rx# 6620418-02   Filled 1/9/25   Dr. A. Petrosyan  NPI 1720084413
    MORALES, JAVIER
    AMOXICILLIN 500MG CAP   Qty: 21   NDC 0093-3109-05
    Take 1 cap PO TID x7d.  No refills.  Discard after 1/9/26.  Copay $4
  output: {prescription_number: 6620418-02, fill_date: "2025-01-09", prescriber: A. Petrosyan, patient: Javier Morales, drug: Amoxicillin, strength_mg: 500, quantity: 21, dose: 1 capsule, duration_days: 7, refills: 0, expiry_date: "2026-01-09", copay: 4.0}
bank_text_message:
  source: |
    Rs.2,450.00 debited from A/c XX4821 on 05-Aug-25 to VPA freshmart@okbank. UPI Ref 521734409812. Avl Bal:Rs.1,08,233.45. Not you? Call 18002586161
  output: {amount: 2450, currency: INR, account_last4: "4821", transaction_date: "2025-08-05", payee: freshmart@okbank, reference_number: "521734409812", available_balance: 108233.45, support_phone: "18002586161"}
commit:
  source: |
    commit 9fceb02d0ae598e95dc970b74767f19372d61af8 (tag: v2.14.0)
    Author: Noor Rahimi <noor@tidewater.example>
    Date:   Thu Jul 3 18:21:09 2025 +0200

        Retry uploads on 503 (#1882)

        Fixes PLAT-771. Reviewed-by: Ed Stroud

     3 files changed, 48 insertions(+), 9 deletions(-)
  output: {sha: 9fceb02d0ae598e95dc970b74767f19372d61af8, short_sha: 9fceb02, version: 2.14.0, author: Noor Rahimi, committed_at: "2025-07-03T16:21:09Z", title: Retry uploads on 503, pull_request: 1882, ticket: PLAT-771, reviewer: Ed Stroud, files_changed: 3, lines_added: 48, lines_removed: 9}
cluster_listing:
  source: |
    NAME                       READY   STATUS             RESTARTS       AGE    MEMORY
    checkout-6d4cf56db6-x2k9p  1/2     CrashLoopBackOff   14 (2m ago)    3h12m  512Mi
  output: {pod_name: checkout-6d4cf56db6-x2k9p, app: checkout, ready_containers: 1, total_containers: 2, restart_count: 14, age_minutes: 192, memory_mib: 512}
spanish_power_bill:
  source: |
    Luz del Ebro S.A.U. · Factura n.º E25-0098123 · Emitida el 6 de mayo de 2025
    Titular: Nuria Beltrán Gil   NIF 25.481.903-K   CUPS ES0031 4050 1234 5678 JN
    Periodo: del 01/04 al 30/04/2025 (30 días)
    Lectura anterior 18.204   Lectura actual 18.491   Consumo 287 kWh
    Potencia contratada 4,6 kW
    Base imponible 61,32 €   IVA (21 %) 12,88 €   TOTAL 74,20 €
    Se cargará en su cuenta el 13/05/2025
  output: {supplier: Luz del Ebro S.A.U., invoice_number: E25-0098123, invoice_date: "2025-05-06", customer_name: Nuria Beltrán Gil, customer_tax_id: 25481903K, period_start: "2025-04-01", period_end: "2025-04-30", previous_reading: 18204, current_reading: 18491, consumption_kwh: 287, contracted_power_kw: 4.6, net_amount: 61.32, tax_rate: 21, tax_amount: 12.88, total: 74.2, due_date: "2025-05-13"}
japanese_delivery_note:
  source: |
    納品書　No.２０２５－０４１７
    令和7年4月17日
    株式会社青葉商事　御中
    品名：コピー用紙Ａ４　数量：２０箱　単価：２，４８０円
    小計 ４９，６００円　消費税(10%) ４，９６０円　合計 ５４，５６０円
    担当：佐藤　TEL 03-5550-1234
  output: {document_number: 2025-0417, date: "2025-04-17", customer: 株式会社青葉商事, item: コピー用紙A4, quantity: 20, unit_price: 2480, subtotal: 49600, tax: 4960, total: 54560, currency: JPY, contact_person: 佐藤, phone: "+81355501234"}
turkish_booking:
  source: |
    Sayın Elif Yıldız, rezervasyonunuz onaylandı. Rezervasyon No: 88412-TR
    Otel: Deniz Konak, İzmir. Giriş: 14 Ağustos 2025 Perşembe 14.00, Çıkış: 18 Ağustos 2025
    2 yetişkin, 1 çocuk, 4 gece. Toplam: 18.400,00 TL (%10 KDV dahil)
  output: {guest_name: Elif Yildiz, confirmation_number: 88412-TR, hotel: Deniz Konak, city: Izmir, check_in: "2025-08-14", check_in_time: "14:00", check_out: "2025-08-18", adults: 2, children: 1, nights: 4, total_price: 18400, currency: TRY, vat_percent: 10}
group_chat:
  source: |
    [12/06/2025, 19:02:11] Marta: plumber came, says the boiler valve is gone
    [12/06/2025, 19:02:40] Marta: 180 for the part + 95 labour, can do it mon 16th at half 8
    [12/06/2025, 19:10:03] Owen (landlord): ok go ahead. its flat 3b right? whats his number
    [12/06/2025, 19:11:27] Marta: yep. Declan, 07700 900461
  output: {reported_by: Marta, approved_by: Owen, unit: 3B, part_cost: 180, labor_cost: 95, total_cost: 275, appointment_date: "2025-06-16", appointment_time: "08:30", contractor_name: Declan, contractor_phone: "+447700900461", reported_on: "2025-06-12"}
customs_form:
  source: |
    <Declaration id="25GB4X91LK20" accepted="2025-01-28T11:04:00Z">
      <Exporter eori="GB204881736000"><Name>Pennine Wool Ltd</Name></Exporter>
      <Item seq="1"><Commodity>5109 10 10</Commodity><Origin>GB</Origin>
        <NetMass uom="KGM">412.000</NetMass><Value cur="GBP">9870.00</Value><Packages type="CT">18</Packages></Item>
      <Incoterm place="Lyon">DAP</Incoterm>
    </Declaration>
  output: {declaration_id: 25GB4X91LK20, acceptance_date: "2025-01-28", exporter: Pennine Wool Ltd, exporter_eori: GB204881736000, commodity_code: "51091010", country_of_origin: United Kingdom, net_weight_kg: 412, customs_value: 9870, currency: GBP, package_count: 18, incoterm: DAP, delivery_place: Lyon}
