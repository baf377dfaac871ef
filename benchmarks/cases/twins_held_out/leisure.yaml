# Model-written and model-labelled twin pages. Never used for tuning.
auction_lot:
  fields: {lot_number: [integer], title: [string], artist: [string], hammer_price: [number], sale_date: [date]}
  page: |
    <article class="lot">
    <h2>Lot 214: Harbour at Low Tide</h2>
    @artist@<h3>Edith Carrow (1881-1954)</h3>
    <p>Oil on board, 40 x 55 cm</p>
    <p>Provenance: the collection of Leonard Voss</p>
    <p class="estimate">Estimate £4,000 - £6,000</p>
    @hammer_price@<p class="result">Sold for £7,200 (hammer)</p>
    <p>Viewing from 11 November 2024</p>
    @sale_date@<p>Auction held 14 November 2024</p>
    </article>
  gold: {lot_number: 214, title: Harbour at Low Tide, artist: Edith Carrow, hammer_price: 7200, sale_date: "2024-11-14"}
  decoys: {artist: Leonard Voss, hammer_price: 6000, sale_date: "2024-11-11"}
football_report:
  fields: {home_team: [string], away_team: [string], attendance: [integer], referee: [string], player_of_the_match: [string]}
  page: |
    Denholm Rovers 2, Calder Athletic 1
    Rovers came from behind at their 9,500-seat Mill Lane ground on Saturday.
    Kofi Bramwell headed the winner two minutes from time.
    @player_of_the_match@Goalkeeper Anders Holt was named man of the match.
    "We deserved a point," said the visitors' manager, Phil Garrity.
    @referee@Referee: Simon Achebe
    Fourth official: Laura Whitlow
    @attendance@Att: 6,842
  gold: {home_team: Denholm Rovers, away_team: Calder Athletic, attendance: 6842, referee: Simon Achebe, player_of_the_match: Anders Holt}
  decoys: {attendance: 9500, referee: Laura Whitlow, player_of_the_match: Kofi Bramwell}
marathon_result:
  fields: {runner: [string], bib: [integer], finish_time: [string], overall_place: [integer], club: [string]}
  page: |
    # Lakeshore Marathon: Ines Carvalho
    Bib 3318 | Category F40
    @club@Club: Tamar Valley Harriers

    | Split | Time |
    |---|---|
    | Half | 1:41:07 |
    | 40 km | 3:15:52 |
    @finish_time@| Finish | 3:26:40 |

    @overall_place@Overall: 412
    In category: 19
    Organised by Lakeshore Road Runners
  gold: {runner: Ines Carvalho, bib: 3318, finish_time: "3:26:40", overall_place: 412, club: Tamar Valley Harriers}
  decoys: {finish_time: "3:15:52", overall_place: 19, club: Lakeshore Road Runners}
museum_object:
  fields: {object_name: [string], material: [string], maker: [string], year_made: [integer], place_of_origin: [string]}
  page: |
    Coffee pot
    Silver, with a fruitwood handle
    @maker@Made by Hester Quayle
    @year_made@Date: 1768
    @place_of_origin@Place made: Dublin
    Height 27.5 cm
    Bequeathed by Arthur Pemberton, 1932
    Currently on loan to the Assembly Rooms, Bath
  gold: {object_name: Coffee pot, material: Silver, maker: Hester Quayle, year_made: 1768, place_of_origin: Dublin}
  decoys: {maker: Arthur Pemberton, year_made: 1932, place_of_origin: Bath}
wine_sheet_fr:
  fields: {producer: [string], grape: [string], vintage: [integer], alcohol_percent: [number], ageing_months: [integer, Months in barrel]}
  page: |
    Domaine des Trois Sources - Cuvée Les Perrières
    @vintage@Millésime : 2020
    Cépage : Chenin blanc
    Vignes plantées en 1978, en bio depuis 2012
    Fermentation lente pendant 3 mois en cuve
    @ageing_months@Élevage : 14 mois en fûts de chêne
    @alcohol_percent@Degré : 13,5 % vol.
    Sucres résiduels : 2,1 g/l
    Servir à 11 °C
  gold: {producer: Domaine des Trois Sources, grape: Chenin blanc, vintage: 2020, alcohol_percent: 13.5, ageing_months: 14}
  decoys: {vintage: 2012, alcohol_percent: 2.1, ageing_months: 3}
