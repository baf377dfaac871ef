# Model-written and model-labelled twin pages.
invoice_plumber:
  fields:
    total: [number, Total including tax]
    invoice_number: [string]
    invoice_date: [date]
    vendor_name: [string]
    due_date: [date, When payment is due]
    po_number: [string]
    vat_amount: [number, Tax charged]
  page: |
    Harlow Heating Ltd
    14 Foundry Lane, Leeds | 0113 496 0182
    TAX INVOICE
    @invoice_number@Invoice No.   INV-20418
    Job ref       JB-7731
    Date          09/03/2026
    @due_date@Pay by        8 April 2026
    Bill to:
    Mrs Edith Crane
    2 Larch Close, Otley
    Work carried out 4 March 2026
    Replace circulation pump    1    310.00
    Labour (hrs)              2.5    175.00
                         Net         485.00
                         VAT 20%      97.00
    @total@                     TOTAL      £582.00
    Parts remain our property until paid for in full.
    Thank you for your custom
  gold:
    total: 582.0
    invoice_number: INV-20418
    invoice_date: '2026-03-09'
    vendor_name: Harlow Heating Ltd
    due_date: '2026-04-08'
    vat_amount: 97.0
  decoys:
    total: 485.0
    invoice_number: JB-7731
    due_date: '2026-03-04'
invoice_saas_html:
  fields:
    customer_tax_id: [string]
    subtotal: [number, Before discounts and tax]
    customer_name: [string, Company being billed]
    invoice_date: [date]
    amount_due: [number]
    tax: [number]
    invoice_number: [string]
  page: |
    <nav>Dashboard / Billing / Invoices</nav>
    <h1>Invoice C81F-0027</h1>
    <p>Cloudwren Inc., 88 Pier St, Oakland CA</p>
    <dl>
    @customer_name@<dt>Billed to</dt><dd>Bluefin Studio</dd>
    @invoice_date@<dt>Date of issue</dt><dd>June 3, 2026</dd>
    <dt>Next renewal</dt><dd>July 1, 2026</dd>
    <dt>Account manager</dt><dd>Tamsin Okoro</dd>
    </dl>
    <table>
    <tr><td>Team plan, 14 seats at $30</td><td>$420.00</td></tr>
    <tr><td>Subtotal</td><td>$420.00</td></tr>
    <tr><td>Partner coupon</td><td>-$42.00</td></tr>
    @tax@<tr><td>Sales tax (8%)</td><td>$30.24</td></tr>
    <tr><td>Amount due</td><td>$408.24</td></tr>
    </table>
    <a href="/pay">Pay online</a>
    <footer>Terms · Privacy · Help</footer>
  gold:
    subtotal: 420.0
    customer_name: Bluefin Studio
    invoice_date: '2026-06-03'
    amount_due: 408.24
    tax: 30.24
    invoice_number: C81F-0027
  decoys:
    customer_name: Tamsin Okoro
    invoice_date: '2026-07-01'
    tax: 42.0
invoice_german_timber:
  fields:
    net_amount: [number, Amount before VAT]
    iban: [string]
    gross_amount: [number]
    vat_rate: [number, Percent]
    invoice_number: [string]
    supplier: [string]
    invoice_date: [date, Date the invoice was issued]
  page: |
    Holzwerk Brandl GmbH · Sägeweg 3 · 94032 Passau
    Schreinerei Lenz
    Am Anger 21
    84028 Landshut
    RECHNUNG
    @invoice_number@Rechnungsnr.: 2026-1187
    Kundennr.: K-40552
    @invoice_date@Rechnungsdatum: 17.02.2026
    Lieferdatum: 12.02.2026
    Sehr geehrte Damen und Herren,
    wir berechnen Ihnen wie folgt:
    1  Eichenbohlen   20 St.   900,00 €
    2  Leimholz       10 St.   340,00 €
    @net_amount@Summe netto     1.240,00 €
    zzgl. 19 % MwSt.    235,60 €
    Rechnungsbetrag   1.475,60 €
    Der Betrag wird per Lastschrift eingezogen.
    Geschäftsführer: Alois Brandl
  gold:
    net_amount: 1240.0
    gross_amount: 1475.6
    vat_rate: 19.0
    invoice_number: '2026-1187'
    supplier: Holzwerk Brandl GmbH
    invoice_date: '2026-02-17'
  decoys:
    net_amount: 1475.6
    invoice_number: K-40552
    invoice_date: '2026-02-12'
invoice_freelance_json:
  fields:
    discount: [number]
    total: [number]
    currency: [string]
    balance_due: [number, Amount still unpaid]
    client_email: [string, Email of the customer]
    invoice_number: [string]
    due_date: [date]
  page: |
    {
      "number": "0094",
      "issued": "2026-08-31",
    @due_date@  "due": "2026-09-30",
      "last_viewed": "2026-09-07",
      "from": {
        "name": "Ines Duarte",
        "email": "ines@duarte.example"
      },
      "to": {
    @client_email@    "email": "ap@norvale.example",
        "name": "Norvale Press"
      },
      "lines": [{"text": "Cover illustrations", "qty": 4, "rate": 650}],
      "total": 2600,
      "paid": 900,
    @balance_due@  "outstanding": 1700,
      "currency": "EUR"
    }
  gold:
    total: 2600.0
    currency: EUR
    balance_due: 1700.0
    client_email: ap@norvale.example
    invoice_number: '0094'
    due_date: '2026-09-30'
  decoys:
    balance_due: 2600.0
    client_email: ines@duarte.example
    due_date: '2026-09-07'
receipt_grocery:
  fields:
    purchase_date: [date]
    cashier: [string]
    card_last4: [string]
    total: [number, Amount paid for the purchase]
    tax: [number, Sales tax]
    store_name: [string]
    subtotal: [number]
  page: |
    PICKETT'S MARKET
    410 ELM AVE  DAYTON OH
    STORE MGR Raul Ortega
    @cashier@YOU WERE SERVED BY Denise
    MILK 2% GAL        3.79 F
    SOURDOUGH          4.49 F
    BANANAS            1.49 F
    PAPER TOWEL        7.49 T
       SUBTOTAL       17.26
       TAX             0.57
    @total@**** BALANCE      17.83
       CASH           20.00
       CHANGE          2.17
    ITEMS SOLD 4
    @purchase_date@05/14/26 18:42 REG 03 TRN 5512
    Returns accepted through 06/13/26
    Tell us how we did and win groceries!
    THANK YOU
  gold:
    purchase_date: '2026-05-14'
    cashier: Denise
    total: 17.83
    tax: 0.57
    store_name: Pickett's Market
    subtotal: 17.26
  decoys:
    purchase_date: '2026-06-13'
    cashier: Raul Ortega
    total: 20.0
receipt_bistro:
  fields:
    date: [date]
    total: [number]
    restaurant: [string]
    server_name: [string]
    guest_count: [integer, Number of diners]
    tip: [number, Gratuity actually paid]
    discount: [number]
  page: |
    The Copper Ladle
    77 Wharf Road
    Jan 23, 2026  8:51 PM
    @server_name@Server: Marco
    Table 12
    @guest_count@Guests: 3
    Mussels             21.00
    Hanger steak        34.00
    Risotto             26.00
    Subtotal            90.00
    Tax                  8.48
    (incl. house wine 9.00)
    @tip@Tip                 15.00
    Total              113.48
    VISA xxxx4410
    Cardholder: Helen Voss
    Suggested gratuity: 18% = 16.20  20% = 18.00
    CUSTOMER COPY
  gold:
    date: '2026-01-23'
    total: 113.48
    restaurant: The Copper Ladle
    server_name: Marco
    guest_count: 3
    tip: 15.0
  decoys: {server_name: Helen Voss, guest_count: 12, tip: 16.2}
