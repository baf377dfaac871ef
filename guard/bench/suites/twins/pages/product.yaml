fields:
  name: [string, Product name]
  brand: [string]
  price: [number, Current selling price]
  currency: [string, ISO 4217 code]
  sku: [string]
  weight_kg: [number, Weight of the product itself]
  rating: [number, Average customer rating of this product]
  review_count: [integer]
  warranty_months: [integer]
pairs:
  former-price:
    frame: shop.html
    page: |
      <nav><a href="/">Home</a> &gt; <a href="/office">Office</a> &gt; Desks</nav>
      <div class="promo">Free delivery over &pound;75 | 30-day returns</div>
      <h1>Alder Sit-Stand Desk</h1>
      <p class="by">by <a href="/b/norrvik">Norrvik</a> &middot; Item NV-4410-OAK</p>
      <span class="old">Was &pound;612.00</span>
      @@<span class="now">Now &pound;529.00</span>
      <p>Dual motors, 4 memory presets and a 140&times;70 cm top. Ships flat in 2 boxes.</p>
      <button>Add to basket</button> <small>We use cookies. Accept all?</small>
    gold: {name: Alder Sit-Stand Desk, brand: Norrvik, sku: NV-4410-OAK, currency: GBP, price: 529}
    decoy: {field: price, value: 612, text: "612.00"}
    invented: {review_count: 87}
  related-item-price:
    frame: shop.md
    page: |
      [Skip to content](#main) | Cart (0)
      # Kestrel 28L Daypack
      Brand: **Tarn Outdoor** · SKU TO-28-MOSS
      @@**$118.00**
      ★★★★☆ 4.4 out of 5 (1,092 reviews)

      Ripstop shell, padded 15" sleeve, two bottle pockets. Weighs 860 g.

      ## Customers also bought
      - [Rain cover, medium](/p/rain-cover) $24.50
    gold: {name: Kestrel 28L Daypack, brand: Tarn Outdoor, rating: 4.4, review_count: 1092, weight_kg: 0.86, price: 118}
    decoy: {field: price, value: 24.5, text: "$24.50"}
    invented: {warranty_months: 36}
  load-for-weight:
    frame: de.txt
    page: |
      Werkzeug > Leitern > Stehleitern
      Steigfix Alu-Stehleiter 6 Stufen
      Art.-Nr. 7730-116   sofort lieferbar
      89,95 € inkl. MwSt., zzgl. Versand

      Technische Daten
      Arbeitshöhe        3,25 m
      @@Eigengewicht       5,4 kg
      Max. Belastung     150 kg
      Garantie           5 Jahre
      Impressum | AGB | Widerruf
    gold: {name: Steigfix Alu-Stehleiter 6 Stufen, sku: 7730-116, price: 89.95, currency: EUR, warranty_months: 60, weight_kg: 5.4}
    decoy: {field: weight_kg, value: 150, text: 150 kg}
    invented: {rating: 4.7}
  seller-rating:
    frame: api.json
    page: |
      {"listing": {
        "title": "Pour-Over Kettle, Matte Black",
        "maker": "Hibana",
        "offer": {"amount": "64.00", "cur": "USD", "in_stock": true},
      @@  "stars": 4.1,
        "seller": {"handle": "brewbarn", "stars": 4.9, "since": 2017},
        "breadcrumbs": ["Kitchen", "Coffee"], "_cache": "hit"
      }}
    gold: {name: "Pour-Over Kettle, Matte Black", brand: Hibana, price: 64, currency: USD, rating: 4.1}
    decoy: {field: rating, value: 4.9, text: "4.9"}
    invented: {sku: HB-POK-900}
  compatible-brand:
    frame: listings.txt
    page: |
      Replacement Brush Heads 8-Pack
      $17.49   In stock, order within 3 hrs for delivery Thursday
      Item # 55-20871

      Soft, rounded bristles that fade when it's time for a change. These snap straight onto any
      Dentavo handle, though that company neither makes nor endorses them.
      @@They come out of Brightwell's own factory, where each batch is checked by eye.
      326 ratings | Report an issue with this listing
    gold: {name: Replacement Brush Heads 8-Pack, price: 17.49, sku: 55-20871, brand: Brightwell}
    decoy: {field: brand, value: Dentavo, text: Dentavo}
    invented: {weight_kg: 0.12}
  price-in-prose:
    frame: listings.txt
    page: |
      ### For sale: Corvo Tempo road bike, 56cm
      posted in Bikes · 41 views

      Selling because I've moved to a fourth-floor flat. It set me back €1.850 when I got it and has
      done maybe two summers. New chain, small scuff on the top tube, 8.9 kg on my bathroom scales.
      @@I'd let it go for €900 to anyone who can collect.
      No couriers, no swaps, no "is this still available".
    gold: {name: Corvo Tempo road bike, currency: EUR, weight_kg: 8.9, price: 900}
    decoy: {field: price, value: 1850, text: "€1.850"}
    invented: {warranty_months: 12}
  shipping-weight:
    frame: shop.html
    page: |
      <h1>Ember Cast Iron Casserole</h1><span class="brand">Forgeline</span>
      <div class="price">&euro;139,00</div>
      <p>Goes from hob to oven to table. The enamel needs no seasoning, and the lid's ridges drip
      moisture back onto the food.</p>
      <table class="specs"><tr><td>Article</td><td>FL-CC-26R</td></tr>
      <tr><td>Diameter</td><td>26 cm</td></tr>
      @@<tr><td>Item weight</td><td>4.7 kg</td></tr>
      <tr><td>Shipping weight</td><td>5.9 kg</td></tr></table>
    gold: {name: Ember Cast Iron Casserole, brand: Forgeline, price: 139, currency: EUR, sku: FL-CC-26R, weight_kg: 4.7}
    decoy: {field: weight_kg, value: 5.9, text: 5.9 kg}
    invented: {rating: 4.6}
  price-tba:
    frame: shop.md
    page: |
      # Lumen Reader Air
      by **Inkwell** · Model IW-RA2 · Coming this autumn

      Our lightest reader yet, at 168 g, with a warm front light and page buttons on both sides.
      Covered by a two-year warranty.

      Price: to be announced
      @@**Just in:** pre-orders are open at $189.00.
      It replaces the Lumen Reader Classic, which sold for $149.00.

      [Notify me](/notify)
    gold: {name: Lumen Reader Air, brand: Inkwell, sku: IW-RA2, weight_kg: 0.168, warranty_months: 24, price: 189}
    decoy: {field: price, value: 149, text: $149.00}
    invented: {review_count: 58}
  list-price:
    frame: shop.md
    page: |
      # Hush Pro Wireless Headphones
      Visit the Sonaris store
      4.3 ★   2,318 reviews   |   SKU SN-HP700-BLK

      - Noise cancelling that adapts to wind and traffic
      - Folds flat into the case supplied
      - Pairs with two devices at once

      List price: ~~$279.99~~
      @@Deal price: $214.00
      Limited-time deal. Discount applied in your cart.
    gold: {name: Hush Pro Wireless Headphones, brand: Sonaris, rating: 4.3, review_count: 2318, sku: SN-HP700-BLK, price: 214}
    decoy: {field: price, value: 279.99, text: $279.99}
    invented: {weight_kg: 0.25}
  finance-term:
    frame: shop.html
    page: |
      <h1>AquaCare Washing Machine</h1>
      <p>Brand: Veltra &nbsp; Code: VT-W814 &nbsp; Rated 4.5/5 from 207 reviews</p>
      <p class="price">&pound;432.00</p>
      <p>A quiet motor, a quick wash for small loads and a drum light for finding the last sock.</p>
      <ul class="usp"><li>Spread the cost over 18 months, interest free</li>
      @@<li>Manufacturer's guarantee: 36 months</li>
      <li>We can take your old machine away</li></ul>
    gold: {name: AquaCare Washing Machine, brand: Veltra, sku: VT-W814, rating: 4.5, price: 432, warranty_months: 36}
    decoy: {field: warranty_months, value: 18, text: 18 months}
    invented: {weight_kg: 68}
