fields:
  store: [string, The shop that took the order]
  order_number: [string]
  order_date: [string, YYYY-MM-DD]
  delivery_date: [string, "Expected day of delivery, YYYY-MM-DD"]
  recipient: [string, Who the parcel is addressed to]
  delivery_city: [string]
  carrier: [string]
  tracking_number: [string]
  shipping_cost: [number]
  discount: [number, Amount taken off this order]
  total: [number, Amount charged]
pairs:
  dispatch-for-delivery:
    frame: mail.html
    page: |
      <h1>Good news, it's on its way</h1>
      <p>Your Thistle &amp; Twine order TT-48213 has left our workshop with Parcelwing. If you're out, the
      driver will try a neighbour or leave a card.</p>
      <table><tr><td>Wool throw, heather</td><td>&times;1</td></tr>
      <tr><td>Total</td><td>&pound;84.00</td></tr><tr><td>Sending to</td><td>Morag Innes, Perth</td></tr>
      <tr><td>Dispatched</td><td>13 October 2025</td></tr>
      @@<tr><td>Arriving</td><td>16 October 2025</td></tr>
      </table>
    gold: {store: Thistle & Twine, order_number: TT-48213, carrier: Parcelwing, total: 84, recipient: Morag Innes, delivery_date: "2025-10-16"}
    decoy: {field: delivery_date, value: "2025-10-13", text: 13 October 2025}
    invented: {tracking_number: PW004417826GB}
  order-for-tracking:
    frame: site.md
    page: |
      # Track your package
      Voltaic Parts · placed June 9, 2025

      ✔ Ordered  ✔ Packed  ● Shipped  ○ Delivered

      Your package is with Redline Express and should reach Tucson by June 14, 2025. It can take a
      day for the carrier's page to show any movement.

      Order ID: 702-5519834
      @@Tracking ID: RX88301274US
      [Change delivery instructions](/edit)
    gold: {store: Voltaic Parts, order_date: "2025-06-09", carrier: Redline Express, delivery_city: Tucson, delivery_date: "2025-06-14", tracking_number: RX88301274US}
    decoy: {field: tracking_number, value: 702-5519834, text: 702-5519834}
    invented: {total: 57.8}
  free-shipping-threshold:
    frame: shop.html
    page: |
      <h1>Thank you for shopping at Fernleaf Teas</h1>
      <p>Order F-20977, placed on 21 Jan 2026. We pack on weekdays and will e-mail you when it ships.</p>
      <ul><li>Smoked oolong, loose leaf</li><li>Breakfast blend refill</li><li>Paper filters</li></ul>
      <p>Deliver to: Petra Lindgren, Duluth</p>
      @@<p>Shipping: $6.95</p>
      <p>Charged: $41.20</p><p class="tip">Next time, spend $60 and shipping is on us.</p>
    gold: {store: Fernleaf Teas, order_number: F-20977, order_date: "2026-01-21", recipient: Petra Lindgren, total: 41.2, shipping_cost: 6.95}
    decoy: {field: shipping_cost, value: 60, text: $60}
    invented: {carrier: Swiftpost}
  buyer-for-recipient:
    frame: mail.txt
    page: |
      Subject: Your gift order BL-7730

      Thanks for ordering from Bloom Lane. Your bouquet will be made up on the morning of delivery,
      14 February 2026, and we'll leave the price off the card.

      Winter brights, large, with vase
      Total charged: 62.50

      Billed to: Stefan Marković
      @@Deliver to: Amara Nwosu
      Card message: "Told you I'd remember."
    gold: {store: Bloom Lane, order_number: BL-7730, delivery_date: "2026-02-14", total: 62.5, recipient: Amara Nwosu}
    decoy: {field: recipient, value: Stefan Marković, text: Stefan Marković}
    invented: {tracking_number: BL99120457}
  next-order-voucher:
    frame: scan.txt
    page: |
      HARBOUR  BOOKS       Packing slip
      Order  HB-660142      Ordered  18/11/2025
      Ship to:  Declan Moy,  Galway

      1   A Field Guide to Lichens
      1   The Salt Road  (paperback)
      Postage                 4.50
      @@Promo code applied     -7.25
      Paid by card           38.15

      Here's 10.00 off your NEXT order!  Use code COMEBACK online.
    gold: {store: Harbour Books, order_number: HB-660142, order_date: "2025-11-18", shipping_cost: 4.5, total: 38.15, discount: 7.25}
    decoy: {field: discount, value: 10, text: "10.00"}
    invented: {delivery_date: "2025-11-24"}
  warehouse-city:
    frame: api.json
    page: |
      {"shipment": {"merchant": "Peak Pantry", "order": "PP-118204", "courier": "Northbound",
        "tracking": "NB7740019325", "state": "in_transit", "eta": "2025-08-19",
        "last_event": "The parcel has left the sorting centre and is on its way to the local depot.",
        "origin": {"kind": "warehouse", "city": "Spokane"},
      @@  "destination": {"kind": "home", "city": "Missoula"},
        "signature_required": false}}
    gold: {store: Peak Pantry, order_number: PP-118204, carrier: Northbound, tracking_number: NB7740019325, delivery_date: "2025-08-19", delivery_city: Missoula}
    decoy: {field: delivery_city, value: Spokane, text: Spokane}
    invented: {shipping_cost: 8.99}
  carrier-tbd:
    frame: portal.html
    page: |
      <h1>Order OW-3058</h1><p>Oakwright Furniture &middot; ordered 7 April 2025</p>
      <p>Your dining table is being oiled and will be ready soon. Large items go with a two-person
      crew, who will ring ahead and carry it to the room of your choice.</p>
      <dl><dt>Paid</dt><dd>&pound;1,180.00</dd><dt>Going to</dt><dd>Yusuf Demir, Leicester</dd>
      <dt>Carrier</dt><dd>To be determined</dd></dl>
      @@<p class="note">New message: we have booked Steadfast Logistics to bring your order.</p>
    gold: {store: Oakwright Furniture, order_number: OW-3058, order_date: "2025-04-07", total: 1180, recipient: Yusuf Demir, carrier: Steadfast Logistics}
    decoy: {field: carrier, value: To be determined, text: To be determined}
    invented: {delivery_date: "2025-05-20"}
  items-for-total:
    frame: shop.md
    page: |
      ## Order confirmed 🎉
      Stride Supply order **SS-90461** · March 27, 2025

      We're getting it ready for Lena Fischbach in Albany. You can cancel until it has been packed.

      | | |
      |---|--:|
      | Trail shoes, size 8 | $112.00 |
      | Merino socks | $18.00 |
      | Items subtotal | $130.00 |
      @@| Order total with shipping and tax | $147.35 |

      [View full receipt](/receipt)
    gold: {store: Stride Supply, order_number: SS-90461, order_date: "2025-03-27", recipient: Lena Fischbach, delivery_city: Albany, total: 147.35}
    decoy: {field: total, value: 130, text: $130.00}
    invented: {carrier: Redline Express}
  return-deadline:
    frame: nl.txt
    page: |
      Bedankt voor je bestelling bij Fietsgoed
      Bestelnummer FG-302918, besteld op 6 mei 2025

      Dubbele fietstas, waterdicht
      Verzendkosten € 3,95      Totaal betaald € 68,90
      Bezorgadres: Sanne de Wit, Deventer

      @@Verwachte bezorging: 9 mei 2025
      Toch niet tevreden? Retourneren kan tot 12 juni 2025.
    gold: {store: Fietsgoed, order_number: FG-302918, order_date: "2025-05-06", shipping_cost: 3.95, total: 68.9, delivery_date: "2025-05-09"}
    decoy: {field: delivery_date, value: "2025-06-12", text: 12 juni 2025}
    invented: {carrier: Snelpost}
  ticket-for-order:
    frame: mail.txt
    page: |
      Subject: Re: wrong size sent [Case 5581207]

      Hi Bruno,

      Sorry about the mix-up. I've found the jacket that you ordered on 2 December 2025
      @@under order number AL-74419
      and a replacement goes out today with Swiftpost, tracking SP661209453. It should be with you on
      11 December 2025. Keep the other one until the return label arrives.

      Nadia, Alpenglow Outfitters customer care
    gold: {store: Alpenglow Outfitters, order_date: "2025-12-02", carrier: Swiftpost, tracking_number: SP661209453, delivery_date: "2025-12-11", order_number: AL-74419}
    decoy: {field: order_number, value: "5581207", text: "5581207"}
    invented: {total: 189}
