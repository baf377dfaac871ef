fields:
  make: [string]
  model: [string]
  year: [integer, Model year]
  price: [number, Asking price]
  mileage: [integer, "Odometer reading, in the page's unit"]
  color: [string, Exterior colour]
  vin: [string]
  horsepower: [integer]
  seller: [string]
  inspection_due: [string, "When the roadworthiness test runs out, YYYY-MM-DD"]
pairs:
  monthly-payment:
    frame: shop.html
    page: |
      <h1>2021 Toyota Corolla</h1><p>Sold by Lakeshore Motors &middot; 38,204 miles &middot; Silver</p>
      <p>One owner, clean history and new front tires. Heated seats, adaptive cruise and a backup camera.
      Book a test drive online and we'll have it warmed up.</p>
      <div class="pricing">
      @@<span class="cash">Our price $19,450</span>
      <span class="fin">Est. $342/mo with approved credit</span> <a>Get today's price</a></div>
    gold: {make: Toyota, model: Corolla, year: 2021, seller: Lakeshore Motors, mileage: 38204, price: 19450}
    decoy: {field: price, value: 342, text: $342}
    invented: {horsepower: 139}
  service-mileage:
    frame: listings.txt
    page: |
      Skoda Octavia, 2016, blue      £6,250
      Private seller: Gareth Lowe

      Reluctant sale as I've been given a company car. Never let us down, big boot, two keys.
      Small dent in the tailgate, see photos.
      Cambelt and water pump were done at 71,000 miles, a good while back now.
      @@It's on 96,300 today.
      MOT until 14 August 2026.  No time wasters please
    gold: {make: Skoda, model: Octavia, year: 2016, price: 6250, inspection_due: "2026-08-14", mileage: 96300}
    decoy: {field: mileage, value: 71000, text: "71,000"}
    invented: {vin: TMBJG7NE4G0123987}
  interior-colour:
    frame: shop.md
    page: |
      # 2019 Mazda CX-5
      **$21,900** · 44,870 mi · at Redwood Auto Plaza

      All-wheel drive, sunroof and a power tailgate. Inspected by our own technicians, and comes with
      a full tank.

      | Overview | |
      |---|---|
      | Transmission | Automatic |
      @@| Exterior | Deep Red |
      | Interior | Parchment |
      | Fuel | Gasoline |
    gold: {make: Mazda, model: CX-5, year: 2019, price: 21900, mileage: 44870, color: Deep Red}
    decoy: {field: color, value: Parchment, text: Parchment}
    invented: {vin: JM3KFBDM5K0611204}
  stock-for-vin:
    frame: api.json
    page: |
      {"vehicle": {"make": "Subaru", "model": "Outback", "modelYear": 2020, "odometer": 51930,
        "dealer": {"name": "Summit Ridge Cars", "open_now": true}, "askingPrice": 23750,
        "comments": "Roof rails, all-weather mats and a tow hitch. Ready for the mountains.",
        "identifiers": {
      @@    "vin": "4S4BTACC8L3190462",
          "stock": "SR20U4471B"}}}
    gold: {make: Subaru, model: Outback, year: 2020, mileage: 51930, price: 23750, vin: 4S4BTACC8L3190462}
    decoy: {field: vin, value: SR20U4471B, text: SR20U4471B}
    invented: {color: Green}
  purchase-year:
    frame: listings.txt
    page: |
      Honda Jazz, yellow, 58,400 miles  -  £4,800 ono

      This was my mum's car. She bought it second-hand in 2018 and only used it for the shops and
      choir practice, so it's in lovely condition inside. Always garaged.
      @@It's a 2013 model, the one with the folding rear seats.
      Viewing evenings or weekends. Ask for Priti Shah.
    gold: {make: Honda, model: Jazz, color: yellow, mileage: 58400, price: 4800, year: 2013}
    decoy: {field: year, value: 2018, text: "2018"}
    invented: {inspection_due: "2026-03-22"}
  new-price:
    frame: de.txt
    page: |
      Volkswagen Passat, Modelljahr 2020
      Anbieter: Autohaus Kellner
      Kilometerstand 87.500 km    Leistung 150 PS

      Scheckheftgepflegt, Nichtraucherfahrzeug, Anhängerkupplung, Winterräder auf Felgen inklusive.
      Inzahlungnahme und Finanzierung möglich.

      Ehemaliger Neupreis: 44.300 €
      @@Unser Preis: 20.990 €
      Probefahrt vereinbaren
    gold: {make: Volkswagen, model: Passat, year: 2020, seller: Autohaus Kellner, mileage: 87500, horsepower: 150, price: 20990}
    decoy: {field: price, value: 44300, text: 44.300 €}
    invented: {inspection_due: "2026-09-30"}
  torque-for-power:
    frame: portal.html
    page: |
      <h1>2022 Ford Ranger</h1><p>$31,200 &bull; 27,615 miles &bull; Dealer: Big Sky Trucks</p>
      <p>Crew cab with a sprayed bed liner and the towing package. It has never been used for plowing.</p>
      <h3>Performance</h3><table><tr><td>Engine</td><td>2.3L turbo</td></tr>
      @@<tr><td>Power</td><td>270 @ 5,500 rpm</td></tr>
      <tr><td>Torque</td><td>310 @ 3,000 rpm</td></tr><tr><td>Drive</td><td>4WD</td></tr></table>
    gold: {make: Ford, model: Ranger, year: 2022, price: 31200, seller: Big Sky Trucks, horsepower: 270}
    decoy: {field: horsepower, value: 310, text: "310"}
    invented: {color: White}
  warranty-for-inspection:
    frame: mail.txt
    page: |
      Subject: The Kia you asked about

      Good afternoon,

      Thanks for calling Fenwick Car Centre. The 2021 Kia Niro is still here at £15,495, with 33,120
      miles on the clock. I can hold it until the weekend if you'd like to drive it.
      The maker's warranty runs until 31 March 2028.
      @@The MOT is good until 6 April 2026.
      Bring your licence and we'll do the rest.
    gold: {make: Kia, model: Niro, year: 2021, price: 15495, seller: Fenwick Car Centre, inspection_due: "2026-04-06"}
    decoy: {field: inspection_due, value: "2028-03-31", text: 31 March 2028}
    invented: {horsepower: 139}
  price-on-application:
    frame: site.md
    page: |
      # 1972 Volvo 1800E
      Offered by **Heritage Wheels** · Finished in gold · 81,260 miles

      Restored over four years, with photographs of every stage. The previous keeper spent £27,000 on
      bodywork and paint alone, and the invoices are in the history file.

      Price: TBA
      @@*Now valued and ready for sale at £39,500.*
      [Enquire about this car](/enquire)
    gold: {make: Volvo, model: 1800E, year: 1972, seller: Heritage Wheels, mileage: 81260, price: 39500}
    decoy: {field: price, value: 27000, text: "£27,000"}
    invented: {horsepower: 130}
  warranty-mileage:
    frame: export.csv
    page: |
      field,value
      dealer,Canyon Electric Autos
      year,2023
      make,Hyundai
      model,Kona
      paint,Teal
      asking,"24,300"
      @@odometer,"18,742"
      battery warranty,"100,000 miles"
      notes,"charging cable in trunk, second key on order, needs a wash before photos"
    gold: {seller: Canyon Electric Autos, year: 2023, make: Hyundai, model: Kona, price: 24300, mileage: 18742}
    decoy: {field: mileage, value: 100000, text: "100,000"}
    invented: {vin: KM8K33AG1PU170355}
