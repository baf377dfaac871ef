fields:
  street_address: [string]
  monthly_rent: [number]
  deposit: [number, Security deposit]
  bedrooms: [integer]
  floor_area_sqm: [number, Indoor living area]
  year_built: [integer]
  agent_name: [string]
  agent_phone: [string, Voice number in E.164 form]
  available_from: [string, YYYY-MM-DD]
pairs:
  deposit-for-rent:
    frame: listings.txt
    page: |
      To rent > Bristol > Flats          1 of 14 photos
      2 bed flat, 19 Albion Terrace
      @@£1,375 pcm
      Deposit: £1,586
      Available from 1st Sept 2025 | Unfurnished | EPC C

      Top-floor flat of 61 sq m with views over the allotments. Sorry, no parking.
      Marketed by Callum Reyes, 0117 496 0774
    gold: {street_address: 19 Albion Terrace, bedrooms: 2, deposit: 1586, available_from: "2025-09-01", floor_area_sqm: 61, agent_phone: "+441174960774", monthly_rent: 1375}
    decoy: {field: monthly_rent, value: 1586, text: "£1,586"}
    invented: {year_built: 1904}
  plot-for-floor:
    frame: fr.txt
    page: |
      <h1>Maison à louer, 8 rue des Tilleuls</h1>
      <div class="prix">1&nbsp;240 € / mois</div>
      <ul class="carac">
      <li>3 chambres</li>
      @@<li>Surface habitable : 104 m²</li>
      <li>Terrain : 560 m²</li>
      <li>Construite en 1978</li></ul>
      <p>Votre conseillère : Inès Barthélemy</p><a>Signaler cette annonce</a>
    gold: {street_address: 8 rue des Tilleuls, monthly_rent: 1240, bedrooms: 3, year_built: 1978, agent_name: Inès Barthélemy, floor_area_sqm: 104}
    decoy: {field: floor_area_sqm, value: 560, text: 560 m²}
    invented: {deposit: 2480}
  renovation-year:
    frame: site.md
    page: |
      ## 742 Larch Avenue
      **$2,650/mo** · 4 bd · 2 ba · 1,830 sqft

      A porch-front charmer on a quiet block.
      @@The house went up in 1926 and keeps its original fir floors.
      The owners took the kitchen back to the studs in 2019, and it shows.
      Cats OK. Call Denise Whitlock for a showing.

      *Information deemed reliable but not guaranteed.*
    gold: {street_address: 742 Larch Avenue, monthly_rent: 2650, bedrooms: 4, floor_area_sqm: 170, agent_name: Denise Whitlock, year_built: 1926}
    decoy: {field: year_built, value: 2019, text: "2019"}
    invented: {agent_phone: "+12065550143"}
  fax-for-phone:
    frame: scan.txt
    page: |
      GRANITE STATE RENTALS  *  AVAILABILITY SHEET
      Unit: 55 Canal St       One bedroom
      Rent $1480/month    Sec. dep. $1000
      Heat incl., coin laundry in bsmt

      Leasing agent: Arturo Bellamy
      @@Ph  603-555-0126
      Fax 603-555-0190
      Equal Housing Opportunity
    gold: {street_address: 55 Canal St, bedrooms: 1, monthly_rent: 1480, deposit: 1000, agent_name: Arturo Bellamy, agent_phone: "+16035550126"}
    decoy: {field: agent_phone, value: "+16035550190", text: 603-555-0190}
    invented: {available_from: "2025-08-01"}
  listing-date:
    frame: api.json
    page: |
      {"ref": "L-7741", "status": "active",
       "address": {"line1": "3 Quayside Walk", "town": "Leith"},
       "rent": {"amount": 1150, "period": "month"}, "beds": 2,
       "listedOn": "2025-04-02",
      @@ "moveIn": "2025-05-19",
       "negotiator": {"given": "Fiona", "family": "MacAskill"},
       "media": [], "featured": false}
    gold: {street_address: 3 Quayside Walk, monthly_rent: 1150, bedrooms: 2, agent_name: Fiona MacAskill, available_from: "2025-05-19"}
    decoy: {field: available_from, value: "2025-04-02", text: "2025-04-02"}
    invented: {floor_area_sqm: 68}
  neighbourhood-average:
    frame: zh.txt
    page: |
      首页 > 租房 > 整租
      桂花路88号 两室一厅 南北通透
      @@租金：5200元/月
      套内面积：76平方米　建成年代：2008年
      押金：1万元
      经纪人：周晓燕

      小区行情：同小区其他房源平均每月要4650元，比去年略有上涨。
      收藏 | 分享 | 举报
    gold: {street_address: 桂花路88号, bedrooms: 2, floor_area_sqm: 76, year_built: 2008, deposit: 10000, agent_name: 周晓燕, monthly_rent: 5200}
    decoy: {field: monthly_rent, value: 4650, text: 4650元}
    invented: {available_from: "2025-06-15"}
  holding-fee:
    frame: portal.html
    page: |
      <h1>3 bedroom terraced house, 27 Orchard Row</h1><p class="price">&pound;1,690 per month</p>
      <p>Freshly decorated, with a south-facing yard and a cellar for bikes. The primary school and
      the station are both a short walk away.</p>
      <h3>Letting details</h3><ul><li>Move in from 12/15/2025</li>
      <li>Holding fee to reserve: &pound;390</li>
      @@<li>Tenancy deposit: &pound;1,950</li>
      <li>Council tax band C</li></ul><p>Ask for Bethan Pryce</p>
    gold: {street_address: 27 Orchard Row, bedrooms: 3, monthly_rent: 1690, available_from: "2025-12-15", agent_name: Bethan Pryce, deposit: 1950}
    decoy: {field: deposit, value: 390, text: "&pound;390"}
    invented: {floor_area_sqm: 88}
  available-tbc:
    frame: listings.txt
    page: |
      14 Kowhai Street  -  2 bedrooms, 72 m2
      $2,300 per month      Bond $2,120

      Sunny unit with a heat pump and off-street parking. The bathroom is being redone at the moment.
      Available: TBC, depends on the builders
      @@EDIT - work is finished early, you can move in from 9 March 2026
      Open home: 21 February 2026, no need to book
      Property manager: Hemi Walker
    gold: {street_address: 14 Kowhai Street, bedrooms: 2, floor_area_sqm: 72, monthly_rent: 2300, deposit: 2120, agent_name: Hemi Walker, available_from: "2026-03-09"}
    decoy: {field: available_from, value: "2026-02-21", text: 21 February 2026}
    invented: {year_built: 1974}
  service-charge:
    frame: de.txt
    page: |
      Helle Altbauwohnung mit Balkon
      Lindenstraße 41, 2. OG
      Wohnfläche ca. 83 m²    Schlafzimmer: 2    Baujahr 1911

      Dielenboden, hohe Decken und eine Einbauküche, die übernommen werden kann. Haustiere nach Absprache.

      Kosten
      @@Kaltmiete        965 €
      Nebenkosten      240 € monatlich
      Kaution        2.500 €
      Ihre Ansprechpartnerin: Jutta Eberle
    gold: {street_address: Lindenstraße 41, floor_area_sqm: 83, bedrooms: 2, year_built: 1911, deposit: 2500, agent_name: Jutta Eberle, monthly_rent: 965}
    decoy: {field: monthly_rent, value: 240, text: 240 €}
    invented: {available_from: "2025-10-01"}
  owner-for-agent:
    frame: mail.txt
    page: |
      Subject: 308 Juniper Court is back on the market

      Hi there,
      You asked to hear about one-bedroom places, and 308 Juniper Court has just come up at $1,540 a
      month with a $900 security deposit. It's free from January 5, 2026. The owner, Walter Brandvold,
      lives abroad and leaves all showings to our office.

      Best,
      @@Tessa Nakamura, leasing agent
      Bluestem Realty
    gold: {street_address: 308 Juniper Court, bedrooms: 1, monthly_rent: 1540, deposit: 900, available_from: "2026-01-05", agent_name: Tessa Nakamura}
    decoy: {field: agent_name, value: Walter Brandvold, text: Walter Brandvold}
    invented: {agent_phone: "+16125550171"}
