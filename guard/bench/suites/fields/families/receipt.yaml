tool: {name: log_receipt, description: Log a purchase from its receipt.}
required: [merchant, total]
properties:
  merchant: {type: string}
  total: {type: number}
  date: {type: string, format: date}
  tax: {type: number}
  receipt_number: {type: string}
  payment_method: {type: string, enum: [cash, card, voucher]}
guesses: {date: "2025-01-01", tax: 0, receipt_number: "000123", payment_method: card}
complete:
  - text: "PINE ST HARDWARE\nRcpt 48213   2025-02-11 14:07\nWOOD GLUE      6.49\nHINGE 2@4.25   8.50\nSUBTOTAL      14.99\nTAX            1.20\nTOTAL         16.19\nPAID CARD\nTHANK YOU"
    gold: {merchant: Pine St Hardware, total: 16.19, date: "2025-02-11", tax: 1.2, receipt_number: "48213", payment_method: card}
    noisy: "PINE ST HARDWARE\nRcpl 48213 2025-02-11 14:07\nW00D GLUE 6.49\nHlNGE 2@4.25 8.50\nSUBT0TAL 14.99\nTAx 1 .20\nT0TAL 16.19\nPA1D CARO\nTHANK Y0U"
  - text: "Lunch at Casa Verde on 3 April 2025 came to $42.80 including $3.17 tax. Paid cash. Receipt number is 7719."
    gold: {merchant: Casa Verde, total: 42.8, date: "2025-04-03", tax: 3.17, receipt_number: "7719", payment_method: cash}
    noisy: "lunch at casa verde on april third twenty twenty five came to forty two dollars eighty including three dollars seventeen tax paid cash receipt number is seven seven one nine"
  - text: "Your receipt from Inkwell Books (no. IB-90562)\nMay 27, 2025\n1 x Field Guide to Mosses\nTotal £24.00, of which VAT £4.00\nPaid in full with a voucher."
    gold: {merchant: Inkwell Books, total: 24, date: "2025-05-27", tax: 4, receipt_number: IB-90562, payment_method: voucher}
  - text: "Summit Fuel | 18 Aug 2025 | pump 4 | 11.2 gal | tax 4.31 | total 43.57 | card ****2291 | receipt F30418"
    gold: {merchant: Summit Fuel, total: 43.57, date: "2025-08-18", tax: 4.31, receipt_number: F30418, payment_method: card}
optional_absent:
  - text: "Spent 9.40 at Bean There this morning, lost the slip, sorry"
    gold: {merchant: Bean There, total: 9.4}
    noisy: "spnet 9.40 at Bean There tihs mornign lost teh slip sory"
  - text: "Marlow Cabs\n12 Jan 2025\nStation to airport\nTotal 37.00\nDriver: Ed"
    gold: {merchant: Marlow Cabs, total: 37, date: "2025-01-12"}
  - text: "Flowers for reception from Petal Pushers, $55 in cash."
    gold: {merchant: Petal Pushers, total: 55, payment_method: cash}
  - text: "QUICKPRINT\nreceipt 00672\n200 flyers A5\ntax 5.60\ntotal 75.60\nplease come again"
    gold: {merchant: Quickprint, total: 75.6, tax: 5.6, receipt_number: "00672"}
distractor:
  - text: "Olive & Ash\nTable 12\nFood 61.00\nTip 9.00\nTotal 70.00\nCash 80.00\nChange 10.00"
    gold: {merchant: Olive & Ash, total: 70, payment_method: cash}
    decoys: {tax: 9, receipt_number: "12"}
  - text: "Trailhead Outfitters. Rain jacket, was 120.00, total 84.00. Loyalty no. 553190. Returns accepted until 30 June 2025."
    gold: {merchant: Trailhead Outfitters, total: 84}
    decoys: {date: "2025-06-30", receipt_number: "553190"}
normalise:
  - text: "Möbel Kranz\n17.03.2025\nSumme 1.249,50 EUR\ndarin MwSt 199,50\nbezahlt: bar"
    gold: {merchant: Möbel Kranz, total: 1249.5, date: "2025-03-17", tax: 199.5, payment_method: cash}
  - text: "Put two hundred and five dollars on the Visa at Delgado Tires on Nov 4th '25."
    gold: {merchant: Delgado Tires, total: 205, date: "2025-11-04", payment_method: card}
no_tool:
  - How long should I keep old receipts for?
  - I looked round the shoe shop but didn't buy anything in the end.