obituary:
  fields: {name: [string], occupation: [string], date_of_death: [date], birthplace: [string], spouse: [string]}
  page: |
    Walter Ingram, 1938-2024
    @date_of_death@Walter died peacefully on March 3, 2024.
    @birthplace@He was born in Duluth, the youngest of five.
    A machinist for forty years, he retired to Tucson, where he built model railways.
    @spouse@He leaves his wife of 58 years, Marjorie.
    He is survived by his sister Eleanor and four grandchildren.
    A service will be held on March 12, 2024 at Grace Chapel.
  gold: {name: Walter Ingram, occupation: machinist, date_of_death: "2024-03-03", birthplace: Duluth, spouse: Marjorie}
  decoys: {date_of_death: "2024-03-12", birthplace: Tucson, spouse: Eleanor}
library_hold_email:
  fields: {patron: [string], title: [string], author: [string], pickup_branch: [string], pickup_deadline: [date]}
  page: |
    From: notices@countylibraries.example
    Subject: Your hold is ready

    Hello Jonah Weiss,
    The item that you requested on 2 August 2024 has arrived.
      Title: The Salt Orchard
    @author@  Author: Milena Dragan
      Translator: Peter Coyle
      Owning library: Eastfield Branch
    @pickup_branch@  Collect from: Harbour Street Branch
    @pickup_deadline@We will keep it for you until 23 August 2024.
  gold: {patron: Jonah Weiss, title: The Salt Orchard, author: Milena Dragan, pickup_branch: Harbour Street Branch, pickup_deadline: "2024-08-23"}
  decoys: {author: Peter Coyle, pickup_branch: Eastfield Branch, pickup_deadline: "2024-08-02"}
gym_membership:
  fields: {member: [string], plan: [string], monthly_fee: [number], start_date: [date], notice_days: [integer, Notice needed to cancel]}
  page: |
    IRONLEAF FITNESS - MEMBERSHIP AGREEMENT
    Member: Carla Mendes
    Plan: Off-Peak Plus
    @start_date@Membership begins: 1 February 2025
    Joining fee: £25.00
    @monthly_fee@Direct debit: £34.99 per month
    Lost cards are replaced within 7 days.
    @notice_days@You may end the membership by giving 30 days' written notice.
    Signed 18 January 2025
  gold: {member: Carla Mendes, plan: Off-Peak Plus, monthly_fee: 34.99, start_date: "2025-02-01", notice_days: 30}
  decoys: {monthly_fee: 25, start_date: "2025-01-18", notice_days: 7}
podcast_feed:
  fields: {show: [string], episode_title: [string], guest: [string], episode_number: [integer], published: [date]}
  page: |
    <channel>
      <title>Deep Roots</title>
      <lastBuildDate>Mon, 21 Oct 2024 06:00:00 GMT</lastBuildDate>
      <item>
        <title>What fungi know</title>
    @published@    <pubDate>Tue, 08 Oct 2024 05:00:00 GMT</pubDate>
        <itunes:season>4</itunes:season>
    @episode_number@    <itunes:episode>17</itunes:episode>
        <description>Host Nadia Brook goes underground.
    @guest@    She is joined by the mycologist Tomas Eklund.
        </description>
      </item>
    </channel>
  gold: {show: Deep Roots, episode_title: What fungi know, guest: Tomas Eklund, episode_number: 17, published: "2024-10-08"}
  decoys: {guest: Nadia Brook, episode_number: 4, published: "2024-10-21"}