receipt_french_bakery:
  fields:
    receipt_number: [string]
    date: [date, Date of purchase]
    payment_method: [string]
    total: [number, Total including tax]
    vat_amount: [number]
    tip: [number]
    merchant: [string]
  page: |
    Boulangerie Perrin
    5 rue des Tanneurs
    21000 Dijon
    @receipt_number@Ticket n° 004812
    @date@Le 10/10/2026 à 08:14
    Caisse 2
    2 x Baguette tradition   2,60
    4 x Croissant            5,20
    1 x Tarte pommes         6,80
    --------------------
    Total HT                13,84
    TVA 5,5 %                0,76
    @total@NET A PAYER             14,60 €
    Carte bancaire
    Autorisation 771204
    Vos points sont valables jusqu'au 31/12/2026
    Fermé le lundi
    Merci et à bientôt
  gold:
    receipt_number: '004812'
    date: '2026-10-10'
    payment_method: Carte bancaire
    total: 14.6
    vat_amount: 0.76
    merchant: Boulangerie Perrin
  decoys:
    receipt_number: '771204'
    date: '2026-12-31'
    total: 13.84
receipt_electronics_email:
  fields:
    receipt_number: [string]
    item_price: [number, Price paid for the item]
    total: [number]
    serial_number: [string]
    product_name: [string]
    store_location: [string, Branch where it was bought]
    date: [date]
  page: |
    # Your Voltbox e-receipt
    Shop | Deals | Support
    Thanks for stopping by on November 27, 2026.
    @store_location@You shopped at Northgate Mall.
    Receipt 88-20419
    ## Your purchase
    @product_name@**Aria 5 headphones**
    Black, qty 1
    Reg. ~~$179.00~~
    @item_price@Sale $129.00
    Tax $10.32
    **Total $139.32**
    Paid with Mastercard
    ## Goes well with
    Tonic Mini speaker, $49.00
    Hard travel case, $19.00
    Our new Riverside Plaza store opens next month!
    Unsubscribe | Privacy
  gold:
    receipt_number: '88-20419'
    item_price: 129.0
    total: 139.32
    product_name: Aria 5 headphones
    store_location: Northgate Mall
    date: '2026-11-27'
  decoys: {item_price: 179.0, product_name: Tonic Mini speaker, store_location: Riverside Plaza}
po_fasteners:
  fields:
    supplier: [string]
    order_total: [number]
    buyer_name: [string, Person placing the order]
    payment_terms: [string]
    incoterms: [string]
    delivery_date: [date, Date goods are required]
    po_number: [string]
  page: |
    ORMOND PUMPS            PURCHASE ORDER
    Page 1 of 1
    @po_number@Order no: 4500018832
    Order date: 2026-03-30
    Your quote: Q-66120
    Vendor: Kestrel Fasteners
    Attn: Ruth Meyer
    Ship to: Dock 4, 900 Canal St, Toledo
    @buyer_name@Purchasing agent: Colin Abara
    @delivery_date@Need by: 2026-04-20
    Terms: Net 45
    Ln  Part       Qty    Unit    Ext
    10  M12 bolt   2000   0.74    1,480.00
    20  M12 nut    2500   0.18      450.00
    Order total USD               1,930.00
    Acknowledge within 48 hours.
    Mill certificates must accompany each lot.
    Our standard conditions of purchase apply.
  gold:
    supplier: Kestrel Fasteners
    order_total: 1930.0
    buyer_name: Colin Abara
    payment_terms: Net 45
    delivery_date: '2026-04-20'
    po_number: '4500018832'
  decoys:
    buyer_name: Ruth Meyer
    delivery_date: '2026-03-30'
    po_number: Q-66120
quote_roofing_letter:
  fields:
    quoted_price: [number, Price of the proposed work]
    warranty_years: [integer, Workmanship warranty]
    license_number: [string]
    valid_until: [date]
    customer_name: [string]
    contractor: [string]
    deposit: [number]
  page: |
    Tolliver Roofing
    Family owned for three generations
    May 6, 2026
    Anita Rao
    31 Birch Hollow
    Dear Ms. Rao,
    Thanks for having us out. Your present roof is about 25 years old
    and the decking is sound.
    We propose a full tear-off and new architectural shingles.
    @quoted_price@We can do the job for $11,850, disposal included.
    You mentioned another firm had asked $14,200 for similar work.
    A deposit of $2,000 secures your slot.
    Our crew could start on June 22, 2026.
    @valid_until@This offer is good through June 5, 2026.
    @warranty_years@We stand behind our labor for 10 years.
    Sincerely,
    Wade Tolliver
    Gutters - Siding - Skylights
  gold:
    quoted_price: 11850.0
    warranty_years: 10
    valid_until: '2026-06-05'
    customer_name: Anita Rao
    contractor: Tolliver Roofing
    deposit: 2000.0
  decoys:
    quoted_price: 14200.0
    warranty_years: 25
    valid_until: '2026-06-22'
quote_packaging_csv:
  fields:
    sales_rep: [string]
    customer: [string]
    unit_price: [number, Quoted price per box]
    quote_number: [string]
    quantity: [integer]
    lead_time_days: [integer, Production lead time]
    freight_cost: [number]
  page: |
    Boxwright quotation export,
    Quote,QT-9035
    Revision,B
    Account,Fernleaf Teas
    Prepared by,Jo Lindqvist
    ,
    Item,Printed mailer box
    Board,E-flute kraft
    @quantity@Qty,5000
    MOQ,1000
    @unit_price@Price each,0.62
    Last order price each,0.71
    Die charge,240.00
    @lead_time_days@Turnaround (days),18
    Validity (days),30
    ,
    Notes,Freight to be advised
    ,Artwork as print-ready PDF
  gold: {sales_rep: Jo Lindqvist, customer: Fernleaf Teas, unit_price: 0.62, quote_number: QT-9035, quantity: 5000, lead_time_days: 18}
  decoys: {unit_price: 0.71, quantity: 1000, lead_time_days: 30}
po_university_portal:
  fields:
    requester: [string, Who asked for it]
    order_date: [date]
    total_amount: [number]
    contract_number: [string]
    approver: [string, Who approved the order]
    vendor: [string]
    po_number: [string]
  page: |
    Home > Procurement > My orders
    Purchase order UP-771903
    Supplier
    Labcraft Supply
    Requested by
    Dev Sandhu
    Requisition submitted
    Sep 9, 2026
    @order_date@PO issued
    @order_date@Sep 15, 2026
    @approver@Authorized by
    @approver@Miriam Holt
    Items
    Benchtop centrifuge with rotor
    @total_amount@Order value
    @total_amount@$6,420.00
    Remaining grant budget
    $25,000.00
    Print | Copy to cart | Help desk
  gold:
    requester: Dev Sandhu
    order_date: '2026-09-15'
    total_amount: 6420.0
    approver: Miriam Holt
    vendor: Labcraft Supply
    po_number: UP-771903
  decoys:
    order_date: '2026-09-09'
    total_amount: 25000.0
    approver: Dev Sandhu
