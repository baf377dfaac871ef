# Model-written and model-labelled twin pages: scraped web pages.
shop_kettle:
  fields:
    name: [string]
    brand: [string]
    price: [number, Current selling price]
    sku: [string]
    rating: [number]
    review_count: [integer]
    color: [string]
    gtin: [string]
  page: |
    Skip to content
    Free shipping over $50
    Home / Kitchen / Kettles
    # Brenna Gooseneck Kettle
    @brand@by Halden
    4.6 out of 5
    @review_count@(212 ratings) | Write a review
    37 answered questions
    ~~$89.95~~
    @price@**$64.95**
    Color: Matte Black
    Qty 1 [Add to cart]
    Item # HK-2209
    Pour with precision. Holds temperature for 60 minutes.
    ## You may also like
    Corvo Burr Grinder $119.00
    Paper filters, 100 pack $6.50
    Returns | Contact | Privacy
  gold: {name: Brenna Gooseneck Kettle, brand: Halden, price: 64.95, sku: HK-2209, rating: 4.6, review_count: 212, color: Matte Black}
  decoys: {brand: Corvo, price: 89.95, review_count: 37}
shop_tent_html:
  fields:
    title: [string]
    price: [number]
    weight_kg: [number, Packed weight]
    sku: [string]
    material: [string]
    capacity: [integer, Number of sleepers]
    availability: [string]
    warranty: [string]
  page: |
    <header><a href="/">Fell Outfitters</a> <a href="/cart">Basket (0)</a></header>
    <nav>Camping &gt; Tents</nav>
    <main>
    <h1>Ridgeline 2 Tent</h1>
    @price@<span class="amount">£279.00</span>
    <small>RRP £349.00</small>
    <p class="stock">In stock</p>
    @sku@<p>Product code: TN-88140</p>
    <table>
    <tr><th>Sleeps</th><td>2</td></tr>
    @weight_kg@<tr><th>Packed weight</th><td>1.84 kg</td></tr>
    <tr><th>Minimum trail weight</th><td>1.52 kg</td></tr>
    <tr><th>Flysheet</th><td>20D ripstop nylon</td></tr>
    </table>
    <p>Protect your floor with the matching footprint (TN-88152), sold separately.</p>
    <button>Add to basket</button>
    </main>
    <footer>Delivery &amp; returns</footer>
  gold: {title: Ridgeline 2 Tent, price: 279, weight_kg: 1.84, sku: TN-88140, material: ripstop nylon, capacity: 2, availability: In stock}
  decoys: {price: 349, weight_kg: 1.52, sku: TN-88152}
shop_waschmaschine:
  fields:
    product_name: [string]
    manufacturer: [string]
    price: [number]
    energy_class: [string]
    capacity_kg: [number]
    noise_db: [integer, Noise when spinning]
    article_number: [string]
    rating: [number]
  page: |
    Mein Konto | Merkzettel | Warenkorb
    Haushalt > Waschen
    Lavena W8 Frontlader
    @manufacturer@Hersteller: Nordtek
    Art.-Nr. 7710342
    @price@549,00 € inkl. MwSt.
    zzgl. Versand 39,90 €
    Verkauf und Versand durch Elektro Brandl
    Lieferung in 3-5 Werktagen
    In den Warenkorb
    Technische Daten
    Energieeffizienzklasse   A
    Füllmenge                8 kg
    Geräusch Waschen         48 dB
    @noise_db@Geräusch Schleudern      72 dB
    Schleuderdrehzahl        1400 U/min
    Noch keine Bewertungen
    Impressum | AGB | Datenschutz
  gold: {product_name: Lavena W8 Frontlader, manufacturer: Nordtek, price: 549, energy_class: A, capacity_kg: 8, noise_db: 72, article_number: '7710342'}
  decoys: {manufacturer: Elektro Brandl, price: 39.9, noise_db: 48}
