fields:
  vendor: [string, Who issued the invoice]
  customer: [string]
  invoice_number: [string]
  issue_date: [string, YYYY-MM-DD]
  due_date: [string, YYYY-MM-DD]
  total: [number, "Total of this invoice, tax included"]
  tax: [number, Tax amount]
  iban: [string]
  purchase_order: [string]
pairs:
  subtotal:
    frame: scan.txt
    page: |
      MERRITT & VALE PRINTING            INVOICE
      Inv # 20-5583        Date 03/18/2025
      Bill to: Juniper Dental Group

      Appointment cards x2000 ......   340.00
      Letterhead x1500 .............   815.00
                        SUBTOTAL     1,155.00
      @@                  TOTAL w/ tax 1,247.40
      Thank you for your business!   Page 1
    gold: {vendor: Merritt & Vale Printing, customer: Juniper Dental Group, invoice_number: 20-5583, issue_date: "2025-03-18", total: 1247.4}
    decoy: {field: total, value: 1155, text: "1,155.00"}
    invented: {purchase_order: PO-88412}
  order-number:
    frame: mail.html
    page: |
      <table width="100%"><tr><td><b>Saltmarsh Lab Supply</b></td><td align="right">Tax invoice</td></tr>
      @@<tr><td>Invoice no.</td><td>SL-104377</td></tr>
      <tr><td>Your order</td><td>PO-558201</td></tr>
      <tr><td>Dated</td><td>22 Jul 2024</td></tr>
      <tr><td>Pipette tips, 10 racks</td><td>210.00</td></tr>
      <tr><td>GST</td><td>21.00</td></tr><tr><td><b>Amount payable</b></td><td><b>A$231.00</b></td></tr></table>
      <p style="font-size:9px">This is an automated message.</p>
    gold: {vendor: Saltmarsh Lab Supply, purchase_order: PO-558201, issue_date: "2024-07-22", tax: 21, total: 231, invoice_number: SL-104377}
    decoy: {field: invoice_number, value: PO-558201, text: PO-558201}
    invented: {due_date: "2024-09-15"}
  delivery-date:
    frame: de.txt
    page: |
      Tischlerei Brandhuber GmbH · Am Anger 7 · 83022 Rosenheim
      Rechnung Nr. 2024/0816
      Rechnungsdatum: 29.10.2024
      Lieferdatum: 24.10.2024
      @@Zahlbar bis: 12.11.2024
      Einbauschrank Eiche, montiert    3.200,00 €
      USt. 19 %                          608,00 €
      Rechnungsbetrag                  3.808,00 €
      IBAN DE89 3704 0044 0532 0130 00
    gold: {vendor: Tischlerei Brandhuber GmbH, invoice_number: 2024/0816, issue_date: "2024-10-29", tax: 608, total: 3808, iban: DE89370400440532013000, due_date: "2024-11-12"}
    decoy: {field: due_date, value: "2024-10-24", text: 24.10.2024}
    invented: {customer: Familie Obermaier}
  shipping-for-tax:
    frame: export.csv
    page: |
      item,detail,amount
      seller,Fennel & Rye Wholesale,
      invoice,FR-9902,
      date,2025-01-27,
      line,"Rye flour, 25kg x 6",186.00
      line,Malt syrup x 2,41.80
      freight,pallet,35.00
      @@sales tax,,15.95
      memo,"leave at back door, ring twice",
    gold: {vendor: Fennel & Rye Wholesale, invoice_number: FR-9902, issue_date: "2025-01-27", tax: 15.95}
    decoy: {field: tax, value: 35, text: "35.00"}
    invented: {iban: GB29NWBK60161331926819}
  last-payment:
    frame: mail.txt
    page: |
      Hi Marguerite Olsen,

      Invoice TW-31170 from Tidewater Broadband was issued on 1 June 2025. Thanks for the $86.20 you
      sent us last month, which cleared your account.
      @@This time it comes to $92.75, everything included.
      We'll take payment from your card on June 16th, 2025, when it falls due.

      Manage preferences | Unsubscribe
    gold: {vendor: Tidewater Broadband, customer: Marguerite Olsen, invoice_number: TW-31170, issue_date: "2025-06-01", due_date: "2025-06-16", total: 92.75}
    decoy: {field: total, value: 86.2, text: $86.20}
    invented: {tax: 7.42}
  carrier-for-customer:
    frame: pt.md
    page: |
      # Fatura FT 2025/338
      **Cerâmica Vale do Sousa, Lda.**
      Emitida em 7 de abril de 2025

      @@Cliente: Hotel Miramonte
      Transportadora: Rodocargo Expresso

      | Artigo | Valor |
      |---|--:|
      | Pratos rasos (200 un.) | 1 400,00 |
      | IVA 23% | 322,00 |
      | **Total** | **1 722,00 €** |
    gold: {vendor: "Cerâmica Vale do Sousa, Lda.", invoice_number: FT 2025/338, issue_date: "2025-04-07", tax: 322, total: 1722, customer: Hotel Miramonte}
    decoy: {field: customer, value: Rodocargo Expresso, text: Rodocargo Expresso}
    invented: {due_date: "2025-05-31"}
  due-for-issue:
    frame: mail.html
    page: |
      <h2>Invoice 00871 from Larkspur Design Studio</h2>
      <p>Billed to: Okafor &amp; Daughters Bakery</p>
      <table><tr><td>Logo refresh, two rounds of changes</td><td>$900.00</td></tr>
      <tr><td>Menu boards, artwork only</td><td>$350.00</td></tr>
      <tr><td>Sales tax</td><td>$75.00</td></tr><tr><td><b>Total</b></td><td><b>$1,325.00</b></td></tr>
      @@<tr><td>Issued</td><td>Aug 4, 2025</td></tr>
      <tr><td>Due</td><td>Aug 25, 2025</td></tr></table><a class="btn">Review and pay</a>
    gold: {vendor: Larkspur Design Studio, customer: Okafor & Daughters Bakery, invoice_number: "00871", total: 1325, due_date: "2025-08-25", issue_date: "2025-08-04"}
    decoy: {field: issue_date, value: "2025-08-25", text: "Aug 25, 2025"}
    invented: {purchase_order: PO-30177}
  account-number:
    frame: scan.txt
    page: |
      PENNINE  WASTE  SERVICES  LTD
      Invoice to:   Hollybank Care Home
      Tax point   30 Sep 2025

      Weekly collection, mixed recycling       164.00
      Confidential shredding, 4 sacks           38.00
      VAT @ 20%                                 40.40
      TOTAL  GBP                               242.40

      REMITTANCE SLIP
      Account no.   HB-20931
      @@Invoice no.   PW-771054
    gold: {vendor: Pennine Waste Services Ltd, customer: Hollybank Care Home, issue_date: "2025-09-30", tax: 40.4, total: 242.4, invoice_number: PW-771054}
    decoy: {field: invoice_number, value: HB-20931, text: HB-20931}
    invented: {due_date: "2025-10-28"}
  quote-for-order:
    frame: mail.txt
    page: |
      Subject: Invoice AC-5126

      Hello,

      Here is invoice AC-5126 from Ardent Controls to Millbrook Foods, dated 11 February 2025, for
      the new sensors on the bottling line. The total is EUR 6,840.00 including tax, as in our
      quotation Q-24-0932.
      @@We have booked it against your order 4500218876.
      Payment is due by 13 March 2025. Let me know if you need the timesheets as well.
    gold: {vendor: Ardent Controls, customer: Millbrook Foods, invoice_number: AC-5126, issue_date: "2025-02-11", total: 6840, purchase_order: "4500218876"}
    decoy: {field: purchase_order, value: Q-24-0932, text: Q-24-0932}
    invented: {tax: 1140}
  previous-balance:
    frame: api.json
    page: |
      {"invoice": {"number": "NW-2025-4410", "issuer": "Northwick Water", "account_holder": "Samir Qureshi",
        "issued_on": "2025-07-03", "pay_by": "2025-07-24", "delivery": "paperless",
        "note": "Your meter was read this quarter, so this bill is not an estimate.",
        "amounts": {
          "previous_bill": 131.18,
      @@    "this_bill_incl_tax": 148.62,
          "currency": "GBP"}}}
    gold: {vendor: Northwick Water, customer: Samir Qureshi, invoice_number: NW-2025-4410, issue_date: "2025-07-03", due_date: "2025-07-24", total: 148.62}
    decoy: {field: total, value: 131.18, text: "131.18"}
    invented: {iban: GB33BUKB20201555555555}