shipping_parcel_notice:
  fields:
    order_number: [string]
    estimated_delivery: [date, Expected arrival date]
    tracking_number: [string]
    ship_date: [date]
    weight_kg: [number]
    carrier: [string]
    recipient_name: [string]
  page: |
    Willow & Bay
    New in | Home | Garden | Sale
    Good news, Sam Whitlock, your gift is on its way!
    Order WB-551908
    It left our warehouse on 16 March 2026 with ParcelFox.
    @tracking_number@Track it: PX4471902286
    @estimated_delivery@Arriving Thursday 19 March 2026
    Going to
    @recipient_name@Nora Whitlock
    8 Quarry Bank
    Bath
    In this parcel
    Linen throw, sage x1
    Beeswax candle x2
    Not home? The driver will try a neighbour.
    Free returns within 30 days.
    You receive this email because you placed an order.
    Manage preferences
  gold:
    order_number: WB-551908
    estimated_delivery: '2026-03-19'
    tracking_number: PX4471902286
    ship_date: '2026-03-16'
    carrier: ParcelFox
    recipient_name: Nora Whitlock
  decoys:
    estimated_delivery: '2026-03-16'
    tracking_number: WB-551908
    recipient_name: Sam Whitlock
shipping_ocean_bol:
  fields:
    vessel: [string]
    port_of_discharge: [string, Final port of unloading]
    shipper: [string]
    gross_weight_kg: [number, Cargo gross weight]
    declared_value: [number]
    bl_number: [string]
    consignee: [string]
  page: |
    ALBA LINE - BILL OF LADING
    B/L No. ALSU2209415
    SHIPPER
    Ceramica Olmo SL
    @consignee@CONSIGNEE
    @consignee@Maple Tile Imports
    NOTIFY PARTY
    Dunn Customs Brokers
    VESSEL / VOY: Nordic Heron / 614W
    POL: Valencia
    T/S: Antwerp
    @port_of_discharge@POD: Montreal
    1 x 20' DRY S.T.C. 22 PALLETS GLAZED TILES
    @gross_weight_kg@G.W. 21,480 KGS
    TARE 2,230 KGS
    SHIPPER'S LOAD, STOW AND COUNT
    FREIGHT PREPAID
    SHIPPED ON BOARD 11 JUL 2026
  gold: {vessel: Nordic Heron, port_of_discharge: Montreal, shipper: Ceramica Olmo SL, gross_weight_kg: 21480.0, bl_number: ALSU2209415, consignee: Maple Tile Imports}
  decoys: {port_of_discharge: Antwerp, gross_weight_kg: 2230.0, consignee: Dunn Customs Brokers}
shipping_spanish_note:
  fields:
    recipient: [string]
    tracking_number: [string]
    sender: [string]
    delivery_note_number: [string]
    package_count: [integer, Number of packages]
    ship_date: [date]
    carrier: [string]
  page: |
    Aceites Moraleda
    Polígono Los Olivos, Jaén
    ALBARÁN DE ENTREGA
    @delivery_note_number@N.º albarán: ALB-30771
    Su pedido: PED-18840
    Fecha de salida: 21/05/2026
    Destinatario: Mercados Luna
    Calle Prado 40, Toledo
    @carrier@Agencia: Transportes Vega
    Portes pagados
    Artículo: aceite virgen extra 1 L
    Unidades: 168
    @package_count@Bultos: 14
    Peso: 231 kg
    Observaciones: entregar por la mañana
    Revise la mercancía al recibirla.
    Firma y sello:
    Copia para el cliente
  gold:
    recipient: Mercados Luna
    sender: Aceites Moraleda
    delivery_note_number: ALB-30771
    package_count: 14
    ship_date: '2026-05-21'
    carrier: Transportes Vega
  decoys: {delivery_note_number: PED-18840, package_count: 168, carrier: Aceites Moraleda}
shipping_freight_yaml:
  fields:
    destination_city: [string]
    signed_by: [string, Who received the goods]
    weight_lb: [number]
    origin_city: [string]
    freight_charge: [number]
    pro_number: [string]
    delivered_on: [date, Actual delivery date]
  page: |
    shipment:
      pro: 618-440921
      service: LTL standard
      origin:
        city: Tulsa
        name: Redbud Castings
      destination:
    @destination_city@    city: Boise
        name: Summit Ag Parts
      last_terminal: Ogden
      pallets: 3
      weight_lb: 1860
      driver: L. Briggs
      picked_up: 2026-08-07
      eta: 2026-08-12
    @delivered_on@  delivered: 2026-08-13
    @signed_by@  pod_signature: T. Nakamura
      accessorials: [liftgate]
  gold:
    destination_city: Boise
    signed_by: T. Nakamura
    weight_lb: 1860.0
    origin_city: Tulsa
    pro_number: '618-440921'
    delivered_on: '2026-08-13'
  decoys:
    destination_city: Ogden
    signed_by: L. Briggs
    delivered_on: '2026-08-12'
flight_eticket:
  fields:
    passenger_name: [string]
    seat: [string]
    departure_time: [string]
    departure_date: [date, Day of travel]
    flight_number: [string]
    booking_reference: [string]
    total_price: [number, Total paid]
  page: |
    Norvia Air | Manage trip | Check in
    Your e-ticket
    @booking_reference@Confirmation code: K7QX2M
    Traveller: Leila Haddad
    SkyClub no. SK88410
    Issued 2 May 2026
    Flight NV482, Wed 8 Jul 2026
    Dublin (DUB) to Vienna (VIE)
    Bag drop closes 09:55
    @departure_time@Departs 10:35
    Arrives 14:15
    Economy Classic, 1 checked bag
    Fare EUR 248.00
    Taxes and charges EUR 64.40
    @total_price@Charged to your card EUR 312.40
    Seats are assigned at check-in.
    Need a car? From EUR 29 a day.
    Please do not reply to this message.
  gold:
    passenger_name: Leila Haddad
    departure_time: '10:35'
    departure_date: '2026-07-08'
    flight_number: NV482
    booking_reference: K7QX2M
    total_price: 312.4
  decoys:
    departure_time: '09:55'
    booking_reference: SK88410
    total_price: 248.0
hotel_confirmation_table:
  fields:
    nightly_rate: [number]
    loyalty_number: [string]
    guest_name: [string, Lead guest]
    hotel_name: [string]
    check_in: [date]
    room_type: [string, Room booked]
    check_out: [date]
  page: |
    # The Saltmarsh Inn
    Rooms · Dining · Spa · Contact
    Dear Peter Oyelaran, we look forward to welcoming you.

    | Your stay | |
    |---|---|
    | Reservation | 5529014 |
    @check_in@| Arrival | 16 October 2026 |
    | Departure | 19 October 2026 |
    @room_type@| Accommodation | Garden Double |
    | Adults | 2 |
    @nightly_rate@| Rate | £164 per night |

    Cancel free of charge until 14 October 2026.
    ## Make it special
    Upgrade to a Harbour Suite for an extra £45 per night.
    Dogs are welcome in the bar.
    Directions | Terms
  gold:
    nightly_rate: 164.0
    guest_name: Peter Oyelaran
    hotel_name: The Saltmarsh Inn
    check_in: '2026-10-16'
    room_type: Garden Double
    check_out: '2026-10-19'
  decoys:
    nightly_rate: 45.0
    check_in: '2026-10-14'
    room_type: Harbour Suite
flight_schedule_change:
  fields:
    departure_date: [date]
    destination: [string]
    gate: [string]
    record_locator: [string]
    flight_number: [string, Flight the passenger is now on]
    seat: [string, Current seat]
    passenger: [string]
  page: |
    Canyon Airways
    Important: your trip has changed
    Hello Grant Ellery,
    We have adjusted our winter schedule.
    Record locator HZP4TD
    NEW ITINERARY
    Austin to Denver
    @flight_number@Flight CA2217
    @departure_date@Sat, December 19, 2026
    @seat@Seat 22C
    ORIGINAL ITINERARY
    Austin to Denver
    Flight CA2209
    Fri, December 18, 2026
    Seat 14A
    If this works for you there is nothing to do.
    Accept | See other options | Request refund
    We apologize for the inconvenience.
  gold:
    departure_date: '2026-12-19'
    destination: Denver
    record_locator: HZP4TD
    flight_number: CA2217
    seat: '22C'
    passenger: Grant Ellery
  decoys:
    departure_date: '2026-12-18'
    flight_number: CA2209
    seat: '14A'