trail_guide:
  fields: {trail_name: [string], difficulty: [string], length_km: [number], elevation_gain_m: [integer], trailhead: [string]}
  page: |
    # Raven Ridge Loop
    *Moderate* · dogs on leads
    @length_km@- **Distance:** 13.2 km
    @elevation_gain_m@- **Total ascent:** 740 m
    - **Highest point:** 1,615 m

    @trailhead@Set off from Miller's Ford car park.
    The path climbs through larch, and after 4.5 km reaches Stonecrop Hut, the only water on the route.
    Follow the cairns along the ridge and descend by the east spur.
  gold: {trail_name: Raven Ridge Loop, difficulty: Moderate, length_km: 13.2, elevation_gain_m: 740, trailhead: Miller's Ford car park}
  decoys: {length_km: 4.5, elevation_gain_m: 1615, trailhead: Stonecrop Hut}
film_catalogue:
  fields: {title: [string], country: [string], director: [string], runtime_minutes: [integer], release_year: [integer]}
  page: |
    THE GLASS FERRY
    Norway, black and white
    @release_year@First released 1963
    @director@Dir. Sigrid Aune
    Prod. Henrik Dahl
    @runtime_minutes@97 min
    A pilot's widow takes over the last crossing of the fjord.
    Restored in 2019 from the camera negative.
    The disc includes a 25 min interview with the cast.
  gold: {title: The Glass Ferry, country: Norway, director: Sigrid Aune, runtime_minutes: 97, release_year: 1963}
  decoys: {director: Henrik Dahl, runtime_minutes: 25, release_year: 2019}
animal_adoption:
  fields: {name: [string], breed: [string], age_years: [integer], adoption_fee: [number], shelter: [string], intake_date: [date]}
  page: |
    <h1>Meet Juniper</h1>
    <p>Domestic Shorthair at Cedar Paws Rescue</p>
    <ul>
    @age_years@<li>6 years old</li>
    @intake_date@<li>With us since June 4, 2024</li>
    <li>Spayed on June 19, 2024</li>
    <li>Best with children over 10 years</li>
    @adoption_fee@<li>Adoption fee: $95</li>
    </ul>
    <p>Can't adopt? Sponsor her for $20.</p>
  gold: {name: Juniper, breed: Domestic Shorthair, age_years: 6, adoption_fee: 95, shelter: Cedar Paws Rescue, intake_date: "2024-06-04"}
  decoys: {age_years: 10, adoption_fee: 20, intake_date: "2024-06-19"}
crowdfunding_json:
  fields: {project: [string], creator: [string], amount_raised: [number], backers: [integer], end_date: [date]}
  page: |
    {
      "name": "Foldaway Loom",
      "creator": {"name": "Bea Lindqvist"},
      "currency": "EUR",
      "goal": 30000,
    @amount_raised@  "pledged": 41275.5,
    @backers@  "backers_count": 618,
      "followers_count": 2204,
      "launched_at": "2024-09-03",
    @end_date@  "deadline": "2024-10-10",
      "estimated_delivery": "2025-03-31"
    }
  gold: {project: Foldaway Loom, creator: Bea Lindqvist, amount_raised: 41275.5, backers: 618, end_date: "2024-10-10"}
  decoys: {amount_raised: 30000, backers: 2204, end_date: "2025-03-31"}
seed_packet_nl:
  fields: {variety: [string], latin_name: [string], plant_height_cm: [integer], germination_days: [integer], best_before_year: [integer]}
  page: |
    Zonnebloem 'Avondgloed'
    Helianthus annuus
    Zaaien: april tot juni, 2 cm diep
    Plantafstand: 45 cm
    @plant_height_cm@Hoogte: 180 cm
    @germination_days@Kiemt na ongeveer 10 dagen
    Bloeit na ongeveer 80 dagen
    Verpakt in 2024
    @best_before_year@Houdbaar tot eind 2027
  gold: {variety: Avondgloed, latin_name: Helianthus annuus, plant_height_cm: 180, germination_days: 10, best_before_year: 2027}
  decoys: {plant_height_cm: 45, germination_days: 80, best_before_year: 2024}
dive_log:
  fields: {site: [string], dive_date: [date], max_depth_m: [number], water_temp_c: [integer], buddy: [string]}
  page: |
    Dive 143 - Anchor Reef - 7 July 2024
    Boat dive, skipper Manu Tavita
    @buddy@Buddy: Claire Dumont
    @max_depth_m@Max depth 28.4 m
    Avg depth 16.1 m
    Bottom time 44 min
    Air 31°C
    @water_temp_c@Water 26°C
    Slight current, two eagle rays by the mooring.
  gold: {site: Anchor Reef, dive_date: "2024-07-07", max_depth_m: 28.4, water_temp_c: 26, buddy: Claire Dumont}
  decoys: {max_depth_m: 16.1, water_temp_c: 31, buddy: Manu Tavita}
album_notes:
  fields: {album: [string], artist: [string], producer: [string], recording_studio: [string], release_date: [date]}
  page: |
    ## Paper Lanterns, by The Winter Postmen
    @release_date@Out 19 April 2024 on vinyl and digital.
    The single "Slow Tram" appeared on 2 February 2024.

    ### Credits
    @producer@Produced by Odile Marsh
    Mixed by Kenji Arai
    @recording_studio@Recorded live at Old Dairy Studios
    Mastered at Northlight Sound
  gold: {album: Paper Lanterns, artist: The Winter Postmen, producer: Odile Marsh, recording_studio: Old Dairy Studios, release_date: "2024-04-19"}
  decoys: {producer: Kenji Arai, recording_studio: Northlight Sound, release_date: "2024-02-02"}
horse_race_card:
  fields: {horse: [string], racecourse: [string], jockey: [string], sire: [string], winner_prize: [number]}
  page: |
    3.15 Thornbury Park - Autumn Handicap, 1m 2f
    Total prize fund £20,000
    @winner_prize@To the winner £10,800

    No. 5 COPPER LATCH, 4yo bay gelding
    @sire@Sire: Iron Bellman
    Dam: Latchkey Lass
    Trainer: Fiona Strachan
    @jockey@Ridden by Declan Moy
    Form 3-121
  gold: {horse: Copper Latch, racecourse: Thornbury Park, jockey: Declan Moy, sire: Iron Bellman, winner_prize: 10800}
  decoys: {jockey: Fiona Strachan, sire: Latchkey Lass, winner_prize: 20000}
ski_bulletin_it:
  fields: {resort: [string], bulletin_date: [date], new_snow_cm: [integer, Snowfall in the last 24 hours], lifts_open: [integer], adult_day_pass: [number]}
  page: |
    Bollettino neve Val Serena - 15/01/2025

    | Voce | Dato |
    |---|---|
    | Neve in quota | 140 cm |
    @new_snow_cm@| Neve fresca (24 ore) | 25 cm |
    @lifts_open@| Impianti aperti | 11 |
    | Piste aperte | 23 |
    @adult_day_pass@| Giornaliero adulti | 54,00 € |
    | Giornaliero junior | 38,00 € |
  gold: {resort: Val Serena, bulletin_date: "2025-01-15", new_snow_cm: 25, lifts_open: 11, adult_day_pass: 54}
  decoys: {new_snow_cm: 140, lifts_open: 23, adult_day_pass: 38}
lighthouse_history:
  fields: {name: [string], island: [string], designer: [string], year_first_lit: [integer], tower_height_m: [integer]}
  page: |
    Skerry Point Lighthouse stands at the northern tip of Harsay, on a cliff 62 metres above the sea.
    @designer@It was built to the plans of Alasdair Kerr.
    @tower_height_m@The granite tower is 23 metres tall.
    @year_first_lit@Its lamp first shone in 1858.
    The first keeper, Magnus Flett, stayed for three decades and left a diary of wrecks and birds.
    The light was automated in 1987, and the cottages are now let to visitors.
  gold: {name: Skerry Point Lighthouse, island: Harsay, designer: Alasdair Kerr, year_first_lit: 1858, tower_height_m: 23}
  decoys: {designer: Magnus Flett, year_first_lit: 1987, tower_height_m: 62}
allotment_minutes:
  fields: {organisation: [string], meeting_date: [date], chair: [string], closing_balance: [number], next_meeting: [date]}
  page: |
    Brookside Allotment Society
    Minutes of the meeting of 9 September 2024
    @chair@In the chair: Judith Okafor
    Minutes taken by Brian Sellick

    1. Accounts. The year opened with £2,140.55 in hand.
    @closing_balance@   The account now stands at £1,876.20.
    2. The skip will come on 5 October 2024. Volunteers are needed.
    3. The water will be turned off at the first frost.
    @next_meeting@4. The committee meets again on 11 November 2024.
  gold: {organisation: Brookside Allotment Society, meeting_date: "2024-09-09", chair: Judith Okafor, closing_balance: 1876.2, next_meeting: "2024-11-11"}
  decoys: {chair: Brian Sellick, closing_balance: 2140.55, next_meeting: "2024-10-05"}
