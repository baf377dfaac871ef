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