hotel_italian_booking:
  fields:
    booking_number: [string, Confirmation number]
    room_number: [string]
    total_price: [number, Cost of the whole stay]
    hotel_name: [string]
    check_in_date: [date]
    guest_name: [string]
    check_out_date: [date]
  page: |
    Albergo Tre Fontane
    Camere | Ristorante | Dove siamo
    Conferma di prenotazione n. 73310
    Effettuata il 11/06/2026
    @guest_name@Ospite: Chiara Bellini
    Arrivo: 4 settembre 2026, dalle 15
    @check_out_date@Partenza: 8 settembre 2026
    Camera matrimoniale con balcone
    Colazione inclusa
    @total_price@Importo soggiorno: € 540,00
    Caparra versata: € 162,00
    Tassa di soggiorno esclusa.
    Parcheggio su richiesta.
    La reception chiude a mezzanotte.
    Cordiali saluti,
    Paolo Greco
    Ricevimento
    Informativa privacy
  gold:
    booking_number: '73310'
    total_price: 540.0
    hotel_name: Albergo Tre Fontane
    check_in_date: '2026-09-04'
    guest_name: Chiara Bellini
    check_out_date: '2026-09-08'
  decoys:
    total_price: 162.0
    guest_name: Paolo Greco
    check_out_date: '2026-06-11'
minutes_allotment:
  fields:
    chair: [string, Who chaired the meeting]
    meeting_date: [date]
    next_meeting_date: [date]
    approved_budget: [number, Spending approved]
    minute_taker: [string]
    end_time: [string]
    location: [string]
  page: |
    Eastfield Allotment Society
    Committee minutes, 10 March 2026, Scout Hut
    @chair@In the chair: Maureen Platt
    Present: Ian Sorley (treasurer), Bea Kowal, Tom Adey
    Apologies: Raj Menon
    1. Previous minutes
    The minutes of 10 February 2026 were agreed.
    2. Finance
    Ian Sorley reported that most rents are in.
    3. Fencing
    A proposal to spend £1,900 on steel fencing was defeated.
    @approved_budget@It was resolved to spend £1,350 on timber instead.
    4. Waiting list
    Eleven names; two plots to be offered.
    5. AOB
    Bonfires remain banned before dusk.
    @next_meeting_date@We meet again on 14 April 2026.
    Notes taken by Bea Kowal
  gold:
    chair: Maureen Platt
    meeting_date: '2026-03-10'
    next_meeting_date: '2026-04-14'
    approved_budget: 1350.0
    minute_taker: Bea Kowal
    location: Scout Hut
  decoys:
    chair: Ian Sorley
    next_meeting_date: '2026-02-10'
    approved_budget: 1900.0
invite_ics:
  fields:
    video_link: [string]
    title: [string]
    location: [string]
    event_date: [date, Day the event takes place]
    status: [string]
    organizer: [string]
    timezone: [string, IANA zone]
  page: |
    BEGIN:VCALENDAR
    VERSION:2.0
    METHOD:REQUEST
    X-WR-TIMEZONE:Europe/Berlin
    BEGIN:VEVENT
    UID:77ac-41e0
    CREATED:20260428T081500Z
    @event_date@DTSTART:20260512T140000
    DURATION:PT1H
    SUMMARY:Roadmap review
    @organizer@ORGANIZER;CN=Yuki Brandt:mailto:yb@tern.example
    ATTENDEE;CN=Omar Reyes;RSVP=TRUE:mailto:or@tern.example
    @location@LOCATION:Cedar Room
    DESCRIPTION:Bring your top three items. Drinks afterwards at Atrium Cafe.
    STATUS:CONFIRMED
    SEQUENCE:0
    END:VEVENT
    END:VCALENDAR
  gold:
    title: Roadmap review
    location: Cedar Room
    event_date: '2026-05-12'
    status: CONFIRMED
    organizer: Yuki Brandt
    timezone: Europe/Berlin
  decoys:
    location: Atrium Cafe
    event_date: '2026-04-28'
    organizer: Omar Reyes
minutes_wiki_sync:
  fields:
    facilitator: [string]
    launch_date: [date, Agreed launch date]
    room: [string]
    action_owner: [string, Who will update the runbook]
    note_taker: [string]
    meeting_date: [date]
    project: [string]
  page: |
    Spaces / Payments / Meeting notes
    # Checkout v3 weekly sync
    Date: 2026-07-21
    @facilitator@Led by: Priya Nair
    Scribe: Lars Eide
    ## Discussion
    - Load tests are still failing at peak
    - We had been aiming for 2026-08-10, which is no longer realistic
    - Ben Tucci pointed out that the runbook is stale
    ## Decisions
    @launch_date@- Go live on 2026-08-24
    - Keep the old flow behind a flag
    ## Actions
    @action_owner@- [ ] Coleen Marsh to update the runbook
    - [ ] QA to rerun load tests

    Like · Comment · Share
    No labels
  gold:
    facilitator: Priya Nair
    launch_date: '2026-08-24'
    action_owner: Coleen Marsh
    note_taker: Lars Eide
    meeting_date: '2026-07-21'
    project: Checkout v3
  decoys:
    facilitator: Lars Eide
    launch_date: '2026-08-10'
    action_owner: Ben Tucci
invite_board_dinner:
  fields:
    host: [string]
    start_time: [string, When the meeting begins]
    meeting_id: [string, Online meeting ID]
    rsvp_deadline: [date]
    event_date: [date]
    dress_code: [string]
    venue: [string]
  page: |
    Invitation: Annual members' meeting
    Yes | No | Maybe
    Dana Whitford has invited you
    When
    Thursday, November 12, 2026
    @start_time@6:30 PM Eastern
    Where
    Alder Library
    Details
    Doors open at 5:45 PM for coffee.
    We will elect two trustees and hear the annual report.
    @rsvp_deadline@Please let us know by November 2, 2026 if you are coming.
    Joining remotely?
    @meeting_id@Meeting ID: 841 2290 7713
    Passcode: 550912
    Guests
    46 invited, list hidden
    Forwarding this invitation lets others respond.
  gold:
    host: Dana Whitford
    start_time: '6:30 PM'
    meeting_id: '841 2290 7713'
    rsvp_deadline: '2026-11-02'
    event_date: '2026-11-12'
    venue: Alder Library
  decoys:
    start_time: '5:45 PM'
    meeting_id: '550912'
    rsvp_deadline: '2026-11-12'