shop_used_camera:
  fields:
    title: [string]
    price: [number]
    seller: [string, Seller's username]
    condition: [string]
    shipping_cost: [number]
    item_location: [string]
    item_number: [string]
    serial_number: [string]
  page: |
    Hi! Sign in or register
    Daily deals | Sell | Watchlist
    Okura FX3 35mm Rangefinder
    Condition: Used
    @price@US $185.00
    Buy It Now
    Make offer
    Shipping: US $12.40 Ground
    @item_location@Located in: Portland, Oregon
    Delivery: Tue to Fri, to Dayton, Ohio
    Item number: 2948817305
    About this seller
    @seller@lensloft_pdx (1,904)
    99.6% positive
    Recent feedback
    gmartin77: Packed well, arrived fast.
    Similar sponsored items
    Okura FX2 body only US $142.50
  gold: {title: Okura FX3 35mm Rangefinder, price: 185, seller: lensloft_pdx, condition: Used, shipping_cost: 12.4, item_location: 'Portland, Oregon', item_number: '2948817305'}
  decoys: {price: 142.5, seller: gmartin77, item_location: 'Dayton, Ohio'}
news_bridge:
  fields:
    headline: [string]
    author: [string]
    published_date: [date]
    publisher: [string]
    section: [string]
    photo_credit: [string, Photographer of the lead image]
    updated_date: [date]
    word_count: [integer]
  page: |
    The Ashby Courier
    Subscribe | Sign in
    Home > Transport
    # Council approves new river crossing
    @author@By Maren Tull
    @published_date@11 March 2025, 18:02
    Updated 13 March 2025
    ![The proposed site at dusk]
    The site at dusk.
    @photo_credit@Photo: Sid Farrow
    Councillors voted 31 to 12 for a £48m bridge on Tuesday.
    "This is overdue," said council leader Priya Dane.
    Work should begin next spring and last two years.
    Additional research: Joel Okafor
    Share this article
    Most read
    1. School closes after flood
    2. Rovers sign striker
    Contact the newsroom
  gold: {headline: Council approves new river crossing, author: Maren Tull, published_date: '2025-03-11', publisher: The Ashby Courier, section: Transport, photo_credit: Sid Farrow, updated_date: '2025-03-13'}
  decoys: {author: Joel Okafor, published_date: '2025-03-13', photo_credit: Priya Dane}
news_markets_html:
  fields:
    title: [string]
    author: [string]
    date_published: [date]
    site_name: [string]
    category: [string]
    comment_count: [integer]
    editor: [string]
    image_url: [string]
  page: |
    <head>
    <meta property="og:site_name" content="Ledger Wire">
    @date_published@<meta property="article:published_time" content="2025-08-19T07:40:00Z">
    @category@<meta property="article:section" content="Commodities">
    </head>
    <nav><a>World</a> <a>Technology</a> <a>Opinion</a></nav>
    <article>
    <h1>Copper slides as stockpiles swell</h1>
    <p>LONDON - Copper fell 2.1% to $9,410 a tonne as warehouse stocks rose.</p>
    <p>Prices have drifted lower since tariffs were announced on July 30, 2025.</p>
    <p>Traders expect thin volumes until the autumn.</p>
    @author@<p>Reporting by Ines Valk</p>
    <p>Editing by Tom Hardesty</p>
    </article>
    <a href="#c">14 comments</a>
    <aside>Get our morning briefing</aside>
    <footer>Quotes delayed 15 minutes.</footer>
    </body>
  gold: {title: Copper slides as stockpiles swell, author: Ines Valk, date_published: '2025-08-19', site_name: Ledger Wire, category: Commodities, comment_count: 14, editor: Tom Hardesty}
  decoys: {author: Tom Hardesty, date_published: '2025-07-30', category: Technology}
news_greve:
  fields:
    headline: [string]
    author: [string]
    published_at: [date]
    newspaper: [string]
    location: [string, Dateline of the story]
    reading_time_minutes: [integer]
    section: [string]
    subtitle: [string]
  page: |
    L'Écho du Littoral
    Se connecter | S'abonner
    Accueil > Économie
    Les pêcheurs bloquent le port
    @author@Par Camille Roux
    @published_at@Publié le 4 novembre 2025 à 08h15
    Modifié le 6 novembre 2025
    Lecture : 4 min
    @location@LORIENT. Dès l'aube, les quais étaient fermés.
    Une soixantaine de bateaux protestent contre le prix du gazole.
    « Nous resterons », prévient Yann Le Goff, patron de chalutier.
    La préfecture propose une réunion.
    Partager
    À lire aussi
    À Brest, le tramway prend du retard
    Une tempête attendue ce week-end
    Mentions légales
    Gérer les cookies
  gold: {headline: Les pêcheurs bloquent le port, author: Camille Roux, published_at: '2025-11-04', newspaper: L'Écho du Littoral, location: LORIENT, reading_time_minutes: 4, section: Économie}
  decoys: {author: Yann Le Goff, published_at: '2025-11-06', location: Brest}
news_health:
  fields:
    headline: [string]
    author: [string]
    publication_date: [date]
    outlet: [string]
    journal: [string, Journal in which the study appeared]
    sample_size: [integer]
    fact_checker: [string]
    doi: [string]
  page: |
    Wellspring News
    Monday, February 9, 2026
    Conditions | Fitness | Newsletters
    ADVERTISEMENT
    Short naps linked to sharper memory
    @author@Written by Dana Whitlock
    @publication_date@January 22, 2026
    Fact checked by Ravi Menon
    Adults who nap for 20 minutes recall more words, researchers say.
    The team followed 1,840 people for three years.
    @journal@The findings appear this week in Sleep Frontiers.
    An earlier, smaller trial in Neurology Letters found no effect.
    Experts caution that the study cannot show cause.
    Was this helpful? Yes / No
    Trending
    Five stretches for desk workers
    We do not provide medical advice.
    Privacy settings
  gold: {headline: Short naps linked to sharper memory, author: Dana Whitlock, publication_date: '2026-01-22', outlet: Wellspring News, journal: Sleep Frontiers, sample_size: 1840, fact_checker: Ravi Menon}
  decoys: {author: Ravi Menon, publication_date: '2026-02-09', journal: Neurology Letters}
blog_postgres:
  fields:
    title: [string]
    author: [string]
    date: [date, Date of the post]
    reading_time: [integer, Minutes]
    blog_name: [string]
    category: [string]
    comments_count: [integer]
    canonical_url: [string]
  page: |
    [Stackpile Engineering](/) · [Archive](/archive) · [RSS](/feed)
    # Why our vacuum never finished
    @author@Leo Brandvold
    @date@Oct 2, 2024
    @reading_time@9 min read
    One forgotten replication slot cost us 400 GB of disk.
    ## The symptom
    Dead tuples kept growing although autovacuum ran all day.
    ## The fix
    Drop the slot, then alert on its age.
    Filed under Databases
    ### 1 comment
    **Sasha Imre** on Oct 5, 2024
    Same thing bit us. Thanks!
    ### Read next
    Sharding without tears · 6 min read
    Subscribe for new posts
    We're hiring
  gold: {title: Why our vacuum never finished, author: Leo Brandvold, date: '2024-10-02', reading_time: 9, blog_name: Stackpile Engineering, category: Databases, comments_count: 1}
  decoys: {author: Sasha Imre, date: '2024-10-05', reading_time: 6}
blog_travel:
  fields:
    post_title: [string]
    author: [string]
    posted_on: [date]
    category: [string]
    likes: [integer]
    comment_count: [integer]
    blog_name: [string]
    author_email: [string]
  page: |
    Pack Light
    START HERE   DESTINATIONS   SHOP
    Three slow days in Kotor
    This post contains affiliate links.
    We arrived on 3 May 2025 in pouring rain and loved it anyway.
    Climb the walls before eight; entry is €15.
    Our room cost €62 a night with a view of the bay.
    Take the bus to Perast for lunch.
    @posted_on@This entry was posted on 14 June 2025.
    @author@Posted by Nell Avery
    Category: Montenegro
    @likes@86 likes
    23 comments
    « Previous: Ferry to Bari
    Next: Eating in Tirana »
    Leave a reply
    Your email address will not be published.
    Theme by Studio Marlo
  gold: {post_title: Three slow days in Kotor, author: Nell Avery, posted_on: '2025-06-14', category: Montenegro, likes: 86, comment_count: 23, blog_name: Pack Light}
  decoys: {author: Studio Marlo, posted_on: '2025-05-03', likes: 23}
blog_marketing_html:
  fields:
    title: [string]
    author_name: [string]
    author_title: [string, Job title of the author]
    published: [date]
    last_updated: [date]
    topic: [string]
    company: [string]
    share_count: [integer]
  page: |
    <nav>Mailnest | Product | Pricing | Blog</nav>
    <article>
    <a class="tag">Retention</a>
    <h1>Seven onboarding emails that work</h1>
    <p>Last updated September 1, 2025</p>
    <p>The first week decides whether a trial converts.</p>
    <blockquote>We doubled activation with one plain email.
    <cite>Mark Ferreira, VP of Growth, Tallyho</cite></blockquote>
    <h2>1. The welcome</h2>
    <p>Ask for one action only.</p>
    @published@<p><em>Originally published April 18, 2023.</em></p>
    <div class="author-box">
    @author_name@<h4>Tessa Quong</h4>
    @author_title@<span>Content Lead</span>
    <a href="/blog">More posts</a>
    </div>
    </article>
    <footer>Start your free trial</footer>
  gold: {title: Seven onboarding emails that work, author_name: Tessa Quong, author_title: Content Lead, published: '2023-04-18', last_updated: '2025-09-01', topic: Retention, company: Mailnest}
  decoys: {author_name: Mark Ferreira, author_title: VP of Growth, published: '2025-09-01'}
blog_newsletter:
  fields:
    title: [string]
    subtitle: [string]
    author: [string]
    publish_date: [date]
    issue_number: [integer]
    publication: [string]
    like_count: [integer]
    tags: [string]
  page: |
    Muddy Boots
    Subscribe    Sign in
    @issue_number@Issue #58
    The seed catalogue problem
    On wanting more than the garden holds
    @author@Hugh Pell
    @publish_date@Jan 11, 2026
    ♥ 134   Share
    Every winter I order thirty kinds of tomato.
    As I confessed back in issue 41, I have room for six.
    My neighbour Oona Birch grows one kind and is happier.
    So this year I am making a list.
    Thanks for reading!
    Type your email...
    Previous post
    A year in compost - Dec 28, 2025
    Ready for more?
    Privacy · Terms
  gold: {title: The seed catalogue problem, subtitle: On wanting more than the garden holds, author: Hugh Pell, publish_date: '2026-01-11', issue_number: 58, publication: Muddy Boots, like_count: 134}
  decoys: {author: Oona Birch, publish_date: '2025-12-28', issue_number: 41}
recipe_lasagne:
  fields:
    name: [string]
    author: [string]
    prep_time_minutes: [integer]
    cook_time_minutes: [integer]
    servings: [integer]
    calories: [integer, Per serving]
    cuisine: [string]
    sodium_mg: [number]
  page: |
    Recipes | Dinners | Baking | Saved
    # Spinach Lasagne
    @author@Recipe by Gina Parr
    Tested by Beth Collier
    Jump to recipe · Print
    @prep_time_minutes@Prep: 25 mins
    Cook: 50 mins
    Serves 6
    Cuisine: Italian
    ## Ingredients
    - 375 g ricotta
    - 12 pasta sheets
    - 2 bags spinach
    ## Method
    Layer everything, cover and bake until bubbling.
    ## Nutrition per serving
    @calories@480 kcal
    Fat 21 g, protein 27 g
    Rate this recipe
  gold: {name: Spinach Lasagne, author: Gina Parr, prep_time_minutes: 25, cook_time_minutes: 50, servings: 6, calories: 480, cuisine: Italian}
  decoys: {author: Beth Collier, prep_time_minutes: 50, calories: 375}
recipe_bread_html:
  fields:
    title: [string]
    total_time: [string]
    yield: [string]
    oven_temp_f: [integer, Baking temperature]
    rating: [number]
    rating_count: [integer]
    course: [string]
    calories: [integer]
  page: |
    <nav>Crumb Club / Recipes</nav>
    <div class="recipe-card">
    <h2>Overnight Rye Loaf</h2>
    <span class="stars">4.8</span>
    @rating_count@<span>from 319 votes</span>
    <dl>
    <dt>Bake time</dt><dd>45 minutes</dd>
    @total_time@<dt>Total time</dt><dd>14 hours</dd>
    <dt>Makes</dt><dd>1 loaf</dd>
    <dt>Course</dt><dd>Bread</dd>
    </dl>
    <ul><li>3 cups rye flour</li><li>2 tsp salt</li></ul>
    <ol><li>Mix and leave covered overnight.</li>
    @oven_temp_f@<li>Heat the oven to 450°F with the pot inside.</li>
    <li>Bake until the centre reads 205°F on a probe.</li></ol>
    </div>
    <h3>96 Comments</h3>
    <footer>Get the free starter guide</footer>
  gold: {title: Overnight Rye Loaf, total_time: 14 hours, yield: 1 loaf, oven_temp_f: 450, rating: 4.8, rating_count: 319, course: Bread}
  decoys: {total_time: 45 minutes, oven_temp_f: 205, rating_count: 96}
recipe_tortilla:
  fields:
    recipe_name: [string]
    author: [string]
    servings: [integer]
    prep_minutes: [integer]
    cook_minutes: [integer]
    difficulty: [string]
    category: [string]
    calories: [number]
  page: |
    Cocina de Casa
    Inicio > Entrantes
    Tortilla de patatas
    @author@Por Lucía Ferrer
    Dificultad: Fácil
    @servings@Para 4 personas
    @prep_minutes@Preparación: 15 min
    Cocción: 30 min
    Ingredientes
    6 huevos
    700 g de patatas
    1 cebolla
    Pasos
    Pocha las patatas, mezcla con el huevo y cuaja por ambos lados.
    Comentarios
    Pablo Nieto: ¡Me salió perfecta!
    Imprimir receta
    Aviso legal
  gold: {recipe_name: Tortilla de patatas, author: Lucía Ferrer, servings: 4, prep_minutes: 15, cook_minutes: 30, difficulty: Fácil, category: Entrantes}
  decoys: {author: Pablo Nieto, servings: 6, prep_minutes: 30}
recipe_curry:
  fields:
    title: [string]
    cook_time: [string]
    prep_time: [string]
    servings: [integer]
    protein_g: [number]
    source: [string, Cookbook the recipe is from]
    diet: [string]
    rating: [number]
  page: |
    Search 20,000 recipes
    Log in
    Weeknight Chickpea Curry
    Vegan
    PREP
    10 min
    @cook_time@COOK
    @cook_time@35 min
    SERVINGS
    4
    @source@Reprinted from One Pot Nights.
    2 cans chickpeas, 1 onion, 400 ml coconut milk
    Fry the onion, add the rest and simmer until thick.
    | Nutrient | Per serving |
    |---|---|
    | Carbs | 52 g |
    | Fibre | 11 g |
    @protein_g@| Protein | 17 g |
    Win a copy of our new baking book, Sweet Sundays!
  gold: {title: Weeknight Chickpea Curry, cook_time: 35 min, prep_time: 10 min, servings: 4, protein_g: 17, source: One Pot Nights, diet: Vegan}
  decoys: {cook_time: 10 min, protein_g: 11, source: Sweet Sundays}
job_backend:
  fields:
    job_title: [string]
    company: [string]
    location: [string]
    salary_min: [number]
    salary_max: [number]
    date_posted: [date]
    years_experience: [integer, Minimum required]
    employment_type: [string]
    recruiter_name: [string]
  page: |
    Jobs | Companies | Salaries | Post a job
    # Senior Backend Engineer
    Fernway
    @location@Denver, CO (Hybrid)
    Full-time · $155,000 - $185,000 a year
    @date_posted@Posted February 2, 2026
    [Apply now] [Save]
    ## About us
    For 12 years we have built routing software for fleets.
    ## What you bring
    @years_experience@- 5+ years building production services
    - Go or Rust, and SQL
    ## Benefits
    - 401(k) match, 20 days off
    Applications close March 6, 2026.
    ## Similar jobs
    Platform Engineer, Kitebox, Austin, TX
    Report this job
  gold: {job_title: Senior Backend Engineer, company: Fernway, location: 'Denver, CO', salary_min: 155000, salary_max: 185000, date_posted: '2026-02-02', years_experience: 5, employment_type: Full-time}
  decoys: {location: 'Austin, TX', date_posted: '2026-03-06', years_experience: 12}
job_nurse:
  fields:
    title: [string]
    employer: [string]
    salary: [number, Annual base pay]
    closing_date: [date]
    reference: [string]
    contact_name: [string]
    hours_per_week: [number]
    start_date: [date]
  page: |
    Care Careers
    Back to search results
    Staff Nurse, Cardiology
    Wexcombe Hospitals Trust
    Job ref        WX-4471-N
    Contract       Permanent
    Hours          37.5 per week
    @salary@Pay            £34,200 pa
    @closing_date@Closing        17/10/2025
    Interviews     29/10/2025
    Job overview
    Join our friendly 28-bed ward. A £2,500 welcome bonus is offered.
    "Our people are our strength" - Martin Oyelaran, Chief Executive
    @contact_name@For an informal chat call Alison Dree, Ward Manager.
    We may close this vacancy early.
    Apply for this job
    Accessibility statement
    Cookies
  gold: {title: 'Staff Nurse, Cardiology', employer: Wexcombe Hospitals Trust, salary: 34200, closing_date: '2025-10-17', reference: WX-4471-N, contact_name: Alison Dree, hours_per_week: 37.5}
  decoys: {salary: 2500, closing_date: '2025-10-29', contact_name: Martin Oyelaran}
job_warehouse_html:
  fields:
    position: [string]
    hiring_company: [string]
    hourly_rate: [number]
    city: [string]
    job_id: [string]
    shift: [string]
    job_type: [string]
    application_deadline: [date]
  page: |
    <header>Job board powered by Apex Staffing</header>
    <a href="/jobs">All openings</a>
    <h1>Forklift Operator</h1>
    <ul class="meta">
    @hiring_company@<li>Employer: Dunmore Foods</li>
    <li>Joliet, IL</li>
    <li>Temp to hire</li>
    @job_id@<li>Req R-20931</li>
    </ul>
    <p>Second shift, Monday to Friday.</p>
    @hourly_rate@<p>Starting at $22.50/hr, paid weekly.</p>
    <p>Freezer work earns an extra $1.75/hr.</p>
    <p>Must lift 50 lbs.</p>
    <button>Apply</button>
    <aside><h3>Other openings</h3>
    <a>Order Picker (R-20877)</a>
    </aside>
    <footer>Equal opportunity employer</footer>
  gold: {position: Forklift Operator, hiring_company: Dunmore Foods, hourly_rate: 22.5, city: Joliet, job_id: R-20931, shift: Second shift, job_type: Temp to hire}
  decoys: {hiring_company: Apex Staffing, hourly_rate: 1.75, job_id: R-20877}
job_vacature:
  fields:
    job_title: [string]
    company: [string]
    location: [string]
    hours_per_week: [integer]
    vacation_days: [integer]
    contact_person: [string]
    education_level: [string]
    salary: [number]
  page: |
    Vacatures | Over ons | Inloggen
    Financieel Controller
    Veldhuis Logistiek
    @location@Standplaats: Zwolle
    @hours_per_week@36 uur per week
    Opleiding: HBO
    Wat ga je doen?
    Je verzorgt de maandafsluiting en rapporteert aan CFO Bram Koster.
    Onze klanten verschepen dagelijks via Rotterdam.
    Wat bieden wij?
    Een marktconform salaris
    27 vakantiedagen
    Een laptop en telefoon
    @contact_person@Vragen? Bel Femke de Wit.
    Solliciteer direct
    Deel deze vacature
    Acquisitie wordt niet op prijs gesteld.
    Privacyverklaring
  gold: {job_title: Financieel Controller, company: Veldhuis Logistiek, location: Zwolle, hours_per_week: 36, vacation_days: 27, contact_person: Femke de Wit, education_level: HBO}
  decoys: {location: Rotterdam, hours_per_week: 27, contact_person: Bram Koster}
event_concert:
  fields:
    event_name: [string]
    date: [date]
    venue: [string]
    start_time: [string, When the show starts]
    ticket_price: [number]
    age_limit: [string]
    support_act: [string]
    end_time: [string]
  page: |
    Concerts | Sports | Comedy | My tickets
    The Paper Lanterns
    with special guest Mira Solt
    @date@Sat, May 16, 2026
    Orchard Hall
    410 Canal St
    Doors 7:00 PM
    @start_time@Show 8:30 PM
    18+ with valid ID
    @ticket_price@General admission $38.00
    Service fee $6.25 per ticket
    On sale Feb 20, 2026
    Limit 4 per customer
    Get tickets
    Add to calendar
    All sales are final.
    Parking and directions
    Help centre
  gold: {event_name: The Paper Lanterns, date: '2026-05-16', venue: Orchard Hall, start_time: '8:30 PM', ticket_price: 38, age_limit: 18+, support_act: Mira Solt}
  decoys: {date: '2026-02-20', start_time: '7:00 PM', ticket_price: 6.25}
event_conference:
  fields:
    name: [string]
    start_date: [date]
    city: [string]
    venue: [string]
    keynote_speaker: [string]
    price: [number, Standard ticket]
    contact_email: [string]
    hashtag: [string]
  page: |
    [Programme](/p) [Sponsors](/s) [Register](/r)
    # DataHarbor 2026
    @start_date@Opens 14 September 2026
    @city@Lisbon, Portugal
    Tejo Congress Centre
    Three days of talks for data engineers.
    After a sold-out edition in Vienna last year, we are back.
    @keynote_speaker@**Opening keynote:** Amara Diallo
    **Programme chair:** Jens Roth
    ## Tickets
    | Type | Price |
    |---|---|
    | Early bird | €490 |
    | Standard | €690 |
    ## Call for papers
    Submit by 30 April 2026.
    Questions: hello@dataharbor.example
    Code of conduct
  gold: {name: DataHarbor 2026, start_date: '2026-09-14', city: Lisbon, venue: Tejo Congress Centre, keynote_speaker: Amara Diallo, price: 690, contact_email: hello@dataharbor.example}
  decoys: {start_date: '2026-04-30', city: Vienna, keynote_speaker: Jens Roth}
event_meetup_html:
  fields:
    title: [string]
    organizer: [string]
    event_date: [date]
    location: [string]
    attendee_count: [integer]
    capacity: [integer]
    rsvp_deadline: [date]
    dress_code: [string]
  page: |
    <nav>Find events | Start a group</nav>
    <h1>Intro to Bike Repair</h1>
    @organizer@<p>Hosted by <a>Eastside Wheelers</a></p>
    <p>Public group · 1,430 members</p>
    <time>Saturday, July 12, 2025, 10 AM</time>
    <address>Maple Branch Library</address>
    <h2>Details</h2>
    <p>Learn to fix a flat and adjust your brakes.</p>
    <p>Tools kindly donated by Spoke Supply.</p>
    <p>The room holds 40 people.</p>
    @rsvp_deadline@<p>Please reply by July 9, 2025.</p>
    @attendee_count@<h2>Going (27)</h2>
    <button>Attend</button>
    <aside>
    <h3>More events</h3>
    <p>Sunset ride, August 2, 2025</p>
    </aside>
    <footer>Terms · Help</footer>
  gold: {title: Intro to Bike Repair, organizer: Eastside Wheelers, event_date: '2025-07-12', location: Maple Branch Library, attendee_count: 27, capacity: 40, rsvp_deadline: '2025-07-09'}
  decoys: {organizer: Spoke Supply, attendee_count: 1430, rsvp_deadline: '2025-08-02'}
event_race:
  fields:
    event_name: [string]
    race_date: [date]
    entry_fee: [number]
    distance_km: [number]
    start_location: [string]
    start_time: [string]
    organiser: [string]
    prize_money: [number]
  page: |
    Home   Races   Results   Volunteer
    HARBOUR HALF MARATHON
    Notice: the race will no longer be held on 15 March 2026 owing to roadworks.
    @race_date@The new date is Sunday 26 April 2026.
    A flat, fast 21.1 km on closed roads.
    @start_location@Start: Custom House Quay
    Finish: Victoria Park
    Bag drop opens 07:45
    Gun time 09:15
    @entry_fee@Entry £42
    Optional T-shirt £18
    Medal for every finisher
    Water at miles 3, 6 and 9
    ENTER NOW
    Organised by Tidal Running
    Course map
    FAQs
    Refund policy
  gold: {event_name: Harbour Half Marathon, race_date: '2026-04-26', entry_fee: 42, distance_km: 21.1, start_location: Custom House Quay, start_time: '09:15', organiser: Tidal Running}
  decoys: {race_date: '2026-03-15', entry_fee: 18, start_location: Victoria Park}
property_house:
  fields:
    address: [string]
    price: [number, Asking price]
    bedrooms: [integer]
    bathrooms: [number]
    living_area_sqft: [integer]
    year_built: [integer]
    agent: [string]
    hoa_fee: [number]
  page: |
    Buy  Rent  Sell  Home loans
    For sale
    @price@$615,000
    82 Alder Court, Salem, OR
    4 bd | 2.5 ba
    @living_area_sqft@2,140 sqft
    Estimated value: $598,400
    Request a tour
    Overview
    Bright family home with a kitchen remodeled in 2019.
    Facts and features
    Single family
    @year_built@Built in 1987
    Lot: 7,405 sqft
    Price history
    06/02/2011 Sold $289,000
    Listed by Carla Munoz
    Equal Housing Opportunity
  gold: {address: 82 Alder Court, price: 615000, bedrooms: 4, bathrooms: 2.5, living_area_sqft: 2140, year_built: 1987, agent: Carla Munoz}
  decoys: {price: 598400, living_area_sqft: 7405, year_built: 2019}
property_flat_html:
  fields:
    address: [string]
    monthly_rent: [number]
    deposit: [number]
    bedrooms: [integer]
    available_from: [date]
    furnishing: [string]
    epc_rating: [string]
    letting_agent: [string]
    floor_area: [number]
  page: |
    <nav>To rent | For sale | Saved</nav>
    <h1>2 bedroom flat</h1>
    <address>Tanner Street, Leeds</address>
    @monthly_rent@<strong>£1,150 pcm</strong>
    <p>Added on 19/01/2026</p>
    <h2>Letting details</h2>
    <dl>
    @available_from@<dt>Let available date</dt><dd>01/03/2026</dd>
    <dt>Deposit</dt><dd>£1,326</dd>
    <dt>Furnish type</dt><dd>Unfurnished</dd>
    <dt>Council tax band</dt><dd>D</dd>
    @epc_rating@<dt>EPC</dt><dd>C</dd>
    </dl>
    <p>Top floor apartment with balcony and parking.</p>
    <h3>Marketed by</h3>
    <p>Holt & Rye</p>
    <button>Email agent</button>
    <footer>Report this listing</footer>
  gold: {address: 'Tanner Street, Leeds', monthly_rent: 1150, deposit: 1326, bedrooms: 2, available_from: '2026-03-01', furnishing: Unfurnished, epc_rating: C, letting_agent: Holt & Rye}
  decoys: {monthly_rent: 1326, available_from: '2026-01-19', epc_rating: D}
property_trilocale:
  fields:
    title: [string]
    price: [number]
    area_sqm: [number]
    rooms: [integer]
    city: [string]
    condo_fees: [number, Monthly]
    agency: [string]
    year_built: [integer]
  page: |
    Vendita | Affitto | Agenzie
    Trilocale via Roma 18
    Parma, Centro
    @price@€ 245.000
    Prezzo precedente € 262.000
    Mutuo da € 890/mese
    Descrizione
    Luminoso appartamento ristrutturato con terrazzo di 14 m².
    Caratteristiche
    Locali: 3
    @area_sqm@Superficie: 88 m²
    Piano: 2, con ascensore
    @condo_fees@Spese condominio: € 120/mese
    Riscaldamento autonomo
    Agenzia Casa Ducale
    Invia messaggio
    Salva annuncio
    Note legali
  gold: {title: Trilocale via Roma 18, price: 245000, area_sqm: 88, rooms: 3, city: Parma, condo_fees: 120, agency: Casa Ducale}
  decoys: {price: 262000, area_sqm: 14, condo_fees: 890}
property_office:
  fields:
    property_name: [string]
    available_sqft: [integer]
    lease_rate: [number, Per square foot per year]
    broker_name: [string]
    broker_phone: [string]
    property_type: [string]
    parking_spaces: [integer]
    zoning: [string]
  page: |
    For Lease | For Sale | Auctions
    # Foundry Works
    900 Mill Ave, Milwaukee
    Brick and timber space beside the river, designed by Kay Lindqvist.
    | Detail | |
    |---|---|
    | Type | Office |
    @available_sqft@| Space available | 6,200 SF |
    | Building size | 84,000 SF |
    @lease_rate@| Asking rent | $31.50/SF/yr |
    | Operating expenses | $9.80/SF/yr |
    | Parking | 18 stalls |
    ## Contact
    @broker_name@Neil Sandor, Senior Associate
    555-0142
    Download brochure
    Information deemed reliable but not guaranteed.
    Back to results
  gold: {property_name: Foundry Works, available_sqft: 6200, lease_rate: 31.5, broker_name: Neil Sandor, broker_phone: 555-0142, property_type: Office, parking_spaces: 18}
  decoys: {available_sqft: 84000, lease_rate: 9.8, broker_name: Kay Lindqvist}
hotel_seaside:
  fields:
    hotel_name: [string]
    price_per_night: [number]
    guest_rating: [number, Overall review score]
    review_count: [integer]
    check_in_time: [string]
    check_out_time: [string]
    address: [string]
    phone: [string]
  page: |
    Stays | Flights | Car hire
    The Marlin House
    6 Esplanade Road, Whitby
    @guest_rating@8.7 Fabulous
    1,206 reviews
    Location 9.4
    Cleanliness 8.9
    Free WiFi · Bar · Sea view
    Double room
    @price_per_night@£174 per night
    Breakfast £28 (optional)
    Reserve
    House rules
    @check_in_time@Check-in from 15:00
    Check-out until 11:00
    No pets
    We price match
    Customer service
  gold: {hotel_name: The Marlin House, price_per_night: 174, guest_rating: 8.7, review_count: 1206, check_in_time: '15:00', check_out_time: '11:00', address: 6 Esplanade Road}
  decoys: {price_per_night: 28, guest_rating: 9.4, check_in_time: '11:00'}
hotel_lodge_html:
  fields:
    name: [string]
    room_count: [integer]
    phone: [string]
    email: [string]
    nightly_rate: [number, Lowest advertised rate]
    city: [string]
    pet_fee: [number]
    star_rating: [integer]
  page: |
    <nav>Rooms | Dining | Weddings</nav>
    <h1>Pinecrest Lodge</h1>
    <p>Your mountain home in Bend.</p>
    @room_count@<p>Each of our 64 rooms has a fireplace.</p>
    <p>The ballroom welcomes up to 220 guests.</p>
    <div class="book">
    @nightly_rate@<b>From $239</b>
    <small>A nightly resort fee of $35 applies.</small>
    <button>Check availability</button>
    </div>
    <h2>Good to know</h2>
    <p>Dogs stay for $50 per visit.</p>
    <footer>
    @phone@<p>T 555-0170</p>
    <p>F 555-0171</p>
    <p>stay@pinecrest.example</p>
    <a>Gift cards</a>
    </footer>
  gold: {name: Pinecrest Lodge, room_count: 64, phone: 555-0170, email: stay@pinecrest.example, nightly_rate: 239, city: Bend, pet_fee: 50}
  decoys: {room_count: 220, phone: 555-0171, nightly_rate: 35}
restaurant_directory:
  fields:
    name: [string]
    cuisine: [string]
    rating: [number]
    address: [string]
    phone: [string]
    chef: [string]
    price_range: [string]
    website: [string]
  page: |
    Restaurants near you | Sign in
    # Saffron Yard
    @rating@★ 4.4 (528 reviews)
    @cuisine@Persian
    $31 to $50
    Overview · Photos · Menu
    Charcoal grills in a converted warehouse.
    19 Dock Lane
    555-0119
    Tue-Sun 5-10 pm
    @chef@Executive chef: Darya Kian
    General manager: Paul Renner
    Find a table
    ## What diners say
    "Best rice in town, a bit loud."
    ## Nearby
    Cedar Room · Lebanese · ★ 4.7
    Claim this business
  gold: {name: Saffron Yard, cuisine: Persian, rating: 4.4, address: 19 Dock Lane, phone: 555-0119, chef: Darya Kian, price_range: $31 to $50}
  decoys: {cuisine: Lebanese, rating: 4.7, chef: Paul Renner}
restaurant_soba:
  fields:
    name: [string]
    phone: [string]
    seats: [integer]
    closed_day: [string]
    dinner_budget: [integer, Yen per person]
    nearest_station: [string]
    rating: [number]
    website: [string]
  page: |
    ホーム > 東京 > そば
    ログイン
    そば処 みなみ
    評価 3.62
    口コミ 148件
    店舗情報
    電話 03-5550-1182
    最寄り駅 神楽坂駅
    営業時間 11:30～21:00
    日曜日はランチのみ営業
    @closed_day@定休日 水曜日
    予算(昼) 1,200円
    @dinner_budget@予算(夜) 4,500円
    @seats@席数 32席
    個室 あり(8名まで)
    全席禁煙
    ネット予約
    利用規約
  gold: {name: そば処 みなみ, phone: 03-5550-1182, seats: 32, closed_day: 水曜日, dinner_budget: 4500, nearest_station: 神楽坂駅, rating: 3.62}
  decoys: {seats: 8, closed_day: 日曜日, dinner_budget: 1200}
app_habit:
  fields:
    app_name: [string]
    developer: [string]
    version: [string]
    rating: [number]
    size_mb: [number]
    price: [string, Price to download]
    category: [string]
    downloads: [integer]
  page: |
    Today | Games | Apps
    Streakly
    Build habits that last
    @developer@Owlet Labs
    4.7 • 12K Ratings
    @price@Free
    What's New
    @version@Version 4.2.1
    Fixes a widget crash.
    Information
    Size 86.3 MB
    Category Productivity
    Compatibility: Requires iOS 16.0 or later.
    In-App Purchases
    Monthly Plus $4.99
    You Might Also Like
    Focus Fox - Brightmoss
    Privacy Policy
  gold: {app_name: Streakly, developer: Owlet Labs, version: 4.2.1, rating: 4.7, size_mb: 86.3, price: Free, category: Productivity}
  decoys: {developer: Brightmoss, version: '16.0', price: $4.99}
app_transit:
  fields:
    name: [string]
    developer: [string]
    installs: [string]
    last_updated: [date]
    release_date: [date]
    rating: [number]
    support_email: [string]
    size: [string]
  page: |
    Games  Apps  Books
    Hopline Transit
    Urbanframe
    Contains ads
    4.1 star
    18K reviews
    @installs@500K+
    @installs@Downloads
    Install
    About this app
    Live bus and train times in 70 cities.
    To have your data erased, write to privacy@hopline.example.
    @last_updated@Updated on
    @last_updated@Dec 3, 2025
    Released on
    Jun 17, 2019
    App support
    @support_email@help@hopline.example
    Flag as inappropriate
  gold: {name: Hopline Transit, developer: Urbanframe, installs: 500K+, last_updated: '2025-12-03', release_date: '2019-06-17', rating: 4.1, support_email: help@hopline.example}
  decoys: {installs: 18K, last_updated: '2019-06-17', support_email: privacy@hopline.example}
saas_plans:
  fields:
    product: [string]
    pro_monthly_price: [number, 'Pro plan, billed monthly']
    business_monthly_price: [number]
    trial_days: [integer]
    free_user_limit: [integer]
    pro_storage_gb: [integer]
    sales_email: [string]
    enterprise_price: [number]
  page: |
    Boardwise | Features | Pricing | Log in
    # Plans for every team
    ## Free
    Up to 3 users
    2 GB storage
    ## Pro
    @pro_monthly_price@$15 per user, billed monthly
    $12 per user/month when billed annually
    @pro_storage_gb@100 GB storage
    ## Business
    $29 per user, billed monthly
    500 GB storage
    ## Enterprise
    Talk to sales@boardwise.example
    ## FAQ
    @trial_days@Can I try it first? Yes, every plan is free for 14 days.
    Refunds? We offer a 30-day money-back guarantee.
    Status · Security · Terms
  gold: {product: Boardwise, pro_monthly_price: 15, business_monthly_price: 29, trial_days: 14, free_user_limit: 3, pro_storage_gb: 100, sales_email: sales@boardwise.example}
  decoys: {pro_monthly_price: 12, trial_days: 30, pro_storage_gb: 500}
saas_api_html:
  fields:
    vendor: [string]
    plan_name: [string]
    monthly_price: [number]
    included_requests: [integer]
    overage_price: [number, 'Per 1,000 requests']
    uptime_sla: [number, Percent guaranteed]
    support_level: [string]
    setup_fee: [number]
  page: |
    <nav>Geopin | Docs | Dashboard</nav>
    <div class="banner">Startups get $250 in credits</div>
    <section class="plan">
    <h2>Growth</h2>
    @monthly_price@<p><b>$99</b>/mo</p>
    <ul>
    @included_requests@<li>200,000 requests included</li>
    <li>$0.60 per extra 1,000</li>
    <li>Rate limit: 5,000 requests a minute</li>
    @uptime_sla@<li>99.9% SLA</li>
    <li>Priority email support</li>
    </ul>
    <button>Get API key</button>
    </section>
    <p>Prices exclude tax.</p>
    <footer>
    <a>Measured uptime last month: 99.98%</a>
    </footer>
  gold: {vendor: Geopin, plan_name: Growth, monthly_price: 99, included_requests: 200000, overage_price: 0.6, uptime_sla: 99.9, support_level: Priority email}
  decoys: {monthly_price: 250, included_requests: 5000, uptime_sla: 99.98}
book_novel:
  fields:
    title: [string]
    author: [string]
    translator: [string]
    publisher: [string]
    pages: [integer]
    publication_date: [date]
    isbn: [string]
    series: [string]
  page: |
    Books > Fiction > Literary
    The Salt Orchard
    Irena Maro (Author)
    @translator@Colin Frey (Translator)
    Judith Amis (Foreword)
    Hardcover $27.00
    Add to bag
    Three sisters return to an island that is slowly sinking.
    Product details
    Publisher: Heron Press
    @publication_date@Pub date: May 7, 2024
    Length: 336 pages
    @isbn@ISBN-13: 9781555001827
    Language: English
    Other editions
    Paperback, coming April 1, 2025, ISBN 9781555001902
    Find in store
    Gift cards
  gold: {title: The Salt Orchard, author: Irena Maro, translator: Colin Frey, publisher: Heron Press, pages: 336, publication_date: '2024-05-07', isbn: '9781555001827'}
  decoys: {translator: Judith Amis, publication_date: '2025-04-01', isbn: '9781555001902'}
book_history_html:
  fields:
    title: [string]
    author: [string]
    page_count: [integer]
    average_rating: [number]
    ratings_count: [integer]
    first_published: [integer, Year]
    genre: [string]
    isbn: [string]
  page: |
    <nav>My Books | Browse | Community</nav>
    <h1>Roads of Amber</h1>
    @author@<a class="contributor">Peter Halloran</a>
    <div>4.12</div>
    <div>3,871 ratings · 402 reviews</div>
    <button>Want to read</button>
    <p>How a Baltic resin tied ancient Europe together, with 57 illustrations.</p>
    <p>"A marvel." - Susan Achebe, author of Tin Empires</p>
    <p>Genres: <a>History</a></p>
    @page_count@<p>412 pages, Paperback</p>
    @first_published@<p>First published 2009</p>
    <p>This edition: 2021</p>
    <section>
    <h2>Community reviews</h2>
    <p>Dense but rewarding.</p>
    </section>
    <footer>About us</footer>
    </body>
  gold: {title: Roads of Amber, author: Peter Halloran, page_count: 412, average_rating: 4.12, ratings_count: 3871, first_published: 2009, genre: History}
  decoys: {author: Susan Achebe, page_count: 57, first_published: 2021}
film_thriller:
  fields:
    title: [string]
    director: [string]
    release_date: [date, Theatrical release]
    runtime_minutes: [integer]
    budget: [number]
    box_office: [number]
    genre: [string]
    composer: [string]
  page: |
    Movies | TV | Watchlist
    # Night Ferry
    Thriller · R · 118 min
    Play trailer
    A customs officer finds a passenger who is on no list.
    @director@Director: Anja Korhonen
    Writer: Luis Prado
    Stars: Ada Renn, Tobias Cole
    ## Details
    @release_date@In theaters: October 20, 2023
    Streaming: January 16, 2024
    Country: Finland
    ## Box office
    @budget@Budget: $22,000,000 (estimated)
    Gross worldwide: $61,400,000
    ## More like this
    Cold Harbour
    Edit page
  gold: {title: Night Ferry, director: Anja Korhonen, release_date: '2023-10-20', runtime_minutes: 118, budget: 22000000, box_office: 61400000, genre: Thriller}
  decoys: {director: Luis Prado, release_date: '2024-01-16', budget: 61400000}
film_cinema:
  fields:
    title: [string]
    director: [string]
    duration_minutes: [integer]
    genre: [string]
    release_date: [date]
    distributor: [string]
    country: [string]
    budget: [number]
  page: |
    Em cartaz | Em breve | Cinemas
    O Último Verão
    Drama | 104 min
    @release_date@Estreia: 21 de agosto de 2025
    @director@Direção: Helena Prates
    Roteiro: Caio Moura
    Elenco: Bia Lemos, Rui Tavares
    Sinopse
    Dois irmãos voltam à casa de praia da infância.
    Ficha técnica
    País: Brasil
    Produção: Maré Produções
    @distributor@Distribuição: Aurora Filmes
    Críticas dos usuários
    Marta, 2 de setembro de 2025: Lindo e triste.
    Comprar ingresso
    Ver trailer
    Termos de uso
  gold: {title: O Último Verão, director: Helena Prates, duration_minutes: 104, genre: Drama, release_date: '2025-08-21', distributor: Aurora Filmes, country: Brasil}
  decoys: {director: Caio Moura, release_date: '2025-09-02', distributor: Maré Produções}
about_robotics:
  fields:
    company_name: [string]
    founded_year: [integer]
    ceo: [string]
    headquarters: [string]
    employee_count: [integer]
    total_funding: [string]
    customer_count: [integer]
    annual_revenue: [string]
  page: |
    Products | Customers | About | Careers
    # About Tern Robotics
    We make warehouses safer.
    ## Our story
    @founded_year@We started in a garage in 2014.
    Our first robot shipped in 2018.
    We have since raised $92 million.
    @headquarters@Home base is Pittsburgh, where every unit is built.
    Last year we opened a sales office in Munich.
    340 teammates
    600 customers
    ## Leadership
    @ceo@Maya Lindgren, Chief Executive Officer
    Oscar Bell, Chair of the Board
    Wen Zhao, CTO
    Join us
    Press kit
    Privacy
  gold: {company_name: Tern Robotics, founded_year: 2014, ceo: Maya Lindgren, headquarters: Pittsburgh, employee_count: 340, total_funding: $92 million, customer_count: 600}
  decoys: {founded_year: 2018, ceo: Oscar Bell, headquarters: Munich}
about_brewery_html:
  fields:
    name: [string]
    founder: [string]
    year_established: [integer]
    address: [string]
    phone: [string]
    company_number: [string]
    email: [string]
    employees: [integer]
  page: |
    <nav>Beers | Tours | Our story</nav>
    <h1>Stonebeck Brewing</h1>
    @year_established@<p class="tagline">Est. 1962</p>
    <section>
    @founder@<p>Edith Marsh set up the brewery in her father's barn.</p>
    <p>Today it is run by head brewer Callum Marsh.</p>
    <p>We supply 130 pubs across the dales.</p>
    </section>
    <h2>Visit</h2>
    <p>4 Weir Road, Skipton</p>
    <p>01632 960441</p>
    <p>info@stonebeck.example</p>
    <footer>
    @company_number@<p>Registered in England no. 00731558</p>
    <p>VAT GB204881763</p>
    <p>© 2025. Please drink responsibly.</p>
    <a>Cookies</a>
    </footer>
  gold: {name: Stonebeck Brewing, founder: Edith Marsh, year_established: 1962, address: 4 Weir Road, phone: 01632 960441, company_number: 00731558, email: info@stonebeck.example}
  decoys: {founder: Callum Marsh, year_established: 2025, company_number: GB204881763}
about_profile:
  fields:
    company: [string]
    industry: [string]
    company_size: [string]
    headquarters: [string]
    founded: [integer]
    website: [string]
    parent_company: [string]
    ticker: [string]
  page: |
    Home  Network  Jobs
    Calder Analytics
    8,912 followers
    Follow
    Overview
    Pricing tools for insurers. In 2022 we acquired Riskfold.
    @parent_company@We are a wholly owned subsidiary of Ellery Group.
    @website@Website
    @website@calder.example
    Industry
    Insurance Software
    @company_size@Company size
    @company_size@201-500 employees
    Headquarters
    Toronto
    Founded
    2011
    People also viewed
    Northgate Data - northgate.example
  gold: {company: Calder Analytics, industry: Insurance Software, company_size: 201-500, headquarters: Toronto, founded: 2011, website: calder.example, parent_company: Ellery Group}
  decoys: {company_size: '8,912', website: northgate.example, parent_company: Riskfold}
about_charity:
  fields:
    organization: [string]
    executive_director: [string]
    founded: [integer]
    ein: [string]
    countries_served: [integer]
    staff_count: [integer]
    contact_email: [string]
    phone: [string]
  page: |
    Our work | About | DONATE
    # Who we are
    Since 1998, Clearwell Fund has repaired village wells.
    We now work in 11 countries.
    @staff_count@Our 75 paid staff are mostly local engineers.
    More than 2,300 volunteers raise money each year.
    ## People
    @executive_director@**Ruth Adeyemi** has led us as Executive Director since 2020.
    **Glen Foss**, former Executive Director, remains an adviser.
    ## Accountability
    87 cents of each dollar goes to programs.
    Read the annual report
    ## Get in touch
    @contact_email@General: info@clearwell.example
    Journalists: press@clearwell.example
    A 501(c)(3) nonprofit. Tax ID 00-4418273
    Newsletter sign-up
    Donor privacy
  gold: {organization: Clearwell Fund, executive_director: Ruth Adeyemi, founded: 1998, ein: 00-4418273, countries_served: 11, staff_count: 75, contact_email: info@clearwell.example}
  decoys: {executive_director: Glen Foss, staff_count: 2300, contact_email: press@clearwell.example}
course_online:
  fields:
    title: [string]
    instructor: [string]
    price: [number]
    rating: [number]
    students_enrolled: [integer]
    duration_hours: [number]
    language: [string]
    start_date: [date]
  page: |
    Categories | Teach | Log in
    Development > Databases
    # Practical SQL for Analysts
    Bestseller 4.6 (6,932 ratings)
    @students_enrolled@48,210 students
    @instructor@Created by Nadia Rahim
    English
    @price@Current price $17.99
    Original price $84.99
    Add to cart
    This course includes:
    - 12.5 hours on-demand video
    - Certificate of completion
    ## What you'll learn
    Joins, window functions and query plans
    ## Featured review
    Greg Olsen: Clear and well paced.
    Gift this course
  gold: {title: Practical SQL for Analysts, instructor: Nadia Rahim, price: 17.99, rating: 4.6, students_enrolled: 48210, duration_hours: 12.5, language: English}
  decoys: {instructor: Greg Olsen, price: 84.99, students_enrolled: 6932}
course_catalog_html:
  fields:
    course_code: [string]
    course_title: [string]
    credits: [integer]
    instructor: [string]
    prerequisite: [string]
    term: [string]
    room: [string]
    tuition: [number]
  page: |
    <header>Marlow College Catalog</header>
    <nav>Programs | Courses A-Z</nav>
    <h1>BIO 310 Molecular Genetics</h1>
    <p>Replication, repair and gene regulation.</p>
    <table>
    @credits@<tr><td>Units</td><td>4</td></tr>
    <tr><td>Lecture hours</td><td>3</td></tr>
    <tr><td>Offered</td><td>Fall 2026</td></tr>
    @instructor@<tr><td>Taught by</td><td>Helen Voss</td></tr>
    <tr><td>Location</td><td>Keller 118</td></tr>
    @prerequisite@<tr><td>Prereq</td><td>BIO 205</td></tr>
    </table>
    <p>Not open to students with credit for CHM 240.</p>
    <aside>
    <p>Department chair: Arun Pillai</p>
    </aside>
    <a>Print this page</a>
    <footer>Office of the Registrar</footer>
  gold: {course_code: BIO 310, course_title: Molecular Genetics, credits: 4, instructor: Helen Voss, prerequisite: BIO 205, term: Fall 2026, room: Keller 118}
  decoys: {credits: 3, instructor: Arun Pillai, prerequisite: CHM 240}
course_bootcamp:
  fields:
    program_name: [string]
    provider: [string]
    tuition: [number, Full cost]
    start_date: [date]
    duration_weeks: [integer]
    format: [string]
    application_deadline: [date]
    instructor: [string]
  page: |
    Northlight Academy
    Programs   Outcomes   Financing
    UX Design Bootcamp
    Change careers without quitting your job.
    Live online
    @duration_weeks@16 weeks, part-time
    @start_date@Next cohort begins June 8, 2026
    Apply by May 22, 2026
    Curriculum
    Research, wireframes, prototyping and a portfolio
    Finish with a 2 week client project.
    Investment
    @tuition@$8,900
    A $500 deposit holds your seat.
    Graduates report a median salary of $71,000.
    Download syllabus
    Talk to admissions
    Student complaints policy
  gold: {program_name: UX Design Bootcamp, provider: Northlight Academy, tuition: 8900, start_date: '2026-06-08', duration_weeks: 16, format: Live online, application_deadline: '2026-05-22'}
  decoys: {tuition: 500, start_date: '2026-05-22', duration_weeks: 2}
course_pottery:
  fields:
    course_name: [string]
    tutor: [string]
    fee: [number, Standard course fee]
    start_date: [date]
    sessions: [integer]
    max_class_size: [integer]
    venue: [string]
    accreditation: [string]
  page: |
    What's on | Courses | Basket
    Home / Adult learning / Ceramics
    ## Wheel Throwing for Beginners
    Centre, throw, trim and glaze your own bowls.
    **Starts:** Tue 13 Jan 2026
    **Time:** 18:30-21:00
    **Length:** 8 sessions
    **Where:** Kiln Street Studios
    @tutor@**With:** Bea Norcott
    @fee@**Full fee:** £210
    **Concession:** £165
    Only 3 places left!
    @max_class_size@We never take more than 10 people in a class.
    Clay and firing are included. Bring an apron.
    For access needs, speak to Sam Whitby in the office.
    [Book now](/book)
    Cancellation terms
    Join our mailing list
  gold: {course_name: Wheel Throwing for Beginners, tutor: Bea Norcott, fee: 210, start_date: '2026-01-13', sessions: 8, max_class_size: 10, venue: Kiln Street Studios}
  decoys: {tutor: Sam Whitby, fee: 165, max_class_size: 3}