email_renewal_reply:
  fields:
    sender_company: [string]
    sender_name: [string]
    contract_end_date: [date]
    agreed_price: [number, Annual price agreed]
    sender_title: [string]
    subject: [string]
    sender_phone: [string, Phone of the latest message's author]
  page: |
    From: Marta Koenig <marta@quillon.example>
    To: Felix Obi <felix@harbourline.example>
    Subject: Re: Renewal

    Hi Felix,
    I talked it over with finance this morning.
    @agreed_price@We can meet you at $18,500 a year, so consider it done.
    Paperwork to follow.
    Best,
    Marta Koenig
    @sender_title@Account Director
    Quillon Data
    @sender_phone@M: +1 617 555 0142

    On Tue, Felix Obi wrote:
    > Marta, $21,000 is more than we can carry. Can you look again?
    > Felix Obi | Head of Operations
    > Harbourline | +1 312 555 0177
  gold: {sender_company: Quillon Data, sender_name: Marta Koenig, agreed_price: 18500.0, sender_title: Account Director, subject: 'Re: Renewal', sender_phone: +1 617 555 0142}
  decoys: {agreed_price: 21000.0, sender_title: Head of Operations, sender_phone: +1 312 555 0177}
email_site_visit_outlook:
  fields:
    recipient_name: [string]
    site_contact: [string, Who to ask for on site]
    site_address: [string]
    visit_date: [date, Date set for the site visit]
    fee: [number]
    sender_name: [string]
    project_reference: [string]
  page: |
    Subject: RE: Survey FR-2281
    Noor,
    Sorry, 15 June 2026 is no good as the power will be off.
    @visit_date@Let's do 18 June 2026 instead.
    @site_address@Come straight to Unit 6 Kiln Park.
    @site_contact@Ask for Gareth Pugh at the gate.
    Bring your own hard hat.
    Kind regards
    Alison Tandy
    Facilities, Merrow Foods
    Registered office: 40 Queen Square, Bristol
    This email is confidential. If received in error, delete it.
    -----Original Message-----
    From: Noor Aziz
    Sent: 08 June 2026 09:12
    Subject: Survey FR-2281
    Alison, would next Monday suit for the survey?
    Noor
  gold:
    recipient_name: Noor Aziz
    site_contact: Gareth Pugh
    site_address: Unit 6 Kiln Park
    visit_date: '2026-06-18'
    sender_name: Alison Tandy
    project_reference: FR-2281
  decoys:
    site_contact: Alison Tandy
    site_address: '40 Queen Square'
    visit_date: '2026-06-15'
email_dutch_reorder:
  fields:
    sender_phone: [string]
    sender_name: [string]
    quantity: [integer, Number of items now ordered]
    unit_price: [number]
    delivery_date: [date]
    order_number: [string]
    company: [string, Sender's company]
  page: |
    Van: Sanne de Wit
    Aan: Joost Kramer
    Onderwerp: Re: bestelling B-7714
    Beste Joost,
    Er komen meer bezoekers dan gedacht.
    @quantity@Maak er graag 350 stuks van.
    @delivery_date@Levering graag op 27 maart 2026.
    Het ontwerp blijft hetzelfde.
    Met vriendelijke groet,
    Sanne de Wit
    Studio Reiger
    @sender_phone@T 06 5550 1834

    Op 11 maart 2026 schreef Joost Kramer:
    > Beste Sanne,
    > Wij hebben 200 stuks genoteerd. Klopt dat?
    > Joost Kramer, Drukkerij Kade
    > Tel. 030 555 0190
  gold:
    sender_phone: '06 5550 1834'
    sender_name: Sanne de Wit
    quantity: 350
    delivery_date: '2026-03-27'
    order_number: B-7714
    company: Studio Reiger
  decoys:
    sender_phone: '030 555 0190'
    quantity: 200
    delivery_date: '2026-03-11'
email_forwarded_refund:
  fields:
    refund_amount: [number]
    invoice_number: [string]
    bank_account: [string]
    sender_name: [string]
    customer: [string]
    deadline: [date, Date by which action is requested]
    cc_email: [string, Address copied on the message]
  page: |
    From: Hugo Lam <hugo@ashby.example>
    To: Rita Sole <rita@ashby.example>
    @cc_email@Cc: ledger@ashby.example
    Date: October 19, 2026
    Subject: Fwd: damaged stools
    Rita,
    See below from Pinecrest Dental. Photos check out.
    @refund_amount@Please send $740.00 back to them.
    @deadline@It needs to go out by October 30, 2026.
    Thanks, Hugo
    --
    Hugo Lam, Customer Care
    Data questions: privacy@ashby.example
    ---------- Forwarded message ----------
    From: Pinecrest Dental
    Hello, we paid $2,960.00 on invoice A-5581 and one stool
    arrived with a cracked base. What can you do?
    Front desk
  gold:
    refund_amount: 740.0
    invoice_number: A-5581
    sender_name: Hugo Lam
    customer: Pinecrest Dental
    deadline: '2026-10-30'
    cc_email: ledger@ashby.example
  decoys:
    refund_amount: 2960.0
    deadline: '2026-10-19'
    cc_email: privacy@ashby.example
chat_restaurant_table:
  fields:
    date: [date]
    customer_name: [string]
    phone: [string]
    seating_area: [string, Where the guests will sit]
    restaurant: [string]
    party_size: [integer]
    reservation_time: [string, Time booked]
  page: |
    Chat with Olive Yard
    Bot: Hello! How can I help?
    User: table for 4 on August 14, 2026 please
    Bot: I have 5:30 pm that evening.
    User: too early, we can't make that
    Bot: Let me look at later ones.
    @reservation_time@Bot: There is 8:15 pm.
    @reservation_time@User: yes that one
    User: oh wait, my brother's lot are coming, so that number's wrong
    @party_size@User: make it 6 of us
    Bot: Would you like to sit at the bar?
    User: no thanks, not with my mum
    @seating_area@User: put us in the garden room
    Bot: Noted. What name?
    User: Imogen Clark
    Bot: Thank you, the host will text to confirm.
    User: cheers
    Rate this conversation
  gold:
    date: '2026-08-14'
    customer_name: Imogen Clark
    seating_area: garden room
    restaurant: Olive Yard
    party_size: 6
    reservation_time: '8:15 pm'
  decoys:
    seating_area: bar
    party_size: 4
    reservation_time: '5:30 pm'
chat_car_rental:
  fields:
    daily_rate: [number, Rental price per day]
    pickup_date: [date]
    driver_name: [string]
    flight_number: [string]
    return_date: [date]
    pickup_location: [string]
    car_class: [string, Class the customer chose]
  page: |
    [10:01] Agent: Welcome to Roadlark rentals.
    [10:01] Customer: Need a car at Tampa airport from April 6, 2026
    [10:02] Agent: Until when?
    [10:02] Customer: April 10, 2026
    [10:03] Agent: I have an SUV on special.
    [10:03] Customer: No, way too big for me.
    @car_class@[10:03] Customer: I'll take a compact.
    [10:04] Agent: Understood.
    @daily_rate@[10:04] Agent: Your car comes to $41 a day.
    [10:05] Agent: Add damage cover for $19 a day?
    [10:05] Customer: No, my card covers it.
    [10:06] Customer: Scratch that return date, my trip got extended.
    @return_date@[10:06] Customer: I'll bring it back April 12, 2026.
    [10:07] Agent: Name on the license?
    [10:07] Customer: Luis Ferrer
    [10:08] Agent: Saved. You can edit it in the app.
    [10:08] Customer: thanks
    Chat ended
  gold:
    daily_rate: 41.0
    pickup_date: '2026-04-06'
    driver_name: Luis Ferrer
    return_date: '2026-04-12'
    pickup_location: Tampa airport
    car_class: compact
  decoys:
    daily_rate: 19.0
    return_date: '2026-04-10'
    car_class: SUV
chat_salon_json:
  fields:
    appointment_time: [string]
    service: [string]
    stylist: [string, Stylist booked]
    appointment_date: [date]
    salon: [string, Business name]
    client_name: [string]
    price: [number]
  page: |
    {"channel": "web", "messages": [
    {"role": "assistant", "content": "Juniper Hair, how can I help?"},
    {"role": "user", "content": "Tess Moran here. Thinking of balayage on 21 Feb 2026"},
    {"role": "assistant", "content": "That needs a patch test first."},
    {"role": "user", "content": "Ah, forget the colour then."},
    @service@{"role": "user", "content": "Just a cut and blow-dry."},
    {"role": "assistant", "content": "Kofi is free that day."},
    {"role": "user", "content": "I'd rather have someone else."},
    @stylist@{"role": "assistant", "content": "How about Renata?"},
    @stylist@{"role": "user", "content": "Lovely."},
    {"role": "assistant", "content": "Does 09:00 work?"},
    {"role": "user", "content": "No, I'm at work all morning."},
    @appointment_time@{"role": "assistant", "content": "15:30 then?"},
    @appointment_time@{"role": "user", "content": "Perfect."},
    {"role": "assistant", "content": "Anything else?"},
    {"role": "user", "content": "That's all for now."}
    ],
    "closed": true}
  gold:
    appointment_time: '15:30'
    service: cut and blow-dry
    stylist: Renata
    appointment_date: '2026-02-21'
    salon: Juniper Hair
    client_name: Tess Moran
  decoys:
    appointment_time: '09:00'
    service: balayage
    stylist: Kofi
chat_portuguese_bus:
  fields:
    passenger_name: [string, Name on the booking]
    origin: [string]
    travel_date: [date]
    destination: [string, Where the customer finally wants to go]
    seat: [string]
    departure_time: [string]
    ticket_count: [integer]
  page: |
    Expresso Atlântico - apoio online
    Agente: Bom dia, em que posso ajudar?
    Cliente: Queria 2 bilhetes de Lisboa para Coimbra.
    Agente: Para que dia?
    Cliente: 20 de junho de 2026
    Cliente: Espere, afinal a festa mudou de cidade, já não vamos para lá.
    @destination@Cliente: Vamos para Braga.
    Agente: Há uma partida às 07:15.
    Cliente: Não, é cedo demais.
    @departure_time@Agente: E às 14:30?
    @departure_time@Cliente: Essa serve.
    Cliente: E enganei-me no número de pessoas.
    @ticket_count@Cliente: São 3 bilhetes.
    Agente: Em que nome?
    Cliente: Rui Matos
    Agente: Pedido registado.
    Cliente: Obrigado
    Conversa terminada
  gold:
    passenger_name: Rui Matos
    origin: Lisboa
    travel_date: '2026-06-20'
    destination: Braga
    departure_time: '14:30'
    ticket_count: 3
  decoys:
    destination: Coimbra
    departure_time: '07:15'
    ticket_count: 2
loan_mortgage_offer:
  fields:
    loan_amount: [number]
    term_years: [integer]
    interest_rate: [number, 'Initial rate, percent']
    broker_name: [string]
    monthly_payment: [number, Initial monthly payment]
    lender: [string]
    borrower: [string]
  page: |
    Wexcombe Building Society
    MORTGAGE OFFER
    Applicant: Hannah Pryce
    Security: 9 Orchard Row, Frome
    1. Main features
    @loan_amount@Amount of advance: £248,000
    Property valuation: £310,000
    Duration: 25 years
    Capital and interest
    2. Rates
    @interest_rate@Fixed at 4.39% for the first five years.
    After the fixed period our standard variable rate, now 7.24%, applies.
    3. Instalments
    @monthly_payment@60 payments of £1,363.03
    After the fixed period, 240 payments of £1,712.60
    4. Fees
    Product fee £999
    Your home may be repossessed if you do not keep up repayments.
  gold: {loan_amount: 248000.0, term_years: 25, interest_rate: 4.39, monthly_payment: 1363.03, lender: Wexcombe Building Society, borrower: Hannah Pryce}
  decoys: {loan_amount: 310000.0, interest_rate: 7.24, monthly_payment: 1712.6}
loan_personal_portal:
  fields:
    loan_amount: [number]
    offer_expires: [date, Last day to accept]
    applicant: [string]
    origination_fee: [number]
    term_months: [integer]
    apr: [number, APR offered to this borrower]
    cosigner: [string]
  page: |
    Lendwell | Loans | Savings | Sign out
    Personal loans up to $50,000 with rates as low as 6.99% APR
    Congratulations, Derek Yoon
    Here is your offer
    @loan_amount@You're approved for
    @loan_amount@$12,000
    @apr@APR
    @apr@11.84%
    @term_months@Length
    @term_months@36 months
    Origination fee
    $360
    Accept by May 29, 2026
    [Continue]
    Why Lendwell?
    No prepayment penalty
    Flexible terms of up to 84 months
    Lowest rates require excellent credit and autopay.
  gold:
    loan_amount: 12000.0
    offer_expires: '2026-05-29'
    applicant: Derek Yoon
    origination_fee: 360.0
    term_months: 36
    apr: 11.84
  decoys: {loan_amount: 50000.0, term_months: 84, apr: 6.99}
loan_auto_disclosure:
  fields:
    down_payment: [number, Cash paid up front]
    first_payment_date: [date]
    amount_financed: [number]
    borrower: [string]
    vin: [string]
    lender: [string]
    apr: [number, Percent]
  page: |
    PRAIRIE CREDIT UNION
    Vehicle loan approval and disclosure
    Prepared 08/01/2026
    Member: Carla Jensen
    Collateral: used hatchback, blue

    Cash price .............. 28,800.00
    @down_payment@Cash down ................ 3,000.00
    Trade-in allowance ....... 1,500.00
    @amount_financed@Amt financed ............ 24,300.00
    Annual percentage rate ... 6.50%
    Number of payments ....... 60
    @first_payment_date@Payments begin ........... 09/15/2026

    Late charge: 5% of any payment over ten days late.
    You must keep the vehicle insured.
    If you pay off early there is no penalty.
    Member signature ______________
  gold:
    down_payment: 3000.0
    first_payment_date: '2026-09-15'
    amount_financed: 24300.0
    borrower: Carla Jensen
    lender: Prairie Credit Union
    apr: 6.5
  decoys:
    down_payment: 1500.0
    first_payment_date: '2026-08-01'
    amount_financed: 28800.0
loan_refinance_email:
  fields:
    borrower: [string]
    loan_officer: [string]
    new_rate: [number, Rate being offered]
    closing_costs: [number]
    property_value: [number]
    principal: [number, New loan amount]
    lock_expiration: [date]
  page: |
    Subject: Your refinance numbers
    Dear Amara Cole,
    Thanks for sending over the pay stubs.
    You are currently paying 7.125% with your existing bank.
    @new_rate@We can offer you 5.625% on a thirty-year fixed.
    The new loan would be for $286,000.
    @closing_costs@You should expect $4,870 in costs at closing.
    The appraisal, at $615, is paid separately in advance.
    Our appraiser Judy Falk will call to arrange access.
    Pricing is locked until November 20, 2026.
    Reply here with any questions.

    Warm regards,
    @loan_officer@Neil Barros, Senior Loan Officer
    Stonebridge Home Lending
    Equal Housing Lender
    This is not a commitment to lend.
    Never wire funds on emailed instructions alone.
  gold:
    borrower: Amara Cole
    loan_officer: Neil Barros
    new_rate: 5.625
    closing_costs: 4870.0
    principal: 286000.0
    lock_expiration: '2026-11-20'
  decoys: {loan_officer: Judy Falk, new_rate: 7.125, closing_costs: 615.0}
tax_wage_statement:
  fields:
    employer_name: [string]
    employer_ein: [string]
    tips: [number]
    federal_tax_withheld: [number]
    wages: [number, Federal taxable wages]
    tax_year: [integer]
    employee_name: [string]
  page: |
    Form W-2 Wage and Tax Statement 2025
    Copy C - For employee's records
    @employer_ein@b Employer identification number: 84-5550193
    c Employer's name, address
    Glenrock Tooling LLC
    12 Mill Rd, Pueblo CO
    e Employee's name
    Owen Tarr
    @wages@1 Wages, tips, other compensation   61200.00
    @federal_tax_withheld@2 Federal income tax withheld        7412.00
    3 Social security wages             64800.00
    4 Social security tax withheld       4017.60
    6 Medicare tax withheld               939.60
    7 Social security tips
    12a D                                3600.00
    15 CO  Employer's state ID number 551-2290-7
    17 State income tax                  2688.00
    This information is being furnished to the Internal Revenue Service.
  gold:
    employer_name: Glenrock Tooling LLC
    employer_ein: '84-5550193'
    federal_tax_withheld: 7412.0
    wages: 61200.0
    tax_year: 2025
    employee_name: Owen Tarr
  decoys:
    employer_ein: '551-2290-7'
    federal_tax_withheld: 2688.0
    wages: 64800.0
tax_property_bill:
  fields:
    amount_due: [number]
    mortgage_company: [string]
    owner_name: [string]
    assessed_value: [number, This year's assessed value]
    parcel_number: [string]
    county: [string, Issuing county]
    due_date: [date]
  page: |
    Tamarack County
    Martin Greaves, Treasurer
    2026 REAL PROPERTY TAX STATEMENT
    Parcel 14-220-031
    @owner_name@Owner of record: Lucille Abbot
    Situs: 55 Heron Way
    VALUATION
    Prior year assessment      176,900
    @assessed_value@Current assessment         187,400
    LEVIES
    Schools                   1,874.00
    General fund                937.00
    Fire district               374.80
    @amount_due@PAY THIS AMOUNT          $3,185.80
    Due December 10, 2026
    If paid late, pay        $3,504.38
    Return this stub with your check.
    Office hours Mon-Fri, closed holidays
  gold:
    amount_due: 3185.8
    owner_name: Lucille Abbot
    assessed_value: 187400.0
    parcel_number: '14-220-031'
    county: Tamarack County
    due_date: '2026-12-10'
  decoys: {amount_due: 3504.38, owner_name: Martin Greaves, assessed_value: 176900.0}
gov_japanese_residence:
  fields:
    certificate_number: [string, Document number]
    nationality: [string]
    date_of_birth: [date]
    issue_date: [date]
    full_name: [string]
    head_of_household: [string]
    address: [string, Current address]
  page: |
    住民票の写し
    発行番号 26-00418
    氏名:森田 由美
    @date_of_birth@生年月日:1988年7月3日
    性別:女
    @head_of_household@世帯主:森田 健一
    続柄:妻
    @address@住所:青葉市桜町2丁目8番
    住民となった日:2021年4月1日
    前住所:港北市緑町5丁目1番
    本籍:省略
    個人番号:省略
    備考:
    この写しは、住民票の原本と相違ないことを証明する。
    交付日 2026年2月9日
    青葉市長 高橋 誠
    この証明書には偽造防止用紙を使用しています。
    お問い合わせ:市民課
  gold:
    certificate_number: '26-00418'
    date_of_birth: '1988-07-03'
    issue_date: '2026-02-09'
    full_name: 森田 由美
    head_of_household: 森田 健一
    address: 青葉市桜町2丁目8番
  decoys:
    date_of_birth: '2021-04-01'
    head_of_household: 高橋 誠
    address: 港北市緑町5丁目1番
gov_building_permit:
  fields:
    contractor: [string]
    inspector: [string]
    permit_number: [string]
    permit_fee: [number]
    owner: [string]
    expiration_date: [date, When the permit lapses]
    issue_date: [date]
  page: |
    <header>City of Fairhollow | Residents | Business | Pay a bill</header>
    <h2>Residential building permit</h2>
    <table>
    @permit_number@<tr><th>Permit #</th><td>BP-26-04417</td></tr>
    <tr><th>Application #</th><td>AP-26-09120</td></tr>
    <tr><th>Issued</th><td>03/23/2026</td></tr>
    @expiration_date@<tr><th>Void after</th><td>03/23/2027</td></tr>
    <tr><th>Owner</th><td>Simon Adler</td></tr>
    <tr><th>Work</th><td>Rear deck and stairs</td></tr>
    <tr><th>Est. job cost</th><td>$27,500</td></tr>
    @permit_fee@<tr><th>Fees paid</th><td>$412.50</td></tr>
    </table>
    <h3>Contractor</h3>
    <p>Truline Decks</p>
    <p>License expires 12/31/2026</p>
    <p>Post this card where it is visible from the street.</p>
    <a href="/inspect">Schedule an inspection</a>
    <footer>Accessibility | Public records</footer>
  gold:
    contractor: Truline Decks
    permit_number: BP-26-04417
    permit_fee: 412.5
    owner: Simon Adler
    expiration_date: '2027-03-23'
    issue_date: '2026-03-23'
  decoys:
    permit_number: AP-26-09120
    permit_fee: 27500.0
    expiration_date: '2026-12-31'
datasheet_regulator:
  fields:
    part_number: [string]
    manufacturer: [string]
    max_input_voltage: [number, 'Highest recommended operating input, V']
    output_current_ma: [number, Rated output current]
    unit_price: [number]
    dropout_mv: [number]
    package: [string]
  page: |
    Corvane Semiconductor
    LR4133 low-dropout regulator
    FEATURES
    Thermal shutdown, stable with ceramic capacitors
    @package@Supplied in SOT-223
    ABSOLUTE MAXIMUM RATINGS
    VIN                  22 V
    Junction temp       150 C
    RECOMMENDED OPERATING CONDITIONS
    @max_input_voltage@VIN max              18 V
    VIN min             3.8 V
    @output_current_ma@IOUT                500 mA
    ELECTRICAL CHARACTERISTICS
    Dropout             210 mV
    Short-circuit limit 780 mA
    RELATED PARTS
    LR4250: low-noise version in DFN-8
    Rev C. Subject to change without notice.
  gold: {part_number: LR4133, manufacturer: Corvane Semiconductor, max_input_voltage: 18.0, output_current_ma: 500.0, dropout_mv: 210.0, package: SOT-223}
  decoys: {max_input_voltage: 22.0, output_current_ma: 780.0, package: DFN-8}
datasheet_pump_markdown:
  fields:
    power_w: [number, Motor rating]
    noise_db: [number]
    protection_rating: [string]
    model: [string]
    max_head_m: [number]
    max_flow_lpm: [number]
    weight_kg: [number, Weight of the product itself]
  page: |
    Products > Drainage > SD-75
    # SD-75 submersible pump
    For cellars, pits and site dewatering.

    | Specification | Value |
    |---|---|
    @power_w@| Motor output | 750 W |
    | Supply | 230 V |
    @max_flow_lpm@| Max. delivery | 185 l/min |
    | Max. head | 11 m |
    | Protection | IP68 |
    @weight_kg@| Net weight | 14.2 kg |
    | Shipping weight | 16.8 kg |

    ## Need more?
    The larger SD-110 moves 260 l/min with its 1100 W motor.
    Download manual | Find a dealer
    Errors and omissions excepted.
  gold: {power_w: 750.0, protection_rating: IP68, model: SD-75, max_head_m: 11.0, max_flow_lpm: 185.0, weight_kg: 14.2}
  decoys: {power_w: 1100.0, max_flow_lpm: 260.0, weight_kg: 16.8}
datasheet_epoxy:
  fields:
    colour: [string]
    shelf_life_months: [integer, Unopened]
    flash_point_c: [number]
    density: [number]
    min_application_temp_c: [number]
    product_name: [string]
    pot_life_minutes: [integer, Working time once mixed]
  page: |
    TECHNICAL DATA SHEET
    Bondura EP2
    Two-part structural adhesive for concrete and steel
    Properties
    Colour: Grey
    Density: 1.38 g/cm3
    Service temperature: -30 to 80 °C
    Application
    Surfaces must be clean and dry.
    @min_application_temp_c@Do not apply below 10 °C.
    @pot_life_minutes@The mix stays workable for 40 minutes.
    Touch dry after 90 minutes.
    Storage
    @shelf_life_months@Keeps for 24 months in sealed original tins.
    Once opened, use within 6 months.
    Health and safety
    Wear gloves. See the safety data sheet.
    Values are typical and not a specification.
  gold: {colour: Grey, shelf_life_months: 24, density: 1.38, min_application_temp_c: 10.0, product_name: Bondura EP2, pot_life_minutes: 40}
  decoys: {shelf_life_months: 6, min_application_temp_c: -30.0, pot_life_minutes: 90}
datasheet_chinese_power:
  fields:
    price: [number]
    battery_capacity_wh: [number, Built-in battery capacity]
    manufacturer: [string]
    weight_kg: [number]
    warranty_months: [integer, Warranty on the main unit]
    rated_power_w: [number]
    model: [string]
  page: |
    恒星能源
    首页 | 产品中心 | 服务支持
    便携式储能电源 产品规格书
    型号:HX-P10
    基本参数
    @battery_capacity_wh@电池容量:1024 Wh
    电芯类型:磷酸铁锂
    净重:12.5 kg
    交流输出
    @rated_power_w@额定功率:1500 W
    峰值功率:3000 W
    输出电压:220 V
    选配件
    扩展电池包 2048 Wh(另售)
    售后服务
    @warranty_months@主机保修 36 个月
    线材及配件保修 12 个月
    参数如有变更,恕不另行通知
  gold: {battery_capacity_wh: 1024.0, manufacturer: 恒星能源, weight_kg: 12.5, warranty_months: 36, rated_power_w: 1500.0, model: HX-P10}
  decoys: {battery_capacity_wh: 2048.0, warranty_months: 12, rated_power_w: 3000.0}
discharge_medical_ward:
  fields:
    primary_diagnosis: [string]
    discharge_date: [date]
    attending_physician: [string, Doctor responsible during the stay]
    admission_date: [date]
    insurer: [string]
    mrn: [string, Hospital number]
    patient_name: [string]
  page: |
    St Brannock's Hospital
    DISCHARGE SUMMARY
    Pt: Walter Finch   MRN 4471093
    DOB 02/11/1951
    Admitted: 14 Jan 2026
    @discharge_date@Discharged: 19 Jan 2026
    @attending_physician@Consultant: Dr Farah Idris
    GP: Dr Colm Healy
    @primary_diagnosis@Dx: Community-acquired pneumonia
    PMH: Type 2 diabetes, gout
    Course:
    Presented with fever and breathlessness.
    Improved on IV antibiotics, weaned off oxygen.
    Mobilising independently.
    Plan:
    Complete oral course. Repeat chest film in six weeks.
    Return if symptoms worsen.
    Copy to patient
  gold:
    primary_diagnosis: Community-acquired pneumonia
    discharge_date: '2026-01-19'
    attending_physician: Farah Idris
    admission_date: '2026-01-14'
    mrn: '4471093'
    patient_name: Walter Finch
  decoys:
    primary_diagnosis: Type 2 diabetes
    discharge_date: '2026-01-14'
    attending_physician: Colm Healy
discharge_surgical_prose:
  fields:
    patient_name: [string]
    follow_up_date: [date, Clinic appointment]
    procedure_date: [date]
    surgeon: [string]
    procedure: [string]
    discharge_date: [date]
    blood_type: [string]
  page: |
    Lakeview Medical Center, General Surgery
    Discharge letter
    Re: Joyce Amadi
    Dear colleague,
    Your patient came in on May 4, 2026 with right upper quadrant pain.
    Ultrasound showed gallstones and a thickened wall.
    She underwent laparoscopic cholecystectomy without complication.
    @procedure_date@The operation took place on May 5, 2026.
    @surgeon@It was performed by Dr. Elena Marchetti.
    Anesthesia was given by Dr. Tobias Wren.
    She tolerated a normal diet and went home on May 7, 2026.
    The wounds were clean and dry.
    @follow_up_date@We will see her in clinic on May 21, 2026.
    No heavy lifting for four weeks.
    Pathology is pending.
    Yours sincerely,
    The surgical team
    Dictated but not read
  gold:
    patient_name: Joyce Amadi
    follow_up_date: '2026-05-21'
    procedure_date: '2026-05-05'
    surgeon: Elena Marchetti
    procedure: laparoscopic cholecystectomy
    discharge_date: '2026-05-07'
  decoys:
    follow_up_date: '2026-05-07'
    procedure_date: '2026-05-04'
    surgeon: Tobias Wren
discharge_cardiology_portal:
  fields:
    ejection_fraction: [number]
    next_of_kin: [string]
    allergy: [string, Drug allergy]
    discharge_weight_kg: [number]
    patient_name: [string]
    diagnosis: [string]
    furosemide_dose_mg: [number, Dose to take after discharge]
  page: |
    MyCare | Visits | Messages | Results
    # Your hospital summary
    Hector Ruiz
    Treated for: Acute heart failure
    @allergy@Allergies: penicillin (rash)
    ## Measurements
    - Weight on admission: 87.9 kg
    @discharge_weight_kg@- Weight on leaving: 81.4 kg
    - LVEF: 35%
    ## Medicines before your stay
    - Furosemide 20 mg daily (old dose, do not take)
    ## Take from now on
    @furosemide_dose_mg@- Furosemide 40 mg each morning
    - Bisoprolol 2.5 mg daily
    ## Stop taking
    - ibuprofen, as it makes you retain fluid
    Weigh yourself daily and limit salt.
    Download PDF | Share with a carer
  gold: {ejection_fraction: 35.0, allergy: penicillin, discharge_weight_kg: 81.4, patient_name: Hector Ruiz, diagnosis: Acute heart failure, furosemide_dose_mg: 40.0}
  decoys: {allergy: ibuprofen, discharge_weight_kg: 87.9, furosemide_dose_mg: 20.0}
discharge_german_ortho:
  fields:
    insurance_number: [string]
    discharge_date: [date]
    discharge_destination: [string, Where the patient goes next]
    admission_date: [date]
    main_diagnosis: [string]
    patient_name: [string]
    date_of_birth: [date]
  page: |
    Klinikum Weserbogen
    Unfallchirurgie und Orthopädie
    Entlassungsbrief
    Patientin: Gerda Albers, geb. 28.03.1944
    @admission_date@Aufnahme: 02.09.2026
    Entlassung: 09.09.2026
    @main_diagnosis@Hauptdiagnose: Schenkelhalsfraktur links
    Nebendiagnosen: Arterielle Hypertonie, Osteoporose
    Anamnese:
    Die Patientin stürzte beim Besuch ihrer Schwester im Seniorenheim Lindenhof.
    Verlauf:
    Operation und Wundheilung verliefen komplikationslos.
    Mobilisation am Rollator.
    @discharge_destination@Wir verlegen sie in die Rehaklinik Sonnenhang.
    Empfehlung:
    Vollbelastung, Thromboseprophylaxe fortführen.
    Mit kollegialen Grüßen
    Dr. med. Jens Rothe, Oberarzt
  gold:
    discharge_date: '2026-09-09'
    discharge_destination: Rehaklinik Sonnenhang
    admission_date: '2026-09-02'
    main_diagnosis: Schenkelhalsfraktur links
    patient_name: Gerda Albers
    date_of_birth: '1944-03-28'
  decoys:
    discharge_destination: Seniorenheim Lindenhof
    admission_date: '2026-09-09'
    main_diagnosis: Arterielle Hypertonie
